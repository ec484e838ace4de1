//! Boxed numbers, which are immediates where they fit 63 bits.

use tenon_core::Literal;
use tenon_layout::{FIRST_TAG, WORD};
use tenon_lir::{Address, AliasClass, BinaryOp, Comparison, Likelihood, UnaryOp, Value};

use super::{Class, Code, Operand, field};

const BOX_BYTES: usize = 2 * WORD;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Number {
    /// Always fits.
    Narrow,
    /// Its 32 bits always fit.
    Float,
    /// A branch decides whether it fits.
    MostlySmall,
    /// As with hashes, a branch would mispredict, so both forms are computed and one is selected.
    OftenWide,
}

impl Number {
    pub fn immediate(self, literal: Literal) -> Option<i64> {
        match literal {
            Literal::Int(_, number) => Self::immediate_of(number),
            Literal::Float(bits) => Self::immediate_of(bits.into()),
            _ => None,
        }
    }

    pub fn immediate_of(number: i64) -> Option<i64> {
        number.checked_mul(2).map(|doubled| doubled | 1)
    }
}

impl Code<'_> {
    /// The immediate for a number, which loses the number's top bit.
    fn immediate(&mut self, number: Value) -> Operand {
        let doubled = self.binary(BinaryOp::Add, number, number);
        Operand::evaluated(self.binary_int(BinaryOp::Add, doubled, 1))
    }

    pub fn immediate_number(&mut self, immediate: Value) -> Value {
        self.binary_int(BinaryOp::ShiftRightSigned, immediate, 1)
    }

    pub fn boxed_number(&mut self, pointer: Value) -> Value {
        self.load_operand(Class::Word, field(pointer, FIRST_TAG, 1)).value
    }

    /// Writes a box at the heap pointer, without moving that.
    fn write_box(&mut self, header: Value, number: Value) -> Value {
        let base = self.next_free();
        self.store_value(field(base, 0, 0), header);
        // Where the box is not wanted, the next object's first field or element overwrites this.
        self.store_value(Address::new(base, WORD as i32, AliasClass::Any), number);
        self.binary_int(BinaryOp::Add, base, FIRST_TAG as i64)
    }

    /// The value of a constructor that holds `number`, whose box has this header. `allocates_nearby` says that a heap
    /// check is needed anyway, so that it may as well cover the box.
    pub fn box_number(&mut self, kind: Number, header: Value, number: Value, allocates_nearby: bool) -> Operand {
        match kind {
            Number::Narrow => self.immediate(number),
            Number::Float => {
                let bits = self.unary(UnaryOp::FloatToBits, number);
                self.immediate(bits)
            }
            Number::MostlySmall => {
                let reserves_first = allocates_nearby || self.allowance >= BOX_BYTES;
                if reserves_first {
                    self.reserve(BOX_BYTES);
                }
                let (done, wide) = (self.block(&[Class::Pointer]), self.cold_block());
                let overflows = self.compare(Comparison::AddOverflows, number, number);
                self.leave_if(overflows, Likelihood::Unlikely, wide, &[]);
                let immediate = self.immediate(number);
                self.go_to(done, &[immediate]);
                self.resume(wide);
                if !reserves_first {
                    self.reserve(BOX_BYTES);
                }
                let (pointer, bytes) = (self.write_box(header, number), self.int(BOX_BYTES as i64));
                self.advance(bytes);
                self.go_to(done, &[Operand::evaluated(pointer)]);
                self.resume_reached(done)[0]
            }
            Number::OftenWide => {
                self.reserve(BOX_BYTES);
                let (pointer, immediate) = (self.write_box(header, number), self.immediate(number));
                let overflows = self.compare(Comparison::AddOverflows, number, number);
                let bytes = self.binary_int(BinaryOp::Multiply, overflows, BOX_BYTES as i64);
                self.advance(bytes);
                let value = self.select(overflows, pointer, immediate.value);
                self.operand(value, Class::Pointer).evaluated_if(true)
            }
        }
    }

    /// The number in an evaluated value of a type that has no other constructor.
    pub fn unbox_number(&mut self, kind: Number, value: Value) -> Operand {
        match kind {
            Number::Narrow => Operand::word(self.immediate_number(value)),
            Number::Float => {
                let bits = self.immediate_number(value);
                Operand::new(self.unary(UnaryOp::BitsToF32, bits), Class::Float)
            }
            Number::MostlySmall => {
                let (done, wide) = (self.block(&[Class::Word]), self.cold_block());
                let is_immediate = self.test(value, 1);
                self.leave_unless(is_immediate, Likelihood::Likely, wide);
                let small = self.immediate_number(value);
                self.go_to(done, &[Operand::word(small)]);
                self.resume(wide);
                let boxed = self.boxed_number(value);
                self.go_to(done, &[Operand::word(boxed)]);
                self.resume_reached(done)[0]
            }
            Number::OftenWide => {
                // An immediate reads a word of the overflow area instead, and ignores it.
                let (is_immediate, readable) = (self.test(value, 1), self.builder.address(self.runtime.overflow, 2));
                let pointer = self.select(is_immediate, readable, value);
                let (boxed, small) = (self.boxed_number(pointer), self.immediate_number(value));
                Operand::word(self.select(is_immediate, small, boxed))
            }
        }
    }
}
