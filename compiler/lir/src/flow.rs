//! The shape of a function's control flow: predecessors, dominators, loops, and how often each block runs.

use smallvec::SmallVec;

use crate::{BlockId, Function, Likelihood, Terminator};

/// How many times a loop is taken to go round.
const LOOP_TRIPS: f64 = 8.0;
/// The weight of an edge into a cold block, where an ordinary edge has 1.
const COLD_WEIGHT: f64 = 0.0005;
/// The weight of the side of a branch that its likelihood speaks against.
const UNLIKELY_WEIGHT: f64 = 0.1;

/// A block is on a loop's usual path if it runs in at least this share of the trips.
const USUAL: f64 = 0.2;

impl Function {
    /// Drops unreachable blocks and numbers the rest in reverse postorder: only an edge that closes a cycle leads to
    /// a block that is not later.
    pub fn order_blocks(&mut self) {
        const UNSEEN: u32 = u32::MAX;
        let mut numbers = vec![UNSEEN; self.blocks.len()];
        let mut postorder = Vec::with_capacity(self.blocks.len());
        let mut stack = vec![(BlockId::ENTRY, self[BlockId::ENTRY].terminator.successors())];
        numbers[0] = 0;
        while let Some((block, successors)) = stack.last_mut() {
            match successors.next_back() {
                Some(next) if numbers[next.index()] == UNSEEN => {
                    numbers[next.index()] = 0;
                    stack.push((next, self[next].terminator.successors()));
                }
                Some(_) => {}
                None => {
                    postorder.push(*block);
                    stack.pop();
                }
            }
        }
        drop(stack);
        if postorder.iter().rev().copied().eq(self.block_ids()) {
            return;
        }
        for (number, block) in postorder.iter().rev().enumerate() {
            numbers[block.index()] = number as u32;
        }
        self.blocks = postorder.iter().rev().map(|&block| std::mem::take(&mut self[block])).collect();
        for target in self.blocks.iter_mut().flat_map(|block| block.terminator.targets_mut()) {
            target.block = BlockId(numbers[target.block.index()]);
        }
    }

    /// How many edges lead to each block.
    pub(crate) fn edge_counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.blocks.len()];
        for successor in self.blocks.iter().flat_map(|block| block.terminator.successors()) {
            counts[successor.index()] += 1;
        }
        counts
    }
}

/// Facts about the blocks of a function that [`Function::order_blocks`] has ordered.
pub struct Flow {
    nodes: Vec<Node>,
}

#[derive(Clone, Default)]
struct Node {
    /// Distinct, and in order.
    predecessors: SmallVec<[BlockId; 4]>,
    dominator: Option<BlockId>,
    /// The block's place in a preorder walk of the dominator tree, and the size of its subtree.
    preorder: u32,
    dominated: u32,
    cold: bool,
    /// The header of the innermost loop around the block; a header names itself.
    innermost_loop: Option<BlockId>,
    /// For a header, that of the next loop out.
    outer_loop: Option<BlockId>,
    frequency: f64,
}

impl Flow {
    pub fn new(function: &Function) -> Flow {
        let mut flow = Flow::dominators_only(function);
        flow.find_cold_blocks(function);
        flow.find_loops();
        flow.estimate_frequencies(function);
        flow
    }

    /// A flow that knows just predecessors and dominators.
    pub(crate) fn dominators_only(function: &Function) -> Flow {
        let mut flow = Flow { nodes: vec![Node::default(); function.blocks.len()] };
        for block in function.block_ids() {
            for successor in function[block].terminator.successors() {
                let predecessors = &mut flow.nodes[successor.index()].predecessors;
                if predecessors.last() != Some(&block) {
                    predecessors.push(block);
                }
            }
        }
        flow.find_dominators();
        flow
    }

    pub fn predecessors(&self, block: BlockId) -> &[BlockId] {
        &self.nodes[block.index()].predecessors
    }

    /// The nearest other block on every path to this one; the entry has none.
    pub fn dominator(&self, block: BlockId) -> Option<BlockId> {
        self.nodes[block.index()].dominator
    }

    pub fn dominates(&self, upper: BlockId, lower: BlockId) -> bool {
        let (upper, lower) = (&self.nodes[upper.index()], &self.nodes[lower.index()]);
        lower.preorder.wrapping_sub(upper.preorder) < upper.dominated
    }

    pub fn is_cold(&self, block: BlockId) -> bool {
        self.nodes[block.index()].cold
    }

    /// The header of the innermost loop around the block. A cycle that only a cold path closes is no loop.
    pub fn innermost_loop(&self, block: BlockId) -> Option<BlockId> {
        self.nodes[block.index()].innermost_loop
    }

    /// The headers of the loops around the block, innermost first.
    pub fn loops_around(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        std::iter::successors(self.innermost_loop(block), |header| self.nodes[header.index()].outer_loop)
    }

    /// Those of the loops around the block on whose usual path it lies, innermost first.
    pub fn usual_loops(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        self.loops_around(block).take_while(move |&header| self.frequency(block) >= USUAL * self.frequency(header))
    }

    pub fn is_loop_header(&self, block: BlockId) -> bool {
        self.innermost_loop(block) == Some(block)
    }

    pub fn leaves_loop(&self, from: BlockId, to: BlockId) -> bool {
        self.innermost_loop(from).is_some_and(|header| self.loops_around(to).all(|other| other != header))
    }

    /// An estimate of how many times the block runs for each call of the function.
    pub fn frequency(&self, block: BlockId) -> f64 {
        self.nodes[block.index()].frequency
    }

    /// The algorithm of Cooper, Harvey and Kennedy.
    fn find_dominators(&mut self) {
        let count = self.nodes.len();
        let mut dominators: Vec<Option<usize>> = vec![None; count];
        dominators[0] = Some(0);
        let has_cycle = self
            .nodes
            .iter()
            .enumerate()
            .any(|(index, node)| node.predecessors.last().is_some_and(|predecessor| predecessor.index() >= index));
        loop {
            let mut changed = false;
            for block in 1..count {
                // Latest first, so that a long chain of predecessors is climbed once.
                let predecessors = self.nodes[block].predecessors.iter().rev().map(|predecessor| predecessor.index());
                let common = predecessors.filter(|&other| dominators[other].is_some()).reduce(|mut one, mut other| {
                    while one != other {
                        let later = if one > other { &mut one } else { &mut other };
                        *later = dominators[*later].unwrap_or(0);
                    }
                    one
                });
                changed |= std::mem::replace(&mut dominators[block], common) != common;
            }
            if !(changed && has_cycle) {
                break;
            }
        }
        for block in (0..count).rev() {
            self.nodes[block].dominated += 1;
            if let Some(dominator) = dominators[block].filter(|_| block > 0) {
                self.nodes[block].dominator = Some(BlockId(dominator as u32));
                self.nodes[dominator].dominated += self.nodes[block].dominated;
            }
        }
        let mut next_child = vec![1; count];
        for (block, dominator) in dominators.iter().enumerate().skip(1) {
            let dominator = dominator.unwrap_or(0);
            self.nodes[block].preorder = self.nodes[dominator].preorder + next_child[dominator];
            next_child[dominator] += self.nodes[block].dominated;
        }
    }

    fn find_cold_blocks(&mut self, function: &Function) {
        let mut doomed = vec![false; self.nodes.len()];
        for block in function.block_ids().rev() {
            let terminator = &function[block].terminator;
            doomed[block.index()] = !matches!(terminator, Terminator::Return(_) | Terminator::TailCall { .. })
                && terminator.successors().all(|successor| doomed[successor.index()]);
        }
        for block in function.block_ids().skip(1) {
            let mut earlier = self.predecessors(block).iter().filter(|&&predecessor| predecessor < block);
            let only_cold_paths = earlier.all(|&predecessor| self.is_cold(predecessor));
            self.nodes[block.index()].cold = function[block].cold || doomed[block.index()] || only_cold_paths;
        }
    }

    /// Inner loops have later headers, so they are found first, and an outer walk steps over them.
    fn find_loops(&mut self) {
        for header in (0..self.nodes.len() as u32).rev().map(BlockId) {
            let closes_loop = |&latch: &BlockId| self.dominates(header, latch) && !self.is_cold(latch);
            let mut pending: Vec<BlockId> = self.predecessors(header).iter().copied().filter(closes_loop).collect();
            if !pending.is_empty() {
                self.nodes[header.index()].innermost_loop = Some(header);
            }
            while let Some(block) = pending.pop() {
                match self.loops_around(block).last() {
                    Some(outermost) if outermost == header => {}
                    Some(inner) => {
                        self.nodes[inner.index()].outer_loop = Some(header);
                        pending.extend(self.predecessors(inner));
                    }
                    None => {
                        self.nodes[block.index()].innermost_loop = Some(header);
                        pending.extend(self.predecessors(block));
                    }
                }
            }
        }
    }

    fn estimate_frequencies(&mut self, function: &Function) {
        self.nodes[0].frequency = 1.0;
        for block in function.block_ids() {
            let trips = if self.is_loop_header(block) { LOOP_TRIPS } else { 1.0 };
            // The bounds keep a long chain of branches or a deep nest of loops within range.
            let frequency = (self.frequency(block) * trips).clamp(1e-200, 1e200);
            self.nodes[block.index()].frequency = frequency;
            let terminator = &function[block].terminator;
            let unlikely_side = match terminator {
                Terminator::Branch { likelihood: Likelihood::Unlikely, .. } => Some(0),
                Terminator::Branch { likelihood: Likelihood::Likely, .. } => Some(1),
                _ => None,
            };
            let weight = |(side, successor)| match unlikely_side {
                _ if self.is_cold(successor) => COLD_WEIGHT,
                Some(unlikely) if unlikely == side => UNLIKELY_WEIGHT,
                None if self.leaves_loop(block, successor) => 1.0 / (LOOP_TRIPS - 1.0),
                _ => 1.0,
            };
            let weights: SmallVec<[f64; 4]> = terminator.successors().enumerate().map(weight).collect();
            let total: f64 = weights.iter().sum();
            for (successor, weight) in terminator.successors().zip(weights).filter(|&(next, _)| next > block) {
                self.nodes[successor.index()].frequency += frequency * weight / total;
            }
        }
    }
}
