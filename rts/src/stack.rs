//! The stretches of memory that coroutines run on.
//!
//! An area is a machine stack that grows down from its middle and a shadow stack that grows up from there, with a
//! guard at each end. Frames hold absolute addresses, so a coroutine always runs in the area where it began.

use crate::memory::{HUGE_PAGE, MEGABYTE, PAGE, map_guarded, prefer_huge_pages, release};
use crate::value::Slot;
use crate::{EXIT_HEAP_EXHAUSTED, fail};

/// Wider than any frame, so that none steps over it.
const GUARD_BYTES: usize = MEGABYTE;
/// What foreign calls may need, on top of the limit that the user set.
const FOREIGN_BYTES: usize = 128 * 1024;
/// How much unused stack is kept for the next deep recursion.
const KEPT_BYTES: usize = 16 * MEGABYTE;

pub struct Area {
    start: usize,
    end: usize,
    /// Where both stacks begin.
    pub middle: Slot,
    /// The coroutine whose frames are in it now.
    pub resident: Option<usize>,
    /// How many coroutines run here.
    pub tenants: usize,
}

impl Area {
    /// Reserves `limit` bytes for each stack, or as much as the system allows. `index` staggers the areas, so that
    /// the tops of their stacks do not compete for the same cache lines and page-table caches.
    pub fn new(limit: usize, index: usize) -> Area {
        let mut half = (limit + FOREIGN_BYTES).next_multiple_of(PAGE) + index * PAGE;
        let start = loop {
            match map_guarded(2 * half, GUARD_BYTES) {
                Some(start) => break start,
                None if half > MEGABYTE => half = (half / 4).next_multiple_of(PAGE),
                None => fail(EXIT_HEAP_EXHAUSTED, "out of memory"),
            }
        };
        let deep = half.saturating_sub(HUGE_PAGE);
        prefer_huge_pages(start, deep);
        prefer_huge_pages(start + 2 * half - deep, deep);
        let middle = Slot(start + half + PAGE / 4 + index * 320 % (PAGE / 2));
        Area { start, end: start + 2 * half, middle, resident: None, tenants: 0 }
    }

    pub fn is_guard(&self, address: usize) -> bool {
        (self.start - GUARD_BYTES..self.start).contains(&address)
            || (self.end..self.end + GUARD_BYTES).contains(&address)
    }

    /// The first slot at or after `from` that the shadow stack has never reached.
    pub fn shadow_high_water(&self, from: Slot) -> Slot {
        from.after(from.up_to(Slot(self.end)).iter().take_while(|value| value.0 != 0).count())
    }

    /// Gives back the pages that lie far beyond these stack pointers.
    pub fn trim(&self, machine: Slot, shadow: Slot) {
        let low = (machine.0 - KEPT_BYTES) & !(PAGE - 1);
        let high = (shadow.0 + KEPT_BYTES) & !(PAGE - 1);
        // Looking at one word costs less than the system call, which most programs never need.
        if low > self.start && Slot(low).before(64).words(64).iter().any(|word| word.0 != 0) {
            release(self.start, low - self.start);
        }
        if high < self.end && Slot(high).get().0 != 0 {
            release(high, self.end - high);
        }
    }
}
