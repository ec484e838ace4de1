//! Record construction, update, patterns and ambiguous fields, in terms of positional constructors.

use tenon_core::Type;
use tenon_core::builtin::{self, TupleKind};
use tenon_support::{Diagnostic, FxHashMap, Name, Span, Symbol, symbol};
use tenon_syntax::ast::{self, ExprKind, FieldBinding, Ident};

use super::application::Argument;
use super::matches::lambda;
use super::{Expected, Terms};
use crate::interface::ValueKind;
use crate::typed::{Binding, Clause, Constructor, Expr, Group, Local, MatchContext, Pattern, Variable};

/// A field of a constructor or of a pattern synonym.
struct Field {
    label: Option<(Symbol, Name)>,
    strict: bool,
    polymorphic: bool,
}

impl Terms<'_, '_> {
    pub(super) fn construction(
        &mut self,
        constructor: &Ident,
        written: &[FieldBinding<ast::Expr>],
        expected: Expected,
        span: Span,
    ) -> Expr {
        let values: FxHashMap<Name, &ast::Expr> =
            written.iter().map(|field| (field.label.name(), &field.value)).collect();
        let (mut arguments, mut missing) = (Vec::new(), Vec::new());
        for field in self.fields_of(constructor.name()) {
            let label = field.label.map_or("", |(label, _)| label.as_str());
            match field.label.and_then(|(_, selector)| values.get(&selector)) {
                Some(value) => arguments.push(Argument::Value(value)),
                None => {
                    arguments.push(Argument::Missing(label));
                    missing.push((label, field.strict));
                }
            }
        }
        if !missing.is_empty() {
            self.checker.report(missing_fields(constructor, &missing, span));
        }
        let head = self.constructor(constructor.name(), constructor.span);
        self.apply(head, &arguments, expected, span)
    }

    pub(super) fn record_pattern(
        &mut self,
        constructor: &Ident,
        written: &[FieldBinding<ast::Pattern>],
        scrutinee: Type,
        span: Span,
    ) -> Pattern {
        let opened = self.open_constructor(constructor.name(), scrutinee, span);
        let labels = self.fields_of(constructor.name()).into_iter().zip(0..);
        let positions: FxHashMap<Name, usize> =
            labels.filter_map(|(field, index)| Some((field.label?.1, index))).collect();
        let check = |field: &FieldBinding<ast::Pattern>| {
            let position = *positions.get(&field.label.name())?;
            Some((position, self.pattern(&field.value, opened.fields[position])))
        };
        let checked: Vec<(usize, Pattern)> = written.iter().filter_map(check).collect();
        let mut fields: Vec<Pattern> = opened.fields.iter().map(|_| Pattern::Wildcard).collect();
        if checked.is_sorted_by_key(|(position, _)| position)
            || checked.iter().all(|(_, field)| field.as_variable().is_some())
        {
            checked.into_iter().for_each(|(position, pattern)| fields[position] = pattern);
        } else {
            self.match_in_written_order(checked, &opened.fields, &mut fields, span);
        }
        opened.with_fields(fields)
    }

    /// Names the fields, and has the last one view them as a tuple, so that they are matched in the order written.
    fn match_in_written_order(
        &mut self,
        checked: Vec<(usize, Pattern)>,
        types: &[Type],
        fields: &mut [Pattern],
        span: Span,
    ) {
        let (mut values, mut components) = (Vec::new(), Vec::new());
        for (position, pattern) in checked {
            let local = self.fresh_local(symbol!("field"), types[position]);
            fields[position] = Pattern::variable(local);
            values.push(Expr::local(local));
            components.push((pattern, local.ty));
        }
        let last = fields.len() - 1;
        let ignored = self.fresh_local(symbol!("field"), types[last]);
        let types: Vec<Type> = components.iter().map(|(_, ty)| *ty).collect();
        let tuple = Constructor::Plain(builtin::unboxed_tuple(types.len()));
        let result = builtin::tuple_type(TupleKind::Unboxed, &types);
        let function = lambda(ignored, Expr::Constructor(tuple).apply(types.clone(), values), result, span);
        let view = Pattern::view(function, result, Pattern::constructor(tuple, types, components));
        fields[last] = match fields[last].as_variable() {
            Some(local) => Pattern::Bind(local, Box::new(view)),
            None => view,
        };
    }

    /// `record { f = value }` is `case record of C a _ -> C a value`, with an alternative for each constructor that
    /// has the fields. Where there are several, the value is bound outside.
    pub(super) fn update(&mut self, update: &ast::RecordUpdate, expected: Expected, span: Span) -> Expr {
        let (record, record_type) = self.infer(&update.record);
        let selectors = match &update.candidates[..] {
            [] => Some(update.fields.iter().map(|field| field.label.name()).collect()),
            candidates => [expected.ty, record_type]
                .into_iter()
                .find_map(|ty| candidates.iter().find(|selectors| self.is_field_of(selectors[0], ty)).cloned()),
        };
        let Some(selectors): Option<Vec<Name>> = selectors else {
            return self.faulty(span, "several record types have these fields; add a type annotation to the record");
        };
        let has_all = |name: &Name| {
            let fields = self.fields_of(*name);
            selectors
                .iter()
                .all(|&selector| fields.iter().any(|field| field.label.is_some_and(|label| label.1 == selector)))
        };
        let constructors: Vec<Name> = self.owners_of(selectors[0]).into_iter().filter(has_all).collect();
        let Some(&first) = constructors.first() else {
            let labels: Vec<String> = update.fields.iter().map(|field| format!("`{}`", field.label)).collect();
            return self.faulty(span, format!("no constructor has all of these fields: {}", labels.join(", ")));
        };
        let mut values: FxHashMap<Name, Argument> = selectors
            .iter()
            .zip(&update.fields)
            .map(|(&selector, field)| (selector, Argument::Value(&field.value)))
            .collect();
        let mut shared: Vec<(Local, &ast::Expr)> = Vec::new();
        for field in self.fields_of(first).into_iter().filter(|field| constructors.len() > 1 && !field.polymorphic) {
            if let Some((label, selector)) = field.label
                && let Some(&Argument::Value(value)) = values.get(&selector)
            {
                let ty = self.checker.fresh_meta();
                let local = self.fresh_local(label, ty);
                values.insert(selector, Argument::Local(local));
                shared.push((local, value));
            }
        }
        let result = expected.part(expected.ty);
        let clauses = constructors.iter().map(|&name| self.rebuild(name, &values, record_type, result, span)).collect();
        let matches = self.make_match(vec![record_type], expected.ty, clauses, MatchContext::RecordUpdate, span);
        let bind = |(local, value): (Local, &ast::Expr)| {
            Group::single(Binding::value(Variable::Local(local), self.check(value, Expected::plain(local.ty))), false)
        };
        Expr::Case(Box::new(record), matches).within(shared.into_iter().map(bind).collect())
    }

    fn rebuild(
        &mut self,
        name: Name,
        values: &FxHashMap<Name, Argument>,
        record: Type,
        result: Expected,
        span: Span,
    ) -> Clause {
        let mark = self.mark();
        let opened = self.open_constructor(name, record, span);
        let fields = self.fields_of(name);
        let keep_or_replace = |(field, &ty): (Field, &Type)| match field.label.and_then(|label| values.get(&label.1)) {
            Some(&value) => (Pattern::Wildcard, value),
            None => {
                let local = self.fresh_local(field.label.map_or(symbol!("field"), |label| label.0), ty);
                (Pattern::variable(local), Argument::Local(local))
            }
        };
        let (patterns, arguments): (Vec<_>, Vec<_>) =
            fields.into_iter().zip(&opened.fields).map(keep_or_replace).unzip();
        let head = self.constructor(name, span);
        let body = self.apply(head, &arguments, result, span);
        self.leave(mark);
        Clause::new(vec![opened.with_fields(patterns)], body, span)
    }

    /// Chooses among selectors of one label by the type of the record, where that is plain to see.
    pub(super) fn ambiguous_field(
        &mut self,
        selectors: &[Name],
        arguments: &[Argument],
        expected: Expected,
        span: Span,
    ) -> (Expr, Type) {
        let record = match arguments.first() {
            Some(Argument::Value(record)) => match &record.kind {
                ExprKind::Annotated(_, written) => {
                    Some(self.checker.read_unchecked_signature(written).ty.skolemise().1)
                }
                ExprKind::Var(ident) => Some(self.variable(ident).ty),
                _ => None,
            },
            _ => self.as_function(expected.ty).map(|(parameter, _)| parameter),
        };
        match selectors.iter().find(|&&selector| record.is_some_and(|ty| self.is_field_of(selector, ty))) {
            Some(&selector) => self.global_variable(selector, span),
            None => {
                let message = format!(
                    "`{}` is ambiguous: several records have this field; add a type annotation",
                    span.source_text()
                );
                (self.faulty(span, message), Type::any())
            }
        }
    }

    fn is_field_of(&self, selector: Name, record: Type) -> bool {
        let environment = &self.checker.environment;
        let head = |ty: Type| self.checker.shallow(ty).as_con().map(|(name, _)| name);
        let owner = self.owners_of(selector).first().and_then(|&name| environment.constructor(name));
        owner.is_some_and(|owner| head(owner.result) == head(record))
    }

    /// The constructors of the type that a field belongs to, or its pattern synonym.
    fn owners_of(&self, selector: Name) -> Vec<Name> {
        let environment = &self.checker.environment;
        match environment.value(selector).map(|value| value.kind) {
            Some(ValueKind::Field { data_type, .. }) => {
                environment.data_type(data_type).map_or_else(Vec::new, |data_type| data_type.constructors.clone())
            }
            Some(ValueKind::PatternField { synonym, .. }) => vec![synonym],
            _ => Vec::new(),
        }
    }

    fn fields_of(&self, name: Name) -> Vec<Field> {
        let environment = &self.checker.environment;
        let field = |label, strict, ty: Type| Field { label, strict, polymorphic: ty.flags().has_foralls() };
        match (environment.constructor(name), environment.pattern_synonym(name)) {
            (Some(declared), _) => declared.fields.iter().map(|it| field(it.label, it.strict, it.ty)).collect(),
            (_, Some(synonym)) => {
                let label = |index: usize| synonym.fields.get(index).map(|&selector| (selector.text(), selector));
                synonym.arguments.iter().enumerate().map(|(index, &ty)| field(label(index), false, ty)).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// An error if one of the fields, each given with its label and strictness, is strict; otherwise a warning.
fn missing_fields(constructor: &Ident, missing: &[(&str, bool)], span: Span) -> Diagnostic {
    let any_strict = missing.iter().any(|&(_, strict)| strict);
    let named = missing.iter().filter(|&&(label, strict)| !label.is_empty() && strict == any_strict);
    let labels: String = named.map(|(label, _)| format!(" `{label}`")).collect();
    if any_strict {
        Diagnostic::error(span, format!("`{constructor}` is built without its strict fields{labels}"))
    } else {
        Diagnostic::warning("missing-fields", span, format!("`{constructor}` is built without its fields{labels}"))
    }
}
