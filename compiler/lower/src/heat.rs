//! Finds the functions that hardly run, so that the back ends spend no time on them and keep them apart: those that
//! only error paths reach, and those without a loop that no loop reaches.

use tenon_lir::{Data, Symbol};
use tenon_support::components;

use crate::Unit;
use crate::summary::symbol_of;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Runs {
    OnErrors,
    Seldom,
    Often,
}

/// `roots` are the data through which the runtime and C call the program; `entry` is the code that it starts with.
pub fn mark_cold_functions(program: &mut Unit, roots: &[Data], entry: Symbol, symbol_count: usize) {
    // What each symbol mentions outside its cold blocks, and whether it does so in a loop.
    let mut mentions: Vec<Vec<(usize, bool)>> = vec![Vec::new(); symbol_count];
    // How often each runs at least, if it runs at all, and at most.
    let mut bounds = vec![(Runs::Seldom, Runs::Often); symbol_count];
    for draft in &program.drafts {
        let function = &draft.function;
        for id in function.block_ids().filter(|&block| !draft.flow.is_cold(block)) {
            let is_in_loop = draft.flow.innermost_loop(id).is_some();
            let found = &mut mentions[function.symbol.index()];
            let mut note = |value| found.extend(symbol_of(function, value).map(|symbol| (symbol.index(), is_in_loop)));
            function[id].instructions.iter().for_each(|instruction| instruction.operands(&mut note));
            function[id].terminator.operands(note);
        }
        // A function that is a value may be handed to any loop.
        if draft.is_called_blindly && draft.update_mark.is_none() {
            bounds[function.symbol.index()].0 = Runs::Often;
        }
    }
    for object in &program.objects {
        mentions[object.symbol.index()] =
            object.relocations.iter().map(|place| (place.symbol.index(), false)).collect();
    }
    let run_once = program.constants.iter().map(|thunk| thunk.code).chain([entry]);
    run_once.for_each(|code| bounds[code.index()] = (Runs::Seldom, Runs::Seldom));
    for component in components(symbol_count, |symbol| mentions[symbol].iter().map(|&(other, _)| other)) {
        for &member in component.members.iter().filter(|_| component.recursive) {
            bounds[member].0 = bounds[member].1;
        }
    }

    let mut runs = vec![Runs::OnErrors; symbol_count];
    let started = roots.iter().flat_map(|root| &root.relocations);
    let mut pending: Vec<(usize, Runs)> = started.map(|place| (place.symbol.index(), Runs::Seldom)).collect();
    while let Some((symbol, reached)) = pending.pop() {
        let reached = reached.clamp(bounds[symbol].0, bounds[symbol].1);
        if runs[symbol] < reached {
            runs[symbol] = reached;
            let next = |&(other, is_in_loop)| (other, if is_in_loop { Runs::Often } else { reached });
            pending.extend(mentions[symbol].iter().map(next));
        }
    }
    for draft in &mut program.drafts {
        let has_loop = draft.function.block_ids().any(|block| draft.flow.is_loop_header(block));
        let runs = runs[draft.function.symbol.index()];
        draft.function.cold = runs == Runs::OnErrors || runs == Runs::Seldom && !has_loop;
    }
}
