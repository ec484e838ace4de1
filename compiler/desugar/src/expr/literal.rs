//! Literals. A number at a basic type is built directly, without `fromInteger` or `fromRational`.

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use tenon_core::{Expr, Integral, Literal, Type, builtin, known};
use tenon_support::Name;
use tenon_syntax::ast::{self, Text};
use tenon_typecheck::typed::{BasicNumber, Number};

use super::{library, list};
use crate::Desugarer;

impl Desugarer<'_> {
    pub(super) fn literal(&mut self, literal: &ast::Literal) -> Expr {
        match literal {
            ast::Literal::Integer(value) => self.integer(value),
            ast::Literal::Fractional(value) => {
                let parts = vec![self.integer(value.numer()), self.integer(value.denom())];
                self.construct(known::ratio_con(), &[Type::con(known::integer(), &[])], parts)
            }
            ast::Literal::String(text) => self.string(text),
            _ => {
                let (wrapper, value) = unboxed(literal).expect("every other literal is one machine value");
                self.boxed(wrapper, value)
            }
        }
    }

    pub(super) fn number(&mut self, number: &Number) -> Expr {
        match number.at(self.core_type(number.ty)) {
            Some(BasicNumber::Boxed(wrapper, value)) => self.boxed(Some(wrapper), value),
            Some(BasicNumber::Large(value)) => self.integer(&value),
            None => self.expr(number.general.as_ref().expect("a number of no basic type has a general form")),
        }
    }

    pub(super) fn integer(&mut self, value: &BigInt) -> Expr {
        match value.to_i64() {
            Some(small) => self.boxed(Some(known::small_integer_con()), Literal::int(small)),
            None => {
                let integer = Type::con(known::integer(), &[]);
                library::decode(known::integer_from_digits(), value.to_string().as_bytes(), integer)
            }
        }
    }

    pub(super) fn string(&mut self, text: &Text) -> Expr {
        if text.0.len() <= 1 {
            let letters: Vec<Expr> = text.0.iter().map(|&code| self.literal(&ast::Literal::Char(code))).collect();
            return list::plain_list(library::char_type(), letters.into_iter());
        }
        let bytes = modified_utf8(&text.0);
        let unpack = if bytes.len() == text.0.len() { known::unpack_c_string() } else { known::unpack_c_string_utf8() };
        library::decode(unpack, &bytes, builtin::list_type(library::char_type()))
    }

    fn boxed(&mut self, wrapper: Option<Name>, value: Literal) -> Expr {
        match wrapper {
            Some(constructor) => self.construct(constructor, &[], vec![Expr::Lit(value)]),
            None => Expr::Lit(value),
        }
    }
}

/// A character or primitive literal as a machine value, with the constructor that boxes it, if any.
pub(super) fn unboxed(literal: &ast::Literal) -> Option<(Option<Name>, Literal)> {
    Some(match *literal {
        ast::Literal::Char(code) => (Some(known::char_con()), Literal::Int(Integral::Char, code.into())),
        ast::Literal::PrimChar(code) => (None, Literal::Int(Integral::Char, code.into())),
        ast::Literal::PrimInt(value) => (None, Literal::int(value)),
        ast::Literal::PrimWord(value) => (None, Literal::Int(Integral::Word, value.cast_signed())),
        ast::Literal::PrimFloat(bits) => (None, Literal::Float(bits)),
        ast::Literal::PrimDouble(bits) => (None, Literal::Double(bits)),
        ast::Literal::PrimString(ref bytes) => (None, Literal::Bytes(tenon_core::Bytes::new(bytes))),
        ast::Literal::Integer(_) | ast::Literal::Fractional(_) | ast::Literal::String(_) => return None,
    })
}

/// UTF-8 in which surrogates are ordinary code points and NUL takes two bytes, so that a zero can end the text.
fn modified_utf8(codes: &[u32]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(codes.len());
    for &code in codes {
        let (lead, continuations) = match code {
            0x01..=0x7f => (0x00, 0),
            0x00 | 0x80..=0x7ff => (0xc0, 1),
            0x800..=0xffff => (0xe0, 2),
            _ => (0xf0, 3),
        };
        bytes.push(lead | (code >> (6 * continuations)) as u8);
        bytes.extend((0..continuations).rev().map(|place| 0x80 | (code >> (6 * place)) as u8 & 0x3f));
    }
    bytes
}
