//! The types of generated terms, and the patterns over them that forms are written with.

use std::collections::BTreeMap;
use std::fmt;

/// Written prefix, with the synonyms of `Support.hs`. A head of one lower-case letter is a variable.
#[derive(Clone, Debug, PartialEq)]
pub struct Type {
    pub head: &'static str,
    pub args: Vec<Type>,
}

pub type Substitution = BTreeMap<&'static str, Type>;

/// What a type variable ranges over.
#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Any,
    /// What `seq` may force: compilers are free to make a bottom function into a lambda.
    Data,
    Ordered,
    Number,
    FixedWidth,
    Floating,
    Monad,
}

const FIXED_WIDTH: &[&str] = &["Int", "Int8", "Int16", "Int32", "Word", "Word8", "Word32"];
const FLOATING: &[&str] = &["Double", "Float"];
const MONADS: &[&str] = &["IO", "Counter", "LazyCounter", "Fallible"];

impl Sort {
    pub fn of(variable: &str) -> Option<Sort> {
        Some(match variable {
            "a" | "b" | "c" | "r" => Sort::Any,
            "d" | "e" => Sort::Data,
            "o" => Sort::Ordered,
            "n" => Sort::Number,
            "i" | "j" => Sort::FixedWidth,
            "f" => Sort::Floating,
            "m" => Sort::Monad,
            _ => return None,
        })
    }

    pub fn admits(self, ty: &Type) -> bool {
        match self {
            Sort::Any => true,
            Sort::Data => !matches!(ty.head, "Fn" | "Act"),
            Sort::Ordered => {
                let is_container = matches!(ty.head, "Bool" | "Char" | "Shape" | "List" | "Maybe" | "Pair" | "Either");
                Sort::Number.admits(ty) || is_container && ty.args.iter().all(|arg| self.admits(arg))
            }
            Sort::Number => ty.head == "Integer" || Sort::FixedWidth.admits(ty) || Sort::Floating.admits(ty),
            Sort::FixedWidth => FIXED_WIDTH.contains(&ty.head),
            Sort::Floating => FLOATING.contains(&ty.head),
            Sort::Monad => MONADS.contains(&ty.head),
        }
    }

    /// Patterns for its members. One that is repeated is likelier.
    pub fn patterns(self, compound: bool) -> &'static [&'static str] {
        match self {
            Sort::Any if compound => &["d", "d", "d", "d", "Fn a b", "Act m a"],
            Sort::Data if compound => &[
                "List a",
                "List a",
                "List a",
                "Maybe a",
                "Maybe a",
                "Pair a b",
                "Pair a b",
                "Pair a b",
                "Either a b",
                "Strict d e",
                "Record a",
                "Wrapped d",
                "Term a",
                "Machine a",
                "Frozen a",
                "Some",
            ],
            Sort::Ordered if compound => &["List o", "Maybe o", "Pair o Int"],
            Sort::Any | Sort::Data | Sort::Ordered => &["Int", "Int", "Int", "n", "n", "Bool", "Bool", "Char", "Shape"],
            Sort::Number => &["i", "i", "i", "f", "Integer"],
            Sort::FixedWidth => FIXED_WIDTH,
            Sort::Floating => FLOATING,
            Sort::Monad => MONADS,
        }
    }
}

impl Type {
    pub fn parse(text: &'static str) -> Type {
        Self::application(&mut { text })
    }

    /// Reads up to the end, or through the closing bracket.
    fn application(text: &mut &'static str) -> Type {
        let mut atoms = Vec::new();
        loop {
            *text = text.trim_start();
            let (word, rest) = text.split_at(text.find([' ', '(', ')']).unwrap_or(text.len()));
            if !word.is_empty() {
                *text = rest;
                atoms.push(Type { head: word, args: Vec::new() });
            } else if let Some(inside) = rest.strip_prefix('(') {
                *text = inside;
                atoms.push(Self::application(text));
            } else {
                *text = rest.strip_prefix(')').unwrap_or(rest);
                return Type { head: atoms.remove(0).head, args: atoms };
            }
        }
    }

    /// Extends `found` so that this pattern becomes `ty`.
    pub fn matches(&self, ty: &Type, found: &mut Substitution) -> bool {
        match Sort::of(self.head) {
            Some(sort) => sort.admits(ty) && found.entry(self.head).or_insert_with(|| ty.clone()) == ty,
            None => self.head == ty.head && self.args.iter().zip(&ty.args).all(|(part, ty)| part.matches(ty, found)),
        }
    }

    pub fn mentions(&self, head: &str) -> bool {
        self.head == head || self.args.iter().any(|arg| arg.mentions(head))
    }

    pub fn size(&self) -> usize {
        1 + self.args.iter().map(Type::size).sum::<usize>()
    }

    /// The arguments that a function of this type needs to give a `result`.
    pub fn arguments_for(&self, result: &Type) -> Option<Vec<Type>> {
        match (self.head, &self.args[..]) {
            _ if self == result => Some(Vec::new()),
            ("Fn", [argument, rest]) => Some([vec![argument.clone()], rest.arguments_for(result)?].concat()),
            _ => None,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.args.is_empty() {
            return out.write_str(self.head);
        }
        write!(out, "({}", self.head)?;
        self.args.iter().try_for_each(|arg| write!(out, " {arg}"))?;
        out.write_str(")")
    }
}
