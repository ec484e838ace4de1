//! What the equations of one family must not do together: give two results for one application, or one result for
//! two applications that are declared injective.

use tenon_core::{Substitution, Type, TypeNode};
use tenon_support::{Name, Span};
use tenon_syntax::ast;

use crate::checker::Checker;
use crate::interface::{Equation, Family, TypeConstructor};
use crate::kinds::injective_variables;
use crate::unify::{Flexible, Overlap, Unifier, any_part, compatible, is_family, renamed};

impl Checker<'_> {
    /// Checks an instance of an open family against the visible ones.
    pub(super) fn check_conflicts(&mut self, name: Name, equation: &Equation, span: Span) {
        if let Some(other) = self.conflicting_instance(name, equation) {
            let shown = self.show(Type::family(name, &other.arguments));
            self.error(span, format!("this instance conflicts with the one for `{shown}`"));
        }
    }

    /// Checks the instances that meet for the first time in this module, which no import has seen together.
    pub(super) fn check_imported_conflicts(&mut self, header: &ast::Header) {
        for (name, home) in self.environment.newly_combined_strays(header.imports.iter().map(|import| import.module)) {
            for equation in self.environment.family_instances_in(home, name) {
                if self.conflicting_instance(name, equation).is_some() {
                    let shown = self.show(Type::family(name, &equation.arguments));
                    let message =
                        format!("the instance for `{shown}` in `{home}` conflicts with another that is imported");
                    return self.error(header.span, message);
                }
            }
        }
    }

    fn conflicting_instance(&mut self, name: Name, equation: &Equation) -> Option<&'static Equation> {
        self.environment.family_instances(name, &equation.arguments).into_iter().find(|other| {
            let (copies, mut other) = (renamed(&other.variables), Equation::clone(other));
            other.arguments.iter_mut().chain([&mut other.result]).for_each(|ty| *ty = copies.apply(*ty));
            let mut unifier = Unifier::new(Flexible::All);
            unifier.unify_all(&equation.arguments, &other.arguments);
            !compatible(equation, &other) && unifier.kinds_agree(&mut |ty| self.kind_of(ty))
        })
    }

    pub(super) fn check_injective_result(&mut self, family: &Family, equation: &Equation, span: Span) {
        if family.injective.is_empty() {
            return;
        }
        let result = equation.result.without_aliases();
        let (mut shown, mut needed) = (Vec::new(), Vec::new());
        injective_variables(result, &mut shown);
        any_part(result, &mut |part| {
            if let TypeNode::Family(name, arguments) = *part.node() {
                let inner = self.environment.type_constructor(name).and_then(TypeConstructor::as_family);
                inner
                    .iter()
                    .flat_map(|inner| &inner.injective)
                    .for_each(|&at| injective_variables(arguments[at], &mut shown));
            }
            false
        });
        family.injective.iter().for_each(|&at| equation.arguments[at].collect_vars(&mut needed));
        let is_error = matches!(*result.node(), TypeNode::Family(name, _) if name == tenon_core::known::type_error());
        let has_bare_result =
            result.as_var().is_some() && equation.arguments.iter().any(|argument| argument.as_var().is_none());
        if !is_error
            && (is_family(result) || has_bare_result || needed.iter().any(|variable| !shown.contains(variable)))
        {
            self.error(
                span,
                "the result of this equation does not determine the arguments that are declared injective",
            );
        }
    }

    /// Checks that no other equation gives the same result for other arguments. In a closed family, the arguments
    /// that one of the `others` takes never reach this equation.
    pub(super) fn check_injective_among<'e>(
        &mut self,
        name: Name,
        family: &Family,
        equation: &Equation,
        others: impl Iterator<Item = &'e Equation> + Clone,
        span: Span,
    ) {
        let result = equation.result.without_aliases();
        if family.injective.is_empty() || result.flags().has_families() {
            return;
        }
        let clashes = |other: &&Equation| {
            let (mut unifier, other_result) = (Unifier::new(Flexible::All), other.result.without_aliases());
            if other_result.flags().has_families() || unifier.unify(result, other_result) != Overlap::Unifiable {
                return false;
            }
            let arguments: Vec<_> = equation.arguments.iter().map(|&argument| unifier.apply(argument)).collect();
            let takes = |earlier: &Equation| {
                Substitution::default().match_types(&earlier.variables, &earlier.arguments, &arguments)
            };
            family.injective.iter().any(|&at| arguments[at] != unifier.apply(other.arguments[at]))
                && !others.clone().any(takes)
        };
        if let Some(other) = others.clone().find(clashes) {
            let shown = self.show(Type::family(name, &other.arguments));
            self.error(span, format!("`{name}` is declared injective, but `{shown}` can have the same result"));
        }
    }
}
