//! Hash-consing: equal values share one allocation, which lives as long as the compiler runs.

use std::borrow::Borrow;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Mutex;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

const SHARDS: usize = 32;

/// A handle that compares by address and hashes by content, so that table order is the same in every run.
pub struct Interned<T: 'static>(&'static (u64, T));

/// The table behind one kind of [`Interned`] value; it may be a `static`.
pub struct Interner<T: 'static>([Mutex<HashTable<Interned<T>>>; SHARDS]);

impl<T> Interner<T> {
    pub const fn new() -> Self {
        Self([const { Mutex::new(HashTable::new()) }; SHARDS])
    }

    /// Finds the value with this key, calling `build` only where there is none yet. `build` must not intern.
    pub fn intern_with<K>(&self, key: &K, build: impl FnOnce() -> T) -> Interned<T>
    where
        K: Hash + Eq + ?Sized,
        T: Borrow<K>,
    {
        let hash = FxBuildHasher.hash_one(key);
        let mut shard = self.0[(hash >> 32) as usize % SHARDS].lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        if let Some(found) = shard.find(hash, |entry| entry.0.0 == hash && entry.get().borrow() == key) {
            return *found;
        }
        let entry = Interned(Box::leak(Box::new((hash, build()))));
        shard.insert_unique(hash, entry, |entry| entry.0.0);
        entry
    }

    pub fn intern(&self, value: &T) -> Interned<T>
    where
        T: Hash + Eq + Clone,
    {
        self.intern_with(value, || value.clone())
    }
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Interned<T> {
    /// A value that equals no other, whatever its content.
    pub fn unique(hash: u64, value: T) -> Self {
        Self(Box::leak(Box::new((hash, value))))
    }

    #[inline]
    pub fn get(self) -> &'static T {
        &self.0.1
    }

    #[inline]
    pub fn address(self) -> usize {
        std::ptr::from_ref(self.0) as usize
    }
}

impl<T> Clone for Interned<T> {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Interned<T> {}

impl<T> PartialEq for Interned<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T> Eq for Interned<T> {}

impl<T> Hash for Interned<T> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.0);
    }
}
