//! Defining and expanding macros.

use std::cell::Cell;
use tenon_support::FxHashMap;

/// Stands for a removed comment: it separates words during expansion, and then vanishes.
pub(super) const JOINT: char = '\u{1}';

const MAX_DEPTH: usize = 200;
/// Macros that each use another twice would otherwise take exponential time.
const MAX_EXPANDED_BYTES: usize = 64 << 20;

#[derive(Default)]
pub(super) struct Macros {
    definitions: FxHashMap<String, Macro>,
    /// The values of `__FILE__` and `__LINE__`.
    pub place: (String, usize),
    expanded_bytes: Cell<usize>,
}

struct Macro {
    parameters: Option<Vec<String>>,
    body: String,
}

/// Gives the next line, where the arguments of a macro go on.
type More<'a> = &'a mut dyn FnMut() -> Option<String>;

fn is_word_part(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

pub(super) fn word_length(text: &str) -> usize {
    text.find(|character| !is_word_part(character)).unwrap_or(text.len())
}

/// The length of the word, quotation or single character that the text starts with.
fn piece_length(text: &str) -> usize {
    let mut characters = text.char_indices();
    match characters.next() {
        Some((_, quote @ ('"' | '\''))) => {
            while let Some((index, character)) = characters.next() {
                if character == quote || character == '\n' {
                    return index + 1;
                } else if character == '\\' {
                    characters.next();
                }
            }
            text.len()
        }
        Some((_, first)) => word_length(text).max(first.len_utf8()),
        None => 0,
    }
}

impl Macros {
    pub fn define(&mut self, definition: &str) -> Result<(), String> {
        let (name, mut body) = definition.split_at(word_length(definition));
        if name.is_empty() {
            return Err("`#define` needs the name of a macro".into());
        }
        let mut parameters = None;
        if let Some(rest) = body.strip_prefix('(') {
            let list;
            (list, body) = rest.split_once(')').ok_or_else(|| format!("the parameters of `{name}` have no `)`"))?;
            parameters =
                Some(list.split(',').map(|parameter| parameter.replace(JOINT, "").trim().to_string()).collect());
        }
        let body = body.trim_matches(|character: char| character.is_whitespace() || character == JOINT).to_string();
        self.definitions.insert(name.into(), Macro { parameters, body });
        Ok(())
    }

    pub fn undefine(&mut self, name: &str) {
        self.definitions.remove(&name[..word_length(name)]);
    }

    pub fn is_defined(&self, name: &str) -> bool {
        self.definitions.contains_key(name)
    }

    pub fn expand(&self, line: &str, more: More) -> Result<String, String> {
        self.expand_as(line, more, false)
    }

    /// Expands the test of an `#if`, where `defined` is an operator.
    pub fn expand_condition(&self, test: &str) -> Result<String, String> {
        self.expand_as(test, &mut || None, true)
    }

    fn expand_as(&self, line: &str, more: More, is_condition: bool) -> Result<String, String> {
        let (mut text, mut position) = (line.to_string(), 0);
        let mut output = String::with_capacity(line.len());
        // The macros being rescanned, each with how much text follows its expansion.
        let mut active: Vec<(&str, usize)> = Vec::new();
        while position < text.len() {
            active.retain(|&(_, following)| text.len() - position > following);
            let end = position + piece_length(&text[position..]);
            let piece = &text[position..end];
            let mut next = end;
            match self.definitions.get_key_value(piece) {
                Some((name, definition)) if definition.parameters.is_some() || active.iter().all(|it| it.0 != name) => {
                    let before = text.len();
                    let Some((expansion, end)) = definition.instantiate(name, &mut text, end, more)? else {
                        output += name;
                        position = end;
                        continue;
                    };
                    active.iter_mut().for_each(|outer| outer.1 += text.len() - before);
                    active.push((name, text.len() - end));
                    self.check_limits(name, active.len(), expansion.len() + text.len() - end)?;
                    (text, next) = (format!("{expansion}{JOINT}{}", &text[end..]), 0);
                }
                _ if is_condition && piece == "defined" => {
                    let operand = text[end..].trim_start_matches([' ', '\t', JOINT]);
                    let inside = operand.trim_start_matches(['(', ' ', '\t']);
                    let (name, rest) = inside.split_at(word_length(inside));
                    let rest = if operand.starts_with('(') {
                        rest.trim_start().strip_prefix(')').unwrap_or(rest)
                    } else {
                        rest
                    };
                    output += if self.is_defined(name) { " 1 " } else { " 0 " };
                    next = text.len() - rest.len();
                }
                _ if piece == "__LINE__" => output += &self.place.1.to_string(),
                _ if piece == "__FILE__" => output += &format!("{:?}", self.place.0),
                _ => output.extend(piece.split(JOINT)),
            }
            position = next;
        }
        Ok(output)
    }

    fn check_limits(&self, name: &str, depth: usize, bytes: usize) -> Result<(), String> {
        self.expanded_bytes.update(|total| total + bytes);
        if depth > MAX_DEPTH {
            Err(format!("the macro `{name}` expands more than {MAX_DEPTH} deep"))
        } else if self.expanded_bytes.get() > MAX_EXPANDED_BYTES {
            Err(format!("the macros of a file may expand to at most {} MB", MAX_EXPANDED_BYTES >> 20))
        } else {
            Ok(())
        }
    }
}

impl Macro {
    /// The body for a use whose name ends at `start`, and where the use ends; nothing if it lacks its arguments.
    fn instantiate(
        &self,
        name: &str,
        text: &mut String,
        start: usize,
        more: More,
    ) -> Result<Option<(String, usize)>, String> {
        let Some(parameters) = &self.parameters else { return Ok(Some((self.body.clone(), start))) };
        let Some(inside) = text[start..].trim_start_matches([' ', '\t', JOINT]).strip_prefix('(') else {
            return Ok(None);
        };
        let (mut position, mut depth) = (text.len() - inside.len(), 1);
        let mut arguments = vec![String::new()];
        loop {
            if position == text.len() {
                *text +=
                    &format!(" {}", more().ok_or_else(|| format!("the arguments of the macro `{name}` have no `)`"))?);
            }
            let piece = &text[position..position + piece_length(&text[position..])];
            position += piece.len();
            depth += i32::from(piece == "(") - i32::from(piece == ")");
            match (piece, depth, arguments.last_mut()) {
                (_, 0, _) => break,
                (",", 1, _) | (_, _, None) => arguments.push(String::new()),
                (_, _, Some(argument)) => *argument += piece,
            }
        }
        if arguments.len() != parameters.len() {
            return Err(format!("the macro `{name}` takes {} arguments, not {}", parameters.len(), arguments.len()));
        }
        // Parameters are replaced inside quotes too.
        let (mut expansion, mut rest) = (String::new(), self.body.as_str());
        while let Some(first) = rest.chars().next() {
            let piece;
            (piece, rest) = rest.split_at(word_length(rest).max(first.len_utf8()));
            let argument = parameters.iter().position(|parameter| parameter == piece).map(|index| &arguments[index]);
            expansion += argument.map_or(piece, String::as_str);
        }
        Ok(Some((expansion, position)))
    }
}
