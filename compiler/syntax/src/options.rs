//! The `LANGUAGE` and `OPTIONS_GHC` pragmas at the top of a file, which decide how the rest is read.

use crate::lexer::{block_comment_length, pragma_word};
use chumsky::prelude::*;
use tenon_support::{FileId, Span};

#[derive(Clone, Debug, Default)]
pub struct FileOptions {
    /// The names in `LANGUAGE` pragmas, not yet checked.
    pub languages: Vec<(String, Span)>,
    /// The words of `OPTIONS_GHC` pragmas.
    pub flags: Vec<(String, Span)>,
}

/// Reads the pragmas before a file's first token. It skips preprocessor lines, so that it can find `CPP`.
pub fn file_options(source: &str, file: FileId) -> FileOptions {
    let mut options = FileOptions::default();
    let mut rest = source.trim_start();
    loop {
        if rest.starts_with("--") || rest.starts_with('#') {
            rest = rest.split_once('\n').map_or("", |(_, next)| next);
        } else if let Some(length) = rest.starts_with("{-").then(|| block_comment_length(rest)).flatten() {
            let (pragma, next) = rest.split_at(length);
            if let Some((word, body_start)) = pragma_word(pragma) {
                let offset = source.len() - rest.len() + body_start;
                let body = pragma[body_start..].trim_end_matches("-}").trim_end_matches('#');
                let place = |(word, span): (String, SimpleSpan)| {
                    (word, Span { file, start: (offset + span.start) as u32, end: (offset + span.end) as u32 })
                };
                match word.to_ascii_uppercase().as_str() {
                    "LANGUAGE" => options.languages.extend(language_names(body).into_iter().map(place)),
                    "OPTIONS_GHC" | "OPTIONS" => options.flags.extend(flags(body).into_iter().map(place)),
                    _ => {}
                }
            }
            rest = next;
        } else {
            return options;
        }
        rest = rest.trim_start();
    }
}

type Words = Vec<(String, SimpleSpan)>;

fn language_names(body: &str) -> Words {
    let line_comment = just::<_, _, extra::Default>("--").or(just("#")).then(none_of('\n').repeated()).ignored();
    let block_comment = just("{-").then(any().and_is(just("-}").not()).repeated()).then(just("-}")).ignored();
    let blank = any().filter(|c: &char| c.is_whitespace() || *c == ',').ignored();
    let filler = choice((blank, line_comment, block_comment)).repeated();
    let name = any().and_is(filler.at_least(1).not()).repeated().at_least(1).collect::<String>();
    let names = name.map_with(|name, extra| (name, extra.span())).then_ignore(filler).repeated().collect();
    filler.ignore_then(names).parse(body).into_output().unwrap_or_default()
}

fn flags(body: &str) -> Words {
    let quoted = none_of::<_, _, extra::Default>('"').repeated().to_slice().padded_by(just('"'));
    let part = quoted.or(any().filter(|c: &char| !c.is_whitespace()).to_slice());
    let flag =
        part.repeated().at_least(1).collect::<Vec<&str>>().map_with(|parts, extra| (parts.concat(), extra.span()));
    flag.padded().repeated().collect().padded().parse(body).into_output().unwrap_or_default()
}
