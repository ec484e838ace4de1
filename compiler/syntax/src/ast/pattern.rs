//! Patterns.

use super::*;

#[derive(Clone, Debug)]
pub struct Pattern {
    pub kind: PatternKind,
    pub span: Span,
}

/// Under `Strict` the resolver has already added the implied `Bang`s, and removed the `~` that cancels one.
#[derive(Clone, Debug)]
pub enum PatternKind {
    Wildcard,
    Var(Ident),
    /// `negated` is only set for `Integer` and `Fractional`; a primitive literal carries its own sign.
    Literal {
        literal: Literal,
        negated: bool,
    },
    /// A constructor or pattern synonym, prefix or infix. The number of arguments has not been checked.
    Con {
        constructor: Ident,
        type_arguments: Vec<SigType>,
        arguments: Vec<Pattern>,
    },
    /// The fields belong to the constructor and are distinct. `C {}` is allowed for any constructor.
    Record(Ident, Vec<FieldBinding<Pattern>>),
    /// `()` is the boxed tuple of no elements.
    Tuple(Boxity, Vec<Pattern>),
    UnboxedSum(SumAlternative, Box<Pattern>),
    /// `[]` too.
    List(Vec<Pattern>),
    As(Ident, Box<Pattern>),
    Lazy(Box<Pattern>),
    Bang(Box<Pattern>),
    /// `(function -> pattern)`
    View(Box<Expr>, Box<Pattern>),
    /// `pattern :: type`. Here `implicit` holds the type variables that the pattern binds; nothing is quantified.
    Annotated(Box<Pattern>, Box<SigType>),
    /// Gone after resolution.
    Surface(Box<SurfacePattern>),
}

/// Forms that the resolver rewrites into others.
#[derive(Clone, Debug)]
pub enum SurfacePattern {
    /// Beside the operator that an infix equation defines, the chain starts or ends with that operator.
    Chain(Vec<ChainItem<Pattern>>),
    Braces(Ident, WrittenFields<Pattern>),
    NPlusK(Ident, BigInt),
}

impl Pattern {
    pub fn new(kind: PatternKind, span: Span) -> Pattern {
        Pattern { kind, span }
    }

    pub fn var(ident: Ident) -> Pattern {
        Pattern::new(PatternKind::Var(ident), ident.span)
    }

    pub fn constructor(constructor: Ident, arguments: Vec<Pattern>) -> Pattern {
        Pattern::new(PatternKind::Con { constructor, type_arguments: Vec::new(), arguments }, constructor.span)
    }

    /// The text of a resolved pattern, spaced as GHC has it in the message of a failed match.
    pub fn describe(&self) -> String {
        let mut gaps = Vec::new();
        self.walk(&mut |pattern| match &pattern.kind {
            PatternKind::Con { constructor, arguments, .. }
                if arguments.first().is_some_and(|left| left.span.start < constructor.span.start) =>
            {
                gaps.extend([constructor.span.start, constructor.span.end]);
            }
            PatternKind::Tuple(_, parts) | PatternKind::List(parts) => {
                gaps.extend(parts.iter().skip(1).map(|part| part.span.start));
            }
            _ => {}
        });
        let mut text = String::new();
        for (offset, character) in self.span.source_text().char_indices() {
            if gaps.contains(&(self.span.start + offset as u32)) {
                text.push(' ');
            }
            text.push(character);
        }
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Visits the variables that a resolved pattern binds, from left to right.
    pub fn for_each_binder(&self, visit: &mut impl FnMut(&Ident)) {
        self.walk(&mut |pattern| {
            if let PatternKind::Var(ident) | PatternKind::As(ident, _) = &pattern.kind {
                visit(ident);
            }
        });
    }

    /// Visits this pattern and then each within it, from left to right.
    pub fn walk(&self, visit: &mut impl FnMut(&Pattern)) {
        visit(self);
        match &self.kind {
            PatternKind::Wildcard | PatternKind::Literal { .. } | PatternKind::Var(_) => {}
            PatternKind::Con { arguments: parts, .. } | PatternKind::Tuple(_, parts) | PatternKind::List(parts) => {
                parts.iter().for_each(|part| part.walk(visit));
            }
            PatternKind::Record(_, fields) => fields.iter().for_each(|field| field.value.walk(visit)),
            PatternKind::UnboxedSum(_, inner)
            | PatternKind::As(_, inner)
            | PatternKind::Lazy(inner)
            | PatternKind::Bang(inner)
            | PatternKind::View(_, inner)
            | PatternKind::Annotated(inner, _) => inner.walk(visit),
            PatternKind::Surface(form) => match &**form {
                SurfacePattern::Chain(items) => {
                    for item in items {
                        if let ChainItem::Operand(operand) = item {
                            operand.walk(visit);
                        }
                    }
                }
                SurfacePattern::Braces(_, written) => {
                    written.fields.iter().filter_map(|field| field.1.as_ref()).for_each(|value| value.walk(visit));
                }
                SurfacePattern::NPlusK(..) => {}
            },
        }
    }
}
