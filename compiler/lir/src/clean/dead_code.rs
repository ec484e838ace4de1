//! Removes the operations and block parameters on which no effect depends.

use super::parameters;
use crate::{Function, Instruction, Operation, Target, Value};

/// What a value needs if it is needed.
#[derive(Clone, Copy)]
enum Source<'a> {
    Nothing,
    Operation(&'a Operation),
    Parameter { edges: &'a [&'a Target], position: usize },
}

pub fn remove(function: &mut Function) {
    let needed = needed_values(function);
    for block in &mut function.blocks {
        block.instructions.retain(|instruction| match instruction {
            Instruction::Assign(result, _) => needed[result.index()],
            Instruction::Store(..) | Instruction::Call(_) => true,
        });
    }
    parameters::retain(function, |parameter| needed[parameter.index()]);
}

fn needed_values(function: &Function) -> Vec<bool> {
    let mut sources = vec![Source::Nothing; function.value_count()];
    let mut pending: Vec<Value> = Vec::new();
    let edges = parameters::incoming_edges(function);
    for edges in edges.chunk_by(|one, other| one.block == other.block) {
        for (position, parameter) in function[edges[0].block].parameters.iter().enumerate() {
            sources[parameter.index()] = Source::Parameter { edges, position };
        }
    }
    for block in &function.blocks {
        for instruction in &block.instructions {
            match instruction {
                Instruction::Assign(result, operation) => sources[result.index()] = Source::Operation(operation),
                effect => effect.operands(|value| pending.push(value)),
            }
        }
        block.terminator.own_operands(|value| pending.push(value));
    }
    let mut needed = vec![false; function.value_count()];
    while let Some(value) = pending.pop() {
        if std::mem::replace(&mut needed[value.index()], true) {
            continue;
        }
        match sources[value.index()] {
            Source::Nothing => {}
            Source::Operation(operation) => operation.operands(|operand| pending.push(operand)),
            Source::Parameter { edges, position } => pending.extend(edges.iter().map(|edge| edge.arguments[position])),
        }
    }
    needed
}
