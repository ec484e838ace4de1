//! Infers the contexts of derived instances. They may need each other, so all start empty and grow to a fixed point.

use tenon_core::{TyVar, Type, TypeNode};

use crate::checker::Checker;
use crate::constraint::Predicate;
use crate::declarations::DeclaredInstance;

/// Only a class with several parameters can have ever larger contexts; checking the methods then reports it.
const ROUND_LIMIT: usize = 50;

/// `unsettled` holds positions in `derived`, each with the constraints that the instance's context must provide.
pub(super) fn infer(checker: &mut Checker, derived: &mut [DeclaredInstance], unsettled: &[(usize, Vec<Type>)]) {
    for _ in 0..ROUND_LIMIT {
        let mut changed = false;
        for (position, constraints) in unsettled {
            let DeclaredInstance { instance, span, .. } = &mut derived[*position];
            if instance.variables.is_empty() {
                continue;
            }
            // What may not stand in an inferred context is left out, and so reported where the methods need it.
            let mut context = checker.simplify_context(constraints, *span);
            context.retain(|&predicate| is_simple(predicate, &instance.variables));
            if context.len() != instance.context.len() || context.iter().any(|p| !instance.context.contains(p)) {
                *instance = checker.set_instance_context(instance, context);
                changed = true;
            }
        }
        if !changed {
            return;
        }
    }
}

/// Whether the constraint is on a type like `a` or `f a`, and mentions none but the instance's.
fn is_simple(predicate: Type, variables: &[TyVar]) -> bool {
    let mut mentioned = Vec::new();
    predicate.collect_vars(&mut mentioned);
    mentioned.iter().all(|variable| variables.contains(variable))
        && match Predicate::of(predicate) {
            Predicate::Class(_, arguments) => {
                arguments.iter().any(|&argument| is_made_of_variables(argument, &mut Vec::new()))
                    && !predicate.flags().has_families()
            }
            Predicate::Irreducible => true,
            _ => false,
        }
}

/// No variable may repeat, or the instance could lead the solver to ever larger types.
fn is_made_of_variables(ty: Type, seen: &mut Vec<TyVar>) -> bool {
    match *ty.node() {
        TypeNode::Var(variable) if !seen.contains(&variable) => {
            seen.push(variable);
            true
        }
        TypeNode::App(function, argument) => {
            is_made_of_variables(function, seen) && is_made_of_variables(argument, seen)
        }
        _ => false,
    }
}

/// The contexts among a type's leading quantifiers.
pub(super) fn leading_constraints(mut ty: Type) -> Vec<Type> {
    let mut constraints = Vec::new();
    while let TypeNode::Qual(constraint, rest) = *ty.skolemise().1.unaliased().node() {
        constraints.push(constraint);
        ty = rest;
    }
    constraints
}
