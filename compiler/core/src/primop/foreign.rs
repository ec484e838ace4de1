//! Calls into C.

use serde::{Deserialize, Serialize};
use tenon_support::{Interned, Interner, Symbol, pooled};

/// A C call on unboxed arguments. Unless it is pure, its last argument is a state token and it gives
/// `(# token, result #)`, or `(# token #)` where there is no result.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ForeignCall {
    pub callee: Callee,
    pub params: Vec<CType>,
    pub result: Option<CType>,
    pub pure: bool,
    /// Whether the C code may call back into Haskell.
    pub safe: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Callee {
    Symbol(Symbol),
    /// The function's address is an extra first argument.
    Dynamic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CType {
    /// An integer or address of this many bits; a result is extended to 64.
    Int {
        bits: u8,
        signed: bool,
    },
    Double,
    Float,
    /// A byte array, passed as the address of its bytes.
    ByteArray,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Foreign(Interned<ForeignCall>);

impl Foreign {
    pub fn new(call: ForeignCall) -> Self {
        static CALLS: Interner<ForeignCall> = Interner::new();
        Self(CALLS.intern(&call))
    }
}

impl std::ops::Deref for Foreign {
    type Target = ForeignCall;

    fn deref(&self) -> &ForeignCall {
        self.0.get()
    }
}

impl std::fmt::Debug for Foreign {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.callee {
            Callee::Symbol(symbol) => write!(out, "ccall {symbol}"),
            Callee::Dynamic => write!(out, "ccall dynamic"),
        }
    }
}

pooled!(Foreign, |call| call.0.get(), Foreign::new);
