//! The outer syntax of `.cabal` and `cabal.project` files: fields and sections, nested by indentation.

use std::iter::Peekable;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use crate::report::Located;

pub struct File {
    pub path: PathBuf,
    pub items: Vec<Item>,
}

pub struct Item {
    /// In lower case.
    pub name: String,
    /// A field's value, with its line breaks, or what follows a section's name.
    pub value: String,
    /// `None` for a field.
    pub body: Option<Vec<Item>>,
    pub line: usize,
    pub column: usize,
}

impl File {
    pub fn read(path: &Path) -> Result<File> {
        let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        File::parse(path, &String::from_utf8_lossy(&bytes))
    }

    pub fn parse(path: &Path, text: &str) -> Result<File> {
        let lines = text.trim_start_matches('\u{feff}').lines().zip(1..).filter_map(|(line, number)| {
            let text = line.trim_start();
            let indent = line[..line.len() - text.len()].chars().count();
            (!text.is_empty() && !text.starts_with("--")).then_some(Line { number, indent, text: text.trim_end() })
        });
        let mut file = File { path: path.to_owned(), items: Vec::new() };
        file.items = file.block(&mut lines.peekable(), 0)?;
        Ok(file)
    }

    pub fn error(&self, item: &Item, message: impl Into<String>) -> anyhow::Error {
        anyhow!(Located { path: self.path.clone(), line: item.line, column: item.column, message: message.into() })
    }

    fn block<'a>(&self, lines: &mut Peekable<impl Iterator<Item = Line<'a>>>, least: usize) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        while let Some(Line { number, indent, text }) = lines.next_if(|line| line.indent >= least) {
            let (name, rest) = text.split_at(text.find(|c: char| !is_name_character(c)).unwrap_or(text.len()));
            let mut item =
                Item { name: name.to_lowercase(), value: String::new(), body: None, line: number, column: indent + 1 };
            if name.is_empty() || rest.ends_with('{') && !rest.contains(':') {
                return Err(self.error(&item, "expected `field: value` or a section; braces are unsupported"));
            }
            if let Some(value) = rest.trim_start().strip_prefix(':') {
                item.value = value.trim().to_owned();
                while let Some(line) = lines.next_if(|line| line.indent > indent) {
                    item.value.extend(["\n", line.text]);
                }
            } else {
                item.value = rest.split(" --").next().unwrap_or(rest).trim().to_owned();
                item.body = Some(self.block(lines, indent + 1)?);
            }
            items.push(item);
        }
        Ok(items)
    }
}

struct Line<'a> {
    number: usize,
    indent: usize,
    text: &'a str,
}

pub fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '-' | '_')
}

/// The value of the last field called `name`.
pub fn field<'a>(items: &'a [Item], name: &str) -> Option<&'a str> {
    items.iter().rfind(|item| item.name == name && item.body.is_none()).map(|item| item.value.trim())
}

/// The words of a list, which spaces or commas separate and double quotes hold together.
pub fn list(value: &str) -> Vec<String> {
    let parts = value.split('"').enumerate().flat_map(|(index, part)| match index % 2 {
        0 => part.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()).collect(),
        _ => vec![part],
    });
    parts.map(str::to_owned).collect()
}

/// The words of an options field, in which a comma or a quote inside a word is part of it.
pub fn options(value: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut rest = value.trim_start();
    while !rest.is_empty() {
        let mut quoted = serde_json::Deserializer::from_str(rest).into_iter::<String>();
        let (word, length) = match quoted.next() {
            Some(Ok(word)) => (word, quoted.byte_offset()),
            _ => rest.split_whitespace().next().map_or_else(Default::default, |word| (word.to_owned(), word.len())),
        };
        words.push(word);
        rest = rest[length..].trim_start();
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nests_by_indentation() {
        let text = "\u{feff}Name: a\r\nlibrary\r\n\t-- why\r\n\tif os(linux)\r\n\t\tdirs : x,\r\n\t\t\t\"y z\"\r\n";
        let file = File::parse(Path::new("a.cabal"), text).unwrap();
        assert_eq!(field(&file.items, "name"), Some("a"));
        let conditional = &file.items[1].body.as_ref().unwrap()[0];
        assert_eq!((conditional.value.as_str(), conditional.line), ("os(linux)", 4));
        assert_eq!(list(field(conditional.body.as_ref().unwrap(), "dirs").unwrap()), ["x", "y z"]);
    }

    #[test]
    fn options_keep_commas_and_inner_quotes() {
        let words = options(r#"-Wl,-s "-with-rtsopts=-A1m -s" -DNAME="x""#);
        assert_eq!(words, ["-Wl,-s", "-with-rtsopts=-A1m -s", "-DNAME=\"x\""]);
    }
}
