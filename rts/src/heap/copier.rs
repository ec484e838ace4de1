//! The copying loop.
//!
//! The worklist holds slots that point into a condemned space. Copying an object pushes its fields, so each header is
//! decoded once, and objects end up in depth-first order, in which programs mostly walk them.

use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

use tenon_layout::{CARD_SHIFT, Descriptor, Kind, WORD};

use super::large::Chunk;
use super::{cards, is_large, selector, use_of_freed_memory};
use crate::memory::{Region, Space};
use crate::value::{Slot, Value};

/// How many roots or elements go on the worklist at a time.
const BATCH: usize = 256;
const CACHE_LINE: isize = 64;
/// How many entries ahead of the one being visited the remembered set is prefetched.
const LOOKAHEAD: usize = 8;
const WORKLIST: Slot = Space::Worklist.start();

#[inline(always)]
fn prefetch(address: usize) {
    // SAFETY: a prefetch never faults.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(address as *const i8) }
}

pub struct Copier<'heap, const MAJOR: bool> {
    /// The spaces whose objects move.
    moving: u64,
    /// Those, and the spaces whose objects are only marked.
    condemned: u64,
    cursors: Cursors,
    survivors: &'heap mut Region,
    old: &'heap mut Region,
    remembered: &'heap mut Region,
    /// Long runs of fields that are yet to be visited.
    arrays: Vec<(Slot, usize)>,
    pub reached_coroutines: Vec<usize>,
    /// Note [Top-level constants].
    pub reached_constants: usize,
}

/// What the loop keeps in registers.
#[derive(Clone, Copy)]
struct Cursors {
    survivor: Slot,
    old: Slot,
    pending: Slot,
}

impl Cursors {
    /// Adds `slot` to the worklist if `is_wanted`, without a branch.
    #[inline(always)]
    fn push_if(&mut self, slot: Slot, is_wanted: bool) {
        self.pending.set(Value(slot.0));
        self.pending = self.pending.after(usize::from(is_wanted));
    }

    /// Room for the copy of an object that `slot` points to.
    #[inline(always)]
    fn allocate(&mut self, slot: Slot, object: Slot, words: usize) -> Slot {
        let stays_young = Space::index_of(object.0) == Space::Nursery as u32 && !Space::is_old(slot);
        let copy = if stays_young { self.survivor } else { self.old };
        if stays_young {
            self.survivor = copy.after(words);
        } else {
            self.old = copy.after(words);
        }
        copy
    }
}

impl<const MAJOR: bool> Drop for Copier<'_, MAJOR> {
    fn drop(&mut self) {
        (self.survivors.top, self.old.top) = (self.cursors.survivor, self.cursors.old);
    }
}

impl<'heap, const MAJOR: bool> Copier<'heap, MAJOR> {
    /// `aged` is the space of the last collection's survivors. The regions are where copies go.
    pub fn new(
        aged: Space,
        survivors: &'heap mut Region,
        old: &'heap mut Region,
        remembered: &'heap mut Region,
    ) -> Self {
        let other_old = (Space::OldA.bit() | Space::OldB.bit()) & !old.space.bit();
        let moving = Space::Nursery.bit() | aged.bit() | if MAJOR { other_old } else { 0 };
        Copier {
            moving,
            condemned: moving | Space::Large.bit() | if MAJOR { Space::Static.bit() } else { 0 },
            cursors: Cursors { survivor: survivors.top, old: old.top, pending: WORKLIST },
            survivors,
            old,
            remembered,
            arrays: Vec::new(),
            reached_coroutines: Vec::new(),
            reached_constants: 0,
        }
    }

    pub fn visit(&mut self, slot: Slot) {
        self.visit_run(slot, 1);
    }

    pub fn visit_all(&mut self, roots: &mut [Value]) {
        self.visit_run(Slot(roots.as_mut_ptr() as usize), roots.len());
    }

    fn visit_run(&mut self, first: Slot, length: usize) {
        for start in (0..length).step_by(BATCH) {
            self.push_run(first.after(start), BATCH.min(length - start));
            self.drain();
        }
    }

    #[inline]
    fn push_run(&mut self, first: Slot, length: usize) {
        let mut cursors = self.cursors;
        for slot in (0..length).rev().map(|index| first.after(index)) {
            cursors.push_if(slot, slot.get().points_into(self.condemned));
        }
        self.cursors = cursors;
    }

    /// The set may name a slot twice, or the header of a young copy of a top-level thunk.
    pub fn visit_remembered(&mut self, slots: &[Value]) {
        for (index, slot) in slots.iter().map(|slot| Slot(slot.0)).enumerate() {
            slots.get(index + 2 * LOOKAHEAD).inspect(|later| prefetch(later.0));
            slots.get(index + LOOKAHEAD).inspect(|sooner| prefetch(Slot(sooner.0).get().0));
            if !Space::is_young(slot) {
                self.visit(slot);
            }
        }
    }

    pub fn visit_dirty_array(&mut self, array: Slot) {
        let (descriptor, first) = (Descriptor(array.get().0), array.after(1));
        array.set(Value(descriptor.0 | Descriptor::CLEAN));
        if descriptor.kind() != Some(Kind::Array) || !is_large(Value(array.0)) {
            return self.visit_run(first, descriptor.length());
        }
        let end = first.after(descriptor.length());
        for group in cards(first, descriptor.length()).chunks_mut(64) {
            if group.iter().fold(0, |any, card| any | card) == 0 {
                continue;
            }
            for card in group.iter_mut().filter(|card| **card != 0) {
                *card = 0;
                let start = (std::ptr::from_mut(card) as usize) << CARD_SHIFT;
                self.visit_all(Slot(start).max(first).up_to(Slot(start + (1 << CARD_SHIFT)).min(end)));
            }
        }
    }

    /// Visits the long runs of fields that copying has put off. After this, all that was visited is traced.
    pub fn finish_arrays(&mut self) {
        while let Some((first, length)) = self.arrays.pop() {
            self.visit_run(first, length);
        }
    }

    /// Where a value is now, if the collection has reached it or does not concern it.
    pub fn survivor(&self, value: Value) -> Option<Value> {
        if !value.points_into(self.moving) {
            return (!is_large(value) || Chunk::of(value.object()).is_marked()).then_some(value);
        }
        let header = value.object().get();
        if !value.is_evaluated() && header.is_evaluated() {
            return self.survivor(header);
        }
        (!header.is_immediate() && header.is_forwarding()).then(|| Value(header.0 + value.tag()))
    }

    #[inline(never)]
    fn drain(&mut self) {
        let (mut cursors, condemned, moving) = (self.cursors, self.condemned, self.moving);
        while cursors.pending != WORKLIST {
            cursors.pending = cursors.pending.before(1);
            let slot = Slot(cursors.pending.get().0);
            let mut value = slot.get();
            if !value.points_into(moving) {
                self.mark(value);
                continue;
            }
            let mut header = value.object().get();
            if !value.is_evaluated() && header.is_evaluated() {
                value = header;
                slot.set(value);
                if !value.points_into(moving) {
                    cursors.push_if(slot, value.points_into(condemned));
                    continue;
                }
                header = value.object().get();
            }
            if !header.is_immediate() {
                if header.is_forwarding() {
                    self.redirect(slot, Value(header.0 + value.tag()));
                    continue;
                }
                if MAJOR {
                    self.reached_constants |= Slot(header.0).before(2).get().0;
                }
            }
            let (object, descriptor) = (value.object(), header.descriptor());
            if !descriptor.is_small_record() {
                self.cursors = cursors;
                self.copy_unusual(slot, value, descriptor);
                cursors = self.cursors;
                continue;
            }
            let (pointers, words) = (descriptor.small_pointers(), descriptor.small_words());
            let copy = cursors.allocate(slot, object, 1 + words);
            // What an object leads to was mostly allocated near it. Following pointers is one cache miss after
            // another, and this overlaps them.
            for line in [1, 2, 3, 4, 5, 6, -1, -2, -3, -4] {
                prefetch(object.0.wrapping_add_signed(line * CACHE_LINE));
            }
            object.copy_block::<4>(copy);
            if words > 3 {
                object.after(4).copy_block::<4>(copy.after(4));
                for field in (4..=pointers).rev() {
                    cursors.push_if(copy.after(field), object.after(field).get().points_into(condemned));
                }
            }
            // Sizes vary unpredictably, so these look at three words whatever the size.
            for field in [3, 2, 1] {
                let is_wanted = (field <= pointers) & object.after(field).get().points_into(condemned);
                cursors.push_if(copy.after(field), is_wanted);
            }
            object.set(Value(copy.0));
            slot.set(Value(copy.0 + value.tag()));
        }
        self.cursors = cursors;
    }

    /// Stores a value that has already been copied, and so may be young though the slot is old.
    #[inline(always)]
    fn redirect(&mut self, slot: Slot, value: Value) {
        slot.set(value);
        if Space::is_old(slot) & value.points_into(Space::YOUNG) {
            self.remember(slot);
        }
    }

    #[inline(never)]
    fn remember(&mut self, slot: Slot) {
        self.remembered.push(Value(slot.0));
    }

    /// Notes that a static or large object is live.
    #[inline(never)]
    fn mark(&mut self, value: Value) {
        let object = value.object();
        if !is_large(value) {
            self.reached_constants |= object.before(1).get().0;
        } else if Chunk::of(object).mark() {
            let descriptor = Descriptor(object.get().0);
            if descriptor.kind() != Some(Kind::Bytes) {
                object.set(Value(descriptor.0 | Descriptor::CLEAN));
                cards(object.after(1), descriptor.length()).fill(0);
                self.arrays.push((object.after(1), descriptor.length()));
            }
        }
    }

    #[inline(never)]
    fn copy_unusual(&mut self, slot: Slot, value: Value, descriptor: Descriptor) {
        let object = value.object();
        match descriptor.kind() {
            Some(Kind::Selector | Kind::Indirection) => {
                let selected = selector::simplify(value, self.moving);
                if selected != value {
                    self.redirect(slot, selected);
                    return self.cursors.push_if(slot, selected.points_into(self.condemned));
                }
            }
            Some(Kind::Coroutine) if MAJOR => self.reached_coroutines.push(object.after(1).get().0),
            Some(Kind::Freed) => use_of_freed_memory(),
            _ => {}
        }
        let (pointers, words) = descriptor.shape();
        let copy = self.cursors.allocate(slot, object, 1 + words);
        if words < 4 {
            object.copy_block::<4>(copy);
        } else {
            copy.words(1 + words).copy_from_slice(object.words(1 + words));
        }
        if matches!(descriptor.kind(), Some(Kind::SmallArray | Kind::Array)) && Space::is_old(copy) {
            copy.set(Value(descriptor.0 | Descriptor::CLEAN));
        }
        object.set(Value(copy.0));
        slot.set(Value(copy.0 + value.tag()));
        if pointers * WORD <= 1 << CARD_SHIFT {
            self.push_run(copy.after(1), pointers);
        } else {
            self.arrays.push((copy.after(1), pointers));
        }
    }
}
