//! Patterns. One that brings types or evidence into scope opens a scope, which [`Terms::leave`] closes.

use tenon_core::{Substitution, Type, Visibility, builtin, known};
use tenon_support::{Name, Span, Symbol};
use tenon_syntax::ast::{self, Ident, PatternKind};

use super::application::constructor_of;
use super::expression::tuple_constructor;
use super::late::Check;
use super::{Expected, Terms, counted};
use crate::constraint::{Origin, Reason};
use crate::interface::variable_types;
use crate::typed::{Abstraction, Constructor, ConstructorPattern, Expr, Pattern, View};

/// What a lazy pattern or a pattern binding at `place` throws.
pub(super) fn failure_message(place: Span, pattern: &ast::Pattern) -> String {
    match &pattern.kind {
        PatternKind::Bang(inner) => failure_message(place, inner),
        _ => format!("{place}|{}", pattern.describe()),
    }
}

/// A match on a constructor or a pattern synonym, whose fields have no patterns yet.
pub(super) struct Opened {
    pub constructor: Constructor,
    pub arguments: Vec<Type>,
    pub bound: Abstraction,
    pub fields: Vec<Type>,
    /// For a pattern synonym: its name, its matcher, and the type of that's answer.
    pub synonym: Option<(Name, Expr, Type)>,
}

impl Opened {
    pub(super) fn with_fields(self, fields: Vec<Pattern>) -> Pattern {
        let Opened { constructor, arguments, bound, .. } = self;
        let fields = fields.into_iter().zip(self.fields).collect();
        let pattern = Pattern::Constructor(Box::new(ConstructorPattern { constructor, arguments, bound, fields }));
        match self.synonym {
            Some((name, function, result)) => {
                Pattern::View(Box::new(View { function, result, pattern, synonym: Some(name) }))
            }
            None => pattern,
        }
    }
}

impl Terms<'_, '_> {
    /// A function's pattern. Where the function's type is being inferred, a signature may make it polymorphic.
    pub(super) fn parameter_pattern(&mut self, pattern: &ast::Pattern, expected: Expected) -> Pattern {
        self.check_representation(expected.ty, pattern.span);
        match &pattern.kind {
            PatternKind::Annotated(inner, written) if expected.inferring => {
                let ty = self.checker.read_pattern_signature(written);
                self.fit(ty, expected, pattern.span);
                self.pattern(inner, ty)
            }
            _ => self.pattern(pattern, expected.ty),
        }
    }

    pub(super) fn pattern(&mut self, pattern: &ast::Pattern, scrutinee: Type) -> Pattern {
        let span = pattern.span;
        match &pattern.kind {
            PatternKind::Wildcard => Pattern::Wildcard,
            PatternKind::Var(ident) => Pattern::variable(self.bind(ident, scrutinee)),
            PatternKind::As(ident, inner) => {
                Pattern::Bind(self.bind(ident, scrutinee), Box::new(self.pattern(inner, scrutinee)))
            }
            PatternKind::Bang(inner) => Pattern::Bang(Box::new(self.pattern(inner, scrutinee))),
            PatternKind::Lazy(inner) => self.lazy_pattern(inner, scrutinee, span),
            PatternKind::Annotated(inner, written) => {
                let ty = self.checker.read_pattern_signature(written);
                if [ty, scrutinee].iter().all(|&ty| self.checker.as_polymorphic(ty).is_none()) {
                    self.checker.unify(ty, scrutinee, Origin::new(span, Reason::Pattern));
                    return self.pattern(inner, ty);
                }
                let (function, result) = self.conversion(scrutinee, Some(ty), span);
                self.view(function, result, inner)
            }
            PatternKind::View(function, inner) => {
                let (function_term, ty) = self.infer(function);
                let (parameter, result) = self.split_function(ty, Origin::new(function.span, Reason::Expression));
                if [parameter, scrutinee].iter().all(|&ty| self.checker.as_polymorphic(ty).is_none()) {
                    self.checker.unify(parameter, scrutinee, Origin::new(span, Reason::Pattern));
                    return self.view(function_term, result, inner);
                }
                let (converted, _) = self.conversion(scrutinee, Some(parameter), span);
                let pattern = self.view(function_term, result, inner);
                Pattern::view(converted, parameter, pattern)
            }
            _ if self.checker.as_polymorphic(scrutinee).is_some() => {
                let (function, result) = self.conversion(scrutinee, None, span);
                self.view(function, result, pattern)
            }
            PatternKind::Literal { literal, negated } => self.literal_pattern(literal, *negated, scrutinee, span),
            PatternKind::Con { constructor, type_arguments, arguments } => {
                self.constructor_pattern(constructor, type_arguments, arguments, scrutinee, span)
            }
            PatternKind::Record(constructor, fields) => self.record_pattern(constructor, fields, scrutinee, span),
            PatternKind::Tuple(boxity, components) => {
                let con = tuple_constructor(*boxity, components.len());
                let types = self.arguments_of(con.type_name, components.len(), expect(scrutinee), span);
                let fields = components.iter().zip(&types).map(|(part, &ty)| (self.pattern(part, ty), ty)).collect();
                Pattern::constructor(Constructor::Plain(con), types, fields)
            }
            PatternKind::UnboxedSum(alternative, inner) => {
                let types = self.sum_components(*alternative, expect(scrutinee), span);
                let ty = types[alternative.index as usize];
                Pattern::constructor(Constructor::Sum(alternative.index), types, vec![(self.pattern(inner, ty), ty)])
            }
            PatternKind::List(items) if self.overloads_list(scrutinee) => {
                let list = Expected::plain(self.lifted_meta());
                let (function, [parameter]) = self.known_function(known::to_list(), list, span, "this list pattern");
                self.checker.unify(parameter, scrutinee, Origin::new(span, Reason::Pattern));
                let pattern = self.list_pattern(items, list.ty, span);
                Pattern::view(function, list.ty, pattern)
            }
            PatternKind::List(items) => self.list_pattern(items, scrutinee, span),
            PatternKind::Surface(_) => unreachable!("the resolver leaves no surface syntax"),
        }
    }

    fn view(&mut self, function: Expr, result: Type, inner: &ast::Pattern) -> Pattern {
        Pattern::view(function, result, self.pattern(inner, result))
    }

    fn lazy_pattern(&mut self, inner: &ast::Pattern, scrutinee: Type, span: Span) -> Pattern {
        let mark = self.mark();
        let checked = self.pattern(inner, scrutinee);
        if self.open_scopes > mark.open_scopes {
            self.checker.error(span, "a lazy pattern cannot match an existential or GADT constructor; use a `case`");
        }
        let place = "be bound by a lazy pattern";
        self.late
            .extend(self.visible[mark.visible..].iter().map(|local| Check::lifted(local.name, local.ty, span, place)));
        self.late.push(Check::lifted(Symbol::new(inner.span.source_text()), scrutinee, span, "be matched lazily"));
        Pattern::Lazy(Box::new(checked), failure_message(self.match_span.unwrap_or(span), inner))
    }

    fn list_pattern(&mut self, items: &[ast::Pattern], scrutinee: Type, span: Span) -> Pattern {
        let element = self.arguments_of(builtin::list(), 1, expect(scrutinee), span)[0];
        let list = builtin::list_type(element);
        let items: Vec<Pattern> = items.iter().map(|item| self.pattern(item, element)).collect();
        let nil = Pattern::constructor(Constructor::Plain(builtin::nil()), vec![element], Vec::new());
        items.into_iter().rfold(nil, |rest, item| {
            Pattern::constructor(
                Constructor::Plain(builtin::cons()),
                vec![element],
                vec![(item, element), (rest, list)],
            )
        })
    }

    fn constructor_pattern(
        &mut self,
        constructor: &Ident,
        type_arguments: &[ast::SigType],
        arguments: &[ast::Pattern],
        scrutinee: Type,
        span: Span,
    ) -> Pattern {
        let mut opened = self.open_constructor(constructor.name(), scrutinee, span);
        if !type_arguments.is_empty() {
            self.type_patterns(constructor, type_arguments, &opened);
        }
        if arguments.len() != opened.fields.len() {
            let (wanted, given) = (counted(opened.fields.len(), "argument"), arguments.len());
            let message = format!("the constructor `{constructor}` should have {wanted}, but has been given {given}");
            self.checker.error(span, message);
            opened.fields = vec![Type::any(); given];
        }
        let fields = arguments.iter().zip(&opened.fields).map(|(field, &ty)| self.pattern(field, ty)).collect();
        opened.with_fields(fields)
    }

    /// The `@t` of a constructor pattern, which name the types for its specified variables.
    fn type_patterns(&mut self, constructor: &Ident, written: &[ast::SigType], opened: &Opened) {
        let found = [opened.arguments.clone(), variable_types(&opened.bound.variables)].concat();
        let specified = self.checker.environment.constructor(constructor.name()).map_or(found.clone(), |declared| {
            let found = Substitution::new(&[&declared.universals[..], &declared.existentials].concat(), &found);
            let (mut variables, mut specified) = (declared.variables.iter(), Vec::new());
            let _ = declared.ty.instantiate_with(|binder| {
                let ty = variables.next().map_or_else(Type::any, |variable| found.apply(variable.ty()));
                specified.extend((binder.visibility != Visibility::Inferred).then_some(ty));
                ty
            });
            specified
        });
        for (index, written) in written.iter().enumerate() {
            let metas: Vec<_> =
                written.implicit.iter().map(|name| (name.local_id(), self.checker.fresh_meta())).collect();
            self.checker.bind_type_variables(&metas);
            let (ty, span) = (self.checker.read_type_argument(&written.body, Type::any()), written.body.span);
            match specified.get(index) {
                Some(&bound) => self.checker.unify(ty, bound, Origin::new(span, Reason::Pattern)),
                None => self.checker.error(span, format!("`{constructor}` has too many type arguments")),
            }
        }
    }

    pub(super) fn open_constructor(&mut self, name: Name, scrutinee: Type, span: Span) -> Opened {
        let origin = Origin::new(span, Reason::Pattern);
        let Some(declared) = self.checker.environment.constructor(name) else {
            return self.open_synonym(name, scrutinee, origin);
        };
        let matched = self.checker.match_constructor(declared, scrutinee, origin);
        self.open_scopes += usize::from(matched.opened_scope);
        Opened {
            constructor: constructor_of(name),
            arguments: matched.universals,
            bound: Abstraction { variables: matched.existentials, givens: matched.givens },
            fields: matched.fields,
            synonym: None,
        }
    }
}

fn expect(scrutinee: Type) -> Expected {
    Expected::new(scrutinee, Reason::Pattern)
}
