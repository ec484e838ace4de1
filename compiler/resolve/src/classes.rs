//! The bodies of classes, and instances.

use crate::Resolver;
use crate::bindings::Sorted;
use crate::interface::{Entity, EntityKind};
use crate::types::written_head;
use std::mem::take;
use tenon_support::{Diagnostic, FxHashMap, Name, Namespace, Symbol, nearest};
use tenon_syntax::Extension;
use tenon_syntax::ast::*;

fn members(class: &Entity) -> &[Name] {
    if let EntityKind::Class { members } = &class.kind { members } else { &[] }
}

pub(crate) fn member(class: &Entity, namespace: Namespace, text: Symbol) -> Option<Name> {
    members(class).iter().copied().find(|name| name.text() == text && name.namespace() == namespace)
}

/// The variables of a resolved signature that scope over a default method.
fn scoped_variables(signature: &SigType) -> Vec<Ident> {
    match &signature.body.kind {
        TypeKind::Forall { binders, .. } => binders.iter().map(|binder| binder.name).collect(),
        _ => Vec::new(),
    }
}

impl Resolver<'_> {
    /// Resolves the part of a class that its kind and its dictionary's type depend on.
    pub(crate) fn class_signatures(&mut self, class: &mut ClassBody, name: &Ident) {
        self.types(&mut class.superclasses);
        for dependency in &mut class.dependencies {
            dependency.from.iter_mut().chain(&mut dependency.to).for_each(|variable| self.type_variable(variable));
        }
        for family in &mut class.families {
            self.scoped(|resolver| resolver.declaration_head(family));
        }
        let entity = self.own_class(name);
        for default in &mut class.family_defaults {
            self.without_type_variables(|resolver| resolver.associated_instance(default, entity));
        }
        let is_signature = |written: &mut ValueDeclaration| {
            matches!(written, ValueDeclaration::Signature(..) | ValueDeclaration::DefaultSignature(..))
        };
        let signatures: Vec<_> = class.written.extract_if(.., is_signature).collect();
        // A default signature may come first, but the order of methods is that of their own signatures.
        let mut remarks: Vec<_> = self.sort_declarations(signatures).remarks.into_values().collect();
        remarks.sort_by_key(|remarks| remarks.signature.as_ref().map(|signature| signature.0));
        for remarks in remarks {
            let Some((span, ty)) = remarks.signature else {
                self.error(remarks.name.span, format!("`{}` is not a method of the class `{name}`", remarks.name));
                continue;
            };
            let mut method = Method {
                name: Ident { span, ..remarks.name },
                signature: SigType::new(ty),
                default_signature: remarks.default_signature.map(|(_, ty)| SigType::new(ty)),
            };
            self.own_name(Namespace::Value, &mut method.name);
            self.signature(&mut method.signature);
            method.default_signature.iter_mut().for_each(|signature| drop(self.signature(signature)));
            class.methods.push(method);
        }
    }

    fn own_class(&self, name: &Ident) -> Option<&'static Entity> {
        self.scope.defined(Namespace::Type, name.text).first().map(|definition| definition.entity)
    }

    pub(crate) fn class_defaults(&mut self, class: &mut ClassBody, name: &Ident) {
        let Some(entity) = self.own_class(name) else { return };
        let mut sorted = self.sort_declarations(take(&mut class.written));
        sorted.remarks.values_mut().for_each(|remarks| remarks.fixity = None);
        class.defaults = self.methods(sorted, entity, &class.methods);
        for method in class.methods.iter().filter(|method| method.default_signature.is_some()) {
            if class.defaults.iter().all(|default| default.binders[0].name.text != method.name.text) {
                self.error(method.name.span, format!("`{}` has a default signature, but no default", method.name));
            }
        }
        if let Some(formula) = &mut class.minimal {
            self.minimal(formula, entity);
        }
    }

    fn minimal(&mut self, formula: &mut Minimal, class: &Entity) {
        match formula {
            Minimal::Method(name) => self.member_of(class, Namespace::Value, name),
            Minimal::All(parts) | Minimal::Any(parts) => parts.iter_mut().for_each(|part| self.minimal(part, class)),
        }
    }

    /// Resolves the name of a method or associated family, which may be in scope under any qualifier.
    fn member_of(&mut self, class: &Entity, namespace: Namespace, name: &mut Ident) {
        let what = if namespace == Namespace::Value { "a method" } else { "an associated type" };
        let Some(member) = member(class, namespace, name.text) else {
            let error = Diagnostic::error(name.span, format!("`{name}` is not {what} of the class `{}`", class.label));
            let similar = nearest(name.text.as_str(), members(class).iter().map(|member| member.as_str()));
            return self
                .report(similar.into_iter().fold(error, |error, it| error.note(format!("did you mean `{it}`?"))));
        };
        if self.use_if_in_scope(member).is_none() {
            let error =
                Diagnostic::error(name.span, format!("`{name}` is {what} of `{}` that is not in scope", class.label));
            self.report(error.note(format!("import the class as `{}(..)`", class.label)));
        }
        name.resolution = Resolution::Global(member);
    }

    /// The definitions in a class or instance; `declared` has the class's signatures when these are its defaults.
    fn methods(&mut self, mut sorted: Sorted, class: &Entity, declared: &[Method]) -> Vec<Binding> {
        self.reject_implicit_parameters(&mut sorted, "in a class or instance");
        let Sorted { mut bindings, mut remarks, .. } = sorted;
        let mut seen = FxHashMap::default();
        let has_scoped_variables = self.has(Extension::ScopedTypeVariables);
        bindings.retain_mut(|binding| {
            let BindingKind::Function(clauses) = &mut binding.kind else {
                self.error(binding.span, "a method is defined by its name, not by a pattern");
                return false;
            };
            let binder = &mut binding.binders[0];
            if let Some(other) = seen.insert(binder.name.text, binder.name.span) {
                self.duplicate(&binder.name, other, "definition");
            }
            self.member_of(class, Namespace::Value, &mut binder.name);
            let mut variables = self.attach(binder, &mut remarks);
            if binder.signature.is_some() {
                self.require(Extension::InstanceSigs, binder.name.span, "a type signature in an instance");
            }
            if has_scoped_variables {
                let method = declared.iter().find(|method| method.name.text == binder.name.text);
                variables.extend(
                    method
                        .into_iter()
                        .flat_map(|it| scoped_variables(it.default_signature.as_ref().unwrap_or(&it.signature))),
                );
                self.function(&binder.name, clauses, &variables);
            } else {
                self.without_type_variables(|resolver| resolver.function(&binder.name, clauses, &[]));
            }
            true
        });
        remarks.values().for_each(|remarks| self.reject_stray(remarks));
        bindings
    }

    /// The class of an instance whose head is not yet resolved.
    pub(crate) fn instance_class(&mut self, head: &mut Type) -> Option<&'static Entity> {
        self.unique_meaning(Namespace::Type, written_head(head)?)
    }

    pub(crate) fn instance(&mut self, instance: &mut Instance) {
        self.scoped(|resolver| {
            let errors = resolver.errors.len();
            resolver.instance_head(&mut instance.head);
            let class = match instance.head.head.spine().0.kind {
                TypeKind::Con(Ident { resolution: Resolution::Global(name), .. }) => {
                    resolver.scope.providers(name).next()
                }
                _ => None,
            };
            let sorted = resolver.sort_declarations(take(&mut instance.written));
            match class.map(|found| found.0).filter(|class| matches!(class.kind, EntityKind::Class { .. })) {
                Some(class) => {
                    instance.families.iter_mut().for_each(|family| resolver.associated_instance(family, Some(class)));
                    instance.methods = resolver.methods(sorted, class, &[]);
                }
                // An instance of a synonym for a class can have no members, and the type checker judges it.
                None if sorted.bindings.is_empty() && instance.families.is_empty()
                    || resolver.errors.len() > errors => {}
                None => {
                    resolver.error(instance.head.head.span, "the head of an instance must be a class applied to types")
                }
            }
        });
    }

    fn associated_instance(&mut self, instance: &mut FamilyInstance, class: Option<&Entity>) {
        if let (Some(class), Some(family)) = (class, written_head(&mut instance.head)) {
            self.member_of(class, Namespace::Type, family);
            if family.resolution == Resolution::Unresolved {
                return;
            }
        }
        self.family_instance(instance);
    }

    fn instance_head(&mut self, head: &mut InstanceHead) {
        head.implicit = self.quantify(head.binders.is_empty(), |resolver| {
            resolver.type_binders(&mut head.binders);
            resolver.types(&mut head.context);
            resolver.ty(&mut head.head);
        });
    }

    pub(crate) fn standalone_deriving(&mut self, deriving: &mut StandaloneDeriving) {
        self.scoped(|resolver| {
            resolver.deriving_strategy(&mut deriving.strategy);
            resolver.instance_head(&mut deriving.head);
        });
    }
}
