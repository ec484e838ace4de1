//! Data constructors as they are laid out: after unpacking, with evidence as fields, and without newtypes.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use tenon_support::{Interned, Interner, Name, pooled};

use crate::{Rep, TyVar, Type};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DataCon(Interned<ConInfo>);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ConInfo {
    pub spec: ConSpec,
    /// The data type, data family or class.
    pub type_name: Name,
    pub kind: ConKind,
    /// The position in the declaration, from 0.
    pub tag: u32,
    /// How many constructors the type has.
    pub siblings: u32,
    /// The position among the type's constructors that have fields, and how many of those there are.
    pub boxed_index: u32,
    pub boxed_siblings: u32,
}

/// One constructor, as its declaration gives it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ConSpec {
    pub name: Name,
    /// `forall universals existentials. fields -> result`, closed. A `Con` term gives all of the type arguments.
    pub ty: Type,
    /// How many of the quantifiers, at their end, a match binds.
    pub existentials: u32,
    /// Whether a match teaches the checker a type equality.
    pub refines_types: bool,
    pub fields: Vec<Field>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Field {
    pub rep: Rep,
    /// The field is lifted and always holds an evaluated value. A `Con` term does not evaluate it: whoever builds
    /// the term has done so with a `Case`.
    pub strict: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ConKind {
    Data,
    Dictionary,
    UnboxedTuple,
}

impl ConSpec {
    /// A Haskell 98 constructor without strict fields.
    pub fn lazy(name: Name, vars: &[TyVar], fields: &[Type], result: Type) -> Self {
        Self {
            name,
            ty: Type::forall(vars, Type::funs(fields, result)),
            existentials: 0,
            refines_types: false,
            fields: fields.iter().map(|&ty| Field { rep: Rep::of(ty), strict: false }).collect(),
        }
    }
}

impl DataCon {
    /// The constructors of one type, in order. Declaring the same type again gives the same constructors.
    pub fn declare(type_name: Name, kind: ConKind, specs: Vec<ConSpec>) -> Vec<DataCon> {
        let siblings = specs.len() as u32;
        let boxed_siblings = specs.iter().filter(|spec| !spec.fields.is_empty()).count() as u32;
        let mut boxed_before = 0;
        let declare = |(mut spec, tag): (ConSpec, u32)| {
            // An unboxed tuple is stored as a pointer to a record.
            spec.fields.iter_mut().filter(|field| field.rep == Rep::Tuple).for_each(|field| field.rep = Rep::Unlifted);
            let boxed_index = boxed_before;
            boxed_before += u32::from(!spec.fields.is_empty());
            Self::new(ConInfo { spec, type_name, kind, tag, siblings, boxed_index, boxed_siblings })
        };
        specs.into_iter().zip(0..).map(declare).collect()
    }

    fn new(info: ConInfo) -> Self {
        static CONSTRUCTORS: Interner<ConInfo> = Interner::new();
        Self(CONSTRUCTORS.intern(&info))
    }

    #[inline]
    pub fn name(self) -> Name {
        self.spec.name
    }

    #[inline]
    pub fn fields(self) -> &'static [Field] {
        &self.0.get().spec.fields
    }

    #[inline]
    pub fn is_unboxed_tuple(self) -> bool {
        self.kind == ConKind::UnboxedTuple
    }

    /// The types of the fields and of the result, for these type arguments. Missing ones are taken as `Any`.
    pub fn instantiate(self, type_args: &[Type]) -> (Vec<Type>, Type) {
        let mut type_args = type_args.iter().copied();
        let mut rest = self.spec.ty.instantiate_with(|_| type_args.next().unwrap_or_else(Type::any));
        let next_field = |_| {
            let (field, result) = rest.as_function().expect("a constructor's type has an arrow for each field");
            rest = result;
            field
        };
        (self.fields().iter().map(next_field).collect(), rest)
    }
}

impl Deref for DataCon {
    type Target = ConInfo;

    #[inline]
    fn deref(&self) -> &ConInfo {
        self.0.get()
    }
}

impl std::fmt::Debug for DataCon {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}", self.name())
    }
}

pooled!(DataCon, |con| con.0.get(), DataCon::new);
