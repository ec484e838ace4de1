//! The two types behind which the runtime keeps its pointer arithmetic.

use tenon_layout::{Descriptor, FIRST_TAG, TAG_MASK, WORD, nullary};

use crate::memory::{HEAP_START, Space};

/// Note [A value is one word]. Also a header, which may hold a value.
#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Value(pub usize);

/// The address of a word in the heap, a stack, static data or a table of the runtime. The runtime makes these only
/// from such addresses, and never unmaps the heap or a stack: that is what makes access through them sound.
#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Slot(pub usize);

impl Value {
    pub const UNIT: Value = Value(nullary(0));

    pub fn from_number(number: usize) -> Value {
        Value(number << 1 | 1)
    }

    pub fn number(self) -> usize {
        self.0 >> 1
    }

    #[inline]
    pub fn is_immediate(self) -> bool {
        self.0 & 1 != 0
    }

    #[inline]
    pub fn tag(self) -> usize {
        self.0 & TAG_MASK
    }

    #[inline]
    pub fn is_evaluated(self) -> bool {
        self.tag() != 0
    }

    /// Where the object's header is.
    #[inline]
    pub fn object(self) -> Slot {
        Slot(self.0 & !TAG_MASK)
    }

    /// Whether this is a pointer into one of `spaces`, a union of [`Space::bit`]s.
    #[inline]
    pub fn points_into(self, spaces: u64) -> bool {
        spaces.wrapping_shr(Space::index_of(self.0)) & !(self.0 as u64) & 1 != 0
    }

    /// Whether this header, which holds neither a value nor a descriptor, is the object's new address.
    #[inline]
    pub fn is_forwarding(self) -> bool {
        self.0 >= HEAP_START
    }

    /// The descriptor of an object with this header: Note [Headers].
    #[inline]
    pub fn descriptor(self) -> Descriptor {
        Descriptor(if self.is_immediate() { self.0 } else { Slot(self.0).before(1).get().0 })
    }
}

impl Slot {
    pub fn of(value: &mut Value) -> Slot {
        Slot(std::ptr::from_mut(value) as usize)
    }

    #[inline]
    pub fn get(self) -> Value {
        // SAFETY: see the type.
        unsafe { (self.0 as *const Value).read() }
    }

    #[inline]
    pub fn set(self, value: Value) {
        // SAFETY: see the type.
        unsafe { (self.0 as *mut Value).write(value) }
    }

    #[inline]
    pub fn after(self, words: usize) -> Slot {
        Slot(self.0 + words * WORD)
    }

    #[inline]
    pub fn before(self, words: usize) -> Slot {
        Slot(self.0 - words * WORD)
    }

    /// The pointer to an unlifted object that starts here.
    pub fn unlifted(self) -> Value {
        Value(self.0 + FIRST_TAG)
    }

    /// The words from here up to `end`.
    pub fn up_to(self, end: Slot) -> &'static mut [Value] {
        self.words((end.0 - self.0) / WORD)
    }

    pub fn words(self, count: usize) -> &'static mut [Value] {
        // SAFETY: see the type; callers drop the slice before they reach the same words in another way.
        unsafe { std::slice::from_raw_parts_mut(self.0 as *mut Value, count) }
    }

    /// Copies a fixed number of words, which may run past the object's end: every space has room to spare.
    #[inline]
    pub fn copy_block<const WORDS: usize>(self, destination: Slot) {
        // SAFETY: see the type.
        unsafe { (destination.0 as *mut [usize; WORDS]).write((self.0 as *const [usize; WORDS]).read()) }
    }
}
