//! Modules, imports and exports.

use super::*;
use crate::Extensions;

#[derive(Clone, Debug)]
pub struct Module {
    pub header: Header,
    pub extensions: Extensions,
    /// The parser makes one group of all. The resolver splits it into strongly connected components, in dependency
    /// order; a declaration depends on every type, class and promoted constructor that it mentions, except in its
    /// deriving clauses and default methods.
    pub type_groups: Vec<Vec<TypeDeclaration>>,
    pub family_instances: Vec<FamilyInstance>,
    pub instances: Vec<Instance>,
    pub derivings: Vec<StandaloneDeriving>,
    /// The types of the `default` declaration.
    pub default_types: Option<(Vec<Type>, Span)>,
    pub foreign_imports: Vec<ForeignImport>,
    pub foreign_exports: Vec<ForeignExport>,
    pub bindings: Bindings,
    pub rules: Vec<Rule>,
    pub complete_sets: Vec<CompleteSet>,
    /// Empty after resolution.
    pub annotations: Vec<Annotation>,
    /// Set by the resolver. Generated code takes its `LocalId`s from here on.
    pub local_count: u32,
}

/// A module up to the end of its imports.
#[derive(Clone, Debug)]
pub struct Header {
    /// `Main` where there is no `module` line. The parser takes this, and each imported module, for a user's; the
    /// driver marks the bundled ones before resolution.
    pub name: ModuleName,
    /// Where the name is written, or the start of the file.
    pub span: Span,
    pub has_module_line: bool,
    pub deprecation: Option<String>,
    pub exports: Option<Vec<Export>>,
    /// With the implicit import of the Prelude, where there is one.
    pub imports: Vec<Import>,
}

#[derive(Clone, Debug)]
pub struct Import {
    pub module: ModuleName,
    /// Where the module's name is written.
    pub module_span: Span,
    pub package: Option<Symbol>,
    pub qualified: bool,
    pub alias: Option<Symbol>,
    pub list: ImportList,
    /// Marked `{-# SOURCE #-}`.
    pub is_source: bool,
    pub is_implicit: bool,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ImportList {
    All,
    Only(Vec<Item>),
    Hiding(Vec<Item>),
}

#[derive(Clone, Debug)]
pub enum Export {
    Item(Item),
    Module(Symbol, Span),
}

/// An entry of an import or export list. Its identifiers stay unresolved.
#[derive(Clone, Debug)]
pub struct Item {
    pub kind: ItemKind,
    pub name: Ident,
    /// Whether its parentheses hold `..`.
    pub all_children: bool,
    pub children: Vec<Ident>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Value,
    /// A type or class; in a `hiding` list also the constructor of that name.
    Type,
    /// `pattern P`
    Pattern,
}
