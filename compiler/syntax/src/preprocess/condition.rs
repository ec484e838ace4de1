//! The integer expressions of `#if`, once their macros are expanded.

use chumsky::prelude::*;

const MAX_NESTING: usize = 1000;

type Operator = (&'static str, fn(i64, i64) -> i64);

/// From the tightest to the loosest. A division by zero gives zero, as it may stand in a branch that is not taken.
const LEVELS: &[&[Operator]] = &[
    &[
        ("*", i64::wrapping_mul),
        ("/", |a, b| a.checked_div(b).unwrap_or(0)),
        ("%", |a, b| a.checked_rem(b).unwrap_or(0)),
    ],
    &[("+", i64::wrapping_add), ("-", i64::wrapping_sub)],
    &[("<<", |a, b| a.wrapping_shl(b as u32)), (">>", |a, b| a.wrapping_shr(b as u32))],
    &[
        ("<=", |a, b| (a <= b).into()),
        (">=", |a, b| (a >= b).into()),
        ("<", |a, b| (a < b).into()),
        (">", |a, b| (a > b).into()),
    ],
    &[("==", |a, b| (a == b).into()), ("!=", |a, b| (a != b).into())],
    &[("&", |a, b| a & b)],
    &[("^", |a, b| a ^ b)],
    &[("|", |a, b| a | b)],
    &[("&&", |a, b| (a != 0 && b != 0).into())],
    &[("||", |a, b| (a != 0 || b != 0).into())],
];

pub(super) fn evaluate(test: &str) -> Result<bool, String> {
    let value =
        (test.matches(['(', '?']).count() <= MAX_NESTING).then(|| expression().parse(test).into_output()).flatten();
    value
        .map(|value| value != 0)
        .ok_or_else(|| format!("`{}` is not a condition; is a macro not defined?", test.trim()))
}

fn expression<'a>() -> impl Parser<'a, &'a str, i64> {
    recursive(|expression| {
        let word = any().filter(|c: &char| c.is_ascii_alphanumeric() || *c == '_').repeated().at_least(1).to_slice();
        let character = just('L').or_not().ignore_then(none_of('\'').repeated().to_slice().padded_by(just('\'')));
        let atom = choice((
            character
                .map(|text: &str| text.strip_prefix('\\').map_or(text.bytes().next().unwrap_or(0).into(), word_value)),
            word.map(word_value),
            expression.clone().delimited_by(just('('), just(')')),
        ));
        let unary = one_of("!~-+").padded().repeated().foldr(atom.padded(), |sign, value: i64| match sign {
            '!' => (value == 0).into(),
            '~' => !value,
            '-' => value.wrapping_neg(),
            _ => value,
        });
        let binary = LEVELS.iter().fold(unary.boxed(), |operand, level| {
            let operator = choice(level.iter().map(|&(text, apply)| just(text).to(apply)).collect::<Vec<_>>());
            operand.clone().foldl(operator.then(operand).repeated(), |left, (apply, right)| apply(left, right)).boxed()
        });
        let branches = just('?').ignore_then(expression.clone()).then_ignore(just(':')).then(expression);
        binary
            .then(branches.or_not())
            .map(|(test, branches)| branches.map_or(test, |(yes, no)| if test != 0 { yes } else { no }))
    })
}

/// A name that is no macro counts as zero.
fn word_value(word: &str) -> i64 {
    let digits = word.trim_end_matches(['u', 'U', 'l', 'L']);
    let (digits, radix) = match digits.strip_prefix("0x").or(digits.strip_prefix("0X")) {
        Some(hexadecimal) => (hexadecimal, 16),
        None => (digits, if digits.starts_with('0') { 8 } else { 10 }),
    };
    u64::from_str_radix(digits, radix).unwrap_or(0) as i64
}
