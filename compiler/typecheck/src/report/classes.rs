//! Errors about class constraints, implicit parameters and coercions that cannot be proved.

use tenon_core::{Type, TypeNode, known};
use tenon_support::{Diagnostic, Name};

use super::{Problem, needed_by};
use crate::checker::Checker;
use crate::constraint::*;
use crate::interface::Instance;
use crate::solve::Lookup;

impl Checker<'_> {
    /// Explains a constraint other than an equality. `predicate` is its normal form.
    pub(super) fn explain_constraint(&mut self, wanted: Wanted, predicate: Type, scopes: &[ScopeOrigin]) -> Problem {
        let span = wanted.origin.span;
        let (shown, root) = (self.show(wanted.predicate), self.show(wanted.root));
        let error = |message: String| Diagnostic::error(span, message).label(span, needed_by(wanted.origin.reason));
        let mut is_ambiguity = false;
        let mut diagnostic = match Predicate::of(predicate) {
            Predicate::ImplicitParameter(name, _) => error(format!("the implicit parameter `?{name}` is not bound")),
            Predicate::Coercible(from, to) => {
                is_ambiguity = [from, to].into_iter().any(|side| matches!(side.node(), TypeNode::Meta(_)));
                let diagnostic = error(format!("cannot coerce `{}` to `{}`", self.show(from), self.show(to)));
                [from, to].into_iter().filter_map(|side| self.hidden_newtype(side)).fold(
                    diagnostic,
                    |diagnostic, hidden| {
                        diagnostic
                            .note(format!("the constructor `{hidden}` is not in scope, so its newtype stays closed"))
                    },
                )
            }
            Predicate::Class(class, arguments) => match self.lookup_instance(class, arguments) {
                Lookup::Overlapping(instances) => {
                    self.point_at(error(format!("several instances match `{shown}`")), &instances)
                }
                _ if self.is_undetermined(class, arguments) => {
                    is_ambiguity = true;
                    let unknown =
                        self.metas.of(predicate).first().map(|&id| self.show(Type::meta(id))).unwrap_or_default();
                    error(format!("the type `{unknown}` in `{shown}` is ambiguous"))
                        .note("a type annotation would settle it")
                }
                Lookup::Undecided(first, second) => {
                    let message = format!("which instance is right for `{shown}` depends on its type variables");
                    self.point_at(error(message), &[first, second])
                }
                _ if class == known::num_class()
                    && matches!(wanted.origin.reason, Reason::Literal)
                    && !predicate.flags().has_vars() =>
                {
                    let expected = self.show(wanted.predicate.as_con().map_or(predicate, |(_, written)| written[0]));
                    error(format!("expected `{expected}`, but found a number"))
                        .note(format!("there is no instance for `{shown}`"))
                }
                _ => self.suggest_fix(error(format!("there is no instance for `{shown}`")), predicate, scopes),
            },
            _ => {
                is_ambiguity = predicate.flags().has_metas();
                self.suggest_fix(error(format!("cannot deduce `{shown}`")), predicate, scopes)
            }
        };
        if root != shown {
            diagnostic = diagnostic.note(format!("it is needed for `{root}`"));
        }
        Problem { diagnostic, is_ambiguity }
    }

    /// Whether knowing the metas among the arguments could lead to an instance or a given.
    fn is_undetermined(&self, class: Name, arguments: &[Type]) -> bool {
        // With an instance or a given for the determining arguments, the determined ones would be known.
        let dependencies = self.environment.class(class).into_iter().flat_map(|class| &class.dependencies);
        let settled =
            dependencies.filter(|dependency| dependency.from.iter().all(|&at| !arguments[at].flags().has_metas()));
        let mut arguments = arguments.to_vec();
        for at in settled.flat_map(|dependency| dependency.to.clone()).collect::<Vec<_>>() {
            arguments[at] = Type::any();
        }
        let is_unknown = |mut ty: Type| loop {
            match *ty.node() {
                TypeNode::App(function, _) => ty = function,
                TypeNode::Meta(_) | TypeNode::Family(..) => return ty.flags().has_metas(),
                _ => return false,
            }
        };
        arguments.iter().any(|&argument| is_unknown(argument))
            || arguments.iter().any(|argument| argument.flags().has_metas())
                && !self.environment.instances(class, &arguments).is_empty()
    }

    fn point_at(&mut self, diagnostic: Diagnostic, instances: &[&Instance]) -> Diagnostic {
        instances.iter().fold(diagnostic, |diagnostic, instance| match self.instance_spans.get(&instance.name) {
            Some(&span) => diagnostic.label(span, "this instance fits"),
            None => {
                diagnostic.note(format!("`{}` of `{}` fits", self.show(instance.predicate()), instance.name.module()))
            }
        })
    }

    fn suggest_fix(&mut self, diagnostic: Diagnostic, predicate: Type, scopes: &[ScopeOrigin]) -> Diagnostic {
        let shown = self.show(predicate);
        let mut variables = Vec::new();
        predicate.collect_vars(&mut variables);
        let binder =
            variables.iter().filter_map(|variable| self.skolems.get(variable)).max_by_key(|skolem| skolem.level);
        match (predicate.as_con(), binder.map(|skolem| skolem.origin).filter(|_| !scopes.is_empty())) {
            (Some((_, [.., last])), _) if matches!(last.node(), TypeNode::Fun(..)) => {
                diagnostic.note("a function may be missing an argument")
            }
            (Some((class, _)), None) if class == known::has_field() => {
                diagnostic.note("the type has no such field in scope")
            }
            (_, Some(ScopeOrigin { span, kind })) => match kind {
                ScopeKind::Signature(name) => {
                    diagnostic.label(span, format!("add `{shown}` to the context of `{name}`"))
                }
                ScopeKind::Instance => diagnostic.label(span, format!("add `{shown}` to the context of this instance")),
                ScopeKind::Pattern(name) => diagnostic.label(span, format!("`{name}` does not provide `{shown}`")),
                ScopeKind::Class | ScopeKind::Expected => {
                    diagnostic.label(span, format!("this does not provide `{shown}`"))
                }
                ScopeKind::Inferred => diagnostic,
            },
            _ => diagnostic,
        }
    }

    fn hidden_newtype(&self, ty: Type) -> Option<Name> {
        let (data_type, _) = self.environment.data_type_of(ty).filter(|found| found.0.is_newtype)?;
        data_type.constructors.first().copied().filter(|&constructor| !self.names.contains(constructor))
    }
}
