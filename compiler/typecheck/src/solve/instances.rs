//! Choosing the instance, or the quantified given, that reduces a class constraint.

use tenon_core::{Substitution, TyVar, Type, TypeNode};
use tenon_support::Name;
use tenon_syntax::Extension;
use tenon_syntax::ast::Overlap as Pragma;

use super::{Pass, Proof};
use crate::checker::Checker;
use crate::constraint::{Predicate, ScopeKind, Wanted};
use crate::evidence::Evidence;
use crate::interface::Instance;
use crate::unify::{Fit, Flexible, Overlap, Unifier, any_part, renamed};

pub(crate) enum Lookup {
    Found(&'static Instance, Substitution),
    Missing,
    /// Several match, and none is more specific than the others and allowed to overlap them.
    Overlapping(Vec<&'static Instance>),
    /// The first matches, but the second could, once more is known of the types.
    Undecided(&'static Instance, &'static Instance),
}

impl Checker<'_> {
    /// Reduces a constraint in normal form by one step, and goes on to solve what that leaves.
    pub(super) fn reduce_class(
        &mut self,
        wanted: Wanted,
        predicate: Type,
        pass: &mut Pass,
    ) -> Option<(Evidence, Proof)> {
        if let Some(evidence) = self.reduce_by_quantified(wanted, predicate, pass) {
            return Some((evidence, Proof::Open));
        }
        let Predicate::Class(class, arguments) = Predicate::of(predicate) else { return None };
        if self.may_be_given(class, predicate) {
            return None;
        }
        if let Some(solved) = self.solve_builtin(wanted, predicate, pass) {
            return Some(solved);
        }
        let Lookup::Found(instance, mut substitution) = self.lookup_instance(class, arguments) else { return None };
        let types = self.instantiate_variables(&instance.variables, &mut substitution);
        let context = instance.context.iter().map(|&needed| substitution.apply(needed));
        let (arguments, proof) = self.solve_parts(wanted, context, pass);
        Some((Evidence::Global { name: instance.name, types, arguments }, proof))
    }

    pub(super) fn reduce_by_quantified(
        &mut self,
        wanted: Wanted,
        predicate: Type,
        pass: &mut Pass,
    ) -> Option<Evidence> {
        let (given, mut substitution) = self.match_quantified(predicate)?;
        let types = self.instantiate_variables(&given.variables, &mut substitution);
        let context = given.context.iter().map(|&needed| substitution.apply(needed));
        let (arguments, _) = self.solve_parts(wanted, context, pass);
        let applied = Evidence::Apply { function: Box::new(Evidence::Variable(given.id)), types, arguments };
        let select = |from, &(predicate, index): &(Type, usize)| Evidence::Select {
            from: Box::new(from),
            predicate: substitution.apply(predicate),
            index,
        };
        Some(given.path.iter().fold(applied, select))
    }

    /// Whether a given could yet turn out to be this constraint, so that an instance must not be chosen for it.
    fn may_be_given(&mut self, class: Name, predicate: Type) -> bool {
        let flags = predicate.flags();
        if let Some(level) = self.solver.inferring
            && flags.has_vars()
            && !flags.has_metas()
        {
            let is_inner = |part: Type| part.as_var().is_some_and(|variable| self.skolem_level(variable) >= level);
            return !any_part(predicate, &mut { is_inner });
        }
        flags.has_metas() && !self.has(Extension::IncoherentInstances) && {
            let could_unify =
                |given: Type| Unifier::new(Flexible::Only(&|_| false)).unify(given, predicate) == Overlap::Unifiable;
            let is_plain = |given: Type| !given.flags().has_families() || flags.has_families();
            self.givens_of(class).iter().any(|given| is_plain(given.predicate) && could_unify(given.predicate))
        }
    }

    /// Chooses among the visible instances by the rules for overlap. The arguments are in normal form.
    pub(crate) fn lookup_instance(&mut self, class: Name, arguments: &[Type]) -> Lookup {
        let mut matching = Vec::new();
        let candidates = self.environment.matching_instances(class, arguments);
        let by_kind = candidates.len() > 1 || self.is_kind_polymorphic(class);
        for instance in candidates {
            let mut substitution = Substitution::default();
            if !substitution.match_types(&instance.variables, &instance.arguments, arguments) {
                continue;
            }
            let has_kind_variables = || instance.variables.iter().any(|variable| variable.kind().flags().has_vars());
            if !(by_kind || has_kind_variables()) || self.match_kinds(&instance.variables, &mut substitution) != Fit::No
            {
                matching.push((instance, substitution));
            }
        }
        if matching.len() > 1 {
            let all: Vec<_> = matching.iter().map(|found| found.0).collect();
            matching.retain(|&(general, _)| !all.iter().any(|specific| self.overrides(specific, general)));
            if matching.iter().any(|found| !is_incoherent(found.0)) {
                matching.retain(|found| !is_incoherent(found.0));
            } else {
                matching.truncate(1);
            }
        }
        if matching.len() > 1 {
            return Lookup::Overlapping(matching.into_iter().map(|found| found.0).collect());
        }
        let Some((chosen, substitution)) = matching.pop() else { return Lookup::Missing };
        let is_open = |ty: &Type| ty.flags().has_vars() || ty.flags().has_metas() || ty.flags().has_families();
        if is_incoherent(chosen) || !arguments.iter().any(is_open) {
            return Lookup::Found(chosen, substitution);
        }
        let others = self.environment.instances(class, arguments);
        let mut rivals = others.into_iter().filter(|other| other.name != chosen.name && !is_incoherent(other));
        match rivals.find(|other| self.could_match(other, arguments)) {
            Some(rival) => Lookup::Undecided(chosen, rival),
            None => Lookup::Found(chosen, substitution),
        }
    }

    fn is_kind_polymorphic(&self, class: Name) -> bool {
        self.kind_of_name(class).is_some_and(|kind| matches!(kind.node(), TypeNode::Forall(..)))
    }

    fn overrides(&mut self, specific: &Instance, general: &Instance) -> bool {
        let may_overlap = matches!(specific.overlap, Some(Pragma::Overlapping | Pragma::Overlaps | Pragma::Incoherent))
            || matches!(general.overlap, Some(Pragma::Overlappable | Pragma::Overlaps | Pragma::Incoherent));
        may_overlap && self.is_instance_of(specific, general) && !self.is_instance_of(general, specific)
    }

    /// Whether `general` applies wherever `specific` does.
    fn is_instance_of(&mut self, specific: &Instance, general: &Instance) -> bool {
        let mut substitution = Substitution::default();
        substitution.match_types(&general.variables, &general.arguments, &specific.arguments)
            && self.match_kinds(&general.variables, &mut substitution) == Fit::Yes
    }

    /// Whether an instance that does not match might, once more is known of the arguments.
    fn could_match(&mut self, instance: &Instance, arguments: &[Type]) -> bool {
        if Substitution::default().match_types(&instance.variables, &instance.arguments, arguments) {
            return false;
        }
        // Nobody can instantiate an existential or the variable of an instance, so those wait for nothing.
        let mut fixed = Vec::new();
        arguments.iter().for_each(|argument| argument.collect_vars(&mut fixed));
        fixed.retain(|variable| {
            self.skolems.get(variable).is_some_and(|skolem| {
                matches!(skolem.origin.kind, ScopeKind::Pattern(_) | ScopeKind::Instance | ScopeKind::Class)
            })
        });
        let is_flexible = |variable: TyVar| !fixed.contains(&variable);
        let copies = renamed(&instance.variables);
        let patterns: Vec<_> = instance.arguments.iter().map(|&pattern| copies.apply(pattern)).collect();
        let mut unifier = Unifier::new(Flexible::Only(&is_flexible));
        unifier.unify_all(&patterns, arguments) == Overlap::Unifiable && unifier.kinds_agree(&mut |ty| self.kind_of(ty))
    }
}

fn is_incoherent(instance: &Instance) -> bool {
    instance.overlap == Some(Pragma::Incoherent)
}
