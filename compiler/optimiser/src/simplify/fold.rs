//! Primops whose results are known at compile time.

use std::cmp::Ordering;

use tenon_core::{Effect, Expr, Integral, Literal, Operation, PrimOp, Type};

use super::Simplifier;
use crate::terms;

pub fn never_returns(operation: Operation) -> bool {
    operation.effect() == Effect::Diverges || operation == Operation::Prim(PrimOp::RaiseIO)
}

impl Simplifier<'_> {
    /// The simpler term that the call equals, or else the call.
    pub(super) fn fold(&mut self, operation: Operation, ty: Type, mut args: Vec<Expr>) -> Result<Expr, Expr> {
        let Operation::Prim(op) = operation else { return Err(Expr::Prim(operation, ty, args)) };
        let folded = match (op, &mut args[..]) {
            (PrimOp::OneShot, [function]) => {
                terms::as_function_mut(function).into_iter().for_each(|lambda| lambda.params[0].one_shot = true);
                Some(function.take())
            }
            (PrimOp::DataToTag, [value]) => match self.constructor_of(value).unwrap_or(value) {
                Expr::Con(con, ..) => Some(Expr::int(con.tag.into())),
                _ => None,
            },
            (PrimOp::Evaluate, [value, token]) if value.is_atom() && self.is_evaluated(value) => {
                Some(terms::unboxed_tuple(vec![token.take(), value.take()]))
            }
            (PrimOp::SelectInt, [Expr::Lit(Literal::Int(_, condition)), chosen, otherwise]) => {
                Some(if *condition == 0 { otherwise.take() } else { chosen.take() })
            }
            (PrimOp::TagToEnum, [Expr::Lit(Literal::Int(_, tag))]) => self.world.boolean(ty, *tag),
            (_, [Expr::Lit(operand)]) => unary(op, *operand).map(Expr::Lit),
            (_, [Expr::Lit(left), Expr::Lit(right)]) => binary(op, *left, *right),
            (_, [left, right]) => identity(op, left, right),
            _ => None,
        };
        folded.ok_or(Expr::Prim(operation, ty, args))
    }
}

fn word(bits: i64) -> Literal {
    Literal::Int(Integral::Word, bits)
}

fn unary(op: PrimOp, operand: Literal) -> Option<Literal> {
    use PrimOp::*;
    Some(match (op, operand) {
        (IntNegate, Literal::Int(_, value)) => Literal::int(value.wrapping_neg()),
        (IntNot | WordNot, Literal::Int(kind, value)) => Literal::Int(kind, !value),
        (IntToWord, Literal::Int(_, value)) => word(value),
        (WordToInt | CharToInt, Literal::Int(_, value)) => Literal::int(value),
        (IntToChar, Literal::Int(_, value)) => Literal::Int(Integral::Char, value),
        (IntToDouble, Literal::Int(_, value)) => Literal::double(value as f64),
        (IntToFloat, Literal::Int(_, value)) => Literal::float(value as f32),
        (Narrow8Int, Literal::Int(_, value)) => Literal::int((value as i8).into()),
        (Narrow16Int, Literal::Int(_, value)) => Literal::int((value as i16).into()),
        (Narrow32Int, Literal::Int(_, value)) => Literal::int((value as i32).into()),
        (Narrow8Word, Literal::Int(_, value)) => word((value as u8).into()),
        (Narrow16Word, Literal::Int(_, value)) => word((value as u16).into()),
        (Narrow32Word, Literal::Int(_, value)) => word((value as u32).into()),
        (DoubleNegate, Literal::Double(bits)) => Literal::double(-f64::from_bits(bits)),
        (FloatNegate, Literal::Float(bits)) => Literal::float(-f32::from_bits(bits)),
        (DoubleToFloat, Literal::Double(bits)) => Literal::float(f64::from_bits(bits) as f32),
        (FloatToDouble, Literal::Float(bits)) => Literal::double(f32::from_bits(bits).into()),
        _ => return None,
    })
}

fn binary(op: PrimOp, left: Literal, right: Literal) -> Option<Expr> {
    use PrimOp::*;
    if let Some((accepts, signed)) = comparison(op) {
        let order = match (left, right) {
            (Literal::Int(_, left), Literal::Int(_, right)) if signed => left.cmp(&right),
            (Literal::Int(_, left), Literal::Int(_, right)) => (left as u64).cmp(&(right as u64)),
            (Literal::Double(left), Literal::Double(right)) => {
                f64::from_bits(left).partial_cmp(&f64::from_bits(right))?
            }
            (Literal::Float(left), Literal::Float(right)) => {
                f32::from_bits(left).partial_cmp(&f32::from_bits(right))?
            }
            _ => return None,
        };
        return Some(Expr::int(accepts(order).into()));
    }
    let with_carry =
        |(value, carry): (i64, bool)| terms::unboxed_tuple(vec![Expr::int(value), Expr::int(carry.into())]);
    Some(Expr::Lit(match (op, left, right) {
        (IntAddCarry, Literal::Int(_, left), Literal::Int(_, right)) => {
            return Some(with_carry(left.overflowing_add(right)));
        }
        (IntSubCarry, Literal::Int(_, left), Literal::Int(_, right)) => {
            return Some(with_carry(left.overflowing_sub(right)));
        }
        (_, Literal::Int(kind, left), Literal::Int(_, right)) => Literal::Int(kind, integer(op, left, right)?),
        (_, Literal::Double(left), Literal::Double(right)) => {
            Literal::double(floating(op, f64::from_bits(left), f64::from_bits(right))?)
        }
        // A double holds the exact result closely enough that rounding twice equals rounding once.
        (_, Literal::Float(left), Literal::Float(right)) => {
            Literal::float(floating(op, f32::from_bits(left).into(), f32::from_bits(right).into())? as f32)
        }
        _ => return None,
    }))
}

fn integer(op: PrimOp, left: i64, right: i64) -> Option<i64> {
    use PrimOp::*;
    let shift = u32::try_from(right).ok();
    Some(match op {
        IntAdd | WordAdd => left.wrapping_add(right),
        IntSub | WordSub => left.wrapping_sub(right),
        IntMul | WordMul => left.wrapping_mul(right),
        IntAnd | WordAnd => left & right,
        IntOr | WordOr => left | right,
        IntXor | WordXor => left ^ right,
        IntQuot => left.checked_div(right)?,
        IntRem => left.checked_rem(right)?,
        WordQuot => (left as u64).checked_div(right as u64)? as i64,
        WordRem => (left as u64).checked_rem(right as u64)? as i64,
        IntShiftLeft | WordShiftLeft => left.checked_shl(shift?)?,
        IntShiftRight => left.checked_shr(shift?)?,
        IntShiftRightLogical | WordShiftRight => (left as u64).checked_shr(shift?)? as i64,
        IntMulMayOverflow => left.checked_mul(right).is_none().into(),
        _ => return None,
    })
}

/// The sign of a NaN is the processor's to choose.
fn floating(op: PrimOp, left: f64, right: f64) -> Option<f64> {
    use PrimOp::*;
    let result = match op {
        DoubleAdd | FloatAdd => left + right,
        DoubleSub | FloatSub => left - right,
        DoubleMul | FloatMul => left * right,
        DoubleDiv | FloatDiv => left / right,
        _ => return None,
    };
    Some(result).filter(|result| !result.is_nan())
}

type Accepts = fn(Ordering) -> bool;

/// Which orders a comparison accepts, and whether integers are signed in it.
fn comparison(op: PrimOp) -> Option<(Accepts, bool)> {
    use PrimOp::*;
    let accepts: Accepts = match op {
        IntEq | WordEq | CharEq | DoubleEq | FloatEq => Ordering::is_eq,
        IntNe | WordNe | CharNe | DoubleNe | FloatNe => Ordering::is_ne,
        IntLt | WordLt | CharLt | DoubleLt | FloatLt => Ordering::is_lt,
        IntLe | WordLe | CharLe | DoubleLe | FloatLe => Ordering::is_le,
        IntGt | WordGt | CharGt | DoubleGt | FloatGt => Ordering::is_gt,
        IntGe | WordGe | CharGe | DoubleGe | FloatGe => Ordering::is_ge,
        _ => return None,
    };
    Some((accepts, matches!(op, IntLt | IntLe | IntGt | IntGe)))
}

/// What holds whatever the operand that is not known.
fn identity(op: PrimOp, left: &mut Expr, right: &mut Expr) -> Option<Expr> {
    use PrimOp::*;
    let number = |expr: &Expr| match expr {
        Expr::Lit(Literal::Int(_, value)) => Some(*value),
        _ => None,
    };
    if let (Expr::Var(first), Expr::Var(second), Some((accepts, _))) = (&*left, &*right, comparison(op))
        && first == second
        && first.rep == tenon_core::Rep::Word
    {
        return Some(Expr::int(accepts(Ordering::Equal).into()));
    }
    match (op, number(left), number(right)) {
        (IntAdd | WordAdd | IntSub | WordSub | IntOr | WordOr | IntXor | WordXor, _, Some(0))
        | (IntShiftLeft | IntShiftRight | IntShiftRightLogical | WordShiftLeft | WordShiftRight, _, Some(0))
        | (IntMul | WordMul | IntQuot | WordQuot, _, Some(1))
        | (IntAnd | WordAnd, _, Some(-1))
        | (IntMul | WordMul | IntAnd | WordAnd, Some(0), _) => Some(left.take()),
        (IntAdd | WordAdd | IntOr | WordOr | IntXor | WordXor, Some(0), _)
        | (IntMul | WordMul, Some(1), _)
        | (IntAnd | WordAnd, Some(-1), _)
        | (IntMul | WordMul | IntAnd | WordAnd, _, Some(0)) => Some(right.take()),
        (IntRem, _, Some(1)) | (IntLt, _, Some(i64::MIN)) | (IntGt, _, Some(i64::MAX)) => Some(Expr::int(0)),
        (IntGe, _, Some(i64::MIN)) | (IntLe, _, Some(i64::MAX)) => Some(Expr::int(1)),
        _ => None,
    }
}
