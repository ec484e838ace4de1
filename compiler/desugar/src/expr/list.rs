//! List literals and comprehensions, in the form that lets them fuse with their consumers.

use std::ops::RangeInclusive;

use tenon_core::{Expr, Type, TypeList, Var, builtin};
use tenon_support::symbol;
use tenon_typecheck::typed::{self, Statement};

use super::library;
use crate::Desugarer;

/// Fusing a literal unrolls its consumer once for each element. A rule of the library fuses a single one.
const FUSED_LENGTHS: RangeInclusive<usize> = 2..=8;

impl Desugarer<'_> {
    pub(super) fn list(&mut self, element: Type, items: &[typed::Expr]) -> Expr {
        let fuses = FUSED_LENGTHS.contains(&items.len()) && !self.terms.in_rule_head && !items.iter().all(is_constant);
        let items = self.exprs(items).into_iter();
        if !fuses {
            return plain_list(element, items);
        }
        self.build(element, |_, step, end| {
            items.rfold(end.into(), |rest, item| Expr::Var(step).apply(&[], vec![item, rest]))
        })
    }

    pub(super) fn comprehension(&mut self, element: Type, body: &typed::Expr, qualifiers: &[Statement]) -> Expr {
        match qualifiers {
            // With one generator it can be a stream too, which the second list of a `zip` must be.
            [Statement::Bind(pattern, ty, source), later @ ..]
                if !later.iter().any(|qualifier| matches!(qualifier, Statement::Bind(..))) =>
            {
                let (source, item) = (self.expr(source), self.parameter(Some(pattern), *ty));
                let select = self.producer(element, |this, step, rest| {
                    let selected = |this: &mut Self| this.qualifiers(later, body, step, rest);
                    this.match_value(item.into(), item.ty, pattern, selected, |_| rest.into())
                });
                library::select_each(item.ty, element, Expr::lambda(Vec::new(), vec![item], select), source)
            }
            _ => self.build(element, |this, step, end| this.qualifiers(qualifiers, body, step, end)),
        }
    }

    fn build(&mut self, element: Type, produce: impl FnOnce(&mut Self, Var, Var) -> Expr) -> Expr {
        library::build(element, self.producer(element, produce))
    }

    /// `\step end -> produce step end`, for any type of result.
    fn producer(&mut self, element: Type, produce: impl FnOnce(&mut Self, Var, Var) -> Expr) -> Expr {
        let result = library::type_variable();
        let step = self.supply.fresh(symbol!("step"), library::step_type(element, result.ty()));
        let end = self.supply.fresh(symbol!("end"), result.ty());
        Expr::lambda(vec![result], vec![step, end], produce(self, step, end))
    }

    /// The elements that the qualifiers give, folded by `step` onto `rest`.
    fn qualifiers(&mut self, qualifiers: &[Statement], body: &typed::Expr, step: Var, rest: Var) -> Expr {
        let Some((first, later)) = qualifiers.split_first() else {
            return Expr::Var(step).apply(&[], vec![self.expr(body), rest.into()]);
        };
        match first {
            Statement::Let(groups) => self.let_groups(groups, |this| this.qualifiers(later, body, step, rest)),
            Statement::Condition(condition) => {
                let condition = self.expr(condition);
                let kept = self.qualifiers(later, body, step, rest);
                self.branch(condition, kept, rest.into())
            }
            Statement::Bind(pattern, ty, source) => {
                let source = self.expr(source);
                let item = self.parameter(Some(pattern), *ty);
                let others = self.supply.fresh(symbol!("rest"), rest.ty);
                let matched = self.match_value(
                    item.into(),
                    item.ty,
                    pattern,
                    |this| this.qualifiers(later, body, step, others),
                    |_| others.into(),
                );
                let each = Expr::lambda(Vec::new(), vec![item, others], matched);
                library::foldr(item.ty, rest.ty, each, rest.into(), source)
            }
        }
    }
}

pub(super) fn plain_list(element: Type, items: impl DoubleEndedIterator<Item = Expr>) -> Expr {
    let types = TypeList::new(&[element]);
    items.rfold(Expr::Con(builtin::nil(), types, Vec::new()), |rest, item| {
        Expr::Con(builtin::cons(), types, vec![item, rest])
    })
}

/// Whether the value can be static data, which costs nothing to build.
fn is_constant(expr: &typed::Expr) -> bool {
    match expr {
        typed::Expr::Literal(_) | typed::Expr::Number(_) | typed::Expr::Constructor(_) => true,
        typed::Expr::List(_, items) => items.iter().all(is_constant),
        typed::Expr::Apply(function, _, arguments) => is_constant(function) && arguments.iter().all(is_constant),
        _ => false,
    }
}
