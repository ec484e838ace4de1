//! What each operation computes, on the bits of its operands. An `F32` is the low half of its word.

use crate::{BinaryOp, Comparison, Constant, Operation, Type, UnaryOp, Value};

impl Constant {
    /// The bits of a number; an address has none until it is linked.
    pub fn bits(self) -> Option<u64> {
        match self {
            Constant::Int(value) => Some(value as u64),
            Constant::F64(bits) => Some(bits),
            Constant::F32(bits) => Some(bits.into()),
            Constant::Address(..) | Constant::Undefined(_) => None,
        }
    }

    pub fn from_bits(ty: Type, bits: u64) -> Constant {
        match ty {
            Type::I64 => Constant::Int(bits as i64),
            Type::F64 => Constant::F64(bits),
            Type::F32 => Constant::F32(bits as u32),
        }
    }
}

impl Operation {
    /// The result's bits, or `None` for a load, an unknown operand or a division that traps.
    pub fn evaluate(self, type_of: impl Fn(Value) -> Type, bits: impl Fn(Value) -> Option<u64>) -> Option<u64> {
        match self {
            Operation::Unary(op, operand) => Some(unary(op, type_of(operand), bits(operand)?)),
            Operation::Binary(op, left, right) => binary(op, type_of(left), bits(left)?, bits(right)?),
            Operation::Compare(op, left, right) => Some(compare(op, type_of(left), bits(left)?, bits(right)?).into()),
            Operation::Select(condition, left, right) => bits(if bits(condition)? != 0 { left } else { right }),
            Operation::DivideWide(high, low, divisor) => {
                let dividend = u128::from(bits(high)?) << 64 | u128::from(bits(low)?);
                dividend.checked_div(bits(divisor)?.into())?.try_into().ok()
            }
            Operation::Load(..) => None,
        }
    }
}

fn widen(ty: Type, bits: u64) -> f64 {
    if ty == Type::F32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) }
}

/// A double has over twice the digits of a single, so rounding the result of `+ - * /` or `sqrt` twice is exact.
fn narrow(ty: Type, value: f64) -> u64 {
    if ty == Type::F32 { (value as f32).to_bits().into() } else { value.to_bits() }
}

fn unary(op: UnaryOp, ty: Type, bits: u64) -> u64 {
    let float = widen(ty, bits);
    let sign = if ty == Type::F32 { 1 << 31 } else { 1 << 63 };
    match op {
        UnaryOp::Negate => bits.wrapping_neg(),
        UnaryOp::Not => !bits,
        UnaryOp::PopCount => bits.count_ones().into(),
        UnaryOp::LeadingZeros => bits.leading_zeros().into(),
        UnaryOp::TrailingZeros => bits.trailing_zeros().into(),
        UnaryOp::ByteSwap => bits.swap_bytes(),
        UnaryOp::SignExtend8 => bits as i8 as u64,
        UnaryOp::SignExtend16 => bits as i16 as u64,
        UnaryOp::SignExtend32 => bits as i32 as u64,
        UnaryOp::FloatNegate => bits ^ sign,
        UnaryOp::FloatAbs => bits & !sign,
        UnaryOp::Sqrt => narrow(ty, float.sqrt()),
        UnaryOp::Floor => narrow(ty, float.floor()),
        UnaryOp::Ceiling => narrow(ty, float.ceil()),
        UnaryOp::Round => narrow(ty, float.round_ties_even()),
        UnaryOp::IntToF64 => (bits as i64 as f64).to_bits(),
        UnaryOp::IntToF32 => (bits as i64 as f32).to_bits().into(),
        UnaryOp::FloatToInt if float.abs() < -(i64::MIN as f64) => float as i64 as u64,
        UnaryOp::FloatToInt => i64::MIN as u64,
        UnaryOp::F32ToF64 => narrow(Type::F64, float),
        UnaryOp::F64ToF32 => narrow(Type::F32, float),
        UnaryOp::FloatToBits | UnaryOp::BitsToF64 => bits,
        UnaryOp::BitsToF32 => (bits as u32).into(),
    }
}

fn binary(op: BinaryOp, ty: Type, left: u64, right: u64) -> Option<u64> {
    let (signed_left, signed_right) = (left as i64, right as i64);
    let (float_left, float_right) = (widen(ty, left), widen(ty, right));
    Some(match op {
        BinaryOp::Add => left.wrapping_add(right),
        BinaryOp::Subtract => left.wrapping_sub(right),
        BinaryOp::Multiply => left.wrapping_mul(right),
        BinaryOp::MultiplyHighSigned => ((i128::from(signed_left) * i128::from(signed_right)) >> 64) as u64,
        BinaryOp::MultiplyHighUnsigned => ((u128::from(left) * u128::from(right)) >> 64) as u64,
        BinaryOp::QuotientSigned => signed_left.checked_div(signed_right)? as u64,
        BinaryOp::QuotientUnsigned => left.checked_div(right)?,
        BinaryOp::RemainderSigned => signed_left.checked_rem(signed_right)? as u64,
        BinaryOp::RemainderUnsigned => left.checked_rem(right)?,
        BinaryOp::And => left & right,
        BinaryOp::Or => left | right,
        BinaryOp::Xor => left ^ right,
        BinaryOp::ShiftLeft => left.wrapping_shl(right as u32),
        BinaryOp::ShiftRightSigned => signed_left.wrapping_shr(right as u32) as u64,
        BinaryOp::ShiftRightUnsigned => left.wrapping_shr(right as u32),
        BinaryOp::FloatAdd => narrow(ty, float_left + float_right),
        BinaryOp::FloatSubtract => narrow(ty, float_left - float_right),
        BinaryOp::FloatMultiply => narrow(ty, float_left * float_right),
        BinaryOp::FloatDivide => narrow(ty, float_left / float_right),
    })
}

fn compare(op: Comparison, ty: Type, left: u64, right: u64) -> bool {
    let (signed_left, signed_right) = (left as i64, right as i64);
    let (float_left, float_right) = (widen(ty, left), widen(ty, right));
    match op {
        Comparison::Equal => left == right,
        Comparison::NotEqual => left != right,
        Comparison::Less => signed_left < signed_right,
        Comparison::LessOrEqual => signed_left <= signed_right,
        Comparison::Greater => signed_left > signed_right,
        Comparison::GreaterOrEqual => signed_left >= signed_right,
        Comparison::Below => left < right,
        Comparison::BelowOrEqual => left <= right,
        Comparison::Above => left > right,
        Comparison::AboveOrEqual => left >= right,
        Comparison::AddOverflows => signed_left.checked_add(signed_right).is_none(),
        Comparison::SubtractOverflows => signed_left.checked_sub(signed_right).is_none(),
        Comparison::MultiplyOverflows => signed_left.checked_mul(signed_right).is_none(),
        Comparison::FloatEqual => float_left == float_right,
        Comparison::FloatNotEqual => float_left != float_right,
        Comparison::FloatLess => float_left < float_right,
        Comparison::FloatLessOrEqual => float_left <= float_right,
        Comparison::FloatGreater => float_left > float_right,
        Comparison::FloatGreaterOrEqual => float_left >= float_right,
    }
}
