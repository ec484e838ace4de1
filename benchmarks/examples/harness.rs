//! The harness's command. It is an example so that the compiler is the only program that `cargo install` finds.

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match tenon_benchmarks::run(tenon_benchmarks::Arguments::parse(), &mut std::io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => {
            eprintln!("error: {fault:#}");
            ExitCode::FAILURE
        }
    }
}
