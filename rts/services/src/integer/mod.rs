//! Integers beyond 64 bits, on GMP.
//!
//! A number is a byte array: one word with the count of limbs, negated for a negative number, then the magnitude,
//! least significant limb first and with no leading zero. A result that fits an `i64` is instead the count 0 followed
//! by the value, so that Haskell can turn it back into `IS`.

mod arithmetic;
mod bits;
mod conversion;
mod gmp;
#[cfg(test)]
mod tests;

use gmp::Mpz;
use std::mem::MaybeUninit;

/// An argument. It points at a number, for the length of the call.
#[repr(transparent)]
#[derive(Clone, Copy)]
struct Operand(*const u64);

/// Room for a result: the count, and as many limbs as the service asks for, at least one.
#[repr(transparent)]
struct Output(*mut u64);

impl Operand {
    fn signed_size(self) -> i64 {
        // SAFETY: a number starts with its count.
        unsafe { *self.0 as i64 }
    }

    fn is_negative(self) -> bool {
        self.signed_size() < 0
    }

    fn magnitude<'call>(self) -> &'call [u64] {
        // SAFETY: that many limbs follow the count.
        unsafe { std::slice::from_raw_parts(self.0.add(1), self.signed_size().unsigned_abs() as usize) }
    }

    /// A view that GMP may only read, as `MPZ_ROINIT_N` makes it.
    fn as_mpz(self) -> Mpz {
        Mpz { allocated: 0, size: self.signed_size() as i32, limbs: self.magnitude().as_ptr().cast_mut() }
    }
}

impl Output {
    fn limbs(&self) -> *mut u64 {
        self.0.wrapping_add(1)
    }

    /// Completes the result whose first `size` limbs have been written.
    ///
    /// # Safety
    /// There is room for `size` limbs.
    unsafe fn finish(self, mut size: usize, negative: bool) {
        // SAFETY: only the count, the written limbs and the first limb are touched.
        unsafe {
            let limbs = self.limbs();
            while size > 0 && *limbs.add(size - 1) == 0 {
                size -= 1;
            }
            let lowest = if size == 0 { 0 } else { *limbs };
            if size <= 1 && lowest <= i64::MAX as u64 + u64::from(negative) {
                *self.0 = 0;
                *limbs = if negative { lowest.wrapping_neg() } else { lowest };
            } else {
                *self.0 = if negative { size.wrapping_neg() } else { size } as u64;
            }
        }
    }

    /// # Safety
    /// There is room for `magnitude`.
    unsafe fn store(self, magnitude: &[u64], negative: bool) {
        // SAFETY: the caller vouches for the room, which is fresh and so overlaps nothing.
        unsafe {
            self.limbs().copy_from_nonoverlapping(magnitude.as_ptr(), magnitude.len());
            self.finish(magnitude.len(), negative);
        }
    }

    /// Lets an `mpz` function compute the result, for what the `mpn` level does not offer.
    ///
    /// # Safety
    /// There is room for what `compute` leaves in its argument.
    unsafe fn store_mpz(self, compute: impl FnOnce(*mut Mpz)) {
        let mut result = MaybeUninit::<Mpz>::uninit();
        // SAFETY: the number is initialised before use and cleared after it has been copied.
        unsafe {
            gmp::__gmpz_init(result.as_mut_ptr());
            compute(result.as_mut_ptr());
            let Mpz { size, limbs, .. } = *result.assume_init_ref();
            self.store(std::slice::from_raw_parts(limbs, size.unsigned_abs() as usize), size < 0);
            gmp::__gmpz_clear(result.as_mut_ptr());
        }
    }
}

/// Defines a service that hands its two operands to an `mpz` function.
macro_rules! through_mpz {
    ($(#[$room:meta])* $service:ident, $function:ident) => {
        $(#[$room])*
        #[unsafe(no_mangle)]
        pub(super) unsafe extern "C" fn $service(a: Operand, b: Operand, output: Output) {
            // SAFETY: GMP only reads the views, and the documented room holds any result.
            unsafe { output.store_mpz(|result| gmp::$function(result, &a.as_mpz(), &b.as_mpz())) }
        }
    };
}
use through_mpz;
