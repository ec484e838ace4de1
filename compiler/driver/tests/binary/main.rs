//! Drives the real binary as a user would, each test in a folder of its own.

mod cabal;
mod caching;
mod command_line;
mod diagnostics;
mod guide;
mod optimiser;
mod scripts;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

const TENON: &str = env!("CARGO_BIN_EXE_tenon");
const HELLO: &str = "main :: IO ()\nmain = putStrLn \"hello\"\n";

struct Folder {
    root: TempDir,
    cache: PathBuf,
}

struct Outcome {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Folder {
    /// Tests share one cache, so that the libraries are compiled once.
    fn with(files: &[(&str, &str)]) -> Folder {
        let folder =
            Folder { root: TempDir::new().unwrap(), cache: Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache") };
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn with_own_cache(self) -> Folder {
        Folder { cache: self.path("cache"), ..self }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The command for a line in the shell's syntax, whose first word is `tenon` or a file in the folder.
    fn command(&self, line: &str) -> Command {
        let words = shlex::split(line).unwrap();
        let mut command = Command::new(if words[0] == "tenon" { TENON.into() } else { self.path(&words[0]) });
        command
            .args(&words[1..])
            .current_dir(self.root.path())
            .env("XDG_CACHE_HOME", &self.cache)
            .env("LC_ALL", "C.UTF-8");
        command
    }

    /// The standard output of a command that must succeed.
    #[track_caller]
    fn run(&self, line: &str) -> String {
        let outcome = Outcome::of(&mut self.command(line));
        assert_eq!(outcome.status, Some(0), "`{line}` failed:\n{}", outcome.stderr);
        outcome.stdout
    }

    /// The standard error of a command that must exit with `status`.
    #[track_caller]
    fn complaints(&self, line: &str, status: i32) -> String {
        let outcome = Outcome::of(&mut self.command(line));
        assert_eq!(outcome.status, Some(status), "`{line}` said:\n{}", outcome.stderr);
        assert!(!outcome.stderr.contains("internal error"), "{}", outcome.stderr);
        outcome.stderr
    }

    #[track_caller]
    fn refuses(&self, line: &str, message: &str) {
        assert_holds(&self.complaints(line, 1), message);
    }
}

impl Outcome {
    fn of(command: &mut Command) -> Outcome {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

#[track_caller]
fn assert_holds(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
}
