//! Overloaded numbers, and their values at the types that the compiler knows.

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use tenon_core::{Integral, Literal as Machine, Type, known};
use tenon_support::Name;
use tenon_syntax::ast::Literal;

use super::Expr;

pub struct Number {
    /// An `Integer` or a `Fractional`.
    pub literal: Literal,
    pub negated: bool,
    pub ty: Type,
    /// The same through `fromInteger` or `fromRational`. It is left out where `ty` is already seen to be basic.
    pub general: Option<Expr>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum BasicNumber {
    /// A constructor around a machine value.
    Boxed(Name, Machine),
    /// An `Integer` beyond 64 bits.
    Large(BigInt),
}

type KnownName = fn() -> Name;

/// Each type's name, its constructor, whether it is signed, and its width.
const FIXED_WIDTH: [(KnownName, KnownName, Integral, u32); 10] = [
    (known::int, known::int_con, Integral::Int, 64),
    (known::word, known::word_con, Integral::Word, 64),
    (known::int8, known::int8_con, Integral::Int, 8),
    (known::int16, known::int16_con, Integral::Int, 16),
    (known::int32, known::int32_con, Integral::Int, 32),
    (known::int64, known::int64_con, Integral::Int, 64),
    (known::word8, known::word8_con, Integral::Word, 8),
    (known::word16, known::word16_con, Integral::Word, 16),
    (known::word32, known::word32_con, Integral::Word, 32),
    (known::word64, known::word64_con, Integral::Word, 64),
];

impl Number {
    /// The value at `ty`, which has no solved meta at its head, if that is a basic type with such numbers.
    pub fn at(&self, ty: Type) -> Option<BasicNumber> {
        let name = ty.as_con()?.0;
        let sign: i8 = if self.negated { -1 } else { 1 };
        let real: &dyn ToPrimitive = match &self.literal {
            Literal::Fractional(value) => &**value,
            Literal::Integer(value) => value,
            _ => return None,
        };
        if name == known::double() {
            return Some(BasicNumber::Boxed(known::double_con(), Machine::double(real.to_f64()? * f64::from(sign))));
        }
        if name == known::float() {
            return Some(BasicNumber::Boxed(
                known::float_con(),
                Machine::float(self.nearest_float()? * f32::from(sign)),
            ));
        }
        let Literal::Integer(magnitude) = &self.literal else { return None };
        let value = magnitude * sign;
        if name == known::integer() {
            let small = |small| BasicNumber::Boxed(known::small_integer_con(), Machine::int(small));
            return Some(value.to_i64().map_or(BasicNumber::Large(value), small));
        }
        let &(_, constructor, kind, width) = FIXED_WIDTH.iter().find(|row| row.0() == name)?;
        let high = (value & BigInt::from(u64::MAX)).to_u64()? << (64 - width);
        let bits = match kind {
            Integral::Int => high.cast_signed() >> (64 - width),
            _ => (high >> (64 - width)).cast_signed(),
        };
        Some(BasicNumber::Boxed(constructor(), Machine::Int(kind, bits)))
    }

    /// Going by way of a `Double` would round twice.
    fn nearest_float(&self) -> Option<f32> {
        let Literal::Fractional(exact) = &self.literal else {
            return if let Literal::Integer(value) = &self.literal { value.to_f32() } else { None };
        };
        let double = exact.to_f64()?;
        // A `Double` that is inexact and even may be a tie between two floats; its odd neighbour on the side of the
        // exact value never is.
        let nudged = match tenon_syntax::ast::BigRational::from_float(double).map(|rounded| (**exact).cmp(&rounded)) {
            Some(std::cmp::Ordering::Greater) if double.to_bits() % 2 == 0 => double.next_up(),
            Some(std::cmp::Ordering::Less) if double.to_bits() % 2 == 0 => double.next_down(),
            _ => double,
        };
        Some(nudged as f32)
    }
}
