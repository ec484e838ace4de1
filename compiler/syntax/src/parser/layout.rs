//! Blocks, with braces or by indentation.
//!
//! No tokens are inserted. A block sets a column, and a token that starts a line at or left of it looks like a
//! `Boundary` to the productions, unless it is the first of the current item. An item ends where it cannot go on, and
//! the block ends unless another item follows, which is the Report's parse-error rule.

use super::*;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    column: u32,
    /// The offset of the current item's first token.
    item_start: u32,
}

impl Layout {
    /// Inside braces, where indentation means nothing.
    pub const SUSPENDED: Layout = Layout { column: 0, item_start: 0 };

    pub fn filter(self, token: &Token) -> Kind {
        let is_outside = token.starts_line && token.column <= self.column && token.start != self.item_start;
        if is_outside { Kind::Boundary } else { token.kind }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Block {
    /// Under `NondecreasingIndentation` it may start in the enclosing block's column.
    Do,
    /// A `deriving` in its column belongs to the enclosing declaration.
    Constructors,
    Other,
}

impl Parser<'_, '_, '_> {
    pub(super) fn block<T>(&mut self, block: Block, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        self.for_each_item(block, &mut |parser| item(parser).map(|parsed| items.push(parsed)))?;
        Ok(items)
    }

    pub(super) fn for_each_item(&mut self, block: Block, item: &mut dyn FnMut(&mut Self) -> Parsed<()>) -> Parsed<()> {
        let first = self.token();
        if first.kind == Kind::OpenBrace {
            self.layout.item_start = first.start;
            return self.nested(|parser| parser.braces("`;` or `}`", |parser| parser.items(block, item)));
        }
        let may_align = block == Block::Do && self.has(Extension::NondecreasingIndentation);
        if first.column + u32::from(may_align) <= self.layout.column {
            return Ok(());
        }
        let layout = Layout { column: first.column, item_start: first.start };
        self.nested(|parser| parser.with_layout(layout, |parser| parser.items(block, item)))
    }

    fn items(&mut self, block: Block, item: &mut dyn FnMut(&mut Self) -> Parsed<()>) -> Parsed<()> {
        loop {
            self.skip_separators();
            let next = self.peek();
            if !(can_start_item(next) || self.at_word("-")) || next == Kind::Deriving && block == Block::Constructors {
                return Ok(());
            }
            item(self)?;
            if !self.at_separator() {
                return Ok(());
            }
        }
    }

    /// Whether a semicolon comes next, written or implied by a new line in the block's column.
    pub(super) fn at_separator(&mut self) -> bool {
        self.at(Kind::Semicolon) || self.at_aligned_line()
    }

    fn at_aligned_line(&mut self) -> bool {
        let token = self.token();
        token.starts_line && token.column == self.layout.column && token.kind != Kind::EndOfFile
    }

    /// Passes written and implied semicolons, so that the next token starts an item.
    pub(super) fn skip_separators(&mut self) {
        loop {
            if self.at_aligned_line() {
                self.layout.item_start = self.start();
            }
            if !self.eat(Kind::Semicolon) {
                return;
            }
        }
    }

    /// Passes one semicolon, written or implied, if `keyword` follows it.
    pub(super) fn skip_separator_before(&mut self, keyword: Kind) {
        let written = usize::from(self.at(Kind::Semicolon));
        if self.token_at(written).kind == keyword && self.at_separator() {
            let token = self.token_at(written);
            self.require(
                Extension::DoAndIfThenElse,
                self.span_of(token),
                "a `then` or `else` in the column of its `if`",
            );
            self.skip_separators();
        }
    }

    /// After an error in a top-level item, skips to the next one, if layout shows where that is.
    pub(super) fn recover(&mut self) -> Parsed<()> {
        if self.layout.column == 0 || self.errors.len() >= MAX_ERRORS {
            return Err(EmptyErr::default());
        }
        while !self.at(Kind::Boundary) {
            self.advance();
        }
        Ok(())
    }

    pub(super) fn is_laid_out(&self) -> bool {
        self.layout.column != 0
    }

    /// The production between `{`, which is next, and `}`.
    pub(super) fn braces<T>(&mut self, expected: &str, inside: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let opener = self.advance();
        self.with_layout(Layout::SUSPENDED, |parser| {
            let parsed = inside(parser)?;
            parser.close(Kind::CloseBrace, expected, opener)?;
            Ok(parsed)
        })
    }

    /// The guards of a multi-way `if`, which end left of the first, and need no separators.
    pub(super) fn aligned_guards<T>(&mut self, guards: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.at(Kind::OpenBrace) {
            return self.braces("`|` or `}`", guards);
        }
        let first = self.token();
        self.with_layout(Layout { column: first.column - 1, item_start: first.start }, guards)
    }

    fn with_layout<T>(&mut self, layout: Layout, production: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.layout, layout);
        let result = production(self);
        self.layout = outer;
        result
    }
}

fn can_start_item(kind: Kind) -> bool {
    use Kind::*;
    let is_closer = matches!(kind, CloseParen | CloseBracket | CloseBrace | CloseUnboxed | CloseArray | ClosePragma);
    let is_connective = matches!(kind, Then | Else | Of | In | Where | Comma | Backtick | ConSym | VarSym | DotDot);
    let is_reserved_symbol = matches!(kind, DoubleColon | Equals | Bar | LeftArrow | RightArrow | FatArrow);
    !(is_closer || is_connective || is_reserved_symbol || matches!(kind, Boundary | EndOfFile))
}
