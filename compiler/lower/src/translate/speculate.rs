//! Run-time speculation. Where a thunk's body is cheap and cannot fail once its operands are evaluated, the code tests
//! whether they are, and if so computes the value at once. It allocates the thunk only otherwise.
//!
//! The body is translated as usual, except that whatever would evaluate a thunk or make a call gives up instead.

use tenon_core::{Effect, Expr, Literal, Operation, Pattern, PrimOp, TypeNode, Var};

use super::Translator;
use crate::code::{Class, Exit, Known, Operand};
use crate::constructor;

/// About twice the cost of building a thunk, in the units of the primop table.
const MAX_COST: u32 = 26;

/// Whether the variable's type shows that it is data. One whose type is a variable may hold something else outside
/// the match that refines it: Note [Core has no casts].
pub fn has_settled_type(var: &Var) -> bool {
    matches!(var.ty.node(), TypeNode::Con(..)) && var.ty != tenon_core::Type::any()
}

/// Whether speculated code carries out this node.
pub fn is_step(expr: &Expr) -> bool {
    match expr {
        Expr::Var(_) | Expr::Lit(_) | Expr::Jump(..) | Expr::Join(_, false, _) => true,
        Expr::Con(_, _, args) => args.iter().all(|arg| arg.is_atom() || matches!(arg, Expr::Con(..)) && is_step(arg)),
        Expr::Prim(Operation::Prim(op), _, args) => args.iter().all(Expr::is_atom) && cannot_fail(*op, args),
        Expr::Case(case) => match (&case.scrutinee, case.alts.first().map(|alt| alt.pattern)) {
            (_, None) => false,
            // Reading a number is harmless whatever the value is.
            (Expr::Var(var), Some(Pattern::Con(con))) => has_settled_type(var) || constructor::as_number(con).is_some(),
            _ => true,
        },
        _ => false,
    }
}

fn cannot_fail(op: PrimOp, args: &[Expr]) -> bool {
    use PrimOp::*;
    match op {
        IntQuot | IntRem | IntQuotRem | WordQuot | WordRem | WordQuotRem => {
            matches!(args[1], Expr::Lit(Literal::Int(_, divisor)) if divisor > 0)
        }
        _ => op.row().effect == Effect::Pure,
    }
}

#[derive(Default)]
struct Survey {
    cost: u32,
    /// Some path gives up whatever the operands' state.
    has_slow_path: bool,
    gives_number: bool,
    gives_other: bool,
}

impl<'core> Translator<'core> {
    pub(super) fn may_speculate(&mut self, expr: &Expr) -> bool {
        if self.outer.is_empty() || self.frame.is_in_group || !is_step(expr) {
            return false;
        }
        let mut survey = Survey::default();
        self.survey(expr, true, &mut survey);
        // In arithmetic, the slow paths are for overflow and errors. Elsewhere they are as likely as the others.
        survey.cost <= MAX_COST && if survey.gives_other { !survey.has_slow_path } else { survey.gives_number }
    }

    fn survey(&mut self, expr: &Expr, is_result: bool, survey: &mut Survey) {
        if survey.cost > MAX_COST {
            return;
        }
        if !is_step(expr) {
            survey.cost += 1;
            survey.has_slow_path = true;
            return;
        }
        match expr {
            Expr::Case(case) => {
                let is_thunk = |var| self.frame.locals.get(var).is_some_and(|operand| operand.known == Known::Thunk);
                if matches!(&case.scrutinee, Expr::Var(var) if is_thunk(var)) || !is_step(&case.scrutinee) {
                    survey.cost += MAX_COST + 1;
                }
                survey.cost += u32::from(case.binder.is_lifted()) + case.alts.len() as u32 - 1;
                self.survey(&case.scrutinee, false, survey);
                case.alts.iter().for_each(|alt| self.survey(&alt.body, is_result, survey));
            }
            Expr::Join(points, _, body) => {
                self.survey(body, is_result, survey);
                self.survey(&points[0].lambda.body, is_result, survey);
            }
            Expr::Jump(_, _, args) => survey.cost += if args.iter().all(Expr::is_atom) { 1 } else { MAX_COST },
            Expr::Con(con, _, args) => {
                let is_number = matches!(con.fields(), [field] if Class::from(field.rep) != Class::Pointer);
                survey.gives_number |= is_result && is_number;
                survey.gives_other |= is_result && !is_number;
                survey.cost += args.len() as u32;
                args.iter().for_each(|arg| self.survey(arg, false, survey));
            }
            Expr::Prim(operation, ..) => {
                survey.gives_other |= is_result;
                survey.cost += operation.cost();
            }
            _ => survey.gives_other |= is_result,
        }
    }

    pub(super) fn speculate(&mut self, expr: &'core Expr) -> Operand {
        let (done, give_up) = (self.code().block(&[Class::Pointer]), self.code().block(&[]));
        let enclosing = self.frame.give_up.replace(give_up);
        self.expr(expr, Exit::To(done));
        self.frame.give_up = enclosing;
        if self.code().resume(give_up).is_some() {
            let thunk = self.thunk(expr, None, None);
            self.allocate_pending();
            self.code().go_to(done, &[thunk]);
        }
        // Only ill-typed code, which cannot run, gives no pointer at all.
        self.code().resume(done).map_or_else(|| Operand::evaluated(self.code().int(1)), |results| results[0])
    }
}
