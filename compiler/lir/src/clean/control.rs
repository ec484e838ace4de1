//! Reshapes control flow: merges and copies small blocks, threads jumps, and turns small diamonds into selects.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::values::is_cheap;
use crate::{
    Block, BlockId, Comparison, Constant, Function, Instruction, Likelihood, Operation, Target, Terminator, Type, Value,
};

/// The most instructions in a block that is copied into those that jump to it.
const MOST_COPIED: usize = 2;
/// The most instructions, selects included, that run in place of a branch.
const MOST_SPECULATED: usize = 4;
/// How many empty blocks one edge is threaded through; they may form a cycle.
const MOST_THREADED: usize = 8;

/// Turns a function's tail calls to itself into jumps.
pub fn loop_self_calls(function: &mut Function) {
    let types: SmallVec<[Type; 8]> = function.parameters().iter().map(|&value| function.type_of(value)).collect();
    let is_self_call = |block: &BlockId| match &function[*block].terminator {
        Terminator::TailCall { callee, arguments } => {
            function.as_constant(*callee) == Some(Constant::Address(function.symbol, 0))
                && arguments.iter().map(|&value| function.type_of(value)).eq(types.iter().copied())
        }
        _ => false,
    };
    let callers: Vec<BlockId> = function.block_ids().filter(is_self_call).collect();
    if callers.is_empty() {
        return;
    }
    let header = function.new_block(&types);
    for caller in callers {
        if let Terminator::TailCall { arguments, .. } = std::mem::take(&mut function[caller].terminator) {
            function[caller].terminator = Terminator::Jump(Target { block: header, arguments });
        }
    }
    function.blocks.swap(BlockId::ENTRY.index(), header.index());
    function[BlockId::ENTRY].terminator = Terminator::Jump(Target::new(header, function.parameters()));
}

/// Returns whether anything changed that may let values simplify further.
pub fn simplify(function: &mut Function) -> bool {
    let mut pass = Pass {
        edge_counts: function.edge_counts(),
        escapes: escaping_values(function),
        function,
        found_opportunity: false,
    };
    // Backwards, so that a block is in its final shape before its predecessors look at it.
    for block in pass.function.block_ids().rev() {
        pass.thread_edges(block);
        pass.simplify_choice(block);
        pass.convert_to_selects(block);
    }
    // Forwards, so that each block of a chain is moved once.
    for block in pass.function.block_ids() {
        while pass.merge_successor(block) {}
        pass.copy_successor(block);
    }
    pass.found_opportunity
}

/// Gives a block of its own to each edge of a branch or switch that passes arguments or leads to a merge.
pub fn split_edges(function: &mut Function) {
    let edge_counts = function.edge_counts();
    let mut splits: FxHashMap<(BlockId, crate::Values), BlockId> = FxHashMap::default();
    for block in function.block_ids() {
        if matches!(function[block].terminator, Terminator::Jump(_)) {
            continue;
        }
        let mut terminator = std::mem::take(&mut function[block].terminator);
        splits.clear();
        for target in terminator.targets_mut() {
            if edge_counts[target.block.index()] > 1 || !target.arguments.is_empty() {
                let split = splits.entry((target.block, target.arguments.clone())).or_insert_with(|| {
                    let split = function.new_block(&[]);
                    function[split].cold = function[target.block].cold;
                    function[split].terminator = Terminator::Jump(target.clone());
                    split
                });
                *target = (*split).into();
            }
        }
        function[block].terminator = terminator;
    }
}

/// Which values are used outside the block that defines them.
fn escaping_values(function: &Function) -> Vec<bool> {
    let mut homes = vec![BlockId::ENTRY; function.value_count()];
    let mut escapes = vec![false; function.value_count()];
    for id in function.block_ids() {
        let block = &function[id];
        defined_values(block).for_each(|value| homes[value.index()] = id);
        let mut note_use = |value: Value| escapes[value.index()] |= homes[value.index()] != id;
        block.instructions.iter().for_each(|instruction| instruction.operands(&mut note_use));
        block.terminator.operands(note_use);
    }
    escapes
}

fn defined_values(block: &Block) -> impl Iterator<Item = Value> {
    block.parameters.iter().chain(block.instructions.iter().flat_map(Instruction::results)).copied()
}

fn rename(value: &mut Value, from: &[Value], to: &[Value]) {
    if let Some(position) = from.iter().position(|old| old == value) {
        *value = to[position];
    }
}

struct Pass<'a> {
    function: &'a mut Function,
    /// Never too low; edges from blocks that have become unreachable may still count.
    edge_counts: Vec<u32>,
    escapes: Vec<bool>,
    found_opportunity: bool,
}

impl Pass<'_> {
    /// Whether no other block uses what this one defines, so that paths may go around it.
    fn is_self_contained(&self, block: BlockId) -> bool {
        defined_values(&self.function[block]).all(|value| self.escapes.get(value.index()) == Some(&false))
    }

    fn set_terminator(&mut self, block: BlockId, terminator: Terminator) {
        terminator.successors().for_each(|successor| self.edge_counts[successor.index()] += 1);
        let old = std::mem::replace(&mut self.function[block].terminator, terminator);
        let mut abandoned: SmallVec<[BlockId; 4]> = old.successors().collect();
        while let Some(successor) = abandoned.pop() {
            self.edge_counts[successor.index()] -= 1;
            if self.edge_counts[successor.index()] == 0 {
                abandoned.extend(std::mem::take(&mut self.function[successor].terminator).successors());
            }
        }
    }

    /// Where an edge leads after the block that it enters, if that block only jumps on.
    fn threaded(&self, target: &Target) -> Option<Target> {
        let via = &self.function[target.block];
        let Terminator::Jump(next) = &via.terminator else { return None };
        let keeps_coldness = !via.cold || self.function[next.block].cold;
        (via.instructions.is_empty() && keeps_coldness && self.is_self_contained(target.block)).then(|| {
            let mut next = next.clone();
            next.arguments.iter_mut().for_each(|value| rename(value, &via.parameters, &target.arguments));
            next
        })
    }

    fn thread_edges(&mut self, block: BlockId) {
        if self.function[block].terminator.targets().all(|target| self.threaded(target).is_none()) {
            return;
        }
        let mut terminator = self.function[block].terminator.clone();
        for target in terminator.targets_mut() {
            for _ in 0..MOST_THREADED {
                let Some(next) = self.threaded(target) else { break };
                *target = next;
            }
        }
        self.set_terminator(block, terminator);
    }

    /// Drops the edges that cannot be taken or make no difference, and makes a two-way switch a branch.
    fn simplify_choice(&mut self, block: BlockId) {
        let function = &*self.function;
        let is_possible = |target: &Target| {
            let block = &function[target.block];
            !block.instructions.is_empty() || !matches!(block.terminator, Terminator::Unreachable)
        };
        let simpler = match &function[block].terminator {
            Terminator::Branch { targets: [yes, no], .. } if yes == no || !is_possible(no) => {
                Terminator::Jump(yes.clone())
            }
            Terminator::Branch { targets: [yes, no], .. } if !is_possible(yes) => Terminator::Jump(no.clone()),
            Terminator::Switch { scrutinee, cases, default } => {
                let matters = |case: &&(i64, Target)| case.1 != *default && is_possible(&case.1);
                let mut cases: Vec<(i64, Target)> = cases.iter().filter(matters).cloned().collect();
                let last = (cases.len() <= 2 && !is_possible(default)).then(|| cases.pop()).flatten();
                let (scrutinee, default) = (*scrutinee, last.map_or_else(|| default.clone(), |case| case.1));
                self.switch(block, scrutinee, cases, default)
            }
            _ => return,
        };
        self.set_terminator(block, simpler);
    }

    fn switch(&mut self, block: BlockId, scrutinee: Value, cases: Vec<(i64, Target)>, default: Target) -> Terminator {
        match <[_; 1]>::try_from(cases) {
            Ok([(key, target)]) => {
                let key = self.function.constant(Constant::Int(key));
                let condition = self.append(block, Type::I64, Operation::Compare(Comparison::Equal, scrutinee, key));
                Terminator::Branch { condition, likelihood: Likelihood::Unknown, targets: [target, default] }
            }
            Err(cases) if cases.is_empty() => Terminator::Jump(default),
            Err(cases) => Terminator::Switch { scrutinee, cases, default },
        }
    }

    fn append(&mut self, block: BlockId, ty: Type, operation: Operation) -> Value {
        let result = self.function.new_value(ty);
        self.function[block].instructions.push(Instruction::Assign(result, operation));
        self.found_opportunity = true;
        result
    }

    /// One side of a branch as cheap instructions and the edge that follows them.
    fn arm<'t>(&'t self, target: &'t Target) -> (&'t [Instruction], &'t Target) {
        let block = &self.function[target.block];
        let is_cheap = |instruction: &Instruction| matches!(instruction, Instruction::Assign(_, op) if is_cheap(*op));
        let is_private = self.edge_counts[target.block.index()] == 1 && block.parameters.is_empty() && !block.cold;
        match &block.terminator {
            Terminator::Jump(next) if is_private && block.instructions.iter().all(is_cheap) => {
                (&block.instructions, next)
            }
            _ => (&[], target),
        }
    }

    fn convert_to_selects(&mut self, block: BlockId) {
        let Terminator::Branch { condition, likelihood: Likelihood::Unknown, targets } =
            &self.function[block].terminator
        else {
            return;
        };
        let ((yes_work, yes), (no_work, no)) = (self.arm(&targets[0]), self.arm(&targets[1]));
        let differing = || yes.arguments.iter().zip(&no.arguments).filter(|(one, other)| one != other);
        if yes.block != no.block
            || yes_work.len() + no_work.len() + differing().count() > MOST_SPECULATED
            || differing().any(|(&value, _)| self.function.type_of(value).is_float())
        {
            return;
        }
        let (condition, work, mut merged, no) = (*condition, [yes_work, no_work].concat(), yes.clone(), no.clone());
        self.function[block].instructions.extend(work);
        for (argument, other) in merged.arguments.iter_mut().zip(no.arguments).filter(|(one, other)| **one != *other) {
            *argument = self.append(block, Type::I64, Operation::Select(condition, *argument, other));
        }
        self.set_terminator(block, Terminator::Jump(merged));
    }

    /// Appends the block that only this one jumps to. Returns whether there was one.
    fn merge_successor(&mut self, block: BlockId) -> bool {
        let Terminator::Jump(target) = &self.function[block].terminator else { return false };
        let next = target.block;
        if next == block || self.edge_counts[next.index()] != 1 {
            return false;
        }
        if !target.arguments.is_empty() {
            // The next round removes the parameters.
            self.found_opportunity = true;
            return false;
        }
        let next = std::mem::take(&mut self.function[next]);
        let block = &mut self.function[block];
        block.instructions.extend(next.instructions);
        block.terminator = next.terminator;
        block.cold |= next.cold;
        true
    }

    /// Replaces a jump by a copy of its small target, where that leaves the function or branches on a constant.
    fn copy_successor(&mut self, block: BlockId) {
        let Terminator::Jump(target) = &self.function[block].terminator else { return };
        let next = &self.function[target.block];
        let is_assignment = |instruction: &Instruction| matches!(instruction, Instruction::Assign(..));
        if next.instructions.len() > MOST_COPIED || !next.instructions.iter().all(is_assignment) {
            return;
        }
        let decides = target.block > block && self.branches_on_constant(target) && self.is_self_contained(target.block);
        if !decides && !matches!(next.terminator, Terminator::Return(_) | Terminator::TailCall { .. }) {
            return;
        }
        let (mut copy, mut new) = (next.clone(), target.arguments.clone());
        for instruction in &mut copy.instructions {
            instruction.operands_mut(|value| rename(value, &copy.parameters, &new));
            if let Instruction::Assign(result, _) = instruction {
                copy.parameters.push(*result);
                *result = self.function.new_value(self.function.type_of(*result));
                new.push(*result);
            }
        }
        copy.terminator.operands_mut(|value| rename(value, &copy.parameters, &new));
        self.function[block].instructions.extend(copy.instructions);
        self.set_terminator(block, copy.terminator);
        self.found_opportunity |= decides;
    }

    fn branches_on_constant(&self, target: &Target) -> bool {
        let block = &self.function[target.block];
        let Terminator::Branch { condition, .. } = block.terminator else { return false };
        let mut known = crate::Values::new();
        let is_known = |known: &[Value], mut value: Value| {
            rename(&mut value, &block.parameters, &target.arguments);
            known.contains(&value) || self.function.as_int(value).is_some()
        };
        for instruction in &block.instructions {
            let mut all_known = true;
            instruction.operands(|value| all_known &= is_known(&known, value));
            known.extend(instruction.results().iter().copied().filter(|_| all_known));
        }
        is_known(&known, condition)
    }
}
