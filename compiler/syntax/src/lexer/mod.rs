//! Source text to tokens. A token records its column and whether it starts a line; layout is the parser's business.

mod characters;
mod number;
mod string;
mod token;

pub(crate) use characters::*;
pub(crate) use token::{Kind, Pragma, Token};

use crate::ast::Literal;
use crate::decode::{INVALID, INVALID_MESSAGE};
use crate::{Extension, Extensions};
use tenon_support::{Diagnostic, FileId, Span};

type Lexed<T> = Result<T, Box<Diagnostic>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    /// Stop at the first token that cannot be part of the header or an import.
    Header,
    Whole,
}

/// The tokens of a file, the last being `EndOfFile`.
pub(crate) fn lex(source: &str, file: FileId, extensions: Extensions, extent: Extent) -> Lexed<Vec<Token<'_>>> {
    let mut lexer = Lexer {
        source,
        file,
        extensions,
        position: 0,
        tokens: Vec::with_capacity(if extent == Extent::Whole { source.len() / 5 } else { 256 }),
        measured: (0, 1),
        on_new_line: true,
        inherited_column: None,
        in_pragma: false,
        open_hash_brackets: 0,
    };
    if u32::try_from(source.len()).is_err() {
        return Err(lexer.error(0, "a source file may be at most 4 GB long"));
    }
    loop {
        lexer.skip_blanks()?;
        let start = lexer.position;
        let Some(first) = lexer.peek() else { break };
        lexer.token(start, first)?;
        let last = lexer.tokens.last().map(|token| token.kind);
        if extent == Extent::Header && matches!(last, Some(Kind::Equals | Kind::DoubleColon | Kind::Instance)) {
            break;
        }
    }
    let end = lexer.tokens.last().map_or(0, |token| token.end);
    let kind = Kind::EndOfFile;
    lexer.tokens.push(Token { kind, starts_line: true, column: 0, start: end, end, text: "", literal: None });
    Ok(lexer.tokens)
}

/// The length of the nested comment that `text` starts with, if it ends.
pub(crate) fn block_comment_length(text: &str) -> Option<usize> {
    let (bytes, mut depth, mut index) = (text.as_bytes(), 1usize, 2);
    while depth > 0 {
        match bytes.get(index..index + 2)? {
            b"{-" => (depth, index) = (depth + 1, index + 2),
            b"-}" => (depth, index) = (depth - 1, index + 2),
            _ => index += 1,
        }
    }
    Some(index)
}

/// For text that starts with `{-#`: the pragma's first word, and the offset at which that ends.
pub(crate) fn pragma_word(text: &str) -> Option<(&str, usize)> {
    let inside = text.strip_prefix("{-#")?.trim_start();
    let length = inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(inside.len());
    Some((&inside[..length], text.len() - inside.len() + length))
}

/// Whether the text starts with a line that tools leave in source files: `#!`, `#pragma` or a line marker.
pub(crate) fn is_tool_line(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|rest| {
        let number = rest.strip_prefix("line").unwrap_or(rest).strip_prefix(' ');
        rest.starts_with('!')
            || rest.starts_with("pragma")
            || number.is_some_and(|number| number.starts_with(|c: char| c.is_ascii_digit()))
    })
}

struct Lexer<'src> {
    source: &'src str,
    file: FileId,
    extensions: Extensions,
    position: usize,
    tokens: Vec<Token<'src>>,
    /// An offset on the current line and its column, from which the next token's column is counted.
    measured: (usize, u32),
    on_new_line: bool,
    /// The column of a skipped `SCC` pragma, which layout gives to the expression that it annotates.
    inherited_column: Option<u32>,
    in_pragma: bool,
    open_hash_brackets: u32,
}

impl<'src> Lexer<'src> {
    fn has(&self, extension: Extension) -> bool {
        self.extensions.contains(extension)
    }

    fn rest(&self) -> &'src str {
        &self.source[self.position..]
    }

    fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.rest().starts_with(text);
        if found {
            self.position += text.len();
        }
        found
    }

    fn eat_while(&mut self, accept: impl Fn(char) -> bool) -> &'src str {
        let rest = self.rest();
        let length = rest.find(|c| !accept(c)).unwrap_or(rest.len());
        self.position += length;
        &rest[..length]
    }

    fn error(&self, start: usize, message: impl Into<String>) -> Box<Diagnostic> {
        let span = Span { file: self.file, start: start as u32, end: self.position.max(start) as u32 };
        Box::new(Diagnostic::error(span, message.into()))
    }

    fn column_at(&mut self, offset: usize) -> u32 {
        let (from, mut column) = self.measured;
        for &byte in &self.source.as_bytes()[from..offset] {
            match byte {
                b'\n' => column = 1,
                b'\t' => column = column.next_multiple_of(8) + 1,
                0x80..0xc0 => {}
                _ => column += 1,
            }
        }
        self.measured = (offset, column);
        column
    }

    fn push(&mut self, kind: Kind, start: usize, text_start: usize, literal: Option<Box<Literal>>) {
        let own_column = self.column_at(start);
        self.tokens.push(Token {
            kind,
            starts_line: std::mem::take(&mut self.on_new_line),
            column: self.inherited_column.take().unwrap_or(own_column),
            start: start as u32,
            end: self.position as u32,
            text: &self.source[text_start..self.position],
            literal,
        });
    }

    fn skip_blanks(&mut self) -> Lexed<()> {
        while let Some(&byte) = self.source.as_bytes().get(self.position) {
            match byte {
                b' ' | b'\t' | b'\r' | 0x0b | 0x0c => self.position += 1,
                b'\n' => {
                    self.position += 1;
                    self.measured = (self.position, 1);
                    self.on_new_line = true;
                    self.inherited_column = None;
                }
                b'-' if self.at_line_comment() => self.skip_line(),
                b'#' if self.on_new_line && is_tool_line(self.rest()) && self.column_at(self.position) == 1 => {
                    self.skip_line();
                }
                b'{' if self.rest().starts_with("{-") => match pragma_word(self.rest()) {
                    Some((word, _)) if Pragma::from_word(word).is_some() => break,
                    Some((word, _)) if word.eq_ignore_ascii_case("SCC") => {
                        self.inherited_column = Some(self.column_at(self.position));
                        self.skip_block_comment()?;
                    }
                    _ => self.skip_block_comment()?,
                },
                0x80.. => match self.peek() {
                    Some(c) if c.is_whitespace() => self.position += c.len_utf8(),
                    _ => break,
                },
                _ => break,
            }
        }
        Ok(())
    }

    fn at_line_comment(&self) -> bool {
        self.rest().starts_with("--") && !self.rest().trim_start_matches('-').starts_with(is_symbol)
    }

    fn skip_line(&mut self) {
        self.position += self.rest().find('\n').unwrap_or(self.rest().len());
    }

    fn skip_block_comment(&mut self) -> Lexed<()> {
        let length = block_comment_length(self.rest());
        self.position += length.unwrap_or(2);
        length.map(drop).ok_or_else(|| self.error(self.position - 2, "this comment is never closed with `-}`"))
    }

    fn token(&mut self, start: usize, first: char) -> Lexed<()> {
        let literal = match first {
            '"' => Some(self.string()?),
            '\'' => self.character()?,
            '0'..='9' => Some(self.number(false)?),
            '-' => self.negative_number()?,
            _ => None,
        };
        if let Some(literal) = literal {
            self.push(Kind::Literal, start, start, Some(Box::new(literal)));
            return Ok(());
        }
        let (kind, text_start) = if is_small(first) {
            (self.variable_or_keyword(), start)
        } else if is_capital(first) {
            self.qualified_name()
        } else if is_symbol(first) {
            (self.symbol(), start)
        } else {
            (self.punctuation(first)?, start)
        };
        self.push(kind, start, text_start, None);
        Ok(())
    }

    fn word(&mut self) -> &'src str {
        let start = self.position;
        let bytes = self.source.as_bytes();
        while let Some(b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'\'') = bytes.get(self.position) {
            self.position += 1;
        }
        if bytes.get(self.position).is_some_and(|byte| !byte.is_ascii()) {
            self.eat_while(is_identifier_part);
        }
        if self.has(Extension::MagicHash) {
            while !(self.in_pragma && self.rest().starts_with("#-}")) && self.eat("#") {}
        }
        &self.source[start..self.position]
    }

    fn variable_or_keyword(&mut self) -> Kind {
        match self.word() {
            "by" | "using" if self.has(Extension::TransformListComp) => Kind::ByOrUsing,
            "case" => Kind::Case,
            "class" => Kind::Class,
            "data" => Kind::Data,
            "default" => Kind::Default,
            "deriving" => Kind::Deriving,
            "do" => Kind::Do,
            "else" => Kind::Else,
            "foreign" if self.has(Extension::ForeignFunctionInterface) => Kind::Foreign,
            "if" => Kind::If,
            "import" => Kind::Import,
            "in" => Kind::In,
            "infix" | "infixl" | "infixr" => Kind::Infix,
            "instance" => Kind::Instance,
            "let" => Kind::Let,
            "mdo" if self.has(Extension::RecursiveDo) => Kind::Mdo,
            "module" => Kind::Module,
            "newtype" => Kind::Newtype,
            "of" => Kind::Of,
            "rec" if self.has(Extension::RecursiveDo) => Kind::Rec,
            "then" => Kind::Then,
            "type" => Kind::Type,
            "where" => Kind::Where,
            "_" => Kind::Underscore,
            _ => Kind::VarId,
        }
    }

    /// Lexes what starts with a capital, giving also the offset after its qualifier.
    fn qualified_name(&mut self) -> (Kind, usize) {
        loop {
            let start = self.position;
            let is_module_name = !self.word().ends_with('#');
            let next = self.rest().strip_prefix('.').filter(|_| is_module_name).and_then(|rest| rest.chars().next());
            let Some(next) = next.filter(|&c| is_capital(c) || is_small(c) || is_symbol(c)) else {
                return (Kind::ConId, start);
            };
            self.position += 1;
            let start = self.position;
            if is_small(next) {
                let kind = self.variable_or_keyword();
                return (if matches!(kind, Kind::Do | Kind::Mdo) { kind } else { Kind::VarId }, start);
            } else if is_symbol(next) {
                self.eat_while(is_symbol);
                return (if next == ':' { Kind::ConSym } else { Kind::VarSym }, start);
            }
        }
    }

    fn punctuation(&mut self, first: char) -> Lexed<Kind> {
        let start = self.position;
        if first == '{'
            && let Some((word, length)) = pragma_word(self.rest())
            && let Some(pragma) = Pragma::from_word(word)
        {
            self.position += length;
            self.in_pragma = true;
            return Ok(Kind::Pragma(pragma));
        }
        self.position += first.len_utf8();
        let has_unboxed = self.has(Extension::UnboxedTuples) || self.has(Extension::UnboxedSums);
        Ok(match first {
            '(' if has_unboxed && self.open_hash_bracket("#)") => Kind::OpenUnboxed,
            '[' if self.has(Extension::ArrayLiterals) && self.open_hash_bracket("#]") => Kind::OpenArray,
            '(' => Kind::OpenParen,
            ')' => Kind::CloseParen,
            '[' => Kind::OpenBracket,
            ']' => Kind::CloseBracket,
            '{' => Kind::OpenBrace,
            '}' => Kind::CloseBrace,
            ',' => Kind::Comma,
            ';' => Kind::Semicolon,
            '`' => Kind::Backtick,
            '\'' => Kind::Tick,
            INVALID => return Err(self.error(start, INVALID_MESSAGE)),
            '“' | '”' | '‘' | '’' => {
                return Err(self.error(start, format!("`{first}` is a typographic quote; write `\"` or `'`")));
            }
            _ => return Err(self.error(start, format!("the character {first:?} cannot stand here"))),
        })
    }

    /// Takes the `#` after a bracket, unless it begins an operator as in `(#.)`.
    fn open_hash_bracket(&mut self, closer: &str) -> bool {
        let Some(after) = self.rest().strip_prefix('#') else { return false };
        let starts_operator = after.starts_with(|c| c == ')' || is_symbol(c) && !matches!(c, '|' | '!' | '\\' | '-'));
        let opens = !starts_operator || after.starts_with(closer);
        if opens {
            self.position += 1;
            self.open_hash_brackets += 1;
        }
        opens
    }

    fn symbol(&mut self) -> Kind {
        if let Some(kind) = self.closing_hash() {
            return kind;
        }
        let after_operand = self.follows_operand();
        if self.open_hash_brackets > 0 && self.rest().trim_start_matches('|').starts_with("#)") {
            self.position += 1;
            return Kind::Bar;
        }
        let text = self.eat_while(is_symbol);
        let before_operand = self.precedes_operand();
        let (prefix, tight) = (before_operand && !after_operand, before_operand && after_operand);
        let before_variable = self.peek().is_some_and(is_small);
        let unicode = self.has(Extension::UnicodeSyntax);
        match text {
            ".." => Kind::DotDot,
            "::" => Kind::DoubleColon,
            "=" => Kind::Equals,
            "\\" => Kind::Backslash,
            "|" => Kind::Bar,
            "<-" => Kind::LeftArrow,
            "->" => Kind::RightArrow,
            "=>" => Kind::FatArrow,
            "∷" if unicode => Kind::DoubleColon,
            "←" if unicode => Kind::LeftArrow,
            "→" if unicode => Kind::RightArrow,
            "⇒" if unicode => Kind::FatArrow,
            "!" if prefix => Kind::PrefixBang,
            "~" if prefix => Kind::PrefixTilde,
            "@" if prefix => Kind::PrefixAt,
            "@" if tight => Kind::TightAt,
            "-" if prefix && self.has(Extension::LexicalNegation) => Kind::PrefixMinus,
            "-" if prefix && self.has(Extension::NegativeLiterals) && self.rest().starts_with('0') => Kind::PrefixMinus,
            "." if before_variable && self.has(Extension::OverloadedRecordDot) => {
                if tight {
                    Kind::TightDot
                } else {
                    Kind::PrefixDot
                }
            }
            "?" if before_variable && self.has(Extension::ImplicitParams) => {
                self.word();
                Kind::ImplicitParameter
            }
            "#" if before_variable && self.has(Extension::OverloadedLabels) => {
                self.word();
                Kind::Label
            }
            _ if text.starts_with(':') => Kind::ConSym,
            _ => Kind::VarSym,
        }
    }

    fn closing_hash(&mut self) -> Option<Kind> {
        if self.in_pragma && self.eat("#-}") {
            self.in_pragma = false;
            return Some(Kind::ClosePragma);
        }
        let kind = match self.rest().as_bytes() {
            [b'#', b')', ..] if self.open_hash_brackets > 0 => Kind::CloseUnboxed,
            [b'#', b']', ..] if self.open_hash_brackets > 0 => Kind::CloseArray,
            _ => return None,
        };
        self.position += 2;
        self.open_hash_brackets -= 1;
        Some(kind)
    }

    /// Whether a name, literal or closing bracket ends right at the current position.
    fn follows_operand(&self) -> bool {
        use Kind::*;
        self.tokens.last().is_some_and(|last| {
            last.end as usize == self.position
                && (matches!(last.kind, Literal | CloseParen | CloseBracket | CloseBrace | CloseUnboxed | CloseArray)
                    || matches!(last.kind, VarId | ConId | Underscore | ImplicitParameter))
        })
    }

    fn precedes_operand(&self) -> bool {
        let opens = |c| matches!(c, '(' | '[' | '{' | '"') || is_identifier_part(c);
        self.rest().starts_with(opens) && !self.rest().starts_with("{-")
    }
}
