//! Signals, and the events that they and the collector leave for the libraries. Posting an event makes the next heap
//! check fail, whose slow path runs the libraries' handler.

use std::ffi::{c_int, c_void};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use crate::machine::{Code, set_heap_limit};
use crate::memory::map_guarded;
use crate::runtime;

/// The bits that `GHC.Prim.Scheduler` reads.
#[derive(Clone, Copy)]
pub enum Event {
    /// The running thread's time is up.
    Tick = 1,
    /// The user typed Ctrl-C.
    Interrupt = 2,
    /// There are finalisers to run.
    Finalisers = 4,
    /// The running thread needs a thunk that another is evaluating.
    BusyThunk = 8,
}

const TIME_SLICE_MICROSECONDS: i64 = 10_000;
const SIGNAL_STACK_BYTES: usize = 64 * 1024;

static PENDING: AtomicUsize = AtomicUsize::new(0);

pub fn post(event: Event) {
    PENDING.fetch_or(event as usize, Ordering::SeqCst);
    set_heap_limit(0);
}

pub fn any_pending() -> bool {
    PENDING.load(Ordering::SeqCst) != 0
}

#[unsafe(no_mangle)]
extern "C" fn tenon_take_events() -> usize {
    PENDING.swap(0, Ordering::SeqCst)
}

pub fn install() {
    if let Some(start) = map_guarded(SIGNAL_STACK_BYTES, 0) {
        let stack = libc::stack_t { ss_sp: start as *mut c_void, ss_flags: 0, ss_size: SIGNAL_STACK_BYTES };
        // SAFETY: the memory is used for nothing else.
        unsafe { libc::sigaltstack(&stack, std::ptr::null_mut()) };
    }
    handle(libc::SIGSEGV, 0, on_fault);
    // As under GHC, a second Ctrl-C ends the program at once.
    handle(libc::SIGINT, libc::SA_RESETHAND, on_interrupt);
    // SAFETY: a plain C call. Writes to a closed pipe then fail with an error.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
}

fn handle(signal: c_int, flags: c_int, handler: extern "C" fn(c_int, &libc::siginfo_t, &mut libc::ucontext_t)) {
    // SAFETY: all zeros is an empty `sigaction`, and the handler has the type that `SA_SIGINFO` asks for.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        action.sa_sigaction = handler as usize;
        action.sa_flags = flags | libc::SA_SIGINFO | libc::SA_ONSTACK;
        libc::sigaction(signal, &action, std::ptr::null_mut());
    }
}

extern "C" fn on_interrupt(_: c_int, _: &libc::siginfo_t, _: &mut libc::ucontext_t) {
    post(Event::Interrupt);
}

extern "C" fn on_tick(_: c_int, _: &libc::siginfo_t, _: &mut libc::ucontext_t) {
    post(Event::Tick);
}

extern "C" fn on_fault(signal: c_int, information: &libc::siginfo_t, context: &mut libc::ucontext_t) {
    // SAFETY: this signal comes with an address.
    let address = unsafe { information.si_addr() } as usize;
    if runtime().coroutines.running_area().is_some_and(|area| area.is_guard(address)) {
        context.uc_mcontext.gregs[libc::REG_RIP as usize] = Code::StackOverflow.address().0 as i64;
    } else {
        // SAFETY: a plain C call. The instruction faults again, and that ends the process.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
}

/// Starts time slices. The timer counts the process's own time, so it never cuts a system call short.
#[unsafe(no_mangle)]
extern "C" fn tenon_start_timer() {
    static IS_STARTED: AtomicBool = AtomicBool::new(false);
    if IS_STARTED.swap(true, Ordering::Relaxed) {
        return;
    }
    handle(libc::SIGVTALRM, libc::SA_RESTART, on_tick);
    let period = libc::timeval { tv_sec: 0, tv_usec: TIME_SLICE_MICROSECONDS };
    let timer = libc::itimerval { it_interval: period, it_value: period };
    // SAFETY: a plain system call on a local.
    unsafe { libc::syscall(libc::SYS_setitimer, libc::ITIMER_VIRTUAL, &timer, 0usize) };
}
