//! Primitive operations and foreign calls.

mod arithmetic;
mod array;
mod bytes;
mod control;
mod foreign;

use smallvec::smallvec;
use tenon_core::{Expr, Operation, PrimOp};
use tenon_layout::{Descriptor, FIRST_TAG, Kind};
use tenon_lir::{Section, Word};

use super::Translator;
use crate::code::{Class, Exit, Operand, Operands};

impl<'core> Translator<'core> {
    pub(super) fn operation(&mut self, operation: Operation, args: &'core [Expr], exit: Exit) {
        let mut operands = self.arguments(args);
        let results = match operation {
            Operation::Foreign(call) => {
                foreign::call(&mut self.frame.code, &call, &operands, self.context.has_callbacks)
            }
            Operation::Prim(PrimOp::Raise | PrimOp::RaiseIO) => {
                self.code().mark_cold();
                self.code().enter_runtime("tenon_raise", &operands[..1], &[]);
                return;
            }
            Operation::Prim(PrimOp::SmallArrayLiteral | PrimOp::DoubletonSmallArray) => {
                smallvec![self.array_literal(&operands)]
            }
            Operation::Prim(op) => {
                // Values are never of no size, but `touch#` may be given anything.
                operands.retain(|operand| operand.class != Class::Void || op == PrimOp::Touch);
                let families = [arithmetic::lower, array::lower, bytes::lower, control::lower];
                let results = families.into_iter().find_map(|lower| lower(self.code(), op, &operands));
                results.unwrap_or_else(|| panic!("`{}` is left to the optimiser", op.row().name))
            }
        };
        self.code().deliver(&results, exit);
    }

    fn array_literal(&mut self, elements: &[Operand]) -> Operand {
        let header = Word::Int(Descriptor::of_kind(Kind::SmallArray, elements.len()).0 as i64);
        match elements.iter().map(|element| self.code().as_static(element.value)).collect() {
            // `unsafeThawSmallArray#` may write even to this.
            Some(words) => Operand::evaluated(self.static_object(header, words, FIRST_TAG, Section::Writable, None)),
            None => array::of_elements(self.code(), Kind::SmallArray, elements),
        }
    }
}

fn one(result: Operand) -> Option<Operands> {
    Some(smallvec![result])
}

/// For an operation that gives only a state token.
fn nothing() -> Option<Operands> {
    Some(Operands::new())
}
