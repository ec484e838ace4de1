//! Primitive operations and foreign calls.

mod access;
mod foreign;
mod table;

use std::fmt::Write;
use std::sync::LazyLock;

pub use access::{Access, Action, Element, Place};
pub use foreign::{CType, Callee, Foreign, ForeignCall};
use serde::{Deserialize, Serialize};
pub use table::PrimOp;
use tenon_support::{FxHashMap, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Operation {
    Prim(PrimOp),
    Foreign(Foreign),
}

/// What an operation may do besides giving its result, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// Nothing: it may be run early, dropped or shared.
    Pure,
    /// It is safe only behind the program's own checks, as division and indexing are: dropped or shared, never early.
    Partial,
    /// It reads or changes the heap and returns: it runs once, in the order of its state token.
    Heap,
    /// The outside may see it, or it may run Haskell code, block or throw: nothing later is evaluated before it.
    External,
    /// It throws an imprecise exception and does not return.
    Diverges,
}

impl Operation {
    pub fn effect(self) -> Effect {
        match self {
            Operation::Prim(op) => op.row().effect,
            Operation::Foreign(call) if call.pure => Effect::Partial,
            Operation::Foreign(_) => Effect::External,
        }
    }

    /// Roughly the number of simple instructions that it is worth.
    pub fn cost(self) -> u32 {
        match self {
            Operation::Prim(op) => op.row().cost,
            Operation::Foreign(_) => 20,
        }
    }
}

pub struct PrimRow {
    pub name: &'static str,
    /// In Haskell syntax. Empty where programs cannot name the operation.
    pub signature: &'static str,
    pub effect: Effect,
    pub cost: u32,
}

impl PrimOp {
    pub fn from_name(name: &str) -> Option<PrimOp> {
        static BY_NAME: LazyLock<FxHashMap<&str, PrimOp>> =
            LazyLock::new(|| PrimOp::all().map(|op| (op.row().name, op)).collect());
        BY_NAME.get(name).copied()
    }

    /// The end of `GHC.Prim`. Each import takes one argument for every constraint and arrow of its type.
    pub fn declarations() -> String {
        let mut text = table::FIXITIES.to_owned();
        for PrimRow { name, signature, .. } in PrimOp::all().map(|op| op.row()).filter(|row| !row.signature.is_empty())
        {
            let (open, close) = if Symbol::new(name).is_operator() { ("( ", " )") } else { ("", "") };
            writeln!(text, "foreign import prim {name:?} {open}{name}{close} :: {signature}").expect("a string grows");
        }
        text
    }
}
