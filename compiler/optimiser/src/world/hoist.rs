//! The parts of a top-level value become top-level themselves, so that its users can see what it is.

use tenon_core::{Binding, Expr, Newtypes, Role, TyVar, Type, Var, builtin};
use tenon_support::{FxHashMap, Name};

use super::{Source, Stage, World};
use crate::terms;

/// In nodes: the fields of lists and of larger constant data stay in place, since nobody gains from seeing them.
const LARGEST_DATA: usize = 40;

impl World<'_> {
    pub(super) fn hoist(&self, source: &Source, stage: Stage, body: &mut Expr) -> bool {
        let (type_params, inner) = match body {
            Expr::Lam(lambda) if lambda.params.is_empty() => (lambda.type_params.clone(), &mut lambda.body),
            _ => (Vec::new(), body),
        };
        if !ends_in_value(inner) {
            return false;
        }
        let mut parts: Vec<(Var, Expr)> = Vec::new();
        loop {
            *inner = match inner.take() {
                Expr::Let(binding) => {
                    parts.push((binding.var, binding.value));
                    binding.body
                }
                Expr::LetRec(bindings, rest) => {
                    parts.extend(bindings);
                    *rest
                }
                end => break *inner = end,
            };
        }
        let reference = |name, ty| Expr::Global(name, ty).apply(&terms::type_vars(&type_params), Vec::new());
        let mut changed = !parts.is_empty();
        let mut replacements = FxHashMap::default();
        if let Some(itself) = terms::as_var(inner).and_then(|end| parts.iter().position(|(var, _)| *var == end)) {
            let (var, value) = parts.remove(itself);
            replacements.insert(var, reference(source.name, source.ty));
            *inner = value;
        }
        let names: Vec<Name> =
            parts.iter().map(|(var, _)| self.generate_name(source.name, var.name.as_str())).collect();
        replacements.extend(
            parts
                .iter()
                .zip(&names)
                .map(|((var, _), &name)| (*var, reference(name, Type::forall(&type_params, var.ty)))),
        );
        terms::substitute(inner, &replacements);
        for ((var, mut value), name) in parts.into_iter().zip(names) {
            terms::substitute(&mut value, &replacements);
            let role = if var.dictionary { Role::Dictionary } else { Role::Ordinary };
            self.define(Binding { inline: var.inline, role, ..abstracted(name, &type_params, var.ty, value) }, stage);
        }

        if let Expr::Con(con, _, fields) = inner
            && *con != builtin::cons()
            && fields.iter().all(|field| !matches!(field, Expr::Con(..)) || terms::fits(field, LARGEST_DATA))
        {
            for field in fields.iter_mut().filter(|field| !field.is_atom()) {
                let binding = abstracted(
                    self.generate_name(source.name, "field"),
                    &type_params,
                    self.type_of(field),
                    field.take(),
                );
                *field = reference(binding.name, binding.ty);
                self.define(binding, stage);
                changed = true;
            }
        }
        changed
    }
}

fn abstracted(name: Name, type_params: &[TyVar], ty: Type, value: Expr) -> Binding {
    Binding::new(name, Type::forall(type_params, ty), Expr::lambda(type_params.to_vec(), Vec::new(), value))
}

fn ends_in_value(expr: &Expr) -> bool {
    match expr {
        Expr::Let(binding) => ends_in_value(&binding.body),
        Expr::LetRec(_, body) => ends_in_value(body),
        _ => terms::is_value(expr) || terms::as_var(expr).is_some(),
    }
}
