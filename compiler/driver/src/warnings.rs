//! Which warnings are shown, and which of them are errors.

use anyhow::{Result, bail};
use tenon_support::Severity;

use crate::cli::unknown_flag;

/// The smallest group that holds a warning. Each group holds those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Group {
    Default,
    Extra,
    All,
    Everything,
}

/// GHC's warnings by group, whether or not a stage reports them.
#[rustfmt::skip]
const WARNINGS: &[(Group, &[&str])] = &[
    (Group::Default, &[
        "deferred-out-of-scope-variables", "deferred-type-errors", "deprecated-flags", "deprecations",
        "deriving-defaults", "dodgy-foreign-imports", "duplicate-exports", "empty-enumerations", "inaccessible-code",
        "inline-rule-shadowing", "missing-fields", "missing-methods", "overflowed-literals", "overlapping-patterns",
        "partial-type-signatures", "simplifiable-class-constraints", "star-binder", "tabs", "typed-holes",
        "unrecognised-pragmas", "unrecognised-warning-flags", "unsupported-calling-conventions", "x-partial",
        "noncanonical-monad-instances", "noncanonical-monoid-instances", "gadt-mono-local-binds",
    ]),
    (Group::Extra, &[
        "dodgy-exports", "dodgy-imports", "incomplete-patterns", "unbanged-strict-patterns", "unused-foralls",
        "unused-imports", "unused-local-binds", "unused-matches", "unused-pattern-binds", "unused-top-binds",
        "unused-type-patterns",
    ]),
    (Group::All, &[
        "missing-pattern-synonym-signatures", "missing-signatures", "name-shadowing", "orphans",
        "redundant-record-wildcards", "star-is-type", "trustworthy-safe", "type-defaults", "unused-do-bind",
        "unused-record-wildcards", "wrong-do-bind",
    ]),
    (Group::Everything, &[
        "all-missed-specialisations", "ambiguous-fields", "compat-unqualified-imports", "cpp-undef",
        "deriving-typeable", "identities", "implicit-prelude", "incomplete-record-updates", "incomplete-uni-patterns",
        "missed-specialisations", "missing-deriving-strategies", "missing-export-lists", "missing-exported-signatures",
        "missing-home-modules", "missing-import-lists", "missing-kind-signatures", "missing-local-signatures",
        "missing-safe-haskell-mode", "monomorphism-restriction", "operator-whitespace", "partial-fields",
        "prepositive-qualified-module", "redundant-bang-patterns", "redundant-constraints", "safe", "semigroup",
        "unsafe", "unticked-promoted-constructors", "unused-packages",
    ]),
];

fn all() -> impl Iterator<Item = (Group, &'static str)> {
    WARNINGS.iter().flat_map(|&(group, names)| names.iter().map(move |&name| (group, name)))
}

/// Sets of warnings, a bit each in the order of `WARNINGS`.
#[derive(Clone, Copy, Hash)]
pub struct Warnings {
    shown: u128,
    fatal: u128,
}

#[derive(PartialEq)]
pub enum Treatment {
    Hidden,
    Shown,
    Fatal,
}

impl Default for Warnings {
    fn default() -> Warnings {
        Warnings { shown: named("default").unwrap_or(0), fatal: 0 }
    }
}

impl Warnings {
    /// Applies what follows `-W`.
    pub fn apply(&mut self, flag: &str) -> Result<()> {
        let (verb, name) = match flag.split_once('=') {
            Some(parts) => parts,
            None if matches!(flag, "error" | "warn" | "no-error") => (flag, "everything"),
            None => flag.strip_prefix("no-").map_or(("", flag), |name| ("no", name)),
        };
        let Some(set) = named(name) else {
            // As in GHC, code may name the warnings of other compilers; only a near miss is taken for a slip.
            let names = all().map(|(_, name)| name).chain(["all", "extra", "error", "unused-binds"]);
            return match tenon_support::nearest(name, names).filter(|near| strsim::osa_distance(name, near) <= 2) {
                Some(near) => {
                    bail!(unknown_flag(&format!("-W{flag}"), Some(format!("-W{}", flag.replace(name, near)))))
                }
                None => Ok(()),
            };
        };
        match verb {
            "" => self.shown |= set,
            "no" => self.shown &= !set,
            "error" if flag == "error" => self.fatal = set,
            "error" => (self.shown, self.fatal) = (self.shown | set, self.fatal | set),
            "warn" | "no-error" => self.fatal &= !set,
            _ => bail!(unknown_flag(&format!("-W{flag}"), Some(format!("-Werror={name}")))),
        }
        Ok(())
    }

    pub fn treatment(self, severity: Severity) -> Treatment {
        let Severity::Warning(name) = severity else { return Treatment::Fatal };
        match named(name).unwrap_or(0) {
            set if self.shown & set == 0 => Treatment::Hidden,
            set if self.fatal & set == 0 => Treatment::Shown,
            _ => Treatment::Fatal,
        }
    }
}

fn named(wanted: &str) -> Option<u128> {
    let belongs = |group: Group, name: &str| match wanted {
        "default" => group <= Group::Default,
        "extra" => group <= Group::Extra,
        "all" => group <= Group::All,
        "everything" => true,
        "compat" => matches!(name, "compat-unqualified-imports" | "semigroup" | "star-is-type"),
        "unused-binds" => name.starts_with("unused-") && name.ends_with("-binds"),
        "warnings-deprecations" => name == "deprecations",
        _ => name == wanted,
    };
    let set = all().enumerate().fold(0, |set, (bit, (group, name))| set | u128::from(belongs(group, name)) << bit);
    (set != 0).then_some(set)
}
