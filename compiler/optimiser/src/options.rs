//! What the command line asks of the optimiser.

use tenon_support::FxHashSet;

use crate::pipeline;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Level {
    /// `-O0`: one round of simplification, which keeps unused methods out of the program. No rule fires.
    #[default]
    None,
    /// `-O` and `-O2`.
    Full,
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub level: Level,
    /// Whether to lint after every pass.
    pub lint: bool,
    /// Explain why the rules whose names start with this did not fire.
    pub rule_check: Option<String>,
    switched_off: FxHashSet<&'static str>,
    dumps: FxHashSet<&'static str>,
}

/// A transformation that is part of the simplifier's stages, and not a pass over the whole program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Inlining,
    Rules,
    JoinPoints,
    CaseOfCase,
    Specialise,
    SpecialiseFunctions,
    EtaExpansion,
    FullLaziness,
    FloatIn,
    Speculation,
    Cse,
}

const FEATURES: [&str; 11] = [
    "inlining",
    "enable-rewrite-rules",
    "join-points",
    "case-of-case",
    "specialise",
    "static-argument-transformation",
    "do-lambda-eta-expansion",
    "full-laziness",
    "float-in",
    "speculation",
    "cse",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dump {
    Simplified,
    Iterations,
    Types,
    RuleFirings,
    RuleRewrites,
    Passes,
}

const DUMPS: [&str; 6] = [
    "-ddump-simpl",
    "-dverbose-core2core",
    "-dppr-debug",
    "-ddump-rule-firings",
    "-ddump-rule-rewrites",
    "-dshow-passes",
];

fn switches() -> impl Iterator<Item = &'static str> {
    FEATURES.into_iter().chain(pipeline::optional_passes())
}

impl Options {
    /// Takes one command-line flag, or says that it is not the optimiser's.
    pub fn set_flag(&mut self, flag: &str) -> bool {
        let switch = |prefix| switches().find(|&name| flag.strip_prefix(prefix) == Some(name));
        if flag == "-dcore-lint" {
            self.lint = true;
        } else if let Some(dump) = DUMPS.into_iter().find(|&dump| dump == flag) {
            self.dumps.insert(dump);
        } else if let Some(name) = switch("-fno-") {
            self.switched_off.insert(name);
        } else if let Some(name) = switch("-f") {
            self.switched_off.remove(name);
        } else {
            return false;
        }
        true
    }

    pub fn flag_names() -> Vec<String> {
        let switches = switches().flat_map(|name| [format!("-f{name}"), format!("-fno-{name}")]);
        DUMPS.into_iter().chain(["-dcore-lint"]).map(String::from).chain(switches).collect()
    }

    pub(crate) fn runs(&self, pass: &str) -> bool {
        self.switched_off.is_empty() || !self.switched_off.contains(pass)
    }

    pub(crate) fn allows(&self, feature: Feature) -> bool {
        let needs_optimisation = matches!(
            feature,
            Feature::Rules | Feature::SpecialiseFunctions | Feature::FullLaziness | Feature::Cse | Feature::FloatIn
        );
        (self.level == Level::Full || !needs_optimisation) && self.runs(FEATURES[feature as usize])
    }

    pub(crate) fn dumps(&self, dump: Dump) -> bool {
        !self.dumps.is_empty() && self.dumps.contains(DUMPS[dump as usize])
    }
}
