//! Checks that have to wait until the module's constraints are solved.

use tenon_core::{Type, known};
use tenon_support::{Diagnostic, Span, Symbol};

use super::Terms;
use crate::EvidenceId;
use crate::coverage::Coverage;
use crate::interface::DataConstructor;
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
    /// The type of a use of `tagToEnum#`'s result.
    Enumeration(Type, Span),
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

    /// Code is compiled once for all types, so it cannot hold a value whose representation is a type variable's.
    /// The bundled `mkWeak#` does, for a key that is always a pointer.
    pub(super) fn check_representation(&mut self, ty: Type, span: Span) {
        let kind = self.checker.shallow(ty).as_var().map(|variable| self.checker.shallow(variable.kind()));
        if let Some((name, &[representation])) = kind.and_then(Type::as_con)
            && name == known::type_of_rep()
            && !self.checker.environment.module.bundled
            && self.checker.shallow(representation).as_var().is_some()
        {
            let shown = self.checker.show(ty);
            self.checker
                .error(span, format!("a value of type `{shown}` cannot be bound or passed: it is levity-polymorphic"));
        }
    }

    fn is_enumeration(&mut self, ty: Type) -> bool {
        let ty = self.checker.normalise(ty);
        let environment = &self.checker.environment;
        environment.data_type_of(ty).is_some_and(|(data_type, _)| {
            let is_constant = |declared: &&DataConstructor| declared.fields.is_empty() && declared.is_vanilla();
            !data_type.constructors.is_empty() && environment.constructors_of(data_type).iter().all(is_constant)
        })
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
                Check::Enumeration(ty, span) if !self.is_enumeration(ty) => {
                    let shown = self.checker.show(ty);
                    self.checker
                        .error(span, format!("`tagToEnum#` must give an enumeration type, but gives `{shown}`"));
                }
                Check::Enumeration(..) | Check::Lifted { .. } | Check::Coverage(_) => {}
            }
        }
    }
}
