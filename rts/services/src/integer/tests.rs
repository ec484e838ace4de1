//! Every operation on every pair of numbers near the limb boundaries, against `num-bigint`.

use super::arithmetic::*;
use super::bits::*;
use super::conversion::*;
use super::{Operand, Output};
use num_bigint::{BigInt, Sign};

const ROOM: usize = 16;

fn samples() -> Vec<BigInt> {
    let powers: [BigInt; 10] = [0, 1, 31, 63, 64, 65, 127, 128, 192, 300].map(|exponent| BigInt::from(1) << exponent);
    let near: Vec<BigInt> =
        powers.iter().flat_map(|power| [power - 1, power.clone(), power + 1, power * 12345]).collect();
    near.iter().flat_map(|number| [number.clone(), -number]).collect()
}

fn encode(number: &BigInt) -> Vec<u64> {
    let (sign, limbs) = number.to_u64_digits();
    let size = if sign == Sign::Minus { limbs.len().wrapping_neg() } else { limbs.len() };
    [vec![size as u64], limbs].concat()
}

fn result_of(service: impl FnOnce(Output)) -> BigInt {
    let mut words = [u64::MAX; ROOM];
    service(Output(words.as_mut_ptr()));
    let size = words[0] as i64;
    if size == 0 {
        return BigInt::from(words[1] as i64);
    }
    let limbs = &words[1..=size.unsigned_abs() as usize];
    let number = limbs.iter().rev().fold(BigInt::ZERO, |high, &limb| (high << 64) + limb) * size.signum();
    assert!(i64::try_from(&number).is_err() && limbs.last() != Some(&0), "{number} is not in normal form");
    number
}

#[test]
fn binary_operations_agree_with_the_model() {
    for (a, b) in samples().iter().flat_map(|a| samples().into_iter().map(move |b| (a, b))) {
        let (a_words, b_words) = (encode(a), encode(&b));
        let (x, y) = (Operand(a_words.as_ptr()), Operand(b_words.as_ptr()));
        // SAFETY: `ROOM` holds any result of two samples.
        let run =
            |service: unsafe extern "C" fn(Operand, Operand, Output)| result_of(|out| unsafe { service(x, y, out) });
        assert_eq!(tenon_integer_compare(x, y), a.cmp(&b) as i64);
        assert_eq!(run(tenon_integer_add), a + &b);
        assert_eq!(run(tenon_integer_subtract), a - &b);
        assert_eq!(run(tenon_integer_multiply), a * &b);
        assert_eq!(run(tenon_integer_and), a & &b);
        assert_eq!(run(tenon_integer_or), a | &b);
        assert_eq!(run(tenon_integer_xor), a ^ &b);
        if b == BigInt::ZERO {
            continue;
        }
        assert_eq!(run(tenon_integer_quotient), a / &b);
        assert_eq!(run(tenon_integer_remainder), a % &b);
        let quotient = result_of(|quotient| {
            // SAFETY: as above.
            assert_eq!(result_of(|remainder| unsafe { tenon_integer_divide(x, y, quotient, remainder) }), a % &b);
        });
        assert_eq!(quotient, a / &b);
        if let Ok(small) = i64::try_from(&b) {
            assert_eq!(BigInt::from(tenon_integer_remainder_small(x, small)), a % &b);
        }
    }
}

#[test]
fn shifts_and_text_agree_with_the_model() {
    for number in samples().into_iter().filter(|number| *number != BigInt::ZERO) {
        let words = encode(&number);
        let operand = Operand(words.as_ptr());
        let mut text = vec![0u8; tenon_integer_text_size(operand, 10)];
        // SAFETY: `ROOM` holds any result, and `text` has the size asked for.
        unsafe {
            for count in [0, 1, 63, 64, 65, 128, 400] {
                assert_eq!(result_of(|out| tenon_integer_shift_left(operand, count, out)), &number << count);
                assert_eq!(result_of(|out| tenon_integer_shift_right(operand, count, out)), &number >> count);
            }
            let length = tenon_integer_show(operand, 10, text.as_mut_ptr().cast());
            assert_eq!(&text[..length], number.to_string().as_bytes());
            assert_eq!(result_of(|out| tenon_integer_read(text.as_ptr().cast(), 10, out)), number);
        }
    }
}
