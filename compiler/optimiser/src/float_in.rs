//! Moves each binding down to where it is used: a branch that does not need it then does not allocate it, and a
//! function that is only called at the end of a scrutinee or a thunk can become a join point there.
//!
//! One walk numbers the nodes, last child first, so that a binding's uses are known before its value is reached, and
//! finds the lowest node above all of them. A second walk, in exactly the reverse order, moves the bindings.

use tenon_core::{Case, Effect, Expr, Pattern, Rep, Var};
use tenon_support::FxHashMap;

use crate::terms::{self, Step};

/// A binding whose uses are further apart than this stays where it is, which keeps the pass linear.
const FURTHEST: u32 = 200;

/// Returns whether anything moved past more than other bindings.
pub fn run(expr: &mut Expr) -> bool {
    let mut has_bindings = false;
    expr.walk(&mut |expr| {
        has_bindings |=
            matches!(expr, Expr::Let(_) | Expr::LetRec(..)) || matches!(expr, Expr::Case(case) if is_arithmetic(case))
    });
    if !has_bindings {
        return false;
    }
    let mut survey = Survey::default();
    survey.visit(expr, None, Place::Anywhere);
    let moved = !survey.destinations.is_empty();
    if moved {
        Mover { next: survey.nodes.len() as u32, destinations: survey.destinations, arriving: FxHashMap::default() }
            .visit(expr);
    }
    moved
}

/// Whether the match only names a number, which can be computed as late as its first use.
fn is_arithmetic(case: &Case) -> bool {
    matches!((&case.scrutinee, &case.alts[..]), (Expr::Prim(operation, _, args), [only])
        if only.pattern == Pattern::Default && !case.binder.is_lifted() && operation.effect() == Effect::Pure && args.iter().all(|arg| terms::as_var(arg).is_none_or(|var| var.rep == Rep::Word || var.rep == Rep::Double)) && args.iter().all(Expr::is_atom))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    /// One of several alternatives.
    Branch,
    /// A scrutinee, or the body or target of a join.
    Anywhere,
    Thunk,
    /// The body of a binding: moving there alone gains nothing.
    AfterBinding,
    /// A binding here would turn a value into a thunk.
    Stored,
    /// A binding here would separate a function from its arguments.
    NotHere,
    /// The body of a function. Only a function that is just called may enter, as it needs no closure.
    Function,
    Loop,
}

struct Node {
    parent: u32,
    depth: u32,
    place: Place,
}

#[derive(Clone, Copy)]
struct Uses {
    /// The lowest node above all of them.
    above: Option<u32>,
    are_calls: bool,
    is_stuck: bool,
}

#[derive(Default)]
struct Survey {
    nodes: Vec<Node>,
    /// By the id of the first variable of a binding.
    uses: FxHashMap<u32, Uses>,
    group_of: FxHashMap<u32, u32>,
    /// From the first variable of a binding to the node that it will be around.
    destinations: FxHashMap<u32, u32>,
}

impl Survey {
    fn visit(&mut self, expr: &Expr, parent: Option<u32>, place: Place) {
        let node = self.nodes.len() as u32;
        let depth = parent.map_or(0, |parent| self.nodes[parent as usize].depth + 1);
        self.nodes.push(Node { parent: parent.unwrap_or(0), depth, place });
        let here = Some(node);
        match expr {
            Expr::Var(var) => self.used(*var, node, false),
            Expr::Global(..) | Expr::Lit(_) => {}
            Expr::App(function, _, args) => {
                args.iter().rev().for_each(|arg| self.stored(arg, node));
                match **function {
                    Expr::Var(var) => {
                        self.nodes.push(Node { parent: node, depth: depth + 1, place: Place::NotHere });
                        self.used(var, node, !args.is_empty());
                    }
                    _ => self.visit(function, here, Place::NotHere),
                }
            }
            Expr::Con(_, _, args) | Expr::Prim(_, _, args) | Expr::Jump(_, _, args) => {
                args.iter().rev().for_each(|arg| self.stored(arg, node))
            }
            Expr::Lam(lambda) => {
                self.visit(&lambda.body, here, if lambda.params.is_empty() { Place::NotHere } else { Place::Function })
            }
            Expr::Let(binding) => self.binding(node, &[(binding.var, &binding.value)], &binding.body),
            Expr::LetRec(bindings, body) => {
                self.binding(node, &bindings.iter().map(|(var, value)| (*var, value)).collect::<Vec<_>>(), body)
            }
            Expr::Join(points, recursive, body) => {
                self.visit(body, here, Place::Anywhere);
                let place = if *recursive { Place::Loop } else { Place::Anywhere };
                points.iter().rev().for_each(|point| self.visit(&point.lambda.body, here, place));
            }
            Expr::Case(case) if is_arithmetic(case) => {
                self.binding(node, &[(case.binder, &case.scrutinee)], &case.alts[0].body)
            }
            Expr::Case(case) => {
                let place = if case.alts.len() > 1 { Place::Branch } else { Place::Anywhere };
                case.alts.iter().rev().for_each(|alt| self.visit(&alt.body, here, place));
                let is_simple = case.scrutinee.is_atom() || matches!(case.scrutinee, Expr::Prim(..) | Expr::Con(..));
                self.visit(&case.scrutinee, here, if is_simple { Place::NotHere } else { Place::Anywhere });
            }
        }
    }

    fn stored(&mut self, expr: &Expr, parent: u32) {
        // A call may be a partial application, or be waiting for a rule.
        let is_thunk = matches!(expr, Expr::Let(_) | Expr::LetRec(..) | Expr::Case(_) | Expr::Join(..))
            || matches!(expr, Expr::App(function, ..) if matches!(**function, Expr::Var(_)));
        self.visit(expr, Some(parent), if is_thunk && !expr.is_atom() { Place::Thunk } else { Place::Stored });
    }

    fn binding(&mut self, node: u32, bindings: &[(Var, &Expr)], body: &Expr) {
        let group = bindings[0].0.id;
        self.group_of.extend(bindings.iter().map(|(var, _)| (var.id, group)));
        self.uses.insert(group, Uses { above: None, are_calls: true, is_stuck: false });
        self.visit(body, Some(node), Place::AfterBinding);
        let uses = self.uses.remove(&group).expect("inserted above");
        let are_functions = uses.are_calls && bindings.iter().all(|(_, value)| terms::as_function(value).is_some());
        let destination = uses.above.filter(|_| !uses.is_stuck).and_then(|above| {
            if bindings[0].0.is_lifted() {
                self.destination(node, above, are_functions)
            } else {
                self.branch(node, above)
            }
        });
        let mut owner = node;
        if let Some(destination) = destination {
            self.destinations.insert(group, destination);
            owner = destination;
        }
        bindings.iter().rev().for_each(|(_, value)| self.stored(value, owner));
    }

    fn destination(&self, binding: u32, mut node: u32, are_functions: bool) -> Option<u32> {
        let (mut lowest, mut gains) = (None, false);
        for _ in 0..FURTHEST {
            if node == binding {
                return lowest.filter(|_| gains);
            }
            match self.nodes[node as usize].place {
                Place::Function if are_functions => (lowest, gains) = (lowest.or(Some(node)), true),
                Place::Function | Place::Loop => (lowest, gains) = (None, false),
                Place::Anywhere | Place::Branch | Place::Thunk => (lowest, gains) = (lowest.or(Some(node)), true),
                Place::AfterBinding => lowest = lowest.or(Some(node)),
                Place::NotHere | Place::Stored => {}
            }
            node = self.nodes[node as usize].parent;
        }
        None
    }

    /// Arithmetic moves only into a branch. In a thunk it would keep more alive than its result.
    fn branch(&self, binding: u32, mut node: u32) -> Option<u32> {
        let mut lowest = None;
        for _ in 0..FURTHEST {
            if node == binding {
                return lowest;
            }
            match self.nodes[node as usize].place {
                Place::Branch => lowest = lowest.or(Some(node)),
                Place::Function | Place::Loop | Place::Thunk | Place::Stored => lowest = None,
                _ => {}
            }
            node = self.nodes[node as usize].parent;
        }
        None
    }

    fn used(&mut self, var: Var, node: u32, is_call: bool) {
        let Some(uses) =
            self.group_of.get(&var.id).and_then(|group| self.uses.get_mut(group)).filter(|uses| !uses.is_stuck)
        else {
            return;
        };
        uses.are_calls &= is_call;
        let (mut first, mut second) = (node, uses.above.unwrap_or(node));
        for _ in 0..FURTHEST {
            if first == second {
                uses.above = Some(first);
                return;
            }
            let deeper = if self.nodes[first as usize].depth >= self.nodes[second as usize].depth {
                &mut first
            } else {
                &mut second
            };
            *deeper = self.nodes[*deeper as usize].parent;
        }
        uses.is_stuck = true;
    }
}

struct Mover {
    /// One more than the number of the node that will be left next.
    next: u32,
    destinations: FxHashMap<u32, u32>,
    arriving: FxHashMap<u32, Vec<Step>>,
}

impl Mover {
    fn visit(&mut self, expr: &mut Expr) {
        match expr {
            Expr::Let(binding) if self.destinations.contains_key(&binding.var.id) => {
                self.visit(&mut binding.value);
                self.send(binding.var, Step::Let(binding.var, binding.value.take()));
                *expr = binding.body.take();
                self.visit(expr);
            }
            Expr::LetRec(bindings, body) if self.destinations.contains_key(&bindings[0].0.id) => {
                bindings.iter_mut().for_each(|(_, value)| self.visit(value));
                self.send(bindings[0].0, Step::LetRec(std::mem::take(bindings)));
                *expr = body.take();
                self.visit(expr);
            }
            Expr::Case(case) if self.destinations.contains_key(&case.binder.id) => {
                self.visit(&mut case.scrutinee);
                self.send(case.binder, Step::force(case.scrutinee.take(), case.binder));
                *expr = case.alts[0].body.take();
                self.visit(expr);
            }
            _ => expr.for_each_child_mut(|child| self.visit(child)),
        }
        self.next -= 1;
        if let Some(steps) = self.arriving.remove(&self.next) {
            *expr = terms::wrap(steps, expr.take());
        }
    }

    fn send(&mut self, first: Var, binding: Step) {
        self.arriving.entry(self.destinations[&first.id]).or_default().push(binding);
    }
}
