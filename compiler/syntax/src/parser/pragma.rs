//! The pragmas that stand where declarations do.

use super::*;

impl Parser<'_, '_, '_> {
    pub(super) fn close_pragma(&mut self) -> Parsed<()> {
        if self.token().kind == Kind::ClosePragma {
            self.skip_separators();
        }
        self.expect(Kind::ClosePragma, "`#-}`")
    }

    /// An inlining or specialisation pragma. `SPECIALISE instance` asks for what the optimiser does anyway.
    pub(super) fn binder_pragma(&mut self, pragma: Pragma) -> Parsed<Option<ValueDeclaration>> {
        let kind = match pragma {
            Pragma::Inline => InlineKind::Inline,
            Pragma::Inlinable => InlineKind::Inlinable,
            Pragma::NoInline => InlineKind::NoInline,
            Pragma::Specialise => return self.specialise_pragma(),
            _ => return self.unexpected("a declaration"),
        };
        let start = self.advance().start;
        let conlike = self.eat_pragma_word("CONLIKE");
        let phase = self.phase()?;
        if self.at_word("pattern") && self.peek_at(1) != Kind::ClosePragma {
            self.advance();
        }
        let name = self.name("a variable")?;
        self.close_pragma()?;
        Ok(Some(ValueDeclaration::Inline(name, InlinePragma { kind, phase, conlike, span: self.span_from(start) })))
    }

    /// A further word of a pragma's name, in either case.
    fn eat_pragma_word(&mut self, word: &str) -> bool {
        let is_subject = matches!(self.peek_at(1), Kind::ClosePragma | Kind::DoubleColon);
        let found = self.token().text.eq_ignore_ascii_case(word) && !is_subject;
        self.advance_if(found)
    }

    fn specialise_pragma(&mut self) -> Parsed<Option<ValueDeclaration>> {
        self.advance();
        let declaration = if self.eat(Kind::Instance) {
            self.ty()?;
            None
        } else {
            if !self.eat_pragma_word("INLINE") {
                self.eat_pragma_word("NOINLINE");
            }
            self.phase()?;
            let name = self.variable()?;
            self.expect(Kind::DoubleColon, "`::`")?;
            Some(ValueDeclaration::Specialise(name, self.separated(Kind::Comma, Self::ty)?))
        };
        self.close_pragma()?;
        Ok(declaration)
    }

    fn phase(&mut self) -> Parsed<Phase> {
        if !self.eat(Kind::OpenBracket) {
            return Ok(Phase::Always);
        }
        let phase = match (self.eat_word("~"), self.small_integer()) {
            (false, Some(phase)) => Phase::From(phase),
            (true, Some(phase)) => Phase::Before(phase),
            (true, None) => Phase::Never,
            (false, None) => return self.unexpected("the number of a phase"),
        };
        self.expect(Kind::CloseBracket, "`]`")?;
        Ok(phase)
    }

    /// The entries of a pragma that holds several, separated as the declarations around it are.
    fn pragma_entries<T>(&mut self, mut entry: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.advance();
        let mut entries = Vec::new();
        loop {
            self.skip_separators();
            if self.eat(Kind::ClosePragma) {
                return Ok(entries);
            }
            entries.push(entry(self)?);
            if !self.at_separator() && !self.at(Kind::ClosePragma) {
                return self.unexpected("`#-}`");
            }
        }
    }

    pub(super) fn rules(&mut self) -> Parsed<Vec<Rule>> {
        let outer = self.extensions;
        self.extensions.enable(Extension::ScopedTypeVariables);
        let rules = self.pragma_entries(Self::rule);
        self.extensions = outer;
        rules
    }

    fn rule(&mut self) -> Parsed<Rule> {
        let start = self.start();
        let Some(name) = self.string() else { return self.unexpected("the name of a rule, in quotes") };
        let phase = self.phase()?;
        let mut binders = self.rule_binders()?;
        let mut type_binders = Vec::new();
        if self.at_forall() {
            let as_type = |(name, kind): (Ident, Option<SigType>)| TypeBinder {
                name,
                kind: kind.map(|kind| kind.body),
                inferred: false,
            };
            type_binders = std::mem::replace(&mut binders, self.rule_binders()?).into_iter().map(as_type).collect();
        }
        let lhs = self.operator_chain()?;
        self.expect(Kind::Equals, "`=`")?;
        let rhs = self.expr()?;
        Ok(Rule { name: Symbol::new(&name), phase, type_binders, binders, lhs, rhs, span: self.span_from(start) })
    }

    fn rule_binders(&mut self) -> Parsed<Vec<(Ident, Option<SigType>)>> {
        let mut binders = Vec::new();
        if !self.at_forall() {
            return Ok(binders);
        }
        self.advance();
        while !self.eat_word(".") {
            if self.at_operator_in_parentheses() || !self.eat(Kind::OpenParen) {
                binders.push((self.variable_binder()?, None));
                continue;
            }
            let name = self.variable_binder()?;
            self.expect(Kind::DoubleColon, "`::`")?;
            binders.push((name, Some(SigType::new(self.ty()?))));
            self.expect(Kind::CloseParen, "`)`")?;
        }
        Ok(binders)
    }

    pub(super) fn deprecations(&mut self) -> Parsed<Vec<Annotation>> {
        self.pragma_entries(|parser| {
            if parser.eat(Kind::In) {
                parser.string();
            }
            let names = parser.separated(Kind::Comma, |parser| parser.name("a name"))?;
            Ok(Annotation::Deprecation(names, parser.deprecation_message()?))
        })
    }

    pub(super) fn deprecation_message(&mut self) -> Parsed<String> {
        let line = |parser: &mut Self| parser.string().map_or_else(|| parser.unexpected("a message in quotes"), Ok);
        if !self.eat(Kind::OpenBracket) {
            return line(self);
        }
        let lines = self.commas_until(Kind::CloseBracket, line)?;
        self.expect(Kind::CloseBracket, "`]`")?;
        Ok(lines.join("\n"))
    }

    pub(super) fn complete_pragma(&mut self) -> Parsed<CompleteSet> {
        self.advance();
        let constructors = self.separated(Kind::Comma, |parser| {
            let written = parser.atom()?;
            match written.kind {
                ExprKind::Con(name) => Ok(name),
                ExprKind::List(elements) if elements.is_empty() => Ok(parser.built_in("[]", written.span.start)),
                _ => parser.fail(written.span, "a `COMPLETE` pragma lists constructors and pattern synonyms"),
            }
        })?;
        self.after(Kind::DoubleColon, Self::type_atom)?;
        self.close_pragma()?;
        Ok(CompleteSet { constructors })
    }

    pub(super) fn minimal_pragma(&mut self) -> Parsed<Minimal> {
        self.advance();
        let formula = if self.at(Kind::ClosePragma) { Minimal::All(Vec::new()) } else { self.minimal_formula()? };
        self.close_pragma()?;
        Ok(formula)
    }

    fn minimal_formula(&mut self) -> Parsed<Minimal> {
        let atom = |parser: &mut Self| {
            if parser.at_operator_in_parentheses() || !parser.eat(Kind::OpenParen) {
                return parser.variable().map(Minimal::Method);
            }
            let inner = parser.nested(Self::minimal_formula)?;
            parser.expect(Kind::CloseParen, "`)`")?;
            Ok(inner)
        };
        self.separated(Kind::Bar, |parser| parser.separated(Kind::Comma, atom).map(Minimal::All)).map(Minimal::Any)
    }

    pub(super) fn overlap_pragma(&mut self) -> Parsed<Option<Overlap>> {
        let overlap = match self.peek() {
            Kind::Pragma(Pragma::Overlappable) => Overlap::Overlappable,
            Kind::Pragma(Pragma::Overlapping) => Overlap::Overlapping,
            Kind::Pragma(Pragma::Overlaps) => Overlap::Overlaps,
            Kind::Pragma(Pragma::Incoherent) => Overlap::Incoherent,
            _ => return Ok(None),
        };
        self.advance();
        self.close_pragma()?;
        Ok(Some(overlap))
    }
}
