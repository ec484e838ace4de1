//! `do` blocks, as applications of `>>=` and `>>`.

use tenon_core::{Type, known};
use tenon_support::{Name, Span};
use tenon_syntax::ast::{self, Literal};

use super::matches::generated_match;
use super::{Expected, Terms};
use crate::EvidenceId;
use crate::constraint::{Origin, Reason};
use crate::typed::{Clause, Constructor, Expr, Group, Pattern};

/// The type `monad result` of a block. All of its statements share one dictionary.
#[derive(Clone, Copy)]
struct Block {
    monad: Type,
    result: Type,
    evidence: EvidenceId,
}

/// A statement that waits for the rest of its block.
enum Step {
    Let(Vec<Group>),
    /// `>>` applied to the action.
    Then(Expr),
    /// `>>=` applied to the action, the pattern with its type, and the clause for values that it refuses.
    Bind(Expr, Pattern, Type, Option<Clause>),
}

impl Terms<'_, '_> {
    pub(super) fn do_block(&mut self, statements: &[ast::Statement], expected: Expected, span: Span) -> Expr {
        let Some((ast::Statement::Expr(last), earlier)) = statements.split_last() else {
            unreachable!("a `do` block ends in an expression")
        };
        let mark = self.mark();
        let mut found = None;
        let mut block = |this: &mut Self| *found.get_or_insert_with(|| this.block(expected, span));
        let step = |statement: &ast::Statement| match statement {
            ast::Statement::Let(bindings) => Step::Let(self.local_bindings(bindings)),
            ast::Statement::Expr(action) => {
                let block = block(self);
                Step::Then(self.action(known::then(), action, block).0)
            }
            ast::Statement::Bind(pattern, action) => {
                let block = block(self);
                self.bind_statement(pattern, action, block)
            }
            ast::Statement::Rec(..) => unreachable!("the resolver spells `rec` out"),
        };
        let steps: Vec<Step> = earlier.iter().map(step).collect();
        let last = self.expression(last, Expected { inferring: expected.inferring && found.is_none(), ..expected });
        self.leave(mark);
        steps.into_iter().rfold(last, |rest, step| match step {
            Step::Let(groups) => rest.within(groups),
            Step::Then(action) => action.call([rest]),
            Step::Bind(action, pattern, ty, failure) => {
                let clauses = [Clause::new(vec![pattern], rest, span)].into_iter().chain(failure).collect();
                action.call([Expr::Function(generated_match(ty, expected.ty, clauses, span))])
            }
        })
    }

    fn block(&mut self, expected: Expected, span: Span) -> Block {
        let (monad, result) = self.checker.head_normal(expected.ty).split_application().unwrap_or_else(|| {
            let (monad, result) = (self.checker.fresh_meta(), self.lifted_meta());
            self.fit(monad.apply(&[result]), expected, span);
            (monad, result)
        });
        let origin = Origin::new(span, Reason::Construct("this `do` block"));
        Block { monad, result, evidence: self.checker.want(Type::con(known::monad_class(), &[monad]), origin) }
    }

    /// The method applied to a statement's action, and the type of that action's result.
    fn action(&mut self, method: Name, action: &ast::Expr, block: Block) -> (Expr, Type) {
        let value = self.lifted_meta();
        let checked = self.expression(action, Expected::plain(block.monad.apply(&[value])));
        let (method, _) = self.global(method, action.span);
        (method.apply(vec![block.monad, value, block.result], vec![Expr::Evidence(block.evidence), checked]), value)
    }

    fn bind_statement(&mut self, pattern: &ast::Pattern, action: &ast::Expr, block: Block) -> Step {
        let (action, ty) = self.action(known::bind(), action, block);
        let (checked, span) = (self.pattern(pattern, ty), pattern.span);
        let failure = self.is_refutable(&checked).then(|| {
            let origin = Origin::new(span, Reason::Construct("this pattern, which can fail"));
            let message = Literal::String(format!("Pattern match failure in do expression at {span}").as_str().into());
            let fail =
                self.method(known::fail(), block.monad, origin).apply(vec![block.result], vec![Expr::Literal(message)]);
            Clause::new(vec![Pattern::Wildcard], fail, span)
        });
        Step::Bind(action, checked, ty, failure)
    }

    fn is_refutable(&self, pattern: &Pattern) -> bool {
        match pattern {
            Pattern::Wildcard | Pattern::Lazy(..) => false,
            Pattern::Literal(_) | Pattern::Number(..) => true,
            Pattern::Bind(_, inner) | Pattern::Bang(inner) => self.is_refutable(inner),
            Pattern::View(view) => self.is_refutable(&view.pattern),
            Pattern::Constructor(inner) => {
                let environment = &self.checker.environment;
                let has_siblings = match inner.constructor {
                    Constructor::Plain(con) => con.siblings > 1,
                    Constructor::Sum(_) => true,
                    Constructor::Declared(name) => environment
                        .constructor(name)
                        .and_then(|declared| environment.data_type(declared.data_type))
                        .is_none_or(|data_type| data_type.constructors.len() > 1),
                };
                has_siblings || inner.fields.iter().any(|(field, _)| self.is_refutable(field))
            }
        }
    }
}
