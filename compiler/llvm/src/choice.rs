//! Chooses the functions that LLVM compiles. It gains on loops and arithmetic. On code that only allocates, matches
//! and calls, such as most thunks, the native back end does as well in a small part of the time.

use tenon_lir::{BinaryOp, Constant, Flow, Function, Instruction, Operation};

/// Some of LLVM's passes take quadratic time, so it never gets a function with more instructions than this.
const LARGEST_FUNCTION: usize = 20_000;
/// This many multiplications and floating-point operations make a function worth LLVM's time.
const MUCH_ARITHMETIC: usize = 8;

pub fn is_possible(function: &Function) -> bool {
    function.size() <= LARGEST_FUNCTION
}

pub fn is_worthwhile(function: &Function) -> bool {
    let instructions = || function.blocks.iter().flat_map(|block| &block.instructions);
    let flow = Flow::new(function);
    let loops = function.block_ids().any(|block| flow.is_loop_header(block));
    let itself = Some(Constant::Address(function.symbol, 0));
    let recurses =
        instructions().any(|it| matches!(it, Instruction::Call(call) if function.as_constant(call.callee) == itself));
    let is_arithmetic = |instruction: &&Instruction| matches!(instruction, Instruction::Assign(_, Operation::Binary(op, ..)) if op.is_float() || *op == BinaryOp::Multiply);
    !function.cold && (loops || recurses || instructions().filter(is_arithmetic).count() >= MUCH_ARITHMETIC)
}
