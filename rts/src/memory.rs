//! The address map. Each space has a terabyte of addresses to itself, so the top bits of a pointer say where it
//! points, and a space grows in place. Memory is mapped only as far as a space may be filled.

use std::ffi::c_void;

use tenon_layout::CARD_SHIFT;

use crate::value::{Slot, Value};
use crate::{EXIT_HEAP_EXHAUSTED, fail};

pub const PAGE: usize = 4096;
pub const MEGABYTE: usize = 1 << 20;
pub const HUGE_PAGE: usize = 2 * MEGABYTE;
const SPACE_SHIFT: u32 = 40;
pub const SPACE_BYTES: usize = 1 << SPACE_SHIFT;
pub const HEAP_START: usize = Space::SurvivorsA.start().0;

/// In order of address. What is old lies above the nursery, so the write barrier compares with the heap pointer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Space {
    Static = 0,
    SurvivorsA = 16,
    SurvivorsB,
    Nursery,
    OldA,
    OldB,
    Large,
    /// The old slots that may point to young objects.
    Remembered,
    /// The slots that a collection has yet to visit.
    Worklist,
}

impl Space {
    pub const YOUNG: u64 = Space::SurvivorsA.bit() | Space::SurvivorsB.bit() | Space::Nursery.bit();

    pub const fn start(self) -> Slot {
        Slot((self as usize) << SPACE_SHIFT)
    }

    pub const fn bit(self) -> u64 {
        1 << self as u32
    }

    #[inline]
    pub fn index_of(address: usize) -> u32 {
        (address >> SPACE_SHIFT) as u32
    }

    /// Whether a slot, which may also be on a stack or in a table, is part of an old or large object.
    #[inline]
    pub fn is_old(slot: Slot) -> bool {
        slot.0.wrapping_sub(Space::OldA.start().0) < 3 * SPACE_BYTES
    }

    pub fn is_young(slot: Slot) -> bool {
        slot.0.wrapping_sub(HEAP_START) < 3 * SPACE_BYTES
    }
}

/// A space that is filled from its start.
pub struct Region {
    pub space: Space,
    /// The first free word.
    pub top: Slot,
    mapped: usize,
    /// How many bytes may be resident.
    touched: usize,
}

impl Region {
    pub fn new(space: Space) -> Region {
        Region { space, top: space.start(), mapped: 0, touched: 0 }
    }

    pub fn start(&self) -> Slot {
        self.space.start()
    }

    pub fn used(&self) -> usize {
        self.top.0 - self.start().0
    }

    /// Makes room for `bytes` more, with a little to spare.
    #[inline]
    pub fn reserve(&mut self, bytes: usize) {
        let needed = self.used() + bytes + PAGE;
        if needed > self.mapped {
            self.grow(needed);
        }
    }

    #[cold]
    fn grow(&mut self, needed: usize) {
        let size = (needed + needed / 4).next_multiple_of(HUGE_PAGE);
        let (start, length) = (self.start().0 + self.mapped, size - self.mapped);
        let has_cards = self.start() <= Space::Large.start();
        if size > SPACE_BYTES
            || !map_at(start, length)
            || has_cards && !map_at(start >> CARD_SHIFT, length >> CARD_SHIFT)
        {
            fail(EXIT_HEAP_EXHAUSTED, "out of memory");
        }
        // Small programs stay on small pages, which cost less to clear.
        let huge_start = start.max(self.start().0 + HUGE_PAGE);
        prefer_huge_pages(huge_start, start + length - huge_start);
        self.mapped = size;
    }

    pub fn allocate(&mut self, words: usize) -> Slot {
        self.reserve(words * size_of::<Value>());
        let object = self.top;
        self.top = object.after(words);
        object
    }

    pub fn push(&mut self, value: Value) {
        self.allocate(1).set(value);
    }

    /// Empties the region, and gives back to the system all but its first `kept` bytes.
    pub fn clear(&mut self, kept: usize) {
        let kept = kept.next_multiple_of(HUGE_PAGE);
        self.touched = self.touched.max(self.used());
        if self.touched > kept {
            release(self.start().0 + kept, self.mapped - kept);
            self.touched = kept;
        }
        self.top = self.start();
    }
}

const FLAGS: i32 = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
const READ_WRITE: i32 = libc::PROT_READ | libc::PROT_WRITE;

fn map_at(start: usize, length: usize) -> bool {
    // SAFETY: the flag keeps it from replacing any mapping.
    unsafe {
        libc::mmap(start as *mut c_void, length, READ_WRITE, FLAGS | libc::MAP_FIXED_NOREPLACE, -1, 0) as usize == start
    }
}

/// Maps `length` bytes anywhere, between two inaccessible stretches of `guard` bytes.
pub fn map_guarded(length: usize, guard: usize) -> Option<usize> {
    // SAFETY: a new mapping, and a part of it.
    unsafe {
        let whole = libc::mmap(std::ptr::null_mut(), length + 2 * guard, libc::PROT_NONE, FLAGS, -1, 0);
        let inside = whole.wrapping_byte_add(guard);
        (whole != libc::MAP_FAILED && libc::mprotect(inside, length, READ_WRITE) == 0).then_some(inside as usize)
    }
}

pub fn prefer_huge_pages(start: usize, length: usize) {
    if length > 0 {
        // SAFETY: advice that changes no contents.
        unsafe { libc::madvise(start as *mut c_void, length, libc::MADV_HUGEPAGE) };
    }
}

/// Gives pages that hold nothing live back to the system. They stay mapped, and read as zero.
pub fn release(start: usize, length: usize) {
    // SAFETY: callers pass only the runtime's own mappings.
    unsafe { libc::madvise(start as *mut c_void, length, libc::MADV_DONTNEED) };
}
