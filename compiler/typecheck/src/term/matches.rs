//! Functions, cases, guards and right-hand sides.

use tenon_core::{Type, TypeNode};
use tenon_support::{Diagnostic, Span, symbol};
use tenon_syntax::ast;

use super::late::Check;
use super::{Expected, Terms, counted};
use crate::constraint::{Origin, Reason};
use crate::coverage::Coverage;
use crate::typed::{Clause, Expr, Local, Match, MatchContext, Pattern, Statement, Variable};

/// Terms that must all have one type. Where the context does not give it, the first decides, and is cited when a
/// later one differs.
pub(super) struct Branches {
    expected: Expected,
    description: Option<&'static str>,
}

impl Branches {
    pub(super) fn new(terms: &Terms, expected: Expected, count: usize, description: &'static str) -> Branches {
        let is_undecided = matches!(terms.checker.shallow(expected.ty).node(), TypeNode::Meta(_));
        let expected = Expected { inferring: expected.inferring && count == 1, ..expected };
        Branches { expected, description: is_undecided.then_some(description) }
    }

    pub(super) fn next(&mut self, span: Span) -> Expected {
        let expected = self.expected;
        if let Some(branches) = self.description.take() {
            self.expected = Expected::new(expected.ty, Reason::Branch { branches, earlier: span });
        }
        expected
    }
}

impl Terms<'_, '_> {
    /// Clauses with equally many patterns, possibly none. With no clause, there is one parameter.
    pub(super) fn function(
        &mut self,
        clauses: &[ast::Clause],
        context: MatchContext,
        expected: Expected,
        span: Span,
    ) -> Expr {
        if let [clause] = clauses
            && clause.patterns.is_empty()
        {
            return self.right_hand_side(&clause.rhs, context, expected, span);
        }
        if !expected.inferring || clauses.len() != 1 {
            return self.function_after(&[], clauses, context, expected.part(expected.ty), span);
        }
        let parameters: Vec<Expected> = clauses[0].patterns.iter().map(|_| self.unknown()).collect();
        let result = self.unknown();
        let matches = self.clauses(None, clauses, &parameters, context, result, span);
        self.fit(Type::funs(&matches.parameters, result.ty), expected, span);
        Expr::Function(matches)
    }

    /// The function, inside lambdas that have bound its first parameters. Those are needed only where its type has
    /// a quantifier or a context between two parameters, as in `Int -> forall a. a -> a`.
    fn function_after(
        &mut self,
        bound: &[Local],
        clauses: &[ast::Clause],
        context: MatchContext,
        expected: Expected,
        span: Span,
    ) -> Expr {
        let arity = clauses.first().map_or(1, |clause| clause.patterns.len());
        let (mut parameters, mut rest) = (bound.iter().map(|local| local.ty).collect::<Vec<_>>(), expected.ty);
        while parameters.len() < arity {
            if self.checker.as_polymorphic(rest).is_some() {
                let fresh: Vec<Local> =
                    parameters[bound.len()..].iter().map(|&ty| self.fresh_local(symbol!("x"), ty)).collect();
                let inner = self.generally(expected.part(rest), span, |this, rest| {
                    this.function_after(&[bound, &fresh].concat(), clauses, context, rest, span)
                });
                return fresh.into_iter().rfold(inner, |body, local| lambda(local, body, Type::any(), span));
            }
            if !parameters.is_empty() && self.is_data(rest) {
                self.too_many_parameters(arity, parameters.len(), expected, span);
                rest = Type::any();
            }
            let parameter;
            (parameter, rest) = self.as_function(rest).unwrap_or_else(|| {
                let (parameter, result) = (self.checker.fresh_meta(), self.checker.fresh_meta());
                let earlier = &parameters[bound.len()..];
                self.fit(Type::funs(earlier, Type::fun(parameter, result)), expected, span);
                (parameter, result)
            });
            parameters.push(parameter);
        }
        let parameters: Vec<Expected> = parameters.into_iter().map(Expected::plain).collect();
        let function = Expr::Function(self.clauses(None, clauses, &parameters, context, expected.part(rest), span));
        function.call(bound.iter().copied().map(Expr::local).collect::<Vec<_>>())
    }

    fn too_many_parameters(&mut self, written: usize, allowed: usize, expected: Expected, span: Span) {
        let (written, ty) = (counted(written, "parameter"), self.checker.show(expected.ty));
        let error =
            Diagnostic::error(span, format!("this function has {written}, but its type `{ty}` has only {allowed}"));
        self.checker.report(match expected.reason {
            Reason::Signature(place) | Reason::Argument(place) => error.label(place, "the type comes from here"),
            _ => error,
        });
    }

    pub(super) fn case(
        &mut self,
        scrutinee: &ast::Expr,
        clauses: &[ast::Clause],
        expected: Expected,
        span: Span,
    ) -> Expr {
        let (scrutinee, ty) = self.infer(scrutinee);
        let subject = if let Expr::Variable(Variable::Local(local)) = scrutinee { Some(local.id) } else { None };
        Expr::Case(
            Box::new(scrutinee),
            self.clauses(subject, clauses, &[Expected::plain(ty)], MatchContext::Case, expected, span),
        )
    }

    pub(super) fn multi_way_if(&mut self, bodies: &[ast::GuardedBody], expected: Expected, span: Span) -> Expr {
        let mut branches = Branches::new(self, expected, bodies.len(), "the branches of this `if`");
        let bodies = bodies.iter().map(|body| self.guarded_body(body, &mut branches)).collect();
        let clause = Clause { patterns: Vec::new(), bindings: Vec::new(), bodies, span };
        Expr::Function(self.make_match(Vec::new(), expected.ty, vec![clause], MatchContext::MultiIf, span))
    }

    /// The right-hand side of a binding without parameters.
    pub(super) fn right_hand_side(
        &mut self,
        rhs: &ast::Rhs,
        context: MatchContext,
        expected: Expected,
        span: Span,
    ) -> Expr {
        let mut branches = Branches::new(self, expected, rhs.bodies.len(), "the guarded alternatives");
        let mut clause = self.clause(&[], rhs, &[], &mut branches, span);
        match clause.bodies.pop_if(|(guards, _)| rhs.bodies.len() == 1 && guards.is_empty()) {
            Some((_, body)) => body.within(clause.bindings),
            None => Expr::Function(self.make_match(Vec::new(), expected.ty, vec![clause], context, span)),
        }
    }

    /// `subject` is the local variable that a `case` examines.
    fn clauses(
        &mut self,
        subject: Option<u32>,
        clauses: &[ast::Clause],
        parameters: &[Expected],
        context: MatchContext,
        result: Expected,
        span: Span,
    ) -> Box<Match> {
        let count = clauses.iter().map(|clause| clause.rhs.bodies.len()).sum();
        let description = match context {
            MatchContext::Function(_) => "the right-hand sides of this function",
            _ => "the alternatives of this `case`",
        };
        let mut branches = Branches::new(self, result, count, description);
        let mut checked = Vec::with_capacity(clauses.len());
        for clause in clauses {
            let first_inner = self.late.len();
            self.match_span = Some(span);
            checked.push(self.clause(&clause.patterns, &clause.rhs, parameters, &mut branches, clause.span));
            for check in &mut self.late[first_inner..] {
                if let Check::Coverage(inner) = check {
                    inner.learn_from(&checked, subject);
                }
            }
        }
        let parameters = parameters.iter().map(|parameter| parameter.ty).collect();
        let matches = Box::new(Match { parameters, result: result.ty, clauses: checked, context, span });
        self.check_coverage(|| Coverage::of(&matches, subject));
        matches
    }

    pub(super) fn make_match(
        &mut self,
        parameters: Vec<Type>,
        result: Type,
        clauses: Vec<Clause>,
        context: MatchContext,
        span: Span,
    ) -> Box<Match> {
        let matches = Box::new(Match { parameters, result, clauses, context, span });
        self.check_coverage(|| Coverage::of(&matches, None));
        matches
    }

    fn clause(
        &mut self,
        patterns: &[ast::Pattern],
        rhs: &ast::Rhs,
        parameters: &[Expected],
        branches: &mut Branches,
        span: Span,
    ) -> Clause {
        let mark = self.mark();
        let patterns =
            patterns.iter().zip(parameters).map(|(pattern, &ty)| self.parameter_pattern(pattern, ty)).collect();
        self.match_span = None;
        let bindings = self.local_bindings(&rhs.bindings);
        let bodies = rhs.bodies.iter().map(|body| self.guarded_body(body, branches)).collect();
        self.leave(mark);
        Clause { patterns, bindings, bodies, span }
    }

    fn guarded_body(&mut self, guarded: &ast::GuardedBody, branches: &mut Branches) -> (Vec<Statement>, Expr) {
        let mark = self.mark();
        let guards = guarded.guards.iter().map(|guard| self.qualifier(guard, Self::infer)).collect();
        let body = self.check(&guarded.body, branches.next(guarded.body.span));
        self.leave(mark);
        (guards, body)
    }

    /// A guard or a qualifier. `source` checks the right of a `<-`, and gives the type for its pattern.
    pub(super) fn qualifier(
        &mut self,
        statement: &ast::Statement,
        source: impl FnOnce(&mut Self, &ast::Expr) -> (Expr, Type),
    ) -> Statement {
        match statement {
            ast::Statement::Bind(pattern, value) => {
                let (value, ty) = source(self, value);
                Statement::Bind(self.pattern(pattern, ty), ty, value)
            }
            ast::Statement::Let(bindings) => Statement::Let(self.local_bindings(bindings)),
            ast::Statement::Expr(condition) => Statement::Condition(self.condition(condition)),
            ast::Statement::Rec(..) => unreachable!("the resolver spells `rec` out"),
        }
    }

    /// `\value -> value`, used at another type.
    pub(super) fn conversion(&mut self, from: Type, to: Option<Type>, span: Span) -> (Expr, Type) {
        let value = self.fresh_local(symbol!("value"), from);
        let (body, result) = match to {
            Some(to) => (self.subsume(Expr::local(value), from, Expected::new(to, Reason::Pattern), span), to),
            None => self.instantiate(Expr::local(value), from, Origin::new(span, Reason::Pattern)),
        };
        (lambda(value, body, result, span), result)
    }
}

pub(super) fn lambda(parameter: Local, body: Expr, result: Type, span: Span) -> Expr {
    let clauses = vec![Clause::new(vec![Pattern::variable(parameter)], body, span)];
    Expr::Function(generated_match(parameter.ty, result, clauses, span))
}

pub(super) fn generated_match(parameter: Type, result: Type, clauses: Vec<Clause>, span: Span) -> Box<Match> {
    Box::new(Match { parameters: vec![parameter], result, clauses, context: MatchContext::Generated, span })
}
