//! Compiles a module with each back end, links it with `driver.c`, and runs it.

use std::fs::{self, File};
use std::process::Command;

use tenon_lir::{Data, Module, Section, Symbol, Word};

/// As in `driver.c`.
pub const MEMORY_BYTES: usize = 512;

#[derive(Clone, Copy, Debug)]
pub enum BackEnd {
    Native,
    Llvm { optimise: bool },
}

pub const BACK_ENDS: [BackEnd; 3] =
    [BackEnd::Native, BackEnd::Llvm { optimise: false }, BackEnd::Llvm { optimise: true }];

/// Adds the table of functions to run, and cleans the module up.
pub fn prepare(module: &mut Module, tests: &[Symbol]) {
    let entries = tests.iter().map(|&test| Word::Address(test, 0)).chain([Word::Int(0)]);
    module.data.push(Data::words(module.symbols.intern("tests"), Section::ReadOnly, entries));
    tenon_lir::verify(module).unwrap_or_else(|fault| panic!("as built: {fault}"));
    tenon_lir::clean_up(module);
    tenon_lir::verify(module).unwrap_or_else(|fault| panic!("after the clean-ups: {fault}"));
}

/// The memory that each test leaves, up to the first that crashes.
pub fn run(module: &Module, back_end: BackEnd, memory: &[u8; MEMORY_BYTES]) -> Vec<Vec<u8>> {
    let objects = match back_end {
        BackEnd::Native => {
            let options = tenon_native::Options { check_allocation: true, assembly: true };
            vec![tenon_native::compile(module, &options).object]
        }
        BackEnd::Llvm { optimise } => {
            tenon_llvm::compile(module, &tenon_llvm::Options { optimise, all_functions: true, ..Default::default() })
                .unwrap()
                .objects
        }
    };
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, contents: &[u8]| {
        fs::write(folder.path().join(name), contents).unwrap();
        folder.path().join(name)
    };
    let program = folder.path().join("program");
    let mut link = Command::new("cc");
    link.args(["-no-pie", "-o"]).arg(&program).arg(file("driver.c", include_bytes!("driver.c")));
    link.args(objects.iter().enumerate().map(|(index, object)| file(&format!("{index}.o"), object))).arg("-lm");
    assert!(link.status().unwrap().success(), "{back_end:?} does not link");
    let output = Command::new(program).stdin(File::open(file("memory", memory)).unwrap()).output().unwrap();
    output.stdout.chunks(MEMORY_BYTES).map(Vec::from).collect()
}
