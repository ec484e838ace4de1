//! What the command line can ask for.

use std::ffi::{OsStr, OsString};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::CommandFactory;

use crate::bundled::Bundled;
use crate::cabal::{self, Kind};
use crate::cache::Cache;
use crate::cli::{Cli, Command, Flags, ProjectFlags};
use crate::compile::{Destination, compile};
use crate::report;
use crate::request::Request;

pub fn obey(cli: Cli) -> Result<()> {
    match cli.command {
        Some(Command::Run { flags, project, words }) => run(flags, &project, &words),
        Some(Command::Build { flags, project, components }) => build(&flags, &project, &components),
        Some(Command::ClearCache) => Cache::shared().clear(),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tenon", &mut script);
            report::say(String::from_utf8_lossy(&script));
            Ok(())
        }
        Some(Command::Manual) => Ok(clap_mangen::Man::new(Cli::command()).render(&mut std::io::stdout())?),
        None if cli.numeric_version || cli.supported_extensions => {
            let extensions = || tenon_syntax::supported_extension_names().join("\n");
            report::say(if cli.numeric_version { env!("CARGO_PKG_VERSION").to_owned() } else { extensions() });
            Ok(())
        }
        None if !cli.expressions.is_empty() => {
            let mut request = Request { statements: cli.expressions, ..Request::new(cli.targets, cli.flags) };
            request.flags.verbosity.get_or_insert(0);
            execute(compile(&request, Destination::Cache, Bundled::open()?)?, "<interactive>".as_ref(), &[])
        }
        None => {
            let request = Request::new(cli.targets, cli.flags);
            if request.targets.is_empty() {
                bail!("no Haskell file to compile; `tenon --help` lists the options");
            }
            compile(&request, Destination::BesideSource, Bundled::open()?).map(drop)
        }
    }
}

fn run(mut flags: Flags, options: &ProjectFlags, words: &[OsString]) -> Result<()> {
    let bundled = Bundled::open()?;
    let (program, arguments) =
        words.split_first().map_or((Path::new(""), words), |(first, rest)| (first.as_ref(), rest));
    flags.verbosity.get_or_insert(0);
    let is_source =
        program.extension().is_some_and(|end| end == "hs" || end == "lhs") || program.components().count() > 1;
    let project = (!is_source).then(|| cabal::targets(&flags, options, &bundled));
    let is_component = project.iter().flatten().flatten().any(|target| program == Path::new(&target.name));
    let Some(project) = project.filter(|_| is_component || !program.is_file()) else {
        flags.level.get_or_insert(2);
        let mut request = Request::new(vec![program.to_owned()], flags);
        request.packages[0].folders.extend(program.parent().map(Path::to_owned));
        return execute(compile(&request, Destination::Cache, bundled)?, program.as_os_str(), arguments);
    };
    let mut targets = project?;
    targets.retain(|target| target.kind != Kind::Library);
    let names = targets.iter().map(|target| &*target.name).collect::<Vec<_>>().join(", ");
    targets.retain(|target| match program.as_os_str().is_empty() {
        true => target.kind == Kind::Executable,
        false => program == Path::new(&target.name),
    });
    let Ok([target]) = <[_; 1]>::try_from(targets) else { bail!("say which program to run; the project has: {names}") };
    execute(compile(&target.request?, Destination::BesideSource, bundled)?, target.name.as_ref(), arguments)
}

fn build(flags: &Flags, options: &ProjectFlags, names: &[String]) -> Result<()> {
    let bundled = Bundled::open()?;
    let mut targets = cabal::targets(flags, options, &bundled)?;
    if let Some(name) = names.iter().find(|name| targets.iter().all(|target| target.name != **name)) {
        let known: Vec<_> = targets.iter().map(|target| &*target.name).collect();
        bail!("the project has no component `{name}`; it has: {}", known.join(", "));
    }
    targets
        .retain(|target| if names.is_empty() { target.kind != Kind::Benchmark } else { names.contains(&target.name) });
    // A test suite that lacks a package should not keep the executables from being built.
    targets.sort_by_key(|target| target.kind);
    for target in targets {
        if flags.verbosity != Some(0) {
            report::say(format_args!("Building the {} {}", target.kind.name(), target.name));
        }
        compile(&target.request?, Destination::BesideSource, bundled)?;
    }
    Ok(())
}

/// Becomes the program, so that its signals and exit status are its own.
fn execute(executable: Option<PathBuf>, name: &OsStr, arguments: &[OsString]) -> Result<()> {
    let Some(executable) = executable else { return Ok(()) };
    let error = std::process::Command::new(Path::new(".").join(&executable)).arg0(name).args(arguments).exec();
    Err(error).with_context(|| format!("cannot run {}", executable.display()))
}
