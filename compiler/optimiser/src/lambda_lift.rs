//! Late lambda lifting: a local function that is only ever called takes its free variables as arguments and becomes
//! top-level, so that it needs no closure.

use tenon_core::{Binding, Expr, Pattern, Rep, Type, Var, VarSupply};
use tenon_support::{FxHashMap, FxHashSet, Name};

use crate::program::Program;
use crate::terms;
use crate::world::World;

/// The arguments that fit integer registers.
const MOST_PARAMS: usize = 8;
/// A recursive function saves each of its free variables around each call, where it would have saved one closure.
const MOST_FREE_IN_RECURSION: usize = 4;
/// A closure that calls the function captures its free variables, where it would have captured one closure.
const MOST_FREE_IN_CLOSURE: usize = 2;
/// In nodes: larger bodies are not searched for such closures, which would take quadratic time.
const LARGEST_SEARCHED: usize = 4000;

pub fn run(program: &mut Program, world: &World) {
    let mut lifted = Vec::new();
    for Binding { name, body, .. } in &mut program.bindings {
        let (evaluated, functions, calls) = Default::default();
        let escaping = terms::escaping_functions(body);
        Lifter {
            world,
            owner: *name,
            supply: body.supply(),
            escaping,
            evaluated,
            functions,
            calls,
            lifted: &mut lifted,
        }
        .expr(body);
    }
    program.bindings.append(&mut lifted);
    program.order();
}

struct Lifter<'a> {
    world: &'a World<'a>,
    owner: Name,
    supply: VarSupply,
    escaping: FxHashSet<Var>,
    evaluated: FxHashSet<Var>,
    /// The local functions that stay. Passed as arguments, their calls would no longer be known.
    functions: FxHashSet<Var>,
    /// For each lifted function: its name, and the variables that it now takes first.
    calls: FxHashMap<Var, (Name, Vec<Var>)>,
    lifted: &'a mut Vec<Binding>,
}

impl Lifter<'_> {
    fn expr(&mut self, expr: &mut Expr) {
        expr.for_each_binder(|var| self.evaluated.extend(var.evaluated.then_some(*var)));
        let (mut group, body, recursive) = match expr {
            Expr::Let(binding) => (vec![(binding.var, &mut binding.value)], &mut binding.body, false),
            Expr::LetRec(bindings, body) => {
                (bindings.iter_mut().map(|(var, value)| (*var, value)).collect(), &mut **body, true)
            }
            _ => return self.inside(expr),
        };
        if self.lift(&mut group, body, recursive) {
            *expr = body.take();
            return self.expr(expr);
        }
        self.inside(expr);
    }

    fn inside(&mut self, expr: &mut Expr) {
        match expr {
            Expr::Case(case) => {
                self.evaluated.insert(case.binder);
                for alt in &case.alts {
                    let Pattern::Con(con) = alt.pattern else { continue };
                    self.evaluated.extend(
                        alt.fields.iter().zip(con.fields()).filter(|(_, field)| field.strict).map(|(var, _)| var),
                    );
                }
            }
            Expr::App(function, _, args) => {
                if let Some((name, free)) = terms::as_var(function).and_then(|var| self.calls.get(&var)) {
                    **function = Expr::Global(*name, Type::any());
                    args.splice(0..0, terms::vars(free));
                }
            }
            _ => {}
        }
        expr.for_each_child_mut(|child| self.expr(child));
    }

    /// Returns whether the group has become top-level.
    fn lift(&mut self, group: &mut [(Var, &mut Expr)], body: &Expr, recursive: bool) -> bool {
        let Some(free) = self.free_if_liftable(group, body, recursive) else {
            self.functions
                .extend(group.iter().filter(|(_, value)| terms::as_function(value).is_some()).map(|(var, _)| var));
            self.evaluated.extend(group.iter().filter(|(_, value)| terms::is_value(value)).map(|(var, _)| var));
            return false;
        };
        for (var, _) in group.iter() {
            self.calls.insert(*var, (self.world.generate_name(self.owner, var.name.as_str()), free.clone()));
        }
        for (var, value) in group {
            self.expr(value);
            let params = free
                .iter()
                .map(|var| Var { evaluated: var.is_lifted() && self.evaluated.contains(var), ..*var })
                .collect();
            let mut function = Expr::lambda(Vec::new(), params, value.take());
            terms::rename_binders(&mut function, &mut self.supply);
            self.lifted.push(Binding::new(self.calls[var].0, Type::any(), function));
        }
        true
    }

    fn free_if_liftable(&self, group: &[(Var, &mut Expr)], body: &Expr, recursive: bool) -> Option<Vec<Var>> {
        let mut most_params = 0;
        for (var, value) in group {
            let lambda = terms::as_function(value).filter(|_| !self.escaping.contains(var))?;
            most_params = most_params.max(lambda.params.iter().filter(|param| takes_register(param)).count());
        }
        let is_member = |var: &Var| group.iter().any(|(member, _)| member == var);
        let mut free = tenon_support::FxIndexSet::default();
        for var in terms::free_vars(group.iter().map(|(_, value)| &**value)).into_iter().filter(|var| !is_member(var)) {
            match self.calls.get(&var) {
                Some((_, theirs)) => free.extend(theirs),
                None => _ = free.insert(var),
            }
        }
        let count = free.iter().filter(|var| var.rep != Rep::Void).count();
        let bodies =
            || group.iter().filter_map(|(_, value)| terms::as_function(value)).map(|lambda| &lambda.body).chain([body]);
        let grows_closures = count > MOST_FREE_IN_CLOSURE
            && bodies().any(|body| !terms::fits(body, LARGEST_SEARCHED) || is_captured(body, &is_member, false));
        let is_too_wide = most_params + free.iter().filter(|var| takes_register(var)).count() > MOST_PARAMS
            || recursive && count > MOST_FREE_IN_RECURSION;
        let hides_calls = free.iter().any(|var| self.functions.contains(var) || var.rep == Rep::Tuple);
        (!grows_closures && !is_too_wide && !hides_calls).then(|| free.into_iter().collect())
    }
}

fn takes_register(var: &Var) -> bool {
    matches!(var.rep, Rep::Lifted | Rep::Unlifted | Rep::Word)
}

/// Whether a thunk or a closure inside the term mentions one of the functions.
fn is_captured(expr: &Expr, is_member: &impl Fn(&Var) -> bool, is_in_closure: bool) -> bool {
    let stored = |value: &Expr| is_captured(value, is_member, true);
    let direct = |value: &Expr| is_captured(value, is_member, is_in_closure);
    match expr {
        Expr::Var(var) => is_in_closure && is_member(var),
        Expr::Lam(lambda) => stored(&lambda.body),
        Expr::App(function, _, args) => direct(function) || args.iter().any(stored),
        Expr::Con(_, _, args) | Expr::Prim(_, _, args) | Expr::Jump(_, _, args) => args.iter().any(stored),
        Expr::Let(binding) => stored(&binding.value) || direct(&binding.body),
        Expr::LetRec(bindings, body) => bindings.iter().any(|(_, value)| stored(value)) || direct(body),
        _ => {
            let mut found = false;
            expr.for_each_child(|child| found = found || direct(child));
            found
        }
    }
}
