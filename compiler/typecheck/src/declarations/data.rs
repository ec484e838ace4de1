//! Data types and newtypes: their constructors and the types of their fields.

use tenon_core::{Substitution, TyVar, Type, Visibility, builtin};
use tenon_support::{Diagnostic, FxHashMap, Name, Span, symbol};
use tenon_syntax::Extension;
use tenon_syntax::ast::{self, Strictness};

use super::{Declarations, DeclaredData, ScopedVariables};
use crate::builtin_types::open_kind;
use crate::checker::Checker;
use crate::interface::*;
use crate::kinds::{Bound, Position, Reader, injective_variables};
use crate::unify::any_part;

/// What stands before the constructors of a data type or of an instance of a data family.
pub(super) struct DataHead {
    pub name: Name,
    pub variables: Vec<TyVar>,
    pub head: Type,
    pub scope: ScopedVariables,
    pub span: Span,
}

/// A constructor as it is written: `forall variables. context => fields -> result`.
struct Written {
    variables: Vec<Bound>,
    context: Vec<Type>,
    fields: Vec<Type>,
    result: Type,
}

/// Each selector's first field: its type with the constructor's result, the variables of both, and its place.
type Selectors = FxHashMap<Name, (Type, Vec<TyVar>, Span)>;

impl Checker<'_> {
    pub(super) fn define_data<'m>(&mut self, data: DataHead, body: &'m ast::DataBody, into: &mut Declarations<'m>) {
        self.bind_type_variables(&data.scope);
        let context: Vec<_> = body
            .context
            .iter()
            .map(|written| self.read_type(written, crate::builtin_types::constraint_kind()))
            .collect();
        let mut selectors = Selectors::default();
        for (index, source) in body.constructors.iter().enumerate() {
            let written = self.read_constructor(&data, body.is_newtype, source);
            let mut constructor = self.build_constructor(&data, source, &written);
            (constructor.index, constructor.is_newtype) = (index, body.is_newtype);
            constructor.datatype_context = relevant_context(&context, &data, &constructor);
            self.check_constructor(&constructor, source);
            self.define_selectors(&constructor, source, &written, &mut selectors);
            if !constructor.is_vanilla() {
                into.signatures.push((constructor.ty, source.span));
            }
            self.environment.local.constructors.insert(constructor.name, Entry::new(constructor));
        }
        if body.is_newtype && body.constructors.len() != 1 {
            self.error(data.span, "a newtype has to have exactly one constructor");
        }
        let DataHead { name, variables, head, scope, .. } = data;
        let constructors = body.constructors.iter().map(|constructor| constructor.name.name()).collect();
        let entry = Entry::new(DataType { name, variables, head, is_newtype: body.is_newtype, constructors });
        into.data_types.push(DeclaredData { data_type: entry.get(), scope, body });
        self.environment.local.data_types.insert(name, entry);
    }

    fn read_constructor(&mut self, data: &DataHead, is_newtype: bool, source: &ast::Constructor) -> Written {
        let is_lifted = is_newtype && !self.has(Extension::UnliftedNewtypes);
        let field_kind = if is_lifted { builtin::lifted_kind() } else { open_kind() };
        let mut reader = Reader::new(self);
        let bound = [reader.bind_implicit(&source.implicit), reader.bind(&source.binders)].concat();
        let context = reader.context(&source.context);
        let fields: Vec<_> = source.fields.iter().map(|field| reader.check(&field.ty, field_kind)).collect();
        let result = source.result.as_ref().map(|result| reader.check(result, open_kind()));
        let settled = reader.settle(&bound);
        let inherited = data.variables.iter().filter(|_| result.is_none());
        let inherited = inherited.map(|&variable| Bound { id: None, variable, visibility: Visibility::Specified });
        Written {
            variables: inherited.chain(settled.bound.iter().copied()).collect(),
            context: settled.apply_all(self, &context),
            fields: settled.apply_all(self, &fields),
            result: result.map_or(data.head, |result| settled.apply(self, result)),
        }
    }

    fn build_constructor(&mut self, data: &DataHead, source: &ast::Constructor, written: &Written) -> DataConstructor {
        let variables: Vec<_> = written.variables.iter().map(|bound| bound.variable).collect();
        let (mut universals, equalities) = match &source.result {
            Some(result) => self.split_result(data, &variables, written.result, result.span),
            None => (data.variables.clone(), Vec::new()),
        };
        let result = data.head.substitute(&data.variables, &variable_types(&universals));
        // A variable of a universal's kind is fixed with it.
        let mut fixed = Vec::new();
        universals.iter().for_each(|universal| injective_variables(universal.kind(), &mut fixed));
        universals.extend(
            variables
                .iter()
                .filter(|variable| fixed.contains(variable) && !universals.contains(variable))
                .collect::<Vec<_>>(),
        );
        let field = |(source, &ty): (&ast::Field, &Type)| Field {
            label: source.label.map(|label| (label.text, label.name())),
            ty,
            strict: source.strictness == Strictness::Strict,
            unpack: source.unpack,
        };
        DataConstructor {
            name: source.name.name(),
            data_type: data.name,
            index: 0,
            ty: self.quantify(
                &written.variables,
                Type::qualified(&written.context, Type::funs(&written.fields, written.result)),
            ),
            existentials: variables.iter().copied().filter(|variable| !universals.contains(variable)).collect(),
            variables,
            universals,
            equalities,
            context: written.context.clone(),
            datatype_context: Vec::new(),
            fields: source.fields.iter().zip(&written.fields).map(field).collect(),
            result,
            is_newtype: false,
            style: source.style,
            fixity: source.fixity,
        }
    }

    /// The universals of a GADT constructor, one for each variable of the data type, and what its result says of them.
    fn split_result(
        &mut self,
        data: &DataHead,
        variables: &[TyVar],
        result: Type,
        span: Span,
    ) -> (Vec<TyVar>, Vec<(TyVar, Type)>) {
        let mut matched = Substitution::default();
        if !matched.match_type(&data.variables, data.head, result) && result != Type::any() {
            let (found, expected) = (self.show(result), self.show(data.head));
            self.error(span, format!("this constructor returns `{found}`, which is not an instance of `{expected}`"));
        }
        let shown: Vec<_> = data.variables.iter().map(|&variable| matched.get(variable).is_some()).collect();
        self.bind_kind_variables(&data.variables, &mut matched);
        let (mut universals, mut equalities) = (Vec::new(), Vec::new());
        for (&template, is_shown) in data.variables.iter().zip(shown) {
            let ty = matched.apply(template.ty());
            let own = ty.as_var().filter(|variable| variables.contains(variable) && !universals.contains(variable));
            let kind = template.kind().substitute(&data.variables, &variable_types(&universals));
            let name = if template.name() == symbol!("_") { symbol!("a") } else { template.name() };
            let universal = own.unwrap_or_else(|| TyVar::new(name, kind));
            equalities.extend((own.is_none() && is_shown).then_some((universal, ty)));
            universals.push(universal);
        }
        (universals, equalities)
    }

    fn check_constructor(&mut self, constructor: &DataConstructor, source: &ast::Constructor) {
        let (name, span) = (source.name, source.name.span);
        for (field, source) in constructor.fields.iter().zip(&source.fields) {
            self.check_validity(field.ty, Position::Nested, source.ty.span);
            if constructor.is_newtype && source.strictness != Strictness::Unmarked {
                self.error(source.ty.span, "the field of a newtype cannot have a strictness annotation");
            }
            if field.ty.as_var().is_some_and(|variable| variable.kind().flags().has_vars()) && !constructor.is_newtype {
                self.error(source.ty.span, "a field cannot have a type whose representation is a variable");
            }
        }
        for (&predicate, source) in constructor.context.iter().zip(&source.context) {
            self.check_predicate(predicate, source.span);
        }
        for &(_, ty) in &constructor.equalities {
            self.check_validity(ty, Position::Argument, source.span);
        }
        if constructor.is_newtype && constructor.fields.len() != 1 {
            self.error(span, format!("the constructor `{name}` of a newtype has to have exactly one field"));
        } else if constructor.is_newtype && !constructor.is_vanilla() {
            let what = "existential types, a context or a refined result";
            self.error(span, format!("the constructor `{name}` of a newtype cannot have {what}"));
        } else if !constructor.is_vanilla() && !self.has(Extension::GADTs) {
            let what = "a constructor with existential types, a context or a refined result";
            self.require(Extension::ExistentialQuantification, span, what);
        }
    }

    fn define_selectors(
        &mut self,
        constructor: &DataConstructor,
        source: &ast::Constructor,
        written: &Written,
        selectors: &mut Selectors,
    ) {
        for (label, &field) in
            source.fields.iter().zip(&written.fields).filter_map(|(source, ty)| Some((source.label?, ty)))
        {
            let ty = Type::fun(written.result, field);
            if let Some((first, variables, span)) = selectors.get(&label.name()) {
                let matches =
                    |variables, pattern, target| Substitution::default().match_type(variables, pattern, target);
                if !(matches(variables, *first, ty) && matches(&constructor.variables, ty, *first)
                    || ty.flags().has_any())
                {
                    let message = format!("the field `{label}` has different types in different constructors");
                    let (first, this) = (self.show(*first), self.show(ty));
                    self.report(Diagnostic::error(label.span, message).label(*span, first).label(label.span, this));
                }
                continue;
            }
            selectors.insert(label.name(), (ty, constructor.variables.clone(), label.span));
            let mut fixed = constructor.universals.clone();
            injective_variables(written.result, &mut fixed);
            let has_selector =
                !any_part(field, &mut |part| part.as_var().is_some_and(|variable| !fixed.contains(&variable)));
            let quantified: Vec<_> = written
                .variables
                .iter()
                .copied()
                .filter(|bound| !has_selector || fixed.contains(&bound.variable))
                .collect();
            let ty = self.quantify(&quantified, ty);
            let kind = ValueKind::Field { data_type: constructor.data_type, label: label.text, has_selector };
            self.environment.define_value(label.name(), ty, kind);
        }
    }
}

/// The constraints of a datatype context that mention a variable of the constructor's fields.
fn relevant_context(context: &[Type], data: &DataHead, constructor: &DataConstructor) -> Vec<Type> {
    let mut used = Vec::new();
    if !context.is_empty() {
        constructor.fields.iter().for_each(|field| field.ty.collect_vars(&mut used));
    }
    let own =
        context.iter().map(|predicate| predicate.substitute(&data.variables, &variable_types(&constructor.universals)));
    own.filter(|&predicate| {
        any_part(predicate, &mut |part| part.as_var().is_some_and(|variable| used.contains(&variable)))
    })
    .collect()
}
