//! The x86-64 back end, built for speed of compilation. Each function goes, in parallel, through:
//! 1. `select`: LIR becomes machine instructions over unlimited values, still in SSA form;
//! 2. `allocate`: every operand gets a register or a stack slot, and copies replace block parameters;
//! 3. `layout`: the blocks are put in an order in which the likely path falls through;
//! 4. `emit`: the instructions are encoded, with the shortest jumps that reach.
//!
//! Then `elf` writes one object file. The input must have been through [`tenon_lir::clean_up`].
//! The code needs a processor of the x86-64-v2 level: SSE4.1 and `popcnt`.

mod allocate;
mod disassemble;
mod elf;
mod emit;
mod flags;
mod layout;
mod machine;
mod register;
mod select;

use rayon::prelude::*;
use tenon_lir::{Flow, Function, Module};

#[derive(Clone, Copy, Default)]
pub struct Options {
    /// Check the register allocator's output, and panic if it is wrong.
    pub check_allocation: bool,
    /// Fill in [`Output::assembly`].
    pub assembly: bool,
}

pub struct Output {
    /// A relocatable ELF file.
    pub object: Vec<u8>,
    /// A listing in Intel syntax.
    pub assembly: String,
}

pub fn compile(module: &Module, options: &Options) -> Output {
    compile_part(module, &module.functions.iter().collect::<Vec<_>>(), options)
}

/// Compiles the module's data and some of its functions; another object file must define the rest.
pub fn compile_part(module: &Module, functions: &[&Function], options: &Options) -> Output {
    let compile = |function: &&Function| {
        let flow = Flow::new(function);
        let mut machine = select::select(function, &flow);
        allocate::allocate(&mut machine, &flow);
        if let Some(Err(fault)) = options.check_allocation.then(|| allocate::check(&machine)) {
            panic!("registers are wrongly allocated: {fault}\n{}", function.display(&module.symbols));
        }
        flags::reuse(&mut machine, &flow);
        emit::emit(&machine, &layout::lay_out(&machine, &flow))
    };
    let code: Vec<emit::Code> = functions.par_iter().map(compile).collect();
    let compiled = || functions.iter().copied().zip(&code);
    let listed = compiled().filter(|_| options.assembly);
    Output {
        object: elf::write(module, compiled()),
        assembly: listed.map(|(function, code)| disassemble::listing(function, code, &module.symbols)).collect(),
    }
}
