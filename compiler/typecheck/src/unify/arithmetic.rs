//! The built-in families on type-level numbers and strings.

use std::cmp::Ordering;

use num_bigint::BigUint;
use num_traits::{CheckedSub, One, ToPrimitive, Zero};
use tenon_core::{Type, TypeLiteral, TypeNode, known};
use tenon_support::{Name, Symbol};

use crate::checker::Checker;

/// A power with more bits than this stays unreduced.
const LARGEST_POWER_BITS: u64 = 1 << 20;

fn as_natural(ty: Type) -> Option<BigUint> {
    match ty.node() {
        TypeNode::Literal(TypeLiteral::Natural(digits)) => digits.as_str().parse().ok(),
        _ => None,
    }
}

fn as_symbol(ty: Type) -> Option<&'static str> {
    match ty.node() {
        TypeNode::Literal(TypeLiteral::Symbol(text)) => Some(text.as_str()),
        _ => None,
    }
}

fn natural(value: impl Into<BigUint>) -> Type {
    Type::new(TypeNode::Literal(TypeLiteral::Natural(Symbol::new(&value.into().to_string()))))
}

fn symbol(text: &str) -> Type {
    Type::new(TypeNode::Literal(TypeLiteral::Symbol(Symbol::new(text))))
}

fn boolean(value: bool) -> Type {
    Type::con(if value { known::true_con() } else { known::false_con() }, &[])
}

fn ordering(value: Ordering) -> Type {
    let name = match value {
        Ordering::Less => known::less_con(),
        Ordering::Equal => known::equal_con(),
        Ordering::Greater => known::greater_con(),
    };
    Type::con(name, &[])
}

/// The result of a built-in family, where its arguments determine one.
pub(super) fn reduce(family: Name, arguments: &[Type]) -> Option<Type> {
    match *arguments {
        _ if !family.module().bundled => None,
        [value] if family == known::nat_log2() => as_natural(value)?.bits().checked_sub(1).map(natural),
        [left, right] => {
            let naturals = || as_natural(left).zip(as_natural(right));
            let symbols = || as_symbol(left).zip(as_symbol(right));
            (naturals().and_then(|(left, right)| on_naturals(family, left, right)))
                .or_else(|| symbols().and_then(|(left, right)| on_symbols(family, left, right)))
                .or_else(|| by_identities(family, left, right))
        }
        _ => None,
    }
}

fn on_naturals(family: Name, left: BigUint, right: BigUint) -> Option<Type> {
    match family {
        _ if family == known::nat_add() => Some(natural(left + right)),
        _ if family == known::nat_multiply() => Some(natural(left * right)),
        _ if family == known::nat_subtract() => left.checked_sub(&right).map(natural),
        _ if family == known::nat_power() => {
            let exponent =
                right.to_u32().filter(|&exponent| left.bits() * u64::from(exponent) <= LARGEST_POWER_BITS)?;
            Some(natural(left.pow(exponent)))
        }
        _ if family == known::nat_divide() && !right.is_zero() => Some(natural(left / right)),
        _ if family == known::nat_modulo() && !right.is_zero() => Some(natural(left % right)),
        _ if family == known::nat_at_most() => Some(boolean(left <= right)),
        _ if family == known::nat_compare() => Some(ordering(left.cmp(&right))),
        _ => None,
    }
}

fn on_symbols(family: Name, left: &str, right: &str) -> Option<Type> {
    match family {
        _ if family == known::symbol_append() => Some(symbol(&[left, right].concat())),
        _ if family == known::symbol_compare() => Some(ordering(left.cmp(right))),
        _ => None,
    }
}

/// What holds whatever the other argument is: units, zeros and reflexivity.
fn by_identities(family: Name, left: Type, right: Type) -> Option<Type> {
    let is = |ty, value: u8| as_natural(ty) == Some(value.into());
    let without_unit =
        |is_unit: &dyn Fn(Type) -> bool| is_unit(left).then_some(right).or(is_unit(right).then_some(left));
    match family {
        _ if family == known::nat_add() => without_unit(&|ty| is(ty, 0)),
        _ if family == known::nat_multiply() && (is(left, 0) || is(right, 0)) => Some(natural(0u8)),
        _ if family == known::nat_multiply() => without_unit(&|ty| is(ty, 1)),
        _ if family == known::nat_subtract() && is(right, 0) => Some(left),
        _ if family == known::nat_power() && (is(right, 0) || is(left, 1)) => Some(natural(1u8)),
        _ if (family == known::nat_power() || family == known::nat_divide()) && is(right, 1) => Some(left),
        _ if family == known::nat_modulo() && is(right, 1) => Some(natural(0u8)),
        _ if family == known::nat_at_most() && (is(left, 0) || left == right) => Some(boolean(true)),
        _ if (family == known::nat_compare() || family == known::symbol_compare()) && left == right => {
            Some(ordering(Ordering::Equal))
        }
        _ if family == known::symbol_append() => without_unit(&|ty| as_symbol(ty) == Some("")),
        _ => None,
    }
}

/// The unknown argument of a built-in family, from the other one and the result.
fn other_argument(family: Name, given: Type, given_is_left: bool, result: Type) -> Option<Type> {
    if family == known::symbol_append() {
        let (part, whole) = as_symbol(given).zip(as_symbol(result))?;
        return if given_is_left { whole.strip_prefix(part) } else { whole.strip_suffix(part) }.map(symbol);
    }
    let (given, result) = as_natural(given).zip(as_natural(result))?;
    match family {
        _ if family == known::nat_add() => result.checked_sub(&given).map(natural),
        _ if family == known::nat_subtract() && !given_is_left => Some(natural(result + given)),
        _ if family == known::nat_multiply() && !given.is_zero() && (&result % &given).is_zero() => {
            Some(natural(result / given))
        }
        _ if family == known::nat_power() && given_is_left && given > BigUint::one() => {
            let powers = std::iter::successors(Some(BigUint::one()), |power| Some(power * &given));
            powers.take_while(|power| *power <= result).position(|power| power == result).map(natural)
        }
        _ if family == known::nat_power() && !given_is_left && !given.is_zero() => {
            let exponent = given.to_u32()?;
            Some(result.nth_root(exponent)).filter(|root| root.pow(exponent) == result).map(natural)
        }
        _ => None,
    }
}

impl Checker<'_> {
    /// Solves the metas among a built-in family's arguments that its result determines. All are in normal form.
    pub(crate) fn improve_arithmetic(&mut self, family: Name, arguments: &[Type], result: Type) {
        let &[left, right] = arguments else { return };
        if let Some(found) = other_argument(family, left, true, result) {
            self.improve_operand(right, found);
        } else if let Some(found) = other_argument(family, right, false, result) {
            self.improve_operand(left, found);
        } else if family == known::nat_add() && as_natural(result).is_some_and(|sum| sum.is_zero()) {
            self.improve(left, result);
            self.improve(right, result);
        } else if family == known::nat_compare() || family == known::symbol_compare() {
            if result == ordering(Ordering::Equal) {
                self.improve(left, right);
            }
        } else if let TypeNode::Family(other, others) = *result.node()
            && other == family
            && (family == known::nat_add() || family == known::symbol_append())
        {
            if left == others[0] {
                self.improve(right, others[1]);
            } else if right == others[1] {
                self.improve(left, others[0]);
            }
        }
    }

    fn improve_operand(&mut self, operand: Type, value: Type) {
        match *operand.node() {
            TypeNode::Family(family, arguments) => self.improve_arithmetic(family, &arguments, value),
            _ => self.improve(operand, value),
        }
    }
}
