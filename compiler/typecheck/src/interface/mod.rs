//! What the checker knows of a module once it is checked. No type in here has a meta.
//!
//! Note [Kinds stay out of types]
//! A type constructor takes no kind arguments, and a kind variable that nobody wrote is not quantified in the type
//! of a value: the kind that would mention it has `Any` in its place, which fits every kind. Only the kinds of type
//! constructors quantify over inferred variables. A written kind variable is an ordinary quantifier, so the
//! `variables` of a declaration are its written kind variables followed by its parameters.

mod classes;
mod data;
mod instance_table;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tenon_core::{TyVar, Type};
use tenon_support::archive::Lazy;
use tenon_support::{FxIndexMap, FxIndexSet, ModuleName, Name, Symbol};

pub use classes::{Class, DefaultMethod, Dependency, Equation, Family, Instance, Method, Minimal};
pub use data::{DataConstructor, DataType, Field, PatternSynonym};
pub use instance_table::{InstanceTable, Search};

/// Gives the checker the interface of any other module, checking or loading it on demand.
pub trait Interfaces {
    fn interface(&self, module: ModuleName) -> &'static Interface;
}

#[derive(Default, Serialize, Deserialize)]
pub struct Interface {
    /// Variables, methods, field selectors, default methods and foreign imports.
    pub values: Entries<Value>,
    /// Everything in the type namespace, classes too.
    pub types: Entries<TypeConstructor>,
    /// Data types, newtypes and instances of data families, by [`DataType::name`].
    pub data_types: Entries<DataType>,
    pub constructors: Entries<DataConstructor>,
    pub pattern_synonyms: Entries<PatternSynonym>,
    pub classes: Entries<Class>,
    /// What each `COMPLETE` pragma lists.
    pub complete_sets: Vec<Vec<Name>>,
    /// By class.
    pub instances: FxIndexMap<Name, Lazy<InstanceTable<Instance>>>,
    /// The instances of open type families and of data families, by family.
    pub family_instances: FxIndexMap<Name, Lazy<InstanceTable<Equation>>>,
    /// Each class or family with a module, this one or one that it imports transitively, that has instances which
    /// the names in a constraint do not lead to. See Note [Where instances are found].
    pub stray_instances: FxIndexSet<(Name, ModuleName)>,
}

pub type Entries<T> = FxIndexMap<Name, Entry<T>>;

/// A declaration that is decoded on first use, and lives as long as the compiler runs.
pub struct Entry<T: 'static>(&'static Lazy<T>);

impl<T: DeserializeOwned> Entry<T> {
    pub fn new(value: T) -> Self {
        Self(Box::leak(Box::new(Lazy::new(value))))
    }

    pub fn get(&self) -> &'static T {
        self.0
    }
}

impl<T: Serialize + DeserializeOwned> Serialize for Entry<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(to)
    }
}

impl<'de, T> Deserialize<'de> for Entry<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self(Box::leak(Box::new(Lazy::deserialize(from)?))))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Value {
    pub ty: Type,
    pub kind: ValueKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ValueKind {
    Ordinary,
    /// Its type is `forall class.variables. C parameters => method.ty`.
    Method {
        class: Name,
        index: usize,
    },
    /// A field of this [`DataType`]. Where its type mentions an existential it has no selector function.
    Field {
        data_type: Name,
        label: Symbol,
        has_selector: bool,
    },
    /// A field of this record pattern synonym.
    PatternField {
        synonym: Name,
        has_selector: bool,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TypeConstructor {
    pub name: Name,
    pub kind: Type,
    /// The named ones; for a data type or class, also those that only its kind shows.
    pub parameters: Vec<TyVar>,
    /// One for each parameter, or none where all are nominal.
    pub roles: Vec<Role>,
    pub definition: Definition,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Definition {
    /// A data type or newtype, described by the [`DataType`] of the same name, or a built-in type.
    Data,
    /// Described by the [`Class`] of the same name.
    Class,
    /// The right-hand side, over the parameters. It is `None` while the synonym's kind is being inferred.
    Synonym(Option<Type>),
    /// With the class that it is associated with.
    DataFamily(Option<Name>),
    Family(Family),
}

/// Ordered from the least to the most demanding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Role {
    Phantom,
    Representational,
    Nominal,
}

impl TypeConstructor {
    pub fn role(&self, position: usize) -> Role {
        self.roles.get(position).copied().unwrap_or(Role::Nominal)
    }

    pub fn as_family(&self) -> Option<&Family> {
        match &self.definition {
            Definition::Family(family) => Some(family),
            _ => None,
        }
    }

    pub fn takes_result_kind(&self) -> bool {
        self.as_family().is_some_and(|family| family.takes_result_kind)
    }

    /// The class of an associated type or data family.
    pub fn associated_class(&self) -> Option<Name> {
        match &self.definition {
            Definition::Family(family) => family.class,
            Definition::DataFamily(class) => *class,
            _ => None,
        }
    }
}

/// The types that these variables are.
pub fn variable_types(variables: &[TyVar]) -> Vec<Type> {
    variables.iter().map(|variable| variable.ty()).collect()
}
