//! Which register each value would best be computed in, so that no copy is needed later.

use tenon_lir::{Flow, Value};

use crate::machine::{Exit, Function};
use crate::register::Register;

/// From the busiest use of a value that cares where it is.
#[derive(Clone, Copy, Default)]
struct Hint {
    /// The parameter that the value is passed to.
    parameter: Option<Value>,
    /// The parameter of a loop that it reaches in the end.
    loop_parameter: Option<Value>,
    /// The register in which a call or a return wants it in the end.
    register: Option<Register>,
    frequency: f32,
}

pub struct Hints {
    hints: Vec<Hint>,
    /// The register that each parameter got, once its block is allocated.
    homes: Vec<Option<Register>>,
}

impl Hints {
    pub fn new(function: &Function, flow: &Flow) -> Hints {
        let mut hints = vec![Hint::default(); function.types.len()];
        let offer = |hints: &mut [Hint], value: Value, hint: Hint| {
            if hint.frequency > 0.0 && hint.frequency >= hints[value.index()].frequency {
                hints[value.index()] = hint;
            }
        };
        for id in function.block_ids().rev() {
            let (block, frequency) = (&function.blocks[id.index()], flow.frequency(id).max(1e-30) as f32);
            if let Exit::Jump(target, arguments) = &block.exit {
                for (argument, &parameter) in arguments.iter().zip(&function.blocks[target.index()].parameters) {
                    let onward = hints[parameter.index()];
                    let loop_parameter = if *target <= id { Some(parameter) } else { onward.loop_parameter };
                    let hint = Hint { parameter: Some(parameter), loop_parameter, frequency, ..onward };
                    argument.value().into_iter().for_each(|value| offer(&mut hints, value, hint));
                }
            }
            for instruction in block.instructions.iter().rev() {
                for (operand, register) in instruction.fixed_inputs() {
                    let hint = Hint { register: Some(register), frequency, ..Hint::default() };
                    operand.value().into_iter().for_each(|value| offer(&mut hints, value, hint));
                }
                if let Some((output, _)) = instruction.outputs.first() {
                    let dies = |value: &Value| {
                        let mut dies = false;
                        instruction.uses(|used, _| dies |= used.value == *value && used.next_use == super::DEAD);
                        dies && function.class_of(*value) == function.class_of(output.value)
                    };
                    let hint = hints[output.value.index()];
                    instruction
                        .reusable_values()
                        .find(dies)
                        .into_iter()
                        .for_each(|value| offer(&mut hints, value, hint));
                }
            }
        }
        Hints { hints, homes: vec![None; function.types.len()] }
    }

    pub fn register(&self, value: Value) -> Option<Register> {
        let hint = &self.hints[value.index()];
        let home = |parameter: Option<Value>| self.homes[parameter?.index()];
        home(hint.parameter).or(home(hint.loop_parameter)).or(hint.register).or(self.homes[value.index()])
    }

    /// Records the register that a value has at a merge, where later arrivals will have to put it.
    pub fn settle(&mut self, value: Value, register: Option<Register>) {
        self.homes[value.index()] = register;
    }
}
