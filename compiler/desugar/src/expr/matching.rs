//! Functions, cases and guards. The rows of a match go to [`row`](super::row) to become tests.
//!
//! Note [Failure is a jump]
//! Whatever may fail is compiled with a label to jump to, and what happens next is that label's join point. So no
//! right-hand side is ever copied, and one that nothing can reach is not even translated.

use tenon_core::{Expr, Type, Var, known};
use tenon_support::symbol;
use tenon_typecheck::typed::{self, Clause, Match, MatchContext, Pattern, Statement};

use super::library;
use super::row::Row;
use crate::Desugarer;

impl Desugarer<'_> {
    pub(super) fn function(&mut self, matches: &Match) -> Expr {
        let first = matches.clauses.first();
        let parameter = |(index, ty): (usize, &Type)| self.parameter(first.map(|clause| &clause.patterns[index]), *ty);
        let params: Vec<Var> = matches.parameters.iter().enumerate().map(parameter).collect();
        let body = match first {
            None => self.switch(params[0], Vec::new()),
            Some(_) => self.or_else(
                |this, failure| this.rows(&params, clause_rows(&matches.clauses), failure),
                |this| this.match_failure(matches),
            ),
        };
        Expr::lambda(Vec::new(), params, body)
    }

    pub(super) fn case(&mut self, scrutinee: &typed::Expr, matches: &Match) -> Expr {
        let (scrutinee, ty) = (self.expr(scrutinee), self.core_type(matches.parameters[0]));
        if matches.clauses.is_empty() {
            return Expr::case(scrutinee, self.supply.fresh(symbol!("void"), ty), Vec::new());
        }
        self.or_else(
            |this, failure| this.scrutinise(scrutinee, ty, clause_rows(&matches.clauses), failure),
            |this| this.match_failure(matches),
        )
    }

    /// `case value of { pattern -> success; _ -> failure }`
    pub(super) fn match_value(
        &mut self,
        value: Expr,
        ty: Type,
        pattern: &Pattern,
        success: impl FnOnce(&mut Self) -> Expr,
        failure: impl FnOnce(&mut Self) -> Expr,
    ) -> Expr {
        let row = Row::new(std::slice::from_ref(pattern), |this, _| success(this));
        self.or_else(|this, label| this.scrutinise(value, ty, vec![row], label), failure)
    }

    /// A variable for the value that `pattern` will meet, named after it.
    pub(super) fn parameter(&mut self, pattern: Option<&Pattern>, ty: Type) -> Var {
        match pattern {
            Some(Pattern::Bang(inner)) => self.parameter(Some(inner), ty),
            Some(Pattern::Bind(local, _)) => self.supply.fresh(local.name, self.core_type(ty)),
            _ => self.supply.fresh(symbol!("value"), self.core_type(ty)),
        }
    }

    /// `attempt`, which may jump to the label that it is given, and so go on as `fallback`.
    pub(super) fn or_else(
        &mut self,
        attempt: impl FnOnce(&mut Self, Var) -> Expr,
        fallback: impl FnOnce(&mut Self) -> Expr,
    ) -> Expr {
        let label = self.supply.fresh(symbol!("fail"), Type::any());
        let body = attempt(self, label);
        if self.terms.used_labels.remove(&label) { Expr::join(label, Vec::new(), fallback(self), body) } else { body }
    }

    pub(super) fn fail(&mut self, label: Var) -> Expr {
        self.terms.used_labels.insert(label);
        Expr::jump(label, Vec::new())
    }

    /// Matches a term, which is evaluated only if a pattern needs it.
    fn scrutinise(&mut self, value: Expr, ty: Type, rows: Vec<Row<'_, Self>>, failure: Var) -> Expr {
        if let Expr::Var(var) = value {
            return self.rows(&[var], rows, failure);
        }
        let var = self.parameter(rows[0].next_pattern(), ty);
        name_value(var, value, self.rows(&[var], rows, failure))
    }

    fn right_hand_side(&mut self, clause: &Clause, failure: Var) -> Expr {
        self.let_groups(&clause.bindings, |this| this.guarded_bodies(&clause.bodies, failure))
    }

    fn guarded_bodies(&mut self, bodies: &[(Vec<Statement>, typed::Expr)], failure: Var) -> Expr {
        match bodies {
            [] => self.fail(failure),
            [(guards, body)] => self.guards(guards, body, failure),
            [(guards, body), later @ ..] => {
                self.or_else(|this, next| this.guards(guards, body, next), |this| this.guarded_bodies(later, failure))
            }
        }
    }

    fn guards(&mut self, guards: &[Statement], body: &typed::Expr, failure: Var) -> Expr {
        let Some((first, later)) = guards.split_first() else { return self.expr(body) };
        match first {
            Statement::Let(groups) => self.let_groups(groups, |this| this.guards(later, body, failure)),
            Statement::Condition(condition) if condition.is_true() => self.guards(later, body, failure),
            Statement::Condition(condition) => {
                let (condition, passed, failed) =
                    (self.expr(condition), self.guards(later, body, failure), self.fail(failure));
                self.branch(condition, passed, failed)
            }
            Statement::Bind(pattern, ty, value) => {
                let value = self.expr(value);
                let row =
                    Row::new(std::slice::from_ref(pattern), |this: &mut Self, next| this.guards(later, body, next));
                self.scrutinise(value, *ty, vec![row], failure)
            }
        }
    }

    /// The error of a match that nothing takes, worded as GHC words it.
    fn match_failure(&mut self, matches: &Match) -> Expr {
        let (function, what) = match matches.context {
            MatchContext::Function(name) => (known::pattern_error(), format!("function {name}")),
            MatchContext::Case | MatchContext::Generated => (known::pattern_error(), "case".to_owned()),
            MatchContext::Lambda => (known::pattern_error(), "lambda".to_owned()),
            MatchContext::RecordUpdate => (known::pattern_error(), "record update".to_owned()),
            MatchContext::MultiIf => (known::guards_error(), "multi-way if".to_owned()),
            MatchContext::PatternBinding => (known::guards_error(), String::new()),
        };
        library::throw(function, &format!("{}|{what}", matches.span), self.core_type(matches.result))
    }
}

fn clause_rows<'t, 'm>(clauses: &'t [Clause]) -> Vec<Row<'t, Desugarer<'m>>> {
    let row = |clause: &'t Clause| {
        Row::new(&clause.patterns, move |this: &mut Desugarer<'m>, failure| this.right_hand_side(clause, failure))
    };
    clauses.iter().map(row).collect()
}

/// Binds `var` around a match on it: lazily, unless the match starts by evaluating it or it is unlifted.
pub(super) fn name_value(var: Var, value: Expr, mut body: Expr) -> Expr {
    match &mut body {
        Expr::Case(case)
            if matches!(case.scrutinee, Expr::Var(examined) if examined == var)
                && case.binder.name == super::unused_binder() =>
        {
            (case.scrutinee, case.binder) = (value, var);
            body
        }
        _ if var.is_lifted() => Expr::let_in(var, value, body),
        _ => Expr::force(value, var, body),
    }
}
