//! `Generic` and `Generic1`: the representation as balanced sums of balanced products, and the conversions to it.

use tenon_core::{TyVar, Type, TypeLiteral, TypeNode, known};
use tenon_support::{Name, Symbol};
use tenon_syntax::ast::{Associativity, Binding, ConstructorStyle, Expr, Pattern};

use super::stock::Stock;
use super::subject::{Alternative, Subject};
use super::writer::{Writer, box_of};
use super::{Outcome, mentions};
use crate::interface::Field;

/// How one field is represented.
enum Leaf {
    Constant(Type),
    /// A primitive value, with its boxed type and the constructor that holds it.
    Unboxed(Name, Name),
    Parameter,
    /// This type constructor applied to the parameter.
    Applied(Type),
    /// This type constructor applied to something else that mentions the parameter.
    Composed(Type, Box<Leaf>),
}

impl Leaf {
    fn of(ty: Type, parameter: Option<TyVar>) -> Outcome<Leaf> {
        let Some(variable) = parameter.filter(|&parameter| mentions(ty, parameter)) else {
            return Ok(box_of(ty)
                .map_or(Leaf::Constant(ty), |primitive| Leaf::Unboxed(primitive.boxed_type, primitive.generic)));
        };
        match ty.split_application().filter(|&(outer, _)| !mentions(outer, variable)) {
            _ if ty == variable.ty() => Ok(Leaf::Parameter),
            Some((outer, last)) if last == variable.ty() => Ok(Leaf::Applied(outer)),
            Some((outer, last)) => Ok(Leaf::Composed(outer, Box::new(Leaf::of(last, parameter)?))),
            None => Err(format!("`{ty}` has the last type parameter elsewhere than as its last argument")),
        }
    }

    fn ty(&self) -> Type {
        match *self {
            Leaf::Constant(ty) => Type::con(known::k1(), &[constant(known::recursion_tag()), ty]),
            Leaf::Unboxed(boxed, _) => Type::con(known::unboxed_rec(), &[constant(boxed)]),
            Leaf::Parameter => constant(known::par1()),
            Leaf::Applied(outer) => Type::con(known::rec1(), &[outer]),
            Leaf::Composed(outer, ref inner) => Type::con(known::composition(), &[outer, inner.ty()]),
        }
    }

    fn constructor(&self) -> Name {
        match *self {
            Leaf::Constant(_) => known::k1_con(),
            Leaf::Unboxed(_, constructor) => constructor,
            Leaf::Parameter => known::par1_con(),
            Leaf::Applied(_) => known::rec1_con(),
            Leaf::Composed(..) => known::comp1_con(),
        }
    }

    fn wrap(&self, writer: &mut Writer, mut value: Expr) -> Expr {
        if let Leaf::Composed(_, inner) = self {
            let wrap = writer.lambda(|writer, item| inner.wrap(writer, item));
            value = writer.call(known::fmap(), [wrap, value]);
        }
        writer.call(self.constructor(), [value])
    }

    /// A pattern for the representation, and the field that it stands for.
    fn unwrap(&self, writer: &mut Writer) -> (Pattern, Expr) {
        let (pattern, mut value) = writer.variable();
        if let Leaf::Composed(_, inner) = self {
            let (item, field) = inner.unwrap(writer);
            value = writer.call(known::fmap(), [Expr::lambda(vec![item], field), value]);
        }
        (writer.pattern(self.constructor(), [pattern]), value)
    }
}

fn leaves(subject: &Subject) -> Outcome<Vec<Vec<Leaf>>> {
    let leaf = |&ty: &Type| Leaf::of(ty, subject.missing.first().copied());
    subject.constructors.iter().map(|constructor| constructor.fields.iter().map(leaf).collect()).collect()
}

pub(super) fn composed_functors(subject: &Subject) -> Outcome<Vec<Type>> {
    let mut constraints = Vec::new();
    for mut leaf in leaves(subject)?.into_iter().flatten() {
        while let Leaf::Composed(outer, inner) = leaf {
            constraints.push(Type::con(known::functor_class(), &[outer]));
            leaf = *inner;
        }
    }
    Ok(constraints)
}

/// Joins the parts as GHC does, with the smaller half on the left. `None` for no parts.
fn balanced<T>(mut parts: Vec<T>, join: &impl Fn(T, T) -> T) -> Option<T> {
    if parts.len() <= 1 {
        return parts.pop();
    }
    let right = parts.split_off(parts.len() / 2);
    Some(join(balanced(parts, join)?, balanced(right, join)?))
}

/// The injections that lead to an alternative of a balanced sum, innermost first.
fn injections(index: usize, count: usize) -> Vec<Name> {
    match count / 2 {
        0 => Vec::new(),
        half if index < half => [injections(index, half), vec![known::left1_con()]].concat(),
        half => [injections(index - half, count - half), vec![known::right1_con()]].concat(),
    }
}

pub(super) fn conversions(subject: &Subject, writer: &mut Writer) -> Outcome<Vec<Binding>> {
    let leaves = leaves(subject)?;
    let (from, to) =
        if subject.missing.is_empty() { (known::from(), known::to()) } else { (known::from1(), known::to1()) };
    let around = |tag| std::iter::once(known::m1_con()).chain(injections(tag, leaves.len()));
    let from = writer.function(from, |writer, [value]| {
        let sum = writer.by_constructor(value, &subject.constructors, |writer, tag, fields| {
            let wrap = |(leaf, field): (&Leaf, Expr)| writer.name(known::m1_con()).apply([leaf.wrap(writer, field)]);
            let parts = leaves[tag].iter().zip(fields).map(wrap).collect();
            let product = balanced(parts, &|left, right| writer.call(known::product_con(), [left, right]));
            around(tag)
                .fold(product.unwrap_or_else(|| writer.name(known::u1_con())), |inner, con| writer.call(con, [inner]))
        });
        writer.call(known::m1_con(), [sum])
    });
    let to = writer.function(to, |writer, [representation]| {
        let alternative = |(tag, constructor): (usize, &Alternative)| {
            let (parts, fields): (Vec<_>, Vec<_>) = leaves[tag].iter().map(|leaf| leaf.unwrap(writer)).unzip();
            let parts = parts.into_iter().map(|part| writer.pattern(known::m1_con(), [part])).collect();
            let product = balanced(parts, &|left, right| writer.pattern(known::product_con(), [left, right]));
            let product = product.unwrap_or_else(|| writer.pattern(known::u1_con(), []));
            (
                around(tag).fold(product, |inner, con| writer.pattern(con, [inner])),
                writer.call(constructor.name(), fields),
            )
        };
        let alternatives: Vec<_> = subject.constructors.iter().enumerate().map(alternative).collect();
        let (pattern, sum) = writer.variable();
        writer.case(representation, [(writer.pattern(known::m1_con(), [pattern]), writer.case(sum, alternatives))])
    });
    Ok(vec![from, to])
}

/// The associated type of the class, if it has one, and its value.
pub(super) fn representation(stock: Stock, subject: &Subject) -> Outcome<Option<(Name, Type)>> {
    let family = match stock {
        Stock::Generic => known::rep(),
        Stock::Generic1 => known::rep1(),
        _ => return Ok(None),
    };
    let joined = |parts, operator, unit| {
        balanced(parts, &|left, right| Type::con(operator, &[left, right])).unwrap_or(constant(unit))
    };
    let alternative = |(constructor, leaves): (&Alternative, Vec<Leaf>)| {
        let part = |(field, leaf): (&Field, Leaf)| described(known::selector_tag(), field_metadata(field), leaf.ty());
        let parts = constructor.declared.fields.iter().zip(leaves).map(part).collect();
        described(
            known::constructor_tag(),
            constructor_metadata(constructor),
            joined(parts, known::product(), known::u1()),
        )
    };
    let alternatives = subject.constructors.iter().zip(leaves(subject)?).map(alternative).collect();
    let module = subject.data_type.name.module();
    let [name, module, package] =
        [subject.name.as_str(), module.as_str(), if module.bundled { "base" } else { "main" }].map(text);
    let metadata = Type::con(known::meta_data(), &[name, module, package, truth(subject.data_type.is_newtype)]);
    Ok(Some((family, described(known::datatype_tag(), metadata, joined(alternatives, known::sum(), known::v1())))))
}

fn described(tag: Name, metadata: Type, inner: Type) -> Type {
    Type::con(known::m1(), &[constant(tag), metadata, inner])
}

fn constructor_metadata(constructor: &Alternative) -> Type {
    let (style, fixity) = (constructor.declared.style, constructor.declared.fixity);
    let associativity = match fixity.associativity {
        Associativity::Left => known::left_associative(),
        Associativity::Right => known::right_associative(),
        Associativity::None => known::not_associative(),
    };
    let precedence = Type::new(TypeNode::Literal(TypeLiteral::Natural(Symbol::new(&fixity.precedence.to_string()))));
    let fixity = match style {
        ConstructorStyle::Infix => Type::con(known::infix_metadata(), &[constant(associativity), precedence]),
        _ => constant(known::prefix_metadata()),
    };
    let is_record = truth(constructor.labels().next().is_some());
    Type::con(known::meta_cons(), &[text(constructor.name().as_str()), fixity, is_record])
}

fn field_metadata(field: &Field) -> Type {
    let label = field
        .label
        .map_or(constant(known::nothing_con()), |(label, _)| Type::con(known::just_con(), &[text(label.as_str())]));
    let unpackedness = match field.unpack {
        None => known::no_source_unpackedness(),
        Some(true) => known::source_unpack(),
        Some(false) => known::source_no_unpack(),
    };
    let (written, decided) = match field.strict {
        true => (known::source_strict(), known::decided_strict()),
        false => (known::no_source_strictness(), known::decided_lazy()),
    };
    Type::con(known::meta_sel(), &[label, constant(unpackedness), constant(written), constant(decided)])
}

fn constant(name: Name) -> Type {
    Type::con(name, &[])
}

fn text(text: &str) -> Type {
    Type::new(TypeNode::Literal(TypeLiteral::Symbol(Symbol::new(text))))
}

fn truth(value: bool) -> Type {
    constant(if value { known::true_con() } else { known::false_con() })
}
