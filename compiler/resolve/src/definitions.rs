//! Brings all that a module defines into scope, before anything is resolved.

use crate::Resolver;
use crate::bindings::Sorted;
use crate::interface::{Entity, EntityKind, distinct_selector};
use crate::types::written_head;
use tenon_support::{FxHashMap, FxHashSet, Name, Namespace, Span, Symbol};
use tenon_syntax::Extension;
use tenon_syntax::ast::*;

/// What other declarations say about the names being defined.
#[derive(Default)]
struct Properties {
    fixities: FxHashMap<Symbol, Option<(Span, Fixity)>>,
    deprecations: FxHashMap<Symbol, Option<(Span, Symbol)>>,
    /// How many record declarations have each label.
    label_counts: FxHashMap<Symbol, usize>,
}

impl Resolver<'_> {
    /// Sets a top-level binder's resolution.
    pub(crate) fn own_name(&self, namespace: Namespace, binder: &mut Ident) {
        binder.resolution = Resolution::Global(Name::new(self.scope.module, namespace, binder.text));
    }

    /// Sets the resolution of a field's label in the declaration of `record`.
    pub(crate) fn own_selector(&self, label: &mut Ident, record: Name) {
        let fields = self.scope.defined(Namespace::Value, label.text).iter().map(|definition| definition.entity);
        let mut fields =
            fields.filter(|it| matches!(it.kind, EntityKind::Field { record: owner, .. } if owner == record));
        label.resolution = fields.next().map_or(label.resolution, |field| Resolution::Global(field.name));
    }

    pub(crate) fn define_all(&mut self, module: &mut Module, values: &mut Sorted) {
        let properties = self.properties(module, values);
        for declaration in module.type_groups.iter_mut().flatten() {
            self.define_type(declaration, None, &properties);
        }
        for instance in &mut module.family_instances {
            self.define_data_instance(instance, None, &properties);
        }
        for instance in &mut module.instances {
            let class = self.instance_class(&mut instance.head.head);
            instance.families.iter_mut().for_each(|family| self.define_data_instance(family, class, &properties));
        }
        for binding in &values.bindings {
            if let BindingKind::PatternSynonym(synonym) = &binding.kind {
                self.define_synonym(synonym, &properties);
            }
        }
        let mut variables: Vec<_> = values.bindings.iter().flat_map(|binding| self.variables_of(binding)).collect();
        variables.extend(module.foreign_imports.iter().map(|import| import.name));
        for variable in variables {
            self.define(&variable, self.value_name(&variable), EntityKind::Variable, None, &properties);
        }
        self.usage.forget_meanings();
        self.reject_undefined(&properties.fixities, "fixity declaration");
        self.reject_undefined(&properties.deprecations, "deprecation");
    }

    fn reject_undefined<T>(&mut self, declared: &FxHashMap<Symbol, Option<(Span, T)>>, what: &str) {
        for (&label, declaration) in declared {
            let is_defined =
                [Namespace::Value, Namespace::Type].iter().any(|&it| !self.scope.defined(it, label).is_empty());
            if let Some((span, _)) = declaration.as_ref().filter(|_| !is_defined) {
                self.error(*span, format!("the {what} for `{label}` has no definition beside it"));
            }
        }
    }

    fn properties(&mut self, module: &Module, values: &mut Sorted) -> Properties {
        let mut properties = Properties::default();
        for (&label, remarks) in &mut values.remarks {
            properties.fixities.extend(remarks.fixity.take().map(|fixity| (label, Some(fixity))));
        }
        let mut records = Vec::new();
        for declaration in module.type_groups.iter().flatten() {
            match &declaration.body {
                TypeBody::Data(data) => records.push(data),
                TypeBody::Class(class) => {
                    for written in &class.written {
                        let ValueDeclaration::Fixity(fixity, names) = written else { continue };
                        for name in names {
                            self.set_once(
                                properties.fixities.entry(name.text).or_default(),
                                name,
                                *fixity,
                                "fixity declaration",
                            );
                        }
                    }
                }
                _ => {}
            }
        }
        for instance in module.family_instances.iter().chain(module.instances.iter().flat_map(|it| &it.families)) {
            if let FamilyInstanceBody::Data { body, .. } = &instance.body {
                records.push(body);
            }
        }
        for data in records.into_iter().filter(|_| self.has(Extension::DuplicateRecordFields)) {
            let labels: FxHashSet<_> = data.constructors.iter().flat_map(labels).map(|label| label.text).collect();
            labels.into_iter().for_each(|label| *properties.label_counts.entry(label).or_default() += 1);
        }
        for annotation in &module.annotations {
            let Annotation::Deprecation(names, message) = annotation else { continue };
            for name in names {
                self.set_once(
                    properties.deprecations.entry(name.text).or_default(),
                    name,
                    Symbol::new(message),
                    "deprecation",
                );
            }
        }
        properties
    }

    fn value_name(&self, binder: &Ident) -> Name {
        Name::new(self.scope.module, Namespace::Value, binder.text)
    }

    fn define(&mut self, binder: &Ident, name: Name, kind: EntityKind, parent: Option<Name>, properties: &Properties) {
        let label = binder.text;
        let fixity = properties.fixities.get(&label).copied().flatten().map_or_else(Fixity::default, |it| it.1);
        let deprecation = properties.deprecations.get(&label).copied().flatten().map(|it| it.1);
        let entity = Entity { name, label, kind, parent, fixity, deprecation };
        let clashes = |other: &Entity| match (entity.is_field(), other.is_field()) {
            (true, true) => other.name == name || !self.has(Extension::DuplicateRecordFields),
            (false, false) => true,
            _ => self.has(Extension::FieldSelectors),
        };
        match self.scope.defined(name.namespace(), label).iter().find(|other| clashes(other.entity)) {
            Some(other) => self.duplicate(binder, other.span, "definition"),
            None => self.scope.define(entity, binder.span),
        }
    }

    fn define_type(&mut self, declaration: &mut TypeDeclaration, class: Option<Name>, properties: &Properties) {
        self.own_name(Namespace::Type, &mut declaration.name);
        let name = declaration.name.name();
        let mut kind = EntityKind::Type;
        match &mut declaration.body {
            TypeBody::Data(data) => self.define_constructors(data, Some(name), properties),
            TypeBody::Class(class) => {
                class.families.iter_mut().for_each(|family| self.define_type(family, Some(name), properties));
                let mut members: Vec<_> = class.families.iter().map(|family| family.name.name()).collect();
                for written in &class.written {
                    let ValueDeclaration::Signature(methods, _) = written else { continue };
                    for method in methods {
                        members.push(self.value_name(method));
                        self.define(method, self.value_name(method), EntityKind::Variable, Some(name), properties);
                    }
                }
                kind = EntityKind::Class { members };
            }
            _ => {}
        }
        self.define(&declaration.name, name, kind, class, properties);
    }

    fn define_data_instance(&mut self, instance: &mut FamilyInstance, class: Option<&Entity>, properties: &Properties) {
        let FamilyInstanceBody::Data { body, .. } = &mut instance.body else { return };
        let family = written_head(&mut instance.head).and_then(|head| match class {
            Some(class) => crate::classes::member(class, Namespace::Type, head.text),
            None => self.unique_meaning(Namespace::Type, head).map(|family| family.name),
        });
        self.define_constructors(body, family, properties);
    }

    fn define_constructors(&mut self, data: &mut DataBody, parent: Option<Name>, properties: &Properties) {
        let Some(record) = data.constructors.first().map(|first| self.value_name(&first.name)) else { return };
        let is_only = data.constructors.len() == 1;
        // Each label's selector, and the last constructor that has it.
        let mut fields: FxHashMap<Symbol, (Name, usize, Span)> = FxHashMap::default();
        for (index, constructor) in data.constructors.iter_mut().enumerate() {
            let mut selectors = Vec::new();
            for label in constructor.fields.iter_mut().filter_map(|field| field.label.as_mut()) {
                let selector = match fields.get(&label.text) {
                    Some(&(selector, last, other)) => {
                        if last == index {
                            self.duplicate(label, other, "definition");
                        }
                        selector
                    }
                    None => self.define_field(label, record, parent, properties),
                };
                fields.insert(label.text, (selector, index, label.span));
                label.resolution = Resolution::Global(selector);
                selectors.push(selector);
            }
            self.own_name(Namespace::Value, &mut constructor.name);
            let declared = properties.fixities.get(&constructor.name.text).copied().flatten();
            constructor.fixity = declared.map_or_else(Fixity::default, |it| it.1);
            // GADT syntax has no infix form, so a fixity declaration says that one is meant.
            let is_binary_operator = constructor.name.text.is_operator() && constructor.fields.len() == 2;
            if constructor.result.is_some() && is_binary_operator && selectors.is_empty() && declared.is_some() {
                constructor.style = ConstructorStyle::Infix;
            }
            let kind = EntityKind::Constructor { selectors, arity: constructor.fields.len() as u32, is_only };
            self.define(&constructor.name, constructor.name.name(), kind, parent, properties);
        }
    }

    fn define_field(&mut self, label: &Ident, record: Name, parent: Option<Name>, properties: &Properties) -> Name {
        let has_selector = self.has(Extension::FieldSelectors);
        let is_shared = properties.label_counts.get(&label.text).is_some_and(|&count| count > 1);
        let name =
            if is_shared || !has_selector { distinct_selector(label.text, record) } else { self.value_name(label) };
        self.define(label, name, EntityKind::Field { record, has_selector }, parent, properties);
        name
    }

    fn define_synonym(&mut self, synonym: &PatternSynonym, properties: &Properties) {
        let name = self.value_name(&synonym.name);
        let selectors =
            synonym.selectors.iter().map(|label| self.define_field(label, name, None, properties)).collect();
        let kind = EntityKind::Synonym { selectors, arity: synonym.parameters.len() as u32 };
        self.define(&synonym.name, name, kind, None, properties);
    }
}

fn labels(constructor: &Constructor) -> impl Iterator<Item = &Ident> {
    constructor.fields.iter().filter_map(|field| field.label.as_ref())
}
