//! Shows diagnostics: as text with the source beside it, or as JSON in GHC's schema.

use std::fmt;
use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;

use ariadne::{CharSet, Color, Config, IndexType, Label, Report, ReportKind};
use serde_json::json;
use tenon_support::{Diagnostic, Position, Severity, Span};

use crate::bundled::GHC_VERSION;

/// Source is shown only from lines that a terminal can make sense of.
const LONGEST_SHOWN_LINE: usize = 500;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    Coloured,
    Json,
}

/// A failure whose diagnostics have been shown.
#[derive(Debug)]
pub struct Reported;

/// An error at a place in a file that is not Haskell.
#[derive(Debug)]
pub struct Located {
    pub path: PathBuf,
    pub line: usize,
    pub column: usize,
    pub message: String,
}

impl fmt::Display for Reported {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("compilation failed")
    }
}

impl fmt::Display for Located {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}:{}: error: {}", self.path.display(), self.line, self.column, self.message)
    }
}

impl std::error::Error for Reported {}

/// Writes to standard output, which may have been closed.
pub fn say(text: impl fmt::Display) {
    std::io::stdout().write_all(format!("{text}\n").as_bytes()).ok();
}

/// Writes to standard error, which may have been closed.
pub fn complain(text: impl fmt::Display) {
    std::io::stderr().write_all(format!("{text}\n").as_bytes()).ok();
}

pub fn failure(error: &anyhow::Error, style: Style) {
    match error.downcast_ref::<Located>() {
        _ if error.is::<Reported>() => {}
        Some(Located { path, line, column, message }) if style == Style::Json => {
            let place = Position { line: *line as u32, column: *column as u32 };
            complain(as_json(Some((&path.to_string_lossy(), place, place)), true, &[message], &[]));
        }
        Some(located) => complain(located),
        None if style == Style::Json => complain(as_json(None, true, &[&format!("{error:#}")], &[])),
        None => complain(format_args!("tenon: error: {error:#}")),
    }
}

/// `is_fatal` says whether a warning has been made an error.
pub fn render(diagnostic: &Diagnostic, is_fatal: bool, style: Style) -> String {
    let Diagnostic { severity, span, message, labels, notes } = diagnostic;
    let (path, start) = (&span.file.get().path, span.start_position());
    let is_error = is_fatal || diagnostic.is_error();
    if style == Style::Json {
        let remarks = labels.iter().map(|label| &label.message).filter(|remark| !remark.is_empty());
        let paragraphs: Vec<_> = std::iter::once(message).chain(remarks).collect();
        let mut object = as_json(Some((path, start, span.end_position())), is_error, &paragraphs, notes);
        if let Severity::Warning(flag) = severity {
            object["reason"] = json!({ "flags": [flag] });
        }
        return object.to_string();
    }
    let (kind, colour) = if is_error { ("error", Color::Red) } else { ("warning", Color::Magenta) };
    let heading = format!("{path}:{}:{}: {kind}", start.line, start.column);
    let message = match severity {
        Severity::Error => message.clone(),
        Severity::Warning(flag) if is_fatal => format!("[-Werror={flag}] {message}"),
        Severity::Warning(flag) => format!("[-W{flag}] {message}"),
    };
    let mut text = format!("{heading}: {message}\n");
    let own = (!labels.iter().any(|label| label.span == *span)).then_some((*span, ""));
    let mut marks: Vec<_> = own.into_iter().chain(labels.iter().map(|label| (label.span, &*label.message))).collect();
    marks.sort_by_key(|(mark, _)| (mark.file != span.file, mark.file, mark.start));
    let is_near = |a: Span, b: Span| a.file == b.file && b.start_position().line.abs_diff(a.start_position().line) < 3;
    for nearby in marks.chunk_by(|a, b| is_near(a.0, b.0)) {
        text += &snippet(nearby, *span, colour, style);
    }
    text.extend(notes.iter().map(|note| format!("    {}\n", note.replace('\n', "\n    "))));
    if style == Style::Coloured {
        text.replace_range(..heading.len(), &ariadne::Fmt::fg(&heading, colour).to_string());
    }
    text
}

/// The lines that hold the marks, with the first line of each mark underlined.
fn snippet(marks: &[(Span, &str)], main: Span, colour: Color, style: Style) -> String {
    let (first, last) = (marks[0].0, marks[marks.len() - 1].0);
    let file = first.file.get();
    let boundary = |offset: u32| file.text.floor_char_boundary(offset as usize);
    let line_end = |offset: usize| file.text[offset..].find('\n').map_or(file.text.len(), |length| offset + length);
    let start = file.text[..boundary(first.start)].rfind('\n').map_or(0, |newline| newline + 1);
    let shown = &file.text[start..line_end(boundary(last.start))];
    if shown.lines().any(|line| line.len() > LONGEST_SHOWN_LINE) {
        let remarks = marks.iter().filter(|(_, remark)| !remark.is_empty());
        return remarks.map(|(span, remark)| format!("    {span}: {remark}\n")).collect();
    }
    // Empty lines give the others their numbers. What is a line break only to ariadne becomes a space.
    let padding = first.start_position().line as usize - 1;
    let source = format!("{}{} ", "\n".repeat(padding), shown.replace(['\r', '\x0b', '\x0c'], " "));
    let range = |span: Span| -> Range<usize> {
        let from = boundary(span.start);
        let to = boundary(span.end).min(line_end(from)).max(from + 1);
        padding + from - start..source.ceil_char_boundary(padding + to - start)
    };
    let config = Config::new().with_color(style == Style::Coloured).with_index_type(IndexType::Byte).with_tab_width(8);
    let config = config.with_char_set(if style == Style::Coloured { CharSet::Unicode } else { CharSet::Ascii });
    let labels = marks.iter().map(|&(span, remark)| {
        let label = Label::new(range(span)).with_color(if span == main { colour } else { Color::Blue });
        label.with_message(if remark.is_empty() { "here" } else { remark })
    });
    let report = Report::build(ReportKind::Error, range(first)).with_config(config).with_labels(labels).finish();
    let mut written = Vec::new();
    report.write(ariadne::Source::from(&source), &mut written).expect("a vector takes any bytes");
    let written = String::from_utf8_lossy(&written);
    // The heading, the file's name and the closing rule are ours to write.
    let lines: Vec<_> = written.lines().skip(3).collect();
    let elsewhere = (first.file != main.file).then(|| format!("    in {}:\n", file.path));
    elsewhere
        .into_iter()
        .chain(lines[..lines.len().saturating_sub(1)].iter().map(|line| format!("{}\n", line.trim_end())))
        .collect()
}

fn as_json(
    place: Option<(&str, Position, Position)>,
    is_error: bool,
    message: &[&String],
    hints: &[String],
) -> serde_json::Value {
    json!({
        "version": "1.1",
        "ghcVersion": format!("ghc-{GHC_VERSION}"),
        "span": place.map(|(file, start, end)| json!({ "file": file, "start": start, "end": end })),
        "severity": if is_error { "Error" } else { "Warning" },
        "code": null,
        "message": message,
        "hints": hints,
    })
}
