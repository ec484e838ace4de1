//! Character and string literals.

use super::{Lexed, Lexer, is_identifier_part};
use crate::ast::{Literal, Text};
use crate::decode::{INVALID, INVALID_MESSAGE};

/// The names of the codes 0 to 32.
const CONTROL_NAMES: [&str; 33] = [
    "NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS", "HT", "LF", "VT", "FF", "CR", "SO", "SI", "DLE",
    "DC1", "DC2", "DC3", "DC4", "NAK", "SYN", "ETB", "CAN", "EM", "SUB", "ESC", "FS", "GS", "RS", "US", "SP",
];

impl Lexer<'_> {
    pub(super) fn string(&mut self) -> Lexed<Literal> {
        let start = self.position;
        self.position += 1;
        let mut codes = Vec::new();
        while !self.eat("\"") {
            if self.eat("\\&") {
                continue;
            }
            match self.peek() {
                None | Some('\n' | '\r') => return Err(self.error(start, "this string is not closed on its line")),
                Some('\\') if self.rest()[1..].starts_with(char::is_whitespace) => self.gap()?,
                Some(first) => codes.push(self.code(first)?),
            }
        }
        if !self.eat_magic_hash() {
            return Ok(Literal::String(Text(codes.into())));
        }
        let bytes: Result<_, _> = codes.into_iter().map(u8::try_from).collect();
        bytes.map(Literal::PrimString).map_err(|_| self.error(start, "a primitive string holds only codes up to 255"))
    }

    /// At a single quote: the character, or `None` if the quote is a promotion tick.
    pub(super) fn character(&mut self) -> Lexed<Option<Literal>> {
        let start = self.position;
        let mut following = self.rest()[1..].chars();
        let first = match (following.next(), following.next()) {
            (Some('\''), _) => return Err(self.error(start, "a character literal holds exactly one character")),
            (Some(first @ '\\'), _) | (Some(first), Some('\'')) => first,
            _ => return self.check_tick().map(|()| None),
        };
        self.position += 1;
        let code = self.code(first)?;
        if !self.eat("'") {
            return Err(self.error(start, "this character literal is not closed after one character"));
        }
        Ok(Some(if self.eat_magic_hash() { Literal::PrimChar(code) } else { Literal::Char(code) }))
    }

    fn check_tick(&self) -> Lexed<()> {
        let mut word = self.rest()[1..].chars().take_while(|&c| is_identifier_part(c));
        if word.next().is_some_and(super::is_small) && word.last() == Some('\'') {
            return Err(self.error(self.position, "a character literal holds one character; a string takes `\"`"));
        }
        Ok(())
    }

    fn gap(&mut self) -> Lexed<()> {
        let start = self.position;
        self.position += 1;
        self.eat_while(char::is_whitespace);
        if self.eat("\\") { Ok(()) } else { Err(self.error(start, "this gap in a string must end with a backslash")) }
    }

    fn code(&mut self, first: char) -> Lexed<u32> {
        let start = self.position;
        self.position += first.len_utf8();
        match first {
            '\\' => self.escape().ok_or_else(|| self.error(start, "this is not a valid escape")),
            INVALID => Err(self.error(start, INVALID_MESSAGE)),
            _ if first.is_control() => {
                Err(self.error(start, format!("a literal cannot hold the character {first:?}; write an escape")))
            }
            _ => Ok(first.into()),
        }
    }

    fn escape(&mut self) -> Option<u32> {
        // `SOH` comes before its prefix `SO`.
        if let Some(code) = CONTROL_NAMES.iter().position(|name| self.eat(name)) {
            return Some(code as u32);
        }
        if self.eat("DEL") {
            return Some(127);
        }
        let letter = self.peek()?;
        if letter.is_ascii_digit() {
            return self.numeric_escape(10);
        }
        self.position += letter.len_utf8();
        match letter {
            'x' | 'X' => self.numeric_escape(16),
            'o' | 'O' => self.numeric_escape(8),
            '\\' | '"' | '\'' => Some(letter.into()),
            '^' => {
                let control = self.peek().filter(|c| ('@'..='_').contains(c))?;
                self.position += 1;
                Some(u32::from(control) - 64)
            }
            _ => "abtnvfr".find(letter).map(|index| index as u32 + 7),
        }
    }

    fn numeric_escape(&mut self, radix: u32) -> Option<u32> {
        let digits = self.eat_while(|c| c.is_digit(radix));
        u32::from_str_radix(digits, radix).ok().filter(|&code| code <= char::MAX.into())
    }
}
