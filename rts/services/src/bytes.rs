//! Searching and hashing in the slices behind `ByteString` and `Text`, and writing numbers into their builders.
//!
//! Haskell passes a slice as an array, an offset and a length. A search returns -1 where it finds nothing.

/// # Safety
/// The array holds `length` bytes at the offset, for the length of the call.
pub unsafe fn slice_at<'call>(array: *const u8, offset: usize, length: usize) -> &'call [u8] {
    // SAFETY: the caller vouches for the bytes.
    unsafe { crate::slice(array.wrapping_add(offset), length) }
}

/// Defines a service whose first three arguments are a slice.
macro_rules! slice_service {
    ($(#[$comment:meta])* fn $name:ident($bytes:ident $(, $argument:ident: $type:ty)*) -> $result:ty $body:block) => {
        $(#[$comment])*
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(array: *const u8, offset: usize, length: usize $(, $argument: $type)*) -> $result {
            // SAFETY: Haskell passes the parts of a slice.
            let $bytes = unsafe { crate::bytes::slice_at(array, offset, length) };
            $body
        }
    };
}
pub(crate) use slice_service;

/// The C library picks the widest vectors that the processor has.
pub fn find_byte(bytes: &[u8], byte: u8) -> Option<usize> {
    // SAFETY: the call reads the slice.
    let found = unsafe { libc::memchr(bytes.as_ptr().cast(), byte.into(), bytes.len()) };
    (!found.is_null()).then(|| found.addr() - bytes.as_ptr().addr())
}

fn position(found: Option<usize>) -> i64 {
    found.map_or(-1, |index| index as i64)
}

slice_service! {
    fn tenon_find_byte(bytes, byte: u64) -> i64 {
        position(find_byte(bytes, byte as u8))
    }
}

slice_service! {
    fn tenon_find_last_byte(bytes, byte: u64) -> i64 {
        position(memchr::memrchr(byte as u8, bytes))
    }
}

slice_service! {
    fn tenon_count_byte(bytes, byte: u64) -> usize {
        memchr::memchr_iter(byte as u8, bytes).count()
    }
}

slice_service! {
    fn tenon_find_slice(bytes, needle_array: *const u8, needle_offset: usize, needle_length: usize) -> i64 {
        // SAFETY: Haskell passes the parts of a second slice.
        position(match unsafe { slice_at(needle_array, needle_offset, needle_length) } {
            &[byte] => find_byte(bytes, byte),
            needle => find_near(bytes, needle).or_else(|| memchr::memmem::find(bytes, needle)),
        })
    }
}

/// Splitting finds most separators at the first few candidates, sooner than a real searcher could be set up.
fn find_near(bytes: &[u8], needle: &[u8]) -> Option<usize> {
    let (first, mut start) = (*needle.first()?, 0);
    for _ in 0..4 {
        start += find_byte(&bytes[start..], first)?;
        if bytes[start..].starts_with(needle) {
            return Some(start);
        }
        start += 1;
    }
    None
}

slice_service! {
    fn tenon_find_last_slice(bytes, needle_array: *const u8, needle_offset: usize, needle_length: usize) -> i64 {
        // SAFETY: Haskell passes the parts of a second slice.
        position(memchr::memmem::rfind(bytes, unsafe { slice_at(needle_array, needle_offset, needle_length) }))
    }
}

pub const FNV_PRIME: u64 = 0x100_0000_01B3;

/// One step of FNV-1, the hash of the `hashable` package.
pub fn mix(hash: u64, value: u64) -> u64 {
    hash.wrapping_mul(FNV_PRIME) ^ value
}

slice_service! {
    fn tenon_hash_bytes(bytes, salt: u64) -> u64 {
        bytes.iter().fold(salt, |hash, &byte| mix(hash, byte.into()))
    }
}

/// Writes from the last digit to the first, two at a time. A formatter's own buffer would cost a copy.
fn write_decimal(mut number: u64, room: &mut [u8]) -> usize {
    let length = number.max(1).ilog10() as usize + 1;
    let (first, pairs) = room[..length].as_rchunks_mut();
    for pair in pairs.iter_mut().rev() {
        let low = (number % 100) as u8;
        (*pair, number) = ([b'0' + low / 10, b'0' + low % 10], number / 100);
    }
    if let [digit] = first {
        *digit = b'0' + number as u8;
    }
    length
}

/// Writes at most 20 bytes at the offset, and returns how many.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_show_int(number: i64, offset: usize, array: *mut u8) -> usize {
    // SAFETY: the array has that much room.
    let room = unsafe { std::slice::from_raw_parts_mut(array.add(offset), 20) };
    let sign = usize::from(number < 0);
    room[0] = b'-';
    sign + write_decimal(number.unsigned_abs(), &mut room[sign..])
}

#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_show_word(number: u64, offset: usize, array: *mut u8) -> usize {
    // SAFETY: as for an `Int`.
    write_decimal(number, unsafe { std::slice::from_raw_parts_mut(array.add(offset), 20) })
}
