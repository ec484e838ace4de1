//! The conditions of `if` sections, decided for GHC on x86-64 Linux.

use std::collections::HashMap;

use super::fields::is_name_character;
use crate::bundled::GHC_VERSION;

/// Cabal flags, by their names in lower case.
pub type Assignment = HashMap<String, bool>;

pub fn holds(condition: &str, flags: &Assignment) -> Result<bool, String> {
    let mut reader = Reader { rest: &condition.to_lowercase(), flags };
    let value = reader.either(Reader::test)?;
    if reader.rest.trim().is_empty() { Ok(value) } else { Err(reader.expected("the end of the condition")) }
}

struct Reader<'a> {
    rest: &'a str,
    flags: &'a Assignment,
}

/// Reads what `&&` and `||` join: a test, or a bound on the compiler's version.
type Operand<'a> = fn(&mut Reader<'a>) -> Result<bool, String>;

impl<'a> Reader<'a> {
    fn either(&mut self, operand: Operand<'a>) -> Result<bool, String> {
        let mut value = self.both(operand)?;
        while self.eat("||") {
            value |= self.both(operand)?;
        }
        Ok(value)
    }

    fn both(&mut self, operand: Operand<'a>) -> Result<bool, String> {
        let mut value = self.negated(operand)?;
        while self.eat("&&") {
            value &= self.negated(operand)?;
        }
        Ok(value)
    }

    fn negated(&mut self, operand: Operand<'a>) -> Result<bool, String> {
        if self.eat("!") {
            Ok(!self.negated(operand)?)
        } else if self.eat("(") {
            let value = self.either(operand)?;
            self.close(value)
        } else {
            operand(self)
        }
    }

    fn test(&mut self) -> Result<bool, String> {
        let test = self.take(is_name_character);
        if let Ok(constant) = test.parse() {
            return Ok(constant);
        }
        if !self.eat("(") {
            return Err(self.expected("a test such as `flag(name)`"));
        }
        let subject = self.take(is_name_character);
        let value = match test {
            "os" => subject == "linux",
            "arch" => matches!(subject, "x86_64" | "amd64"),
            "flag" => *self.flags.get(subject).ok_or_else(|| format!("the flag `{subject}` is not declared"))?,
            "impl" => (self.rest.trim_start().starts_with(')') || self.either(Reader::bound)?) && subject == "ghc",
            _ => return Err(format!("unknown test `{test}`; the tests are os, arch, flag and impl")),
        };
        self.close(value)
    }

    fn bound(&mut self) -> Result<bool, String> {
        let operator = self.take(|c| "<>=^".contains(c));
        let written = self.take(|c| c.is_ascii_digit() || ".*".contains(c));
        let (ours, theirs) = (version(GHC_VERSION), version(written));
        Ok(match operator {
            "==" if written.ends_with('*') => ours.starts_with(&theirs),
            "==" => ours == theirs,
            ">=" => ours >= theirs,
            ">" => ours > theirs,
            "<=" => ours <= theirs,
            "<" => ours < theirs,
            "^>=" => ours >= theirs && ours.iter().zip(&theirs).take(2).all(|(a, b)| a == b),
            _ => return Err(self.expected("a version bound such as `>= 9.0`")),
        })
    }

    fn close(&mut self, value: bool) -> Result<bool, String> {
        if self.eat(")") { Ok(value) } else { Err(self.expected("`)`")) }
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn take(&mut self, wanted: fn(char) -> bool) -> &'a str {
        let text = self.rest.trim_start();
        let taken;
        (taken, self.rest) = text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()));
        taken
    }

    fn expected(&self, what: &str) -> String {
        format!("expected {what} before `{}`", self.rest.trim())
    }
}

pub fn version(text: &str) -> Vec<u64> {
    text.split('.').filter_map(|part| part.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decides_conditions() {
        let flags = Assignment::from([("fast".to_owned(), true)]);
        assert_eq!(holds("!os(Windows) && (flag(Fast) || false)", &flags), Ok(true));
        assert_eq!(holds("impl(ghc >= 8.10 && < 9.2) && impl(ghc == 9.0.*) && impl(ghc)", &flags), Ok(true));
        assert_eq!(holds("impl(ghc ^>= 8.10) || impl(ghcjs >= 1) || arch(arm)", &flags), Ok(false));
        assert_eq!(holds("flag(slow)", &flags), Err("the flag `slow` is not declared".to_owned()));
    }
}
