//! Record construction, update and patterns, with puns and wildcards.

use crate::Resolver;
use crate::interface::{Entity, EntityKind, label_of};
use crate::locals::generated;
use crate::patterns::Binders;
use crate::scope::Found;
use crate::warnings::Warning;
use tenon_support::{Diagnostic, FxHashMap, FxHashSet, Name, Namespace, Span, nearest};
use tenon_syntax::Extension;
use tenon_syntax::ast::*;

/// The variable that a pun stands for.
fn punned(label: &Ident) -> Ident {
    Ident::unresolved(label.text, label.span)
}

impl Resolver<'_> {
    pub(crate) fn record_braces(&mut self, mut head: Expr, written: WrittenFields<Expr>) -> ExprKind {
        self.check_distinct_labels(&written);
        let ExprKind::Con(mut constructor) = head.kind else {
            self.expr(&mut head);
            return self.record_update(head, written);
        };
        let entity = self.global(Namespace::Value, &mut constructor);
        let mut omitted = self.wildcard_labels(entity, &written);
        omitted.retain(|label| self.values.get(label.text).is_some());
        let mut fields = self.field_values(written.fields.into_iter().chain(omitted.into_iter().map(|it| (it, None))));
        if let Some(entity) = entity {
            fields.iter_mut().for_each(|field| self.field_of(entity, &mut field.label));
            self.warn_about_missing_fields(entity, &fields, constructor.span);
        }
        ExprKind::Record(constructor, fields)
    }

    fn field_values(&mut self, written: impl IntoIterator<Item = (Ident, Option<Expr>)>) -> Vec<FieldBinding<Expr>> {
        let resolve = |(label, value): (Ident, Option<Expr>)| {
            let mut value = value.unwrap_or_else(|| Expr::ident(punned(&label)));
            self.expr(&mut value);
            FieldBinding { label, value }
        };
        written.into_iter().map(resolve).collect()
    }

    fn warn_about_missing_fields(&mut self, constructor: &Entity, given: &[FieldBinding<Expr>], span: Span) {
        if given.len() < constructor.selectors().len() {
            self.warn(Warning::MissingFields, span, || {
                let given: FxHashSet<_> = given.iter().map(|field| field.label.text).collect();
                let missing = constructor.selectors().iter().map(|&it| label_of(it)).filter(|it| !given.contains(it));
                let missing: Vec<_> = missing.map(|label| format!("`{label}`")).collect();
                format!("this `{}` has no value for {}", constructor.label, missing.join(", "))
            });
        }
    }

    pub(crate) fn record_pattern(
        &mut self,
        mut name: Ident,
        written: WrittenFields<Pattern>,
        binders: Binders,
    ) -> PatternKind {
        self.check_distinct_labels(&written);
        let entity = self.global(Namespace::Value, &mut name);
        let omitted = self.wildcard_labels(entity, &written).into_iter().map(|label| (label, None));
        let mut fields = Vec::new();
        for (mut label, value) in written.fields.into_iter().chain(omitted) {
            let pun = Ident { span: generated(label.span), ..punned(&label) };
            let mut value = value.unwrap_or_else(|| Pattern::var(pun));
            self.pattern(&mut value, binders);
            if let Some(entity) = entity {
                self.field_of(entity, &mut label);
            }
            fields.push(FieldBinding { label, value });
        }
        PatternKind::Record(name, fields)
    }

    /// The variables that the puns and the wildcard of a record pattern bind.
    pub(crate) fn implied_binders(&self, constructor: &Ident, written: &WrittenFields<Pattern>) -> Vec<Ident> {
        let mut binders: Vec<_> = written.fields.iter().filter(|it| it.1.is_none()).map(|it| punned(&it.0)).collect();
        if let (Some(wildcard), [(entity, _)]) = (written.wildcard, &*self.meanings(Namespace::Value, constructor)) {
            binders.extend(self.omitted_labels(entity, written, generated(wildcard)));
        }
        binders
    }

    fn wildcard_labels<T>(&mut self, constructor: Option<&Entity>, written: &WrittenFields<T>) -> Vec<Ident> {
        let (Some(constructor), Some(wildcard)) = (constructor, written.wildcard) else { return Vec::new() };
        if let EntityKind::Constructor { arity: 1.., .. } | EntityKind::Synonym { arity: 1.., .. } = constructor.kind
            && constructor.selectors().is_empty()
        {
            self.error(wildcard, format!("`..` needs a record, and `{}` has no named fields", constructor.label));
        }
        self.omitted_labels(constructor, written, wildcard)
    }

    /// The constructor's fields that are in scope and not written.
    fn omitted_labels<T>(&self, constructor: &Entity, written: &WrittenFields<T>, span: Span) -> Vec<Ident> {
        let given: FxHashSet<_> = written.fields.iter().map(|field| field.0.text).collect();
        let visible = constructor.selectors().iter().filter(|&&selector| self.scope.contains(selector));
        let labels = visible.map(|&selector| label_of(selector)).filter(|label| !given.contains(label));
        labels.map(|label| Ident::unresolved(label, span)).collect()
    }

    fn check_distinct_labels<T>(&mut self, written: &WrittenFields<T>) {
        let mut seen = FxHashMap::default();
        for (label, _) in &written.fields {
            if let Some(other) = seen.insert(label.text, label.span) {
                self.duplicate(label, other, "entry in this record");
            }
        }
    }

    /// Resolves the label of one of the constructor's fields.
    fn field_of(&mut self, constructor: &Entity, label: &mut Ident) {
        let selectors = constructor.selectors();
        let plain = Name::new(constructor.name.module(), Namespace::Value, label.text);
        let labelled = || selectors.iter().copied().find(|&selector| label_of(selector) == label.text);
        let Some(selector) = selectors.contains(&plain).then_some(plain).or_else(labelled) else {
            let message = format!("the constructor `{}` has no field `{label}`", constructor.label);
            let similar = nearest(label.text.as_str(), selectors.iter().map(|&it| label_of(it).as_str()));
            let hint = similar.map(|similar| format!("did you mean `{similar}`?"));
            return self.report(hint.into_iter().fold(Diagnostic::error(label.span, message), Diagnostic::note));
        };
        if self.has(Extension::DisambiguateRecordFields) && label.qualifier.is_none() {
            return match self.use_if_in_scope(selector) {
                Some(field) => self.refer_to(field, label),
                None => self.report_unresolved(Namespace::Value, label, &[]),
            };
        }
        let disambiguates = self.has(Extension::DisambiguateRecordFields) || !self.has(Extension::FieldSelectors);
        match *self.distinct(Namespace::Value, label, |entity| !disambiguates || entity.name == selector) {
            [found] if found.0.name == selector => self.use_field(found, label),
            [_] => {
                self.error(label.span, format!("the `{label}` in scope is not the field of `{}`", constructor.label))
            }
            ref meanings => self.report_unresolved(Namespace::Value, label, meanings),
        }
    }

    fn use_field(&mut self, found: Found, label: &mut Ident) {
        self.usage.record(found);
        self.refer_to(found.0, label);
    }

    fn record_update(&mut self, record: Expr, written: WrittenFields<Expr>) -> ExprKind {
        if let Some(wildcard) = written.wildcard {
            self.error(wildcard, "`..` cannot be used in a record update");
        } else if written.fields.is_empty() {
            self.error(record.span, "a record update needs at least one field");
        }
        let mut fields = self.field_values(written.fields);
        let meanings: Vec<_> = fields.iter().map(|field| self.updated_fields(&field.label)).collect();
        let mut candidates = Vec::new();
        if !meanings.is_empty() && meanings.iter().all(|meanings| !meanings.is_empty()) {
            match complete_records(&meanings).as_slice() {
                [] => self.error(fields[0].label.span, "no record type has all the fields of this update"),
                [only] => {
                    fields.iter_mut().zip(only).for_each(|(field, &found)| self.use_field(found, &mut field.label))
                }
                several => {
                    several.iter().flatten().for_each(|&found| self.usage.record(found));
                    candidates = several.iter().map(|it| it.iter().map(|found| found.0.name).collect()).collect();
                }
            }
        }
        ExprKind::RecordUpdate(Box::new(RecordUpdate { record, fields, candidates }))
    }

    /// The fields that a label in an update may mean; none after an error.
    fn updated_fields(&mut self, label: &Ident) -> Vec<Found> {
        let fields = self.distinct(Namespace::Value, label, Entity::is_field);
        if fields.is_empty() && !self.meanings(Namespace::Value, label).is_empty() {
            self.error(label.span, format!("`{label}` is not a record field"));
        } else if fields.is_empty() || fields.len() > 1 && !self.has(Extension::DuplicateRecordFields) {
            self.report_unresolved(Namespace::Value, label, &fields);
            return Vec::new();
        }
        fields
    }
}

/// For each record type that has a meaning of every label, those fields.
fn complete_records(meanings: &[Vec<Found>]) -> Vec<Vec<Found>> {
    let record_of = |found: &Found| -> Option<Name> {
        if let EntityKind::Field { record, .. } = found.0.kind { Some(record) } else { None }
    };
    let fields_of = |first: &Found| -> Option<Vec<Found>> {
        meanings
            .iter()
            .map(|fields| fields.iter().copied().find(|field| record_of(field) == record_of(first)))
            .collect()
    };
    meanings[0].iter().filter_map(fields_of).collect()
}
