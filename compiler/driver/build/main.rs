//! Embeds the libraries and the runtime, and fingerprints the stages that shape a cache entry.

#[path = "../src/catalogue.rs"]
mod catalogue;
mod runtime;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;
use xxhash_rust::xxh3::Xxh3;

/// Prefixes of the paths under `compiler` whose code decides what a cache entry holds.
const FRONT_END: &[&str] = &[
    "support/src/",
    "syntax/src/",
    "resolve/src/",
    "typecheck/src/",
    "desugar/src/",
    "core/src/",
    "driver/src/front",
    "driver/src/preprocess",
];

fn main() {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    runtime::build(&out_dir);
    let compiler = Path::new("..");
    println!("cargo::rustc-env=TENON_FRONT_END={:032x}", fingerprint_front_end(compiler));
    fs::write(out_dir.join("libraries.rs"), embed_libraries(&compiler.join("libraries"))).expect("OUT_DIR is writable");
}

fn fingerprint_front_end(compiler: &Path) -> u128 {
    let mut hash = Xxh3::new();
    for prefix in FRONT_END {
        let (folder, _) = prefix.rsplit_once('/').expect("a prefix has a folder");
        for entry in WalkDir::new(compiler.join(folder)).sort_by_file_name() {
            let path = entry.expect("the sources are readable").into_path();
            let relative = path.strip_prefix(compiler).expect("the walk stays inside");
            if path.is_file() && relative.to_string_lossy().starts_with(prefix) {
                println!("cargo::rerun-if-changed={}", path.display());
                hash.update(&fs::read(&path).expect("the sources are readable"));
            }
        }
    }
    hash.digest128()
}

/// The catalogue as a Rust expression. A compiler built to read its libraries from a folder embeds none.
fn embed_libraries(folder: &Path) -> String {
    println!("cargo::rerun-if-env-changed=TENON_LIBRARIES");
    if env::var_os("TENON_LIBRARIES").is_some() {
        return "&[]".to_owned();
    }
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut code = String::from("&[\n");
    for file in catalogue::scan(folder).expect("the libraries are readable") {
        let catalogue::LibraryFile { package, name, text, hash, depth, imports } = file;
        let fields = format!("package: {package:?}, name: {name:?}, text: {text:?}, imports: &{imports:?}");
        writeln!(code, "LibraryFile {{ {fields}, hash: {hash}, depth: {depth} }},").expect("a string takes any text");
    }
    code + "]"
}
