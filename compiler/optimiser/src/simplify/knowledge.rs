//! What is known of output variables at the place that the simplifier has reached.

use std::rc::Rc;

use smallvec::SmallVec;
use tenon_core::{DataCon, Expr, Literal, Operation, Pattern, Rep, Role, Var};
use tenon_support::{FxHashMap, Name};

use super::{Arg, Bound, Simplifier};
use crate::terms;
use crate::unfolding::{Argument, Unfolding};
use crate::world::Stage;

#[derive(Clone, Default)]
pub enum Known<'a> {
    #[default]
    Nothing,
    Evaluated,
    /// Evaluated, and none of these.
    Excluding(Rc<[Pattern]>),
    /// The same as this atom, which is better to use.
    Same(&'a Expr),
    /// A `Con` of atoms.
    Constructor(&'a Expr),
    /// A function or a join point.
    Function(Rc<Unfolding<'a>>),
    /// A call on atoms that lacks arguments.
    Partial(&'a Expr),
    /// A call on atoms that is cheap enough to repeat in order to see into it: it builds a dictionary, or is `CONLIKE`.
    Repeatable(&'a Expr),
}

/// A computation on atoms.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Computation(Head, SmallVec<[Head; 3]>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Head {
    Var(u32),
    Global(Name),
    Lit(Literal),
    Con(DataCon),
    Operation(Operation),
}

impl Computation {
    /// `None` for a term that is not made of atoms, or that takes part in the order of effects.
    pub fn of(expr: &Expr) -> Option<Self> {
        let atom = |expr: &Expr| match expr.erased() {
            Expr::Var(var) if var.rep != Rep::Void => Some(Head::Var(var.id)),
            Expr::Global(name, _) => Some(Head::Global(*name)),
            Expr::Lit(literal) if *literal != Literal::Void => Some(Head::Lit(*literal)),
            Expr::Con(con, _, args) if args.is_empty() => Some(Head::Con(*con)),
            _ => None,
        };
        let (head, args) = match expr.erased() {
            Expr::Prim(operation, _, args) if operation.effect() <= tenon_core::Effect::Partial => {
                (Head::Operation(*operation), &args[..])
            }
            Expr::Con(con, _, args) if !con.is_unboxed_tuple() => (Head::Con(*con), &args[..]),
            Expr::App(function, _, args) => (atom(function)?, &args[..]),
            Expr::Global(name, _) => (Head::Global(*name), &[][..]),
            _ => return None,
        };
        Some(Self(head, args.iter().map(atom).collect::<Option<_>>()?))
    }
}

#[derive(Default)]
pub struct Knowledge<'a> {
    of_vars: Vec<Known<'a>>,
    computed: FxHashMap<Computation, Var>,
    undo: Vec<Fact<'a>>,
}

enum Fact<'a> {
    Refined(Var, Known<'a>),
    Computed(Computation),
}

impl<'a> Knowledge<'a> {
    pub fn of(&self, var: Var) -> &Known<'a> {
        self.of_vars.get(var.id as usize).unwrap_or(&Known::Nothing)
    }

    /// Holds wherever the variable is in scope.
    pub fn define(&mut self, var: Var, known: Known<'a>) -> Known<'a> {
        if self.of_vars.len() <= var.id as usize {
            self.of_vars.resize(var.id as usize + 64, Known::Nothing);
        }
        std::mem::replace(&mut self.of_vars[var.id as usize], known)
    }

    /// Holds until the end of the block at hand.
    pub fn refine(&mut self, var: Var, known: Known<'a>) {
        let before = self.define(var, known);
        self.undo.push(Fact::Refined(var, before));
    }

    pub fn result_of(&self, computation: &Computation) -> Option<Var> {
        self.computed.get(computation).copied()
    }

    pub fn remember(&mut self, computation: Computation, result: Var) {
        self.computed.insert(computation.clone(), result);
        self.undo.push(Fact::Computed(computation));
    }

    pub fn mark(&self) -> usize {
        self.undo.len()
    }

    pub fn undo(&mut self, mark: usize) {
        for fact in self.undo.drain(mark..).rev() {
            match fact {
                Fact::Refined(var, before) => self.of_vars[var.id as usize] = before,
                Fact::Computed(computation) => _ = self.computed.remove(&computation),
            }
        }
    }
}

impl<'a> Simplifier<'a> {
    /// The `Con` of atoms that an output atom is known to be.
    pub(super) fn constructor_of(&self, expr: &Expr) -> Option<&'a Expr> {
        match expr {
            Expr::Var(var) => match self.knowledge.of(*var) {
                Known::Constructor(constructor) => Some(constructor),
                Known::Same(atom @ Expr::Con(..)) => Some(atom),
                Known::Same(atom) => self.constructor_of(atom),
                _ => None,
            },
            Expr::Global(name, _) if !self.is_dictionary(*name) => self.global_unfolding(*name).constructor,
            _ => None,
        }
    }

    pub(super) fn is_dictionary(&self, name: Name) -> bool {
        self.stage != Stage::Whole && self.world.source(name).role == Role::Dictionary
    }

    /// How many more arguments an output term takes before it does any work.
    pub(super) fn arity(&self, expr: &Expr) -> usize {
        let (head, _, args) = terms::split_call(expr);
        let arity = match head {
            Expr::Lam(lambda) => lambda.params.len(),
            Expr::Global(name, _) => self.world.arity(*name, self.stage),
            Expr::Var(var) => match self.knowledge.of(*var) {
                Known::Function(unfolding) => unfolding.arity(),
                Known::Partial(call) | Known::Same(call) => self.arity(call),
                _ => 0,
            },
            _ => 0,
        };
        arity.saturating_sub(args.len())
    }

    /// Whether evaluating an output term does no work.
    pub(super) fn is_evaluated(&self, expr: &Expr) -> bool {
        match expr.erased() {
            Expr::Var(var) => match self.knowledge.of(*var) {
                Known::Nothing | Known::Repeatable(_) => !var.is_lifted(),
                Known::Same(atom) => self.is_evaluated(atom),
                _ => true,
            },
            Expr::Global(name, _) => !self.is_dictionary(*name) && self.global_unfolding(*name).is_value,
            call @ Expr::App(..) => self.arity(call) > 0,
            other => terms::is_value(other),
        }
    }

    /// Follows input variables to what they stand for.
    pub(super) fn resolve<'b>(&'b self, mut arg: &'b Arg<'a>) -> &'b Arg<'a> {
        while let Arg::Input(Expr::Var(var), env) = arg
            && let Some(Bound::Value(bound)) = self.bound.get(&(env.frame, var.id))
        {
            arg = bound;
        }
        arg
    }

    pub(super) fn summarise(&self, arg: &Arg<'a>) -> Argument {
        let (expr, env) = match self.resolve(arg) {
            Arg::Input(expr, env) => (*expr, Some(*env)),
            Arg::Output(expr) => (expr, None),
        };
        let (head, _, args) = terms::split_call(expr);
        match (head, env) {
            (Expr::Lam(_), _) if args.is_empty() => Argument::Function,
            (Expr::Lit(Literal::Void), _) => Argument::Unknown,
            (Expr::Con(..) | Expr::Lit(_), _) => Argument::Constructor,
            (Expr::Global(name, _), _) if self.is_dictionary(*name) => Argument::Constructor,
            (Expr::Global(name, _), _) if self.world.arity(*name, self.stage) > args.len() => Argument::Function,
            (Expr::Global(name, _), _) if self.world.is_fusible(*name, self.stage) => Argument::Fusible,
            (Expr::Var(var), Some(env))
                if !std::ptr::eq(head, expr) && self.bound.contains_key(&(env.frame, var.id)) =>
            {
                let Some(Bound::Value(bound)) = self.bound.get(&(env.frame, var.id)) else { return Argument::Unknown };
                match self.resolve(bound) {
                    _ if args.is_empty() => self.summarise(bound),
                    Arg::Output(function) if self.arity(function) > args.len() => Argument::Function,
                    _ => Argument::Computed,
                }
            }
            (Expr::Var(_), _) if self.arity(expr) > 0 => Argument::Function,
            (Expr::Var(_) | Expr::Global(..), _) if args.is_empty() => match self.constructor_of(head) {
                Some(_) => Argument::Constructor,
                None => Argument::Unknown,
            },
            _ => Argument::Computed,
        }
    }
}
