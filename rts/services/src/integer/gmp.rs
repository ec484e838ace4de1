//! The part of GMP that Tenon uses. The conditions on each call are those of the GMP manual.

use std::ffi::{c_char, c_int};

/// GMP's `__mpz_struct`.
#[repr(C)]
pub struct Mpz {
    pub allocated: c_int,
    pub size: c_int,
    pub limbs: *mut u64,
}

#[link(name = "libgmp.so.10", kind = "dylib", modifiers = "+verbatim")]
unsafe extern "C" {
    pub fn __gmpn_add(sum: *mut u64, a: *const u64, a_size: usize, b: *const u64, b_size: usize) -> u64;
    pub fn __gmpn_sub(difference: *mut u64, a: *const u64, a_size: usize, b: *const u64, b_size: usize) -> u64;
    pub fn __gmpn_mul(product: *mut u64, a: *const u64, a_size: usize, b: *const u64, b_size: usize) -> u64;
    pub fn __gmpn_mul_1(product: *mut u64, a: *const u64, a_size: usize, b: u64) -> u64;
    pub fn __gmpn_sqr(square: *mut u64, a: *const u64, size: usize);
    pub fn __gmpn_mod_1(a: *const u64, size: usize, divisor: u64) -> u64;
    pub fn __gmpn_lshift(shifted: *mut u64, a: *const u64, size: usize, count: u32) -> u64;
    pub fn __gmpn_rshift(shifted: *mut u64, a: *const u64, size: usize, count: u32) -> u64;
    pub fn __gmpn_tdiv_qr(
        quotient: *mut u64,
        remainder: *mut u64,
        zero: usize,
        dividend: *const u64,
        dividend_size: usize,
        divisor: *const u64,
        divisor_size: usize,
    );

    pub fn __gmpz_init(number: *mut Mpz);
    pub fn __gmpz_clear(number: *mut Mpz);
    pub fn __gmpz_and(result: *mut Mpz, a: *const Mpz, b: *const Mpz);
    pub fn __gmpz_ior(result: *mut Mpz, a: *const Mpz, b: *const Mpz);
    pub fn __gmpz_xor(result: *mut Mpz, a: *const Mpz, b: *const Mpz);
    pub fn __gmpz_gcd(result: *mut Mpz, a: *const Mpz, b: *const Mpz);
    pub fn __gmpz_tdiv_q(result: *mut Mpz, a: *const Mpz, b: *const Mpz);
    pub fn __gmpz_powm(result: *mut Mpz, base: *const Mpz, exponent: *const Mpz, modulus: *const Mpz);
    pub fn __gmpz_tstbit(number: *const Mpz, index: u64) -> c_int;
    pub fn __gmpz_get_d_2exp(exponent: *mut i64, number: *const Mpz) -> f64;
    pub fn __gmpz_sizeinbase(number: *const Mpz, base: c_int) -> usize;
    pub fn __gmpz_get_str(text: *mut c_char, base: c_int, number: *const Mpz) -> *mut c_char;
    pub fn __gmpz_set_str(result: *mut Mpz, text: *const c_char, base: c_int) -> c_int;
}
