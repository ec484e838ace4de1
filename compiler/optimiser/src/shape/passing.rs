//! From the shapes of a function's arguments and result to the way that they are passed.

use tenon_core::{Newtypes, Rep, TypeList, Var};
use tenon_support::symbol;

use super::lattice::{Built, Shape};
use super::{Function, Uses};
use crate::convention::{self, Convention, How, Passing, Variant};
use crate::terms;
use crate::world::World;

const MOST_PARAM_SLOTS: usize = 12;
const MOST_JOIN_SLOTS: usize = 24;
const MOST_RESULT_SLOTS: usize = 8;

pub(super) fn choose(world: &World, function: &Function, uses: &[Uses]) -> Convention {
    let lambda = function.lambda;
    let most = if function.ty.is_none() { MOST_JOIN_SLOTS } else { MOST_PARAM_SLOTS };
    let mut spare = most.saturating_sub(lambda.params.len());
    let param = |(&param, shape): (&Var, &Shape)| {
        let Uses { is_matched, is_kept } = uses[param.id as usize];
        let is_number = matches!(shape, Shape::Built(variants) if convention::is_number_box(variants[0].con));
        let unboxed = passing(world, param, shape, param.is_lifted() && is_matched && (is_number || !is_kept));
        match spare.checked_sub(unboxed.slot_count().saturating_sub(1)) {
            Some(left) => {
                spare = left;
                unboxed
            }
            None => passing(world, param, shape, false),
        }
    };
    let params = lambda.params.iter().zip(&function.params).map(param).collect();
    Convention { type_params: lambda.type_params.clone(), params, result: result(world, function) }
}

fn result(world: &World, function: &Function) -> Option<Passing> {
    let (lambda, Shape::Built(variants)) = (function.lambda, &function.result) else { return None };
    let ty = world.applied_type(function.ty?, &terms::type_vars(&lambda.type_params), lambda.params.len());
    let mut model = Var::new(0, symbol!("result"), ty);
    if variants[0].con.is_unboxed_tuple() {
        model.rep = Rep::Tuple;
    }
    let passing = passing(world, model, &function.result, function.is_result_matched);
    let How::Unboxed(unboxed) = &passing.how else { return None };
    let gains = model.rep != Rep::Tuple || unboxed[0].fields.iter().any(|field| matches!(field.how, How::Unboxed(_)));
    (gains && passing.slot_count() <= MOST_RESULT_SLOTS).then_some(passing)
}

fn passing(world: &World, var: Var, shape: &Shape, may_unbox: bool) -> Passing {
    let how = match shape {
        Shape::Built(variants) if may_unbox && variants.iter().any(|built| !built.fields.is_empty()) => {
            variants.iter().map(|built| variant(world, var, built)).collect::<Option<_>>().map(How::Unboxed)
        }
        _ => None,
    };
    match (how, shape) {
        (Some(how), _) => Passing { var, how },
        (None, Shape::Built(_) | Shape::Evaluated) if var.is_lifted() => Passing { var, how: How::Evaluated },
        _ => Passing::as_it_is(var),
    }
}

fn variant(world: &World, var: Var, built: &Built) -> Option<Variant> {
    let con = built.con;
    // The type arguments where it was built may speak of another function's type variables.
    let seen = built.seen_at.map(|types| {
        types.map(|ty| if ty.flags().has_vars() && Rep::of(ty) == Rep::Lifted { tenon_core::Type::any() } else { ty })
    });
    let types = world.shows_constructor(var.ty, con).map(|types| TypeList::new(&types)).or(seen)?;
    let fields = convention::field_models(con, &types)
        .zip(&built.fields)
        .map(|(model, shape)| passing(world, model, shape, model.is_lifted()))
        .collect();
    Some(Variant { con, types, fields })
}
