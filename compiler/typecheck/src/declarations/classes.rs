//! Class declarations: superclasses, methods and their defaults.

use tenon_core::{Substitution, TyVar, Type, TypeNode};
use tenon_support::{Diagnostic, FxHashMap, Name, Span, components};
use tenon_syntax::Extension;
use tenon_syntax::ast::{self, TypeBody};

use super::headers::Kinded;
use super::{Declarations, DeclaredClass};
use crate::checker::Checker;
use crate::constraint::{Predicate, split_context};
use crate::interface::*;
use crate::kinds::{Reader, Signature};

impl Checker<'_> {
    pub(super) fn define_classes<'m>(&mut self, members: &[Kinded<'m>], into: &mut Declarations<'m>) {
        let mut declared = Vec::new();
        for member in members {
            if let TypeBody::Class(body) = &member.declaration.body {
                declared.push(self.define_class(member, body, into));
            }
        }
        self.check_superclass_cycles(&declared);
        // What a class implies is known only once all its superclasses are defined.
        for mut declaration in declared {
            let mut class = declaration.class.clone();
            for implied in self.all_superclasses(class.predicate()) {
                match Predicate::of(implied) {
                    Predicate::Equal(..) | Predicate::Irreducible => {
                        (class.implies_equalities, class.improves) = (true, true)
                    }
                    Predicate::Class(name, _) => {
                        class.improves |=
                            self.environment.class(name).is_some_and(|above| !above.dependencies.is_empty());
                    }
                    _ => {}
                }
            }
            declaration.class = self.enter_class(class);
            into.classes.push(declaration);
        }
    }

    fn define_class<'m>(
        &mut self,
        member: &Kinded<'m>,
        body: &'m ast::ClassBody,
        into: &mut Declarations<'m>,
    ) -> DeclaredClass<'m> {
        let declaration = member.declaration;
        self.bind_type_variables(&member.scope);
        if declaration.parameters.len() != 1
            && !(declaration.parameters.is_empty() && self.has(Extension::NullaryTypeClasses))
        {
            self.require(
                Extension::MultiParamTypeClasses,
                declaration.name.span,
                "a class with other than one parameter",
            );
        }
        let positions = |variables: &[ast::Ident]| {
            let position =
                |variable: &ast::Ident| declaration.parameters.iter().position(|own| own.name.text == variable.text);
            variables.iter().filter_map(position).collect()
        };
        let dependency = |written: &ast::FunctionalDependency| Dependency {
            from: positions(&written.from),
            to: positions(&written.to),
        };
        let mut class = Class {
            name: member.constructor.name,
            variables: member.variables.clone(),
            parameters: member.constructor.parameters.clone(),
            superclasses: body.superclasses.iter().map(|written| self.read_superclass(written)).collect(),
            methods: Vec::new(),
            dependencies: body.dependencies.iter().map(dependency).collect(),
            families: body.families.iter().map(|family| family.name.name()).collect(),
            minimal: Minimal::All(Vec::new()),
            implies_equalities: false,
            improves: !body.dependencies.is_empty(),
        };
        let default_signatures =
            body.methods.iter().map(|method| self.define_method(&mut class, body, method, into)).collect();
        let required =
            class.methods.iter().filter(|method| method.default.is_none() && !method.name.as_str().starts_with('_'));
        let required = Minimal::All(required.map(|method| Minimal::Method(method.name)).collect());
        class.minimal = body.minimal.as_ref().map_or(required, minimal);
        for default in &body.family_defaults {
            self.define_family_default(&class, default);
        }
        let (class, scope) = (self.enter_class(class), member.scope.clone());
        DeclaredClass { class, scope, body, default_signatures, span: declaration.span }
    }

    fn read_superclass(&mut self, written: &ast::Type) -> Type {
        let mut reader = Reader::new(self);
        let predicate = reader.context(std::slice::from_ref(written))[0];
        let predicate = reader.settle(&[]).apply(self, predicate);
        self.check_predicate(predicate, written.span);
        self.forbid_implicit_parameters(predicate, written.span, "a superclass");
        predicate
    }

    pub(super) fn forbid_implicit_parameters(&mut self, predicate: Type, span: Span, place: &str) {
        if conjuncts(predicate).into_iter().any(|part| matches!(Predicate::of(part), Predicate::ImplicitParameter(..)))
        {
            self.error(span, format!("an implicit parameter cannot be {place}"));
        }
    }

    /// Adds a method to its class, and gives the signature for its default.
    fn define_method(
        &mut self,
        class: &mut Class,
        body: &ast::ClassBody,
        written: &ast::Method,
        into: &mut Declarations,
    ) -> Signature {
        let (name, predicate) = (written.name.name(), class.predicate());
        let selected = |ty| Type::forall(&class.variables, Type::qualified(&[predicate], ty));
        let signature = self.read_unchecked_signature(&written.signature);
        self.environment.define_value(
            name,
            selected(signature.ty),
            ValueKind::Method { class: class.name, index: class.methods.len() },
        );
        into.signatures.push((selected(signature.ty), signature.span));
        if constrains_only(signature.ty, &class.parameters) {
            self.require(
                Extension::ConstrainedClassMethods,
                signature.span,
                "a method that constrains the variable of its class",
            );
        }
        let has_default =
            body.defaults.iter().any(|binding| binding.binders.iter().any(|binder| binder.name.name() == name));
        let special = written.default_signature.as_ref().map(|special| self.read_unchecked_signature(special));
        if let Some(special) = &special {
            self.check_default_signature(name, &signature, special, has_default);
            into.signatures.push((selected(special.ty), special.span));
        }
        let for_default = special.unwrap_or_else(|| signature.clone());
        let default = has_default.then(|| DefaultMethod { name: name.prefixed("$dm"), ty: for_default.ty });
        if let Some(default) = default {
            self.environment.define_value(default.name, selected(default.ty), ValueKind::Ordinary);
        }
        class.methods.push(Method { name, ty: signature.ty, default });
        for_default
    }

    fn check_default_signature(&mut self, name: Name, own: &Signature, special: &Signature, has_default: bool) {
        let ((variables, body), (_, special_body)) = (own.ty.skolemise(), special.ty.skolemise());
        let (body, special_body) = (split_context(body).1, split_context(special_body).1);
        if !has_default {
            self.error(special.span, format!("`{name}` has a default signature but no default definition"));
        } else if !Substitution::default().match_type(&variables, body, special_body) {
            let message =
                format!("the default signature of `{name}` can differ from its signature only in the context");
            self.report(Diagnostic::error(special.span, message).label(own.span, "the method's signature"));
        }
    }

    fn check_superclass_cycles(&mut self, declared: &[DeclaredClass]) {
        if self.has(Extension::UndecidableSuperClasses) {
            return;
        }
        let above = |declaration: &DeclaredClass| {
            declaration.class.superclasses.iter().flat_map(|&superclass| conjuncts(superclass)).collect::<Vec<_>>()
        };
        for declaration in declared {
            if above(declaration)
                .into_iter()
                .any(|part| matches!(Predicate::of(part), Predicate::Irreducible) && part != Type::any())
            {
                let what = "a superclass that is a type variable or a type family";
                self.require(Extension::UndecidableSuperClasses, declaration.span, what);
            }
        }
        let positions: FxHashMap<_, _> = declared.iter().map(|declaration| declaration.class.name).zip(0..).collect();
        let edges = |index: usize| {
            above(&declared[index]).into_iter().filter_map(|part| positions.get(&part.as_con()?.0).copied())
        };
        for cycle in components(declared.len(), edges).into_iter().filter(|component| component.recursive) {
            let names = crate::report::list(cycle.members.iter().map(|&index| declared[index].class.name));
            let what = format!("a cycle of superclasses, as through {names},");
            self.require(Extension::UndecidableSuperClasses, declared[cycle.members[0]].span, &what);
        }
    }

    fn enter_class(&mut self, class: Class) -> &'static Class {
        let (name, entry) = (class.name, Entry::new(class));
        let entered = entry.get();
        self.environment.local.classes.insert(name, entry);
        entered
    }
}

/// The parts of a constraint that may be a tuple.
pub(super) fn conjuncts(predicate: Type) -> Vec<Type> {
    match Predicate::of(predicate) {
        Predicate::Tuple(parts) => parts.iter().flat_map(|&part| conjuncts(part)).collect(),
        _ => vec![predicate],
    }
}

/// Whether a method's context has a constraint on nothing but the parameters of its class.
fn constrains_only(mut ty: Type, parameters: &[TyVar]) -> bool {
    while let TypeNode::Forall(_, body) = *ty.node() {
        ty = body;
    }
    split_context(ty).0.into_iter().any(|predicate| {
        let mut variables = Vec::new();
        predicate.collect_vars(&mut variables);
        !predicate.flags().has_loose_indices() && variables.iter().any(|variable| parameters.contains(variable))
    })
}

fn minimal(written: &ast::Minimal) -> Minimal {
    match written {
        ast::Minimal::Method(name) => Minimal::Method(name.name()),
        ast::Minimal::All(parts) => Minimal::All(parts.iter().map(minimal).collect()),
        ast::Minimal::Any(parts) => Minimal::Any(parts.iter().map(minimal).collect()),
    }
}
