//! The ways in which terms and deriving read types.

use tenon_core::{TyVar, Type, TypeNode, Visibility};
use tenon_support::{Diagnostic, Span};
use tenon_syntax::Extension;
use tenon_syntax::ast::{self, LocalId, TypeKind};

use super::{Bound, Position, Reader, Wildcards};
use crate::builtin_types::open_kind;
use crate::checker::Checker;

#[derive(Clone, Debug)]
pub struct Signature {
    pub ty: Type,
    /// The written variables that its leading quantifiers stand for.
    pub variables: Vec<LocalId>,
    pub span: Span,
}

/// A signature with wildcards, which are metas.
pub struct PartialSignature {
    /// Skolems of the innermost scope.
    pub variables: Vec<TyVar>,
    pub context: Vec<Type>,
    pub body: Type,
}

impl Reader<'_, '_> {
    /// Binds the implicit variables and those of a leading `forall`, and gives them with the rest of the type.
    pub fn bind_leading<'t>(&mut self, signature: &'t ast::SigType) -> (Vec<Bound>, &'t ast::Type) {
        let mut bound = self.bind_implicit(&signature.implicit);
        let TypeKind::Forall { binders, visible: false, body } = &signature.body.kind else {
            return (bound, &signature.body);
        };
        bound.extend(self.bind(binders));
        (bound, body)
    }
}

impl Checker<'_> {
    pub fn read_signature(&mut self, written: &ast::SigType) -> Signature {
        let signature = self.read_unchecked_signature(written);
        self.check_ambiguity(signature.ty, signature.span);
        self.check_type_errors(signature.ty, signature.span);
        signature
    }

    /// Reads a signature whose type may be ambiguous.
    pub fn read_unchecked_signature(&mut self, written: &ast::SigType) -> Signature {
        let mut reader = Reader::new(self);
        let (bound, body) = reader.bind_leading(written);
        let body = reader.check(body, open_kind());
        reader.default_kinds();
        let (mut bound, mut ty) = (self.sort_by_dependency(&bound), self.zonk(body));
        let erased: Vec<_> = bound.extract_if(.., |bound| is_erasable(bound, ty)).collect();
        ty = self.quantify(&bound, ty);
        for bound in erased {
            ty = ty.substitute(&[bound.variable], &[Type::any()]);
            self.type_variables.extend(bound.id.map(|id| (id, Type::any())));
        }
        self.check_validity(ty, Position::Signature, written.body.span);
        Signature { ty, variables: bound.iter().filter_map(|bound| bound.id).collect(), span: written.body.span }
    }

    /// Reads the signature of a primitive operation, whose variables may stand for unlifted types.
    pub fn read_primitive_signature(&mut self, written: &ast::SigType) -> Signature {
        let signature = self.read_unchecked_signature(written);
        let (variables, body) = signature.ty.skolemise();
        let open = |body, &variable: &TyVar| Type::quantify(variable, Type::any(), Visibility::Specified, body);
        Signature { ty: variables.iter().rfold(body, open), ..signature }
    }

    /// Reads a signature with wildcards, in the scope of the binding whose type is then inferred.
    pub fn read_partial_signature(&mut self, written: &ast::SigType) -> PartialSignature {
        self.require(Extension::PartialTypeSignatures, written.body.span, "a wildcard in a signature");
        let mut reader = Reader::new(self);
        reader.wildcards = Wildcards::Metas;
        let (bound, rest) = reader.bind_leading(written);
        let (context, body) = match &rest.kind {
            TypeKind::Qualified(context, body) => (&context[..], &**body),
            _ => (&[][..], rest),
        };
        let extra_constraints = context.last().is_some_and(|last| matches!(last.kind, TypeKind::Wildcard));
        let context = reader.context(&context[..context.len() - usize::from(extra_constraints)]);
        let body = reader.check(body, open_kind());
        let settled = reader.settle(&bound);
        self.adopt_skolems(&settled.variables());
        let mut finish = |ty| settled.substitution.apply(self.zonk(ty));
        let context = context.into_iter().map(&mut finish).collect();
        PartialSignature { variables: settled.variables(), context, body: finish(body) }
    }

    /// Reads the signature of a pattern. The variables that it binds name whatever types the match finds there.
    pub fn read_pattern_signature(&mut self, written: &ast::SigType) -> Type {
        let mut reader = Reader::new(self);
        reader.bind_flexible(&written.implicit, &[]);
        self.read_with_wildcards(&written.body, open_kind(), Position::Signature)
    }

    /// Reads the signature of a rule's variable. The variables that it binds are skolems of the innermost scope.
    pub fn read_rule_signature(&mut self, written: &ast::SigType) -> (Vec<TyVar>, Type) {
        let mut reader = Reader::new(self);
        reader.wildcards = Wildcards::Metas;
        let bound = reader.bind_implicit(&written.implicit);
        let ty = reader.check(&written.body, open_kind());
        let settled = reader.settle(&bound);
        self.adopt_skolems(&settled.variables());
        (settled.variables(), settled.substitution.apply(self.zonk(ty)))
    }

    /// Binds the type variables of a rule's first `forall` to skolems of the innermost scope.
    pub fn read_rule_binders(&mut self, binders: &[ast::TypeBinder]) -> Vec<TyVar> {
        let variables: Vec<_> = Reader::new(self).bind(binders).iter().map(|bound| bound.variable).collect();
        self.adopt_skolems(&variables);
        variables
    }

    /// Reads `@type`.
    pub fn read_type_argument(&mut self, written: &ast::Type, kind: Type) -> Type {
        self.read_with_wildcards(written, kind, Position::Argument)
    }

    /// Reads a type without quantifiers, whose variables are all in scope.
    pub fn read_type(&mut self, written: &ast::Type, kind: Type) -> Type {
        let ty = Reader::new(self).check(written, kind);
        self.check_validity(ty, Position::Argument, written.span);
        self.zonk(ty)
    }

    /// Reads a type of any kind. Gives the variables that it binds, which stay in scope, the type, and its kind.
    pub fn read_quantified(&mut self, written: &ast::SigType) -> (Vec<TyVar>, Type, Type) {
        let mut reader = Reader::new(self);
        let (bound, body) = reader.bind_leading(written);
        let (ty, kind) = reader.infer(body);
        let settled = reader.settle(&bound);
        (settled.variables(), settled.apply(self, ty), settled.apply(self, kind))
    }

    fn read_with_wildcards(&mut self, written: &ast::Type, kind: Type, position: Position) -> Type {
        let mut reader = Reader::new(self);
        reader.wildcards = Wildcards::Metas;
        let ty = reader.check(written, kind);
        reader.default_kinds();
        self.check_validity(ty, position, written.span);
        self.zonk(ty)
    }

    /// Reports a signature that reduces to a `TypeError`. One in its context is for the callers to meet.
    fn check_type_errors(&mut self, mut ty: Type, span: Span) {
        while let TypeNode::Forall(_, body) | TypeNode::Qual(_, body) = *ty.unaliased().node() {
            ty = body;
        }
        if ty.flags().has_families() {
            let normal = self.normalise(ty);
            if !self.report_overflow(span)
                && let Some(message) = self.custom_error(normal)
            {
                self.report(Diagnostic::error(span, message));
            }
        }
    }
}

/// Whether a variable is inferred and only part of kinds, as `r` is in `forall {r} (a :: TYPE r). a`.
fn is_erasable(bound: &Bound, body: Type) -> bool {
    bound.visibility == Visibility::Inferred && !crate::unify::contains(body, bound.variable.ty())
}
