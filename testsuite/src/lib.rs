//! Finds Haskell programs, builds them with any compiler that takes GHC's flags, runs them and judges what they
//! print. The regression runner (`tests/cases.rs`) and the benchmark harness are both built on it.

mod case;
mod process;
mod program;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

pub use case::Case;
pub use process::Outcome;
pub use program::Program;

/// The top folder of the checkout.
pub fn project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the test suite is inside the project")
}

/// The compiler that `TENON` names, or else the checkout's own, brought up to date.
pub fn tenon() -> Result<PathBuf> {
    if let Some(path) = std::env::var_os("TENON") {
        return Ok(std::path::absolute(path)?);
    }
    let mut cargo = Command::new(env!("CARGO"));
    let built = cargo.args(["build", "--release", "--package", "tenon"]).current_dir(project_root()).status()?;
    ensure!(built.success(), "the compiler does not build");
    Ok(project_root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into())).join("release/tenon"))
}
