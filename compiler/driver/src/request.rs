//! What to build, whether the command line or a Cabal file says it.

use std::path::PathBuf;

use crate::cli::Flags;

#[derive(Default)]
pub struct Request {
    /// The first holds the targets; the others are the libraries from source that it needs.
    pub packages: Vec<Package>,
    /// Haskell files and module names.
    pub targets: Vec<PathBuf>,
    /// The command line's flags, which apply to every package after its own.
    pub flags: Flags,
    /// What `-e` gave: the program runs these instead of `main`.
    pub statements: Vec<String>,
}

#[derive(Default)]
pub struct Package {
    pub name: String,
    pub version: String,
    /// Where its modules are looked for, in order.
    pub folders: Vec<PathBuf>,
    pub flags: Flags,
    /// The modules that other packages may import.
    pub exposed: Vec<String>,
    /// Indices into `Request::packages`.
    pub dependencies: Vec<usize>,
    /// C, assembly, object and archive files to link.
    pub foreign_files: Vec<PathBuf>,
}

impl Request {
    /// The request that a plain command line makes.
    pub fn new(targets: Vec<PathBuf>, flags: Flags) -> Request {
        let is_foreign = |path: &PathBuf| {
            path.extension().is_some_and(|end| ["c", "s", "S", "o", "a", "so"].iter().any(|known| end == *known))
                && (path.exists() || path.extension().is_some_and(|end| end != "S"))
        };
        let (foreign_files, targets) = targets.into_iter().partition(is_foreign);
        let mut folders = vec![PathBuf::new()];
        for paths in &flags.import_paths {
            match paths.as_str() {
                "" => folders.clear(),
                paths => folders.extend(paths.split(':').map(PathBuf::from)),
            }
        }
        let home = Package { name: "main".to_owned(), folders, foreign_files, ..Package::default() };
        Request { packages: vec![home], targets, flags, statements: Vec::new() }
    }
}
