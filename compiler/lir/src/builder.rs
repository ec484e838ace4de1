//! Builds one function, an instruction at a time. Builders share nothing but [`crate::Symbols`], so each thread
//! can have its own.
//!
//! The builder does no folding, and its user need do none: the clean-ups fold constants and offsets, merge equal
//! operations and loads, thread jumps, and drop what is unused, unreachable, or a parameter with only one value.

use crate::{
    Address, BinaryOp, BlockId, Call, Comparison, Constant, Convention, Function, Instruction, Likelihood, Operation,
    Scalar, Symbol, Target, Terminator, Type, UnaryOp, Value, Values,
};

pub struct Builder {
    /// Open to its user, for the alignment, the prefix and the types of values.
    pub function: Function,
    current: BlockId,
}

impl Builder {
    /// Starts a function at its entry block.
    pub fn new(symbol: Symbol, parameter_types: &[Type]) -> Builder {
        let mut function = Function::new(symbol);
        let current = function.new_block(parameter_types);
        Builder { function, current }
    }

    /// A block that was given no terminator ends in `Unreachable`.
    pub fn finish(self) -> Function {
        self.function
    }

    pub fn new_block(&mut self, parameter_types: &[Type]) -> BlockId {
        self.function.new_block(parameter_types)
    }

    pub fn new_cold_block(&mut self, parameter_types: &[Type]) -> BlockId {
        let block = self.new_block(parameter_types);
        self.function[block].cold = true;
        block
    }

    pub fn parameters(&self, block: BlockId) -> Values {
        self.function[block].parameters.clone()
    }

    pub fn current_block(&self) -> BlockId {
        self.current
    }

    /// Further instructions go to the end of `block`, before its terminator. Blocks may be filled in any order.
    pub fn switch_to(&mut self, block: BlockId) {
        self.current = block;
    }

    pub fn int(&mut self, value: i64) -> Value {
        self.function.constant(Constant::Int(value))
    }

    pub fn f64(&mut self, value: f64) -> Value {
        self.function.constant(Constant::F64(value.to_bits()))
    }

    pub fn f32(&mut self, value: f32) -> Value {
        self.function.constant(Constant::F32(value.to_bits()))
    }

    pub fn address(&mut self, symbol: Symbol, offset: i32) -> Value {
        self.function.constant(Constant::Address(symbol, offset))
    }

    pub fn undefined(&mut self, ty: Type) -> Value {
        self.function.constant(Constant::Undefined(ty))
    }

    /// Appends an operation. If it is ill typed, the verifier says so.
    pub fn assign(&mut self, operation: Operation) -> Value {
        let ty = operation.result_type(|value| self.function.type_of(value)).unwrap_or(Type::I64);
        let result = self.function.new_value(ty);
        self.push(Instruction::Assign(result, operation));
        result
    }

    pub fn unary(&mut self, op: UnaryOp, operand: Value) -> Value {
        self.assign(Operation::Unary(op, operand))
    }

    pub fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Value {
        self.assign(Operation::Binary(op, left, right))
    }

    pub fn binary_int(&mut self, op: BinaryOp, left: Value, right: i64) -> Value {
        let right = self.int(right);
        self.binary(op, left, right)
    }

    pub fn compare(&mut self, comparison: Comparison, left: Value, right: Value) -> Value {
        self.assign(Operation::Compare(comparison, left, right))
    }

    pub fn compare_int(&mut self, comparison: Comparison, left: Value, right: i64) -> Value {
        let right = self.int(right);
        self.compare(comparison, left, right)
    }

    pub fn select(&mut self, condition: Value, if_nonzero: Value, if_zero: Value) -> Value {
        self.assign(Operation::Select(condition, if_nonzero, if_zero))
    }

    /// The unsigned quotient and remainder of the 128-bit number `high:low`. Needs `high < divisor`.
    pub fn divide_wide(&mut self, high: Value, low: Value, divisor: Value) -> (Value, Value) {
        let quotient = self.assign(Operation::DivideWide(high, low, divisor));
        let product = self.binary(BinaryOp::Multiply, quotient, divisor);
        (quotient, self.binary(BinaryOp::Subtract, low, product))
    }

    pub fn load(&mut self, scalar: Scalar, address: Address) -> Value {
        self.assign(Operation::Load(scalar, address))
    }

    pub fn store(&mut self, scalar: Scalar, address: Address, value: Value) {
        self.push(Instruction::Store(scalar, address, value));
    }

    /// Calls a function, and reads results of these types: Note [The calling convention].
    pub fn call(&mut self, callee: Value, arguments: &[Value], result_types: &[Type]) -> Values {
        self.call_with(Convention::Haskell, callee, arguments, result_types)
    }

    pub fn call_c(&mut self, callee: Value, arguments: &[Value], result_type: Option<Type>) -> Option<Value> {
        self.call_with(Convention::C, callee, arguments, result_type.as_slice()).first().copied()
    }

    fn call_with(&mut self, convention: Convention, callee: Value, arguments: &[Value], types: &[Type]) -> Values {
        let results: Values = types.iter().map(|&ty| self.function.new_value(ty)).collect();
        let call = Call { convention, callee, arguments: arguments.into(), results: results.clone() };
        self.push(Instruction::Call(Box::new(call)));
        results
    }

    pub fn jump(&mut self, block: BlockId, arguments: &[Value]) {
        self.terminate(Terminator::Jump(Target::new(block, arguments)));
    }

    pub fn branch(
        &mut self,
        condition: Value,
        likelihood: Likelihood,
        if_nonzero: impl Into<Target>,
        if_zero: impl Into<Target>,
    ) {
        self.terminate(Terminator::Branch { condition, likelihood, targets: [if_nonzero.into(), if_zero.into()] });
    }

    pub fn switch(&mut self, scrutinee: Value, cases: Vec<(i64, Target)>, default: impl Into<Target>) {
        self.terminate(Terminator::Switch { scrutinee, cases, default: default.into() });
    }

    pub fn return_values(&mut self, values: &[Value]) {
        self.terminate(Terminator::Return(values.into()));
    }

    pub fn tail_call(&mut self, callee: Value, arguments: &[Value]) {
        self.terminate(Terminator::TailCall { callee, arguments: arguments.into() });
    }

    pub fn unreachable(&mut self) {
        self.terminate(Terminator::Unreachable);
    }

    fn terminate(&mut self, terminator: Terminator) {
        self.function[self.current].terminator = terminator;
    }

    fn push(&mut self, instruction: Instruction) {
        self.function[self.current].instructions.push(instruction);
    }
}
