//! The regression runner: every case in `cases`, in every way. `testsuite/README.md` says how to use it.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use libtest_mimic::{Arguments, Trial};
use tenon_testsuite::{Case, Outcome, Program, project_root, tenon};

/// The first way that suits a case is the one that judges a rejection, and that new output is accepted from.
const WAYS: [[&str; 2]; 3] = [["-O0", "-fasm"], ["-O2", "-fasm"], ["-O2", "-fllvm"]];
/// A program that allocates less than this is run again in the collector's checking mode.
const MOST_CHECKED_BYTES: u64 = 1 << 20;
/// Any other is run again with a nursery so small that it fills about this often, or with the smallest.
const COLLECTIONS: u64 = 20_000;
const SMALLEST_NURSERY_KB: u64 = 1;

/// Built only once a test runs, so that listing the tests stays quick.
static TENON: LazyLock<OsString> = LazyLock::new(|| tenon().expect("the compiler is needed").into());

fn main() -> Result<ExitCode> {
    let mut trials = Vec::new();
    for case in Case::find(&project_root().join("testsuite/cases"))? {
        let has_bounds = case.text("max-alloc").or(case.text("max-rss-mb")).is_some();
        let count = if case.text("error-line").is_some() { 1 } else { WAYS.len() };
        for (index, way) in WAYS.into_iter().skip(has_bounds.into()).take(count).enumerate() {
            let accept = index == 0 && std::env::var_os("TENON_ACCEPT").is_some();
            let (name, case) = (format!("{} [{}]", case.name(), way.join(" ")), case.clone());
            trials.push(Trial::test(name, move || {
                check(&case, way, accept).map_err(|fault| format!("{fault:#}").into())
            }));
        }
    }
    let mut arguments = Arguments::from_args();
    if std::env::var_os("TENON_ACCEPT").is_some() {
        // The other ways are judged against what the first has just written.
        arguments.test_threads = Some(1);
    }
    Ok(libtest_mimic::run(&arguments, trials).exit_code())
}

fn check(case: &Case, [level, back_end]: [&str; 2], accept: bool) -> Result<()> {
    let program = Program::build(case, &[TENON.clone(), level.into(), back_end.into(), "-dcore-lint".into()])?;
    if case.text("error-line").is_some() {
        return check_rejection(case, &program.build);
    }
    let (ran, allocated) = program.run_counting_allocation()?;
    if accept {
        std::fs::write(case.stdout_file(), &ran.stdout)?;
    }
    let expected = read(&case.stdout_file())?;
    ran.expect_stdout(&expected)?;
    if let Some(most) = case.number::<u64>("max-rss-mb")? {
        ensure!(ran.peak_bytes >> 20 <= most, "used {} MB, at most {most} allowed", ran.peak_bytes >> 20);
    }
    if let Some(most) = case.number::<u64>("max-alloc")? {
        let allocated = allocated.context("the program did not report its allocation")?;
        ensure!(allocated <= most, "allocated {allocated} bytes, at most {most} allowed");
    }
    let Some(allocated) = allocated else { return Ok(()) };
    let option = match allocated < MOST_CHECKED_BYTES {
        true => "-DS".to_owned(),
        false => format!("-A{}k", (allocated / COLLECTIONS / 1024).max(SMALLEST_NURSERY_KB)),
    };
    let stressed = program.run(std::slice::from_ref(&option)).and_then(|ran| ran.expect_stdout(&expected));
    stressed.with_context(|| format!("with +RTS {option}"))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn check_rejection(case: &Case, build: &Outcome) -> Result<()> {
    let message = &build.stderr;
    ensure!(build.status == 1, "the compiler's exit status is {}, not 1:\n{message}", build.status);
    let file = case.main_file().file_name().unwrap_or_default().display().to_string();
    let lines = case.words("error-line")?;
    let is_placed = lines.iter().any(|line| message.contains(&format!("{file}:{line}:")));
    ensure!(is_placed, "there is no error at line {}:\n{message}", lines.join(" or "));
    let wanted = case.text("stderr").unwrap_or_default();
    ensure!(message.contains(wanted), "the message lacks {wanted:?}:\n{message}");
    Ok(())
}
