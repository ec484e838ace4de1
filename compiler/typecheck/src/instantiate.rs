//! Opening polymorphic types: with metas where they are used, and with skolems where they are checked.

use tenon_core::{Substitution, TyVar, Type, TypeNode};

use crate::checker::Checker;
use crate::constraint::{Origin, ScopeKind, ScopeOrigin, equality};
use crate::evidence::{EvidenceId, Given};
use crate::interface::{Class, DataConstructor};
use crate::kinds::Signature;

pub struct Instantiation {
    pub types: Vec<Type>,
    pub evidence: Vec<EvidenceId>,
    /// What is left, without a leading quantifier or context.
    pub body: Type,
}

pub struct Skolemisation {
    pub variables: Vec<TyVar>,
    pub givens: Vec<Given>,
    /// What is left, without a leading quantifier or context.
    pub body: Type,
}

/// What matching on a constructor binds.
pub struct ConstructorMatch {
    /// The types for its universals.
    pub universals: Vec<Type>,
    pub existentials: Vec<TyVar>,
    /// One for each constraint of its context.
    pub givens: Vec<Given>,
    pub fields: Vec<Type>,
    /// Whether a scope was opened, which the caller leaves after checking all that the pattern scopes over.
    pub opened_scope: bool,
}

impl Checker<'_> {
    /// Replaces all leading quantifiers with metas, and wants all leading contexts.
    pub fn instantiate(&mut self, ty: Type, origin: Origin) -> Instantiation {
        let (mut types, mut evidence, mut body) = (Vec::new(), Vec::new(), ty);
        while let Some(polymorphic) = self.as_polymorphic(body) {
            body = match *polymorphic.node() {
                TypeNode::Qual(predicate, rest) => {
                    evidence.push(self.want(predicate, origin));
                    rest
                }
                _ => polymorphic.instantiate_with(|binder| {
                    types.push(self.fresh_meta_for(binder.name, binder.kind));
                    types[types.len() - 1]
                }),
            };
        }
        Instantiation { types, evidence, body }
    }

    /// Makes all leading quantifiers skolems, and all leading contexts givens, of the innermost scope.
    pub fn skolemise(&mut self, ty: Type) -> Skolemisation {
        let (mut variables, mut givens, mut body) = (Vec::new(), Vec::new(), ty);
        while let Some(polymorphic) = self.as_polymorphic(body) {
            body = match *polymorphic.node() {
                TypeNode::Qual(predicate, rest) => {
                    givens.push(self.assume(predicate));
                    rest
                }
                _ => polymorphic.instantiate_with(|binder| {
                    variables.push(self.fresh_skolem(binder.name, binder.kind));
                    variables[variables.len() - 1].ty()
                }),
            };
        }
        Skolemisation { variables, givens, body }
    }

    /// As [`Self::skolemise`], and brings the signature's type variables into scope.
    pub fn skolemise_signature(&mut self, signature: &Signature) -> Skolemisation {
        let opened = self.skolemise(signature.ty);
        let skolems = opened.variables.iter().map(|variable| variable.ty());
        self.type_variables.extend(signature.variables.iter().copied().zip(skolems));
        opened
    }

    /// The type itself if it starts with a quantifier or a context, behind whatever synonyms and metas.
    pub fn as_polymorphic(&self, ty: Type) -> Option<Type> {
        Some(self.shallow(ty)).filter(|ty| matches!(ty.node(), TypeNode::Forall(..) | TypeNode::Qual(..)))
    }

    /// Adds a fresh meta for each of the variables that the substitution lacks.
    pub fn instantiate_variables(&mut self, variables: &[TyVar], substitution: &mut Substitution) -> Vec<Type> {
        let mut instantiate = |variable: TyVar| {
            substitution.get(variable).unwrap_or_else(|| {
                let meta = self.fresh_meta_for(variable.name(), substitution.apply(variable.kind()));
                substitution.insert(variable, meta);
                meta
            })
        };
        variables.iter().map(|&variable| instantiate(variable)).collect()
    }

    /// Adds a fresh skolem of the innermost scope for each of the variables.
    pub fn skolemise_variables(&mut self, variables: &[TyVar], substitution: &mut Substitution) -> Vec<TyVar> {
        let mut skolemise = |variable: TyVar| {
            let skolem = self.fresh_skolem(variable.name(), substitution.apply(variable.kind()));
            substitution.insert(variable, skolem.ty());
            skolem
        };
        variables.iter().map(|&variable| skolemise(variable)).collect()
    }

    /// Unifies the constructor's result with the scrutinee, and assumes what a match on it teaches.
    pub fn match_constructor(
        &mut self,
        constructor: &DataConstructor,
        scrutinee: Type,
        origin: Origin,
    ) -> ConstructorMatch {
        let mut substitution = Substitution::default();
        let universals = self.instantiate_variables(&constructor.universals, &mut substitution);
        self.unify(substitution.apply(constructor.result), scrutinee, origin);
        for &predicate in &constructor.datatype_context {
            self.want(substitution.apply(predicate), origin);
        }
        let opened_scope = !constructor.is_vanilla();
        if opened_scope {
            self.enter_scope(ScopeOrigin::new(origin.span, ScopeKind::Pattern(constructor.name)));
        }
        let kinded = self.with_recovered_kinds(constructor, &substitution);
        let existentials = self.skolemise_variables(&kinded, &mut substitution);
        for (&declared, skolem) in constructor.existentials.iter().zip(&existentials) {
            substitution.insert(declared, skolem.ty());
        }
        for &(universal, ty) in &constructor.equalities {
            self.assume(substitution.apply(equality(universal.ty(), ty)));
        }
        let givens = constructor.context.iter().map(|&predicate| self.assume(substitution.apply(predicate))).collect();
        let fields = constructor.fields.iter().map(|field| substitution.apply(field.ty)).collect();
        ConstructorMatch { universals, existentials, givens, fields, opened_scope }
    }

    /// The existentials, with the unknown parts of their kinds filled in from the types for the universals.
    /// See Note [Kinds stay out of types].
    fn with_recovered_kinds(&mut self, constructor: &DataConstructor, universals: &Substitution) -> Vec<TyVar> {
        let is_vague = |variable: &TyVar| variable.kind().flags().has_any();
        if !constructor.existentials.iter().any(is_vague) {
            return constructor.existentials.clone();
        }
        let (first, mut trial) = (self.metas.next_id(), universals.clone());
        let kinds: Vec<_> =
            constructor.existentials.iter().map(|variable| self.with_metas_for_unknowns(variable.kind())).collect();
        for (&variable, &kind) in constructor.existentials.iter().zip(&kinds).filter(|(variable, _)| is_vague(variable))
        {
            trial.insert(variable, TyVar::new(variable.name(), kind).ty());
        }
        for &(universal, ty) in &constructor.equalities {
            let kind = self.kind_of(trial.apply(universal.ty()));
            self.impose_kind(trial.apply(ty), kind);
        }
        for ty in constructor.fields.iter().map(|field| field.ty).chain(constructor.context.iter().copied()) {
            self.impose_kind(trial.apply(ty), Type::any());
        }
        let recover = |(variable, kind): (&TyVar, Type)| {
            if is_vague(variable) { TyVar::new(variable.name(), self.metas.erase_from(first, kind)) } else { *variable }
        };
        constructor.existentials.iter().zip(kinds).map(recover).collect()
    }

    /// The types for all the variables of a class, kind variables too, when it is applied to these arguments.
    pub fn class_substitution(&mut self, class: &Class, arguments: &[Type]) -> Substitution {
        let mut substitution = Substitution::new(&class.parameters, arguments);
        self.bind_kind_variables(&class.variables, &mut substitution);
        substitution
    }
}
