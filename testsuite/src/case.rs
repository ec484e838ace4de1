//! A case: a program, with its input, its expected output and the directives in its comments.
//! `testsuite/README.md` describes the format.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result};

/// Directives are read from this many bytes at the top of the file.
const HEADER_BYTES: usize = 4000;

#[derive(Clone)]
pub struct Case {
    /// A source file, or a folder with a `Main.hs`.
    path: PathBuf,
    directives: HashMap<String, String>,
}

impl Case {
    /// The cases at or under `path`, in order of name.
    pub fn find(path: &Path) -> Result<Vec<Case>> {
        if path.extension().is_some_and(|it| it == "hs" || it == "lhs") || path.join("Main.hs").exists() {
            return Ok(vec![Case::read(path).with_context(|| format!("cannot read {}", path.display()))?]);
        }
        if path.is_file() {
            return Ok(Vec::new());
        }
        let entries = path.read_dir().with_context(|| format!("cannot read {}", path.display()))?;
        let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        paths.sort();
        Ok(paths.iter().map(|path| Case::find(path)).collect::<Result<Vec<_>>>()?.concat())
    }

    fn read(path: &Path) -> Result<Case> {
        let mut case = Case { path: std::path::absolute(path)?, directives: HashMap::new() };
        let source = std::fs::read(case.main_file())?;
        let header = String::from_utf8_lossy(&source[..source.len().min(HEADER_BYTES)]);
        let comments = header.trim_start_matches('\u{feff}').lines().filter_map(|line| line.strip_prefix("-- "));
        let pairs = comments.filter_map(|comment| comment.split_once(':'));
        case.directives = pairs.map(|(name, text)| (name.into(), text.trim().into())).collect();
        Ok(case)
    }

    /// `folder/name`.
    pub fn name(&self) -> String {
        let stem = |path: Option<&Path>| path.and_then(Path::file_stem).unwrap_or_default().display().to_string();
        format!("{}/{}", stem(self.path.parent()), stem(Some(&self.path)))
    }

    pub fn main_file(&self) -> PathBuf {
        if self.path.is_dir() { self.path.join("Main.hs") } else { self.path.clone() }
    }

    pub fn stdin_file(&self) -> PathBuf {
        self.path.with_extension("stdin")
    }

    pub fn stdout_file(&self) -> PathBuf {
        self.path.with_extension("stdout")
    }

    pub fn text(&self, directive: &str) -> Option<&str> {
        self.directives.get(directive).map(String::as_str)
    }

    /// The directive's text, split as a shell would; empty if it is absent.
    pub fn words(&self, directive: &str) -> Result<Vec<String>> {
        shlex::split(self.text(directive).unwrap_or_default())
            .with_context(|| format!("`{directive}` has an open quote"))
    }

    pub fn number<T: FromStr>(&self, directive: &str) -> Result<Option<T>> {
        let parse = |text: &str| text.parse().ok().with_context(|| format!("`{directive}` is not a number"));
        self.text(directive).map(parse).transpose()
    }
}
