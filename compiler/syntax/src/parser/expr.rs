//! Expressions and statements, apart from the forms in brackets.

use super::layout::Block;
use super::*;

impl Parser<'_, '_, '_> {
    pub(super) fn expr(&mut self) -> Parsed<Expr> {
        let expr = self.operator_chain()?;
        self.annotation(expr)
    }

    pub(super) fn annotation(&mut self, expr: Expr) -> Parsed<Expr> {
        let Some(ty) = self.after(Kind::DoubleColon, Self::ty)? else { return Ok(expr) };
        let span = self.span_from(expr.span.start);
        Ok(Expr::new(ExprKind::Annotated(Box::new(expr), Box::new(SigType::new(ty))), span))
    }

    /// Operands between operators. It stops before the operator of a left section.
    pub(super) fn operator_chain(&mut self) -> Parsed<Expr> {
        let start = self.start();
        let mut items = Vec::new();
        loop {
            if self.at(Kind::VarSym) && self.at_word("-") && !self.has(Extension::LexicalNegation) {
                let minus = self.advance();
                items.push(ChainItem::Negate(self.span_of(minus)));
            }
            let operand = self.application()?;
            let continues = self.operator_length().is_some_and(|length| self.peek_at(length) != Kind::CloseParen);
            if !continues && items.is_empty() {
                return Ok(operand);
            }
            items.push(ChainItem::Operand(operand));
            if !continues {
                return Ok(Expr::surface(SurfaceExpr::Chain(items), self.span_from(start)));
            }
            items.push(ChainItem::Operator(self.operator()?));
            self.check_chain(items.len() / 2, start)?;
        }
    }

    fn application(&mut self) -> Parsed<Expr> {
        let head_is_block = starts_block_expr(self.peek());
        let function = self.atom()?;
        if head_is_block && !self.has(Extension::BlockArguments) {
            return Ok(function);
        }
        let mut arguments = Vec::new();
        loop {
            let (token, kind) = (self.token(), self.peek());
            if kind == Kind::PrefixAt {
                self.advance_requiring(Extension::TypeApplications, "a type application");
                arguments.push(Argument::Type(self.type_atom()?));
            } else if starts_block_expr(kind) {
                let what = format!("`{}` as an argument without parentheses", token.text);
                self.require(Extension::BlockArguments, self.span_of(token), &what);
                arguments.push(Argument::Value(self.atom()?));
            } else if starts_atom(kind) {
                arguments.push(Argument::Value(self.atom()?));
            } else if arguments.is_empty() {
                return Ok(function);
            } else {
                let span = self.span_from(function.span.start);
                self.check_chain(arguments.len(), span.start)?;
                return Ok(Expr::new(ExprKind::Apply(Box::new(function), arguments), span));
            }
        }
    }

    pub(super) fn atom(&mut self) -> Parsed<Expr> {
        self.nested(|parser| {
            let (start, is_block) = (parser.start(), starts_block_expr(parser.peek()));
            let kind = if is_block { parser.block_expr()? } else { parser.primary()? };
            let expr = Expr::new(kind, parser.span_from(start));
            if is_block { Ok(expr) } else { parser.postfix(expr) }
        })
    }

    fn primary(&mut self) -> Parsed<ExprKind> {
        Ok(match self.peek() {
            Kind::VarId => ExprKind::Var(self.ident()),
            Kind::ConId => ExprKind::Con(self.ident()),
            Kind::Literal => ExprKind::Literal(*self.advance().literal.clone().expect("a literal has a value")),
            Kind::Underscore => ExprKind::Hole(self.ident().text),
            Kind::ImplicitParameter => ExprKind::ImplicitParameter(Symbol::new(&self.advance().text[1..])),
            Kind::Label => surface(SurfaceExpr::Label(Symbol::new(&self.advance().text[1..]))),
            Kind::OpenParen => self.parenthesised()?,
            Kind::OpenUnboxed => self.unboxed()?,
            Kind::OpenBracket => self.bracketed()?,
            Kind::OpenArray => self.array_literal()?,
            Kind::PrefixBang => {
                self.advance_requiring(Extension::BangPatterns, "a bang pattern");
                surface(SurfaceExpr::BangPattern(self.atom()?))
            }
            Kind::PrefixTilde => {
                self.advance();
                surface(SurfaceExpr::LazyPattern(self.atom()?))
            }
            Kind::PrefixMinus => {
                self.advance();
                ExprKind::Negate(Box::new(self.atom()?))
            }
            _ => return self.unexpected("an expression"),
        })
    }

    /// Record braces, field selections and the `@` of an as-pattern.
    fn postfix(&mut self, mut expr: Expr) -> Parsed<Expr> {
        let start = expr.span.start;
        for length in 0.. {
            self.check_chain(length, start)?;
            let form = match (self.peek(), &expr.kind) {
                (Kind::OpenBrace, _) => SurfaceExpr::Braces(expr, self.record_fields()?),
                (Kind::TightDot, _) => {
                    self.advance();
                    SurfaceExpr::GetField(expr, self.variable()?)
                }
                (Kind::TightAt, &ExprKind::Var(name)) => {
                    self.advance();
                    SurfaceExpr::AsPattern(name, self.atom()?)
                }
                _ => break,
            };
            expr = Expr::surface(form, self.span_from(start));
        }
        Ok(expr)
    }

    fn block_expr(&mut self) -> Parsed<ExprKind> {
        let keyword = self.advance();
        match keyword.kind {
            Kind::Backslash => self.lambda(keyword),
            Kind::Let => {
                let bindings = self.local_bindings()?;
                self.let_body(bindings, keyword)
            }
            Kind::If => self.conditional(keyword),
            Kind::Case => {
                let scrutinee = self.expr()?;
                self.close(Kind::Of, "`of`", keyword)?;
                Ok(ExprKind::Case(Box::new(scrutinee), self.alternatives(keyword)?))
            }
            _ => self.do_block(keyword),
        }
    }

    fn let_body(&mut self, bindings: Bindings, keyword: &Token) -> Parsed<ExprKind> {
        self.close(Kind::In, "`in`", keyword)?;
        Ok(ExprKind::Let(Box::new(bindings), Box::new(self.expr()?)))
    }

    fn lambda(&mut self, backslash: &Token) -> Parsed<ExprKind> {
        if self.at(Kind::Case) {
            self.advance_requiring(Extension::LambdaCase, "`\\case`");
            return self.alternatives(backslash).map(ExprKind::LambdaCase);
        }
        if self.has(Extension::LambdaCase) && self.at_word("cases") && self.peek_at(1) != Kind::RightArrow {
            self.advance();
            return self.lambda_cases(backslash);
        }
        let patterns = self.atomic_patterns()?;
        if patterns.is_empty() {
            return self.unexpected("a pattern");
        }
        self.expect(Kind::RightArrow, "`->`")?;
        let rhs = Rhs::new(self.expr()?);
        Ok(ExprKind::Lambda(Box::new(Clause { patterns, rhs, span: self.span_from(backslash.start) })))
    }

    fn lambda_cases(&mut self, backslash: &Token) -> Parsed<ExprKind> {
        let clauses = self.block(Block::Other, |parser| {
            let start = parser.start();
            let (patterns, rhs) = (parser.atomic_patterns()?, parser.rhs(Kind::RightArrow)?);
            Ok(Clause { patterns, rhs, span: parser.span_from(start) })
        })?;
        let Some(first) = clauses.first() else {
            return self.fail(self.span_from(backslash.start), "`\\cases` needs at least one alternative");
        };
        if let Some(other) = clauses.iter().find(|clause| clause.patterns.len() != first.patterns.len()) {
            self.report(other.span, "the alternatives of `\\cases` have different numbers of patterns");
        }
        Ok(ExprKind::LambdaCase(clauses))
    }

    fn atomic_patterns(&mut self) -> Parsed<Vec<Pattern>> {
        let mut patterns = Vec::new();
        while starts_atom(self.peek()) {
            let atom = self.atom()?;
            patterns.push(self.pattern_from(atom)?);
        }
        Ok(patterns)
    }

    fn alternatives(&mut self, keyword: &Token) -> Parsed<Vec<Clause>> {
        let clauses = self.block(Block::Other, |parser| {
            let start = parser.start();
            let (patterns, rhs) = (vec![parser.pattern()?], parser.rhs(Kind::RightArrow)?);
            Ok(Clause { patterns, rhs, span: parser.span_from(start) })
        })?;
        if clauses.is_empty() {
            self.require(Extension::EmptyCase, self.span_from(keyword.start), "a `case` without alternatives");
        }
        Ok(clauses)
    }

    fn conditional(&mut self, keyword: &Token) -> Parsed<ExprKind> {
        if matches!(self.peek(), Kind::Bar | Kind::OpenBrace) {
            self.require(Extension::MultiWayIf, self.span_of(keyword), "an `if` with guards");
            return self.aligned_guards(|parser| parser.guarded_bodies(Kind::RightArrow)).map(ExprKind::MultiIf);
        }
        let condition = self.expr()?;
        self.skip_separator_before(Kind::Then);
        self.close(Kind::Then, "`then`", keyword)?;
        let consequent = self.expr()?;
        self.skip_separator_before(Kind::Else);
        self.close(Kind::Else, "`else`", keyword)?;
        Ok(ExprKind::If(Box::new(condition), Box::new(consequent), Box::new(self.expr()?)))
    }

    fn do_block(&mut self, keyword: &Token) -> Parsed<ExprKind> {
        let statements = self.block(Block::Do, Self::do_statement)?;
        // Where a parse error has cut the block short, that is the better message.
        let is_whole = !matches!(self.peek(), Kind::LeftArrow | Kind::Equals | Kind::In);
        let message = "the last statement of a `do` block must be an expression";
        match statements.last() {
            None => return self.fail(self.span_of(keyword), "this `do` block is empty"),
            Some(Statement::Bind(pattern, _)) if is_whole => self.report(pattern.span, message),
            Some(Statement::Let(_) | Statement::Rec(..)) if is_whole => {
                self.report(self.span_from(self.previous_end - 1), message);
            }
            Some(_) => {}
        }
        let (qualifier, recursive) = (self.qualifier_of(keyword), keyword.kind == Kind::Mdo);
        if qualifier.is_some() {
            self.require(Extension::QualifiedDo, self.span_of(keyword), "a qualified `do`");
        } else if !recursive {
            return Ok(ExprKind::Do(statements));
        }
        Ok(surface(SurfaceExpr::Do { qualifier, recursive, statements }))
    }

    fn do_statement(&mut self) -> Parsed<Statement> {
        let start = self.start();
        match self.after(Kind::Rec, |parser| parser.block(Block::Other, Self::do_statement))? {
            Some(statements) => Ok(Statement::Rec(statements, self.span_from(start))),
            None => self.statement(),
        }
    }

    pub(super) fn statement(&mut self) -> Parsed<Statement> {
        let keyword = self.token();
        if let Some(bindings) = self.after(Kind::Let, Self::local_bindings)? {
            if !self.at(Kind::In) {
                return Ok(Statement::Let(bindings));
            }
            let kind = self.let_body(bindings, keyword)?;
            return Ok(Statement::Expr(Expr::new(kind, self.span_from(keyword.start))));
        }
        let expr = self.expr()?;
        if !self.eat(Kind::LeftArrow) {
            return Ok(Statement::Expr(expr));
        }
        Ok(Statement::Bind(self.pattern_from(expr)?, self.expr()?))
    }
}

pub(super) fn surface(form: SurfaceExpr) -> ExprKind {
    ExprKind::Surface(Box::new(form))
}

fn starts_atom(kind: Kind) -> bool {
    use Kind::*;
    matches!(kind, VarId | ConId | Literal | Underscore | ImplicitParameter | Label)
        || matches!(kind, OpenParen | OpenBracket | OpenUnboxed | OpenArray | PrefixBang | PrefixTilde | PrefixMinus)
}

/// Whether this starts an expression that extends as far to the right as it can.
fn starts_block_expr(kind: Kind) -> bool {
    matches!(kind, Kind::Backslash | Kind::Let | Kind::If | Kind::Case | Kind::Do | Kind::Mdo)
}
