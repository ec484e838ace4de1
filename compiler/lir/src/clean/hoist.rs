//! Moves arithmetic that does not change out of loops, including the fixed part of an array index.

use rustc_hash::FxHashMap;

use crate::{Address, BinaryOp, BlockId, Constant, Flow, Function, Instruction, Operation, Type, Value};

pub fn hoist(function: &mut Function, flow: &Flow) {
    if !function.block_ids().any(|block| flow.is_loop_header(block)) {
        return;
    }
    // Across a call, a hoisted value would only be one more to save and load.
    let mut calls = vec![false; function.blocks.len()];
    for block in function.block_ids() {
        if function[block].instructions.iter().any(|instruction| matches!(instruction, Instruction::Call(_))) {
            flow.usual_loops(block).for_each(|header| calls[header.index()] = true);
        }
    }
    let facts = vec![(BlockId::ENTRY, None); function.value_count()];
    let mut pass = Pass { function, flow, calls, facts, hoisted: FxHashMap::default() };
    pass.function.block_ids().for_each(|block| pass.block(block));
}

struct Pass<'a> {
    function: &'a mut Function,
    flow: &'a Flow,
    /// By header: whether the loop's usual path makes a call.
    calls: Vec<bool>,
    /// By value: its block, and the operation that defines it.
    facts: Vec<(BlockId, Option<Operation>)>,
    hoisted: FxHashMap<(BlockId, Operation), Value>,
}

impl Pass<'_> {
    fn block(&mut self, block: BlockId) {
        self.function[block].parameters.iter().for_each(|parameter| self.facts[parameter.index()].0 = block);
        let mut instructions = std::mem::take(&mut self.function[block].instructions);
        instructions.retain_mut(|instruction| {
            if let Instruction::Assign(_, Operation::Load(_, address)) | Instruction::Store(_, address, _) = instruction
            {
                *address = self.rebased(block, *address).unwrap_or(*address);
            }
            let operation = if let Instruction::Assign(_, operation) = instruction { Some(*operation) } else { None };
            let outside = operation.filter(|&it| self.is_worth_moving(it)).and_then(|it| self.outside(block, it));
            let home = outside.unwrap_or(block);
            instruction.results().iter().for_each(|result| self.facts[result.index()] = (home, operation));
            outside.inspect(|&outside| self.function[outside].instructions.push(instruction.clone())).is_none()
        });
        self.function[block].instructions = instructions;
    }

    /// It must be safe to run even if the loop would not have, and must not be free where it is.
    fn is_worth_moving(&self, operation: Operation) -> bool {
        use BinaryOp::*;
        match operation {
            Operation::Binary(Add | And, _, right) => self.function.as_int(right).is_none(),
            Operation::Binary(QuotientSigned | QuotientUnsigned | RemainderSigned | RemainderUnsigned, _, divisor) => {
                self.function.as_int(divisor).is_some_and(|divisor| divisor > 0)
            }
            Operation::Unary(..) | Operation::Binary(..) => true,
            Operation::Compare(..) | Operation::Select(..) | Operation::DivideWide(..) | Operation::Load(..) => false,
        }
    }

    /// The block before the outermost loop that an operation of `block` can leave.
    fn outside(&self, block: BlockId, operation: Operation) -> Option<BlockId> {
        let mut latest = BlockId::ENTRY;
        operation.operands(|value| latest = latest.max(self.facts.get(value.index()).map_or(latest, |fact| fact.0)));
        let loops = self.flow.usual_loops(block).take_while(|&header| latest < header && !self.calls[header.index()]);
        self.flow.dominator(loops.last()?)
    }

    /// Turns `base[fixed + varying]` into `moved[varying]`, as for a slice of a vector.
    fn rebased(&mut self, block: BlockId, address: Address) -> Option<Address> {
        let Operation::Binary(BinaryOp::Add, left, right) = self.facts.get(address.index?.index())?.1? else {
            return None;
        };
        let (fixed, varying, outside) = [(left, right), (right, left)].into_iter().find_map(|(fixed, varying)| {
            let outside = self.outside(block, Operation::Binary(BinaryOp::Add, address.base, fixed))?;
            (self.facts.get(varying.index())?.0 > outside).then_some((fixed, varying, outside))
        })?;
        let count = self.function.constant(Constant::Int(address.scale.ilog2().into()));
        let bytes = if address.scale == 1 { fixed } else { self.append(outside, BinaryOp::ShiftLeft, fixed, count) };
        let base = self.append(outside, BinaryOp::Add, bytes, address.base);
        Some(Address { base, index: Some(varying), ..address })
    }

    fn append(&mut self, block: BlockId, op: BinaryOp, left: Value, right: Value) -> Value {
        let operation = Operation::Binary(op, left, right);
        *self.hoisted.entry((block, operation)).or_insert_with(|| {
            let result = self.function.new_value(Type::I64);
            self.function[block].instructions.push(Instruction::Assign(result, operation));
            result
        })
    }
}
