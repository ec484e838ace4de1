//! From the demand on a parameter to the way that it is passed.

use tenon_core::{ConKind, Newtypes, Rep, TypeList, Var};

use super::lattice::{Demand, Need, Strictness};
use crate::convention::{self, How, Passing, Variant};
use crate::world::World;

/// Unboxing adds no parameters beyond this many; the rest would go through memory.
const MOST_SLOTS: usize = 12;
/// A join point's parameters are only variables of its function.
const MOST_JOIN_SLOTS: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Callee {
    /// A local function that is passed on, and so keeps its parameters.
    Escaping,
    Function,
    /// A recursive function.
    Loop,
    JoinPoint,
}

/// Also changes each demand to what the caller meets: an argument that is not taken apart is needed whole.
pub fn choose(world: &World, params: &[Var], demands: &mut [Demand], callee: Callee) -> Vec<Passing> {
    let most = if callee == Callee::JoinPoint { MOST_JOIN_SLOTS } else { MOST_SLOTS };
    let mut chooser = Chooser { world, callee, spare: most.saturating_sub(params.len()) };
    params.iter().zip(demands).map(|(&param, demand)| chooser.passing(param, demand)).collect()
}

struct Chooser<'a> {
    world: &'a World<'a>,
    callee: Callee,
    spare: usize,
}

impl Chooser<'_> {
    fn passing(&mut self, var: Var, demand: &mut Demand) -> Passing {
        let is_droppable =
            self.callee != Callee::Escaping && !matches!(var.rep, Rep::Void | Rep::Unlifted | Rep::Tuple);
        if demand.need == Need::Nothing && is_droppable {
            return Passing { var, how: How::Dropped };
        }
        let is_strict = var.is_lifted() && (var.evaluated || demand.is_strict());
        if let Some(variant) = self.unboxed(var, demand, is_strict) {
            return Passing { var, how: How::Unboxed(vec![variant]) };
        }
        // While a loop is being worked out, a join point may not show yet that its value is matched.
        let is_provisional =
            demand.fields.is_none() && self.callee == Callee::JoinPoint && demand.need != Need::Nothing;
        if !is_provisional {
            demand.need = Need::Whole;
        }
        let is_evaluated = is_strict && (var.evaluated || demand.strictness != Strictness::Hyper);
        Passing { var, how: if is_evaluated { How::Evaluated } else { How::AsItIs } }
    }

    fn unboxed(&mut self, var: Var, demand: &mut Demand, is_strict: bool) -> Option<Variant> {
        let con = demand.fields.as_ref()?.0;
        let is_rebuilt_cheaply = match demand.need {
            Need::Nothing | Need::Head => true,
            Need::Returned => {
                self.callee != Callee::Function || demand.fields.iter().all(|(_, fields)| fields.len() <= 4)
            }
            Need::Whole => convention::is_number_box(con),
        };
        if !is_strict || !is_rebuilt_cheaply || self.callee == Callee::Escaping || con.kind != ConKind::Data {
            return None;
        }
        let types = self.world.shows_constructor(var.ty, con)?;
        let whole =
            Demand::new(Strictness::Lazy, if demand.need >= Need::Returned { Need::Returned } else { Need::Nothing });
        let mut demands: Vec<Demand> = (0..con.fields().len()).map(|index| demand.field(index).both(&whole)).collect();
        let added = demands.iter().filter(|field| field.need != Need::Nothing).count().saturating_sub(1);
        self.spare = self.spare.checked_sub(added)?;
        let fields = convention::field_models(con, &types)
            .zip(&mut demands)
            .map(|(model, demand)| self.passing(model, demand))
            .collect();
        (demand.need, demand.fields) = (demand.need.min(Need::Returned), Some((con, demands.into())));
        Some(Variant { con, types: TypeList::new(&types), fields })
    }
}
