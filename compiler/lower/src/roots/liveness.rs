//! Which roots are live into each block, and what each loop does with them.

use tenon_lir::{BlockId, Terminator, Value};
use tenon_support::FxHashSet;

use crate::code::Draft;

/// For each block, the roots that are live on entry and are not its parameters, in order.
pub fn live_in(draft: &Draft) -> Vec<Vec<Value>> {
    let Draft { function, roots, update_mark, flow, .. } = draft;
    let mut homes = vec![BlockId::ENTRY; roots.len()];
    let mut uses: Vec<(Value, BlockId)> = Vec::new();
    for id in function.block_ids() {
        let block = &function[id];
        let results = block.instructions.iter().flat_map(|instruction| instruction.results());
        block.parameters.iter().chain(results).for_each(|value| homes[value.index()] = id);
        let mut note = |value: Value| uses.extend(roots[value.index()].then_some((value, id)));
        block.instructions.iter().for_each(|instruction| instruction.operands(&mut note));
        block.terminator.operands(&mut note);
        if !matches!(block.terminator, Terminator::Return(_) | Terminator::TailCall { .. }) {
            update_mark.iter().copied().for_each(note);
        }
    }
    uses.sort_unstable();
    let (mut live, mut pending) = (vec![Vec::new(); function.blocks.len()], Vec::new());
    for (root, user) in uses {
        pending.push(user);
        while let Some(block) = pending.pop() {
            if block != homes[root.index()] && live[block.index()].last() != Some(&root) {
                live[block.index()].push(root);
                pending.extend(flow.predecessors(block));
            }
        }
    }
    live
}

/// How often a stretch of code may collect.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Collects {
    Never,
    Rarely,
    Often,
}

pub struct Loop {
    pub collects: Collects,
    /// The roots that it uses outside its cold blocks.
    pub used: FxHashSet<Value>,
}

/// The loop that `header` begins, if an edge leads back to it. `collects` says which blocks hold a call that may.
pub fn loop_at(header: BlockId, draft: &Draft, collects: &[bool]) -> Option<Loop> {
    let flow = &draft.flow;
    if flow.predecessors(header).last().is_none_or(|&latest| latest < header) {
        return None;
    }
    let mut found = Loop { collects: Collects::Never, used: FxHashSet::default() };
    let (mut seen, mut pending) = (FxHashSet::default(), vec![header]);
    while let Some(id) = pending.pop() {
        if id < header || !seen.insert(id) {
            continue;
        }
        pending.extend(flow.predecessors(id));
        let is_cold = flow.is_cold(id) && !flow.is_cold(header);
        if collects[id.index()] {
            found.collects = found.collects.max(if is_cold { Collects::Rarely } else { Collects::Often });
        }
        if !is_cold {
            let mut note = |value: Value| found.used.extend(draft.roots[value.index()].then_some(value));
            draft.function[id].instructions.iter().for_each(|instruction| instruction.operands(&mut note));
            draft.function[id].terminator.operands(note);
        }
    }
    Some(found)
}
