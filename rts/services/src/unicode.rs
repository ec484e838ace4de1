//! Character categories and case mappings, in the Unicode version of base 4.15 (12.1).

use unicode_case_mapping::{to_lowercase, to_titlecase, to_uppercase};
use unicode_general_category::{GeneralCategory, get_general_category};

/// The index of a code point's constructor in Haskell's `GeneralCategory`.
#[unsafe(no_mangle)]
pub extern "C" fn tenon_general_category(code: u64) -> i64 {
    use GeneralCategory::*;
    match char::from_u32(code as u32).map_or(Surrogate, get_general_category) {
        UppercaseLetter => 0,
        LowercaseLetter => 1,
        TitlecaseLetter => 2,
        ModifierLetter => 3,
        OtherLetter => 4,
        NonspacingMark => 5,
        SpacingMark => 6,
        EnclosingMark => 7,
        DecimalNumber => 8,
        LetterNumber => 9,
        OtherNumber => 10,
        ConnectorPunctuation => 11,
        DashPunctuation => 12,
        OpenPunctuation => 13,
        ClosePunctuation => 14,
        InitialPunctuation => 15,
        FinalPunctuation => 16,
        OtherPunctuation => 17,
        MathSymbol => 18,
        CurrencySymbol => 19,
        ModifierSymbol => 20,
        OtherSymbol => 21,
        SpaceSeparator => 22,
        LineSeparator => 23,
        ParagraphSeparator => 24,
        Control => 25,
        Format => 26,
        Surrogate => 27,
        PrivateUse => 28,
        Unassigned => 29,
    }
}

/// The mapping of a code point, where it has one and that is a single character.
fn single(code: u64, mapping: fn(char) -> [u32; 3]) -> Option<u64> {
    match mapping(char::from_u32(code as u32)?) {
        [0, ..] => Some(code),
        [only, 0, _] => Some(only.into()),
        _ => None,
    }
}

/// Greek letters with a subscript iota have a long upper case, and their title case as the simple one.
#[unsafe(no_mangle)]
extern "C" fn tenon_to_upper(code: u64) -> u64 {
    single(code, to_uppercase).unwrap_or_else(|| tenon_to_title(code))
}

#[unsafe(no_mangle)]
extern "C" fn tenon_to_title(code: u64) -> u64 {
    single(code, to_titlecase).unwrap_or(code)
}

/// The one long lower case, that of the dotted capital I, starts with the simple one.
#[unsafe(no_mangle)]
extern "C" fn tenon_to_lower(code: u64) -> u64 {
    match char::from_u32(code as u32).map(to_lowercase) {
        None | Some([0, _]) => code,
        Some([first, _]) => first.into(),
    }
}
