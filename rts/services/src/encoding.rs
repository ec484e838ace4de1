//! Text encodings, one character at a time, with whole runs of ASCII as the fast path.

use crate::status::{Failure, Outcome, status};

/// In the order of the table in `GHC.IO.Encoding`. The marked schemes start their text with a byte-order mark.
#[derive(Clone, Copy, PartialEq)]
enum Scheme {
    Utf8,
    MarkedUtf8,
    MarkedUtf16,
    Utf16Little,
    Utf16Big,
    MarkedUtf32,
    Utf32Little,
    Utf32Big,
    Latin1,
    /// Latin-1 that keeps the low byte of any character.
    Char8,
    Ascii,
}

#[derive(Clone, Copy, PartialEq)]
enum OnError {
    Fail,
    Ignore,
    Replace,
    /// A bad byte becomes a lone surrogate, and that becomes the byte again.
    Roundtrip,
}

#[derive(Clone, Copy)]
pub struct Codec {
    scheme: Scheme,
    on_error: OnError,
}

pub enum Decoded {
    /// A character and the bytes that it takes.
    Character(u32, usize),
    /// So many bytes that stand for nothing.
    Skipped(usize),
    Incomplete,
    Invalid,
}

const BYTE_ORDER_MARK: u32 = 0xFEFF;
const ESCAPED_BYTES: u32 = 0xDC00;

impl Codec {
    pub const UTF8: Self = Self { scheme: Scheme::Utf8, on_error: OnError::Fail };
    pub const FILE_NAMES: Self = Self { scheme: Scheme::Utf8, on_error: OnError::Roundtrip };
    pub const LENIENT_UTF8: Self = Self { scheme: Scheme::Utf8, on_error: OnError::Ignore };

    /// Haskell numbers an encoding as four times its scheme plus its treatment of errors. Binary mode is -1.
    pub fn from_code(code: i64) -> Self {
        use Scheme::*;
        let schemes = [
            Utf8,
            MarkedUtf8,
            MarkedUtf16,
            Utf16Little,
            Utf16Big,
            MarkedUtf32,
            Utf32Little,
            Utf32Big,
            Latin1,
            Char8,
            Ascii,
        ];
        let treatments = [OnError::Fail, OnError::Ignore, OnError::Replace, OnError::Roundtrip];
        Self { scheme: *schemes.get(code as usize / 4).unwrap_or(&Char8), on_error: treatments[code as usize % 4] }
    }

    pub fn is_utf8(self) -> bool {
        self.scheme == Scheme::Utf8
    }

    pub fn extends_ascii(self) -> bool {
        matches!(self.scheme, Scheme::Utf8 | Scheme::Latin1 | Scheme::Char8 | Scheme::Ascii)
    }

    /// The first character of `bytes`, which are not empty. `at_end` says that no more will follow.
    #[inline]
    pub fn decode(&mut self, bytes: &[u8], at_end: bool) -> Decoded {
        let decoded = match self.scheme {
            Scheme::Utf8 => decode_utf8(bytes),
            Scheme::Latin1 | Scheme::Char8 => Decoded::Character(bytes[0].into(), 1),
            _ => self.decode_uncommon(bytes, at_end),
        };
        match decoded {
            Decoded::Incomplete if at_end => self.recover(bytes[0]),
            Decoded::Invalid => self.recover(bytes[0]),
            _ => decoded,
        }
    }

    fn recover(self, byte: u8) -> Decoded {
        match self.on_error {
            OnError::Fail => Decoded::Invalid,
            OnError::Ignore => Decoded::Skipped(1),
            OnError::Replace => Decoded::Character(char::REPLACEMENT_CHARACTER.into(), 1),
            OnError::Roundtrip => Decoded::Character(if byte < 0x80 { 0 } else { ESCAPED_BYTES } + u32::from(byte), 1),
        }
    }

    #[inline(never)]
    fn decode_uncommon(&mut self, bytes: &[u8], at_end: bool) -> Decoded {
        use Scheme::*;
        let (marks, unmarked): (&[(&[u8], Scheme)], Scheme) = match self.scheme {
            MarkedUtf8 => (&[(b"\xEF\xBB\xBF", Utf8)], Utf8),
            MarkedUtf16 => (&[(b"\xFE\xFF", Utf16Big), (b"\xFF\xFE", Utf16Little)], Utf16Big),
            MarkedUtf32 => (&[(b"\0\0\xFE\xFF", Utf32Big), (b"\xFF\xFE\0\0", Utf32Little)], Utf32Big),
            Utf16Little => return decode_utf16(bytes, u16::from_le_bytes),
            Utf16Big => return decode_utf16(bytes, u16::from_be_bytes),
            Utf32Little => return decode_utf32(bytes, u32::from_le_bytes),
            Utf32Big => return decode_utf32(bytes, u32::from_be_bytes),
            _ => return if bytes[0].is_ascii() { Decoded::Character(bytes[0].into(), 1) } else { Decoded::Invalid },
        };
        if let Some(&(mark, scheme)) = marks.iter().find(|(mark, _)| bytes.starts_with(mark)) {
            self.scheme = scheme;
            Decoded::Skipped(mark.len())
        } else if !at_end && marks.iter().any(|(mark, _)| mark.starts_with(bytes)) {
            Decoded::Incomplete
        } else {
            self.scheme = unmarked;
            Decoded::Skipped(0)
        }
    }

    /// Appends the characters, up to the first that cannot be encoded.
    pub fn encode_all(&mut self, characters: &[u32], output: &mut Vec<u8>) -> Outcome {
        if self.extends_ascii() && characters.iter().fold(0, |bits, character| bits | character) < 0x80 {
            output.extend(characters.iter().map(|&character| character as u8));
            return Ok(());
        }
        characters.iter().try_for_each(|&character| self.encode(character, output))
    }

    #[inline]
    pub fn encode(&mut self, code: u32, output: &mut Vec<u8>) -> Outcome {
        if code < 0x80 && self.extends_ascii() {
            output.push(code as u8);
            return Ok(());
        }
        self.encode_uncommon(code, output)
    }

    #[inline(never)]
    fn encode_uncommon(&mut self, code: u32, output: &mut Vec<u8>) -> Outcome {
        use Scheme::*;
        match (self.scheme, char::from_u32(code)) {
            (MarkedUtf8, _) => return self.mark_and_encode(Utf8, code, output),
            (MarkedUtf16, _) => return self.mark_and_encode(Utf16Big, code, output),
            (MarkedUtf32, _) => return self.mark_and_encode(Utf32Big, code, output),
            (Utf8, Some(character)) => output.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
            (Utf16Little | Utf16Big, Some(character)) => {
                for unit in character.encode_utf16(&mut [0; 2]) {
                    output.extend(if self.scheme == Utf16Big { unit.to_be_bytes() } else { unit.to_le_bytes() });
                }
            }
            (Utf32Little, Some(_)) => output.extend(code.to_le_bytes()),
            (Utf32Big, Some(_)) => output.extend(code.to_be_bytes()),
            (Char8, _) | (Latin1, Some('\0'..='\u{FF}')) => output.push(code as u8),
            _ => match self.on_error {
                OnError::Ignore => {}
                OnError::Replace => return self.encode(b'?'.into(), output),
                OnError::Roundtrip if code & !0x7F == ESCAPED_BYTES + 0x80 => output.push(code as u8),
                _ => return Err(Failure::INVALID_CHARACTER),
            },
        }
        Ok(())
    }

    fn mark_and_encode(&mut self, scheme: Scheme, code: u32, output: &mut Vec<u8>) -> Outcome {
        self.scheme = scheme;
        self.encode(BYTE_ORDER_MARK, output)?;
        self.encode(code, output)
    }
}

#[inline]
fn decode_utf8(bytes: &[u8]) -> Decoded {
    let (length, least) = match bytes[0] {
        ascii @ ..0x80 => return Decoded::Character(ascii.into(), 1),
        0xC2..0xE0 => (2, 0x80),
        0xE0..0xF0 => (3, 0x800),
        0xF0..0xF5 => (4, 0x10000),
        _ => return Decoded::Invalid,
    };
    let mut code = u32::from(bytes[0]) & 0x7F >> length;
    for index in 1..length {
        match bytes.get(index) {
            None => return Decoded::Incomplete,
            Some(&byte @ 0x80..0xC0) => code = code << 6 | u32::from(byte & 0x3F),
            Some(_) => return Decoded::Invalid,
        }
    }
    if code < least { Decoded::Invalid } else { scalar(code, length) }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Decoded {
    let units = bytes.as_chunks().0;
    match char::decode_utf16(units.iter().copied().map(unit)).next() {
        Some(Ok(character)) => Decoded::Character(character.into(), 2 * character.len_utf16()),
        Some(Err(error)) if units.len() > 1 || error.unpaired_surrogate() >= 0xDC00 => Decoded::Invalid,
        _ => Decoded::Incomplete,
    }
}

fn decode_utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Decoded {
    bytes.first_chunk().map_or(Decoded::Incomplete, |&first| scalar(unit(first), 4))
}

fn scalar(code: u32, length: usize) -> Decoded {
    char::from_u32(code).map_or(Decoded::Invalid, |_| Decoded::Character(code, length))
}

/// Returns the number of bytes. `output` has room for four a character, and four more.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_encode(code: i64, characters: *const u32, count: usize, output: *mut u8) -> i64 {
    status(|| {
        let mut bytes = Vec::new();
        // SAFETY: both pointers are valid for the documented sizes.
        unsafe {
            Codec::from_code(code).encode_all(std::slice::from_raw_parts(characters, count), &mut bytes)?;
            output.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
        }
        Ok(bytes.len())
    })
}

/// Returns the number of characters. `output` has room for one a byte; `length` is positive.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_decode(code: i64, bytes: *const u8, length: usize, output: *mut u32) -> i64 {
    // SAFETY: both pointers are valid for the documented sizes.
    let (mut rest, output) =
        unsafe { (std::slice::from_raw_parts(bytes, length), std::slice::from_raw_parts_mut(output, length)) };
    let (mut codec, mut count) = (Codec::from_code(code), 0);
    status(|| {
        while !rest.is_empty() {
            match codec.decode(rest, true) {
                Decoded::Character(character, used) => {
                    output[count] = character;
                    (rest, count) = (&rest[used..], count + 1);
                }
                Decoded::Skipped(used) => rest = &rest[used..],
                Decoded::Incomplete | Decoded::Invalid => return Err(Failure::INVALID_BYTES),
            }
        }
        Ok(count)
    })
}
