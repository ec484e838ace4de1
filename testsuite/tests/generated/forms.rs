//! Reads `forms.txt`, which says how it is written.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::types::Type;

pub struct Form {
    pub weight: usize,
    pub ty: Type,
    pub pieces: Vec<Piece>,
}

pub enum Piece {
    Text(&'static str),
    Name(&'static str),
    Type(Type),
    OneOf(Vec<Vec<Piece>>),
    Hole { bound: Vec<(&'static str, Type)>, ty: Type },
}

pub fn section(name: &str) -> &'static [Form] {
    static TEXT: LazyLock<String> = LazyLock::new(|| include_str!("forms.txt").replace("\n    ", " "));
    static SECTIONS: LazyLock<HashMap<&str, Vec<Form>>> = LazyLock::new(|| {
        let sections = TEXT.split("\n[").skip(1).map(|section| split(section, "]\n"));
        let is_form = |line: &&str| !line.is_empty() && !line.starts_with('#');
        sections.map(|(name, lines)| (name, lines.lines().filter(is_form).map(form).collect())).collect()
    });
    &SECTIONS[name]
}

fn split(text: &'static str, separator: &str) -> (&'static str, &'static str) {
    text.split_once(separator).unwrap_or_else(|| panic!("forms.txt lacks {separator:?} in {text:?}"))
}

fn form(line: &'static str) -> Form {
    let (weight, rest) = split(line, " ");
    let (ty, text) = split(rest, " = ");
    Form { weight: weight.parse().expect("a form starts with its weight"), ty: Type::parse(ty), pieces: pieces(text) }
}

fn pieces(mut text: &'static str) -> Vec<Piece> {
    let mut read = Vec::new();
    while !text.is_empty() {
        let word_end = text[1..].find(|it: char| !it.is_ascii_lowercase()).map_or(text.len(), |length| length + 1);
        let (piece, rest) = if let Some(rest) = text.strip_prefix("<<") {
            let (inside, rest) = split(rest, ">>");
            (hole(inside), rest)
        } else if let Some(rest) = text.strip_prefix("<?") {
            let (inside, rest) = split(rest, "?>");
            (Piece::OneOf(inside.split(',').map(pieces).collect()), rest)
        } else {
            let (word, rest) = text.split_at(word_end);
            match word.split_at(1) {
                ("$", name) if !name.is_empty() => (Piece::Name(name), rest),
                ("@", name) if !name.is_empty() => (Piece::Type(Type::parse(name)), rest),
                _ => (Piece::Text(word), rest),
            }
        };
        read.push(piece);
        text = rest;
    }
    read
}

fn hole(text: &'static str) -> Piece {
    let (bound, ty) = text.split_once(" => ").unwrap_or(("", text));
    let bound = bound.split(", ").filter_map(|binder| binder.split_once(':'));
    Piece::Hole { bound: bound.map(|(name, ty)| (name, Type::parse(ty))).collect(), ty: Type::parse(ty) }
}
