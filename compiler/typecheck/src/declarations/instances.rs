//! The heads of class instances: their form, the conditions for the solver to end, and conflicts between them.

use std::borrow::Cow;

use tenon_core::{Substitution, TyVar, Type, TypeLiteral, TypeNode, known};
use tenon_support::archive::Lazy;
use tenon_support::{Diagnostic, Name, Span, Symbol};
use tenon_syntax::Extension;
use tenon_syntax::ast::{self, TypeKind};

use super::classes::conjuncts;
use super::families::skeleton;
use super::{Declarations, DeclaredInstance, InstanceBody, ScopedVariables};
use crate::builtin_types::constraint_kind;
use crate::checker::Checker;
use crate::constraint::Predicate;
use crate::interface::*;
use crate::kinds::{Position, Reader, injective_variables};
use crate::unify::{Flexible, Overlap, Unifier, any_part};

impl Checker<'_> {
    pub(super) fn declare_instance<'m>(&mut self, written: &'m ast::Instance, into: &mut Declarations<'m>) {
        let Some((instance, scope)) = self.read_instance_head(&written.head) else { return };
        let span = written.head.head.span;
        if is_built_in(instance.class) {
            return self
                .error(span, format!("the compiler makes the instances of `{}`; none can be written", instance.class));
        }
        if instance.class == known::has_field() {
            self.check_virtual_field(instance.arguments[0], instance.arguments[1], span);
        }
        let instance = self.add_instance(instance, span);
        into.signatures.push((instance.ty(), span));
        for family_instance in &written.families {
            self.bind_type_variables(&scope);
            self.declare_family_instance(family_instance, Some((instance, &scope)), into);
        }
        let defined: Vec<_> = written.families.iter().filter_map(super::families::family_name).collect();
        self.add_missing_family_instances(instance, &defined, span);
        into.instances.push(DeclaredInstance {
            instance,
            scope,
            body: InstanceBody::Methods(Cow::Borrowed(&written.methods)),
            span,
        });
    }

    /// Reads and checks the head of an instance. The instance has no name until it is added.
    pub fn read_instance_head(&mut self, written: &ast::InstanceHead) -> Option<(Instance, ScopedVariables)> {
        let span = written.head.span;
        let is_inferred = matches!(&written.context[..], [only] if matches!(only.kind, TypeKind::Wildcard));
        let mut reader = Reader::new(self);
        let bound = [reader.bind_implicit(&written.implicit), reader.bind(&written.binders)].concat();
        let context = if is_inferred { Vec::new() } else { reader.context(&written.context) };
        let head = reader.check(&written.head, constraint_kind());
        let settled = reader.settle(&bound);
        let (context, head) = (settled.apply_all(self, &context), settled.apply(self, head));
        let Some((class, arguments)) = head.as_con().filter(|(name, _)| self.environment.class(*name).is_some()) else {
            if head != Type::any() {
                self.error(span, "the head of an instance has to be a class with its arguments");
            }
            return None;
        };
        let before = self.diagnostics.len();
        self.check_instance_arguments(arguments, span);
        let arguments = arguments.iter().map(|argument| argument.without_aliases()).collect();
        let instance = Instance {
            name: class,
            variables: settled.variables(),
            context,
            class,
            arguments,
            overlap: written.overlap,
        };
        for (&predicate, source) in instance.context.iter().zip(&written.context) {
            self.check_predicate(predicate, source.span);
            self.forbid_implicit_parameters(predicate, source.span, "in the context of an instance");
            conjuncts(predicate).into_iter().for_each(|part| self.check_smaller(part, &instance, source.span));
        }
        self.check_coverage(&instance, span);
        (self.diagnostics.len() == before && !head.flags().has_any()).then(|| (instance, settled.scope()))
    }

    /// Names an instance, checks it against the visible ones, and makes it visible.
    pub fn add_instance(&mut self, mut instance: Instance, span: Span) -> &'static Instance {
        instance.name = self.name_instance(&instance);
        let implied = [
            (Extension::IncoherentInstances, ast::Overlap::Incoherent),
            (Extension::OverlappingInstances, ast::Overlap::Overlaps),
        ];
        instance.overlap = instance.overlap.or(implied.into_iter().find(|pair| self.has(pair.0)).map(|pair| pair.1));
        let mut is_stray = !self.environment.is_found_here(instance.class, instance.arguments.iter().copied());
        for other in self.environment.instances(instance.class, &instance.arguments) {
            if have_same_head(&instance, other) {
                let message = format!("there is already an instance `{}`", self.show(other.predicate()));
                let conflict = self.conflict(span, message, other.name);
                self.report(conflict);
            }
            is_stray |= Unifier::new(Flexible::All).unify_all(&instance.arguments, &other.arguments) != Overlap::Apart;
        }
        for dependency in self.environment.class(instance.class).into_iter().flat_map(|class| &class.dependencies) {
            is_stray |= !self
                .environment
                .is_found_here(instance.class, dependency.from.iter().map(|&at| instance.arguments[at]));
            self.check_consistency(&instance, dependency, span);
        }
        if is_stray {
            self.environment.mark_stray(instance.class);
        }
        self.instance_spans.insert(instance.name, span);
        self.environment.define_value(instance.name, instance.ty(), ValueKind::Ordinary);
        let entry = Entry::new(instance);
        let added = entry.get();
        self.instance_table(added.class).insert(&added.arguments, entry);
        added
    }

    /// Replaces the context of an instance of this module.
    pub fn set_instance_context(&mut self, instance: &Instance, context: Vec<Type>) -> &'static Instance {
        let entry = Entry::new(Instance { context, ..instance.clone() });
        let changed = entry.get();
        self.instance_table(instance.class).replace(&instance.arguments, |other| other.name == instance.name, entry);
        self.environment.define_value(changed.name, changed.ty(), ValueKind::Ordinary);
        self.solver.forget_proofs();
        changed
    }

    fn instance_table(&mut self, class: Name) -> &mut InstanceTable<Instance> {
        self.environment.local.instances.entry(class).or_insert_with(|| Lazy::new(InstanceTable::default())).get_mut()
    }

    fn name_instance(&self, instance: &Instance) -> Name {
        let heads = instance.arguments.iter().filter_map(|argument| Some(argument.as_con()?.0));
        let stem: String = [instance.class].into_iter().chain(heads).map(Name::as_str).collect();
        let plain = Name::value(self.environment.module, &format!("$f{stem}"));
        if self.instance_spans.contains_key(&plain) {
            Name::value(self.environment.module, &format!("{plain}${}", self.instance_spans.len()))
        } else {
            plain
        }
    }

    /// An error that also points at the other instance, or names its module.
    pub(crate) fn conflict(&self, span: Span, message: String, other: Name) -> Diagnostic {
        match self.instance_spans.get(&other) {
            Some(&place) => Diagnostic::error(span, message).label(place, "the other one is here"),
            None => Diagnostic::error(span, message).note(format!("the other one is in `{}`", other.module())),
        }
    }

    /// An instance of `HasField` must not compete with those that the compiler makes for declared fields.
    fn check_virtual_field(&mut self, label: Type, record: Type, span: Span) {
        if record.as_con().is_none() && !matches!(record.node(), TypeNode::Fun(..)) {
            return self.error(span, "an instance of `HasField` has to name the type of its record");
        }
        let Some((data_type, _)) = self.environment.data_type_of(record) else { return };
        let fields =
            self.environment.constructors_of(data_type).into_iter().flat_map(|constructor| &constructor.fields);
        let competes =
            |own: &Symbol| label.as_var().is_some() || *label.node() == TypeNode::Literal(TypeLiteral::Symbol(*own));
        if let Some(own) = fields.filter_map(|field| Some(field.label?.0)).find(competes) {
            self.error(span, format!("`{}` has the field `{own}`, whose instance the compiler makes", data_type.name));
        }
    }

    fn check_instance_arguments(&mut self, arguments: &[Type], span: Span) {
        if arguments.len() > 1 {
            self.require(Extension::MultiParamTypeClasses, span, "an instance for several types");
        }
        for &argument in arguments {
            self.check_validity(argument, Position::Monotype, span);
            if argument.without_aliases().flags().has_families() {
                self.error(span, "a type family cannot be applied in the head of an instance");
            } else if matches!(argument.node(), TypeNode::Alias(..)) && !self.has(Extension::TypeSynonymInstances) {
                self.require(Extension::TypeSynonymInstances, span, "an instance for a type synonym");
            } else if !is_simple_head(argument) {
                let what = "an instance for other than a type constructor applied to distinct variables";
                self.require(Extension::FlexibleInstances, span, what);
            }
        }
    }

    /// The Paterson conditions: a constraint of the context has to be smaller than the head under any substitution.
    fn check_smaller(&mut self, predicate: Type, instance: &Instance, span: Span) {
        let predicate = predicate.without_aliases();
        let arguments = match Predicate::of(predicate) {
            _ if self.has(Extension::UndecidableInstances) => return,
            Predicate::Class(class, arguments) if !is_built_in(class) && !arguments.is_empty() => arguments,
            Predicate::Irreducible => std::slice::from_ref(&predicate),
            _ => return,
        };
        if let Some(reason) = why_not_smaller(arguments, &instance.arguments) {
            let what = format!("the constraint `{}`, which {reason} the head of the instance,", self.show(predicate));
            self.require(Extension::UndecidableInstances, span, &what);
        }
    }

    /// The determining arguments of each functional dependency have to fix the variables of the determined ones.
    fn check_coverage(&mut self, instance: &Instance, span: Span) {
        let Some(class) = self.environment.class(instance.class) else { return };
        for dependency in &class.dependencies {
            let (mut fixed, mut needed) = (Vec::new(), Vec::new());
            dependency.from.iter().for_each(|&at| injective_variables(instance.arguments[at], &mut fixed));
            dependency.to.iter().for_each(|&at| instance.arguments[at].collect_vars(&mut needed));
            if needed.iter().all(|variable| fixed.contains(variable)) {
                continue;
            }
            let mut implied: Vec<_> =
                instance.context.iter().flat_map(|&predicate| self.dependencies_of(predicate)).collect();
            let is_fixed = |ty: Type, fixed: &[TyVar]| {
                !any_part(ty, &mut |part| part.as_var().is_some_and(|own| !fixed.contains(&own)))
            };
            while let Some(index) = implied.iter().position(|(from, _)| from.iter().all(|&ty| is_fixed(ty, &fixed))) {
                implied.swap_remove(index).1.into_iter().for_each(|ty| injective_variables(ty, &mut fixed));
            }
            match needed.iter().find(|variable| !fixed.contains(variable)) {
                Some(free) => {
                    let (name, class) = (free.name(), class.name);
                    self.error(
                        span,
                        format!(
                            "a functional dependency of `{class}` should determine `{name}`, but here nothing does"
                        ),
                    );
                }
                None => self.require(
                    Extension::UndecidableInstances,
                    span,
                    "a functional dependency that holds only through the context",
                ),
            }
        }
    }

    fn check_consistency(&mut self, instance: &Instance, dependency: &Dependency, span: Span) {
        let pick = |instance: &Instance, positions: &[usize]| {
            positions.iter().map(|&at| instance.arguments[at]).collect::<Vec<_>>()
        };
        let mut determining = vec![Type::any(); instance.arguments.len()];
        dependency.from.iter().for_each(|&at| determining[at] = instance.arguments[at]);
        for other in self.environment.instances(instance.class, &determining) {
            let mut unifier = Unifier::new(Flexible::All);
            if unifier.unify_all(&pick(instance, &dependency.from), &pick(other, &dependency.from))
                == Overlap::Unifiable
                && unifier.kinds_agree(&mut |ty| self.kind_of(ty))
                && unifier.unify_all(&pick(instance, &dependency.to), &pick(other, &dependency.to))
                    != Overlap::Unifiable
            {
                let message =
                    format!("this instance and `{}` break a functional dependency", self.show(other.predicate()));
                let conflict = self.conflict(span, message, other.name);
                return self.report(conflict);
            }
        }
    }
}

/// Whether the heads differ only in the names of their variables.
fn have_same_head(first: &Instance, second: &Instance) -> bool {
    let mut renaming = Substitution::default();
    Substitution::default().match_types(&second.variables, &second.arguments, &first.arguments)
        && renaming.match_types(&first.variables, &first.arguments, &second.arguments)
        && first.variables.iter().all(|&variable| {
            let other = renaming.get(variable).and_then(Type::as_var);
            other.is_none_or(|other| skeleton(other.kind()) == skeleton(variable.kind()))
        })
}

fn is_built_in(class: Name) -> bool {
    use known::*;
    [equality, heterogeneous_equality, coercible, typeable, known_nat, known_symbol]
        .iter()
        .any(|known| known() == class)
}

/// Whether a type is of the form that Haskell 2010 allows an instance for.
fn is_simple_head(ty: Type) -> bool {
    let mut variables = Vec::new();
    let mut is_simple = matches!(ty.unaliased().node(), TypeNode::Con(..) | TypeNode::Fun(..) | TypeNode::Literal(_));
    ty.unaliased().for_each_child(|argument| {
        is_simple &= argument.as_var().is_some() && !variables.contains(&argument.unaliased());
        variables.push(argument.unaliased());
    });
    is_simple
}

/// Why `inner` may not be smaller than `outer`, worded to stand before a name for the latter.
pub(super) fn why_not_smaller(inner: &[Type], outer: &[Type]) -> Option<String> {
    let measure = |types: &[Type]| {
        let (mut size, mut variables) = (0, Vec::new());
        for &ty in types {
            any_part(ty, &mut |part| {
                size += usize::from(!matches!(part.node(), TypeNode::App(..)));
                variables.extend(part.as_var());
                false
            });
        }
        (size, variables)
    };
    let ((inner_size, inner_variables), (outer_size, outer_variables)) = (measure(inner), measure(outer));
    let count = |variables: &[TyVar], variable: &TyVar| variables.iter().filter(|&other| other == variable).count();
    if inner.iter().any(|ty| ty.flags().has_families()) {
        Some("applies a type family that may grow beyond".to_owned())
    } else if let Some(more) =
        inner_variables.iter().find(|variable| count(&inner_variables, variable) > count(&outer_variables, variable))
    {
        Some(format!("mentions `{}` more often than", more.name()))
    } else {
        (inner_size >= outer_size).then(|| "is no smaller than".to_owned())
    }
}
