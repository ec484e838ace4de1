//! Register allocation, in one pass forward over the blocks, after Braun and Hack, *Register spilling and live-range
//! splitting for SSA-form programs*.
//!
//! A value has no one home. It is in a register, a stack slot or both, and that changes as needed: when registers
//! run out, the value whose next use is furthest gives way, and is stored only then. A block with one predecessor
//! goes on from its state. A merge takes after its busiest predecessor, and the others copy values into place before
//! they jump. Hot blocks go first, so cold ones adapt to them, and pay for all the saving and restoring that their
//! calls need. The frame is part of the state too: it is set up only on the paths that need it.

mod check;
mod copies;
mod hints;
mod liveness;
mod merge;
mod state;

use tenon_lir::{BinaryOp, BlockId, Convention, Flow, Type, Value};

pub use self::check::check;
use self::hints::Hints;
use self::liveness::{DEAD, Liveness};
use self::state::State;
use crate::machine::{Constraint, Exit, Function, Instruction, Mention, Opcode, Operand, Place, Placement, Source};
use crate::register::{Register, RegisterSet, Sequence};

pub fn allocate(function: &mut Function, flow: &Flow) {
    let liveness = Liveness::new(function, flow);
    let mut allocator = Allocator {
        hints: Hints::new(function, flow),
        state: State::new(function.types.len()),
        next_use: vec![DEAD; function.types.len()],
        next_call: None,
        exits: vec![None; function.blocks.len()],
        output: Vec::new(),
        liveness,
        flow,
        function,
    };
    for cold in [false, true] {
        let blocks = allocator.function.block_ids().filter(|&block| flow.is_cold(block) == cold);
        blocks.for_each(|block| allocator.block(block));
    }
    allocator.function.block_ids().for_each(|block| allocator.connect(block));
    allocator.function.slot_count = allocator.state.slot_count();
}

struct Allocator<'a> {
    function: &'a mut Function,
    flow: &'a Flow,
    liveness: Liveness,
    hints: Hints,
    state: State,
    /// By value: the position of its next use, counted from the start of the current block.
    next_use: Vec<u32>,
    /// The position of the block's next call that destroys all registers.
    next_call: Option<u32>,
    /// The state at the end of each finished block.
    exits: Vec<Option<Placement>>,
    /// The current block's instructions so far.
    output: Vec<Instruction>,
}

impl Allocator<'_> {
    fn block(&mut self, block: BlockId) {
        self.enter(block);
        self.function.blocks[block.index()].entry = self.state.snapshot();
        let instructions = std::mem::take(&mut self.function.blocks[block.index()].instructions);
        self.output.reserve(instructions.len() * 2);
        let mut calls = liveness::call_positions(&instructions).into_iter().peekable();
        for instruction in instructions {
            self.next_call = calls.peek().copied();
            calls.next_if(|_| instruction.opcode == Opcode::Call(Convention::Haskell));
            self.instruction(instruction);
        }
        self.function.blocks[block.index()].instructions = std::mem::take(&mut self.output);
        if !matches!(self.function.blocks[block.index()].exit, Exit::Leave) {
            self.exits[block.index()] = Some(self.state.snapshot());
        }
    }

    /// Sets up the state for the start of a block.
    fn enter(&mut self, block: BlockId) {
        self.state.values().for_each(|value| self.next_use[value.index()] = DEAD);
        let inherited = match self.flow.predecessors(block) {
            [] => Some(self.arguments()),
            &[only] if self.function.blocks[block.index()].parameters.is_empty() => self.exits[only.index()].clone(),
            _ => None,
        };
        for &(value, distance) in self.liveness.live_in(block) {
            self.next_use[value.index()] = distance;
        }
        match inherited {
            Some(mut placement) => {
                placement.places.retain(|place| self.next_use[place.0.index()] != DEAD);
                self.state.restore(&placement);
            }
            None => self.enter_merge(block),
        }
    }

    fn arguments(&self) -> Placement {
        let mut registers = Sequence::arguments(Convention::Haskell);
        let place = |&value: &Value| (value, Place::Register(registers.take(self.function.types[value.index()])));
        Placement { places: self.function.blocks[0].parameters.iter().map(place).collect(), framed: false }
    }

    fn instruction(&mut self, mut instruction: Instruction) {
        let opcode = instruction.opcode;
        instruction.uses(|mention, _| self.next_use[mention.value.index()] = mention.next_use);
        if opcode.needs_frame() {
            self.enter_frame();
        }
        let mut pinned = self.place_fixed_inputs(&instruction);
        instruction.uses(|mention, _| self.state.register(mention.value).into_iter().for_each(|it| pinned.insert(it)));
        instruction.uses_mut(|mention, constraint| mention.place = self.place_input(mention, constraint, &mut pinned));
        let reusable = self.reusable_register(&instruction);
        instruction.uses(|mention, _| {
            if mention.next_use == DEAD {
                self.state.release_register(mention.value);
            }
        });
        for (mention, fixed) in &mut instruction.outputs {
            let register = fixed.unwrap_or_else(|| self.output_register(mention.value, opcode, reusable, pinned));
            mention.place = Place::Register(register);
            self.state.put(mention.value, mention.place);
            self.next_use[mention.value.index()] = mention.next_use;
            self.release_if_dead(mention.value);
        }
        // Only now: making room for an output must not overwrite a slot that the instruction reads.
        instruction.uses(|mention, _| self.release_if_dead(mention.value));
        if opcode.leaves_function() && self.state.framed {
            self.output.push(Instruction::bare(Opcode::LeaveFrame));
        }
        self.output.push(instruction);
    }

    /// The register of an input that dies here, and that the output can be computed in.
    fn reusable_register(&self, instruction: &Instruction) -> Option<Register> {
        let dying = instruction.reusable_values().filter(|value| self.next_use[value.index()] == DEAD);
        let is_hinted = |register| self.hints.register(instruction.outputs[0].0.value) == Some(register);
        dying.filter_map(|value| self.state.register(value)).min_by_key(|&register| !is_hinted(register))
    }

    fn release_if_dead(&mut self, value: Value) {
        if self.next_use[value.index()] == DEAD {
            self.state.release(value);
        }
    }

    /// Clears the registers that the instruction destroys or needs, and fills the latter. Returns them all.
    fn place_fixed_inputs(&mut self, instruction: &Instruction) -> RegisterSet {
        let destroyed = instruction.opcode.destroys();
        let mut claimed = destroyed;
        let mut overwritten = destroyed;
        let mut copies = copies::Copies::new();
        for (operand, register) in instruction.fixed_inputs() {
            let source = self.source(operand);
            claimed.insert(register);
            if source != Source::Place(Place::Register(register)) {
                overwritten.insert(register);
                copies.push((source, Place::Register(register)));
            }
        }
        if overwritten.is_empty() {
            return claimed;
        }
        let mut busy = claimed;
        instruction.uses(|mention, _| self.state.register(mention.value).into_iter().for_each(|it| busy.insert(it)));
        let is_loose_input = |value| {
            instruction.inputs.iter().any(|input| input.0.value() == Some(value) && input.1 == Constraint::Anywhere)
        };
        let mut displaced: smallvec::SmallVec<[Value; 16]> = self.state.holders(overwritten).collect();
        displaced.retain(|value| self.next_use[value.index()] != DEAD || is_loose_input(*value));
        displaced.sort_by_key(|value| self.next_use[value.index()]);
        displaced.into_iter().for_each(|value| self.displace(value, &mut busy));
        copies::in_sequence(copies, &mut self.output);
        claimed
    }

    /// Moves a value out of its register: to one that is not `busy` if that is worthwhile, else to the stack.
    fn displace(&mut self, value: Value, busy: &mut RegisterSet) {
        let candidates = self.function.class_of(value).allocatable() - *busy;
        let next_use = self.next_use[value.index()];
        let has_room = !(candidates & self.state.free()).is_empty()
            || self.furthest(candidates).is_some_and(|other| self.next_use[other.index()] > next_use);
        if !has_room {
            return self.spill(value);
        }
        let register = self.take_register(value, candidates);
        self.copy(value, Place::Register(register));
        busy.insert(register);
    }

    /// Loads an input if it must be, or is used again soon. No register that is `pinned` is disturbed.
    fn place_input(&mut self, mention: &Mention, constraint: Constraint, pinned: &mut RegisterSet) -> Place {
        if let Constraint::Fixed(register) = constraint {
            return Place::Register(register);
        }
        let place = self.state.place(mention.value);
        let candidates = self.function.class_of(mention.value).allocatable() - *pinned;
        let horizon = self.next_call.unwrap_or(liveness::UNLIKELY_EDGE);
        let is_worth_loading = || mention.next_use <= horizon && (candidates & self.state.free()).len() > 1;
        if matches!(place, Place::Register(_)) || constraint == Constraint::Anywhere && !is_worth_loading() {
            return place;
        }
        let register = self.take_register(mention.value, candidates);
        self.copy(mention.value, Place::Register(register));
        pinned.insert(register);
        Place::Register(register)
    }

    /// `inputs` are the registers that the instruction reads.
    fn output_register(
        &mut self,
        value: Value,
        opcode: Opcode,
        reusable: Option<Register>,
        inputs: RegisterSet,
    ) -> Register {
        // A value that the next call will put on the stack anyway gives way now.
        let wanted = RegisterSet::of(self.hints.register(value).as_slice());
        let is_idle = |other: &Value| self.next_call.is_some_and(|call| self.next_use[other.index()] > call);
        self.furthest(wanted).filter(is_idle).into_iter().for_each(|idle| self.spill(idle));
        let class = self.function.class_of(value);
        let suitable = class.allocatable() - self.liveness.destroyed_during(value);
        let hinted = self.hints.register(value).filter(|&register| (suitable & self.state.free()).contains(register));
        let reusable = reusable.filter(|register| register.class() == class);
        let reusable =
            reusable.filter(|&register| suitable.contains(register) || (suitable & self.state.free()).is_empty());
        // With `lea`, an addition goes to any register at no cost.
        let preferred =
            if opcode == Opcode::Binary(BinaryOp::Add, Type::I64) { hinted.or(reusable) } else { reusable.or(hinted) };
        // Overwriting the right operand would take a detour through the scratch register.
        let clear = || (opcode.reusable_inputs() > 0).then(|| self.free_register(value, suitable - inputs)).flatten();
        preferred.or_else(clear).unwrap_or_else(|| self.take_register(value, class.allocatable()))
    }

    /// The free register among `candidates` that suits `value` best.
    fn free_register(&self, value: Value, candidates: RegisterSet) -> Option<Register> {
        let free = candidates & self.state.free();
        let lasting = free - self.liveness.destroyed_during(value);
        let choices = if lasting.is_empty() { free } else { lasting };
        self.hints.register(value).filter(|&register| choices.contains(register)).or_else(|| choices.least_wanted())
    }

    /// A free register for `value`, made free if need be.
    fn take_register(&mut self, value: Value, candidates: RegisterSet) -> Register {
        if (candidates & self.state.free()).is_empty() {
            self.furthest(candidates).into_iter().for_each(|victim| self.spill(victim));
        }
        self.free_register(value, candidates).expect("no instruction needs all the registers at once")
    }

    /// Of the values in these registers, the one that is needed last.
    fn furthest(&self, registers: RegisterSet) -> Option<Value> {
        self.state.holders(registers).max_by_key(|value| self.next_use[value.index()])
    }

    /// Frees a value's register, storing it first unless it is on the stack already.
    fn spill(&mut self, value: Value) {
        if self.state.slot(value).is_none() {
            self.enter_frame();
            let slot = self.state.free_slot(value);
            self.copy(value, Place::Slot(slot));
        }
        self.state.release_register(value);
    }

    fn copy(&mut self, value: Value, to: Place) {
        self.output.push(Instruction::bare(Opcode::Copy(Source::Place(self.state.place(value)), to)));
        self.state.put(value, to);
    }

    fn enter_frame(&mut self) {
        if !std::mem::replace(&mut self.state.framed, true) {
            self.output.push(Instruction::bare(Opcode::EnterFrame));
        }
    }

    fn source(&self, operand: &Operand) -> Source {
        match operand {
            Operand::Value(mention) => Source::Place(self.state.place(mention.value)),
            Operand::Constant(constant) => Source::Constant(*constant),
            Operand::Memory(_) => unreachable!("selection absorbs no load into an argument"),
        }
    }
}
