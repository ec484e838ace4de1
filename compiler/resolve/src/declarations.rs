//! The top level of a module, and its declarations of types.

use crate::Resolver;
use crate::patterns::Binders;
use std::mem::take;
use tenon_support::{FxHashMap, Namespace, Span, Symbol, components};
use tenon_syntax::Extension;
use tenon_syntax::ast::*;

impl Resolver<'_> {
    pub(crate) fn top_level(&mut self, module: &mut Module) {
        let mut values = self.sort_declarations(take(&mut module.bindings.written));
        self.reject_implicit_parameters(&mut values, "at the top level");
        self.define_all(module, &mut values);

        let mut types: Vec<_> = take(&mut module.type_groups).into_iter().flatten().collect();
        self.attach_annotations(&mut types, take(&mut module.annotations));
        module.type_groups = self.type_groups(types);
        module.family_instances.iter_mut().for_each(|instance| self.family_instance(instance));
        module.instances.iter_mut().for_each(|instance| self.instance(instance));
        module.derivings.iter_mut().for_each(|deriving| self.standalone_deriving(deriving));
        self.types(module.default_types.iter_mut().flat_map(|default| &mut default.0));

        for import in &mut module.foreign_imports {
            self.own_name(Namespace::Value, &mut import.name);
            self.signature(&mut import.signature);
            if let Some(remarks) = values.remarks.get_mut(&import.name.text) {
                remarks.inline = None;
            }
        }
        for export in &mut module.foreign_exports {
            self.variable(&mut export.name);
            self.signature(&mut export.signature);
        }
        module.bindings.groups = self.binding_groups(values, Binders::TopLevel);
        module.rules.iter_mut().for_each(|rule| self.rule(rule));
        for constructor in module.complete_sets.iter_mut().flat_map(|set| &mut set.constructors) {
            self.global(Namespace::Value, constructor);
        }
    }

    fn attach_annotations(&mut self, types: &mut [TypeDeclaration], annotations: Vec<Annotation>) {
        let indices: FxHashMap<Symbol, usize> =
            types.iter().enumerate().map(|(index, it)| (it.name.text, index)).collect();
        for annotation in annotations {
            let (name, what) = match annotation {
                Annotation::KindSignature(name, _) => (name, "kind signature"),
                Annotation::Roles(name, ..) => (name, "role annotation"),
                Annotation::Deprecation(..) => continue,
            };
            let Some(declaration) = indices.get(&name.text).map(|&index| &mut types[index]) else {
                self.error(name.span, format!("the {what} for `{name}` has no definition beside it"));
                continue;
            };
            let earlier: Option<Span> = match annotation {
                Annotation::KindSignature(_, kind) => {
                    declaration.kind_signature.replace(SigType::new(kind)).map(|it| it.body.span)
                }
                Annotation::Roles(_, roles, span) => declaration.roles.replace((roles, span)).map(|it| it.1),
                Annotation::Deprecation(..) => None,
            };
            if let Some(earlier) = earlier {
                self.duplicate(&name, earlier, what);
            }
        }
    }

    fn type_groups(&mut self, mut types: Vec<TypeDeclaration>) -> Vec<Vec<TypeDeclaration>> {
        let mut definers: FxHashMap<Resolution, usize> = FxHashMap::default();
        let mut dependencies = Vec::with_capacity(types.len());
        for (index, declaration) in types.iter_mut().enumerate() {
            let free = self.type_declaration(declaration);
            self.mentions.extend(free.iter().filter(|&&mention| mention != declaration.name.resolution));
            dependencies.push(free);
            let parts: Vec<_> = match &declaration.body {
                TypeBody::Data(data) => data.constructors.iter().map(|constructor| constructor.name).collect(),
                TypeBody::Class(class) => class.families.iter().map(|family| family.name).collect(),
                _ => Vec::new(),
            };
            definers.extend(parts.iter().chain([&declaration.name]).map(|name| (name.resolution, index)));
        }
        let order =
            components(types.len(), |index| dependencies[index].iter().filter_map(|it| definers.get(it).copied()));
        let mut types: Vec<_> = types.into_iter().map(Some).collect();
        order.into_iter().map(|group| group.members.iter().filter_map(|&index| types[index].take()).collect()).collect()
    }

    /// Resolves a declaration, and gives what its kind and definition depend on.
    fn type_declaration(&mut self, declaration: &mut TypeDeclaration) -> Vec<Resolution> {
        self.scoped(|resolver| {
            let ((), dependencies) = resolver.free_in(|resolver| {
                if let Some(kind) = &mut declaration.kind_signature {
                    resolver.signature(kind);
                }
                resolver.declaration_head(declaration);
                match &mut declaration.body {
                    TypeBody::Data(data) => resolver.data_body(data),
                    TypeBody::Synonym(ty) => resolver.right_hand_type(ty, &mut declaration.implicit),
                    TypeBody::Class(class) => resolver.class_signatures(class, &declaration.name),
                    TypeBody::TypeFamily(family) => resolver.closed_family(family, &declaration.name),
                    TypeBody::DataFamily => {}
                }
            });
            match &mut declaration.body {
                TypeBody::Data(data) => resolver.deriving_clauses(data),
                TypeBody::Class(class) => resolver.class_defaults(class, &declaration.name),
                _ => {}
            }
            dependencies
        })
    }

    /// Binds a declaration's variables. Those of an associated family that its class has are the class's own.
    pub(crate) fn declaration_head(&mut self, declaration: &mut TypeDeclaration) {
        let first = self.next_local();
        declaration.implicit = self.quantify(true, |resolver| {
            for parameter in &mut declaration.parameters {
                resolver.types(&mut parameter.kind);
                match resolver.type_variables.get(parameter.name.text) {
                    Some(of_class) if of_class < first => parameter.name.resolution = Resolution::Local(of_class),
                    _ => resolver.bind_type_variable(&mut parameter.name, first),
                }
            }
            resolver.types(&mut declaration.result_kind);
        });
        if let TypeBody::TypeFamily(TypeFamily { injectivity: Some(injectivity), .. }) = &mut declaration.body {
            injectivity.determined.iter_mut().for_each(|variable| self.type_variable(variable));
            self.bind_type_variable(&mut injectivity.result, LocalId(0));
        }
    }

    /// The right-hand side of a synonym or equation, where an outermost kind signature binds its variables.
    fn right_hand_type(&mut self, ty: &mut Type, implicit: &mut Vec<Ident>) {
        match &mut ty.kind {
            TypeKind::Kinded(inner, kind) => {
                implicit.extend(self.quantify(true, |resolver| resolver.ty(kind)));
                self.ty(inner);
            }
            TypeKind::Surface(form) if matches!(**form, SurfaceType::Parenthesised(_)) => {
                if let SurfaceType::Parenthesised(inner) = std::mem::replace(&mut **form, SurfaceType::Star) {
                    *ty = inner;
                }
                self.right_hand_type(ty, implicit);
            }
            _ => self.ty(ty),
        }
    }

    fn closed_family(&mut self, family: &mut TypeFamily, name: &Ident) {
        for equation in family.equations.iter_mut().flatten() {
            if let Some(head) = crate::types::written_head(&mut equation.head).filter(|head| head.text == name.text) {
                head.resolution = name.resolution;
                self.mentions.push(name.resolution);
            }
            self.without_type_variables(|resolver| resolver.family_instance(equation));
            if !matches!(&equation.head.spine().0.kind, TypeKind::Con(head) if head.resolution == name.resolution) {
                self.error(
                    equation.head.span,
                    format!("an equation of the closed family `{name}` must define `{name}`"),
                );
            }
        }
    }

    pub(crate) fn family_instance(&mut self, instance: &mut FamilyInstance) {
        self.scoped(|resolver| {
            instance.implicit = resolver.quantify(instance.binders.is_empty(), |resolver| {
                resolver.type_binders(&mut instance.binders);
                resolver.ty(&mut instance.head);
                if let FamilyInstanceBody::Data { result_kind, .. } = &mut instance.body {
                    resolver.types(result_kind);
                }
            });
            match &mut instance.body {
                FamilyInstanceBody::Type(ty) => resolver.right_hand_type(ty, &mut instance.implicit),
                FamilyInstanceBody::Data { body, .. } => {
                    resolver.data_body(body);
                    resolver.deriving_clauses(body);
                }
            }
        });
    }

    fn data_body(&mut self, data: &mut DataBody) {
        self.types(&mut data.context);
        let is_strict = self.has(Extension::StrictData) && !data.is_newtype;
        for constructor in &mut data.constructors {
            for field in constructor.fields.iter_mut().filter(|it| is_strict && it.strictness == Strictness::Unmarked) {
                field.strictness = Strictness::Strict;
            }
            if constructor.result.is_some() {
                self.without_type_variables(|resolver| resolver.constructor(constructor));
            } else {
                self.scoped(|resolver| resolver.constructor(constructor));
            }
        }
    }

    fn constructor(&mut self, constructor: &mut Constructor) {
        let is_implicit = constructor.result.is_some() && constructor.binders.is_empty();
        constructor.implicit = self.quantify(is_implicit, |resolver| {
            resolver.type_binders(&mut constructor.binders);
            resolver.types(&mut constructor.context);
            resolver.types(constructor.fields.iter_mut().map(|field| &mut field.ty));
            resolver.types(&mut constructor.result);
        });
    }

    fn deriving_clauses(&mut self, data: &mut DataBody) {
        // The derived code will mention them.
        for constructor in data.constructors.iter().filter(|_| !data.deriving.is_empty()) {
            let labels = constructor.fields.iter().filter_map(|field| field.label);
            self.mentions.extend(labels.chain([constructor.name]).map(|name| name.resolution));
        }
        for clause in &mut data.deriving {
            self.scoped(|resolver| {
                resolver.deriving_strategy(&mut clause.strategy);
                clause.classes.iter_mut().for_each(|class| drop(resolver.signature(class)));
            });
        }
    }

    /// Leaves the variables of a `via` type in scope.
    pub(crate) fn deriving_strategy(&mut self, strategy: &mut Option<DerivingStrategy>) {
        if let Some(DerivingStrategy::Via(via)) = strategy {
            self.pattern_signature(via);
        }
    }

    fn rule(&mut self, rule: &mut Rule) {
        let outer = self.extensions;
        self.extensions.enable(Extension::ScopedTypeVariables);
        self.scoped(|resolver| {
            resolver.type_binders(&mut rule.type_binders);
            let first = resolver.next_local();
            for (binder, signature) in &mut rule.binders {
                signature.iter_mut().for_each(|signature| resolver.pattern_signature(signature));
                resolver.bind_value(binder, first, None);
            }
            resolver.expr(&mut rule.lhs);
            resolver.check_rule_pattern(rule);
            resolver.expr(&mut rule.rhs);
        });
        self.extensions = outer;
    }

    fn check_rule_pattern(&mut self, rule: &Rule) {
        let name = rule.name;
        for (binder, _) in &rule.binders {
            if !self.locals[binder.local_id().0 as usize].is_used {
                self.error(
                    binder.span,
                    format!("the left-hand side of the rule \"{name}\" does not mention `{binder}`"),
                );
            }
        }
        let mut head = &rule.lhs;
        while let ExprKind::Apply(function, _) | ExprKind::Binary { operator: function, .. } = &head.kind {
            head = function;
        }
        if !matches!(&head.kind, ExprKind::Var(it) | ExprKind::Con(it) if !matches!(it.resolution, Resolution::Local(_)))
        {
            self.error(
                rule.lhs.span,
                format!("the left-hand side of the rule \"{name}\" must apply a top-level function"),
            );
        }
    }
}
