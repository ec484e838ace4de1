//! Generalisation: which metas and constraints an inferred type quantifies over.

use tenon_core::{MetaId, TyVar, Type, TypeNode, Visibility, builtin, known};
use tenon_support::{FxHashMap, FxHashSet, FxIndexSet, Span, Symbol};

use crate::checker::{Checker, Skolem};
use crate::constraint::*;
use crate::evidence::{Evidence, EvidenceId, Given};
use crate::unify::{any_part, is_family};

#[derive(Clone, Debug, Default)]
pub struct Generalisation {
    pub variables: Vec<TyVar>,
    pub givens: Vec<Given>,
}

impl Generalisation {
    /// `forall {variables}. givens => ty`, for a zonked type.
    pub fn close(&self, ty: Type) -> Type {
        let context: Vec<_> = self.givens.iter().map(|given| given.predicate).collect();
        let quantify = |body, &variable: &TyVar| Type::quantify(variable, variable.kind(), Visibility::Inferred, body);
        self.variables.iter().rfold(Type::qualified(&context, ty), quantify)
    }
}

/// A constraint that could be quantified over, in normal form, with its metas that belong to the binding.
struct Candidate {
    predicate: Type,
    metas: FxIndexSet<MetaId>,
}

impl Checker<'_> {
    /// Closes the innermost scope, and quantifies over the metas of `types` that are its own and over the constraints
    /// on them. Under the monomorphism restriction the constrained metas move out instead.
    pub fn generalise(&mut self, types: &[Type], restricted: bool) -> Generalisation {
        let mut implication = self.close_scope();
        let level = implication.level;
        self.solver.inferring = Some(level);
        if !implication.wanted.is_empty() {
            self.solve_implication(&mut implication, true);
        }
        self.solver.inferring = None;

        let mut predicates = FxIndexSet::default();
        self.collect_candidates(&implication.wanted, level, &mut predicates);
        self.promote_fixed_metas(&predicates, level, restricted);
        let mut metas = FxIndexSet::default();
        let written = implication.givens.iter().map(|given| given.predicate);
        types.iter().copied().chain(written).for_each(|ty| self.metas.collect(ty, &mut metas));
        metas.retain(|&id| self.metas[id].level >= level);
        let chosen = if restricted { Vec::new() } else { self.choose_context(predicates, &mut metas, level) };

        let variables = self.skolemise_metas(&metas, &implication);
        let chosen: Vec<_> = chosen.into_iter().map(|predicate| self.zonk(predicate)).collect();
        let context = self.without_implied(chosen);
        let givens: Vec<_> =
            context.into_iter().map(|predicate| Given { id: self.evidence.fresh(predicate), predicate }).collect();
        if implication.givens.is_empty() {
            self.float_unrelated(&mut implication);
        }
        implication.has_equalities |= givens.iter().any(|given| self.may_equate(given.predicate));
        implication.givens.extend(&givens);
        self.emit_implication(implication);
        Generalisation { variables, givens }
    }

    /// The type of one binder of a generalised group, with just the variables and constraints that concern it.
    pub fn quantify_inferred(&mut self, group: &Generalisation, ty: Type, span: Span) -> Type {
        let ty = self.zonk(ty);
        let mut used = Vec::new();
        ty.collect_vars(&mut used);
        let mut kept = FxHashSet::default();
        while let Some(given) = group.givens.iter().find(|given| {
            let mut is_used =
                |part: Type| part.as_var().is_some_and(|var| used.contains(&var) && group.variables.contains(&var));
            let is_implicit = matches!(Predicate::of(given.predicate), Predicate::ImplicitParameter(..));
            !kept.contains(&given.id) && (is_implicit || any_part(given.predicate, &mut is_used))
        }) {
            kept.insert(given.id);
            given.predicate.collect_vars(&mut used);
        }
        let own = Generalisation {
            variables: group.variables.iter().copied().filter(|variable| used.contains(variable)).collect(),
            givens: group.givens.iter().copied().filter(|given| kept.contains(&given.id)).collect(),
        };
        let closed = own.close(ty);
        self.check_ambiguity(closed, span);
        closed
    }

    /// Turns the class constraints that the innermost scope has wanted so far into its givens, as a rule's left side
    /// needs: each dictionary is a variable of its own to match.
    pub fn assume_wanteds(&mut self) -> Vec<Given> {
        let (equalities, others): (Vec<_>, Vec<_>) =
            (std::mem::take(&mut self.wanted.simple).into_iter()).partition(|wanted| wanted.id == EvidenceId::TRIVIAL);
        self.wanted.simple = self.solve(Constraints { simple: equalities, implications: Vec::new() }).simple;
        let assume = |wanted: Wanted| {
            let given = Given { id: self.evidence.fresh(wanted.predicate), predicate: wanted.predicate };
            self.evidence.solve(wanted.id, wanted.predicate, Evidence::Variable(given.id));
            self.add_given(given);
            given
        };
        others.into_iter().map(assume).collect()
    }

    /// Closes a rule's scope, and quantifies over the metas in `types` and in its givens.
    pub fn generalise_rule(&mut self, types: &[Type]) -> Vec<TyVar> {
        let mut implication = self.close_scope();
        if !implication.wanted.is_empty() {
            self.solve_implication(&mut implication, true);
        }
        let mut metas = FxIndexSet::default();
        let assumed = implication.givens.iter().map(|given| given.predicate);
        types.iter().copied().chain(assumed).for_each(|ty| self.metas.collect(ty, &mut metas));
        metas.retain(|&id| self.metas[id].level >= implication.level);
        let variables = self.skolemise_metas(&metas, &implication);
        self.emit_implication(implication);
        variables
    }

    /// What is left of constraints on rigid variables once instances have reduced them, for a derived instance.
    pub fn simplify_context(&mut self, predicates: &[Type], span: Span) -> Vec<Type> {
        let origin = Origin::new(span, Reason::Construct("this derived instance"));
        let wanted = |&predicate: &Type| Wanted {
            id: self.evidence.fresh(predicate),
            predicate,
            origin,
            root: predicate,
            depth: 0,
        };
        let simple = predicates.iter().map(wanted).collect();
        let left = self.solve(Constraints { simple, implications: Vec::new() });
        let mut context = FxIndexSet::default();
        self.collect_candidates(&left, self.level, &mut context);
        self.without_implied(context.into_iter().collect())
    }

    /// The constraints that a given at `level` could solve, from nested scopes too.
    fn collect_candidates(&mut self, left: &Constraints, level: Level, found: &mut FxIndexSet<Type>) {
        for wanted in &left.simple {
            self.reduction.refuel();
            let predicate = self.normalise(wanted.predicate);
            let mut is_trapped = |part: Type| part.as_var().is_some_and(|variable| self.skolem_level(variable) > level);
            let is_abstract = match Predicate::of(predicate) {
                Predicate::Equal(left, right) => {
                    [left, right].into_iter().any(|side| is_family(side) && !is_type_error(side))
                }
                _ => !is_type_error(predicate),
            };
            if is_abstract && !(predicate.flags().has_vars() && any_part(predicate, &mut is_trapped)) {
                found.insert(predicate);
            }
        }
        for implication in left.implications.iter().filter(|implication| !implication.has_equalities) {
            self.collect_candidates(&implication.wanted, level, found);
        }
    }

    /// Moves out the metas that must not be quantified: the restricted ones, and those that outer types determine.
    fn promote_fixed_metas(&mut self, predicates: &FxIndexSet<Type>, level: Level, restricted: bool) {
        let mut dependencies: Vec<(Vec<Type>, Vec<Type>)> = Vec::new();
        for &predicate in predicates {
            match Predicate::of(predicate) {
                _ if restricted => self.promote(predicate, level - 1),
                Predicate::Equal(left, right) => {
                    dependencies.extend([(vec![left], vec![right]), (vec![right], vec![left])])
                }
                Predicate::Class(name, _) if self.environment.class(name).is_some_and(|class| class.improves) => {
                    dependencies.extend(self.dependencies_of(predicate));
                }
                _ => {}
            }
        }
        let is_outer = |this: &Self, ty: Type| {
            (ty.flags().has_vars() || ty.flags().has_metas()) && !this.mentions_level(ty, level)
        };
        while let Some(index) = dependencies.iter().position(|(from, _)| {
            from.iter().any(|&ty| is_outer(self, ty)) && from.iter().all(|&ty| !self.mentions_level(ty, level))
        }) {
            for ty in dependencies.swap_remove(index).1 {
                self.promote(crate::unify::replace_families(ty, &mut |_| Type::any()), level - 1);
            }
        }
    }

    /// The types that determine others, by a constraint's functional dependencies and equalities, inherited ones too.
    pub(crate) fn dependencies_of(&mut self, predicate: Type) -> Vec<(Vec<Type>, Vec<Type>)> {
        let mut found = Vec::new();
        for implied in [vec![predicate], self.all_superclasses(predicate)].concat() {
            match Predicate::of(implied) {
                Predicate::Equal(left, right) => found.extend([(vec![left], vec![right]), (vec![right], vec![left])]),
                Predicate::Class(name, arguments) => {
                    let pick =
                        |positions: &[usize]| positions.iter().filter_map(|&at| arguments.get(at).copied()).collect();
                    let dependencies = self.environment.class(name).into_iter().flat_map(|class| &class.dependencies);
                    found.extend(dependencies.map(|dependency| (pick(&dependency.from), pick(&dependency.to))));
                }
                _ => {}
            }
        }
        found
    }

    fn promote(&mut self, ty: Type, level: Level) {
        for id in self.metas.of(ty) {
            self.metas[id].level = self.metas[id].level.min(level);
        }
    }

    /// Whether a zonked type has a meta or skolem of this level or a deeper one.
    fn mentions_level(&self, ty: Type, level: Level) -> bool {
        (ty.flags().has_vars() || ty.flags().has_metas())
            && any_part(ty, &mut |part| match *part.node() {
                TypeNode::Meta(id) => self.metas[id].level >= level,
                TypeNode::Var(variable) => self.skolem_level(variable) >= level,
                _ => false,
            })
    }

    /// The constraints that are connected to `metas`, which grows by theirs.
    fn choose_context(
        &mut self,
        predicates: FxIndexSet<Type>,
        metas: &mut FxIndexSet<MetaId>,
        level: Level,
    ) -> Vec<Type> {
        let mut candidates = Vec::new();
        for predicate in predicates {
            // A function gets a call stack only by asking for one, as in GHC 9.0.
            if !self.is_call_stack(predicate) {
                let mut own = self.metas.of(predicate);
                own.retain(|&id| self.metas[id].level >= level);
                candidates.push(Candidate { predicate, metas: own });
            }
        }
        let mut chosen = Vec::new();
        loop {
            let before = chosen.len();
            candidates.retain(|candidate| {
                let is_connected = candidate.metas.iter().any(|id| metas.contains(id))
                    || matches!(Predicate::of(candidate.predicate), Predicate::ImplicitParameter(..))
                    || candidate.metas.is_empty() && self.mentions_level(candidate.predicate, level);
                if is_connected {
                    metas.extend(&candidate.metas);
                    chosen.push(candidate.predicate);
                }
                !is_connected
            });
            if chosen.len() == before {
                return chosen;
            }
        }
    }

    fn skolemise_metas(&mut self, metas: &FxIndexSet<MetaId>, scope: &Implication) -> Vec<TyVar> {
        let kinds: Vec<_> = metas.iter().map(|&id| self.metas.erase_from(0, self.metas[id].kind)).collect();
        let mut uses = FxHashMap::<Symbol, u32>::default();
        let skolemise = |(&id, kind): (&MetaId, Type)| {
            let stem = self.metas[id].name;
            let number = *uses.entry(stem).and_modify(|count| *count += 1).or_default();
            let name = if number == 0 { stem } else { Symbol::new(&format!("{stem}{number}")) };
            // No binder is levity-polymorphic.
            let is_open = kind == Type::any() || kind == crate::builtin_types::open_kind();
            let variable = TyVar::new(name, if is_open { builtin::lifted_kind() } else { kind });
            self.skolems.insert(variable, Skolem { level: scope.level, origin: scope.origin });
            self.metas.solve(id, variable.ty());
            variable
        };
        metas.iter().zip(kinds).map(skolemise).collect()
    }

    /// Drops the constraints that are superclasses of others.
    fn without_implied(&mut self, mut context: Vec<Type>) -> Vec<Type> {
        if context.len() > 1 {
            let mut implied = FxHashSet::default();
            for &predicate in &context {
                if !implied.contains(&predicate) {
                    implied.extend(self.all_superclasses(predicate).into_iter().filter(|&other| other != predicate));
                }
            }
            context.retain(|predicate| !implied.contains(predicate));
        }
        context
    }

    /// Hands the constraints that have nothing to do with a binding to the scope around it.
    fn float_unrelated(&mut self, implication: &mut Implication) {
        for wanted in std::mem::take(&mut implication.wanted.simple) {
            let predicate = self.zonk(wanted.predicate);
            let stays = self.mentions_level(predicate, implication.level)
                || matches!(Predicate::of(self.head_normal(predicate)), Predicate::ImplicitParameter(..));
            if stays { &mut implication.wanted } else { &mut self.wanted }.simple.push(wanted);
        }
    }
}

fn is_type_error(ty: Type) -> bool {
    matches!(*ty.node(), TypeNode::Family(name, _) if name == known::type_error())
}
