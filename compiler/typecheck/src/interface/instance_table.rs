//! The instances that one module has of one class or family, indexed by the constructors at their arguments' heads.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tenon_core::{Type, TypeLiteral, TypeNode, builtin};
use tenon_support::{FxIndexMap, Name, Namespace};

use super::Entry;

#[derive(Serialize, Deserialize)]
#[serde(bound = "T: Serialize + DeserializeOwned")]
pub struct InstanceTable<T: 'static> {
    rows: Vec<Row<T>>,
    /// The rows that have this head at this position.
    by_head: FxIndexMap<(usize, Option<Name>), Vec<usize>>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "T: Serialize + DeserializeOwned")]
struct Row<T: 'static> {
    heads: Vec<Option<Name>>,
    entry: Entry<T>,
}

/// What an instance has to be able to do with the arguments that it is looked up by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    Match,
    Unify,
}

impl<T> Default for InstanceTable<T> {
    fn default() -> Self {
        Self { rows: Vec::new(), by_head: FxIndexMap::default() }
    }
}

impl<T: DeserializeOwned> InstanceTable<T> {
    /// The type constructor that a type is an application of. A literal counts as a built-in one.
    pub fn head(ty: Type) -> Option<Name> {
        match *ty.unaliased().node() {
            TypeNode::Con(name, _) => Some(name),
            TypeNode::Fun(..) => Some(builtin::arrow()),
            TypeNode::Literal(TypeLiteral::Natural(text) | TypeLiteral::Symbol(text)) => {
                Some(Name::new(builtin::prim_module(), Namespace::Type, text))
            }
            _ => None,
        }
    }

    pub fn insert(&mut self, arguments: &[Type], entry: Entry<T>) {
        let heads: Vec<_> = arguments.iter().map(|&argument| Self::head(argument)).collect();
        for (position, &head) in heads.iter().enumerate() {
            self.by_head.entry((position, head)).or_default().push(self.rows.len());
        }
        self.rows.push(Row { heads, entry });
    }

    /// Replaces the entry with these arguments that `is_it` picks.
    pub fn replace(&mut self, arguments: &[Type], is_it: impl Fn(&T) -> bool, entry: Entry<T>) {
        let heads: Vec<_> = arguments.iter().map(|&argument| Self::head(argument)).collect();
        let mut found = None;
        self.visit_rows(&heads, Search::Match, |row| {
            found = found.or(is_it(self.rows[row].entry.get()).then_some(row))
        });
        self.rows[found.expect("the entry to replace was inserted")].entry = entry;
    }

    /// Appends the entries that could apply to types that have these heads.
    pub fn collect_candidates(&self, heads: &[Option<Name>], search: Search, found: &mut Vec<&'static T>) {
        self.visit_rows(heads, search, |row| found.push(self.rows[row].entry.get()));
    }

    fn visit_rows(&self, heads: &[Option<Name>], search: Search, visit: impl FnMut(usize)) {
        let rows_with = |position: usize, head| self.by_head.get(&(position, head)).map_or(&[][..], Vec::as_slice);
        let is_flexible = |head: &Option<Name>| head.is_none() && search == Search::Unify;
        let fits = |&row: &usize| {
            self.rows[row].heads.iter().zip(heads).all(|(own, head)| own.is_none() || is_flexible(head) || own == head)
        };
        let known = heads.iter().enumerate().filter(|(_, head)| !is_flexible(head));
        let narrowest = known
            .map(|(position, &head)| (head.map_or(&[][..], |_| rows_with(position, head)), rows_with(position, None)))
            .min_by_key(|(exact, general)| exact.len() + general.len());
        match narrowest {
            Some((exact, general)) => exact.iter().chain(general).copied().filter(fits).for_each(visit),
            None => (0..self.rows.len()).for_each(visit),
        }
    }
}
