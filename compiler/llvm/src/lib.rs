//! The LLVM back end. LLVM is slow, so it sees only the functions that it can improve, split among the cores; the
//! native back end writes the data and the other functions. The input must have been through
//! [`tenon_lir::clean_up`].

mod choice;
mod function;
mod library;
mod operation;
mod unit;

use inkwell::OptimizationLevel;
use inkwell::context::Context;
use inkwell::passes::PassBuilderOptions;
use inkwell::targets::{CodeModel, FileType, InitializationConfig, RelocMode, Target, TargetMachine, TargetTriple};
use rayon::prelude::*;
use tenon_lir::{Function, Module};

use crate::unit::Unit;

/// Fewer instructions than this are not worth a thread and an object file of their own.
const SMALLEST_UNIT: usize = 500;

/// The optimiser has done the inlining, and the clean-ups much of the rest, so this is far shorter than LLVM's `-O2`.
const PASSES: &[&str] = &[
    "early-cse",
    "instcombine<no-verify-fixpoint>",
    "jump-threading",
    "correlated-propagation",
    "simplifycfg",
    "loop-mssa(loop-rotate,licm,simple-loop-unswitch)",
    "constraint-elimination", // Drops bounds checks that the loop's own test implies.
    "instcombine<no-verify-fixpoint>",
    "loop(loop-idiom,indvars,loop-deletion,loop-unroll-full)",
    "gvn<no-pre>",
    "simplifycfg",
    "loop-vectorize",
    "loop-unroll<O2>",
    "instcombine<no-verify-fixpoint>",
    "loop-sink", // Takes back what `licm` moved out of slow paths.
    "div-rem-pairs",
    "simplifycfg",
];

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub optimise: bool,
    /// Give LLVM even the functions that it is unlikely to improve.
    pub all_functions: bool,
    /// Use all that this machine's processor offers; by default the code runs on any of the x86-64-v2 level.
    pub host_cpu: bool,
    /// Fill in [`Output::ir`].
    pub ir: bool,
    /// Fill in [`Output::assembly`].
    pub assembly: bool,
}

#[derive(Default)]
pub struct Output {
    /// Relocatable ELF files, to be linked together.
    pub objects: Vec<Vec<u8>>,
    /// LLVM's own language, after its passes.
    pub ir: String,
    pub assembly: String,
}

/// Loads LLVM, once. Calling it early from another thread hides the time that this takes.
pub fn prepare() -> Result<(), String> {
    static READY: std::sync::OnceLock<Result<(), String>> = std::sync::OnceLock::new();
    READY.get_or_init(|| library::load().map(|()| initialise())).clone()
}

fn initialise() {
    Target::initialize_x86(&InitializationConfig::default());
    // Sharing the ends of two paths saves bytes, and costs one of them a jump.
    let arguments = [c"tenon", c"-enable-tail-merge=false"].map(std::ffi::CStr::as_ptr);
    // SAFETY: these are that many C strings, which live for ever; no other thread uses LLVM yet.
    unsafe {
        inkwell::llvm_sys::support::LLVMParseCommandLineOptions(
            arguments.len() as i32,
            arguments.as_ptr(),
            c"".as_ptr(),
        )
    };
}

pub fn compile(module: &Module, options: &Options) -> Result<Output, String> {
    prepare()?;
    let is_for_llvm = |it: &&Function| choice::is_possible(it) && (options.all_functions || choice::is_worthwhile(it));
    let (chosen, rest): (Vec<&Function>, Vec<&Function>) = module.functions.iter().partition(is_for_llvm);
    let native_options = tenon_native::Options { assembly: options.assembly, check_allocation: false };
    let native = tenon_native::compile_part(module, &rest, &native_options);
    // One module of LLVM's language is valid input for its tools, where several in a row are not.
    let units = split(&chosen, if options.ir { 1 } else { rayon::current_num_threads() });
    let parts: Result<Vec<Output>, String> = units.par_iter().map(|unit| compile_unit(module, unit, options)).collect();
    let mut output = Output::default();
    for part in parts? {
        output.objects.extend(part.objects);
        output.ir += &part.ir;
        output.assembly += &part.assembly;
    }
    output.objects.push(native.object);
    output.assembly += &native.assembly;
    Ok(output)
}

/// Cuts the functions into at most `most` runs of about the same size.
fn split<'a>(functions: &[&'a Function], most: usize) -> Vec<Vec<&'a Function>> {
    let total: usize = functions.iter().map(|function| function.size()).sum();
    let mut units = vec![Vec::new(); (total / SMALLEST_UNIT).clamp(1, most)];
    let (count, mut before) = (units.len(), 0);
    for &function in functions {
        units[(before + function.size() / 2) * count / total].push(function);
        before += function.size();
    }
    units.retain(|unit| !unit.is_empty());
    units
}

fn compile_unit(module: &Module, functions: &[&Function], options: &Options) -> Result<Output, String> {
    let machine = target_machine(options)?;
    let context = Context::create();
    let mut unit = Unit::new(&context, &machine, &module.symbols, functions);
    for function in functions {
        function::translate(&mut unit, function).map_err(|error| error.to_string())?;
    }
    if options.optimise {
        let tuning = PassBuilderOptions::create();
        tuning.set_loop_vectorization(true);
        tuning.set_loop_interleaving(true);
        let passes = format!("function({})", PASSES.join(","));
        unit.module.run_passes(&passes, &machine, tuning).map_err(|error| error.to_string())?;
    }
    // Generating code changes the module, so the listing is made from a copy.
    let write = |module: &inkwell::module::Module, kind| match machine.write_to_memory_buffer(module, kind) {
        Ok(buffer) => Ok(buffer.as_slice().to_vec()),
        Err(error) => Err(error.to_string()),
    };
    let ir = if options.ir { unit.module.to_string() } else { String::new() };
    let assembly = if options.assembly { write(&unit.module.clone(), FileType::Assembly)? } else { Vec::new() };
    let assembly = String::from_utf8_lossy(&assembly).trim_end_matches('\0').to_owned();
    Ok(Output { ir, assembly, objects: vec![write(&unit.module, FileType::Object)?] })
}

fn target_machine(options: &Options) -> Result<TargetMachine, String> {
    let triple = TargetTriple::create("x86_64-unknown-linux-gnu");
    let (cpu, features) = match options.host_cpu {
        true => (TargetMachine::get_host_cpu_name().to_string(), TargetMachine::get_host_cpu_features().to_string()),
        false => ("x86-64-v2".into(), String::new()),
    };
    let level = if options.optimise { OptimizationLevel::Default } else { OptimizationLevel::None };
    let target = Target::from_triple(&triple).map_err(|error| error.to_string())?;
    let machine = target.create_target_machine(&triple, &cpu, &features, level, RelocMode::Static, CodeModel::Small);
    machine.ok_or_else(|| format!("LLVM cannot generate code for {cpu}"))
}
