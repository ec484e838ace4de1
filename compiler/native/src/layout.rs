//! Orders the blocks so that the busiest edges fall through, after Pettis and Hansen, *Profile guided code
//! positioning*. Cold blocks go last, and blocks that only jump are left out.

use tenon_lir::{BlockId, Flow};

use crate::machine::{Block, Exit, Function};

/// Falling through in place of a jump saves an instruction, where a branch would stay. This is what rotates a loop:
/// its body comes to lie before the test that it jumps back to.
const JUMP_BONUS: f64 = 1.05;

pub struct Layout {
    /// Each block, and whether it is the top of a hot loop.
    pub order: Vec<(BlockId, bool)>,
    /// By block: where a jump to it really goes.
    pub destinations: Vec<BlockId>,
}

pub fn lay_out(function: &Function, flow: &Flow) -> Layout {
    let destinations = destinations(function);
    let kept = || function.block_ids().filter(|&block| destinations[block.index()] == block);
    let mut edges = Vec::with_capacity(function.blocks.len() * 2);
    for block in kept() {
        let exit = &function.blocks[block.index()].exit;
        for successor in exit.successors() {
            let weight = match exit {
                Exit::Jump(..) => flow.frequency(block) * JUMP_BONUS,
                _ => flow.frequency(successor),
            };
            let to = destinations[successor.index()];
            edges.extend(
                (flow.is_cold(block) == flow.is_cold(to) || block == BlockId::ENTRY).then_some((weight, block, to)),
            );
        }
    }
    edges.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut chains = Chains::new(function);
    edges.into_iter().for_each(|(_, from, to)| chains.link(from, to));

    let mut heads: Vec<BlockId> = kept().filter(|&block| !chains.is_linked_to[block.index()]).collect();
    heads.sort_by_cached_key(|&head| (flow.is_cold(head), chains.starting_at(head).min()));
    let mut positions = vec![usize::MAX; function.blocks.len()];
    let mut order: Vec<(BlockId, bool)> = Vec::with_capacity(function.blocks.len());
    let mut has_top = vec![false; function.blocks.len()];
    for block in heads.into_iter().flat_map(|head| chains.starting_at(head)) {
        positions[block.index()] = order.len();
        order.push((block, false));
        let Some(header) = flow.innermost_loop(block).filter(|_| !flow.is_cold(block)) else { continue };
        let successors = function.blocks[block.index()].exit.successors().map(|next| destinations[next.index()]);
        for next in successors.filter(|&next| flow.innermost_loop(next) == Some(header)) {
            if let Some(top) = order.get_mut(positions[next.index()]) {
                top.1 |= !std::mem::replace(&mut has_top[header.index()], true);
            }
        }
    }
    Layout { order, destinations }
}

fn destinations(function: &Function) -> Vec<BlockId> {
    let mut destinations: Vec<BlockId> = function.block_ids().collect();
    let only_jumps_to = |block: BlockId| match &function.blocks[block.index()] {
        Block { instructions, exit: Exit::Jump(target, _), .. } if instructions.is_empty() => Some(*target),
        _ => None,
    };
    for block in function.block_ids().rev().filter(|&block| block != BlockId::ENTRY) {
        // An empty block that is jumped back to stays, since it may be part of an empty cycle.
        match only_jumps_to(block) {
            Some(target) if target > block => destinations[block.index()] = destinations[target.index()],
            Some(target) if only_jumps_to(target).is_none() => destinations[block.index()] = target,
            _ => {}
        }
    }
    destinations
}

/// Runs of blocks that fall through into each other.
struct Chains {
    next: Vec<Option<BlockId>>,
    is_linked_to: Vec<bool>,
    /// For the first block of a chain its last, and for the last its first.
    other_end: Vec<BlockId>,
}

impl Chains {
    fn new(function: &Function) -> Chains {
        let count = function.blocks.len();
        Chains { next: vec![None; count], is_linked_to: vec![false; count], other_end: function.block_ids().collect() }
    }

    /// Joins two chains, if `from` ends one and `to` starts another.
    fn link(&mut self, from: BlockId, to: BlockId) {
        let (first, last) = (self.other_end[from.index()], self.other_end[to.index()]);
        if self.next[from.index()].is_none() && !self.is_linked_to[to.index()] && first != to {
            self.next[from.index()] = Some(to);
            self.is_linked_to[to.index()] = true;
            (self.other_end[first.index()], self.other_end[last.index()]) = (last, first);
        }
    }

    fn starting_at(&self, head: BlockId) -> impl Iterator<Item = BlockId> {
        std::iter::successors(Some(head), |block| self.next[block.index()])
    }
}
