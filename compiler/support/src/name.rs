//! Interned text, and the names of modules and of what they define.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Interned, Interner, pooled};

/// Interned text. It orders alphabetically.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Symbol(Interned<Box<str>>);

impl Symbol {
    pub fn new(text: &str) -> Self {
        static SYMBOLS: Interner<Box<str>> = Interner::new();
        Self(SYMBOLS.intern_with(text, || text.into()))
    }

    #[inline]
    pub fn as_str(self) -> &'static str {
        self.0.get()
    }

    /// Whether the text is spelt like an operator, and so needs parentheses to stand alone.
    pub fn is_operator(self) -> bool {
        self.as_str().starts_with(|first: char| !first.is_alphanumeric() && !"_([".contains(first))
    }
}

pooled!(Symbol, |symbol| symbol.as_str(), |text: String| Symbol::new(&text));

/// The [`Symbol`] of a string literal, interned once.
#[macro_export]
macro_rules! symbol {
    ($text:expr) => {{
        static SYMBOL: std::sync::LazyLock<$crate::Symbol> = std::sync::LazyLock::new(|| $crate::Symbol::new($text));
        *SYMBOL
    }};
}

impl Ord for Symbol {
    fn cmp(&self, other: &Self) -> Ordering {
        self.as_str().cmp(other.as_str())
    }
}

impl PartialOrd for Symbol {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A module's identity. A user's module may have the same text as a bundled one, and is then another module.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ModuleName {
    pub text: Symbol,
    pub bundled: bool,
}

impl ModuleName {
    pub fn bundled(text: &str) -> Self {
        Self { text: Symbol::new(text), bundled: true }
    }

    pub fn user(text: &str) -> Self {
        Self { text: Symbol::new(text), bundled: false }
    }

    pub fn as_str(self) -> &'static str {
        self.text.as_str()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Namespace {
    /// Variables, fields, methods, data constructors and pattern synonyms.
    Value,
    /// Type constructors, classes and families.
    Type,
}

type NameParts = (ModuleName, Namespace, Symbol);

/// Something defined at the top level of a module. The text of a generated name contains a `$` and a letter, as in
/// `$fShowInt`, which no name in a program can.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name(Interned<NameParts>);

impl Name {
    pub fn new(module: ModuleName, namespace: Namespace, text: Symbol) -> Self {
        static NAMES: Interner<NameParts> = Interner::new();
        Self(NAMES.intern(&(module, namespace, text)))
    }

    pub fn value(module: ModuleName, text: &str) -> Self {
        Self::new(module, Namespace::Value, Symbol::new(text))
    }

    #[inline]
    pub fn module(self) -> ModuleName {
        self.0.get().0
    }

    #[inline]
    pub fn namespace(self) -> Namespace {
        self.0.get().1
    }

    #[inline]
    pub fn text(self) -> Symbol {
        self.0.get().2
    }

    #[inline]
    pub fn as_str(self) -> &'static str {
        self.text().as_str()
    }

    /// A generated value of the same module, such as `$WJust` for the prefix `$W`.
    pub fn prefixed(self, prefix: &str) -> Self {
        Self::value(self.module(), &format!("{prefix}{}", self.text()))
    }
}

pooled!(Name, |name| name.0.get(), |parts: NameParts| Name::new(parts.0, parts.1, parts.2));

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.get().cmp(other.0.get())
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

macro_rules! display_as_text {
    ($($named:ty),*) => {$(
        impl fmt::Display for $named {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.pad(self.as_str())
            }
        }
    )*};
}

display_as_text!(Symbol, ModuleName, Name);

impl fmt::Debug for Symbol {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{self}")
    }
}

impl fmt::Debug for ModuleName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{self}")
    }
}

/// `Debug` qualifies the name with its module; `Display` does not.
impl fmt::Debug for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{self}", self.module())
    }
}
