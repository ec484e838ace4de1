//! Selects the instructions for an operation.

use tenon_lir::{BinaryOp, Operation, Scalar, Type, Value};

use super::{Input, Selector};
use crate::machine::Opcode;
use crate::register::{RAX, RCX, RDX};

impl Selector<'_> {
    /// Returns the value that holds the result, whose type is `ty`.
    pub(super) fn operation(&mut self, operation: Operation, ty: Type) -> Value {
        match operation {
            Operation::Unary(op, operand) => {
                let input = self.register(operand);
                self.compute(Opcode::Unary(op, self.types[operand.index()]), ty, [input])
            }
            Operation::Binary(op, left, right) => match self.by_products.get(&(op, left, right)) {
                Some(&(result, block)) if self.flow.dominates(block, self.block) => result,
                _ => self.as_address(op, left, right).unwrap_or_else(|| self.binary(op, ty, left, right)),
            },
            Operation::Compare(op, left, right) => {
                let condition = self.comparison(op, left, right);
                self.compute(Opcode::SetIf(condition), ty, [])
            }
            Operation::Select(condition, yes, no) => {
                let condition = self.condition(condition);
                self.compute(Opcode::SelectIf(condition), ty, [self.anywhere(yes), self.anywhere(no)])
            }
            Operation::DivideWide(high, low, divisor) => {
                let inputs = [self.fixed(low, RAX), self.anywhere(divisor), self.fixed(high, RDX)];
                self.in_register_pair(Opcode::DivideWide, inputs)[0]
            }
            Operation::Load(scalar, address) => {
                let memory = self.memory(address);
                self.compute(Opcode::Extend(scalar), ty, [memory])
            }
        }
    }

    fn extend(&mut self, scalar: Scalar, operand: Value) -> Value {
        let input = self.register(operand);
        self.compute(Opcode::Extend(scalar), Type::I64, [input])
    }

    fn binary(&mut self, op: BinaryOp, ty: Type, left: Value, right: Value) -> Value {
        use BinaryOp::*;
        match (op, self.function.as_int(right)) {
            (And, Some(0xff)) => self.extend(Scalar::U8, left),
            (And, Some(0xffff)) => self.extend(Scalar::U16, left),
            (And, Some(0xffff_ffff)) => self.extend(Scalar::U32, left),
            (QuotientSigned | QuotientUnsigned | RemainderSigned | RemainderUnsigned, _) => {
                self.divide(op, left, right)
            }
            (MultiplyHighSigned | MultiplyHighUnsigned, _) => {
                self.multiply_high(op == MultiplyHighSigned, left, self.operand(right))
            }
            (ShiftLeft | ShiftRightSigned | ShiftRightUnsigned, None) => {
                self.compute(Opcode::Binary(op, ty), ty, [self.anywhere(left), self.fixed(right, RCX)])
            }
            _ => {
                let inputs = self.binary_inputs(op, left, right);
                self.compute(Opcode::Binary(op, ty), ty, inputs)
            }
        }
    }

    /// Only the right operand can be an absorbed load.
    pub(super) fn binary_inputs(&mut self, op: BinaryOp, left: Value, right: Value) -> [Input; 2] {
        let exchange =
            op.is_commutative() && self.absorbable_load(left).is_some() && self.function.as_constant(right).is_none();
        let (left, right) = if exchange { (right, left) } else { (left, right) };
        [self.anywhere(left), self.source(right)]
    }

    /// Does with one `lea` what would take several instructions or a multiplication.
    fn as_address(&mut self, op: BinaryOp, left: Value, right: Value) -> Option<Value> {
        let small = self.function.as_int(right).and_then(|number| i32::try_from(number).ok());
        let (base, index, scale, displacement) = match (op, small) {
            (BinaryOp::Multiply, Some(factor @ (3 | 5 | 9))) => (Some(left), left, factor as u8 - 1, 0),
            (BinaryOp::ShiftLeft, Some(1)) => (None, left, 2, 0),
            (BinaryOp::Or, Some(bits)) => {
                let (index, scale) = self.scaled(left).filter(|&(_, scale)| (0..scale.into()).contains(&bits))?;
                (None, index, scale, bits)
            }
            (BinaryOp::Add, Some(displacement)) => match self.absorbable(left)? {
                Operation::Binary(BinaryOp::Add, one, other) => {
                    let (base, index, scale) = self.scaled_sum(one, other)?;
                    (Some(base), index, scale, displacement)
                }
                _ => self.scaled(left).map(|(index, scale)| (None, index, scale, displacement))?,
            },
            (BinaryOp::Add, None) => {
                let (base, index, scale) = self.scaled_sum(left, right).filter(|sum| sum.2 > 1)?;
                (Some(base), index, scale, 0)
            }
            _ => return None,
        };
        Some(self.load_address(base, index, scale, displacement))
    }
}
