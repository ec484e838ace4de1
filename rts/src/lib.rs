//! The runtime that Tenon links into every program: the heap and its collector, the stacks, exceptions and signals.
//! Scheduling, `MVar` and STM are Haskell, in `GHC.Prim.Concurrent` and its neighbours, over the coroutines here.
//!
//! Note [One thread, one entry at a time]
//! All of this runs on the process's one thread. Compiled code calls in through `tenon_*` functions, which finish
//! with the [`Runtime`] before any compiled or foreign code runs again; signal handlers touch only atomics and the
//! heap limit. So each entry has the state to itself.

mod backtrace;
mod callback;
mod coroutine;
mod exception;
mod heap;
mod machine;
mod memory;
mod options;
mod primitives;
mod signals;
mod stack;
mod statistics;
mod value;

use std::cell::UnsafeCell;
use std::ffi::{CStr, c_char, c_int};
use std::mem::MaybeUninit;

use tenon_layout::ProgramTable;

use crate::backtrace::Backtrace;
use crate::coroutine::Coroutines;
use crate::heap::Heap;
use crate::machine::registers;
use crate::options::Options;
use crate::value::{Slot, Value};

/// State that is sound to share by Note [One thread, one entry at a time].
#[repr(transparent)]
struct Global<T>(UnsafeCell<T>);

// SAFETY: only one thread ever runs.
unsafe impl<T> Sync for Global<T> {}

struct Runtime {
    options: Options,
    heap: Heap,
    coroutines: Coroutines,
    backtrace: Backtrace,
    /// What the libraries installed, indexed by [`Handler`].
    handlers: [Value; 3],
    /// The top-level thunk that events last waited for, and for how many heap checks.
    constant_in_progress: (Slot, usize),
}

#[derive(Clone, Copy)]
enum Handler {
    /// The action that deals with pending [`signals::Event`]s.
    Events,
    /// The exception for a value that needs itself.
    NonTermination,
    /// The exception for a full stack.
    StackOverflow,
}

static RUNTIME: Global<MaybeUninit<Runtime>> = Global(UnsafeCell::new(MaybeUninit::uninit()));

fn runtime() -> &'static mut Runtime {
    // SAFETY: `run` fills it before any compiled code runs; Note [One thread, one entry at a time].
    unsafe { (*RUNTIME.0.get()).assume_init_mut() }
}

#[cfg(not(test))]
#[unsafe(no_mangle)]
unsafe extern "C" fn main(argument_count: c_int, arguments: *mut *mut c_char) -> c_int {
    unsafe extern "C" {
        static tenon_program: ProgramTable;
    }
    // SAFETY: the C library passes the process's arguments, and the compiler defines the table.
    unsafe { run(&tenon_program, argument_count, arguments) }
}

/// Runs a compiled program to its end.
///
/// # Safety
/// Call it once, with a table that Tenon made and the arguments of C's `main`.
pub unsafe fn run(program: &'static ProgramTable, argument_count: c_int, arguments: *mut *mut c_char) -> ! {
    // SAFETY: by the contract above, these are arrays of C strings that live as long as the process.
    let (arguments, built_in) = unsafe {
        (std::slice::from_raw_parts_mut(arguments, argument_count as usize), CStr::from_ptr(program.built_in_options))
    };
    let (options, kept) = options::read(program.options_policy, built_in, arguments);
    // SAFETY: the first `kept` arguments are still the process's own.
    unsafe { tenon_services::environment::set_arguments(kept as _, arguments.as_ptr() as _) };
    let state = Runtime {
        heap: Heap::new(&options, program),
        coroutines: Coroutines::new(options.max_stack),
        backtrace: Backtrace::new(),
        handlers: [Value::UNIT; 3],
        constant_in_progress: (Slot(0), 0),
        options,
    };
    // SAFETY: nothing has borrowed it yet.
    unsafe { (*RUNTIME.0.get()).write(state) };
    signals::install();
    (registers().run_action, registers().run_callback) = (program.run_action, program.run_callback);
    runtime().coroutines.start_main(Value(program.main));
    machine::start()
}

/// Ends the program with this status or, if it is negative, by that signal.
#[unsafe(no_mangle)]
extern "C" fn tenon_exit(status: i64) -> ! {
    heap::run_foreign_finalisers(runtime().heap.weaks.take_all_foreign_finalisers());
    tenon_services::handle::flush_all();
    if status != 0 {
        runtime().backtrace.print();
    }
    statistics::report(runtime());
    // SAFETY: plain C calls.
    unsafe {
        if status < 0 {
            libc::signal(-status as c_int, libc::SIG_DFL);
            libc::raise(-status as c_int);
        }
        libc::exit(status as c_int)
    }
}

/// The last part of the path that the program was started by.
fn program_name() -> String {
    unsafe extern "C" {
        static program_invocation_short_name: *const c_char;
    }
    // SAFETY: the C library sets it to a C string before `main`.
    unsafe { CStr::from_ptr(program_invocation_short_name) }.to_string_lossy().into_owned()
}

/// Ends the program at once, with each line of `message` on standard error after the program's name.
#[cold]
fn fail(status: c_int, message: &str) -> ! {
    tenon_services::handle::flush_all();
    message.lines().for_each(|line| eprintln!("{}: {line}", program_name()));
    std::process::exit(status)
}

/// The status that GHC's programs end with when memory runs out.
const EXIT_HEAP_EXHAUSTED: c_int = 251;
/// The status for a fault in Tenon itself.
const EXIT_INTERNAL_ERROR: c_int = 254;
