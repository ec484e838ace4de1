//! Allocation, evaluation and update.

use std::mem::offset_of;

use tenon_layout::{Descriptor, HEAP_CHECK_BYTES, MIN_THUNK_WORDS, SharedRegisters, TAG_MASK, UPDATE_TAG, WORD};
use tenon_lir::{
    Address, AliasClass, BinaryOp, BlockId, Comparison, Convention, Instruction, Likelihood, Operation, Scalar, Value,
};

use super::{Class, Code, Exit, Operand};

/// An object that is yet to be allocated.
pub struct Object {
    /// To be defined as its address plus `tag`.
    pub pointer: Value,
    pub tag: usize,
    pub header: Value,
    pub fields: Vec<Value>,
    pub is_array: bool,
}

impl Object {
    fn bytes(&self) -> usize {
        (1 + self.fields.len()).max(if self.tag == 0 { MIN_THUNK_WORDS } else { 0 }) * WORD
    }
}

/// Word `position` of the object that `pointer`, with this tag, points to.
pub fn field(pointer: Value, tag: usize, position: usize) -> Address {
    let class = if position == 0 { AliasClass::Header } else { AliasClass::Field };
    Address::new(pointer, (position * WORD) as i32 - tag as i32, class)
}

impl Code<'_> {
    /// Gives a definition to a value that has already been used.
    pub fn define(&mut self, value: Value, operation: Operation) {
        let block = self.current_block();
        self.function[block].instructions.push(Instruction::Assign(value, operation));
    }

    pub fn define_as_sum(&mut self, value: Value, base: Value, offset: usize) {
        let offset = self.int(offset as i64);
        self.define(value, Operation::Binary(BinaryOp::Add, base, offset));
    }

    pub fn test(&mut self, value: Value, bits: usize) -> Value {
        self.binary_int(BinaryOp::And, value, bits as i64)
    }

    pub fn load_operand(&mut self, class: Class, address: Address) -> Operand {
        let value = self.load(class.machine_type().into(), address);
        self.operand(value, class)
    }

    pub fn store_value(&mut self, address: Address, value: Value) {
        let scalar = self.function.type_of(value).into();
        self.store(scalar, address, value);
    }

    /// The low bits of an object's [`Descriptor::label`], which are enough to tell a type's constructors apart.
    pub fn load_label(&mut self, pointer: Value, offset: i32) -> Value {
        let low_half = self.load(Scalar::U32, Address::new(pointer, offset, AliasClass::Header));
        self.binary_int(BinaryOp::ShiftRightUnsigned, low_half, Descriptor::LABEL_SHIFT.into())
    }

    /// Collects if the nursery is full, and lets signals in.
    pub fn check_heap(&mut self) {
        let limit = self.load_register(offset_of!(SharedRegisters, heap_limit), AliasClass::Volatile);
        let is_full = self.builder.compare(Comparison::Above, self.heap, limit);
        self.rarely_if(is_full, |code| {
            let collect = code.builder.address(code.runtime.collect, 0);
            code.call(collect, &[], &[]);
        });
        self.allowance = HEAP_CHECK_BYTES;
    }

    /// Makes sure that up to `bytes` can be allocated next.
    pub fn reserve(&mut self, bytes: usize) {
        if self.allowance < bytes {
            self.check_heap();
        }
        self.allowance = self.allowance.saturating_sub(bytes);
    }

    /// The heap pointer. Nothing may collect until what is built there is whole.
    pub fn next_free(&mut self) -> Value {
        self.builder.binary_int(BinaryOp::Add, self.heap, 0)
    }

    /// Takes `bytes` that have been reserved.
    pub fn advance(&mut self, bytes: Value) {
        self.define(self.heap, Operation::Binary(BinaryOp::Add, self.heap, bytes));
    }

    /// Allocates objects, which may refer to each other.
    pub fn allocate(&mut self, objects: &[Object]) {
        let bytes = objects.iter().map(Object::bytes).sum();
        if bytes == 0 {
            return;
        }
        self.reserve(bytes);
        let (base, size) = (self.next_free(), self.int(bytes as i64));
        self.advance(size);
        let starts = objects.iter().scan(0, |end, object| Some(std::mem::replace(end, *end + object.bytes())));
        for (object, start) in objects.iter().zip(starts.clone()) {
            self.define_as_sum(object.pointer, base, start + object.tag);
        }
        for (object, start) in objects.iter().zip(starts) {
            self.store_value(Address::new(base, start as i32, AliasClass::Header), object.header);
            let class = if object.is_array { AliasClass::Element } else { AliasClass::Field };
            for (index, &value) in object.fields.iter().enumerate() {
                self.store_value(Address::new(base, (start + (1 + index) * WORD) as i32, class), value);
            }
        }
    }

    /// Leaves for `done` with the value, if it is evaluated. Otherwise goes on, and gives the thunk's code.
    fn leave_if_evaluated(&mut self, operand: Operand, done: BlockId) -> Value {
        // The collector replaces a pointer to an updated thunk by the value, but leaves code alone.
        if self.function.as_constant(operand.value).is_none() {
            let tag = self.test(operand.value, TAG_MASK);
            self.leave_if(tag, Likelihood::Likely, done, &[operand.evaluated_if(true)]);
        }
        let header = self.load_operand(Class::Pointer, field(operand.value, 0, 0));
        let tag = self.test(header.value, TAG_MASK);
        self.leave_if(tag, Likelihood::Unknown, done, &[header.evaluated_if(true)]);
        header.value
    }

    pub fn force(&mut self, operand: Operand) -> Operand {
        if operand.is_evaluated() {
            return operand;
        }
        let done = self.block(&[Class::Pointer]);
        let code = self.leave_if_evaluated(operand, done);
        self.mark_cold();
        self.transfer(code, &[operand], Exit::To(done), true);
        self.resume_reached(done)[0]
    }

    /// Evaluates a value and sends it to `exit`.
    pub fn force_to(&mut self, operand: Operand, exit: Exit) {
        if operand.is_evaluated() || exit != Exit::Return && !self.is_chained_update(exit) {
            let value = self.force(operand);
            return self.deliver(&[value], exit);
        }
        let done = self.block(&[Class::Pointer]);
        let code = self.leave_if_evaluated(operand, done);
        if exit != Exit::Return {
            self.mark_cold();
        }
        // Note [Chains of updates].
        let threshold = self.load_register(offset_of!(SharedRegisters, deep_shadow), AliasClass::Global);
        let is_deep = self.builder.compare(Comparison::Above, self.shadow, threshold);
        let tail_force = self.builder.address(self.runtime.tail_force, 0);
        let code = self.select(is_deep, tail_force, code);
        self.transfer(code, &[operand], exit, false);
        let value = self.resume_reached(done);
        self.deliver(&value, exit);
    }

    pub(super) fn is_chained_update(&self, exit: Exit) -> bool {
        self.chained_update.is_some_and(|update| exit == Exit::To(update))
    }

    fn load_register(&mut self, offset: usize, class: AliasClass) -> Value {
        let registers = self.builder.address(self.runtime.registers, 0);
        self.load(Scalar::I64, Address::new(registers, offset as i32, class))
    }

    /// The value, if it is evaluated already. Otherwise leaves for `otherwise`.
    pub fn peek(&mut self, operand: Operand, otherwise: BlockId) -> Operand {
        if operand.is_evaluated() {
            return operand;
        }
        let done = self.block(&[Class::Pointer]);
        self.leave_if_evaluated(operand, done);
        self.go_to(otherwise, &[]);
        self.resume_reached(done)[0]
    }

    /// Starts a thunk's code. Gives the thunk, and the block that takes its value.
    pub fn begin_thunk(&mut self, is_top_level: bool) -> (Operand, BlockId) {
        let thunk = self.direct_parameters(&[Class::Pointer])[0];
        let mark = self.fresh(Class::Pointer).value;
        self.at_entry(|code| code.define_as_sum(mark, thunk.value, UPDATE_TAG));
        self.update_mark = Some(mark);
        let update = self.block(&[Class::Pointer]);
        self.chained_update = (!is_top_level).then_some(update);
        (thunk, update)
    }

    /// Ends a thunk's code, after its free variables have been loaded in the entry block.
    pub fn end_thunk(&mut self, thunk: Operand, update: BlockId) {
        let is_call = |instruction: &Instruction| matches!(instruction, Instruction::Call(call) if call.convention == Convention::Haskell);
        if self.function.blocks.iter().flat_map(|block| &block.instructions).any(is_call) {
            let black_hole = self.builder.address(self.runtime.black_hole, 0);
            self.at_entry(|code| code.store_value(field(thunk.value, 0, 0), black_hole));
        }
        let (Some(result), Some(mark)) = (self.resume(update), self.update_mark) else { return };
        let is_top_level = self.chained_update.is_none();
        let hand_over = |code: &mut Self, stub| {
            let (thunk, stub) = (code.binary_int(BinaryOp::Subtract, mark, UPDATE_TAG as i64), code.address(stub, 0));
            code.tail_call(stub, &[thunk, result[0].value]);
        };
        if !is_top_level && !result[0].is_evaluated() {
            let (tag, chained) = (self.test(result[0].value, TAG_MASK), self.cold_block());
            self.leave_unless(tag, Likelihood::Likely, chained);
            let evaluated = self.current_block();
            self.switch_to(chained);
            hand_over(self, self.runtime.forward_thunk);
            self.switch_to(evaluated);
        }
        self.store_value(field(mark, UPDATE_TAG, 0), result[0].value);
        if !is_top_level {
            let (is_young, old) = (self.builder.compare(Comparison::Below, mark, self.heap), self.cold_block());
            self.leave_unless(is_young, Likelihood::Likely, old);
            self.return_operands(&result);
            self.resume(old);
        }
        hand_over(self, self.runtime.update_old);
    }
}
