//! Turning a flat chain of operators into a tree.

use crate::Resolver;
use std::fmt;
use tenon_support::{Diagnostic, Span};
use tenon_syntax::ast::{Associativity, Fixity, Ident};

/// An operator as it is written; prefix minus has no name.
#[derive(Clone, Copy)]
pub(crate) struct Operator {
    pub name: Option<Ident>,
    pub span: Span,
    pub fixity: Fixity,
}

impl Operator {
    pub fn infix(name: Ident, fixity: Fixity) -> Operator {
        Operator { name: Some(name), span: name.span, fixity }
    }

    pub fn minus(span: Span) -> Operator {
        Operator { name: None, span, fixity: Fixity { associativity: Associativity::Left, precedence: 6 } }
    }

    /// Whether this, standing on `side` of the other, takes the operand between them.
    pub fn binds_before(self, other: Operator, side: Associativity) -> bool {
        let (own, other) = (self.fixity, other.fixity);
        own.precedence > other.precedence || own == other && own.associativity == side
    }
}

impl fmt::Display for Operator {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name {
            Some(name) => write!(out, "`{name}` ({})", self.fixity),
            None => write!(out, "prefix `-` ({})", self.fixity),
        }
    }
}

/// An operator-precedence parser, fed a chain's resolved items from left to right.
pub(crate) struct Associator<T, Combine> {
    /// Operators that wait for their right operand; an infix one has its own node and its left operand.
    pending: Vec<(Operator, Option<(T, T)>)>,
    operand: Option<T>,
    combine: Combine,
}

/// What `Combine` is asked to build.
pub(crate) enum Application<T> {
    Infix { operator: T, left: T, right: T },
    Negation(Span, T),
}

impl<T, Combine: Fn(&mut Resolver, Application<T>) -> T> Associator<T, Combine> {
    pub fn new(combine: Combine) -> Self {
        Associator { pending: Vec::new(), operand: None, combine }
    }

    pub fn operand(&mut self, operand: T) {
        self.operand = Some(operand);
    }

    pub fn minus(&mut self, resolver: &mut Resolver, span: Span) {
        let minus = Operator::minus(span);
        if let Some(&(previous, _)) = self.pending.last().filter(|it| it.0.fixity.precedence >= minus.fixity.precedence)
        {
            resolver.cannot_mix(previous, minus);
        }
        self.pending.push((minus, None));
    }

    pub fn infix(&mut self, resolver: &mut Resolver, operator: Operator, node: T) {
        while let Some(&(previous, _)) = self.pending.last() {
            if operator.binds_before(previous, Associativity::Right) {
                break;
            }
            if !previous.binds_before(operator, Associativity::Left) {
                resolver.cannot_mix(previous, operator);
            }
            self.reduce(resolver);
        }
        self.pending.push((operator, self.operand.take().map(|left| (node, left))));
    }

    /// The tree, and the operator at its root.
    pub fn finish(mut self, resolver: &mut Resolver) -> (T, Option<Operator>) {
        let root = self.pending.first().map(|pending| pending.0);
        while !self.pending.is_empty() {
            self.reduce(resolver);
        }
        (self.operand.expect("a chain ends with an operand"), root)
    }

    fn reduce(&mut self, resolver: &mut Resolver) {
        let (Some((written, infix)), Some(right)) = (self.pending.pop(), self.operand.take()) else { return };
        let application = match infix {
            Some((operator, left)) => Application::Infix { operator, left, right },
            None => Application::Negation(written.span, right),
        };
        self.operand = Some((self.combine)(resolver, application));
    }
}

impl Resolver<'_> {
    fn cannot_mix(&mut self, left: Operator, right: Operator) {
        let error = Diagnostic::error(right.span, format!("{left} and {right} cannot be mixed without parentheses"));
        self.report(error.label(left.span, "this operator").label(right.span, "and this one"));
    }

    /// Checks that an operand in `place`, with `root` at its top and standing on `side`, needs no parentheses.
    pub(crate) fn check_operand(
        &mut self,
        place: &str,
        operator: Operator,
        root: Option<Operator>,
        side: Associativity,
    ) {
        if let Some(root) = root.filter(|root| !root.binds_before(operator, side)) {
            self.error(operator.span, format!("in {place}, {operator} must bind less tightly than {root}"));
        }
    }
}
