//! The passes over the whole program, and the one runner that times, checks, dumps or skips them by name.

use std::time::Instant;

use tenon_core::Form;
use tenon_support::Name;

use crate::options::{Dump, Level};
use crate::program::Program;
use crate::world::World;
use crate::{array_literal, demand, lambda_lift, peel, shape, tidy};

struct Pass {
    name: &'static str,
    run: fn(&mut Program, &World),
}

const OPTIMISE: &[Pass] = &[
    Pass { name: "call-arity", run: Program::eta_expand }, // Mutual recursion is only seen whole here.
    Pass { name: "strictness", run: demand::run },
    Pass { name: "spec-constr", run: shape::run }, // After strictness has turned thunks into constructors.
    Pass { name: "late-dmd-anal", run: demand::run }, // What is now passed evaluated can be unboxed.
    Pass { name: "cpr-anal", run: shape::run },
    Pass { name: "array-literals", run: array_literal::run }, // Once the elements are evaluated in line.
    Pass { name: "liberate-case", run: peel::run },           // Late, when the loops that stay are known.
    Pass { name: "simplify", run: finish },
    Pass { name: "stg-lift-lams", run: lambda_lift::run }, // Last, since a lifted function hides its free variables.
];

fn finish(program: &mut Program, world: &World) {
    world.begin_finishing();
    program.simplify(world);
}

pub fn optional_passes() -> impl Iterator<Item = &'static str> {
    OPTIMISE.iter().map(|pass| pass.name)
}

pub fn run(world: &World, main: Name) -> Result<tenon_core::Program, String> {
    let options = world.options;
    let mut clock = Instant::now();
    let mut after = |pass: &str, program: &Program, form| {
        if options.dumps(Dump::Passes) {
            let (time, count, size) = (clock.elapsed().as_secs_f64() * 1e3, program.bindings.len(), program.size());
            eprintln!("{pass}: {time:.1} ms, {count} bindings, {size} terms");
        }
        program.bindings.iter().for_each(|binding| world.checkpoint(binding.name, &binding.body, form, pass));
        clock = Instant::now();
        world.check()
    };
    let mut program = Program::collect(world, main);
    after("specialise and simplify", &program, Form::Prepared)?;
    world.report_misses();
    for pass in OPTIMISE.iter().filter(|pass| options.level == Level::Full && options.runs(pass.name)) {
        (pass.run)(&mut program, world);
        after(pass.name, &program, Form::Prepared)?;
    }
    if options.dumps(Dump::Simplified) {
        program.bindings.iter().for_each(|binding| println!("{}\n", world.show(binding)));
    }
    tidy::run(&mut program, world);
    after("tidy", &program, Form::Final)?;
    Ok(tenon_core::Program {
        bindings: program.bindings,
        entry: program.entry,
        foreign_exports: program.foreign_exports,
    })
}
