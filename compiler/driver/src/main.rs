//! The `tenon` binary: flags, the module graph, the cache, and the stages wired together.

mod back;
mod bundled;
mod cabal;
mod cache;
mod catalogue;
mod cli;
mod commands;
mod compile;
mod debug_lines;
mod finder;
mod front;
mod graph;
mod interactive;
mod link;
mod preprocess;
mod progress;
mod report;
mod request;
mod session;
mod settings;
mod tools;
mod warnings;

use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::Cell;
use std::process::ExitCode;

use report::Style;
use tenon_support::ModuleName;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Stages recurse on the program's nesting, and only the pages that they touch cost anything.
const STACK_BYTES: usize = 1 << 30;

thread_local! {
    static CURRENT_MODULE: Cell<Option<ModuleName>> = const { Cell::new(None) };
}

fn main() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        let module = CURRENT_MODULE.get().map(|module| format!(" while checking `{module}`")).unwrap_or_default();
        let trace = Some(Backtrace::capture()).filter(|trace| trace.status() == BacktraceStatus::Captured);
        let trace = trace.map(|trace| trace.to_string()).unwrap_or_default();
        report::complain(format_args!("tenon: internal error{module}; please report it: {panic}\n{trace}"));
    }));
    let outcome = match cli::Cli::read(std::env::args_os().skip(1).collect()) {
        Err(error) if error.use_stderr() => Err(anyhow::anyhow!(cli::complaint(&error))),
        Err(help) => {
            report::say(cli::as_for_ghc(help.to_string().trim_end()));
            Ok(())
        }
        Ok(cli) => match std::thread::Builder::new().stack_size(STACK_BYTES).spawn(|| commands::obey(cli)) {
            Ok(thread) => thread.join().unwrap_or(Err(report::Reported.into())),
            Err(error) => Err(anyhow::Error::new(error).context("cannot reserve a stack; raise `ulimit -v`")),
        },
    };
    outcome.map_or_else(
        |error| {
            report::failure(&error, Style::Plain);
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Runs `work` so that an internal error in it names the module.
fn blaming<T>(module: ModuleName, work: impl FnOnce() -> T) -> T {
    let outer = CURRENT_MODULE.replace(Some(module));
    let result = work();
    CURRENT_MODULE.set(outer);
    result
}
