//! Digests of bytes.

use md5::{Digest, Md5};

/// Stores the two halves of the digest as numbers, the more significant first.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_md5(bytes: *const u8, length: usize, halves: &mut [u64; 2]) {
    // SAFETY: the pointer is valid for `length` bytes.
    let digest = u128::from_be_bytes(Md5::digest(unsafe { crate::slice(bytes, length) }).into());
    *halves = [(digest >> 64) as u64, digest as u64];
}
