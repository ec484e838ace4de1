//! The equations of type families and the instances of data families.

use tenon_core::{Substitution, TyVar, Type, TypeNode};
use tenon_support::archive::Lazy;
use tenon_support::{Diagnostic, Name, Namespace, Span, Symbol};
use tenon_syntax::Extension;
use tenon_syntax::ast::{self, FamilyInstanceBody, TypeKind};

use super::data::DataHead;
use super::headers::Kinded;
use super::instances::why_not_smaller;
use super::{Declarations, ScopedVariables};
use crate::checker::Checker;
use crate::interface::*;
use crate::kinds::{Position, Reader, Wildcards, injective_variables};
use crate::unify::replace_families;

/// The family that an equation or instance is for.
pub(super) fn family_name(written: &ast::FamilyInstance) -> Option<Name> {
    match &written.head.spine().0.kind {
        TypeKind::Con(name) => Some(name.name()),
        _ => None,
    }
}

impl Checker<'_> {
    pub(super) fn define_family(&mut self, member: &Kinded, written: &ast::TypeFamily) {
        let (constructor, parameters) = (member.constructor, &member.declaration.parameters);
        let determined = written.injectivity.iter().flat_map(|injectivity| &injectivity.determined);
        let injective =
            determined.filter_map(|name| parameters.iter().position(|own| own.name.text == name.text)).collect();
        let mut family = Family { injective, ..constructor.as_family().cloned().unwrap_or_default() };
        self.define_type(TypeConstructor { definition: Definition::Family(family.clone()), ..constructor.clone() });
        let Some(sources) = &written.equations else { return };
        let mut equations: Vec<Equation> = Vec::new();
        for source in sources {
            if family_name(source) != Some(constructor.name) {
                self.error(source.head.span, format!("this equation has to be one of `{}`", constructor.name));
            } else if let Some(equation) = self.read_equation(constructor, source) {
                self.check_injective_result(&family, &equation, source.span);
                self.check_injective_among(constructor.name, &family, &equation, equations.iter(), source.span);
                equations.push(equation);
            }
        }
        family.equations = Some(equations);
        self.define_type(TypeConstructor { definition: Definition::Family(family), ..constructor.clone() });
    }

    pub(super) fn define_family_default(&mut self, class: &Class, written: &ast::FamilyInstance) {
        let constructor = family_name(written).filter(|name| class.families.contains(name));
        let constructor = constructor.and_then(|name| self.environment.type_constructor(name));
        let Some((constructor, family)) =
            constructor.and_then(|constructor| Some((constructor, constructor.as_family()?)))
        else {
            return self.error(written.head.span, format!("this is not an associated type family of `{}`", class.name));
        };
        let Some(equation) = self.read_equation(constructor, written) else { return };
        let is_distinct_variable = |(at, argument): (usize, &Type)| {
            argument.as_var().is_some() && !equation.arguments[..at].contains(argument)
        };
        if !equation.arguments.iter().enumerate().take(constructor.parameters.len()).all(is_distinct_variable) {
            self.error(written.head.span, "the arguments of a default have to be distinct type variables");
        } else if family.default.is_some() {
            self.error(written.span, format!("`{}` already has a default", constructor.name));
        }
        let definition = Definition::Family(Family { default: Some(equation), ..family.clone() });
        self.define_type(TypeConstructor { definition, ..constructor.clone() });
    }

    /// Declares a type or data instance, at the top level or within the instance of a class.
    pub(super) fn declare_family_instance<'m>(
        &mut self,
        written: &'m ast::FamilyInstance,
        within: Option<(&Instance, &ScopedVariables)>,
        into: &mut Declarations<'m>,
    ) {
        let span = written.head.span;
        let Some(constructor) = family_name(written).and_then(|name| self.environment.type_constructor(name)) else {
            return self.error(span, "this has to be a family with its arguments");
        };
        let name = constructor.name;
        let equation = match (&constructor.definition, &written.body) {
            (Definition::Family(Family { equations: Some(_), .. }), _) => {
                Err("is a closed family, which takes no instances")
            }
            (Definition::Family(_), FamilyInstanceBody::Type(_)) => Ok(self.read_equation(constructor, written)),
            (Definition::DataFamily(_), FamilyInstanceBody::Data { result_kind, body }) => {
                let outer = within.map_or(&[][..], |(_, scope)| scope);
                Ok(self.declare_data_instance(constructor, written, (result_kind.as_ref(), body), outer, into))
            }
            (Definition::Family(_), _) => Err("is a type family, so its instances start with `type`"),
            (Definition::DataFamily(_), _) => Err("is a data family, so its instances start with `data` or `newtype`"),
            _ => Err("is not a family"),
        };
        match (equation, constructor.associated_class(), within) {
            (Err(problem), ..) => self.error(span, format!("`{name}` {problem}")),
            (_, Some(class), None) => {
                self.error(span, format!("an instance of `{name}` belongs within an instance of `{class}`"))
            }
            (_, class, Some((instance, _))) if class != Some(instance.class) => {
                self.error(span, format!("`{name}` is not an associated family of `{}`", instance.class));
            }
            (Ok(None), ..) => {}
            (Ok(Some(equation)), ..) => {
                within.inspect(|(instance, _)| self.check_agrees_with_instance(constructor, &equation, instance, span));
                self.add_family_instance(name, equation, span);
            }
        }
    }

    /// Makes an instance of an open family visible, if it conflicts with none that is.
    pub fn add_family_instance(&mut self, name: Name, equation: Equation, span: Span) {
        self.check_conflicts(name, &equation, span);
        let family = self.environment.type_constructor(name).and_then(TypeConstructor::as_family);
        let injective = family.filter(|family| !family.injective.is_empty());
        if let Some(family) = injective {
            self.check_injective_result(family, &equation, span);
            let others = self.environment.family_instances(name, &[]);
            self.check_injective_among(name, family, &equation, others.into_iter(), span);
        }
        if injective.is_some() || !self.environment.is_found_here(name, equation.arguments.iter().copied()) {
            self.environment.mark_stray(name);
        }
        let entry = Entry::new(equation);
        let table =
            self.environment.local.family_instances.entry(name).or_insert_with(|| Lazy::new(InstanceTable::default()));
        table.get_mut().insert(&entry.get().arguments, entry);
        if !self.reduction.normal_forms.is_empty() {
            self.reduction.normal_forms = Default::default();
        }
    }

    /// Gives an instance without a body the defaults of its associated families.
    pub fn add_default_family_instances(&mut self, instance: &Instance, span: Span) {
        self.add_missing_family_instances(instance, &[], span);
    }

    pub(super) fn add_missing_family_instances(&mut self, instance: &Instance, defined: &[Name], span: Span) {
        let Some(class) = self.environment.class(instance.class) else { return };
        for &name in class.families.iter().filter(|name| !defined.contains(name)) {
            let Some(constructor) = self.environment.type_constructor(name) else { continue };
            let Some(default) = constructor.as_family().and_then(|family| family.default.as_ref()) else {
                self.report(Diagnostic::warning(
                    "missing-methods",
                    span,
                    format!("this instance does not define `{name}`"),
                ));
                continue;
            };
            let argument = |parameter: &TyVar| {
                class_argument(class, instance, *parameter).unwrap_or_else(|| parameter.renamed().ty())
            };
            let mut arguments: Vec<_> = constructor.parameters.iter().map(argument).collect();
            let chosen: Vec<_> = default.variables.iter().map(argument).collect();
            let result_kind = &default.arguments[arguments.len()..];
            arguments.extend(result_kind.iter().map(|kind| kind.substitute(&default.variables, &chosen)));
            let mut substitution = Substitution::default();
            substitution.match_types(&default.variables, &default.arguments, &arguments);
            self.bind_kind_variables(&default.variables, &mut substitution);
            let equation = self.equation(constructor, arguments, substitution.apply(default.result));
            self.add_family_instance(name, equation, span);
        }
    }

    fn read_equation(&mut self, constructor: &TypeConstructor, written: &ast::FamilyInstance) -> Option<Equation> {
        let FamilyInstanceBody::Type(source) = &written.body else { return None };
        let before = self.diagnostics.len();
        let mut reader = Reader::new(self);
        let bound = [reader.bind_implicit(&written.implicit), reader.bind(&written.binders)].concat();
        reader.wildcards = Wildcards::Variables;
        let (head, kind) = reader.infer(&written.head);
        reader.wildcards = Wildcards::Forbidden;
        let result = reader.check(source, kind);
        let settled = reader.settle(&bound);
        let (head, result) = (settled.apply(self, head), settled.apply(self, result));
        let TypeNode::Family(_, arguments) = *head.node() else {
            if head != Type::any() {
                let count = crate::report::count(constructor.parameters.len(), "argument");
                self.error(
                    written.head.span,
                    format!("an equation of `{}` has to have exactly {count}", constructor.name),
                );
            }
            return None;
        };
        self.check_patterns(&arguments, written.head.span);
        self.check_validity(result, Position::Monotype, source.span);
        let equation = self.equation(constructor, arguments.to_vec(), result);
        self.check_result(&equation, &settled.variables(), source.span);
        (self.diagnostics.len() == before).then_some(equation)
    }

    fn equation(&mut self, constructor: &TypeConstructor, arguments: Vec<Type>, result: Type) -> Equation {
        let arguments: Vec<_> = arguments.into_iter().map(with_unknowns_named).collect();
        let mut variables = Vec::new();
        arguments.iter().chain([&result]).for_each(|&ty| variables_with_kinds(ty, &mut variables));
        let kind_indexed = constructor.parameters.iter().zip(&arguments).any(|(parameter, &argument)| {
            let shows_kind = argument
                .as_con()
                .and_then(|(name, _)| self.kind_of_name(name))
                .is_some_and(|kind| !kind.flags().has_foralls());
            let general = skeleton(parameter.kind());
            general.flags().has_any() && !shows_kind && skeleton(self.kind_of(argument)) != general
        });
        Equation { variables, arguments, result, kind_indexed }
    }

    fn check_patterns(&mut self, arguments: &[Type], span: Span) {
        for &argument in arguments {
            self.check_validity(argument, Position::Monotype, span);
            if argument.without_aliases().flags().has_families() {
                self.error(span, "a type family cannot be applied in the arguments of an instance or equation");
            }
        }
    }

    fn check_result(&mut self, equation: &Equation, own_variables: &[TyVar], span: Span) {
        let (mut bound, mut used) = (Vec::new(), Vec::new());
        equation.arguments.iter().for_each(|&argument| injective_variables(argument, &mut bound));
        equation.result.collect_vars(&mut used);
        // A kind variable may be bound by a kind that the arguments do not keep.
        let may_be_kind = |variable: &TyVar| own_variables.contains(variable) && self.has(Extension::PolyKinds);
        if let Some(free) = used.iter().find(|variable| !bound.contains(variable) && !may_be_kind(variable)) {
            self.error(span, format!("the type variable `{}` is not bound on the left side", free.name()));
        }
        if self.has(Extension::UndecidableInstances) {
            return;
        }
        replace_families(equation.result.without_aliases(), &mut |call| {
            if let TypeNode::Family(_, arguments) = *call.node()
                && let Some(reason) = why_not_smaller(&arguments, &equation.arguments)
            {
                let what = format!("the application `{}`, which {reason} the left side,", self.show(call));
                self.require(Extension::UndecidableInstances, span, &what);
            }
            call
        });
    }

    fn declare_data_instance<'m>(
        &mut self,
        constructor: &TypeConstructor,
        written: &ast::FamilyInstance,
        (result_kind, body): (Option<&ast::Type>, &'m ast::DataBody),
        outer: &[(ast::LocalId, Type)],
        into: &mut Declarations<'m>,
    ) -> Option<Equation> {
        let before = self.diagnostics.len();
        let mut reader = Reader::new(self);
        let bound = [reader.bind_implicit(&written.implicit), reader.bind(&written.binders)].concat();
        reader.wildcards = Wildcards::Variables;
        let kind = match result_kind {
            Some(kind) => reader.kind(kind),
            None if body.constructors.iter().any(|constructor| constructor.result.is_some()) => reader.fresh_kind(),
            None => crate::builtin_types::open_kind(),
        };
        let head = reader.check(&written.head, kind);
        reader.wildcards = Wildcards::Forbidden;
        reader.constrain_by_constructors(body, kind);
        let mut settled = reader.settle(&bound);
        let (named, kind) = (settled.bound.len(), settled.apply(self, kind));
        self.add_unnamed_parameters(kind, &mut settled);
        let head = settled.apply(self, head).apply(&variable_types(&settled.variables()[named..])).without_aliases();
        let (_, arguments) = head.as_con().filter(|_| self.diagnostics.len() == before)?;
        self.check_patterns(arguments, written.head.span);

        let text = format!("$R{}{}", constructor.name, self.environment.local.data_types.len());
        let name = Name::new(self.environment.module, Namespace::Type, Symbol::new(&text));
        let equation = self.equation(constructor, arguments.to_vec(), Type::con(name, &[]));
        let scope = [outer, &settled.scope()].concat();
        self.define_data(
            DataHead { name, variables: equation.variables.clone(), head, scope, span: written.span },
            body,
            into,
        );
        Some(equation)
    }

    /// Where a family shares a parameter with its class, the instances of both have to have the same type.
    fn check_agrees_with_instance(
        &mut self,
        constructor: &TypeConstructor,
        equation: &Equation,
        instance: &Instance,
        span: Span,
    ) {
        let Some(class) = self.environment.class(instance.class) else { return };
        let wildcards: Vec<_> =
            equation.variables.iter().copied().filter(|variable| variable.name().as_str() == "_").collect();
        for (&parameter, &argument) in constructor.parameters.iter().zip(&equation.arguments) {
            if let Some(expected) = class_argument(class, instance, parameter)
                && !Substitution::default().match_type(&wildcards, argument, expected)
            {
                let (found, expected) = (self.show(argument), self.show(expected));
                return self.error(span, format!("this has `{found}` where the head of the instance has `{expected}`"));
            }
        }
    }
}

/// The instance's type for a parameter of an associated family, if the class has that parameter too.
fn class_argument(class: &Class, instance: &Instance, parameter: TyVar) -> Option<Type> {
    class.parameters.iter().position(|own| own.name() == parameter.name()).map(|position| instance.arguments[position])
}

/// Adds the free variables of a type, each after those of its kind.
fn variables_with_kinds(ty: Type, found: &mut Vec<TyVar>) {
    let mut own = Vec::new();
    ty.collect_vars(&mut own);
    for variable in own {
        variables_with_kinds(variable.kind(), found);
        if !found.contains(&variable) {
            found.push(variable);
        }
    }
}

/// A pattern without synonyms, with a variable of its own for each unknown part of a result kind.
fn with_unknowns_named(pattern: Type) -> Type {
    match pattern.unaliased() {
        pattern if pattern == Type::any() => TyVar::new(tenon_support::symbol!("_"), pattern).ty(),
        pattern => pattern.map_children(with_unknowns_named),
    }
}

/// A kind with `Any` for its variables.
pub(super) fn skeleton(kind: Type) -> Type {
    if kind.as_var().is_some() { Type::any() } else { kind.unaliased().map_children(skeleton) }
}
