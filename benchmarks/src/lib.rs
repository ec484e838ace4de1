//! The benchmark harness. `docs/benchmarks.md` gives its method.

mod chart;
mod measure;
mod report;
mod results;
mod scaling;
mod way;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};
use tenon_testsuite::{Case, project_root};

use crate::results::Results;
use crate::way::Way;

/// The folders of whole programs, over which the headline figures are taken.
const KINDS: [&str; 4] = ["abstraction", "arrays", "lazy", "structures"];

/// Builds Haskell programs in several ways, checks their output, and compares time, memory and size.
#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Source files, or folders of them [default: the four kinds in benchmarks/programs]
    paths: Vec<PathBuf>,
    /// A compiler and its flags, such as 'tenon -O2 -fno-join-points'; repeat it to compare with the first
    /// [default: -O2 with both back ends of GHC, where installed, and of Tenon]
    #[arg(long = "way", value_name = "COMMAND")]
    commands: Vec<String>,
    /// Take only the programs whose name contains this text
    #[arg(long, default_value = "", hide_default_value = true, value_name = "TEXT")]
    only: String,
    /// How many times to run each program in each way
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Save the results as JSON
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Draw the speed-ups as SVG
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Report saved results; given a second file, compare it with the first
    Show {
        before: PathBuf,
        after: Option<PathBuf>,
        /// Draw the speed-ups as SVG
        #[arg(long, value_name = "FILE")]
        chart: Option<PathBuf>,
    },
    /// Time the compiler on generated programs, each at one size and at ten times that
    Scaling {
        /// Take only the shapes whose name contains this text
        #[arg(default_value = "", hide_default_value = true)]
        only: String,
        /// Multiply the sizes by this
        #[arg(long, default_value_t = 1)]
        factor: usize,
        /// A compiler and its flags; may be repeated
        #[arg(long = "way", value_name = "COMMAND", default_values = ["tenon -O0", "tenon -O2"])]
        commands: Vec<String>,
    },
}

/// Writes the report to `out`.
pub fn run(arguments: Arguments, out: &mut dyn Write) -> Result<()> {
    match arguments.command {
        Some(Command::Scaling { only, factor, commands }) => {
            scaling::run(&only, factor, &Way::parse_all(&commands)?, out)
        }
        Some(Command::Show { before, after: None, chart }) => show(&Results::load(&before)?, chart, out),
        Some(Command::Show { before, after: Some(after), chart }) => {
            show(&Results::load(&before)?.compared_with(Results::load(&after)?)?, chart, out)
        }
        None => {
            let paths = if arguments.paths.is_empty() {
                KINDS.map(|kind| project_root().join("benchmarks/programs").join(kind)).into()
            } else {
                arguments.paths
            };
            let mut cases = paths.iter().map(|path| Case::find(path)).collect::<Result<Vec<_>>>()?.concat();
            cases.retain(|case| case.name().contains(&arguments.only));
            ensure!(!cases.is_empty(), "there is no program to measure");
            let ways =
                if arguments.commands.is_empty() { Way::defaults()? } else { Way::parse_all(&arguments.commands)? };
            let results = measure::measure(&cases, &ways, arguments.runs);
            let saved = arguments.save.map_or(Ok(()), |path| results.save(&path));
            show(&results, arguments.chart, out).and(saved)
        }
    }
}

fn show(results: &Results, chart: Option<PathBuf>, out: &mut dyn Write) -> Result<()> {
    out.write_all(report::report(results).as_bytes())?;
    chart.map_or(Ok(()), |path| chart::draw(results, &path))?;
    ensure!(results.failures().next().is_none(), "not every program built and gave the right answer");
    Ok(())
}
