//! The libraries that come with Tenon: embedded in the binary, or read from the folder `TENON_LIBRARIES`.

use std::path::Path;

use anyhow::{Context, Result};

use crate::cache::{self, Key};
use crate::catalogue::{self, INCLUDE_FOLDER, LibraryFile};

/// The release of GHC whose language and libraries Tenon follows.
pub const GHC_VERSION: &str = "9.0.2";

/// Each package that may be bundled, its folder, and the version whose interface it follows.
const PACKAGES: &[(&str, &str, &str)] = &[
    ("array", "array", "0.5.4.0"),
    ("base", "base", "4.15.1.0"),
    ("bytestring", "bytestring", "0.10.12.1"),
    ("containers", "containers", "0.6.4.1"),
    ("deepseq", "deepseq", "1.4.5.0"),
    ("directory", "directory", "1.3.6.2"),
    ("filepath", "filepath", "1.4.2.1"),
    ("ghc-bignum", "base", "1.1"),
    ("ghc-prim", "base", "0.7.0"),
    ("hashable", "hashable", "1.3.5.0"),
    ("integer-gmp", "base", "1.1"),
    ("mtl", "mtl", "2.2.2"),
    ("parallel", "parallel", "3.2.2.0"),
    ("parsec", "parsec", "3.1.14.0"),
    ("pretty", "pretty", "1.1.3.6"),
    ("primitive", "primitive", "0.7.3.0"),
    ("process", "process", "1.6.13.2"),
    ("random", "random", "1.2.1.1"),
    ("splitmix", "splitmix", "0.1.0.4"),
    ("stm", "stm", "2.5.0.0"),
    ("text", "text", "1.2.5.0"),
    ("time", "time", "1.9.3"),
    ("transformers", "transformers", "0.5.6.2"),
    ("unordered-containers", "unordered-containers", "0.2.17.0"),
    ("vector", "vector", "0.12.3.1"),
];

static EMBEDDED: &[LibraryFile] = include!(concat!(env!("OUT_DIR"), "/libraries.rs"));

#[derive(Clone, Copy)]
pub struct Bundled {
    files: &'static [LibraryFile],
    /// A hash of all the files.
    pub key: Key,
    /// Whether the files cannot change under this compiler.
    pub embedded: bool,
}

impl Bundled {
    pub fn open() -> Result<Bundled> {
        let folder = std::env::var_os("TENON_LIBRARIES");
        let files = match &folder {
            Some(folder) => catalogue::scan(Path::new(folder))
                .with_context(|| format!("cannot read the libraries in {}", folder.display()))?
                .leak(),
            None => EMBEDDED,
        };
        let key = cache::key(&files.iter().map(|file| file.hash).collect::<Vec<_>>());
        Ok(Bundled { files, key, embedded: folder.is_none() })
    }

    pub fn module(&self, name: &str) -> Option<&'static LibraryFile> {
        let index = self.files.binary_search_by_key(&name, |file| file.name).ok()?;
        Some(&self.files[index]).filter(|file| file.package != INCLUDE_FOLDER)
    }

    pub fn modules(&self) -> impl Iterator<Item = &'static LibraryFile> {
        self.files.iter().filter(|file| file.package != INCLUDE_FOLDER)
    }

    pub fn includes(&self) -> impl Iterator<Item = &'static LibraryFile> {
        self.files.iter().filter(|file| file.package == INCLUDE_FOLDER)
    }

    /// The names and versions of the bundled packages.
    pub fn packages<'a>(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let bundled = PACKAGES.iter().filter(|(_, folder, _)| self.files.iter().any(|file| file.package == *folder));
        bundled.map(|&(name, _, version)| (name, version))
    }

    pub fn has_package(&self, name: &str) -> bool {
        self.packages().any(|package| package.0 == name)
    }

    pub fn package_names(&self) -> String {
        self.packages().map(|package| package.0).collect::<Vec<_>>().join(", ")
    }
}
