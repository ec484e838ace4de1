//! How large the nursery is, and which collections are major.

use tenon_layout::WORD;

use crate::memory::{MEGABYTE, PAGE, SPACE_BYTES};
use crate::options::Options;

/// Small enough to stay in the second-level cache. Its doubles stop short of the next huge page.
const MIN_NURSERY: usize = MEGABYTE / 2 - 2 * PAGE;
/// Survivors can grow the nursery this far whatever the size of the heap.
const SMALL_HEAP_NURSERY: usize = 8 * MIN_NURSERY;
const MAX_NURSERY: usize = 64 * MEGABYTE;
/// The old generation may always grow by this much between major collections.
const MIN_OLD_GROWTH: usize = MEGABYTE / 4;
/// What a major collection costs besides its copying, as bytes copied.
const MAJOR_OVERHEAD: usize = 4096;

pub struct Policy {
    pub nursery_size: usize,
    /// The next collection is major once the old generation is this large.
    pub old_limit: usize,
    /// The most that may be live.
    pub max_size: usize,
    /// At the last major collection.
    live: usize,
    /// A dead cell of a lazy list, once old, keeps all later ones alive until a major collection. Where little is
    /// live, it is cheaper to make every collection major; the garbage that was promoted pays for that many bytes.
    credit: usize,
}

/// What a collection found, in bytes.
pub struct Outcome {
    pub copied: usize,
    pub old_before: usize,
    pub old_after: usize,
    /// For a major collection.
    pub live: Option<usize>,
    /// The running shadow stack.
    pub depth: usize,
}

impl Policy {
    pub fn new(options: &Options) -> Policy {
        Policy {
            nursery_size: options.nursery.unwrap_or(MIN_NURSERY),
            old_limit: MIN_OLD_GROWTH.max(options.suggested_heap),
            max_size: options.max_heap.unwrap_or(SPACE_BYTES / 2),
            live: 0,
            credit: 0,
        }
    }

    pub fn wants_major(&self, old_size: usize) -> bool {
        old_size > self.old_limit || self.credit > 0
    }

    pub fn adapt(&mut self, outcome: &Outcome, options: &Options) {
        if outcome.live.is_none() || self.credit > 0 {
            self.adapt_nursery(outcome);
        }
        // Each collection scans the running stack, so only a nursery that grows with it keeps recursion linear.
        self.nursery_size = options.nursery.unwrap_or(self.nursery_size).max(outcome.depth / 2).next_multiple_of(WORD);
        let Some(live) = outcome.live else { return };
        let wasted = outcome.old_before.saturating_sub(self.live.max(outcome.old_after));
        let is_tiny = live < wasted.max(self.credit) / 8 && live < self.nursery_size / 16;
        self.credit = if is_tiny { (self.credit + 2 * wasted).saturating_sub(live + MAJOR_OVERHEAD) } else { 0 };
        self.live = live;
        let grown = (live as f64 * options.old_growth) as usize;
        self.old_limit = grown.max(live + MIN_OLD_GROWTH).max(options.suggested_heap).min(self.max_size);
    }

    /// Grows the nursery while much of it survives, so that more has time to die, and shrinks it back into the cache.
    fn adapt_nursery(&mut self, outcome: &Outcome) {
        let largest = (outcome.old_after / 2).clamp(SMALL_HEAP_NURSERY, MAX_NURSERY);
        if outcome.copied > self.nursery_size / 64 {
            self.nursery_size = (self.nursery_size * 2).min(largest);
        } else if outcome.copied < self.nursery_size / 512 {
            self.nursery_size = (self.nursery_size / 2).max(MIN_NURSERY);
        }
    }
}
