//! `Functor`, `Foldable` and `Traversable`, which follow where the last type parameter occurs in each field.

use tenon_core::builtin::{self, TupleKind};
use tenon_core::{TyVar, Type, TypeNode, known};
use tenon_syntax::ast::{Binding, Expr};

use super::subject::Subject;
use super::writer::Writer;
use super::{Outcome, mentions};

/// Where the elements are in a value.
pub(super) enum Shape {
    Absent,
    Element,
    /// Inside the last argument of this type constructor.
    Container(Type, Box<Shape>),
    Tuple(Vec<Shape>),
    Function(Box<Shape>, Box<Shape>),
}

/// Whether elements may be under a function arrow.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Variance {
    Mixed,
    DataOnly,
}

/// The shape of each field of each constructor.
pub(super) fn shapes(subject: &Subject, variance: Variance) -> Outcome<Vec<Vec<Shape>>> {
    let of_constructor = |constructor: &super::subject::Alternative| {
        let fields = constructor.fields.iter().map(|&ty| Shape::of(ty, subject.missing[0], true, variance));
        let shapes = fields.collect::<Result<_, _>>();
        shapes.map_err(|place| format!("the constructor `{}` has the last type parameter {place}", constructor.name()))
    };
    subject.constructors.iter().map(of_constructor).collect()
}

impl Shape {
    /// The error says where an element is that cannot be reached.
    fn of(ty: Type, element: TyVar, is_positive: bool, variance: Variance) -> Result<Shape, &'static str> {
        let inner = |ty, is_positive| Shape::of(ty, element, is_positive, variance);
        match *ty.node() {
            _ if !mentions(ty, element) => Ok(Shape::Absent),
            TypeNode::Var(_) if is_positive => Ok(Shape::Element),
            TypeNode::Var(_) => Err("in the argument of a function"),
            TypeNode::Fun(..) if variance == Variance::DataOnly => Err("in a function"),
            TypeNode::Fun(from, to) => {
                Ok(Shape::Function(inner(from, !is_positive)?.into(), inner(to, is_positive)?.into()))
            }
            TypeNode::Forall(..) => inner(ty.skolemise().1, is_positive),
            TypeNode::Qual(_, body) => inner(body, is_positive),
            TypeNode::Con(name, parts) if builtin::as_tuple(name) == Some((TupleKind::Boxed, parts.len())) => {
                parts.iter().map(|&part| inner(part, is_positive)).collect::<Result<_, _>>().map(Shape::Tuple)
            }
            _ => match ty.split_application() {
                Some((outer, last)) if !mentions(outer, element) => {
                    Ok(Shape::Container(outer, inner(last, is_positive)?.into()))
                }
                _ => Err("elsewhere than as the last argument of a type"),
            },
        }
    }

    pub fn collect_containers(&self, found: &mut Vec<Type>) {
        match self {
            Shape::Absent | Shape::Element => {}
            Shape::Container(container, inner) => {
                found.push(*container);
                inner.collect_containers(found);
            }
            Shape::Tuple(parts) => parts.iter().for_each(|part| part.collect_containers(found)),
            Shape::Function(from, to) => [from, to].iter().for_each(|part| part.collect_containers(found)),
        }
    }

    fn is_present(&self) -> bool {
        !matches!(self, Shape::Absent)
    }
}

/// Writes what a method does to a value of some shape, given the method's function.
type Walk = fn(&mut Writer, &Expr, &Shape, Expr) -> Expr;

/// `walk` as a function. At an element that is the method's own, so that recursive calls pass it on unchanged.
fn walker(writer: &mut Writer, walk: Walk, function: &Expr, shape: &Shape) -> Expr {
    match shape {
        Shape::Element => function.clone(),
        _ => writer.lambda(|writer, value| walk(writer, function, shape, value)),
    }
}

/// `case tuple of (a, b) -> body [a, b]`
fn with_parts(
    writer: &mut Writer,
    tuple: Expr,
    count: usize,
    body: impl FnOnce(&mut Writer, Vec<Expr>) -> Expr,
) -> Expr {
    let (patterns, parts) = writer.variables(count);
    let body = body(writer, parts);
    writer.case(tuple, [(writer.tuple_pattern(patterns), body)])
}

pub(super) fn functor(subject: &Subject, writer: &mut Writer) -> Outcome<Vec<Binding>> {
    let shapes = shapes(subject, Variance::Mixed)?;
    Ok(vec![writer.function(known::fmap(), |writer, [function, value]| {
        writer.by_constructor(value, &subject.constructors, |writer, tag, fields| {
            let fields = map_all(writer, &function, &shapes[tag], fields);
            writer.call(subject.constructors[tag].name(), fields)
        })
    })])
}

fn map_all(writer: &mut Writer, function: &Expr, shapes: &[Shape], values: Vec<Expr>) -> Vec<Expr> {
    shapes.iter().zip(values).map(|(shape, value)| map(writer, function, shape, value)).collect()
}

fn map(writer: &mut Writer, function: &Expr, shape: &Shape, value: Expr) -> Expr {
    match shape {
        Shape::Absent => value,
        Shape::Element => function.clone().apply([value]),
        Shape::Container(_, inner) => {
            let inner = walker(writer, map, function, inner);
            writer.call(known::fmap(), [inner, value])
        }
        Shape::Tuple(shapes) => with_parts(writer, value, shapes.len(), |writer, parts| {
            let parts = map_all(writer, function, shapes, parts);
            writer.tuple(parts)
        }),
        Shape::Function(from, to) => writer.lambda(|writer, argument| {
            let result = value.apply([map(writer, function, from, argument)]);
            map(writer, function, to, result)
        }),
    }
}

pub(super) fn foldable(subject: &Subject, writer: &mut Writer) -> Outcome<Vec<Binding>> {
    let (shapes, constructors) = (shapes(subject, Variance::DataOnly)?, &subject.constructors);
    if constructors.is_empty() {
        return Ok(vec![writer.function(known::fold_map(), |writer, [_, _]| writer.name(known::mempty()))]);
    }
    Ok(vec![
        writer.function(known::foldable_foldr(), |writer, [function, end, value]| {
            writer.by_constructor(value, constructors, |writer, tag, fields| {
                fold_all(writer, &function, &shapes[tag], fields, end.clone())
            })
        }),
        writer.function(known::fold_map(), |writer, [function, value]| {
            writer.by_constructor(value, constructors, |writer, tag, fields| {
                combine_all(writer, &function, &shapes[tag], fields)
            })
        }),
        writer.function(known::null(), |writer, [value]| {
            writer.by_constructor(value, constructors, |writer, tag, fields| are_empty(writer, &shapes[tag], fields))
        }),
    ])
}

fn fold_all(writer: &mut Writer, function: &Expr, shapes: &[Shape], values: Vec<Expr>, end: Expr) -> Expr {
    shapes.iter().zip(values).rfold(end, |rest, (shape, value)| match shape {
        Shape::Absent | Shape::Function(..) => rest,
        Shape::Element => function.clone().apply([value, rest]),
        Shape::Container(_, inner) if matches!(**inner, Shape::Element) => {
            writer.call(known::foldable_foldr(), [function.clone(), rest, value])
        }
        Shape::Container(_, inner) => {
            let step = writer.lambda(|writer, item| {
                writer
                    .lambda(|writer, later| fold_all(writer, function, std::slice::from_ref(inner), vec![item], later))
            });
            writer.call(known::foldable_foldr(), [step, rest, value])
        }
        Shape::Tuple(shapes) => {
            with_parts(writer, value, shapes.len(), |writer, parts| fold_all(writer, function, shapes, parts, rest))
        }
    })
}

fn combine_all(writer: &mut Writer, function: &Expr, shapes: &[Shape], values: Vec<Expr>) -> Expr {
    let present = shapes.iter().zip(values).filter(|(shape, _)| shape.is_present());
    let parts = present.map(|(shape, value)| combine(writer, function, shape, value)).collect();
    writer.chain(known::mappend(), parts, known::mempty())
}

fn combine(writer: &mut Writer, function: &Expr, shape: &Shape, value: Expr) -> Expr {
    match shape {
        Shape::Container(_, inner) => {
            let inner = walker(writer, combine, function, inner);
            writer.call(known::fold_map(), [inner, value])
        }
        Shape::Tuple(shapes) => {
            with_parts(writer, value, shapes.len(), |writer, parts| combine_all(writer, function, shapes, parts))
        }
        _ => function.clone().apply([value]),
    }
}

/// Unlike a fold, this ends on a structure that is infinite to the left of its first element.
fn are_empty(writer: &mut Writer, shapes: &[Shape], values: Vec<Expr>) -> Expr {
    if shapes.iter().any(|shape| matches!(shape, Shape::Element)) {
        return writer.name(known::false_con());
    }
    let tests = shapes.iter().zip(values).filter_map(|(shape, value)| match shape {
        Shape::Container(_, inner) if matches!(**inner, Shape::Element) => Some(writer.call(known::null(), [value])),
        Shape::Container(_, inner) => {
            let test = writer.lambda(|writer, item| are_empty(writer, std::slice::from_ref(inner), vec![item]));
            Some(writer.call(known::all(), [test, value]))
        }
        Shape::Tuple(shapes) => {
            Some(with_parts(writer, value, shapes.len(), |writer, parts| are_empty(writer, shapes, parts)))
        }
        _ => None,
    });
    let tests = tests.collect();
    writer.chain(known::and(), tests, known::true_con())
}

pub(super) fn traversable(subject: &Subject, writer: &mut Writer) -> Outcome<Vec<Binding>> {
    let shapes = shapes(subject, Variance::DataOnly)?;
    Ok(vec![writer.function(known::traverse(), |writer, [function, value]| {
        let traversal = writer.by_constructor(value, &subject.constructors, |writer, tag, fields| {
            let constructor = writer.name(subject.constructors[tag].name());
            visit_all(writer, &function, &shapes[tag], fields, |_, fields| constructor.apply(fields))
        });
        if subject.constructors.is_empty() { writer.call(known::pure(), [traversal]) } else { traversal }
    })])
}

/// Runs the effects of the values that hold elements, and builds the whole again from all of them.
fn visit_all(
    writer: &mut Writer,
    function: &Expr,
    shapes: &[Shape],
    mut values: Vec<Expr>,
    build: impl FnOnce(&Writer, Vec<Expr>) -> Expr,
) -> Expr {
    let (mut parameters, mut effects) = (Vec::new(), Vec::new());
    for (shape, value) in shapes.iter().zip(&mut values).filter(|(shape, _)| shape.is_present()) {
        let (parameter, result) = writer.variable();
        parameters.push(parameter);
        effects.push(visit(writer, function, shape, std::mem::replace(value, result)));
    }
    let whole = build(writer, values);
    let lift = match effects.len() {
        0 => return writer.call(known::pure(), [whole]),
        1 => known::fmap(),
        _ => known::lift_a2(),
    };
    let mut effects = effects.into_iter();
    let start = writer.call(lift, [Expr::lambda(parameters, whole)].into_iter().chain(effects.by_ref().take(2)));
    effects.fold(start, |so_far, effect| writer.call(known::applicative_apply(), [so_far, effect]))
}

fn visit(writer: &mut Writer, function: &Expr, shape: &Shape, value: Expr) -> Expr {
    match shape {
        Shape::Container(_, inner) => {
            let inner = walker(writer, visit, function, inner);
            writer.call(known::traverse(), [inner, value])
        }
        Shape::Tuple(shapes) => with_parts(writer, value, shapes.len(), |writer, parts| {
            visit_all(writer, function, shapes, parts, |writer, parts| writer.tuple(parts))
        }),
        _ => function.clone().apply([value]),
    }
}
