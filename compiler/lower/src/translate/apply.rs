//! Function calls: direct where the function is known, else by eval/apply.

use tenon_core::{Expr, Var};
use tenon_lir::Value;

use super::{Names, Translator, classes};
use crate::code::{Callee, Class, Exit, Known, Operand, Operands};
use crate::context::{Global, GlobalKind};
use crate::helpers::Helper;

impl<'core> Translator<'core> {
    /// The top-level function that a term names, with its parameters.
    fn top_level_function(&self, expr: &Expr) -> Option<(&'core Global<'core>, &'core [Var])> {
        let Expr::Global(name, _) = expr else { return None };
        let global = self.context.global(*name);
        if let GlobalKind::Function { params, .. } = global.kind { Some((global, params)) } else { None }
    }

    /// How many arguments a partial application of a top-level function lacks.
    pub(super) fn missing_arguments(&self, expr: &Expr) -> Option<usize> {
        let Expr::App(function, _, args) = expr else { return None };
        self.top_level_function(function)?.1.len().checked_sub(args.len()).filter(|&missing| missing > 0)
    }

    pub(super) fn partial_application(
        &mut self,
        expr: &'core Expr,
        pointer: Option<Value>,
        names: Option<Names>,
    ) -> Operand {
        let Expr::App(function, _, args) = expr else { unreachable!("only an application lacks arguments") };
        self.close_over(function, args, pointer, names)
    }

    /// A closure that calls a top-level function with these arguments and then its own.
    fn close_over(
        &mut self,
        function: &Expr,
        args: &'core [Expr],
        pointer: Option<Value>,
        names: Option<Names>,
    ) -> Operand {
        let (global, params) = self.top_level_function(function).expect("the function is known");
        let held = self.arguments(args);
        self.closure(&classes(&params[args.len()..]), pointer, names, |this, rest| {
            let enclosing = this.outer.last().expect("a closure is inside something");
            let mut operands: Operands = held.iter().map(|&operand| this.frame.capture(operand, enclosing)).collect();
            operands.extend_from_slice(rest);
            this.call_top_level(global, operands, Exit::Return);
        })
    }

    pub(super) fn apply(&mut self, function: &'core Expr, args: &'core [Expr], exit: Exit) {
        let Some((global, params)) = self.top_level_function(function) else {
            let function = match self.atom(function) {
                Some(function) => function,
                None => match self.results(function, &[Class::Pointer]) {
                    Some(results) => results[0].evaluated_if(true),
                    None => return,
                },
            };
            let operands = self.arguments(args);
            return self.apply_value(function, &operands, exit);
        };
        if args.len() < params.len() {
            let closure = self.close_over(function, args, None, None);
            self.allocate_pending();
            return self.code().deliver(&[closure], exit);
        }
        let (now, later) = args.split_at(params.len());
        let operands = self.arguments(now);
        if later.is_empty() {
            return self.call_top_level(global, operands, exit);
        }
        let done = self.code().block(&[Class::Pointer]);
        self.call_top_level(global, operands, Exit::To(done));
        if let Some(results) = self.code().resume(done) {
            let operands = self.arguments(later);
            self.apply_value(results[0].evaluated_if(true), &operands, exit);
        }
    }

    fn call_top_level(&mut self, global: &Global, mut operands: Operands, mut exit: Exit) {
        let callee = match global.kind {
            GlobalKind::Function { params, is_direct: true } => {
                self.force_evaluated(params, &mut operands);
                Callee::Direct(global.code)
            }
            // It has no free variables, so it never looks at its closure.
            _ => Callee::Closure(Operand::word(self.code().void().value), self.code().address(global.code, 0)),
        };
        if global.diverges {
            self.code().mark_cold();
            if exit != Exit::Return {
                exit = Exit::To(self.code().block(&[]));
            }
        }
        self.code().call_function(callee, &operands, exit);
    }

    fn apply_value(&mut self, function: Operand, operands: &[Operand], exit: Exit) {
        match function.known {
            Known::Closure { code, arity } if arity <= operands.len() => {
                let (callee, (now, later)) =
                    (Callee::Closure(function, self.code().address(code, 0)), operands.split_at(arity));
                if later.is_empty() {
                    return self.code().call_function(callee, now, exit);
                }
                let done = self.code().block(&[Class::Pointer]);
                self.code().call_function(callee, now, Exit::To(done));
                let result = self.code().resume_reached(done)[0];
                self.apply_value(result.evaluated_if(true), later, exit);
            }
            _ => {
                let helper = Helper::apply(operands);
                let general = helper.symbol(self.context);
                self.unit.helpers.push(helper);
                let entry = match function.known {
                    Known::Thunk | Known::Closure { .. } => self.code().address(general, 0),
                    _ => self.code().entry_point(function, operands.len(), general),
                };
                self.code().call_function(Callee::Closure(function, entry), operands, exit);
            }
        }
    }
}
