//! Sets the flags for a branch or select, straight from the comparison that gives its condition.

use iced_x86::ConditionCode;
use tenon_lir::{BinaryOp, Comparison, Operation, Type, Value};

use super::operands::number;
use super::{Input, Selector};
use crate::machine::{Opcode, negated};

impl Selector<'_> {
    /// Returns the condition code that means `value` is not zero.
    pub(super) fn condition(&mut self, value: Value) -> ConditionCode {
        match self.facts[value.index()].definition {
            Some(Operation::Compare(op, left, right)) => self.comparison(op, left, right),
            _ => self.nonzero(value),
        }
    }

    fn nonzero(&mut self, value: Value) -> ConditionCode {
        match self.absorbable(value) {
            Some(Operation::Compare(op, left, right)) => return self.comparison(op, left, right),
            Some(Operation::Binary(BinaryOp::RemainderSigned, dividend, divisor))
                if let Some(power) = self.function.as_int(divisor).filter(|it| it.count_ones() == 1) =>
            {
                let inputs = [self.register(dividend), number(power.wrapping_sub(1))];
                self.effect(Opcode::Test, inputs);
            }
            Some(Operation::Binary(BinaryOp::And, left, right)) => {
                let inputs = match self.function.as_int(right) {
                    Some(mask) => [self.against_constant(left), number(mask)],
                    None => [self.register(left), self.register(right)],
                };
                self.effect(Opcode::Test, inputs);
            }
            _ => {
                let inputs = [self.against_constant(value), number(0)];
                self.effect(Opcode::Compare(Type::I64), inputs);
            }
        }
        ConditionCode::ne
    }

    /// Returns the condition code that means the comparison holds.
    pub(super) fn comparison(&mut self, op: Comparison, left: Value, right: Value) -> ConditionCode {
        use Comparison::*;
        let ty = self.types[left.index()];
        let (opcode, condition) = match op {
            Equal if self.function.as_int(right) == Some(0) => return negated(self.nonzero(left)),
            NotEqual if self.function.as_int(right) == Some(0) => return self.nonzero(left),
            AddOverflows => return self.checked(BinaryOp::Add, left, right),
            SubtractOverflows => return self.checked(BinaryOp::Subtract, left, right),
            MultiplyOverflows => return self.checked(BinaryOp::Multiply, left, right),
            // An unordered pair reads as "below", so only "above" is a safe question.
            FloatLess => return self.comparison(FloatGreater, right, left),
            FloatLessOrEqual => return self.comparison(FloatGreaterOrEqual, right, left),
            FloatEqual => (Opcode::TestEqual(ty), ConditionCode::ne),
            FloatNotEqual => (Opcode::TestEqual(ty), ConditionCode::e),
            Equal => (Opcode::Compare(ty), ConditionCode::e),
            NotEqual => (Opcode::Compare(ty), ConditionCode::ne),
            Less => (Opcode::Compare(ty), ConditionCode::l),
            LessOrEqual => (Opcode::Compare(ty), ConditionCode::le),
            Greater => (Opcode::Compare(ty), ConditionCode::g),
            GreaterOrEqual => (Opcode::Compare(ty), ConditionCode::ge),
            Below => (Opcode::Compare(ty), ConditionCode::b),
            BelowOrEqual => (Opcode::Compare(ty), ConditionCode::be),
            Above | FloatGreater => (Opcode::Compare(ty), ConditionCode::a),
            AboveOrEqual | FloatGreaterOrEqual => (Opcode::Compare(ty), ConditionCode::ae),
        };
        let inputs = match ty == Type::I64 {
            true if self.function.as_constant(right).is_some() => [self.against_constant(left), self.anywhere(right)],
            true if self.absorbable_load(left).is_some() => [self.source(left), self.register(right)],
            _ => [self.register(left), self.source(right)],
        };
        self.effect(opcode, inputs);
        condition
    }

    /// The other operand of a constant may be in memory, but not another constant.
    fn against_constant(&mut self, value: Value) -> Input {
        if self.function.as_constant(value).is_some() { self.register(value) } else { self.source(value) }
    }

    fn checked(&mut self, op: BinaryOp, left: Value, right: Value) -> ConditionCode {
        let inputs = self.binary_inputs(op, left, right);
        let result = self.compute(Opcode::Checked(op), Type::I64, inputs);
        self.by_products.insert((op, left, right), (result, self.block));
        ConditionCode::o
    }
}
