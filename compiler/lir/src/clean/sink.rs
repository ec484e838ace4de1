//! Moves each operation down to the branch that uses it, and drops those that nothing uses.
//!
//! A pattern match loads every field before it knows which are needed, and a loop often steps its counter long
//! before the jump that takes it. Doing both late saves work, registers and copies.

use crate::{AliasClass, BinaryOp, BlockId, Flow, Function, Instruction, Operation, Value};

/// How many blocks an operation is moved through.
const FURTHEST: usize = 12;

/// What a run of instructions may change.
#[derive(Clone, Copy, Default)]
struct Effects {
    /// One bit for each alias class that a store may overlap.
    written: u8,
    calls: bool,
}

impl Effects {
    fn add(&mut self, instruction: &Instruction) {
        match instruction {
            Instruction::Assign(..) => {}
            Instruction::Store(_, address, _) => self.written |= class_bits(address.class),
            Instruction::Call(_) => self.calls = true,
        }
    }

    /// Nothing is moved past a call, which would have to save the operands.
    fn let_pass(self, operation: Operation) -> bool {
        !self.calls
            && match operation {
                Operation::Load(_, address) => {
                    address.class != AliasClass::Volatile && self.written & class_bits(address.class) == 0
                }
                _ => true,
            }
    }
}

fn class_bits(class: AliasClass) -> u8 {
    if class == AliasClass::Any { u8::MAX } else { 1 << class as u8 }
}

/// Where a value is used.
#[derive(Clone, Copy)]
struct Uses {
    /// The lowest block that dominates them all.
    block: BlockId,
    /// Whether one of them comes before the arguments of that block's jump.
    early: bool,
}

pub fn sink(function: &mut Function, flow: &Flow) {
    let count = function.blocks.len();
    let mut pass = Pass {
        flow,
        effects: vec![Effects::default(); count],
        uses: vec![None; function.value_count()],
        is_assigned: vec![false; function.value_count()],
    };
    for instruction in function.blocks.iter().flat_map(|block| &block.instructions) {
        if let Instruction::Assign(result, _) = instruction {
            pass.is_assigned[result.index()] = true;
        }
    }
    // Until the end, each block's instructions are held in reverse, and those moved to its very end apart.
    let mut last: Vec<(BlockId, Instruction)> = Vec::new();
    for block in function.block_ids().rev() {
        let terminator = &function[block].terminator;
        terminator.operands(|value| pass.note_use(value, block, false));
        terminator.own_operands(|value| pass.note_use(value, block, true));
        let instructions = std::mem::take(&mut function[block].instructions);
        function[block].instructions.reserve(instructions.len());
        for instruction in instructions.into_iter().rev() {
            let (place, at_end) = match instruction {
                Instruction::Assign(result, operation) => {
                    let Some(uses) = pass.uses[result.index()] else { continue };
                    let is_step = matches!(operation, Operation::Binary(BinaryOp::Add, _, step) if function.as_int(step).is_some());
                    pass.place(block, operation, is_step, uses)
                }
                _ => (block, false),
            };
            pass.effects[block.index()].add(&instruction);
            instruction.operands(|value| pass.note_use(value, place, true));
            if at_end { last.push((place, instruction)) } else { function[place].instructions.push(instruction) }
        }
    }
    function.blocks.iter_mut().for_each(|block| block.instructions.reverse());
    for (block, instruction) in last.into_iter().rev() {
        function[block].instructions.push(instruction);
    }
}

struct Pass<'a> {
    flow: &'a Flow,
    /// Of the instructions seen so far in each block.
    effects: Vec<Effects>,
    uses: Vec<Option<Uses>>,
    is_assigned: Vec<bool>,
}

impl Pass<'_> {
    fn note_use(&mut self, value: Value, block: BlockId, early: bool) {
        if !self.is_assigned[value.index()] {
            return;
        }
        let uses = self.uses[value.index()].get_or_insert(Uses { block, early });
        while !self.flow.dominates(uses.block, block) {
            *uses = Uses { block: self.flow.dominator(uses.block).unwrap_or(BlockId::ENTRY), early: false };
        }
        uses.early |= early && uses.block == block;
    }

    /// The block for an operation now in `home`, and whether it goes at the end of that block.
    fn place(&self, home: BlockId, operation: Operation, is_step: bool, uses: Uses) -> (BlockId, bool) {
        // Adding a constant trades one live value for another, so it may go anywhere that runs no more often.
        if is_step && self.flow.innermost_loop(uses.block).is_none_or(|header| header <= home) {
            return (uses.block, !uses.early);
        }
        if !self.effects[home.index()].let_pass(operation) {
            return (home, false);
        }
        let (mut place, mut block) = (uses.block, uses.block);
        for _ in 0..FURTHEST {
            let Some(above) = self.flow.dominator(block).filter(|_| block != home) else { return (place, false) };
            if self.flow.predecessors(block).len() > 1 || !self.effects[above.index()].let_pass(operation) {
                place = above;
            }
            block = above;
        }
        (home, false)
    }
}
