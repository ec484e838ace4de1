//! A recursive function as a local loop inside a function that is not, which can be inlined.
//!
//! `map f (x : xs) = f x : map f xs` becomes `map f = let go (x : xs) = f x : go xs in go`. Inlining that where `f` is
//! known gives a copy of the loop for that `f`.

use tenon_core::{Expr, Lambda, Newtypes, Type, Var};
use tenon_support::{Name, symbol};

use super::{Progress, Stage, World};
use crate::occurrence::Analyser;
use crate::terms;

/// In nodes: no larger function is copied.
const LARGEST: usize = 500;

pub struct LoopForm {
    pub body: Expr,
    /// The parameters that every round passes on unchanged, and that are called.
    pub called_params: Vec<usize>,
}

impl World<'_> {
    pub fn loop_form(&self, name: Name) -> Option<&'static LoopForm> {
        let source = self.source(name);
        let Progress::Done(staged) = source.stages[Stage::Late as usize].get() else { return None };
        let build = || {
            self.build_loop_form(
                name,
                terms::as_function(staged.body).filter(|lambda| terms::fits(&lambda.body, LARGEST))?,
            )
        };
        source.loop_form.get_or_init(build).as_ref()
    }

    fn build_loop_form(&self, name: Name, lambda: &Lambda) -> Option<LoopForm> {
        // Only a top-level function gets a copy for the calls that apply its result.
        if super::longer_call::returns_lambda(&lambda.body) {
            return None;
        }
        let mut is_static = vec![true; lambda.params.len()];
        let mut is_called = vec![false; lambda.params.len()];
        let (mut mentions, mut calls, mut same_types) = (0, 0, true);
        let own_types = terms::type_vars(&lambda.type_params);
        lambda.body.walk(&mut |expr| match expr {
            Expr::Global(other, _) => mentions += usize::from(*other == name),
            Expr::App(function, types, args) if matches!(**function, Expr::Global(other, _) if other == name) => {
                calls += 1;
                same_types &= types.starts_with(&own_types);
                for (index, param) in lambda.params.iter().enumerate() {
                    is_static[index] &= args.get(index).and_then(terms::as_var) == Some(*param);
                }
            }
            Expr::App(function, _, args) if !args.is_empty() => {
                lambda
                    .params
                    .iter()
                    .zip(&mut is_called)
                    .for_each(|(param, called)| *called |= terms::as_var(function) == Some(*param));
            }
            _ => {}
        });
        let called_params: Vec<usize> =
            (0..is_static.len()).filter(|&index| is_static[index] && is_called[index]).collect();
        if calls == 0 || calls < mentions || !same_types || called_params.is_empty() {
            return None;
        }
        // The loop keeps a parameter, so that it stays a function.
        if is_static.iter().all(|&is_static| is_static) {
            *is_static.iter_mut().enumerate().rfind(|(index, _)| !called_params.contains(index))?.1 = false;
        }

        let mut supply = Expr::Lam(Box::new(lambda.clone())).supply();
        let changing = |params: &[Var]| {
            params.iter().zip(&is_static).filter(|(_, is_static)| !**is_static).map(|(param, _)| *param).collect()
        };
        let outer: Vec<Var> = lambda
            .params
            .iter()
            .zip(&is_static)
            .map(|(&param, &is_static)| if is_static { param } else { supply.rename(param) })
            .collect();
        let mut inner = Lambda { type_params: Vec::new(), params: changing(&lambda.params), body: lambda.body.clone() };
        let result: Type = self.applied_type(self.source(name).ty, &own_types, outer.len());
        let go = supply.fresh(symbol!("go"), inner.type_with_result(result));
        redirect(&mut inner.body, name, go, &is_static, own_types.len());
        let start = Expr::Var(go).apply(&[], terms::vars(&changing(&outer)));
        let mut body = Expr::lambda(
            lambda.type_params.clone(),
            outer,
            Expr::LetRec(vec![(go, Expr::Lam(Box::new(inner)))], Box::new(start)),
        );
        Analyser::new(self).analyse(&mut body);
        Some(LoopForm { body, called_params })
    }
}

fn redirect(expr: &mut Expr, name: Name, go: Var, is_static: &[bool], own_types: usize) {
    expr.for_each_child_mut(|child| redirect(child, name, go, is_static, own_types));
    if let Expr::App(function, types, args) = expr
        && matches!(**function, Expr::Global(other, _) if other == name)
    {
        let mut is_static = is_static.iter();
        args.retain(|_| is_static.next() != Some(&true));
        *expr = Expr::Var(go).apply(&types[own_types..], std::mem::take(args));
    }
}
