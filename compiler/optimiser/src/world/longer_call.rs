//! Copies of a function that returns a function, for calls that pass the arguments of both at once.
//!
//! An interpreter in a state or reader monad does some work and then returns a lambda, so it cannot be eta-expanded:
//! a caller might share that work. A caller that applies the result on the spot shares nothing, and can have a copy
//! which is. The recursive calls in the copy then turn out to be of the same kind.

use tenon_core::{Binding, Expr, Rep, Type, Var};
use tenon_support::{FxHashMap, FxHashSet, Name};

use super::{Progress, Source, Stage, World};
use crate::{arity, terms};

/// A recursive newtype can take arguments without end.
const MOST_PARAMS: usize = 12;

/// Whether some result of a function with this body is a lambda.
pub(super) fn returns_lambda(body: &Expr) -> bool {
    let mut found = false;
    terms::for_each_tail(body, &mut |tail| found |= matches!(tail.erased(), Expr::Lam(_)));
    found
}

impl World<'_> {
    /// The copy of a finished function that also takes parameters like `extra`.
    pub fn for_longer_call(&self, name: Name, extra: &[Var]) -> Option<Name> {
        if let Some(&copy) = self.longer_calls.borrow().get(&(name, extra.len())) {
            return Some(copy);
        }
        let source = self.source(name);
        let Progress::Done(staged) = source.stages[Stage::Late as usize].get() else { return None };
        let lambda = terms::as_function(staged.body)?;
        let mut is_curried = returns_lambda(&lambda.body);
        terms::for_each_tail(&lambda.body, &mut |tail| {
            is_curried |= terms::called_global(tail).is_some_and(|(_, args)| !args.is_empty())
        });
        if !is_curried || lambda.params.len() + extra.len() > MOST_PARAMS || !self.affords(staged.body) {
            return None;
        }
        let mut body = staged.body.clone();
        arity::add_parameters(self, &mut body, extra, &mut staged.body.supply());
        let binding =
            Binding { inline: source.inline, ..Binding::new(self.generate_name(name, "applied"), source.ty, body) };
        let copy =
            self.register(Source { has_one_caller: source.has_one_caller, ..self.new_source(binding, Stage::Late) });
        self.longer_calls.borrow_mut().insert((name, extra.len()), copy.name);
        Some(copy.name)
    }

    /// Makes top-level the local loops that have longer calls, so that they can have copies. Returns whether any do.
    pub(super) fn lift_curried_loops(&self, owner: Name, body: &mut Expr) -> bool {
        let (mut arities, mut curried) = (FxHashMap::default(), FxHashSet::default());
        body.walk(&mut |expr| match expr {
            Expr::LetRec(bindings, _) => {
                arities.extend(
                    bindings.iter().filter_map(|(var, value)| Some((*var, terms::as_function(value)?.params.len()))),
                );
            }
            Expr::App(function, _, args) => {
                curried.extend(
                    terms::as_var(function).filter(|var| arities.get(var).is_some_and(|&arity| args.len() > arity)),
                );
            }
            _ => {}
        });
        !curried.is_empty() && self.lift_loops(owner, body, &curried)
    }

    fn lift_loops(&self, owner: Name, expr: &mut Expr, curried: &FxHashSet<Var>) -> bool {
        let mut changed = false;
        expr.for_each_child_mut(|child| changed |= self.lift_loops(owner, child, curried));
        let Expr::LetRec(group, body) = expr else { return changed };
        if !group.iter().any(|(var, _)| curried.contains(var))
            || group.iter().any(|(_, value)| terms::as_function(value).is_none())
        {
            return changed;
        }
        let free = terms::free_vars(group.iter().map(|(_, value)| value)).into_iter();
        let free = free.filter(|var| group.iter().all(|(member, _)| member != var));
        let free: Vec<Var> = free.map(|var| Var { evaluated: false, one_shot: false, ..var }).collect();
        if free.len() > MOST_PARAMS / 2 || free.iter().any(|var| var.rep == Rep::Tuple) {
            return changed;
        }
        let types: Vec<Type> = free.iter().map(|var| var.ty).collect();
        let global =
            |(var, _): &(Var, Expr)| (self.generate_name(owner, var.name.as_str()), Type::funs(&types, var.ty));
        let globals: Vec<(Name, Type)> = group.iter().map(global).collect();
        let call = |&(name, ty): &(Name, Type)| Expr::Global(name, ty).apply(&[], terms::vars(&free));
        let calls = group.iter().map(|(var, _)| *var).zip(globals.iter().map(call)).collect();
        for ((_, mut value), (name, ty)) in group.drain(..).zip(globals) {
            terms::substitute(&mut value, &calls);
            self.define(Binding::new(name, ty, Expr::lambda(Vec::new(), free.clone(), value)), Stage::Late);
        }
        terms::substitute(body, &calls);
        *expr = body.take();
        true
    }
}
