//! The classes whose methods the compiler can write, and what each asks of a data type.

use tenon_core::{Rep, Type, builtin, known};
use tenon_support::Name;
use tenon_syntax::Extension;
use tenon_syntax::ast::Binding;

use super::functor::{self, Variance};
use super::subject::Subject;
use super::writer::{Writer, box_of};
use super::{Outcome, Request, compare, data, enumerate, generic, kinds_fit, mentions, text};
use crate::checker::Checker;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stock {
    Eq,
    Ord,
    Enum,
    Bounded,
    Ix,
    Show,
    Read,
    Functor,
    Foldable,
    Traversable,
    Generic,
    Generic1,
    Data,
}

type Row = (Stock, fn() -> Name, Option<Extension>);

const CLASSES: &[Row] = &[
    (Stock::Eq, known::eq_class, None),
    (Stock::Ord, known::ord_class, None),
    (Stock::Enum, known::enum_class, None),
    (Stock::Bounded, known::bounded_class, None),
    (Stock::Ix, known::ix_class, None),
    (Stock::Show, known::show_class, None),
    (Stock::Read, known::read_class, None),
    (Stock::Functor, known::functor_class, Some(Extension::DeriveFunctor)),
    (Stock::Foldable, known::foldable_class, Some(Extension::DeriveFoldable)),
    (Stock::Traversable, known::traversable_class, Some(Extension::DeriveTraversable)),
    (Stock::Generic, known::generic_class, Some(Extension::DeriveGeneric)),
    (Stock::Generic1, known::generic1_class, Some(Extension::DeriveGeneric)),
    (Stock::Data, known::data_class, Some(Extension::DeriveDataTypeable)),
];

impl Stock {
    pub fn of(class: Name) -> Option<Stock> {
        CLASSES.iter().find(|row| row.1() == class).map(|row| row.0)
    }

    fn class(self) -> Name {
        CLASSES[self as usize].1()
    }

    /// Whether a newtype reuses the instance of its field, given whether that is the module's way with other classes.
    pub fn coerces(self, in_general: bool) -> bool {
        match self {
            Stock::Eq | Stock::Ord | Stock::Ix | Stock::Bounded => true,
            Stock::Enum | Stock::Functor | Stock::Foldable => in_general,
            Stock::Show | Stock::Read | Stock::Traversable | Stock::Generic | Stock::Generic1 | Stock::Data => false,
        }
    }

    fn is_over_elements(self) -> bool {
        matches!(self, Stock::Functor | Stock::Foldable | Stock::Traversable | Stock::Generic1)
    }

    pub fn check(self, checker: &Checker, subject: &Subject, request: &Request) -> Outcome<()> {
        if let Some(extension) = CLASSES[self as usize].2.filter(|&extension| !checker.has(extension)) {
            return Err(extension.needed_for("this class"));
        }
        let is_product = subject.constructors.len() == 1;
        let is_generic = matches!(self, Stock::Generic | Stock::Generic1);
        match self {
            Stock::Enum if !subject.is_enumeration() => {
                return Err("it needs constructors, all without fields".to_owned());
            }
            Stock::Bounded | Stock::Ix if !subject.is_enumeration() && !is_product => {
                return Err("it needs either one constructor, or several without fields".to_owned());
            }
            Stock::Eq | Stock::Ord | Stock::Show | Stock::Read
                if subject.constructors.is_empty()
                    && !request.is_standalone
                    && !checker.has(Extension::EmptyDataDeriving) =>
            {
                return Err(Extension::EmptyDataDeriving.needed_for("a type without constructors"));
            }
            _ => {}
        }
        for constructor in &subject.constructors {
            let name = constructor.name();
            let is_irregular =
                !constructor.declared.is_vanilla() || constructor.fields.iter().any(|ty| ty.flags().has_foralls());
            if is_irregular && (is_generic || !request.is_standalone && !self.is_over_elements()) {
                let advice = if is_generic { "" } else { "; try a standalone `deriving instance`" };
                return Err(format!(
                    "the constructor `{name}` has existentials, constraints or a polymorphic field{advice}"
                ));
            }
            let is_restricted = |&element: &_| constructor.restrictions.iter().any(|&ty| mentions(ty, element));
            if self != Stock::Foldable && subject.missing.iter().any(is_restricted) {
                return Err(format!("the constructor `{name}` constrains the last type parameter"));
            }
            let takes_unlifted = |ty| match self {
                Stock::Eq | Stock::Ord | Stock::Show | Stock::Generic | Stock::Generic1 => box_of(ty).is_some(),
                _ => self.is_over_elements(),
            };
            if let Some(ty) = constructor.fields.iter().find(|&&ty| Rep::of(ty) != Rep::Lifted && !takes_unlifted(ty)) {
                return Err(format!("the constructor `{name}` has a field of the unlifted type `{ty}`"));
            }
        }
        Ok(())
    }

    pub fn methods(self, subject: &Subject, writer: &mut Writer) -> Outcome<Vec<Binding>> {
        Ok(match self {
            Stock::Eq => compare::eq(subject, writer),
            Stock::Ord => compare::ord(subject, writer),
            Stock::Enum => enumerate::enumeration(subject, writer),
            Stock::Bounded => enumerate::bounded(subject, writer),
            Stock::Ix => enumerate::ix(subject, writer),
            Stock::Show => text::show(subject, writer),
            Stock::Read => text::read(subject, writer),
            Stock::Functor => functor::functor(subject, writer)?,
            Stock::Foldable => functor::foldable(subject, writer)?,
            Stock::Traversable => functor::traversable(subject, writer)?,
            Stock::Generic | Stock::Generic1 => generic::conversions(subject, writer)?,
            Stock::Data => data::data(subject, writer),
        })
    }

    /// What the methods need, before it is simplified.
    pub fn constraints(self, subject: &Subject) -> Outcome<Vec<Type>> {
        let mut types = Vec::new();
        match self {
            Stock::Generic => {}
            Stock::Generic1 => return generic::composed_functors(subject),
            _ if self.is_over_elements() => {
                let shapes = functor::shapes(subject, Variance::Mixed)?;
                shapes.iter().flatten().for_each(|shape| shape.collect_containers(&mut types));
            }
            _ => types.extend(subject.fields().filter(|&ty| Rep::of(ty) == Rep::Lifted)),
        }
        if self == Stock::Data && subject.has_only_plain_parameters() {
            types.extend(subject.arguments);
        }
        let datatype_contexts =
            subject.constructors.iter().flat_map(|constructor| constructor.datatype_context.clone());
        Ok(types.into_iter().map(|ty| Type::con(self.class(), &[ty])).chain(datatype_contexts).collect())
    }
}

impl Subject {
    /// Whether each argument is a variable of kind `Type`.
    pub fn has_only_plain_parameters(&self) -> bool {
        let is_plain = |kind| kind != Type::any() && kinds_fit(kind, builtin::lifted_kind());
        self.arguments.iter().all(|argument| argument.as_var().is_some_and(|variable| is_plain(variable.kind())))
    }
}
