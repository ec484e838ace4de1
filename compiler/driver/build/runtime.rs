//! Builds the runtime, and prelinks it into the one object file that every program is linked with.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Leaves `runtime.o` in `out_dir`.
pub fn build(out_dir: &Path) {
    let runtime = Path::new("../../rts");
    println!("cargo::rerun-if-changed={}", runtime.display());
    // The outer cargo holds the lock on its own target directory, and its flags are not meant for the runtime.
    let target = out_dir.join("runtime");
    let mut cargo = Command::new(env::var_os("CARGO").expect("cargo sets CARGO"));
    cargo.args(["rustc", "--quiet", "--lib", "--profile=runtime", "--crate-type=staticlib", "--manifest-path"]);
    cargo.arg(runtime.join("Cargo.toml")).arg("--target-dir").arg(&target);
    run(cargo.env_remove("RUSTC_WORKSPACE_WRAPPER").env("CARGO_ENCODED_RUSTFLAGS", "-Crelocation-model=static"));

    let (archive, object) = (target.join("runtime/libtenon_rts.a"), out_dir.join("runtime.o"));
    let modified = |path: &Path| fs::metadata(path).and_then(|metadata| metadata.modified()).ok();
    if modified(&object) < modified(&archive) {
        let mut linker = Command::new("ld");
        linker.args(["--relocatable", "--gc-sections", "--gc-keep-exported", "--strip-debug", "--undefined=main"]);
        run(linker.arg(&archive).arg("-o").arg(&object));
    }
}

fn run(command: &mut Command) {
    let status = command.status().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert!(status.success(), "{command:?} failed");
}
