//! The `Paths_` module, through which a package learns its version and finds its data files.

use std::fs;
use std::path::{Path, PathBuf, absolute};

use anyhow::{Context, Result};

use super::description::Description;
use super::{fields, version};

/// Writes the package's module, and returns the folder that holds it.
pub fn write(package: &Description, build_folder: &Path) -> Result<PathBuf> {
    let name = package.name.replace(|c: char| !c.is_alphanumeric(), "_");
    let data = package.folder().join(fields::field(&package.file.items, "data-dir").unwrap_or("").trim_matches('"'));
    let (data, binaries) = (literal(&Path::new(".").join(data))?, literal(&build_folder.join("bin"))?);
    let version = version(package.version);
    let text = format!(
        r#"{{-# LANGUAGE NoRebindableSyntax, NoOverloadedLists, NoOverloadedStrings #-}}
{{-# OPTIONS_GHC -w #-}}
module Paths_{name} where

import Data.Version (Version, makeVersion)
import Prelude
import System.Environment (lookupEnv)

version :: Version
version = makeVersion {version:?}

getBinDir, getLibDir, getDynLibDir, getLibexecDir, getDataDir, getSysconfDir :: IO FilePath
getBinDir = maybe {binaries} id <$> lookupEnv "{name}_bindir"
getLibDir = getBinDir
getDynLibDir = getBinDir
getLibexecDir = getBinDir
getDataDir = maybe {data} id <$> lookupEnv "{name}_datadir"
getSysconfDir = getDataDir

getDataFileName :: FilePath -> IO FilePath
getDataFileName file = (++ '/' : file) <$> getDataDir
"#
    );
    let folder = build_folder.join("generated").join(&name);
    let path = folder.join(format!("Paths_{name}.hs"));
    let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&path, text));
    written.with_context(|| format!("cannot write {}", path.display()))?;
    Ok(folder)
}

/// The absolute path as a Haskell string.
fn literal(path: &Path) -> Result<String> {
    let path: PathBuf = absolute(path)?.components().collect();
    let escape =
        |c: char| if c.is_ascii_alphanumeric() || c == '/' { c.into() } else { format!("\\{}\\&", u32::from(c)) };
    Ok(format!("\"{}\"", path.to_string_lossy().chars().map(escape).collect::<String>()))
}
