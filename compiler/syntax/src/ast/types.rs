//! Types and kinds as written.

use super::*;

#[derive(Clone, Debug)]
pub struct Type {
    pub kind: TypeKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum TypeKind {
    Var(Ident),
    /// A type constructor, class, synonym or family; also `[]`, `(->)`, `(,)`, `~`, and `*` as `Type`.
    Con(Ident),
    /// A promoted data constructor, with or without its tick.
    Promoted(Ident),
    /// Infix applications too.
    Apply(Box<Type>, Box<Type>),
    /// `type @kind`
    KindApply(Box<Type>, Box<Type>),
    Function(Box<Type>, Box<Type>),
    /// `[a]`
    List(Box<Type>),
    /// `()` is the boxed tuple of no elements. A boxed tuple may be one of constraints.
    Tuple(Boxity, Vec<Type>),
    UnboxedSum(Vec<Type>),
    /// `'[]`, `'[a]`, `[a, b]`
    PromotedList(Vec<Type>),
    /// `'(a, b)`, `'()`
    PromotedTuple(Vec<Type>),
    /// `forall a b. body`, or with `visible`, `forall a b -> body`.
    Forall {
        binders: Vec<TypeBinder>,
        visible: bool,
        body: Box<Type>,
    },
    /// `(C a, D b) => body`
    Qualified(Vec<Type>, Box<Type>),
    /// `?name :: type`, without the question mark.
    ImplicitParameter(Symbol, Box<Type>),
    /// `type :: kind`
    Kinded(Box<Type>, Box<Type>),
    Natural(BigInt),
    String(Text),
    /// `_`
    Wildcard,
    /// Gone after resolution.
    Surface(Box<SurfaceType>),
}

/// Forms that the resolver rewrites into others.
#[derive(Clone, Debug)]
pub enum SurfaceType {
    Parenthesised(Type),
    Chain(Vec<ChainItem<Type>>),
    /// `*` under `StarIsType`.
    Star,
    /// The parser reads constructors as types first; these two are errors anywhere else.
    Strictness(Strictness, Type),
    Unpackedness(bool, Type),
}

/// `a`, `(a :: kind)` or `{a}`.
#[derive(Clone, Debug)]
pub struct TypeBinder {
    pub name: Ident,
    pub kind: Option<Type>,
    /// Written in braces, so that type application skips it.
    pub inferred: bool,
}

/// A type in a place that binds its free variables.
#[derive(Clone, Debug)]
pub struct SigType {
    /// The variables that were not in scope, kind variables too, in order of first appearance.
    pub implicit: Vec<Ident>,
    pub body: Type,
}

impl Type {
    pub fn new(kind: TypeKind, span: Span) -> Type {
        Type { kind, span }
    }

    pub fn surface(form: SurfaceType, span: Span) -> Type {
        Type::new(TypeKind::Surface(Box::new(form)), span)
    }

    pub fn apply(self, argument: Type) -> Type {
        let span = self.span.to(argument.span);
        Type::new(TypeKind::Apply(Box::new(self), Box::new(argument)), span)
    }

    /// The head of an application and its arguments, without kind arguments.
    pub fn spine(&self) -> (&Type, Vec<&Type>) {
        let (mut head, mut arguments) = (self, Vec::new());
        loop {
            match &head.kind {
                TypeKind::Apply(function, argument) => {
                    arguments.push(&**argument);
                    head = function;
                }
                TypeKind::KindApply(function, _) => head = function,
                _ => break,
            }
        }
        arguments.reverse();
        (head, arguments)
    }
}

impl SigType {
    pub fn new(body: Type) -> SigType {
        SigType { implicit: Vec::new(), body }
    }
}
