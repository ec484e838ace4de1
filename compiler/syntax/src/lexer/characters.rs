//! The classes of characters that Haskell's lexical syntax distinguishes.

use unicode_general_category::{GeneralCategory as Category, get_general_category as category};

pub(crate) fn is_capital(c: char) -> bool {
    c.is_ascii_uppercase()
        || !c.is_ascii() && matches!(category(c), Category::UppercaseLetter | Category::TitlecaseLetter)
}

pub(crate) fn is_small(c: char) -> bool {
    c.is_ascii_lowercase()
        || c == '_'
        || !c.is_ascii() && matches!(category(c), Category::LowercaseLetter | Category::OtherLetter)
}

pub(crate) fn is_identifier_part(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphanumeric() || c == '_' || c == '\'';
    }
    is_small(c)
        || is_capital(c)
        || matches!(
            category(c),
            Category::ModifierLetter | Category::NonspacingMark | Category::DecimalNumber | Category::OtherNumber
        )
}

pub(crate) fn is_symbol(c: char) -> bool {
    match c {
        '!' | '#' | '$' | '%' | '&' | '*' | '+' | '.' | '/' | '<' | '=' | '>' | '?' | '@' | '\\' | '^' | '|' | '-'
        | '~' | ':' => true,
        _ if c.is_ascii() => false,
        _ => matches!(
            category(c),
            Category::ConnectorPunctuation
                | Category::DashPunctuation
                | Category::OtherPunctuation
                | Category::MathSymbol
                | Category::CurrencySymbol
                | Category::ModifierSymbol
                | Category::OtherSymbol
        ),
    }
}
