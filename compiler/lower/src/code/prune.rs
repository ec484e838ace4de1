//! Removes the values that nothing needs, so that translation may load every field, and roots are never kept alive by
//! dead code.

use smallvec::SmallVec;
use tenon_lir::{BlockId, Instruction, Value};

use super::Draft;

pub fn remove_unused(draft: &mut Draft) {
    let Draft { function, heap, update_mark, .. } = draft;
    // For each value, those that it needs; and the values that are needed whatever else is.
    let mut inputs: Vec<SmallVec<[Value; 4]>> = vec![SmallVec::new(); function.value_count()];
    let mut pending: Vec<Value> = update_mark.iter().copied().chain([*heap]).collect();
    for block in &function.blocks {
        for instruction in &block.instructions {
            match instruction {
                Instruction::Assign(result, operation) => {
                    operation.operands(|input| inputs[result.index()].push(input))
                }
                _ => instruction.operands(|input| pending.push(input)),
            }
        }
        block.terminator.own_operands(|input| pending.push(input));
        for target in block.terminator.targets() {
            for (parameter, &argument) in function[target.block].parameters.iter().zip(&target.arguments) {
                inputs[parameter.index()].push(argument);
            }
        }
    }
    let mut is_needed = vec![false; inputs.len()];
    while let Some(value) = pending.pop() {
        if !std::mem::replace(&mut is_needed[value.index()], true) {
            pending.extend_from_slice(&inputs[value.index()]);
        }
    }

    for block in function.block_ids() {
        let mut terminator = std::mem::take(&mut function[block].terminator);
        for target in terminator.targets_mut() {
            let mut parameters = function[target.block].parameters.iter();
            target.arguments.retain(|_| parameters.next().is_some_and(|parameter| is_needed[parameter.index()]));
        }
        function[block].terminator = terminator;
        function[block].instructions.retain(|instruction| match instruction {
            Instruction::Assign(result, _) => is_needed[result.index()],
            _ => true,
        });
    }
    for block in function.block_ids().filter(|&block| block != BlockId::ENTRY) {
        function[block].parameters.retain(|parameter| is_needed[parameter.index()]);
    }
}
