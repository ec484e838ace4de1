//! The warnings that need only names, under GHC's flag names.

use crate::Resolver;
use crate::imports::item_entities;
use crate::interface::{EntityKind, Interface};
use crate::locals::is_generated;
use crate::scope::Definition;
use tenon_support::{Diagnostic, FxHashSet, Namespace, Span, Symbol};
use tenon_syntax::ast::{BindingKind, Ident, Import, ImportList, LocalId, Module, Resolution};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Warning {
    Deprecations,
    MissingFields,
    DodgyImports,
    MissingSignatures,
    NameShadowing,
    UnusedImports,
    UnusedLocalBinds,
    UnusedMatches,
    UnusedTopBinds,
}

/// In the order of [`Warning`].
const FLAGS: [&str; 9] = [
    "deprecations",
    "missing-fields",
    "dodgy-imports",
    "missing-signatures",
    "name-shadowing",
    "unused-imports",
    "unused-local-binds",
    "unused-matches",
    "unused-top-binds",
];

/// Which warnings are worth looking for.
#[derive(Clone, Copy)]
pub struct Warnings([bool; FLAGS.len()]);

impl Warnings {
    /// `is_on` is asked about the names that follow `-W`.
    pub fn selected(is_on: impl Fn(&str) -> bool) -> Warnings {
        Warnings(FLAGS.map(is_on))
    }
}

impl Default for Warnings {
    fn default() -> Warnings {
        Warnings::selected(|flag| FLAGS[..=Warning::MissingFields as usize].contains(&flag))
    }
}

impl Resolver<'_> {
    fn warns(&self, warning: Warning) -> bool {
        self.enabled_warnings.0[warning as usize] && !self.is_probing
    }

    pub(crate) fn warn(&mut self, warning: Warning, span: Span, message: impl FnOnce() -> String) {
        if self.warns(warning) {
            self.warnings.push(Diagnostic::warning(FLAGS[warning as usize], span, message()));
        }
    }

    pub(crate) fn warn_unused(&mut self, warning: Warning, label: Symbol, span: Span) {
        if !label.as_str().starts_with('_') && !is_generated(span) {
            self.warn(warning, span, || format!("`{label}` is defined but not used"));
        }
    }

    /// `hidden` is the local that had the binder's spelling so far.
    pub(crate) fn warn_if_shadowing(&mut self, binder: &Ident, hidden: Option<LocalId>) {
        if !self.warns(Warning::NameShadowing) || is_generated(binder.span) || binder.text.as_str().starts_with('_') {
            return;
        }
        let puns_fields = self.has(tenon_syntax::Extension::RecordWildCards);
        let global = self.meanings(Namespace::Value, binder).into_iter().find(|it| !(puns_fields && it.0.is_field()));
        let place = match (hidden.map(|id| self.locals[id.0 as usize].span), global) {
            (Some(span), _) if is_generated(span) => return,
            (Some(span), _) => format!("bound on line {}", span.start_position().line),
            (None, Some((_, Some(import)))) => format!("imported from `{}`", self.scope.imports[import].module),
            (None, Some((_, None))) => "defined at the top level".to_string(),
            (None, None) => return,
        };
        self.warn(Warning::NameShadowing, binder.span, || format!("this `{binder}` shadows the one {place}"));
    }

    pub(crate) fn warn_about_module(&mut self, module: &Module, interface: &Interface) {
        let functions = module.bindings.iter().filter(|it| !matches!(it.kind, BindingKind::PatternSynonym(_)));
        for binder in functions.flat_map(|binding| &binding.binders).filter(|binder| binder.signature.is_none()) {
            let name = binder.name;
            self.warn(Warning::MissingSignatures, name.span, || {
                format!("the top-level `{name}` has no type signature")
            });
        }
        if self.warns(Warning::UnusedImports) {
            module.header.imports.iter().enumerate().for_each(|(index, import)| self.warn_if_unused(index, import));
        }
        if self.warns(Warning::UnusedTopBinds) {
            self.warn_about_unused_definitions(module, interface);
        }
    }

    fn warn_if_unused(&mut self, index: usize, import: &Import) {
        let (module, interface) = (import.module, self.scope.imports[index].interface);
        let items = if let ImportList::Only(items) = &import.list { Some(items) } else { None };
        let is_prelude_hiding = module.as_str() == "Prelude" && matches!(import.list, ImportList::Hiding(_));
        if import.is_implicit || is_prelude_hiding || items.is_some_and(Vec::is_empty) {
            return;
        }
        if self.usage.imported.iter().all(|used| used.0 != index) {
            return self.warn(Warning::UnusedImports, import.span, || format!("the import of `{module}` is redundant"));
        }
        for item in items.into_iter().flatten() {
            let entities = item_entities(interface, item).unwrap_or_default();
            if entities.iter().all(|entity| !self.usage.imported.contains(&(index, entity.name))) {
                let message = || format!("the import of `{}` from `{module}` is redundant", item.name);
                self.warn(Warning::UnusedImports, item.span, message);
            }
        }
    }

    /// What remains on the record of mentions is what all but the value bindings use.
    fn warn_about_unused_definitions(&mut self, module: &Module, interface: &Interface) {
        let mut live: FxHashSet<Resolution> = self.mentions.drain(..).collect();
        live.extend(interface.entities().map(|entity| Resolution::Global(entity.name)));
        for group in module.bindings.groups.iter().rev() {
            let mut binders = group.iter().flat_map(|binding| &binding.binders).map(|binder| binder.name);
            if binders.any(|name| live.contains(&name.resolution) || name.text.as_str().starts_with('_')) {
                live.extend(group.iter().flat_map(|binding| &binding.free_variables));
            }
        }
        let used = self.scope.definitions.iter().filter(|it| live.contains(&Resolution::Global(it.entity.name)));
        let parents: Vec<_> = used.filter_map(|definition| definition.entity.parent).collect();
        live.extend(parents.into_iter().map(Resolution::Global));
        for Definition { entity, span } in self.scope.definitions.clone() {
            let is_method = entity.parent.is_some() && matches!(entity.kind, EntityKind::Variable);
            if !is_method && !live.contains(&Resolution::Global(entity.name)) {
                self.warn_unused(Warning::UnusedTopBinds, entity.label, span);
            }
        }
    }
}
