//! How the values of each data constructor are represented.

use std::sync::LazyLock;

use smallvec::SmallVec;
use tenon_core::{DataCon, known};
use tenon_layout::{FIRST_TAG, TAGGED_CONSTRUCTORS};
use tenon_support::{FxHashMap, Name};

use crate::code::{Class, Number};

type KnownName = fn() -> Name;

/// The constructors that hold one number, and so are immediates where it fits.
pub fn as_number(con: DataCon) -> Option<Number> {
    static NUMBERS: LazyLock<FxHashMap<Name, Number>> = LazyLock::new(|| {
        use known::*;
        let narrow = [char_con, int8_con, int16_con, int32_con, word8_con, word16_con, word32_con];
        let kinds: [(Number, &[KnownName]); 4] = [
            (Number::Narrow, &narrow),
            (Number::Float, &[float_con]),
            (Number::MostlySmall, &[int_con, small_integer_con]),
            (Number::OftenWide, &[word_con, word64_con, int64_con]),
        ];
        kinds.iter().flat_map(|&(kind, names)| names.iter().map(move |name| (name(), kind))).collect()
    });
    NUMBERS.get(&con.name()).copied()
}

/// Whether the constructors of this one's type that have fields are told apart by their headers.
pub fn is_told_by_header(con: DataCon) -> bool {
    con.boxed_siblings as usize > TAGGED_CONSTRUCTORS
}

pub fn pointer_tag(con: DataCon) -> usize {
    if is_told_by_header(con) { FIRST_TAG } else { FIRST_TAG * (con.boxed_index as usize + 1) }
}

/// Which word of an object each of these fields is: pointers first, after the header. One of no size gets zero.
pub fn positions(fields: impl Iterator<Item = Class> + Clone) -> SmallVec<[usize; 8]> {
    let (mut last_pointer, mut last_other) = (0, fields.clone().filter(|&class| class == Class::Pointer).count());
    let position = |class| {
        let last = match class {
            Class::Void => return 0,
            Class::Pointer => &mut last_pointer,
            _ => &mut last_other,
        };
        *last += 1;
        *last
    };
    fields.map(position).collect()
}

pub fn field_classes(con: DataCon) -> impl Iterator<Item = Class> + Clone {
    con.fields().iter().map(|field| Class::from(field.rep))
}
