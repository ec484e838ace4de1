//! Random well-typed programs must print the same in every way. `testsuite/README.md` says how to make a long run.

mod forms;
mod generate;
mod term;
mod types;

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::LazyLock;

use anyhow::{Context, Result, bail};
use libtest_mimic::{Arguments, Trial};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use tempfile::TempDir;
use tenon_testsuite::{Case, Program, tenon};

use crate::term::Sample;

/// Samples share a module, since most of the time for a small one goes on the libraries.
const SAMPLES_IN_MODULE: usize = 100;
const USUAL_SEEDS: &str = "0..3";
const BACK_ENDS: [&str; 2] = ["-fasm", "-fllvm"];
const MOST_REDUCTIONS: usize = 60;

static TENON: LazyLock<OsString> = LazyLock::new(|| tenon().expect("the compiler is needed").into());

fn main() -> Result<ExitCode> {
    let seeds = std::env::var("TENON_SEEDS").unwrap_or(USUAL_SEEDS.into());
    let (first, end) = seeds.split_once("..").context("TENON_SEEDS is a range, such as 0..200")?;
    let mut trials = Vec::new();
    for seed in first.parse::<u64>()?..end.parse()? {
        for back_end in BACK_ENDS {
            let run = move || check(seed, back_end).map_err(|fault| format!("{fault:#}").into());
            trials.push(Trial::test(format!("seed {seed} [-O2 {back_end}]"), run));
        }
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn check(seed: u64, back_end: &str) -> Result<()> {
    let mut runner = TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() });
    let strategy = proptest::collection::vec(generate::sample(), SAMPLES_IN_MODULE);
    let samples = strategy.new_tree(&mut runner).expect("no sample is rejected").current();
    let Some((mut sample, mut fault)) = first_failure(&samples, back_end) else { return Ok(()) };
    eprintln!("seed {seed} fails, and is being reduced: {fault:#}\n{sample}");
    for _ in 0..MOST_REDUCTIONS {
        let smaller = sample.reductions();
        let Some(failure) = smaller.chunks(SAMPLES_IN_MODULE).find_map(|some| first_failure(some, back_end)) else {
            break;
        };
        (sample, fault) = failure;
    }
    bail!("{fault:#}\n{}", term::module(&[sample]))
}

fn first_failure(samples: &[Sample], back_end: &str) -> Option<(Sample, anyhow::Error)> {
    match first_difference(samples, back_end) {
        Ok(difference) => difference.map(|(index, fault)| (samples[index].clone(), fault)),
        Err(fault) if samples.len() == 1 => Some((samples[0].clone(), fault)),
        // A crash or a failed lint does not say whose fault it is.
        Err(fault) => {
            let found = samples.chunks(samples.len().div_ceil(2)).find_map(|half| first_failure(half, back_end));
            found.or(Some((samples[0].clone(), fault.context("several samples fail only together"))))
        }
    }
}

fn first_difference(samples: &[Sample], back_end: &str) -> Result<Option<(usize, anyhow::Error)>> {
    let folder = TempDir::new()?;
    std::fs::write(folder.path().join("Support.hs"), include_str!("Support.hs"))?;
    std::fs::write(folder.path().join("Main.hs"), term::module(samples))?;
    let case = Case::find(folder.path())?.remove(0);
    let ours = |level: &str, back_end: &str| vec![TENON.clone(), level.into(), back_end.into(), "-dcore-lint".into()];
    let reference = std::env::var_os("TENON_REFERENCE").map_or_else(|| ours("-O0", "-fasm"), |other| vec![other]);
    let expected = Program::build(&case, &reference)?.run(&[]).context("in the reference")?.stdout;
    let expected = String::from_utf8(expected)?;
    let program = Program::build(&case, &ours("-O2", back_end))?;
    for nursery in ["-A1m", "-A1k"] {
        let printed = String::from_utf8(program.run(&[nursery.into()])?.stdout)?;
        let mut lines = expected.split('\n').zip(printed.split('\n')).enumerate();
        if let Some((index, (expected, printed))) = lines.find(|(_, (expected, printed))| expected != printed) {
            return Ok(Some((index, anyhow::anyhow!("with +RTS {nursery}\nexpected {expected}\nprinted  {printed}"))));
        }
    }
    Ok(None)
}
