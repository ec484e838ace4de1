//! Gives functions and join points the conventions that an analysis has chosen for them.
//!
//! Each becomes a *worker* over slots, and each call with all of its arguments takes them apart on the spot. The
//! simplifier then cancels that against whatever built them. A top-level function keeps its name as a *wrapper* around
//! its worker, for those who pass it on.

use tenon_core::{Binding, Expr, Inline, Lambda, Newtypes, Rep, Substitution, Type, TypeList, Var, VarSupply};
use tenon_support::{FxHashMap, FxHashSet, Name};

use crate::convention::{Convention, Packer, Passing};
use crate::program::Program;
use crate::terms::{self, Step};
use crate::world::World;

/// What an analysis has decided for one top-level binding.
#[derive(Default)]
pub struct Plan {
    pub own: Option<Convention>,
    /// For join points, and for local functions that are only ever called with all of their arguments.
    pub locals: FxHashMap<Var, Convention>,
    /// For other local functions: the arguments that may be evaluated before a call.
    pub strict_arguments: FxHashMap<Var, Vec<bool>>,
    /// The `Let`s to evaluate at once.
    pub forced: FxHashSet<Var>,
}

struct Worker {
    name: Name,
    ty: Type,
    convention: Convention,
}

/// `plans` has one entry for each of the program's bindings.
pub fn apply(program: &mut Program, world: &World, mut plans: Vec<Plan>) {
    let mut workers = FxHashMap::default();
    for (binding, plan) in program.bindings.iter().zip(&mut plans) {
        plan.locals.retain(|_, convention| convention.changes_anything());
        if let Some(convention) = plan.own.take().filter(Convention::changes_anything) {
            let ty = worker_type(world, binding.ty, &convention, true);
            workers.insert(binding.name, Worker { name: world.generate_name(binding.name, "w"), ty, convention });
        }
    }
    let mut added = Vec::new();
    for (binding, plan) in program.bindings.iter_mut().zip(&plans) {
        let supply = binding.body.supply();
        let mut rewriter =
            Rewriter { world, workers: &workers, plan, supply, renamed: FxHashMap::default(), changed: false };
        match (workers.get(&binding.name), terms::as_function_mut(&mut binding.body)) {
            (Some(worker), Some(lambda)) => {
                let (type_params, params) = (lambda.type_params.clone(), lambda.params.clone());
                rewriter.worker(lambda, &worker.convention, None, true);
                added.push(Binding { name: worker.name, ty: worker.ty, body: binding.body.take(), ..*binding });
                let mut call =
                    Expr::Global(binding.name, binding.ty).apply(&terms::type_vars(&type_params), terms::vars(&params));
                rewriter.expr(&mut call, None);
                (binding.body, binding.inline) = (Expr::lambda(type_params, params, call), Inline::DEFAULT);
            }
            _ => rewriter.expr(&mut binding.body, None),
        }
        if !rewriter.changed {
            program.settled.insert(binding.name);
        }
    }
    program.bindings.append(&mut added);
    program.order();
    program.simplify(world);
}

fn slots_of<'p>(passings: impl IntoIterator<Item = &'p Passing>, packer: &mut Packer) -> Vec<Var> {
    let mut slots = Vec::new();
    passings.into_iter().for_each(|passing| packer.slots(passing, &mut slots));
    slots
}

/// One slot that needs no evaluation is returned as it is, and all else as an unboxed tuple.
fn is_returned_bare(slots: &[Var]) -> bool {
    matches!(slots, [only] if !only.is_lifted())
}

fn worker_type(world: &World, ty: Type, convention: &Convention, is_function: bool) -> Type {
    let mut supply = VarSupply::default();
    let mut packer = Packer { supply: &mut supply, types: Substitution::default() };
    let mut params = slots_of(&convention.params, &mut packer);
    let result = match slots_of(&convention.result, &mut packer) {
        _ if convention.result.is_none() => {
            world.applied_type(ty, &terms::type_vars(&convention.type_params), convention.params.len())
        }
        slots if is_returned_bare(&slots) => slots[0].ty,
        slots => Type::con(
            tenon_core::builtin::unboxed_tuple(slots.len()).type_name,
            &slots.iter().map(|slot| slot.ty).collect::<Vec<_>>(),
        ),
    };
    if params.is_empty() && is_function {
        params.push(terms::void_param(&mut supply));
    }
    Lambda { type_params: convention.type_params.clone(), params, body: Expr::default() }.type_with_result(result)
}

struct Rewriter<'a> {
    world: &'a World<'a>,
    workers: &'a FxHashMap<Name, Worker>,
    plan: &'a Plan,
    supply: VarSupply,
    /// The workers of local functions.
    renamed: FxHashMap<Var, Var>,
    changed: bool,
}

impl<'a> Rewriter<'a> {
    fn packer(&mut self, convention: &Convention, types: &[Type]) -> Packer<'_> {
        Packer { supply: &mut self.supply, types: Substitution::new(&convention.type_params, types) }
    }

    /// `result` is how the enclosing worker returns, where the term is in tail position in one.
    fn expr(&mut self, expr: &mut Expr, result: Option<&Passing>) {
        match expr {
            Expr::Let(binding) => {
                self.declare(&mut binding.var);
                self.definition(binding.var, &mut binding.value);
                self.expr(&mut binding.body, result);
                if self.plan.forced.contains(&binding.var) {
                    self.changed = true;
                    *expr = Expr::force(binding.value.take(), binding.var, binding.body.take());
                }
            }
            Expr::LetRec(bindings, body) => {
                bindings.iter_mut().for_each(|(var, _)| self.declare(var));
                bindings.iter_mut().for_each(|(var, value)| self.definition(*var, value));
                self.expr(body, result);
            }
            Expr::Join(points, _, body) => {
                for point in points {
                    match self.plan.locals.get(&point.label) {
                        Some(convention) => self.worker(&mut point.lambda, convention, result, false),
                        None => self.expr(&mut point.lambda.body, result),
                    }
                }
                self.expr(body, result);
            }
            Expr::Case(case) => {
                self.expr(&mut case.scrutinee, None);
                case.alts.iter_mut().for_each(|alt| self.expr(&mut alt.body, result));
            }
            Expr::Jump(label, types, args) => {
                args.iter_mut().for_each(|arg| self.expr(arg, None));
                if let Some(convention) = self.plan.locals.get(label) {
                    let (steps, slots) = self.unpack_all(convention, *types, std::mem::take(args));
                    *expr = terms::wrap(steps, Expr::Jump(*label, *types, slots));
                }
            }
            _ => {
                expr.for_each_child_mut(|child| self.expr(child, None));
                let is_returned = self.call(expr, result);
                if let Some(passing) = result.filter(|_| !is_returned) {
                    *expr = self.give_back(passing, expr.take());
                }
            }
        }
    }

    fn declare(&mut self, var: &mut Var) {
        if let Some(convention) = self.plan.locals.get(var) {
            var.ty = worker_type(self.world, var.ty, convention, true);
            self.renamed.insert(*var, *var);
        }
    }

    fn definition(&mut self, var: Var, value: &mut Expr) {
        match (self.plan.locals.get(&var), terms::as_function_mut(value)) {
            (Some(convention), Some(lambda)) => self.worker(lambda, convention, None, true),
            _ => self.expr(value, None),
        }
    }

    /// A join point returns as `outer_result` says.
    fn worker(
        &mut self,
        lambda: &mut Lambda,
        convention: &Convention,
        outer_result: Option<&Passing>,
        is_function: bool,
    ) {
        self.changed = true;
        self.expr(&mut lambda.body, convention.result.as_ref().or(outer_result));
        let (mut params, mut steps, mut sums) = (Vec::new(), Vec::new(), FxHashMap::default());
        for (&param, passing) in lambda.params.iter().zip(&convention.params) {
            let mut packer = self.packer(convention, &[]);
            let slots = slots_of([passing], &mut packer);
            let value = packer.pack(passing, &mut slots.iter());
            params.extend(slots);
            let param = Var { evaluated: false, one_shot: false, ..param };
            match passing.has_variants() {
                // Named once, it would be a thunk. Built at each use, it meets the match that undoes it.
                true => _ = sums.insert(param, value),
                false if param.is_lifted() => steps.push(Step::Let(param, value)),
                false => steps.push(Step::force(value, param)),
            }
        }
        if !sums.is_empty() {
            self.rebuild_at_uses(&mut lambda.body, &sums);
        }
        if params.is_empty() && is_function {
            params.push(terms::void_param(&mut self.supply));
        }
        (lambda.params, lambda.body) = (params, terms::wrap(steps, lambda.body.take()));
    }

    fn rebuild_at_uses(&mut self, expr: &mut Expr, values: &FxHashMap<Var, Expr>) {
        match expr {
            Expr::Var(var) if values.contains_key(var) => {
                *expr = values[var].clone();
                terms::rename_binders(expr, &mut self.supply);
            }
            _ => expr.for_each_child_mut(|child| self.rebuild_at_uses(child, values)),
        }
    }

    fn unpack_all(&mut self, convention: &Convention, types: TypeList, args: Vec<Expr>) -> (Vec<Step>, Vec<Expr>) {
        self.changed = true;
        let (mut steps, mut slots) = (Vec::new(), Vec::new());
        let mut packer = self.packer(convention, &types);
        convention
            .params
            .iter()
            .zip(args)
            .for_each(|(passing, arg)| packer.unpack(passing, arg, &mut steps, &mut slots));
        (steps, slots)
    }

    /// Rewrites a call of a function that has a worker. Returns whether it already gives `result` in slots, which
    /// keeps a tail call one.
    fn call(&mut self, expr: &mut Expr, result: Option<&Passing>) -> bool {
        let Expr::App(function, types, args) = expr else { return false };
        let (head, convention) = match **function {
            Expr::Global(name, _) if self.workers.contains_key(&name) => {
                let worker = &self.workers[&name];
                (Expr::Global(worker.name, worker.ty), &worker.convention)
            }
            Expr::Var(var) if self.renamed.contains_key(&var) => (self.renamed[&var].into(), &self.plan.locals[&var]),
            Expr::Var(var) => {
                self.force_arguments(var, expr);
                return false;
            }
            _ => return false,
        };
        if args.len() < convention.params.len() {
            return false;
        }
        let (types, extra) = (*types, args.split_off(convention.params.len()));
        let (mut steps, mut slots) = self.unpack_all(convention, types, std::mem::take(args));
        if slots.is_empty() {
            slots.push(Expr::default());
        }
        let mut end = head.apply(&types, slots);
        let is_returned = extra.is_empty()
            && result.zip(convention.result.as_ref()).is_some_and(|(own, callee)| own.same_layout(callee));
        if let Some(passing) = convention.result.as_ref().filter(|_| !is_returned) {
            let mut packer = self.packer(convention, &types);
            let slots = slots_of([passing], &mut packer);
            let value = packer.pack(passing, &mut slots.iter());
            let call = std::mem::replace(&mut end, value);
            steps.push(if is_returned_bare(&slots) {
                Step::force(call, slots[0])
            } else {
                terms::unpack_tuple(call, slots, &mut self.supply)
            });
        }
        *expr = terms::wrap(steps, end.apply(&[], extra));
        is_returned
    }

    fn force_arguments(&mut self, function: Var, call: &mut Expr) {
        let (Some(strict), Expr::App(_, _, args)) = (self.plan.strict_arguments.get(&function), &mut *call) else {
            return;
        };
        let mut steps = Vec::new();
        if args.len() >= strict.len() {
            for (arg, _) in
                args.iter_mut().zip(strict).filter(|(arg, strict)| **strict && !arg.is_atom() && !terms::is_value(arg))
            {
                let value = Var { rep: Rep::Lifted, ..self.supply.fresh(function.name, self.world.type_of(arg)) };
                steps.push(Step::force(std::mem::replace(arg, value.into()), value));
                self.changed = true;
            }
        }
        *call = terms::wrap(steps, call.take());
    }

    fn give_back(&mut self, passing: &Passing, value: Expr) -> Expr {
        let mut packer = Packer { supply: &mut self.supply, types: Substitution::default() };
        let (mut steps, mut slots) = (Vec::new(), Vec::new());
        let is_bare = is_returned_bare(&slots_of([passing], &mut packer));
        packer.unpack(passing, value, &mut steps, &mut slots);
        terms::wrap(steps, if is_bare { slots.remove(0) } else { terms::unboxed_tuple(slots) })
    }
}
