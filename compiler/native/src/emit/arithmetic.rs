//! Emits arithmetic and comparisons. Any operands may share a register: Note [Scratch registers].

use iced_x86::{Code as X86, ConditionCode, MemoryOperand};
use tenon_lir::{BinaryOp, Constant, Scalar, Type, UnaryOp};

use super::Emitter;
use super::assembler::Argument;
use super::data::{at, depends_on, immediate, number, offset_from, register_of, sized};
use crate::machine::{Operand, Place, negated};
use crate::register::{Class, FLOAT_SCRATCH, RCX, RDX, Register, SCRATCH};

/// An integer instruction's encodings, by its second operand.
#[derive(Clone, Copy)]
pub struct Forms {
    general: X86,
    byte: X86,
    immediate: X86,
}

pub const ADD: Forms = Forms { general: X86::Add_r64_rm64, byte: X86::Add_rm64_imm8, immediate: X86::Add_rm64_imm32 };
pub const SUBTRACT: Forms =
    Forms { general: X86::Sub_r64_rm64, byte: X86::Sub_rm64_imm8, immediate: X86::Sub_rm64_imm32 };
const AND: Forms = Forms { general: X86::And_r64_rm64, byte: X86::And_rm64_imm8, immediate: X86::And_rm64_imm32 };
const OR: Forms = Forms { general: X86::Or_r64_rm64, byte: X86::Or_rm64_imm8, immediate: X86::Or_rm64_imm32 };
const XOR: Forms = Forms { general: X86::Xor_r64_rm64, byte: X86::Xor_rm64_imm8, immediate: X86::Xor_rm64_imm32 };
const COMPARE: Forms = Forms { general: X86::Cmp_r64_rm64, byte: X86::Cmp_rm64_imm8, immediate: X86::Cmp_rm64_imm32 };
const MULTIPLY: Forms =
    Forms { general: X86::Imul_r64_rm64, byte: X86::Imul_r64_rm64_imm8, immediate: X86::Imul_r64_rm64_imm32 };

impl Forms {
    fn for_immediate(self, value: Argument) -> X86 {
        if matches!(value, Argument::Immediate(-128..=127, None)) { self.byte } else { self.immediate }
    }
}

fn by_precision(ty: Type, single: X86, double: X86) -> X86 {
    if ty == Type::F32 { single } else { double }
}

/// The member for `condition` of a family of instructions whose members are `stride` apart.
fn by_condition(first: X86, stride: usize, condition: ConditionCode) -> X86 {
    X86::try_from(first as usize + stride * (condition as usize - 1)).expect("the family has every condition")
}

fn byte(value: i64) -> Argument {
    Argument::Immediate(value, None)
}

impl Emitter<'_> {
    pub(super) fn binary(&mut self, op: BinaryOp, ty: Type, to: Register, left: Operand, right: Operand) {
        let elsewhere = |operand| register_of(operand).filter(|&register| register != to);
        match (op, elsewhere(left), elsewhere(right), immediate(right)) {
            (BinaryOp::Add, Some(base), _, Some(Argument::Immediate(amount, None))) => {
                self.add_without_flags(to, base, amount)
            }
            (BinaryOp::Add, Some(base), Some(index), _) => {
                let sum = MemoryOperand::with_base_index(base.sized(8), index.sized(8));
                self.put(X86::Lea_r64_m, &[to.into(), Argument::Memory(sum, None)]);
            }
            _ => self.two_address(op, ty, to, left, right),
        }
    }

    pub(super) fn add_without_flags(&mut self, to: Register, base: Register, amount: i64) {
        self.put(X86::Lea_r64_m, &[to.into(), offset_from(base, amount)]);
    }

    /// Copies the left operand and operates on the copy, which sets the flags.
    pub(super) fn two_address(&mut self, op: BinaryOp, ty: Type, to: Register, left: Operand, right: Operand) {
        if let (BinaryOp::Multiply, Some(factor)) = (op, immediate(right)) {
            let source = self.readable(left, 8);
            return self.put(MULTIPLY.for_immediate(factor), &[to.into(), source, factor]);
        }
        let exchange = op.is_commutative() && depends_on(right, to) && !depends_on(left, to);
        let (left, right) = if exchange { (right, left) } else { (left, right) };
        let scratch = if ty.is_float() { FLOAT_SCRATCH } else { SCRATCH };
        let work = if depends_on(right, to) && register_of(left) != Some(to) { scratch } else { to };
        self.load(work, left);
        let mut float = |single, double| {
            let source = self.readable(right, 8);
            self.put(by_precision(ty, single, double), &[work.into(), source]);
        };
        match op {
            BinaryOp::FloatAdd => float(X86::Addss_xmm_xmmm32, X86::Addsd_xmm_xmmm64),
            BinaryOp::FloatSubtract => float(X86::Subss_xmm_xmmm32, X86::Subsd_xmm_xmmm64),
            BinaryOp::FloatMultiply => float(X86::Mulss_xmm_xmmm32, X86::Mulsd_xmm_xmmm64),
            BinaryOp::FloatDivide => float(X86::Divss_xmm_xmmm32, X86::Divsd_xmm_xmmm64),
            BinaryOp::Add => self.operate(ADD, work.into(), right),
            BinaryOp::Subtract => self.operate(SUBTRACT, work.into(), right),
            BinaryOp::And => self.operate(AND, work.into(), right),
            BinaryOp::Or => self.operate(OR, work.into(), right),
            BinaryOp::Xor => self.operate(XOR, work.into(), right),
            BinaryOp::Multiply => {
                let source = self.readable(right, 8);
                self.put(MULTIPLY.general, &[work.into(), source]);
            }
            BinaryOp::ShiftLeft => self.shift(X86::Shl_rm64_imm8, X86::Shl_rm64_CL, work, right),
            BinaryOp::ShiftRightSigned => self.shift(X86::Sar_rm64_imm8, X86::Sar_rm64_CL, work, right),
            BinaryOp::ShiftRightUnsigned => self.shift(X86::Shr_rm64_imm8, X86::Shr_rm64_CL, work, right),
            _ => unreachable!("{op:?} has an opcode of its own"),
        }
        self.load(to, at(Place::Register(work)));
    }

    pub(super) fn operate(&mut self, forms: Forms, target: Argument, source: Operand) {
        let (code, source) = match immediate(source) {
            Some(value) => (forms.for_immediate(value), value),
            None => (forms.general, self.readable(source, 8)),
        };
        self.put(code, &[target, source]);
    }

    fn shift(&mut self, by_constant: X86, by_register: X86, target: Register, count: Operand) {
        match count {
            Operand::Constant(Constant::Int(count)) => self.put(by_constant, &[target.into(), byte(count & 63)]),
            _ => self.put(by_register, &[target.into(), sized(RCX, 1)]),
        }
    }

    /// An instruction with one operand, which is a register or memory.
    pub(super) fn wide(&mut self, code: X86, operand: Operand) {
        let operand = self.readable(operand, 8);
        self.put(code, &[operand]);
    }

    pub(super) fn divide(&mut self, signed: bool, mut divisor: Operand) {
        if depends_on(divisor, RDX) {
            self.load(SCRATCH, divisor);
            divisor = at(Place::Register(SCRATCH));
        }
        if signed {
            self.put(X86::Cqo, &[])
        } else {
            self.load(RDX, number(0))
        }
        self.wide(if signed { X86::Idiv_rm64 } else { X86::Div_rm64 }, divisor);
    }

    /// `ty` is the operand's.
    pub(super) fn unary(&mut self, op: UnaryOp, ty: Type, to: Register, from: Register) {
        let operand = at(Place::Register(from));
        let sign: u64 = if ty == Type::F32 { 1 << 31 } else { 1 << 63 };
        let round = by_precision(ty, X86::Roundss_xmm_xmmm32_imm8, X86::Roundsd_xmm_xmmm64_imm8);
        // Working in place on a copy avoids a false dependence on the register's old contents.
        let mut in_place = |code, rest: &[Argument]| {
            self.load(to, operand);
            let arguments: smallvec::SmallVec<[Argument; 3]> = [to.into()].iter().chain(rest).copied().collect();
            self.put(code, &arguments);
        };
        match op {
            UnaryOp::Negate => in_place(X86::Neg_rm64, &[]),
            UnaryOp::Not => in_place(X86::Not_rm64, &[]),
            UnaryOp::ByteSwap => in_place(X86::Bswap_r64, &[]),
            UnaryOp::PopCount => in_place(X86::Popcnt_r64_rm64, &[to.into()]),
            UnaryOp::Sqrt => in_place(by_precision(ty, X86::Sqrtss_xmm_xmmm32, X86::Sqrtsd_xmm_xmmm64), &[to.into()]),
            // Bit 3 of the mode keeps the inexact flag quiet.
            UnaryOp::Round => in_place(round, &[to.into(), byte(8)]),
            UnaryOp::Floor => in_place(round, &[to.into(), byte(9)]),
            UnaryOp::Ceiling => in_place(round, &[to.into(), byte(10)]),
            UnaryOp::F32ToF64 => in_place(X86::Cvtss2sd_xmm_xmmm32, &[to.into()]),
            UnaryOp::F64ToF32 => in_place(X86::Cvtsd2ss_xmm_xmmm64, &[to.into()]),
            UnaryOp::FloatNegate => self.mask(X86::Xorps_xmm_xmmm128, to, operand, sign),
            UnaryOp::FloatAbs => self.mask(X86::Andps_xmm_xmmm128, to, operand, !sign),
            UnaryOp::TrailingZeros => self.scan_bits(X86::Bsf_r64_rm64, to, from, 64),
            UnaryOp::LeadingZeros => {
                self.scan_bits(X86::Bsr_r64_rm64, to, from, 64 ^ 63);
                self.operate(XOR, to.into(), number(63));
            }
            UnaryOp::IntToF64 | UnaryOp::IntToF32 => {
                self.load(to, Operand::Constant(Constant::F64(0)));
                let code = if op == UnaryOp::IntToF32 { X86::Cvtsi2ss_xmm_rm64 } else { X86::Cvtsi2sd_xmm_rm64 };
                self.put(code, &[to.into(), from.into()]);
            }
            UnaryOp::FloatToInt => {
                let code = by_precision(ty, X86::Cvttss2si_r64_xmmm32, X86::Cvttsd2si_r64_xmmm64);
                self.put(code, &[to.into(), from.into()]);
            }
            UnaryOp::FloatToBits if ty == Type::F32 => self.put(X86::Movd_rm32_xmm, &[sized(to, 4), from.into()]),
            UnaryOp::FloatToBits | UnaryOp::BitsToF64 | UnaryOp::BitsToF32 => self.load(to, operand),
            UnaryOp::SignExtend8 => self.extend(Scalar::I8, to, operand),
            UnaryOp::SignExtend16 => self.extend(Scalar::I16, to, operand),
            UnaryOp::SignExtend32 => self.extend(Scalar::I32, to, operand),
        }
    }

    fn mask(&mut self, code: X86, to: Register, from: Operand, bits: u64) {
        self.load(to, from);
        let mask = self.assembler.constant(&u128::from(bits).to_le_bytes());
        self.put(code, &[to.into(), mask]);
    }

    fn scan_bits(&mut self, code: X86, to: Register, from: Register, if_zero: i64) {
        self.put(code, &[SCRATCH.into(), from.into()]);
        self.load(to, number(if_zero));
        self.put(X86::Cmovne_r64_rm64, &[to.into(), SCRATCH.into()]);
    }

    pub(super) fn compare(&mut self, ty: Type, left: Operand, right: Operand) {
        let first = self.readable(left, 8);
        match (register_of(left), right) {
            _ if ty.is_float() => {
                let second = self.readable(right, 8);
                self.put(by_precision(ty, X86::Ucomiss_xmm_xmmm32, X86::Ucomisd_xmm_xmmm64), &[first, second]);
            }
            (Some(_), Operand::Constant(Constant::Int(0))) => self.put(X86::Test_rm64_r64, &[first, first]),
            (Some(_), _) => self.operate(COMPARE, first, right),
            (None, _) => self.operate(Forms { general: X86::Cmp_rm64_r64, ..COMPARE }, first, right),
        }
    }

    pub(super) fn test(&mut self, left: Operand, right: Operand) {
        if let Operand::Constant(Constant::Int(mask @ 0..=0xff)) = right {
            let low = self.readable(left, 1);
            return self.put(X86::Test_rm8_imm8, &[low, byte(mask)]);
        }
        let forms = Forms { general: X86::Test_rm64_r64, byte: X86::Test_rm64_imm32, immediate: X86::Test_rm64_imm32 };
        let first = self.readable(left, 8);
        self.operate(forms, first, right);
    }

    pub(super) fn test_equal(&mut self, ty: Type, left: Operand, right: Operand) {
        self.load(FLOAT_SCRATCH, left);
        let second = self.readable(right, 8);
        let code = by_precision(ty, X86::Cmpss_xmm_xmmm32_imm8, X86::Cmpsd_xmm_xmmm64_imm8);
        self.put(code, &[FLOAT_SCRATCH.into(), second, byte(0)]);
        self.put(X86::Movd_rm32_xmm, &[sized(SCRATCH, 4), FLOAT_SCRATCH.into()]);
        self.put(X86::Test_rm64_r64, &[SCRATCH.into(), SCRATCH.into()]);
    }

    pub(super) fn set_if(&mut self, condition: ConditionCode, to: Register) {
        self.load(to, number(0));
        self.put(by_condition(X86::Seto_rm8, 1, condition), &[sized(to, 1)]);
    }

    pub(super) fn select_if(&mut self, condition: ConditionCode, to: Register, yes: Operand, no: Operand) {
        let exchange = depends_on(yes, to) || matches!(yes, Operand::Constant(_)) && !depends_on(no, to);
        let (condition, yes, no) = if exchange { (negated(condition), no, yes) } else { (condition, yes, no) };
        self.load(to, no);
        if to.class() == Class::Integer {
            let source = self.readable(yes, 8);
            return self.put(by_condition(X86::Cmovo_r64_rm64, 3, condition), &[to.into(), source]);
        }
        let done = self.assembler.new_label();
        self.assembler.jump(negated(condition), done);
        self.load(to, yes);
        self.assembler.bind(done);
    }
}
