//! Declarations of values: definitions, signatures, fixities and pattern synonyms.

use super::layout::Block;
use super::pattern::LeftHandSide;
use super::*;

impl Parser<'_, '_, '_> {
    pub(super) fn local_bindings(&mut self) -> Parsed<Bindings> {
        let mut written = Vec::new();
        self.for_each_item(Block::Other, &mut |parser| parser.value_declaration(&mut written))?;
        Ok(Bindings { written, ..Bindings::default() })
    }

    pub(super) fn value_declaration(&mut self, declarations: &mut Vec<ValueDeclaration>) -> Parsed<()> {
        match self.peek() {
            Kind::Infix => declarations.push(self.fixity_declaration()?),
            Kind::Pragma(pragma) => declarations.extend(self.binder_pragma(pragma)?),
            Kind::ImplicitParameter => {
                let token = self.advance();
                let name = Ident::unresolved(Symbol::new(&token.text[1..]), self.span_of(token));
                self.expect(Kind::Equals, "`=`")?;
                declarations.push(ValueDeclaration::ImplicitParameter(name, self.expr()?));
            }
            _ => declarations.push(self.definition_or_signature()?),
        }
        Ok(())
    }

    fn definition_or_signature(&mut self) -> Parsed<ValueDeclaration> {
        let start = self.start();
        let mut head = self.operator_chain()?;
        if let ExprKind::Var(first) = head.kind
            && self.eat(Kind::Comma)
        {
            let mut names = vec![self.binder(first)];
            names.extend(self.separated(Kind::Comma, Self::variable_binder)?);
            self.expect(Kind::DoubleColon, "`::`")?;
            return Ok(ValueDeclaration::Signature(names, self.ty()?));
        }
        head = self.annotation(head)?;
        if !matches!(self.peek(), Kind::Equals | Kind::Bar) {
            return match head.kind {
                ExprKind::Annotated(subject, signature) => match subject.kind {
                    ExprKind::Var(name) => Ok(ValueDeclaration::Signature(vec![self.binder(name)], signature.body)),
                    _ => self.fail_with_cause(subject.span, "a type signature is for one or more variables"),
                },
                _ if self.at(Kind::Boundary) => {
                    self.fail_with_cause(head.span, "parse error: expected a declaration, found an expression")
                }
                _ => self.unexpected("`=`"),
            };
        }
        let left = self.left_hand_side(head)?;
        let rhs = self.rhs(Kind::Equals)?;
        let span = self.span_from(start);
        Ok(match left {
            LeftHandSide::Function(name, patterns) => ValueDeclaration::Clause(name, Clause { patterns, rhs, span }),
            LeftHandSide::Pattern(pattern) => ValueDeclaration::Pattern(pattern, rhs, span),
        })
    }

    /// What follows the patterns of a clause; `separator` is `=` or `->`.
    pub(super) fn rhs(&mut self, separator: Kind) -> Parsed<Rhs> {
        let bodies = if self.at(Kind::Bar) {
            self.guarded_bodies(separator)?
        } else {
            vec![GuardedBody { guards: Vec::new(), body: self.body_after(separator)? }]
        };
        Ok(Rhs { bodies, bindings: self.after(Kind::Where, Self::local_bindings)?.unwrap_or_default() })
    }

    fn body_after(&mut self, separator: Kind) -> Parsed<Expr> {
        self.expect(separator, if separator == Kind::Equals { "`=`" } else { "`->`" })?;
        self.expr()
    }

    pub(super) fn guarded_bodies(&mut self, separator: Kind) -> Parsed<Vec<GuardedBody>> {
        self.expect(Kind::Bar, "`|`")?;
        self.separated(Kind::Bar, |parser| {
            let guards = parser.separated(Kind::Comma, Self::statement)?;
            Ok(GuardedBody { guards, body: parser.body_after(separator)? })
        })
    }

    fn fixity_declaration(&mut self) -> Parsed<ValueDeclaration> {
        let keyword = self.advance();
        let associativity = match keyword.text {
            "infixl" => Associativity::Left,
            "infixr" => Associativity::Right,
            _ => Associativity::None,
        };
        let precedence = match self.small_integer().unwrap_or(9) {
            precedence @ 0..=9 => precedence as i8,
            _ => return self.fail(self.span_from(keyword.start), "a precedence lies between 0 and 9"),
        };
        let operators = self.separated(Kind::Comma, |parser| parser.operator().map(|name| parser.binder(name)))?;
        Ok(ValueDeclaration::Fixity(Fixity { associativity, precedence }, operators))
    }

    /// A pattern synonym or its signature, at the word `pattern`.
    pub(super) fn pattern_synonym(&mut self) -> Parsed<ValueDeclaration> {
        let start = self.advance().start;
        let mut parameters = Vec::new();
        let (name, style) = if self.at(Kind::VarId) {
            let (left, operator, right) = (self.variable_binder()?, self.operator()?, self.variable_binder()?);
            if !operator.is_constructor() {
                return self.fail(
                    operator.span,
                    format!("a pattern synonym is spelt like a constructor, unlike `{operator}`"),
                );
            }
            parameters.extend([left, right]);
            (operator, ConstructorStyle::Infix)
        } else {
            let mut names = self.separated(Kind::Comma, Self::constructor_name)?;
            if names.len() > 1 || self.at(Kind::DoubleColon) {
                self.expect(Kind::DoubleColon, "`::`")?;
                return Ok(ValueDeclaration::Signature(names, self.ty()?));
            }
            let is_record = self.at(Kind::OpenBrace);
            if is_record {
                parameters =
                    self.braces("`,` or `}`", |parser| parser.separated(Kind::Comma, Self::variable_binder))?;
            }
            while !is_record && self.at(Kind::VarId) {
                parameters.push(self.variable_binder()?);
            }
            (names.remove(0), if is_record { ConstructorStyle::Record } else { ConstructorStyle::Prefix })
        };
        let name = self.binder(name);
        let is_bidirectional = self.eat(Kind::Equals);
        if !is_bidirectional {
            self.expect(Kind::LeftArrow, "`=` or `<-`")?;
        }
        let pattern = self.pattern()?;
        let builder = if is_bidirectional {
            Builder::Implicit
        } else {
            self.after(Kind::Where, |parser| parser.builder(name))?.map_or(Builder::None, Builder::Explicit)
        };
        let selectors = if style == ConstructorStyle::Record { parameters.clone() } else { Vec::new() };
        let synonym = PatternSynonym { name, parameters, style, selectors, pattern, builder };
        Ok(ValueDeclaration::PatternSynonym(Box::new(synonym), self.span_from(start)))
    }

    fn builder(&mut self, name: Ident) -> Parsed<Vec<Clause>> {
        let clauses = self.block(Block::Other, |parser| {
            let head = parser.pattern()?;
            let patterns = builder_arguments(head.kind, name.text);
            let Some(patterns) = patterns else {
                return parser.fail(head.span, format!("only `{name}` itself can be defined in its `where`"));
            };
            Ok(Clause { patterns, rhs: parser.rhs(Kind::Equals)?, span: parser.span_from(head.span.start) })
        })?;
        if clauses.is_empty() {
            return self.fail(name.span, format!("the `where` of `{name}` is empty"));
        }
        Ok(clauses)
    }
}

/// The arguments of a pattern that applies the synonym, prefix or infix.
fn builder_arguments(head: PatternKind, synonym: Symbol) -> Option<Vec<Pattern>> {
    match head {
        PatternKind::Con { constructor, arguments, .. } if constructor.text == synonym => Some(arguments),
        PatternKind::Surface(form) => {
            let SurfacePattern::Chain(items) = *form else { return None };
            match <[_; 3]>::try_from(items).ok()? {
                [ChainItem::Operand(left), ChainItem::Operator(operator), ChainItem::Operand(right)] => {
                    (operator.text == synonym).then(|| vec![left, right])
                }
                _ => None,
            }
        }
        _ => None,
    }
}
