//! Which values are live where, and how far each is from its next use.

use tenon_lir::{BlockId, Convention, Flow, Value};

use crate::machine::{Exit, Function, Instruction, Opcode};
use crate::register::{Class, RegisterSet};

/// The distance of a value that is never used again.
pub const DEAD: u32 = u32::MAX;
/// The length of a call, after which a value has to be loaded anyway.
pub const BEYOND_CALL: u32 = 1 << 10;
/// The length of an edge out of a loop or into cold code.
pub const UNLIKELY_EDGE: u32 = 1 << 18;
const FURTHEST: u32 = DEAD - 1;

/// What an instruction adds to a distance.
fn length(instruction: &Instruction) -> u32 {
    if instruction.opcode == Opcode::Call(Convention::Haskell) { BEYOND_CALL } else { 1 }
}

/// The positions in a block of the calls that destroy all registers.
pub fn call_positions(instructions: &[Instruction]) -> smallvec::SmallVec<[u32; 4]> {
    let starts = instructions.iter().scan(0, |end: &mut u32, instruction| {
        Some((std::mem::replace(end, end.saturating_add(length(instruction))), length(instruction)))
    });
    starts.filter(|&(_, length)| length == BEYOND_CALL).map(|(start, _)| start).collect()
}

/// What a block or a loop asks of the registers.
#[derive(Clone, Copy, Default)]
pub struct Demand {
    /// By class: the most values that are live at once.
    pressure: [usize; 2],
    pub destroyed: RegisterSet,
    pub needs_frame: bool,
}

impl Demand {
    /// How many of the live values cannot have a register.
    pub fn excess(&self, class: Class) -> usize {
        self.pressure[class as usize].saturating_sub(class.allocatable().len())
    }

    fn note_pressure(&mut self, pressure: [usize; 2]) {
        self.pressure = [self.pressure[0].max(pressure[0]), self.pressure[1].max(pressure[1])];
    }
}

pub struct Liveness {
    /// By block, its parameters included: each live value and its distance.
    live_in: Vec<Vec<(Value, u32)>>,
    destroyed_during: Vec<RegisterSet>,
    /// By header.
    loops: Vec<Demand>,
}

impl Liveness {
    /// Also fills in the `next_use` of every mention.
    pub fn new(function: &mut Function, flow: &Flow) -> Liveness {
        let count = function.blocks.len();
        let mut liveness = Liveness {
            live_in: vec![Vec::new(); count],
            destroyed_during: vec![RegisterSet::EMPTY; function.types.len()],
            loops: vec![Demand::default(); count],
        };
        let mut live = LiveSet {
            classes: function.types.iter().map(|&ty| Class::of(ty)).collect(),
            positions: vec![DEAD; function.types.len()],
            members: Vec::new(),
            counts: [0; 2],
        };
        // The sets only grow, and must settle; the distances are estimates, and need not.
        let mut settled = false;
        while !std::mem::replace(&mut settled, true) {
            for block in function.block_ids().rev() {
                let before = liveness.live_in[block.index()].len();
                liveness.scan(function, flow, block, &mut live);
                let closes_cycle = flow.predecessors(block).last().is_some_and(|&latest| latest >= block);
                settled &= !closes_cycle || liveness.live_in[block.index()].len() == before;
            }
        }
        liveness
    }

    pub fn live_in(&self, block: BlockId) -> &[(Value, u32)] {
        &self.live_in[block.index()]
    }

    /// The registers that hot instructions destroy while the value is live, leaving aside calls that destroy all.
    pub fn destroyed_during(&self, value: Value) -> RegisterSet {
        self.destroyed_during[value.index()]
    }

    /// The demand of the usual path round the loop that starts at this block, if one does.
    pub fn loop_demand(&self, header: BlockId) -> Demand {
        self.loops[header.index()]
    }

    fn scan(&mut self, function: &mut Function, flow: &Flow, block: BlockId, live: &mut LiveSet) {
        let instructions = &function.blocks[block.index()].instructions;
        let mut position = instructions.iter().map(length).fold(0, u32::saturating_add).min(FURTHEST);
        self.live_out(function, flow, block, position, live);
        let mut demand = Demand { pressure: live.counts, ..Demand::default() };
        for instruction in function.blocks[block.index()].instructions.iter_mut().rev() {
            position = position.saturating_sub(length(instruction));
            for (mention, _) in &mut instruction.outputs {
                mention.next_use = live.remove(mention.value);
            }
            let mut destroyed = instruction.opcode.destroys();
            if !instruction.opcode.leaves_function() {
                instruction.fixed_inputs().for_each(|(_, register)| destroyed.insert(register));
            }
            if !destroyed.is_empty() && destroyed != RegisterSet::ALLOCATABLE && !flow.is_cold(block) {
                for value in live.values() {
                    self.destroyed_during[value.index()] = self.destroyed_during[value.index()] | destroyed;
                }
            }
            instruction.uses_mut(|mention, _| mention.next_use = live.positions[mention.value.index()]);
            instruction.uses(|mention, _| live.add(mention.value, position));
            demand.note_pressure(live.counts);
            demand.destroyed = demand.destroyed | destroyed;
            demand.needs_frame |= instruction.opcode.needs_frame();
        }
        live.drain_into(&mut self.live_in[block.index()]);
        for header in flow.usual_loops(block) {
            let total = &mut self.loops[header.index()];
            total.note_pressure(demand.pressure);
            total.destroyed = total.destroyed | demand.destroyed;
            total.needs_frame |= demand.needs_frame;
        }
    }

    /// Fills `live` with what is live at the end of a block, which is at position `end`.
    fn live_out(&self, function: &Function, flow: &Flow, block: BlockId, end: u32, live: &mut LiveSet) {
        let exit = &function.blocks[block.index()].exit;
        for successor in exit.successors() {
            let is_unlikely = flow.is_cold(successor) && !flow.is_cold(block) || flow.leaves_loop(block, successor);
            let start = end.saturating_add(if is_unlikely { UNLIKELY_EDGE } else { 0 });
            for &(value, distance) in self.live_in(successor) {
                live.add(value, start.saturating_add(distance));
            }
        }
        if let Exit::Jump(target, arguments) = exit {
            // An argument is needed no sooner than the parameter that it becomes.
            let parameters = &function.blocks[target.index()].parameters;
            let needs: smallvec::SmallVec<[u32; 16]> = parameters.iter().map(|&value| live.remove(value)).collect();
            for (argument, position) in arguments.iter().zip(needs) {
                argument.value().into_iter().for_each(|value| live.add(value, position));
            }
        }
    }
}

/// The live values during a scan backwards, with the positions of their next uses.
struct LiveSet {
    classes: Vec<Class>,
    positions: Vec<u32>,
    /// May still list values that have been removed, and list a value twice.
    members: Vec<Value>,
    counts: [usize; 2],
}

impl LiveSet {
    fn add(&mut self, value: Value, position: u32) {
        let known = &mut self.positions[value.index()];
        if *known == DEAD {
            self.members.push(value);
            self.counts[self.classes[value.index()] as usize] += 1;
        }
        *known = position.min(*known).min(FURTHEST);
    }

    fn remove(&mut self, value: Value) -> u32 {
        let position = std::mem::replace(&mut self.positions[value.index()], DEAD);
        self.counts[self.classes[value.index()] as usize] -= usize::from(position != DEAD);
        position
    }

    fn values(&mut self) -> &[Value] {
        self.members.retain(|value| self.positions[value.index()] != DEAD);
        &self.members
    }

    fn drain_into(&mut self, list: &mut Vec<(Value, u32)>) {
        list.clear();
        list.reserve(self.counts[0] + self.counts[1]);
        while let Some(value) = self.members.pop() {
            let position = self.remove(value);
            list.extend((position != DEAD).then_some((value, position)));
        }
    }
}
