//! The syntax tree. The parser builds it and the resolver rewrites it in place. After resolution:
//!
//! 1. every [`Ident`] has its [`Resolution`], binders and type variables too, except where a field says otherwise;
//! 2. no `Surface` node is left: operators are associated, parentheses dropped, and puns, record wildcards, tuple
//!    sections, `mdo`, `rec`, parallel and monad comprehensions and record dots are spelt out in the other forms;
//! 3. clauses are grouped into functions, and bindings into dependency order with their signatures and pragmas;
//! 4. implicit quantification is explicit in [`SigType::implicit`], and a scoped type variable has the
//!    [`LocalId`] of the binder that scopes over it.

mod binding;
mod declaration;
mod expr;
mod literal;
mod module;
mod pattern;
mod types;

pub use binding::*;
pub use declaration::*;
pub use expr::*;
pub use literal::*;
pub use module::*;
pub use pattern::*;
pub use types::*;

use serde::{Deserialize, Serialize};
use std::fmt;
use tenon_support::{ModuleName, Name, Span, Symbol};

/// A local variable or type variable. Each binding site in a module has its own, below [`Module::local_count`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LocalId(pub u32);

/// What an identifier refers to, or what a binder defines. Top-level binders are `Global`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Resolution {
    Unresolved,
    Local(LocalId),
    Global(Name),
}

/// An identifier or operator as written, without parentheses or backticks.
#[derive(Clone, Copy, Debug)]
pub struct Ident {
    pub text: Symbol,
    pub qualifier: Option<Symbol>,
    pub span: Span,
    pub resolution: Resolution,
}

impl Ident {
    pub fn unresolved(text: Symbol, span: Span) -> Ident {
        Ident { text, qualifier: None, span, resolution: Resolution::Unresolved }
    }

    pub fn local(text: Symbol, id: LocalId, span: Span) -> Ident {
        Ident { text, qualifier: None, span, resolution: Resolution::Local(id) }
    }

    pub fn global(name: Name, span: Span) -> Ident {
        Ident { text: name.text(), qualifier: None, span, resolution: Resolution::Global(name) }
    }

    /// The global name of an identifier that can only be global: a constructor, type, class or top-level binder.
    pub fn name(&self) -> Name {
        match self.resolution {
            Resolution::Global(name) => name,
            _ => panic!("`{self}` is not resolved to a global name"),
        }
    }

    /// The id of an identifier that can only be local, such as a type variable.
    pub fn local_id(&self) -> LocalId {
        match self.resolution {
            Resolution::Local(id) => id,
            _ => panic!("`{self}` is not resolved to a local"),
        }
    }

    /// Whether this is spelt like a constructor: with a capital, a colon or brackets.
    pub fn is_constructor(&self) -> bool {
        is_constructor_text(self.text.as_str())
    }
}

pub fn is_constructor_text(text: &str) -> bool {
    text.starts_with(|first| matches!(first, ':' | '(' | '[') || crate::lexer::is_capital(first))
}

impl fmt::Display for Ident {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.qualifier {
            Some(qualifier) => write!(out, "{qualifier}.{}", self.text),
            None => write!(out, "{}", self.text),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boxity {
    Boxed,
    Unboxed,
}

/// Which alternative of an unboxed sum is meant; `index` counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SumAlternative {
    pub index: u32,
    pub arity: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Associativity {
    Left,
    Right,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixity {
    pub associativity: Associativity,
    pub precedence: i8,
}

impl Default for Fixity {
    fn default() -> Fixity {
        Fixity { associativity: Associativity::Left, precedence: 9 }
    }
}

impl fmt::Display for Fixity {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let keyword = match self.associativity {
            Associativity::Left => "infixl",
            Associativity::Right => "infixr",
            Associativity::None => "infix",
        };
        write!(out, "{keyword} {}", self.precedence)
    }
}

/// One element of an operator chain whose fixities are not yet known.
#[derive(Clone, Debug)]
pub enum ChainItem<T> {
    Operand(T),
    Operator(Ident),
    /// A type operator with a promotion tick.
    PromotedOperator(Ident),
    /// A prefix minus.
    Negate(Span),
}

/// The braces of a record construction, update or pattern, as written.
#[derive(Clone, Debug)]
pub struct WrittenFields<T> {
    /// A field without a value is a pun.
    pub fields: Vec<(Ident, Option<T>)>,
    /// Where the `..` is.
    pub wildcard: Option<Span>,
}

/// `label = value`. The label keeps its text and resolves to the field's selector.
#[derive(Clone, Debug)]
pub struct FieldBinding<T> {
    pub label: Ident,
    pub value: T,
}
