//! Decides where values are at a block that several paths reach, and makes each path put them there.

use tenon_lir::{BlockId, Value};

use super::liveness::{BEYOND_CALL, Demand};
use super::{Allocator, copies};
use crate::machine::{Exit, Instruction, Mention, Opcode, Operand, Place, Placement, Source};
use crate::register::{Class, Register};

/// A value that is live at a merge.
struct Arrival {
    value: Value,
    distance: u32,
    is_parameter: bool,
    /// Where it is on the busiest path.
    register: Option<Register>,
    slot: Option<u32>,
    wants_register: bool,
    wants_slot: bool,
}

impl Allocator<'_> {
    pub(super) fn enter_merge(&mut self, block: BlockId) {
        let mut arrivals = self.arrivals(block);
        let demand = self.liveness.loop_demand(block);
        if self.flow.is_loop_header(block) {
            self.prepare_for_loop(&mut arrivals, demand);
        }
        for class in [Class::Integer, Class::Float] {
            let wanting =
                arrivals.iter_mut().filter(|it| it.wants_register && self.function.class_of(it.value) == class);
            wanting.skip(class.allocatable().len()).for_each(|it| (it.wants_register, it.wants_slot) = (false, true));
        }
        let framed = self.state.framed || demand.needs_frame;
        self.state.restore(&Placement { places: Vec::new(), framed });
        // Those that stay where they are come first, and a value before any parameter that copies it.
        for arrival in
            [false, true].into_iter().flat_map(|kind| arrivals.iter().filter(move |it| it.is_parameter == kind))
        {
            let register = arrival.register.filter(|_| arrival.wants_register).map(Place::Register);
            let slot = arrival.slot.filter(|_| arrival.wants_slot).map(Place::Slot);
            for place in register.into_iter().chain(slot) {
                if self.state.is_free(place) {
                    self.state.put(arrival.value, place);
                }
            }
        }
        for &Arrival { value, wants_register, wants_slot, .. } in &arrivals {
            if wants_register
                && self.state.register(value).is_none()
                && let Some(register) = self.free_register(value, self.function.class_of(value).allocatable())
            {
                self.state.put(value, Place::Register(register));
            }
            if (wants_slot || self.state.register(value).is_none()) && self.state.slot(value).is_none() {
                let slot = self.state.free_slot(value);
                self.state.put(value, Place::Slot(slot));
                self.state.framed = true;
            }
            self.hints.settle(value, self.state.register(value));
        }
    }

    /// The live values as the busiest finished predecessor leaves them, the most urgent first.
    fn arrivals(&mut self, block: BlockId) -> Vec<Arrival> {
        let predecessors = self.flow.predecessors(block).iter();
        let finished = predecessors.filter_map(|&block| Some((block, self.exits[block.index()].as_ref()?)));
        let merit = |&(block, exit): &(BlockId, &Placement)| {
            let in_registers = exit.places.iter().filter(|place| matches!(place.1, Place::Register(_))).count();
            self.flow.frequency(block) * (in_registers + 1) as f64
        };
        let busiest = finished.clone().max_by(|one, other| merit(one).total_cmp(&merit(other)));
        let (busiest, exit) = busiest.expect("a block is allocated after one of its predecessors");
        self.state.restore(exit);
        let mut agreeing = vec![0; self.state.slot_count() as usize];
        for &(value, place) in finished.clone().flat_map(|(_, exit)| &exit.places) {
            if let Some(slot) = self.state.slot(value).filter(|&slot| place == Place::Slot(slot)) {
                agreeing[slot as usize] += 1;
            }
        }
        let paths = finished.count();
        let passed = self.passed(busiest);
        let arrive = |&(value, distance): &(Value, u32)| {
            let argument = argument_for(&passed, value);
            let source = argument.map_or(Some(value), |argument| argument.value());
            let register = source.and_then(|source| self.state.register(source));
            let slot = source.and_then(|source| self.state.slot(source));
            let is_parameter = argument.is_some();
            let wants_register = register.is_some() || slot.is_none();
            let saved_on_all_paths = !is_parameter && slot.is_some_and(|slot| agreeing[slot as usize] == paths);
            let wants_slot = !wants_register || saved_on_all_paths;
            Arrival { value, distance, is_parameter, register, slot, wants_register, wants_slot }
        };
        let mut arrivals: Vec<Arrival> = self.liveness.live_in(block).iter().map(arrive).collect();
        arrivals.sort_unstable_by_key(|arrival| (arrival.distance, arrival.value));
        arrivals
    }

    /// Does before the loop the spilling and loading that would otherwise be done on every trip.
    fn prepare_for_loop(&self, arrivals: &mut [Arrival], demand: Demand) {
        for arrival in arrivals.iter_mut().filter(|arrival| arrival.is_parameter && arrival.distance < BEYOND_CALL) {
            (arrival.wants_register, arrival.wants_slot) = (true, false);
        }
        for class in [Class::Integer, Class::Float] {
            let mut excess = demand.excess(class);
            let mut lasting = (class.allocatable() - demand.destroyed).len();
            let of_class = |arrival: &&mut Arrival| self.function.class_of(arrival.value) == class;
            for arrival in arrivals.iter_mut().rev().filter(of_class).filter(|arrival| !arrival.is_parameter) {
                let is_left_out = excess > 0 || lasting == 0 && arrival.distance >= BEYOND_CALL;
                excess = excess.saturating_sub(1);
                arrival.wants_register = !is_left_out && (arrival.wants_register || arrival.distance < BEYOND_CALL);
                arrival.wants_slot |= !arrival.wants_register || lasting == 0;
            }
            for arrival in arrivals.iter_mut().filter(of_class).filter(|arrival| arrival.wants_register) {
                let destroyed = self.liveness.destroyed_during(arrival.value) & demand.destroyed;
                if !(destroyed & class.allocatable()).is_empty() {
                    arrival.wants_slot |= lasting == 0 && !arrival.is_parameter;
                    arrival.register =
                        arrival.register.filter(|&register| lasting == 0 || !destroyed.contains(register));
                    lasting = lasting.saturating_sub(1);
                }
            }
        }
    }

    /// What a block's jump passes to each parameter, sorted by parameter.
    fn passed(&self, block: BlockId) -> Vec<(Value, Operand)> {
        let Exit::Jump(target, arguments) = &self.function.blocks[block.index()].exit else { return Vec::new() };
        let parameters = self.function.blocks[target.index()].parameters.iter().copied();
        let mut passed: Vec<(Value, Operand)> = parameters.zip(arguments.iter().copied()).collect();
        passed.sort_unstable_by_key(|pair| pair.0);
        passed
    }

    /// Appends to a block that ends in a jump the copies that its target needs.
    pub(super) fn connect(&mut self, block: BlockId) {
        let Exit::Jump(target, _) = self.function.blocks[block.index()].exit else { return };
        let exit = self.exits[block.index()].take().expect("every block is allocated");
        self.state.restore(&exit);
        let passed = self.passed(block);
        let entry = &self.function.blocks[target.index()].entry;
        let mut copies = copies::Copies::new();
        for &(value, place) in &entry.places {
            let operand = argument_for(&passed, value).unwrap_or(Operand::Value(Mention::new(value)));
            let is_saved = operand.value().and_then(|value| self.state.slot(value)).map(Place::Slot) == Some(place);
            if !is_saved && self.source(&operand) != Source::Place(place) {
                copies.push((self.source(&operand), place));
            }
        }
        let framed = entry.framed;
        let instructions = &mut self.function.blocks[block.index()].instructions;
        instructions.extend((framed && !exit.framed).then(|| Instruction::bare(Opcode::EnterFrame)));
        copies::in_sequence(copies, instructions);
        instructions.extend((exit.framed && !framed).then(|| Instruction::bare(Opcode::LeaveFrame)));
    }
}

fn argument_for(passed: &[(Value, Operand)], value: Value) -> Option<Operand> {
    passed.binary_search_by_key(&value, |pair| pair.0).ok().map(|position| passed[position].1)
}
