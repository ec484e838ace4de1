//! Literals.

pub use num_bigint::BigInt;
pub use num_rational::BigRational;
use std::fmt::{self, Write};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Literal {
    /// Negative only under `NegativeLiterals` or `LexicalNegation`; otherwise a minus sign is a `Negate` node.
    Integer(BigInt),
    /// In lowest terms. `num_traits::ToPrimitive::to_f64` rounds it correctly.
    Fractional(Box<BigRational>),
    Char(u32),
    String(Text),
    /// `1#`
    PrimInt(i64),
    /// `1##`
    PrimWord(u64),
    /// `1.0#`, as the bits of an `f32`.
    PrimFloat(u32),
    /// `1.0##`, as the bits of an `f64`.
    PrimDouble(u64),
    /// `'a'#`
    PrimChar(u32),
    /// `"abc"#`, without a final NUL.
    PrimString(Box<[u8]>),
}

/// A Haskell string: code points, which unlike Rust's may be surrogates.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text(pub Box<[u32]>);

impl From<&str> for Text {
    fn from(text: &str) -> Text {
        Text(text.chars().map(u32::from).collect())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&code| out.write_char(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)))
    }
}
