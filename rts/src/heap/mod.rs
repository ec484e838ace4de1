//! The heap's spaces, and the course of a collection.
//!
//! Objects are born in the nursery. One that outlives a collection moves among the survivors, and at the next into
//! the old generation; what an old object points to goes there at once. A minor collection finds the pointers from
//! old to young in the remembered set and the dirty arrays. A major one copies the old generation too, once that has
//! grown by a fixed factor, so its cost stays proportional to allocation.

mod census;
mod constants;
mod copier;
mod large;
mod policy;
mod selector;
mod stable;
mod weak;

use std::time::Instant;

use tenon_layout::{CARD_SHIFT, Descriptor, ProgramTable, WORD};

pub use self::census::Census;
use self::constants::Constants;
use self::copier::Copier;
use self::large::LargeObjects;
use self::policy::{Outcome, Policy};
use self::stable::StableTables;
pub use self::stable::{hs_free_stable_ptr, tenon_new_stable_pointer};
use self::weak::Weaks;
pub use self::weak::run_foreign_finalisers;
use crate::coroutine::Coroutines;
use crate::machine::{Code, registers, set_heap_limit};
use crate::memory::{MEGABYTE, Region, SPACE_BYTES, Space};
use crate::options::Options;
use crate::statistics::Statistics;
use crate::value::{Slot, Value};
use crate::{EXIT_HEAP_EXHAUSTED, EXIT_INTERNAL_ERROR, Runtime, fail, signals};

/// Room past the limit for what one heap check covers, the largest record included.
const NURSERY_SLACK: usize = MEGABYTE;
/// Free large objects may always keep this much memory, which saves the system from clearing it again.
const MIN_KEPT_LARGE: usize = 8 * MEGABYTE;

pub struct Heap {
    nursery: Region,
    /// Where allocation last began. The checking mode moves it, so that a stale pointer meets no new object.
    nursery_start: Slot,
    survivors: Region,
    next_survivors: Region,
    old: Region,
    next_old: Region,
    remembered: Region,
    worklist: Region,
    dirty_arrays: Vec<Slot>,
    policy: Policy,
    /// In the checking mode, the number of the collection after which the heap is next verified.
    next_verification: usize,
    pub large: LargeObjects,
    pub constants: Constants,
    pub weaks: Weaks,
    stable: StableTables,
    pub statistics: Statistics,
    pub census: Option<Census>,
}

/// Room for a small object, which a heap check before the call has covered.
pub fn allocate_young(words: usize) -> Slot {
    let object = Slot(registers().shared.heap);
    registers().shared.heap = object.after(words).0;
    object
}

pub fn is_large(value: Value) -> bool {
    value.points_into(Space::Large.bit())
}

pub extern "C" fn use_of_freed_memory() -> ! {
    fail(EXIT_INTERNAL_ERROR, "internal error: a pointer to freed memory was used")
}

/// The bytes that say which parts of `length` elements have been written.
fn cards(first: Slot, length: usize) -> &'static mut [u8] {
    let (start, end) = (first.0 >> CARD_SHIFT, first.after(length).0.div_ceil(1 << CARD_SHIFT));
    // SAFETY: a region maps its cards together with its memory.
    unsafe { std::slice::from_raw_parts_mut(start as *mut u8, end - start) }
}

impl Heap {
    pub fn new(options: &Options, program: &'static ProgramTable) -> Heap {
        let mut heap = Heap {
            nursery: Region::new(Space::Nursery),
            nursery_start: Space::Nursery.start(),

            survivors: Region::new(Space::SurvivorsA),
            next_survivors: Region::new(Space::SurvivorsB),
            old: Region::new(Space::OldA),
            next_old: Region::new(Space::OldB),
            remembered: Region::new(Space::Remembered),
            worklist: Region::new(Space::Worklist),
            dirty_arrays: Vec::new(),
            policy: Policy::new(options),
            next_verification: 0,

            large: LargeObjects::new(),
            constants: Constants::new(program),
            weaks: Weaks::default(),
            stable: StableTables::default(),
            statistics: Statistics::new(),
            census: options.heap_profile.then(|| Census::new(program, options.profile_interval)),
        };
        registers().remembered = heap.remembered.top;
        heap.restart_allocation();
        heap
    }

    fn restart_allocation(&mut self) {
        self.nursery.reserve(self.nursery_start.0 - self.nursery.start().0 + self.policy.nursery_size + NURSERY_SLACK);
        registers().shared.heap = self.nursery_start.0;
        self.reserve_remembered();
        self.reset_limit();
    }

    /// Updates add to the remembered set without a check, so it has room for every old thunk.
    fn reserve_remembered(&mut self) {
        self.remembered.top = registers().remembered;
        self.remembered.reserve(self.old.used() + self.policy.nursery_size + self.constants.count() * 2 * WORD);
    }

    pub fn reset_limit(&self) {
        set_heap_limit(self.nursery_start.0 + self.policy.nursery_size);
        if signals::any_pending() {
            set_heap_limit(0);
        }
    }

    fn nursery_used(&self) -> usize {
        registers().shared.heap - self.nursery_start.0
    }

    pub fn is_nursery_full(&self) -> bool {
        self.nursery_used() > self.policy.nursery_size
    }

    /// Puts the heap pointer past anything that can have been allocated.
    pub fn assume_nursery_full(&self) {
        registers().shared.heap = self.nursery_start.0 + self.policy.nursery_size + NURSERY_SLACK * 3 / 4;
    }

    pub fn allocated_bytes(&self) -> usize {
        self.statistics.allocated + self.nursery_used() + self.large.allocated
    }

    fn old_size(&self) -> usize {
        self.old.used() + self.large.old_bytes
    }

    pub fn must_collect_before_large(&self, bytes: usize) -> bool {
        if bytes > self.policy.max_size {
            self.exhausted();
        }
        self.large.young_bytes > self.policy.nursery_size
    }

    fn exhausted(&self) -> ! {
        let (bytes, megabytes) = (self.policy.max_size, self.policy.max_size / MEGABYTE);
        let limit = format!("Current maximum heap size is {bytes} bytes ({megabytes} MB).");
        fail(EXIT_HEAP_EXHAUSTED, &format!("Heap exhausted;\n{limit}\nUse `+RTS -M<size>' to increase it."))
    }

    /// Whether an address is static, or in a part of the heap that has been allocated.
    pub fn is_in_use(&self, object: Slot) -> bool {
        object < Space::SurvivorsA.start()
            || (self.nursery_start..Slot(registers().shared.heap)).contains(&object)
            || [&self.survivors, &self.old].iter().any(|region| (region.start()..region.top).contains(&object))
    }

    /// Makes an old object, whose fields must not be young.
    pub fn allocate_old(&mut self, words: [Value; 2]) -> Slot {
        let object = self.old.allocate(words.len());
        object.words(words.len()).copy_from_slice(&words);
        self.reserve_remembered();
        object
    }

    pub fn overwrite_thunk(&mut self, thunk: Slot, code: Code, field: Value) {
        thunk.words(2).copy_from_slice(&[code.address(), field]);
        if !Space::is_young(thunk) {
            registers().remembered.set(Value(thunk.after(1).0));
            registers().remembered = registers().remembered.after(1);
            self.reserve_remembered();
        }
    }

    pub fn dirty(&mut self, array: Slot) {
        array.set(Value(array.get().0 & !Descriptor::CLEAN));
        self.dirty_arrays.push(array);
    }

    /// The write barrier for a run of elements.
    pub fn note_writes(&mut self, array: Slot, first: Slot, length: usize) {
        if is_large(Value(array.0)) {
            cards(first, length).fill(1);
        }
        if array.get().0 & Descriptor::CLEAN != 0 {
            self.dirty(array);
        }
    }

    /// Copies what is live, and leaves the spaces that it came from to be cleared.
    fn trace<const MAJOR: bool>(&mut self, coroutines: &mut Coroutines, roots: &mut [&mut [Value]]) {
        let moving = self.nursery_used() + self.survivors.used() + if MAJOR { self.old.used() } else { 0 };
        self.remembered.top = registers().remembered;
        let remembered = self.remembered.start().up_to(self.remembered.top).to_vec();
        self.remembered.clear(MEGABYTE);
        let (young, old) = (self.nursery_used(), if MAJOR { &mut self.next_old } else { &mut self.old });
        self.next_survivors.reserve(young);
        self.worklist.reserve(moving + MEGABYTE);
        old.reserve(moving);
        let old_before = old.used();

        let mut copier =
            Copier::<MAJOR>::new(self.survivors.space, &mut self.next_survivors, old, &mut self.remembered);
        let mut reached = coroutines.take_recent();
        if MAJOR {
            self.large.unmark();
            self.dirty_arrays.clear();
            reached = vec![coroutines.current];
        } else {
            copier.visit_remembered(&remembered);
            self.dirty_arrays.drain(..).for_each(|array| copier.visit_dirty_array(array));
        }
        roots.iter_mut().for_each(|roots| copier.visit_all(roots));
        self.stable.visit_pointers(&mut copier);
        self.constants.visit_roots(&mut copier);
        self.weaks.begin(&mut copier);
        loop {
            while let Some(number) = reached.pop() {
                if !MAJOR || coroutines.reach(number, &mut reached) {
                    copier.visit_all(coroutines[number].roots());
                    copier.visit(Slot::of(&mut coroutines[number].awaited));
                }
            }
            copier.finish_arrays();
            reached.append(&mut copier.reached_coroutines);
            let has_more = !reached.is_empty() || MAJOR && self.constants.visit_reached(&mut copier);
            if !has_more && !self.weaks.advance(&mut copier) {
                break;
            }
        }
        self.stable.update_names(&copier);
        drop(copier);

        if MAJOR {
            self.constants.revert_unreached();
            coroutines.sweep();
        }
        self.constants.remember_young(MAJOR, &remembered, &mut self.remembered);
        registers().remembered = self.remembered.top;
        registers().awaited = coroutines[coroutines.current].awaited;
        let promoted = if MAJOR { self.next_old.used() } else { self.old.used() } - old_before;
        self.statistics.copied += promoted + self.next_survivors.used();
    }

    fn collect(&mut self, major: bool, options: &Options, coroutines: &mut Coroutines, roots: &mut [&mut [Value]]) {
        let (started, copied_before, old_before) = (Instant::now(), self.statistics.copied, self.old_size());
        self.statistics.allocated += self.nursery_used();
        if major {
            self.trace::<true>(coroutines, roots)
        } else {
            self.trace::<false>(coroutines, roots)
        }
        self.large.sweep(major, self.policy.old_limit.max(MIN_KEPT_LARGE));
        self.free_copied_spaces(major, options);

        let (live, running) = (self.old_size() + self.survivors.used(), coroutines.current);
        let outcome = Outcome {
            copied: self.statistics.copied - copied_before,
            old_before,
            old_after: self.old_size(),
            live: major.then_some(live),
            depth: size_of_val(coroutines[running].roots()),
        };
        self.policy.adapt(&outcome, options);
        self.restart_allocation();
        if major {
            if live > self.policy.max_size {
                self.exhausted();
            }
            self.statistics.max_live = self.statistics.max_live.max(live);
            if let Some(census) = &mut self.census {
                census.sample([&self.old, &self.survivors], self.large.old_bytes);
            }
        }
        self.statistics.count(major, started.elapsed());
    }

    fn free_copied_spaces(&mut self, major: bool, options: &Options) {
        self.nursery.top = Slot(registers().shared.heap);
        if options.checking {
            let poison = |start: Slot, end| start.up_to(end).fill(Code::Freed.address());
            poison(self.nursery_start, self.nursery.top);
            poison(self.survivors.start(), self.survivors.top);
            poison(self.old.start(), if major { self.old.top } else { self.old.start() });
            self.nursery_start = if self.nursery.used() < MEGABYTE { self.nursery.top } else { self.nursery.start() };
        }
        self.nursery.clear(if major { self.policy.nursery_size + NURSERY_SLACK } else { SPACE_BYTES });
        self.survivors.clear(if major { self.next_survivors.used() } else { self.policy.nursery_size });
        std::mem::swap(&mut self.survivors, &mut self.next_survivors);
        if !major {
            return;
        }
        self.worklist.top = self.worklist.start().after(self.old.used() / WORD);
        self.worklist.clear(MEGABYTE);
        // The next major collection will need about as much, so keeping it does not raise the peak.
        self.old.clear(self.next_old.used().max(MEGABYTE));
        std::mem::swap(&mut self.old, &mut self.next_old);
    }
}

impl Runtime {
    /// Collects, with `kept` as one more root.
    pub fn collect(&mut self, force_major: bool, kept: &mut Value) {
        let Runtime { heap, options, coroutines, handlers, backtrace, .. } = self;
        let major =
            force_major || heap.policy.wants_major(heap.old_size()) || heap.census.as_ref().is_some_and(Census::is_due);
        let roots =
            &mut [&mut handlers[..], std::slice::from_mut(kept), std::slice::from_mut(&mut backtrace.exception)];
        coroutines.save();
        heap.collect(major, options, coroutines, roots);
        // A pointer that a minor collection missed now leads to poison, which a major one will meet.
        if options.checking && heap.statistics.collections() >= heap.next_verification {
            coroutines.save();
            heap.collect(true, options, coroutines, roots);
            heap.next_verification = heap.statistics.collections() + 8 + heap.old_size() / 256;
        }
        tenon_services::handle::flush_pending();
    }
}
