//! Big integers to and from text and floating point.

use super::{Operand, Output, gmp};
use std::ffi::c_char;

/// The bytes that `tenon_integer_show` may write: digits, sign and terminator.
#[unsafe(no_mangle)]
pub(super) extern "C" fn tenon_integer_text_size(a: Operand, base: i64) -> usize {
    // SAFETY: GMP only reads the view.
    unsafe { gmp::__gmpz_sizeinbase(&a.as_mpz(), base as i32) + 2 }
}

/// Writes the number in a base from 2 to 36, and returns the length of the text.
#[unsafe(no_mangle)]
pub(super) unsafe extern "C" fn tenon_integer_show(a: Operand, base: i64, text: *mut c_char) -> usize {
    // SAFETY: `text` has the size that `tenon_integer_text_size` gave, and GMP terminates it.
    unsafe { libc::strlen(gmp::__gmpz_get_str(text, base as i32, &a.as_mpz())) }
}

/// Reads terminated digits, after an optional minus sign. Room: as many bits as the digits can hold.
#[unsafe(no_mangle)]
pub(super) unsafe extern "C" fn tenon_integer_read(text: *const c_char, base: i64, output: Output) {
    // SAFETY: the text is terminated, and the room is as documented.
    unsafe { output.store_mpz(|result| _ = gmp::__gmpz_set_str(result, text, base as i32)) }
}

/// `a * 2^exponent`. The digits beyond the 53rd are dropped, not rounded, because GHC 9.0 drops them.
#[unsafe(no_mangle)]
extern "C" fn tenon_integer_encode_double(a: Operand, exponent: i64) -> f64 {
    let mut own_exponent = 0;
    // SAFETY: GMP only reads the view.
    let fraction = unsafe { gmp::__gmpz_get_d_2exp(&mut own_exponent, &a.as_mpz()) };
    crate::float::tenon_scale_double(fraction, exponent.saturating_add(own_exponent))
}
