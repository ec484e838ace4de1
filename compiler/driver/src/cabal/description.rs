//! A `.cabal` file as components, with its common stanzas imported and its conditions decided.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::condition::{self, Assignment};
use super::fields::{self, File, Item};

pub struct Description<'a> {
    pub file: &'a File,
    pub name: &'a str,
    pub version: &'a str,
    pub components: Vec<Component<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Library,
    Executable,
    TestSuite,
    Benchmark,
}

pub struct Component<'a> {
    pub kind: Kind,
    /// The main library has its package's name.
    pub name: &'a str,
    pub header: &'a Item,
    fields: Vec<&'a Item>,
}

impl<'a> Description<'a> {
    /// `chosen` overrides the defaults of the flags that the file declares.
    pub fn new(file: &'a File, chosen: &Assignment) -> Result<Description<'a>> {
        let required = |name| {
            fields::field(&file.items, name).with_context(|| format!("{} has no `{name}` field", file.path.display()))
        };
        let (name, version) = (required("name")?, required("version")?);
        let declared = sections(file).filter(|(item, _)| item.name == "flag").map(|(item, body)| {
            let flag = item.value.to_lowercase();
            let default = fields::field(body, "default").is_none_or(|value| value.eq_ignore_ascii_case("true"));
            let value = chosen.get(&flag).copied().unwrap_or(default);
            (flag, value)
        });
        let flags = declared.collect();
        let mut components = Vec::new();
        for (header, body) in sections(file) {
            let kind = match header.name.as_str() {
                "library" => Kind::Library,
                "executable" => Kind::Executable,
                "test-suite" => Kind::TestSuite,
                "benchmark" => Kind::Benchmark,
                "flag" | "common" | "source-repository" | "custom-setup" => continue,
                other => return Err(file.error(header, format!("`{other}` sections are unsupported"))),
            };
            let name = if header.value.is_empty() { name } else { header.value.trim_matches('"') };
            if !name.chars().all(|c| fields::is_name_character(c) || c == '.') {
                return Err(file.error(header, format!("`{name}` is not a name for a component")));
            }
            let mut component = Component { kind, name, header, fields: Vec::new() };
            flatten(file, body, &flags, &mut component.fields)?;
            if !component.last("buildable").is_some_and(|item| item.value.eq_ignore_ascii_case("false")) {
                components.push(component);
            }
        }
        Ok(Description { file, name, version, components })
    }

    pub fn folder(&self) -> &'a Path {
        self.file.path.parent().unwrap_or(Path::new(""))
    }
}

fn sections(file: &File) -> impl Iterator<Item = (&Item, &[Item])> {
    file.items.iter().filter_map(|item| Some((item, item.body.as_deref()?)))
}

fn flatten<'a>(file: &'a File, items: &'a [Item], flags: &Assignment, fields: &mut Vec<&'a Item>) -> Result<()> {
    // Whether a branch of the `if` before has been taken.
    let mut taken = true;
    for item in items {
        match (item.name.as_str(), &item.body) {
            ("import", None) => {
                for name in fields::list(&item.value) {
                    // A stanza sees only those above it, so imports cannot form a cycle.
                    let mut above = sections(file).take_while(|(section, _)| section.line < item.line).peekable();
                    let stanza = std::iter::from_fn(|| above.next().filter(|_| above.peek().is_some()))
                        .find(|(section, _)| section.name == "common" && section.value == name);
                    let missing = || file.error(item, format!("no `common {name}` stands above this section"));
                    flatten(file, stanza.ok_or_else(missing)?.1, flags, fields)?;
                }
            }
            (_, None) => fields.push(item),
            (keyword @ ("if" | "elif" | "else"), Some(body)) => {
                taken &= keyword != "if";
                let holds = || condition::holds(&item.value, flags).map_err(|message| file.error(item, message));
                if !taken && (keyword == "else" || holds()?) {
                    taken = true;
                    flatten(file, body, flags, fields)?;
                }
            }
            (other, Some(_)) => return Err(file.error(item, format!("expected `:` after `{other}`"))),
        }
    }
    Ok(())
}

impl<'a> Component<'a> {
    pub fn all(&self, name: &str) -> impl Iterator<Item = &'a Item> {
        self.fields.iter().copied().filter(move |item| item.name == name)
    }

    pub fn last(&self, name: &str) -> Option<&'a Item> {
        self.all(name).last()
    }

    pub fn list(&self, name: &str) -> Vec<String> {
        self.all(name).flat_map(|item| fields::list(&item.value)).collect()
    }

    pub fn options(&self, name: &str) -> Vec<String> {
        self.all(name).flat_map(|item| fields::options(&item.value)).collect()
    }

    pub fn paths(&self, name: &str, folder: &Path) -> Vec<PathBuf> {
        self.list(name).iter().map(|path| folder.join(path)).collect()
    }

    /// Each dependency's package and library, with the field that names it.
    pub fn dependencies(&self) -> Vec<(&'a str, &'a str, &'a Item)> {
        let name_of = |text: &'a str| text.trim_start().split(|c| !fields::is_name_character(c)).next().unwrap_or("");
        let mut dependencies = Vec::new();
        for item in self.all("build-depends") {
            let mut depth = 0;
            let entries = item.value.split(|character| {
                depth += i32::from(character == '{') - i32::from(character == '}');
                character == ',' && depth == 0
            });
            for entry in entries.filter(|entry| !name_of(entry).is_empty()) {
                let libraries = match entry.split_once(':').map(|(_, libraries)| libraries.trim_start()) {
                    Some(set) if set.starts_with('{') => set[1..].split('}').next().unwrap_or(""),
                    Some(library) => name_of(library),
                    None => name_of(entry),
                };
                dependencies.extend(libraries.split(',').map(|library| (name_of(entry), name_of(library), item)));
            }
        }
        dependencies
    }
}
