//! Comparison, the four operations and number theory. Each comment gives the room that the output needs, in limbs.

use super::{Operand, Output, gmp, through_mpz};
use std::cmp::Ordering;
use std::mem::MaybeUninit;

fn compare_magnitudes(a: &[u64], b: &[u64]) -> Ordering {
    a.len().cmp(&b.len()).then_with(|| a.iter().rev().cmp(b.iter().rev()))
}

#[unsafe(no_mangle)]
pub(super) extern "C" fn tenon_integer_compare(a: Operand, b: Operand) -> i64 {
    let (lesser, greater) = if a.is_negative() { (b, a) } else { (a, b) };
    a.signed_size().cmp(&b.signed_size()).then_with(|| compare_magnitudes(lesser.magnitude(), greater.magnitude()))
        as i64
}

/// # Safety
/// There is room for one limb more than the longer operand has.
unsafe fn add_signed(a: (&[u64], bool), b: (&[u64], bool), output: Output) {
    let same_sign = a.1 == b.1;
    let swap = if same_sign { a.0.len() < b.0.len() } else { compare_magnitudes(a.0, b.0).is_lt() };
    let ((large, negative), (small, _)) = if swap { (b, a) } else { (a, b) };
    // SAFETY: GMP wants the longer operand first and neither empty.
    unsafe {
        if small.is_empty() {
            return output.store(large, negative);
        }
        let combine = if same_sign { gmp::__gmpn_add } else { gmp::__gmpn_sub };
        let carry = combine(output.limbs(), large.as_ptr(), large.len(), small.as_ptr(), small.len());
        *output.limbs().add(large.len()) = carry;
        output.finish(large.len() + 1, negative);
    }
}

/// Room: the longer operand plus one.
#[unsafe(no_mangle)]
pub(super) unsafe extern "C" fn tenon_integer_add(a: Operand, b: Operand, output: Output) {
    // SAFETY: the same room.
    unsafe { add_signed((a.magnitude(), a.is_negative()), (b.magnitude(), b.is_negative()), output) }
}

/// Room: the longer operand plus one.
#[unsafe(no_mangle)]
pub(super) unsafe extern "C" fn tenon_integer_subtract(a: Operand, b: Operand, output: Output) {
    // SAFETY: the same room.
    unsafe { add_signed((a.magnitude(), a.is_negative()), (b.magnitude(), !b.is_negative()), output) }
}

/// Room: both operands together.
#[unsafe(no_mangle)]
pub(super) unsafe extern "C" fn tenon_integer_multiply(a: Operand, b: Operand, output: Output) {
    let negative = a.is_negative() != b.is_negative();
    let (a, b) = (a.magnitude(), b.magnitude());
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    let product = output.limbs();
    // SAFETY: GMP wants the longer operand first and neither empty.
    unsafe {
        match (long, short) {
            (_, []) => return output.finish(0, false),
            (&[x], &[y]) => product.cast::<u128>().write_unaligned(u128::from(x) * u128::from(y)),
            (_, &[factor]) => *product.add(long.len()) = gmp::__gmpn_mul_1(product, long.as_ptr(), long.len(), factor),
            _ if std::ptr::eq(long, short) => gmp::__gmpn_sqr(product, long.as_ptr(), long.len()),
            _ => _ = gmp::__gmpn_mul(product, long.as_ptr(), long.len(), short.as_ptr(), short.len()),
        }
        output.finish(long.len() + short.len(), negative);
    }
}

/// Truncating division by a divisor that is not zero. Room: the difference in size plus one, and the divisor.
#[unsafe(no_mangle)]
pub(super) unsafe extern "C" fn tenon_integer_divide(a: Operand, b: Operand, quotient: Output, remainder: Output) {
    let (dividend, divisor) = (a.magnitude(), b.magnitude());
    // SAFETY: GMP wants a dividend no shorter than the divisor, and fills exactly the room given.
    unsafe {
        if dividend.len() < divisor.len() {
            quotient.finish(0, false);
            return remainder.store(dividend, a.is_negative());
        }
        let (long, short) = (dividend.len(), divisor.len());
        // Wrapping to a word size, as hashes and generators written on `Integer` do, only cuts the limbs.
        if let [zeros @ .., 1] = divisor
            && zeros.iter().all(|&limb| limb == 0)
        {
            let (low, high) = dividend.split_at(zeros.len());
            quotient.store(high, a.is_negative() != b.is_negative());
            return remainder.store(low, a.is_negative());
        }
        gmp::__gmpn_tdiv_qr(quotient.limbs(), remainder.limbs(), 0, dividend.as_ptr(), long, divisor.as_ptr(), short);
        quotient.finish(long - short + 1, a.is_negative() != b.is_negative());
        remainder.finish(short, a.is_negative());
    }
}

/// The truncating remainder by a divisor that is not zero.
#[unsafe(no_mangle)]
pub(super) extern "C" fn tenon_integer_remainder_small(a: Operand, divisor: i64) -> i64 {
    let divisor = divisor.unsigned_abs();
    let remainder = match *a.magnitude() {
        [only] => only % divisor,
        // SAFETY: GMP reads the slice, which may be empty.
        ref limbs => unsafe { gmp::__gmpn_mod_1(limbs.as_ptr(), limbs.len(), divisor) },
    } as i64;
    if a.is_negative() { -remainder } else { remainder }
}

/// Limbs for a result that is not wanted. Most are short, and then need no allocation.
fn with_scratch(size: usize, service: impl FnOnce(Output)) {
    let mut short = [MaybeUninit::<u64>::uninit(); 64];
    let mut long = Vec::new();
    if size >= short.len() {
        long.reserve(size + 1);
    }
    let room = if size < short.len() { &mut short[..] } else { long.spare_capacity_mut() };
    service(Output(room.as_mut_ptr().cast()));
}

/// Room: the difference in size plus one.
#[unsafe(no_mangle)]
pub(super) unsafe extern "C" fn tenon_integer_quotient(a: Operand, b: Operand, output: Output) {
    let divisor_size = b.magnitude().len();
    // SAFETY: GMP only reads the views, and both results have their room.
    unsafe {
        // GMP's own function spares the work for a long remainder, but allocates its result.
        if divisor_size > 8 {
            output.store_mpz(|result| gmp::__gmpz_tdiv_q(result, &a.as_mpz(), &b.as_mpz()));
        } else {
            with_scratch(divisor_size, |remainder| tenon_integer_divide(a, b, output, remainder));
        }
    }
}

/// Room: the divisor.
#[unsafe(no_mangle)]
pub(super) unsafe extern "C" fn tenon_integer_remainder(a: Operand, b: Operand, output: Output) {
    // SAFETY: a quotient is no longer than its dividend, and the remainder has its room.
    with_scratch(a.magnitude().len().max(1), |quotient| unsafe { tenon_integer_divide(a, b, quotient, output) });
}

through_mpz! {
    /// Of operands that are not zero. Room: the shorter operand.
    tenon_integer_gcd, __gmpz_gcd
}

/// For an exponent that is not negative and a modulus that is not zero. Room: the modulus.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_integer_power_modulo(base: Operand, exponent: Operand, modulus: Operand, output: Output) {
    // SAFETY: GMP only reads the views, and the result is below the modulus.
    unsafe {
        output.store_mpz(|result| gmp::__gmpz_powm(result, &base.as_mpz(), &exponent.as_mpz(), &modulus.as_mpz()))
    }
}
