//! Making a context small enough to copy into every branch. Its large parts become join points.

use tenon_core::{Alt, Case, Expr, JoinPoint, Lambda, Occurs, Pattern, Type, TypeList, Var};
use tenon_support::symbol;

use super::knowledge::Known;
use super::{Arg, Cont, Env, Simplifier};
use crate::terms::{self, Step};
use crate::unfolding::Context;

/// In nodes: the largest alternative that is copied.
const COPIED: usize = 8;
/// A match with more alternatives is copied only where it is decided.
const COPIED_ALTERNATIVES: usize = 5;
/// How many matches on the fields of each other are copied together.
const NESTED_MATCHES: usize = 4;

/// One alternative on the way from the top of a copied match to one of its ends.
struct Turn<'a> {
    case: &'a Case,
    alt: &'a Alt,
    /// The variables that the copy binds.
    binder: Var,
    fields: Vec<Var>,
    types: Vec<Type>,
}

impl<'a> Simplifier<'a> {
    /// Emits what the copies share.
    pub(super) fn duplicable(&mut self, cont: Cont<'a>) -> Cont<'a> {
        match cont {
            Cont::Stop(_) | Cont::Shared(..) => cont,
            Cont::Apply(types, args, next) => {
                let atom = |arg| {
                    let value = self.finish(arg, Context::Plain);
                    Arg::Output(self.name(value))
                };
                let args = args.into_iter().map(atom).collect();
                Cont::Apply(types, args, Box::new(self.duplicable(*next)))
            }
            Cont::Select(case, env, next) => {
                self.changed = true;
                let branches = count_ends(case, 1) > 1;
                let mut next = if branches { self.duplicable(*next) } else { *next };
                let mut end_context = || if branches { next.clone() } else { std::mem::replace(&mut next, Cont::STOP) };
                let copied = self.copy_match(Expr::default(), case, env, &mut Vec::new(), &mut end_context);
                let Expr::Case(copied) = self.park(copied) else { unreachable!("a match on a placeholder is kept") };
                let undecided = (case.alts.len() > COPIED_ALTERNATIVES).then(|| self.share_whole(copied));
                Cont::Shared(copied, undecided)
            }
        }
    }

    fn share_whole(&mut self, case: &'a Case) -> Var {
        let value = Var { evaluated: case.binder.is_lifted(), ..self.supply.rename(case.binder) };
        self.knowledge.define(value, Known::Evaluated);
        let body = self.block(|this| this.rebuild(value.into(), Cont::Shared(case, None)));
        self.emit_join(Lambda { type_params: Vec::new(), params: vec![value], body })
    }

    fn emit_join(&mut self, lambda: Lambda) -> Var {
        let label = self.supply.fresh(symbol!("j"), Type::any());
        self.steps.push(Step::Join(vec![JoinPoint { label, lambda }], false));
        label
    }

    fn copy_match(
        &mut self,
        scrutinee: Expr,
        case: &'a Case,
        env: Env<'a>,
        path: &mut Vec<Turn<'a>>,
        end_context: &mut dyn FnMut() -> Cont<'a>,
    ) -> Expr {
        let binder = self.fresh_like(case.binder, env);
        let alternative = |alt: &'a Alt| {
            let fields: Vec<Var> = alt.fields.iter().map(|&field| self.fresh_like(field, env)).collect();
            let types = terms::type_vars(&alt.type_params);
            path.push(Turn { case, alt, binder, fields: fields.clone(), types });
            let body = match nested_match(alt, path.len()) {
                Some((inner, field)) => self.copy_match(fields[field].into(), inner, env, path, end_context),
                None => self.copy_end(path, env, end_context()),
            };
            path.pop();
            Alt { pattern: alt.pattern, type_params: alt.type_params.clone(), fields, body }
        };
        let alts = case.alts.iter().map(alternative).collect();
        Expr::case(scrutinee, binder, alts)
    }

    /// Simplifies the end of `path` as a function of the variables on the way, and gives a call of it.
    fn copy_end(&mut self, path: &[Turn<'a>], mut env: Env<'a>, cont: Cont<'a>) -> Expr {
        let mark = self.mark();
        let (mut type_params, mut types, mut params, mut args) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut matched_field: Option<(Var, Var)> = None;
        for (index, turn) in path.iter().enumerate() {
            let existentials;
            (existentials, env) = self.rename_types(&turn.alt.type_params, env);
            // A field that is matched next is known by the binder of that match.
            let value = match matched_field {
                Some((_, output)) => output,
                None => self.fresh_like(turn.case.binder, env),
            };
            self.alias(turn.case.binder, env, value.into());
            self.knowledge.define(value, Known::Evaluated);
            let outer_is_used = matched_field.is_some_and(|(input, _)| input.occurs != Occurs::Once);
            let is_used = turn.case.binder.occurs != Occurs::Never || outer_is_used;
            if is_used {
                params.push(Var { evaluated: value.is_lifted(), ..value });
                args.push(turn.binder.into());
            }

            let next = nested_match(turn.alt, index + 1).map(|(_, field)| field);
            let fields: Vec<Var> = turn.alt.fields.iter().map(|&field| self.rename(field, env)).collect();
            let seen_through = |input: Var| if is_used { Var { occurs: Occurs::Many, ..input } } else { input };
            matched_field = next.map(|field| (seen_through(turn.alt.fields[field]), fields[field]));
            if let Pattern::Con(con) = turn.alt.pattern {
                if is_used {
                    self.learn_constructor(value, con, &existentials, &fields);
                }
                for (position, layout) in
                    con.fields().iter().enumerate().filter(|(position, _)| Some(*position) != next)
                {
                    if seen_through(turn.alt.fields[position]).occurs != Occurs::Never {
                        let field = Var { evaluated: layout.strict || fields[position].evaluated, ..fields[position] };
                        if field.evaluated {
                            self.knowledge.define(field, Known::Evaluated);
                        }
                        params.push(field);
                        args.push(turn.fields[position].into());
                    }
                }
            }
            type_params.extend(existentials);
            types.extend(&turn.types);
        }
        let end = self.expr(&path.last().expect("a path has a turn").alt.body, env, cont);
        let lambda = Lambda { type_params, params, body: self.close(mark, end) };
        let types = TypeList::new(&types);
        if !terms::fits(&lambda.body, COPIED) || !is_simple(&lambda.body) {
            return Expr::Jump(self.emit_join(lambda), types, args);
        }
        // The body may jump, so it is entered as a join point and not as a function.
        let label = self.supply.fresh(symbol!("j"), Type::any());
        Expr::Join(vec![JoinPoint { label, lambda }], false, Box::new(Expr::Jump(label, types, args)))
    }
}

/// The match that an alternative starts with, where it is on one of the alternative's own fields.
fn nested_match(alt: &Alt, depth: usize) -> Option<(&Case, usize)> {
    let Expr::Case(inner) = &alt.body else { return None };
    let Expr::Var(scrutinee) = inner.scrutinee else { return None };
    let field = alt.fields.iter().position(|field| *field == scrutinee)?;
    let is_copied = depth < NESTED_MATCHES && (1..=3).contains(&inner.alts.len()) && scrutinee.is_lifted();
    (is_copied && alt.type_params.is_empty()).then_some((inner, field))
}

fn count_ends(case: &Case, depth: usize) -> usize {
    case.alts.iter().map(|alt| nested_match(alt, depth).map_or(1, |(inner, _)| count_ends(inner, depth + 1))).sum()
}

/// Whether copies of the term allocate no thunk or closure of their own.
fn is_simple(expr: &Expr) -> bool {
    match expr {
        Expr::App(_, _, args) | Expr::Con(_, _, args) | Expr::Jump(_, _, args) | Expr::Prim(_, _, args) => {
            args.iter().all(|arg| arg.is_atom() || matches!(arg, Expr::Con(..)) && is_simple(arg))
        }
        Expr::Case(case) => case.alts.is_empty(),
        _ => expr.is_atom(),
    }
}
