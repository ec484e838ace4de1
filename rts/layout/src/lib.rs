//! What compiled code and the runtime agree on: values, objects, the address map and the tables that they share.
//!
//! Note [A value is one word]
//!
//! | low bits | meaning |
//! | --- | --- |
//! | `xx1` | an immediate: a nullary constructor (`tag << 3 \| 1`) or a small integer (`n << 1 \| 1`) |
//! | `010` `100` `110` | a pointer to an evaluated object |
//! | `000` | a pointer to a thunk, perhaps already updated |
//!
//! Note [Headers]
//! An object's first word is a [`Descriptor`], which is odd, or for a function or thunk the address of its code.
//! Code is preceded by two words: the constants that it can reach (Note [Top-level constants]), then a descriptor.
//! Pointer fields come first. An update overwrites a thunk's header with its value, and the collector overwrites a
//! header with the object's new address, which no code address is as high as.
//!
//! Note [Top-level constants]
//! A top-level thunk whose value may be large has one bit of a 64-bit mask; past 64 of them, neighbours share a bit.
//! Code and static objects are preceded by the mask of all the constants that they can reach, and a function that
//! waits for a call leaves the mask of what it still needs on the shadow stack. A full collection makes the
//! constants that no mask names unevaluated again.
//!
//! Note [Chains of updates]
//! A thunk often ends by forcing another, as in `[] ++ rest`, and a long chain of them must not fill the stack. So a
//! thunk that makes its last call leaves `tenon_last_call` on top of the shadow stack, and every other call of a
//! function leaves something else there. Once the stack is deep, code that would end by forcing a thunk returns it
//! unevaluated if it finds that marker. The waiting thunk then becomes an indirection, and enters the other in its own
//! place.

mod descriptor;

pub use descriptor::{Descriptor, Kind};

/// The size of a value, in bytes.
pub const WORD: usize = 8;
pub const TAG_MASK: usize = 7;
/// The tag of a type's first constructor with fields, and of every unlifted object.
pub const FIRST_TAG: usize = 2;
/// How many constructors with fields a type may have for the pointer's tag alone to tell them apart.
pub const TAGGED_CONSTRUCTORS: usize = 3;
/// A thunk under evaluation stands on its evaluator's shadow stack with this tag, which no other pointer to it has.
pub const UPDATE_TAG: usize = 2;
/// An interrupted thunk is overwritten with a code address and one value.
pub const MIN_THUNK_WORDS: usize = 2;
/// How far a nullary constructor's tag is shifted, so that it leaves the bits of pointer tags clear.
pub const NULLARY_SHIFT: u32 = 3;

/// The value of the nullary constructor with this tag.
pub const fn nullary(tag: usize) -> usize {
    tag << NULLARY_SHIFT | 1
}

/// The tag of a function that takes `arity` words. Past two, the arity stands in the code's descriptor.
pub const fn function_tag(arity: usize) -> usize {
    if arity < 3 { 2 * arity } else { 6 }
}

/// How much code may allocate after one heap check. One object may be larger: the nursery has room for the largest.
pub const HEAP_CHECK_BYTES: usize = 2048;
/// Arrays of more bytes than this are never moved.
pub const LARGE_OBJECT_BYTES: usize = 16 * 1024;
/// A store into a large-capable array sets the byte whose address is the element's shifted right by this much.
pub const CARD_SHIFT: u32 = 9;
/// How many words of arguments or results may pass through memory when the registers are full.
pub const OVERFLOW_WORDS: usize = 1 << 16;

/// What the compiler tells the runtime about a program, under the symbol `tenon_program`. Every field is one word.
#[repr(C)]
pub struct ProgramTable {
    /// The program's entry, an `IO` action.
    pub main: usize,
    /// Code that runs the `IO` action which is its argument.
    pub run_action: usize,
    /// Code that applies its first argument to an address and runs the result; zero if C never calls the program.
    pub run_callback: usize,
    pub constants: *const ConstantEntry,
    pub constant_count: usize,
    /// The constructors' names in order of [`Descriptor::label`], each ended by a newline, and then a NUL.
    pub constructor_names: *const std::ffi::c_char,
    pub options_policy: OptionsPolicy,
    /// The text of `-with-rtsopts`.
    pub built_in_options: *const std::ffi::c_char,
}

/// A top-level thunk, and the code that it starts with.
#[repr(C)]
pub struct ConstantEntry {
    pub object: usize,
    pub code: usize,
}

/// Which runtime options a program takes from its caller, as `-rtsopts` says.
#[repr(usize)]
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub enum OptionsPolicy {
    /// Any option is an error.
    None,
    /// `+RTS` is an ordinary argument, but `GHCRTS` counts.
    Ignore,
    /// `+RTS` is an ordinary argument, and `GHCRTS` is not read.
    IgnoreAll,
    /// Only the options that print information.
    #[default]
    Some,
    All,
}

/// The words at the symbol `tenon_registers` that compiled code uses. The runtime's own follow them.
#[repr(C)]
pub struct SharedRegisters {
    /// A heap check fails once the heap pointer is above this. A signal handler may lower it at any time.
    pub heap_limit: usize,
    /// A shadow stack pointer above this is deep: Note [Chains of updates].
    pub deep_shadow: usize,
    /// The heap pointer, while the runtime or foreign code that may call back is running.
    pub heap: usize,
    /// The shadow stack pointer, likewise.
    pub shadow: usize,
    /// The words that the libraries reach through `threadState#`. The first forbids interruption unless it is zero.
    pub thread_state: [usize; 4],
}
