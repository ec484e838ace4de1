//! Modules: the header, imports, exports and the top level.

use super::layout::Block;
use super::*;

impl Parser<'_, '_, '_> {
    pub(super) fn header_only(&mut self) -> Parsed<Header> {
        let mut header = self.module_line()?;
        // Failing without a recorded error is how the first declaration stops the block.
        let stopped = self.for_each_item(Block::Other, &mut |parser| {
            if !parser.at(Kind::Import) {
                return Err(EmptyErr::default());
            }
            parser.import().map(|import| header.imports.push(import))
        });
        if !self.errors.is_empty() {
            stopped?;
        }
        self.import_prelude(&mut header);
        Ok(header)
    }

    pub(super) fn module(&mut self) -> Parsed<Module> {
        let mut module = Module {
            header: self.module_line()?,
            extensions: self.extensions,
            type_groups: vec![Vec::new()],
            family_instances: Vec::new(),
            instances: Vec::new(),
            derivings: Vec::new(),
            default_types: None,
            foreign_imports: Vec::new(),
            foreign_exports: Vec::new(),
            bindings: Bindings::default(),
            rules: Vec::new(),
            complete_sets: Vec::new(),
            annotations: Vec::new(),
            local_count: 0,
        };
        let mut past_imports = false;
        self.for_each_item(Block::Other, &mut |parser| {
            let (first, is_import) = (parser.token(), parser.at(Kind::Import));
            if is_import && past_imports {
                parser.report(parser.span_of(first), "parse error: imports must come before all declarations");
            }
            past_imports |= !is_import;
            parser.top_level_item(&mut module).and_then(|()| parser.end_of_item()).or_else(|_| parser.recover())
        })?;
        let leftover = self.token();
        if leftover.text == "$" {
            return self.fail(self.span_of(leftover), "Template Haskell splices are unsupported in Tenon");
        } else if leftover.kind != Kind::EndOfFile {
            return self.unexpected("a declaration in the column of the others");
        }
        self.import_prelude(&mut module.header);
        Ok(module)
    }

    fn end_of_item(&mut self) -> Parsed<()> {
        if !self.is_laid_out() || matches!(self.peek(), Kind::Boundary | Kind::Semicolon) {
            return Ok(());
        }
        let error = self.mismatch("the end of the declaration");
        let hint = match self.peek() {
            Kind::Equals => Some("is the line indented like its neighbours, or is a `let` missing?"),
            Kind::LeftArrow => Some("is the line indented like its neighbours, or is a `do` missing?"),
            _ => None,
        };
        self.errors.push(hint.into_iter().fold(error, Diagnostic::note));
        Err(EmptyErr::default())
    }

    fn top_level_item(&mut self, module: &mut Module) -> Parsed<()> {
        match self.peek() {
            Kind::Import => module.header.imports.push(self.import()?),
            Kind::Data if self.token_at(1).text == "family" => {
                let keyword = self.advance();
                self.advance();
                module.type_groups[0].push(self.data_family(keyword)?);
            }
            Kind::Data | Kind::Newtype if self.peek_at(1) == Kind::Instance => {
                let keyword = self.advance();
                self.advance();
                module.family_instances.push(self.data_instance(keyword)?);
            }
            Kind::Data | Kind::Newtype => module.type_groups[0].push(self.data_declaration()?),
            Kind::Type => self.type_keyword_declaration(module)?,
            Kind::Class => module.type_groups[0].push(self.class_declaration()?),
            Kind::Instance => module.instances.push(self.instance_declaration()?),
            Kind::Deriving => module.derivings.push(self.standalone_deriving()?),
            Kind::Default => self.default_declaration(module)?,
            Kind::Foreign => self.foreign_declaration(module)?,
            Kind::Pragma(Pragma::Rules) => module.rules.extend(self.rules()?),
            Kind::Pragma(Pragma::Deprecated) => module.annotations.extend(self.deprecations()?),
            Kind::Pragma(Pragma::Complete) => module.complete_sets.push(self.complete_pragma()?),
            Kind::VarId if self.has(Extension::PatternSynonyms) && self.at_word("pattern") => {
                module.bindings.written.push(self.pattern_synonym()?);
            }
            _ => self.value_declaration(&mut module.bindings.written)?,
        }
        Ok(())
    }

    fn default_declaration(&mut self, module: &mut Module) -> Parsed<()> {
        let start = self.advance().start;
        self.expect(Kind::OpenParen, "`(`")?;
        let types = self.commas_until(Kind::CloseParen, Self::kinded_type)?;
        self.expect(Kind::CloseParen, "`,` or `)`")?;
        let span = self.span_from(start);
        if module.default_types.replace((types, span)).is_some() {
            self.report(span, "a module may have only one `default` declaration");
        }
        Ok(())
    }

    fn module_line(&mut self) -> Parsed<Header> {
        let mut header = Header {
            name: ModuleName::user("Main"),
            span: self.span_from(0),
            has_module_line: self.eat(Kind::Module),
            deprecation: None,
            exports: None,
            imports: Vec::new(),
        };
        if header.has_module_line {
            (header.name, header.span) = self.module_name()?;
            if self.eat(Kind::Pragma(Pragma::Deprecated)) {
                header.deprecation = Some(self.deprecation_message()?);
                self.close_pragma()?;
            }
            if self.at(Kind::OpenParen) {
                header.exports = Some(self.item_list(Self::export)?);
            }
            self.expect(Kind::Where, "`where`")?;
        }
        Ok(header)
    }

    fn module_name(&mut self) -> Parsed<(ModuleName, Span)> {
        let token = self.token();
        self.expect(Kind::ConId, "the name of a module")?;
        Ok((ModuleName::user(&self.source[token.start as usize..token.end as usize]), self.span_of(token)))
    }

    fn import_prelude(&self, header: &mut Header) {
        let prelude = ModuleName::user("Prelude");
        let is_mentioned = header.name == prelude || header.imports.iter().any(|import| import.module == prelude);
        if self.has(Extension::ImplicitPrelude) && !is_mentioned {
            header.imports.push(Import {
                module: prelude,
                module_span: header.span,
                package: None,
                qualified: false,
                alias: None,
                list: ImportList::All,
                is_source: false,
                is_implicit: true,
                span: header.span,
            });
        }
    }

    fn import(&mut self) -> Parsed<Import> {
        let start = self.advance().start;
        let is_source = self.after(Kind::Pragma(Pragma::Source), Self::close_pragma)?.is_some();
        self.eat_word("safe");
        let mut qualified = self.eat_word("qualified");
        let package = self.string().map(|package| Symbol::new(&package));
        if package.is_some() {
            self.require(Extension::PackageImports, self.span_from(start), "a package's name in an import");
        }
        let (module, module_span) = self.module_name()?;
        if !qualified && self.at_word("qualified") {
            self.advance_requiring(Extension::ImportQualifiedPost, "`qualified` after the module's name");
            qualified = true;
        }
        let alias = if self.eat_word("as") { Some(self.module_name()?.0.text) } else { None };
        let list = if self.eat_word("hiding") {
            ImportList::Hiding(self.item_list(Self::import_item)?)
        } else if self.at(Kind::OpenParen) {
            ImportList::Only(self.item_list(Self::import_item)?)
        } else {
            ImportList::All
        };
        let span = self.span_from(start);
        Ok(Import { module, module_span, package, qualified, alias, list, is_source, is_implicit: false, span })
    }

    /// Items in parentheses, where spare commas are allowed.
    fn item_list<T>(&mut self, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let opener = self.token();
        self.expect(Kind::OpenParen, "`(`")?;
        let places = self.separated(Kind::Comma, |parser| {
            (!matches!(parser.peek(), Kind::Comma | Kind::CloseParen)).then(|| item(parser)).transpose()
        })?;
        self.close(Kind::CloseParen, "`,` or `)`", opener)?;
        Ok(places.into_iter().flatten().collect())
    }

    fn export(&mut self) -> Parsed<Export> {
        match self.after(Kind::Module, Self::module_name)? {
            Some((module, span)) => Ok(Export::Module(module.text, span)),
            None => self.item().map(Export::Item),
        }
    }

    fn import_item(&mut self) -> Parsed<Item> {
        let item = self.item()?;
        if item.name.qualifier.is_some() {
            self.report(item.span, format!("`{}` cannot be qualified in an import list", item.name));
        } else if item.all_children && !item.children.is_empty() {
            self.report(item.span, "an import has either `..` or names in its parentheses");
        }
        Ok(item)
    }

    fn item(&mut self) -> Parsed<Item> {
        let start = self.start();
        let marked = if self.at(Kind::Type) {
            self.advance_requiring(Extension::ExplicitNamespaces, "`type` in an import or export list");
            Some(ItemKind::Type)
        } else if self.at_word("pattern") && matches!(self.peek_at(1), Kind::ConId | Kind::OpenParen) {
            self.advance_requiring(Extension::PatternSynonyms, "`pattern` in an import or export list");
            Some(ItemKind::Pattern)
        } else {
            None
        };
        let name = self.name("a name")?;
        let kind = marked.unwrap_or(if name.is_constructor() { ItemKind::Type } else { ItemKind::Value });
        let mut places = Vec::new();
        if kind == ItemKind::Type && self.at(Kind::OpenParen) {
            places = self.item_list(|parser| {
                parser.eat(Kind::Type);
                (!parser.eat(Kind::DotDot)).then(|| parser.name("a constructor, field or method")).transpose()
            })?;
        }
        let all_children = places.iter().any(Option::is_none);
        let children: Vec<_> = places.into_iter().flatten().collect();
        if all_children && !children.is_empty() {
            self.require(Extension::PatternSynonyms, self.span_from(start), "a name beside `..`");
        }
        Ok(Item { kind, name, all_children, children, span: self.span_from(start) })
    }
}
