//! Raising exceptions, and what becomes of the thunks that were under evaluation.
//!
//! A raise cuts both stacks back to the innermost handler. A synchronous exception would happen again, so the thunks
//! that are marked on the discarded shadow stack are overwritten to rethrow it.
//!
//! Note [Interrupted thunks]
//! After an asynchronous exception the thunks must be able to go on. So the discarded frames become a coroutine, and
//! each thunk an indirection to a *frozen* stand-in that names it. Forcing a stand-in runs the coroutine as the
//! forcer's child. Stand-ins are made in the old generation, so their updates pass through `tenon_update_old`, which
//! hands control back at the awaited one. The child's outer frames stay for whoever needs an outer thunk.

use tenon_layout::{Descriptor, Kind, UPDATE_TAG};

use crate::coroutine::Extent;
use crate::machine::{Code, Results, registers};
use crate::signals::{self, Event};
use crate::value::{Slot, Value};
use crate::{EXIT_INTERNAL_ERROR, Handler, Runtime, fail, runtime};

/// What `tenon_try` pushes: padding, the shadow stack pointer and the next handler, under its return address.
#[derive(Clone, Copy)]
pub struct HandlerFrame(Slot);

impl HandlerFrame {
    fn innermost() -> Option<HandlerFrame> {
        let frame = registers().handler;
        (frame.0 != 0).then_some(HandlerFrame(frame))
    }

    fn extent(self) -> Extent {
        Extent { machine: self.0, shadow: Slot(self.0.after(1).get().0) }
    }

    /// Makes its `tenon_try` return the exception.
    fn catch(self, exception: Value) -> Results {
        let registers = registers();
        registers.shared.shadow = self.extent().shadow.0;
        registers.handler = Slot(self.0.after(2).get().0);
        registers.machine_stack = self.0.after(3);
        Results(exception, 1)
    }
}

/// The thunk that this shadow slot marks as under evaluation, if it does.
pub fn marked_thunk(slot: Value) -> Option<Slot> {
    let is_busy = |header| header == Code::BlackHole.address() || header == Code::Frozen.address();
    (slot.tag() == UPDATE_TAG && is_busy(slot.object().get())).then(|| slot.object())
}

impl Runtime {
    /// Where the frames that an exception discards begin on the shadow stack.
    fn discarded_from(&self) -> Slot {
        HandlerFrame::innermost().map_or(self.coroutines[self.coroutines.current].base, HandlerFrame::extent).shadow
    }

    fn discarded(&self) -> &'static mut [Value] {
        self.discarded_from().up_to(Slot(registers().shared.shadow))
    }

    fn raise(&mut self, exception: Value) -> Results {
        for thunk in self.discarded().iter().copied().filter_map(marked_thunk) {
            self.heap.overwrite_thunk(thunk, Code::Rethrow, exception);
        }
        if let Some(handler) = HandlerFrame::innermost() {
            return handler.catch(exception);
        }
        // The parent forces its thunk again, and that rethrows.
        registers().shared.shadow = self.discarded_from().0;
        if !self.coroutines.leave_child() {
            fail(EXIT_INTERNAL_ERROR, "an exception reached the bottom of a thread's stack");
        }
        Results::NOTHING
    }

    /// Replaces the black holes that an exception would discard by stand-ins. Gives their coroutine's handle, whose
    /// number the caller fills in.
    fn make_stand_ins(&mut self) -> Option<Slot> {
        let mut handle = None;
        for slot in self.discarded() {
            let Some(thunk) = marked_thunk(*slot).filter(|thunk| thunk.get() != Code::Frozen.address()) else {
                continue;
            };
            let header = Value(Descriptor::of_kind(Kind::Coroutine, 0).0);
            let handle = *handle.get_or_insert_with(|| self.heap.allocate_old([header, Value(0)]));
            let stand_in = self.heap.allocate_old([Code::Frozen.address(), handle.unlifted()]);
            self.heap.overwrite_thunk(thunk, Code::Indirection, Value(stand_in.0));
            *slot = Value(stand_in.0 + UPDATE_TAG);
        }
        handle
    }

    fn is_evaluating(&mut self, thunk: Slot) -> bool {
        self.coroutines.save();
        let chain: Vec<usize> = self.coroutines.running_chain().collect();
        // With no other coroutine to wait for, there is no need to look.
        chain.len() == self.coroutines.count()
            || chain.into_iter().any(|number| self.coroutines[number].roots().contains(&Value(thunk.0 + UPDATE_TAG)))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn tenon_raise(exception: Value) -> Results {
    let runtime = runtime();
    if runtime.options.traces_exceptions {
        let base = runtime.coroutines[runtime.coroutines.current].base.machine;
        runtime.backtrace.record(exception, registers().machine_stack, base);
    }
    runtime.raise(exception)
}

/// Raises an asynchronous exception in the running thread. It returns if the interrupted work is resumed.
#[unsafe(no_mangle)]
extern "C" fn tenon_interrupt(exception: Value) -> Results {
    let runtime = runtime();
    loop {
        let (handle, handler) = (runtime.make_stand_ins(), HandlerFrame::innermost());
        if let Some(handle) = handle {
            let coroutines = &mut runtime.coroutines;
            let frozen = handler.map_or(coroutines.current, |handler| coroutines.freeze_above(handler.extent()));
            handle.after(1).set(Value(frozen));
        }
        match handler {
            Some(handler) => return handler.catch(exception),
            None if runtime.coroutines.leave_child() => {}
            None => return runtime.raise(exception),
        }
    }
}

/// Deals with a black hole or a frozen thunk. Unless this raises, the stub then forces the thunk again.
pub extern "C" fn enter_busy_thunk(thunk: Slot) -> Results {
    let runtime = runtime();
    if thunk.get() == Code::Frozen.address() {
        let frozen = thunk.after(1).get().object().after(1).get().0;
        if runtime.coroutines[frozen].parent.is_none() {
            runtime.coroutines.enter_child(frozen, Value(thunk.0));
            return Results::NOTHING;
        }
    }
    if runtime.is_evaluating(thunk) {
        return runtime.raise(runtime.handlers[Handler::NonTermination as usize]);
    }
    signals::post(Event::BusyThunk);
    runtime.run_event_handler()
}

pub extern "C" fn awaited_thunk_updated() -> Results {
    runtime().coroutines.leave_child();
    Results::NOTHING
}

/// Raises `StackOverflow`, at a point where the heap pointer and the shadow stack pointer are unknown.
pub extern "C" fn overflow_stack() -> Results {
    let runtime = runtime();
    let (exception, from) = (runtime.handlers[Handler::StackOverflow as usize], runtime.discarded_from());
    let top = runtime.coroutines.running_area().map_or(from, |area| area.shadow_high_water(from));
    runtime.heap.assume_nursery_full();
    // Slots above the true top are stale. One that still looks like a mark names a thunk that is discarded, or one
    // whose own update will overwrite this.
    for thunk in from.up_to(top).iter().copied().filter_map(marked_thunk) {
        if runtime.heap.is_in_use(thunk) {
            runtime.heap.overwrite_thunk(thunk, Code::Rethrow, exception);
        }
    }
    registers().shared.shadow = from.0;
    registers().shared.thread_state[0] = 0;
    runtime.raise(exception)
}
