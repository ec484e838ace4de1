//! Eta-expansion: a function that returns a function takes all of its arguments at once, where that repeats no work.
//!
//! Work before a lambda may be moved under it if it is cheap, or if the lambda is called once. Recursive functions
//! start from the hope that they take any number of arguments, and are lowered until the assumptions hold.

use std::rc::Rc;

use tenon_core::{Effect, Expr, Lambda, Newtypes, Rep, Role, Type, TypeNode, Var, VarSupply};
use tenon_support::{FxHashMap, Name, symbol};

use crate::options::{Feature, Level};
use crate::terms;
use crate::world::{Stage, World};

/// A recursive newtype can take arguments without end.
const MOST_PARAMS: usize = 16;
const ROUNDS: usize = 12;

/// The parameters that a term could take at once.
#[derive(Clone)]
struct Arity {
    params: Rc<[Var]>,
    /// After them it diverges, or is assumed to, so it could take any more.
    is_open: bool,
}

impl Arity {
    fn new(params: impl IntoIterator<Item = Var>, is_open: bool) -> Self {
        Self { params: params.into_iter().take(MOST_PARAMS).collect(), is_open }
    }

    /// What is left where work that must not be repeated comes first.
    fn after_work(self, is_cheap: bool) -> Self {
        if is_cheap || self.params.is_empty() {
            return self;
        }
        let count = self.params.iter().take_while(|param| terms::is_one_shot(param)).count();
        Self::new(self.params[..count].iter().copied(), self.is_open && count == self.params.len())
    }

    fn either(self, other: Self) -> Self {
        let (short, long) = if self.params.len() <= other.params.len() { (self, other) } else { (other, self) };
        if short.params.is_empty() && (short.is_open || long.params.is_empty()) {
            return Self { is_open: short.is_open && long.is_open, ..long };
        }
        let common =
            short.params.iter().zip(long.params.iter()).map(|(a, b)| Var { one_shot: a.one_shot || b.one_shot, ..*a });
        let more = long.params[short.params.len()..]
            .iter()
            .copied()
            .take_while(|param| short.is_open || terms::is_one_shot(param));
        Self::new(common.chain(more), short.is_open && long.is_open)
    }

    fn same_as(&self, other: &Self) -> bool {
        let flags = |arity: &Self| arity.params.iter().map(terms::is_one_shot).collect::<Vec<_>>();
        self.is_open == other.is_open && flags(self) == flags(other)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Definition {
    Global(Name),
    /// By the binding that it is in, and its id.
    Local(usize, u32),
    /// An anonymous lambda, by the binding that it is in and its first parameter.
    Lambda(usize, u32),
}

/// Expands the bindings, which may call each other, and the functions inside them. Returns whether any changed.
pub fn expand(world: &World, stage: Stage, bindings: &mut [(Name, &mut Expr)]) -> bool {
    if !world.options.allows(Feature::EtaExpansion) {
        return false;
    }
    let (none, open) = (Arity::new([], false), Arity::new([], true));
    let mut analysis = Analysis {
        world,
        stage,
        arities: FxHashMap::default(),
        binding: 0,
        is_stable: true,
        expands: false,
        none,
        open,
    };
    for (name, body) in bindings.iter().filter(|(name, body)| bindings.len() > 1 || terms::mentions_global(body, *name))
    {
        analysis.assume(Definition::Global(*name), body);
    }
    for round in 0.. {
        (analysis.is_stable, analysis.expands) = (true, false);
        for (index, (name, body)) in bindings.iter().enumerate() {
            analysis.binding = index;
            analysis.define(Definition::Global(*name), body, true);
        }
        if analysis.is_stable {
            break;
        } else if round == ROUNDS {
            return false;
        }
    }
    if analysis.expands {
        for (binding, (name, body)) in bindings.iter_mut().enumerate() {
            let mut expansion = Expansion { world, arities: &analysis.arities, binding, supply: body.supply() };
            expansion.definition(Definition::Global(*name), body);
        }
    }
    analysis.expands
}

struct Analysis<'a> {
    world: &'a World<'a>,
    stage: Stage,
    /// With whether it was assumed before it was worked out.
    arities: FxHashMap<Definition, (Arity, bool)>,
    binding: usize,
    is_stable: bool,
    expands: bool,
    none: Arity,
    open: Arity,
}

fn manifest(value: &Expr) -> &[Var] {
    terms::as_function(value).map_or(&[], |lambda| &lambda.params)
}

impl Analysis<'_> {
    fn local(&self, var: Var) -> Definition {
        Definition::Local(self.binding, var.id)
    }

    fn assume(&mut self, definition: Definition, value: &Expr) {
        let hope = Arity { params: manifest(value).into(), is_open: true };
        self.arities.entry(definition).or_insert((hope, true));
    }

    /// Returns whether the value is cheap to build again.
    fn define(&mut self, definition: Definition, value: &Expr, is_top_level: bool) -> bool {
        let (mut arity, is_cheap) = match terms::as_function(value) {
            Some(lambda) => (self.function(lambda), true),
            None => self.expr(value),
        };
        // A thunk is shared. A top-level action is not kept as one, since its constants float out again.
        let is_action = is_top_level && matches!(arity.params[..], [only] if only.rep == Rep::Void);
        let is_thunk = !is_cheap && !is_action && !terms::is_marked_one_shot(&arity.params);
        if is_thunk || value.is_atom() && !is_top_level {
            arity = self.none.clone();
        }
        self.expands |= arity.params.len() > manifest(value).len() && !value.is_atom();
        match self.arities.get_mut(&definition) {
            Some((assumed, true)) => {
                self.is_stable &= assumed.same_as(&arity);
                *assumed = arity;
            }
            _ => _ = self.arities.insert(definition, (arity, false)),
        }
        is_cheap
    }

    fn function(&mut self, lambda: &Lambda) -> Arity {
        let (result, _) = self.expr(&lambda.body);
        let more = result.params.iter().take(MOST_PARAMS.saturating_sub(lambda.params.len()));
        Arity { params: lambda.params.iter().chain(more).copied().collect(), is_open: result.is_open }
    }

    /// Whether all are cheap to build again.
    fn arguments(&mut self, args: &[Expr]) -> bool {
        // Each is visited, for the functions inside it.
        args.iter().filter(|arg| !arg.is_atom() && !self.expr(arg).1).count() == 0
    }

    /// The parameters that the term could take, and whether evaluating it is cheap.
    fn expr(&mut self, expr: &Expr) -> (Arity, bool) {
        match expr {
            Expr::Lit(_) => (self.none.clone(), true),
            Expr::Var(var) => (self.arities.get(&self.local(*var)).map_or(&self.none, |known| &known.0).clone(), true),
            Expr::Global(name, _) => (self.global(*name), true),
            Expr::App(function, _, args) => {
                let ((arity, is_cheap), are_cheap) = (self.expr(function), self.arguments(args));
                let is_free = matches!(**function, Expr::Global(name, _) if self.stage != Stage::Whole
                    && matches!(self.world.source(name).role, Role::Selector(_) | Role::Dictionary) && args.len() <= self.world.source(name).arity);
                let is_partial = args.is_empty() || arity.is_open || args.len() < arity.params.len();
                let rest = match arity.params.get(args.len()..) {
                    Some(rest @ [_, ..]) => Arity::new(rest.iter().copied(), arity.is_open).after_work(are_cheap),
                    _ if arity.is_open => self.open.clone(),
                    _ => self.none.clone(),
                };
                let diverges = terms::called_global(expr).is_some_and(|(name, args)| {
                    !self.arities.contains_key(&Definition::Global(name))
                        && self.world.diverges(name, args.len(), self.stage)
                });
                (rest, diverges || is_cheap && are_cheap && (is_partial || is_free))
            }
            Expr::Lam(lambda) if lambda.params.is_empty() => self.expr(&lambda.body),
            Expr::Lam(lambda) => {
                let anonymous = Definition::Lambda(self.binding, lambda.params[0].id);
                self.define(anonymous, expr, false);
                (self.arities[&anonymous].0.clone(), true)
            }
            Expr::Con(_, _, args) => (self.none.clone(), self.arguments(args)),
            Expr::Prim(operation, _, args) => match (self.arguments(args), operation.effect()) {
                (_, Effect::Diverges) => (self.open.clone(), true),
                (are_cheap, effect) => {
                    (self.none.clone(), are_cheap && effect <= Effect::Partial && operation.cost() < 10)
                }
            },
            Expr::Jump(_, _, args) => (self.open.clone(), self.arguments(args)),
            Expr::Let(binding) => {
                let is_cheap = self.define(self.local(binding.var), &binding.value, false);
                self.then(is_cheap, &binding.body)
            }
            Expr::LetRec(bindings, body) => {
                bindings.iter().for_each(|(var, value)| self.assume(self.local(*var), value));
                let are_cheap =
                    bindings.iter().fold(true, |all, (var, value)| self.define(self.local(*var), value, false) && all);
                self.then(are_cheap, body)
            }
            Expr::Join(points, recursive, body) => {
                let (arity, is_cheap) = self.any_of(points.iter().map(|point| &point.lambda.body).chain([&**body]));
                let is_cheap = is_cheap && !recursive;
                (arity.after_work(is_cheap), is_cheap)
            }
            Expr::Case(case) => {
                let (_, first) = self.expr(&case.scrutinee);
                let (arity, rest) = self.any_of(case.alts.iter().map(|alt| &alt.body));
                // Moving the match under a lambda hides its failure from `seq`, which only optimisation may do.
                let first = first && (self.world.options.level == Level::Full || !case.binder.is_lifted());
                (arity.after_work(first), first && rest)
            }
        }
    }

    fn then(&mut self, first_is_cheap: bool, rest: &Expr) -> (Arity, bool) {
        let (arity, is_cheap) = self.expr(rest);
        (arity.after_work(first_is_cheap), first_is_cheap && is_cheap)
    }

    fn any_of<'e>(&mut self, branches: impl Iterator<Item = &'e Expr>) -> (Arity, bool) {
        let (mut arity, mut are_cheap) = (self.open.clone(), true);
        // A branch that only recurses or diverges after some work says nothing of the parameters, but its work counts.
        let mut has_hidden_work = false;
        for branch in branches {
            let (found, is_cheap) = self.expr(branch);
            has_hidden_work |=
                !is_cheap && found.is_open && !matches!(branch, Expr::Case(case) if case.alts.is_empty());
            (arity, are_cheap) = (arity.either(found), are_cheap && is_cheap);
        }
        (arity.after_work(!has_hidden_work), are_cheap)
    }

    fn global(&self, name: Name) -> Arity {
        if let Some((assumed, _)) = self.arities.get(&Definition::Global(name)) {
            return assumed.clone();
        }
        match (self.stage != Stage::Whole).then(|| self.world.source(name)) {
            Some(source) if source.is_template() => Arity::new(manifest(source.body).iter().copied(), false),
            _ => {
                let unfolding = self.world.unfolding(name, self.stage);
                Arity { params: unfolding.params[..].into(), is_open: unfolding.diverges }
            }
        }
    }
}

struct Expansion<'a> {
    world: &'a World<'a>,
    arities: &'a FxHashMap<Definition, (Arity, bool)>,
    binding: usize,
    supply: VarSupply,
}

impl Expansion<'_> {
    fn definition(&mut self, definition: Definition, value: &mut Expr) {
        let missing = self.arities.get(&definition).and_then(|(arity, _)| arity.params.get(manifest(value).len()..));
        let missing = missing.filter(|_| !value.is_atom()).unwrap_or_default();
        self.expr(under_lambda(value));
        if !missing.is_empty() {
            add_parameters(self.world, value, missing, &mut self.supply);
        }
    }

    fn expr(&mut self, expr: &mut Expr) {
        let binding = self.binding;
        let local = |var: Var| Definition::Local(binding, var.id);
        match expr {
            Expr::Lam(lambda) if !lambda.params.is_empty() => {
                self.definition(Definition::Lambda(binding, lambda.params[0].id), expr)
            }
            Expr::Let(inner) => {
                self.definition(local(inner.var), &mut inner.value);
                self.expr(&mut inner.body);
            }
            Expr::LetRec(bindings, body) => {
                bindings.iter_mut().for_each(|(var, value)| self.definition(local(*var), value));
                self.expr(body);
            }
            _ => expr.for_each_child_mut(|child| self.expr(child)),
        }
    }
}

fn under_lambda(value: &mut Expr) -> &mut Expr {
    match value {
        Expr::Lam(lambda) => &mut lambda.body,
        _ => value,
    }
}

/// Gives the value one more parameter like each of `models`, and applies its body to them.
pub fn add_parameters(world: &World, value: &mut Expr, models: &[Var], supply: &mut VarSupply) {
    let body = under_lambda(value).take();
    let (mut ty, mut type_params, mut params) = (world.type_of(&body), Vec::new(), Vec::new());
    for model in models {
        while let TypeNode::Forall(..) = world.unwrap(ty).node() {
            let (vars, rest) = world.unwrap(ty).skolemise();
            type_params.extend(vars);
            ty = rest;
        }
        let (param, result) = world.unwrap(ty).as_function().unwrap_or((Type::any(), Type::any()));
        // The model's own type may speak of variables that mean something else here.
        let param = if Rep::of(param) == model.rep { param } else { model.ty };
        params.push(Var { name: symbol!("eta"), ty: param, evaluated: false, ..supply.rename(*model) });
        ty = result;
    }
    let call = body.apply(&terms::type_vars(&type_params), terms::vars(&params));
    match value {
        Expr::Lam(lambda) => {
            lambda.type_params.extend(type_params);
            lambda.params.extend(params);
            lambda.body = call;
        }
        _ => *value = Expr::lambda(type_params, params, call),
    }
}
