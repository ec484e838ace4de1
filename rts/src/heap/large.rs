//! Large and pinned arrays, which never move. They live in chunks of whole pages, and are marked instead of copied.
//!
//! Chunks come in four sizes a doubling, and a free one waits for another of its size. Addresses are plentiful, so
//! chunks are never split or merged; the pages of free ones go back to the system.

use tenon_layout::WORD;

use crate::memory::{PAGE, Region, Space, release};
use crate::value::{Slot, Value};

/// Where a chunk's first object starts, so that its elements start a cache line.
const FIRST_OBJECT: usize = 64 - WORD;
/// What GHC aligns every pinned array's bytes to.
const MIN_ALIGNMENT: usize = 16;
const CLASSES_PER_DOUBLING: usize = 4;

/// A chunk's mark, which is the first word of the page where its objects' headers are.
#[derive(Clone, Copy)]
pub struct Chunk(Slot);

impl Chunk {
    pub fn of(object: Slot) -> Chunk {
        Chunk(Slot(object.0 & !(PAGE - 1)))
    }

    /// An old chunk stays marked until a major collection begins.
    pub fn is_marked(self) -> bool {
        self.0.get().0 != 0
    }

    /// Marks it, and says whether that is news.
    pub fn mark(self) -> bool {
        let was_marked = self.is_marked();
        self.0.set(Value(1));
        !was_marked
    }

    fn unmark(self) {
        self.0.set(Value(0));
    }
}

#[derive(Clone, Copy)]
struct Allocation {
    start: usize,
    class: usize,
    chunk: Chunk,
}

/// The smallest class that holds this many pages.
fn class_for(pages: usize) -> usize {
    let shift = (pages - 1).max(4).ilog2() - 2;
    CLASSES_PER_DOUBLING * shift as usize + ((pages - 1) >> shift)
}

fn class_bytes(class: usize) -> usize {
    let (doublings, step) = (class / CLASSES_PER_DOUBLING, class % CLASSES_PER_DOUBLING + 1);
    PAGE * if doublings == 0 { step } else { (CLASSES_PER_DOUBLING + step) << (doublings - 1) }
}

#[derive(Default)]
struct FreeChunks {
    resident: Vec<usize>,
    released: Vec<usize>,
}

pub struct LargeObjects {
    region: Region,
    young: Vec<Allocation>,
    old: Vec<Allocation>,
    /// By class.
    free: Vec<FreeChunks>,
    resident_free_bytes: usize,
    /// The unused end of the page that small pinned arrays are being put in.
    pinned: std::ops::Range<usize>,
    pub young_bytes: usize,
    pub old_bytes: usize,
    /// The bytes of all objects so far.
    pub allocated: usize,
}

impl LargeObjects {
    pub fn new() -> LargeObjects {
        LargeObjects {
            region: Region::new(Space::Large),
            young: Vec::new(),
            old: Vec::new(),
            free: Vec::new(),
            resident_free_bytes: 0,
            pinned: 0..0,
            young_bytes: 0,
            old_bytes: 0,
            allocated: 0,
        }
    }

    /// Room for an object of `bytes` whose second word has this alignment.
    pub fn allocate(&mut self, bytes: usize, alignment: usize) -> Slot {
        self.allocated += bytes;
        let alignment = alignment.max(MIN_ALIGNMENT).next_power_of_two();
        let align = |address: usize| ((address + WORD + alignment - 1) & !(alignment - 1)) - WORD;
        if align(self.pinned.start) + bytes <= self.pinned.end {
            let object = align(self.pinned.start);
            self.pinned.start = object + bytes;
            return Slot(object);
        }
        let class = class_for((FIRST_OBJECT + bytes + alignment.saturating_sub(64)).div_ceil(PAGE));
        let (start, class) = self.take_chunk(class);
        let object = Slot(align(start + FIRST_OBJECT));
        let chunk = Chunk::of(object);
        chunk.unmark();
        self.young.push(Allocation { start, class, chunk });
        self.young_bytes += class_bytes(class);
        if class == 0 {
            self.pinned = object.0 + bytes..start + PAGE;
        }
        object
    }

    /// Gives a chunk and its class. A resident one of up to twice the size is better than new pages.
    fn take_chunk(&mut self, class: usize) -> (usize, usize) {
        let largest = if class < CLASSES_PER_DOUBLING { class } else { class + CLASSES_PER_DOUBLING };
        if self.free.len() <= largest {
            self.free.resize_with(largest + 1, FreeChunks::default);
        }
        if let Some((start, class)) =
            (class..=largest).find_map(|class| Some((self.free[class].resident.pop()?, class)))
        {
            self.resident_free_bytes -= class_bytes(class);
            return (start, class);
        }
        let released = self.free[class].released.pop();
        (released.unwrap_or_else(|| self.region.allocate(class_bytes(class) / WORD).0), class)
    }

    pub fn unmark(&mut self) {
        self.old.iter().for_each(|allocation| allocation.chunk.unmark());
    }

    /// Frees the unmarked chunks and makes the rest old. About `kept` bytes of free chunks stay resident.
    pub fn sweep(&mut self, major: bool, kept: usize) {
        // What has waited since the last sweep is unlikely to be wanted.
        if self.resident_free_bytes > kept {
            self.release_free_chunks();
        }
        if major {
            self.young.append(&mut self.old);
            self.old_bytes = 0;
        }
        for allocation in self.young.drain(..) {
            let bytes = class_bytes(allocation.class);
            if allocation.chunk.is_marked() {
                self.old.push(allocation);
                self.old_bytes += bytes;
            } else {
                self.free[allocation.class].resident.push(allocation.start);
                self.resident_free_bytes += bytes;
            }
        }
        (self.young_bytes, self.pinned) = (0, 0..0);
    }

    fn release_free_chunks(&mut self) {
        for (class, free) in self.free.iter_mut().enumerate() {
            free.resident.sort_unstable();
            for run in free.resident.chunk_by(|first, second| first + class_bytes(class) == *second) {
                release(run[0], run.len() * class_bytes(class));
            }
            free.released.append(&mut free.resident);
        }
        self.resident_free_bytes = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_size_gets_the_smallest_class_that_holds_it() {
        for pages in 1..5000 {
            let class = class_for(pages);
            assert!(class_bytes(class) >= pages * PAGE);
            assert!(class == 0 || class_bytes(class - 1) < pages * PAGE);
        }
    }
}
