//! Constant folding and algebraic identities, one operation at a time.

use crate::{Address, BinaryOp, Comparison, Constant, Function, Operation, Value};

pub enum Folded {
    Value(Value),
    Operation(Operation),
}

pub struct Folder<'a> {
    pub function: &'a mut Function,
    /// The operation that defines each value, where one has been seen.
    definitions: Vec<Option<Operation>>,
}

impl<'a> Folder<'a> {
    pub fn new(function: &'a mut Function) -> Folder<'a> {
        Folder { definitions: vec![None; function.value_count()], function }
    }

    pub fn record(&mut self, value: Value, operation: Operation) {
        self.definitions[value.index()] = Some(operation);
    }

    pub fn definition(&self, value: Value) -> Option<Operation> {
        *self.definitions.get(value.index())?
    }

    pub fn int(&mut self, number: i64) -> Value {
        self.function.constant(Constant::Int(number))
    }

    /// Rewrites the definition of `result` until no rule applies.
    pub fn fold(&mut self, result: Value, mut operation: Operation) -> Folded {
        loop {
            let function = &*self.function;
            let bits = operation.evaluate(|value| function.type_of(value), |value| function.as_constant(value)?.bits());
            if let Some(bits) = bits {
                return Folded::Value(self.function.constant(Constant::from_bits(self.function.type_of(result), bits)));
            }
            let step = match operation {
                Operation::Binary(op, left, right) => self.binary(op, left, right),
                Operation::Compare(op, left, right) => self.compare(op, left, right),
                Operation::Select(condition, left, right) => self.select(condition, left, right),
                Operation::Load(scalar, address) => {
                    return Folded::Operation(Operation::Load(scalar, self.address(address)));
                }
                Operation::Unary(..) | Operation::DivideWide(..) => None,
            };
            match step {
                Some(Folded::Operation(simpler)) => operation = simpler,
                Some(value) => return value,
                None => return Folded::Operation(operation),
            }
        }
    }

    /// Moves constant parts into the offset, and shifts into the scale.
    pub fn address(&self, mut address: Address) -> Address {
        let displaced = |address: Address, amount: i64, scale: u8| {
            let offset = amount.checked_mul(scale.into())?.checked_add(address.offset.into())?;
            Some(Address { offset: offset.try_into().ok()?, ..address })
        };
        if let Some((base, amount)) = self.applied(BinaryOp::Add, address.base) {
            address = displaced(Address { base, ..address }, amount, 1).unwrap_or(address);
        }
        while let Some(index) = address.index {
            let simpler = if let Some(amount) = self.function.as_int(index) {
                displaced(Address { index: None, scale: 1, ..address }, amount, address.scale)
            } else if let Some((inner, amount)) = self.applied(BinaryOp::Add, index) {
                displaced(address.indexed(inner, address.scale), amount, address.scale)
            } else if let Some((inner, count @ 0..=3)) = self.applied(BinaryOp::ShiftLeft, index) {
                Some(address.indexed(inner, address.scale << count)).filter(|address| address.scale <= 8)
            } else {
                None
            };
            let Some(simpler) = simpler else { break };
            address = simpler;
        }
        address
    }

    /// The operands of `value`, if it is `op` applied to something and a number.
    fn applied(&self, op: BinaryOp, value: Value) -> Option<(Value, i64)> {
        match self.definition(value)? {
            Operation::Binary(found, left, right) if found == op => Some((left, self.function.as_int(right)?)),
            _ => None,
        }
    }

    /// Numbers go furthest right, then other constants.
    fn belongs_on_the_right(&self, left: Value, right: Value) -> bool {
        let rank = |value| self.function.as_constant(value).map(|constant| constant.bits().is_some());
        rank(left) > rank(right)
    }

    fn with_number(&mut self, op: BinaryOp, left: Value, right: i64) -> Option<Folded> {
        Some(Folded::Operation(Operation::Binary(op, left, self.int(right))))
    }

    fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Option<Folded> {
        use BinaryOp::*;
        if op.is_commutative() && self.belongs_on_the_right(left, right) {
            return Some(Folded::Operation(Operation::Binary(op, right, left)));
        }
        let Some(number) = self.function.as_int(right) else {
            return match op {
                Subtract | Xor if left == right => Some(Folded::Value(self.int(0))),
                Add => self.floored(left, right).or_else(|| self.floored(right, left)),
                Subtract => self.as_remainder(left, right).map(Folded::Operation),
                And | Or if left == right => Some(Folded::Value(left)),
                ShiftLeft | ShiftRightSigned | ShiftRightUnsigned => match self.applied(And, right)? {
                    (count, 63) => Some(Folded::Operation(Operation::Binary(op, left, count))),
                    _ => None,
                },
                _ => None,
            };
        };
        let exponent = (number as u64).is_power_of_two().then(|| i64::from(number.trailing_zeros()));
        match (op, number, exponent) {
            (Add | Or | Xor | ShiftLeft | ShiftRightSigned | ShiftRightUnsigned, 0, _)
            | (And, -1, _)
            | (QuotientSigned, 1, _) => Some(Folded::Value(left)),
            (Multiply | And, 0, _) | (RemainderSigned, 1 | -1, _) => Some(Folded::Value(self.int(0))),
            (Subtract, ..) => self.with_number(Add, left, number.wrapping_neg()),
            (Multiply, _, Some(exponent)) => self.with_number(ShiftLeft, left, exponent),
            (QuotientUnsigned, _, Some(exponent)) => self.with_number(ShiftRightUnsigned, left, exponent),
            (RemainderUnsigned, _, Some(_)) => self.with_number(And, left, number.wrapping_sub(1)),
            (ShiftLeft | ShiftRightSigned | ShiftRightUnsigned, ..0 | 64.., _) => {
                self.with_number(op, left, number & 63)
            }
            (Add, ..) => {
                if let Some(Constant::Address(symbol, offset)) = self.function.as_constant(left) {
                    // Small enough to stay a 32-bit address: Note [Absolute addresses].
                    let offset = i16::try_from(number.checked_add(offset.into())?).ok()?;
                    return Some(Folded::Value(self.function.constant(Constant::Address(symbol, offset.into()))));
                }
                let (inner, earlier) = self.applied(Add, left)?;
                self.with_number(Add, inner, earlier.wrapping_add(number))
            }
            (And, ..) => {
                let (inner, earlier) = self.applied(And, left)?;
                self.with_number(And, inner, earlier & number)
            }
            _ => None,
        }
    }

    /// `x - x / d * d` is the remainder, which comes free with the quotient.
    fn as_remainder(&mut self, dividend: Value, product: Value) -> Option<Operation> {
        let (one, other) = match self.applied(BinaryOp::ShiftLeft, product) {
            Some((quotient, count)) => (quotient, self.int(1i64.wrapping_shl(count as u32))),
            None => match self.definition(product)? {
                Operation::Binary(BinaryOp::Multiply, one, other) => (one, other),
                _ => return None,
            },
        };
        [(one, other), (other, one)].into_iter().find_map(|(quotient, divisor)| {
            let op = match self.definition(quotient)? {
                Operation::Binary(op, left, right) if (left, right) == (dividend, divisor) => op,
                _ => return None,
            };
            match op {
                BinaryOp::QuotientSigned => Some(Operation::Binary(BinaryOp::RemainderSigned, dividend, divisor)),
                BinaryOp::QuotientUnsigned => Some(Operation::Binary(BinaryOp::RemainderUnsigned, dividend, divisor)),
                _ => None,
            }
        })
    }

    /// The operands of `value`, if it is a signed remainder by a power of two.
    fn remainder_by_power(&self, value: Value) -> Option<(Value, i64)> {
        self.applied(BinaryOp::RemainderSigned, value).filter(|&(_, divisor)| divisor > 0 && divisor.count_ones() == 1)
    }

    /// Rounding a division down, by way of its remainder's sign, is a shift or a mask if it is by a power of two.
    fn floored(&mut self, truncated: Value, correction: Value) -> Option<Folded> {
        let masked = self.applied(BinaryOp::And, correction);
        let (remainder, 63) = self.applied(BinaryOp::ShiftRightSigned, masked.map_or(correction, |it| it.0))? else {
            return None;
        };
        let (dividend, divisor) = self.remainder_by_power(remainder)?;
        match masked {
            Some((_, mask)) if truncated == remainder && mask == divisor => {
                self.with_number(BinaryOp::And, dividend, divisor - 1)
            }
            None if self.applied(BinaryOp::QuotientSigned, truncated) == Some((dividend, divisor)) => {
                self.with_number(BinaryOp::ShiftRightSigned, dividend, divisor.trailing_zeros().into())
            }
            _ => None,
        }
    }

    fn compare(&mut self, op: Comparison, left: Value, right: Value) -> Option<Folded> {
        use Comparison::*;
        let rewritten = |op, left, right| Some(Folded::Operation(Operation::Compare(op, left, right)));
        if self.belongs_on_the_right(left, right) {
            return rewritten(op.swapped()?, right, left);
        }
        if left == right && !op.is_float() && op.checked_operation().is_none() {
            let holds = matches!(op, Equal | LessOrEqual | GreaterOrEqual | BelowOrEqual | AboveOrEqual);
            return Some(Folded::Value(self.int(holds.into())));
        }
        match (op, self.function.as_int(right)?, self.definition(left)) {
            // To match what becomes of the subtraction itself.
            (SubtractOverflows, number, _) => rewritten(AddOverflows, left, self.int(number.checked_neg()?)),
            (NotEqual, 0, Some(Operation::Compare(..))) | (Equal, 1, Some(Operation::Compare(..))) => {
                Some(Folded::Value(left))
            }
            (Equal, 0, Some(Operation::Compare(inner, one, other)))
            | (NotEqual, 1, Some(Operation::Compare(inner, one, other))) => rewritten(inner.negated()?, one, other),
            (Equal | NotEqual, 0, Some(Operation::Binary(BinaryOp::Subtract | BinaryOp::Xor, one, other))) => {
                rewritten(op, one, other)
            }
            _ => None,
        }
    }

    fn select(&mut self, condition: Value, left: Value, right: Value) -> Option<Folded> {
        if let Some(number) = self.function.as_int(condition) {
            return Some(Folded::Value(if number != 0 { left } else { right }));
        }
        let comparison = match (self.function.as_int(left), self.function.as_int(right)) {
            _ if left == right => return Some(Folded::Value(left)),
            (Some(1), Some(0)) => Comparison::NotEqual,
            (Some(0), Some(1)) => Comparison::Equal,
            _ => return None,
        };
        Some(Folded::Operation(Operation::Compare(comparison, condition, self.int(0))))
    }
}
