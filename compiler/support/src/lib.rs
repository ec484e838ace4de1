//! What every stage shares: interned names, source positions, diagnostics and the cache's encoding.

pub mod archive;
mod diagnostic;
mod graph;
mod intern;
mod name;
mod span;

pub use diagnostic::{Diagnostic, Label, Severity, nearest};
pub use graph::{Component, components};
pub use intern::{Interned, Interner};
pub use name::{ModuleName, Name, Namespace, Symbol};
pub use rustc_hash::{FxHashMap, FxHashSet};
pub use span::{FileId, Position, SourceFile, Span};

/// A hash map that iterates in insertion order.
pub type FxIndexMap<K, V> = indexmap::IndexMap<K, V, rustc_hash::FxBuildHasher>;
/// A hash set that iterates in insertion order.
pub type FxIndexSet<T> = indexmap::IndexSet<T, rustc_hash::FxBuildHasher>;
