//! Firing rewrite rules.

use tenon_core::{Expr, Newtypes, Role, Substitution, Type, TypeList, Var};
use tenon_support::FxHashMap;

use super::call::Call;
use super::knowledge::Known;
use super::{Arg, Simplifier};
use crate::terms::{self, Step};
use crate::unfolding::Context;
use crate::world::{Miss, Rule, Source};

/// What one firing takes from the budget, so that a rule which rewrites to itself stops.
const FIRING_COST: isize = 12;
/// Firings nest no deeper.
const DEPTH_LIMIT: u32 = 400;
/// A call is copied into at most this many branches of an argument.
const BRANCHES: usize = 4;

impl<'a> Simplifier<'a> {
    /// Gives the call back where no rule fires, perhaps with some arguments simplified.
    pub(super) fn try_rules(&mut self, source: &'a Source, mut call: Call<'a>) -> Result<Expr, Call<'a>> {
        let mut finished = vec![false; call.args.len()];
        for rule in source.rules.iter().map(|rule| rule.get(self.world)) {
            if call.args.len() < rule.args.len() || !self.world.applies_in(rule, source.name, self.owner) {
                continue;
            }
            if !rule.activation.is_active(self.stage.phase()) {
                self.revisit = self.revisit.min(self.stage.next_active(rule.activation));
                self.world.note_miss(rule, self.owner, Miss::Inactive);
                continue;
            }
            for (index, pattern) in rule.args.iter().enumerate() {
                if !rule.is_wildcard(pattern) && !std::mem::replace(&mut finished[index], true) {
                    self.finish_in_place(&mut call.args[index], Context::RuleArgument);
                }
            }
            let mut matcher = Matcher::new(self, rule);
            match matcher.call(call.types, &call.args) {
                Ok(()) if self.fuel <= 0 || self.depth >= DEPTH_LIMIT => self.world.note_exhausted(rule, self.owner),
                Ok(()) => {
                    let found = matcher.found;
                    return Ok(self.fire(rule, found, call));
                }
                Err(index) => {
                    if self.fuel > 0 && self.matches_in_branch(source, rule, index, &call) {
                        return Ok(self.push_into_argument(source, index, call));
                    }
                    self.world.note_miss(rule, self.owner, self.explain(rule, index, &call));
                }
            }
        }
        Err(call)
    }

    fn fire(&mut self, rule: &'a Rule, mut found: Found<'a>, mut call: Call<'a>) -> Expr {
        self.world.note_firing(rule, self.owner, self.stage);
        self.fuel -= FIRING_COST;
        self.depth += 1;
        self.changed = true;
        let extra = call.args.split_off(rule.args.len());
        for (pattern, arg) in rule.args.iter().zip(call.args).filter(|(pattern, _)| rule.is_wildcard(pattern)) {
            found.values.extend(terms::as_var(pattern).map(|param| (param, arg)));
        }
        let types = rule.type_params.iter().map(|&param| found.types.get(param).unwrap_or_else(Type::any));
        let types = types.chain(call.types.iter().skip(rule.types.len()).copied()).collect();
        let value = |param: &Var| found.values.remove(param).unwrap_or_else(|| Arg::Output(terms::filler(param.ty)));
        let args = rule.params.iter().map(value).chain(extra).collect();
        // Binders are unique, so bindings that the match looked through can come out whole.
        for step in found.floated {
            match step {
                Step::Let(var, value) => self.define(var, value),
                other => self.steps.push(other),
            }
        }
        self.inline(&rule.rhs, call.cont.applied(types, args))
    }

    /// Whether the argument is a match that the function would evaluate anyway, with a branch that the rule wants.
    fn matches_in_branch(&self, source: &Source, rule: &Rule, index: usize, call: &Call<'a>) -> bool {
        let (Some(Arg::Output(arg)), Some((wanted, _))) =
            (call.args.get(index), rule.args.get(index).and_then(terms::called_global))
        else {
            return false;
        };
        let (mut ends, mut is_wanted) = (0, false);
        terms::for_each_tail(arg, &mut |tail| {
            ends += usize::from(!matches!(tail, Expr::Jump(..)) && !self.input_diverges(tail));
            is_wanted |= terms::called_global(tail).is_some_and(|(name, _)| name == wanted);
        });
        is_wanted
            && ends <= BRANCHES
            && branches(arg)
            && self.world.evaluates_argument(source, index, call.args.len(), self.stage)
    }

    fn push_into_argument(&mut self, source: &Source, index: usize, call: Call<'a>) -> Expr {
        self.fuel -= FIRING_COST;
        self.changed = true;
        let mut args = self.finish_all(call.args);
        let mut pushed = args[index].take();
        let is_end = |this: &Self, tail: &Expr| !matches!(tail, Expr::Jump(..)) && !this.input_diverges(tail);
        let mut ends = 0;
        terms::for_each_tail(&pushed, &mut |tail| ends += usize::from(is_end(self, tail)));
        if ends > 1 {
            args = args.into_iter().map(|arg| self.name(arg)).collect();
        }
        terms::for_each_tail_mut(&mut pushed, &mut |tail| {
            if is_end(self, tail) {
                let mut args = if ends > 1 { args.clone() } else { std::mem::take(&mut args) };
                args[index] = tail.take();
                *tail = Expr::Global(source.name, source.ty).apply(&call.types, args);
            } else if !matches!(tail, Expr::Jump(..)) {
                *tail = self.diverge(tail.take());
            }
        });
        self.argument(Arg::Output(pushed), call.cont)
    }

    fn explain(&self, rule: &Rule, index: usize, call: &Call<'a>) -> Miss {
        match (rule.args.get(index).and_then(terms::called_global), call.args.get(index)) {
            _ if index >= rule.args.len() => Miss::Types,
            (Some(_), Some(Arg::Output(Expr::Var(var))))
                if !var.evaluated && var.occurs != tenon_core::Occurs::Once =>
            {
                Miss::Variable(index, var.name)
            }
            (Some((wanted, _)), _) => Miss::NotCall(index, wanted),
            _ => Miss::Differs(index),
        }
    }
}

fn branches(expr: &Expr) -> bool {
    match expr {
        Expr::Let(binding) => branches(&binding.body),
        Expr::LetRec(_, body) => branches(body),
        _ => matches!(expr, Expr::Case(_) | Expr::Join(..)),
    }
}

#[derive(Default)]
struct Found<'a> {
    types: Substitution,
    values: FxHashMap<Var, Arg<'a>>,
    floated: Vec<Step>,
}

struct Matcher<'s, 'a> {
    simplifier: &'s Simplifier<'a>,
    rule: &'a Rule,
    found: Found<'a>,
    /// The parameters of the pattern's lambdas, with those of the target's.
    lambdas: Vec<(Var, Var)>,
}

impl<'s, 'a> Matcher<'s, 'a> {
    fn new(simplifier: &'s Simplifier<'a>, rule: &'a Rule) -> Self {
        Self { simplifier, rule, found: Found::default(), lambdas: Vec::new() }
    }

    /// On failure, gives the argument that differs, or one past the last where the types do.
    fn call(&mut self, types: TypeList, args: &[Arg<'a>]) -> Result<(), usize> {
        let rule = self.rule;
        if !self.types(rule.types, types) {
            return Err(rule.args.len());
        }
        let differs = |(pattern, arg): (&Expr, &Arg)| match arg {
            Arg::Output(target) if !rule.is_wildcard(pattern) => !self.expr(pattern, target),
            _ => false,
        };
        rule.args.iter().zip(args).position(differs).map_or(Ok(()), Err)
    }

    fn types(&mut self, patterns: TypeList, targets: TypeList) -> bool {
        let target = |index| targets.get(index).copied().unwrap_or_else(Type::any);
        patterns
            .iter()
            .enumerate()
            .all(|(index, &pattern)| self.found.types.match_type(&self.rule.type_params, pattern, target(index)))
    }

    /// The types inside an argument follow from the outer ones, and only those of its own are news.
    fn inner_types(&mut self, patterns: TypeList, targets: TypeList) -> bool {
        patterns.iter().zip(targets.iter()).all(|(&pattern, &target)| {
            self.found.types.match_type(&self.rule.type_params, pattern, target)
                || pattern.as_var().is_some()
                || target.flags().has_any()
        })
    }

    fn all(&mut self, patterns: &[Expr], targets: &[Expr]) -> bool {
        patterns.len() == targets.len()
            && patterns.iter().zip(targets).all(|(pattern, target)| self.expr(pattern, target))
    }

    fn expr(&mut self, pattern: &Expr, target: &Expr) -> bool {
        if let Some(var) = terms::as_var(pattern) {
            return self.variable(var, target);
        }
        if self.rule.is_evidence(pattern) {
            return true;
        }
        let ((head, types, args), (target_head, target_types, target_args)) =
            (terms::split_call(pattern), terms::split_call(target));
        match (head, target_head) {
            (_, Expr::Let(binding)) if target_args.is_empty() && self.lambdas.is_empty() => {
                self.found.floated.push(Step::Let(binding.var, binding.value.clone()));
                self.expr(pattern, &binding.body)
            }
            (_, Expr::LetRec(bindings, body)) if target_args.is_empty() && self.lambdas.is_empty() => {
                self.found.floated.push(Step::LetRec(bindings.clone()));
                self.expr(pattern, body)
            }
            (Expr::Global(name, _), Expr::Global(other, _)) if name == other => {
                self.inner_types(types, target_types) && self.all(args, target_args)
            }
            (Expr::Var(var), _) if !args.is_empty() && args.len() <= target_args.len() => {
                let (first, last) = target_args.split_at(target_args.len() - args.len());
                let function = target_head.clone().apply(&target_types, first.to_vec());
                // Nothing outside fixes the types between a function and its arguments.
                let ty = self.simplifier.world.type_of(&function);
                self.found.types.match_type(&self.rule.type_params, var.ty, ty)
                    && self.expr(head, &function)
                    && self.all(args, last)
            }
            (Expr::Lit(literal), Expr::Lit(other)) => literal == other,
            (Expr::Con(con, _, fields), Expr::Con(other, _, target_fields)) => {
                con == other && self.all(fields, target_fields)
            }
            (Expr::Lam(lambda), Expr::Lam(other))
                if lambda.params.len() == other.params.len() && target_args.is_empty() =>
            {
                let depth = self.lambdas.len();
                self.lambdas.extend(lambda.params.iter().copied().zip(other.params.iter().copied()));
                let matches = self.expr(&lambda.body, &other.body);
                self.lambdas.truncate(depth);
                matches
            }
            _ => target_args.is_empty() && self.look_through(target_head).is_some_and(|seen| self.expr(pattern, seen)),
        }
    }

    /// What an atom is bound to, where a match may repeat that.
    fn look_through(&self, atom: &Expr) -> Option<&'a Expr> {
        let simplifier = self.simplifier;
        simplifier.constructor_of(atom).or_else(|| match atom {
            Expr::Var(var) => match simplifier.knowledge.of(*var) {
                Known::Partial(call) | Known::Repeatable(call) | Known::Same(call) => Some(*call),
                Known::Function(unfolding) if unfolding.is_tiny() => unfolding.body,
                _ => None,
            },
            Expr::Global(name, _) if simplifier.world.source(*name).role == Role::Wrapper => {
                Some(simplifier.world.source(*name).body)
            }
            Expr::Global(name, _) if *name == tenon_core::known::identity() => {
                Some(simplifier.world.source(*name).body)
            }
            _ => None,
        })
    }

    fn variable(&mut self, var: Var, target: &Expr) -> bool {
        if let Some((_, bound)) = self.lambdas.iter().find(|(param, _)| *param == var) {
            return terms::as_var(target) == Some(*bound);
        }
        if !self.lambdas.is_empty()
            && terms::free_vars([target]).iter().any(|free| self.lambdas.iter().any(|(_, bound)| bound == free))
        {
            return false;
        }
        match self.found.values.get(&var) {
            Some(Arg::Output(earlier)) => var.dictionary || same_term(earlier, target),
            _ => {
                self.found.values.insert(var, Arg::Output(target.clone()));
                true
            }
        }
    }
}

fn same_term(first: &Expr, second: &Expr) -> bool {
    let all = |first: &[Expr], second: &[Expr]| {
        first.len() == second.len() && first.iter().zip(second).all(|(a, b)| same_term(a, b))
    };
    match (first.erased(), second.erased()) {
        (Expr::Var(first), Expr::Var(second)) => first == second,
        (Expr::Global(first, _), Expr::Global(second, _)) => first == second,
        (Expr::Lit(first), Expr::Lit(second)) => first == second,
        (Expr::Con(con, _, args), Expr::Con(other, _, others)) => con == other && all(args, others),
        (Expr::App(function, _, args), Expr::App(other, _, others)) => same_term(function, other) && all(args, others),
        _ => false,
    }
}
