//! The C preprocessor.

const DIRECTIVES: &[&str] = &["define", "undef", "include", "if", "ifdef", "ifndef", "elif", "else", "endif", "error"];

pub(crate) fn is_directive(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| DIRECTIVES.iter().any(|name| rest.trim_start().starts_with(name)))
}
