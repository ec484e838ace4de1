//! Runs a command under a time limit, and measures it.

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

pub struct Outcome {
    /// 128 plus the signal's number, if one ended the process.
    pub status: i32,
    pub stdout: Vec<u8>,
    pub stderr: String,
    pub elapsed: Duration,
    pub peak_bytes: u64,
}

/// Standard input is `input` if that file exists, and else empty.
pub fn execute(command: &[OsString], folder: &Path, input: Option<&Path>, limit: Duration) -> Result<Outcome> {
    let usage = NamedTempFile::new()?;
    // A child of ours would start out with our peak memory as its own; a child of `time` does not.
    let mut wrapper = Command::new("timeout");
    wrapper.arg("--signal=KILL").arg(limit.as_secs().to_string());
    wrapper.args(["time", "--quiet", "--format=%M", "--output"]).arg(usage.path()).args(command);
    wrapper.current_dir(folder).env("LC_ALL", "C.UTF-8").env_remove("GHCRTS");
    wrapper.stdin(input.and_then(|path| File::open(path).ok()).map_or(Stdio::null(), Stdio::from));
    let start = Instant::now();
    let output = wrapper.output().context("cannot run `timeout`")?;
    let elapsed = start.elapsed();
    ensure!(elapsed < limit, "no answer in {} s", limit.as_secs());
    let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
    let kilobytes = std::fs::read_to_string(usage.path())?.trim().parse::<u64>();
    let kilobytes = kilobytes.with_context(|| format!("GNU `time` is needed (Debian: time): {stderr}"))?;
    let status = output.status.code().context("the process was killed")?;
    Ok(Outcome { status, stdout: output.stdout, stderr, elapsed, peak_bytes: kilobytes * 1024 })
}
