//! One case, built one way in a scratch folder.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use similar::TextDiff;
use tempfile::TempDir;

use crate::Case;
use crate::process::{Outcome, execute};

const COMPILE_LIMIT: Duration = Duration::from_secs(300);
const RUN_LIMIT: Duration = Duration::from_secs(120);
/// How much of a long difference is shown.
const MOST_DIFF_LINES: usize = 60;

pub struct Program {
    case: Case,
    scratch: TempDir,
    /// How the compiler did. The program exists only if its status is 0.
    pub build: Outcome,
}

impl Program {
    /// `compiler` is a command with its flags.
    pub fn build(case: &Case, compiler: &[OsString]) -> Result<Program> {
        let (scratch, main) = (TempDir::new()?, case.main_file());
        let mut command = compiler.to_vec();
        command.extend(case.words("flags")?.into_iter().map(OsString::from));
        command.extend(["-rtsopts".into(), "-outputdir".into(), scratch.path().join("build").into()]);
        command.extend([
            "-o".into(),
            scratch.path().join("program").into(),
            main.file_name().unwrap_or_default().into(),
        ]);
        let build = execute(&command, main.parent().context("a case is in a folder")?, None, COMPILE_LIMIT)?;
        Ok(Program { case: case.clone(), scratch, build })
    }

    pub fn executable(&self) -> PathBuf {
        self.scratch.path().join("program")
    }

    /// Runs in an empty folder, and checks the exit status and standard error.
    pub fn run(&self, runtime_options: &[String]) -> Result<Outcome> {
        ensure!(self.build.status == 0, "does not compile (exit {}):\n{}", self.build.status, self.build.stderr);
        let mut command = vec![self.executable().into_os_string()];
        // First, so that the case's own options override them.
        if !runtime_options.is_empty() {
            command.push("+RTS".into());
            command.extend(runtime_options.iter().map(OsString::from));
            command.push("-RTS".into());
        }
        command.extend(self.case.words("args")?.into_iter().map(OsString::from));
        let folder = TempDir::new_in(self.scratch.path())?;
        let ran = execute(&command, folder.path(), Some(&self.case.stdin_file()), RUN_LIMIT)?;
        let status = self.case.number("exit")?.unwrap_or(0);
        ensure!(ran.status == status, "exit {}, expected {status}:\n{}", ran.status, ran.stderr);
        let complaint = self.case.text("stderr").unwrap_or_default();
        ensure!(ran.stderr.contains(complaint), "standard error lacks {complaint:?}:\n{}", ran.stderr);
        Ok(ran)
    }

    /// Also returns how many bytes the program allocated, if it lived to say.
    pub fn run_counting_allocation(&self) -> Result<(Outcome, Option<u64>)> {
        let path = self.scratch.path().join("statistics");
        let ran = self.run(&[format!("-t{}", path.display()), "--machine-readable".into()])?;
        let statistics = std::fs::read_to_string(path).unwrap_or_default();
        let figure = statistics.split_once(r#""bytes allocated", ""#).and_then(|(_, rest)| rest.split('"').next());
        Ok((ran, figure.and_then(|digits| digits.parse().ok())))
    }
}

impl Outcome {
    /// Fails with a readable difference.
    pub fn expect_stdout(&self, expected: &[u8]) -> Result<()> {
        if self.stdout == expected {
            return Ok(());
        }
        let (expected, printed) = (String::from_utf8_lossy(expected), String::from_utf8_lossy(&self.stdout));
        let difference =
            TextDiff::from_lines(&expected, &printed).unified_diff().header("expected", "printed").to_string();
        anyhow::bail!("wrong output\n{}", difference.lines().take(MOST_DIFF_LINES).collect::<Vec<_>>().join("\n"))
    }
}
