//! The simplifier: one walk that inlines, matches known constructors, moves contexts inwards and fires rules.
//!
//! It reads an *input* term, which occurrence analysis has marked, under an [`Env`] that says what each input
//! variable stands for, and in a [`Cont`] that says what becomes of the result. It writes an *output* term with
//! fresh binders. Bindings and matches with one alternative are not nested by recursion: they are emitted as
//! [`Step`]s of the block at hand, so floating them out of a value is just not wrapping them around it.
//!
//! Output that must be simplified again, such as the body of a local function to inline, is analysed and parked in
//! the arena. It then is input, in an environment that binds nothing: its free variables stand for themselves.

mod bind;
mod call;
mod case;
mod fold;
mod knowledge;
mod rules;
mod share;
mod specialise;

use tenon_core::{Case, Expr, Lambda, Newtypes, Operation, Substitution, TyVar, Type, TypeList, Var, VarSupply};
use tenon_support::{FxHashMap, Name, symbol};
use typed_arena::Arena;

pub use self::fold::never_returns;
use self::knowledge::Knowledge;
use crate::occurrence::Analyser;
use crate::options::Feature;
use crate::terms::{self, Step};
use crate::unfolding::{Context, Unfolding};
use crate::world::{Stage, World};

/// One walk may inline this many times the size of its input, and this much more.
const GROWTH_FACTOR: isize = 12;
const GROWTH_ALLOWANCE: isize = 12_000;

pub struct Outcome {
    pub expr: Expr,
    /// Whether another walk may find more to do.
    pub changed: bool,
    /// The first later stage that would treat the result differently.
    pub revisit: Stage,
}

/// Simplifies the body of `owner` once.
pub fn simplify(world: &World, owner: Name, stage: Stage, input: &Expr) -> Outcome {
    let arenas = Arenas::default();
    let mut simplifier = Simplifier {
        world,
        owner,
        stage,
        arenas: &arenas,
        analyser: Analyser::new(world),
        supply: VarSupply::default(),
        bound: FxHashMap::default(),
        frames: 0,
        steps: Vec::new(),
        knowledge: Knowledge::default(),
        depth: 0,
        fuel: GROWTH_FACTOR * terms::node_count(input) as isize + GROWTH_ALLOWANCE,
        changed: false,
        revisit: Stage::Whole,
    };
    let env = Env { frame: 0, depth: 0, types: arenas.types.alloc(Substitution::default()) };
    let expr = simplifier.block(|this| this.expr(input, env, Cont::STOP));
    Outcome { expr, changed: simplifier.changed, revisit: simplifier.revisit }
}

#[derive(Default)]
struct Arenas {
    exprs: Arena<Expr>,
    types: Arena<Substitution>,
}

struct Simplifier<'a> {
    world: &'a World<'a>,
    owner: Name,
    stage: Stage,
    arenas: &'a Arenas,
    analyser: Analyser<'a>,
    supply: VarSupply,
    /// By frame and input variable.
    bound: FxHashMap<(u32, u32), Bound<'a>>,
    frames: u32,
    /// The steps of the blocks at hand, outermost first.
    steps: Vec<Step>,
    knowledge: Knowledge<'a>,
    /// How many inlinings deep the input at hand is.
    depth: u32,
    /// What is left of the budget for inlining and rules.
    fuel: isize,
    changed: bool,
    revisit: Stage,
}

/// Each copy of an input term has a frame of its own, and binders are unique, so a frame never needs to be undone.
#[derive(Clone, Copy)]
struct Env<'a> {
    frame: u32,
    depth: u32,
    types: &'a Substitution,
}

#[derive(Clone)]
enum Bound<'a> {
    /// An output atom, or input to simplify where it is used.
    Value(Arg<'a>),
    /// An output label, and which of the input's parameters it has kept.
    Label(Var, &'a [Var]),
    /// A join point with one jump.
    Target(&'a Lambda, Env<'a>),
}

#[derive(Clone)]
enum Arg<'a> {
    Input(&'a Expr, Env<'a>),
    Output(Expr),
}

/// What becomes of the term at hand. Only what `duplicable` gives may be cloned.
#[derive(Clone)]
enum Cont<'a> {
    Stop(Context),
    /// Never directly around another `Apply`.
    Apply(TypeList, Vec<Arg<'a>>, Box<Cont<'a>>),
    Select(&'a Case, Env<'a>, Box<Cont<'a>>),
    /// Parked output with small alternatives, which already end in the rest of the context. Where there are many, the
    /// label takes any value that is not known.
    Shared(&'a Case, Option<Var>),
}

impl<'a> Cont<'a> {
    const STOP: Self = Cont::Stop(Context::Plain);

    fn applied(self, types: TypeList, mut args: Vec<Arg<'a>>) -> Self {
        match self {
            _ if types.is_empty() && args.is_empty() => self,
            Cont::Apply(later_types, mut later, next) => {
                args.append(&mut later);
                Cont::Apply(types.concat(&later_types), args, next)
            }
            _ => Cont::Apply(types, args, Box::new(self)),
        }
    }

    fn split_arguments(self) -> (TypeList, Vec<Arg<'a>>, Self) {
        match self {
            Cont::Apply(types, args, next) => (types, args, *next),
            _ => (TypeList::empty(), Vec::new(), self),
        }
    }

    fn context(&self) -> Context {
        match self {
            Cont::Stop(context) => *context,
            _ => Context::Consumed,
        }
    }
}

/// Where a block began.
#[derive(Clone, Copy)]
struct Mark {
    steps: usize,
    facts: usize,
}

impl<'a> Simplifier<'a> {
    /// Gives the end of the block at hand, after emitting the steps before it.
    fn expr(&mut self, expr: &'a Expr, env: Env<'a>, cont: Cont<'a>) -> Expr {
        self.depth = env.depth;
        let inputs = |args: &'a [Expr]| args.iter().map(|arg| Arg::Input(arg, env)).collect::<Vec<_>>();
        match expr {
            Expr::Var(var) => match self.bound.get(&(env.frame, var.id)) {
                Some(Bound::Value(arg)) => self.argument(arg.clone(), cont),
                _ => self.variable(*var, cont),
            },
            Expr::Global(name, ty) => self.global(*name, *ty, cont),
            Expr::Lit(_) => self.rebuild(expr.clone(), cont),
            Expr::App(function, types, args) => {
                self.expr(function, env, cont.applied(env.types.apply_all(*types), inputs(args)))
            }
            Expr::Lam(lambda) => self.lambda(lambda, env, cont),
            Expr::Con(con, types, args) => self.constructor(*con, env.types.apply_all(*types), inputs(args), cont),
            Expr::Prim(operation, ty, args) => self.primitive(*operation, env.types.apply(*ty), inputs(args), cont),
            Expr::Let(binding) => {
                self.bind(binding.var, env, Arg::Input(&binding.value, env));
                self.expr(&binding.body, env, cont)
            }
            Expr::LetRec(bindings, body) => {
                self.bind_recursive(bindings, env);
                self.expr(body, env, cont)
            }
            Expr::Join(..) | Expr::Case(_) if !matches!(cont, Cont::Stop(_)) && !self.allows(Feature::CaseOfCase) => {
                let inner = self.block(|this| this.expr(expr, env, Cont::STOP));
                self.rebuild(inner, cont)
            }
            Expr::Join(points, recursive, body) => {
                let cont = self.bind_joins(points, *recursive, env, cont);
                self.expr(body, env, cont)
            }
            Expr::Jump(label, types, args) => self.jump(*label, env, env.types.apply_all(*types), inputs(args), cont),
            Expr::Case(case) => self.expr(&case.scrutinee, env, Cont::Select(case, env, Box::new(cont))),
        }
    }

    /// Goes on with an argument in a new context.
    fn argument(&mut self, arg: Arg<'a>, cont: Cont<'a>) -> Expr {
        match arg {
            Arg::Input(expr, env) => self.expr(expr, env, cont),
            Arg::Output(Expr::Var(var)) => self.variable(var, cont),
            Arg::Output(Expr::Global(name, ty)) => self.global(name, ty, cont),
            Arg::Output(literal @ Expr::Lit(_)) => self.rebuild(literal, cont),
            Arg::Output(Expr::App(function, types, args)) if args.is_empty() => {
                self.argument(Arg::Output(*function), cont.applied(types, Vec::new()))
            }
            Arg::Output(expr) => {
                let parked = self.park(expr);
                self.inline(parked, cont)
            }
        }
    }

    /// Simplifies a term that has no free input variables.
    fn inline(&mut self, expr: &'a Expr, cont: Cont<'a>) -> Expr {
        let env = self.new_frame();
        self.expr(expr, env, cont)
    }

    /// Puts finished output into its context.
    fn rebuild(&mut self, expr: Expr, cont: Cont<'a>) -> Expr {
        match cont {
            Cont::Stop(_) => expr,
            Cont::Apply(types, args, next) => {
                let args = self.finish_all(args);
                self.rebuild(expr.apply(&types, args), *next)
            }
            Cont::Select(case, env, next) => self.select(expr, case, env, *next),
            Cont::Shared(case, Some(label))
                if self.constructor_of(&expr).is_none() && !matches!(expr, Expr::Con(..) | Expr::Lit(_)) =>
            {
                if expr.is_atom() && self.is_evaluated(&expr) {
                    return Expr::jump(label, vec![expr]);
                }
                let value = Var { evaluated: false, ..self.supply.rename(case.binder) };
                self.steps.push(Step::force(expr, value));
                Expr::jump(label, vec![value.into()])
            }
            Cont::Shared(case, _) => {
                let env = self.new_frame();
                self.select(expr, case, env, Cont::STOP)
            }
        }
    }

    fn lambda(&mut self, lambda: &'a Lambda, env: Env<'a>, cont: Cont<'a>) -> Expr {
        let (types, mut args, cont) = cont.split_arguments();
        let given = args.len().min(lambda.params.len());
        let (params, waiting) = lambda.params.split_at(given);
        let is_entered = waiting.is_empty() && !(args.is_empty() && matches!(cont, Cont::Stop(_)));
        let types_given = if is_entered { lambda.type_params.len() } else { types.len().min(lambda.type_params.len()) };
        let env = self.bind_types(&lambda.type_params[..types_given], &types, env);
        let extra_types = TypeList::new(types.get(types_given..).unwrap_or_default());
        let extra = args.split_off(given);
        self.changed |= given > 0;

        let (type_params, env) = self.rename_types(&lambda.type_params[types_given..], env);
        let is_shared = !waiting.is_empty() && !terms::is_marked_one_shot(waiting);
        for (&param, arg) in params.iter().zip(args) {
            self.bind(if is_shared { bind::under_lambda(param) } else { param }, env, arg);
        }
        if waiting.is_empty() && type_params.is_empty() {
            return self.expr(&lambda.body, env, cont.applied(extra_types, extra));
        }
        let params = waiting.iter().map(|&param| self.rename(param, env)).collect();
        let body = self.block(|this| this.expr(&lambda.body, env, Cont::STOP.applied(extra_types, Vec::new())));
        self.rebuild(Expr::lambda(type_params, params, body), cont)
    }

    fn primitive(&mut self, operation: Operation, ty: Type, args: Vec<Arg<'a>>, cont: Cont<'a>) -> Expr {
        let args = self.finish_all(args);
        match self.fold(operation, ty, args) {
            Ok(folded) => {
                self.changed = true;
                self.argument(Arg::Output(folded), cont)
            }
            Err(call) if fold::never_returns(operation) && !matches!(cont, Cont::Stop(_)) => self.diverge(call),
            Err(call) => self.rebuild(call, cont),
        }
    }

    /// A term that does not return, at any type.
    fn diverge(&mut self, expr: Expr) -> Expr {
        let binder = self.supply.fresh(symbol!("never"), self.world.type_of(&expr));
        Expr::case(expr, binder, Vec::new())
    }

    fn mark(&self) -> Mark {
        Mark { steps: self.steps.len(), facts: self.knowledge.mark() }
    }

    /// Wraps the steps since `mark` around `end`, and forgets what they taught.
    fn close(&mut self, mark: Mark, mut end: Expr) -> Expr {
        self.knowledge.undo(mark.facts);
        while self.steps.len() > mark.steps {
            let step = self.steps.pop().expect("the length was checked");
            end = case::tidy_match(step.around(end));
        }
        end
    }

    fn block(&mut self, build: impl FnOnce(&mut Self) -> Expr) -> Expr {
        let (mark, depth) = (self.mark(), self.depth);
        let end = build(self);
        self.depth = depth;
        self.close(mark, end)
    }

    fn new_frame(&mut self) -> Env<'a> {
        static NO_TYPES: std::sync::LazyLock<Substitution> = std::sync::LazyLock::new(Substitution::default);
        self.frames += 1;
        Env { frame: self.frames, depth: self.depth, types: &NO_TYPES }
    }

    fn park(&mut self, mut expr: Expr) -> &'a Expr {
        self.analyser.analyse(&mut expr);
        self.arenas.exprs.alloc(expr)
    }

    /// Missing types are taken as `Any`.
    fn bind_types(&self, params: &[TyVar], types: &[Type], env: Env<'a>) -> Env<'a> {
        if params.is_empty() {
            return env;
        }
        let extended = self.arenas.types.alloc(env.types.clone());
        for (index, &param) in params.iter().enumerate() {
            extended.insert(param, types.get(index).copied().unwrap_or_else(Type::any));
        }
        Env { types: extended, ..env }
    }

    /// A copy gets type variables of its own, so that it captures none.
    fn rename_types(&self, params: &[TyVar], env: Env<'a>) -> (Vec<TyVar>, Env<'a>) {
        if env.frame == 0 && env.types.is_empty() {
            return (params.to_vec(), env);
        }
        let renamed: Vec<TyVar> = params.iter().map(|param| param.renamed()).collect();
        let env = self.bind_types(params, &terms::type_vars(&renamed), env);
        (renamed, env)
    }

    /// The output variable for an input binder.
    fn rename(&mut self, var: Var, env: Env<'a>) -> Var {
        let renamed = self.fresh_like(var, env);
        self.alias(var, env, renamed.into());
        if var.evaluated {
            self.knowledge.define(renamed, knowledge::Known::Evaluated);
        }
        renamed
    }

    fn fresh_like(&mut self, var: Var, env: Env<'a>) -> Var {
        Var { ty: env.types.apply(var.ty), ..self.supply.rename(var) }
    }

    fn alias(&mut self, var: Var, env: Env<'a>, atom: Expr) {
        self.bound.insert((env.frame, var.id), Bound::Value(Arg::Output(atom)));
    }

    fn allows(&self, feature: Feature) -> bool {
        self.world.options.allows(feature)
    }

    fn global_unfolding(&self, name: Name) -> &'a Unfolding<'a> {
        self.world.unfolding(name, self.stage)
    }
}
