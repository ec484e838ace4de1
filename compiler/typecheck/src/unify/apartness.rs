//! Whether types could ever be equal, decided without touching any meta.

use tenon_core::{Substitution, TyVar, Type, TypeNode};
use tenon_support::FxHashMap;

use super::{any_part, decompose};

/// Ordered from the best outcome to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Overlap {
    Unifiable,
    /// Only as infinite types, which a family that loops can stand for.
    Infinite,
    Apart,
}

/// Which type variables may be instantiated. Metas and applications of families always may.
#[derive(Clone, Copy)]
pub(crate) enum Flexible<'a> {
    All,
    Only(&'a dyn Fn(TyVar) -> bool),
}

/// Unifies types without synonyms or solved metas.
pub(crate) struct Unifier<'a> {
    flexible: Flexible<'a>,
    bindings: FxHashMap<Type, Type>,
}

impl<'a> Unifier<'a> {
    pub fn new(flexible: Flexible<'a>) -> Self {
        Self { flexible, bindings: FxHashMap::default() }
    }

    pub fn unify_all(&mut self, left: &[Type], right: &[Type]) -> Overlap {
        self.unify_pairs(left.iter().copied().zip(right.iter().copied()))
    }

    pub fn unify(&mut self, left: Type, right: Type) -> Overlap {
        let (left, right) = (self.resolve(left), self.resolve(right));
        if left == right || left == Type::any() || right == Type::any() {
            Overlap::Unifiable
        } else if self.is_flexible(left) {
            self.bind(left, right)
        } else if self.is_flexible(right) {
            self.bind(right, left)
        } else {
            decompose(left, right).map_or(Overlap::Apart, |parts| self.unify_pairs(parts.into_iter()))
        }
    }

    /// Unifies the kinds of the variables that were bound to other variables, and gives whether they all agree.
    pub fn kinds_agree(&mut self, kind_of: &mut dyn FnMut(Type) -> Type) -> bool {
        let bound: Vec<_> = self.bindings.iter().filter_map(|(&key, &ty)| Some((key.as_var()?, ty))).collect();
        bound.into_iter().all(|(variable, ty)| {
            self.unify(variable.kind().without_aliases(), kind_of(ty).without_aliases()) != Overlap::Apart
        })
    }

    /// The type under the bindings found so far.
    pub fn apply(&self, ty: Type) -> Type {
        match self.bindings.get(&ty) {
            Some(&bound) => self.apply(bound),
            None => ty.map_children(|child| self.apply(child)),
        }
    }

    fn unify_pairs(&mut self, pairs: impl Iterator<Item = (Type, Type)>) -> Overlap {
        let mut worst = Overlap::Unifiable;
        for (left, right) in pairs {
            worst = worst.max(self.unify(left, right));
            if worst == Overlap::Apart {
                break;
            }
        }
        worst
    }

    fn resolve(&self, ty: Type) -> Type {
        match (self.bindings.get(&ty), *ty.node()) {
            (Some(&bound), _) => self.resolve(bound),
            (None, TypeNode::App(function, argument)) => self.resolve(function).apply(&[argument]),
            (None, _) => ty,
        }
    }

    fn is_flexible(&self, ty: Type) -> bool {
        match (*ty.node(), self.flexible) {
            (TypeNode::Meta(_) | TypeNode::Family(..), _) | (TypeNode::Var(_), Flexible::All) => true,
            (TypeNode::Var(variable), Flexible::Only(is_flexible)) => is_flexible(variable),
            _ => false,
        }
    }

    fn bind(&mut self, variable: Type, ty: Type) -> Overlap {
        if self.occurs(variable, ty) {
            return Overlap::Infinite;
        }
        self.bindings.insert(variable, ty);
        Overlap::Unifiable
    }

    fn occurs(&self, variable: Type, ty: Type) -> bool {
        any_part(ty, &mut |part| {
            part == variable || self.bindings.get(&part).is_some_and(|&bound| self.occurs(variable, bound))
        })
    }
}

/// Fresh copies of the variables of an instance, which may also be skolems of the types that it is compared with.
pub(crate) fn renamed(variables: &[TyVar]) -> Substitution {
    let mut substitution = Substitution::default();
    for &variable in variables {
        let copy = TyVar::new(variable.name(), substitution.apply(variable.kind()));
        substitution.insert(variable, copy.ty());
    }
    substitution
}
