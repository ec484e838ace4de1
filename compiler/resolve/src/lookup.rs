//! Finding what an identifier refers to, and explaining it when that fails.

use crate::Resolver;
use crate::interface::{Entity, EntityKind};
use crate::scope::{Filter, Found, Imported};
use crate::warnings::Warning;
use tenon_core::{builtin, known};
use tenon_support::{Diagnostic, FxHashMap, FxHashSet, Name, Namespace, Symbol, nearest};
use tenon_syntax::Extension;
use tenon_syntax::ast::{Associativity, Fixity, Ident, Resolution};

#[derive(Default)]
pub(crate) struct Usage {
    /// The identifiers met so far that have exactly one meaning.
    unique: FxHashMap<(Namespace, Option<Symbol>, Symbol), &'static Entity>,
    /// The names used through each import, by its index.
    pub imported: FxHashSet<(usize, Name)>,
}

impl Usage {
    pub fn record(&mut self, (entity, import): Found) {
        self.imported.extend(import.map(|index| (index, entity.name)));
    }

    /// To be called when the module has defined more.
    pub fn forget_meanings(&mut self) {
        self.unique.clear();
    }
}

impl Resolver<'_> {
    /// Resolves a variable, local or not, and gives its fixity.
    pub(crate) fn variable(&mut self, ident: &mut Ident) -> Fixity {
        if ident.resolution == Resolution::Unresolved && ident.qualifier.is_none() {
            ident.resolution = self.values.get(ident.text).map_or(Resolution::Unresolved, Resolution::Local);
        }
        if let Resolution::Local(id) = ident.resolution {
            self.mentions.push(ident.resolution);
            let local = &mut self.locals[id.0 as usize];
            local.is_used = true;
            return local.fixity;
        }
        self.global_with_fixity(Namespace::Value, ident)
    }

    pub(crate) fn global_with_fixity(&mut self, namespace: Namespace, ident: &mut Ident) -> Fixity {
        match (self.global(namespace, ident), ident.text.as_str()) {
            (Some(entity), _) => entity.fixity,
            (None, ":") => Fixity { associativity: Associativity::Right, precedence: 5 },
            (None, "~") => Fixity { associativity: Associativity::None, precedence: 4 },
            (None, _) => Fixity::default(),
        }
    }

    /// Resolves an identifier to something at the top level. Built-in syntax, generated code and errors have no entity.
    pub(crate) fn global(&mut self, namespace: Namespace, ident: &mut Ident) -> Option<&'static Entity> {
        if ident.resolution != Resolution::Unresolved {
            return None;
        }
        let Some(entity) = self.unique_meaning(namespace, ident) else {
            match built_in(namespace, ident.text) {
                Some(name) => ident.resolution = Resolution::Global(name),
                None => self.report_unresolved(namespace, ident, &self.meanings(namespace, ident)),
            }
            return None;
        };
        self.refer_to(entity, ident);
        Some(entity)
    }

    pub(crate) fn refer_to(&mut self, entity: &Entity, ident: &mut Ident) {
        ident.resolution = Resolution::Global(entity.name);
        if entity.name.module() == self.scope.module {
            self.mentions.push(ident.resolution);
        } else if let Some(message) = entity.deprecation {
            self.warn(Warning::Deprecations, ident.span, || format!("`{ident}` is deprecated: {message}"));
        }
    }

    pub(crate) fn unique_meaning(&mut self, namespace: Namespace, ident: &Ident) -> Option<&'static Entity> {
        let key = (namespace, ident.qualifier, ident.text);
        if let Some(&entity) = self.usage.unique.get(&key) {
            return Some(entity);
        }
        let &[found] = self.meanings(namespace, ident).as_slice() else { return None };
        self.usage.record(found);
        self.usage.unique.insert(key, found.0);
        Some(found.0)
    }

    /// The distinct things that an identifier in an expression or type may mean.
    pub(crate) fn meanings(&self, namespace: Namespace, ident: &Ident) -> Vec<Found> {
        self.distinct(namespace, ident, |entity| !matches!(entity.kind, EntityKind::Field { has_selector: false, .. }))
    }

    /// Where several imports bring one entity, the use goes to the first without a list, as GHC has it.
    pub(crate) fn distinct(&self, namespace: Namespace, ident: &Ident, admit: impl Fn(&Entity) -> bool) -> Vec<Found> {
        let mut found = self.scope.lookup(namespace, ident.qualifier, ident.text);
        found.retain(|found| admit(found.0));
        let has_list = |index: usize| matches!(self.scope.imports[index].filter, Filter::Only(_));
        found.sort_by_key(|&(entity, import)| (entity.name, import.is_some_and(has_list)));
        found.dedup_by_key(|found| found.0.name);
        found
    }

    /// The one entity that an entry of the export list names.
    pub(crate) fn exported_entity(&mut self, namespace: Namespace, ident: &Ident) -> Option<&'static Entity> {
        let found = self.distinct(namespace, ident, |_| true);
        match *found.as_slice() {
            [only] => {
                self.usage.record(only);
                return Some(only.0);
            }
            [] if built_in(namespace, ident.text).is_some() => {}
            _ => self.report_unresolved(namespace, ident, &found),
        }
        None
    }

    /// Notes a use of something that is known by its name, such as a field of a known constructor.
    pub(crate) fn use_if_in_scope(&mut self, name: Name) -> Option<&'static Entity> {
        let found = self.scope.providers(name).next()?;
        self.usage.record(found);
        Some(found.0)
    }

    #[cold]
    pub(crate) fn report_unresolved(&mut self, namespace: Namespace, ident: &Ident, meanings: &[Found]) {
        if self.wants_errors() {
            let error =
                if meanings.is_empty() { self.not_in_scope(namespace, ident) } else { self.ambiguous(ident, meanings) };
            self.report(error);
        }
    }

    fn ambiguous(&self, ident: &Ident, meanings: &[Found]) -> Diagnostic {
        let mut error = Diagnostic::error(ident.span, format!("`{ident}` is ambiguous"));
        for &(entity, import) in meanings {
            let (namespace, label) = (entity.name.namespace(), entity.label);
            error = match import.map(|index| &self.scope.imports[index]) {
                Some(Imported { module, qualifier, .. }) => {
                    error.note(format!("it could be `{qualifier}.{label}`, imported from `{module}`"))
                }
                None => {
                    let own = self.scope.defined(namespace, label).iter().filter(|own| own.entity.name == entity.name);
                    let says = format!("it could be `{}.{label}`, defined here", self.scope.module);
                    own.fold(error, |error, own| error.label(own.span, &says))
                }
            };
        }
        error.note("qualify it, or hide one of them in its import")
    }

    fn not_in_scope(&self, namespace: Namespace, ident: &Ident) -> Diagnostic {
        let what = match namespace {
            Namespace::Type => "type or class",
            Namespace::Value if ident.is_constructor() => "constructor",
            Namespace::Value => "variable",
        };
        let error = Diagnostic::error(ident.span, format!("the {what} `{ident}` is not in scope"));
        let hints = [
            self.extension_hint(namespace, ident),
            self.import_hint(namespace, ident),
            self.spelling_hint(namespace, ident),
        ];
        hints.into_iter().flatten().fold(error, Diagnostic::note)
    }

    fn extension_hint(&self, namespace: Namespace, ident: &Ident) -> Option<String> {
        let (extension, what) = match ident.text.as_str() {
            "mdo" | "rec" => (Extension::RecursiveDo, "`mdo` or `rec`"),
            "#" => (Extension::MagicHash, "a name or literal that ends in `#`"),
            "?" => (Extension::ImplicitParams, "an implicit parameter"),
            "→" | "←" | "∷" | "⇒" | "∀" => (Extension::UnicodeSyntax, "this symbol"),
            _ if namespace == Namespace::Type && !self.meanings(Namespace::Value, ident).is_empty() => {
                (Extension::DataKinds, "using a constructor in a type")
            }
            _ => return None,
        };
        (!self.has(extension)).then(|| extension.needed_for(what))
    }

    fn import_hint(&self, namespace: Namespace, ident: &Ident) -> Option<String> {
        let label = ident.text;
        let imports = || self.scope.imports.iter();
        let exporters = || imports().filter(|import| import.interface.exports(namespace, label));
        if let Some(Imported { module, .. }) = exporters().find(|import| import.answers_to(ident.qualifier)) {
            return Some(format!("`{module}` exports it, but its import leaves it out"));
        }
        let admits = |import: &&Imported| import.interface.lookup(namespace, label).any(|it| import.admits(it.name));
        if let Some(Imported { qualifier, .. }) = exporters().find(admits) {
            return Some(format!("it is imported as `{qualifier}.{label}`"));
        }
        match ident.qualifier.map(|qualifier| (qualifier, imports().find(|import| import.qualifier == qualifier))) {
            Some((_, Some(import))) => Some(format!("`{}` does not export `{label}`", import.module)),
            Some((qualifier, None)) => Some(format!("no module is imported as `{qualifier}`")),
            None => {
                self.modules.suggest_import(namespace, label).map(|module| format!("it comes with `import {module}`"))
            }
        }
    }

    fn spelling_hint(&self, namespace: Namespace, ident: &Ident) -> Option<String> {
        let globals = self.scope.all(ident.qualifier).into_iter().map(|found| found.0);
        let globals = globals.filter(|entity| entity.name.namespace() == namespace).map(|entity| entity.label);
        let locals = self.values.labels().filter(|_| namespace == Namespace::Value && ident.qualifier.is_none());
        let similar = nearest(ident.text.as_str(), globals.chain(locals).map(Symbol::as_str))?;
        Some(format!("did you mean `{}`?", Ident { text: Symbol::new(similar), ..*ident }))
    }
}

/// What is always in scope: lists, tuples, functions and type equality.
fn built_in(namespace: Namespace, text: Symbol) -> Option<Name> {
    match (namespace, text.as_str()) {
        (Namespace::Type, "~") => Some(known::equality()),
        (Namespace::Type, "->") => Some(builtin::arrow()),
        (Namespace::Value, ":") => Some(builtin::cons_name()),
        (_, spelling) => spelling.starts_with(['(', '[']).then(|| Name::new(builtin::prim_module(), namespace, text)),
    }
}
