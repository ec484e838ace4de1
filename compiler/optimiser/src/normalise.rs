//! From `Form::Desugared` to `Form::Prepared`: unlifted arguments and bindings are computed by `Case`, and the
//! primops that only abbreviate Core are spelt out.

use tenon_core::{Expr, Literal, Newtypes, Operation, PrimOp, Rep, VarSupply, builtin};
use tenon_support::symbol;

use crate::terms::{self, Step};

/// The variables of the result are numbered from 0.
pub fn normalise(expr: &Expr, newtypes: &dyn Newtypes) -> Expr {
    let (mut expr, mut supply) = (expr.clone(), VarSupply::default());
    terms::rename_binders(&mut expr, &mut supply);
    Normaliser { newtypes, supply }.expr(&mut expr);
    expr
}

struct Normaliser<'a> {
    newtypes: &'a dyn Newtypes,
    supply: VarSupply,
}

impl Normaliser<'_> {
    fn expr(&mut self, expr: &mut Expr) {
        expr.for_each_child_mut(|child| self.expr(child));
        terms::flatten_call(expr);
        match expr {
            Expr::Let(binding) if !binding.var.is_lifted() => {
                *expr = Expr::force(binding.value.take(), binding.var, binding.body.take());
            }
            Expr::Lam(lambda) if matches!(lambda.body, Expr::Lam(_)) => {
                *expr = Expr::lambda(
                    std::mem::take(&mut lambda.type_params),
                    std::mem::take(&mut lambda.params),
                    lambda.body.take(),
                );
            }
            Expr::App(_, _, args) | Expr::Con(_, _, args) | Expr::Prim(_, _, args) | Expr::Jump(_, _, args) => {
                let steps = args.iter_mut().filter_map(|arg| self.compute_unlifted(arg)).collect();
                self.spell_out(expr);
                *expr = terms::wrap(steps, expr.take());
            }
            _ => {}
        }
    }

    fn compute_unlifted(&mut self, arg: &mut Expr) -> Option<Step> {
        match arg {
            Expr::Lam(lambda) if !lambda.params.is_empty() => return None,
            Expr::Con(con, ..)
                if con.type_name.module() != builtin::prim_module() || con.type_name == builtin::list() =>
            {
                return None;
            }
            Expr::Var(_) | Expr::Lit(_) => return None,
            _ => {}
        }
        let ty = self.newtypes.type_of(arg);
        (Rep::of(ty) != Rep::Lifted).then(|| {
            let var = self.supply.fresh(symbol!("arg"), ty);
            Step::force(std::mem::replace(arg, Expr::Var(var)), var)
        })
    }

    fn spell_out(&mut self, expr: &mut Expr) {
        let Expr::Prim(Operation::Prim(op), _, args) = expr else { return };
        *expr = match (*op, &mut args[..]) {
            (PrimOp::Seq, [first, second]) => {
                let binder = self.supply.fresh(symbol!("forced"), self.newtypes.type_of(first));
                Expr::force(first.take(), binder, second.take())
            }
            (PrimOp::Coerce, [.., value]) => value.take(),
            (PrimOp::RealWorld, _) => Expr::Lit(Literal::Void),
            (PrimOp::RunState, [action]) => {
                let world = builtin::world_type();
                let token = self.supply.fresh(symbol!("s"), world);
                Expr::force(
                    Expr::prim(PrimOp::FreshToken, world, Vec::new()),
                    token,
                    action.take().apply(&[], vec![token.into()]),
                )
            }
            _ => return,
        };
    }
}
