//! Literals in expressions and patterns.

use tenon_core::{Type, TypeList, TypeNode, builtin, known};
use tenon_support::Span;
use tenon_syntax::Extension;
use tenon_syntax::ast::Literal;

use super::{Expected, Terms};
use crate::constraint::{Origin, Reason};
use crate::typed::{BasicNumber, Constructor, Expr, Number, Pattern};

impl Terms<'_, '_> {
    pub(super) fn literal(&mut self, literal: &Literal, negated: bool, expected: Expected, span: Span) -> Expr {
        match own_type(literal) {
            None => Expr::Number(self.number(literal, negated, expected.ty, span)),
            Some(_) if self.is_overloaded_string(literal, expected.ty) => {
                let from_string = self.method(known::from_string(), expected.ty, Origin::new(span, Reason::Literal));
                from_string.call([Expr::Literal(literal.clone())])
            }
            Some(ty) => {
                self.fit(ty, expected, span);
                Expr::Literal(literal.clone())
            }
        }
    }

    pub(super) fn literal_pattern(&mut self, literal: &Literal, negated: bool, scrutinee: Type, span: Span) -> Pattern {
        let equals = |this: &mut Self| this.method(known::equal(), scrutinee, Origin::new(span, Reason::Literal));
        match own_type(literal) {
            None => {
                let number = self.number(literal, negated, scrutinee, span);
                let is_direct = matches!(number.at(self.checker.shallow(scrutinee)), Some(BasicNumber::Boxed(..)));
                Pattern::Number(number, (!is_direct).then(|| Box::new(equals(self))))
            }
            Some(_) if self.is_overloaded_string(literal, scrutinee) => {
                let (value, result) =
                    (self.fresh_local(tenon_support::symbol!("text"), scrutinee), Type::con(known::bool(), &[]));
                let text = self.literal(literal, false, Expected::plain(scrutinee), span);
                let function =
                    super::matches::lambda(value, equals(self).call([Expr::local(value), text]), result, span);
                let pattern = Pattern::constructor(Constructor::Declared(known::true_con()), Vec::new(), Vec::new());
                Pattern::view(function, result, pattern)
            }
            Some(ty) => {
                self.checker.unify(ty, scrutinee, Origin::new(span, Reason::Pattern));
                Pattern::Literal(literal.clone())
            }
        }
    }

    fn number(&mut self, literal: &Literal, negated: bool, ty: Type, span: Span) -> Box<Number> {
        let mut number = Box::new(Number { literal: literal.clone(), negated, ty, general: None });
        if number.at(self.checker.shallow(ty)).is_none() {
            let origin = Origin::new(span, Reason::Literal);
            let exact = Expr::Literal(literal.clone());
            let value = if matches!(literal, Literal::Integer(_)) {
                self.method(known::from_integer(), ty, origin).call([exact])
            } else {
                // The nearest machine values come along, so that specialised code never divides the fraction out.
                let nearest = |name| {
                    let ty = Type::con(name, &[]);
                    Expr::Number(Box::new(Number { literal: literal.clone(), negated: false, ty, general: None }))
                };
                let arguments = [nearest(known::double()), nearest(known::float()), exact];
                self.method(known::from_literal(), ty, origin).call(arguments)
            };
            number.general = Some(if negated { self.method(known::negate(), ty, origin).call([value]) } else { value });
        }
        number
    }

    fn is_overloaded_string(&mut self, literal: &Literal, ty: Type) -> bool {
        matches!(literal, Literal::String(_))
            && self.overloads(Extension::OverloadedStrings)
            && !self.checker.zonk(ty).same_as(string_type())
    }
}

/// The type of a literal that is not a number.
fn own_type(literal: &Literal) -> Option<Type> {
    Some(match literal {
        Literal::Integer(_) | Literal::Fractional(_) => return None,
        Literal::Char(_) => Type::con(known::char(), &[]),
        Literal::String(_) => string_type(),
        Literal::PrimInt(_) => builtin::int_prim_type(),
        Literal::PrimWord(_) => builtin::word_prim_type(),
        Literal::PrimFloat(_) => builtin::float_prim_type(),
        Literal::PrimDouble(_) => builtin::double_prim_type(),
        Literal::PrimChar(_) => builtin::char_prim_type(),
        Literal::PrimString(_) => builtin::addr_prim_type(),
    })
}

fn string_type() -> Type {
    let expansion = builtin::list_type(Type::con(known::char(), &[]));
    Type::new(TypeNode::Alias(known::string(), TypeList::empty(), expansion))
}
