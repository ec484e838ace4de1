//! The kinds of types that have been read already. See Note [Kinds stay out of types]: parts may be unknown.

use tenon_core::{Substitution, TyVar, Type, TypeLiteral, TypeNode, Visibility, builtin, known};
use tenon_support::{Name, Namespace};
use tenon_syntax::Extension;

use super::{Residue, decompose};
use crate::checker::Checker;
use crate::interface::TypeConstructor;

/// Whether a kind matches a pattern, from the best outcome to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Yes,
    Unknown,
    No,
}

impl Checker<'_> {
    pub fn kind_of(&mut self, ty: Type) -> Type {
        let ty = self.shallow(ty);
        if let Some(&kind) = self.metas.known_kinds.get(&ty) {
            return kind;
        }
        let kind = match *ty.node() {
            TypeNode::Family(name, arguments) if self.takes_result_kind(name) => arguments[arguments.len() - 1],
            TypeNode::Con(name, arguments) | TypeNode::Family(name, arguments) => {
                let head = self.kind_of_name(name).unwrap_or_else(Type::any);
                let kind = self.applied_kind(head, &arguments);
                if head.flags().has_foralls() && !(ty.flags() | head.flags() | kind.flags()).has_metas() {
                    self.metas.known_kinds.insert(ty, kind);
                }
                kind
            }
            TypeNode::App(function, argument) => {
                let kind = self.kind_of(function);
                self.applied_kind(kind, &[argument])
            }
            TypeNode::Fun(..) => builtin::lifted_kind(),
            TypeNode::Qual(_, body) => match self.kind_of(body) {
                kind if kind == crate::builtin_types::constraint_kind() => kind,
                _ => builtin::lifted_kind(),
            },
            TypeNode::Forall(_, body) => self.kind_of(body),
            TypeNode::Var(variable) => variable.kind(),
            TypeNode::Meta(id) => self.metas[id].kind,
            TypeNode::Literal(TypeLiteral::Natural(_)) => Type::con(known::nat_kind(), &[]),
            TypeNode::Literal(TypeLiteral::Symbol(_)) => Type::con(known::symbol_kind(), &[]),
            TypeNode::Literal(TypeLiteral::Char(_)) => Type::con(known::char(), &[]),
            TypeNode::Bound(_) | TypeNode::Alias(..) | TypeNode::Any => Type::any(),
        };
        self.zonk(kind)
    }

    pub(crate) fn takes_result_kind(&self, family: Name) -> bool {
        !family.module().bundled
            && self.environment.type_constructor(family).is_some_and(TypeConstructor::takes_result_kind)
    }

    /// `family argument`, with the unknown parts of the family's result kind filled in from the argument.
    pub(super) fn refine_result_kind(&mut self, family: Type, argument: Type) -> Type {
        if let TypeNode::Family(name, arguments) = *family.node()
            && let Some((kind, written)) = arguments.split_last()
            && let TypeNode::Fun(parameter, result) = *kind.node()
            && parameter.flags().has_any()
            && self.takes_result_kind(name)
        {
            let kind = Type::fun(self.kind_of(argument), result);
            return self.normalise(Type::family(name, &[written, &[kind]].concat()));
        }
        family
    }

    /// The kind of a type constructor, or of a promoted data constructor.
    pub(crate) fn kind_of_name(&self, name: Name) -> Option<Type> {
        match name.namespace() {
            Namespace::Type => self.environment.type_constructor(name).map(|constructor| constructor.kind),
            Namespace::Value => self.environment.constructor(name).map(|constructor| constructor.ty),
        }
    }

    /// Whether values of the type are not lifted, as far as is known.
    pub fn is_unlifted(&mut self, ty: Type) -> bool {
        let may_be = match *self.shallow(ty).node() {
            TypeNode::Con(name, _) => {
                name.as_str().trim_end_matches(')').ends_with('#') || self.has(Extension::UnliftedNewtypes)
            }
            TypeNode::Var(variable) => variable.kind() != builtin::lifted_kind(),
            _ => false,
        };
        may_be && {
            let kind = self.kind_of(ty);
            self.is_unlifted_kind(kind)
        }
    }

    pub(crate) fn is_unlifted_kind(&self, kind: Type) -> bool {
        match self.shallow(kind).as_con() {
            Some((name, &[representation])) if name == known::type_of_rep() => {
                match *self.shallow(representation).node() {
                    TypeNode::Con(name, _) => name != known::lifted_rep(),
                    TypeNode::Var(_) => true,
                    _ => false,
                }
            }
            _ => false,
        }
    }

    /// Checks the solution of a meta against its kind, and solves the kind variables that this determines.
    pub(super) fn fits_kind(&mut self, ty: Type, kind: Type) -> bool {
        let kind = self.shallow(kind);
        if kind == Type::any() {
            return true;
        }
        if let TypeNode::Meta(id) = *self.shallow(ty).node() {
            let own = self.metas[id].kind;
            if own == Type::any() || own.flags().has_any() && !kind.flags().has_any() {
                self.metas[id].kind = kind;
                return true;
            }
        } else if kind == builtin::lifted_kind() {
            // Only an application can meet a type of another kind, and then its function does too.
            return !self.is_unlifted(ty);
        }
        let (mut actual, mut kind) = (self.kind_of(ty), self.zonk(kind));
        if (actual.flags() | kind.flags()).has_metas() {
            // A written kind variable can be part of a constraint, where `Any` would be stuck for good.
            (actual, kind) = (self.with_metas_for_unknowns(actual), self.with_metas_for_unknowns(kind));
        }
        let residue = self.equate_kinds(actual, kind);
        if ty.flags().has_metas()
            && self.zonk(kind).flags().has_metas()
            && self.shallow(ty).split_application().is_some()
        {
            self.impose_kind(ty, kind);
        }
        !self.kinds_clash(&residue)
    }

    /// Whether kinds that did not unify differ in a way that no given could mend.
    pub(crate) fn kinds_clash(&mut self, residue: &Residue) -> bool {
        let mut is_rigid = |kind| matches!(self.head_normal(kind).node(), TypeNode::Con(..) | TypeNode::Fun(..));
        residue.iter().any(|&(left, right)| is_rigid(left) && is_rigid(right))
    }

    fn applied_kind(&mut self, kind: Type, arguments: &[Type]) -> Type {
        let (mut result, mut taken) = (kind, 0);
        loop {
            result = match *self.shallow(result).node() {
                TypeNode::Forall(binder, body) if binder.visibility != Visibility::Required => body,
                TypeNode::Qual(_, body) => body,
                TypeNode::Fun(_, rest) | TypeNode::Forall(_, rest) if taken < arguments.len() => {
                    taken += 1;
                    rest
                }
                _ if result.flags().has_loose_indices() => return self.applied_polymorphic_kind(kind, arguments),
                _ => return if taken == arguments.len() { result } else { Type::any() },
            };
        }
    }

    fn applied_polymorphic_kind(&mut self, mut kind: Type, arguments: &[Type]) -> Type {
        let first = self.metas.next_id();
        self.with_scratch_metas(|this| {
            for &argument in arguments {
                kind = this.instantiate_kind(kind);
                kind = match *kind.node() {
                    TypeNode::Fun(expected, result) => {
                        if this.zonk(expected).flags().has_metas() {
                            let actual = this.kind_of(argument);
                            this.equate_kinds(actual, expected);
                        }
                        result
                    }
                    TypeNode::Forall(..) => kind.instantiate(&[argument]),
                    _ => Type::any(),
                };
            }
            kind = this.instantiate_kind(kind);
        });
        self.metas.erase_from(first, kind)
    }

    /// The kind with a fresh meta for each `Any`.
    pub(crate) fn with_metas_for_unknowns(&mut self, kind: Type) -> Type {
        match kind.node() {
            _ if !kind.flags().has_any() => kind,
            TypeNode::Any => self.fresh_meta(),
            _ => kind.map_children(|part| self.with_metas_for_unknowns(part)),
        }
    }

    /// Gives a type's variables and metas the kinds that their places in it demand, as far as those are open.
    pub(crate) fn impose_kind(&mut self, ty: Type, kind: Type) {
        let ty = self.shallow(ty);
        let (mut head, arguments) = match *ty.node() {
            _ if !(ty.flags().has_vars() || ty.flags().has_metas()) => return,
            TypeNode::Meta(_) => {
                self.fits_kind(ty, kind);
                return;
            }
            TypeNode::Con(name, arguments) | TypeNode::Family(name, arguments) => {
                (self.kind_of_name(name).unwrap_or_else(Type::any), arguments.to_vec())
            }
            TypeNode::App(function, argument) => (self.kind_of(function), vec![argument]),
            TypeNode::Var(variable) => (variable.kind(), Vec::new()),
            _ => return ty.for_each_child(|child| self.impose_kind(child, Type::any())),
        };
        let mut demands = Vec::new();
        for argument in arguments {
            let TypeNode::Fun(parameter, result) = *self.instantiate_kind(head).node() else { return };
            let actual = self.kind_of(argument);
            self.equate_kinds(actual, parameter);
            demands.push((argument, parameter));
            head = result;
        }
        let result = self.instantiate_kind(head);
        self.equate_kinds(result, kind);
        demands.into_iter().for_each(|(argument, parameter)| self.impose_kind(argument, parameter));
    }

    /// Opens the leading invisible quantifiers of a kind with metas.
    pub(crate) fn instantiate_kind(&mut self, mut kind: Type) -> Type {
        loop {
            let head = self.head_normal(kind);
            kind = match *head.node() {
                TypeNode::Forall(binder, _) if binder.visibility != Visibility::Required => {
                    head.instantiate(&[self.fresh_meta_for(binder.name, binder.kind)])
                }
                TypeNode::Qual(_, body) => body,
                _ => return head,
            };
        }
    }

    /// Matches the kinds of the variables that are bound against the kinds of their types, which binds kind variables.
    pub(crate) fn match_kinds(&mut self, variables: &[TyVar], substitution: &mut Substitution) -> Fit {
        let mut worst = Fit::Yes;
        for &variable in variables.iter().rev() {
            let (Some(ty), pattern) = (substitution.get(variable), variable.kind().without_aliases()) else { continue };
            if pattern == Type::any() {
                continue;
            }
            let kind = self.kind_of(ty);
            let kind = self.normalise(kind);
            let is_unknown = kind == Type::any() && pattern.as_var().is_none();
            worst =
                worst.max(if is_unknown { Fit::Unknown } else { match_kind(variables, pattern, kind, substitution) });
        }
        worst
    }

    /// Gives every variable that the substitution lacks the kind that the others show for it, or else `Any`.
    pub(crate) fn bind_kind_variables(&mut self, variables: &[TyVar], substitution: &mut Substitution) {
        if variables.iter().all(|&variable| substitution.get(variable).is_some()) {
            return;
        }
        self.match_kinds(variables, substitution);
        for &variable in variables {
            if substitution.get(variable).is_none() {
                substitution.insert(variable, Type::any());
            }
        }
    }
}

fn match_kind(variables: &[TyVar], pattern: Type, kind: Type, substitution: &mut Substitution) -> Fit {
    match (*pattern.node(), *kind.node()) {
        (TypeNode::Any | TypeNode::Family(..), _) | (_, TypeNode::Any) => Fit::Yes,
        (TypeNode::Var(variable), _) if variables.contains(&variable) => match substitution.get(variable) {
            Some(earlier) => match_kind(&[], earlier, kind, substitution),
            None => {
                substitution.insert(variable, kind);
                Fit::Yes
            }
        },
        _ if pattern == kind => Fit::Yes,
        (TypeNode::Var(_) | TypeNode::Meta(_), _)
        | (_, TypeNode::Var(_) | TypeNode::Meta(_) | TypeNode::Family(..)) => Fit::Unknown,
        _ => decompose(pattern, kind).map_or(Fit::No, |parts| {
            let fits = parts.into_iter().map(|(pattern, kind)| match_kind(variables, pattern, kind, substitution));
            fits.max().unwrap_or(Fit::Yes)
        }),
    }
}
