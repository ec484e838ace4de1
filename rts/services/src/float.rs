//! The decimal digits of floating-point numbers, exactly as GHC chooses them.
//!
//! Ryū finds the shortest digits that read back as the number. GHC differs in two corners: it never picks a decimal
//! that lies exactly halfway to a neighbouring number (so `1e23` shows as `9.999999999999999e22`), and between two
//! equally near decimals it picks the upper one.

/// The room that the services here need for their text.
const TEXT_SIZE: usize = 32;

/// `significand * 10^exponent`.
#[derive(Clone, Copy)]
struct Decimal {
    significand: u64,
    exponent: i32,
}

/// `significand * 2^exponent`.
#[derive(Clone, Copy)]
struct Binary {
    significand: u64,
    exponent: i32,
}

trait Float: ryu::Float + Into<f64> {
    const FRACTION_BITS: u32;
    const LEAST_EXPONENT: i32;
    fn magnitude_bits(self) -> u64;
}

impl Float for f64 {
    const FRACTION_BITS: u32 = 52;
    const LEAST_EXPONENT: i32 = -1074;
    fn magnitude_bits(self) -> u64 {
        self.abs().to_bits()
    }
}

impl Float for f32 {
    const FRACTION_BITS: u32 = 23;
    const LEAST_EXPONENT: i32 = -149;
    fn magnitude_bits(self) -> u64 {
        self.abs().to_bits().into()
    }
}

impl Decimal {
    /// Reads Ryū's output, ignoring its sign.
    fn parse(text: &[u8]) -> Self {
        let number = |digits: &[u8]| {
            digits.iter().filter(|byte| byte.is_ascii_digit()).fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0'))
        };
        let (digits, suffix) = text.split_at(text.iter().position(|&byte| byte == b'e').unwrap_or(text.len()));
        let places = digits.iter().rev().position(|&byte| byte == b'.').unwrap_or(0) as i32;
        let scale = if suffix.get(1) == Some(&b'-') { -(number(suffix) as i32) } else { number(suffix) as i32 };
        Self { significand: number(digits), exponent: scale - places }.without_trailing_zeros()
    }

    fn without_trailing_zeros(mut self) -> Self {
        while self.significand != 0 && self.significand.is_multiple_of(10) {
            self = Self { significand: self.significand / 10, exponent: self.exponent + 1 };
        }
        self
    }

    fn equals(self, binary: Binary) -> bool {
        let (own_twos, binary_twos) = (self.significand.trailing_zeros(), binary.significand.trailing_zeros());
        if self.exponent + own_twos as i32 != binary.exponent + binary_twos as i32 {
            return false;
        }
        let (own, other) = (self.significand >> own_twos, binary.significand >> binary_twos);
        let (unscaled, scaled) = if self.exponent >= 0 { (own, other) } else { (other, own) };
        5u64.checked_pow(self.exponent.unsigned_abs()).and_then(|fives| unscaled.checked_mul(fives)) == Some(scaled)
    }
}

/// The digits of a finite number that is not zero.
fn shortest<F: Float>(number: F) -> Decimal {
    let bits = number.magnitude_bits();
    let (fraction, biased) = (bits & ((1 << F::FRACTION_BITS) - 1), (bits >> F::FRACTION_BITS) as i32);
    // In quarters of the last place, so that the midpoints to both neighbours are whole.
    let quarters = (fraction | u64::from(biased > 0) << F::FRACTION_BITS) * 4;
    let exponent = F::LEAST_EXPONENT + (biased - 1).max(0) - 2;
    let below = if fraction == 0 && biased > 1 { 1 } else { 2 };
    let [low, value, high] =
        [quarters - below, quarters, quarters + 2].map(|significand| Binary { significand, exponent });

    let found = Decimal::parse(ryu::Buffer::new().format_finite(number).as_bytes());
    let halfway_up = Decimal { significand: found.significand * 10 + 5, exponent: found.exponent - 1 };
    if found.equals(low) || found.equals(high) {
        strictly_between(low, value, high, found.exponent)
    } else if halfway_up.equals(value) {
        Decimal { significand: found.significand + 1, ..found }.without_trailing_zeros()
    } else {
        found
    }
}

/// The shortest decimal inside the bounds, where one with `exponent` lies on a bound. That happens only to whole
/// numbers small enough for 128 bits, once the common power of two is divided out.
fn strictly_between(low: Binary, value: Binary, high: Binary, mut exponent: i32) -> Decimal {
    loop {
        let common_twos = exponent.min(value.exponent);
        let unit = 5u128.pow(exponent.max(0) as u32) << (exponent - common_twos);
        let scale = 5u128.pow((-exponent).max(0) as u32) << (value.exponent - common_twos);
        let [low, value, high] = [low, value, high].map(|bound| u128::from(bound.significand) * scale);
        let (down, excess) = (value / unit, value % unit);
        let (down_fits, up_fits) = (down * unit > low, (down + 1) * unit < high);
        if down_fits || up_fits {
            let round_up = up_fits && (!down_fits || 2 * excess >= unit);
            return Decimal { significand: down as u64 + u64::from(round_up), exponent }.without_trailing_zeros();
        }
        exponent -= 1;
    }
}

struct Text<'a> {
    bytes: &'a mut [u8; TEXT_SIZE],
    length: usize,
}

impl Text<'_> {
    fn push(&mut self, pieces: &[&[u8]]) {
        for &byte in pieces.iter().copied().flatten() {
            self.bytes[self.length % TEXT_SIZE] = byte;
            self.length += 1;
        }
    }

    fn push_decimal(&mut self, decimal: Decimal) {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(decimal.significand).as_bytes();
        let point = digits.len() as i32 + decimal.exponent;
        match point {
            0 => self.push(&[b"0.", digits]),
            1..=7 if decimal.exponent >= 0 => self.push(&[digits, &b"0000000"[..decimal.exponent as usize], b".0"]),
            1..=7 => self.push(&[&digits[..point as usize], b".", &digits[point as usize..]]),
            _ => {
                let fraction = if digits.len() == 1 { b"0" } else { &digits[1..] };
                self.push(&[&digits[..1], b".", fraction, b"e", itoa::Buffer::new().format(point - 1).as_bytes()]);
            }
        }
    }
}

fn show<F: Float>(number: F, bytes: &mut [u8; TEXT_SIZE]) -> usize {
    let mut text = Text { bytes, length: 0 };
    let wide: f64 = number.into();
    if wide.is_sign_negative() && !wide.is_nan() {
        text.push(&[b"-"]);
    }
    match wide.classify() {
        std::num::FpCategory::Nan => text.push(&[b"NaN"]),
        std::num::FpCategory::Infinite => text.push(&[b"Infinity"]),
        std::num::FpCategory::Zero => text.push(&[b"0.0"]),
        _ => text.push_decimal(shortest(number)),
    }
    text.length
}

/// Writes what `show` gives, and returns its length.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_show_double(number: f64, offset: usize, array: *mut u8) -> usize {
    // SAFETY: the array has room for `TEXT_SIZE` bytes at the offset.
    show(number, unsafe { &mut *array.add(offset).cast() })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_show_float(number: f32, offset: usize, array: *mut u8) -> usize {
    // SAFETY: as for a double.
    show(number, unsafe { &mut *array.add(offset).cast() })
}

/// Returns the decimal significand of a finite number that is not zero, and stores its exponent.
#[unsafe(no_mangle)]
extern "C" fn tenon_double_digits(number: f64, exponent: &mut i64) -> u64 {
    let decimal = shortest(number);
    *exponent = decimal.exponent.into();
    decimal.significand
}

#[unsafe(no_mangle)]
extern "C" fn tenon_float_digits(number: f32, exponent: &mut i64) -> u64 {
    let decimal = shortest(number);
    *exponent = decimal.exponent.into();
    decimal.significand
}

unsafe extern "C" {
    safe fn ldexp(number: f64, exponent: i32) -> f64;
}

/// `number * 2^exponent`, for any exponent.
#[unsafe(no_mangle)]
pub extern "C" fn tenon_scale_double(number: f64, exponent: i64) -> f64 {
    ldexp(number, exponent.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(number: impl Float) -> String {
        let mut text = [0; TEXT_SIZE];
        let length = show(number, &mut text);
        String::from_utf8_lossy(&text[..length]).into_owned()
    }

    #[test]
    fn the_layout_follows_the_magnitude() {
        let numbers = [0.1, 0.05, 1.0, 1500.0, -12.25, 9999999.0, 1e7, 5e-324, -0.0, f64::NAN, f64::NEG_INFINITY];
        let expected = "0.1 5.0e-2 1.0 1500.0 -12.25 9999999.0 1.0e7 5.0e-324 -0.0 NaN -Infinity";
        assert_eq!(numbers.map(shown).join(" "), expected);
    }

    #[test]
    fn a_midpoint_between_two_numbers_is_never_chosen() {
        assert_eq!(shown(1e23), "9.999999999999999e22");
        assert_eq!(shown(33554448f32), "3.3554448e7");
    }

    #[test]
    fn a_tie_goes_up() {
        assert_eq!(shown(2f64.powi(50) + 0.25), "1.1258999068426243e15");
    }
}
