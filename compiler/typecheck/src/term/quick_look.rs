//! Impredicative instantiation, after Serrano, Hage, Peyton Jones and Vytiniotis, *A quick look at impredicativity*.
//!
//! Before an application's arguments are checked, those that are applications of variables are looked at for
//! polymorphic types that a type variable of the function has to stand for. The look emits no constraints.

use tenon_core::{Type, TypeNode};
use tenon_syntax::ast::{self, ExprKind, Resolution};

use super::Terms;
use super::application::{Argument, spine};

/// Each application looks at its own arguments, so an unlimited look would take time quadratic in their nesting.
const DEPTH_LIMIT: u32 = 6;

impl Terms<'_, '_> {
    pub(super) fn look_at_argument(&mut self, argument: &ast::Expr, parameter: Type, depth: u32) {
        if self.checker.as_polymorphic(parameter).is_some() {
            return;
        }
        let Some(found) = self.look(argument, depth).map(|ty| self.checker.zonk(ty)) else { return };
        // A naked type variable could also stand for a generalisation of a type that has metas.
        let is_guarded = !matches!(self.checker.shallow(parameter).node(), TypeNode::Meta(_));
        if is_guarded || !found.flags().has_metas() {
            self.share_polytypes(parameter, found);
        }
    }

    /// The type of an application of a variable or constructor, as far as polymorphic parts go.
    fn look(&mut self, expr: &ast::Expr, depth: u32) -> Option<Type> {
        let (function, arguments) = spine(expr);
        let environment = &self.checker.environment;
        let mut ty = match &function.kind {
            _ if depth > DEPTH_LIMIT => return None,
            ExprKind::Var(ident) => match (self.variables.get(&ident.resolution), ident.resolution) {
                (Some(entry), _) => entry.variable.ty(),
                (None, Resolution::Global(name)) => environment.value(name)?.ty,
                _ => return None,
            },
            ExprKind::Con(ident) => environment.constructor(ident.name())?.ty,
            ExprKind::Annotated(_, written) if !crate::kinds::has_wildcards(&written.body) => {
                self.checker.read_unchecked_signature(written).ty
            }
            _ => return None,
        };
        for argument in arguments {
            let Argument::Value(value) = argument else { return None };
            let opened = self.open_without_evidence(ty);
            let parameter;
            (parameter, ty) = self.as_function(opened)?;
            self.look_at_argument(value, parameter, depth + 1);
        }
        Some(self.open_without_evidence(ty))
    }

    fn open_without_evidence(&mut self, mut ty: Type) -> Type {
        while let Some(polymorphic) = self.checker.as_polymorphic(ty) {
            ty = match *polymorphic.node() {
                TypeNode::Qual(_, rest) => rest,
                _ => polymorphic.instantiate_with(|binder| self.checker.fresh_meta_for(binder.name, binder.kind)),
            };
        }
        ty
    }

    /// Lets the metas of `ty` stand for the polymorphic types that `other` has in their places.
    pub(super) fn share_polytypes(&mut self, ty: Type, other: Type) {
        let (ty, other) = (self.checker.shallow(ty), self.checker.zonk(other));
        if other.flags().has_foralls()
            && !self.checker.bind_impredicative(ty, other)
            && let (Some((function, argument)), Some((other_function, other_argument))) =
                (ty.split_application(), other.split_application())
        {
            self.share_polytypes(function, other_function);
            self.share_polytypes(argument, other_argument);
        }
    }
}
