//! The boundary between compiled code and Rust: the registers that they share, and the assembly stubs.
//!
//! Note [Entering the runtime]
//! `tenon_enter` stores the heap pointer and both stack pointers, and calls a Rust function on the system's stack.
//! It then loads them again and returns. So the function raises an exception or changes coroutine just by storing
//! others, and what it returns goes to whichever call then resumes.

use std::arch::global_asm;
use std::cell::UnsafeCell;
use std::mem::offset_of;

use tenon_layout::{Descriptor, Kind, OVERFLOW_WORDS, SharedRegisters};

use crate::value::{Slot, Value};
use crate::{Global, exception, heap, primitives};

#[repr(C)]
pub struct Registers {
    pub shared: SharedRegisters,
    pub machine_stack: Slot,
    /// The innermost [`exception::HandlerFrame`] of this coroutine, or zero.
    pub handler: Slot,
    /// The thunk at whose update this coroutine hands control back: Note [Interrupted thunks].
    pub awaited: Value,
    /// The end of the remembered set.
    pub remembered: Slot,
    pub run_action: usize,
    pub run_callback: usize,
    /// The start of the table of stable pointers.
    pub stable_pointers: Slot,
    system_stack: usize,
}

#[unsafe(export_name = "tenon_registers")]
// SAFETY: every field is an integer.
static REGISTERS: Global<Registers> = Global(UnsafeCell::new(unsafe { std::mem::zeroed() }));

/// Holds the arguments and results that do not fit in registers, only from a call to the callee's first loads.
#[unsafe(export_name = "tenon_overflow")]
static OVERFLOW: Global<[usize; OVERFLOW_WORDS]> = Global(UnsafeCell::new([0; OVERFLOW_WORDS]));

pub fn registers() -> &'static mut Registers {
    // SAFETY: Note [One thread, one entry at a time]; callers use the reference within one expression or block.
    unsafe { &mut *REGISTERS.0.get() }
}

/// Sets the limit in one store, as signal handlers do too.
pub fn set_heap_limit(limit: usize) {
    // SAFETY: an aligned word of a static.
    unsafe { (&raw mut (*REGISTERS.0.get()).shared.heap_limit).write_volatile(limit) }
}

/// The two results of a function that `tenon_enter` calls.
#[repr(C)]
pub struct Results(pub Value, pub usize);

impl Results {
    pub const NOTHING: Results = Results(Value::UNIT, 0);
}

/// Code that the runtime puts in headers and on stacks.
#[derive(Clone, Copy)]
pub enum Code {
    BlackHole,
    Rethrow,
    Indirection,
    Frozen,
    Freed,
    StartCoroutine,
    StackOverflow,
}

unsafe extern "C" {
    fn tenon_start() -> !;
    fn tenon_black_hole();
    fn tenon_rethrow();
    fn tenon_indirection();
    fn tenon_frozen();
    fn tenon_freed();
    fn tenon_start_coroutine();
    fn tenon_stack_overflow();
}

impl Code {
    #[inline]
    pub fn address(self) -> Value {
        let code: unsafe extern "C" fn() = match self {
            Code::BlackHole => tenon_black_hole,
            Code::Rethrow => tenon_rethrow,
            Code::Indirection => tenon_indirection,
            Code::Frozen => tenon_frozen,
            Code::Freed => tenon_freed,
            Code::StartCoroutine => tenon_start_coroutine,
            Code::StackOverflow => tenon_stack_overflow,
        };
        Value(code as usize)
    }
}

/// Leaves for the coroutine that the registers describe.
pub fn start() -> ! {
    // SAFETY: `run` has prepared the main coroutine's stacks.
    unsafe { tenon_start() }
}

global_asm!(
    include_str!("machine.s"),
    heap = const offset_of!(SharedRegisters, heap),
    shadow = const offset_of!(SharedRegisters, shadow),
    machine_stack = const offset_of!(Registers, machine_stack),
    handler = const offset_of!(Registers, handler),
    awaited = const offset_of!(Registers, awaited),
    remembered = const offset_of!(Registers, remembered),
    run_action = const offset_of!(Registers, run_action),
    system_stack = const offset_of!(Registers, system_stack),
    empty_record = const Descriptor::record(0, 0, 0).0,
    no_fields = const Descriptor::record(0, 1, 0).0,
    one_field = const Descriptor::record(1, 1, 0).0,
    indirection = const Descriptor::of_kind(Kind::Indirection, 0).0,
    freed = const Descriptor::of_kind(Kind::Freed, 0).0,
    partial_word = const Descriptor::record(1, 3, 0).0,
    partial_value = const Descriptor::record(2, 3, 0).0,
    overflow = sym OVERFLOW,
    stable_pointers = const offset_of!(Registers, stable_pointers),
    run_callback = const offset_of!(Registers, run_callback),
    registers = sym REGISTERS,
    heap_check_failed = sym primitives::heap_check_failed,
    main_returned = sym primitives::main_returned,
    raise = sym exception::tenon_raise,
    enter_busy_thunk = sym exception::enter_busy_thunk,
    awaited_thunk_updated = sym exception::awaited_thunk_updated,
    overflow_stack = sym exception::overflow_stack,
    use_of_freed_memory = sym heap::use_of_freed_memory,
);
