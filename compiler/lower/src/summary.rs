//! Facts about the whole program's drafts: which may collect, and which top-level constants each symbol can reach.
//!
//! A constant that a recursive function can reach is never freed. It would stay alive while the recursion runs in any
//! case, and so hot code need not keep telling the collector about it.

use tenon_lir::{Constant, Convention, Function, Instruction, Symbol, Terminator, Value};
use tenon_support::components;

use crate::Unit;
use crate::code::Draft;

/// Both tables are indexed by symbol.
pub struct Summary {
    collects: Vec<bool>,
    constants: Vec<u64>,
}

pub fn symbol_of(function: &Function, value: Value) -> Option<Symbol> {
    match function.as_constant(value) {
        Some(Constant::Address(symbol, _)) => Some(symbol),
        _ => None,
    }
}

impl Summary {
    pub fn new(program: &Unit, symbol_count: usize, reentrant: Symbol) -> Summary {
        Summary {
            collects: find_collectors(&program.drafts, symbol_count, reentrant),
            constants: find_constants(program, symbol_count),
        }
    }

    /// Whether this function takes the heap pointer; the runtime's stubs do.
    pub fn collects(&self, function: Symbol) -> bool {
        self.collects[function.index()]
    }

    /// The mask of Note [Top-level constants].
    pub fn constants(&self, symbol: Symbol) -> u64 {
        self.constants[symbol.index()]
    }
}

fn find_collectors(drafts: &[Draft], symbol_count: usize, reentrant: Symbol) -> Vec<bool> {
    let mut collects = vec![true; symbol_count];
    let mut callers: Vec<Vec<usize>> = vec![Vec::new(); symbol_count];
    for Draft { function, heap, is_called_blindly, .. } in drafts {
        let mut does_itself = *is_called_blindly;
        for block in function.blocks.iter().filter(|_| !is_called_blindly) {
            let calls = block.instructions.iter().filter_map(|instruction| match instruction {
                Instruction::Call(call) => (call.convention == Convention::Haskell
                    || symbol_of(function, call.callee) == Some(reentrant))
                .then_some(call.callee),
                _ => None,
            });
            let tail_call =
                if let Terminator::TailCall { callee, .. } = block.terminator { Some(callee) } else { None };
            for callee in calls.chain(tail_call) {
                match symbol_of(function, callee) {
                    Some(callee) => callers[callee.index()].push(function.symbol.index()),
                    None => does_itself = true,
                }
            }
            does_itself |= block.instructions.iter().any(|instruction| instruction.results() == [*heap]);
        }
        collects[function.symbol.index()] = does_itself;
    }
    let mut pending: Vec<usize> = (0..symbol_count).filter(|&symbol| collects[symbol]).collect();
    while let Some(callee) = pending.pop() {
        pending.extend(callers[callee].iter().filter(|&&caller| !std::mem::replace(&mut collects[caller], true)));
    }
    collects
}

/// The symbols that each symbol mentions. A top-level thunk mentions none, as its code matters only until it has run;
/// and a function that ends by calling itself is a loop, which does not mention itself.
fn references(program: &Unit, symbol_count: usize) -> Vec<Vec<usize>> {
    let mut references = vec![Vec::new(); symbol_count];
    for Draft { function, .. } in &program.drafts {
        let found: &mut Vec<usize> = &mut references[function.symbol.index()];
        for block in &function.blocks {
            let mut note = |value| found.extend(symbol_of(function, value).map(Symbol::index));
            block.instructions.iter().for_each(|instruction| instruction.operands(&mut note));
            match &block.terminator {
                Terminator::TailCall { callee, arguments } if symbol_of(function, *callee) == Some(function.symbol) => {
                    arguments.iter().copied().for_each(note);
                }
                terminator => terminator.operands(note),
            }
        }
        found.sort_unstable();
        found.dedup();
    }
    for object in &program.objects {
        references[object.symbol.index()] = object.relocations.iter().map(|place| place.symbol.index()).collect();
    }
    program.constants.iter().for_each(|thunk| references[thunk.object.index()].clear());
    references
}

fn find_constants(program: &Unit, symbol_count: usize) -> Vec<u64> {
    let references = references(program, symbol_count);
    let components = components(symbol_count, |symbol| references[symbol].iter().copied());
    let mut is_kept = vec![false; symbol_count];
    for component in components.iter().rev() {
        if component.recursive || is_kept[component.members[0]] {
            component.members.iter().flat_map(|&member| &references[member]).for_each(|&other| is_kept[other] = true);
        }
    }

    let mut masks = vec![0; symbol_count];
    let freeable = program.constants.iter().filter(|thunk| !thunk.is_small && !is_kept[thunk.object.index()]);
    let per_bit = freeable.clone().count().div_ceil(u64::BITS as usize);
    for (index, thunk) in freeable.enumerate() {
        masks[thunk.object.index()] = 1 << (index / per_bit);
    }
    for members in components.iter().map(|component| &component.members) {
        let reached = members.iter().flat_map(|&member| references[member].iter().chain(&members[..1]));
        let mask = reached.fold(0, |mask, &other| mask | masks[other]);
        members.iter().for_each(|&member| masks[member] = mask);
    }
    masks
}
