//! One pass forward that folds operations, reuses earlier results and loads, drops stores of what is already there,
//! and decides the branches that earlier branches imply.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::fold::{Folded, Folder};
use crate::{
    Address, AliasClass, BinaryOp, BlockId, Comparison, Flow, Function, Instruction, Operation, Scalar, Target,
    Terminator, Value,
};

/// How many memory cells' contents are remembered at once.
const MOST_CELLS: usize = 12;

/// Applies `replacements` on the way. Returns whether any edge has gone.
pub fn simplify(function: &mut Function, replacements: Vec<Value>) -> bool {
    let flow = Flow::dominators_only(function);
    let edge_counts = function.edge_counts();
    let mut inherited: Vec<Option<Stretch>> = vec![None; function.blocks.len()];
    let blocks = function.block_ids();
    let mut pass = Pass {
        folder: Folder::new(function),
        flow,
        replacements,
        available: FxHashMap::default(),
        outcomes: FxHashMap::default(),
        stretch: Stretch::default(),
        stretch_count: 0,
    };
    let mut decided_a_branch = false;
    for block in blocks {
        match inherited[block.index()].take() {
            Some(stretch) => pass.stretch = stretch,
            None => pass.start_stretch(),
        }
        let mut instructions = std::mem::take(&mut pass.folder.function[block].instructions);
        instructions.retain_mut(|instruction| pass.instruction(block, instruction));
        let mut terminator = std::mem::take(&mut pass.folder.function[block].terminator);
        terminator.operands_mut(|value| pass.replace(value));
        if let Some(target) = pass.decide(block, &mut terminator) {
            terminator = Terminator::Jump(target);
            decided_a_branch = true;
        }
        for (side, successor) in terminator.successors().enumerate().filter(|(_, next)| edge_counts[next.index()] == 1)
        {
            inherited[successor.index()] = Some(pass.stretch.clone());
            if let Terminator::Branch { condition, .. } = terminator {
                pass.assume(successor, condition, side == 0);
            }
        }
        let block = &mut pass.folder.function[block];
        (block.instructions, block.terminator) = (instructions, terminator);
    }
    decided_a_branch
}

/// A path that no call or merge interrupts.
#[derive(Clone, Default)]
struct Stretch {
    number: u32,
    /// What memory is known to hold.
    cells: SmallVec<[(Scalar, Address, Value); 4]>,
}

struct Pass<'a> {
    folder: Folder<'a>,
    flow: Flow,
    replacements: Vec<Value>,
    /// Each operation's latest result, with its block and stretch.
    available: FxHashMap<Operation, (Value, BlockId, u32)>,
    /// Comparisons whose outcome is known in all that a block dominates.
    outcomes: FxHashMap<Operation, SmallVec<[(BlockId, bool); 2]>>,
    stretch: Stretch,
    stretch_count: u32,
}

impl Pass<'_> {
    fn start_stretch(&mut self) {
        self.stretch_count += 1;
        self.stretch = Stretch { number: self.stretch_count, cells: SmallVec::new() };
    }

    fn replace(&self, value: &mut Value) {
        while let Some(&next) = self.replacements.get(value.index()).filter(|&next| next != value) {
            *value = next;
        }
    }

    /// Returns whether the instruction stays.
    fn instruction(&mut self, block: BlockId, instruction: &mut Instruction) -> bool {
        instruction.operands_mut(|value| self.replace(value));
        match instruction {
            Instruction::Assign(result, operation) => {
                let earlier = match self.folder.fold(*result, *operation) {
                    Folded::Value(value) => Some(value),
                    Folded::Operation(folded) => {
                        *operation = folded;
                        self.folder.record(*result, folded);
                        self.reuse(block, *result, folded)
                    }
                };
                self.replacements[result.index()] = earlier.unwrap_or(*result);
                earlier.is_none()
            }
            Instruction::Store(scalar, address, value) => {
                *address = self.folder.address(*address);
                self.store(*scalar, *address, *value)
            }
            Instruction::Call(_) => {
                self.start_stretch();
                true
            }
        }
    }

    /// An earlier value equal to `result`; if there is none, `result` is noted for later.
    fn reuse(&mut self, block: BlockId, result: Value, operation: Operation) -> Option<Value> {
        if let Operation::Load(scalar, address) = operation {
            let known = self.stretch.cells.iter().find(|cell| (cell.0, cell.1) == (scalar, address)).map(|cell| cell.2);
            if known.is_none() {
                self.remember(scalar, address, result);
            }
            return known;
        }
        if let Some(holds) = self.outcome(block, operation) {
            return Some(self.folder.int(holds.into()));
        }
        // Computing a cheap value again costs less than keeping it across a call.
        let earlier = self.available.get(&operation).filter(|&&(_, place, stretch)| {
            self.flow.dominates(place, block) && (stretch == self.stretch.number || !is_cheap(operation))
        });
        let earlier = earlier.map(|found| found.0);
        if earlier.is_none() {
            self.available.insert(operation, (result, block, self.stretch.number));
        }
        earlier
    }

    /// Returns whether the store is needed.
    fn store(&mut self, scalar: Scalar, address: Address, value: Value) -> bool {
        if self.stretch.cells.contains(&(scalar, address, value)) {
            return false;
        }
        self.stretch.cells.retain(|cell| !may_overlap((cell.0, cell.1), (scalar, address)));
        if scalar == Scalar::from(scalar.value_type()) {
            self.remember(scalar, address, value);
        }
        true
    }

    fn remember(&mut self, scalar: Scalar, address: Address, value: Value) {
        if self.stretch.cells.len() == MOST_CELLS {
            self.stretch.cells.remove(0);
        }
        if address.class != AliasClass::Volatile {
            self.stretch.cells.push((scalar, address, value));
        }
    }

    fn as_comparison(&mut self, condition: Value) -> (Comparison, Value, Value) {
        match self.folder.definition(condition) {
            Some(Operation::Compare(op, left, right)) => (op, left, right),
            _ => (Comparison::NotEqual, condition, self.folder.int(0)),
        }
    }

    fn assume(&mut self, block: BlockId, condition: Value, holds: bool) {
        let (op, left, right) = self.as_comparison(condition);
        let (comparison, negated) = positive_form(op, left, right);
        let known = self.outcomes.entry(comparison).or_default();
        // Keeping only the latest branch's two sides bounds the search.
        if known.len() == 2 {
            known.remove(0);
        }
        known.push((block, holds != negated));
    }

    fn outcome(&self, block: BlockId, operation: Operation) -> Option<bool> {
        let Operation::Compare(op, left, right) = operation else { return None };
        let (comparison, negated) = positive_form(op, left, right);
        let known = self.outcomes.get(&comparison)?.iter().find(|known| self.flow.dominates(known.0, block))?;
        Some(known.1 != negated)
    }

    /// Where a branch or switch is bound to go.
    fn decide(&mut self, block: BlockId, terminator: &mut Terminator) -> Option<Target> {
        match terminator {
            Terminator::Branch { condition, targets, .. } => {
                let (op, left, right) = self.as_comparison(*condition);
                let known = self.folder.function.as_int(*condition).map(|number| number != 0);
                let holds = known.or_else(|| self.outcome(block, Operation::Compare(op, left, right)))?;
                Some(targets[usize::from(!holds)].clone())
            }
            Terminator::Switch { scrutinee, cases, default } => {
                let key = self.folder.function.as_int(*scrutinee)?;
                Some(cases.iter().find(|case| case.0 == key).map_or(&*default, |case| &case.1).clone())
            }
            _ => None,
        }
    }
}

/// One form for a comparison, its negation and their mirror images, and whether it is the negation.
fn positive_form(op: Comparison, left: Value, right: Value) -> (Operation, bool) {
    let (op, left, right) = match op.swapped() {
        Some(swapped) if left > right => (swapped, right, left),
        _ => (op, left, right),
    };
    match op.negated().filter(|&negated| (negated as u8) < op as u8) {
        Some(negated) => (Operation::Compare(negated, left, right), true),
        None => (Operation::Compare(op, left, right), false),
    }
}

/// Whether an operation takes one cycle and cannot trap.
pub fn is_cheap(operation: Operation) -> bool {
    use crate::UnaryOp::{Negate, Not, SignExtend8, SignExtend16, SignExtend32};
    use BinaryOp::*;
    match operation {
        Operation::Unary(op, _) => matches!(op, Negate | Not | SignExtend8 | SignExtend16 | SignExtend32),
        Operation::Binary(op, ..) => {
            matches!(op, Add | Subtract | And | Or | Xor | ShiftLeft | ShiftRightSigned | ShiftRightUnsigned)
        }
        Operation::Compare(..) => true,
        Operation::Select(..) | Operation::DivideWide(..) | Operation::Load(..) => false,
    }
}

fn may_overlap((one_scalar, one): (Scalar, Address), (other_scalar, other): (Scalar, Address)) -> bool {
    if (one.base, one.index, one.scale) != (other.base, other.index, other.scale) {
        return one.class.may_overlap(other.class);
    }
    let distance = i64::from(other.offset) - i64::from(one.offset);
    -i64::from(other_scalar.bytes()) < distance && distance < i64::from(one_scalar.bytes())
}
