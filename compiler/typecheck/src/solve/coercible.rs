//! `Coercible`: equality up to the newtypes whose constructors are in scope, and up to roles.

use tenon_core::{Type, TypeNode};
use tenon_support::FxHashSet;

use super::{INSTANCE_DEPTH_LIMIT, Pass, Proof};
use crate::checker::Checker;
use crate::constraint::{Wanted, coercible, equality};
use crate::evidence::{Evidence, EvidenceId};
use crate::interface::Role;
use crate::unify::{Residue, decompose};

#[derive(Clone, Default)]
struct Coercion {
    /// The pairs that are proved or under way. Assuming the latter lets recursive newtypes through.
    assumed: FxHashSet<(Type, Type)>,
    /// The givens used on the way here, by position.
    used_givens: Vec<usize>,
    /// The constraints that are left.
    stuck: Vec<Type>,
    depth: u32,
}

impl Checker<'_> {
    pub(super) fn solve_coercible(&mut self, wanted: Wanted, from: Type, to: Type, pass: &mut Pass) -> Proof {
        self.evidence.solve(wanted.id, wanted.predicate, Evidence::Trivial);
        let mut coercion = Coercion::default();
        self.coerce(from, to, &mut coercion);
        for predicate in coercion.stuck {
            let stuck = Wanted { id: EvidenceId::TRIVIAL, predicate, ..wanted };
            let mirrored = predicate.as_con().map_or(predicate, |(name, sides)| Type::con(name, &[sides[1], sides[0]]));
            if [predicate, mirrored].into_iter().all(|goal| self.reduce_by_quantified(stuck, goal, pass).is_none()) {
                pass.left.simple.push(stuck);
            }
        }
        Proof::Open
    }

    /// Breaks a given into the parts that it implies. Parts at nominal roles go to `equate`.
    pub(super) fn add_coercible_given(&mut self, from: Type, to: Type, equate: &mut dyn FnMut(Type, Type)) {
        let (mut pending, mut seen) = (vec![(from, to)], FxHashSet::default());
        while let Some((from, to)) = pending.pop() {
            let (from, to) = (self.unwrap_all(from), self.unwrap_all(to));
            // The parts of a recursive newtype come round again, or grow without end.
            if !seen.insert((from, to)) {
                continue;
            }
            let is_newtype = self.environment.data_type_of(from).is_some_and(|(data_type, _)| data_type.is_newtype);
            match self.parts_by_role(from, to).filter(|_| !is_newtype && seen.len() <= INSTANCE_DEPTH_LIMIT as usize) {
                None => self.solver.givens.coercible.push((from, to)),
                Some(parts) => parts.into_iter().for_each(|(role, from, to)| match role {
                    Role::Nominal => equate(from, to),
                    Role::Representational => pending.push((from, to)),
                    Role::Phantom => {}
                }),
            }
        }
    }

    fn coerce(&mut self, from: Type, to: Type, coercion: &mut Coercion) {
        let (from, to) = (self.normalise(from), self.normalise(to));
        if from.same_as(to) || !coercion.assumed.insert((from, to)) || self.reduction.is_exhausted(from) {
            return;
        }
        coercion.depth += 1;
        if coercion.depth > INSTANCE_DEPTH_LIMIT || !self.coerce_step(from, to, coercion) {
            coercion.stuck.push(coercible(from, to));
        }
        coercion.depth -= 1;
    }

    fn coerce_step(&mut self, from: Type, to: Type, coercion: &mut Coercion) -> bool {
        let has_metas = (from.flags() | to.flags()).has_metas();
        if let Some(representation) = self.unwrap_newtype(from) {
            // A newtype that recurs at ever larger types cannot be unwrapped to an end, but its roles may do.
            if has_metas || !self.attempt(coercion, |this, trial| this.coerce_by_roles(from, to, trial)) {
                self.coerce(representation, to, coercion);
            }
            return true;
        }
        if let Some(representation) = self.unwrap_newtype(to) {
            self.coerce(from, representation, coercion);
            return true;
        }
        match (*from.node(), *to.node()) {
            (TypeNode::Any, _) | (_, TypeNode::Any) => true,
            (TypeNode::Meta(_), _) | (_, TypeNode::Meta(_)) => false,
            (TypeNode::Forall(..), TypeNode::Forall(..)) => {
                self.under_quantifier(from, to, |this, from, to| this.coerce(from, to, coercion));
                true
            }
            _ => {
                self.coerce_by_givens(from, to, coercion)
                    || self.coerce_by_roles(from, to, coercion)
                    || self.coerce_applications(from, to, coercion)
            }
        }
    }

    /// Takes a step only if it leaves nothing stuck.
    fn attempt(&mut self, coercion: &mut Coercion, step: impl FnOnce(&mut Self, &mut Coercion) -> bool) -> bool {
        let mut trial = Coercion { stuck: Vec::new(), ..coercion.clone() };
        step(self, &mut trial) && trial.stuck.is_empty()
    }

    fn coerce_by_roles(&mut self, from: Type, to: Type, coercion: &mut Coercion) -> bool {
        let Some(parts) = self.parts_by_role(from, to) else { return false };
        for (role, from, to) in parts {
            match role {
                Role::Nominal => self.equate_nominally(from, to, coercion),
                Role::Representational => self.coerce(from, to, coercion),
                Role::Phantom => {}
            }
        }
        true
    }

    /// `f a` and `g b`: nothing is known of the role of a variable's argument, unless a quantified given tells.
    fn coerce_applications(&mut self, from: Type, to: Type, coercion: &mut Coercion) -> bool {
        let is_quantified =
            self.match_quantified(coercible(from, to)).or_else(|| self.match_quantified(coercible(to, from)));
        let Some(parts) = decompose(from, to).filter(|_| is_quantified.is_none()) else { return false };
        let &[(function, other_function), (argument, other_argument)] = &parts[..] else { return false };
        let is_unknown = |ty: Type| ty.flags().has_metas();
        if is_unknown(function) || is_unknown(other_function) {
            return false;
        }
        self.attempt(coercion, |this, trial| {
            this.coerce(function, other_function, trial);
            this.equate_nominally(argument, other_argument, trial);
            true
        })
    }

    fn coerce_by_givens(&mut self, from: Type, to: Type, coercion: &mut Coercion) -> bool {
        for (index, (first, second)) in self.solver.givens.coercible.clone().into_iter().enumerate() {
            if coercion.used_givens.contains(&index) {
                continue;
            }
            let (first, second) = (self.unwrap_all(first), self.unwrap_all(second));
            for (given, other) in [(first, second), (second, first)] {
                let rewritten = [(given == from).then_some((other, to)), (given == to).then_some((from, other))];
                for (from, to) in rewritten.into_iter().flatten() {
                    let step = |this: &mut Self, trial: &mut Coercion| {
                        trial.used_givens.push(index);
                        this.coerce(from, to, trial);
                        true
                    };
                    if self.attempt(coercion, step) {
                        return true;
                    }
                }
            }
        }
        false
    }

    fn equate_nominally(&mut self, from: Type, to: Type, coercion: &mut Coercion) {
        let mut residue = Residue::new();
        self.equate(from, to, &mut residue);
        coercion.stuck.extend(residue.into_iter().map(|(left, right)| equality(left, right)));
    }

    fn parts_by_role(&self, from: Type, to: Type) -> Option<Vec<(Role, Type, Type)>> {
        match (*from.node(), *to.node()) {
            (TypeNode::Fun(first, second), TypeNode::Fun(third, fourth)) => {
                Some(vec![(Role::Representational, first, third), (Role::Representational, second, fourth)])
            }
            (TypeNode::Qual(first, second), TypeNode::Qual(third, fourth)) => {
                Some(vec![(Role::Nominal, first, third), (Role::Representational, second, fourth)])
            }
            (TypeNode::Con(name, arguments), TypeNode::Con(other, others))
                if name == other && arguments.len() == others.len() =>
            {
                let constructor = self.environment.type_constructor(name);
                let role = |position| constructor.map_or(Role::Nominal, |constructor| constructor.role(position));
                Some(
                    (0..arguments.len())
                        .map(|position| (role(position), arguments[position], others[position]))
                        .collect(),
                )
            }
            _ => None,
        }
    }

    fn unwrap_all(&mut self, ty: Type) -> Type {
        let mut ty = self.normalise(ty);
        for _ in 0..INSTANCE_DEPTH_LIMIT {
            let Some(representation) = self.unwrap_newtype(ty) else { break };
            ty = self.normalise(representation);
        }
        ty
    }

    /// The representation of a newtype whose constructor is in scope. It may lack arguments that its representation
    /// also ends in.
    fn unwrap_newtype(&mut self, ty: Type) -> Option<Type> {
        let (name, arguments) = ty.as_con()?;
        let missing = self.environment.type_constructor(name)?.parameters.get(arguments.len()..).unwrap_or_default();
        let extra: Vec<_> = missing.iter().map(|variable| variable.renamed().ty()).collect();
        let applied = ty.apply(&extra);
        let (data_type, _) = self.environment.data_type_of(applied).filter(|found| found.0.is_newtype)?;
        let constructor = self.environment.constructor(*data_type.constructors.first()?)?;
        if constructor.name.module() != self.environment.module && !self.names.contains(constructor.name) {
            return None;
        }
        let mut substitution = tenon_core::Substitution::default();
        substitution.match_type(&constructor.universals, constructor.result, applied);
        self.bind_kind_variables(&constructor.universals, &mut substitution);
        extra.iter().try_rfold(substitution.apply(constructor.fields.first()?.ty), |representation, &variable| {
            let (function, last) = representation.split_application()?;
            (last == variable && !crate::unify::contains(function, variable)).then_some(function)
        })
    }
}
