//! Division. By a constant it is a multiplication, after Granlund and Montgomery, *Division by invariant integers
//! using multiplication*.

use tenon_lir::BinaryOp::{self, *};
use tenon_lir::{Constant, Type, UnaryOp, Value};

use super::operands::number;
use super::{Input, Selector};
use crate::machine::{Constraint, Instruction, Mention, Opcode, Operand};
use crate::register::{RAX, RDX};

impl Selector<'_> {
    /// Computes both quotient and remainder, and returns the one that `op` asks for.
    pub(super) fn divide(&mut self, op: BinaryOp, dividend: Value, divisor: Value) -> Value {
        let signed = matches!(op, QuotientSigned | RemainderSigned);
        let results = match self.function.as_int(divisor) {
            Some(divisor) if signed && divisor.unsigned_abs() > 1 => {
                let magnitude = self.signed_quotient(dividend, divisor.unsigned_abs());
                let remainder = self.remainder(dividend, magnitude, divisor.wrapping_abs());
                let negate = Opcode::Unary(UnaryOp::Negate, Type::I64);
                let input = self.register(magnitude);
                [if divisor < 0 { self.compute(negate, Type::I64, [input]) } else { magnitude }, remainder]
            }
            Some(divisor) if !signed && divisor.count_ones() > 1 => {
                let quotient = self.unsigned_quotient(dividend, divisor as u64);
                [quotient, self.remainder(dividend, quotient, divisor)]
            }
            _ => self.in_register_pair(Opcode::Divide { signed }, [self.fixed(dividend, RAX), self.anywhere(divisor)]),
        };
        let ops = if signed { [QuotientSigned, RemainderSigned] } else { [QuotientUnsigned, RemainderUnsigned] };
        for (op, result) in ops.into_iter().zip(results) {
            self.by_products.insert((op, dividend, divisor), (result, self.block));
        }
        results[usize::from(op == ops[1])]
    }

    fn remainder(&mut self, dividend: Value, quotient: Value, divisor: i64) -> Value {
        let product = match divisor.count_ones() {
            1 => self.shift(ShiftLeft, quotient, divisor.trailing_zeros()),
            _ => self.arithmetic(Multiply, quotient, number(divisor)),
        };
        self.arithmetic(Subtract, dividend, self.anywhere(product))
    }

    fn signed_quotient(&mut self, dividend: Value, divisor: u64) -> Value {
        let bits = ceiling_log2(divisor);
        let sign = self.shift(ShiftRightSigned, dividend, 63);
        if divisor.is_power_of_two() {
            let bias = self.shift(ShiftRightUnsigned, if bits == 1 { dividend } else { sign }, 64 - bits);
            let biased = self.arithmetic(Add, bias, self.anywhere(dividend));
            return self.shift(ShiftRightSigned, biased, bits);
        }
        let floor = match reciprocal(divisor, 63, bits - 1) {
            (multiplier, true) => {
                let high = self.multiply_high(true, dividend, multiplier);
                self.shift(ShiftRightSigned, high, bits - 2)
            }
            // The next multiplier has its top bit set and so counts as negative; adding the dividend makes up for it.
            _ => {
                let high = self.multiply_high(true, dividend, reciprocal(divisor, 63, bits).0);
                let sum = self.arithmetic(Add, high, self.anywhere(dividend));
                self.shift(ShiftRightSigned, sum, bits - 1)
            }
        };
        self.arithmetic(Subtract, floor, self.anywhere(sign))
    }

    fn unsigned_quotient(&mut self, dividend: Value, divisor: u64) -> Value {
        let bits = ceiling_log2(divisor);
        let scaled = match reciprocal(divisor, 64, bits - 1) {
            (multiplier, true) => self.multiply_high(false, dividend, multiplier),
            // The next multiplier needs 65 bits; its top one is added in without overflow.
            _ => {
                let high = self.multiply_high(false, dividend, reciprocal(divisor, 64, bits).0);
                let difference = self.arithmetic(Subtract, dividend, self.anywhere(high));
                let half = self.shift(ShiftRightUnsigned, difference, 1);
                self.arithmetic(Add, half, self.anywhere(high))
            }
        };
        self.shift(ShiftRightUnsigned, scaled, bits - 1)
    }

    pub(super) fn multiply_high(&mut self, signed: bool, left: Value, right: Operand) -> Value {
        let inputs = [(right, Constraint::Fixed(RAX)), self.anywhere(left)];
        self.in_register_pair(Opcode::MultiplyHigh { signed }, inputs)[1]
    }

    /// Appends an instruction whose results are in `rax` and `rdx`.
    pub(super) fn in_register_pair(&mut self, opcode: Opcode, inputs: impl IntoIterator<Item = Input>) -> [Value; 2] {
        let results = [self.new_value(Type::I64), self.new_value(Type::I64)];
        let outputs = results.into_iter().zip([RAX, RDX]).map(|(result, place)| (Mention::new(result), Some(place)));
        self.instructions.push(Instruction {
            opcode,
            inputs: inputs.into_iter().collect(),
            outputs: outputs.collect(),
        });
        results
    }

    fn shift(&mut self, op: BinaryOp, value: Value, count: u32) -> Value {
        if count == 0 { value } else { self.arithmetic(op, value, number(count.into())) }
    }

    fn arithmetic(&mut self, op: BinaryOp, left: Value, right: Input) -> Value {
        self.compute(Opcode::Binary(op, Type::I64), Type::I64, [self.anywhere(left), right])
    }
}

fn ceiling_log2(number: u64) -> u32 {
    64 - (number - 1).leading_zeros()
}

/// The low word of `2 ^ (precision + shift) / divisor` rounded up, and whether multiplying by that divides exactly
/// every dividend of `precision` bits. The divisor is not a power of two.
fn reciprocal(divisor: u64, precision: u32, shift: u32) -> (Operand, bool) {
    let below_power = u128::MAX >> (128 - precision - shift);
    let error = u128::from(divisor) - 1 - below_power % u128::from(divisor);
    let multiplier = below_power / u128::from(divisor) + 1;
    (Operand::Constant(Constant::Int(multiplier as i64)), error <= 1 << shift)
}
