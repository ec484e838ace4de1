//! Words the constraints that the solver has left as errors.

mod classes;
mod mismatch;

use std::fmt::Display;

use tenon_core::{MetaId, TyVar, Type, TypeLiteral, TypeNode, known};
use tenon_support::{Diagnostic, FxHashSet, Span, Symbol, symbol};

use crate::checker::Checker;
use crate::constraint::*;
use crate::unify::any_part;

/// How many constructors and variables of one type a message shows.
const SHOWN_TYPE_SIZE: u32 = 80;

/// An unsolved constraint in words.
struct Problem {
    diagnostic: Diagnostic,
    /// It is about a type that is not known, which any other error can have caused.
    is_ambiguity: bool,
}

/// "1 argument", "2 arguments"
pub(crate) fn count(number: usize, noun: &str) -> String {
    match number {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{number} {noun}s"),
    }
}

/// "`a`, `b` and `c`"
pub(crate) fn list(items: impl Iterator<Item = impl Display>) -> String {
    let quoted: Vec<_> = items.map(|item| format!("`{item}`")).collect();
    match quoted.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => quoted.concat(),
    }
}

impl Checker<'_> {
    /// A type as the user would write it. A meta is named for the variable that it instantiates, with a number.
    pub fn show(&mut self, ty: Type) -> String {
        let ty = self.presentable(ty, &mut { SHOWN_TYPE_SIZE });
        match (ty.node(), Predicate::of(ty)) {
            (TypeNode::Con(..), Predicate::ImplicitParameter(name, ty)) => format!("?{name} :: {ty}"),
            _ => ty.to_string(),
        }
    }

    fn presentable(&mut self, ty: Type, budget: &mut u32) -> Type {
        let named = |name: Symbol| TyVar::new(name, Type::any()).ty();
        let Some(rest) = budget.checked_sub(1) else { return named(symbol!("...")) };
        *budget = rest;
        match *ty.node() {
            TypeNode::Meta(id) => match self.metas[id].solution {
                Some(solution) => self.presentable(solution, budget),
                None => {
                    let (name, position) = (self.metas[id].name, self.shown_metas.insert_full(id).0);
                    let number =
                        self.shown_metas.iter().take(position).filter(|&&other| self.metas[other].name == name).count();
                    named(Symbol::new(&format!("{name}{number}")))
                }
            },
            TypeNode::Family(name, arguments) if self.takes_result_kind(name) => {
                self.presentable(Type::con(name, &arguments[..arguments.len() - 1]), budget)
            }
            TypeNode::Any => named(symbol!("_")),
            TypeNode::Alias(name, arguments, _) => {
                Type::con(name, &arguments.map(|argument| self.presentable(argument, budget)))
            }
            _ if ty == crate::builtin_types::open_kind() => tenon_core::builtin::lifted_kind(),
            _ => ty.map_children(|child| self.presentable(child, budget)),
        }
    }

    pub(crate) fn report_unsolved(&mut self, left: Constraints) {
        let mut problems = Vec::new();
        self.collect_problems(left, &mut Vec::new(), &mut problems);
        let has_cause = self.has_errors() || problems.iter().any(|(problem, _)| !problem.is_ambiguity);
        let mut places = FxHashSet::<Span>::default();
        let mut unknowns = FxHashSet::default();
        for (Problem { diagnostic, is_ambiguity }, unknown) in problems {
            let is_repeated = is_ambiguity && (has_cause || !unknowns.insert(unknown));
            if !is_repeated && places.insert(diagnostic.span) {
                self.report(diagnostic);
            }
        }
    }

    /// Each problem comes with the first meta of its constraint.
    fn collect_problems(
        &mut self,
        left: Constraints,
        scopes: &mut Vec<ScopeOrigin>,
        problems: &mut Vec<(Problem, Option<MetaId>)>,
    ) {
        // Where types differ, that is the error to see first.
        let (equalities, others): (Vec<_>, Vec<_>) =
            left.simple.into_iter().partition(|wanted| matches!(Predicate::of(wanted.predicate), Predicate::Equal(..)));
        for wanted in equalities.into_iter().chain(others) {
            self.shown_metas.clear();
            self.reduction.refuel();
            problems.push((self.explain(wanted, scopes), self.metas.of(wanted.predicate).first().copied()));
        }
        for mut implication in left.implications {
            scopes.push(implication.origin);
            let wanted = std::mem::take(&mut implication.wanted);
            self.within(&mut implication, |this| this.collect_problems(wanted, scopes, problems));
            scopes.pop();
        }
    }

    fn explain(&mut self, wanted: Wanted, scopes: &[ScopeOrigin]) -> Problem {
        let (predicate, span) = (self.normalise(wanted.predicate), wanted.origin.span);
        if let Some(message) = self.custom_error(predicate) {
            return Problem { diagnostic: Diagnostic::error(span, message), is_ambiguity: false };
        }
        if let (Reason::Ambiguity, Some(&id)) = (wanted.origin.reason, self.metas.of(predicate).first()) {
            let diagnostic = self.ambiguous_signature(span, self.metas[id].name.as_str());
            return Problem { diagnostic, is_ambiguity: false };
        }
        let mut problem = match (Predicate::of(self.shallow(wanted.predicate)), Predicate::of(predicate)) {
            (Predicate::Equal(left, right), _) | (_, Predicate::Equal(left, right)) => {
                self.explain_mismatch(wanted, left, right, scopes)
            }
            _ => self.explain_constraint(wanted, predicate, scopes),
        };
        problem.is_ambiguity |= predicate.flags().has_any();
        problem
    }

    /// The text of the first `TypeError` in a normal form.
    pub(crate) fn custom_error(&mut self, ty: Type) -> Option<String> {
        let mut message = None;
        any_part(ty, &mut |part| {
            if let TypeNode::Family(name, arguments) = *part.node()
                && name == known::type_error()
            {
                message = arguments.first().copied();
            }
            message.is_some()
        });
        message.map(|message| self.render_message(message))
    }

    fn render_message(&mut self, message: Type) -> String {
        match message.as_con() {
            Some((name, &[text])) if name == known::error_text() => match text.node() {
                TypeNode::Literal(TypeLiteral::Symbol(text)) => text.to_string(),
                _ => self.show(text),
            },
            Some((name, &[ty])) if name == known::error_show_type() => self.show(ty),
            Some((name, &[first, second])) => {
                let separator = if name == known::error_beside() { "" } else { "\n" };
                [self.render_message(first), self.render_message(second)].join(separator)
            }
            _ => self.show(message),
        }
    }
}

/// What demands a constraint, worded as a label.
fn needed_by(reason: Reason) -> String {
    match reason {
        Reason::Occurrence(name) => format!("needed by this use of `{name}`"),
        Reason::Literal => "needed by this literal".to_owned(),
        Reason::Pattern => "needed by this pattern".to_owned(),
        Reason::Construct(construct) => format!("needed by {construct}"),
        _ => "needed here".to_owned(),
    }
}
