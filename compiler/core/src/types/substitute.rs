//! Substitution, matching, and the closing and opening of quantifiers.

use smallvec::SmallVec;

use super::{Binder, TyVar, Type, TypeList, TypeNode, Visibility};

/// Types for type variables, applied all at once.
#[derive(Clone, Debug, Default)]
pub struct Substitution(SmallVec<[(TyVar, Type); 4]>);

impl Substitution {
    pub fn new(vars: &[TyVar], types: &[Type]) -> Self {
        Self(vars.iter().copied().zip(types.iter().copied()).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, var: TyVar) -> Option<Type> {
        self.0.iter().find(|(bound, _)| *bound == var).map(|&(_, ty)| ty)
    }

    pub fn insert(&mut self, var: TyVar, ty: Type) {
        match self.0.iter_mut().find(|(bound, _)| *bound == var) {
            Some(entry) => entry.1 = ty,
            None => self.0.push((var, ty)),
        }
    }

    pub fn apply(&self, ty: Type) -> Type {
        match *ty.node() {
            _ if self.is_empty() || !ty.flags().has_vars() => ty,
            TypeNode::Var(var) => self.get(var).unwrap_or(ty),
            _ => ty.map_children(|child| self.apply(child)),
        }
    }

    pub fn apply_all(&self, types: TypeList) -> TypeList {
        if self.is_empty() || !types.flags().has_vars() { types } else { types.map(|ty| self.apply(ty)) }
    }

    /// Extends the substitution over `vars` so that it turns `pattern` into `target`, if that can be done.
    /// Synonyms are expanded; families and newtypes are not.
    pub fn match_type(&mut self, vars: &[TyVar], pattern: Type, target: Type) -> bool {
        let (pattern, target) = (pattern.unaliased(), target.unaliased());
        if pattern == target && (vars.is_empty() || !pattern.flags().has_vars()) {
            return true;
        }
        match (*pattern.node(), *target.node()) {
            (TypeNode::Var(var), _) if vars.contains(&var) => match self.get(var) {
                Some(earlier) => !target.flags().has_any() && earlier.same_as(target),
                None => {
                    self.0.push((var, target));
                    target.flags().loose == 0
                }
            },
            (TypeNode::Con(name, patterns), TypeNode::Con(other, targets))
            | (TypeNode::Family(name, patterns), TypeNode::Family(other, targets)) => {
                name == other && self.match_types(vars, &patterns, &targets)
            }
            (TypeNode::Fun(first, second), TypeNode::Fun(third, fourth))
            | (TypeNode::Qual(first, second), TypeNode::Qual(third, fourth)) => {
                self.match_types(vars, &[first, second], &[third, fourth])
            }
            (TypeNode::App(function, argument), _) => target
                .split_application()
                .is_some_and(|(head, last)| self.match_types(vars, &[function, argument], &[head, last])),
            (TypeNode::Forall(_, body), TypeNode::Forall(_, other)) => self.match_type(vars, body, other),
            _ => pattern == target,
        }
    }

    pub fn match_types(&mut self, vars: &[TyVar], patterns: &[Type], targets: &[Type]) -> bool {
        patterns.len() == targets.len()
            && patterns.iter().zip(targets).all(|(&pattern, &target)| self.match_type(vars, pattern, target))
    }
}

impl Type {
    /// Equality up to synonyms and the names of quantified variables.
    pub fn same_as(self, other: Type) -> bool {
        let flags = self.flags() | other.flags();
        self == other
            || (flags.has_aliases() || flags.has_foralls()) && Substitution::default().match_type(&[], self, other)
    }

    #[must_use]
    pub fn substitute(self, vars: &[TyVar], types: &[Type]) -> Type {
        Substitution::new(vars, types).apply(self)
    }

    /// `forall vars. body`, with specified variables.
    pub fn forall(vars: &[TyVar], body: Type) -> Type {
        vars.iter().rfold(body, |body, &var| Type::quantify(var, var.kind(), Visibility::Specified, body))
    }

    /// One quantifier. Metas in `kind` and `body` that stand for `var` must have been replaced.
    pub fn quantify(var: TyVar, kind: Type, visibility: Visibility, body: Type) -> Type {
        Type::new(TypeNode::Forall(Binder { name: var.name(), kind, visibility }, body.close(var, 0)))
    }

    fn close(self, var: TyVar, depth: u32) -> Type {
        match *self.node() {
            _ if !self.flags().has_vars() => self,
            TypeNode::Var(found) if found == var => Type::new(TypeNode::Bound(depth)),
            _ => self.map_children_at(depth, |child, depth| child.close(var, depth)),
        }
    }

    /// Opens one leading quantifier for each argument.
    ///
    /// # Panics
    /// Where there are more arguments than leading quantifiers.
    #[must_use]
    pub fn instantiate(self, args: &[Type]) -> Type {
        let body = args.iter().fold(self, |ty, _| match *ty.unaliased().node() {
            TypeNode::Forall(_, body) => body,
            _ => panic!("`{self}` has fewer than {} quantifiers", args.len()),
        });
        body.open(args, 0)
    }

    /// Opens every leading quantifier with the type that `choose` gives for it. `choose` sees the binder's kind with
    /// the earlier choices in it.
    #[must_use]
    pub fn instantiate_with(self, mut choose: impl FnMut(Binder) -> Type) -> Type {
        let (mut body, mut args) = (self, SmallVec::<[Type; 8]>::new());
        while let TypeNode::Forall(binder, inner) = *body.unaliased().node() {
            args.push(choose(Binder { kind: binder.kind.open(&args, 0), ..binder }));
            body = inner;
        }
        body.open(&args, 0)
    }

    /// Opens every leading quantifier with a fresh variable.
    pub fn skolemise(self) -> (Vec<TyVar>, Type) {
        let mut vars = Vec::new();
        let body = self.instantiate_with(|binder| {
            let var = TyVar::new(binder.name, binder.kind);
            vars.push(var);
            var.ty()
        });
        (vars, body)
    }

    fn open(self, args: &[Type], depth: u32) -> Type {
        match *self.node() {
            _ if self.flags().loose <= depth => self,
            TypeNode::Bound(index) => match args.len().checked_sub((index - depth) as usize + 1) {
                Some(position) => args[position],
                None => Type::new(TypeNode::Bound(index - args.len() as u32)),
            },
            _ => self.map_children_at(depth, |child, depth| child.open(args, depth)),
        }
    }

    fn map_children_at(self, depth: u32, change: impl Fn(Type, u32) -> Type) -> Type {
        match *self.node() {
            TypeNode::Forall(binder, body) => Type::new(TypeNode::Forall(
                Binder { kind: change(binder.kind, depth), ..binder },
                change(body, depth + 1),
            )),
            _ => self.map_children(|child| change(child, depth)),
        }
    }
}
