//! A way to build a program: a compiler and its flags.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

/// The nursery that newer versions of GHC have by default; 9.0's own is smaller, and slower.
const GHC_NURSERY: &str = "-with-rtsopts=-A4m";

pub struct Way {
    pub name: String,
    pub command: Vec<OsString>,
    pub is_ghc: bool,
}

impl Way {
    /// GHC's ways come first, where their tools are installed.
    pub fn defaults() -> Result<Vec<Way>> {
        let installed = |tool: &&str| Command::new(tool).arg("--version").output().is_ok();
        let candidates: [(&str, &str, &[&str]); 4] = [
            ("ghc -O2 -fasm", GHC_NURSERY, &["ghc"]),
            ("ghc -O2 -fllvm", &format!("{GHC_NURSERY} -pgmlo opt-13 -pgmlc llc-13"), &["ghc", "opt-13", "llc-13"]),
            ("tenon -O2 -fasm", "", &[]),
            ("tenon -O2 -fllvm", "", &[]),
        ];
        let available = candidates.into_iter().filter(|(_, _, tools)| tools.iter().all(installed));
        let mut tenon = None;
        available.map(|(name, more, _)| Way::parse(name, &format!("{name} {more}"), &mut tenon)).collect()
    }

    pub fn parse_all(commands: &[String]) -> Result<Vec<Way>> {
        let mut tenon = None;
        commands.iter().map(|command| Way::parse(command, command, &mut tenon)).collect()
    }

    /// A plain `tenon` is the checkout's compiler, which is looked for once.
    fn parse(name: &str, command: &str, tenon: &mut Option<PathBuf>) -> Result<Way> {
        let words = shlex::split(command).with_context(|| format!("`{command}` has an open quote"))?;
        let (compiler, flags) = words.split_first().context("a way needs a compiler")?;
        let path = match (compiler.as_str(), tenon.clone()) {
            ("tenon", Some(path)) => path,
            ("tenon", None) => tenon.insert(tenon_testsuite::tenon()?).clone(),
            // Programs are built in their own folders.
            _ if compiler.contains('/') => std::path::absolute(compiler)?,
            _ => compiler.into(),
        };
        let is_ghc = Path::new(compiler).file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"ghc"));
        let command = [path.into()].into_iter().chain(flags.iter().map(OsString::from)).collect();
        Ok(Way { name: name.into(), command, is_ghc })
    }
}
