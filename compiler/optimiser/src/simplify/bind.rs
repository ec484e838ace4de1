//! Binding variables and join points: whether a value is moved to its use, named, or computed at once.

use std::rc::Rc;

use tenon_core::{DataCon, Expr, Inline, JoinPoint, Lambda, Newtypes, Occurs, Pattern, Rep, Role, Type, TypeList, Var};
use tenon_support::symbol;

use super::knowledge::Known;
use super::{Arg, Bound, Cont, Env, Simplifier};
use crate::options::Feature;
use crate::terms::{self, Step};
use crate::unfolding::{self, Argument, Context, Unfolding};
use crate::world::Stage;

/// The most work that is done early, in case it is needed, to save allocating a thunk.
const SPECULATION_COST: u32 = 16;
/// In nodes: the largest value that is copied into each branch that uses it.
const COPIED_INTO_BRANCHES: usize = 12;
/// In nodes: larger output is named instead of being simplified again, which would take quadratic time.
const SIMPLIFIED_AGAIN: usize = 1500;
/// In nodes: the largest join point that a jump may inline.
const INLINED_TARGET: usize = 48;
const INLINED_HIGHER_ORDER_TARGET: usize = 400;

/// The binder as it is once a lambda stands between it and its uses.
pub(super) fn under_lambda(var: Var) -> Var {
    let occurs = match var.occurs {
        Occurs::Once => Occurs::OnceRepeatedly,
        Occurs::OncePerPath => Occurs::Many,
        other => other,
    };
    Var { occurs, ..var }
}

impl<'a> Simplifier<'a> {
    /// Makes the input variable stand for `arg`.
    pub(super) fn bind(&mut self, var: Var, env: Env<'a>, arg: Arg<'a>) {
        if var.occurs == Occurs::Never {
            return;
        }
        let arg = match arg {
            Arg::Input(Expr::Var(_), _) => self.resolve(&arg).clone(),
            _ => arg,
        };
        let may_move = self.is_active(var.inline) && (var.inline == Inline::DEFAULT || self.allows(Feature::Inlining));
        let moves = |value: &Expr| match var.occurs {
            Occurs::Once => may_move,
            Occurs::OnceRepeatedly => may_move && terms::as_function(value).is_some(),
            _ => false,
        };
        let value = match arg {
            Arg::Input(value, _) if moves(value) => return self.defer(var, env, arg),
            Arg::Input(..) => self.finish(arg, Context::Plain),
            Arg::Output(value) => value,
        };
        if value.is_atom() && !matches!(value, Expr::Lam(_)) {
            return self.alias(var, env, value);
        }
        let is_copied = var.occurs == Occurs::OncePerPath && may_move && terms::fits(&value, COPIED_INTO_BRANCHES);
        if value.is_atom() || is_copied || moves(&value) && terms::fits(&value, SIMPLIFIED_AGAIN) {
            return self.defer(var, env, Arg::Output(value));
        }
        self.changed |= moves(&value);
        let renamed = Var { evaluated: false, one_shot: false, ..self.fresh_like(var, env) };
        self.alias(var, env, renamed.into());
        self.define(renamed, value);
    }

    fn defer(&mut self, var: Var, env: Env<'a>, arg: Arg<'a>) {
        let arg = match arg {
            Arg::Output(value) => Arg::Input(self.park(value), self.new_frame()),
            input => input,
        };
        self.bound.insert((env.frame, var.id), Bound::Value(arg));
    }

    /// Whether a pragma lets its definition be inlined at this stage.
    pub(super) fn is_active(&mut self, inline: Inline) -> bool {
        let is_active = inline.activation.is_active(self.stage.phase());
        if !is_active {
            self.revisit = self.revisit.min(self.stage.next_active(inline.activation));
        }
        is_active
    }

    /// Emits `let var = value`, and notes what that tells of `var`.
    pub(super) fn define(&mut self, var: Var, mut value: Expr) {
        let is_repeatable = terms::called_global(&value).is_some_and(|(name, _)| {
            self.stage != Stage::Whole && matches!(self.world.source(name).role, Role::Dictionary | Role::ConLike)
        });
        let is_partial = matches!(value, Expr::App(..)) && self.arity(&value) > 0;
        let known = match &mut value {
            Expr::App(..) if var.inline == Inline::NEVER => Known::Nothing,
            Expr::Con(_, _, args) if args.iter().any(is_large_data) => Known::Evaluated,
            Expr::Con(con, types, args) => {
                self.name_fields(*con, *types, args);
                Known::Constructor(self.arenas.exprs.alloc(value.clone()))
            }
            Expr::App(_, _, args) if is_repeatable || is_partial => {
                args.iter_mut().for_each(|arg| *arg = self.name(arg.take()));
                let call = self.arenas.exprs.alloc(value.clone());
                if is_partial { Known::Partial(call) } else { Known::Repeatable(call) }
            }
            Expr::Lam(lambda) if !lambda.params.is_empty() => {
                Known::Function(Rc::new(self.local_unfolding(var, &value)))
            }
            other if terms::is_value(other) => Known::Evaluated,
            _ => Known::Nothing,
        };
        self.knowledge.define(var, known);
        self.steps.push(if var.is_lifted() { Step::Let(var, value) } else { Step::force(value, var) });
    }

    fn local_unfolding(&mut self, var: Var, function: &Expr) -> Unfolding<'a> {
        if !var.inline.forced && (var.inline == Inline::NEVER || !terms::fits(function, unfolding::LARGEST / 4)) {
            return Unfolding::opaque(function);
        }
        let mut unfolding = Unfolding::measured(function);
        if var.inline.forced || unfolding.may_inline() {
            unfolding.body = Some(self.park(function.clone()));
        }
        unfolding
    }

    pub(super) fn name_fields(&mut self, con: DataCon, types: TypeList, args: &mut [Expr]) {
        if args.iter().all(Expr::is_atom) {
            return;
        }
        for (arg, ty) in args.iter_mut().zip(con.instantiate(&types).0).filter(|(arg, _)| !arg.is_atom()) {
            let ty = if ty.flags().has_any() { self.world.type_of(arg) } else { ty };
            *arg = self.name_at(arg.take(), ty);
        }
    }

    /// An atom for lifted output.
    pub(super) fn name(&mut self, value: Expr) -> Expr {
        if value.is_atom() {
            return value;
        }
        let ty = self.world.type_of(&value);
        self.name_at(value, ty)
    }

    fn name_at(&mut self, value: Expr, ty: Type) -> Expr {
        let var = Var { rep: Rep::Lifted, ..self.supply.fresh(symbol!("a"), ty) };
        self.define(var, value);
        var.into()
    }

    pub(super) fn finish_all(&mut self, args: Vec<Arg<'a>>) -> Vec<Expr> {
        args.into_iter().map(|arg| self.finish(arg, Context::Plain)).collect()
    }

    /// Simplifies a term that is not evaluated here. Where that leaves cheap, total steps before a value, they are
    /// done at once, and the value needs no thunk.
    pub(super) fn finish(&mut self, arg: Arg<'a>, context: Context) -> Expr {
        let (expr, env) = match arg {
            Arg::Input(expr, env) => (expr, env),
            Arg::Output(Expr::Var(var)) => return self.variable(var, Cont::STOP),
            Arg::Output(done) => return done,
        };
        let (mark, depth) = (self.mark(), self.depth);
        let end = self.expr(expr, env, Cont::Stop(context));
        self.depth = depth;
        if self.steps.len() == mark.steps {
            return end;
        }
        let is_built = end.is_atom() || terms::is_value(&end) || self.arity(&end) > 0;
        let cost = || self.steps[mark.steps..].iter().map(|step| self.cost_of_early(step)).sum::<Option<u32>>();
        if is_built && cost().is_some_and(|cost| cost <= SPECULATION_COST) { end } else { self.close(mark, end) }
    }

    /// `None` where the step may not be taken before it is needed.
    fn cost_of_early(&self, step: &Step) -> Option<u32> {
        match step {
            Step::Let(..) | Step::LetRec(_) => Some(0),
            _ if !self.allows(Feature::Speculation) => None,
            Step::Match { scrutinee: Expr::Prim(operation, _, args), .. } => {
                terms::is_total(*operation, args).then(|| operation.cost().min(3))
            }
            // `select` marks the binder where the scrutinee was evaluated before the match.
            Step::Match { scrutinee: Expr::Var(var), pattern: Pattern::Con(con), binder, .. } => {
                let is_safe =
                    binder.evaluated && con.siblings == 1 && self.world.shows_constructor(var.ty, *con).is_some();
                is_safe.then_some(1)
            }
            _ => None,
        }
    }

    pub(super) fn bind_recursive(&mut self, bindings: &'a [(Var, Expr)], env: Env<'a>) {
        let vars: Vec<Var> = bindings.iter().map(|(var, _)| self.rename(*var, env)).collect();
        for (&var, (_, value)) in vars.iter().zip(bindings) {
            if terms::as_function(value).is_some() {
                self.knowledge.define(var, Known::Function(Rc::new(Unfolding::opaque(value))));
            }
        }
        let mut group = Vec::new();
        for (var, (_, value)) in vars.into_iter().zip(bindings) {
            let mut value = self.block(|this| this.expr(value, env, Cont::STOP));
            // Bindings before a function join the group, so that its calls are known.
            while ends_in_function(&value) {
                match value {
                    Expr::Let(binding) => {
                        group.push((binding.var, binding.value));
                        value = binding.body;
                    }
                    Expr::LetRec(inner, body) => {
                        group.extend(inner);
                        value = *body;
                    }
                    _ => break,
                }
                self.changed = true;
            }
            group.push((var, value));
        }
        self.steps.push(Step::LetRec(group));
    }

    // Note [A jump drops its context]
    // `case (join j x = a in b) of alts` becomes `join j x = (case a of alts) in (case b of alts)`.
    // The body of `j` now ends in `alts`, so keeping them around a jump in `b` would apply them twice.

    /// Binds the join points, and gives the context for the term that jumps to them.
    pub(super) fn bind_joins(
        &mut self,
        points: &'a [JoinPoint],
        recursive: bool,
        env: Env<'a>,
        cont: Cont<'a>,
    ) -> Cont<'a> {
        if let [only] = points
            && !recursive
            && only.label.occurs == Occurs::Once
        {
            self.bound.insert((env.frame, only.label.id), Bound::Target(&only.lambda, env));
            return cont;
        }
        let cont = self.duplicable(cont);
        let labels: Vec<Var> = points.iter().map(|point| self.supply.rename(point.label)).collect();
        for (point, &label) in points.iter().zip(&labels) {
            self.bound.insert((env.frame, point.label.id), Bound::Label(label, &point.lambda.params));
        }
        let target = |(JoinPoint { lambda, .. }, label): (&'a JoinPoint, Var)| {
            let (type_params, env) = self.rename_types(&lambda.type_params, env);
            let used = lambda.params.iter().filter(|param| param.occurs != Occurs::Never);
            let params = used.map(|&param| self.rename(param, env)).collect();
            let body = self.block(|this| this.expr(&lambda.body, env, cont.clone()));
            JoinPoint { label, lambda: Lambda { type_params, params, body } }
        };
        let points: Vec<JoinPoint> = points.iter().zip(labels).map(target).collect();
        if let [JoinPoint { label, lambda }] = &points[..]
            && !recursive
            && terms::fits(
                &lambda.body,
                if takes_function(lambda) { INLINED_HIGHER_ORDER_TARGET } else { INLINED_TARGET },
            )
        {
            let function = Expr::Lam(Box::new(lambda.clone()));
            let unfolding = Unfolding::measured(&function);
            let body = Some(self.park(function));
            self.knowledge.define(*label, Known::Function(Rc::new(unfolding.with_body(body))));
        }
        self.steps.push(Step::Join(points, recursive));
        cont
    }

    pub(super) fn jump(
        &mut self,
        label: Var,
        env: Env<'a>,
        types: TypeList,
        mut args: Vec<Arg<'a>>,
        cont: Cont<'a>,
    ) -> Expr {
        let label = match self.bound.get(&(env.frame, label.id)) {
            Some(&Bound::Target(lambda, env)) => return self.enter(lambda, env, types, args, cont),
            Some(&Bound::Label(label, params)) => {
                let mut params = params.iter();
                args.retain(|_| params.next().is_some_and(|param| param.occurs != Occurs::Never));
                label
            }
            _ => label,
        };
        // From here on `cont` is unused: Note [A jump drops its context].
        if let Known::Function(unfolding) = self.knowledge.of(label)
            && let Some(Expr::Lam(lambda)) = unfolding.body
        {
            let summaries: Vec<Argument> = args.iter().map(|arg| self.summarise(arg)).collect();
            let decides = unfolding.gains_from(&summaries) && unfolding.is_worth_inlining(&summaries, Context::Plain);
            if self.fuel > 0 && (unfolding.size <= 1 || decides) {
                self.fuel -= unfolding.size as isize;
                let env = self.new_frame();
                return self.enter(lambda, env, types, args, Cont::STOP);
            }
        }
        Expr::Jump(label, types, self.finish_all(args))
    }

    fn enter(&mut self, target: &'a Lambda, env: Env<'a>, types: TypeList, args: Vec<Arg<'a>>, cont: Cont<'a>) -> Expr {
        self.changed |= !args.is_empty();
        let env = self.bind_types(&target.type_params, &types, env);
        target.params.iter().zip(args).for_each(|(&param, arg)| self.bind(param, env, arg));
        let extra_types = TypeList::new(types.get(target.type_params.len()..).unwrap_or_default());
        self.expr(&target.body, env, cont.applied(extra_types, Vec::new()))
    }
}

fn takes_function(lambda: &Lambda) -> bool {
    lambda.params.iter().any(|param| param.ty.as_function().is_some())
}

fn ends_in_function(expr: &Expr) -> bool {
    match expr {
        Expr::Let(binding) => ends_in_function(&binding.body),
        Expr::LetRec(_, body) => ends_in_function(body),
        _ => terms::as_function(expr).is_some(),
    }
}

/// Naming the parts of a long literal list would only have them inlined again.
fn is_large_data(expr: &Expr) -> bool {
    matches!(expr, Expr::Con(..)) && !terms::fits(expr, unfolding::LARGEST / 4)
}
