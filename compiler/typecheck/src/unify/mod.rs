//! The unifier. It runs while constraints are generated, and again within the solver, where it sees the givens.
//! It never fails: what it cannot make equal is left over, to be tried again or reported.

mod apartness;
mod arithmetic;
mod families;
mod kind_of;
mod metas;

use smallvec::SmallVec;
use tenon_core::{MetaId, Type, TypeNode, builtin, known};
use tenon_syntax::Extension;

pub(crate) use apartness::{Flexible, Overlap, Unifier, renamed};
pub(crate) use families::{Reduction, compatible};
pub(crate) use kind_of::Fit;
pub(crate) use metas::Metas;

use crate::checker::Checker;
use crate::constraint::{Level, Origin, ScopeKind, ScopeOrigin, Wanted, equality};
use crate::evidence::EvidenceId;

/// The pairs of types that could not be made equal.
pub(crate) type Residue = Vec<(Type, Type)>;

struct Candidate {
    id: MetaId,
    level: Level,
    may_be_polymorphic: bool,
    deeper_metas: SmallVec<[MetaId; 4]>,
}

impl Checker<'_> {
    /// Makes the types equal, or leaves the rest of that to the solver.
    pub fn unify(&mut self, actual: Type, expected: Type, origin: Origin) {
        let mut residue = Residue::new();
        self.reduction.refuel();
        self.equate(actual, expected, &mut residue);
        if self.report_overflow(origin.span) {
            return;
        }
        for (left, right) in residue {
            let (predicate, root) = (equality(left, right), equality(actual, expected));
            self.wanted.simple.push(Wanted { id: EvidenceId::TRIVIAL, predicate, origin, root, depth: 0 });
        }
    }

    /// Solves the metas that making the types equal determines, without demanding that they be equal.
    pub(crate) fn improve(&mut self, left: Type, right: Type) {
        self.equate(left, right, &mut Residue::new());
    }

    pub(crate) fn equate_kinds(&mut self, left: Type, right: Type) -> Residue {
        let outer = std::mem::replace(&mut self.metas.unifying_kinds, true);
        let mut residue = Residue::new();
        self.equate(left, right, &mut residue);
        self.metas.unifying_kinds = outer;
        residue
    }

    pub(crate) fn equate(&mut self, written_left: Type, written_right: Type, residue: &mut Residue) {
        if written_left == written_right {
            return;
        }
        let (left, right) = (self.head_normal(written_left), self.head_normal(written_right));
        if left == right || self.reduction.is_exhausted(left) {
            return;
        }
        // A solution keeps the synonym that it was written with, for messages.
        let spelling = |written: Type, normal: Type| if written.unaliased() == normal { written } else { normal };
        let solved = match (*left.node(), *right.node()) {
            (TypeNode::Any, _) | (_, TypeNode::Any) => true,
            (TypeNode::Meta(first), TypeNode::Meta(second)) => {
                let first_is_inner = (self.metas[first].level, first) > (self.metas[second].level, second);
                if first_is_inner { self.try_bind(first, right, false) } else { self.try_bind(second, left, false) }
            }
            (TypeNode::Meta(id), _) => self.try_bind(id, spelling(self.through_metas(written_right), right), false),
            (_, TypeNode::Meta(id)) => self.try_bind(id, spelling(self.through_metas(written_left), left), false),
            (TypeNode::Family(..), _) | (_, TypeNode::Family(..)) => false,
            _ if let Some(((function, argument), (other, other_argument))) = Self::split_unrefined(left, right) => {
                self.equate(argument, other_argument, residue);
                let (function, other) =
                    (self.refine_result_kind(function, argument), self.refine_result_kind(other, argument));
                self.equate(function, other, residue);
                true
            }
            (TypeNode::Forall(binder, _), TypeNode::Forall(other, _)) => {
                let kinds = self.equate_kinds(binder.kind, other.kind);
                self.under_quantifier(left, right, |this, left, right| this.equate(left, right, residue));
                !self.kinds_clash(&kinds)
            }
            _ => decompose(left, right)
                .map(|parts| parts.iter().for_each(|part| self.equate(part.0, part.1, residue)))
                .is_some(),
        };
        if !solved {
            residue.push((written_left, written_right));
        }
    }

    /// Opens the first quantifier of both types with one skolem that no existing meta may mention.
    pub(crate) fn under_quantifier(&mut self, left: Type, right: Type, compare: impl FnOnce(&mut Self, Type, Type)) {
        let TypeNode::Forall(binder, _) = *left.node() else { return };
        let variable = tenon_core::TyVar::new(binder.name, binder.kind);
        self.level += 1;
        let origin = ScopeOrigin::new(self.module_span, ScopeKind::Inferred);
        self.skolems.insert(variable, crate::checker::Skolem { level: self.level, origin });
        compare(self, left.instantiate(&[variable.ty()]), right.instantiate(&[variable.ty()]));
        self.level -= 1;
    }

    /// Splits two applications of which one has a family at its head that waits for the kind of its argument.
    fn split_unrefined(left: Type, right: Type) -> Option<((Type, Type), (Type, Type))> {
        let waits =
            |ty: Type| matches!(*ty.node(), TypeNode::App(head, _) if is_family(head) && head.flags().has_any());
        (waits(left) || waits(right)).then(|| left.split_application().zip(right.split_application()))?
    }

    fn through_metas(&self, mut ty: Type) -> Type {
        while let TypeNode::Meta(id) = *ty.node()
            && let Some(solution) = self.metas[id].solution
        {
            ty = solution;
        }
        ty
    }

    pub(crate) fn is_touchable(&self, id: MetaId) -> bool {
        self.metas[id].level >= self.equality_level || self.metas.unifying_kinds
    }

    fn try_bind(&mut self, id: MetaId, mut ty: Type, may_be_polymorphic: bool) -> bool {
        if !self.is_touchable(id) {
            return false;
        }
        let may_be_polymorphic = may_be_polymorphic || self.has(Extension::ImpredicativeTypes);
        let mut candidate =
            Candidate { id, level: self.metas[id].level, may_be_polymorphic, deeper_metas: SmallVec::new() };
        if !self.admits(&mut candidate, ty, false) {
            // Synonyms, families and givens may hide a type that is free of what is in the way.
            ty = self.normalise(ty);
            candidate.deeper_metas.clear();
            if !self.admits(&mut candidate, ty, false) {
                return false;
            }
        }
        if !self.fits_kind(ty, self.metas[id].kind) {
            return false;
        }
        for deeper in candidate.deeper_metas {
            self.metas[deeper].level = candidate.level;
        }
        // Unifying the kinds solves this very meta where it is a kind variable of its own solution.
        if self.metas[id].solution.is_none() {
            self.metas.solve(id, ty);
        }
        true
    }

    /// Whether the meta may stand for the type: it does not occur there, no skolem would escape, and there is no
    /// quantifier. A family's arguments keep their level, since it may yet reduce to something without them.
    fn admits(&self, candidate: &mut Candidate, ty: Type, under_family: bool) -> bool {
        let (flags, own, level) = (ty.flags(), candidate.id, candidate.level);
        if !(flags.has_metas() || flags.has_foralls() || flags.has_vars() && level < self.level) {
            return true;
        }
        let may_be_polymorphic = candidate.may_be_polymorphic;
        let mut all = |types: &[Type], under_family| types.iter().all(|&ty| self.admits(candidate, ty, under_family));
        match *ty.node() {
            TypeNode::Meta(id) => match self.metas[id].solution {
                Some(solution) => all(&[solution], under_family),
                None if self.metas[id].level <= level => id != own,
                None => {
                    candidate.deeper_metas.push(id);
                    !under_family
                }
            },
            TypeNode::Var(variable) => self.skolem_level(variable) <= level,
            TypeNode::Con(_, arguments) => all(&arguments, under_family),
            TypeNode::Family(_, arguments) => all(&arguments, true),
            TypeNode::Alias(_, arguments, expansion) => {
                all(&arguments, under_family) && all(&[expansion], under_family)
            }
            TypeNode::App(first, second) | TypeNode::Fun(first, second) => all(&[first, second], under_family),
            TypeNode::Qual(first, second) | TypeNode::Forall(tenon_core::Binder { kind: first, .. }, second) => {
                may_be_polymorphic && all(&[first, second], under_family)
            }
            _ => true,
        }
    }
}

pub(crate) type Parts = SmallVec<[(Type, Type); 4]>;

/// The corresponding parts of two types that are equal exactly if those are. Neither may be a synonym.
pub(crate) fn decompose(left: Type, right: Type) -> Option<Parts> {
    let lifted = || Type::con(known::lifted_rep(), &[]);
    match (*left.node(), *right.node()) {
        (TypeNode::Con(name, arguments), TypeNode::Con(other, others)) if name == other => {
            (arguments.len() == others.len()).then(|| arguments.iter().copied().zip(others.iter().copied()).collect())
        }
        (TypeNode::Fun(first, second), TypeNode::Fun(third, fourth))
        | (TypeNode::Qual(first, second), TypeNode::Qual(third, fourth)) => {
            Some(Parts::from_slice(&[(first, third), (second, fourth)]))
        }
        // `Type` is a constructor of its own that stands for `TYPE 'LiftedRep`.
        (_, TypeNode::Con(name, others)) if left == builtin::lifted_kind() && name == known::type_of_rep() => {
            others.first().map(|&representation| Parts::from_slice(&[(lifted(), representation)]))
        }
        (TypeNode::Con(name, arguments), _) if right == builtin::lifted_kind() && name == known::type_of_rep() => {
            arguments.first().map(|&representation| Parts::from_slice(&[(representation, lifted())]))
        }
        (TypeNode::App(..), _) | (_, TypeNode::App(..)) => {
            let ((function, argument), (other_function, other)) =
                left.split_application().zip(right.split_application())?;
            Some(Parts::from_slice(&[(function, other_function), (argument, other)]))
        }
        _ => None,
    }
}

/// Whether any part of the type passes the test. Of a synonym only the expansion counts.
pub(crate) fn any_part(ty: Type, test: &mut impl FnMut(Type) -> bool) -> bool {
    let mut found = test(ty);
    ty.for_each_child(|child| found = found || any_part(child, test));
    found
}

pub(crate) fn contains(ty: Type, part: Type) -> bool {
    any_part(ty, &mut |inner| inner == part)
}

pub(crate) fn is_family(ty: Type) -> bool {
    matches!(ty.node(), TypeNode::Family(..))
}

/// Replaces the outermost applications of families in a type without synonyms.
pub(crate) fn replace_families(ty: Type, replace: &mut impl FnMut(Type) -> Type) -> Type {
    match ty.node() {
        _ if !ty.flags().has_families() => ty,
        TypeNode::Family(..) => replace(ty),
        _ => ty.map_children(|child| replace_families(child, replace)),
    }
}
