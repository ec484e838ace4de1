//! Encodes instructions through iced-x86, and lays out labels, jumps and constants around them.

use iced_x86::{self as iced, ConditionCode, Encoder, MemoryOperand, OpKind};
use tenon_lir::Symbol;

use super::{Base, Code, Reference, ReferenceKind};
use crate::register::{Class, Register};

/// A loop's top is aligned to this many bytes.
pub const LOOP_ALIGNMENT: usize = 32;

/// A place in the code, once it is bound.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label(pub usize);

/// An operand as the processor sees it.
#[derive(Clone, Copy, PartialEq)]
pub enum Argument {
    Register(iced::Register),
    /// The linker adds the base, if there is one, to the displacement.
    Memory(MemoryOperand, Option<Base>),
    /// Likewise.
    Immediate(i64, Option<Base>),
}

impl From<Register> for Argument {
    fn from(register: Register) -> Argument {
        Argument::Register(register.sized(8))
    }
}

impl Register {
    /// The low `bytes` of a general register, or all of a float register.
    pub fn sized(self, bytes: u8) -> iced::Register {
        let number = self.index() as u32 % 16;
        match bytes {
            _ if self.class() == Class::Float => iced::Register::XMM0 + number,
            // `ah` to `bh` come after the first four.
            1 => iced::Register::AL + if number < 4 { number } else { number + 4 },
            2 => iced::Register::AX + number,
            4 => iced::Register::EAX + number,
            _ => iced::Register::RAX + number,
        }
    }
}

/// A stretch of code whose length depends on where things end up.
struct Gap {
    /// In the code without gaps.
    position: usize,
    filling: Filling,
    length: usize,
}

#[derive(Clone, Copy)]
enum Filling {
    /// Unconditional if the condition is `None`.
    Jump(ConditionCode, Label),
    LoopPadding,
}

pub struct Assembler {
    encoder: Encoder,
    length: usize,
    gaps: Vec<Gap>,
    /// Each label's position in the code without gaps, and how many gaps come before it.
    labels: Vec<(usize, usize)>,
    /// Likewise with how many gaps come before each.
    references: Vec<(Reference, usize)>,
    constants: Vec<u8>,
    /// Where among the constants the address of a label goes.
    table_entries: Vec<(usize, Label)>,
}

impl Assembler {
    /// The first `label_count` labels exist already.
    pub fn new(label_count: usize) -> Assembler {
        Assembler {
            encoder: Encoder::new(64),
            length: 0,
            gaps: Vec::new(),
            labels: vec![(0, 0); label_count],
            references: Vec::new(),
            constants: Vec::new(),
            table_entries: Vec::new(),
        }
    }

    pub fn new_label(&mut self) -> Label {
        self.labels.push((0, 0));
        Label(self.labels.len() - 1)
    }

    pub fn bind(&mut self, label: Label) {
        self.labels[label.0] = (self.length, self.gaps.len());
    }

    pub fn jump(&mut self, condition: ConditionCode, label: Label) {
        self.gaps.push(Gap { position: self.length, filling: Filling::Jump(condition, label), length: 2 });
    }

    pub fn align_loop(&mut self) {
        self.gaps.push(Gap { position: self.length, filling: Filling::LoopPadding, length: 0 });
    }

    /// A `call` or `jmp` to a symbol.
    pub fn transfer(&mut self, code: iced::Code, symbol: Symbol, offset: i32) {
        let instruction = iced::Instruction::with_branch(code, 0).expect("the instruction is a branch");
        self.encode(&instruction);
        self.refer(self.length - 4, ReferenceKind::Relative, Base::Symbol(symbol), i64::from(offset) - 4);
    }

    pub fn instruction(&mut self, code: iced::Code, arguments: &[Argument]) {
        let mut instruction = iced::Instruction::new();
        instruction.set_code(code);
        for (argument, position) in arguments.iter().zip(0..) {
            match *argument {
                Argument::Register(register) => instruction.set_op_register(position, register),
                Argument::Memory(memory, _) => {
                    instruction.set_op_kind(position, OpKind::Memory);
                    instruction.set_memory_base(memory.base);
                    instruction.set_memory_index(memory.index);
                    instruction.set_memory_index_scale(memory.scale);
                    instruction.set_memory_displ_size(memory.displ_size);
                    instruction.set_memory_displacement64(memory.displacement as u64);
                }
                Argument::Immediate(value, _) => {
                    instruction.set_op_kind(position, immediate_kind(code));
                    instruction.set_immediate_i64(position, value);
                }
            }
        }
        let start = self.length;
        self.encode(&instruction);
        for argument in arguments {
            let offsets = || self.encoder.get_constant_offsets();
            let (offset, base, addend) = match *argument {
                Argument::Memory(memory, Some(base)) => (offsets().displacement_offset(), base, memory.displacement),
                Argument::Immediate(value, Some(base)) => (offsets().immediate_offset(), base, value),
                _ => continue,
            };
            self.refer(start + offset, ReferenceKind::Absolute32, base, addend);
        }
    }

    fn encode(&mut self, instruction: &iced::Instruction) {
        let encoded = self.encoder.encode(instruction, 0);
        self.length += encoded.unwrap_or_else(|error| panic!("{:?} cannot be encoded: {error}", instruction.code()));
    }

    fn refer(&mut self, position: usize, kind: ReferenceKind, base: Base, addend: i64) {
        self.references.push((Reference { position, kind, base, addend }, self.gaps.len()));
    }

    /// Read-only bytes, aligned to their length.
    pub fn constant(&mut self, bytes: &[u8]) -> Argument {
        let position = self.constants.len().next_multiple_of(bytes.len());
        self.constants.resize(position, 0);
        self.constants.extend(bytes);
        Argument::Memory(MemoryOperand::with_displ(position as u64, 8), Some(Base::Constants))
    }

    /// The entry that `index` picks from a table of the labels' addresses.
    pub fn table(&mut self, labels: impl Iterator<Item = Label>, index: Register) -> Argument {
        let start = self.constants.len().next_multiple_of(8);
        self.constants.resize(start, 0);
        for label in labels {
            self.table_entries.push((self.constants.len(), label));
            self.constants.extend([0; 8]);
        }
        let memory = MemoryOperand::with_index_scale_displ_size(index.sized(8), 8, start as i64, 8);
        Argument::Memory(memory, Some(Base::Constants))
    }

    pub fn finish(mut self) -> Code {
        let growth = self.size_gaps();
        let address = |label: Label| self.labels[label.0].0 + growth[self.labels[label.0].1];
        let plain = self.encoder.take_buffer();
        let mut bytes = Vec::with_capacity(plain.len() + growth[self.gaps.len()]);
        let mut copied = 0;
        for gap in &self.gaps {
            bytes.extend(&plain[std::mem::replace(&mut copied, gap.position)..gap.position]);
            match gap.filling {
                Filling::LoopPadding => pad(&mut bytes, gap.length),
                Filling::Jump(condition, label) => {
                    let distance = address(label) as i32 - (bytes.len() + gap.length) as i32;
                    write_jump(&mut bytes, condition, distance, gap.length == 2);
                }
            }
        }
        bytes.extend(&plain[copied..]);
        let moved = |&(reference, gaps): &(Reference, usize)| Reference {
            position: reference.position + growth[gaps],
            ..reference
        };
        let entry = |&(position, label): &(usize, Label)| Reference {
            position,
            kind: ReferenceKind::Absolute64,
            base: Base::Code,
            addend: address(label) as i64,
        };
        Code {
            bytes,
            references: self.references.iter().map(moved).collect(),
            has_aligned_loop: self.gaps.iter().any(|gap| matches!(gap.filling, Filling::LoopPadding)),
            constant_references: self.table_entries.iter().map(entry).collect(),
            constants: self.constants,
        }
    }

    /// Starts with all jumps short, and lengthens those that do not reach until none is left.
    /// Returns the total length of the first so many gaps.
    fn size_gaps(&mut self) -> Vec<usize> {
        let mut growth = vec![0; self.gaps.len() + 1];
        loop {
            for (index, gap) in self.gaps.iter_mut().enumerate() {
                if let Filling::LoopPadding = gap.filling {
                    gap.length = (gap.position + growth[index]).wrapping_neg() % LOOP_ALIGNMENT;
                }
                growth[index + 1] = growth[index] + gap.length;
            }
            let mut all_reach = true;
            for (index, gap) in self.gaps.iter_mut().enumerate().filter(|(_, gap)| gap.length == 2) {
                let Filling::Jump(condition, label) = gap.filling else { continue };
                let (position, gaps_before) = self.labels[label.0];
                let distance = (position + growth[gaps_before]) as isize - (gap.position + growth[index + 1]) as isize;
                if i8::try_from(distance).is_err() {
                    gap.length = if condition == ConditionCode::None { 5 } else { 6 };
                    all_reach = false;
                }
            }
            if all_reach {
                return growth;
            }
        }
    }
}

/// How the instructions that we emit hold their immediate.
fn immediate_kind(code: iced::Code) -> OpKind {
    use iced::Code::*;
    match code {
        Mov_r64_imm64 => OpKind::Immediate64,
        Mov_r32_imm32 | Mov_rm32_imm32 => OpKind::Immediate32,
        Mov_rm16_imm16 => OpKind::Immediate16,
        Add_rm64_imm8 | Sub_rm64_imm8 | And_rm64_imm8 | Or_rm64_imm8 | Xor_rm64_imm8 | Cmp_rm64_imm8
        | Imul_r64_rm64_imm8 => OpKind::Immediate8to64,
        Add_rm64_imm32 | Sub_rm64_imm32 | And_rm64_imm32 | Or_rm64_imm32 | Xor_rm64_imm32 | Cmp_rm64_imm32
        | Imul_r64_rm64_imm32 | Test_rm64_imm32 | Mov_rm64_imm32 => OpKind::Immediate32to64,
        _ => OpKind::Immediate8,
    }
}

fn write_jump(bytes: &mut Vec<u8>, condition: ConditionCode, distance: i32, is_short: bool) {
    match ((condition as u8).checked_sub(1), is_short) {
        (None, true) => bytes.push(0xeb),
        (None, false) => bytes.push(0xe9),
        (Some(number), true) => bytes.push(0x70 + number),
        (Some(number), false) => bytes.extend([0x0f, 0x80 + number]),
    }
    bytes.extend(&distance.to_le_bytes()[..if is_short { 1 } else { 4 }]);
}

/// Appends as few instructions as possible that do nothing.
fn pad(bytes: &mut Vec<u8>, mut length: usize) {
    const NOPS: [&[u8]; 8] = [
        &[0x90],
        &[0x66, 0x90],
        &[0x0f, 0x1f, 0],
        &[0x0f, 0x1f, 0x40, 0],
        &[0x0f, 0x1f, 0x44, 0, 0],
        &[0x66, 0x0f, 0x1f, 0x44, 0, 0],
        &[0x0f, 0x1f, 0x80, 0, 0, 0, 0],
        &[0x0f, 0x1f, 0x84, 0, 0, 0, 0, 0],
    ];
    while length > 0 {
        let nop = NOPS[length.min(NOPS.len()) - 1];
        bytes.extend(nop);
        length -= nop.len();
    }
}
