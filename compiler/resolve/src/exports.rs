//! Export lists, and the program's entry point.

use crate::Resolver;
use crate::imports::namespace_of;
use crate::interface::{Entity, EntityKind, Interface};
use crate::scope::Found;
use tenon_support::{Diagnostic, FxHashMap, FxIndexMap, Name, Namespace, Span, Symbol};
use tenon_syntax::Extension;
use tenon_syntax::ast::{Export, Header, Ident, Item};

#[derive(Default)]
struct Exports {
    entities: FxIndexMap<Name, Entity>,
    by_label: FxHashMap<(Namespace, Symbol), (&'static Entity, Span)>,
}

impl Resolver<'_> {
    pub(crate) fn entry_point(&mut self, header: &Header, text: Symbol) -> Option<Name> {
        if self.scope.lookup(Namespace::Value, None, text).is_empty() {
            self.error(header.span, format!("the module `{}` does not define the IO action `{text}`", header.name));
            return None;
        }
        self.global(Namespace::Value, &mut Ident::unresolved(text, header.span)).map(|entity| entity.name)
    }

    pub(crate) fn exports(&mut self, header: &Header, main: Option<Name>) -> Interface {
        let mut exports = Exports::default();
        match (&header.exports, main) {
            (Some(list), _) => list.iter().for_each(|export| self.export(export, &mut exports)),
            (None, Some(main)) if !header.has_module_line => {
                exports.entities.extend(self.scope.providers(main).map(|(entity, _)| (main, entity.clone())));
            }
            (None, _) => self.export_definitions(&mut exports),
        }
        if let Some(main) = main.filter(|main| header.exports.is_some() && !exports.entities.contains_key(main)) {
            self.error(header.span, format!("the module `{}` does not export the IO action `{main}`", header.name));
        }
        Interface::new(exports.entities.into_values().collect(), header.deprecation.clone())
    }

    /// All that the module defines, and the imported data families that it gives constructors.
    fn export_definitions(&self, exports: &mut Exports) {
        for definition in &self.scope.definitions {
            let family = definition.entity.parent.filter(|parent| parent.module() != self.scope.module);
            let families = family.into_iter().flat_map(|family| self.scope.providers(family)).map(|found| found.0);
            exports.entities.extend(families.chain([definition.entity]).map(|entity| (entity.name, entity.clone())));
        }
    }

    fn export(&mut self, export: &Export, exports: &mut Exports) {
        match *export {
            Export::Item(ref item) => self.export_item(item, exports),
            Export::Module(module, span) => {
                if module != self.scope.own_qualifier && self.scope.imports.iter().all(|it| it.qualifier != module) {
                    return self.error(span, format!("the module `{module}` is exported, but not imported"));
                }
                for found in self.scope.all(Some(module)) {
                    if self.is_in_scope_unqualified(found) {
                        self.usage.record(found);
                        self.add_export(found.0, None, span, exports);
                    }
                }
            }
        }
    }

    fn is_in_scope_unqualified(&self, found: Found) -> bool {
        let is_unqualified = |(_, import): Found| import.is_none_or(|index| !self.scope.imports[index].only_qualified);
        is_unqualified(found) || self.scope.providers(found.0.name).any(is_unqualified)
    }

    fn export_item(&mut self, item: &Item, exports: &mut Exports) {
        let Some(entity) = self.exported_entity(namespace_of(item), &item.name) else { return };
        self.add_export(entity, None, item.span, exports);
        if !item.all_children && item.children.is_empty() {
            return;
        }
        let children = self.scope.children(entity.name);
        if item.all_children {
            for &child in &children {
                self.usage.record(child);
                self.add_export(child.0, None, item.span, exports);
            }
        }
        for name in &item.children {
            if let Some(&child) = children.iter().find(|child| child.0.label == name.text) {
                self.usage.record(child);
                self.add_export(child.0, None, name.span, exports);
            } else if let Some(synonym) = self.exported_entity(Namespace::Value, name) {
                if self.can_bundle(synonym) && matches!(entity.kind, EntityKind::Type) {
                    self.add_export(synonym, Some(entity.name), name.span, exports);
                } else {
                    self.error(name.span, format!("`{name}` is not a constructor, field or method of `{}`", item.name));
                }
            }
        }
    }

    /// Whether this is a pattern synonym or a field of one.
    fn can_bundle(&self, entity: &Entity) -> bool {
        match entity.kind {
            EntityKind::Synonym { .. } => true,
            EntityKind::Field { record, .. } => self.scope.providers(record).any(|found| self.can_bundle(found.0)),
            _ => false,
        }
    }

    fn add_export(&mut self, entity: &'static Entity, bundled_with: Option<Name>, span: Span, exports: &mut Exports) {
        let key = (entity.name.namespace(), entity.label);
        let &mut (other, other_span) = exports.by_label.entry(key).or_insert((entity, span));
        let may_share = entity.is_field() && other.is_field() && self.has(Extension::DuplicateRecordFields)
            || [entity, other].iter().any(|it| matches!(it.kind, EntityKind::Field { has_selector: false, .. }));
        if other.name != entity.name && !may_share {
            let error = Diagnostic::error(span, format!("two different things are exported as `{}`", entity.label));
            let says = |entity: &Entity| format!("this exports `{}.{}`", entity.name.module(), entity.label);
            self.report(error.label(other_span, says(other)).label(span, says(entity)));
        }
        let exported = exports.entities.entry(entity.name).or_insert_with(|| entity.clone());
        exported.parent = bundled_with.or(exported.parent).or(entity.parent);
    }
}
