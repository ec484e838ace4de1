//! The command line. GHC spells long flags with one dash, so `respell` first turns them into what clap reads.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgAction, Args, CommandFactory, FromArgMatches, Parser, Subcommand};

/// An optimising Haskell compiler that stands in for `ghc --make`.
#[derive(Parser)]
#[command(
    name = "tenon",
    version,
    args_conflicts_with_subcommands = true,
    args_override_self = true,
    disable_help_subcommand = true,
    after_help = "Long flags may be written with one dash, as for GHC: -outputdir, -main-is, -cpp."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Haskell source files, module names, and C, assembly or object files to link
    #[arg(value_name = "TARGET", value_hint = clap::ValueHint::FilePath)]
    pub targets: Vec<PathBuf>,
    /// Evaluate an expression, in the scope of the target if there is one
    #[arg(short = 'e', value_name = "EXPRESSION", allow_hyphen_values = true)]
    pub expressions: Vec<String>,
    /// Print the version number alone
    #[arg(long)]
    pub numeric_version: bool,
    /// List the language extensions
    #[arg(long, alias = "supported-languages")]
    pub supported_extensions: bool,
    #[command(flatten)]
    pub flags: Flags,
}

#[derive(Subcommand)]
pub enum Command {
    /// Compile a script, or a Cabal project's executable, with optimisation and run it
    #[command(args_override_self = true)]
    Run {
        #[command(flatten)]
        flags: Flags,
        #[command(flatten)]
        project: ProjectFlags,
        /// The script or the executable's name, then its arguments
        #[arg(value_name = "PROGRAM")]
        words: Vec<OsString>,
    },
    /// Build the Cabal project in this folder
    #[command(args_override_self = true)]
    Build {
        #[command(flatten)]
        flags: Flags,
        #[command(flatten)]
        project: ProjectFlags,
        /// The components to build [default: all]
        #[arg(value_name = "COMPONENT")]
        components: Vec<String>,
    },
    /// Delete everything in the cache
    ClearCache,
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Manual,
}

#[derive(Args, Default)]
pub struct ProjectFlags {
    /// Cabal flags to switch on, or with a leading minus off
    #[arg(long = "flags", value_name = "FLAGS", allow_hyphen_values = true)]
    pub cabal_flags: Vec<String>,
}

/// The flags of a compilation, from the command line, `ghc-options` or an `OPTIONS_GHC` pragma.
#[derive(Args, Clone, Debug, Default)]
pub struct Flags {
    /// Write the executable to FILE
    #[arg(short = 'o', value_name = "FILE", allow_hyphen_values = true)]
    pub output: Option<PathBuf>,
    /// Optimise: -O0 (the default), -O or -O2
    #[arg(short = 'O', value_name = "LEVEL", num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    pub level: Option<u8>,
    /// -fasm (the default), -fllvm, -fno-code, -fforce-recomp, -fno-PASS, -fdiagnostics-as-json
    #[arg(short = 'f', value_name = "FEATURE")]
    pub features: Vec<String>,
    /// Look for modules in these folders, separated by colons; alone, forget those so far
    #[arg(short = 'i', value_name = "FOLDERS", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    pub import_paths: Vec<String>,
    /// Switch a language extension on, or with No... off
    #[arg(short = 'X', value_name = "EXTENSION")]
    pub extensions: Vec<String>,
    /// -Wall, -Werror, -WNAME, -Wno-NAME, -Werror=NAME; -w switches all warnings off
    #[arg(short = 'W', value_name = "WARNING", num_args = 0..=1, require_equals = true,
        default_missing_value = "extra")]
    pub warnings: Vec<String>,
    /// -dcore-lint, -dshow-passes, -ddump-ds, -ddump-simpl, -ddump-lir, -ddump-llvm, -ddump-asm, -ddump-rule-firings
    #[arg(short = 'd', value_name = "DEBUG")]
    pub debugging: Vec<String>,
    /// Say why the rules whose names start with PREFIX did not fire
    #[arg(long, value_name = "PREFIX")]
    pub drule_check: Option<String>,
    /// Start the program at MODULE.main, Main.function or MODULE.function
    #[arg(long, value_name = "NAME")]
    pub main_is: Option<String>,
    /// Keep checked modules in FOLDER instead of the cache
    #[arg(long, value_name = "FOLDER", aliases = ["odir", "hidir"])]
    pub outputdir: Option<PathBuf>,
    /// Run the C preprocessor on each module
    #[arg(long)]
    pub cpp: bool,
    /// Define a macro for the preprocessor
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    pub defines: Vec<String>,
    /// Undefine a macro
    #[arg(short = 'U', value_name = "NAME")]
    pub undefines: Vec<String>,
    /// Look for #include files in FOLDER
    #[arg(short = 'I', value_name = "FOLDER")]
    pub include_paths: Vec<PathBuf>,
    /// Link with a C library
    #[arg(short = 'l', value_name = "LIBRARY")]
    pub libraries: Vec<String>,
    /// Look for C libraries in FOLDER
    #[arg(short = 'L', value_name = "FOLDER")]
    pub library_paths: Vec<PathBuf>,
    /// Pass an option to the linker, as in -optl-static
    #[arg(long, value_name = "OPTION", allow_hyphen_values = true)]
    pub optl: Vec<String>,
    /// Pass an option to the C compiler
    #[arg(long, value_name = "OPTION", allow_hyphen_values = true)]
    pub optc: Vec<String>,
    /// Pass an option to the preprocessor
    #[arg(long = "optP", value_name = "OPTION", allow_hyphen_values = true)]
    pub optp: Vec<String>,
    /// Check that a package is bundled; all bundled packages are always visible
    #[arg(long = "package", value_name = "NAME")]
    pub packages: Vec<String>,
    /// Runtime options that the program always starts with
    #[arg(long, value_name = "OPTIONS", allow_hyphen_values = true)]
    pub with_rtsopts: Vec<String>,
    /// Which +RTS options the program takes: all, some, none, ignore or ignoreAll
    #[arg(long, value_name = "WHICH", num_args = 0..=1, require_equals = true, default_missing_value = "all",
        value_parser = ["all", "some", "none", "ignore", "ignoreAll"], hide_possible_values = true)]
    pub rtsopts: Option<String>,
    /// With -march=native, -fllvm uses every instruction that this processor has
    #[arg(long, value_name = "CPU")]
    pub march: Option<String>,
    /// Write assembly instead of an executable
    #[arg(short = 'S')]
    pub assembly_only: bool,
    /// Keep the LLVM IR, in a .ll file
    #[arg(long, alias = "keep-llvm-file")]
    pub keep_llvm_files: bool,
    /// Keep the assembly, in a .s file
    #[arg(long, alias = "keep-s-file")]
    pub keep_s_files: bool,

    /// Give debuggers and profilers the source line of each function
    #[arg(short = 'g', value_name = "LEVEL", num_args = 0..=1, require_equals = true, default_missing_value = "2")]
    pub debug_level: Option<u8>,
    /// Use N threads [default: one a core]
    #[arg(short = 'j', value_name = "N", num_args = 0..=1, require_equals = true, default_missing_value = "0")]
    pub jobs: Option<usize>,
    /// -v0 prints only diagnostics; -v also shows the commands that are run
    #[arg(short = 'v', value_name = "LEVEL", num_args = 0..=1, require_equals = true, default_missing_value = "3")]
    pub verbosity: Option<u8>,
    #[command(flatten)]
    _ignored: Ignored,
}

/// GHC's flags that mean nothing here.
#[derive(Args, Clone, Debug, Default)]
struct Ignored {
    /// Build the targets and what they import (always the case)
    #[arg(long, action = ArgAction::SetTrue)]
    make: bool,
    #[arg(long = "threaded", hide = true, action = ArgAction::Count, aliases = [
        "static", "dynamic", "dynamic-too", "debug", "eventlog", "haddock", "split-sections", "split-objs",
        "hide-all-packages", "no-user-package-db", "clear-package-db", "global-package-db", "user-package-db",
        "no-rtsopts-suggestions", "no-keep-hi-files", "no-keep-o-files", "keep-hi-files", "keep-o-files",
        "keep-tmp-files", "no-auto-link-packages", "single-threaded", "Rghc-timing", "no-pie", "pie", "msse", "msse2",
        "msse3", "msse4", "msse4.2", "mavx", "mavx2", "mavx512f", "mbmi", "mbmi2", "mfma",
    ])]
    switches: u8,
    #[arg(long = "stubdir", hide = true, allow_hyphen_values = true, aliases = [
        "hiedir", "dumpdir", "tmpdir", "osuf", "hisuf", "package-db", "package-env", "package-id", "hide-package",
        "ignore-package", "this-unit-id", "opta", "optlo", "optlc", "pgmlo", "pgmlc", "pgma", "#include",
    ])]
    settings: Vec<String>,
    #[arg(short = 'H', hide = true, num_args = 0..=1, require_equals = true)]
    heap_size: Option<Option<String>>,
}

impl Cli {
    /// Reads the arguments that follow the program's name.
    pub fn read(arguments: Vec<OsString>) -> Result<Cli, clap::Error> {
        let command = Cli::command();
        let subcommand = arguments.first().and_then(|name| command.find_subcommand(name));
        let mut words = vec![OsString::from("tenon")];
        match subcommand {
            Some(subcommand) => {
                words.push(arguments[0].clone());
                words.extend(respell(subcommand, &arguments[1..]));
            }
            None => words.extend(respell(&command, &arguments)),
        }
        Cli::from_arg_matches(&command.try_get_matches_from(words)?)
    }
}

impl Flags {
    /// The flags as text, without those that cannot change the executable.
    pub fn affecting_code(&self) -> String {
        format!("{:?}", Flags { output: None, jobs: None, verbosity: None, ..self.clone() })
    }

    /// Reads flags that stand elsewhere than on the command line.
    pub fn read<Word: Into<OsString>>(words: impl IntoIterator<Item = Word>) -> anyhow::Result<Flags> {
        let command = Flags::augment_args(clap::Command::new("tenon").no_binary_name(true).args_override_self(true));
        let words = respell(&command, &words.into_iter().map(Into::into).collect::<Vec<_>>());
        let flags = command.try_get_matches_from(words).and_then(|matches| Flags::from_arg_matches(&matches));
        flags.map_err(|error| anyhow::anyhow!(complaint(&error)))
    }
}

/// Clap's help text, with optional values joined to their flags as GHC has them.
pub fn as_for_ghc(help: &str) -> String {
    "OiWgjv"
        .chars()
        .fold(help.to_owned(), |help, letter| help.replace(&format!("  -{letter}[=<"), &format!("   -{letter}[<")))
}

/// What clap found wrong, without its usage lines.
pub fn complaint(error: &clap::Error) -> String {
    use clap::error::{ContextKind, ErrorKind};
    let flag_of = |kind| error.get(kind).map(|flag| flag.to_string().replacen("--", "-", 1));
    match (error.kind(), flag_of(ContextKind::InvalidArg)) {
        (ErrorKind::UnknownArgument, Some(flag)) => unknown_flag(&flag, flag_of(ContextKind::SuggestedArg)),
        _ => error.to_string().trim_start_matches("error: ").split("\n\n").next().unwrap_or_default().to_owned(),
    }
}

/// GHC's flags that ask for something which Tenon does not do.
#[rustfmt::skip]
const UNSUPPORTED: &[&str] = &[
    "-c", "-E", "-F", "-M", "-x", "-interactive", "-prof", "-shared", "-staticlib", "-no-hs-main", "-no-link", "-pgmF",
    "-pgmP", "-pgmc", "-pgml", "-fhpc", "-fplugin", "-fdefer-type-errors", "-fdefer-typed-holes", "-info",
];

pub fn unknown_flag(flag: &str, nearest: Option<String>) -> String {
    match nearest {
        _ if UNSUPPORTED.iter().any(|name| flag.split('=').next() == Some(name)) => {
            format!("the flag `{flag}` is unsupported")
        }
        Some(nearest) => format!("unknown flag `{flag}`; did you mean `{nearest}`?"),
        None => format!("unknown flag `{flag}`"),
    }
}

/// Flags whose value may follow their name directly. A name comes before any that is a prefix of it.
const JOINED: &[&str] = &["optlo", "optlc", "optl", "optc", "optP", "opta", "pgmlo", "pgmlc", "pgma"];

fn respell(command: &clap::Command, arguments: &[OsString]) -> Vec<OsString> {
    let ends_at_program = command.get_name() == "run";
    let mut respelt = Vec::new();
    let mut rest = arguments.iter();
    while let Some(argument) = rest.next() {
        match argument.to_str() {
            // Options for GHC's own runtime.
            Some("+RTS") => drop(rest.find(|word| *word == "-RTS")),
            Some("--") => {
                // `tenon run -- ARGUMENTS` names no program, which an empty word stands for.
                respelt.push(argument.clone());
                respelt.extend(ends_at_program.then(OsString::new));
                respelt.extend(rest.by_ref().cloned());
            }
            Some(flag) if flag.len() > 1 && flag.starts_with('-') => {
                let (flag, takes_next) = respell_flag(command, flag);
                respelt.push(flag.into());
                respelt.extend(takes_next.then(|| rest.next().cloned()).flatten());
            }
            _ if ends_at_program => {
                respelt.extend(["--".into(), argument.clone()]);
                respelt.extend(rest.by_ref().cloned());
            }
            _ => respelt.push(argument.clone()),
        }
    }
    respelt
}

/// The flag as clap reads it, and whether the next word is its value.
fn respell_flag(command: &clap::Command, flag: &str) -> (String, bool) {
    let word = flag.trim_start_matches('-');
    let wants_value = |argument: &clap::Arg| argument.get_action().takes_values() && !argument.is_require_equals_set();
    let name = word.split('=').next().unwrap_or(word);
    let long = command.get_arguments().find(|argument| {
        argument.get_long() == Some(name) || argument.get_all_aliases().is_some_and(|aliases| aliases.contains(&name))
    });
    if let Some(long) = long {
        return (format!("--{word}"), wants_value(long) && name == word);
    }
    if let Some((name, value)) = JOINED.iter().find_map(|name| Some((name, word.strip_prefix(name)?))) {
        return (format!("--{name}={value}"), false);
    }
    // Warning flags act in order, so all their spellings become one flag.
    let warning = (word.strip_prefix("fwarn-").map(str::to_owned))
        .or_else(|| Some(format!("no-{}", word.strip_prefix("fno-warn-")?)))
        .or_else(|| (word == "w").then(|| "no-everything".to_owned()));
    if let Some(warning) = warning {
        return (format!("-W={warning}"), false);
    }
    let mut letters = word.chars();
    let (letter, value) = (letters.next(), letters.as_str());
    match command.get_arguments().find(|argument| argument.get_short() == letter).zip(letter) {
        _ if flag.starts_with("--") => (flag.to_owned(), false),
        Some((short, _)) if value.is_empty() => (flag.to_owned(), wants_value(short)),
        Some((_, letter)) if "fdiXWDUIlLH".contains(letter) || value.parse::<u32>().is_ok() => {
            (format!("-{letter}={value}"), false)
        }
        _ if value.is_empty() => (flag.to_owned(), false),
        _ => (format!("--{word}"), false),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> Result<Cli, String> {
        Cli::read(line.split(' ').map(OsString::from).collect()).map_err(|error| complaint(&error))
    }

    #[test]
    fn reads_the_spellings_of_ghc() {
        let line = "--make -O -O2 Main.hs -isrc:lib -o -O0 -odir out -optl-static -optlo -O3 -w -fwarn-tabs -DX=1 -j4";
        let Cli { targets, flags, .. } = read(line).unwrap();
        assert_eq!(targets, [PathBuf::from("Main.hs")]);
        assert_eq!((flags.level, flags.jobs), (Some(2), Some(4)));
        assert_eq!((flags.output, flags.outputdir), (Some("-O0".into()), Some("out".into())));
        assert_eq!([flags.import_paths, flags.optl, flags.defines], [["src:lib"], ["-static"], ["X=1"]]);
        assert_eq!(flags.warnings, ["no-everything", "tabs"]);
    }

    #[test]
    fn leaves_the_arguments_of_a_script_alone() {
        let Some(Command::Run { flags, words, .. }) = read("run -O0 Script.hs -O2 +RTS -s").unwrap().command else {
            panic!("not read as `run`")
        };
        assert_eq!(flags.level, Some(0));
        assert_eq!(words, ["Script.hs", "-O2", "+RTS", "-s"]);
    }

    #[test]
    fn suggests_the_nearest_flag() {
        assert_eq!(read("-outputdri x").err().unwrap(), "unknown flag `-outputdri`; did you mean `-outputdir`?");
    }
}
