//! Core: the typed language that the optimiser rewrites. It is System F with join points.
//!
//! Note [Core has no casts]
//! A newtype is the same as its representation, and the equalities that GADTs and families bring leave no trace, so
//! nothing stands between a rewrite and the term that it looks for. Types still say which instance of a polymorphic
//! function is meant (rules match on them), and fix each binder's representation. In return a type may be less
//! precise than the program's: inside a GADT match an `a` may hold an `Int`. So a pass may take a value apart
//! *earlier than the program does* only where the binder's own type shows the constructor: see
//! [`Newtypes::shows_constructor`].
//!
//! Note [Two streams of arguments]
//! Types are erased, so how type arguments interleave with value arguments means nothing: `f @a d @b x` is one `App`
//! with the types `[a, b]` and the values `[d, x]`, and `/\a -> \d -> /\b -> \x -> e` is one `Lambda`. Each stream
//! meets its own parameters in order. A `Lambda` without value parameters is not a function: it is its body.

pub mod builtin;
mod constructor;
mod expr;
pub mod known;
mod lint;
mod module;
mod primop;
mod print;
mod selector;
mod types;
mod typing;
mod variable;

pub use constructor::{ConInfo, ConKind, ConSpec, DataCon, Field};
pub use expr::{Alt, Bytes, Case, Expr, Integral, JoinPoint, Lambda, Let, Literal, Pattern};
pub use lint::{Form, lint};
pub use module::{
    Activation, Binding, Definitions, ForeignExport, Inline, Module, Newtype, Phase, Program, Role, Rule,
};
pub use primop::*;
pub use selector::{FieldRun, Selector};
pub use types::{Binder, MetaId, Substitution, TyVar, Type, TypeFlags, TypeList, TypeLiteral, TypeNode, Visibility};
pub use typing::Newtypes;
pub use variable::{Occurs, Rep, Var, VarSupply};
