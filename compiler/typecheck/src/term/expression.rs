//! The forms of expressions, except applications, matches, records and `do`.

use tenon_core::builtin::{self, TupleKind};
use tenon_core::{DataCon, Type, known};
use tenon_support::{Name, Span, symbol};
use tenon_syntax::Extension;
use tenon_syntax::ast::{self, Boxity, ExprKind, SumAlternative};

use super::matches::Branches;
use super::{Expected, Terms};
use crate::constraint::{Origin, Reason};
use crate::typed::{Binding, Constructor, Expr, Group, MatchContext, Variable};

impl Terms<'_, '_> {
    /// Checks against a type that may be polymorphic.
    pub(super) fn check(&mut self, expr: &ast::Expr, expected: Expected) -> Expr {
        self.generally(expected, expr.span, |this, expected| this.expression(expr, expected))
    }

    /// The term with its outer quantifiers instantiated, and its type.
    pub(super) fn infer(&mut self, expr: &ast::Expr) -> (Expr, Type) {
        let expected = self.unknown();
        (self.expression(expr, expected), expected.ty)
    }

    pub(super) fn condition(&mut self, expr: &ast::Expr) -> Expr {
        self.expression(expr, Expected::plain(Type::con(known::bool(), &[])))
    }

    /// Checks against a type that does not start with a quantifier.
    pub(super) fn expression(&mut self, expr: &ast::Expr, expected: Expected) -> Expr {
        let span = expr.span;
        match &expr.kind {
            ExprKind::Var(_)
            | ExprKind::Con(_)
            | ExprKind::ImplicitParameter(_)
            | ExprKind::Hole(_)
            | ExprKind::AmbiguousField { .. }
            | ExprKind::Apply(..)
            | ExprKind::Binary { .. }
            | ExprKind::LeftSection { .. }
            | ExprKind::Annotated(..) => self.application(expr, expected),
            ExprKind::Literal(literal) => self.literal(literal, false, expected, span),
            ExprKind::Negate(operand) => self.negation(operand, expected, span),
            ExprKind::RightSection { operator, operand } => self.right_section(operator, operand, expected, span),
            ExprKind::Lambda(clause) => {
                self.function(std::slice::from_ref(clause), MatchContext::Lambda, expected, span)
            }
            ExprKind::LambdaCase(clauses) => self.function(clauses, MatchContext::Case, expected, span),
            ExprKind::Let(bindings, body) => {
                let mark = self.mark();
                let groups = self.local_bindings(bindings);
                let body = self.expression(body, expected);
                self.leave(mark);
                body.within(groups)
            }
            ExprKind::If(condition, when_true, when_false) => {
                let condition = self.condition(condition);
                let mut branches = Branches::new(self, expected, 2, "the branches of this `if`");
                let [yes, no] =
                    [when_true, when_false].map(|branch| self.expression(branch, branches.next(branch.span)));
                Expr::If(Box::new([condition, yes, no]))
            }
            ExprKind::MultiIf(bodies) => self.multi_way_if(bodies, expected, span),
            ExprKind::Case(scrutinee, clauses) => self.case(scrutinee, clauses, expected, span),
            ExprKind::Do(statements) => self.do_block(statements, expected, span),
            ExprKind::Tuple(boxity, components) => self.tuple(*boxity, components, expected, span),
            ExprKind::UnboxedSum(alternative, value) => {
                let types = self.sum_components(*alternative, expected, span);
                let value = self.check(value, expected.part(types[alternative.index as usize]));
                Expr::Constructor(Constructor::Sum(alternative.index)).apply(types, vec![value])
            }
            ExprKind::List(items) => self.list(items, expected, span),
            ExprKind::ArrayLiteral(items) => {
                let element = self.arguments_of(known::small_array_prim(), 1, expected, span)[0];
                Expr::Array(element, self.elements(items, expected.part(element)))
            }
            ExprKind::Sequence { from, then, to } => {
                self.sequence(from, then.as_deref(), to.as_deref(), expected, span)
            }
            ExprKind::Comprehension(body, qualifiers) => self.comprehension(body, qualifiers, expected, span),
            ExprKind::Record(constructor, fields) => self.construction(constructor, fields, expected, span),
            ExprKind::RecordUpdate(update) => self.update(update, expected, span),
            ExprKind::Surface(_) => unreachable!("the resolver leaves no surface syntax"),
        }
    }

    /// Makes the expected type an application of the type constructor, and gives the arguments.
    pub(super) fn arguments_of(&mut self, name: Name, arity: usize, expected: Expected, span: Span) -> Vec<Type> {
        if let Some((found, arguments)) = self.checker.shallow(expected.ty).as_con()
            && found == name
            && arguments.len() == arity
        {
            return arguments.to_vec();
        }
        let is_unboxed = matches!(builtin::as_tuple(name), Some((TupleKind::Unboxed | TupleKind::UnboxedSum, _)));
        let mut fresh = || if is_unboxed { self.checker.fresh_meta() } else { self.lifted_meta() };
        let arguments: Vec<Type> = (0..arity).map(|_| fresh()).collect();
        self.fit(Type::con(name, &arguments), expected, span);
        arguments
    }

    pub(super) fn lifted_meta(&mut self) -> Type {
        self.checker.fresh_meta_for(symbol!("a"), builtin::lifted_kind())
    }

    pub(super) fn sum_components(&mut self, alternative: SumAlternative, expected: Expected, span: Span) -> Vec<Type> {
        let arity = alternative.arity as usize;
        let name = builtin::tuple_name(TupleKind::UnboxedSum, tenon_support::Namespace::Type, arity);
        self.arguments_of(name, arity, expected, span)
    }

    fn negation(&mut self, operand: &ast::Expr, expected: Expected, span: Span) -> Expr {
        if let ExprKind::Literal(literal @ (ast::Literal::Integer(_) | ast::Literal::Fractional(_))) = &operand.kind {
            return self.literal(literal, true, expected, span);
        }
        let (negate, [parameter]) = self.known_function(known::negate(), expected, span, "this negation");
        negate.call([self.expression(operand, expected.part(parameter))])
    }

    /// `let y = operand in \x -> operator x y`
    fn right_section(&mut self, operator: &ast::Expr, operand: &ast::Expr, expected: Expected, span: Span) -> Expr {
        let (function, ty) = self.infer(operator);
        let (left, rest) = self.split_function(ty, Origin::new(operator.span, Reason::Expression));
        let (right, result) = self.split_function(rest, Origin::new(operator.span, Reason::Expression));
        self.fit(Type::fun(left, result), expected, span);
        let value = self.check(operand, Expected::new(right, Reason::Argument(operator.span)));
        let parameter = self.fresh_local(symbol!("left"), left);
        let (shared, argument) = match value {
            Expr::Variable(_) => (Vec::new(), value),
            _ => {
                let local = self.fresh_local(symbol!("right"), right);
                (vec![Group::single(Binding::value(Variable::Local(local), value), false)], Expr::local(local))
            }
        };
        super::matches::lambda(parameter, function.call([Expr::local(parameter), argument]), result, span)
            .within(shared)
    }

    fn tuple(&mut self, boxity: Boxity, components: &[ast::Expr], expected: Expected, span: Span) -> Expr {
        let con = tuple_constructor(boxity, components.len());
        let types = self.arguments_of(con.type_name, components.len(), expected, span);
        let values = components.iter().zip(&types).map(|(value, &ty)| self.check(value, expected.part(ty))).collect();
        Expr::Constructor(Constructor::Plain(con)).apply(types, values)
    }

    fn list(&mut self, items: &[ast::Expr], expected: Expected, span: Span) -> Expr {
        if !self.overloads_list(expected.ty) {
            return self.plain_list(items, expected, span);
        }
        let (convert, [count, list]) = self.known_function(known::from_list_n(), expected, span, "this list");
        let length = self.literal(&ast::Literal::Integer(items.len().into()), false, Expected::plain(count), span);
        convert.call([length, self.plain_list(items, expected.part(list), span)])
    }

    /// Whether list syntax at this type has to go through `IsList`.
    pub(super) fn overloads_list(&self, ty: Type) -> bool {
        self.overloads(Extension::OverloadedLists)
            && self.checker.shallow(ty).as_con().is_none_or(|(name, _)| name != builtin::list())
    }

    fn plain_list(&mut self, items: &[ast::Expr], expected: Expected, span: Span) -> Expr {
        let element = self.arguments_of(builtin::list(), 1, expected, span)[0];
        Expr::List(element, self.elements(items, expected.part(element)))
    }

    fn elements(&mut self, items: &[ast::Expr], expected: Expected) -> Vec<Expr> {
        let mut branches = Branches::new(self, expected, items.len(), "the elements of this list");
        items.iter().map(|item| self.check(item, branches.next(item.span))).collect()
    }

    fn sequence(
        &mut self,
        from: &ast::Expr,
        then: Option<&ast::Expr>,
        to: Option<&ast::Expr>,
        mut expected: Expected,
        span: Span,
    ) -> Expr {
        let convert = self.overloads_list(expected.ty).then(|| {
            let (convert, [list]) = self.known_function(known::from_list(), expected, span, "this enumeration");
            expected = expected.part(list);
            convert
        });
        let method = match (then, to) {
            (None, None) => known::enum_from(),
            (Some(_), None) => known::enum_from_then(),
            (None, Some(_)) => known::enum_from_to(),
            (Some(_), Some(_)) => known::enum_from_then_to(),
        };
        let element = self.arguments_of(builtin::list(), 1, expected, span)[0];
        let function = self.method(method, element, Origin::new(span, Reason::Construct("this enumeration")));
        let bounds = [Some(from), then, to].into_iter().flatten();
        let list =
            function.call(bounds.map(|bound| self.expression(bound, expected.part(element))).collect::<Vec<_>>());
        match convert {
            Some(convert) => convert.call([list]),
            None => list,
        }
    }

    fn comprehension(
        &mut self,
        body: &ast::Expr,
        qualifiers: &[ast::Statement],
        expected: Expected,
        span: Span,
    ) -> Expr {
        let element = self.arguments_of(builtin::list(), 1, expected, span)[0];
        let mark = self.mark();
        let generator = |this: &mut Self, source: &ast::Expr| {
            let item = this.lifted_meta();
            (this.expression(source, Expected::plain(builtin::list_type(item))), item)
        };
        let qualifiers = qualifiers.iter().map(|qualifier| self.qualifier(qualifier, generator)).collect();
        let body = self.check(body, expected.part(element));
        self.leave(mark);
        Expr::Comprehension(element, Box::new(body), qualifiers)
    }
}

pub(super) fn tuple_constructor(boxity: Boxity, arity: usize) -> DataCon {
    match boxity {
        Boxity::Boxed => builtin::tuple(arity),
        Boxity::Unboxed => builtin::unboxed_tuple(arity),
    }
}
