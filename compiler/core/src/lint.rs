//! Checks a definition against the rules in `expr.rs` and those of its [`Form`], and checks its types.
//!
//! Types are compared as Note [Core has no casts] allows: up to newtypes, with variables and families standing for
//! anything. Under a match that refines types, a branch may be one that cannot be reached at the types at hand, so
//! only the structure is checked there.

use tenon_support::{FxHashMap, FxHashSet};

use crate::{Case, ConKind, Expr, Lambda, Newtypes, Pattern, Rep, Type, TypeNode, Var};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// As the desugarer leaves it. An argument or a `Let` of an unlifted type may be any term, and is computed first.
    Desugared,
    /// During optimisation. `Let` and `LetRec` bind only lifted variables, and an unlifted argument is a variable or
    /// a literal. So an argument that is not an atom is a lifted value or thunk to allocate.
    Prepared,
    /// What lowering reads. In addition, every `Lam` has parameters and every `App` has arguments; types mean nothing;
    /// an unboxed tuple is built only as a result and taken apart at once by a `Case` with one `Con` alternative, so
    /// no variable of `Rep::Tuple` is ever used; and the primops that the table marks as the optimiser's are gone.
    Final,
}

/// The first rule that `body` breaks, if any.
pub fn lint(body: &Expr, form: Form, newtypes: &dyn Newtypes) -> Result<(), String> {
    let mut linter = Linter {
        form,
        newtypes,
        seen: FxHashSet::default(),
        scope: FxHashMap::default(),
        labels: FxHashMap::default(),
        region: 0,
        regions: 0,
        check_types: form != Form::Final,
    };
    linter.expr(body)
}

type Checked = Result<(), String>;

struct Linter<'a> {
    form: Form,
    newtypes: &'a dyn Newtypes,
    seen: FxHashSet<u32>,
    scope: FxHashMap<Var, Rep>,
    /// The region that each label in scope was bound in, and its parameters.
    labels: FxHashMap<Var, (u32, &'a [Var])>,
    /// Terms in tail position with respect to each other share a region.
    region: u32,
    regions: u32,
    check_types: bool,
}

macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err(format!($($message)*));
        }
    };
}

impl<'a> Linter<'a> {
    fn expr(&mut self, expr: &'a Expr) -> Checked {
        match expr {
            Expr::Var(var) => {
                require!(self.scope.contains_key(var), "`{var:?}` is not in scope");
                require!(self.scope[var] == var.rep, "`{var:?}` is used at another representation than its binder's");
                require!(self.form < Form::Final || var.rep != Rep::Tuple, "`{var:?}` holds an unboxed tuple");
                Ok(())
            }
            Expr::Global(..) | Expr::Lit(_) => Ok(()),
            Expr::App(function, types, args) => {
                require!(self.form < Form::Final || !args.is_empty(), "an application has no arguments");
                self.inner(function)?;
                self.call(self.newtypes.type_of(function), types, args, expr)
            }
            Expr::Lam(lambda) => {
                require!(self.form < Form::Final || !lambda.params.is_empty(), "a lambda has no parameters");
                self.bind(&lambda.params, |this| this.inner(&lambda.body))
            }
            Expr::Con(con, types, args) => {
                require!(args.len() == con.fields().len(), "`{con:?}` has {} arguments", args.len());
                self.call(con.spec.ty, types, args, expr)
            }
            Expr::Prim(_, _, args) => self.call(Type::any(), &[], args, expr),
            Expr::Let(binding) => {
                self.definition(&binding.var, &binding.value)?;
                self.bind(&[binding.var], |this| this.expr(&binding.body))
            }
            Expr::LetRec(bindings, body) => {
                self.bind(&bindings.iter().map(|(var, _)| *var).collect::<Vec<_>>(), |this| {
                    bindings.iter().try_for_each(|(var, value)| this.definition(var, value))?;
                    this.expr(body)
                })
            }
            Expr::Join(points, recursive, body) => {
                require!(*recursive || points.len() == 1, "a plain join has {} points", points.len());
                let target =
                    |this: &mut Self, lambda: &'a Lambda| this.bind(&lambda.params, |this| this.expr(&lambda.body));
                if !recursive {
                    target(self, &points[0].lambda)?;
                }
                for point in points {
                    require!(self.seen.insert(point.label.id), "`{:?}` is bound twice", point.label);
                    self.labels.insert(point.label, (self.region, &point.lambda.params));
                }
                points.iter().filter(|_| *recursive).try_for_each(|point| target(self, &point.lambda))?;
                self.expr(body)?;
                for point in points {
                    self.labels.remove(&point.label);
                }
                Ok(())
            }
            Expr::Jump(label, _, args) => {
                let &(region, params) =
                    self.labels.get(label).ok_or_else(|| format!("the label `{label:?}` is not in scope"))?;
                require!(region == self.region, "the jump to `{label:?}` is not in tail position");
                require!(params.len() == args.len(), "the jump to `{label:?}` has {} arguments", args.len());
                params.iter().zip(args).try_for_each(|(param, arg)| self.argument(param.ty, arg, expr))
            }
            Expr::Case(case) => self.case(case),
        }
    }

    /// Checks a term that is not in tail position.
    fn inner(&mut self, expr: &'a Expr) -> Checked {
        self.regions += 1;
        let outer = std::mem::replace(&mut self.region, self.regions);
        self.expr(expr)?;
        self.region = outer;
        Ok(())
    }

    fn bind(&mut self, vars: &[Var], check: impl FnOnce(&mut Self) -> Checked) -> Checked {
        for var in vars {
            require!(self.seen.insert(var.id), "`{var:?}` is bound twice");
            self.scope.insert(*var, var.rep);
        }
        check(self)?;
        for var in vars {
            self.scope.remove(var);
        }
        Ok(())
    }

    fn definition(&mut self, var: &Var, value: &'a Expr) -> Checked {
        require!(self.form == Form::Desugared || var.is_lifted(), "the unlifted `{var:?}` is bound lazily");
        self.inner(value)?;
        self.expect(var.ty, value, value)
    }

    fn call(&mut self, function: Type, types: &[Type], args: &'a [Expr], whole: &Expr) -> Checked {
        let mut rest = self.newtypes.applied_type(function, types, 0);
        args.iter().try_for_each(|arg| {
            let param;
            (param, rest) = self.newtypes.split_function(rest).unwrap_or((Type::any(), Type::any()));
            self.argument(param, arg, whole)
        })
    }

    fn argument(&mut self, param: Type, arg: &'a Expr, whole: &Expr) -> Checked {
        let computed = self.form == Form::Prepared && !arg.is_atom() && Rep::of(param) != Rep::Lifted;
        require!(!computed, "an unlifted argument is not an atom in\n{whole}");
        self.inner(arg)?;
        self.expect(param, arg, whole)
    }

    fn case(&mut self, case: &'a Case) -> Checked {
        self.inner(&case.scrutinee)?;
        if !case.alts.is_empty() {
            self.expect(case.binder.ty, &case.scrutinee, &case.scrutinee)?;
        }
        let mut patterns = FxHashSet::default();
        self.bind(&[case.binder], |this| {
            case.alts.iter().try_for_each(|alt| {
                require!(!patterns.contains(&Pattern::Default), "an alternative follows the default");
                require!(patterns.insert(alt.pattern), "two alternatives match {:?}", alt.pattern);
                let checked_before = this.check_types;
                match alt.pattern {
                    Pattern::Con(con) => {
                        require!(con.fields().len() == alt.fields.len(), "`{con:?}` binds {} fields", alt.fields.len());
                        let same_reps = con
                            .fields()
                            .iter()
                            .zip(&alt.fields)
                            .all(|(field, var)| field.rep == var.rep || var.rep == Rep::Tuple);
                        require!(
                            same_reps || con.is_unboxed_tuple(),
                            "a field of `{con:?}` has another representation"
                        );
                        let fits = con.kind == ConKind::Dictionary
                            || this.consistent(case.binder.ty, con.instantiate(&[]).1, 0);
                        require!(!this.check_types || fits, "`{con:?}` matches a value of type `{}`", case.binder.ty);
                        this.check_types &= !con.spec.refines_types;
                    }
                    Pattern::Int(_) => {
                        require!(case.binder.rep == Rep::Word, "`{:?}` is matched with a number", case.binder)
                    }
                    Pattern::Default => {}
                }
                this.bind(&alt.fields, |this| this.expr(&alt.body))?;
                this.check_types = checked_before;
                Ok(())
            })
        })
    }

    fn expect(&self, expected: Type, expr: &Expr, whole: &Expr) -> Checked {
        if self.check_types && expected != Type::any() {
            let found = self.newtypes.type_of(expr);
            require!(self.consistent(expected, found, 0), "expected `{expected}` but found `{found}` in\n{whole:#}");
        }
        Ok(())
    }

    /// Whether the two have the same functions and data types at their heads. Phantom parameters and `coerce` leave
    /// the arguments of a data type free, and evidence of different constraints may share a representation.
    fn consistent(&self, first: Type, second: Type, depth: u32) -> bool {
        const DEPTH_LIMIT: u32 = 6;
        if first == second || depth > DEPTH_LIMIT {
            return true;
        }
        let (first, second) = (self.newtypes.unwrap(first), self.newtypes.unwrap(second));
        let open = |ty: Type| ty.instantiate_with(|_| Type::any());
        let is_family = |name| !self.newtypes.newtypes(name).is_empty();
        match (*first.node(), *second.node()) {
            (TypeNode::Forall(..), _) | (_, TypeNode::Forall(..)) => {
                self.consistent(open(first), open(second), depth + 1)
            }
            (TypeNode::Con(name, _), _) | (_, TypeNode::Con(name, _)) if is_family(name) => true,
            (TypeNode::Con(name, _), TypeNode::Con(other, _)) => name == other,
            (TypeNode::Con(..), _) => second.as_function().is_none(),
            (_, TypeNode::Con(..)) => first.as_function().is_none(),
            _ => {
                first.as_function().zip(second.as_function()).is_none_or(|((param, result), (other, other_result))| {
                    self.consistent(param, other, depth + 1) && self.consistent(result, other_result, depth + 1)
                })
            }
        }
    }
}
