//! Whole-string work on UTF-8, for `Text`. Except for validation, the bytes are known to be valid.

use crate::bytes::{FNV_PRIME, mix, slice_service};
use crate::unicode::tenon_general_category;
use unicode_case_mapping::{to_lowercase, to_titlecase, to_uppercase};

fn as_text(bytes: &[u8]) -> &str {
    // SAFETY: these services are only given the bytes of a `Text`.
    unsafe { std::str::from_utf8_unchecked(bytes) }
}

slice_service! {
    /// Returns twice the length of the valid prefix, plus one if the rest is the start of a character.
    fn tenon_validate_utf8(bytes) -> usize {
        match std::str::from_utf8(bytes) {
            Ok(_) => 2 * bytes.len(),
            Err(error) => 2 * error.valid_up_to() + usize::from(error.error_len().is_none()),
        }
    }
}

slice_service! {
    fn tenon_count_characters(bytes) -> usize {
        if bytes.is_ascii() { bytes.len() } else { as_text(bytes).chars().count() }
    }
}

slice_service! {
    /// The bytes that the first `count` characters take, or all the bytes.
    fn tenon_skip_characters(bytes, count: usize) -> usize {
        let prefix = &bytes[..count.min(bytes.len())];
        if count == 0 || prefix.is_ascii() {
            return prefix.len();
        }
        let mut characters = as_text(bytes).chars();
        characters.nth(count - 1);
        bytes.len() - characters.as_str().len()
    }
}

/// The characters that a mapping gives: it pads them with zeros, and is all zeros where nothing changes.
fn mapped<const N: usize>(mapping: fn(char) -> [u32; N], character: char) -> impl Iterator<Item = char> {
    let codes = mapping(character);
    let changed = codes.into_iter().take_while(|&code| code != 0).filter_map(char::from_u32);
    changed.chain((codes[0] == 0).then_some(character))
}

/// Lower case, by way of the upper case so that all forms of a letter meet. The dotless i has no partner.
fn folded(character: char, mut emit: impl FnMut(char)) {
    if character == 'ı' {
        return emit(character);
    }
    let upper = mapped(to_lowercase, character).flat_map(|lower| mapped(to_uppercase, lower));
    upper.flat_map(|upper| mapped(to_lowercase, upper)).for_each(emit);
}

fn convert_ascii_case(bytes: &[u8], case: u64, output: &mut [u8]) {
    let places = output.iter_mut().zip(bytes);
    let mut in_word = false;
    match case {
        0 | 2 => places.for_each(|(place, byte)| *place = byte.to_ascii_lowercase()),
        1 => places.for_each(|(place, byte)| *place = byte.to_ascii_uppercase()),
        _ => places.for_each(|(place, byte)| {
            *place = if in_word { byte.to_ascii_lowercase() } else { byte.to_ascii_uppercase() };
            in_word = byte.is_ascii_alphabetic() || in_word && !matches!(byte, b' ' | b'\t'..=b'\r');
        }),
    }
}

fn convert_case(text: &str, case: u64, mut emit: impl FnMut(char)) {
    const LAST_LETTER_CATEGORY: i64 = 4;
    const SPACE_CATEGORY: i64 = 22;
    let mut in_word = false;
    for character in text.chars() {
        match case {
            0 => mapped(to_lowercase, character).for_each(&mut emit),
            1 => mapped(to_uppercase, character).for_each(&mut emit),
            2 => folded(character, &mut emit),
            _ => match tenon_general_category(character.into()) {
                ..=LAST_LETTER_CATEGORY if in_word => mapped(to_lowercase, character).for_each(&mut emit),
                ..=LAST_LETTER_CATEGORY => {
                    in_word = true;
                    mapped(to_titlecase, character).for_each(&mut emit);
                }
                category => {
                    in_word &= category != SPACE_CATEGORY && !matches!(character, '\t'..='\r');
                    emit(character);
                }
            },
        }
    }
}

slice_service! {
    /// `case` is 0 for lower, 1 for upper, 2 for folded and 3 for title case. Returns the length of the result, which
    /// has been written only if it fits `capacity`; that is at least the length of the text.
    fn tenon_convert_case(bytes, case: u64, output: *mut u8, capacity: usize) -> usize {
        // SAFETY: the pointer is valid for `capacity` bytes.
        let output = unsafe { std::slice::from_raw_parts_mut(output, capacity) };
        if bytes.is_ascii() {
            convert_ascii_case(bytes, case, output);
            return bytes.len();
        }
        let mut written = 0;
        convert_case(as_text(bytes), case, |character| {
            if let Some(room) = output.get_mut(written..written + character.len_utf8()) {
                character.encode_utf8(room);
            }
            written += character.len_utf8();
        });
        written
    }
}

// Text hashes as its UTF-16, as under GHC 9.0, so that hash maps list their keys in the same order.

fn utf16_length(bytes: &[u8]) -> usize {
    if bytes.is_ascii() { bytes.len() } else { as_text(bytes).chars().map(char::len_utf16).sum() }
}

fn hash_utf16(bytes: &[u8], salt: u64) -> u64 {
    match bytes.split_first() {
        None => salt,
        // The high byte of each unit is zero, so two steps take one multiplication.
        Some((&first, rest)) if bytes.is_ascii() => {
            let step = |hash: u64, &byte: &u8| hash.wrapping_mul(FNV_PRIME.wrapping_mul(FNV_PRIME)) ^ u64::from(byte);
            mix(rest.iter().fold(mix(salt, first.into()), step), 0)
        }
        _ => as_text(bytes).encode_utf16().flat_map(u16::to_le_bytes).fold(salt, |hash, byte| mix(hash, byte.into())),
    }
}

slice_service! {
    fn tenon_utf16_length(bytes) -> usize {
        utf16_length(bytes)
    }
}

slice_service! {
    /// One chunk of a lazy text.
    fn tenon_hash_text_chunk(bytes, salt: u64) -> u64 {
        hash_utf16(bytes, salt)
    }
}

slice_service! {
    fn tenon_hash_text(bytes, salt: u64) -> u64 {
        hash_utf16(bytes, mix(salt, utf16_length(bytes) as u64))
    }
}
