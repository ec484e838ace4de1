//! Expressions in brackets: sections, tuples, sums, lists, comprehensions and records.

use super::expr::surface;
use super::*;

impl Parser<'_, '_, '_> {
    /// An expression in a place where, as a pattern, it may be a view pattern.
    fn element(&mut self) -> Parsed<Expr> {
        let expr = self.expr()?;
        self.view(expr)
    }

    fn view(&mut self, function: Expr) -> Parsed<Expr> {
        if !self.at(Kind::RightArrow) {
            return Ok(function);
        }
        self.advance_requiring(Extension::ViewPatterns, "a view pattern");
        let pattern = self.nested(Self::element)?;
        let span = self.span_from(function.span.start);
        Ok(Expr::surface(SurfaceExpr::ViewPattern(function, pattern), span))
    }

    pub(super) fn parenthesised(&mut self) -> Parsed<ExprKind> {
        if self.at_operator_in_parentheses() {
            return Ok(Expr::ident(self.operator_in_parentheses()).kind);
        }
        let opener = self.advance();
        let is_negation = self.at_word("-") && !self.has(Extension::LexicalNegation);
        let kind = match self.peek() {
            Kind::CloseParen => ExprKind::Tuple(Boxity::Boxed, Vec::new()),
            Kind::Comma => return self.tuple(Boxity::Boxed, None, opener),
            Kind::PrefixDot => self.projection()?,
            Kind::VarSym | Kind::ConSym | Kind::Backtick if !is_negation => {
                let operator = Box::new(Expr::ident(self.operator()?));
                ExprKind::RightSection { operator, operand: Box::new(self.operator_chain()?) }
            }
            _ => {
                let first = self.operator_chain()?;
                if self.operator_length().is_some() {
                    ExprKind::LeftSection {
                        operator: Box::new(Expr::ident(self.operator()?)),
                        operand: Box::new(first),
                    }
                } else {
                    let first = self.annotation(first)?;
                    let first = self.view(first)?;
                    if self.at(Kind::Comma) {
                        return self.tuple(Boxity::Boxed, Some(first), opener);
                    }
                    surface(SurfaceExpr::Parenthesised(first))
                }
            }
        };
        self.close(Kind::CloseParen, "`)`", opener)?;
        Ok(kind)
    }

    fn projection(&mut self) -> Parsed<ExprKind> {
        self.advance();
        Ok(surface(SurfaceExpr::Projection(self.separated(Kind::TightDot, Self::variable)?)))
    }

    /// The rest of a tuple, tuple section or tuple constructor, after its first place.
    fn tuple(&mut self, boxity: Boxity, first: Option<Expr>, opener: &Token) -> Parsed<ExprKind> {
        let (closer, expected) = match boxity {
            Boxity::Boxed => (Kind::CloseParen, "`,` or `)`"),
            Boxity::Unboxed => (Kind::CloseUnboxed, "`,` or `#)`"),
        };
        let mut places = vec![first];
        while self.eat(Kind::Comma) {
            places.push(if self.at(Kind::Comma) || self.at(closer) { None } else { Some(self.element()?) });
        }
        self.close(closer, expected, opener)?;
        let span = self.span_from(opener.start);
        self.check_tuple(places.len(), span);
        Ok(if places.iter().all(Option::is_some) {
            ExprKind::Tuple(boxity, places.into_iter().flatten().collect())
        } else if places.iter().all(Option::is_none) {
            ExprKind::Con(self.built_in(&tuple_text(boxity, places.len()), opener.start))
        } else {
            self.require(Extension::TupleSections, span, "a tuple section");
            surface(SurfaceExpr::TupleSection(boxity, places))
        })
    }

    pub(super) fn unboxed(&mut self) -> Parsed<ExprKind> {
        let opener = self.advance();
        if self.eat(Kind::CloseUnboxed) {
            return Ok(ExprKind::Tuple(Boxity::Unboxed, Vec::new()));
        }
        let index = self.bars();
        let first = if index == 0 && self.at(Kind::Comma) { None } else { Some(self.element()?) };
        let arity = index + 1 + self.bars();
        match first {
            Some(value) if arity > 1 => {
                self.close(Kind::CloseUnboxed, "`#)`", opener)?;
                Ok(ExprKind::UnboxedSum(SumAlternative { index, arity }, Box::new(value)))
            }
            _ => self.tuple(Boxity::Unboxed, first, opener),
        }
    }

    fn bars(&mut self) -> u32 {
        let mut count = 0;
        while self.eat(Kind::Bar) {
            count += 1;
        }
        count
    }

    pub(super) fn array_literal(&mut self) -> Parsed<ExprKind> {
        let opener = self.advance();
        let elements = self.commas_until(Kind::CloseArray, Self::expr)?;
        self.close(Kind::CloseArray, "`,` or `#]`", opener)?;
        Ok(ExprKind::ArrayLiteral(elements))
    }

    pub(super) fn bracketed(&mut self) -> Parsed<ExprKind> {
        let opener = self.advance();
        if self.at(Kind::Bar) {
            return self.fail(self.span_of(opener), "Template Haskell quotations are unsupported in Tenon");
        }
        let mut elements = self.commas_until(Kind::CloseBracket, Self::element)?;
        let kind = if elements.len() <= 2 && self.eat(Kind::DotDot) {
            let to = if self.at(Kind::CloseBracket) { None } else { Some(Box::new(self.expr()?)) };
            let from = Box::new(elements.remove(0));
            ExprKind::Sequence { from, then: elements.pop().map(Box::new), to }
        } else if elements.len() == 1 && self.eat(Kind::Bar) {
            let mut branches = self.separated(Kind::Bar, Self::qualifiers)?;
            let body = elements.remove(0);
            if branches.len() == 1 {
                ExprKind::Comprehension(Box::new(body), branches.remove(0))
            } else {
                self.require(Extension::ParallelListComp, self.span_from(opener.start), "a parallel comprehension");
                surface(SurfaceExpr::ParallelComprehension(body, branches))
            }
        } else {
            ExprKind::List(elements)
        };
        self.close(Kind::CloseBracket, "`,` or `]`", opener)?;
        Ok(kind)
    }

    fn qualifiers(&mut self) -> Parsed<Vec<Statement>> {
        let mut qualifiers = vec![self.statement()?];
        while self.eat(Kind::Comma) {
            let next =
                if self.at(Kind::Then) { self.transform(std::mem::take(&mut qualifiers))? } else { self.statement()? };
            qualifiers.push(next);
        }
        Ok(qualifiers)
    }

    fn transform(&mut self, qualifiers: Vec<Statement>) -> Parsed<Statement> {
        let start = self.start();
        self.advance_requiring(Extension::TransformListComp, "`then` in a comprehension");
        let is_group = self.peek_at(1) == Kind::ByOrUsing && self.eat_word("group");
        let plain = if is_group { None } else { Some(self.expr()?) };
        let key = if self.eat_word("by") { Some(self.expr()?) } else { None };
        let function = match plain {
            Some(function) => function,
            None if self.eat_word("using") => self.expr()?,
            None => return self.unexpected("`using`"),
        };
        let transform = SurfaceExpr::Transform { qualifiers, function, key, is_group };
        Ok(Statement::Expr(Expr::surface(transform, self.span_from(start))))
    }

    pub(super) fn record_fields(&mut self) -> Parsed<WrittenFields<Expr>> {
        let start = self.start();
        let mut written = WrittenFields { fields: Vec::new(), wildcard: None };
        self.braces("`,` or `}`", |parser| {
            parser.commas_until(Kind::CloseBrace, |parser| {
                let start = parser.start();
                if written.wildcard.is_some() {
                    return parser.unexpected("nothing after `..`");
                } else if parser.at(Kind::DotDot) {
                    parser.advance_requiring(Extension::RecordWildCards, "`..` in a record");
                    written.wildcard = Some(parser.span_from(start));
                    return Ok(());
                }
                let label = parser.variable()?;
                let value = parser.after(Kind::Equals, Self::element)?;
                if value.is_none() {
                    parser.require(Extension::NamedFieldPuns, label.span, "a field without a value");
                }
                written.fields.push((label, value));
                Ok(())
            })
        })?;
        self.require(Extension::TraditionalRecordSyntax, self.span_from(start), "record syntax");
        Ok(written)
    }
}
