//! What flags mean. Flags come in layers, of which later ones win: a package's, the command line's, a pragma's.

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use tenon_lower::RtsOptions;

use crate::bundled::Bundled;
use crate::cli::{Flags, unknown_flag};
use crate::report::Style;
use crate::warnings::Warnings;

/// The settings of a whole compilation.
pub struct Settings {
    pub bundled: Bundled,
    pub level: u8,
    pub optimiser: tenon_optimiser::Options,
    pub lower: tenon_lower::Options,
    pub switches: Switches,
    pub style: Style,
    pub verbosity: u8,
    pub jobs: usize,
    pub output: Option<PathBuf>,
    pub output_folder: Option<PathBuf>,
    pub main_is: Option<String>,
    pub c_options: Vec<OsString>,
    pub linker_options: Vec<OsString>,
}

#[derive(Default)]
pub struct Switches {
    pub llvm: bool,
    pub llvm_everywhere: bool,
    pub host_cpu: bool,
    pub no_code: bool,
    pub force: bool,
    pub lint: bool,
    pub debug_lines: bool,
    pub show_passes: bool,
    pub dump_desugared: bool,
    pub dump_lir: bool,
    pub dump_llvm: bool,
    pub dump_assembly: bool,
    pub assembly_only: bool,
    pub keep_llvm: bool,
    pub keep_assembly: bool,
    /// Whether the flags ask for something besides the executable, so that an up-to-date one is not enough.
    pub wants_reports: bool,
}

type Action = fn(&mut Settings);

const FLAGS: &[(&str, Action)] = &[
    ("-fasm", |settings| settings.switches.llvm = false),
    ("-fllvm", |settings| settings.switches.llvm = true),
    ("-fllvm-all", |settings| (settings.switches.llvm, settings.switches.llvm_everywhere) = (true, true)),
    ("-fno-code", |settings| settings.switches.no_code = true),
    ("-fforce-recomp", |settings| settings.switches.force = true),
    ("-fdiagnostics-as-json", |settings| settings.style = Style::Json),
    ("-fdiagnostics-color=always", |settings| settings.style = Style::Coloured),
    ("-fdiagnostics-color=never", |settings| settings.style = Style::Plain),
    ("-fdiagnostics-color=auto", |settings| settings.style = Style::for_terminal()),
    ("-dcore-lint", |settings| settings.switches.lint = true),
    ("-dshow-passes", |settings| settings.switches.show_passes = true),
    ("-ddump-ds", |settings| settings.switches.dump_desugared = true),
    ("-ddump-lir", |settings| settings.switches.dump_lir = true),
    ("-ddump-llvm", |settings| settings.switches.dump_llvm = true),
    ("-ddump-asm", |settings| settings.switches.dump_assembly = true),
];

/// GHC's tuning flags, which mean nothing here, without `-f`, `-fno-`, `-d` or a value. A star stands for any ending.
#[rustfmt::skip]
const IGNORED: &[&str] = &[
    "PIC", "PIE", "alignment-sanitisation", "asm-*", "block-layout-*", "building-cabal-package", "byte-code",
    "call-arity", "case-*", "catch-bottoms", "cmm-*", "constraint-solver-iterations", "context-stack", "cpr-anal",
    "cross-module-specialise", "cse", "defer-diagnostics", "diagnostics-show-caret", "dicts-*", "dmd-*",
    "do-eta-reduction", "do-lambda-eta-expansion", "eager-blackholing", "enable-rewrite-rules", "error-spans",
    "excess-precision", "exitification", "expose-*", "external-interpreter", "float-*", "full-laziness", "fun-to-thunk",
    "ghci-*", "hide-source-paths", "ignore-*", "irrefutable-tuples", "keep-going", "kill-*", "late-*", "liberate-case*",
    "lint", "loopification", "max-*", "num-constant-folding", "object-code", "omit-*", "opt-coercion",
    "optimal-applicative-do", "pedantic-bottoms", "polymorphic-specialisation", "ppr-*", "pre-inlining", "print-*",
    "prof-*", "reduction-depth", "refinement-level-hole-fits", "regs-*", "reverse-errors", "show-*", "simpl-*",
    "simplifier-phases", "solve-constant-dicts", "spec-constr*", "specialise*", "specialize*", "split-sections",
    "state-hack", "static-argument-transformation", "stg-*", "strictness*", "suppress-*", "type-function-depth",
    "dump-deriv", "dump-tc*", "dump-types", "dump-rn", "dump-stg*", "dump-cmm*", "dump-to-file", "dump-hi*", "ffi",
    "typeable-binds", "debug-output", "unbox-*", "unfolding-*", "via-C", "via-c", "warn-*", "worker-wrapper*", "write-*",
];

/// What `-fglasgow-exts` adds to the default language.
#[rustfmt::skip]
const GLASGOW_EXTENSIONS: &[&str] = &[
    "FunctionalDependencies", "ImplicitParams", "InterruptibleFFI", "LiberalTypeSynonyms", "MagicHash",
    "ParallelListComp", "RecursiveDo", "UnboxedTuples", "UnicodeSyntax", "UnliftedFFITypes",
];

impl Style {
    fn for_terminal() -> Style {
        let declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || std::env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
        if std::io::stderr().is_terminal() && !declined { Style::Coloured } else { Style::Plain }
    }
}

impl Settings {
    pub fn new(layers: &[&Flags], bundled: Bundled) -> Result<Settings> {
        let mut settings = Settings {
            bundled,
            level: 0,
            optimiser: Default::default(),
            lower: Default::default(),
            switches: Switches::default(),
            style: Style::for_terminal(),
            verbosity: 1,
            jobs: 0,
            output: None,
            output_folder: None,
            main_is: None,
            c_options: Vec::new(),
            linker_options: Vec::new(),
        };
        layers.iter().try_for_each(|flags| settings.apply(flags))?;
        Ok(settings)
    }

    fn apply(&mut self, flags: &Flags) -> Result<()> {
        self.set_level(flags.level.unwrap_or(self.level));
        self.verbosity = flags.verbosity.unwrap_or(self.verbosity);
        self.jobs = flags.jobs.unwrap_or(self.jobs);
        self.output = flags.output.clone().or(self.output.take());
        self.output_folder = flags.outputdir.clone().or(self.output_folder.take());
        self.main_is = flags.main_is.clone().or(self.main_is.take());
        self.optimiser.rule_check = flags.drule_check.clone().or(self.optimiser.rule_check.take());
        let switches = &mut self.switches;
        switches.assembly_only |= flags.assembly_only;
        switches.debug_lines = flags.debug_level.map_or(switches.debug_lines, |level| level > 0);
        switches.keep_llvm |= flags.keep_llvm_files;
        switches.keep_assembly |= flags.keep_s_files;
        switches.host_cpu |= flags.march.as_deref() == Some("native");
        switches.wants_reports |= switches.assembly_only || switches.keep_llvm || switches.keep_assembly;
        switches.wants_reports |= flags.drule_check.is_some() || flags.debugging.iter().any(|flag| flag != "core-lint");
        if let Some(which) = &flags.rtsopts {
            self.lower.rts_options = match which.as_str() {
                "none" => RtsOptions::None,
                "ignore" => RtsOptions::Ignore,
                "ignoreAll" => RtsOptions::IgnoreAll,
                "some" => RtsOptions::Some,
                _ => RtsOptions::All,
            };
        }
        flags.with_rtsopts.iter().for_each(|options| self.lower.with_rts_options.extend([options, " "]));
        self.add_foreign(flags);
        if let Some(name) = flags.packages.iter().find(|name| !self.bundled.has_package(without_version(name))) {
            bail!("the package `{name}` is not bundled with Tenon, which has {}", self.bundled.package_names());
        }
        self.switch_all(flags)
    }

    /// A pragma may raise the level of optimisation and switch passes, but it does not choose files.
    pub fn apply_pragma(&mut self, flags: &Flags) -> Result<()> {
        self.set_level(self.level.max(flags.level.unwrap_or(0)));
        self.switches.wants_reports |= flags.debugging.iter().any(|flag| flag.starts_with("dump"));
        flags.with_rtsopts.iter().for_each(|options| self.lower.with_rts_options.extend([options, " "]));
        self.switch_all(flags)
    }

    fn switch_all(&mut self, flags: &Flags) -> Result<()> {
        let features = flags.features.iter().map(|name| format!("-f{name}"));
        features.chain(flags.debugging.iter().map(|name| format!("-d{name}"))).try_for_each(|flag| self.switch(&flag))
    }

    fn set_level(&mut self, level: u8) {
        self.level = level;
        self.optimiser.level = if level == 0 { tenon_optimiser::Level::None } else { tenon_optimiser::Level::Full };
    }

    /// Takes the flags for the C compiler and the linker, which the libraries of a program have too.
    pub fn add_foreign(&mut self, flags: &Flags) {
        self.c_options.extend(joined("-I", &flags.include_paths).chain(joined("", &flags.optc)));
        self.linker_options.extend(joined("-L", &flags.library_paths).chain(joined("", &flags.optl)));
        self.linker_options.extend(joined("-l", &flags.libraries));
    }

    fn switch(&mut self, flag: &str) -> Result<()> {
        let own = FLAGS.iter().find(|(name, _)| *name == flag).map(|(_, action)| action(self));
        let stem =
            flag[2..].trim_start_matches("no-").trim_end_matches(|c: char| c.is_ascii_digit() || "=.".contains(c));
        let matches = |name: &&str| name.strip_suffix('*').map_or(*name == stem, |prefix| stem.starts_with(prefix));
        if self.optimiser.set_flag(flag) || own.is_some() || stem == "glasgow-exts" || IGNORED.iter().any(matches) {
            return Ok(());
        }
        let mut names = tenon_optimiser::Options::flag_names();
        names.extend(FLAGS.iter().map(|(name, _)| (*name).to_owned()));
        names
            .extend(IGNORED.iter().flat_map(|name| ["-f", "-fno-"].map(|to| format!("{to}{}", name.replace('*', "")))));
        bail!(unknown_flag(flag, tenon_support::nearest(flag, names.iter().map(String::as_str)).map(str::to_owned)))
    }
}

fn without_version(package: &str) -> &str {
    package.rsplit_once('-').filter(|(_, end)| end.starts_with(|c: char| c.is_ascii_digit())).map_or(package, |p| p.0)
}

fn joined<'a, T: AsRef<std::ffi::OsStr>>(prefix: &'a str, values: &'a [T]) -> impl Iterator<Item = OsString> {
    values.iter().map(move |value| [prefix.as_ref(), value.as_ref()].join("".as_ref()))
}

/// The settings that may differ from module to module.
#[derive(Clone, Default)]
pub struct ModuleSettings {
    pub extensions: Vec<String>,
    pub warnings: Warnings,
    pub preprocessor_options: Vec<OsString>,
    /// As in GHC, optimisation implies this.
    pub ignores_assertions: bool,
}

impl ModuleSettings {
    pub fn apply(&mut self, flags: &Flags) -> Result<()> {
        for name in &flags.extensions {
            tenon_syntax::check_extension_name(name).map_err(|message| anyhow!(message))?;
            self.extensions.push(name.clone());
        }
        self.ignores_assertions = flags.level.map_or(self.ignores_assertions, |level| level > 0);
        for feature in &flags.features {
            match feature.as_str() {
                "glasgow-exts" => self.extensions.extend(GLASGOW_EXTENSIONS.iter().map(|&name| name.to_owned())),
                "ignore-asserts" => self.ignores_assertions = true,
                "no-ignore-asserts" => self.ignores_assertions = false,
                _ => {}
            }
        }
        self.extensions.extend(flags.cpp.then(|| "CPP".to_owned()));
        let macros = joined("-D", &flags.defines).chain(joined("-U", &flags.undefines));
        self.preprocessor_options
            .extend(macros.chain(joined("-I", &flags.include_paths)).chain(joined("", &flags.optp)));
        flags.warnings.iter().try_for_each(|flag| self.warnings.apply(flag))
    }
}
