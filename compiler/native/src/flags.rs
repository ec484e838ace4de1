//! Drops a comparison that is all of its block, where the branch into the block has just made it: a three-way
//! comparison then takes one instruction and two jumps.

use tenon_lir::Flow;

use crate::machine::{Exit, Function, Instruction, Opcode, Operand, Source};

pub fn reuse(function: &mut Function, flow: &Flow) {
    let comparison = |instruction: Option<&Instruction>| {
        let instruction = instruction.filter(|it| matches!(it.opcode, Opcode::Compare(_) | Opcode::Test))?;
        let source = |index: usize| match instruction.inputs[index].0 {
            Operand::Value(mention) => Some(Source::Place(mention.place)),
            Operand::Constant(constant) => Some(Source::Constant(constant)),
            Operand::Memory(_) => None,
        };
        Some((instruction.opcode, source(0)?, source(1)?))
    };
    // Backwards, so that a run of three finds the middle one still there.
    for block in function.block_ids().rev() {
        let &[before] = flow.predecessors(block) else { continue };
        let before = &function.blocks[before.index()];
        let made = comparison(before.instructions.last()).filter(|_| matches!(before.exit, Exit::Branch(..)));
        let instructions = &mut function.blocks[block.index()].instructions;
        if made.is_some() && instructions.len() == 1 && comparison(instructions.first()) == made {
            instructions.clear();
        }
    }
}
