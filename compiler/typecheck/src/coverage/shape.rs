//! Patterns without their variables and terms, and how an example of a missed value is written.

use tenon_core::{TyVar, Type, builtin};
use tenon_support::{Name, Symbol};
use tenon_syntax::ast::Literal;

use crate::typed::{Constructor, Expr, Pattern, Statement, Variable};

pub(super) enum Shape {
    Any,
    Node { head: Head, existentials: Vec<TyVar>, fields: Vec<(Shape, Type)> },
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Head {
    Constructor(Constructor),
    Synonym(Name),
    /// A view through the variable of this name. Its one field is the result.
    View(Symbol),
    /// With whether it is negated.
    Literal(Literal, bool),
}

impl Shape {
    /// Sets `may_fail` if the pattern refuses some values of its shape.
    pub(super) fn of(pattern: &Pattern, may_fail: &mut bool) -> Shape {
        let leaf = |head| Shape::Node { head, existentials: Vec::new(), fields: Vec::new() };
        match pattern {
            Pattern::Wildcard | Pattern::Lazy(..) => Shape::Any,
            Pattern::Bind(_, inner) | Pattern::Bang(inner) => Shape::of(inner, may_fail),
            Pattern::Literal(Literal::String(text)) if text.0.is_empty() => leaf(plain(builtin::nil())),
            Pattern::Literal(literal) => leaf(Head::Literal(literal.clone(), false)),
            Pattern::Number(number, _) => leaf(Head::Literal(number.literal.clone(), number.negated)),
            Pattern::Constructor(inner) => Shape::Node {
                head: Head::Constructor(inner.constructor),
                existentials: inner.bound.variables.clone(),
                fields: inner.fields.iter().map(|(field, ty)| (Shape::of(field, may_fail), *ty)).collect(),
            },
            Pattern::View(view) => match (view.synonym, Shape::of(&view.pattern, may_fail)) {
                (Some(name), Shape::Node { existentials, fields, .. }) => {
                    Shape::Node { head: Head::Synonym(name), existentials, fields }
                }
                (_, viewed) if let Some(name) = plain_function(&view.function) => Shape::Node {
                    head: Head::View(name),
                    existentials: Vec::new(),
                    fields: vec![(viewed, view.result)],
                },
                (_, viewed) => {
                    *may_fail |= !viewed.matches_everything();
                    Shape::Any
                }
            },
        }
    }

    /// As far as can be seen without looking a declaration up.
    pub(super) fn matches_everything(&self) -> bool {
        match self {
            Shape::Any => true,
            Shape::Node { head, fields, .. } => {
                (head.is_view() || matches!(head, Head::Constructor(Constructor::Plain(con)) if con.siblings == 1))
                    && fields.iter().all(|(field, _)| field.matches_everything())
            }
        }
    }

    pub(super) fn head(&self) -> Option<&Head> {
        if let Shape::Node { head, .. } = self { Some(head) } else { None }
    }

    pub(super) fn arity(&self) -> usize {
        match self {
            Shape::Any => 0,
            Shape::Node { fields, .. } => fields.len(),
        }
    }
}

impl Head {
    /// Of a declared constructor or a synonym.
    pub(super) fn name(&self) -> Option<Name> {
        match *self {
            Head::Constructor(Constructor::Declared(name)) | Head::Synonym(name) => Some(name),
            _ => None,
        }
    }

    pub(super) fn is_view(&self) -> bool {
        matches!(self, Head::View(_))
    }

    pub(super) fn constructor(&self) -> Option<Constructor> {
        if let Head::Constructor(constructor) = self { Some(*constructor) } else { None }
    }
}

/// The name of a variable that is applied to nothing but types and evidence.
fn plain_function(function: &Expr) -> Option<Symbol> {
    match function {
        Expr::Variable(Variable::Global(name, _)) => Some(name.text()),
        Expr::Variable(Variable::Local(local)) => Some(local.name),
        Expr::Apply(inner, _, values) if values.iter().all(|value| matches!(value, Expr::Evidence(_))) => {
            plain_function(inner)
        }
        _ => None,
    }
}

/// Whether the pattern binds this local variable to all of its value.
pub(super) fn names_whole(pattern: &Pattern, variable: u32) -> bool {
    match pattern {
        Pattern::Bind(local, inner) => local.id == variable || names_whole(inner, variable),
        Pattern::Bang(inner) => names_whole(inner, variable),
        _ => false,
    }
}

pub(super) fn always_passes(guard: &Statement) -> bool {
    let mut may_fail = false;
    match guard {
        Statement::Let(_) => true,
        Statement::Condition(condition) => condition.is_true(),
        Statement::Bind(pattern, ..) => Shape::of(pattern, &mut may_fail).matches_everything() && !may_fail,
    }
}

/// All the constructors of a list, tuple or unboxed sum of type `ty`, with their arities.
pub(super) fn siblings(constructor: Constructor, ty: Type) -> Vec<(Head, usize)> {
    match constructor {
        Constructor::Plain(con) if con.type_name == builtin::list() => {
            vec![(plain(builtin::nil()), 0), (plain(builtin::cons()), 2)]
        }
        Constructor::Sum(_) => {
            let count = ty.as_con().map_or(0, |(_, components)| components.len() as u32);
            (0..count).map(|index| (Head::Constructor(Constructor::Sum(index)), 1)).collect()
        }
        _ => Vec::new(),
    }
}

fn plain(con: tenon_core::DataCon) -> Head {
    Head::Constructor(Constructor::Plain(con))
}

/// The patterns that a path in prefix order stands for, each fit to be an argument.
pub(super) fn show_all(path: &[Option<(Head, usize)>]) -> Vec<String> {
    let mut shown: Vec<String> = Vec::new();
    for step in path.iter().rev() {
        let text = step.as_ref().map_or_else(
            || "_".to_owned(),
            |(head, arity)| show(head, &shown.drain(shown.len() - arity..).rev().collect::<Vec<_>>()),
        );
        shown.push(text);
    }
    shown.reverse();
    shown
}

fn show(head: &Head, fields: &[String]) -> String {
    let name = match head {
        Head::Constructor(Constructor::Plain(con)) if con.is_unboxed_tuple() => {
            return format!("(# {} #)", fields.join(", "));
        }
        Head::Constructor(Constructor::Plain(con)) if con.siblings == 1 => return format!("({})", fields.join(", ")),
        Head::Constructor(Constructor::Sum(index)) => {
            return format!("(# {}{} .. #)", "| ".repeat(*index as usize), fields[0]);
        }
        Head::Constructor(Constructor::Plain(con)) => con.name(),
        Head::Constructor(Constructor::Declared(name)) | Head::Synonym(name) => *name,
        Head::Literal(Literal::Integer(value), negated) => {
            return if *negated { format!("(-{value})") } else { value.to_string() };
        }
        Head::Literal(Literal::Char(code), _) => return format!("{:?}", char::from_u32(*code).unwrap_or_default()),
        Head::Literal(Literal::String(text), _) => return format!("{:?}", text.to_string()),
        Head::View(function) => return format!("({function} -> {})", fields[0]),
        Head::Literal(..) => return "_".to_owned(),
    };
    match fields {
        [] => name.to_string(),
        [left, right] if name.text().is_operator() => format!("({left} {name} {right})"),
        _ => format!("({name} {})", fields.join(" ")),
    }
}
