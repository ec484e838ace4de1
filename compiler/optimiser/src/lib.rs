//! The optimiser: from the Core of modules to the Core of one program.
//!
//! It works in two halves. First, [`world`] takes each binding that `main` turns out to reach through the phases of
//! the simplifier, on demand, so that dictionaries are specialised away before their unused methods cost anything.
//! What is still reachable then is the program, and the passes of [`pipeline`] run over all of it.

mod arity;
mod array_literal;
mod convention;
mod demand;
mod float_in;
mod float_out;
mod lambda_lift;
mod normalise;
mod occurrence;
mod options;
mod peel;
mod pipeline;
mod program;
mod settle;
mod shape;
mod simplify;
mod specialise_local;
mod terms;
mod tidy;
mod unfolding;
mod worker_wrapper;
mod world;

use tenon_core::{Definitions, Form, Module, Program};
use tenon_support::{ModuleName, Name};

pub use crate::options::{Level, Options};
use crate::world::World;

/// The program whose entry runs `main`. An error is a fault of the compiler or of the bundled libraries.
pub fn optimise(
    definitions: &dyn Definitions,
    main_module: ModuleName,
    main: Name,
    options: &Options,
) -> Result<Program, String> {
    pipeline::run(&World::new(definitions, main_module, Some(main), options), main)
}

/// Checks the desugarer's output.
pub fn lint_module(module: &Module, definitions: &dyn Definitions) -> Result<(), String> {
    let options = Options::default();
    let world = World::for_types_of(module, definitions, &options);
    module.bindings.values().try_for_each(|binding| {
        tenon_core::lint(&binding.body, Form::Desugared, &world).map_err(|fault| format!("{fault}\nin {}", **binding))
    })
}
