//! The whole-program half of the pipeline: from checked modules to object code.

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use tenon_support::ModuleName;

use crate::session::Session;
use crate::settings::{Settings, Switches};
use crate::{link, report};

struct Code {
    objects: Vec<Vec<u8>>,
    assembly: String,
    llvm_ir: Option<String>,
}

/// The program's object files; `None` where the flags ask for assembly at `output` instead.
/// Files that are kept go beside `source`.
pub fn generate(
    session: &Session,
    main_module: ModuleName,
    source: &Path,
    output: &Path,
) -> Result<Option<Vec<Vec<u8>>>> {
    let (settings, switches) = (session.settings, &session.settings.switches);
    #[cfg(feature = "llvm")]
    if switches.llvm {
        std::thread::spawn(tenon_llvm::prepare);
    }
    let main = session.entry(main_module).and_then(|entry| entry.main).context("the main module has no entry point")?;
    let program =
        timed("optimise", settings, || tenon_optimiser::optimise(session, main_module, main, &settings.optimiser));
    let program = program.map_err(|message| anyhow!(message))?;
    let verify = |module: &tenon_lir::Module, stage: &str| match switches.lint {
        true => tenon_lir::verify(module).map_err(|fault| anyhow!("internal error: bad LIR after {stage}: {fault}")),
        false => Ok(()),
    };
    let mut module = timed("lower", settings, || tenon_lower::lower(&program, &settings.lower));
    verify(&module, "lowering")?;
    timed("clean-up", settings, || tenon_lir::clean_up(&mut module));
    if switches.dump_lir {
        report::say(&module);
    }
    verify(&module, "clean-up")?;
    let code = timed("generate code", settings, || {
        if switches.llvm { llvm(&module, settings) } else { Ok(native(&module, switches)) }
    })?;
    // The process ends soon, and freeing these takes as long as a pass.
    std::mem::forget((program, module));

    let write = |path: &Path, text: &str| link::replace(path, |temporary| Ok(std::fs::write(temporary, text)?));
    if let Some(ir) = &code.llvm_ir {
        if switches.dump_llvm {
            report::say(ir);
        }
        if switches.keep_llvm {
            write(&source.with_extension("ll"), ir)?;
        }
    }
    if switches.dump_assembly {
        report::say(&code.assembly);
    }
    if switches.assembly_only {
        return write(output, &code.assembly).map(|()| None);
    }
    if switches.keep_assembly {
        write(&source.with_extension("s"), &code.assembly)?;
    }
    Ok(Some(code.objects))
}

fn wants_assembly(switches: &Switches) -> bool {
    switches.dump_assembly || switches.assembly_only || switches.keep_assembly
}

fn native(module: &tenon_lir::Module, switches: &Switches) -> Code {
    let options = tenon_native::Options { check_allocation: switches.lint, assembly: wants_assembly(switches) };
    let output = tenon_native::compile(module, &options);
    Code { objects: vec![output.object], assembly: output.assembly, llvm_ir: None }
}

#[cfg(feature = "llvm")]
fn llvm(module: &tenon_lir::Module, settings: &Settings) -> Result<Code> {
    let switches = &settings.switches;
    tenon_llvm::prepare().map_err(|missing| anyhow!(missing))?;
    let options = tenon_llvm::Options {
        optimise: settings.level > 0,
        all_functions: switches.llvm_everywhere,
        host_cpu: switches.host_cpu,
        ir: switches.dump_llvm || switches.keep_llvm,
        assembly: wants_assembly(switches),
    };
    let output = tenon_llvm::compile(module, &options).map_err(|fault| anyhow!("internal error in LLVM: {fault}"))?;
    Ok(Code { objects: output.objects, assembly: output.assembly, llvm_ir: Some(output.ir) })
}

#[cfg(not(feature = "llvm"))]
fn llvm(_: &tenon_lir::Module, _: &Settings) -> Result<Code> {
    anyhow::bail!(
        "this Tenon was built without the Cargo feature `llvm`; use -fasm, or install llvm-22-dev and build again"
    )
}

/// Runs a stage, and under `-dshow-passes` says how long it took.
pub fn timed<T>(stage: impl std::fmt::Display, settings: &Settings, run: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = run();
    if settings.switches.show_passes {
        report::say(format_args!("{:<40} {:>9.2} ms", stage.to_string(), start.elapsed().as_secs_f64() * 1000.0));
    }
    result
}
