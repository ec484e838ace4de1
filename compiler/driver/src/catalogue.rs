//! Reads a folder of libraries. The build script shares this file, to embed what it finds.

use std::io;
use std::path::Path;

use walkdir::WalkDir;
use xxhash_rust::xxh3::xxh3_128;

/// The folder of the libraries that holds `#include` files rather than a package.
pub const INCLUDE_FOLDER: &str = "include";

/// A library module or an include file.
pub struct LibraryFile {
    pub package: &'static str,
    /// The module's name, or the include file's.
    pub name: &'static str,
    pub text: &'static str,
    /// Of its text and of all that it imports or may include.
    pub hash: u128,
    /// The length of the longest chain of imports that starts at it.
    pub depth: usize,
    /// The modules that it may import, whichever way its `#if`s go.
    pub imports: &'static [&'static str],
}

/// The files in `folder`, sorted by name.
pub fn scan(folder: &Path) -> io::Result<Vec<LibraryFile>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).min_depth(2) {
        let path = entry?.into_path();
        let relative = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().into_owned().leak();
        let Some((package, file)) = relative.split_once('/') else { continue };
        let name = match file.strip_suffix(".hs") {
            Some(module) => module.replace('/', ".").leak(),
            None if package == INCLUDE_FOLDER => file,
            None => continue,
        };
        let text = &*std::fs::read_to_string(&path)?.leak();
        let (hash, imports) = (xxh3_128(text.as_bytes()), imports(text).leak());
        files.push(LibraryFile { package, name, text, hash, depth: 0, imports });
    }
    files.sort_by_key(|file| file.name);
    let includes: Vec<_> = files.iter().filter(|file| file.package == INCLUDE_FOLDER).map(|file| file.name).collect();
    (0..files.len()).for_each(|index| add_dependencies(&mut files, index, &includes));
    Ok(files)
}

fn add_dependencies(files: &mut [LibraryFile], index: usize, includes: &[&str]) {
    let LibraryFile { text, imports, depth: 0, .. } = files[index] else { return };
    files[index].depth = 1;
    for name in imports.iter().chain(if text.contains("#include") { includes } else { &[] }) {
        let Ok(other) = files.binary_search_by_key(name, |file| file.name) else { continue };
        add_dependencies(files, other, includes);
        files[index].hash = xxh3_128([files[index].hash, files[other].hash].map(u128::to_le_bytes).as_flattened());
        files[index].depth = files[index].depth.max(files[other].depth + 1);
    }
}

/// The libraries start each import in the first column and name its module on that line, so no parser is needed.
fn imports(text: &str) -> Vec<&str> {
    let named = text.lines().filter_map(|line| {
        let words = line.strip_prefix("import ")?.split(|c: char| c.is_whitespace() || c == '(');
        words.into_iter().find(|word| word.starts_with(char::is_uppercase))
    });
    named.chain((!text.contains("NoImplicitPrelude")).then_some("Prelude")).collect()
}
