//! The primops on numbers and addresses.

use smallvec::smallvec;
use tenon_core::PrimOp::{self, *};
use tenon_lir::{BinaryOp, Comparison, Type, UnaryOp, Value, Values};

use crate::code::{Class, Code, Operand, Operands};

pub fn lower(code: &mut Code, op: PrimOp, operands: &[Operand]) -> Option<Operands> {
    let values: Values = operands.iter().map(|operand| operand.value).collect();
    let results = if let Some(unary) = as_unary(op) {
        smallvec![code.unary(unary, values[0])]
    } else if let Some(binary) = as_binary(op) {
        smallvec![code.binary(binary, values[0], values[1])]
    } else if let Some(comparison) = as_comparison(op) {
        smallvec![code.compare(comparison, values[0], values[1])]
    } else if let Some(function) = as_library_function(op) {
        let suffix = if operands[0].class == Class::Float { "f" } else { "" };
        smallvec![code.call_external(&format!("{function}{suffix}"), &values, operands[0].class).value]
    } else {
        compound(code, op, &values)?
    };
    let operand = |value| match code.function.type_of(value) {
        Type::I64 => Operand::word(value),
        Type::F64 => Operand::new(value, Class::Double),
        Type::F32 => Operand::new(value, Class::Float),
    };
    Some(results.into_iter().map(operand).collect())
}

fn as_unary(op: PrimOp) -> Option<UnaryOp> {
    Some(match op {
        IntNegate => UnaryOp::Negate,
        IntNot | WordNot => UnaryOp::Not,
        PopCount => UnaryOp::PopCount,
        LeadingZeros => UnaryOp::LeadingZeros,
        TrailingZeros => UnaryOp::TrailingZeros,
        ByteSwap => UnaryOp::ByteSwap,
        Narrow8Int => UnaryOp::SignExtend8,
        Narrow16Int => UnaryOp::SignExtend16,
        Narrow32Int => UnaryOp::SignExtend32,
        DoubleNegate | FloatNegate => UnaryOp::FloatNegate,
        DoubleAbs | FloatAbs => UnaryOp::FloatAbs,
        DoubleSqrt | FloatSqrt => UnaryOp::Sqrt,
        DoubleFloor => UnaryOp::Floor,
        DoubleCeiling => UnaryOp::Ceiling,
        DoubleRound => UnaryOp::Round,
        IntToDouble => UnaryOp::IntToF64,
        IntToFloat => UnaryOp::IntToF32,
        DoubleToInt | FloatToInt | DoubleToWord | FloatToWord => UnaryOp::FloatToInt,
        FloatToDouble => UnaryOp::F32ToF64,
        DoubleToFloat => UnaryOp::F64ToF32,
        DoubleToBits | FloatToBits => UnaryOp::FloatToBits,
        BitsToDouble => UnaryOp::BitsToF64,
        BitsToFloat => UnaryOp::BitsToF32,
        _ => return None,
    })
}

fn as_binary(op: PrimOp) -> Option<BinaryOp> {
    Some(match op {
        IntAdd | WordAdd | AddrAdd => BinaryOp::Add,
        IntSub | WordSub | AddrSub => BinaryOp::Subtract,
        IntMul | WordMul => BinaryOp::Multiply,
        IntQuot => BinaryOp::QuotientSigned,
        IntRem => BinaryOp::RemainderSigned,
        WordQuot => BinaryOp::QuotientUnsigned,
        WordRem | AddrRem => BinaryOp::RemainderUnsigned,
        IntAnd | WordAnd => BinaryOp::And,
        IntOr | WordOr => BinaryOp::Or,
        IntXor | WordXor => BinaryOp::Xor,
        IntShiftLeft | WordShiftLeft => BinaryOp::ShiftLeft,
        IntShiftRight => BinaryOp::ShiftRightSigned,
        IntShiftRightLogical | WordShiftRight => BinaryOp::ShiftRightUnsigned,
        DoubleAdd | FloatAdd => BinaryOp::FloatAdd,
        DoubleSub | FloatSub => BinaryOp::FloatSubtract,
        DoubleMul | FloatMul => BinaryOp::FloatMultiply,
        DoubleDiv | FloatDiv => BinaryOp::FloatDivide,
        _ => return None,
    })
}

fn as_comparison(op: PrimOp) -> Option<Comparison> {
    Some(match op {
        IntEq | WordEq | CharEq | AddrEq | EqStablePtr | EqStableName => Comparison::Equal,
        SamePointer | SameMutVar | SameMutableArray | SameSmallMutableArray | SameMutableByteArray => Comparison::Equal,
        IntNe | WordNe | CharNe | AddrNe => Comparison::NotEqual,
        IntLt => Comparison::Less,
        IntLe => Comparison::LessOrEqual,
        IntGt => Comparison::Greater,
        IntGe => Comparison::GreaterOrEqual,
        WordLt | CharLt | AddrLt => Comparison::Below,
        WordLe | CharLe | AddrLe => Comparison::BelowOrEqual,
        WordGt | CharGt | AddrGt => Comparison::Above,
        WordGe | CharGe | AddrGe => Comparison::AboveOrEqual,
        IntMulMayOverflow => Comparison::MultiplyOverflows,
        DoubleEq | FloatEq => Comparison::FloatEqual,
        DoubleNe | FloatNe => Comparison::FloatNotEqual,
        DoubleLt | FloatLt => Comparison::FloatLess,
        DoubleLe | FloatLe => Comparison::FloatLessOrEqual,
        DoubleGt | FloatGt => Comparison::FloatGreater,
        DoubleGe | FloatGe => Comparison::FloatGreaterOrEqual,
        _ => return None,
    })
}

/// The C library's function on doubles.
fn as_library_function(op: PrimOp) -> Option<&'static str> {
    Some(match op {
        DoubleExp | FloatExp => "exp",
        DoubleExpm1 | FloatExpm1 => "expm1",
        DoubleLog | FloatLog => "log",
        DoubleLog1p | FloatLog1p => "log1p",
        DoubleSin | FloatSin => "sin",
        DoubleCos | FloatCos => "cos",
        DoubleTan | FloatTan => "tan",
        DoubleAsin | FloatAsin => "asin",
        DoubleAcos | FloatAcos => "acos",
        DoubleAtan | FloatAtan => "atan",
        DoubleSinh | FloatSinh => "sinh",
        DoubleCosh | FloatCosh => "cosh",
        DoubleTanh | FloatTanh => "tanh",
        DoubleAsinh | FloatAsinh => "asinh",
        DoubleAcosh | FloatAcosh => "acosh",
        DoubleAtanh | FloatAtanh => "atanh",
        DoublePower | FloatPower => "pow",
        _ => return None,
    })
}

fn compound(code: &mut Code, op: PrimOp, values: &[Value]) -> Option<Values> {
    use BinaryOp::*;
    let binary = |code: &mut Code, op| code.binary(op, values[0], values[1]);
    let compare = |code: &mut Code, comparison| code.compare(comparison, values[0], values[1]);
    Some(match op {
        IntToWord | WordToInt | CharToInt | IntToChar | AddrToInt | IntToAddr => values.into(),
        NullAddr => smallvec![code.int(0)],
        SelectInt => smallvec![code.select(values[0], values[1], values[2])],
        Narrow8Word => smallvec![code.binary_int(And, values[0], u8::MAX.into())],
        Narrow16Word => smallvec![code.binary_int(And, values[0], u16::MAX.into())],
        Narrow32Word => smallvec![code.binary_int(And, values[0], u32::MAX.into())],
        WordToDouble => smallvec![from_unsigned(code, UnaryOp::IntToF64, values[0])],
        WordToFloat => smallvec![from_unsigned(code, UnaryOp::IntToF32, values[0])],
        IntQuotRem | WordQuotRem => {
            let quotient = binary(code, if op == IntQuotRem { QuotientSigned } else { QuotientUnsigned });
            let product = code.binary(Multiply, quotient, values[1]);
            smallvec![quotient, code.binary(Subtract, values[0], product)]
        }
        WordQuotRemWide => <[Value; 2]>::from(code.divide_wide(values[0], values[1], values[2]))[..].into(),
        IntAddCarry => smallvec![binary(code, Add), compare(code, Comparison::AddOverflows)],
        IntSubCarry => smallvec![binary(code, Subtract), compare(code, Comparison::SubtractOverflows)],
        WordSubCarry => smallvec![binary(code, Subtract), compare(code, Comparison::Below)],
        WordAddCarry | WordAddWide => {
            let sum = binary(code, Add);
            let carry = code.compare(Comparison::Below, sum, values[0]);
            if op == WordAddCarry { smallvec![sum, carry] } else { smallvec![carry, sum] }
        }
        WordMulWide => smallvec![binary(code, MultiplyHighUnsigned), binary(code, Multiply)],
        IntMulWide => {
            let (high, low) = (binary(code, MultiplyHighSigned), binary(code, Multiply));
            smallvec![compare(code, Comparison::MultiplyOverflows), high, low]
        }
        _ => return None,
    })
}

/// A word with its top bit set is halved first, keeping its lowest bit so that it rounds the same way.
fn from_unsigned(code: &mut Code, convert: UnaryOp, word: Value) -> Value {
    let (half, lowest) = (code.binary_int(BinaryOp::ShiftRightUnsigned, word, 1), code.test(word, 1));
    let (halved, is_large) = (code.binary(BinaryOp::Or, half, lowest), code.compare_int(Comparison::Less, word, 0));
    let signed = code.select(is_large, halved, word);
    let converted = code.unary(convert, signed);
    let doubled = code.binary(BinaryOp::FloatAdd, converted, converted);
    code.select(is_large, doubled, converted)
}
