//! Unification variables, and reading types through their solutions.

use tenon_core::{MetaId, Type, TypeNode};
use tenon_support::{FxHashMap, FxIndexSet, Symbol, symbol};

use crate::checker::Checker;
use crate::constraint::Level;

#[derive(Clone, Copy)]
pub(crate) struct Meta {
    pub solution: Option<Type>,
    pub level: Level,
    pub kind: Type,
    /// Of the variable that it instantiates, for messages and inferred types.
    pub name: Symbol,
}

pub(crate) struct Metas {
    /// The kinds of applications of kind-polymorphic types, which take a walk over the whole type to find.
    pub known_kinds: FxHashMap<Type, Type>,
    table: Vec<Meta>,
    /// How many metas have been solved, which tells the solver that another pass may get further.
    pub progress: u64,
    /// The outermost level of a meta solved since the solver last reset this.
    pub outermost_solved: Level,
    /// Metas from this one on are made only to try something out, so solving them is no progress.
    pub first_scratch: u32,
    /// While kinds are unified no meta is untouchable, and one may stand for a quantified kind.
    pub unifying_kinds: bool,
}

impl Default for Metas {
    fn default() -> Self {
        Self {
            known_kinds: Default::default(),
            table: Vec::new(),
            progress: 0,
            outermost_solved: Level::MAX,
            first_scratch: u32::MAX,
            unifying_kinds: false,
        }
    }
}

impl std::ops::Index<MetaId> for Metas {
    type Output = Meta;

    fn index(&self, id: MetaId) -> &Meta {
        &self.table[id.0 as usize]
    }
}

impl std::ops::IndexMut<MetaId> for Metas {
    fn index_mut(&mut self, id: MetaId) -> &mut Meta {
        &mut self.table[id.0 as usize]
    }
}

impl Metas {
    /// The id that the next meta will have.
    pub fn next_id(&self) -> u32 {
        self.table.len() as u32
    }

    pub fn solve(&mut self, id: MetaId, solution: Type) {
        self[id].solution = Some(solution);
        if id.0 < self.first_scratch {
            self.progress += 1;
            self.outermost_solved = self.outermost_solved.min(self[id].level);
        }
    }

    pub fn zonk(&mut self, ty: Type) -> Type {
        match *ty.node() {
            _ if !ty.flags().has_metas() => ty,
            TypeNode::Meta(id) => {
                let Some(solution) = self[id].solution else { return ty };
                let zonked = self.zonk(solution);
                self[id].solution = Some(zonked);
                zonked
            }
            _ => ty.map_children(|child| self.zonk(child)),
        }
    }

    /// Zonks, and puts `Any` for each unsolved meta from `first` on.
    pub fn erase_from(&mut self, first: u32, ty: Type) -> Type {
        fn erase(first: u32, ty: Type) -> Type {
            match *ty.node() {
                _ if !ty.flags().has_metas() => ty,
                TypeNode::Meta(id) if id.0 >= first => Type::any(),
                _ => ty.map_children(|child| erase(first, child)),
            }
        }
        erase(first, self.zonk(ty))
    }

    /// Adds the unsolved metas of a type, from left to right.
    pub fn collect(&self, ty: Type, found: &mut FxIndexSet<MetaId>) {
        match *ty.node() {
            _ if !ty.flags().has_metas() => {}
            TypeNode::Meta(id) => match self[id].solution {
                Some(solution) => self.collect(solution, found),
                None => _ = found.insert(id),
            },
            _ => ty.for_each_child(|child| self.collect(child, found)),
        }
    }

    pub fn of(&self, ty: Type) -> FxIndexSet<MetaId> {
        let mut found = FxIndexSet::default();
        self.collect(ty, &mut found);
        found
    }
}

impl Checker<'_> {
    /// A meta of any kind, unlifted ones too.
    pub fn fresh_meta(&mut self) -> Type {
        self.fresh_meta_for(symbol!("t"), Type::any())
    }

    /// A meta to instantiate a variable of this name and kind.
    pub fn fresh_meta_for(&mut self, name: Symbol, kind: Type) -> Type {
        let id = MetaId(self.metas.next_id());
        self.metas.table.push(Meta { solution: None, level: self.level, kind, name });
        Type::meta(id)
    }

    /// The type with the solved metas and the synonyms at its head replaced.
    pub fn shallow(&self, mut ty: Type) -> Type {
        loop {
            ty = match *ty.node() {
                TypeNode::Alias(_, _, expansion) => expansion,
                TypeNode::Meta(id) => match self.metas[id].solution {
                    Some(solution) => solution,
                    None => return ty,
                },
                TypeNode::App(function, argument) if function.flags().has_metas() => {
                    let head = self.shallow(function);
                    return if head == function { ty } else { head.apply(&[argument]) };
                }
                _ => return ty,
            };
        }
    }

    /// The type with every solved meta replaced.
    pub fn zonk(&mut self, ty: Type) -> Type {
        self.metas.zonk(ty)
    }

    /// Lets an unsolved meta stand for a type with quantifiers. Gives false where `meta` is anything else.
    pub fn bind_impredicative(&mut self, meta: Type, ty: Type) -> bool {
        match *self.shallow(meta).node() {
            TypeNode::Meta(id) => self.try_bind(id, ty, true),
            _ => false,
        }
    }

    /// Runs a trial whose own metas do not count as progress.
    pub(crate) fn with_scratch_metas<T>(&mut self, trial: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.metas.first_scratch;
        self.metas.first_scratch = outer.min(self.metas.next_id());
        let result = trial(self);
        self.metas.first_scratch = outer;
        result
    }
}
