//! Turns values into operands: immediates, absorbed loads and addressing modes.

use tenon_lir::{Address, BinaryOp, Constant, Operation, Scalar, Type, Value};

use super::{Input, Selector};
use crate::machine::{Constraint, Memory, Mention, Opcode, Operand};
use crate::register::Register;

pub fn number(value: i64) -> Input {
    (Operand::Constant(Constant::Int(value)), Constraint::Anywhere)
}

impl Selector<'_> {
    /// `value` may be LIR's, or one that selection made.
    pub(super) fn operand(&self, value: Value) -> Operand {
        match self.facts.get(value.index()) {
            None => Operand::Value(Mention::new(value)),
            Some(facts) => {
                self.function.as_constant(value).map_or(Operand::Value(Mention::new(facts.stand_in)), Operand::Constant)
            }
        }
    }

    pub(super) fn anywhere(&self, value: Value) -> Input {
        (self.operand(value), Constraint::Anywhere)
    }

    pub(super) fn fixed(&self, value: Value, register: Register) -> Input {
        (self.operand(value), Constraint::Fixed(register))
    }

    pub(super) fn register_or_constant(&self, value: Value) -> Input {
        (self.operand(value), Constraint::Register)
    }

    pub(super) fn register(&mut self, value: Value) -> Input {
        (Operand::Value(self.mention(value)), Constraint::Register)
    }

    /// Loads a constant into a value of its own.
    fn mention(&mut self, value: Value) -> Mention {
        match self.operand(value) {
            Operand::Value(mention) => mention,
            _ => Mention::new(self.compute(Opcode::Move, self.types[value.index()], [self.anywhere(value)])),
        }
    }

    /// The operation that defines `value`, if this is its only use and no call or block boundary lies between.
    pub(super) fn absorbable(&self, value: Value) -> Option<Operation> {
        let facts = self.facts.get(value.index())?;
        facts.definition.filter(|_| facts.uses == 1 && facts.moment >= self.last_barrier)
    }

    /// The address from which `value` is loaded, if the load can be made here instead.
    pub(super) fn absorbable_load(&self, value: Value) -> Option<Address> {
        let Operation::Load(scalar, address) = self.absorbable(value)? else { return None };
        let is_whole = scalar == Scalar::from(scalar.value_type());
        (is_whole && self.facts[value.index()].moment == self.moment).then_some(address)
    }

    /// A register, a slot, a constant or an absorbed load.
    pub(super) fn source(&mut self, value: Value) -> Input {
        match self.absorbable_load(value) {
            Some(address) => self.memory(address),
            None => self.anywhere(value),
        }
    }

    pub(super) fn memory(&mut self, mut address: Address) -> Input {
        if address.index.is_none()
            && let Some(Operation::Binary(BinaryOp::Add, left, right)) = self.absorbable(address.base)
            && let Some((base, index, scale)) = self.scaled_sum(left, right)
        {
            address = Address { base, ..address }.indexed(index, scale);
        }
        let index = address.index.map(|index| (self.mention(index), address.scale));
        let mut memory = Memory { index, displacement: address.offset, ..Memory::default() };
        match self.function.as_constant(address.base) {
            // The linker refuses a sum that leaves 32 bits, so a large offset is added at run time.
            Some(Constant::Address(symbol, offset)) if i16::try_from(address.offset).is_ok() => {
                (memory.symbol, memory.displacement) = (Some(symbol), address.offset + offset);
            }
            _ => memory.base = Some(self.mention(address.base)),
        }
        (Operand::Memory(memory), Constraint::Anywhere)
    }

    /// `value` as an index and its scale, if it is a small shift that can be absorbed.
    pub(super) fn scaled(&self, value: Value) -> Option<(Value, u8)> {
        let Operation::Binary(BinaryOp::ShiftLeft, index, count) = self.absorbable(value)? else { return None };
        self.function.as_int(count).filter(|count| (1..=3).contains(count)).map(|count| (index, 1 << count))
    }

    /// The sum of two values that are not numbers, as a base, an index and a scale.
    pub(super) fn scaled_sum(&self, left: Value, right: Value) -> Option<(Value, Value, u8)> {
        match (self.scaled(left), self.scaled(right)) {
            _ if self.function.as_int(right).is_some() => None,
            (_, Some((index, scale))) => Some((left, index, scale)),
            (Some((index, scale)), None) => Some((right, index, scale)),
            (None, None) => Some((left, right, 1)),
        }
    }

    /// Computes `base + index * scale + displacement` in one instruction.
    pub(super) fn load_address(&mut self, base: Option<Value>, index: Value, scale: u8, displacement: i32) -> Value {
        // Without a base the encoding needs four bytes of displacement.
        let (base, scale) = if base.is_none() && scale == 2 { (Some(index), 1) } else { (base, scale) };
        let base = base.map(|base| self.mention(base));
        let memory = Memory { symbol: None, base, index: Some((self.mention(index), scale)), displacement };
        self.compute(Opcode::LoadAddress, Type::I64, [(Operand::Memory(memory), Constraint::Anywhere)])
    }
}
