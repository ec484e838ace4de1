//! Bindings whose types are inferred, and their generalisation.
//!
//! Note [Each binding abstracts for itself]
//! The bindings of a component are checked together, at monomorphic types, and quantified over the same variables and
//! dictionaries. Rather than share one abstraction through a tuple, each gets a copy of it and passes the variables
//! and dictionaries on to the others, which leaves plain functions for the optimiser to specialise. A binder whose
//! own type needs only some of the quantifiers is defined as an instance of the one that takes them all.

use tenon_core::Type;
use tenon_support::Span;
use tenon_syntax::Extension;
use tenon_syntax::ast::{self, BindingKind, Boxity, PatternKind};

use super::binding::{Signatures, extent};
use super::late::Check;
use super::{Entry, Expected, Terms};
use crate::constraint::{Reason, ScopeKind, ScopeOrigin};
use crate::coverage::Coverage;
use crate::solve::Generalisation;
use crate::typed::{Abstraction, Binding, Expr, Group, Local, MatchContext, Pattern, PatternBinding, Variable};

/// A binder while its type is being inferred.
struct Monomorphic<'b> {
    binder: &'b ast::Binder,
    local: Local,
    expected: Expected,
}

/// A binding whose parts are checked, before generalisation.
enum Checked {
    Function(Expr),
    /// The pattern, its variables in the order of the binders, and its type.
    Pattern(Pattern, Vec<Local>, Type, Expr),
}

impl Terms<'_, '_> {
    pub(super) fn infer_component(
        &mut self,
        component: &ast::Component,
        signatures: &Signatures,
        top_level: bool,
        into: &mut Vec<Binding>,
    ) {
        let bindings = &component.bindings;
        let closed = top_level || self.is_closed(component);
        let is_partial =
            |binder: &ast::Binder| binder.signature.is_some() && !signatures.contains_key(&binder.name.resolution);
        let generalises = bindings.iter().any(|binding| binding.binders.iter().any(is_partial))
            || (closed || !self.checker.has(Extension::MonoLocalBinds)) && !bindings.iter().any(is_strict_match);
        if generalises {
            self.checker.enter_scope(ScopeOrigin::new(bindings[0].span, ScopeKind::Inferred));
        }
        let mut written = Abstraction::default();
        let mut restricted = false;
        let mut binders: Vec<Vec<Monomorphic>> = Vec::new();
        for binding in bindings {
            let has_context = binding.binders.iter().any(|binder| is_partial(binder) && has_context(binder));
            restricted |= !has_context
                && !matches!(&binding.kind, BindingKind::Function(clauses) if !clauses[0].patterns.is_empty());
            let declare = |binder| self.monomorphic(binder, signatures, component.recursive, &mut written);
            binders.push(binding.binders.iter().map(declare).collect());
        }
        let checked = self.check_monomorphically(bindings, &binders, signatures);
        let mut general = Generalisation { variables: written.variables, givens: written.givens };
        if generalises {
            let types: Vec<Type> = binders.iter().flatten().map(|binder| binder.local.ty).collect();
            let inferred =
                self.checker.generalise(&types, restricted && self.checker.has(Extension::MonomorphismRestriction));
            general.variables.extend(inferred.variables);
            general.givens.extend(inferred.givens);
        }
        let abstraction = Abstraction { variables: general.variables.clone(), givens: general.givens.clone() };
        let calls_itself = component.recursive && bindings.len() == 1 && !general.givens.is_empty();
        let mut instances = Vec::new();
        for ((binding, binders), checked) in bindings.iter().zip(&binders).zip(checked) {
            let mut export = |binder| self.export(binder, &general, signatures, closed, &mut instances);
            let variables: Vec<Variable> = binders.iter().map(&mut export).collect();
            let is_inside = calls_itself && matches!(checked, Checked::Function(_));
            if component.recursive && !is_inside {
                for (binder, &variable) in binders.iter().zip(&variables) {
                    self.output.recursive_uses.insert(binder.local.id, abstraction.pass_to(Expr::Variable(variable)));
                }
            }
            into.push(match (checked, &binding.kind) {
                (Checked::Pattern(pattern, locals, ty, value), BindingKind::Pattern(written, _)) => {
                    let exports = locals.into_iter().zip(variables).zip(binders);
                    let exports =
                        exports.map(|((local, variable), binder)| (local, variable, binder.binder.inline)).collect();
                    let (abstraction, pattern_span, span) =
                        (abstraction.clone(), without_bang(written).span, binding.span);
                    Binding::Pattern(Box::new(PatternBinding {
                        abstraction,
                        pattern,
                        ty,
                        value,
                        exports,
                        pattern_span,
                        span,
                    }))
                }
                (Checked::Function(mut value) | Checked::Pattern(.., mut value), _) => {
                    if is_inside {
                        let itself = binders[0].local;
                        value = Expr::local(itself)
                            .within(vec![Group::single(Binding::value(Variable::Local(itself), value), true)]);
                    }
                    Binding::Value {
                        variable: variables[0],
                        value: abstraction.clone().around(value),
                        inline: binders[0].binder.inline,
                    }
                }
            });
        }
        into.append(&mut instances);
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
        written: &mut Abstraction,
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

    fn assume_partial_signature(&mut self, partial: &ast::SigType, written: &mut Abstraction) -> Expected {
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
        bindings: &[ast::Binding],
        binders: &[Vec<Monomorphic>],
        signatures: &Signatures,
    ) -> Vec<Checked> {
        let check = |(binding, binders): (&ast::Binding, &Vec<Monomorphic>)| match &binding.kind {
            BindingKind::Function(clauses) => {
                let context = MatchContext::Function(binders[0].local.name);
                Checked::Function(self.function(clauses, context, binders[0].expected, extent(binding, clauses)))
            }
            BindingKind::Pattern(pattern, rhs) => {
                let (mark, ty) = (self.mark(), self.checker.fresh_meta());
                let pattern = self.pattern(pattern, ty);
                let locals = binders.iter().filter_map(|binder| self.matched_variable(binder, signatures)).collect();
                self.leave(mark);
                let value = self.right_hand_side(rhs, MatchContext::PatternBinding, Expected::plain(ty), binding.span);
                self.check_coverage(|| Coverage::of_binding(&pattern, ty, binding.span));
                Checked::Pattern(pattern, locals, ty, value)
            }
            BindingKind::PatternSynonym(_) => unreachable!("a pattern synonym is a component of its own"),
        };
        bindings.iter().zip(binders).map(check).collect()
    }

    /// The variable that a binding's pattern has just made for the binder.
    fn matched_variable(&mut self, binder: &Monomorphic, signatures: &Signatures) -> Option<Local> {
        let Variable::Local(matched) = self.variables[&binder.binder.name.resolution].variable else { return None };
        self.fit(matched.ty, binder.expected, binder.binder.name.span);
        self.enter_monomorphic(binder, signatures);
        Some(matched)
    }

    /// Declares the binder at its final type, and gives the variable that takes all of the component's quantifiers.
    /// Where those differ, `instances` gets the binding of one as the other.
    fn export(
        &mut self,
        binder: &Monomorphic,
        general: &Generalisation,
        signatures: &Signatures,
        closed: bool,
        instances: &mut Vec<Binding>,
    ) -> Variable {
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
        self.declare(name, own, closed && !flags.has_metas() && !flags.has_vars());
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
        let span: Span = partial.body.span;
        self.checker.enter_scope(ScopeOrigin::new(span, ScopeKind::Inferred));
        let mut written = Abstraction::default();
        let expected = self.assume_partial_signature(partial, &mut written);
        let value = self.check(value, expected);
        let inferred = self.checker.generalise(&[expected.ty], !has_written_context(partial));
        written.variables.extend(inferred.variables);
        written.givens.extend(inferred.givens);
        let general = Generalisation { variables: written.variables.clone(), givens: written.givens.clone() };
        (written.around(value), general.close(self.checker.zonk(expected.ty)))
    }
}

fn has_context(binder: &ast::Binder) -> bool {
    binder.signature.as_ref().is_some_and(has_written_context)
}

fn has_written_context(signature: &ast::SigType) -> bool {
    let body = match &signature.body.kind {
        ast::TypeKind::Forall { body, .. } => body,
        _ => &signature.body,
    };
    matches!(body.kind, ast::TypeKind::Qualified(..))
}

fn without_bang(pattern: &ast::Pattern) -> &ast::Pattern {
    if let PatternKind::Bang(inner) = &pattern.kind { inner } else { pattern }
}

/// Whether the binding takes a value apart at once, as a `case` does. Its variables may well be unlifted.
fn is_strict_match(binding: &ast::Binding) -> bool {
    let BindingKind::Pattern(pattern, _) = &binding.kind else { return false };
    match &pattern.kind {
        PatternKind::Bang(inner) => !matches!(inner.kind, PatternKind::Var(_)),
        other => matches!(other, PatternKind::Tuple(Boxity::Unboxed, _) | PatternKind::UnboxedSum(..)),
    }
}
