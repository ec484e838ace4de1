//! Patterns.

use crate::Resolver;
use crate::fixity::{Application, Associator, Operator};
use crate::locals::is_generated;
use crate::warnings::Warning;
use std::mem::replace;
use tenon_support::Namespace;
use tenon_syntax::Extension;
use tenon_syntax::ast::*;

/// How a pattern's variables come to be defined.
#[derive(Clone, Copy)]
pub(crate) enum Binders {
    /// Here, each differing from those bound since this id.
    Fresh(LocalId),
    /// Already, with the rest of their `let` or `where`.
    Local,
    /// Already, with the rest of the top level.
    TopLevel,
}

pub(crate) fn take_pattern(pattern: &mut Pattern) -> Pattern {
    Pattern::new(replace(&mut pattern.kind, PatternKind::Wildcard), pattern.span)
}

impl Resolver<'_> {
    /// A pattern that is not part of another, and which `Strict` therefore makes strict.
    pub(crate) fn outer_pattern(&mut self, pattern: &mut Pattern, binders: Binders) {
        self.pattern(pattern, binders);
        if self.has(Extension::Strict) && !matches!(binders, Binders::TopLevel) && !is_generated(pattern.span) {
            let Pattern { kind, span } = take_pattern(pattern);
            pattern.kind = match kind {
                PatternKind::Lazy(inner) => inner.kind,
                PatternKind::Bang(_) => kind,
                _ => PatternKind::Bang(Box::new(Pattern::new(kind, span))),
            };
        }
    }

    pub(crate) fn pattern(&mut self, pattern: &mut Pattern, binders: Binders) {
        match &mut pattern.kind {
            PatternKind::Literal { .. } if self.has(Extension::RebindableSyntax) => self.rebind_literal(pattern),
            PatternKind::Wildcard | PatternKind::Literal { .. } | PatternKind::Record(..) => {}
            PatternKind::Var(name) => self.pattern_variable(name, binders),
            PatternKind::As(name, inner) => {
                self.pattern_variable(name, binders);
                self.pattern(inner, binders);
            }
            PatternKind::Con { constructor, type_arguments, arguments } => {
                self.global(Namespace::Value, constructor);
                type_arguments.iter_mut().for_each(|argument| self.pattern_signature(argument));
                arguments.iter_mut().for_each(|argument| self.pattern(argument, binders));
            }
            PatternKind::Tuple(_, parts) | PatternKind::List(parts) => {
                parts.iter_mut().for_each(|part| self.pattern(part, binders));
                self.rebind_list_pattern(pattern);
            }
            PatternKind::UnboxedSum(_, inner) | PatternKind::Lazy(inner) | PatternKind::Bang(inner) => {
                self.pattern(inner, binders);
            }
            PatternKind::View(function, inner) => {
                self.expr(function);
                self.pattern(inner, binders);
            }
            PatternKind::Annotated(inner, signature) => {
                self.pattern_signature(signature);
                if let (Some(variable), Binders::Local | Binders::TopLevel) = (signature.implicit.first(), binders) {
                    self.error(variable.span, format!("a pattern binding cannot bind the type variable `{variable}`"));
                }
                self.pattern(inner, binders);
            }
            PatternKind::Surface(_) => {
                if let PatternKind::Surface(form) = take_pattern(pattern).kind {
                    pattern.kind = self.surface_pattern(*form, binders);
                }
            }
        }
    }

    fn surface_pattern(&mut self, form: SurfacePattern, binders: Binders) -> PatternKind {
        match form {
            SurfacePattern::Chain(items) => self.pattern_chain(items, binders).kind,
            SurfacePattern::Braces(constructor, fields) => self.record_pattern(constructor, fields, binders),
            SurfacePattern::NPlusK(variable, amount) => {
                let mut view = self.n_plus_k(variable, amount);
                self.pattern(&mut view, binders);
                view.kind
            }
        }
    }

    fn pattern_chain(&mut self, items: Vec<ChainItem<Pattern>>, binders: Binders) -> Pattern {
        let mut chain = Associator::new(|_: &mut Resolver, application: Application<Pattern>| match application {
            Application::Infix { mut operator, left, right } => {
                operator.span = left.span.to(right.span);
                if let PatternKind::Con { arguments, .. } = &mut operator.kind {
                    *arguments = vec![left, right];
                }
                operator
            }
            Application::Negation(_, operand) => operand,
        });
        let mut defined = None;
        for (index, item) in items.into_iter().enumerate() {
            match item {
                ChainItem::Operator(name) if !name.is_constructor() => {
                    let side = if index == 0 { Associativity::Right } else { Associativity::Left };
                    defined = self.defined_fixity(&name).map(|fixity| (Operator::infix(name, fixity), side));
                }
                ChainItem::Operand(mut operand) => {
                    self.pattern(&mut operand, binders);
                    chain.operand(operand);
                }
                ChainItem::Operator(mut name) | ChainItem::PromotedOperator(mut name) => {
                    let fixity = self.global_with_fixity(Namespace::Value, &mut name);
                    chain.infix(self, Operator::infix(name, fixity), Pattern::constructor(name, Vec::new()));
                }
                ChainItem::Negate(span) => chain.minus(self, span),
            }
        }
        let (pattern, root) = chain.finish(self);
        if let Some((defined, side)) = defined {
            self.check_operand("an infix equation", defined, root, side);
        }
        pattern
    }

    /// The fixity of the operator that an equation defines, which this mention does not use.
    fn defined_fixity(&self, name: &Ident) -> Option<Fixity> {
        if let Some(id) = self.values.get(name.text) {
            return Some(self.locals[id.0 as usize].fixity);
        }
        let meanings = self.meanings(Namespace::Value, name).into_iter();
        meanings.min_by_key(|(_, import)| import.is_some()).map(|(entity, _)| entity.fixity)
    }

    pub(crate) fn pattern_variable(&mut self, name: &mut Ident, binders: Binders) {
        match binders {
            Binders::Fresh(first) => self.bind_value(name, first, Some(Warning::UnusedMatches)),
            Binders::Local => name.resolution = self.values.get(name.text).map_or(name.resolution, Resolution::Local),
            Binders::TopLevel => self.own_name(Namespace::Value, name),
        }
    }

    /// The variables that a pattern will bind once it is resolved.
    pub(crate) fn written_binders(&self, pattern: &Pattern) -> Vec<Ident> {
        let mut binders = Vec::new();
        pattern.walk(&mut |part| match &part.kind {
            PatternKind::Var(name) | PatternKind::As(name, _) => binders.push(*name),
            PatternKind::Surface(form) => match &**form {
                SurfacePattern::Braces(constructor, fields) => {
                    binders.extend(self.implied_binders(constructor, fields))
                }
                SurfacePattern::NPlusK(name, _) => binders.push(*name),
                SurfacePattern::Chain(_) => {}
            },
            _ => {}
        });
        binders
    }
}
