//! Peels the first trip off a loop that takes apart a value from outside it, so that the rest of the loop lies inside
//! that match and the simplifier can drop its own. An array's bounds or a lazy argument are then looked at once, and
//! what is left has no calls, so the back ends can hoist and vectorise. The loop's exits are shared, not copied.
//!
//! ```text
//! joinrec go i = case v of K x -> ... jump go j
//! join first i = case v of K x -> ... joinrec go i = (case v of K x -> ... jump go j) in jump go j
//! ```

use tenon_core::{Expr, JoinPoint, Lambda, Var, VarSupply};
use tenon_support::FxIndexSet;

use crate::program::Program;
use crate::terms;
use crate::world::World;

/// The most nodes in a loop that is copied, and in an exit that is copied with it.
const LARGEST_LOOP: usize = 900;
const LARGEST_EXIT: usize = 12;
/// The most nodes in a loop with its exits, which bounds the time spent on each.
const LARGEST_EXAMINED: usize = 10_000;

pub fn run(program: &mut Program, _: &World) {
    for binding in &mut program.bindings {
        let mut has_loop = false;
        binding.body.walk(&mut |expr| has_loop |= matches!(expr, Expr::Join(_, true, _)));
        if has_loop {
            let mut supply = binding.body.supply();
            if visit(&mut binding.body, &mut supply) {
                program.settled.remove(&binding.name);
            }
        }
    }
}

/// Returns whether anything changed.
fn visit(expr: &mut Expr, supply: &mut VarSupply) -> bool {
    let mut changed = false;
    expr.for_each_child_mut(|child| changed |= visit(child, supply));
    let Expr::Join(points, true, entry) = expr else { return changed };
    let [JoinPoint { label, lambda }] = &mut points[..] else { return changed };
    let label = *label;
    if !lambda.type_params.is_empty() || !terms::fits(&lambda.body, LARGEST_EXAMINED) {
        return changed;
    }
    let mut outside = terms::free_vars([&lambda.body]);
    outside.retain(|var| *var != label && !lambda.params.contains(var));
    let mut matches_outside = false;
    latch(&mut lambda.body, label, &mut |scrutinee| {
        matches_outside |= match scrutinee.erased() {
            Expr::Var(var) => var.is_lifted() && outside.contains(var),
            other => matches!(other, Expr::Global(..)),
        };
    });
    if !matches_outside || !is_simple(&lambda.body, &mut vec![label]) {
        return changed;
    }
    let mut exits = Exits { outside, labels: vec![label], points: Vec::new(), supply };
    exits.extract(&mut lambda.body);
    let exits = exits.points;
    if terms::fits(&lambda.body, LARGEST_LOOP) {
        *expr = peel(JoinPoint { label, lambda: lambda.clone() }, entry.take(), supply);
    }
    *expr = exits.into_iter().fold(expr.take(), |body, exit| Expr::Join(vec![exit], false, Box::new(body)));
    true
}

fn peel(point: JoinPoint, mut entry: Expr, supply: &mut VarSupply) -> Expr {
    let (label, first) = (point.label, supply.rename(point.label));
    let mut lambda = renamed(point.lambda.clone(), supply);
    let latch = latch(&mut lambda.body, label, &mut |_| {});
    *latch = Expr::Join(vec![point], true, Box::new(latch.take()));
    terms::for_each_tail_mut(&mut entry, &mut |tail| match tail {
        Expr::Jump(target, ..) if *target == label => *target = first,
        _ => {}
    });
    Expr::Join(vec![JoinPoint { label: first, lambda }], false, Box::new(entry))
}

fn renamed(lambda: Lambda, supply: &mut VarSupply) -> Lambda {
    let mut expr = Expr::Lam(Box::new(lambda));
    terms::rename_binders(&mut expr, supply);
    let Expr::Lam(lambda) = expr else { unreachable!("renaming keeps a term's shape") };
    *lambda
}

/// Whether a trip runs no inner loop, opens no existential type, and waits for no call, across which the unpacked
/// fields would only be more to save. `labels` are the loop's own, and grow by those of the join points on its path.
fn is_simple(expr: &Expr, labels: &mut Vec<Var>) -> bool {
    if !jumps_to(expr, labels) {
        return true;
    }
    let mut simple = match expr {
        Expr::Join(points, recursive, _) => {
            labels.extend(points.iter().map(|point| point.label));
            !recursive && points.iter().all(|point| point.lambda.type_params.is_empty())
        }
        Expr::Case(case) => {
            !matches!(case.scrutinee, Expr::App(..)) && case.alts.iter().all(|alt| alt.type_params.is_empty())
        }
        _ => true,
    };
    expr.for_each_child(|child| simple = simple && is_simple(child, labels));
    simple
}

/// Makes join points of the paths that leave a loop.
struct Exits<'a> {
    outside: FxIndexSet<Var>,
    labels: Vec<Var>,
    points: Vec<JoinPoint>,
    supply: &'a mut VarSupply,
}

impl Exits<'_> {
    fn extract(&mut self, expr: &mut Expr) {
        if jumps_to(expr, &self.labels) {
            match expr {
                Expr::Let(binding) => self.extract(&mut binding.body),
                Expr::LetRec(_, body) => self.extract(body),
                Expr::Join(points, _, body) => {
                    self.labels.extend(points.iter().map(|point| point.label));
                    points.iter_mut().for_each(|point| self.extract(&mut point.lambda.body));
                    self.extract(body);
                }
                Expr::Case(case) => case.alts.iter_mut().for_each(|alt| self.extract(&mut alt.body)),
                _ => {}
            }
        } else if !terms::fits(expr, LARGEST_EXIT) {
            let params: Vec<Var> = terms::free_vars([&*expr]).difference(&self.outside).copied().collect();
            let label = self.supply.rename(self.labels[0]);
            let body = std::mem::replace(expr, Expr::jump(label, terms::vars(&params)));
            let lambda = renamed(Lambda { type_params: Vec::new(), params, body }, self.supply);
            self.points.push(JoinPoint { label, lambda });
        }
    }
}

/// The smallest part of a loop's body that holds all its jumps back. Shows each scrutinee on the way there.
fn latch<'a>(expr: &'a mut Expr, label: Var, note: &mut impl FnMut(&Expr)) -> &'a mut Expr {
    let mut repeating = 0;
    expr.for_each_child(|child| repeating += usize::from(jumps_to(child, &[label])));
    if repeating != 1 {
        return expr;
    }
    if let Expr::Case(case) = expr {
        note(&case.scrutinee);
    }
    let mut only = None;
    expr.for_each_child_mut(|child| only = only.take().or(jumps_to(child, &[label]).then_some(child)));
    latch(only.expect("one child jumps back"), label, note)
}

fn jumps_to(expr: &Expr, labels: &[Var]) -> bool {
    let mut found = false;
    terms::for_each_tail(expr, &mut |tail| found |= matches!(tail, Expr::Jump(target, ..) if labels.contains(target)));
    found
}
