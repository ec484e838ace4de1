//! Data types, their constructors, and pattern synonyms.

use serde::{Deserialize, Serialize};
use tenon_core::{Substitution, TyVar, Type};
use tenon_support::{Name, Symbol};
use tenon_syntax::ast::{ConstructorStyle, Fixity};

/// A data type, a newtype, or one instance of a data family.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DataType {
    /// The type's name; for an instance of a family, a generated one.
    pub name: Name,
    /// The variables of `head`, and the written variables of their kinds.
    pub variables: Vec<TyVar>,
    /// `T a b`, or for an instance of a family, `F [a] b`.
    pub head: Type,
    pub is_newtype: bool,
    /// In order of declaration.
    pub constructors: Vec<Name>,
}

/// `forall universals existentials. (equalities, context) => fields -> result`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DataConstructor {
    pub name: Name,
    /// The [`DataType::name`] of its type.
    pub data_type: Name,
    /// Its position among the type's constructors.
    pub index: usize,
    /// Its type in expressions: `forall variables. context => fields -> written result`.
    pub ty: Type,
    /// The quantifiers of `ty`. Each is a universal or an existential.
    pub variables: Vec<TyVar>,
    /// As many as the data type has `variables`. They are not always the arguments of `result`: match that instead.
    pub universals: Vec<TyVar>,
    pub existentials: Vec<TyVar>,
    /// What a GADT result says about universals. These have no evidence.
    pub equalities: Vec<(TyVar, Type)>,
    /// The evidence that a value holds before its fields.
    pub context: Vec<Type>,
    /// The part of a datatype context that building and matching demand. It has no evidence, and is not in `ty`.
    pub datatype_context: Vec<Type>,
    pub fields: Vec<Field>,
    /// The data type's head, over the universals.
    pub result: Type,
    pub is_newtype: bool,
    pub style: ConstructorStyle,
    pub fixity: Fixity,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Field {
    /// The label as written, and its selector.
    pub label: Option<(Symbol, Name)>,
    pub ty: Type,
    pub strict: bool,
    /// `UNPACK` or `NOUNPACK`.
    pub unpack: Option<bool>,
}

impl DataConstructor {
    /// The types for the universals and then the existentials, given those for the quantifiers of `ty`.
    pub fn type_arguments(&self, arguments: &[Type]) -> Vec<Type> {
        let given = Substitution::new(&self.variables, arguments);
        let refined = |variable| self.equalities.iter().find(|equality| equality.0 == variable);
        let argument = |&variable: &TyVar| match refined(variable) {
            Some(&(_, ty)) => given.apply(ty),
            None => given.get(variable).unwrap_or_else(Type::any),
        };
        self.universals.iter().chain(&self.existentials).map(argument).collect()
    }

    /// Whether a match brings no types, equalities or evidence into scope.
    pub fn is_vanilla(&self) -> bool {
        self.existentials.is_empty() && self.equalities.is_empty() && self.context.is_empty()
    }

    pub fn field_position(&self, selector: Name) -> Option<usize> {
        self.fields.iter().position(|field| field.label.is_some_and(|(_, name)| name == selector))
    }
}

/// `forall universals. required => forall existentials. provided => arguments -> result`
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PatternSynonym {
    pub name: Name,
    pub universals: Vec<TyVar>,
    pub required: Vec<Type>,
    pub existentials: Vec<TyVar>,
    pub provided: Vec<Type>,
    pub arguments: Vec<Type>,
    pub result: Type,
    /// The selector of each argument of a record synonym.
    pub fields: Vec<Name>,
    pub has_builder: bool,
}
