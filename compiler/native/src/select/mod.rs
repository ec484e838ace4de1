//! Instruction selection. Every LIR instruction is translated, in order; where one can absorb the operation that
//! defines an operand (a load, a shift, a comparison), it does, and a last sweep drops what is then unused.

mod arithmetic;
mod conditions;
mod division;
mod operands;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tenon_lir::{self as lir, BinaryOp, BlockId, Constant, Convention, Flow, Operation, Terminator, Type, Value};

use crate::machine::{Block, Constraint, Exit, Function, Instruction, Mention, Opcode, Operand, Placement};
use crate::register::{self, RAX, Sequence};

type Input = (Operand, Constraint);

pub fn select(function: &lir::Function, flow: &Flow) -> Function {
    let values = (0..function.value_count() as u32).map(Value);
    let mut selector = Selector {
        function,
        flow,
        types: values.clone().map(|value| function.type_of(value)).collect(),
        facts: values.map(|value| Facts { stand_in: value, uses: 0, definition: None, moment: 0 }).collect(),
        by_products: FxHashMap::default(),
        block: BlockId::ENTRY,
        instructions: Vec::new(),
        moment: 0,
        last_barrier: 0,
        outgoing_words: 0,
    };
    for block in &function.blocks {
        let mut count = |value: Value| selector.facts[value.index()].uses += 1;
        block.instructions.iter().for_each(|instruction| instruction.operands(&mut count));
        block.terminator.operands(count);
    }
    let blocks = function.block_ids().map(|block| selector.block(block)).collect();
    let mut machine =
        Function { blocks, types: selector.types, outgoing_words: selector.outgoing_words, slot_count: 0 };
    remove_unused(&mut machine);
    machine
}

/// What is known of one of LIR's values.
struct Facts {
    /// The machine value that holds it.
    stand_in: Value,
    uses: u32,
    definition: Option<Operation>,
    /// When it was defined.
    moment: u32,
}

struct Selector<'a> {
    function: &'a lir::Function,
    flow: &'a Flow,
    types: Vec<Type>,
    facts: Vec<Facts>,
    /// Results that came free with another: a remainder with its quotient, a sum with its overflow test.
    by_products: FxHashMap<(BinaryOp, Value, Value), (Value, BlockId)>,
    block: BlockId,
    instructions: Vec<Instruction>,
    /// Advances at each block, call and store.
    moment: u32,
    /// The moment of the latest block or call.
    last_barrier: u32,
    outgoing_words: u32,
}

impl Selector<'_> {
    fn block(&mut self, id: BlockId) -> Block {
        let block = &self.function[id];
        self.block = id;
        self.instructions.reserve(block.instructions.len() + 2);
        self.barrier();
        for instruction in &block.instructions {
            match instruction {
                lir::Instruction::Assign(result, operation) => {
                    let stand_in = self.operation(*operation, self.function.type_of(*result));
                    let facts = &mut self.facts[result.index()];
                    (facts.stand_in, facts.definition, facts.moment) = (stand_in, Some(*operation), self.moment);
                }
                lir::Instruction::Store(scalar, address, value) => {
                    let inputs = [self.memory(*address), self.register_or_constant(*value)];
                    self.effect(Opcode::Store(*scalar), inputs);
                    self.moment += 1;
                }
                lir::Instruction::Call(call) => self.call(call),
            }
        }
        let exit = self.terminator(&block.terminator);
        let instructions = std::mem::take(&mut self.instructions);
        Block { parameters: block.parameters.clone(), instructions, exit, entry: Placement::default() }
    }

    fn barrier(&mut self) {
        self.moment += 1;
        self.last_barrier = self.moment;
    }

    fn terminator(&mut self, terminator: &Terminator) -> Exit {
        match terminator {
            Terminator::Jump(target) => {
                self.step_last(&target.arguments);
                return Exit::Jump(target.block, target.arguments.iter().map(|&value| self.operand(value)).collect());
            }
            Terminator::Branch { condition, targets: [yes, no], .. } => {
                return Exit::Branch(self.condition(*condition), [yes.block, no.block]);
            }
            Terminator::Switch { scrutinee, cases, default } => {
                let scrutinee = self.register(*scrutinee);
                self.effect(Opcode::Scrutinee, [scrutinee]);
                let mut cases: Vec<(i64, BlockId)> = cases.iter().map(|(key, target)| (*key, target.block)).collect();
                cases.sort_unstable();
                let otherwise = &self.function[default.block];
                let is_total = otherwise.instructions.is_empty()
                    && matches!(otherwise.terminator, Terminator::Unreachable)
                    && !cases.is_empty();
                return Exit::Switch(cases, (!is_total).then_some(default.block));
            }
            Terminator::Return(values) => {
                self.step_last(values);
                let mut registers = Sequence::results();
                let inputs = values.iter().map(|&value| self.fixed(value, registers.take(self.types[value.index()])));
                self.effect(Opcode::Return, inputs.collect::<Vec<_>>());
            }
            Terminator::TailCall { callee, arguments } => {
                let inputs = self.call_inputs(Convention::Haskell, *callee, arguments);
                self.effect(Opcode::TailCall, inputs);
            }
            Terminator::Unreachable => self.effect(Opcode::Trap, []),
        }
        Exit::Leave
    }

    fn call(&mut self, call: &lir::Call) {
        let inputs = self.call_inputs(call.convention, call.callee, &call.arguments).into();
        let mut registers = Sequence::results();
        let output = |&result: &Value| (Mention::new(result), Some(registers.take(self.types[result.index()])));
        let outputs = call.results.iter().map(output).collect();
        self.instructions.push(Instruction { opcode: Opcode::Call(call.convention), inputs, outputs });
        self.barrier();
    }

    /// Also stores the arguments that go on the stack.
    fn call_inputs(&mut self, convention: Convention, callee: Value, arguments: &[Value]) -> Vec<Input> {
        self.step_last(arguments);
        let mut inputs = Vec::with_capacity(arguments.len() + 2);
        inputs.push(match self.function.as_constant(callee) {
            Some(Constant::Address(..)) => self.anywhere(callee),
            _ => self.fixed(callee, register::callee(convention)),
        });
        let mut registers = Sequence::arguments(convention);
        let (mut stack_words, mut float_registers) = (0, 0);
        for &argument in arguments {
            let ty = self.types[argument.index()];
            if let Some(register) = registers.next(ty) {
                inputs.push(self.fixed(argument, register));
                float_registers += i64::from(ty.is_float());
            } else {
                self.effect(Opcode::StoreArgument(stack_words), [self.anywhere(argument)]);
                stack_words += 1;
            }
        }
        self.outgoing_words = self.outgoing_words.max(stack_words);
        if convention == Convention::C {
            // A variadic function reads in `al` how many float registers carry arguments.
            inputs.push((Operand::Constant(Constant::Int(float_registers)), Constraint::Fixed(RAX)));
        }
        inputs
    }

    /// Redoes at the last moment those of the values that add a constant, so that they can go straight to their
    /// registers. The largest step comes last and may overwrite its base, as the heap pointer's does.
    fn step_last(&mut self, values: &[Value]) {
        let step = |&value: &Value| match self.absorbable(value)? {
            Operation::Binary(BinaryOp::Add, base, step) if self.absorbable(base).is_none() => {
                Some((self.function.as_int(step)?, value, Operation::Binary(BinaryOp::Add, base, step)))
            }
            _ => None,
        };
        let mut steps: SmallVec<[(i64, Value, Operation); 4]> = values.iter().filter_map(step).collect();
        steps.sort_by_key(|step| step.0);
        for (_, value, operation) in steps {
            self.facts[value.index()].stand_in = self.operation(operation, Type::I64);
        }
    }

    fn new_value(&mut self, ty: Type) -> Value {
        self.types.push(ty);
        Value(self.types.len() as u32 - 1)
    }

    fn effect(&mut self, opcode: Opcode, inputs: impl IntoIterator<Item = Input>) {
        self.instructions.push(Instruction { inputs: inputs.into_iter().collect(), ..Instruction::bare(opcode) });
    }

    /// Appends an instruction with one output in any register.
    fn compute(&mut self, opcode: Opcode, ty: Type, inputs: impl IntoIterator<Item = Input>) -> Value {
        let result = self.new_value(ty);
        let outputs = [(Mention::new(result), None)].into();
        self.instructions.push(Instruction { opcode, inputs: inputs.into_iter().collect(), outputs });
        result
    }
}

/// In reverse postorder a definition comes before its uses, so one sweep backwards finds them all.
fn remove_unused(function: &mut Function) {
    let mut is_used = vec![false; function.types.len()];
    let mut keeps = Vec::new();
    for block in function.blocks.iter_mut().rev() {
        if let Exit::Jump(_, arguments) = &block.exit {
            arguments.iter().filter_map(Operand::value).for_each(|value| is_used[value.index()] = true);
        }
        let mut flags_are_used = matches!(block.exit, Exit::Branch(..));
        for instruction in block.instructions.iter().rev() {
            let opcode = instruction.opcode;
            let keep = instruction.outputs.iter().any(|output| is_used[output.0.value.index()])
                || match opcode.sets_flags() {
                    true => flags_are_used,
                    false => instruction.outputs.is_empty() || matches!(opcode, Opcode::Call(_)),
                };
            if keep {
                instruction.uses(|mention, _| is_used[mention.value.index()] = true);
                flags_are_used = opcode.reads_flags();
            }
            keeps.push(keep);
        }
        block.instructions.retain(|_| keeps.pop() == Some(true));
    }
}
