//! What is left to prove, and where each demand came from.

use tenon_core::builtin::{self, TupleKind};
use tenon_core::{Type, TypeLiteral, TypeNode, known};
use tenon_support::{Name, Span, Symbol};

use crate::evidence::{EvidenceId, Given};

/// How many scopes enclose a meta or skolem. A meta never stands for a type with a skolem of a deeper level.
pub(crate) type Level = u32;

/// The place that demands a constraint or a unification.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub span: Span,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug)]
pub enum Reason {
    /// The expression here has the actual type, and its context expects the other.
    Expression,
    /// The pattern here has the actual type, and the scrutinee the expected one.
    Pattern,
    /// The use of a variable or constructor. A call stack that it wants gets a frame with this name.
    Occurrence(Symbol),
    Literal,
    /// An argument of the function at this span.
    Argument(Span),
    /// The signature at this span gave the expected type.
    Signature(Span),
    /// This branch differs from the `earlier` one. `branches` reads "the branches of this `if`".
    Branch {
        branches: &'static str,
        earlier: Span,
    },
    /// Any other construct, named to follow "needed by": "this `do` statement", "the superclasses of this instance".
    Construct(&'static str),
    /// A constraint of a signature, wanted from that same signature to see whether any call could determine it.
    Ambiguity,
}

impl Origin {
    pub fn new(span: Span, reason: Reason) -> Self {
        Self { span, reason }
    }
}

/// What opened a scope of skolems and givens.
#[derive(Clone, Copy, Debug)]
pub struct ScopeOrigin {
    pub span: Span,
    pub kind: ScopeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScopeKind {
    /// The signature of this binding.
    Signature(Symbol),
    /// An annotation, or the polymorphic type that the context expects.
    Expected,
    /// A match on this constructor or pattern synonym.
    Pattern(Name),
    Instance,
    Class,
    /// Bindings without signatures, implicit parameters, or a rule.
    Inferred,
}

impl ScopeOrigin {
    pub fn new(span: Span, kind: ScopeKind) -> Self {
        Self { span, kind }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wanted {
    pub id: EvidenceId,
    pub predicate: Type,
    pub origin: Origin,
    /// What was first asked for, of which this is a part; for a unification, `actual ~ expected`.
    pub root: Type,
    /// How many instances were used on the way from the root.
    pub depth: u32,
}

/// Constraints that hold under skolems and givens.
#[derive(Debug)]
pub(crate) struct Implication {
    pub level: Level,
    pub givens: Vec<Given>,
    pub wanted: Constraints,
    pub origin: ScopeOrigin,
    /// Whether the givens turned out to equate types from outside, when the solver last looked.
    pub has_equalities: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Constraints {
    pub simple: Vec<Wanted>,
    pub implications: Vec<Implication>,
}

impl Constraints {
    pub fn is_empty(&self) -> bool {
        self.simple.is_empty() && self.implications.is_empty()
    }

    /// Visits the constraints at every depth.
    pub fn for_each(&self, visit: &mut impl FnMut(&Wanted)) {
        self.simple.iter().for_each(&mut *visit);
        self.implications.iter().for_each(|implication| implication.wanted.for_each(visit));
    }
}

/// A constraint by its form.
#[derive(Clone, Copy, Debug)]
pub enum Predicate {
    Class(Name, &'static [Type]),
    Equal(Type, Type),
    Coercible(Type, Type),
    /// The parameter's name without its question mark, and its type.
    ImplicitParameter(Symbol, Type),
    Tuple(&'static [Type]),
    Quantified,
    /// Headed by a variable or by a family that does not reduce.
    Irreducible,
}

impl Predicate {
    /// Looks through synonyms, but not through metas or families.
    pub fn of(ty: Type) -> Self {
        match *ty.unaliased().node() {
            TypeNode::Con(name, arguments) if name.module() == builtin::prim_module() => match *arguments.as_slice() {
                [left, right] if name == known::equality() || name == known::heterogeneous_equality() => {
                    Self::Equal(left, right)
                }
                [left, right] if name == known::coercible() => Self::Coercible(left, right),
                [label, ty] if name == known::implicit_parameter() => match *label.unaliased().node() {
                    TypeNode::Literal(TypeLiteral::Symbol(label)) => Self::ImplicitParameter(label, ty),
                    _ => Self::Irreducible,
                },
                _ if matches!(builtin::as_tuple(name), Some((TupleKind::Constraint | TupleKind::Boxed, _))) => {
                    Self::Tuple(arguments.as_slice())
                }
                _ => Self::Class(name, arguments.as_slice()),
            },
            TypeNode::Con(name, arguments) => Self::Class(name, arguments.as_slice()),
            TypeNode::Forall(..) | TypeNode::Qual(..) => Self::Quantified,
            _ => Self::Irreducible,
        }
    }
}

/// `left ~ right`
pub fn equality(left: Type, right: Type) -> Type {
    Type::con(known::equality(), &[left, right])
}

/// `Coercible from to`
pub fn coercible(from: Type, to: Type) -> Type {
    Type::con(known::coercible(), &[from, to])
}

/// `?name :: ty`. Its evidence is a value of that type.
pub fn implicit_parameter(name: Symbol, ty: Type) -> Type {
    Type::con(known::implicit_parameter(), &[Type::new(TypeNode::Literal(TypeLiteral::Symbol(name))), ty])
}

/// Splits `context => body`, looking through synonyms.
pub fn split_context(mut ty: Type) -> (Vec<Type>, Type) {
    let mut context = Vec::new();
    while let TypeNode::Qual(predicate, body) = *ty.unaliased().node() {
        context.push(predicate);
        ty = body;
    }
    (context, ty)
}
