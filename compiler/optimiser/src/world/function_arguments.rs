//! Which parameters of a function are worth a copy of it for a known function argument.

use tenon_core::{Binding, Expr, Lambda, Newtypes, Var};
use tenon_support::Name;

use super::specialise::Template;
use super::{Progress, Source, Stage, World};
use crate::terms;

/// In nodes: no larger function is copied.
const LARGEST: usize = 1500;
/// In nodes: all copies together are at most this large, and as large again as the user's code.
const BUDGET: usize = 12_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Called {
    Never,
    /// Worth a copy for a function without free variables.
    Somewhere,
    /// In every round of a recursion that passes it on unchanged: worth a copy for a closure too.
    InRecursion,
}

impl World<'_> {
    /// The finished function, and how it calls each parameter.
    pub fn function_template(&self, name: Name) -> Option<(Template, &'static [Called])> {
        let source = self.source(name);
        let Progress::Done(staged) = source.stages[Stage::Late as usize].get() else { return None };
        let lambda = terms::as_function(staged.body).filter(|lambda| terms::fits(&lambda.body, LARGEST))?;
        if source.called_params.get().is_none() {
            // Functions that call each other see nothing here meanwhile.
            source.called_params.set(Some(&[]));
            source.called_params.set(Some(
                lambda
                    .params
                    .iter()
                    .enumerate()
                    .map(|(index, &param)| self.how_called(source, lambda, index, param))
                    .collect::<Vec<_>>()
                    .leak(),
            ));
        }
        Some((Template { source, body: staged.body, stage: Stage::Late }, source.called_params.get()?))
    }

    fn how_called(&self, source: &Source, lambda: &Lambda, index: usize, param: Var) -> Called {
        let (mut called, mut recurses, mut is_static) = (Called::Never, false, true);
        let is_param = |expr: &Expr| terms::as_var(expr) == Some(param);
        lambda.body.walk(&mut |expr| match terms::split_call(expr) {
            (Expr::Global(name, _), _, args @ [_, ..]) if *name == source.name => {
                recurses = true;
                is_static &= args.get(index).is_some_and(is_param);
            }
            (Expr::Global(name, _), _, args) if args.iter().any(is_param) => {
                let theirs = self.function_template(*name).map_or(&[][..], |(_, called)| called);
                called = args
                    .iter()
                    .zip(theirs)
                    .filter(|(arg, _)| is_param(arg))
                    .fold(called, |called, (_, theirs)| called.max(*theirs));
            }
            (head, _, [_, ..]) if is_param(head) => called = called.max(Called::Somewhere),
            _ => {}
        });
        match called {
            _ if !is_static => Called::Never,
            Called::Somewhere if recurses => Called::InRecursion,
            _ => called,
        }
    }

    /// Takes the size of a copy from the budget, if that allows it.
    pub(super) fn affords(&self, body: &Expr) -> bool {
        self.copied.set(self.copied.get() + terms::node_count(body));
        self.copied.get() <= BUDGET + 8 * self.mentions().values().sum::<u32>() as usize
    }

    /// A top-level function for a lambda, applied to the lambda's free variables.
    pub fn lift_lambda(&self, owner: Name, lambda: Expr, free: Vec<Var>) -> Expr {
        let captured = terms::vars(&free);
        let params = free.into_iter().map(|var| Var { evaluated: false, one_shot: false, ..var }).collect();
        let body = Expr::lambda(Vec::new(), params, lambda);
        let binding = Binding::new(self.generate_name(owner, "lambda"), self.type_of(&body), body);
        let source = self.register(Source { has_one_caller: true, ..self.new_source(binding, Stage::Late) });
        Expr::Global(source.name, source.ty).apply(&[], captured)
    }
}
