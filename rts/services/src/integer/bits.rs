//! Bit operations, which see a number in two's complement. Comments give the room that the output needs, in limbs.

use super::{Operand, Output, gmp, through_mpz};

through_mpz! {
    /// Room: the longer operand plus one.
    tenon_integer_and, __gmpz_and
}

through_mpz! {
    /// Room: the longer operand plus one.
    tenon_integer_or, __gmpz_ior
}

through_mpz! {
    /// Room: the longer operand plus one.
    tenon_integer_xor, __gmpz_xor
}

/// Of an operand that is not zero. Room: the operand, plus `count / 64`, plus one.
#[unsafe(no_mangle)]
pub(super) unsafe extern "C" fn tenon_integer_shift_left(a: Operand, count: usize, output: Output) {
    let (source, words, bits) = (a.magnitude(), count / 64, count as u32 % 64);
    // SAFETY: the room covers every write, and GMP is given a count from 1 to 63.
    unsafe {
        output.limbs().write_bytes(0, words);
        let target = output.limbs().add(words);
        *target.add(source.len()) = if bits == 0 {
            target.copy_from_nonoverlapping(source.as_ptr(), source.len());
            0
        } else {
            gmp::__gmpn_lshift(target, source.as_ptr(), source.len(), bits)
        };
        output.finish(words + source.len() + 1, a.is_negative());
    }
}

/// Rounds towards minus infinity. Room: the operand, less `count / 64`, plus one.
#[unsafe(no_mangle)]
pub(super) unsafe extern "C" fn tenon_integer_shift_right(a: Operand, count: usize, output: Output) {
    let (words, bits) = (count / 64, count as u32 % 64);
    let (dropped, kept) = a.magnitude().split_at(words.min(a.magnitude().len()));
    // SAFETY: the room covers every write, and GMP is given limbs and a count from 1 to 63.
    unsafe {
        let shifted_out = if bits == 0 || kept.is_empty() {
            output.limbs().copy_from_nonoverlapping(kept.as_ptr(), kept.len());
            0
        } else {
            gmp::__gmpn_rshift(output.limbs(), kept.as_ptr(), kept.len(), bits)
        };
        *output.limbs().add(kept.len()) = 0;
        if a.is_negative() && (shifted_out != 0 || dropped.iter().any(|&limb| limb != 0)) {
            increment(std::slice::from_raw_parts_mut(output.limbs(), kept.len() + 1));
        }
        output.finish(kept.len() + 1, a.is_negative());
    }
}

fn increment(limbs: &mut [u64]) {
    for limb in limbs {
        *limb = limb.wrapping_add(1);
        if *limb != 0 {
            return;
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn tenon_integer_test_bit(a: Operand, index: u64) -> i64 {
    // SAFETY: GMP only reads the view.
    unsafe { gmp::__gmpz_tstbit(&a.as_mpz(), index).into() }
}

/// The set bits of the magnitude.
#[unsafe(no_mangle)]
extern "C" fn tenon_integer_count_ones(a: Operand) -> i64 {
    a.magnitude().iter().map(|limb| i64::from(limb.count_ones())).sum()
}
