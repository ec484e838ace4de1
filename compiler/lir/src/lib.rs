//! LIR: the low-level language that both back ends read. It is SSA with block parameters over plain machine words,
//! and knows nothing of Haskell, the heap or the collector.
//!
//! Note [The calling convention]
//! Every LIR function has one convention, LLVM's `ghccc`. No register survives a call.
//!
//! | | integers, in order | floats, in order |
//! | --- | --- | --- |
//! | arguments | r13 rbp r12 rbx r14 rsi rdi r8 r9 r15 | xmm1 to xmm6 |
//! | results | rax rdx rcx | xmm0 xmm1 |
//!
//! Integers and floats are counted apart, so how they interleave does not matter. A function declares no result
//! type: it returns what it has, and a caller names what it reads. Likewise a callee may ignore trailing arguments.
//! An argument or result that the other side did not supply holds an arbitrary value. The stack is aligned as in C.
//!
//! Note [Absolute addresses]
//! Executables are linked with `-no-pie`, so the address of a symbol that the module defines is a 32-bit immediate.

mod builder;
mod clean;
mod evaluate;
mod flow;
mod function;
mod module;
mod operation;
mod parse;
mod print;
mod verify;

pub use builder::Builder;
pub use clean::{clean_up, clean_up_function};
pub use flow::Flow;
pub use function::{
    Block, BlockId, Call, Constant, Convention, Function, Instruction, Likelihood, Target, Terminator, Type, Value,
    Values,
};
pub use module::{Data, Module, Relocation, Section, Symbol, Symbols, Word};
pub use operation::{Address, AliasClass, BinaryOp, Comparison, Operation, Scalar, UnaryOp};
pub use parse::parse;
pub use verify::verify;

/// The most integer arguments that a function takes: Note [The calling convention].
pub const MAX_INTEGER_ARGUMENTS: usize = 10;
/// The most floating-point arguments that a function takes.
pub const MAX_FLOAT_ARGUMENTS: usize = 6;
/// The most integer results that a function returns.
pub const MAX_INTEGER_RESULTS: usize = 3;
/// The most floating-point results that a function returns.
pub const MAX_FLOAT_RESULTS: usize = 2;
