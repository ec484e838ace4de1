//! Types, kinds and contexts.

use super::*;

impl Parser<'_, '_, '_> {
    pub(super) fn ty(&mut self) -> Parsed<Type> {
        self.nested(|parser| {
            let start = parser.start();
            let kind = if parser.at_forall() {
                parser.forall_type()?
            } else if parser.at(Kind::ImplicitParameter) {
                let name = Symbol::new(&parser.advance().text[1..]);
                parser.expect(Kind::DoubleColon, "`::`")?;
                TypeKind::ImplicitParameter(name, Box::new(parser.ty()?))
            } else {
                let left = parser.operator_type()?;
                if parser.eat(Kind::RightArrow) {
                    TypeKind::Function(Box::new(left), Box::new(parser.ty()?))
                } else if parser.eat(Kind::FatArrow) {
                    TypeKind::Qualified(context_from(left), Box::new(parser.ty()?))
                } else {
                    return Ok(left);
                }
            };
            Ok(Type::new(kind, parser.span_from(start)))
        })
    }

    /// A type with an optional kind signature.
    pub(super) fn kinded_type(&mut self) -> Parsed<Type> {
        let ty = self.ty()?;
        let Some(kind) = self.kind_annotation()? else { return Ok(ty) };
        let span = self.span_from(ty.span.start);
        Ok(Type::new(TypeKind::Kinded(Box::new(ty), Box::new(kind)), span))
    }

    pub(super) fn kind_annotation(&mut self) -> Parsed<Option<Type>> {
        let kind = self.after(Kind::DoubleColon, Self::ty)?;
        if let Some(kind) = &kind {
            self.require(Extension::KindSignatures, kind.span, "a kind signature");
        }
        Ok(kind)
    }

    pub(super) fn at_forall(&mut self) -> bool {
        self.at_word("forall") || self.has(Extension::UnicodeSyntax) && self.at_word("∀")
    }

    fn forall_type(&mut self) -> Parsed<TypeKind> {
        let binders = self.forall_binders()?;
        let visible = self.eat(Kind::RightArrow);
        if !visible {
            self.forall_dot()?;
        }
        Ok(TypeKind::Forall { binders, visible, body: Box::new(self.ty()?) })
    }

    /// `forall a b.`, or nothing.
    pub(super) fn optional_forall(&mut self) -> Parsed<Option<Vec<TypeBinder>>> {
        if !self.at_forall() {
            return Ok(None);
        }
        let binders = self.forall_binders()?;
        self.forall_dot()?;
        Ok(Some(binders))
    }

    fn forall_dot(&mut self) -> Parsed<()> {
        if self.eat_word(".") { Ok(()) } else { self.unexpected("a type variable or `.`") }
    }

    fn forall_binders(&mut self) -> Parsed<Vec<TypeBinder>> {
        self.advance_requiring(Extension::ExplicitForAll, "`forall`");
        let mut binders = Vec::new();
        while matches!(self.peek(), Kind::VarId | Kind::OpenParen | Kind::OpenBrace) {
            let inferred = self.at(Kind::OpenBrace);
            let written = if inferred { self.braces("`}`", Self::kinded_type)? } else { self.type_atom()? };
            binders.push(TypeBinder { inferred, ..self.type_binder_from(written)? });
        }
        Ok(binders)
    }

    pub(super) fn type_binder_from(&mut self, written: Type) -> Parsed<TypeBinder> {
        let written = without_parentheses(written);
        let (variable, kind) = match written.kind {
            TypeKind::Kinded(variable, kind) => (without_parentheses(*variable).kind, Some(*kind)),
            other => (other, None),
        };
        match variable {
            TypeKind::Var(name) => Ok(TypeBinder { name, kind, inferred: false }),
            _ => self.fail(written.span, "expected a type variable here"),
        }
    }

    /// `context => rest`, or just the rest.
    pub(super) fn with_context(&mut self) -> Parsed<(Vec<Type>, Type)> {
        let first = self.operator_type()?;
        Ok(match self.after(Kind::FatArrow, Self::operator_type)? {
            Some(rest) => (context_from(first), rest),
            None => (Vec::new(), first),
        })
    }

    pub(super) fn operator_type(&mut self) -> Parsed<Type> {
        let start = self.start();
        let mut items = Vec::new();
        loop {
            let operand = self.applied_type()?;
            let promoted = self.at(Kind::Tick);
            self.advance_if(promoted);
            let continues = promoted || self.operator_length().is_some();
            if !continues && items.is_empty() {
                return Ok(operand);
            }
            items.push(ChainItem::Operand(operand));
            if !continues {
                return Ok(Type::surface(SurfaceType::Chain(items), self.span_from(start)));
            }
            let operator = self.operator()?;
            items.push(if promoted { ChainItem::PromotedOperator(operator) } else { ChainItem::Operator(operator) });
            self.check_chain(items.len() / 2, start)?;
        }
    }

    fn applied_type(&mut self) -> Parsed<Type> {
        let mut ty = self.type_atom()?;
        for length in 0.. {
            self.check_chain(length, ty.span.start)?;
            if self.at(Kind::PrefixAt) {
                self.advance_requiring(Extension::TypeApplications, "a kind application");
                let (start, argument) = (ty.span.start, self.type_atom()?);
                ty = Type::new(TypeKind::KindApply(Box::new(ty), Box::new(argument)), self.span_from(start));
            } else if self.at_type_atom() {
                ty = ty.apply(self.type_atom()?);
            } else {
                break;
            }
        }
        Ok(ty)
    }

    fn at_type_atom(&mut self) -> bool {
        use Kind::*;
        match self.peek() {
            ConId | Literal | Underscore | OpenParen | OpenBracket | OpenUnboxed | PrefixBang | PrefixTilde => true,
            Pragma(self::Pragma::Unpack | self::Pragma::NoUnpack) => true,
            VarId => !self.at_forall(),
            Tick => !matches!(self.peek_at(1), ConSym | VarSym | Backtick),
            VarSym => self.at_star(),
            _ => false,
        }
    }

    fn at_star(&mut self) -> bool {
        self.has(Extension::StarIsType)
            && (self.at_word("*") || self.has(Extension::UnicodeSyntax) && self.at_word("★"))
    }

    pub(super) fn type_atom(&mut self) -> Parsed<Type> {
        let (token, next) = (self.token(), self.peek());
        let surface = |form| TypeKind::Surface(Box::new(form));
        let kind = match next {
            Kind::VarId if !token.is_qualified() => TypeKind::Var(self.ident()),
            Kind::ConId => TypeKind::Con(self.ident()),
            Kind::OpenParen => self.parenthesised_type()?,
            Kind::OpenUnboxed => self.unboxed_type()?,
            Kind::OpenBracket => self.bracketed_type()?,
            Kind::Tick => self.promoted_type()?,
            Kind::Literal => self.literal_type()?,
            Kind::PrefixBang | Kind::PrefixTilde => {
                self.advance();
                let strictness = if next == Kind::PrefixBang { Strictness::Strict } else { Strictness::Lazy };
                surface(SurfaceType::Strictness(strictness, self.nested(Self::type_atom)?))
            }
            Kind::Pragma(pragma @ (Pragma::Unpack | Pragma::NoUnpack)) => {
                self.advance();
                self.close_pragma()?;
                surface(SurfaceType::Unpackedness(pragma == Pragma::Unpack, self.nested(Self::type_atom)?))
            }
            _ if self.eat(Kind::Underscore) => TypeKind::Wildcard,
            _ if self.at_star() => {
                self.advance();
                surface(SurfaceType::Star)
            }
            _ => return self.unexpected("a type"),
        };
        Ok(Type::new(kind, self.span_from(token.start)))
    }

    fn literal_type(&mut self) -> Parsed<TypeKind> {
        let kind = match self.peek_literal() {
            Some(Literal::Integer(value)) if *value >= BigInt::ZERO => TypeKind::Natural(value.clone()),
            Some(Literal::String(text)) => TypeKind::String(text.clone()),
            _ => return self.unexpected("a type"),
        };
        self.advance_requiring(Extension::DataKinds, "a literal in a type");
        Ok(kind)
    }

    fn parenthesised_type(&mut self) -> Parsed<TypeKind> {
        let is_star =
            self.has(Extension::StarIsType) && self.token_at(1).text == "*" && !self.token_at(1).is_qualified();
        if self.at_operator_in_parentheses() && !is_star {
            return Ok(TypeKind::Con(self.operator_in_parentheses()));
        }
        let opener = self.advance();
        if self.eat(Kind::RightArrow) {
            self.close(Kind::CloseParen, "`)`", opener)?;
            return Ok(TypeKind::Con(self.built_in("->", opener.start)));
        }
        if self.at(Kind::Comma) {
            return self.tuple_constructor(Boxity::Boxed, opener).map(TypeKind::Con);
        }
        let mut elements = self.commas_until(Kind::CloseParen, Self::kinded_type)?;
        self.close(Kind::CloseParen, "`,` or `)`", opener)?;
        self.check_tuple(elements.len(), self.span_from(opener.start));
        Ok(match elements.len() {
            1 => TypeKind::Surface(Box::new(SurfaceType::Parenthesised(elements.remove(0)))),
            _ => TypeKind::Tuple(Boxity::Boxed, elements),
        })
    }

    fn tuple_constructor(&mut self, boxity: Boxity, opener: &Token) -> Parsed<Ident> {
        let size = self.separated(Kind::Comma, |_| Ok(()))?.len();
        let closer = if boxity == Boxity::Boxed { Kind::CloseParen } else { Kind::CloseUnboxed };
        self.close(closer, "`,` or a closing parenthesis", opener)?;
        self.check_tuple(size, self.span_from(opener.start));
        Ok(self.built_in(&tuple_text(boxity, size), opener.start))
    }

    fn unboxed_type(&mut self) -> Parsed<TypeKind> {
        let opener = self.advance();
        if self.at(Kind::Comma) {
            return self.tuple_constructor(Boxity::Unboxed, opener).map(TypeKind::Con);
        }
        let mut elements = self.commas_until(Kind::CloseUnboxed, Self::kinded_type)?;
        let is_sum = elements.len() == 1 && self.eat(Kind::Bar);
        if is_sum {
            elements.extend(self.separated(Kind::Bar, Self::kinded_type)?);
        }
        self.close(Kind::CloseUnboxed, "`#)`", opener)?;
        self.check_tuple(elements.len(), self.span_from(opener.start));
        Ok(if is_sum { TypeKind::UnboxedSum(elements) } else { TypeKind::Tuple(Boxity::Unboxed, elements) })
    }

    fn types_in_brackets(&mut self) -> Parsed<Vec<Type>> {
        let opener = self.advance();
        let elements = self.commas_until(Kind::CloseBracket, Self::kinded_type)?;
        self.close(Kind::CloseBracket, "`]`", opener)?;
        self.check_chain(elements.len(), opener.start)?;
        Ok(elements)
    }

    fn bracketed_type(&mut self) -> Parsed<TypeKind> {
        let start = self.start();
        let mut elements = self.types_in_brackets()?;
        Ok(match elements.len() {
            0 => TypeKind::Con(self.built_in("[]", start)),
            1 => TypeKind::List(Box::new(elements.remove(0))),
            _ => {
                self.require(Extension::DataKinds, self.span_from(start), "a list of types");
                TypeKind::PromotedList(elements)
            }
        })
    }

    fn promoted_type(&mut self) -> Parsed<TypeKind> {
        self.advance_requiring(Extension::DataKinds, "a promoted constructor");
        if self.at(Kind::OpenBracket) {
            return self.types_in_brackets().map(TypeKind::PromotedList);
        }
        let written = self.nested(Self::type_atom)?;
        match written.kind {
            TypeKind::Con(constructor) => Ok(TypeKind::Promoted(constructor)),
            TypeKind::Tuple(Boxity::Boxed, elements) => Ok(TypeKind::PromotedTuple(elements)),
            _ => self.fail(written.span, "only a constructor, list or tuple can be promoted with `'`"),
        }
    }
}

pub(super) fn without_parentheses(ty: Type) -> Type {
    match ty.kind {
        TypeKind::Surface(form) => match *form {
            SurfaceType::Parenthesised(inner) => without_parentheses(inner),
            other => Type::surface(other, ty.span),
        },
        _ => ty,
    }
}

/// The constraints of what stood before a `=>`.
pub(super) fn context_from(written: Type) -> Vec<Type> {
    match without_parentheses(written) {
        Type { kind: TypeKind::Tuple(Boxity::Boxed, constraints), .. } => constraints,
        single => vec![single],
    }
}
