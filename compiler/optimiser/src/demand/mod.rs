//! Demand analysis: which values are sure to be evaluated, and which parts of them are read.
//!
//! It runs backwards, from the demand on a term's result to the demands on its free variables. Recursive functions
//! start from the assumption that they diverge. What follows an effect that the outside can see is lazy, so that no
//! exception overtakes the effect and `throwIO` stays precise.

mod lattice;
mod passing;

use std::rc::Rc;

use tenon_core::{Case, Effect, Expr, Lambda, Operation, Pattern, PrimOp, Rep, Var};
use tenon_support::{FxHashMap, FxHashSet, Name};

use self::lattice::{Demand, Demands, Need, Strictness};
use self::passing::Callee;
use crate::convention::{Convention, How};
use crate::program::Program;
use crate::terms;
use crate::worker_wrapper::{self, Plan};
use crate::world::World;

/// Fields of fields are followed this deep.
const DEEPEST: usize = 5;

pub fn run(program: &mut Program, world: &World) {
    let mut globals = FxHashMap::default();
    let mut plans = Vec::new();
    for (range, recursive) in &program.groups {
        let group = &program.bindings[range.clone()];
        for binding in group.iter().filter(|_| *recursive) {
            globals
                .extend(terms::as_function(&binding.body).map(|lambda| (binding.name, Signature::diverging(lambda))));
        }
        let mut states: Vec<Locals> = group.iter().map(|binding| Locals::new(&binding.body)).collect();
        let mut is_stable = false;
        while !std::mem::replace(&mut is_stable, true) {
            for (binding, locals) in group.iter().zip(&mut states) {
                let mut analysis = Analysis { world, globals: &globals, locals };
                let Some(lambda) = terms::as_function(&binding.body) else {
                    analysis.expr(&binding.body, &Demand::EVALUATED);
                    continue;
                };
                let callee = if *recursive { Callee::Loop } else { Callee::Function };
                let (signature, convention) =
                    analysis.function(lambda, callee, &Demand::RETURNED, globals.get(&binding.name));
                locals.plan.own = Some(convention);
                is_stable &= !recursive || globals.get(&binding.name) == Some(&signature);
                globals.insert(binding.name, signature);
            }
        }
        plans.extend(states.into_iter().map(|locals| locals.plan));
    }
    worker_wrapper::apply(program, world, plans);
}

/// Whether a function is sure to evaluate this parameter, knowing nothing of the globals that it calls.
pub fn evaluates_parameter(world: &World, function: &Expr, index: usize) -> bool {
    terms::as_function(function).is_some_and(|lambda| {
        let mut analysis = Analysis { world, globals: &FxHashMap::default(), locals: &mut Locals::new(function) };
        analysis
            .function(lambda, Callee::Escaping, &Demand::RETURNED, None)
            .0
            .params
            .get(index)
            .is_some_and(Demand::is_strict)
    })
}

/// What a call with all of its arguments does.
#[derive(PartialEq)]
struct Signature {
    params: Vec<Demand>,
    body: Demands,
}

impl Signature {
    fn diverging(lambda: &Lambda) -> Rc<Self> {
        Rc::new(Self { params: vec![Demand::BOTTOM; lambda.params.len()], body: Demands::diverging() })
    }
}

/// What is known inside one top-level binding. It lasts from round to round, so inner loops do not start over.
struct Locals {
    signatures: FxHashMap<Var, Rc<Signature>>,
    escaping: FxHashSet<Var>,
    plan: Plan,
}

impl Locals {
    fn new(body: &Expr) -> Self {
        Self { signatures: FxHashMap::default(), escaping: terms::escaping_functions(body), plan: Plan::default() }
    }
}

struct Analysis<'a> {
    world: &'a World<'a>,
    globals: &'a FxHashMap<Name, Rc<Signature>>,
    locals: &'a mut Locals,
}

impl Analysis<'_> {
    /// What evaluating the term does, where its value then meets `demand`.
    fn expr(&mut self, expr: &Expr, demand: &Demand) -> Demands {
        match expr {
            Expr::Lit(_) | Expr::Global(..) => Demands::default(),
            Expr::Var(var) => match self.locals.signatures.get(var) {
                Some(signature) => signature.body.clone().lazily(),
                None if var.rep == Rep::Void => Demands::default(),
                None => Demands::of(*var, demand.clone()),
            },
            Expr::App(function, _, args) if args.is_empty() => self.expr(function, demand),
            Expr::App(function, _, args) => {
                let signature = match function.erased() {
                    Expr::Global(name, _) => self.globals.get(name),
                    Expr::Var(var) => self.locals.signatures.get(var),
                    _ => None,
                };
                match signature.filter(|signature| args.len() >= signature.params.len()).cloned() {
                    Some(signature) => self.call(&signature, args),
                    None => {
                        let mut demands = self.expr(function, &Demand::EVALUATED).both(self.unknown_arguments(args));
                        demands.has_effects |= args.iter().any(is_world);
                        demands
                    }
                }
            }
            Expr::Lam(lambda) if lambda.params.is_empty() => self.expr(&lambda.body, demand),
            Expr::Lam(lambda) => {
                let mut demands = self.expr(&lambda.body, &Demand::EVALUATED);
                lambda.params.iter().for_each(|&param| _ = demands.take(param));
                demands.lazily()
            }
            Expr::Con(con, _, args) => args.iter().enumerate().fold(Demands::default(), |demands, (index, arg)| {
                let whole = if con.is_unboxed_tuple() { demand.need.max(Need::Head) } else { Need::Whole };
                let field =
                    match demand.fields.as_ref().filter(|(matched, _)| matched == con).map(|_| demand.field(index)) {
                        Some(field) if field.need != Need::Nothing && demand.need == Need::Head => field,
                        Some(field) => field.both(&Demand::UNKNOWN),
                        None => Demand::new(Strictness::Lazy, whole.max(Need::Returned)),
                    };
                demands.both(self.stored(arg, &field))
            }),
            Expr::Prim(operation, _, args) => {
                let mut demands = self.unknown_arguments(args);
                demands.diverges = operation.effect() == Effect::Diverges;
                demands.has_effects = operation.effect() == Effect::External;
                match (operation, &args[..]) {
                    (Operation::Prim(PrimOp::UnsafeCoerce), [Expr::Var(var)]) => {
                        demands.both(Demands::of(*var, Demand::EVALUATED))
                    }
                    (Operation::Prim(PrimOp::Dup), [original, _]) => terms::as_var(original)
                        .into_iter()
                        .fold(demands, |all, var| all.both(Demands::of(var, Demand::COPIED))),
                    _ => demands,
                }
            }
            Expr::Jump(label, _, args) => self.call(&self.locals.signatures[label].clone(), args),
            Expr::Let(binding) => self.binding(binding.var, &binding.value, &binding.body, demand),
            Expr::LetRec(bindings, body) => self.recursive_bindings(bindings, body, demand),
            Expr::Join(points, recursive, body) => {
                let targets: Vec<(Var, &Lambda)> = points.iter().map(|point| (point.label, &point.lambda)).collect();
                self.define(&targets, *recursive, Callee::JoinPoint, demand);
                self.expr(body, demand)
            }
            Expr::Case(case) => self.case(case, demand),
        }
    }

    /// A term that is evaluated only if `demand` says so.
    fn stored(&mut self, expr: &Expr, demand: &Demand) -> Demands {
        match expr {
            _ if demand.need == Need::Nothing => Demands::default(),
            _ if expr.is_atom() || terms::is_value(expr) => self.expr(expr, demand),
            _ => {
                let mut demands =
                    self.expr(expr, &Demand { strictness: Strictness::Strict, is_copied: false, ..demand.clone() });
                demands.has_effects = false;
                if demand.is_strict() { demands } else { demands.lazily() }
            }
        }
    }

    fn unknown_arguments(&mut self, args: &[Expr]) -> Demands {
        args.iter().fold(Demands::default(), |demands, arg| demands.both(self.stored(arg, &Demand::UNKNOWN)))
    }

    fn call(&mut self, signature: &Signature, args: &[Expr]) -> Demands {
        let (given, extra) = args.split_at(signature.params.len());
        let mut demands = signature.body.clone().both(self.unknown_arguments(extra));
        demands.has_effects |= extra.iter().any(is_world);
        given
            .iter()
            .zip(&signature.params)
            .fold(demands, |demands, (arg, demand)| demands.both(self.stored(arg, demand)))
    }

    /// `earlier` is the signature of the round before, which the new one never improves on, so that rounds end.
    fn function(
        &mut self,
        lambda: &Lambda,
        callee: Callee,
        result: &Demand,
        earlier: Option<&Rc<Signature>>,
    ) -> (Rc<Signature>, Convention) {
        let mut body = self.expr(&lambda.body, result);
        let mut demands: Vec<Demand> = lambda.params.iter().map(|&param| body.take(param)).collect();
        if let Some(earlier) = earlier {
            demands.iter_mut().zip(&earlier.params).for_each(|(demand, earlier)| *demand = demand.either(earlier));
            body = body.either(earlier.body.clone());
        }
        let params = passing::choose(self.world, &lambda.params, &mut demands, callee);
        (
            Rc::new(Signature { params: demands, body }),
            Convention { type_params: lambda.type_params.clone(), params, result: None },
        )
    }

    /// Works out the signatures of local functions or join points.
    fn define(&mut self, group: &[(Var, &Lambda)], recursive: bool, callee: Callee, result: &Demand) {
        for (var, lambda) in group.iter().filter(|_| recursive) {
            self.locals.signatures.entry(*var).or_insert_with(|| Signature::diverging(lambda));
        }
        let mut is_stable = false;
        while !std::mem::replace(&mut is_stable, true) {
            for &(var, lambda) in group {
                let callee = if self.locals.escaping.contains(&var) { Callee::Escaping } else { callee };
                let earlier = self.locals.signatures.get(&var).filter(|_| recursive).cloned();
                let (signature, convention) = self.function(lambda, callee, result, earlier.as_ref());
                is_stable &= !recursive || earlier.as_ref() == Some(&signature);
                self.locals.signatures.insert(var, signature);
                if callee == Callee::Escaping {
                    let strict =
                        convention.params.iter().map(|passing| matches!(passing.how, How::Evaluated)).collect();
                    self.locals.plan.strict_arguments.insert(var, strict);
                } else {
                    self.locals.plan.locals.insert(var, convention);
                }
            }
        }
    }

    fn binding(&mut self, var: Var, value: &Expr, body: &Expr, demand: &Demand) -> Demands {
        if let Some(lambda) = terms::as_function(value) {
            self.define(&[(var, lambda)], false, Callee::Function, &Demand::RETURNED);
            return self.expr(body, demand);
        }
        let mut demands = self.expr(body, demand);
        let mut own = demands.take(var);
        // Evaluating it first could only change which error is reported.
        if own.strictness == Strictness::Hyper {
            own = own.either(&Demand::ABSENT);
        }
        let of_value = self.stored(value, &own);
        match own.is_strict() && !terms::is_value(value) && !demands.copies_from(&of_value) {
            true => self.locals.plan.forced.insert(var),
            false => self.locals.plan.forced.remove(&var),
        };
        demands.both(of_value)
    }

    fn recursive_bindings(&mut self, bindings: &[(Var, Expr)], body: &Expr, demand: &Demand) -> Demands {
        let functions: Vec<(Var, &Lambda)> =
            bindings.iter().filter_map(|(var, value)| Some((*var, terms::as_function(value)?))).collect();
        self.define(&functions, true, Callee::Loop, &Demand::RETURNED);
        let thunks = || bindings.iter().filter(|(_, value)| terms::as_function(value).is_none());
        let start = self.expr(body, demand);
        let mut demands =
            thunks().fold(start, |demands, (_, value)| demands.both(self.stored(value, &Demand::UNKNOWN)));
        thunks().for_each(|(var, _)| _ = demands.take(*var));
        demands
    }

    fn case(&mut self, case: &Case, demand: &Demand) -> Demands {
        let mut scrutinised = Demand::new(Strictness::Strict, Need::Head);
        let mut rest = Demands::diverging();
        let mut fields = Vec::new();
        for alt in &case.alts {
            let mut demands = self.expr(&alt.body, demand);
            fields = alt.fields.iter().map(|&field| demands.take(field)).collect();
            rest = if case.alts.len() == 1 { demands } else { rest.either(demands) };
        }
        scrutinised = scrutinised.both(&rest.take(case.binder));
        match case.alts.first().map(|alt| alt.pattern) {
            Some(Pattern::Con(con))
                if con.siblings == 1
                    && con.spec.existentials == 0
                    && fields.iter().all(|field| field.depth() < DEEPEST) =>
            {
                scrutinised = scrutinised.both(&Demand {
                    fields: Some((con, fields.into())),
                    ..Demand::new(Strictness::Strict, Need::Head)
                });
            }
            Some(Pattern::Default) if case.alts.len() == 1 => {}
            _ => scrutinised.need = Need::Whole,
        }
        let is_action = matches!(case.binder.rep, Rep::Tuple | Rep::Void) || case.alts.is_empty();
        // An action's results may be returned after an effect, which is too late to evaluate what they are made of.
        let mut first = self.expr(&case.scrutinee, &if is_action { Demand::EVALUATED } else { scrutinised });
        first.has_effects &= is_action;
        if first.has_effects {
            rest = rest.lazily();
        }
        first.both(rest)
    }
}

/// Whether the argument is a state token of `IO`, or may be.
fn is_world(arg: &Expr) -> bool {
    match arg {
        Expr::Var(var) if var.rep == Rep::Void => {
            !matches!(var.ty.as_con(), Some((_, [state])) if state.as_var().is_some())
        }
        _ => matches!(arg, Expr::Lit(tenon_core::Literal::Void)),
    }
}
