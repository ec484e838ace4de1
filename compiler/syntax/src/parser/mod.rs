//! Tokens to the syntax tree. Each production chooses by the next few tokens and never backtracks: patterns are read
//! as expressions, and constructors and declaration heads as types, and then converted. So the grammar is one
//! `custom` chumsky parser whose productions are methods, and the first mismatch is the error.

mod binding;
mod brackets;
mod class;
mod data;
mod expr;
mod foreign;
mod layout;
mod module;
mod pattern;
mod pragma;
mod types;

use crate::ast::*;
use crate::lexer::{Extent, Kind, Pragma, Token, lex};
use crate::{Extension, Extensions};
use chumsky::input::InputRef;
use chumsky::prelude::{EmptyErr, Parser as _, any_ref, custom, extra};
use layout::Layout;
use tenon_support::{Diagnostic, FileId, FxHashMap, ModuleName, Span, Symbol};

/// How deep expressions, patterns, types and blocks may nest. Every later stage recurses as deep.
pub const MAX_NESTING: u32 = 25_000;
/// How many operators may stand in one chain, which becomes a tree as deep.
pub const MAX_CHAIN: usize = 100_000;
/// How many elements a tuple may have.
pub const MAX_TUPLE: usize = 64;
const MAX_ERRORS: usize = 20;

pub fn parse(source: &str, file: FileId, extensions: Extensions) -> Result<Module, Vec<Diagnostic>> {
    run(source, file, extensions, Extent::Whole, |parser| parser.module())
}

/// Parses a module's name, exports and imports, and reads little further.
pub fn parse_header(source: &str, file: FileId, extensions: Extensions) -> Result<Header, Vec<Diagnostic>> {
    run(source, file, extensions, Extent::Header, |parser| parser.header_only())
}

fn run<T>(
    source: &str,
    file: FileId,
    extensions: Extensions,
    extent: Extent,
    production: fn(&mut Parser) -> Parsed<T>,
) -> Result<T, Vec<Diagnostic>> {
    let tokens = lex(source, file, extensions, extent).map_err(|error| vec![*error])?;
    let grammar = custom(|input| {
        let (layout, errors, symbols) = (Layout::SUSPENDED, Vec::new(), FxHashMap::default());
        let mut parser = Parser {
            input,
            next: &tokens[0],
            source,
            symbols,
            file,
            extensions,
            layout,
            depth: 0,
            previous_end: 0,
            errors,
        };
        Ok(match production(&mut parser) {
            Ok(tree) if parser.errors.is_empty() => Ok(tree),
            _ => Err(parser.errors),
        })
    });
    grammar.then_ignore(any_ref().repeated()).parse(&tokens).into_output().expect("errors are part of the output")
}

/// A production fails only after it has recorded why.
type Parsed<T> = Result<T, EmptyErr>;

struct Parser<'a, 'src: 'parse, 'parse> {
    input: &'a mut InputRef<'src, 'parse, &'src [Token<'src>], extra::Default>,
    /// The input's next token.
    next: &'src Token<'src>,
    source: &'src str,
    /// Spares most identifiers the lock on the table of all symbols.
    symbols: FxHashMap<&'src str, Symbol>,
    file: FileId,
    extensions: Extensions,
    layout: Layout,
    depth: u32,
    /// Where the last token taken ends.
    previous_end: u32,
    errors: Vec<Diagnostic>,
}

impl<'src> Parser<'_, 'src, '_> {
    /// The token so many ahead, whatever layout says of it.
    fn token_at(&mut self, ahead: usize) -> &'src Token<'src> {
        let rest = self.input.slice_from(&self.input.cursor()..);
        &rest[ahead.min(rest.len() - 1)]
    }

    fn token(&self) -> &'src Token<'src> {
        self.next
    }

    fn peek(&self) -> Kind {
        self.layout.filter(self.next)
    }

    fn peek_at(&mut self, ahead: usize) -> Kind {
        let token = self.token_at(ahead);
        self.layout.filter(token)
    }

    fn at(&self, kind: Kind) -> bool {
        self.peek() == kind
    }

    /// Whether the next token is this unqualified word or operator, which is special only in some places.
    fn at_word(&self, word: &str) -> bool {
        let token = self.token();
        token.text == word && !token.is_qualified() && !self.at(Kind::Boundary)
    }

    fn advance(&mut self) -> &'src Token<'src> {
        let token = self.token();
        if token.kind != Kind::EndOfFile {
            self.input.next_ref();
            self.next = self.input.peek_ref().expect("`EndOfFile` is still to come");
        }
        self.previous_end = token.end;
        token
    }

    fn advance_if(&mut self, found: bool) -> bool {
        if found {
            self.advance();
        }
        found
    }

    fn eat(&mut self, kind: Kind) -> bool {
        self.advance_if(self.at(kind))
    }

    fn eat_word(&mut self, word: &str) -> bool {
        self.advance_if(self.at_word(word))
    }

    fn expect(&mut self, kind: Kind, expected: &str) -> Parsed<()> {
        if self.eat(kind) { Ok(()) } else { self.unexpected(expected) }
    }

    /// Takes the bracket that closes `opener`.
    fn close(&mut self, kind: Kind, expected: &str, opener: &Token) -> Parsed<()> {
        if self.eat(kind) {
            return Ok(());
        }
        let error = self.mismatch(expected).label(self.span_of(opener), format!("this `{}` is open", opener.text));
        self.errors.push(error);
        Err(EmptyErr::default())
    }

    fn start(&self) -> u32 {
        self.token().start
    }

    fn span_from(&self, start: u32) -> Span {
        Span { file: self.file, start, end: self.previous_end.max(start) }
    }

    fn span_of(&self, token: &Token) -> Span {
        Span { file: self.file, start: token.start, end: token.end }
    }

    fn has(&self, extension: Extension) -> bool {
        self.extensions.contains(extension)
    }

    /// Records an error, but lets parsing go on, if the extension is off.
    fn require(&mut self, extension: Extension, span: Span, what: &str) {
        if !self.has(extension) {
            self.report(span, extension.needed_for(what));
        }
    }

    /// Takes the next token, which is only allowed under the extension.
    fn advance_requiring(&mut self, extension: Extension, what: &str) {
        let token = self.advance();
        self.require(extension, self.span_of(token), what);
    }

    fn report(&mut self, span: Span, message: impl Into<String>) {
        if self.errors.len() < MAX_ERRORS {
            self.errors.push(Diagnostic::error(span, message.into()));
        }
    }

    fn fail<T>(&mut self, span: Span, message: impl Into<String>) -> Parsed<T> {
        self.report(span, message);
        Err(EmptyErr::default())
    }

    fn unexpected<T>(&mut self, expected: &str) -> Parsed<T> {
        let error = self.mismatch(expected);
        self.errors.push(error);
        Err(EmptyErr::default())
    }

    #[cold]
    fn mismatch(&mut self, expected: &str) -> Diagnostic {
        let token = self.token();
        let text = &self.source[token.start as usize..token.end as usize];
        let found = match self.peek() {
            _ if token.kind == Kind::EndOfFile => "the end of the file".to_string(),
            Kind::Boundary => format!("`{text}`, which is not indented enough to continue the line before"),
            _ => format!("`{text}`"),
        };
        self.error_with_cause(self.span_of(token), format!("parse error: expected {expected}, found {found}"))
    }

    fn fail_with_cause<T>(&mut self, span: Span, message: impl Into<String>) -> Parsed<T> {
        self.errors.push(self.error_with_cause(span, message.into()));
        Err(EmptyErr::default())
    }

    /// An error that also names any extension under which its line would have been lexed otherwise.
    fn error_with_cause(&self, span: Span, message: String) -> Diagnostic {
        let (before, culprit) = self.source.split_at(span.start as usize);
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = self.source[line_start..].lines().next().unwrap_or("");
        let has_word = |word| line.split_whitespace().any(|found| found == word);
        let has_hash_name = line.split('#').rev().skip(1).any(|before| before.ends_with(char::is_alphanumeric));
        let causes = [
            (crate::preprocess::is_directive(line), Extension::CPP, "a preprocessor directive"),
            (line.contains("(#"), Extension::UnboxedTuples, "`(#`"),
            (line.contains("[#"), Extension::ArrayLiterals, "`[#`"),
            (has_hash_name, Extension::MagicHash, "a name or literal that ends in `#`"),
            (has_word("mdo") || has_word("rec"), Extension::RecursiveDo, "`mdo` or `rec`"),
            (line.starts_with("pattern "), Extension::PatternSynonyms, "a pattern synonym"),
            (line.starts_with("foreign "), Extension::ForeignFunctionInterface, "a foreign declaration"),
            (line.contains(['∷', '→', '←', '⇒']), Extension::UnicodeSyntax, "a Unicode arrow or `∷`"),
            (culprit.starts_with('?'), Extension::ImplicitParams, "an implicit parameter"),
            (culprit.starts_with('#'), Extension::OverloadedLabels, "a label"),
        ];
        let error = Diagnostic::error(span, message);
        match causes.into_iter().find(|&(applies, extension, _)| applies && !self.has(extension)) {
            Some((_, extension, what)) => error.note(extension.needed_for(what)),
            None => error,
        }
    }

    /// Runs a production that may recurse, within the limit on nesting.
    fn nested<T>(&mut self, production: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth >= MAX_NESTING {
            let token = self.token();
            return self.fail(self.span_of(token), format!("code may nest at most {MAX_NESTING} deep"));
        }
        self.depth += 1;
        let result = production(self);
        self.depth -= 1;
        result
    }

    /// Checks the length of a run of operators or arguments that becomes a tree as deep.
    fn check_chain(&mut self, length: usize, start: u32) -> Parsed<()> {
        if length <= MAX_CHAIN {
            return Ok(());
        }
        self.fail(self.span_from(start), format!("at most {MAX_CHAIN} operators or arguments may follow each other"))
    }

    fn check_tuple(&mut self, size: usize, span: Span) {
        if size > MAX_TUPLE {
            self.report(span, format!("a tuple may have at most {MAX_TUPLE} elements, and this has {size}"));
        }
    }

    /// One or more items with a separator between them.
    fn separated<T>(&mut self, separator: Kind, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(separator) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Items between commas, of which there may be none if `closer` comes next.
    fn commas_until<T>(&mut self, closer: Kind, item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        if self.at(closer) { Ok(Vec::new()) } else { self.separated(Kind::Comma, item) }
    }

    /// The production, if `introducer` comes first.
    fn after<T>(&mut self, introducer: Kind, production: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        self.eat(introducer).then(|| production(self)).transpose()
    }

    fn qualifier_of(&self, token: &Token) -> Option<Symbol> {
        token.is_qualified().then(|| Symbol::new(&self.source[token.start as usize..token.text_start() as usize - 1]))
    }

    /// Takes the next token as an identifier.
    fn ident(&mut self) -> Ident {
        let token = self.advance();
        let text = *self.symbols.entry(token.text).or_insert_with(|| Symbol::new(token.text));
        Ident { qualifier: self.qualifier_of(token), ..Ident::unresolved(text, self.span_of(token)) }
    }

    /// An identifier for syntax such as `(,)`, which started at `start`.
    fn built_in(&self, text: &str, start: u32) -> Ident {
        Ident::unresolved(Symbol::new(text), self.span_from(start))
    }

    fn at_operator_in_parentheses(&mut self) -> bool {
        self.at(Kind::OpenParen)
            && matches!(self.peek_at(1), Kind::VarSym | Kind::ConSym)
            && self.peek_at(2) == Kind::CloseParen
    }

    fn operator_in_parentheses(&mut self) -> Ident {
        let start = self.advance().start;
        let operator = self.ident();
        self.advance();
        Ident { span: self.span_from(start), ..operator }
    }

    /// A variable or constructor, or an operator in parentheses.
    fn name(&mut self, expected: &str) -> Parsed<Ident> {
        match self.peek() {
            Kind::VarId | Kind::ConId => Ok(self.ident()),
            _ if self.at_operator_in_parentheses() => Ok(self.operator_in_parentheses()),
            _ => self.unexpected(expected),
        }
    }

    fn variable(&mut self) -> Parsed<Ident> {
        let name = self.name("a variable")?;
        if name.is_constructor() {
            return self.fail(name.span, format!("expected a variable, found the constructor `{name}`"));
        }
        Ok(name)
    }

    fn constructor_name(&mut self) -> Parsed<Ident> {
        let name = self.name("a constructor")?;
        if !name.is_constructor() {
            return self.fail(name.span, format!("expected a constructor, found the variable `{name}`"));
        }
        Ok(name)
    }

    /// Checks an identifier that is being defined.
    fn binder(&mut self, name: Ident) -> Ident {
        if name.qualifier.is_some() {
            self.report(name.span, format!("the qualified name `{name}` cannot be defined; drop the qualifier"));
        } else if name.text.as_str() == ":" || name.text.as_str().starts_with(['(', '[']) {
            self.report(name.span, format!("`{name}` is built-in syntax, and cannot be defined"));
        }
        name
    }

    fn variable_binder(&mut self) -> Parsed<Ident> {
        self.variable().map(|name| self.binder(name))
    }

    /// How many tokens the infix operator at the current position has, if there is one.
    fn operator_length(&mut self) -> Option<usize> {
        match self.peek() {
            Kind::VarSym | Kind::ConSym => Some(1),
            Kind::Backtick => Some(3),
            _ => None,
        }
    }

    /// A symbol, or a name in backticks.
    fn operator(&mut self) -> Parsed<Ident> {
        let start = self.start();
        match self.peek() {
            Kind::VarSym | Kind::ConSym => Ok(self.ident()),
            Kind::Backtick if matches!(self.peek_at(1), Kind::VarId | Kind::ConId | Kind::Underscore) => {
                self.advance();
                let name = self.ident();
                self.expect(Kind::Backtick, "a closing backtick")?;
                Ok(Ident { span: self.span_from(start), ..name })
            }
            _ => self.unexpected("an operator"),
        }
    }

    fn peek_literal(&mut self) -> Option<&'src Literal> {
        self.token().literal.as_deref().filter(|_| self.at(Kind::Literal))
    }

    fn string(&mut self) -> Option<String> {
        let Some(Literal::String(text)) = self.peek_literal() else { return None };
        self.advance();
        Some(text.to_string())
    }

    fn small_integer(&mut self) -> Option<u32> {
        let Some(Literal::Integer(value)) = self.peek_literal() else { return None };
        let value = value.try_into().ok()?;
        self.advance();
        Some(value)
    }
}

/// The spelling of a tuple's constructor, such as `(,)` or `(#,#)`.
fn tuple_text(boxity: Boxity, size: usize) -> String {
    let commas = ",".repeat(size.saturating_sub(1));
    match boxity {
        Boxity::Boxed => format!("({commas})"),
        Boxity::Unboxed => format!("(#{commas}#)"),
    }
}
