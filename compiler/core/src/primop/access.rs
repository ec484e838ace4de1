//! The primops that load or store one number: each action, on each kind of place, for each type of element.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Effect, PrimRow};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Access {
    pub action: Action,
    pub place: Place,
    pub element: Element,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Action {
    /// Loads from memory that does not change.
    Index,
    Read,
    Write,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Place {
    /// A byte array, with an offset in elements.
    Array,
    /// A byte array, with an offset in bytes.
    UnalignedArray,
    /// An address, with an offset in elements.
    Address,
}

/// Each is spelled as in the primops' names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Element {
    Char,
    WideChar,
    Int,
    Int8,
    Int16,
    Int32,
    Int64,
    Word,
    Word8,
    Word16,
    Word32,
    Word64,
    Double,
    Float,
    Addr,
    StablePtr,
}

const ACTIONS: [Action; 3] = [Action::Index, Action::Read, Action::Write];
const PLACES: [Place; 3] = [Place::Array, Place::UnalignedArray, Place::Address];
const ELEMENTS: [Element; 16] = {
    use Element::*;
    [
        Char, WideChar, Int, Int8, Int16, Int32, Int64, Word, Word8, Word16, Word32, Word64, Double, Float, Addr,
        StablePtr,
    ]
};

impl Access {
    pub(super) fn all() -> impl Iterator<Item = Access> {
        ACTIONS.into_iter().flat_map(|action| {
            PLACES.into_iter().flat_map(move |place| ELEMENTS.map(|element| Access { action, place, element }))
        })
    }

    pub(super) fn row(self) -> &'static PrimRow {
        static ROWS: LazyLock<Vec<PrimRow>> = LazyLock::new(|| Access::all().map(Access::describe).collect());
        &ROWS[(self.action as usize * PLACES.len() + self.place as usize) * ELEMENTS.len() + self.element as usize]
    }

    fn describe(self) -> PrimRow {
        use Element::*;
        let Access { action, place, element } = self;
        let verb = format!("{action:?}").to_lowercase();
        let name = match place {
            Place::Array => format!("{verb}{element:?}Array#"),
            Place::UnalignedArray => format!("{verb}Word8ArrayAs{element:?}#"),
            Place::Address => format!("{verb}{element:?}OffAddr#"),
        };
        let value = match element {
            Char | WideChar => "Char#",
            Int | Int8 | Int16 | Int32 | Int64 => "Int#",
            Word | Word8 | Word16 | Word32 | Word64 => "Word#",
            Double => "Double#",
            Float => "Float#",
            Addr => "Addr#",
            StablePtr => "StablePtr# a",
        };
        let holder = match (place, action) {
            (Place::Address, _) => "Addr#",
            (_, Action::Index) => "ByteArray#",
            _ => "MutableByteArray# s",
        };
        let (rest, effect) = match action {
            Action::Index => (value.to_owned(), Effect::Partial),
            Action::Read => (format!("State# s -> (# State# s, {value} #)"), Effect::Heap),
            Action::Write => (format!("{value} -> State# s -> State# s"), Effect::Heap),
        };
        PrimRow { name: name.leak(), signature: format!("{holder} -> Int# -> {rest}").leak(), effect, cost: 1 }
    }
}
