//! Bindings whose types are inferred, and their generalisation.
//!
//! Note [Each binding abstracts for itself]
//! The bindings of a component are checked together, at monomorphic types, and quantified over the same variables and
//! dictionaries. Rather than share one abstraction through a tuple, each gets a copy of it and passes the variables
//! and dictionaries on to the others, which leaves plain functions for the optimiser to specialise. A binder whose
//! own type needs only some of the quantifiers is defined as an instance of the one that takes them all.

use tenon_core::Type;
use tenon_syntax::Extension;
use tenon_syntax::ast::{self, BindingKind, Boxity, PatternKind};

use super::binding::{Signatures, extent};
use super::late::Check;
use super::pattern::failure_message;
use super::{Entry, Expected, Terms};
use crate::constraint::{Reason, ScopeKind, ScopeOrigin};
use crate::coverage::Coverage;
use crate::solve::Generalisation;
use crate::typed::{Abstraction, Binding, Expr, Group, Local, MatchContext, PatternBinding, Variable};

/// A binder while its type is being inferred.
struct Monomorphic<'b> {
    binder: &'b ast::Binder,
    local: Local,
    expected: Expected,
}

/// What the binders of a component share once it is generalised.
struct Generalised<'s> {
    general: Generalisation,
    signatures: &'s Signatures,
    /// See [`Entry::closed`].
    closed: bool,
    /// The bindings of binders that are instances of more general variables.
    instances: Vec<Binding>,
}

impl Terms<'_, '_> {
    pub(super) fn infer_component(
        &mut self,
        component: &ast::Component,
        signatures: &Signatures,
        top_level: bool,
    ) -> Vec<Binding> {
        let bindings = &component.bindings;
        let closed = top_level || self.is_closed(component);
        let generalises = bindings.iter().any(|binding| partial_signatures(binding, signatures).next().is_some())
            || (closed || !self.checker.has(Extension::MonoLocalBinds)) && !bindings.iter().any(is_strict_match);
        if generalises {
            self.checker.enter_scope(ScopeOrigin::new(bindings[0].span, ScopeKind::Inferred));
        }
        let mut general = Generalisation::default();
        let mut declare = |binder| self.monomorphic(binder, signatures, component.recursive, &mut general);
        let binders: Vec<Vec<Monomorphic>> =
            bindings.iter().map(|binding| binding.binders.iter().map(&mut declare).collect()).collect();
        let check = |(binding, binders): (_, &Vec<_>)| self.check_monomorphically(binding, binders, signatures);
        let checked: Vec<Binding> = bindings.iter().zip(&binders).map(check).collect();
        if generalises {
            let types: Vec<Type> = binders.iter().flatten().map(|binder| binder.local.ty).collect();
            let restricted = self.checker.has(Extension::MonomorphismRestriction)
                && bindings.iter().any(|binding| is_restricted(binding, signatures));
            self.generalise_further(&mut general, &types, restricted);
        }
        let mut generalised = Generalised { general, signatures, closed, instances: Vec::new() };
        let finish =
            |(binding, binders): (_, &Vec<_>)| self.abstract_binding(binding, binders, component, &mut generalised);
        let mut finished: Vec<Binding> = checked.into_iter().zip(&binders).map(finish).collect();
        finished.append(&mut generalised.instances);
        finished
    }

    /// Closes the innermost scope, and adds what it quantifies over to what partial signatures have written.
    fn generalise_further(&mut self, written: &mut Generalisation, types: &[Type], restricted: bool) {
        let inferred = self.checker.generalise(types, restricted);
        written.variables.extend(inferred.variables);
        written.givens.extend(inferred.givens);
    }

    /// Turns a binding of monomorphic variables into that of their generalisations.
    fn abstract_binding(
        &mut self,
        binding: Binding,
        binders: &[Monomorphic],
        component: &ast::Component,
        generalised: &mut Generalised,
    ) -> Binding {
        let abstraction = abstraction_of(&generalised.general);
        let variables: Vec<Variable> = binders.iter().map(|binder| self.export(binder, generalised)).collect();
        // A function that is alone in its component loops inside its dictionary lambdas, and so passes none along.
        let loops_inside = component.recursive
            && component.bindings.len() == 1
            && !abstraction.givens.is_empty()
            && matches!(binding, Binding::Value { .. });
        if component.recursive && !loops_inside {
            let general_use = |(binder, &variable): (&Monomorphic, _)| {
                (binder.local.id, abstraction.pass_to(Expr::Variable(variable)))
            };
            self.output.recursive_uses.extend(binders.iter().zip(&variables).map(general_use));
        }
        match binding {
            Binding::Value { variable: itself, mut value, inline } => {
                if loops_inside {
                    value = Expr::Variable(itself).within(vec![Group::single(Binding::value(itself, value), true)]);
                }
                Binding::Value { variable: variables[0], value: abstraction.around(value), inline }
            }
            Binding::Pattern(mut pattern) => {
                pattern.exports.iter_mut().zip(variables).for_each(|(export, variable)| export.1 = variable);
                pattern.abstraction = abstraction;
                Binding::Pattern(pattern)
            }
            Binding::Implicit(..) => binding,
        }
    }

    /// Whether the component mentions only variables that could be defined at the top level.
    fn is_closed(&self, component: &ast::Component) -> bool {
        let is_closed = |used| self.variables.get(used).is_none_or(|entry: &Entry| entry.closed);
        self.checker.has(Extension::MonoLocalBinds)
            && component.bindings.iter().flat_map(|binding| &binding.free_variables).all(is_closed)
    }

    /// Gives a binder the type that it has within its component. A partial signature adds to `written`.
    fn monomorphic<'b>(
        &mut self,
        binder: &'b ast::Binder,
        signatures: &Signatures,
        recursive: bool,
        written: &mut Generalisation,
    ) -> Monomorphic<'b> {
        let expected = match (signatures.get(&binder.name.resolution), &binder.signature) {
            (Some((signature, _)), _) if self.checker.as_polymorphic(signature.ty).is_none() => {
                Expected::new(signature.ty, Reason::Signature(signature.span))
            }
            (None, Some(partial)) => self.assume_partial_signature(partial, written),
            _ => Expected { inferring: !recursive, ..self.unknown() },
        };
        let monomorphic = Monomorphic { binder, local: self.fresh_local(binder.name.text, expected.ty), expected };
        self.enter_monomorphic(&monomorphic, signatures);
        monomorphic
    }

    fn assume_partial_signature(&mut self, partial: &ast::SigType, written: &mut Generalisation) -> Expected {
        let signature = self.checker.read_partial_signature(partial);
        written.variables.extend(signature.variables);
        written.givens.extend(signature.context.into_iter().map(|predicate| self.checker.assume(predicate)));
        Expected::new(signature.body, Reason::Signature(partial.body.span))
    }

    /// Decides what the binder means within its component: a complete signature holds there too.
    fn enter_monomorphic(&mut self, binder: &Monomorphic, signatures: &Signatures) {
        let resolution = binder.binder.name.resolution;
        let variable = signatures.get(&resolution).map_or(Variable::Local(binder.local), |declared| declared.1);
        self.variables.insert(resolution, Entry { variable, closed: false });
    }

    fn check_monomorphically(
        &mut self,
        binding: &ast::Binding,
        binders: &[Monomorphic],
        signatures: &Signatures,
    ) -> Binding {
        let span = binding.span;
        match &binding.kind {
            BindingKind::Function(clauses) => {
                let Monomorphic { binder, local, expected } = binders[0];
                let value =
                    self.function(clauses, MatchContext::Function(local.name), expected, extent(binding, clauses));
                Binding::Value { variable: Variable::Local(local), value, inline: binder.inline }
            }
            BindingKind::Pattern(written, rhs) => {
                let (mark, ty) = (self.mark(), self.checker.fresh_meta());
                self.match_span = Some(span);
                let pattern = self.pattern(written, ty);
                self.match_span = None;
                let export = |binder: &Monomorphic| {
                    Some((
                        self.matched_variable(binder, signatures)?,
                        Variable::Local(binder.local),
                        binder.binder.inline,
                    ))
                };
                let exports = binders.iter().filter_map(export).collect();
                self.leave(mark);
                let value = self.right_hand_side(rhs, MatchContext::PatternBinding, Expected::plain(ty), span);
                self.check_coverage(|| Coverage::of_binding(&pattern, ty, span));
                let (abstraction, failure) = (Abstraction::default(), failure_message(span, written));
                Binding::Pattern(Box::new(PatternBinding { abstraction, pattern, ty, value, exports, failure, span }))
            }
            BindingKind::PatternSynonym(_) => unreachable!("a pattern synonym is a component of its own"),
        }
    }

    /// The variable that a binding's pattern has just made for the binder.
    fn matched_variable(&mut self, binder: &Monomorphic, signatures: &Signatures) -> Option<Local> {
        let Variable::Local(matched) = self.variables[&binder.binder.name.resolution].variable else { return None };
        self.fit(matched.ty, binder.expected, binder.binder.name.span);
        self.enter_monomorphic(binder, signatures);
        Some(matched)
    }

    /// Declares the binder at its final type, and gives the variable that takes all of the component's quantifiers.
    /// Where those differ, the first is defined as an instance of the second.
    fn export(&mut self, binder: &Monomorphic, generalised: &mut Generalised) -> Variable {
        let Generalised { general, signatures, closed, instances } = generalised;
        let name = &binder.binder.name;
        let is_monomorphic = general.variables.is_empty() && general.givens.is_empty();
        let body = self.checker.zonk(binder.local.ty);
        let complete = general.close(body);
        let own = match signatures.get(&name.resolution) {
            Some(&(_, variable)) => variable,
            None if is_monomorphic => self.new_variable(name, body),
            None => {
                let ty = self.checker.quantify_inferred(general, body, name.span);
                self.new_variable(name, ty)
            }
        };
        let flags = own.ty().flags();
        self.declare(name, own, *closed && !flags.has_metas() && !flags.has_vars());
        if own.ty().same_as(complete) {
            return own;
        }
        self.late.push(Check::lifted(name.text, body, name.span, "be bound together with polymorphic values"));
        let whole = match own {
            Variable::Global(name, _) => Variable::Global(name.prefixed("$general"), complete),
            Variable::Local(local) => Variable::Local(self.fresh_local(local.name, complete)),
        };
        let expected = Expected::new(own.ty(), Reason::Signature(name.span));
        instances.push(Binding::value(own, self.subsume(Expr::Variable(whole), complete, expected, name.span)));
        whole
    }

    /// `value :: type` where the type has wildcards.
    pub(super) fn partially_annotated(&mut self, value: &ast::Expr, partial: &ast::SigType) -> (Expr, Type) {
        self.checker.enter_scope(ScopeOrigin::new(partial.body.span, ScopeKind::Inferred));
        let mut general = Generalisation::default();
        let expected = self.assume_partial_signature(partial, &mut general);
        let value = self.check(value, expected);
        self.generalise_further(&mut general, &[expected.ty], !has_written_context(partial));
        (abstraction_of(&general).around(value), general.close(self.checker.zonk(expected.ty)))
    }
}

fn abstraction_of(general: &Generalisation) -> Abstraction {
    Abstraction { variables: general.variables.clone(), givens: general.givens.clone() }
}

fn partial_signatures<'b>(binding: &'b ast::Binding, complete: &Signatures) -> impl Iterator<Item = &'b ast::SigType> {
    let binders = binding.binders.iter().filter(|binder| !complete.contains_key(&binder.name.resolution));
    binders.filter_map(|binder| binder.signature.as_ref())
}

/// Whether the monomorphism restriction covers the binding.
fn is_restricted(binding: &ast::Binding, signatures: &Signatures) -> bool {
    !matches!(&binding.kind, BindingKind::Function(clauses) if !clauses[0].patterns.is_empty())
        && !partial_signatures(binding, signatures).any(has_written_context)
}

fn has_written_context(signature: &ast::SigType) -> bool {
    let body = match &signature.body.kind {
        ast::TypeKind::Forall { body, .. } => body,
        _ => &signature.body,
    };
    matches!(body.kind, ast::TypeKind::Qualified(..))
}

/// Whether the binding takes a value apart at once, as a `case` does. Its variables may well be unlifted.
fn is_strict_match(binding: &ast::Binding) -> bool {
    let BindingKind::Pattern(pattern, _) = &binding.kind else { return false };
    match &pattern.kind {
        PatternKind::Bang(inner) => !matches!(inner.kind, PatternKind::Var(_)),
        other => matches!(other, PatternKind::Tuple(Boxity::Unboxed, _) | PatternKind::UnboxedSum(..)),
    }
}
