//! Links object code with the runtime, and puts a finished file in its place in one step.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::settings::Settings;
use crate::tools::{self, Scratch};

static RUNTIME: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/runtime.o"));

const NO_GMP: &str = "GMP is missing; on Debian, install `libgmp10`";

/// What to install when the linker's complaint holds these words.
const REMEDIES: &[(&str, &str)] = &[
    ("cannot find -l:libgmp.so", NO_GMP),
    ("cannot find libgmp.so", NO_GMP),
    ("cannot find -lgmp", "static linking needs GMP's archive; on Debian, install `libgmp-dev`"),
    ("crt1.o: No such file", "the C library's start files are missing; on Debian, install `libc6-dev`"),
    ("cannot find 'ld'", "the linker is missing; on Debian, install `binutils`"),
];

pub struct Inputs<'a> {
    pub objects: &'a [Vec<u8>],
    /// C source that the compiler wrote, one text a module.
    pub stubs: &'a [&'a str],
    /// C, assembly, object and archive files.
    pub files: &'a [PathBuf],
}

pub fn link(inputs: &Inputs, output: &Path, settings: &Settings) -> Result<()> {
    let scratch = Scratch::new()?;
    let mut command = tools::cc();
    command.args([
        "-no-pie",
        "-static-libgcc",
        "-fno-use-linker-plugin",
        "-Wl,--gc-sections,--as-needed,--build-id=none",
    ]);
    // Gold links a small program in little over half the time, but newer systems no longer install it.
    let path = std::env::var_os("PATH").unwrap_or_default();
    command.args(std::env::split_paths(&path).any(|folder| folder.join("ld.gold").exists()).then_some("-fuse-ld=gold"));
    for (index, object) in inputs.objects.iter().enumerate() {
        command.arg(scratch.write(&format!("program{index}.o"), object)?);
    }
    command.arg(scratch.write("runtime.o", RUNTIME)?);
    for (index, stub) in inputs.stubs.iter().enumerate() {
        command.arg(scratch.write(&format!("stub{index}.c"), stub)?);
    }
    if !(inputs.stubs.is_empty() && inputs.files.is_empty()) {
        settings.bundled.includes().try_for_each(|file| scratch.write(file.name, file.text).map(drop))?;
        command.args(inputs.files.iter().map(|file| tools::as_operand(file)));
        command.arg(format!("-O{}", settings.level.min(2))).args(&settings.c_options);
        command.args(["-I.", "-I"]).arg(scratch.path());
    }
    let is_static = settings.linker_options.iter().any(|option| option == "-static");
    command.args(&settings.linker_options).args([if is_static { "-lgmp" } else { "-l:libgmp.so.10" }, "-lm"]);
    replace(output, |temporary| {
        let result = tools::run(command.arg("-o").arg(temporary), settings.verbosity > 1)?;
        let said = String::from_utf8_lossy(&result.stderr).replace(&format!("{}/", scratch.path().display()), "");
        if result.status.success() {
            eprint!("{}", if inputs.files.is_empty() { "" } else { &said });
            return Ok(());
        }
        let remedy = REMEDIES.iter().find(|(words, _)| said.contains(words)).map_or("linking failed", |row| row.1);
        bail!("{remedy}\n{}", said.trim_end())
    })
}

/// Lets `write` make a file, then moves it to `output`, so that a failure leaves what was there.
pub fn replace(output: &Path, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let cannot_write = || format!("cannot write {}", output.display());
    let is_device = fs::metadata(output).is_ok_and(|existing| !existing.is_file());
    let beside = if is_device { std::env::temp_dir() } else { std::path::absolute(output)?.with_file_name("") };
    let folder =
        tempfile::TempDir::with_prefix_in(".tenon", beside).map_err(|error| std::io::Error::from(error.kind()));
    let folder = folder.with_context(cannot_write)?;
    let temporary = folder.path().join("output");
    write(&temporary)?;
    if is_device { fs::write(output, fs::read(temporary)?) } else { fs::rename(temporary, output) }
        .with_context(cannot_write)
}

/// Refuses an output that would destroy one of the `sources`, or any other source file.
pub fn check_output<'a>(output: &Path, sources: impl IntoIterator<Item = &'a Path>) -> Result<()> {
    let Ok(existing) = fs::metadata(output) else { return Ok(()) };
    if existing.is_dir() {
        bail!("the output {} is a folder; choose another name with -o", output.display());
    }
    let is_output = |source| fs::metadata(source).is_ok_and(|s| (s.dev(), s.ino()) == (existing.dev(), existing.ino()));
    let looks_like_source =
        output.extension().is_some_and(|end| ["hs", "lhs", "c", "h", "cabal"].iter().any(|e| end == *e));
    if looks_like_source || sources.into_iter().any(is_output) {
        bail!("the output would overwrite the source file {}; choose another name with -o", output.display());
    }
    Ok(())
}
