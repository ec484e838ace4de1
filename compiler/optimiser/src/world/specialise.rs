//! Copies of functions for constant arguments: dictionaries, and known functions.
//!
//! A copy stays polymorphic in every type that those do not fix. So a constant dictionary is an atom: a
//! global, applied at most to types.

use std::sync::LazyLock;

use tenon_core::{Binding, Expr, Lambda, Newtypes, Role, Substitution, TyVar, Type, TypeList, TypeNode, Var, builtin};
use tenon_support::{Name, symbol};

use super::{Source, Stage, Table, World};
use crate::terms;

/// Polymorphic recursion asks for copies at ever larger types. It gets this many.
const GROWING_COPIES: usize = 3;
/// No copy has more type parameters.
const PLACEHOLDERS: usize = 48;
/// In nodes: no copy is made at larger types.
const LARGEST_TYPES: usize = 20_000;

/// In nodes.
const LARGEST_EVIDENCE: usize = 40;

/// The function, its type arguments, and its constant arguments.
type Key = (Name, TypeList, Vec<Constant>);

#[derive(PartialEq, Eq, Hash)]
struct Constant {
    position: usize,
    name: Name,
    types: TypeList,
    /// The types of the atoms that it is applied to.
    captured: TypeList,
}

/// What copies are made from, and the stage at which they start.
#[derive(Clone, Copy)]
pub struct Template {
    pub source: &'static Source,
    pub body: &'static Expr,
    pub stage: Stage,
}

#[derive(Default)]
pub struct Specialisations {
    copies: Table<Key, Option<&'static Source>>,
    /// Constant evidence that no instance builds, such as that of an equality, by its text.
    evidence: Table<String, Name>,
}

/// Where a copy comes from.
#[derive(Clone, Copy)]
pub struct Ancestry {
    origin: Name,
    type_size: usize,
    /// The binding in which it was first called.
    caller: &'static Source,
}

/// Numbers the free variables of types in order of appearance, so that equal keys are found equal.
#[derive(Default)]
struct Abstraction {
    /// What each placeholder stands for at the call.
    actual: Vec<Type>,
}

fn placeholders() -> &'static [TyVar] {
    static VARS: LazyLock<Vec<TyVar>> =
        LazyLock::new(|| (0..PLACEHOLDERS).map(|_| TyVar::new(symbol!("p"), builtin::lifted_kind())).collect());
    &VARS
}

impl Abstraction {
    fn hide(&mut self, ty: Type) -> Type {
        self.actual.push(ty);
        placeholders().get(self.actual.len() - 1).map_or_else(Type::any, |var| var.ty())
    }

    fn hide_variables(&mut self, ty: Type) -> Type {
        match ty.node() {
            _ if !ty.flags().has_vars() => ty,
            TypeNode::Var(_) => {
                match self.actual.iter().position(|&seen| seen == ty).and_then(|index| placeholders().get(index)) {
                    Some(placeholder) => placeholder.ty(),
                    None => self.hide(ty),
                }
            }
            _ => ty.map_children(|child| self.hide_variables(child)),
        }
    }
}

fn add_size(ty: Type, size: &mut usize) {
    *size += 1;
    if *size <= LARGEST_TYPES {
        ty.for_each_child(|child| add_size(child, size));
    }
}

impl World<'_> {
    /// The atom for evidence that is constant.
    pub fn constant_dictionary(&self, evidence: &Expr, owner: Name) -> Option<Expr> {
        match evidence.erased() {
            Expr::Global(name, _) => self.is_dictionary(*name).then(|| evidence.clone()),
            Expr::Con(..) if terms::fits(evidence, LARGEST_EVIDENCE) && terms::free_vars([evidence]).is_empty() => {
                let ty = self.type_of(evidence);
                let define = || {
                    let binding = Binding::new(self.generate_name(owner, "evidence"), ty, evidence.clone());
                    self.register(self.new_source(Binding { role: Role::Dictionary, ..binding }, self.first_stage()))
                        .name
                };
                Some(Expr::Global(
                    *self.specialisations.evidence.borrow_mut().entry(format!("{evidence:#}")).or_insert_with(define),
                    ty,
                ))
            }
            _ => None,
        }
    }

    /// The copy of a function for these constant arguments. Each is
    /// a global applied to atoms, which the copy takes in its place. Gives the copy applied to its types, and the type
    /// arguments that are left.
    pub fn specialise(
        &self,
        template: Template,
        types: TypeList,
        constants: &[(usize, Expr)],
        caller: Name,
    ) -> Option<(Expr, TypeList)> {
        let lambda = terms::as_function(template.body)?;
        let mut fixed = Vec::new();
        constants.iter().for_each(|(index, _)| lambda.params[*index].ty.collect_vars(&mut fixed));
        let mut abstraction = Abstraction::default();
        let pattern = |(param, &ty): (&TyVar, &Type)| {
            if fixed.contains(param) { abstraction.hide_variables(ty) } else { abstraction.hide(ty) }
        };
        let patterns: TypeList = lambda.type_params.iter().zip(types.iter()).map(pattern).collect();
        let constant = |(position, argument): &(usize, Expr)| match terms::split_call(argument) {
            (Expr::Global(name, _), types, captured) => Some(Constant {
                position: *position,
                name: *name,
                types: types.map(|ty| abstraction.hide_variables(ty)),
                captured: captured.iter().map(|atom| abstraction.hide_variables(self.type_of(atom))).collect(),
            }),
            _ => None,
        };
        let key = (template.source.name, patterns, constants.iter().map(constant).collect::<Option<_>>()?);
        let type_params = placeholders().get(..abstraction.actual.len())?;

        let known = self.specialisations.copies.borrow().get(&key).copied();
        let copy = known.unwrap_or_else(|| {
            let copy = self.copy(template, type_params, &key, self.source(caller));
            self.specialisations.copies.borrow_mut().insert(key, copy);
            copy
        })?;
        let applied = Expr::Global(copy.name, copy.ty).apply(&abstraction.actual, Vec::new());
        Some((applied, TypeList::new(&types[patterns.len()..])))
    }

    fn copy(
        &self,
        template: Template,
        type_params: &[TyVar],
        key: &Key,
        caller: &'static Source,
    ) -> Option<&'static Source> {
        let (Template { source, body, stage }, (_, patterns, constants)) = (template, key);
        let mut type_size = 0;
        patterns.iter().for_each(|&ty| add_size(ty, &mut type_size));
        let ancestors = std::iter::successors(caller.ancestry.as_ref(), |ancestry| ancestry.caller.ancestry.as_ref());
        let smaller = ancestors.filter(|ancestry| ancestry.origin == source.name && ancestry.type_size <= type_size);
        if type_size > LARGEST_TYPES || smaller.take(GROWING_COPIES).count() == GROWING_COPIES {
            return None;
        }
        if !std::ptr::eq(body, source.body) && !self.affords(body) {
            return None;
        }

        // The copy's own variables are not the shared placeholders, which a copy inlined in it would capture.
        let own: Vec<TyVar> = type_params.iter().map(|param| param.renamed()).collect();
        let rename = Substitution::new(type_params, &terms::type_vars(&own));
        let (lambda, patterns) = (terms::as_function(body)?, rename.apply_all(*patterns));
        let (mut supply, mut params) = (body.supply(), Vec::new());
        let argument = |(index, param): (usize, &Var)| {
            let first = params.len();
            let Some(constant) = constants.iter().find(|constant| constant.position == index) else {
                params.push(Var { ty: param.ty.substitute(&lambda.type_params, &patterns), ..supply.rename(*param) });
                return params[first].into();
            };
            params.extend(constant.captured.iter().map(|&ty| supply.fresh(symbol!("captured"), rename.apply(ty))));
            let global = Expr::Global(constant.name, self.source(constant.name).ty);
            global.apply(&rename.apply_all(constant.types), terms::vars(&params[first..]))
        };
        let args: Vec<Expr> = lambda.params[..=constants.last()?.position].iter().enumerate().map(argument).collect();
        let result = self.applied_type(source.ty, &patterns, args.len());
        let copy = Lambda { type_params: own, params, body: Expr::App(Box::new(body.clone()), patterns, args) };
        let binding = Binding {
            name: self.generate_name(source.name, "spec"),
            ty: copy.type_with_result(result),
            body: Expr::lambda(copy.type_params, copy.params, copy.body),
            inline: source.inline,
            role: source.role,
        };
        Some(self.register(Source {
            has_one_caller: source.has_one_caller,
            names_another_dictionary: source.names_another_dictionary,
            floats_out: source.floats_out && stage == self.first_stage(),
            ancestry: Some(Ancestry { origin: source.name, type_size, caller }),
            ..self.new_source(binding, stage)
        }))
    }
}
