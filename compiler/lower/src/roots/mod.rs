//! Finishes a draft: passes the heap pointer along, and keeps roots on the shadow stack across calls that may collect.
//!
//! At such a call every slot of the frame holds a live root or a constant. A root is stored at the first call that it
//! outlives, keeps its slot, and is loaded again only where it is next used. Blocks are visited in reverse postorder,
//! each with the places that its edges agree on.

mod liveness;
mod merge;
mod state;

use std::mem::offset_of;

use tenon_layout::{SharedRegisters, WORD};
use tenon_lir::{
    Address, AliasClass, BinaryOp, BlockId, Call, Constant, Convention, Function, Instruction, Operation, Scalar,
    Terminator, Type, Value, Values, Word,
};

use self::merge::{Edge, Entry};
use self::state::{Output, State};
use crate::code::Draft;
use crate::context::Context;
use crate::summary::{Summary, symbol_of};

/// Enough for a code address to have no tag.
const CLOSURE_ALIGNMENT: u32 = 8;

/// Gives the function, and the masks of the constant tables that it refers to.
pub fn finish(mut draft: Draft, summary: &Summary, context: &Context) -> (Function, Vec<u64>) {
    let symbol = draft.function.symbol;
    if let Some(descriptor) = draft.descriptor {
        draft.function.prefix = vec![Word::Int(summary.constants(symbol) as i64), Word::Int(descriptor.0 as i64)];
        draft.function.alignment = CLOSURE_ALIGNMENT;
    }
    if !summary.collects(symbol) {
        let touch = draft.function.constant(Constant::Address(context.runtime.touch, 0));
        for block in &mut draft.function.blocks {
            block
                .instructions
                .retain(|instruction| !matches!(instruction, Instruction::Call(call) if call.callee == touch));
        }
        return (draft.function, Vec::new());
    }
    let facts = Facts { summary, context };
    let collects = |instruction: &Instruction| facts.may_collect(&draft.function, instruction);
    let mut finisher = Finisher {
        block_collects: draft.function.blocks.iter().map(|block| block.instructions.iter().any(collects)).collect(),
        live_in: liveness::live_in(&draft),
        constants_in: facts.constants_into_blocks(&draft.function),
        last_use: vec![0; draft.roots.len()],
        time: 0,
        tables: Vec::new(),
        facts,
        draft,
    };
    finisher.run();
    (finisher.draft.function, finisher.tables)
}

#[derive(Clone, Copy)]
struct Facts<'program> {
    summary: &'program Summary,
    context: &'program Context<'program>,
}

impl Facts<'_> {
    fn takes_heap(self, function: &Function, callee: Value) -> bool {
        symbol_of(function, callee).is_none_or(|callee| self.summary.collects(callee))
    }

    fn may_collect(self, function: &Function, instruction: &Instruction) -> bool {
        let Instruction::Call(call) = instruction else { return false };
        match call.convention {
            Convention::Haskell => self.takes_heap(function, call.callee),
            Convention::C => symbol_of(function, call.callee) == Some(self.context.runtime.reentrant),
        }
    }

    fn constants_of(self, function: &Function, value: Value) -> u64 {
        symbol_of(function, value).map_or(0, |symbol| self.summary.constants(symbol))
    }

    /// The constants that the code from the start of each block on can reach.
    fn constants_into_blocks(self, function: &Function) -> Vec<u64> {
        let mut masks = vec![0; function.blocks.len()];
        let mut has_changed = self.summary.constants(function.symbol) != 0;
        while std::mem::take(&mut has_changed) {
            for (index, block) in function.blocks.iter().enumerate().rev() {
                let mut mask = self.constants_at_end(function, &block.terminator, &masks);
                let mut note = |value| mask |= self.constants_of(function, value);
                block.instructions.iter().for_each(|instruction| instruction.operands(&mut note));
                has_changed |= std::mem::replace(&mut masks[index], mask) != mask;
            }
        }
        masks
    }

    fn constants_at_end(self, function: &Function, terminator: &Terminator, masks: &[u64]) -> u64 {
        let mut mask = terminator.successors().fold(0, |mask, successor| mask | masks[successor.index()]);
        terminator.operands(|value| mask |= self.constants_of(function, value));
        mask
    }
}

struct Finisher<'program> {
    facts: Facts<'program>,
    draft: Draft,
    block_collects: Vec<bool>,
    live_in: Vec<Vec<Value>>,
    constants_in: Vec<u64>,
    /// Counts instructions.
    time: usize,
    /// For each root, the time of its last use in the current block, or a later one if it outlives the block.
    last_use: Vec<usize>,
    tables: Vec<u64>,
}

impl Finisher<'_> {
    fn run(&mut self) {
        let count = self.draft.function.blocks.len();
        let mut edges: Vec<Vec<Edge>> = std::iter::repeat_with(Vec::new).take(count).collect();
        let mut loop_entries: Vec<Option<Entry>> = vec![None; count];
        for block in self.draft.function.block_ids() {
            let own_parameters = self.draft.function[block].parameters.clone();
            let mut state = if block == BlockId::ENTRY {
                let heap = self.draft.function.new_value(Type::I64);
                self.draft.function[block].parameters.insert_from_slice(0, &[heap, self.draft.shadow]);
                State { heap, places: Vec::new(), constants: Vec::new() }
            } else {
                let incoming = std::mem::take(&mut edges[block.index()]);
                let entry = self.choose_entry(block, &incoming);
                incoming.into_iter().for_each(|edge| self.conform(edge, &entry));
                if self.draft.flow.predecessors(block).last() >= Some(&block) {
                    loop_entries[block.index()] = Some(entry.clone());
                }
                entry.state
            };
            for parameter in own_parameters.into_iter().filter(|parameter| self.draft.roots[parameter.index()]) {
                state.define(parameter, self.time);
            }
            self.finish_block(block, &mut state);
            let successors: Vec<BlockId> = self.draft.function[block].terminator.successors().collect();
            for (index, successor) in successors.into_iter().enumerate() {
                let edge = Edge { from: block, index, state: state.clone() };
                match &loop_entries[successor.index()] {
                    Some(entry) => self.conform(edge, entry),
                    None => edges[successor.index()].push(edge),
                }
            }
        }
    }

    /// Fills `last_use` for a block. Gives, for each instruction, the constants that the code after it can reach.
    fn look_ahead(&mut self, block: BlockId) -> Vec<u64> {
        let (function, last_use) = (&self.draft.function, &mut self.last_use);
        let (instructions, terminator) = (&function[block].instructions, &function[block].terminator);
        for (time, instruction) in (self.time + 1..).zip(instructions) {
            instruction.operands(|value| last_use[value.index()] = time);
        }
        let end = self.time + instructions.len() + 1;
        terminator.own_operands(|value| last_use[value.index()] = end);
        let passed =
            terminator.targets().flat_map(|target| target.arguments.iter().chain(&self.live_in[target.block.index()]));
        passed.chain(&self.draft.update_mark).for_each(|value| last_use[value.index()] = end + 1);

        let mut masks = vec![0; instructions.len()];
        if self.constants_in[block.index()] != 0 {
            let mut mask = self.facts.constants_at_end(function, terminator, &self.constants_in);
            for (after, instruction) in masks.iter_mut().zip(instructions).rev() {
                *after = mask;
                instruction.operands(|value| mask |= self.facts.constants_of(function, value));
            }
        }
        masks
    }

    fn finish_block(&mut self, block: BlockId, state: &mut State) {
        let masks = self.look_ahead(block);
        let Finisher { facts, draft: Draft { function, roots, heap, shadow, .. }, time, last_use, tables, .. } = self;
        let instructions = std::mem::take(&mut function[block].instructions);
        let mut terminator = std::mem::take(&mut function[block].terminator);
        let (touch, collect) = (Some(facts.context.runtime.touch), Some(facts.context.runtime.collect));
        let mut output = Output { function, shadow: *shadow, instructions: Vec::new() };
        let fetch = |value: &mut Value, state: &mut State, time: usize, output: &mut Output| match *value {
            placeholder if placeholder == *heap => *value = state.heap,
            root if roots[root.index()] => *value = state.fetch(root, time, output),
            _ => {}
        };

        for (mut instruction, mask) in instructions.into_iter().zip(masks) {
            *time += 1;
            if matches!(&instruction, Instruction::Call(call) if symbol_of(output.function, call.callee) == touch) {
                continue;
            }
            let may_collect = facts.may_collect(output.function, &instruction);
            // A thunk's code is a root, as the header that holds it may have held a value instead.
            let is_function = |callee: Value| !roots[callee.index()] && symbol_of(output.function, callee) != collect;
            let calls_function = matches!(&instruction, Instruction::Call(call) if is_function(call.callee));
            instruction.operands_mut(|value| fetch(value, state, *time, &mut output));
            let results: Values = instruction.results().iter().copied().filter(|value| roots[value.index()]).collect();
            match instruction {
                Instruction::Assign(result, operation) if result == *heap => state.heap = output.assign(operation),
                Instruction::Call(call) if may_collect => {
                    state.places.retain(|place| last_use[place.root.index()] > *time);
                    tables.extend(Some(mask).filter(|&mask| mask != 0 && tables.last() != Some(&mask)));
                    let table = (mask != 0).then(|| facts.context.constant_table_pointer(mask));
                    // An empty frame would show the callee what is under it: Note [Chains of updates].
                    let table = table.or((calls_function && state.places.is_empty()).then_some(Word::Int(1)));
                    let table = table.map(|table| output.function.constant(table.into()));
                    let frame = state.save_all(table, &mut output);
                    state.heap = emit_collecting_call(call, state.heap, frame, facts.context, &mut output);
                }
                instruction => output.instructions.push(instruction),
            }
            results.into_iter().for_each(|root| state.define(root, *time));
        }

        *time += 1;
        match &mut terminator {
            Terminator::Branch { condition: value, .. } | Terminator::Switch { scrutinee: value, .. } => {
                fetch(value, state, *time, &mut output);
            }
            Terminator::Jump(_) | Terminator::Unreachable => {}
            leaving => {
                leaving.operands_mut(|value| fetch(value, state, *time, &mut output));
                pass_heap_on(leaving, state.heap, *facts, &mut output);
            }
        }
        if terminator.successors().next().is_some() {
            state.places.retain(|place| last_use[place.root.index()] > *time);
            state.limit_registers(&mut output);
        }
        *time += 1;
        let Output { function, instructions, .. } = output;
        (function[block].instructions, function[block].terminator) = (instructions, terminator);
    }
}

/// Gives the heap pointer after the call.
fn emit_collecting_call(
    mut call: Box<Call>,
    heap: Value,
    frame: usize,
    context: &Context,
    output: &mut Output,
) -> Value {
    let size = output.function.constant(Constant::Int((frame * WORD) as i64));
    let shadow = output.assign(Operation::Binary(BinaryOp::Add, output.shadow, size));
    if call.convention == Convention::Haskell {
        let heap_after = output.function.new_value(Type::I64);
        call.arguments.insert_from_slice(0, &[heap, shadow]);
        call.results.insert(0, heap_after);
        output.instructions.push(Instruction::Call(call));
        return heap_after;
    }
    let registers = output.function.constant(Constant::Address(context.runtime.registers, 0));
    let register = |offset: usize| Address::new(registers, offset as i32, AliasClass::Global);
    let (heap_register, shadow_register) =
        (register(offset_of!(SharedRegisters, heap)), register(offset_of!(SharedRegisters, shadow)));
    call.callee = call.arguments.remove(0);
    output.instructions.extend([
        Instruction::Store(Scalar::I64, heap_register, heap),
        Instruction::Store(Scalar::I64, shadow_register, shadow),
        Instruction::Call(call),
    ]);
    output.assign(Operation::Load(Scalar::I64, heap_register))
}

/// Adds the heap pointer to a return or a tail call.
fn pass_heap_on(terminator: &mut Terminator, heap: Value, facts: Facts, output: &mut Output) {
    match terminator {
        Terminator::Return(values) => values.insert(0, heap),
        Terminator::TailCall { callee, arguments } if facts.takes_heap(output.function, *callee) => {
            arguments.insert_from_slice(0, &[heap, output.shadow]);
        }
        // The callee never calls back into code that collects, so this frame is the only one that the stack gains.
        Terminator::TailCall { callee, arguments } => {
            let results: Values =
                [Type::I64, Type::I64, Type::F64, Type::F64].map(|ty| output.function.new_value(ty)).into();
            let returned = std::iter::once(heap).chain(results.iter().copied()).collect();
            let call = Call { convention: Convention::Haskell, callee: *callee, arguments: arguments.clone(), results };
            output.instructions.push(Instruction::Call(Box::new(call)));
            *terminator = Terminator::Return(returned);
        }
        _ => {}
    }
}
