//! `rec` and `mdo`, as calls of `mfix`.

use crate::Resolver;
use crate::locals::generated;
use crate::sugar::{packed_expr, packed_pattern};
use std::mem::{replace, take};
use tenon_core::known;
use tenon_support::{Span, Symbol};
use tenon_syntax::ast::*;

impl Resolver<'_> {
    /// `rec ss` is `vs <- mfix (\ ~vs -> do { ss; return vs })`, where `vs` is all that `ss` binds.
    pub(crate) fn spell_out_recs(&self, qualifier: Option<Symbol>, statements: &mut [Statement]) {
        for statement in statements {
            let Statement::Rec(inner, span) = statement else { continue };
            let (mut statements, span) = (take(inner), *span);
            let variables = self.statement_binders(&statements);
            let result = self.standard(known::monad_return(), qualifier, span).apply([packed_expr(&variables, span)]);
            statements.push(Statement::Expr(result));
            let body = Expr::surface(SurfaceExpr::Do { qualifier, recursive: false, statements }, span);
            let pattern = packed_pattern(&variables, span);
            let lazy = Pattern::new(PatternKind::Lazy(Box::new(pattern.clone())), generated(span));
            let knot = self.standard(known::mfix(), qualifier, span).apply([Expr::lambda(vec![lazy], body)]);
            *statement = Statement::Bind(pattern, knot);
        }
    }

    /// Wraps in `rec` each shortest run of an `mdo`'s statements that uses a variable before it is bound.
    pub(crate) fn segments(&mut self, statements: Vec<Statement>, span: Span) -> Vec<Statement> {
        let reaches = self.forward_reaches(&statements);
        let (mut segments, mut open, mut end) = (Vec::new(), Vec::new(), None);
        for (index, statement) in statements.into_iter().enumerate() {
            end = end.max(reaches[index]);
            if end.is_none() {
                segments.push(statement)
            } else {
                open.push(statement)
            }
            if end.take_if(|end| *end == index).is_some() {
                segments.push(Statement::Rec(take(&mut open), span));
            }
        }
        segments
    }

    /// For each statement, the last one at or after it whose variables it uses.
    fn forward_reaches(&mut self, statements: &[Statement]) -> Vec<Option<usize>> {
        // Within a probe only the mentions matter, and probing again would take exponential time.
        if self.is_probing {
            let last_binding = statements.len().checked_sub(2);
            return (0..statements.len()).map(|index| last_binding.filter(|_| index == 0)).collect();
        }
        self.scoped(|resolver| {
            let (first, mut definers) = (resolver.next_local(), Vec::new());
            for (index, statement) in statements.iter().enumerate() {
                for binder in resolver.statement_binders(std::slice::from_ref(statement)) {
                    resolver.bind_value(&mut Ident { span: generated(binder.span), ..binder }, first, None);
                    definers.push(index);
                }
            }
            let was_probing = replace(&mut resolver.is_probing, true);
            let reach = |(index, statement): (usize, &Statement)| {
                let mut copy = [statement.clone()];
                resolver.spell_out_recs(None, &mut copy);
                let (_, free) = resolver.free_in(|resolver| resolver.scoped(|resolver| resolver.statements(&mut copy)));
                let definer = |mention: Resolution| match mention {
                    Resolution::Local(id) => definers.get(id.0.checked_sub(first.0)? as usize).copied(),
                    _ => None,
                };
                free.into_iter().filter_map(definer).filter(|&definer| definer >= index).max()
            };
            let reaches = statements.iter().enumerate().map(reach).collect();
            resolver.is_probing = was_probing;
            reaches
        })
    }
}
