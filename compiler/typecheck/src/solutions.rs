//! What the solver found, for reading the typed tree: the types of metas and the evidence of constraints.

use tenon_core::{Type, TypeNode};
use tenon_support::{Diagnostic, FxHashMap, FxHashSet, FxIndexMap};

use crate::checker::Checker;
use crate::constraint::Predicate;
use crate::environment::Environment;
use crate::evidence::{Evidence, EvidenceId, EvidenceTable, Given};
use crate::interface::{Entry, PatternSynonym, Value};
use crate::unify::Metas;

pub struct Solutions {
    metas: Metas,
    table: EvidenceTable,
    zonked: FxHashMap<Type, Type>,
    shared: Vec<(Type, Evidence)>,
    shared_by_predicate: FxHashMap<Type, usize>,
    /// Evidence that is known to depend on no given and no type variable.
    closed: FxHashSet<EvidenceId>,
}

impl<'a> Checker<'a> {
    /// Solves what is left. Gives the module's environment, the solutions and the warnings, or else all diagnostics.
    pub fn finish(mut self) -> Result<(Environment<'a>, Solutions, Vec<Diagnostic>), Vec<Diagnostic>> {
        self.solve_top_level();
        self.diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
        self.diagnostics.dedup();
        if self.has_errors() {
            return Err(self.diagnostics);
        }
        let mut settle = |ty: Type| self.metas.erase_from(0, ty);
        for entry in self.environment.local.values.values_mut().filter(|entry| entry.get().ty.flags().has_metas()) {
            *entry = Entry::new(Value { ty: settle(entry.get().ty), kind: entry.get().kind });
        }
        for entry in self.environment.local.pattern_synonyms.values_mut() {
            let mut synonym: PatternSynonym = entry.get().clone();
            let types = synonym.required.iter_mut().chain(&mut synonym.provided).chain(&mut synonym.arguments);
            types.chain([&mut synonym.result]).for_each(|ty| *ty = settle(*ty));
            *entry = Entry::new(synonym);
        }
        let solutions = Solutions {
            metas: self.metas,
            table: self.evidence,
            zonked: FxHashMap::default(),
            shared: Vec::new(),
            shared_by_predicate: FxHashMap::default(),
            closed: FxHashSet::default(),
        };
        Ok((self.environment, solutions, self.diagnostics))
    }
}

impl Solutions {
    /// The type as Core wants it: without synonyms, and with `Any` for each meta that nothing determined.
    pub fn zonk(&mut self, ty: Type) -> Type {
        if !(ty.flags().has_metas() || ty.flags().has_aliases()) {
            return ty;
        }
        if let Some(&known) = self.zonked.get(&ty) {
            return known;
        }
        let zonked = match *ty.node() {
            TypeNode::Meta(id) => self.metas[id].solution.map_or_else(Type::any, |solution| self.zonk(solution)),
            TypeNode::Alias(_, _, expansion) => self.zonk(expansion),
            _ => ty.map_children(|child| self.zonk(child)),
        };
        self.zonked.insert(ty, zonked);
        zonked
    }

    pub fn predicate(&mut self, id: EvidenceId) -> Type {
        self.zonk(self.table.predicate(id))
    }

    /// The closed dictionaries that the evidence asked for so far refers to. They may refer to each other.
    pub fn shared(&self) -> &[(Type, Evidence)] {
        &self.shared
    }

    /// The evidence of a wanted, with zonked types. Its only free variables are givens.
    pub fn evidence(&mut self, id: EvidenceId) -> Evidence {
        let mut uses = FxIndexMap::default();
        self.count_uses(&mut Evidence::Variable(id), &mut uses);
        uses.retain(|_, count| *count > 1);
        let mut body = Evidence::Variable(id);
        self.expand(&mut body, &uses);
        if uses.is_empty() {
            return body;
        }
        let bind = |&id: &EvidenceId| (Given { id, predicate: self.predicate(id) }, self.definition(id, &uses));
        Evidence::Let { bindings: uses.keys().map(bind).collect(), body: Box::new(body) }
    }

    fn representative(&self, mut id: EvidenceId) -> EvidenceId {
        while let Some(&Evidence::Variable(other)) = self.table.get(id) {
            id = other;
        }
        id
    }

    /// Whether the evidence builds something, so that it is worth binding instead of repeating.
    fn is_work(&self, id: EvidenceId) -> bool {
        match self.table.get(id) {
            Some(Evidence::Global { arguments, .. }) => !arguments.is_empty(),
            Some(Evidence::Build { .. } | Evidence::Apply { .. }) => true,
            Some(Evidence::Select { from, .. }) => !matches!(**from, Evidence::Variable(_)),
            _ => false,
        }
    }

    fn count_uses(&mut self, evidence: &mut Evidence, uses: &mut FxIndexMap<EvidenceId, u32>) {
        match *evidence {
            Evidence::Variable(id) => {
                let id = self.representative(id);
                if self.is_work(id) && !self.is_shared(id) {
                    *uses.entry(id).or_default() += 1;
                    if let (1, Some(definition)) = (uses[&id], self.table.get(id)) {
                        self.count_uses(&mut definition.clone(), uses);
                    }
                }
            }
            _ => evidence.parts_mut().0.into_iter().for_each(|part| self.count_uses(part, uses)),
        }
    }

    /// Replaces each wanted by its evidence, but for those that a `Let` binds.
    fn expand(&mut self, evidence: &mut Evidence, bound: &FxIndexMap<EvidenceId, u32>) {
        if let Evidence::Variable(id) = *evidence {
            let id = self.representative(id);
            *evidence = match self.table.get(id) {
                Some(_) if !bound.contains_key(&id) => match self.share(id) {
                    Some(index) => Evidence::Shared(index),
                    None => self.definition(id, bound),
                },
                _ => Evidence::Variable(id),
            };
            return;
        }
        let is_abstraction = matches!(evidence, Evidence::Abstract { .. });
        let (parts, types) = evidence.parts_mut();
        types.into_iter().for_each(|ty| *ty = self.zonk(*ty));
        for part in parts {
            match *part {
                // What is bound under an abstraction may mention its variables.
                Evidence::Variable(body) if is_abstraction => *part = self.evidence(body),
                _ => self.expand(part, bound),
            }
        }
    }

    fn definition(&mut self, id: EvidenceId, bound: &FxIndexMap<EvidenceId, u32>) -> Evidence {
        let mut definition = self.table.get(id).cloned().unwrap_or(Evidence::Variable(id));
        self.expand(&mut definition, bound);
        definition
    }

    fn share(&mut self, id: EvidenceId) -> Option<usize> {
        if !self.is_shared(id) {
            return None;
        }
        let predicate = self.predicate(id);
        if let Some(&index) = self.shared_by_predicate.get(&predicate) {
            return Some(index);
        }
        let index = self.shared.len();
        self.shared_by_predicate.insert(predicate, index);
        self.shared.push((predicate, Evidence::Trivial));
        self.shared[index].1 = self.definition(id, &FxIndexMap::default());
        Some(index)
    }

    fn is_shared(&mut self, id: EvidenceId) -> bool {
        self.is_work(id)
            && (self.closed.contains(&id) || {
                let mut visited = FxHashSet::default();
                let is_closed = self.is_closed(&mut Evidence::Variable(id), &mut visited);
                self.closed.extend(visited.into_iter().filter(|_| is_closed));
                is_closed
            })
    }

    /// An implicit parameter's value depends on the place, so evidence that has one is never closed.
    fn is_closed(&mut self, evidence: &mut Evidence, visited: &mut FxHashSet<EvidenceId>) -> bool {
        let Evidence::Variable(id) = *evidence else {
            let (parts, types) = evidence.parts_mut();
            return types.into_iter().all(|ty| !self.zonk(*ty).flags().has_vars())
                && parts.into_iter().all(|part| self.is_closed(part, visited));
        };
        if self.closed.contains(&id) || !visited.insert(id) {
            return true;
        }
        let predicate = self.predicate(id);
        !predicate.flags().has_vars()
            && !matches!(Predicate::of(predicate), Predicate::ImplicitParameter(..))
            && self.table.get(id).cloned().is_some_and(|mut definition| self.is_closed(&mut definition, visited))
    }
}
