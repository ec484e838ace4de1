//! The primops that are too large or too rare to be inline code. Those that allocate or switch stacks come through
//! Note [Entering the runtime], after a heap check; the rest are plain C calls.

use std::time::{Duration, Instant};

use tenon_layout::{Descriptor, Kind, LARGE_OBJECT_BYTES, WORD};

use crate::exception::marked_thunk;
use crate::machine::{Code, Results, registers};
use crate::memory::HEAP_START;
use crate::value::{Slot, Value};
use crate::{Handler, Runtime, heap, runtime, signals, tenon_exit};

impl Runtime {
    /// The action that deals with pending events, if there are any and the thread can be interrupted.
    fn events_action(&mut self) -> Results {
        self.heap.reset_limit();
        let has_handler = self.handlers[Handler::Events as usize] != Value::UNIT;
        let is_due = signals::any_pending() && registers().shared.thread_state[0] == 0 && has_handler;
        if is_due && !self.lets_constant_finish() { self.run_event_handler() } else { Results::NOTHING }
    }

    /// The handler starts in a critical section, or its own first heap check would start it again.
    pub fn run_event_handler(&self) -> Results {
        registers().shared.thread_state[0] = 1;
        Results(self.handlers[Handler::Events as usize], 1)
    }

    /// Whether to put events off because the thread has just begun a top-level thunk. Without optimisation the
    /// scheduler needs such thunks, dictionaries among them, and it cannot wait for another thread to finish one.
    fn lets_constant_finish(&mut self) -> bool {
        const RECENT_SLOTS: usize = 64;
        const GRACE_CHECKS: usize = 100;
        let frames = self.coroutines[self.coroutines.current].base.shadow.up_to(Slot(registers().shared.shadow));
        let mut marks = frames.iter().rev().take(RECENT_SLOTS).filter_map(|&slot| marked_thunk(slot));
        let Some(constant) = marks.find(|thunk| thunk.0 < HEAP_START) else { return false };
        let (latest, checks) = self.constant_in_progress;
        self.constant_in_progress = (constant, if latest == constant { checks + 1 } else { 0 });
        self.constant_in_progress.1 < GRACE_CHECKS
    }

    /// Room for an array and its header, which may take a collection that moves `kept`.
    fn allocate_array(&mut self, header: Descriptor, alignment: Option<usize>, kept: &mut Value) -> Slot {
        let bytes = header.shape().1.saturating_add(1).saturating_mul(WORD);
        let object = if bytes <= LARGE_OBJECT_BYTES && alignment.is_none() {
            heap::allocate_young(bytes / WORD)
        } else {
            if self.heap.must_collect_before_large(bytes) {
                self.collect(false, kept);
            }
            self.heap.large.allocate(bytes, alignment.unwrap_or(WORD))
        };
        object.set(Value(header.0));
        object
    }

    fn coroutine_handle(number: usize) -> Value {
        let handle = heap::allocate_young(2);
        handle.words(2).copy_from_slice(&[Value(Descriptor::of_kind(Kind::Coroutine, 0).0), Value(number)]);
        handle.unlifted()
    }
}

/// The header for an array of this length, which is refused if no memory could hold it.
fn array_header(empty: Descriptor, length: usize) -> Descriptor {
    Descriptor(empty.0 | length.min(usize::MAX >> 16) << Descriptor::LABEL_SHIFT)
}

pub extern "C" fn heap_check_failed() -> Results {
    if runtime().heap.is_nursery_full() {
        runtime().collect(false, &mut Value::from_number(0));
        heap::run_foreign_finalisers(runtime().heap.weaks.take_due_foreign_finalisers());
    }
    runtime().events_action()
}

pub extern "C" fn main_returned() -> ! {
    tenon_exit(0)
}

#[unsafe(no_mangle)]
extern "C" fn tenon_perform_collection(major: usize) -> Results {
    runtime().collect(major != 0, &mut Value::from_number(0));
    heap::run_foreign_finalisers(runtime().heap.weaks.take_due_foreign_finalisers());
    runtime().events_action()
}

#[unsafe(no_mangle)]
extern "C" fn tenon_allocated_bytes() -> usize {
    runtime().heap.allocated_bytes()
}

#[unsafe(no_mangle)]
extern "C" fn tenon_set_handlers(events: Value, non_termination: Value, stack_overflow: Value) {
    runtime().handlers = [events, non_termination, stack_overflow];
}

#[unsafe(no_mangle)]
extern "C" fn tenon_new_bytes(length: usize) -> Value {
    let header = array_header(Descriptor::of_kind(Kind::Bytes, 0), length);
    runtime().allocate_array(header, None, &mut Value::from_number(0)).unlifted()
}

#[unsafe(no_mangle)]
extern "C" fn tenon_new_pinned_bytes(length: usize, alignment: usize) -> Value {
    let header = array_header(Descriptor::of_kind(Kind::Bytes, 0), length);
    runtime().allocate_array(header, Some(alignment), &mut Value::from_number(0)).unlifted()
}

#[unsafe(no_mangle)]
extern "C" fn tenon_is_pinned(array: Value) -> usize {
    usize::from(heap::is_large(array))
}

#[unsafe(no_mangle)]
extern "C" fn tenon_new_array(empty: Descriptor, length: usize, mut element: Value) -> Value {
    let array = runtime().allocate_array(array_header(empty, length), None, &mut element);
    array.after(1).words(length).fill(element);
    array.unlifted()
}

#[unsafe(no_mangle)]
extern "C" fn tenon_clone_array(empty: Descriptor, mut source: Value, offset: usize, length: usize) -> Value {
    let array = runtime().allocate_array(array_header(empty, length), None, &mut source);
    array.after(1).words(length).copy_from_slice(source.object().after(1 + offset).words(length));
    array.unlifted()
}

#[unsafe(no_mangle)]
extern "C" fn tenon_copy_array(source: Value, from: usize, destination: Value, to: usize, length: usize) {
    let (source, first) = (source.object().after(1 + from), destination.object().after(1 + to));
    // SAFETY: the primop requires both ranges to lie within their arrays.
    unsafe { std::ptr::copy(source.0 as *const Value, first.0 as *mut Value, length) };
    runtime().heap.note_writes(destination.object(), first, length);
}

/// The write barrier's slow path, for an array or cell that is clean.
#[unsafe(no_mangle)]
extern "C" fn tenon_dirty(array: Value) {
    runtime().heap.dirty(array.object());
}

/// Called before a static array is written, which makes it a root for good.
#[unsafe(no_mangle)]
extern "C" fn tenon_thaw_static(array: Value) {
    runtime().heap.constants.adopt(array.object());
}

/// A copy of a thunk that nobody has begun to evaluate; any other value as it is.
#[unsafe(no_mangle)]
extern "C" fn tenon_duplicate(value: Value) -> Value {
    if value.is_evaluated() {
        return value;
    }
    let header = value.object().get();
    if header.is_evaluated() {
        return header;
    }
    if [Code::BlackHole, Code::Indirection, Code::Frozen].iter().any(|code| code.address() == header) {
        return value;
    }
    let words = 1 + header.descriptor().shape().1;
    let copy = heap::allocate_young(words);
    copy.words(words).copy_from_slice(value.object().words(words));
    Value(copy.0)
}

#[unsafe(no_mangle)]
extern "C" fn tenon_new_coroutine(action: Value) -> Value {
    Runtime::coroutine_handle(runtime().coroutines.create(action))
}

#[unsafe(no_mangle)]
extern "C" fn tenon_running_coroutine() -> Value {
    let coroutines = &runtime().coroutines;
    Runtime::coroutine_handle(coroutines.running_chain().last().unwrap_or(coroutines.current))
}

#[unsafe(no_mangle)]
extern "C" fn tenon_switch_coroutine(handle: Value, finished: usize) -> Results {
    runtime().coroutines.switch_to_thread(handle.object().after(1).get().0, finished != 0);
    Results::NOTHING
}

/// Microseconds since the program started.
#[unsafe(no_mangle)]
extern "C" fn tenon_scheduler_clock() -> u64 {
    Instant::now().duration_since(runtime().heap.statistics.started).as_micros() as u64
}

/// Waits until a descriptor is ready, a signal comes, or the time has passed; for ever if that is negative.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_scheduler_wait(descriptors: *mut libc::pollfd, count: u64, microseconds: i64) {
    let timeout = u64::try_from(microseconds).ok().map(Duration::from_micros);
    let timeout = timeout.map(|time| libc::timespec { tv_sec: time.as_secs() as _, tv_nsec: time.subsec_nanos() as _ });
    if microseconds != 0 {
        tenon_services::handle::flush_pending();
    }
    // SAFETY: the scheduler passes an array of `count` entries.
    unsafe {
        libc::ppoll(descriptors, count, timeout.as_ref().map_or(std::ptr::null(), |time| time), std::ptr::null())
    };
}
