//! The constraint solver. It passes over the constraints of a scope for as long as that solves metas, and then
//! enters each nested implication with its givens added. What it cannot solve it gives back.

mod builtin_classes;
mod coercible;
mod defaulting;
mod generalise;
mod givens;
mod improvement;
mod instances;

use tenon_core::Type;
use tenon_support::{Diagnostic, FxHashMap, Name};

pub use generalise::Generalisation;
pub(crate) use instances::Lookup;

use crate::checker::Checker;
use crate::constraint::*;
use crate::evidence::{Evidence, EvidenceId};
use crate::unify::Residue;

/// How many instances may be used one within another to solve a constraint.
const INSTANCE_DEPTH_LIMIT: u32 = 1_000;

#[derive(Default)]
pub(crate) struct Solver {
    givens: givens::Givens,
    /// The constraints that instances alone have proved, so that `Num Int` is solved once a module.
    closed: FxHashMap<Type, EvidenceId>,
    /// While a binding's type is inferred, its level. The givens of the scopes around it are not known then.
    inferring: Option<Level>,
}

impl Solver {
    /// To be called when an instance changes.
    pub fn forget_proofs(&mut self) {
        self.closed.clear();
    }
}

/// One pass over the constraints of one scope.
#[derive(Default)]
struct Pass {
    /// The class constraints met so far, solved, stuck or under way. Meeting one that is under way ties a knot.
    seen: FxHashMap<Type, EvidenceId>,
    /// The determined arguments of stuck constraints, by class, functional dependency and determining arguments.
    determined: FxHashMap<(Name, usize, Vec<Type>), Vec<Type>>,
    /// What stuck equalities want of applications of families.
    family_results: FxHashMap<Type, Type>,
    left: Constraints,
    /// The constraint at hand has passed a limit, so its other parts are dropped.
    abandoned: bool,
}

/// Whether a constraint was solved without the help of any given.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Proof {
    Closed,
    Open,
}

impl Checker<'_> {
    /// Solves constraints of the present level, under the present givens.
    pub(crate) fn solve(&mut self, wanted: Constraints) -> Constraints {
        self.solve_level(wanted, true)
    }

    /// Where a nested implication solves a meta, the level that owns the meta starts over, or else the outermost.
    fn solve_level(&mut self, mut wanted: Constraints, is_outermost: bool) -> Constraints {
        loop {
            let mut left = self.solve_simple(wanted.simple);
            let before = std::mem::replace(&mut self.metas.outermost_solved, Level::MAX);
            wanted.implications.append(&mut left.implications);
            wanted.implications.retain_mut(|implication| {
                self.solve_implication(implication, false);
                !implication.wanted.is_empty()
            });
            wanted.simple = left.simple;
            let solved = self.metas.outermost_solved;
            self.metas.outermost_solved = solved.min(before);
            if wanted.is_empty() || solved > self.level || solved < self.level && !is_outermost {
                return wanted;
            }
        }
    }

    fn solve_implication(&mut self, implication: &mut Implication, is_outermost: bool) {
        let wanted = std::mem::take(&mut implication.wanted);
        implication.wanted = self.within(implication, |this| this.solve_level(wanted, is_outermost));
    }

    /// Runs `work` at the implication's level and with its givens.
    pub(crate) fn within<T>(&mut self, implication: &mut Implication, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (self.level, self.equality_level);
        self.level = implication.level;
        let saved = self.add_givens(&implication.givens);
        self.report_overflow(implication.origin.span);
        implication.has_equalities = saved.has_equalities;
        if saved.has_equalities {
            self.equality_level = self.level;
        }
        let result = work(self);
        self.remove_givens(saved);
        (self.level, self.equality_level) = outer;
        result
    }

    fn solve_simple(&mut self, mut simple: Vec<Wanted>) -> Constraints {
        let mut implications = Vec::new();
        loop {
            let (mut pass, progress) = (Pass::default(), self.metas.progress);
            for wanted in simple {
                pass.abandoned = false;
                self.reduction.refuel();
                self.solve_wanted(wanted, &mut pass);
            }
            implications.append(&mut pass.left.implications);
            simple = pass.left.simple;
            if simple.is_empty() || self.metas.progress == progress {
                return Constraints { simple, implications };
            }
        }
    }

    fn solve_wanted(&mut self, wanted: Wanted, pass: &mut Pass) -> Proof {
        if wanted.depth > INSTANCE_DEPTH_LIMIT && !pass.abandoned {
            let (root, reached) = (self.show(wanted.root), self.show(wanted.predicate));
            let message = format!("solving `{root}` goes deeper than the limit of {INSTANCE_DEPTH_LIMIT} steps");
            self.report(Diagnostic::error(wanted.origin.span, message).note(format!("it had reached `{reached}`")));
            pass.abandoned = true;
        }
        if pass.abandoned {
            return Proof::Open;
        }
        let predicate = self.head_normal(wanted.predicate);
        let proof = match Predicate::of(predicate) {
            Predicate::Equal(left, right) => self.solve_equality(wanted, left, right, pass),
            Predicate::Coercible(from, to) => self.solve_coercible(wanted, from, to, pass),
            Predicate::ImplicitParameter(name, ty) => self.solve_implicit_parameter(wanted, name, ty, pass),
            Predicate::Tuple(parts) => {
                let (fields, proof) = self.solve_parts(wanted, parts.iter().copied(), pass);
                self.evidence.solve(wanted.id, predicate, Evidence::Build { predicate, fields });
                proof
            }
            Predicate::Quantified => self.solve_quantified(wanted, predicate, pass),
            Predicate::Class(..) | Predicate::Irreducible => self.solve_class(wanted, pass),
        };
        pass.abandoned |= self.report_overflow(wanted.origin.span);
        proof
    }

    /// Solves the constraints that `whole` has been reduced to.
    fn solve_parts(
        &mut self,
        whole: Wanted,
        parts: impl Iterator<Item = Type>,
        pass: &mut Pass,
    ) -> (Vec<Evidence>, Proof) {
        let mut proof = Proof::Closed;
        let solve = |predicate| {
            let id = self.evidence.fresh(predicate);
            proof = proof.max(self.solve_wanted(Wanted { id, predicate, depth: whole.depth + 1, ..whole }, pass));
            Evidence::Variable(id)
        };
        (parts.map(solve).collect(), proof)
    }

    fn solve_equality(&mut self, wanted: Wanted, left: Type, right: Type, pass: &mut Pass) -> Proof {
        self.evidence.solve(wanted.id, wanted.predicate, Evidence::Trivial);
        let mut residue = Residue::new();
        self.equate(left, right, &mut residue);
        let is_closed = residue.is_empty() && self.reduction.givens.is_empty();
        for (left, right) in residue {
            let stuck = Wanted { id: EvidenceId::TRIVIAL, predicate: equality(left, right), ..wanted };
            let (left, right) = (self.normalise(left), self.normalise(right));
            if self.report_overflow(wanted.origin.span) {
                pass.abandoned = true;
            } else if !self.is_given_unusable(left, right) {
                let progress = self.metas.progress;
                self.improve_equality(left, right, wanted.depth, pass);
                self.retry_or_leave(stuck, progress, pass);
            }
        }
        if is_closed { Proof::Closed } else { Proof::Open }
    }

    /// Tries a stuck constraint again if metas were solved since `progress`. That counts towards the depth limit.
    fn retry_or_leave(&mut self, stuck: Wanted, progress: u64, pass: &mut Pass) -> Proof {
        if self.metas.progress == progress {
            pass.left.simple.push(stuck);
        } else {
            self.solve_wanted(Wanted { depth: stuck.depth + 1, ..stuck }, pass);
        }
        Proof::Open
    }

    fn solve_quantified(&mut self, wanted: Wanted, predicate: Type, pass: &mut Pass) -> Proof {
        self.enter_scope(ScopeOrigin::new(wanted.origin.span, ScopeKind::Expected));
        let opened = self.skolemise(predicate);
        let id = self.evidence.fresh(opened.body);
        self.wanted.simple.push(Wanted { id, predicate: opened.body, depth: wanted.depth + 1, ..wanted });
        pass.left.implications.push(self.close_scope());
        let body = Box::new(Evidence::Variable(id));
        self.evidence.solve(
            wanted.id,
            predicate,
            Evidence::Abstract { variables: opened.variables, givens: opened.givens, body },
        );
        Proof::Open
    }

    fn solve_class(&mut self, wanted: Wanted, pass: &mut Pass) -> Proof {
        let predicate = self.normalise(wanted.predicate);
        let given = self.find_given(predicate).map(|id| (id, Proof::Open));
        let known = given.or_else(|| self.solver.closed.get(&predicate).map(|&id| (id, Proof::Closed)));
        let seen = || pass.seen.get(&predicate).filter(|&&id| id != wanted.id).map(|&id| (id, Proof::Open));
        if let Some((id, proof)) = known.or_else(seen) {
            self.evidence.solve(wanted.id, predicate, Evidence::Variable(id));
            return proof;
        }
        pass.seen.insert(predicate, wanted.id);
        let progress = self.metas.progress;
        let Some((evidence, proof)) = self.reduce_class(wanted, predicate, pass) else {
            self.improve_class(predicate, pass);
            return self.retry_or_leave(wanted, progress, pass);
        };
        self.evidence.solve(wanted.id, predicate, evidence);
        let is_ground = !(predicate.flags().has_vars() || predicate.flags().has_metas());
        if is_ground && proof == Proof::Closed {
            self.solver.closed.insert(predicate, wanted.id);
            return Proof::Closed;
        }
        Proof::Open
    }
}
