//! Calls into C.

use tenon_core::{CType, Callee, ForeignCall};
use tenon_lir::{BinaryOp, UnaryOp, Value, Values};

use super::bytes;
use crate::code::{Class, Code, Operand, Operands};

pub fn call(code: &mut Code, call: &ForeignCall, operands: &[Operand], has_callbacks: bool) -> Operands {
    let (function, operands) = match call.callee {
        Callee::Symbol(name) => (code.external(name.as_str()), operands),
        Callee::Dynamic => (operands[0].value, &operands[1..]),
    };
    let operands = &operands[..call.params.len()];
    let argument = |(operand, param): (&Operand, &CType)| match param {
        CType::ByteArray => bytes::contents(code, operand.value),
        _ => operand.value,
    };
    let arguments: Values = operands.iter().zip(&call.params).map(argument).collect();
    let class = call.result.map(|result| match result {
        CType::Double => Class::Double,
        CType::Float => Class::Float,
        CType::Int { .. } | CType::ByteArray => Class::Word,
    });
    let is_service = matches!(call.callee, Callee::Symbol(name) if name.as_str().starts_with("tenon_"));
    let result = if call.safe && has_callbacks && !is_service {
        let result = code.call_reentrant(function, &arguments, class.map(Class::machine_type));
        operands.iter().filter(|operand| operand.class == Class::Pointer).for_each(|&array| code.touch(array));
        result
    } else {
        code.call_c(function, &arguments, class.map(Class::machine_type))
    };
    let extended = result.zip(call.result).map(|(value, ty)| extend(code, value, ty));
    extended.zip(class).map(|(value, class)| Operand::new(value, class)).into_iter().collect()
}

fn extend(code: &mut Code, value: Value, ty: CType) -> Value {
    match ty {
        CType::Int { bits: 8, signed: true } => code.unary(UnaryOp::SignExtend8, value),
        CType::Int { bits: 16, signed: true } => code.unary(UnaryOp::SignExtend16, value),
        CType::Int { bits: 32, signed: true } => code.unary(UnaryOp::SignExtend32, value),
        CType::Int { bits: bits @ ..64, signed: false } => code.binary_int(BinaryOp::And, value, (1 << bits) - 1),
        _ => value,
    }
}
