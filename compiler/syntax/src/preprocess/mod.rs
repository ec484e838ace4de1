//! The C preprocessor, in the traditional mode in which GHC runs it: a directive starts in the first column, a
//! comment joins the words around it, and a quote hides the rest of its line unless it is closed.

mod condition;
mod macros;

use macros::{Macros, word_length};
use std::path::{Path, PathBuf};
use tenon_support::{Diagnostic, FileId, Span};

const MAX_INCLUDE_DEPTH: usize = 200;

const DIRECTIVES: &[&str] = &[
    "define", "undef", "include", "if", "ifdef", "ifndef", "elif", "else", "endif", "error", "warning", "pragma",
    "line",
];

/// A file that `#include` has found.
pub struct Included {
    pub path: PathBuf,
    pub text: String,
    /// A header of the C library, of which only the macros are wanted.
    pub is_system: bool,
}

/// Finds a file by the name in an `#include` and the path of the file that has it.
pub type FindInclude<'a> = &'a dyn Fn(&str, &Path) -> Option<Included>;

/// Preprocesses a file after `predefined`, which holds directives. Every line keeps its number, unless an included
/// file brings text of its own; a `LINE` pragma then follows that text.
pub fn preprocess(file: FileId, predefined: &str, find_include: FindInclude) -> Result<String, Diagnostic> {
    let source = file.get();
    let mut preprocessor = Preprocessor { macros: Macros::default(), find_include, depth: 0, in_system_header: false };
    let mut run = |text| preprocessor.file(text, Path::new(&source.path));
    let prelude = run(predefined).map_err(|(_, message)| (0, message));
    prelude.and_then(|_| run(&source.text)).map_err(|(line, message)| {
        let mut lines = source.text.split_inclusive('\n');
        let start: usize = lines.by_ref().take(line).map(str::len).sum();
        let end = start + lines.next().map_or(0, |line| line.trim_end().len());
        Diagnostic::error(Span::new(file, start as u32, end as u32), message)
    })
}

pub(crate) fn is_directive(line: &str) -> bool {
    directive(line).is_some()
}

/// A directive's name and the rest of its line.
fn directive(line: &str) -> Option<(&str, &str)> {
    let rest = line.strip_prefix('#')?.trim_start();
    Some(rest.split_at(word_length(rest))).filter(|(name, _)| DIRECTIVES.contains(name))
}

struct Preprocessor<'a> {
    macros: Macros,
    find_include: FindInclude<'a>,
    depth: usize,
    /// There, text is dropped, and what needs a C compiler's own headers or operators counts as absent.
    in_system_header: bool,
}

struct Conditional {
    line: usize,
    is_active: bool,
    /// Whether a branch has been taken, or none may be.
    is_settled: bool,
    has_else: bool,
}

impl Preprocessor<'_> {
    /// An error has the index of its line.
    fn file(&mut self, text: &str, path: &Path) -> Result<String, (usize, String)> {
        let mut output = String::with_capacity(text.len());
        let mut conditionals: Vec<Conditional> = Vec::new();
        let mut lines = Lines { rest: text, count: 0 };
        while !lines.rest.is_empty() {
            let (first, line) = (lines.count, lines.logical());
            let is_active = conditionals.last().is_none_or(|innermost| innermost.is_active);
            let failed = |message| (first, message);
            self.macros.place = (path.to_string_lossy().into_owned(), first + 1);
            match directive(&line) {
                Some((name @ ("if" | "ifdef" | "ifndef" | "elif" | "else" | "endif"), rest)) => {
                    self.conditional(name, rest.trim(), first, &mut conditionals).map_err(failed)?;
                }
                _ if !is_active => {}
                Some(("include", rest)) => {
                    let included =
                        self.include(rest.trim(), path).or_else(|error| self.tolerate(error)).map_err(failed)?;
                    if !included.is_empty() {
                        output += &format!("{included}\n{{-# LINE {} {path:?} #-}}", first + 2);
                    }
                }
                Some(("define", rest)) => self.macros.define(rest.trim()).map_err(failed)?,
                Some(("undef", rest)) => self.macros.undefine(rest.trim()),
                Some(("error", rest)) => self.tolerate(format!("#error{rest}")).map_err(failed)?,
                Some(_) => {}
                None if self.in_system_header => {}
                None => {
                    let mut more = || (!lines.rest.is_empty()).then(|| lines.logical());
                    output += &self.macros.expand(&line, &mut more).map_err(failed)?;
                }
            }
            output.extend(std::iter::repeat_n('\n', lines.count - first));
        }
        conditionals.pop().map_or(Ok(output), |open| Err((open.line, "this `#if` has no `#endif`".into())))
    }

    fn tolerate<T: Default>(&self, error: String) -> Result<T, String> {
        if self.in_system_header { Ok(T::default()) } else { Err(error) }
    }

    fn conditional(&self, name: &str, test: &str, line: usize, stack: &mut Vec<Conditional>) -> Result<(), String> {
        if name.starts_with("if") {
            let is_settled = stack.last().is_some_and(|outer| !outer.is_active);
            stack.push(Conditional { line, is_active: false, is_settled, has_else: false });
        }
        let current = stack.last_mut().ok_or_else(|| format!("this `#{name}` has no `#if`"))?;
        if name == "endif" {
            stack.pop();
            return Ok(());
        }
        if std::mem::replace(&mut current.has_else, name == "else") {
            return Err(format!("this `#{name}` follows an `#else`"));
        }
        current.is_active = match name {
            _ if current.is_settled => false,
            "ifdef" | "ifndef" => self.macros.is_defined(&test[..word_length(test)]) == (name == "ifdef"),
            "else" => true,
            _ => self
                .macros
                .expand_condition(test)
                .and_then(|test| condition::evaluate(&test))
                .or_else(|error| self.tolerate(error))?,
        };
        current.is_settled |= current.is_active;
        Ok(())
    }

    fn include(&mut self, written: &str, from: &Path) -> Result<String, String> {
        let written =
            if written.starts_with(['"', '<']) { written.into() } else { self.macros.expand(written, &mut || None)? };
        let name = written.trim().strip_prefix(['"', '<']).and_then(|rest| rest.split(['"', '>']).next());
        let name = name.ok_or("`#include` takes the name of a file, in quotes")?;
        let included =
            (self.find_include)(name, from).ok_or_else(|| format!("cannot find the file `{name}` to include"))?;
        if self.depth == MAX_INCLUDE_DEPTH {
            return Err(format!("`#include` may nest at most {MAX_INCLUDE_DEPTH} deep"));
        }
        let outer = std::mem::replace(&mut self.in_system_header, included.is_system);
        self.depth += 1;
        let output = self.file(&included.text, &included.path);
        (self.depth, self.in_system_header) = (self.depth - 1, outer);
        match output {
            Ok(text) => Ok(text.trim_end().trim_start_matches('\n').into()),
            Err((_, message)) if self.depth > 0 => Err(message),
            Err((line, message)) => Err(format!("through line {} of `{name}`: {message}", line + 1)),
        }
    }
}

struct Lines<'a> {
    rest: &'a str,
    /// How many physical lines have been taken.
    count: usize,
}

impl Lines<'_> {
    /// The next line with those that a backslash or a comment joins to it, and without its comments.
    fn logical(&mut self) -> String {
        let (mut line, mut quote) = (String::new(), None);
        let mut characters = self.rest.chars();
        while let Some(character) = characters.next().filter(|&character| character != '\n') {
            let after = characters.as_str();
            if character == '\\'
                && let Some(next_line) = after.trim_start_matches([' ', '\t', '\r']).strip_prefix('\n')
            {
                self.count += 1;
                characters = next_line.chars();
            } else if character == '/'
                && quote.is_none()
                && let Some((comment, next)) = after.strip_prefix('*').and_then(|comment| comment.split_once("*/"))
            {
                self.count += comment.matches('\n').count();
                characters = next.chars();
                line.push(macros::JOINT);
            } else {
                line.push(character);
                match (character, quote) {
                    ('\\', Some(_)) => line.extend(characters.next()),
                    ('"' | '\'', None) => quote = Some(character),
                    _ => quote = quote.filter(|&opener| opener != character),
                }
            }
        }
        (self.rest, self.count) = (characters.as_str(), self.count + 1);
        line.truncate(line.trim_end_matches('\r').len());
        if is_directive(&line) && !line.contains("define") { line.replace(macros::JOINT, " ") } else { line }
    }
}
