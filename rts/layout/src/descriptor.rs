//! The word that tells the collector an object's shape.
//!
//! | bits | small record | wide record | array |
//! | --- | --- | --- | --- |
//! | 0, 1 | `01` | `11` | `11` |
//! | 2 to 7 | pointers, then words: three bits each | kind | kind, and whether it is clean |
//! | 8 to 31 | label | label | length, up to bit 63 |
//! | 32 to 63 | | pointers, then words: sixteen bits each | |
//!
//! Most records are small, so that their header is a 32-bit immediate and the collector copies them without a loop.

use crate::WORD;

#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Descriptor(pub usize);

/// What an object is, if not a small record.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kind {
    WideRecord,
    Bytes,
    /// Also a mutable cell, which is an array of one.
    SmallArray,
    /// An array whose stores mark cards.
    Array,
    /// A thunk that selects from the record in its only field. The label is the index of the word that it selects.
    Selector,
    /// A thunk that stands for the value in its only field.
    Indirection,
    /// Keeps alive the coroutine whose number is in its only word.
    Coroutine,
    /// What the checking mode fills freed memory with.
    Freed,
}

const KINDS: [Kind; 8] = {
    use Kind::*;
    [WideRecord, Bytes, SmallArray, Array, Selector, Indirection, Coroutine, Freed]
};

impl Descriptor {
    /// Set in an old array that has not been written since the last collection.
    pub const CLEAN: usize = 1 << 6;
    /// Where the label, or an array's length, starts.
    pub const LABEL_SHIFT: u32 = 8;
    pub const MAX_RECORD_WORDS: usize = u16::MAX as usize;

    /// Describes `words` words after the header, of which the first `pointers` are values. A constructor's label is
    /// its number in the program, a function's its arity, and a thunk's zero.
    pub const fn record(pointers: usize, words: usize, label: usize) -> Descriptor {
        assert!(pointers <= words && words <= Self::MAX_RECORD_WORDS, "an object has at most 65535 fields");
        if words < 8 {
            Descriptor(1 | pointers << 2 | words << 5 | label << Self::LABEL_SHIFT)
        } else {
            Descriptor(Self::of_kind(Kind::WideRecord, label).0 | pointers << 32 | words << 48)
        }
    }

    /// The descriptor with this label or length.
    pub const fn of_kind(kind: Kind, length: usize) -> Descriptor {
        Descriptor(3 | (kind as usize) << 2 | length << Self::LABEL_SHIFT)
    }

    #[inline]
    pub const fn is_small_record(self) -> bool {
        self.0 & 2 == 0
    }

    #[inline]
    pub const fn small_pointers(self) -> usize {
        self.0 >> 2 & 7
    }

    #[inline]
    pub const fn small_words(self) -> usize {
        self.0 >> 5 & 7
    }

    /// `None` for a small record.
    #[inline]
    pub const fn kind(self) -> Option<Kind> {
        if self.is_small_record() { None } else { Some(KINDS[self.0 >> 2 & 7]) }
    }

    #[inline]
    pub const fn label(self) -> usize {
        self.0 as u32 as usize >> Self::LABEL_SHIFT
    }

    /// An array's length: in bytes for [`Kind::Bytes`], else in elements.
    #[inline]
    pub const fn length(self) -> usize {
        self.0 >> Self::LABEL_SHIFT
    }

    /// How many of the words after the header are values, and how many words there are.
    #[inline]
    pub const fn shape(self) -> (usize, usize) {
        match self.kind() {
            None => (self.small_pointers(), self.small_words()),
            Some(Kind::WideRecord) => (self.0 >> 32 & Self::MAX_RECORD_WORDS, self.0 >> 48),
            Some(Kind::Bytes) => (0, self.length().div_ceil(WORD)),
            Some(Kind::SmallArray | Kind::Array) => (self.length(), self.length()),
            Some(Kind::Selector | Kind::Indirection) => (1, 1),
            Some(Kind::Coroutine | Kind::Freed) => (0, 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn records_keep_their_shape_and_label_at_every_width() {
        for words in (0..20).chain([255, 256, Descriptor::MAX_RECORD_WORDS]) {
            for pointers in [0, words / 2, words] {
                let descriptor = Descriptor::record(pointers, words, 70_000);
                assert_eq!((descriptor.shape(), descriptor.label()), ((pointers, words), 70_000));
            }
        }
    }

    #[test]
    fn a_clean_array_keeps_its_kind_and_length() {
        let descriptor = Descriptor(Descriptor::of_kind(Kind::Array, 1 << 40).0 | Descriptor::CLEAN);
        assert_eq!((descriptor.kind(), descriptor.length()), (Some(Kind::Array), 1 << 40));
    }
}
