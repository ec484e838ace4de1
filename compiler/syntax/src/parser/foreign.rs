//! Foreign imports and exports.

use super::*;

impl Parser<'_, '_, '_> {
    pub(super) fn foreign_declaration(&mut self, module: &mut Module) -> Parsed<()> {
        let start = self.advance().start;
        let is_import = self.eat(Kind::Import);
        if !is_import && !self.eat_word("export") {
            return self.unexpected("`import` or `export`");
        }
        let convention = self.token().text;
        match convention {
            "ccall" | "stdcall" => {}
            "prim" | "forward" if is_import => {}
            "capi" => {
                let token = self.token();
                self.require(Extension::CApiFFI, self.span_of(token), "the `capi` calling convention");
            }
            _ => return self.unexpected("the calling convention `ccall` or `capi`"),
        }
        self.advance();
        let has_safety = is_import && self.peek_at(1) != Kind::DoubleColon;
        let is_unsafe = has_safety && self.eat_word("unsafe");
        if has_safety && !is_unsafe && !self.eat_word("safe") && self.at_word("interruptible") {
            self.advance_requiring(Extension::InterruptibleFFI, "an interruptible call");
        }
        let (entity_token, written) = (self.token(), self.string().unwrap_or_default());
        let name = self.variable()?;
        self.expect(Kind::DoubleColon, "`::`")?;
        let (signature, span) = (SigType::new(self.ty()?), self.span_from(start));
        match entity(convention, &written, name.text) {
            Some(entity) if is_import => {
                let name = self.binder(name);
                module.foreign_imports.push(ForeignImport { name, entity, is_unsafe, signature, span });
            }
            Some(ForeignEntity::Function(symbol) | ForeignEntity::CApi { name: symbol, .. }) => {
                module.foreign_exports.push(ForeignExport { name, symbol, signature, span });
            }
            _ => self.report(self.span_of(entity_token), "this does not name a C function or address"),
        }
        Ok(())
    }
}

/// Reads an entity string, `[static] [header.h] [&] [name]`; the name defaults to the Haskell one.
fn entity(convention: &str, written: &str, haskell_name: Symbol) -> Option<ForeignEntity> {
    match (convention, written.trim()) {
        ("prim", "") => return Some(ForeignEntity::Primitive(haskell_name)),
        ("prim", name) => return Some(ForeignEntity::Primitive(Symbol::new(name))),
        ("forward", name) => return forward_reference(name),
        (_, "dynamic") => return Some(ForeignEntity::Dynamic),
        (_, "wrapper") => return Some(ForeignEntity::Wrapper),
        _ => {}
    }
    let spaced = written.replace('&', " & ");
    let mut words = spaced.split_whitespace().peekable();
    words.next_if_eq(&"static");
    let header = words.next_if(|word| word.ends_with(".h")).map(Symbol::new);
    let is_address = words.next_if_eq(&"&").is_some();
    let is_value = convention == "capi" && !is_address && words.next_if_eq(&"value").is_some();
    let name = words.next().map_or(haskell_name, Symbol::new);
    let is_c_name = name.as_str().chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '.')
        && !name.as_str().starts_with(|c: char| c.is_ascii_digit());
    (is_c_name && words.next().is_none()).then_some(match convention {
        _ if is_address => ForeignEntity::Address(name),
        "capi" => ForeignEntity::CApi { header, name, is_value },
        _ => ForeignEntity::Function(name),
    })
}

fn forward_reference(qualified: &str) -> Option<ForeignEntity> {
    let mut name = qualified;
    while let Some((_, rest)) = name.split_once('.').filter(|_| name.starts_with(crate::lexer::is_capital)) {
        name = rest;
    }
    let module = qualified.strip_suffix(name)?.strip_suffix('.')?;
    Some(ForeignEntity::Forward(ModuleName::bundled(module), Symbol::new(name)))
}
