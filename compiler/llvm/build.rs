//! Writes a stub for each function of LLVM's C interface. See `src/library.rs`.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-env-changed=LLVM_SYS_221_PREFIX");
    let chosen = env::var_os("LLVM_SYS_221_PREFIX").map(|prefix| Path::new(&prefix).join("bin/llvm-config"));
    let mut tools = chosen.into_iter().chain(["llvm-config-22", "llvm-config"].map(PathBuf::from));
    let library = tools.find_map(|tool| output(Command::new(tool).args(["--link-shared", "--libfiles"])));
    let library = library.expect("LLVM 22 is not installed: install llvm-22-dev, or build with --no-default-features");
    let library = fs::canonicalize(library.trim()).expect("llvm-config names a file");
    println!("cargo::rustc-env=LLVM_LIBRARY={}", library.display());

    let symbols = output(Command::new("nm").args(["--dynamic", "--defined-only"]).arg(&library)).expect("nm reads it");
    let functions = symbols.lines().filter_map(|line| line.split_once(" T ")?.1.split('@').next());
    let names: Vec<&str> = functions.filter(|name| name.starts_with("LLVM")).collect();
    let mut stubs = String::new();
    for (index, name) in names.iter().enumerate() {
        writeln!(stubs, ".globl {name}; .hidden {name}; {name}: jmp [rip + {{addresses}} + 8 * {index}]")
            .expect("a string grows");
    }
    let code =
        format!("const NAMES: &[&str] = &{names:?};\nstd::arch::global_asm!({stubs:?}, addresses = sym ADDRESSES);");
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("stubs.rs"), code)
        .expect("it is writable");
}

fn output(command: &mut Command) -> Option<String> {
    String::from_utf8(command.output().ok().filter(|output| output.status.success())?.stdout).ok()
}
