//! Groups of bindings, and the bindings that have signatures. [`inference`](super::inference) has the others.

use tenon_core::Type;
use tenon_support::{FxHashMap, Span};
use tenon_syntax::ast::{self, BindingKind, Ident, Resolution};

use super::late::Check;
use super::{Entry, Expected, Terms};
use crate::constraint::{Reason, ScopeKind, ScopeOrigin, implicit_parameter};
use crate::interface::ValueKind;
use crate::kinds::{Signature, has_wildcards};
use crate::typed::{Abstraction, Binding, Expr, Group, MatchContext, Variable};

/// The complete signatures of a group, each with the variable that it declares.
pub(super) type Signatures = FxHashMap<Resolution, (Signature, Variable)>;

impl Terms<'_, '_> {
    pub(super) fn top_level_bindings(&mut self, bindings: &ast::Bindings) {
        for group in &bindings.groups {
            let checked = self.group(group, true);
            self.output.bindings.extend(checked.bindings);
        }
        for binding in bindings.iter() {
            match &binding.kind {
                BindingKind::PatternSynonym(synonym) => self.check_builder(synonym, binding),
                BindingKind::Pattern(ast::Pattern { kind: ast::PatternKind::Bang(_), span }, _) => {
                    self.checker.error(*span, "a top-level binding cannot have a bang");
                }
                _ => {}
            }
        }
    }

    /// Brings the bindings into scope, until [`Self::leave`].
    pub(super) fn local_bindings(&mut self, bindings: &ast::Bindings) -> Vec<Group> {
        let Some((_, first)) = bindings.implicit_parameters.first() else {
            return bindings.groups.iter().map(|group| self.group(group, false)).collect();
        };
        let check = |(name, value): &(_, ast::Expr)| {
            let ty = self.lifted_meta();
            (implicit_parameter(*name, ty), self.expression(value, Expected::plain(ty)))
        };
        let values: Vec<(Type, Expr)> = bindings.implicit_parameters.iter().map(check).collect();
        self.checker.enter_scope(ScopeOrigin::new(first.span, ScopeKind::Inferred));
        self.open_scopes += 1;
        let bind = |(predicate, value)| Group::single(Binding::Implicit(self.checker.assume(predicate), value), false);
        values.into_iter().map(bind).collect()
    }

    fn group(&mut self, group: &ast::BindingGroup, top_level: bool) -> Group {
        let values = || group.iter().filter(|binding| !matches!(binding.kind, BindingKind::PatternSynonym(_)));
        let mut signatures = Signatures::default();
        for binder in values().flat_map(|binding| &binding.binders) {
            if let Some(written) = binder.signature.as_ref().filter(|written| !has_wildcards(&written.body)) {
                let signature = self.checker.read_signature(written);
                let variable = self.new_variable(&binder.name, signature.ty);
                self.declare(&binder.name, variable, !signature.ty.flags().has_vars());
                signatures.insert(binder.name.resolution, (signature, variable));
            }
        }
        let mut bindings = Vec::new();
        for component in &group.components {
            let first = &component.bindings[0];
            let signature = first.binders.first().and_then(|binder| signatures.get(&binder.name.resolution));
            match (&first.kind, signature) {
                _ if self.synonym_component(component) => {}
                (BindingKind::Function(clauses), Some((signature, variable))) => {
                    let value = self.function_with_signature(first, clauses, signature);
                    bindings.push(Binding::Value { variable: *variable, value, inline: first.binders[0].inline });
                }
                _ => bindings.extend(self.infer_component(component, &signatures, top_level)),
            }
        }
        for binder in values().flat_map(|binding| &binding.binders) {
            self.after_definition(binder, top_level, group.recursive);
        }
        Group { recursive: group.recursive, bindings }
    }

    fn after_definition(&mut self, binder: &ast::Binder, top_level: bool, recursive: bool) {
        if top_level || recursive {
            let place = if top_level { "be defined at the top level" } else { "be recursive" };
            let ty = self.variable(&binder.name).ty;
            self.late.push(Check::lifted(binder.name.text, ty, binder.name.span, place));
        }
        // Every known dictionary is specialised away, so the pragma only has to be well typed.
        for written in &binder.specialisations {
            let (head, special) = (self.variable(&binder.name), self.checker.read_unchecked_signature(written));
            self.subsume(head.term, head.ty, Expected::new(special.ty, Reason::Signature(special.span)), special.span);
        }
    }

    pub(super) fn new_variable(&mut self, binder: &Ident, ty: Type) -> Variable {
        match binder.resolution {
            Resolution::Global(name) => Variable::Global(name, ty),
            _ => Variable::Local(self.fresh_local(binder.text, ty)),
        }
    }

    /// Makes `variable` the meaning of the binder from now on.
    pub(super) fn declare(&mut self, binder: &Ident, variable: Variable, closed: bool) {
        match variable {
            Variable::Global(name, ty) => {
                self.variables.remove(&binder.resolution);
                self.checker.environment.define_value(name, ty, ValueKind::Ordinary);
            }
            Variable::Local(local) => {
                self.variables.insert(binder.resolution, Entry { variable, closed });
                self.visible.push(local);
            }
        }
    }

    pub(super) fn function_with_signature(
        &mut self,
        binding: &ast::Binding,
        clauses: &[ast::Clause],
        signature: &Signature,
    ) -> Expr {
        let name = binding.binders[0].name.text;
        self.against_signature(signature, ScopeKind::Signature(name), |this, expected| {
            this.function(clauses, MatchContext::Function(name), expected, extent(binding, clauses))
        })
    }

    /// Checks a term under the type variables and the context of a signature.
    pub(super) fn against_signature(
        &mut self,
        signature: &Signature,
        kind: ScopeKind,
        check: impl FnOnce(&mut Self, Expected) -> Expr,
    ) -> Expr {
        let reason = Reason::Signature(signature.span);
        if self.checker.as_polymorphic(signature.ty).is_none() {
            return check(self, Expected::new(signature.ty, reason));
        }
        self.checker.enter_scope(ScopeOrigin::new(signature.span, kind));
        let opened = self.checker.skolemise_signature(signature);
        let body = check(self, Expected::new(opened.body, reason));
        self.checker.leave_scope();
        Abstraction { variables: opened.variables, givens: opened.givens }.around(body)
    }
}

/// From the start of a function's first clause to the end of its last.
pub(super) fn extent(binding: &ast::Binding, clauses: &[ast::Clause]) -> Span {
    clauses.last().map_or(binding.span, |last| binding.span.to(last.span))
}
