//! Expressions and statements.

use crate::Resolver;
use crate::fixity::{Application, Associator, Operator};
use crate::patterns::Binders;
use std::mem::{replace, take};
use tenon_core::known;
use tenon_support::{Namespace, Span};
use tenon_syntax::Extension;
use tenon_syntax::ast::*;

/// Moves an expression out of its place, to be put back in another form.
pub(crate) fn take_expr(expr: &mut Expr) -> Expr {
    Expr::new(replace(&mut expr.kind, ExprKind::List(Vec::new())), expr.span)
}

impl Resolver<'_> {
    pub(crate) fn expr(&mut self, expr: &mut Expr) {
        let span = expr.span;
        match &mut expr.kind {
            ExprKind::Var(_) | ExprKind::Con(_) => _ = self.name(expr),
            ExprKind::Literal(_) | ExprKind::ImplicitParameter(_) | ExprKind::Hole(_) => {}
            ExprKind::AmbiguousField { .. } | ExprKind::Record(..) | ExprKind::RecordUpdate(_) => {}
            ExprKind::Apply(function, arguments) => {
                self.expr(function);
                for argument in arguments {
                    match argument {
                        Argument::Value(value) => self.expr(value),
                        Argument::Type(ty) => self.ty(ty),
                    }
                }
            }
            ExprKind::Binary { operator, left, right } => {
                [operator, left, right].into_iter().for_each(|it| self.expr(it))
            }
            ExprKind::Negate(inner) | ExprKind::UnboxedSum(_, inner) => self.expr(inner),
            ExprKind::LeftSection { operator, operand } => self.section(operator, operand, Associativity::Left),
            ExprKind::RightSection { operator, operand } => self.section(operator, operand, Associativity::Right),
            ExprKind::Lambda(clause) => self.clause(clause),
            ExprKind::LambdaCase(clauses) => self.clauses(clauses),
            ExprKind::Let(bindings, body) => self.scoped(|resolver| {
                resolver.local_bindings(bindings);
                resolver.expr(body);
            }),
            ExprKind::If(condition, yes, no) => [condition, yes, no].into_iter().for_each(|part| self.expr(part)),
            ExprKind::MultiIf(bodies) => self.guarded_bodies(bodies),
            ExprKind::Case(scrutinee, clauses) => {
                self.expr(scrutinee);
                self.clauses(clauses);
            }
            ExprKind::Do(statements) if self.has(Extension::RebindableSyntax) => {
                *expr = self.do_by_name(None, take(statements), span);
                return self.expr(expr);
            }
            ExprKind::Do(statements) => {
                self.spell_out_recs(None, statements);
                self.scoped(|resolver| resolver.statements(statements));
            }
            ExprKind::Tuple(_, elements) | ExprKind::List(elements) | ExprKind::ArrayLiteral(elements) => {
                elements.iter_mut().for_each(|element| self.expr(element));
            }
            ExprKind::Sequence { from, then, to } => {
                [Some(from), then.as_mut(), to.as_mut()].into_iter().flatten().for_each(|bound| self.expr(bound));
            }
            ExprKind::Comprehension(body, statements) if self.has(Extension::MonadComprehensions) => {
                expr.kind = self.monad_comprehension(take_expr(body), take(statements));
                return self.expr(expr);
            }
            ExprKind::Comprehension(body, statements) => {
                self.spell_out_transform(statements);
                self.guarded(statements, body);
            }
            ExprKind::Annotated(inner, signature) => {
                let scoped_variables = self.signature(signature);
                self.with_type_variables(&scoped_variables, |resolver| resolver.expr(inner));
            }
            ExprKind::Surface(_) => {
                self.operand(expr);
                return;
            }
        }
        if self.has(Extension::RebindableSyntax) {
            self.rebind(expr);
        }
    }

    /// Resolves an expression, and gives the operator at its root if it is a chain without parentheses.
    fn operand(&mut self, expr: &mut Expr) -> Option<Operator> {
        let Expr { kind, span } = take_expr(expr);
        let ExprKind::Surface(form) = kind else {
            expr.kind = kind;
            self.expr(expr);
            return None;
        };
        *expr = match *form {
            SurfaceExpr::Chain(items) => {
                let (tree, root) = self.chain(items);
                *expr = tree;
                return root;
            }
            SurfaceExpr::Braces(head, fields) => {
                expr.kind = self.record_braces(head, fields);
                return None;
            }
            other => self.spell_out(other, span),
        };
        self.expr(expr);
        None
    }

    fn chain(&mut self, items: Vec<ChainItem<Expr>>) -> (Expr, Option<Operator>) {
        let mut chain = Associator::new(|resolver: &mut Resolver, application: Application<Expr>| match application {
            Application::Infix { operator, left, right } => {
                let span = left.span.to(right.span);
                let (operator, left, right) = (Box::new(operator), Box::new(left), Box::new(right));
                Expr::new(ExprKind::Binary { operator, left, right }, span)
            }
            Application::Negation(minus, operand) => resolver.negation(minus, operand),
        });
        for item in items {
            match item {
                ChainItem::Operand(mut operand) => {
                    self.expr(&mut operand);
                    chain.operand(operand);
                }
                ChainItem::Negate(span) => chain.minus(self, span),
                ChainItem::Operator(name) | ChainItem::PromotedOperator(name) => {
                    let mut node = Expr::ident(name);
                    let operator = Operator::infix(name, self.name(&mut node));
                    chain.infix(self, operator, node);
                }
            }
        }
        chain.finish(self)
    }

    fn negation(&mut self, minus: Span, operand: Expr) -> Expr {
        let span = minus.to(operand.span);
        let mut negation = Expr::new(ExprKind::Negate(Box::new(operand)), span);
        if self.has(Extension::RebindableSyntax) {
            self.rebind(&mut negation);
        }
        negation
    }

    fn section(&mut self, operator: &mut Expr, operand: &mut Expr, side: Associativity) {
        let (ExprKind::Var(name) | ExprKind::Con(name)) = operator.kind else { return };
        let (operator, root) = (Operator::infix(name, self.name(operator)), self.operand(operand));
        self.check_operand("a section", operator, root, side);
    }

    /// Resolves a variable or constructor, which may turn out to be a hole or an ambiguous field; gives its fixity.
    fn name(&mut self, expr: &mut Expr) -> Fixity {
        let ident = match &mut expr.kind {
            ExprKind::Con(ident) => return self.global_with_fixity(Namespace::Value, ident),
            ExprKind::Var(ident) => ident,
            _ => return Fixity::default(),
        };
        let may_be_hole = ident.qualifier.is_none() && ident.text.as_str().starts_with('_');
        if (may_be_hole || self.has(Extension::DuplicateRecordFields))
            && ident.resolution == Resolution::Unresolved
            && (ident.qualifier.is_some() || self.values.get(ident.text).is_none())
        {
            let meanings = self.meanings(Namespace::Value, ident);
            let label = ident.text;
            if meanings.is_empty() && may_be_hole {
                expr.kind = ExprKind::Hole(label);
                return Fixity::default();
            }
            if self.has(Extension::DuplicateRecordFields)
                && meanings.len() > 1
                && meanings.iter().all(|it| it.0.is_field())
            {
                meanings.iter().for_each(|&found| self.usage.record(found));
                expr.kind =
                    ExprKind::AmbiguousField { label, selectors: meanings.iter().map(|it| it.0.name).collect() };
                return meanings[0].0.fixity;
            }
        }
        let fixity = self.variable(ident);
        if self.checks_assertions && ident.resolution == Resolution::Global(known::assert()) {
            ident.resolution = Resolution::Global(known::assert_error());
        }
        fixity
    }

    pub(crate) fn clauses(&mut self, clauses: &mut [Clause]) {
        clauses.iter_mut().for_each(|clause| self.clause(clause));
    }

    fn clause(&mut self, clause: &mut Clause) {
        self.scoped(|resolver| {
            let binders = Binders::Fresh(resolver.next_local());
            clause.patterns.iter_mut().for_each(|pattern| resolver.outer_pattern(pattern, binders));
            resolver.rhs(&mut clause.rhs);
        });
    }

    pub(crate) fn rhs(&mut self, rhs: &mut Rhs) {
        self.scoped(|resolver| {
            resolver.local_bindings(&mut rhs.bindings);
            resolver.guarded_bodies(&mut rhs.bodies);
        });
    }

    fn guarded_bodies(&mut self, bodies: &mut [GuardedBody]) {
        bodies.iter_mut().for_each(|GuardedBody { guards, body }| self.guarded(guards, body));
    }

    fn guarded(&mut self, statements: &mut [Statement], body: &mut Expr) {
        self.scoped(|resolver| {
            resolver.statements(statements);
            resolver.expr(body);
        });
    }

    /// Leaves what the statements bind in scope.
    pub(crate) fn statements(&mut self, statements: &mut [Statement]) {
        for statement in statements {
            match statement {
                Statement::Bind(pattern, source) => {
                    self.expr(source);
                    self.outer_pattern(pattern, Binders::Fresh(self.next_local()));
                }
                Statement::Let(bindings) => self.local_bindings(bindings),
                Statement::Expr(expr) => self.expr(expr),
                Statement::Rec(inner, _) => self.statements(inner),
            }
        }
    }
}
