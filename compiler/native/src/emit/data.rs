//! Moves data between registers, memory and constants.

use iced_x86::{self as iced, Code as X86, MemoryOperand};
use tenon_lir::{Constant, Scalar, Value};

use super::assembler::Argument;
use super::{Base, Emitter};
use crate::machine::{Mention, Operand, Place};
use crate::register::{Class, FLOAT_SCRATCH, RSP, Register, SCRATCH};

/// Whatever is in this place.
pub fn at(place: Place) -> Operand {
    Operand::Value(Mention { place, ..Mention::new(Value(0)) })
}

pub fn number(value: i64) -> Operand {
    Operand::Constant(Constant::Int(value))
}

pub fn register_of(operand: Operand) -> Option<Register> {
    match operand {
        Operand::Value(Mention { place: Place::Register(register), .. }) => Some(register),
        _ => None,
    }
}

/// Whether writing to `register` would change what the operand reads.
pub fn depends_on(operand: Operand, register: Register) -> bool {
    let place = Place::Register(register);
    match operand {
        Operand::Value(mention) => mention.place == place,
        Operand::Constant(_) => false,
        Operand::Memory(memory) => {
            memory.base.into_iter().chain(memory.index.map(|index| index.0)).any(|part| part.place == place)
        }
    }
}

/// A constant that fits an instruction's 32 bits, sign-extended.
pub fn immediate(operand: Operand) -> Option<Argument> {
    match operand {
        Operand::Constant(Constant::Address(symbol, offset)) => {
            Some(Argument::Immediate(offset.into(), Some(Base::Symbol(symbol))))
        }
        Operand::Constant(constant) => {
            let value = i32::try_from(constant.bits().unwrap_or(0) as i64).ok()?;
            Some(Argument::Immediate(value.into(), None))
        }
        _ => None,
    }
}

pub fn sized(register: Register, bytes: u8) -> Argument {
    Argument::Register(register.sized(bytes))
}

pub fn offset_from(base: Register, displacement: i64) -> Argument {
    let size = u32::from(displacement != 0);
    Argument::Memory(MemoryOperand::with_base_displ_size(base.sized(8), displacement, size), None)
}

pub fn stack_word(word: u32) -> Argument {
    offset_from(RSP, i64::from(word) * 8)
}

impl Emitter<'_> {
    /// An operand that is a slot or other memory.
    pub(super) fn memory(&self, operand: Operand) -> Argument {
        let memory = match operand {
            Operand::Memory(memory) => memory,
            Operand::Value(Mention { place: Place::Slot(slot), .. }) => return stack_word(self.outgoing_words + slot),
            _ => unreachable!("the operand is in memory"),
        };
        let part = |mention: Option<Mention>| {
            mention.and_then(|it| register_of(Operand::Value(it))).map_or(iced::Register::None, |it| it.sized(8))
        };
        // A size of 1 asks for the shortest displacement, and 8 for a full one.
        let size =
            if memory.symbol.is_some() || memory.base.is_none() { 8 } else { u32::from(memory.displacement != 0) };
        let (base, index) = (part(memory.base), part(memory.index.map(|index| index.0)));
        let scale = memory.index.map_or(1, |index| index.1.into());
        let operand =
            MemoryOperand::with_base_index_scale_displ_size(base, index, scale, memory.displacement.into(), size);
        Argument::Memory(operand, memory.symbol.map(Base::Symbol))
    }

    /// An operand as a register or memory, of which `bytes` are read. An integer constant goes through the scratch
    /// register.
    pub(super) fn readable(&mut self, operand: Operand, bytes: u8) -> Argument {
        match operand {
            Operand::Constant(constant) if constant.value_type().is_float() => {
                self.assembler.constant(&constant.bits().unwrap_or(0).to_le_bytes())
            }
            Operand::Constant(_) => {
                self.load(SCRATCH, operand);
                sized(SCRATCH, bytes)
            }
            _ => register_of(operand).map_or_else(|| self.memory(operand), |register| sized(register, bytes)),
        }
    }

    pub(super) fn copy(&mut self, to: Place, from: Operand) {
        match to {
            Place::Register(register) => self.load(register, from),
            Place::Slot(_) => self.store(8, self.memory(at(to)), from),
        }
    }

    /// Leaves the flags alone, if they are live.
    pub(super) fn load(&mut self, to: Register, from: Operand) {
        let code = match (to.class(), register_of(from).map(Register::class), from) {
            _ if register_of(from) == Some(to) => return,
            (_, _, Operand::Constant(Constant::Undefined(_))) => return,
            (Class::Integer, _, Operand::Constant(constant)) => return self.load_integer(to, constant),
            (Class::Float, _, Operand::Constant(constant)) if constant.bits() == Some(0) => {
                return self.put(X86::Xorps_xmm_xmmm128, &[to.into(), to.into()]);
            }
            (Class::Integer, Some(Class::Float), _) => X86::Movq_rm64_xmm,
            (Class::Integer, ..) => X86::Mov_r64_rm64,
            (Class::Float, Some(Class::Integer), _) => X86::Movq_xmm_rm64,
            (Class::Float, Some(Class::Float), _) => X86::Movaps_xmm_xmmm128,
            (Class::Float, None, _) => X86::Movsd_xmm_xmmm64,
        };
        let source = self.readable(from, 8);
        self.put(code, &[to.into(), source]);
    }

    fn load_integer(&mut self, to: Register, constant: Constant) {
        let low = sized(to, 4);
        match (constant.bits(), immediate(Operand::Constant(constant))) {
            (Some(0), _) if !self.flags_are_live => self.put(X86::Xor_r32_rm32, &[low, low]),
            (Some(bits @ ..=0xffff_ffff), _) => {
                self.put(X86::Mov_r32_imm32, &[low, Argument::Immediate(bits as i64, None)])
            }
            (None, Some(address)) => self.put(X86::Mov_r32_imm32, &[low, address]),
            (_, Some(negative)) => self.put(X86::Mov_rm64_imm32, &[to.into(), negative]),
            (bits, None) => {
                self.put(X86::Mov_r64_imm64, &[to.into(), Argument::Immediate(bits.unwrap_or(0) as i64, None)])
            }
        }
    }

    pub(super) fn extend(&mut self, scalar: Scalar, to: Register, from: Operand) {
        // Writing the low half of a register clears the rest.
        let (code, width) = match scalar {
            Scalar::I8 => (X86::Movsx_r64_rm8, 8),
            Scalar::U8 => (X86::Movzx_r32_rm8, 4),
            Scalar::I16 => (X86::Movsx_r64_rm16, 8),
            Scalar::U16 => (X86::Movzx_r32_rm16, 4),
            Scalar::I32 => (X86::Movsxd_r64_rm32, 8),
            Scalar::U32 => (X86::Mov_r32_rm32, 4),
            Scalar::F32 => (X86::Movss_xmm_xmmm32, 4),
            Scalar::I64 | Scalar::F64 => return self.load(to, from),
        };
        let source = self.readable(from, scalar.bytes());
        self.put(code, &[sized(to, width), source]);
    }

    pub(super) fn store(&mut self, bytes: u8, to: Argument, from: Operand) {
        let width = bytes.ilog2() as usize;
        let from = match from {
            Operand::Constant(Constant::Undefined(_)) => return,
            Operand::Constant(constant) => {
                let unused = 64 - 8 * bytes;
                let narrowed = constant.bits().map(|bits| number((bits as i64) << unused >> unused));
                if let Some(value) = narrowed.or((bytes == 8).then_some(from)).and_then(immediate) {
                    let codes = [X86::Mov_rm8_imm8, X86::Mov_rm16_imm16, X86::Mov_rm32_imm32, X86::Mov_rm64_imm32];
                    return self.put(codes[width], &[to, value]);
                }
                self.load(SCRATCH, from);
                SCRATCH
            }
            // The integer scratch register may be breaking a cycle of copies.
            _ => register_of(from).unwrap_or_else(|| {
                self.load(FLOAT_SCRATCH, from);
                FLOAT_SCRATCH
            }),
        };
        let code = match from.class() {
            Class::Integer => [X86::Mov_rm8_r8, X86::Mov_rm16_r16, X86::Mov_rm32_r32, X86::Mov_rm64_r64][width],
            Class::Float if bytes == 4 => X86::Movss_xmmm32_xmm,
            Class::Float => X86::Movsd_xmmm64_xmm,
        };
        self.put(code, &[to, sized(from, bytes)]);
    }
}
