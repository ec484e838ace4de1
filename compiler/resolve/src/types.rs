//! Types, and the binding of type variables.

use crate::Resolver;
use crate::fixity::{Application, Associator, Operator};
use std::mem::replace;
use tenon_core::known;
use tenon_support::{Diagnostic, Namespace, Span, nearest};
use tenon_syntax::Extension;
use tenon_syntax::ast::*;

impl Resolver<'_> {
    /// Resolves a signature, and gives the variables that it scopes over the code that it describes.
    pub(crate) fn signature(&mut self, signature: &mut SigType) -> Vec<Ident> {
        let is_explicit = matches!(signature.body.kind, TypeKind::Forall { visible: false, .. });
        signature.implicit = self.scoped(|resolver| resolver.quantify(!is_explicit, |it| it.ty(&mut signature.body)));
        match &signature.body.kind {
            TypeKind::Forall { binders, .. } if is_explicit && self.has(Extension::ScopedTypeVariables) => {
                binders.iter().map(|binder| binder.name).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Resolves a type whose new variables stay in scope.
    pub(crate) fn pattern_signature(&mut self, signature: &mut SigType) {
        signature.implicit = self.quantify(true, |resolver| resolver.ty(&mut signature.body));
    }

    /// Runs `inside`; if `is_implicit`, the type variables that it finds unbound are bound, and stay in scope.
    pub(crate) fn quantify(&mut self, is_implicit: bool, inside: impl FnOnce(&mut Self)) -> Vec<Ident> {
        let outer = replace(&mut self.implicit, is_implicit.then(Vec::new));
        inside(self);
        let variables = replace(&mut self.implicit, outer).unwrap_or_default();
        for variable in &variables {
            match self.type_variables.get(variable.text) {
                Some(_) => {
                    self.error(variable.span, format!("the type variable `{variable}` is used before it is bound"))
                }
                None => self.type_variables.add(variable),
            }
        }
        variables
    }

    pub(crate) fn with_type_variables<T>(&mut self, variables: &[Ident], inside: impl FnOnce(&mut Self) -> T) -> T {
        self.scoped(|resolver| {
            variables.iter().for_each(|variable| resolver.type_variables.add(variable));
            inside(resolver)
        })
    }

    /// Runs `inside` with no type variable in scope.
    pub(crate) fn without_type_variables(&mut self, inside: impl FnOnce(&mut Self)) {
        let outer = std::mem::take(&mut self.type_variables);
        inside(self);
        self.type_variables = outer;
    }

    pub(crate) fn type_binders(&mut self, binders: &mut [TypeBinder]) {
        let first = self.next_local();
        for binder in binders {
            self.types(&mut binder.kind);
            self.bind_type_variable(&mut binder.name, first);
        }
    }

    pub(crate) fn types<'t>(&mut self, types: impl IntoIterator<Item = &'t mut Type>) {
        types.into_iter().for_each(|ty| self.ty(ty));
    }

    pub(crate) fn ty(&mut self, ty: &mut Type) {
        match &mut ty.kind {
            TypeKind::Var(name) if self.is_named_wildcard(name) => {
                ty.kind = TypeKind::Wildcard;
                self.wildcards += 1;
            }
            TypeKind::Var(name) => self.type_variable(name),
            TypeKind::Con(_) | TypeKind::Promoted(_) => _ = self.type_constant(ty),
            TypeKind::Apply(left, right) | TypeKind::KindApply(left, right) | TypeKind::Function(left, right) => {
                self.types([&mut **left, right]);
            }
            // The kind comes first, so that its variables are quantified before those that they classify.
            TypeKind::Kinded(inner, kind) => self.types([&mut **kind, inner]),
            TypeKind::List(inner) | TypeKind::ImplicitParameter(_, inner) => self.ty(inner),
            TypeKind::Tuple(_, parts)
            | TypeKind::UnboxedSum(parts)
            | TypeKind::PromotedList(parts)
            | TypeKind::PromotedTuple(parts) => {
                self.types(parts);
            }
            TypeKind::Forall { binders, body, .. } => self.scoped(|resolver| {
                resolver.type_binders(binders);
                resolver.ty(body);
            }),
            TypeKind::Qualified(context, body) => self.types(context.iter_mut().chain([&mut **body])),
            TypeKind::Natural(_) | TypeKind::String(_) => {}
            TypeKind::Wildcard => self.wildcards += 1,
            TypeKind::Surface(_) => {
                if let TypeKind::Surface(form) = replace(&mut ty.kind, TypeKind::Wildcard) {
                    *ty = self.surface_type(*form, ty.span);
                }
            }
        }
    }

    fn surface_type(&mut self, form: SurfaceType, span: Span) -> Type {
        match form {
            SurfaceType::Parenthesised(mut inner) => {
                self.ty(&mut inner);
                inner
            }
            SurfaceType::Chain(items) => self.type_chain(items),
            SurfaceType::Star => Type::new(TypeKind::Con(Ident::global(known::type_kind(), span)), span),
            SurfaceType::Strictness(_, inner) | SurfaceType::Unpackedness(_, inner) => {
                self.error(
                    span,
                    "a strictness or `UNPACK` annotation can only stand on a whole field of a constructor",
                );
                inner
            }
        }
    }

    fn is_named_wildcard(&self, name: &Ident) -> bool {
        self.has(Extension::NamedWildCards)
            && self.has(Extension::PartialTypeSignatures)
            && name.text.as_str().starts_with('_')
            && self.type_variables.get(name.text).is_none()
    }

    pub(crate) fn type_variable(&mut self, name: &mut Ident) {
        if let Some(id) = self.type_variables.get(name.text) {
            name.resolution = Resolution::Local(id);
        } else if let Some(met) = self.implicit.iter().flatten().find(|met| met.text == name.text) {
            name.resolution = met.resolution;
        } else if self.implicit.is_some() {
            self.make_local(name, None);
            self.implicit.get_or_insert_default().push(*name);
        } else {
            let error = Diagnostic::error(name.span, format!("the type variable `{name}` is not in scope"));
            let similar = nearest(name.text.as_str(), self.type_variables.labels().map(|label| label.as_str()));
            self.report(
                similar.into_iter().fold(error, |error, similar| error.note(format!("did you mean `{similar}`?"))),
            );
        }
    }

    /// Resolves a `Con` or `Promoted`, and gives its fixity. Under `DataKinds`, what is no type may be a constructor.
    fn type_constant(&mut self, ty: &mut Type) -> Fixity {
        if let TypeKind::Con(name) = ty.kind
            && self.has(Extension::DataKinds)
            && name.is_constructor()
            && self.unique_meaning(Namespace::Type, &name).is_none()
            && self.meanings(Namespace::Type, &name).is_empty()
            && (name.text.as_str() == ":" || !self.meanings(Namespace::Value, &name).is_empty())
        {
            ty.kind = TypeKind::Promoted(name);
        }
        match &mut ty.kind {
            TypeKind::Con(name) => self.global_with_fixity(Namespace::Type, name),
            TypeKind::Promoted(name) => self.global_with_fixity(Namespace::Value, name),
            _ => {
                self.ty(ty);
                Fixity::default()
            }
        }
    }

    fn type_chain(&mut self, items: Vec<ChainItem<Type>>) -> Type {
        let mut chain = Associator::new(|_: &mut Resolver, application: Application<Type>| match application {
            Application::Infix { operator, left, right } => operator.apply(left).apply(right),
            Application::Negation(_, operand) => operand,
        });
        for item in items {
            let (name, kind) = match item {
                ChainItem::Operand(mut operand) => {
                    self.ty(&mut operand);
                    chain.operand(operand);
                    continue;
                }
                ChainItem::Operator(name) if !name.is_constructor() && !name.text.is_operator() => {
                    (name, TypeKind::Var(name))
                }
                ChainItem::Operator(name) => (name, TypeKind::Con(name)),
                ChainItem::PromotedOperator(name) => (name, TypeKind::Promoted(name)),
                ChainItem::Negate(_) => continue,
            };
            if name.text.as_str() != "~" {
                self.require(Extension::TypeOperators, name.span, "an operator in a type");
            }
            let mut node = Type::new(kind, name.span);
            let operator = Operator::infix(name, self.type_constant(&mut node));
            chain.infix(self, operator, node);
        }
        chain.finish(self).0
    }
}

/// The constructor at the head of an unresolved type, prefix or with a single operator.
pub(crate) fn written_head(ty: &mut Type) -> Option<&mut Ident> {
    match &mut ty.kind {
        TypeKind::Con(name) => Some(name),
        TypeKind::Apply(head, _) | TypeKind::KindApply(head, _) => written_head(head),
        TypeKind::Surface(form) => match &mut **form {
            SurfaceType::Parenthesised(inner) => written_head(inner),
            SurfaceType::Chain(items) => match items.as_mut_slice() {
                [_, ChainItem::Operator(name), _] => Some(name),
                _ => None,
            },
            _ => None,
        },
        _ => None,
    }
}
