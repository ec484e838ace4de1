//! What a well-kinded type must also satisfy: quantifiers only where the extensions allow them, constraints of the
//! allowed forms, and no variable that a call could not determine.

use tenon_core::{TyVar, Type, TypeNode, Visibility};
use tenon_support::{Diagnostic, Span};
use tenon_syntax::Extension;

use crate::builtin_types::constraint_kind;
use crate::checker::Checker;
use crate::constraint::{Origin, Predicate, Reason, ScopeKind, ScopeOrigin};

/// Where a type stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Position {
    Signature,
    /// Beside an arrow, or as a field or the right side of a synonym.
    Nested,
    /// As the argument of a type constructor.
    Argument,
    /// Where no extension allows a quantifier: in the head of an instance or an equation of a family.
    Monotype,
}

impl Checker<'_> {
    pub(crate) fn check_validity(&mut self, ty: Type, position: Position, span: Span) {
        if !ty.flags().has_foralls() {
            return;
        }
        let argument = if position == Position::Monotype { position } else { Position::Argument };
        let nested = if position == Position::Signature { Position::Nested } else { position };
        match *ty.node() {
            TypeNode::Forall(..) | TypeNode::Qual(..) if !self.allows_quantifier(position, span) => {}
            TypeNode::Forall(binder, _)
                if binder.visibility == Visibility::Required && position == Position::Signature =>
            {
                self.error(span, "`forall ... ->` can only be part of a kind, not of the type of a value");
            }
            TypeNode::Forall(_, body) => self.check_validity(body, position, span),
            TypeNode::Qual(predicate, body) => {
                self.check_predicate(predicate, span);
                self.check_validity(body, position, span);
            }
            TypeNode::Fun(argument, result) => {
                self.check_validity(argument, nested, span);
                self.check_validity(result, nested, span);
            }
            TypeNode::Alias(_, arguments, expansion) => {
                arguments.iter().for_each(|&ty| self.check_validity(ty, argument, span));
                // The module of a synonym needed the extensions for it; its users need none to name it.
                let is_nested = matches!(position, Position::Signature | Position::Nested);
                if !is_nested {
                    self.check_validity(expansion, position, span);
                }
            }
            TypeNode::Family(_, arguments) => {
                arguments.iter().for_each(|&ty| self.check_validity(ty, Position::Monotype, span))
            }
            TypeNode::Con(name, arguments) => {
                let is_unboxed = name.as_str().starts_with("(#");
                arguments
                    .iter()
                    .for_each(|&ty| self.check_validity(ty, if is_unboxed { nested } else { argument }, span));
            }
            _ => ty.for_each_child(|child| self.check_validity(child, argument, span)),
        }
    }

    fn allows_quantifier(&mut self, position: Position, span: Span) -> bool {
        let before = self.diagnostics.len();
        match position {
            Position::Signature => {}
            Position::Nested => self.require(Extension::RankNTypes, span, "a `forall` or context within a type"),
            Position::Argument => {
                self.require(Extension::ImpredicativeTypes, span, "a `forall` or context in the argument of a type");
            }
            Position::Monotype => self.error(span, "a type with a `forall` or context cannot be used here"),
        }
        self.diagnostics.len() == before
    }

    /// Checks a constraint in a written context.
    pub(crate) fn check_predicate(&mut self, predicate: Type, span: Span) {
        if let TypeNode::Alias(_, arguments, _) = *predicate.node() {
            return arguments.iter().for_each(|&ty| self.check_validity(ty, Position::Argument, span));
        }
        match Predicate::of(predicate) {
            Predicate::Quantified => {
                self.require(Extension::QuantifiedConstraints, span, "a constraint with a `forall` or context");
                let mut head = predicate;
                while let TypeNode::Forall(_, body) | TypeNode::Qual(_, body) = *head.unaliased().node() {
                    head = body;
                }
                if matches!(head.unaliased().node(), TypeNode::Family(..))
                    || matches!(Predicate::of(head), Predicate::ImplicitParameter(..) | Predicate::Tuple(_))
                {
                    self.error(span, "a quantified constraint has to end in a class or a type variable");
                }
                return;
            }
            Predicate::Tuple(parts) => {
                self.require(Extension::ConstraintKinds, span, "a tuple within a context");
                return parts.iter().for_each(|&part| self.check_predicate(part, span));
            }
            Predicate::Equal(..) if !self.has(Extension::TypeFamilies) && !self.has(Extension::TypeOperators) => {
                self.require(Extension::GADTs, span, "an equality constraint");
            }
            Predicate::Class(..) if self.has(Extension::UndecidableInstances) => {}
            Predicate::Class(_, arguments) if !arguments.iter().all(|&argument| is_variable_headed(argument)) => {
                self.require(Extension::FlexibleContexts, span, "a constraint on a type that is not a variable");
            }
            Predicate::Irreducible if is_variable_headed(predicate) && predicate != Type::any() => {
                self.require(Extension::ConstraintKinds, span, "a type variable as a constraint");
            }
            _ => {}
        }
        self.check_validity(predicate, Position::Argument, span);
    }

    /// Checks the right side of a synonym, which may be a constraint.
    pub(crate) fn check_synonym(&mut self, expansion: Type, span: Span) {
        let mut kind = self.kind_of(expansion);
        let is_constraint = kind == constraint_kind();
        while let TypeNode::Fun(_, result) = *kind.unaliased().node() {
            kind = result;
        }
        if kind == constraint_kind() {
            self.require(Extension::ConstraintKinds, span, "a synonym for a constraint");
        }
        if !is_constraint {
            let position =
                if self.has(Extension::LiberalTypeSynonyms) { Position::Signature } else { Position::Nested };
            self.check_validity(expansion, position, span);
        }
    }

    /// Demands that a function of this type could be called at its own type, with nothing else to go by.
    pub(crate) fn check_ambiguity(&mut self, ty: Type, span: Span) {
        if !ty.flags().has_foralls() || self.has(Extension::AllowAmbiguousTypes) || is_evidently_unambiguous(ty) {
            return;
        }
        let origin = Origin::new(span, Reason::Ambiguity);
        self.enter_scope(ScopeOrigin::new(span, ScopeKind::Expected));
        let expected = self.skolemise(ty).body;
        let actual = self.instantiate(ty, origin).body;
        self.unify(actual, expected, origin);
        self.leave_scope();
    }

    pub(crate) fn ambiguous_signature(&mut self, span: Span, undetermined: &str) -> Diagnostic {
        Diagnostic::error(span, format!("this type is ambiguous: no use of it could determine `{undetermined}`")).note(
            "to leave that to type applications, add `{-# LANGUAGE AllowAmbiguousTypes #-}` at the top of the file",
        )
    }
}

fn is_variable_headed(ty: Type) -> bool {
    match *ty.unaliased().node() {
        TypeNode::App(function, _) => is_variable_headed(function),
        TypeNode::Var(_) | TypeNode::Bound(_) | TypeNode::Meta(_) | TypeNode::Any => true,
        _ => false,
    }
}

/// Whether the part after the contexts shows every quantified variable outside of families.
fn is_evidently_unambiguous(mut ty: Type) -> bool {
    let (mut variables, mut is_constrained) = (Vec::new(), ty.flags().has_families());
    let mut rest = ty;
    while let TypeNode::Forall(_, body) | TypeNode::Qual(_, body) = *rest.unaliased().node() {
        is_constrained |= matches!(rest.unaliased().node(), TypeNode::Qual(..));
        rest = body;
    }
    if !is_constrained {
        return true;
    }
    loop {
        ty = match *ty.unaliased().node() {
            TypeNode::Qual(_, body) => body,
            TypeNode::Forall(..) => {
                let (more, body) = ty.skolemise();
                variables.extend(more);
                body
            }
            _ => break,
        };
    }
    let mut shown = Vec::new();
    injective_variables(ty, &mut shown);
    variables.iter().all(|variable| shown.contains(variable))
}

/// Adds the variables that the type determines: those outside of families, and those in their kinds.
pub(crate) fn injective_variables(ty: Type, found: &mut Vec<TyVar>) {
    match *ty.node() {
        _ if !ty.flags().has_vars() => {}
        TypeNode::Var(variable) if !found.contains(&variable) => {
            found.push(variable);
            injective_variables(variable.kind(), found);
        }
        TypeNode::Family(..) => {}
        _ => ty.for_each_child(|child| injective_variables(child, found)),
    }
}
