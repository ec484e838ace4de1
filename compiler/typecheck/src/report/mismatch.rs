//! Errors about types and kinds that differ.

use tenon_core::{TyVar, Type, TypeNode};
use tenon_support::{Diagnostic, Span};

use super::{Problem, count, needed_by};
use crate::builtin_types::constraint_kind;
use crate::checker::Checker;
use crate::constraint::*;
use crate::unify::{contains, is_family};

/// "a String", "an Int"
fn with_article(noun: &str) -> String {
    let article = if noun.starts_with(['A', 'E', 'I', 'O']) { "an" } else { "a" };
    let is_word = noun.starts_with(char::is_uppercase) && !noun.contains(' ');
    if is_word { format!("{article} {noun}") } else { format!("of type {noun}") }
}

impl Checker<'_> {
    /// Explains that `left` and `right`, parts of the types that the constraint's origin compares, are not equal.
    pub(super) fn explain_mismatch(
        &mut self,
        wanted: Wanted,
        left: Type,
        right: Type,
        scopes: &[ScopeOrigin],
    ) -> Problem {
        let (span, reason) = (wanted.origin.span, wanted.origin.reason);
        let (shown_left, shown_right) = (self.show(left), self.show(right));
        let diagnostic = match Predicate::of(wanted.root) {
            Predicate::Equal(actual, expected) => {
                let (actual, expected) = (self.show(actual), self.show(expected));
                let diagnostic = compare(span, reason, &actual, &expected);
                let is_whole = [(&actual, &expected), (&expected, &actual)].contains(&(&shown_left, &shown_right));
                if is_whole {
                    diagnostic
                } else {
                    diagnostic.note(format!("`{shown_left}` does not match `{shown_right}`"))
                }
            }
            _ => Diagnostic::error(span, format!("`{shown_left}` does not match `{shown_right}`"))
                .label(span, needed_by(reason))
                .note(format!("they have to be equal for `{}`", self.show(wanted.root))),
        };
        let (left, right) = (self.head_normal(left), self.head_normal(right));
        let mut diagnostic =
            [(left, right), (right, left)].into_iter().fold(diagnostic, |diagnostic, (side, other)| {
                match *side.node() {
                    _ if self.is_unknown(side) && !is_family(other) => {
                        self.explain_unknown(diagnostic, side, other, scopes)
                    }
                    TypeNode::Var(variable) if !self.is_unknown(other) => self.explain_rigid(diagnostic, variable),
                    TypeNode::Family(..) => diagnostic.note(format!("no equation reduces `{}`", self.show(side))),
                    _ => diagnostic,
                }
            });
        if shown_left == shown_right
            && let (Some((first, _)), Some((second, _))) = (left.as_con(), right.as_con())
        {
            diagnostic = diagnostic.note(format!("one is `{first:?}`, and the other `{second:?}`"));
        }
        if matches!(left.node(), TypeNode::Fun(..)) && right.as_con().is_some() && !matches!(reason, Reason::Pattern) {
            diagnostic = diagnostic.note("a function may be missing an argument");
        }
        let is_stuck_on_meta = |side: Type| is_family(side) && side.flags().has_metas();
        Problem { diagnostic, is_ambiguity: is_stuck_on_meta(left) || is_stuck_on_meta(right) }
    }

    /// Whether the type is a meta, or was one until the binding that it belongs to was generalised.
    fn is_unknown(&self, ty: Type) -> bool {
        let skolem = ty.as_var().and_then(|variable| self.skolems.get(&variable));
        matches!(ty.node(), TypeNode::Meta(_)) || skolem.is_some_and(|skolem| skolem.origin.kind == ScopeKind::Inferred)
    }

    /// Says why an unknown type was not solved.
    fn explain_unknown(
        &mut self,
        mut diagnostic: Diagnostic,
        unknown: Type,
        other: Type,
        scopes: &[ScopeOrigin],
    ) -> Diagnostic {
        let (name, shown, other) = (self.show(unknown), self.show(other), self.normalise(other));
        let level = match *unknown.node() {
            TypeNode::Meta(id) => self.metas[id].level,
            _ => unknown.as_var().map_or(0, |variable| self.skolem_level(variable)),
        };
        let mut variables = Vec::new();
        other.collect_vars(&mut variables);
        if contains(other, unknown) {
            diagnostic.message = format!("this needs an infinite type: `{name}` would have to be `{shown}`");
            diagnostic
        } else if let Some(&variable) = variables.iter().find(|&&variable| self.skolem_level(variable) > level) {
            diagnostic.message = format!("the type variable `{}` would escape its scope", variable.name());
            self.explain_rigid(diagnostic, variable)
        } else if other.flags().has_foralls() {
            diagnostic.note(format!("`{name}` cannot stand for a type with a `forall` or context"))
        } else if level < self.equality_level {
            let refining = scopes.get(self.equality_level as usize - 1).map_or(diagnostic.span, |scope| scope.span);
            diagnostic
                .label(refining, "this brings type equalities into scope")
                .note(format!("`{name}` cannot be inferred under them; give the enclosing function a signature"))
        } else if self.is_unlifted(other) {
            diagnostic.note(format!("`{shown}` is unlifted, and `{name}` stands only for lifted types"))
        } else if unknown.as_var().is_none() {
            diagnostic.note(format!("`{name}` and `{shown}` have different kinds"))
        } else {
            diagnostic
        }
    }

    fn explain_rigid(&self, diagnostic: Diagnostic, variable: TyVar) -> Diagnostic {
        let Some(skolem) = self.skolems.get(&variable) else { return diagnostic };
        let name = variable.name();
        let remark = match skolem.origin.kind {
            ScopeKind::Signature(function) => format!("the caller of `{function}` chooses `{name}`"),
            ScopeKind::Pattern(constructor) => format!("`{name}` is whatever type this `{constructor}` holds"),
            ScopeKind::Instance => format!("this instance has to work for every `{name}`"),
            ScopeKind::Class => format!("a default of this class has to work for every `{name}`"),
            ScopeKind::Expected | ScopeKind::Inferred => format!("this has to work for every `{name}`"),
        };
        diagnostic.label(skolem.origin.span, remark)
    }

    pub(crate) fn report_kind_mismatch(&mut self, span: Span, actual: Type, expected: Type) {
        self.shown_metas.clear();
        let (text, shown_actual, shown_expected) = (span.source_text(), self.show(actual), self.show(expected));
        let missing = self.arrows(actual).saturating_sub(self.arrows(expected));
        let is_rigid = self.shallow(expected).as_con().is_some() || self.arrows(expected) > 0;
        let message = if missing > 0 && is_rigid {
            format!("`{text}` is missing {}", count(missing, "argument"))
        } else if self.shallow(expected) == constraint_kind() {
            format!("expected a constraint, but `{text}` has the kind `{shown_actual}`")
        } else if self.shallow(actual) == constraint_kind() {
            format!("expected a type, but `{text}` is a constraint")
        } else if self.is_unlifted_kind(actual) {
            format!("expected a lifted type, but `{text}` is unlifted")
        } else {
            format!("expected the kind `{shown_expected}`, but `{text}` has the kind `{shown_actual}`")
        };
        let label = format!("this has the kind {shown_actual}, where {shown_expected} is expected");
        self.report(Diagnostic::error(span, message).label(span, label));
    }

    fn arrows(&self, kind: Type) -> usize {
        match *self.shallow(kind).node() {
            TypeNode::Fun(_, result) => 1 + self.arrows(result),
            _ => 0,
        }
    }
}

/// The error for two whole types, pointing at where each comes from.
fn compare(span: Span, reason: Reason, actual: &str, expected: &str) -> Diagnostic {
    let this_is = |ty: &str| format!("this is {}", with_article(ty));
    let plain =
        || Diagnostic::error(span, format!("expected `{expected}`, but found `{actual}`")).label(span, this_is(actual));
    match reason {
        Reason::Branch { branches, earlier } => Diagnostic::error(span, format!("{branches} have different types"))
            .label(span, this_is(actual))
            .label(earlier, this_is(expected)),
        Reason::Pattern => {
            Diagnostic::error(span, format!("this pattern matches `{actual}`, but the value is `{expected}`"))
                .label(span, this_is(actual))
        }
        Reason::Argument(function) => plain().label(function, format!("this expects an argument of type {expected}")),
        Reason::Signature(signature) => {
            plain().label(signature, format!("this says that it is {}", with_article(expected)))
        }
        Reason::Construct(_) => plain().note(needed_by(reason)),
        Reason::Expression | Reason::Occurrence(_) | Reason::Literal | Reason::Ambiguity => plain(),
    }
}
