//! Checks that have to wait until the module's constraints are solved.

use tenon_core::Type;
use tenon_support::{Diagnostic, Span, Symbol};

use super::Terms;
use crate::EvidenceId;
use crate::coverage::Coverage;
use crate::typed::{Expr, Local};

/// How many of the variables in scope the message about a hole lists.
const SHOWN_BINDINGS: usize = 8;

pub(super) enum Check {
    Hole {
        name: Symbol,
        ty: Type,
        span: Span,
        in_scope: Vec<Local>,
    },
    Coverage(Coverage),
    /// An unlifted value cannot do what `place` says.
    Lifted {
        name: Symbol,
        ty: Type,
        span: Span,
        place: &'static str,
    },
}

impl Check {
    pub(super) fn lifted(name: Symbol, ty: Type, span: Span, place: &'static str) -> Check {
        Check::Lifted { name, ty, span, place }
    }
}

impl Terms<'_, '_> {
    pub(super) fn hole(&mut self, name: Symbol, span: Span) -> (Expr, Type) {
        let ty = self.checker.fresh_meta();
        let in_scope = self.visible.iter().rev().take(SHOWN_BINDINGS).copied().collect();
        self.late.push(Check::Hole { name, ty, span, in_scope });
        (Expr::Evidence(EvidenceId::TRIVIAL), ty)
    }

    /// Nobody is shown the warnings of bundled modules, so those are not worked out.
    pub(super) fn check_coverage(&mut self, coverage: impl FnOnce() -> Option<Coverage>) {
        if !self.in_derived_code && !self.checker.environment.module.bundled {
            self.late.extend(coverage().map(Check::Coverage));
        }
    }

    pub(super) fn late_checks(&mut self) {
        self.checker.solve_top_level();
        let is_well_typed = !self.checker.has_errors();
        for check in std::mem::take(&mut self.late) {
            match check {
                Check::Hole { name, ty, span, in_scope } => {
                    let message = format!("found the hole `{name}` of type `{}`", self.checker.show(ty));
                    let describe = |error: Diagnostic, local: &Local| {
                        error.note(format!("in scope: `{} :: {}`", local.name, self.checker.show(local.ty)))
                    };
                    let error = in_scope.iter().fold(Diagnostic::error(span, message), describe);
                    self.checker.report(error);
                }
                Check::Lifted { name, ty, span, place } if self.checker.is_unlifted(ty) => {
                    let shown = self.checker.show(ty);
                    self.checker.error(span, format!("`{name}` has the unlifted type `{shown}`, so it cannot {place}"));
                }
                Check::Coverage(coverage) if is_well_typed => coverage.report(self.checker),
                Check::Lifted { .. } | Check::Coverage(_) => {}
            }
        }
    }
}
