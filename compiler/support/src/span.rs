//! Source files and places in them.

use std::sync::{OnceLock, RwLock};

/// A source file that this run has read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(u32);

pub struct SourceFile {
    /// The path as messages show it.
    pub path: String,
    /// The text that spans index: after unlit and CPP, which keep line numbers.
    pub text: String,
    /// The offset and the number of each line.
    lines: OnceLock<Vec<(u32, u32)>>,
}

static FILES: RwLock<Vec<&'static SourceFile>> = RwLock::new(Vec::new());

impl FileId {
    pub fn register(path: String, text: String) -> Self {
        let mut files = FILES.write().expect("registering a file does not panic");
        files.push(Box::leak(Box::new(SourceFile { path, text, lines: OnceLock::new() })));
        Self(files.len() as u32 - 1)
    }

    pub fn get(self) -> &'static SourceFile {
        FILES.read().expect("registering a file does not panic")[self.0 as usize]
    }
}

/// A line and a column as GHC counts them: from 1, with a tab stop every 8 columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

impl SourceFile {
    pub fn position(&self, offset: u32) -> Position {
        let lines = self.lines.get_or_init(|| self.number_lines());
        let (start, line) = lines[lines.partition_point(|&(start, _)| start <= offset) - 1];
        let before = &self.text[start as usize..self.text.floor_char_boundary(offset as usize)];
        let width =
            before.chars().fold(0, |width, letter| if letter == '\t' { (width / 8 + 1) * 8 } else { width + 1 });
        Position { line, column: width + 1 }
    }

    /// A `LINE` pragma that names this file, as CPP writes after an `#include`, says how the numbers go on.
    fn number_lines(&self) -> Vec<(u32, u32)> {
        let ending = format!(" {:?} #-}}", self.path);
        let mut next = (0u32, 1u32);
        let number = |text: &str| {
            let given = text.strip_prefix("{-# LINE ").and_then(|rest| rest.strip_suffix(&ending)?.parse().ok());
            let this = next;
            next = (this.0 + text.len() as u32 + 1, given.map_or(this.1.saturating_add(1), |line: u32| line.max(1)));
            this
        };
        self.text.split('\n').map(number).collect()
    }
}

/// A range of bytes in a file. It means something in this run only, so the cache holds none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(file: FileId, start: u32, end: u32) -> Self {
        Self { file, start, end }
    }

    /// The smallest span that covers both.
    pub fn to(self, other: Span) -> Span {
        Span { file: self.file, start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    pub fn start_position(self) -> Position {
        self.file.get().position(self.start)
    }

    /// The position just after the span.
    pub fn end_position(self) -> Position {
        self.file.get().position(self.end)
    }

    pub fn source_text(self) -> &'static str {
        self.file.get().text.get(self.start as usize..self.end as usize).unwrap_or_default()
    }
}

/// The span as GHC writes it in run-time messages: `A.hs:3:5`, `A.hs:3:5-9` or `A.hs:(3,5)-(4,9)`.
impl std::fmt::Display for Span {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (path, start, end) = (&self.file.get().path, self.start_position(), self.end_position());
        let last = end.column.saturating_sub(1);
        if start.line != end.line {
            write!(formatter, "{path}:({},{})-({},{last})", start.line, start.column, end.line)
        } else if last > start.column {
            write!(formatter, "{path}:{}:{}-{last}", start.line, start.column)
        } else {
            write!(formatter, "{path}:{}:{}", start.line, start.column)
        }
    }
}
