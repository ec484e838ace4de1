//! What is in scope at the top level of a module. Imports are searched on demand, never copied.

use crate::interface::{Entity, Interface, label_of};
use tenon_support::{FxHashMap, FxHashSet, ModuleName, Name, Namespace, Span, Symbol};

pub struct Scope {
    pub(crate) module: ModuleName,
    pub(crate) own_qualifier: Symbol,
    /// What the module defines, in the order of definition.
    pub(crate) definitions: Vec<Definition>,
    by_label: FxHashMap<(Namespace, Symbol), Vec<Definition>>,
    by_parent: FxHashMap<Name, Vec<&'static Entity>>,
    pub(crate) imports: Vec<Imported>,
}

#[derive(Clone, Copy)]
pub(crate) struct Definition {
    pub entity: &'static Entity,
    pub span: Span,
}

/// What one import declaration brings.
pub(crate) struct Imported {
    pub module: ModuleName,
    pub interface: &'static Interface,
    pub qualifier: Symbol,
    pub only_qualified: bool,
    pub filter: Filter,
}

pub(crate) enum Filter {
    Only(FxHashSet<Name>),
    Except(FxHashSet<Name>),
}

/// An entity in scope, and the index of the import that brings it, unless it is the module's own.
pub(crate) type Found = (&'static Entity, Option<usize>);

/// A module's name without the `package:` that tells it from another of that name.
pub(crate) fn as_written(module: ModuleName) -> Symbol {
    module.as_str().rsplit_once(':').map_or(module.text, |(_, written)| Symbol::new(written))
}

impl Imported {
    pub fn admits(&self, name: Name) -> bool {
        match &self.filter {
            Filter::Only(names) => names.contains(&name),
            Filter::Except(names) => !names.contains(&name),
        }
    }

    pub fn answers_to(&self, qualifier: Option<Symbol>) -> bool {
        qualifier.map_or(!self.only_qualified, |qualifier| qualifier == self.qualifier)
    }
}

impl Scope {
    pub(crate) fn new(module: ModuleName) -> Scope {
        let (by_label, by_parent) = Default::default();
        Scope {
            module,
            own_qualifier: as_written(module),
            definitions: Vec::new(),
            by_label,
            by_parent,
            imports: Vec::new(),
        }
    }

    /// Whether the module can refer to this name, qualified or not.
    pub fn contains(&self, name: Name) -> bool {
        name.module() == self.module || self.providers(name).next().is_some()
    }

    /// The ways in which a name is in scope, under any qualifier.
    pub(crate) fn providers(&self, name: Name) -> impl Iterator<Item = Found> {
        let (namespace, label) = (name.namespace(), label_of(name));
        let found = self.search(move |_| true, move |interface| interface.lookup(namespace, label));
        self.own(namespace, label).chain(found).filter(move |found| found.0.name == name)
    }

    /// Entities live as long as the interfaces that they are imported from, and the module's own are made to match.
    pub(crate) fn define(&mut self, entity: Entity, span: Span) {
        let definition = Definition { entity: Box::leak(Box::new(entity)), span };
        let entity = definition.entity;
        self.definitions.push(definition);
        self.by_label.entry((entity.name.namespace(), entity.label)).or_default().push(definition);
        if let Some(parent) = entity.parent {
            self.by_parent.entry(parent).or_default().push(entity);
        }
    }

    pub(crate) fn defined(&self, namespace: Namespace, label: Symbol) -> &[Definition] {
        self.by_label.get(&(namespace, label)).map_or(&[], Vec::as_slice)
    }

    fn own(&self, namespace: Namespace, label: Symbol) -> impl Iterator<Item = Found> {
        self.defined(namespace, label).iter().map(|definition| (definition.entity, None))
    }

    fn answers_to(&self, qualifier: Option<Symbol>) -> bool {
        qualifier.is_none_or(|qualifier| qualifier == self.own_qualifier)
    }

    /// All that an identifier may mean. An entity comes once for each import that brings it.
    pub(crate) fn lookup(&self, namespace: Namespace, qualifier: Option<Symbol>, label: Symbol) -> Vec<Found> {
        let own = self.own(namespace, label).filter(|_| self.answers_to(qualifier));
        own.chain(self.search(|import| import.answers_to(qualifier), |from| from.lookup(namespace, label))).collect()
    }

    /// All that is in scope with this qualifier, or without any.
    pub(crate) fn all(&self, qualifier: Option<Symbol>) -> Vec<Found> {
        let own = self.definitions.iter().filter(|_| self.answers_to(qualifier)).map(|own| (own.entity, None));
        own.chain(self.search(|import| import.answers_to(qualifier), Interface::entities)).collect()
    }

    pub(crate) fn children(&self, parent: Name) -> Vec<Found> {
        let own = self.by_parent.get(&parent).into_iter().flatten().map(|&entity| (entity, None));
        own.chain(self.search(|_| true, |interface| interface.children(parent))).collect()
    }

    fn search<I: Iterator<Item = &'static Entity>>(
        &self,
        is_searched: impl Fn(&Imported) -> bool,
        select: impl Fn(&'static Interface) -> I,
    ) -> impl Iterator<Item = Found> {
        self.imports.iter().enumerate().filter(move |(_, import)| is_searched(import)).flat_map(
            move |(index, import)| {
                select(import.interface)
                    .filter(|entity| import.admits(entity.name))
                    .map(move |entity| (entity, Some(index)))
            },
        )
    }
}
