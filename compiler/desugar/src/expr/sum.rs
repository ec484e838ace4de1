//! Unboxed sums. No heap object holds an unboxed tuple, so an alternative that is one has its components as fields.

use tenon_core::{Alt, Expr, Pattern, Type, TypeList, Var, builtin};
use tenon_support::symbol;

use crate::Desugarer;

impl Desugarer<'_> {
    pub(super) fn build_sum(&mut self, index: usize, types: &[Type], value: Expr) -> Expr {
        let con = builtin::unboxed_sum(index, types);
        let whole = self.supply.fresh(symbol!("value"), types[index]);
        let (mut fields, mut tuples) = (Vec::new(), Vec::new());
        self.flatten(whole, &mut fields, &mut tuples);
        let built = Expr::Con(con, TypeList::new(types), fields.into_iter().map(Expr::Var).collect());
        let unpacked = tuples.into_iter().rfold(built, |body, (tuple, parts)| {
            self.switch(tuple, vec![Alt::new(Pattern::Con(builtin::unboxed_tuple(parts.len())), parts, body)])
        });
        Expr::let_in(whole, value, unpacked)
    }

    pub(super) fn sum_alternative(&mut self, index: usize, types: &[Type], whole: Var, body: Expr) -> Alt {
        let (mut fields, mut tuples) = (Vec::new(), Vec::new());
        self.flatten(whole, &mut fields, &mut tuples);
        let body = tuples.into_iter().fold(body, |body, (tuple, parts)| {
            let types = parts.iter().map(|part| part.ty).collect();
            let value =
                Expr::Con(builtin::unboxed_tuple(parts.len()), types, parts.into_iter().map(Expr::Var).collect());
            Expr::let_in(tuple, value, body)
        });
        Alt::new(Pattern::Con(builtin::unboxed_sum(index, types)), fields, body)
    }

    /// Names the values that are not tuples within `value`, and each tuple's components, outermost first.
    fn flatten(&mut self, value: Var, fields: &mut Vec<Var>, tuples: &mut Vec<(Var, Vec<Var>)>) {
        let Some(types) = builtin::unboxed_components(value.ty) else { return fields.push(value) };
        let parts: Vec<Var> = types.iter().map(|&ty| self.supply.fresh(symbol!("part"), ty)).collect();
        tuples.push((value, parts.clone()));
        parts.into_iter().for_each(|part| self.flatten(part, fields, tuples));
    }
}
