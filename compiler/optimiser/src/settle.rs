//! Simplifying one binding until nothing more happens.

use tenon_core::{Expr, Form};
use tenon_support::Name;

use crate::float_in;
use crate::occurrence::Analyser;
use crate::options::{Feature, Level};
use crate::simplify::simplify;
use crate::world::{Stage, World};

const ROUNDS: usize = 6;
const ROUNDS_WITHOUT_OPTIMISATION: usize = 2;

/// The input and the result are analysed for occurrences. Also gives the next stage that would change the result.
pub fn settle(world: &World, name: Name, stage: Stage, input: &Expr) -> (Expr, Stage) {
    let mut analyser = Analyser::new(world);
    let mut outcome = simplify(world, name, stage, input);
    let rounds = if world.options.level == Level::Full { ROUNDS } else { ROUNDS_WITHOUT_OPTIMISATION };
    for round in 1..=rounds {
        world.checkpoint(name, &outcome.expr, Form::Prepared, &format!("simplify {stage:?} {round}"));
        analyser.contified = false;
        analyser.analyse(&mut outcome.expr);
        if world.options.allows(Feature::FloatIn) && float_in::run(&mut outcome.expr) {
            analyser.analyse(&mut outcome.expr);
        }
        if round == rounds || !outcome.changed && !analyser.contified {
            break;
        }
        outcome = simplify(world, name, stage, &outcome.expr);
    }
    (outcome.expr, outcome.revisit)
}

pub fn analyse_and_settle(world: &World, name: Name, stage: Stage, mut input: Expr) -> (Expr, Stage) {
    Analyser::new(world).analyse(&mut input);
    settle(world, name, stage, &input)
}
