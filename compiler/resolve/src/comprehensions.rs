//! Parallel, SQL-like and monad comprehensions, in terms of plain comprehensions and `do`.

use crate::Resolver;
use crate::expr::take_expr;
use crate::locals::generated;
use crate::sugar::{packed_expr, packed_pattern, temporary};
use tenon_core::known;
use tenon_support::Span;
use tenon_syntax::Extension;
use tenon_syntax::ast::*;

impl Resolver<'_> {
    /// The variables `vs` of some qualifiers, and `[vs | qualifiers]`.
    fn branch(&self, mut qualifiers: Vec<Statement>, span: Span) -> (Vec<Ident>, Expr) {
        self.spell_out_transform(&mut qualifiers);
        let mut variables = self.statement_binders(&qualifiers);
        let group = temporary(0, span);
        variables.retain(|variable| variable.text != group.text);
        variables.sort_by_key(|variable| variable.text);
        variables.dedup_by_key(|variable| variable.text);
        let source = ExprKind::Comprehension(Box::new(packed_expr(&variables, span)), qualifiers);
        (variables, Expr::new(source, span))
    }

    /// `qs, then f by e` is `vs <- f (\vs -> e) [vs | qs]`. With `group`, `f` gives groups of `vs`, and each variable
    /// is bound to its column of a group.
    pub(crate) fn spell_out_transform(&self, statements: &mut Vec<Statement>) {
        let Some(Statement::Expr(Expr { kind: ExprKind::Surface(form), span })) = statements.first_mut() else {
            return;
        };
        let SurfaceExpr::Transform { qualifiers, function, key, is_group } = &mut **form else { return };
        let span = *span;
        let (variables, source) = self.branch(std::mem::take(qualifiers), span);
        let row = || packed_pattern(&variables, span);
        let key = key.take().map(|key| Expr::lambda(vec![row()], key));
        let transformed = take_expr(function).apply(key.into_iter().chain([source]));
        if !*is_group {
            statements[0] = Statement::Bind(row(), transformed);
            return;
        }
        let group = temporary(0, span);
        let column = |&variable: &Ident| {
            let select = Expr::lambda(vec![row()], Expr::ident(variable));
            self.standard(known::fmap(), None, span).apply([select, Expr::ident(group)])
        };
        let columns = variables.iter().map(|variable| {
            let name = Ident { span: generated(variable.span), ..*variable };
            ValueDeclaration::Clause(name, Clause::new(Vec::new(), column(variable)))
        });
        let columns = Statement::Let(Bindings { written: columns.collect(), ..Bindings::default() });
        statements.splice(..1, [Statement::Bind(Pattern::var(group), transformed), columns]);
    }

    /// `[e | p | q]` is `[e | (ps, qs) <- zip [ps | p] [qs | q]]`, where `ps` and `qs` are the branches' variables.
    pub(crate) fn parallel_comprehension(&mut self, body: Expr, branches: Vec<Vec<Statement>>, span: Span) -> ExprKind {
        let zip = if self.has(Extension::MonadComprehensions) {
            self.standard(known::mzip(), None, span)
        } else {
            Expr::global(known::zip(), span)
        };
        let generators = branches.into_iter().map(|branch| {
            let (variables, source) = self.branch(branch, span);
            (packed_pattern(&variables, span), source)
        });
        let zipped = generators.reduce(|(left_pattern, left), (right_pattern, right)| {
            let pair = PatternKind::Tuple(Boxity::Boxed, vec![left_pattern, right_pattern]);
            (Pattern::new(pair, generated(span)), zip.clone().apply([left, right]))
        });
        let statements = zipped.into_iter().map(|(pattern, source)| Statement::Bind(pattern, source)).collect();
        ExprKind::Comprehension(Box::new(body), statements)
    }

    pub(crate) fn monad_comprehension(&self, body: Expr, mut statements: Vec<Statement>) -> ExprKind {
        self.spell_out_transform(&mut statements);
        for statement in &mut statements {
            if let Statement::Expr(condition) = statement {
                *condition = self.standard(known::guard(), None, condition.span).apply([take_expr(condition)]);
            }
        }
        statements.push(Statement::Expr(self.standard(known::monad_return(), None, body.span).apply([body])));
        ExprKind::Do(statements)
    }
}
