//! Name resolution: ties every identifier of a module to its definition, in place, and works out what the module
//! exports. What holds of the tree afterwards is stated in [`tenon_syntax::ast`].

mod bindings;
mod classes;
mod comprehensions;
mod declarations;
mod definitions;
mod exports;
mod expr;
mod fixity;
mod imports;
mod interface;
mod locals;
mod lookup;
mod patterns;
mod records;
mod recursive_do;
mod scope;
mod sugar;
mod synonyms;
mod types;
mod warnings;

pub use interface::Interface;
pub use scope::Scope;
pub use warnings::Warnings;

use locals::{Local, LocalScope};
use lookup::Usage;
use tenon_support::{Diagnostic, ModuleName, Name, Namespace, Span, Symbol};
use tenon_syntax::ast::{Ident, Module, Resolution};
use tenon_syntax::{Extension, Extensions};

const MAX_ERRORS: usize = 50;

/// The other modules of a program.
pub trait Modules {
    /// The interface of a module that the one being resolved imports.
    fn interface(&self, module: ModuleName) -> &'static Interface;

    /// A module to import for a name that is not in scope.
    fn suggest_import(&self, _namespace: Namespace, _text: Symbol) -> Option<ModuleName> {
        None
    }
}

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub warnings: Warnings,
    /// For a program's main module, the name of the entry point.
    pub main_is: Option<Symbol>,
    /// Whether `assert` stands for the function that checks its condition.
    pub checks_assertions: bool,
}

pub struct Resolved {
    pub interface: Interface,
    pub scope: Scope,
    /// The entry point, if [`Options::main_is`] asked for one.
    pub main: Option<Name>,
    pub warnings: Vec<Diagnostic>,
}

pub fn resolve_module(
    module: &mut Module,
    modules: &dyn Modules,
    options: &Options,
) -> Result<Resolved, Vec<Diagnostic>> {
    let mut resolver = Resolver {
        modules,
        extensions: module.extensions,
        enabled_warnings: options.warnings,
        checks_assertions: options.checks_assertions,
        scope: Scope::new(module.header.name),
        usage: Usage::default(),
        locals: Vec::new(),
        values: LocalScope::default(),
        type_variables: LocalScope::default(),
        implicit: None,
        wildcards: 0,
        mentions: Vec::new(),
        is_probing: false,
        errors: Vec::new(),
        warnings: Vec::new(),
    };
    resolver.import_all(&module.header.imports);
    resolver.stop_at_errors()?;
    resolver.top_level(module);
    let main = options.main_is.and_then(|text| resolver.entry_point(&module.header, text));
    let interface = resolver.exports(&module.header, main);
    resolver.stop_at_errors()?;
    resolver.warn_about_module(module, &interface);
    module.local_count = resolver.locals.len() as u32;
    resolver.warnings.sort_by_key(|warning| warning.span);
    Ok(Resolved { interface, scope: resolver.scope, main, warnings: resolver.warnings })
}

struct Resolver<'a> {
    modules: &'a dyn Modules,
    extensions: Extensions,
    enabled_warnings: Warnings,
    checks_assertions: bool,
    scope: Scope,
    usage: Usage,
    /// Indexed by `LocalId`.
    locals: Vec<Local>,
    values: LocalScope,
    type_variables: LocalScope,
    /// While a type binds its free variables, those met so far.
    implicit: Option<Vec<Ident>>,
    /// How many `_` have been met in types.
    wildcards: usize,
    /// Each use of a local variable or of something that this module defines; dependencies are read off it.
    mentions: Vec<Resolution>,
    /// Set while a copy of some code is resolved only to see what it mentions.
    is_probing: bool,
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl Resolver<'_> {
    fn has(&self, extension: Extension) -> bool {
        self.extensions.contains(extension)
    }

    fn require(&mut self, extension: Extension, span: Span, what: &str) {
        if !self.has(extension) {
            self.error(span, extension.needed_for(what));
        }
    }

    fn wants_errors(&self) -> bool {
        !self.is_probing && self.errors.len() < MAX_ERRORS
    }

    fn report(&mut self, error: Diagnostic) {
        if self.wants_errors() {
            self.errors.push(error);
        }
    }

    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::error(span, message));
    }

    /// Reports that `name` has a second of something of which it may have one, such as a definition.
    fn duplicate(&mut self, name: &Ident, other: Span, what: &str) {
        let (first, second) = (other.min(name.span), other.max(name.span));
        let error = Diagnostic::error(second, format!("`{name}` has more than one {what}"));
        self.report(error.label(first, "the first is here").label(second, "another is here"));
    }

    fn stop_at_errors(&mut self) -> Result<(), Vec<Diagnostic>> {
        self.errors.sort_by_key(|error| error.span);
        self.errors.dedup();
        if self.errors.is_empty() { Ok(()) } else { Err(std::mem::take(&mut self.errors)) }
    }
}
