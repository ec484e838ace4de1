//! Files that save work: written by atomic rename, checked on reading, and all of them disposable.
//!
//! A file is the key that it was stored under, then an archive, which notices damage to itself.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tenon_support::archive;
use xxhash_rust::xxh3::Xxh3;

/// A hash of everything that a stored result depends on.
pub type Key = u128;

const DEFAULT_LIMIT_MEGABYTES: u64 = 1024;
const TRIM_INTERVAL: Duration = Duration::from_secs(3600);
const TRIM_STAMP: &str = "trimmed";

pub fn key(parts: &impl std::hash::Hash) -> Key {
    let mut hasher = Xxh3::new();
    parts.hash(&mut hasher);
    hasher.digest128()
}

pub struct Cache {
    /// Without a home there is no cache, and everything is built each time.
    folder: Option<PathBuf>,
    written: AtomicU64,
}

impl Cache {
    /// The user's cache.
    pub fn shared() -> Cache {
        let base = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
        let base = base.or_else(|| Some(std::env::home_dir()?.join(".cache")));
        Cache { folder: base.map(|base| base.join("tenon")), written: AtomicU64::new(0) }
    }

    pub fn at(folder: &Path) -> Cache {
        Cache { folder: Some(folder.to_owned()), written: AtomicU64::new(0) }
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name))
    }

    /// The path for a file that another program will write.
    pub fn place(&self, name: &str) -> Result<PathBuf> {
        let folder = self.folder.as_ref().context("there is no cache folder; set XDG_CACHE_HOME")?;
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}; set XDG_CACHE_HOME", folder.display()))?;
        Ok(folder.join(name))
    }

    /// What was stored as `name` under `key`, unless it is missing, damaged or stale.
    pub fn load<T: DeserializeOwned>(&self, name: &str, key: Key) -> Option<T> {
        let bytes = fs::read(self.path(name)?).ok().filter(|bytes| bytes.starts_with(&key.to_le_bytes()))?;
        archive::decode(&bytes.leak()[size_of::<Key>()..])
    }

    /// A cache that cannot be written only costs time, so a failure is not reported.
    pub fn store(&self, name: &str, key: Key, value: &impl Serialize) {
        let contents = archive::encode(value);
        let write = |folder: &Path| -> io::Result<()> {
            fs::create_dir_all(folder)?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(&key.to_le_bytes())?;
            file.write_all(&contents)?;
            file.persist(folder.join(name))?;
            Ok(())
        };
        if self.folder.as_deref().is_some_and(|folder| write(folder).is_ok()) {
            self.count(contents.len() as u64);
        }
    }

    /// Counts bytes that went into the cache's folder.
    pub fn count(&self, bytes: u64) {
        self.written.fetch_add(bytes, Ordering::Relaxed);
    }

    /// Deletes the files that were used longest ago, until the cache is within its limit. Looking costs a few
    /// milliseconds, so after small writes it is done only now and then.
    pub fn trim(&self, spared: Option<&Path>) {
        let megabytes = std::env::var("TENON_CACHE_MEGABYTES").ok().and_then(|text| text.parse().ok());
        let limit = megabytes.unwrap_or(DEFAULT_LIMIT_MEGABYTES).saturating_mul(1 << 20);
        let written = self.written.swap(0, Ordering::Relaxed);
        let Some(folder) = self.folder.as_ref().filter(|_| written > 0) else { return };
        let stamp = folder.join(TRIM_STAMP);
        let age = fs::metadata(&stamp).and_then(|stamp| stamp.modified()).ok().and_then(|time| time.elapsed().ok());
        if written < limit / 256 && age.is_some_and(|age| age < TRIM_INTERVAL) {
            return;
        }
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.filter_map(|entry| Some((entry.metadata().ok()?, entry.path()))).collect();
        files.sort_by_key(|(file, _)| std::cmp::Reverse((file.atime(), file.atime_nsec())));
        let mut total = 0;
        for (file, path) in files {
            total += file.len();
            if total > limit && Some(&*path) != spared {
                fs::remove_file(path).ok();
            }
        }
        File::create(stamp).ok();
    }

    pub fn clear(&self) -> Result<()> {
        match self.folder.as_ref().filter(|folder| folder.exists()) {
            Some(folder) => fs::remove_dir_all(folder).with_context(|| format!("cannot delete {}", folder.display())),
            None => Ok(()),
        }
    }
}
