//! Expressions and statements.

use super::*;

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    /// A variable, field selector or class method.
    Var(Ident),
    /// A data constructor or pattern synonym, `(:)` and `(,)` among them.
    Con(Ident),
    Literal(Literal),
    /// `?name`, without the question mark.
    ImplicitParameter(Symbol),
    /// `_`, or an unbound name that starts with an underscore.
    Hole(Symbol),
    /// A field that several records in scope have (`DuplicateRecordFields`); only a type can choose the selector.
    AmbiguousField {
        label: Symbol,
        selectors: Vec<Name>,
    },
    /// At least one argument. The function may be an `Apply` itself, where it was in parentheses.
    Apply(Box<Expr>, Vec<Argument>),
    /// The operator is a `Var`, `Con`, `Hole` or `AmbiguousField`.
    Binary {
        operator: Box<Expr>,
        left: Box<Expr>,
        right: Box<Expr>,
    },
    Negate(Box<Expr>),
    /// `(operand operator)`
    LeftSection {
        operator: Box<Expr>,
        operand: Box<Expr>,
    },
    /// `(operator operand)`
    RightSection {
        operator: Box<Expr>,
        operand: Box<Expr>,
    },
    Lambda(Box<Clause>),
    /// `\case` and `\cases`. The clauses have equally many patterns; with no clause there is one argument.
    LambdaCase(Vec<Clause>),
    Let(Box<Bindings>, Box<Expr>),
    If(Box<Expr>, Box<Expr>, Box<Expr>),
    MultiIf(Vec<GuardedBody>),
    /// Each clause has one pattern.
    Case(Box<Expr>, Vec<Clause>),
    /// The last statement is a `Statement::Expr`.
    Do(Vec<Statement>),
    /// `()` is the boxed tuple of no elements. Only an unboxed tuple can have one element.
    Tuple(Boxity, Vec<Expr>),
    UnboxedSum(SumAlternative, Box<Expr>),
    /// `[]` too.
    List(Vec<Expr>),
    /// `[# a, b #] :: SmallArray# t`
    ArrayLiteral(Vec<Expr>),
    /// `[from, then .. to]`
    Sequence {
        from: Box<Expr>,
        then: Option<Box<Expr>>,
        to: Option<Box<Expr>>,
    },
    /// Always over lists. A `Statement::Expr` is a Boolean guard.
    Comprehension(Box<Expr>, Vec<Statement>),
    /// The fields belong to the constructor and are distinct; some may be missing.
    Record(Ident, Vec<FieldBinding<Expr>>),
    RecordUpdate(Box<RecordUpdate>),
    /// `expr :: type`
    Annotated(Box<Expr>, Box<SigType>),
    /// Gone after resolution.
    Surface(Box<SurfaceExpr>),
}

#[derive(Clone, Debug)]
pub enum Argument {
    Value(Expr),
    /// `@type`
    Type(Type),
}

#[derive(Clone, Debug)]
pub struct RecordUpdate {
    pub record: Expr,
    /// At least one, all distinct.
    pub fields: Vec<FieldBinding<Expr>>,
    /// Empty, unless several record types in scope have all these fields (`DuplicateRecordFields`). The labels then
    /// stay unresolved, and each entry gives one such type's selectors, in the order of `fields`.
    pub candidates: Vec<Vec<Name>>,
}

/// Forms that the resolver rewrites into others.
#[derive(Clone, Debug)]
pub enum SurfaceExpr {
    Parenthesised(Expr),
    Chain(Vec<ChainItem<Expr>>),
    TupleSection(Boxity, Vec<Option<Expr>>),
    /// Construction if the head is a constructor, otherwise an update.
    Braces(Expr, WrittenFields<Expr>),
    /// `mdo`, or `M.do` or `M.mdo`.
    Do {
        qualifier: Option<Symbol>,
        recursive: bool,
        statements: Vec<Statement>,
    },
    /// `[body | branch | branch]`
    ParallelComprehension(Expr, Vec<Vec<Statement>>),
    /// `qualifiers, then [group] [by key] [using] function`. It stands as the one `Statement::Expr` that starts the
    /// rest of its comprehension.
    Transform {
        qualifiers: Vec<Statement>,
        function: Expr,
        key: Option<Expr>,
        is_group: bool,
    },
    /// `record.field`
    GetField(Expr, Ident),
    /// `(.a.b)`
    Projection(Vec<Ident>),
    /// `#label`
    Label(Symbol),
    /// The parser reads patterns as expressions first; these four are errors anywhere else.
    AsPattern(Ident, Expr),
    LazyPattern(Expr),
    BangPattern(Expr),
    ViewPattern(Expr, Expr),
}

/// A statement of a `do` block, a qualifier of a comprehension, or a guard.
#[derive(Clone, Debug)]
pub enum Statement {
    Bind(Pattern, Expr),
    Let(Bindings),
    Expr(Expr),
    /// `rec { ... }`. Gone after resolution, which spells it out with `mfix`.
    Rec(Vec<Statement>, Span),
}

impl Expr {
    pub fn new(kind: ExprKind, span: Span) -> Expr {
        Expr { kind, span }
    }

    /// A `Var` or a `Con`, by the identifier's spelling.
    pub fn ident(ident: Ident) -> Expr {
        Expr::new(if ident.is_constructor() { ExprKind::Con(ident) } else { ExprKind::Var(ident) }, ident.span)
    }

    pub fn global(name: Name, span: Span) -> Expr {
        Expr::ident(Ident::global(name, span))
    }

    pub fn surface(form: SurfaceExpr, span: Span) -> Expr {
        Expr::new(ExprKind::Surface(Box::new(form)), span)
    }

    /// Applies this to values, keeping its span; with no arguments it is returned as it is.
    pub fn apply(self, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        let arguments: Vec<_> = arguments.into_iter().map(Argument::Value).collect();
        let span = self.span;
        if arguments.is_empty() { self } else { Expr::new(ExprKind::Apply(Box::new(self), arguments), span) }
    }

    pub fn lambda(patterns: Vec<Pattern>, body: Expr) -> Expr {
        let span = body.span;
        Expr::new(ExprKind::Lambda(Box::new(Clause::new(patterns, body))), span)
    }
}
