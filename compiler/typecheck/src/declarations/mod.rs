//! Checks the declarations of types, classes and instances, and enters them into the environment.

mod classes;
mod data;
mod families;
mod family_conflicts;
mod group;
mod headers;
mod instances;
mod roles;

use std::borrow::Cow;

use tenon_core::{Type, known};
use tenon_support::{FxHashMap, Name, Span};
use tenon_syntax::Extension;
use tenon_syntax::ast::{self, LocalId};

use crate::checker::Checker;
use crate::constraint::{Origin, Reason};
use crate::interface::{Class, DataType, Instance};
use crate::kinds::Signature;

/// What is left to check once the type level is done.
#[derive(Default)]
pub struct Declarations<'m> {
    pub classes: Vec<DeclaredClass<'m>>,
    /// Written and derived.
    pub instances: Vec<DeclaredInstance<'m>>,
    /// With the instances of data families, associated ones too.
    pub data_types: Vec<DeclaredData<'m>>,
    /// The checks for ambiguous types, which have to wait for the module's instances.
    signatures: Vec<(Type, Span)>,
}

/// The types that a declaration's source variables stand for: see [`Checker::bind_type_variables`].
pub type ScopedVariables = Vec<(LocalId, Type)>;

pub struct DeclaredClass<'m> {
    pub class: &'static Class,
    pub scope: ScopedVariables,
    pub body: &'m ast::ClassBody,
    /// For each method, the signature that its default is checked against, over the variables of the class.
    pub default_signatures: Vec<Signature>,
    pub span: Span,
}

pub struct DeclaredInstance<'m> {
    pub instance: &'static Instance,
    pub scope: ScopedVariables,
    pub body: InstanceBody<'m>,
    /// Of the head, or of the class in a deriving clause.
    pub span: Span,
}

pub enum InstanceBody<'m> {
    /// Borrowed where they are written, and owned where they are derived.
    Methods(Cow<'m, [ast::Binding]>),
    /// Each method is coerced from that of this predicate, the class at the representation type.
    Via(Type),
}

pub struct DeclaredData<'m> {
    pub data_type: &'static DataType,
    pub scope: ScopedVariables,
    pub body: &'m ast::DataBody,
}

impl Checker<'_> {
    /// Checks all but the module's terms. Where it reports errors, the terms are not fit to be checked.
    pub fn check_declarations<'m>(&mut self, module: &'m ast::Module) -> Declarations<'m> {
        let mut declarations = Declarations::default();
        self.check_imported_conflicts(&module.header);
        let mut waiting = self.family_instances_by_readiness(module);
        for (index, group) in module.type_groups.iter().enumerate() {
            self.declare_ready_instances(&mut waiting, index, &mut declarations);
            self.declare_group(group, &mut declarations);
        }
        self.declare_ready_instances(&mut waiting, module.type_groups.len(), &mut declarations);
        if self.has_errors() {
            return declarations;
        }
        for instance in &module.instances {
            self.declare_instance(instance, &mut declarations);
        }
        if self.has_errors() {
            return declarations;
        }
        let derived = crate::derive::derive_instances(self, module, &declarations.data_types);
        declarations.instances.extend(derived);
        for (ty, span) in std::mem::take(&mut declarations.signatures) {
            self.check_ambiguity(ty, span);
        }
        if let Some((types, _)) = &module.default_types {
            self.default_types = Some(types.iter().map(|ty| self.read_default_type(ty)).collect());
        }
        declarations
    }

    /// The top-level family instances, by the number of groups that have to be declared before each. They are
    /// declared as early as they can be, because the kinds of later groups may depend on them.
    fn family_instances_by_readiness<'m>(&self, module: &'m ast::Module) -> Waiting<'m> {
        let mut waiting = Waiting::default();
        if module.family_instances.is_empty() {
            return waiting;
        }
        let mut ready_after = FxHashMap::<Name, usize>::default();
        for (index, group) in module.type_groups.iter().enumerate() {
            ready_after.extend(group.iter().flat_map(group::declared_names).map(|name| (name, index + 1)));
        }
        let last = module.type_groups.len();
        for instance in &module.family_instances {
            let mut ready = 0;
            let mut mention = |name: Name| {
                let is_local = name.module() == self.environment.module;
                ready = ready.max(ready_after.get(&name).copied().unwrap_or(if is_local { last } else { 0 }));
            };
            let written = instance.binders.iter().filter_map(|binder| binder.kind.as_ref()).chain([&instance.head]);
            match &instance.body {
                ast::FamilyInstanceBody::Type(result) => {
                    written.chain([result]).for_each(|ty| crate::kinds::for_each_name(ty, &mut mention));
                }
                ast::FamilyInstanceBody::Data { .. } => ready = last,
            }
            waiting.entry(ready).or_default().push(instance);
        }
        waiting
    }

    fn declare_ready_instances<'m>(&mut self, waiting: &mut Waiting<'m>, groups: usize, into: &mut Declarations<'m>) {
        for instance in waiting.remove(&groups).unwrap_or_default() {
            self.declare_family_instance(instance, None, into);
        }
    }

    fn read_default_type(&mut self, written: &ast::Type) -> Type {
        if self.has(Extension::ExtendedDefaultRules) {
            return self.read_type(written, Type::any());
        }
        let ty = self.read_type(written, tenon_core::builtin::lifted_kind());
        if !self.has(Extension::OverloadedStrings) {
            let origin = Origin::new(written.span, Reason::Construct("this `default` declaration"));
            self.want(Type::con(known::num_class(), &[ty]), origin);
        }
        ty
    }
}

type Waiting<'m> = FxHashMap<usize, Vec<&'m ast::FamilyInstance>>;
