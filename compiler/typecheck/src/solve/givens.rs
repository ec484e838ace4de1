//! The givens in scope: dictionaries with all their superclasses, and equalities turned into rewrite rules.

use std::collections::VecDeque;

use tenon_core::{Substitution, TyVar, Type, TypeNode};
use tenon_support::{FxHashMap, FxHashSet, Name, Namespace, Symbol};

use crate::checker::Checker;
use crate::constraint::{Level, Predicate, equality, split_context};
use crate::evidence::{Evidence, EvidenceId, Given};
use crate::unify::{contains, decompose, is_family, replace_families};

/// How often one class may recur on a path of superclasses, which `UndecidableSuperClasses` can make endless.
const SUPERCLASS_RECURRENCE_LIMIT: usize = 4;
/// How many cyclic equalities one scope unrolls.
const CYCLE_LIMIT: u32 = 8;

#[derive(Default)]
pub(super) struct Givens {
    /// Class constraints and implicit parameters by their class, the innermost last.
    pub by_class: FxHashMap<Name, Vec<Given>>,
    /// The keys of `by_class` in order of insertion.
    trail: Vec<Name>,
    pub irreducible: Vec<Given>,
    pub quantified: Vec<QuantifiedGiven>,
    pub coercible: Vec<(Type, Type)>,
    cycle_breakers: u32,
}

/// `forall variables. context => head`, where `head` may be a superclass of the written one.
#[derive(Clone)]
pub(super) struct QuantifiedGiven {
    pub id: EvidenceId,
    pub variables: Vec<TyVar>,
    pub context: Vec<Type>,
    pub head: Type,
    /// The fields to select, each from the evidence of this predicate, to get from the written head to `head`.
    pub path: Vec<(Type, usize)>,
}

/// What to restore when a scope's givens leave.
pub(super) struct SavedGivens {
    /// Whether the new givens equate any types from outside their scope.
    pub has_equalities: bool,
    trail: usize,
    quantified: usize,
    coercible: usize,
    irreducible: Vec<Given>,
    equalities: Option<SavedEqualities>,
    cycles: u32,
}

struct SavedEqualities {
    variables: usize,
    families: Vec<(Type, Type)>,
    unusable: usize,
    normal_forms: FxHashMap<Type, Type>,
}

impl Checker<'_> {
    pub(super) fn add_givens(&mut self, givens: &[Given]) -> SavedGivens {
        let outer = &self.solver.givens;
        let mut saved = SavedGivens {
            has_equalities: false,
            trail: outer.trail.len(),
            quantified: outer.quantified.len(),
            coercible: outer.coercible.len(),
            irreducible: outer.irreducible.clone(),
            equalities: None,
            cycles: 0,
        };
        self.reduction.refuel();
        let mut queue: VecDeque<_> = givens.iter().map(|&given| (given, Vec::new())).collect();
        let mut added = FxHashSet::default();
        while !queue.is_empty() {
            while let Some((given, ancestors)) = queue.pop_front() {
                let predicate = self.head_normal(given.predicate);
                if added.insert(predicate) && !self.reduction.is_exhausted(predicate) {
                    self.add_given_form(Given { predicate, ..given }, &ancestors, &mut queue, &mut saved);
                }
            }
            // New equalities may have let a family of constraints reduce.
            for given in std::mem::take(&mut self.solver.givens.irreducible) {
                match Predicate::of(self.head_normal(given.predicate)) {
                    Predicate::Irreducible => self.solver.givens.irreducible.push(given),
                    _ => queue.push_back((given, Vec::new())),
                }
            }
        }
        saved
    }

    pub(super) fn remove_givens(&mut self, saved: SavedGivens) {
        let givens = &mut self.solver.givens;
        for class in givens.trail.drain(saved.trail..) {
            givens.by_class.get_mut(&class).and_then(Vec::pop);
        }
        givens.quantified.truncate(saved.quantified);
        givens.coercible.truncate(saved.coercible);
        givens.irreducible = saved.irreducible;
        if let Some(outer) = saved.equalities {
            let equalities = &mut self.reduction.givens;
            equalities.variables.truncate(outer.variables);
            equalities.families = outer.families;
            equalities.unusable.truncate(outer.unusable);
            self.reduction.normal_forms = outer.normal_forms;
        }
    }

    /// The givens of one class in normal form, the innermost first.
    pub(super) fn givens_of(&mut self, class: Name) -> Vec<Given> {
        let givens = self.solver.givens.by_class.get(&class).cloned().unwrap_or_default();
        givens.into_iter().rev().map(|given| Given { predicate: self.normalise(given.predicate), ..given }).collect()
    }

    /// The evidence of a given that is this class constraint or irreducible one, in normal form.
    pub(super) fn find_given(&mut self, predicate: Type) -> Option<EvidenceId> {
        let class = predicate.as_con().map(|(class, _)| class);
        let candidate = |givens: &Givens, from_end: usize| {
            let all = class.map_or(Some(&givens.irreducible), |class| givens.by_class.get(&class))?;
            all.iter().nth_back(from_end).copied()
        };
        for from_end in 0.. {
            let given = candidate(&self.solver.givens, from_end)?;
            if self.normalise(given.predicate).same_as(predicate) {
                return Some(given.id);
            }
        }
        None
    }

    /// Whether the equality of these normal forms is a given that rewriting cannot use.
    pub(super) fn is_given_unusable(&mut self, left: Type, right: Type) -> bool {
        self.reduction.givens.unusable.clone().into_iter().any(|(first, second)| {
            let pair = (self.normalise(first), self.normalise(second));
            pair == (left, right) || pair == (right, left)
        })
    }

    /// The direct superclasses of a class constraint, or the parts of a tuple of constraints.
    pub(crate) fn superclasses(&mut self, predicate: Type) -> Vec<Type> {
        match Predicate::of(predicate) {
            Predicate::Tuple(parts) => parts.to_vec(),
            Predicate::Class(name, arguments) => match self.environment.class(name) {
                Some(class) if !class.superclasses.is_empty() => {
                    let substitution = self.class_substitution(class, arguments);
                    class.superclasses.iter().map(|&superclass| substitution.apply(superclass)).collect()
                }
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    /// Every superclass of a constraint however far up, in normal form.
    pub(crate) fn all_superclasses(&mut self, predicate: Type) -> Vec<Type> {
        let (mut found, mut pending) = (Vec::new(), vec![(predicate, Vec::new())]);
        while let Some((predicate, ancestors)) = pending.pop() {
            let Some(ancestors) = extend_ancestors(&ancestors, predicate) else { continue };
            for superclass in self.superclasses(predicate) {
                let superclass = self.normalise(superclass);
                if !found.contains(&superclass) {
                    found.push(superclass);
                    pending.push((superclass, ancestors.clone()));
                }
            }
        }
        found
    }

    fn add_given_form(
        &mut self,
        given: Given,
        ancestors: &[Name],
        queue: &mut VecDeque<(Given, Vec<Name>)>,
        saved: &mut SavedGivens,
    ) {
        let form = Predicate::of(given.predicate);
        match form {
            Predicate::Equal(left, right) => self.add_equality(left, right, saved),
            Predicate::Coercible(from, to) => self.add_coercible_given(from, to, &mut |left, right| {
                queue.push_back((Given { id: EvidenceId::TRIVIAL, predicate: equality(left, right) }, Vec::new()));
            }),
            Predicate::Irreducible => self.solver.givens.irreducible.push(given),
            Predicate::Quantified => self.add_quantified(given),
            Predicate::Class(..) | Predicate::ImplicitParameter(..) | Predicate::Tuple(_) => {
                if let (Some((class, _)), false) = (given.predicate.as_con(), matches!(form, Predicate::Tuple(_))) {
                    self.solver.givens.by_class.entry(class).or_default().push(given);
                    self.solver.givens.trail.push(class);
                }
                let Some(ancestors) = extend_ancestors(ancestors, given.predicate) else { return };
                for (index, predicate) in self.superclasses(given.predicate).into_iter().enumerate() {
                    let id = self.evidence.fresh_solved(predicate, Evidence::select(given.id, given.predicate, index));
                    queue.push_back((Given { id, predicate }, ancestors.clone()));
                }
            }
        }
    }

    fn add_quantified(&mut self, given: Given) {
        let (mut variables, mut context, mut head) = (Vec::new(), Vec::new(), given.predicate);
        while let Some(polymorphic) = self.as_polymorphic(head) {
            let (more_variables, body) = polymorphic.skolemise();
            let (more_context, body) = split_context(body);
            variables.extend(more_variables);
            context.extend(more_context);
            head = body;
        }
        let mut pending = vec![(head, Vec::new(), Vec::new())];
        while let Some((head, path, ancestors)) = pending.pop() {
            let head = self.normalise(head);
            let Some(ancestors) = extend_ancestors(&ancestors, head) else { continue };
            for (index, superclass) in self.superclasses(head).into_iter().enumerate() {
                pending.push((superclass, [&path[..], &[(head, index)]].concat(), ancestors.clone()));
            }
            let (variables, context) = (variables.clone(), context.clone());
            self.solver.givens.quantified.push(QuantifiedGiven { id: given.id, variables, context, head, path });
        }
    }

    /// The innermost quantified given whose head matches, the written heads before their superclasses.
    pub(super) fn match_quantified(&mut self, predicate: Type) -> Option<(QuantifiedGiven, Substitution)> {
        let matches = self.solver.givens.quantified.clone().into_iter().rev().filter_map(|given| {
            let mut substitution = Substitution::default();
            substitution
                .match_type(&given.variables, self.normalise(given.head), predicate)
                .then_some((given, substitution))
        });
        matches.min_by_key(|(given, _)| given.path.len())
    }

    fn add_equality(&mut self, left: Type, right: Type, saved: &mut SavedGivens) {
        let mut pending = vec![(left, right)];
        while let Some((left, right)) = pending.pop() {
            let (left, right) = (self.normalise(left), self.normalise(right));
            if left.same_as(right) || left == Type::any() || right == Type::any() || self.reduction.is_exhausted(left) {
                continue;
            }
            let oriented = self.orient(left, right);
            if oriented.is_none()
                && let Some(parts) = decompose(left, right)
            {
                pending.extend(parts);
                continue;
            }
            let (outer, normal_forms) = (&self.reduction.givens, std::mem::take(&mut self.reduction.normal_forms));
            saved.equalities.get_or_insert_with(|| SavedEqualities {
                variables: outer.variables.len(),
                families: outer.families.clone(),
                unusable: outer.unusable.len(),
                normal_forms,
            });
            let rule = oriented.and_then(|(from, to)| Some((from, self.break_cycle(from, to, &mut pending, saved)?)));
            let Some((from, to)) = rule else {
                self.reduction.givens.unusable.push((left, right));
                continue;
            };
            saved.has_equalities |= !self.is_local_skolem(from);
            self.add_rewrite(from, to, &mut pending);
        }
    }

    /// Which side of an equality of normal forms is to be rewritten to the other, if either is a variable or family.
    fn orient(&self, left: Type, right: Type) -> Option<(Type, Type)> {
        // A skolem of this very scope is as good as a `let`. Otherwise inner variables give way to outer ones.
        let rank = |ty: Type, other: Type| -> Option<(u8, Level)> {
            match *ty.node() {
                TypeNode::Var(_) if self.is_local_skolem(ty) && !contains(other, ty) => Some((3, 0)),
                TypeNode::Family(..) => Some((2, Level::from(contains(ty, other)))),
                TypeNode::Meta(id) => Some((1, self.metas[id].level)),
                TypeNode::Var(variable) => Some((0, self.skolem_level(variable))),
                _ => None,
            }
        };
        match (rank(left, right), rank(right, left)) {
            (None, None) => None,
            (first, second) if first >= second => Some((left, right)),
            _ => Some((right, left)),
        }
    }

    fn is_local_skolem(&self, ty: Type) -> bool {
        ty.as_var().is_some_and(|variable| self.skolem_level(variable) == self.level)
    }

    /// The right side of a rewrite without its left side: `a ~ [F a]` becomes `a ~ [x]` and `F a ~ x`, where `x` is
    /// a family of no equations.
    fn break_cycle(
        &mut self,
        from: Type,
        to: Type,
        pending: &mut Vec<(Type, Type)>,
        saved: &mut SavedGivens,
    ) -> Option<Type> {
        if !contains(to, from) {
            return Some(to);
        }
        saved.cycles += 1;
        let mut named = Vec::new();
        let acyclic = replace_families(to, &mut |application| {
            if application == from || !contains(application, from) {
                return application;
            }
            self.solver.givens.cycle_breakers += 1;
            let text = Symbol::new(&format!("$cycle{}", self.solver.givens.cycle_breakers));
            let breaker = Type::family(Name::new(self.environment.module, Namespace::Type, text), &[]);
            named.push((application, breaker));
            breaker
        });
        (saved.cycles <= CYCLE_LIMIT && !contains(acyclic, from)).then(|| {
            pending.append(&mut named);
            acyclic
        })
    }

    /// Adds a rule, and takes back those whose left sides it rewrites.
    fn add_rewrite(&mut self, from: Type, to: Type, pending: &mut Vec<(Type, Type)>) {
        let givens = &mut self.reduction.givens;
        pending.extend(givens.families.extract_if(.., |rule| contains(rule.0, from) || contains(rule.1, from)));
        if is_family(from) {
            givens.families.push((from, to));
        } else {
            givens.variables.insert(from, to);
        }
    }
}

/// The classes on the path to a constraint's superclasses, unless its own has recurred too often.
fn extend_ancestors(ancestors: &[Name], predicate: Type) -> Option<Vec<Name>> {
    let Predicate::Class(class, _) = Predicate::of(predicate) else { return Some(ancestors.to_vec()) };
    let recurrences = ancestors.iter().filter(|&&ancestor| ancestor == class).count();
    (recurrences < SUPERCLASS_RECURRENCE_LIMIT).then(|| [ancestors, &[class]].concat())
}
