//! Value bindings, with their signatures and pragmas.

use super::*;

/// The value declarations of a module, `let` or `where`.
#[derive(Clone, Debug, Default)]
pub struct Bindings {
    /// As parsed. Empty after resolution.
    pub written: Vec<ValueDeclaration>,
    /// After resolution. A group sees itself and the groups before it.
    pub groups: Vec<BindingGroup>,
    /// `let ?x = e`, after resolution. These are not recursive, and never come with `groups`.
    pub implicit_parameters: Vec<(Symbol, Expr)>,
}

/// A strongly connected component of bindings: one `let` or `letrec` of the translation.
#[derive(Clone, Debug)]
pub struct BindingGroup {
    pub recursive: bool,
    /// The group split again without the edges to binders that have a complete signature, in order of inference.
    pub components: Vec<Component>,
}

/// Bindings whose types are inferred together.
#[derive(Clone, Debug)]
pub struct Component {
    /// Whether a binder without a complete signature is used within the component.
    pub recursive: bool,
    pub bindings: Vec<Binding>,
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub kind: BindingKind,
    /// The one function or pattern synonym, or the variables of the pattern from left to right.
    pub binders: Vec<Binder>,
    /// The outer local variables, and this module's top-level values, that it mentions (for `MonoLocalBinds`).
    pub free_variables: Vec<Resolution>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum BindingKind {
    /// At least one clause, all with equally many patterns. `x = e` is a function of no patterns.
    Function(Vec<Clause>),
    /// `!x = e` and `(x) = e` too.
    Pattern(Pattern, Rhs),
    /// Only at the top level. Its dependencies leave out the clauses of an explicit builder, which are to be checked
    /// after all groups; a use of one of its record fields depends on it.
    PatternSynonym(Box<PatternSynonym>),
}

/// A bound name with all that was declared about it.
#[derive(Clone, Debug)]
pub struct Binder {
    /// In a class or instance, this resolves to the class's method.
    pub name: Ident,
    pub signature: Option<SigType>,
    pub inline: Option<InlinePragma>,
    /// The types of `SPECIALISE` pragmas.
    pub specialisations: Vec<SigType>,
}

/// An equation of a function, an alternative of a `case`, or a lambda.
#[derive(Clone, Debug)]
pub struct Clause {
    pub patterns: Vec<Pattern>,
    pub rhs: Rhs,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Rhs {
    /// At least one. `= e` is one body with no guards.
    pub bodies: Vec<GuardedBody>,
    /// The `where` bindings, which scope over all guards and bodies.
    pub bindings: Bindings,
}

#[derive(Clone, Debug)]
pub struct GuardedBody {
    pub guards: Vec<Statement>,
    pub body: Expr,
}

#[derive(Clone, Debug)]
pub struct PatternSynonym {
    pub name: Ident,
    /// These resolve to the variables that `pattern` binds.
    pub parameters: Vec<Ident>,
    pub style: ConstructorStyle,
    /// For a record synonym, the global selector of each parameter.
    pub selectors: Vec<Ident>,
    pub pattern: Pattern,
    pub builder: Builder,
}

#[derive(Clone, Debug)]
pub enum Builder {
    /// `pattern P x <- p`
    None,
    /// `pattern P x = p`. Gone after resolution, which writes the builder's clause.
    Implicit,
    /// `pattern P x <- p where P x = e`
    Explicit(Vec<Clause>),
}

#[derive(Clone, Copy, Debug)]
pub struct InlinePragma {
    pub kind: InlineKind,
    /// As written: a plain `NOINLINE` has `Always` here, and `NOINLINE [1]` has `From(1)`.
    pub phase: Phase,
    pub conlike: bool,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InlineKind {
    Inline,
    Inlinable,
    /// `OPAQUE` too.
    NoInline,
}

/// The phase control of a pragma. Phases count down to 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No brackets.
    Always,
    /// `[n]`
    From(u32),
    /// `[~n]`
    Before(u32),
    /// `[~]`
    Never,
}

/// A declaration among values as it is parsed, before clauses are grouped and signatures attached.
#[derive(Clone, Debug)]
pub enum ValueDeclaration {
    Clause(Ident, Clause),
    Pattern(Pattern, Rhs, Span),
    ImplicitParameter(Ident, Expr),
    PatternSynonym(Box<PatternSynonym>, Span),
    /// Names that are spelt like constructors are pattern synonyms.
    Signature(Vec<Ident>, Type),
    DefaultSignature(Vec<Ident>, Type),
    Fixity(Fixity, Vec<Ident>),
    Inline(Ident, InlinePragma),
    Specialise(Ident, Vec<Type>),
}

impl Bindings {
    pub fn is_empty(&self) -> bool {
        self.written.is_empty() && self.groups.is_empty() && self.implicit_parameters.is_empty()
    }

    /// Resolved bindings that consist of just this one.
    pub fn single(binding: Binding, recursive: bool) -> Bindings {
        let components = vec![Component { recursive, bindings: vec![binding] }];
        Bindings { groups: vec![BindingGroup { recursive, components }], ..Bindings::default() }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Binding> {
        self.groups.iter().flat_map(BindingGroup::iter)
    }
}

impl BindingGroup {
    pub fn iter(&self) -> impl Iterator<Item = &Binding> {
        self.components.iter().flat_map(|component| &component.bindings)
    }
}

impl Binding {
    /// A function with no signature, pragmas or recorded free variables.
    pub fn function(name: Ident, clauses: Vec<Clause>) -> Binding {
        let binders = vec![Binder::new(name)];
        Binding { kind: BindingKind::Function(clauses), binders, free_variables: Vec::new(), span: name.span }
    }
}

impl Binder {
    pub fn new(name: Ident) -> Binder {
        Binder { name, signature: None, inline: None, specialisations: Vec::new() }
    }
}

impl Clause {
    pub fn new(patterns: Vec<Pattern>, body: Expr) -> Clause {
        Clause { patterns, span: body.span, rhs: Rhs::new(body) }
    }
}

impl Rhs {
    pub fn new(body: Expr) -> Rhs {
        Rhs { bodies: vec![GuardedBody { guards: Vec::new(), body }], bindings: Bindings::default() }
    }
}
