//! Runs the system's C compiler, which also preprocesses and links.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

pub fn cc() -> Command {
    let mut command = Command::new("cc");
    command.env("LC_ALL", "C").stdin(Stdio::null());
    command
}

pub fn run(command: &mut Command, verbose: bool) -> Result<Output> {
    if verbose {
        eprintln!("{command:?}");
    }
    match command.output() {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!("the C compiler `cc` is not installed, and Tenon needs it to link; on Debian, install `gcc`")
        }
        output => output.context("cannot run `cc`"),
    }
}

/// A path that no tool takes for an option.
pub fn as_operand(path: &Path) -> PathBuf {
    if path.as_os_str().as_encoded_bytes().starts_with(b"-") || path.as_os_str().as_encoded_bytes().starts_with(b"@") {
        Path::new(".").join(path)
    } else {
        path.to_owned()
    }
}

/// A folder for the files that tools read and write, deleted when it is dropped.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Result<Scratch> {
        Ok(Scratch(TempDir::with_prefix("tenon").context("cannot make a temporary folder")?))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.path().join(name);
        std::fs::write(&path, contents).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }
}
