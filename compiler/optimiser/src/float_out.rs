//! Full laziness: an expensive term that does not depend on a function's parameters is computed once, outside it.
//!
//! Programs lean on this for tables that are local to a function. Cheap terms stay where they are, since a thunk costs
//! more than computing them again, and so do partial applications and cheap list producers.

use tenon_core::{Binding, Expr, Inline, Newtypes, Operation, PrimOp, Rep, Role, Type, Var, VarSupply, builtin, known};
use tenon_support::{FxHashMap, FxHashSet, ModuleName, Name, symbol};

use crate::terms::{self, Step};
use crate::world::{Source, Stage, World};

/// Returns whether anything moved. A definition that `runs_once` gains nothing from leaving its own lambda.
pub fn run(world: &World, source: &Source, stage: Stage, body: &mut Expr, runs_once: bool) -> bool {
    let mut floater = Floater {
        world,
        source,
        stage,
        supply: body.supply(),
        levels: FxHashMap::default(),
        waiting: Vec::new(),
        constants: FxHashMap::default(),
        moved: false,
        uses_dup: world.modules().any(|module| module.name == dup_module()),
    };
    match body {
        Expr::Lam(lambda) if runs_once => {
            floater.bind(&lambda.params);
            floater.children(&mut lambda.body);
        }
        _ => floater.children(body),
    }
    floater.moved
}

fn is_list(ty: Type) -> bool {
    ty.as_con().is_some_and(|(name, _)| name == builtin::list())
}

fn dup_module() -> ModuleName {
    ModuleName { text: symbol!("Data.Dup"), bundled: true }
}

struct Floater<'a> {
    world: &'a World<'a>,
    source: &'a Source,
    stage: Stage,
    supply: VarSupply,
    /// How many functions enclose each binder.
    levels: FxHashMap<Var, usize>,
    /// For each enclosing function, the bindings that will go just outside it.
    waiting: Vec<Vec<Step>>,
    /// Variables that have become top-level.
    constants: FxHashMap<Var, Expr>,
    moved: bool,
    uses_dup: bool,
}

impl Floater<'_> {
    fn level(&self) -> usize {
        self.waiting.len()
    }

    fn bind(&mut self, vars: &[Var]) {
        let level = self.level();
        self.levels.extend(vars.iter().map(|&var| (var, level)));
    }

    /// The innermost level that a term needs: a free label pins it. `None` for a constant.
    fn needed_level(&self, exprs: &[&Expr], own: &[Var]) -> Option<usize> {
        terms::free_vars(exprs.iter().copied())
            .iter()
            .filter(|var| !own.contains(var) && !self.constants.contains_key(var))
            .map(|var| self.levels.get(var).copied().unwrap_or(usize::MAX))
            .max()
    }

    fn term(&mut self, expr: &mut Expr) {
        if !self.waiting.is_empty() && self.should_move(expr) {
            let ty = self.world.type_of(expr);
            if Rep::of(ty) == Rep::Lifted && ty != Type::any() && self.world.split_function(ty).is_none() {
                let var = self.supply.fresh(symbol!("lvl"), ty);
                let value = std::mem::replace(expr, var.into());
                self.relocate(vec![(var, value)], false);
            }
        }
        self.children(expr);
    }

    fn should_move(&self, expr: &Expr) -> bool {
        !expr.is_atom()
            && terms::as_function(expr).is_none()
            && self.leaves_function(&[expr], &[])
            && self.is_worth_sharing(expr)
    }

    fn is_fusible(&self, expr: &Expr) -> bool {
        let has_rules = |name| !self.world.source(name).rules.is_empty();
        terms::called_global(expr).is_some_and(|(name, _)| self.world.is_fusible(name, self.stage) || has_rules(name))
    }

    fn leaves_function(&self, exprs: &[&Expr], own: &[Var]) -> bool {
        /// In nodes. Looking at every larger term would take quadratic time.
        const LARGEST: usize = 600;
        exprs.iter().all(|expr| terms::fits(expr, LARGEST))
            && self.needed_level(exprs, own).is_none_or(|needed| needed < self.level())
    }

    fn is_worth_sharing(&self, expr: &Expr) -> bool {
        let (mut is_expensive, mut is_pinned) = (false, false);
        self.weigh(expr, &mut is_expensive, &mut is_pinned);
        is_expensive
            && !is_pinned
            && !terms::called_global(expr).is_some_and(|(name, args)| self.world.diverges(name, args.len(), self.stage))
    }

    fn weigh(&self, expr: &Expr, is_expensive: &mut bool, is_pinned: &mut bool) {
        match expr {
            Expr::Prim(Operation::Prim(PrimOp::Dup), ..) => *is_pinned = true,
            Expr::Global(name, _) => *is_pinned |= self.uses_dup && self.may_copy(*name, &mut FxHashSet::default()),
            Expr::LetRec(bindings, _) => {
                *is_expensive |= bindings.iter().any(|(var, value)| {
                    !is_list(var.ty) && !self.is_generator(value, &|head| terms::as_var(head) == Some(*var))
                });
            }
            Expr::Join(_, true, _) => *is_expensive = true,
            Expr::App(function, _, args) if !args.is_empty() => match **function {
                Expr::Global(name, _) if self.world.diverges(name, args.len(), self.stage) => return,
                Expr::Global(name, _) => {
                    let is_cheap =
                        self.world.source(name).role != Role::Ordinary || self.produces_cheaply(name, expr, args);
                    *is_expensive |= !is_cheap && args.len() >= self.world.arity(name, self.stage);
                }
                Expr::Var(function) => *is_expensive |= self.levels.contains_key(&function),
                _ => *is_expensive = true,
            },
            _ => {}
        }
        expr.for_each_child(|child| self.weigh(child, is_expensive, is_pinned));
    }

    /// Whether a call can reach `dup` through the user's functions. Shared, its copy would be kept like an original.
    fn may_copy(&self, name: Name, seen: &mut FxHashSet<Name>) -> bool {
        let mut copies = name.module() == dup_module();
        if !name.module().bundled && seen.insert(name) && self.world.source(name).arity > 0 {
            terms::for_each_global(self.world.source(name).body, |other| copies = copies || self.may_copy(other, seen));
        }
        copies
    }

    /// Whether the call makes a list with little work an element. Kept, such a list costs more than it saves.
    fn produces_cheaply(&self, name: Name, call: &Expr, args: &[Expr]) -> bool {
        let is_cheap = |arg: &Expr| {
            let body = match arg.erased() {
                _ if self.world.split_function(self.world.type_of(arg)).is_none() => return true,
                Expr::Lam(_) | Expr::Con(..) => return true,
                Expr::Var(var) => return !self.levels.contains_key(var) && !self.constants.contains_key(var),
                other => terms::called_global(other).and_then(|(name, _)| self.world.unfolding(name, self.stage).body),
            };
            body.is_some_and(|body| !self.is_worth_sharing(body))
        };
        let ty = self.world.type_of(call);
        // Inside `build`, the list's type is a variable.
        let makes_list = is_list(ty) || name == known::foldr() && ty.as_var().is_some();
        let is_itself = |head: &Expr| matches!(head, Expr::Global(other, _) if *other == name);
        let is_linear = || {
            self.world.is_fusible(name, self.stage)
                || name.module().bundled
                    && matches!(name.module().as_str(), "GHC.Internal.List" | "GHC.Internal.Fusion")
                || self.is_generator(self.world.source(name).body, &is_itself)
        };
        let bounds_a_range = name.module() == ModuleName::bundled("GHC.Enum");
        (bounds_a_range || makes_list && is_linear()) && args.iter().all(is_cheap)
    }

    /// Whether the function takes no list, and calls nothing but methods, and itself for the tail of a list.
    fn is_generator(&self, function: &Expr, is_itself: &dyn Fn(&Expr) -> bool) -> bool {
        let Some(lambda) = terms::as_function(function) else { return false };
        let (mut calls, mut tails) = (0, 0);
        lambda.body.walk(&mut |expr| {
            let (head, _, args) = terms::split_call(expr);
            let tail = match (expr, head) {
                (Expr::Con(con, _, fields), _) if *con == builtin::cons() => fields.last(),
                (Expr::App(..), Expr::Global(name, _)) if *name == builtin::cons().name() => args.get(1),
                (Expr::App(..), Expr::Global(name, _)) if self.world.source(*name).role != Role::Ordinary => None,
                (Expr::App(..), _) => return calls += usize::from(!args.is_empty()),
                _ => None,
            };
            if let Some(tail) = tail {
                terms::for_each_tail(tail, &mut |end| tails += usize::from(is_itself(terms::split_call(end).0)));
            }
        });
        tails > 0 && calls == tails && !lambda.params.iter().any(|param| is_list(param.ty))
    }

    /// Binds the group as far out as it can go.
    fn relocate(&mut self, mut group: Vec<(Var, Expr)>, recursive: bool) {
        let own: Vec<Var> = group.iter().map(|(var, _)| *var).collect();
        group.iter_mut().for_each(|(_, value)| terms::substitute(value, &self.constants));
        let needed = self.needed_level(&group.iter().map(|(_, value)| value).collect::<Vec<_>>(), &own);
        self.moved = true;
        let Some(level) = needed else { return self.make_constants(group) };
        let inner = self.waiting.split_off(level);
        self.bind(&own);
        group.iter_mut().for_each(|(_, value)| self.children(value));
        self.waiting.extend(inner);
        match recursive {
            true => self.waiting[level].push(Step::LetRec(group)),
            false => self.waiting[level].extend(group.into_iter().map(|(var, value)| Step::Let(var, value))),
        }
    }

    fn make_constants(&mut self, group: Vec<(Var, Expr)>) {
        let names: Vec<_> =
            group.iter().map(|(var, _)| self.world.generate_name(self.source.name, var.name.as_str())).collect();
        self.constants.extend(group.iter().zip(&names).map(|((var, _), &name)| (*var, Expr::Global(name, var.ty))));
        for ((var, mut value), name) in group.into_iter().zip(names) {
            terms::substitute(&mut value, &self.constants);
            self.world.define(Binding { inline: var.inline, ..Binding::new(name, var.ty, value) }, self.stage);
        }
    }

    /// Functions move too, so that the terms which call them can.
    fn should_move_bindings(&self, group: &[(Var, &Expr)]) -> bool {
        let (own, values): (Vec<Var>, Vec<&Expr>) = group.iter().copied().unzip();
        let is_movable = |(var, value): &(Var, &Expr)| match terms::as_function(value) {
            Some(_) => var.inline == Inline::DEFAULT && self.needed_level(&values, &own).is_none(),
            None => self.is_worth_sharing(value) && self.world.split_function(var.ty).is_none(),
        };
        !self.waiting.is_empty()
            && self.leaves_function(&values, &own)
            && (group.iter().all(is_movable)
                || group.len() > 1
                    && group.iter().any(|member| terms::as_function(member.1).is_none() && is_movable(member)))
    }

    fn function(&mut self, repeats: bool, visit: impl FnOnce(&mut Self)) -> Vec<Step> {
        if !repeats {
            visit(self);
            return Vec::new();
        }
        self.waiting.push(Vec::new());
        visit(self);
        self.waiting.pop().expect("pushed above")
    }

    /// A value whose floated bindings go before its own binding, so that it stays a value.
    fn value(&mut self, value: &mut Expr) -> Vec<Step> {
        let Some(lambda) = terms::as_function_mut(value) else {
            self.children(value);
            return Vec::new();
        };
        let repeats = self.levels.is_empty() || !lambda.params.iter().all(terms::is_one_shot);
        self.function(repeats, |this| {
            this.bind(&lambda.params);
            this.term(&mut lambda.body);
        })
    }

    fn children(&mut self, expr: &mut Expr) {
        let outside = match expr {
            Expr::Var(var) => {
                if let Some(constant) = self.constants.get(var) {
                    *expr = constant.clone();
                }
                return;
            }
            Expr::Lam(lambda) if !lambda.params.is_empty() => self.value(expr),
            Expr::Let(binding) => {
                terms::substitute(&mut binding.value, &self.constants);
                if self.should_move_bindings(&[(binding.var, &binding.value)]) {
                    self.relocate(vec![(binding.var, binding.value.take())], false);
                    *expr = binding.body.take();
                    return self.term(expr);
                }
                let outside = self.value(&mut binding.value);
                self.bind(&[binding.var]);
                self.term(&mut binding.body);
                outside
            }
            Expr::LetRec(bindings, body) => {
                bindings.iter_mut().for_each(|(_, value)| terms::substitute(value, &self.constants));
                if self.should_move_bindings(&bindings.iter().map(|(var, value)| (*var, value)).collect::<Vec<_>>()) {
                    self.relocate(std::mem::take(bindings), true);
                    *expr = body.take();
                    return self.term(expr);
                }
                self.bind(&bindings.iter().map(|(var, _)| *var).collect::<Vec<_>>());
                // What leaves a member may call the group, so it joins it.
                for step in bindings.iter_mut().flat_map(|(_, value)| self.value(value)).collect::<Vec<_>>() {
                    match step {
                        Step::Let(var, value) => bindings.push((var, value)),
                        Step::LetRec(group) => bindings.extend(group),
                        _ => unreachable!("only bindings float"),
                    }
                }
                self.term(body);
                return;
            }
            Expr::Join(points, recursive, body) => {
                let outside = self.function(*recursive, |this| {
                    for point in points {
                        this.bind(&point.lambda.params);
                        this.term(&mut point.lambda.body);
                    }
                });
                self.term(body);
                outside
            }
            Expr::Case(case) => {
                self.term(&mut case.scrutinee);
                self.bind(&[case.binder]);
                for alt in &mut case.alts {
                    self.bind(&alt.fields);
                    self.term(&mut alt.body);
                }
                return;
            }
            Expr::App(function, _, args) => {
                let is_consumer = self.is_fusible(function);
                self.children(function);
                for arg in args {
                    // A producer stays with the consumer that it will fuse with.
                    if is_consumer && self.is_fusible(arg) { self.children(arg) } else { self.term(arg) }
                }
                return terms::flatten_call(expr);
            }
            _ => return expr.for_each_child_mut(|child| self.term(child)),
        };
        *expr = terms::wrap(outside, expr.take());
    }
}
