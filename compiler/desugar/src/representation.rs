//! Types as Core wants them, and what lies under newtypes and families.

use tenon_core::{Rep, Substitution, Type, TypeList, TypeNode, known};
use tenon_support::Name;
use tenon_typecheck::interface::{DataConstructor, Equation};

use crate::Desugarer;
use crate::layout::universals_at;

/// A recursive newtype or family may never reach a representation.
const UNWRAPPING_LIMIT: usize = 100;

impl Desugarer<'_> {
    /// A type of the typed tree, without its metas.
    pub(crate) fn core_type(&self, ty: Type) -> Type {
        let solved = self.solutions.borrow_mut().zonk(ty);
        self.declared_type(solved)
    }

    /// A type without synonyms, and without unlifted newtypes: Core tells a representation by the head of a type.
    pub(crate) fn declared_type(&self, ty: Type) -> Type {
        // The libraries declare no unlifted newtypes.
        if self.environment.module.bundled {
            return ty.without_aliases();
        }
        if let Some(&known) = self.declared_types.borrow().get(&ty) {
            return known;
        }
        let mut plain = ty.unaliased().map_children(|child| self.declared_type(child));
        if plain.as_con().is_some_and(|(name, _)| !name.module().bundled && self.may_be_unlifted(name)) {
            let inner = self.foreign_representation(plain);
            if Rep::of(inner) != Rep::Lifted {
                plain = self.declared_type(inner);
            }
        }
        self.declared_types.borrow_mut().insert(ty, plain);
        plain
    }

    fn may_be_unlifted(&self, name: Name) -> bool {
        let mut kind = self.environment.type_constructor(name).map_or_else(Type::any, |constructor| constructor.kind);
        while let TypeNode::Fun(_, result) | TypeNode::Forall(_, result) = *kind.unaliased().node() {
            kind = result;
        }
        kind.as_con().is_some_and(|(head, _)| head == known::type_of_rep())
    }

    /// The one constructor of a type, through newtypes, with its type arguments; `None` if a match on it binds more
    /// than its fields.
    pub(crate) fn product(&self, ty: Type) -> Option<(&'static DataConstructor, TypeList)> {
        // Which instances of a family are visible differs between modules, and layouts must not.
        let ty = repeatedly(ty, |ty| self.unwrap_newtype(ty).filter(|_| self.is_data_type(ty)));
        self.sole_constructor(ty).filter(|(constructor, _)| self.is_data_type(ty) && !constructor.is_newtype)
    }

    /// The type with the newtypes and families at its head replaced.
    pub(crate) fn foreign_representation(&self, ty: Type) -> Type {
        repeatedly(ty, |ty| self.unwrap_newtype(ty).or_else(|| self.reduce_family(ty)))
    }

    fn is_data_type(&self, ty: Type) -> bool {
        ty.as_con().is_some_and(|(name, _)| self.environment.data_type(name).is_some())
    }

    fn unwrap_newtype(&self, ty: Type) -> Option<Type> {
        let (constructor, types) = self.sole_constructor(ty).filter(|(constructor, _)| constructor.is_newtype)?;
        Some(constructor.fields[0].ty.without_aliases().substitute(&constructor.universals, &types))
    }

    fn reduce_family(&self, ty: Type) -> Option<Type> {
        let TypeNode::Family(name, arguments) = *ty.node() else { return None };
        let arguments = arguments.map(|argument| repeatedly(argument, |ty| self.reduce_family(ty)));
        let closed = &self.environment.type_constructor(name)?.as_family()?.equations;
        // An earlier equation of a closed family could yet match a variable.
        let closed = closed.iter().flatten().filter(|_| !arguments.flags().has_vars());
        closed.chain(self.environment.family_instances(name, &arguments)).find_map(
            |Equation { variables, arguments: patterns, result, .. }| {
                let mut found = Substitution::default();
                found.match_types(variables, patterns, &arguments).then(|| found.apply(result.without_aliases()))
            },
        )
    }

    fn sole_constructor(&self, ty: Type) -> Option<(&'static DataConstructor, TypeList)> {
        let [only] = self.environment.data_type_of(ty)?.0.constructors[..] else { return None };
        let constructor = self.environment.constructor(only)?;
        constructor.is_vanilla().then(|| (constructor, universals_at(constructor, ty)))
    }
}

fn repeatedly(ty: Type, step: impl Fn(Type) -> Option<Type>) -> Type {
    std::iter::successors(Some(ty.without_aliases()), |&ty| step(ty)).take(UNWRAPPING_LIMIT).last().unwrap_or(ty)
}
