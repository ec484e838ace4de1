//! Classes, families and their instances.

use serde::{Deserialize, Serialize};
use tenon_core::{TyVar, Type};
use tenon_support::Name;
use tenon_syntax::ast::Overlap;

use super::variable_types;

/// Its dictionary holds the superclasses and then the methods.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Class {
    pub name: Name,
    /// Its written kind variables, then its parameters.
    pub variables: Vec<TyVar>,
    pub parameters: Vec<TyVar>,
    pub superclasses: Vec<Type>,
    pub methods: Vec<Method>,
    pub dependencies: Vec<Dependency>,
    /// Its associated type and data families.
    pub families: Vec<Name>,
    /// The `MINIMAL` pragma, or else all the methods that have no default.
    pub minimal: Minimal,
    /// Whether a superclass, however far up, is or may turn out to be an equality.
    pub implies_equalities: bool,
    /// Whether it or a superclass has functional dependencies or equalities.
    pub improves: bool,
}

impl Class {
    /// The class applied to its parameters.
    pub fn predicate(&self) -> Type {
        Type::con(self.name, &variable_types(&self.parameters))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Method {
    pub name: Name,
    /// Over the variables of the class.
    pub ty: Type,
    pub default: Option<DefaultMethod>,
}

/// A top-level value of the type `forall class.variables. C parameters => ty`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct DefaultMethod {
    pub name: Name,
    /// The default signature, or else the method's type.
    pub ty: Type,
}

/// A functional dependency, between positions of parameters.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dependency {
    pub from: Vec<usize>,
    pub to: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Minimal {
    Method(Name),
    All(Vec<Minimal>),
    Any(Vec<Minimal>),
}

impl Minimal {
    pub fn is_met(&self, is_defined: &dyn Fn(Name) -> bool) -> bool {
        match self {
            Self::Method(name) => is_defined(*name),
            Self::All(parts) => parts.iter().all(|part| part.is_met(is_defined)),
            Self::Any(parts) => parts.iter().any(|part| part.is_met(is_defined)),
        }
    }
}

/// `forall variables. context => class arguments`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Instance {
    /// The dictionary function.
    pub name: Name,
    pub variables: Vec<TyVar>,
    pub context: Vec<Type>,
    pub class: Name,
    /// Without synonyms.
    pub arguments: Vec<Type>,
    pub overlap: Option<Overlap>,
}

impl Instance {
    pub fn predicate(&self) -> Type {
        Type::con(self.class, &self.arguments)
    }

    /// The type of the dictionary function.
    pub fn ty(&self) -> Type {
        Type::forall(&self.variables, Type::qualified(&self.context, self.predicate()))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Family {
    /// The equations of a closed family.
    pub equations: Option<Vec<Equation>>,
    /// The positions of the parameters that the result determines.
    pub injective: Vec<usize>,
    /// Whether its result kind has a variable that no parameter shows, as in `type family Zero :: k`. Equations can
    /// differ in nothing else then, so its applications and equations have that kind as one more, last argument.
    pub takes_result_kind: bool,
    /// The class that it is associated with.
    pub class: Option<Name>,
    /// Of an associated family; its arguments are distinct variables.
    pub default: Option<Equation>,
}

/// `forall variables. F arguments = result`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Equation {
    pub variables: Vec<TyVar>,
    /// Without synonyms.
    pub arguments: Vec<Type>,
    /// For a data instance, the [`DataType::name`](super::DataType::name) without arguments.
    pub result: Type,
    /// Whether it applies only at certain kinds of a kind-polymorphic family.
    pub kind_indexed: bool,
}
