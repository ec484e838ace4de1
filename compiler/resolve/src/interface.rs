//! What a module exports, as its importers see it.

use serde::{Deserialize, Serialize};
use std::hash::BuildHasher;
use tenon_support::archive::Lazy;
use tenon_support::{FxHashMap, Name, Namespace, Symbol};
use tenon_syntax::ast::Fixity;

/// A hash table whose buckets are decoded one by one, so that an import costs only what is looked up in it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Interface {
    buckets: Vec<Lazy<Vec<Entity>>>,
    /// The labels of the exports that each type or class is the parent of.
    children: Lazy<FxHashMap<Name, Vec<(Namespace, Symbol)>>>,
    pub(crate) deprecation: Option<String>,
}

/// Something that can be in scope at the top level.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Entity {
    pub name: Name,
    /// How programs spell it.
    pub label: Symbol,
    pub kind: EntityKind,
    /// The type or class whose `(..)` includes it.
    pub parent: Option<Name>,
    pub fixity: Fixity,
    pub deprecation: Option<Symbol>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum EntityKind {
    Variable,
    /// `record` is the first constructor of its declaration, or its pattern synonym.
    Field {
        record: Name,
        has_selector: bool,
    },
    Constructor {
        selectors: Vec<Name>,
        arity: u32,
        is_only: bool,
    },
    Synonym {
        selectors: Vec<Name>,
        arity: u32,
    },
    Type,
    /// Its members are its methods and associated families.
    Class {
        members: Vec<Name>,
    },
}

impl Entity {
    pub fn is_field(&self) -> bool {
        matches!(self.kind, EntityKind::Field { .. })
    }

    /// The selectors of a record constructor or synonym.
    pub fn selectors(&self) -> &[Name] {
        match &self.kind {
            EntityKind::Constructor { selectors, .. } | EntityKind::Synonym { selectors, .. } => selectors,
            _ => &[],
        }
    }
}

const SELECTOR_PREFIX: &str = "$sel:";

/// The name of a selector that cannot simply be named after its label.
pub(crate) fn distinct_selector(label: Symbol, record: Name) -> Name {
    Name::value(record.module(), &format!("{SELECTOR_PREFIX}{label} {record}"))
}

/// How programs spell a name.
pub(crate) fn label_of(name: Name) -> Symbol {
    let label = name.as_str().strip_prefix(SELECTOR_PREFIX).and_then(|rest| rest.split_once(' '));
    label.map_or(name.text(), |(label, _)| Symbol::new(label))
}

const BUCKET_SIZE: usize = 4;

fn bucket_of(label: Symbol, bucket_count: usize) -> usize {
    rustc_hash::FxBuildHasher.hash_one(label) as usize % bucket_count
}

impl Interface {
    pub(crate) fn new(exports: Vec<Entity>, deprecation: Option<String>) -> Interface {
        let count = exports.len() / BUCKET_SIZE + 1;
        let (mut buckets, mut children) = (vec![Vec::new(); count], FxHashMap::<_, Vec<_>>::default());
        for entity in exports {
            if let Some(parent) = entity.parent {
                children.entry(parent).or_default().push((entity.name.namespace(), entity.label));
            }
            buckets[bucket_of(entity.label, count)].push(entity);
        }
        Interface { buckets: buckets.into_iter().map(Lazy::new).collect(), children: Lazy::new(children), deprecation }
    }

    /// Whether the module exports something of this spelling.
    pub fn exports(&self, namespace: Namespace, label: Symbol) -> bool {
        self.lookup(namespace, label).next().is_some()
    }

    /// Only fields can share a label.
    pub(crate) fn lookup(&self, namespace: Namespace, label: Symbol) -> impl Iterator<Item = &Entity> {
        let bucket = &self.buckets[bucket_of(label, self.buckets.len())];
        bucket.iter().filter(move |entity| entity.label == label && entity.name.namespace() == namespace)
    }

    pub(crate) fn entities(&self) -> impl Iterator<Item = &Entity> {
        self.buckets.iter().flat_map(|bucket| bucket.iter())
    }

    pub(crate) fn children(&self, parent: Name) -> impl Iterator<Item = &Entity> {
        let labels = self.children.get(&parent).into_iter().flatten();
        labels.flat_map(|&(namespace, label)| self.lookup(namespace, label)).filter(move |c| c.parent == Some(parent))
    }
}
