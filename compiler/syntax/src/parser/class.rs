//! Classes, instances and standalone deriving.

use super::layout::Block;
use super::*;

impl Parser<'_, '_, '_> {
    pub(super) fn class_declaration(&mut self) -> Parsed<TypeDeclaration> {
        let start = self.advance().start;
        let (superclasses, head) = self.with_context()?;
        let mut class = ClassBody { superclasses, ..ClassBody::default() };
        if self.at(Kind::Bar) {
            self.advance_requiring(Extension::FunctionalDependencies, "a functional dependency");
            class.dependencies = self.separated(Kind::Comma, |parser| {
                let from = parser.type_variables();
                parser.expect(Kind::RightArrow, "`->`")?;
                Ok(FunctionalDependency { from, to: parser.type_variables() })
            })?;
        }
        if self.eat(Kind::Where) {
            self.for_each_item(Block::Other, &mut |parser| parser.class_item(&mut class))?;
        }
        let declaration = self.type_declaration(head, TypeBody::Class(Box::new(class)), start)?;
        match declaration.parameters.len() {
            1 => {}
            0 if self.has(Extension::NullaryTypeClasses) => {}
            _ => {
                self.require(Extension::MultiParamTypeClasses, declaration.name.span, "a class of other than one type")
            }
        }
        Ok(declaration)
    }

    fn class_item(&mut self, class: &mut ClassBody) -> Parsed<()> {
        match self.peek() {
            Kind::Data => {
                let keyword = self.advance();
                self.eat_word("family");
                class.families.push(self.data_family(keyword)?);
            }
            Kind::Type => self.associated_type(class)?,
            Kind::Default => {
                self.advance_requiring(Extension::DefaultSignatures, "a default signature");
                let names = self.separated(Kind::Comma, Self::variable_binder)?;
                self.expect(Kind::DoubleColon, "`::`")?;
                class.written.push(ValueDeclaration::DefaultSignature(names, self.ty()?));
            }
            Kind::Pragma(Pragma::Minimal) => class.minimal = Some(self.minimal_pragma()?),
            _ => self.value_declaration(&mut class.written)?,
        }
        Ok(())
    }

    fn associated_type(&mut self, class: &mut ClassBody) -> Parsed<()> {
        let keyword = self.advance();
        if self.eat(Kind::Instance) || self.at_forall() {
            class.family_defaults.push(self.family_equation()?);
            return Ok(());
        }
        let is_marked = self.eat_word("family");
        let head = self.operator_type()?;
        if self.at(Kind::Equals) && !is_marked && !self.injectivity_follows() {
            class.family_defaults.push(self.family_equation_from(Vec::new(), head)?);
            return Ok(());
        }
        let family = self.type_family(keyword, head)?;
        if matches!(family.body, TypeBody::TypeFamily(TypeFamily { equations: Some(_), .. })) {
            self.report(family.span, "an associated type cannot be a closed family");
        }
        class.families.push(family);
        Ok(())
    }

    /// Whether the item has a `|`, by which `type F a = r | r -> a` differs from a default.
    fn injectivity_follows(&mut self) -> bool {
        let ends_search = |kind: &Kind| matches!(kind, Kind::Bar | Kind::Boundary | Kind::Semicolon | Kind::CloseBrace);
        (1..).map(|ahead| self.peek_at(ahead)).find(ends_search) == Some(Kind::Bar)
    }

    pub(super) fn instance_declaration(&mut self) -> Parsed<Instance> {
        let start = self.advance().start;
        let head = self.instance_head()?;
        let (mut families, mut written) = (Vec::new(), Vec::new());
        if self.eat(Kind::Where) {
            self.for_each_item(Block::Other, &mut |parser| {
                if !matches!(parser.peek(), Kind::Type | Kind::Data | Kind::Newtype) {
                    return parser.value_declaration(&mut written);
                }
                let keyword = parser.advance();
                parser.eat(Kind::Instance);
                let is_type = keyword.kind == Kind::Type;
                families.push(if is_type { parser.family_equation()? } else { parser.data_instance(keyword)? });
                Ok(())
            })?;
        }
        Ok(Instance { head, families, written, methods: Vec::new(), span: self.span_from(start) })
    }

    fn instance_head(&mut self) -> Parsed<InstanceHead> {
        let overlap = self.overlap_pragma()?;
        let binders = self.optional_forall()?.unwrap_or_default();
        let (context, head) = self.with_context()?;
        Ok(InstanceHead { overlap, implicit: Vec::new(), binders, context, head })
    }

    pub(super) fn standalone_deriving(&mut self) -> Parsed<StandaloneDeriving> {
        let start = self.start();
        self.advance_requiring(Extension::StandaloneDeriving, "a `deriving` declaration on its own");
        let strategy = match self.named_strategy() {
            None => self.via_strategy()?,
            named => named,
        };
        self.expect(Kind::Instance, "`instance`")?;
        Ok(StandaloneDeriving { strategy, head: self.instance_head()?, span: self.span_from(start) })
    }
}
