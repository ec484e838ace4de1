//! Builds and runs the programs.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tenon_testsuite::{Case, Program};

use crate::results::{Column, Entry, Measurement, Results, Row};
use crate::way::Way;

pub fn measure(cases: &[Case], ways: &[Way], runs: u32) -> Results {
    let steps = (cases.len() * ways.len()) as u64 * u64::from(runs + 1);
    let style = ProgressStyle::with_template("{bar:30} {eta:>4} {wide_msg}").expect("the template is valid");
    let progress = ProgressBar::new(steps).with_style(style).with_finish(ProgressFinish::AndClear);
    let rows =
        cases.iter().map(|case| Row { program: case.name(), entries: measure_case(case, ways, runs, &progress) });
    Results::new(ways.iter().map(|way| Column { name: way.name.clone(), is_ghc: way.is_ghc }).collect(), rows.collect())
}

fn measure_case(case: &Case, ways: &[Way], runs: u32, progress: &ProgressBar) -> Vec<Entry> {
    // Without a file of expected output, the first way that works sets it.
    let mut expected = std::fs::read(case.stdout_file()).ok();
    let step = |verb: &str, way: &Way| {
        progress.set_message(format!("{verb} {} ({})", case.name(), way.name));
        progress.inc(1);
    };
    let mut states: Vec<Result<(Program, Measurement)>> = Vec::new();
    for way in ways {
        step("building", way);
        states.push(prepare(case, way, &mut expected));
    }
    // The ways take turns, so that a slow spell of the machine falls on all alike.
    for _ in 0..runs {
        for (state, way) in states.iter_mut().zip(ways) {
            step("running", way);
            let Ok((program, measurement)) = state else { continue };
            if let Err(fault) = time(program, measurement, expected.as_deref().unwrap_or_default()) {
                *state = Err(fault);
            }
        }
    }
    let entry = |state: Result<(Program, Measurement)>| match state {
        Ok((_, measurement)) => Entry::Measured(measurement),
        Err(fault) => Entry::Failed(format!("{fault:#}")),
    };
    states.into_iter().map(entry).collect()
}

/// Builds the program, and runs it once, untimed, for its output and allocation.
fn prepare(case: &Case, way: &Way, expected: &mut Option<Vec<u8>>) -> Result<(Program, Measurement)> {
    if !way.is_ghc {
        // GHC's libraries come compiled; this puts Tenon's in its cache.
        Program::build(case, &way.command)?;
    }
    let program = Program::build(case, &way.command)?;
    let (ran, allocated_bytes) = program.run_counting_allocation()?;
    ran.expect_stdout(expected.get_or_insert_with(|| ran.stdout.clone()))?;
    let measurement = Measurement {
        run_seconds: Vec::new(),
        allocated_bytes,
        peak_bytes: ran.peak_bytes,
        compile_seconds: program.build.elapsed.as_secs_f64(),
        executable_bytes: program.executable().metadata()?.len(),
    };
    Ok((program, measurement))
}

fn time(program: &Program, measurement: &mut Measurement, expected: &[u8]) -> Result<()> {
    let ran = program.run(&[])?;
    ran.expect_stdout(expected)?;
    measurement.run_seconds.push(ran.elapsed.as_secs_f64());
    measurement.peak_bytes = measurement.peak_bytes.max(ran.peak_bytes);
    Ok(())
}
