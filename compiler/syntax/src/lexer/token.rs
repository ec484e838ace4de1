//! Tokens.

use crate::ast::Literal;

#[derive(Clone, Debug)]
pub(crate) struct Token<'src> {
    pub kind: Kind,
    /// Whether no token precedes it on its line.
    pub starts_line: bool,
    /// From 1, with tab stops every eight columns.
    pub column: u32,
    pub start: u32,
    pub end: u32,
    /// The token as written, after any qualifier.
    pub text: &'src str,
    pub literal: Option<Box<Literal>>,
}

impl Token<'_> {
    /// Where `text` starts: past the dot, if there is a qualifier.
    pub fn text_start(&self) -> u32 {
        self.end - self.text.len() as u32
    }

    pub fn is_qualified(&self) -> bool {
        self.text_start() != self.start
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    VarId,
    ConId,
    VarSym,
    ConSym,
    Literal,
    /// `?name`
    ImplicitParameter,
    /// `#name`
    Label,

    ByOrUsing,
    Case,
    Class,
    Data,
    Default,
    Deriving,
    Do,
    Else,
    Foreign,
    If,
    Import,
    In,
    Infix,
    Instance,
    Let,
    Mdo,
    Module,
    Newtype,
    Of,
    Rec,
    Then,
    Type,
    Underscore,
    Where,

    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    /// `(#`
    OpenUnboxed,
    CloseUnboxed,
    /// `[#`
    OpenArray,
    CloseArray,
    Comma,
    Semicolon,
    Backtick,
    Tick,

    DotDot,
    DoubleColon,
    Equals,
    Backslash,
    Bar,
    LeftArrow,
    RightArrow,
    FatArrow,
    /// The next six are told from ordinary operators by the white space around them.
    PrefixBang,
    PrefixTilde,
    PrefixAt,
    TightAt,
    PrefixDot,
    TightDot,
    /// A minus sign that `LexicalNegation` binds to what follows.
    PrefixMinus,

    Pragma(Pragma),
    ClosePragma,
    EndOfFile,
    /// Never lexed: what the parser sees in place of a token that layout puts outside the current item.
    Boundary,
}

/// The pragmas that are tokens. All others are comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pragma {
    Inline,
    Inlinable,
    NoInline,
    Specialise,
    Rules,
    Deprecated,
    Unpack,
    NoUnpack,
    Source,
    Minimal,
    Complete,
    Overlappable,
    Overlapping,
    Overlaps,
    Incoherent,
}

impl Pragma {
    pub fn from_word(word: &str) -> Option<Pragma> {
        Some(match word.to_ascii_uppercase().as_str() {
            "INLINE" => Pragma::Inline,
            "INLINABLE" | "INLINEABLE" => Pragma::Inlinable,
            "NOINLINE" | "NOTINLINE" | "OPAQUE" => Pragma::NoInline,
            "SPECIALISE" | "SPECIALIZE" => Pragma::Specialise,
            "RULES" => Pragma::Rules,
            "DEPRECATED" | "WARNING" => Pragma::Deprecated,
            "UNPACK" => Pragma::Unpack,
            "NOUNPACK" => Pragma::NoUnpack,
            "SOURCE" => Pragma::Source,
            "MINIMAL" => Pragma::Minimal,
            "COMPLETE" => Pragma::Complete,
            "OVERLAPPABLE" => Pragma::Overlappable,
            "OVERLAPPING" => Pragma::Overlapping,
            "OVERLAPS" => Pragma::Overlaps,
            "INCOHERENT" => Pragma::Incoherent,
            _ => return None,
        })
    }
}
