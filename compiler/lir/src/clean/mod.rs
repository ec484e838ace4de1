//! The clean-ups that run before either back end, so that lowering can be naive. Afterwards:
//! 1. blocks are in reverse postorder, and all are reachable;
//! 2. only a `Jump` passes arguments, and each block that a branch or switch leads to has no other predecessor;
//! 3. the constant operand of a commutative operation or a comparison is on the right.

mod control;
mod dead_code;
mod fold;
mod hoist;
mod parameters;
mod sink;
mod values;

use rayon::prelude::*;

use crate::{Flow, Function, Module};

/// Simplifying values shows simpler control flow, and the other way round; little is left after this many rounds.
const MOST_ROUNDS: usize = 3;

pub fn clean_up(module: &mut Module) {
    module.functions.par_iter_mut().for_each(clean_up_function);
}

pub fn clean_up_function(function: &mut Function) {
    control::loop_self_calls(function);
    function.order_blocks();
    for _ in 0..MOST_ROUNDS {
        let replacements = parameters::remove_redundant(function);
        let decided_a_branch = values::simplify(function, replacements);
        function.order_blocks();
        dead_code::remove(function);
        let reshaped = control::simplify(function);
        function.order_blocks();
        if !decided_a_branch && !reshaped {
            break;
        }
    }
    control::split_edges(function);
    function.order_blocks();
    let flow = Flow::new(function);
    hoist::hoist(function, &flow);
    sink::sink(function, &flow);
}
