//! Data types, synonyms and families, and their instances.

use super::layout::Block;
use super::types::{context_from, without_parentheses};
use super::*;

/// A constructor or operator with the types that it is applied to.
struct Applied {
    name: Ident,
    arguments: Vec<Type>,
    is_infix: bool,
}

impl Parser<'_, '_, '_> {
    fn applied_from(&mut self, written: Type, expected: &str) -> Parsed<Applied> {
        let (mut head, mut arguments) = (without_parentheses(written), Vec::new());
        while let TypeKind::Apply(function, argument) = head.kind {
            arguments.push(*argument);
            head = without_parentheses(*function);
        }
        let name = match head.kind {
            TypeKind::Con(name) => Some((name, false)),
            TypeKind::Surface(form) => infix_application(*form).map(|(left, name, right)| {
                arguments.extend([right, left]);
                (name, true)
            }),
            _ => None,
        };
        let Some((name, is_infix)) = name else {
            return self.fail_with_cause(head.span, format!("parse error: expected {expected}"));
        };
        arguments.reverse();
        Ok(Applied { name: self.binder(name), arguments, is_infix })
    }

    /// A declaration of the name and parameters in `head`, which ends at the current position.
    pub(super) fn type_declaration(&mut self, head: Type, body: TypeBody, start: u32) -> Parsed<TypeDeclaration> {
        let Applied { name, arguments, .. } =
            self.applied_from(head, "the name of a type or class, with its variables")?;
        if !name.text.as_str().starts_with(crate::lexer::is_capital) {
            self.require(Extension::TypeOperators, name.span, "a type operator");
        }
        let parameters =
            arguments.into_iter().map(|argument| self.type_binder_from(argument)).collect::<Parsed<_>>()?;
        let (implicit, span) = (Vec::new(), self.span_from(start));
        Ok(TypeDeclaration {
            name,
            implicit,
            parameters,
            result_kind: None,
            kind_signature: None,
            roles: None,
            body,
            span,
        })
    }

    /// At `data` or `newtype`.
    pub(super) fn data_declaration(&mut self) -> Parsed<TypeDeclaration> {
        let keyword = self.advance();
        let (head, result_kind, body) = self.data_definition(keyword)?;
        Ok(TypeDeclaration { result_kind, ..self.type_declaration(head, TypeBody::Data(body), keyword.start)? })
    }

    /// After `data instance` or `newtype instance`.
    pub(super) fn data_instance(&mut self, keyword: &Token) -> Parsed<FamilyInstance> {
        self.require(Extension::TypeFamilies, self.span_of(keyword), "a data instance");
        let binders = self.optional_forall()?.unwrap_or_default();
        let (head, result_kind, body) = self.data_definition(keyword)?;
        let body = FamilyInstanceBody::Data { result_kind, body };
        Ok(FamilyInstance { implicit: Vec::new(), binders, head, body, span: self.span_from(keyword.start) })
    }

    fn data_definition(&mut self, keyword: &Token) -> Parsed<(Type, Option<Type>, DataBody)> {
        let (context, head) = self.with_context()?;
        if let Some(first) = context.first() {
            self.require(Extension::DatatypeContexts, first.span, "a context on a data type");
        }
        let result_kind = self.kind_annotation()?;
        let mut constructors = Vec::new();
        if result_kind.is_none() && self.eat(Kind::Equals) {
            constructors = self.separated(Kind::Bar, Self::constructor)?;
        } else if self.at(Kind::Where) {
            self.advance_requiring(Extension::GADTSyntax, "a data type with `where`");
            self.for_each_item(Block::Constructors, &mut |parser| parser.gadt_constructors(&mut constructors))?;
        }
        let is_newtype = keyword.kind == Kind::Newtype;
        match constructors.as_slice() {
            [] if !is_newtype => self.require(Extension::EmptyDataDecls, head.span, "a type without constructors"),
            [only] if is_newtype && only.fields.len() != 1 => {
                self.report(only.span, format!("the newtype constructor `{}` must have exactly one field", only.name));
            }
            [only] if is_newtype && only.fields[0].strictness != Strictness::Unmarked => {
                self.report(only.span, "the field of a newtype cannot have a strictness annotation");
            }
            [] | [_, _, ..] if is_newtype => self.report(head.span, "a newtype must have exactly one constructor"),
            _ => {}
        }
        let mut deriving = Vec::new();
        while self.at(Kind::Deriving) {
            let keyword = self.advance();
            if !deriving.is_empty() {
                self.require(Extension::DerivingStrategies, self.span_of(keyword), "a second `deriving` clause");
            }
            deriving.push(self.deriving_clause()?);
        }
        Ok((head, result_kind, DataBody { is_newtype, context, constructors, deriving }))
    }

    fn constructor(&mut self) -> Parsed<Constructor> {
        let start = self.start();
        let binders = self.optional_forall()?.unwrap_or_default();
        let (context, written) = self.with_context()?;
        let Applied { name, arguments, is_infix } = self.applied_from(written, "a constructor with its fields")?;
        if !name.is_constructor() {
            return self.fail(name.span, format!("`{name}` is not a constructor; an infix one starts with `:`"));
        }
        let (fields, style) = if arguments.is_empty() && self.at(Kind::OpenBrace) {
            (self.field_declarations()?, ConstructorStyle::Record)
        } else {
            let fields = arguments.into_iter().map(|argument| self.field_from(None, argument)).collect();
            (fields, if is_infix { ConstructorStyle::Infix } else { ConstructorStyle::Prefix })
        };
        let span = self.span_from(start);
        if !(binders.is_empty() && context.is_empty() || self.has(Extension::GADTs)) {
            self.require(Extension::ExistentialQuantification, span, "a constructor with a `forall` or a context");
        }
        let (implicit, fixity) = (Vec::new(), Fixity::default());
        Ok(Constructor { name, implicit, binders, context, fields, style, result: None, fixity, span })
    }

    fn gadt_constructors(&mut self, constructors: &mut Vec<Constructor>) -> Parsed<()> {
        let start = self.start();
        let names = self.separated(Kind::Comma, |parser| parser.constructor_name().map(|name| parser.binder(name)))?;
        self.expect(Kind::DoubleColon, "`::`")?;
        let binders = self.optional_forall()?.unwrap_or_default();
        let (mut context, mut fields, mut style) = (Vec::new(), Vec::new(), ConstructorStyle::Prefix);
        let mut result = loop {
            if fields.is_empty() && self.at(Kind::OpenBrace) {
                (fields, style) = (self.field_declarations()?, ConstructorStyle::Record);
                self.expect(Kind::RightArrow, "`->`")?;
                break self.operator_type()?;
            }
            let written = self.operator_type()?;
            if fields.is_empty() && context.is_empty() && self.eat(Kind::FatArrow) {
                context = context_from(written);
            } else if self.eat(Kind::RightArrow) {
                fields.push(self.field_from(None, written));
            } else {
                break written;
            }
        };
        result = without_parentheses(result);
        while let TypeKind::Function(argument, rest) = result.kind {
            fields.push(self.field_from(None, *argument));
            result = without_parentheses(*rest);
        }
        let (fixity, span) = (Fixity::default(), self.span_from(start));
        let (implicit, result) = (Vec::new(), Some(result));
        let template = Constructor { name: names[0], implicit, binders, context, fields, style, result, fixity, span };
        constructors.extend(names.into_iter().map(|name| Constructor { name, ..template.clone() }));
        Ok(())
    }

    fn field_declarations(&mut self) -> Parsed<Vec<Field>> {
        let start = self.start();
        let mut fields = Vec::new();
        self.braces("`,` or `}`", |parser| {
            parser.commas_until(Kind::CloseBrace, |parser| {
                let labels = parser.separated(Kind::Comma, Self::variable_binder)?;
                parser.expect(Kind::DoubleColon, "`::`")?;
                let ty = parser.ty()?;
                fields.extend(labels.into_iter().map(|label| parser.field_from(Some(label), ty.clone())));
                Ok(())
            })
        })?;
        self.require(Extension::TraditionalRecordSyntax, self.span_from(start), "record syntax");
        Ok(fields)
    }

    fn field_from(&mut self, label: Option<Ident>, ty: Type) -> Field {
        let plain = |ty| Field { label, strictness: Strictness::Unmarked, unpack: None, ty };
        let TypeKind::Surface(form) = ty.kind else { return plain(ty) };
        match *form {
            SurfaceType::Unpackedness(unpack, inner) => Field { unpack: Some(unpack), ..self.field_from(label, inner) },
            SurfaceType::Strictness(strictness, inner) => {
                if strictness == Strictness::Lazy {
                    self.require(Extension::StrictData, ty.span, "a `~` on a field");
                }
                Field { strictness, ..plain(inner) }
            }
            SurfaceType::Parenthesised(inner) => self.field_from(label, inner),
            other => plain(Type::surface(other, ty.span)),
        }
    }

    fn deriving_clause(&mut self) -> Parsed<DerivingClause> {
        let mut strategy = self.named_strategy();
        let classes = match self.peek() {
            Kind::ConId | Kind::OpenParen => context_from(self.type_atom()?),
            _ => return self.unexpected("a class, or classes in parentheses"),
        };
        if strategy.is_none() {
            strategy = self.via_strategy()?;
        }
        Ok(DerivingClause { strategy, classes: classes.into_iter().map(SigType::new).collect() })
    }

    pub(super) fn named_strategy(&mut self) -> Option<DerivingStrategy> {
        let strategy = match self.peek() {
            Kind::Newtype => DerivingStrategy::Newtype,
            _ if self.at_word("stock") => DerivingStrategy::Stock,
            _ if self.at_word("anyclass") => DerivingStrategy::AnyClass,
            _ => return None,
        };
        self.advance_requiring(Extension::DerivingStrategies, "a deriving strategy");
        Some(strategy)
    }

    pub(super) fn via_strategy(&mut self) -> Parsed<Option<DerivingStrategy>> {
        if !self.at_word("via") {
            return Ok(None);
        }
        self.advance_requiring(Extension::DerivingVia, "deriving `via` a type");
        Ok(Some(DerivingStrategy::Via(SigType::new(self.kinded_type()?))))
    }

    /// After `data family`, or after `data` in a class.
    pub(super) fn data_family(&mut self, keyword: &Token) -> Parsed<TypeDeclaration> {
        self.require(Extension::TypeFamilies, self.span_of(keyword), "a data family");
        let (head, result_kind) = (self.operator_type()?, self.kind_annotation()?);
        Ok(TypeDeclaration { result_kind, ..self.type_declaration(head, TypeBody::DataFamily, keyword.start)? })
    }

    /// The rest of a type family after its head.
    pub(super) fn type_family(&mut self, keyword: &Token, head: Type) -> Parsed<TypeDeclaration> {
        self.require(Extension::TypeFamilies, self.span_of(keyword), "a type family");
        let mut family = TypeFamily::default();
        let mut result_kind = self.kind_annotation()?;
        if result_kind.is_none()
            && let Some(result) = self.after(Kind::Equals, Self::type_atom)?
        {
            let result = self.type_binder_from(result)?;
            self.require(Extension::TypeFamilyDependencies, result.name.span, "a name for a family's result");
            family.injectivity = self.after(Kind::Bar, |parser| parser.injectivity(result.name))?;
            result_kind = result.kind;
        }
        family.equations = self.after(Kind::Where, |parser| parser.block(Block::Other, Self::family_equation))?;
        Ok(TypeDeclaration { result_kind, ..self.type_declaration(head, TypeBody::TypeFamily(family), keyword.start)? })
    }

    fn injectivity(&mut self, result: Ident) -> Parsed<Injectivity> {
        if !self.eat_word(result.text.as_str()) {
            return self.unexpected(&format!("the result variable `{result}`"));
        }
        self.expect(Kind::RightArrow, "`->`")?;
        Ok(Injectivity { result, determined: self.type_variables() })
    }

    pub(super) fn type_variables(&mut self) -> Vec<Ident> {
        std::iter::from_fn(|| self.at(Kind::VarId).then(|| self.ident())).collect()
    }

    pub(super) fn family_equation(&mut self) -> Parsed<FamilyInstance> {
        let binders = self.optional_forall()?.unwrap_or_default();
        let head = self.operator_type()?;
        self.family_equation_from(binders, head)
    }

    pub(super) fn family_equation_from(&mut self, binders: Vec<TypeBinder>, head: Type) -> Parsed<FamilyInstance> {
        self.require(Extension::TypeFamilies, head.span, "an equation of a type family");
        self.expect(Kind::Equals, "`=`")?;
        let (body, span) = (FamilyInstanceBody::Type(self.kinded_type()?), self.span_from(head.span.start));
        Ok(FamilyInstance { implicit: Vec::new(), binders, head, body, span })
    }

    /// A top-level declaration that starts with `type`.
    pub(super) fn type_keyword_declaration(&mut self, module: &mut Module) -> Parsed<()> {
        let keyword = self.advance();
        if self.eat(Kind::Instance) {
            module.family_instances.push(self.family_equation()?);
        } else if self.eat_word("family") {
            let head = self.operator_type()?;
            module.type_groups[0].push(self.type_family(keyword, head)?);
        } else if self.at_word("role") {
            module.annotations.push(self.role_annotation(keyword)?);
        } else {
            let head = self.operator_type()?;
            if let TypeKind::Con(name) = head.kind
                && self.eat(Kind::DoubleColon)
            {
                self.require(Extension::StandaloneKindSignatures, name.span, "a kind signature on its own");
                module.annotations.push(Annotation::KindSignature(self.binder(name), self.kinded_type()?));
                return Ok(());
            }
            self.expect(Kind::Equals, "`=`")?;
            let body = TypeBody::Synonym(self.kinded_type()?);
            module.type_groups[0].push(self.type_declaration(head, body, keyword.start)?);
        }
        Ok(())
    }

    fn role_annotation(&mut self, keyword: &Token) -> Parsed<Annotation> {
        self.advance_requiring(Extension::RoleAnnotations, "a role annotation");
        let name = self.name("the name of a type")?;
        let mut roles = Vec::new();
        while matches!(self.peek(), Kind::VarId | Kind::Underscore) {
            roles.push(match self.token().text {
                "nominal" => Some(Role::Nominal),
                "representational" => Some(Role::Representational),
                "phantom" => Some(Role::Phantom),
                "_" => None,
                _ => return self.unexpected("`nominal`, `representational`, `phantom` or `_`"),
            });
            self.advance();
        }
        Ok(Annotation::Roles(name, roles, self.span_from(keyword.start)))
    }
}

fn infix_application(form: SurfaceType) -> Option<(Type, Ident, Type)> {
    let SurfaceType::Chain(items) = form else { return None };
    match <[_; 3]>::try_from(items).ok()? {
        [ChainItem::Operand(left), ChainItem::Operator(name), ChainItem::Operand(right)] => Some((left, name, right)),
        _ => None,
    }
}
