//! Import declarations.

use crate::Resolver;
use crate::interface::{Entity, Interface};
use crate::scope::{Filter, Imported, as_written};
use crate::warnings::Warning;
use tenon_support::{Diagnostic, FxHashSet, ModuleName, Name, Namespace, nearest};
use tenon_syntax::ast::{Ident, Import, ImportList, Item, ItemKind};

impl Resolver<'_> {
    pub(crate) fn import_all(&mut self, imports: &[Import]) {
        for import in imports {
            let (module, interface) = (import.module, self.modules.interface(import.module));
            if let Some(message) = &interface.deprecation {
                self.warn(Warning::Deprecations, import.span, || format!("`{module}` is deprecated: {message}"));
            }
            let filter = match &import.list {
                ImportList::All => Filter::Except(FxHashSet::default()),
                ImportList::Only(items) => Filter::Only(self.listed(module, interface, items)),
                ImportList::Hiding(items) => Filter::Except(self.hidden(module, interface, items)),
            };
            let qualifier = import.alias.unwrap_or_else(|| as_written(module));
            self.scope.imports.push(Imported {
                module,
                interface,
                qualifier,
                only_qualified: import.qualified,
                filter,
            });
        }
    }

    fn listed(&mut self, module: ModuleName, interface: &Interface, items: &[Item]) -> FxHashSet<Name> {
        let mut names = FxHashSet::default();
        for item in items {
            match item_entities(interface, item) {
                Ok(entities) => names.extend(entities.iter().map(|entity| entity.name)),
                Err(missing) => self.report(not_exported(module, interface, item, missing)),
            }
        }
        names
    }

    fn hidden(&mut self, module: ModuleName, interface: &Interface, items: &[Item]) -> FxHashSet<Name> {
        let mut names = FxHashSet::default();
        for item in items {
            let mut entities = item_entities(interface, item).unwrap_or_default();
            let is_bare = item.span == item.name.span;
            if item.name.is_constructor() && is_bare {
                entities.extend(interface.lookup(Namespace::Value, item.name.text));
            }
            if entities.is_empty() {
                self.warn(Warning::DodgyImports, item.span, || format!("`{module}` does not export `{}`", item.name));
            }
            names.extend(entities.iter().map(|entity| entity.name));
        }
        names
    }
}

pub(crate) fn namespace_of(item: &Item) -> Namespace {
    if item.kind == ItemKind::Type { Namespace::Type } else { Namespace::Value }
}

/// What an entry of an import list stands for, or the part of it that the module does not export.
pub(crate) fn item_entities<'a>(interface: &'a Interface, item: &'a Item) -> Result<Vec<&'a Entity>, &'a Ident> {
    let mut entities: Vec<_> = interface.lookup(namespace_of(item), item.name.text).collect();
    let parent = entities.first().ok_or(&item.name)?.name;
    if item.all_children {
        entities.extend(interface.children(parent));
    }
    for child in &item.children {
        let mut named = [Namespace::Value, Namespace::Type].into_iter().flat_map(|it| interface.lookup(it, child.text));
        entities.push(named.find(|entity| entity.parent == Some(parent)).ok_or(child)?);
    }
    Ok(entities)
}

fn not_exported(module: ModuleName, interface: &Interface, item: &Item, missing: &Ident) -> Diagnostic {
    let is_child = missing.span != item.name.span;
    let place = if is_child { format!(" as part of `{}`", item.name) } else { String::new() };
    let error = Diagnostic::error(missing.span, format!("the module `{module}` does not export `{missing}`{place}"));
    if let Some(parent) = interface.lookup(Namespace::Value, missing.text).find_map(|entity| entity.parent) {
        return error.note(format!("it belongs to `{parent}`: import `{parent}({missing})` or `{parent}(..)`"));
    }
    match nearest(missing.text.as_str(), interface.entities().map(|entity| entity.label.as_str())) {
        Some(similar) => error.note(format!("did you mean `{similar}`?")),
        None => error,
    }
}
