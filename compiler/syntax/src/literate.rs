//! Literate Haskell.

use tenon_support::{Diagnostic, FileId, Span};

const BEGIN: &str = "\\begin{code}";

/// The program in a literate file. Lines and columns stay as they are: prose becomes empty lines and a Bird track a
/// space. The preprocessor's directives are kept.
pub fn unlit(source: &str, file: FileId) -> Result<String, Diagnostic> {
    let mut program = String::with_capacity(source.len());
    let mut in_block = false;
    for line in source.lines() {
        if in_block {
            in_block = !line.trim_start().starts_with("\\end{code}");
            program += if in_block { line } else { "" };
        } else if let Some(code) = line.strip_prefix('>') {
            program.extend([" ", code]);
        } else if crate::preprocess::is_directive(line) {
            program += line;
        } else {
            in_block = line.trim() == BEGIN;
        }
        program.push('\n');
    }
    match source.rfind(BEGIN).filter(|_| in_block) {
        Some(start) => {
            let span = Span { file, start: start as u32, end: (start + BEGIN.len()) as u32 };
            Err(Diagnostic::error(span, format!("this `{BEGIN}` has no `\\end{{code}}`")))
        }
        None => Ok(program),
    }
}
