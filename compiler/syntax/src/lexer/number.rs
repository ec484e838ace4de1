//! Numeric literals.

use super::{Lexed, Lexer};
use crate::Extension;
use crate::ast::{BigInt, BigRational, Literal};
use num_traits::{Signed, ToPrimitive, Zero};

/// A fractional literal is held exactly, so its exponent decides how much memory it takes.
const MAX_EXPONENT: u32 = 100_000;

impl Lexer<'_> {
    /// At a minus sign: the literal that it is part of, if extensions make it so.
    pub(super) fn negative_number(&mut self) -> Lexed<Option<Literal>> {
        let start = self.position;
        let boxed_too = self.has(Extension::NegativeLiterals) || self.has(Extension::LexicalNegation);
        if !(boxed_too || self.has(Extension::MagicHash))
            || !self.rest()[1..].starts_with(|c: char| c.is_ascii_digit())
            || self.follows_operand()
        {
            return Ok(None);
        }
        self.position += 1;
        let literal = self.number(true)?;
        // Only a negation gives a negative zero.
        let takes_sign = match &literal {
            Literal::Integer(value) => boxed_too && !value.is_zero(),
            Literal::Fractional(value) => boxed_too && !value.is_zero(),
            _ => true,
        };
        if !takes_sign {
            self.position = start;
        }
        Ok(takes_sign.then_some(literal))
    }

    pub(super) fn number(&mut self, negative: bool) -> Lexed<Literal> {
        let start = self.position;
        let radix = self.radix_prefix();
        let mut digits = self.digits(radix);
        let may_be_fractional = radix == 10 || radix == 16 && self.has(Extension::HexFloatLiterals);
        let mut exponent = None;
        if may_be_fractional {
            if self.rest().strip_prefix('.').is_some_and(|rest| rest.starts_with(|c: char| c.is_digit(radix))) {
                self.position += 1;
                let fraction = self.digits(radix);
                exponent = Some(-(fraction.len() as i64) * if radix == 16 { 4 } else { 1 });
                digits += &fraction;
            }
            if let Some(written) = self.exponent(start, if radix == 16 { ['p', 'P'] } else { ['e', 'E'] })? {
                exponent = Some(exponent.unwrap_or(0) + written);
            }
        }
        if self.source[start..self.position].contains('_') && !self.has(Extension::NumericUnderscores) {
            return Err(self.error(start, Extension::NumericUnderscores.needed_for("an underscore in a number")));
        }
        let magnitude = BigInt::parse_bytes(digits.as_bytes(), radix).expect("only digits were collected");
        let value = if negative { -magnitude } else { magnitude };
        let hashes = self.hash_suffix();
        Ok(match exponent {
            None => integer(value, hashes),
            Some(exponent) => {
                let scale = BigInt::from(if radix == 16 { 2 } else { 10 }).pow(exponent.unsigned_abs() as u32);
                let ratio = if exponent < 0 { BigRational::new(value, scale) } else { (value * scale).into() };
                self.fractional(ratio, negative, hashes)
            }
        })
    }

    fn fractional(&self, value: BigRational, negative: bool, hashes: usize) -> Literal {
        let double = || value.abs().to_f64().unwrap_or(f64::INFINITY).copysign(if negative { -1.0 } else { 1.0 });
        match hashes {
            0 if value.is_integer() && self.has(Extension::NumDecimals) => Literal::Integer(value.to_integer()),
            0 => Literal::Fractional(Box::new(value)),
            1 => Literal::PrimFloat((double() as f32).to_bits()),
            _ => Literal::PrimDouble(double().to_bits()),
        }
    }

    fn radix_prefix(&mut self) -> u32 {
        let radix = match self.rest().as_bytes() {
            [b'0', b'x' | b'X', ..] => 16,
            [b'0', b'o' | b'O', ..] => 8,
            [b'0', b'b' | b'B', ..] if self.has(Extension::BinaryLiterals) => 2,
            _ => return 10,
        };
        if !self.rest()[2..].trim_start_matches('_').starts_with(|c: char| c.is_digit(radix)) {
            return 10;
        }
        self.position += 2;
        radix
    }

    /// A run of digits, without the underscores among them.
    fn digits(&mut self, radix: u32) -> String {
        let run = self.eat_while(|c| c == '_' || c.is_digit(radix));
        let used = run.trim_end_matches('_');
        self.position -= run.len() - used.len();
        used.replace('_', "")
    }

    fn exponent(&mut self, start: usize, markers: [char; 2]) -> Lexed<Option<i64>> {
        let Some(signed) = self.rest().trim_start_matches('_').strip_prefix(markers) else { return Ok(None) };
        let unsigned = signed.strip_prefix(['+', '-']).unwrap_or(signed);
        if !unsigned.starts_with(|c: char| c.is_ascii_digit()) {
            return Ok(None);
        }
        self.position = self.source.len() - unsigned.len();
        match self.digits(10).parse::<u32>() {
            Ok(size @ ..=MAX_EXPONENT) => {
                Ok(Some(if signed.starts_with('-') { -i64::from(size) } else { size.into() }))
            }
            _ => Err(self.error(start, format!("the exponent of a literal may be at most {MAX_EXPONENT}"))),
        }
    }

    fn hash_suffix(&mut self) -> usize {
        (0..2).take_while(|_| self.eat_magic_hash()).count()
    }

    pub(super) fn eat_magic_hash(&mut self) -> bool {
        self.has(Extension::MagicHash) && !self.rest().starts_with("#-}") && self.eat("#")
    }
}

fn integer(value: BigInt, hashes: usize) -> Literal {
    let wrapped = || (&value & BigInt::from(u64::MAX)).to_u64().expect("masked to 64 bits");
    match hashes {
        0 => Literal::Integer(value),
        1 => Literal::PrimInt(wrapped() as i64),
        _ => Literal::PrimWord(wrapped()),
    }
}
