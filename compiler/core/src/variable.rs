//! Local variables and the representations of their values.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};
use tenon_support::Symbol;

use crate::builtin::{self, TupleKind};
use crate::{Inline, Type, TypeNode};

/// How a value is held at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Rep {
    /// A heap value that may be a thunk.
    Lifted,
    /// A heap object that is never a thunk, such as an array.
    Unlifted,
    /// 64 bits that are not a heap pointer: `Int#`, `Word#`, `Char#`, `Addr#`.
    Word,
    Double,
    Float,
    /// Nothing at all: a state token.
    Void,
    /// An unboxed tuple.
    Tuple,
}

impl Rep {
    /// Only the primitive types, unboxed tuples and unboxed sums are not lifted.
    pub fn of(ty: Type) -> Rep {
        match *ty.unaliased().node() {
            TypeNode::Forall(_, body) => Rep::of(body),
            TypeNode::Con(name, _)
                if name.as_str().ends_with(['#', ')']) && name.module() == builtin::prim_module() =>
            {
                match (name.as_str(), builtin::as_tuple(name)) {
                    (_, Some((TupleKind::Unboxed, _))) => Rep::Tuple,
                    (_, Some((TupleKind::Boxed | TupleKind::Constraint, _))) => Rep::Lifted,
                    ("State#" | "Void#" | "Proxy#", _) => Rep::Void,
                    ("Double#", _) => Rep::Double,
                    ("Float#", _) => Rep::Float,
                    ("Char#" | "Addr#" | "StablePtr#", _) => Rep::Word,
                    (text, _) if text.starts_with("Int") || text.starts_with("Word") => Rep::Word,
                    _ => Rep::Unlifted,
                }
            }
            _ => Rep::Lifted,
        }
    }
}

/// How often a binder is used. Occurrence analysis sets it; `Many` is always safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occurs {
    Never,
    /// In one place, which is reached at most once each time that the binder is bound.
    Once,
    /// In one place, under a lambda or in a loop.
    OnceRepeatedly,
    /// In several branches, at most once on any path.
    OncePerPath,
    Many,
}

/// A local variable or a join point's label. Two are the same where their ids are.
/// The fields after `rep` describe the binder, and mean nothing at a use.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Var {
    /// No two binders in one top-level definition have the same.
    pub id: u32,
    pub name: Symbol,
    pub ty: Type,
    pub rep: Rep,
    pub occurs: Occurs,
    /// The pragma on a local definition.
    pub inline: Inline,
    /// Holds class evidence, which is worth specialising on. An implicit parameter does not count.
    pub dictionary: bool,
    /// On a parameter: each partial application that awaits it is called at most once.
    pub one_shot: bool,
    /// On a lifted parameter of a function or join point: the caller evaluates the argument and passes the value.
    pub evaluated: bool,
}

impl PartialEq for Var {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Var {}

impl Hash for Var {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(self.id);
    }
}

impl Var {
    pub fn new(id: u32, name: Symbol, ty: Type) -> Self {
        let (rep, occurs, inline) = (Rep::of(ty), Occurs::Many, Inline::DEFAULT);
        Self { id, name, ty, rep, occurs, inline, dictionary: false, one_shot: false, evaluated: false }
    }

    #[inline]
    pub fn is_lifted(&self) -> bool {
        self.rep == Rep::Lifted
    }
}

/// A source of variables with distinct ids.
#[derive(Clone, Debug, Default)]
pub struct VarSupply {
    next: u32,
}

impl VarSupply {
    pub fn starting_at(next: u32) -> Self {
        Self { next }
    }

    /// One more than the largest id given out.
    pub fn limit(&self) -> u32 {
        self.next
    }

    pub fn fresh(&mut self, name: Symbol, ty: Type) -> Var {
        self.next += 1;
        Var::new(self.next - 1, name, ty)
    }

    pub fn fresh_dictionary(&mut self, name: Symbol, ty: Type) -> Var {
        Var { dictionary: true, ..self.fresh(name, ty) }
    }

    /// Another variable like `var`.
    pub fn rename(&mut self, var: Var) -> Var {
        self.next += 1;
        Var { id: self.next - 1, ..var }
    }
}
