//! Reading written types: binding their variables, inferring kinds, and checking that they are well formed.

mod read;
mod signatures;
mod validity;

use tenon_core::{MetaId, Substitution, TyVar, Type, Visibility, builtin, known};
use tenon_support::{Name, Symbol, symbol};
use tenon_syntax::Extension;
use tenon_syntax::ast::{self, LocalId, TypeKind};

pub use signatures::Signature;
pub(crate) use validity::{Position, injective_variables};

use crate::checker::Checker;
use crate::declarations::ScopedVariables;

/// Reads the types of one signature or declaration, which share their kind metas.
pub(crate) struct Reader<'c, 'a> {
    pub checker: &'c mut Checker<'a>,
    pub wildcards: Wildcards,
    /// The variables that wildcards have stood for.
    pub anonymous: Vec<Bound>,
    first_meta: u32,
    /// The kinds whose metas get defaults at the end.
    kinds: Vec<Type>,
    in_kind: bool,
    /// Within an argument of a liberal synonym.
    allows_partial_synonyms: bool,
}

/// What `_` stands for.
#[derive(Clone, Copy)]
pub(crate) enum Wildcards {
    Forbidden,
    Metas,
    /// A variable that occurs nowhere else, as on the left of a family's equation.
    Variables,
}

/// A written type variable.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bound {
    pub id: Option<LocalId>,
    pub variable: TyVar,
    pub visibility: Visibility,
}

/// Variables whose kinds are final, and the way to them from the provisional ones.
#[derive(Default)]
pub(crate) struct Settled {
    pub bound: Vec<Bound>,
    pub substitution: Substitution,
}

impl Settled {
    pub fn variables(&self) -> Vec<TyVar> {
        self.bound.iter().map(|bound| bound.variable).collect()
    }

    pub fn scope(&self) -> ScopedVariables {
        self.bound.iter().filter_map(|bound| Some((bound.id?, bound.variable.ty()))).collect()
    }

    /// The final form of a type that was read with the provisional variables.
    pub fn apply(&self, checker: &mut Checker, ty: Type) -> Type {
        self.substitution.apply(checker.metas.erase_from(0, ty))
    }

    pub fn apply_all(&self, checker: &mut Checker, types: &[Type]) -> Vec<Type> {
        types.iter().map(|&ty| self.apply(checker, ty)).collect()
    }

    /// Adds final copies of more variables, and brings them into scope.
    pub fn extend(&mut self, checker: &mut Checker, provisional: &[Bound]) {
        for &bound in provisional {
            let variable = TyVar::new(bound.variable.name(), self.apply(checker, bound.variable.kind()));
            self.substitution.insert(bound.variable, variable.ty());
            checker.type_variables.extend(bound.id.map(|id| (id, variable.ty())));
            self.bound.push(Bound { variable, ..bound });
        }
    }
}

impl<'c, 'a> Reader<'c, 'a> {
    pub fn new(checker: &'c mut Checker<'a>) -> Self {
        checker.reduction.refuel();
        Self {
            first_meta: checker.metas.next_id(),
            checker,
            wildcards: Wildcards::Forbidden,
            anonymous: Vec::new(),
            kinds: Vec::new(),
            in_kind: false,
            allows_partial_synonyms: false,
        }
    }

    pub fn fresh_kind(&mut self) -> Type {
        self.checker.fresh_meta_for(symbol!("k"), Type::any())
    }

    pub fn bind_implicit(&mut self, variables: &[ast::Ident]) -> Vec<Bound> {
        let bind = |variable: &ast::Ident| {
            let kind = self.fresh_kind();
            self.bound(Some(variable.local_id()), variable.text, kind)
        };
        variables.iter().map(bind).collect()
    }

    pub fn bind(&mut self, binders: &[ast::TypeBinder]) -> Vec<Bound> {
        let bind = |binder: &ast::TypeBinder| {
            let kind = self.binder_kind(binder);
            let visibility = if binder.inferred { Visibility::Inferred } else { Visibility::Specified };
            Bound { visibility, ..self.bound(Some(binder.name.local_id()), binder.name.text, kind) }
        };
        binders.iter().map(bind).collect()
    }

    /// Binds variables to metas, so that they can turn out to be other types.
    pub fn bind_flexible(&mut self, implicit: &[ast::Ident], binders: &[ast::TypeBinder]) {
        let binders = binders.iter().map(|binder| (&binder.name, Some(binder)));
        for (name, binder) in implicit.iter().map(|name| (name, None)).chain(binders) {
            let kind = match binder {
                Some(binder) => self.binder_kind(binder),
                None => self.fresh_kind(),
            };
            let meta = self.checker.fresh_meta_for(name.text, kind);
            self.checker.type_variables.insert(name.local_id(), meta);
        }
    }

    pub fn binder_kind(&mut self, binder: &ast::TypeBinder) -> Type {
        match &binder.kind {
            Some(kind) => self.kind(kind),
            None => self.fresh_kind(),
        }
    }

    pub fn bound(&mut self, id: Option<LocalId>, name: Symbol, kind: Type) -> Bound {
        let variable = TyVar::new(name, kind);
        self.kinds.push(kind);
        self.checker.type_variables.extend(id.map(|id| (id, variable.ty())));
        Bound { id, variable, visibility: Visibility::Specified }
    }

    /// Settles the kinds that nothing has determined. See Note [Kinds stay out of types].
    pub fn default_kinds(&mut self) {
        for kind in std::mem::take(&mut self.kinds) {
            for id in self.checker.metas.of(kind).into_iter().filter(|id| id.0 >= self.first_meta) {
                let default = self.checker.default_kind(id).unwrap_or_else(Type::any);
                self.checker.metas.solve(id, default);
            }
        }
    }

    /// Finishes reading, and replaces the variables by copies with final kinds, in the order of their dependencies.
    pub fn settle(mut self, bound: &[Bound]) -> Settled {
        self.default_kinds();
        let mut settled = Settled::default();
        let sorted = self.checker.sort_by_dependency(&[bound, &self.anonymous].concat());
        settled.extend(self.checker, &sorted);
        settled
    }
}

impl Checker<'_> {
    /// What an undetermined kind meta stands for, unless the kind is to be polymorphic in it.
    pub(crate) fn default_kind(&self, id: MetaId) -> Option<Type> {
        let kind = self.shallow(self.metas[id].kind);
        if kind.as_con().is_some_and(|(name, _)| name == known::runtime_rep()) {
            return Some(Type::con(known::lifted_rep(), &[]));
        }
        let is_kind = kind == Type::any() || kind == builtin::lifted_kind();
        (is_kind && !self.has(Extension::PolyKinds)).then(builtin::lifted_kind)
    }

    /// `forall bound. body`, zonked.
    pub(crate) fn quantify(&mut self, bound: &[Bound], body: Type) -> Type {
        bound.iter().rfold(self.zonk(body), |body, bound| {
            Type::quantify(bound.variable, self.zonk(bound.variable.kind()), bound.visibility, body)
        })
    }

    /// Moves each variable that is part of another's kind to just before the first such other.
    pub(crate) fn sort_by_dependency(&mut self, bound: &[Bound]) -> Vec<Bound> {
        let mut sorted: Vec<Bound> = Vec::new();
        for &next in bound {
            let mut depends = |earlier: &Bound| {
                let kind = self.zonk(earlier.variable.kind());
                kind.flags().has_vars() && crate::unify::contains(kind, next.variable.ty())
            };
            sorted.insert(sorted.iter().position(&mut depends).unwrap_or(sorted.len()), next);
        }
        sorted
    }
}

/// Visits a written type and every type within it.
fn walk(ty: &ast::Type, visit: &mut dyn FnMut(&ast::Type)) {
    visit(ty);
    match &ty.kind {
        TypeKind::Apply(first, second)
        | TypeKind::KindApply(first, second)
        | TypeKind::Function(first, second)
        | TypeKind::Kinded(first, second) => [first, second].into_iter().for_each(|part| walk(part, visit)),
        TypeKind::List(part) | TypeKind::ImplicitParameter(_, part) => walk(part, visit),
        TypeKind::Tuple(_, parts)
        | TypeKind::UnboxedSum(parts)
        | TypeKind::PromotedList(parts)
        | TypeKind::PromotedTuple(parts) => parts.iter().for_each(|part| walk(part, visit)),
        TypeKind::Forall { binders, body, .. } => {
            binders
                .iter()
                .filter_map(|binder| binder.kind.as_ref())
                .chain([&**body])
                .for_each(|part| walk(part, visit));
        }
        TypeKind::Qualified(context, body) => context.iter().chain([&**body]).for_each(|part| walk(part, visit)),
        TypeKind::Var(_) | TypeKind::Con(_) | TypeKind::Promoted(_) | TypeKind::Wildcard => {}
        TypeKind::Natural(_) | TypeKind::String(_) | TypeKind::Surface(_) => {}
    }
}

/// Visits the type constructors and promoted constructors that a written type mentions.
pub(crate) fn for_each_name(ty: &ast::Type, visit: &mut dyn FnMut(Name)) {
    walk(ty, &mut |part| {
        if let TypeKind::Con(name) | TypeKind::Promoted(name) = &part.kind {
            visit(name.name());
        }
    });
}

/// Whether a signature is partial.
pub fn has_wildcards(ty: &ast::Type) -> bool {
    let mut count = 0;
    walk(ty, &mut |part| match &part.kind {
        TypeKind::Wildcard => count += 1,
        TypeKind::KindApply(_, kind) if matches!(kind.kind, TypeKind::Wildcard) => count -= 1,
        _ => {}
    });
    count > 0
}
