//! Removes block parameters that only ever have one value.

use crate::{BlockId, Function, Target, Value};

/// Each nested loop can cost the search another round or two.
const MOST_ROUNDS: usize = 24;

/// Returns what stands for each value. The caller must apply it to the remaining uses.
pub fn remove_redundant(function: &mut Function) -> Vec<Value> {
    let identity = (0..function.value_count() as u32).map(Value);
    let Some(found) = sole_values(function) else { return identity.collect() };
    let replacements: Vec<Value> = identity.zip(found).map(|(value, sole)| sole.unwrap_or(value)).collect();
    retain(function, |parameter| replacements[parameter.index()] == parameter);
    replacements
}

/// Optimistic, so that it sees through cycles of parameters: an argument not yet reached agrees with anything.
fn sole_values(function: &Function) -> Option<Vec<Option<Value>>> {
    let edges = incoming_edges(function);
    let mut sole: Vec<Option<Value>> = (0..function.value_count() as u32).map(|index| Some(Value(index))).collect();
    for parameter in function.blocks[1..].iter().flat_map(|block| &block.parameters) {
        sole[parameter.index()] = None;
    }
    for _ in 0..MOST_ROUNDS {
        let mut changed = false;
        for edges in edges.chunk_by(|one, other| one.block == other.block) {
            for (position, &parameter) in function[edges[0].block].parameters.iter().enumerate() {
                let incoming = edges.iter().filter_map(|edge| sole[edge.arguments[position].index()]);
                let others = incoming.filter(|&value| value != parameter);
                let merged = others.reduce(|one, other| if one == other { one } else { parameter });
                changed |= std::mem::replace(&mut sole[parameter.index()], merged) != merged;
            }
        }
        if !changed {
            return Some(sole);
        }
    }
    None
}

/// The edges that pass arguments, sorted by the block they lead to.
pub fn incoming_edges(function: &Function) -> Vec<&Target> {
    let targets = function.blocks.iter().flat_map(|block| block.terminator.targets());
    let mut edges: Vec<&Target> = targets.filter(|target| !target.arguments.is_empty()).collect();
    edges.sort_by_key(|target| target.block);
    edges
}

/// Keeps the chosen parameters of all blocks but the entry, and the arguments passed to them.
pub fn retain(function: &mut Function, keep: impl Fn(Value) -> bool) {
    for block in function.block_ids() {
        let mut terminator = std::mem::take(&mut function[block].terminator);
        for target in terminator.targets_mut() {
            let mut parameters = function[target.block].parameters.iter();
            target.arguments.retain(|_| parameters.next().is_some_and(|&parameter| keep(parameter)));
        }
        function[block].terminator = terminator;
    }
    for block in function.block_ids().filter(|&block| block != BlockId::ENTRY) {
        function[block].parameters.retain(|parameter| keep(*parameter));
    }
}
