//! Machine instructions. They have LIR's blocks, and its values with some more; the allocator fills in the places.
//!
//! An output may share a register with any input: Note [Scratch registers]. The flags live only from an instruction
//! that sets them to the next one that is not a copy.

use iced_x86::ConditionCode;
use smallvec::SmallVec;
use tenon_lir::{BinaryOp, BlockId, Constant, Convention, Scalar, Symbol, Type, UnaryOp, Value, Values};

use crate::register::{Class, RAX, RDX, RSP, Register, RegisterSet, destroyed_by_call};

pub struct Function {
    pub blocks: Vec<Block>,
    /// By value.
    pub types: Vec<Type>,
    /// Words at the bottom of the frame, for arguments to C that do not fit in registers.
    pub outgoing_words: u32,
    /// Words above those, for spills.
    pub slot_count: u32,
}

impl Function {
    pub fn block_ids(&self) -> impl DoubleEndedIterator<Item = BlockId> + use<> {
        (0..self.blocks.len() as u32).map(BlockId)
    }

    pub fn class_of(&self, value: Value) -> Class {
        Class::of(self.types[value.index()])
    }
}

pub struct Block {
    pub parameters: Values,
    pub instructions: Vec<Instruction>,
    pub exit: Exit,
    /// Where the live values are on entry, as the allocator decided.
    pub entry: Placement,
}

#[derive(Clone, Default)]
pub struct Placement {
    /// A value may be in both a register and a slot.
    pub places: Vec<(Value, Place)>,
    /// Whether the stack frame is set up.
    pub framed: bool,
}

pub enum Exit {
    Jump(BlockId, Vec<Operand>),
    /// On the flags: to the first block if the condition holds.
    Branch(ConditionCode, [BlockId; 2]),
    /// On the input of the last instruction, a `Scrutinee`. The cases are sorted; no default means that one matches.
    Switch(Vec<(i64, BlockId)>, Option<BlockId>),
    /// The last instruction leaves the function.
    Leave,
}

impl Exit {
    pub fn successors(&self) -> impl Iterator<Item = BlockId> {
        let (cases, others): (&[(i64, BlockId)], &[BlockId]) = match self {
            Exit::Jump(target, _) => (&[], std::slice::from_ref(target)),
            Exit::Branch(_, targets) => (&[], targets),
            Exit::Switch(cases, default) => (cases, default.as_slice()),
            Exit::Leave => (&[], &[]),
        };
        cases.iter().map(|case| case.1).chain(others.iter().copied())
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Place {
    Register(Register),
    Slot(u32),
}

/// One mention of a value.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    pub value: Value,
    pub place: Place,
    /// The position of the value's next use after this instruction, by the liveness analysis.
    pub next_use: u32,
}

impl Mention {
    pub fn new(value: Value) -> Mention {
        Mention { value, place: Place::Register(RSP), next_use: 0 }
    }
}

/// `symbol + base + index * scale + displacement`.
#[derive(Clone, Copy, Default, Debug)]
pub struct Memory {
    pub symbol: Option<Symbol>,
    pub base: Option<Mention>,
    pub index: Option<(Mention, u8)>,
    pub displacement: i32,
}

#[derive(Clone, Copy, Debug)]
pub enum Operand {
    Value(Mention),
    Constant(Constant),
    Memory(Memory),
}

impl Operand {
    pub fn value(&self) -> Option<Value> {
        if let Operand::Value(mention) = self { Some(mention.value) } else { None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Constraint {
    /// A register or a slot.
    Anywhere,
    Register,
    /// This register, even for a constant.
    Fixed(Register),
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Source {
    Place(Place),
    Constant(Constant),
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Opcode {
    /// Inserted by the allocator, as are the next two.
    Copy(Source, Place),
    EnterFrame,
    LeaveFrame,
    /// The input, which is a constant.
    Move,
    /// The input, extended from this width.
    Extend(Scalar),
    /// The second input, to the memory of the first.
    Store(Scalar),
    /// To this word of the outgoing arguments.
    StoreArgument(u32),
    LoadAddress,
    /// With the input's type.
    Unary(UnaryOp, Type),
    /// An operation that takes its operands anywhere, but for a shift's count.
    Binary(BinaryOp, Type),
    /// Also sets the overflow flag.
    Checked(BinaryOp),
    /// `rax` times the second input, to `rdx`.
    MultiplyHigh {
        signed: bool,
    },
    /// `rax` by the second input; the quotient goes to `rax` and the remainder to `rdx`.
    Divide {
        signed: bool,
    },
    /// Likewise, with `rdx` as the dividend's upper half.
    DivideWide,
    Compare(Type),
    /// Sets the zero flag if the inputs have no bits in common.
    Test,
    /// Sets the zero flag if two floats differ or are unordered.
    TestEqual(Type),
    SetIf(ConditionCode),
    /// The first input if the condition holds, else the second.
    SelectIf(ConditionCode),
    /// The first input is the callee, here and in a tail call.
    Call(Convention),
    TailCall,
    Return,
    Trap,
    Scrutinee,
}

impl Opcode {
    pub fn destroys(self) -> RegisterSet {
        match self {
            Opcode::Call(convention) => destroyed_by_call(convention),
            Opcode::MultiplyHigh { .. } | Opcode::Divide { .. } | Opcode::DivideWide => RegisterSet::of(&[RAX, RDX]),
            _ => RegisterSet::EMPTY,
        }
    }

    pub fn sets_flags(self) -> bool {
        matches!(self, Opcode::Checked(_) | Opcode::Compare(_) | Opcode::Test | Opcode::TestEqual(_))
    }

    pub fn reads_flags(self) -> bool {
        matches!(self, Opcode::SetIf(_) | Opcode::SelectIf(_))
    }

    pub fn needs_frame(self) -> bool {
        matches!(self, Opcode::Call(_) | Opcode::StoreArgument(_))
    }

    pub fn leaves_function(self) -> bool {
        matches!(self, Opcode::TailCall | Opcode::Return)
    }

    /// How many of the first inputs could be overwritten by the output, to save a copy.
    pub fn reusable_inputs(self) -> usize {
        match self {
            Opcode::Binary(op, _) | Opcode::Checked(op) => 1 + usize::from(op.is_commutative()),
            Opcode::SelectIf(_) => 2,
            Opcode::Unary(..) => 1,
            _ => 0,
        }
    }
}

pub struct Instruction {
    pub opcode: Opcode,
    pub inputs: SmallVec<[(Operand, Constraint); 2]>,
    /// Always in registers; with the one that it must be, if any.
    pub outputs: SmallVec<[(Mention, Option<Register>); 1]>,
}

impl Instruction {
    pub fn bare(opcode: Opcode) -> Instruction {
        Instruction { opcode, inputs: SmallVec::new(), outputs: SmallVec::new() }
    }

    pub fn uses(&self, mut visit: impl FnMut(&Mention, Constraint)) {
        for (operand, constraint) in &self.inputs {
            match operand {
                Operand::Value(mention) => visit(mention, *constraint),
                Operand::Constant(_) => {}
                Operand::Memory(Memory { base, index, .. }) => {
                    let parts = base.iter().chain(index.as_ref().map(|index| &index.0));
                    parts.for_each(|mention| visit(mention, Constraint::Register));
                }
            }
        }
    }

    pub fn uses_mut(&mut self, mut visit: impl FnMut(&mut Mention, Constraint)) {
        for (operand, constraint) in &mut self.inputs {
            match operand {
                Operand::Value(mention) => visit(mention, *constraint),
                Operand::Constant(_) => {}
                Operand::Memory(Memory { base, index, .. }) => {
                    let parts = base.iter_mut().chain(index.as_mut().map(|index| &mut index.0));
                    parts.for_each(|mention| visit(mention, Constraint::Register));
                }
            }
        }
    }

    /// The inputs that must be in a particular register.
    pub fn fixed_inputs(&self) -> impl Iterator<Item = (&Operand, Register)> {
        self.inputs.iter().filter_map(|(operand, constraint)| match constraint {
            Constraint::Fixed(register) => Some((operand, *register)),
            _ => None,
        })
    }

    /// The values whose register the output would best take over.
    pub fn reusable_values(&self) -> impl Iterator<Item = Value> {
        self.inputs[..self.opcode.reusable_inputs()].iter().filter_map(|input| input.0.value())
    }
}

/// The condition that holds exactly when this one does not.
pub fn negated(condition: ConditionCode) -> ConditionCode {
    // After `None`, the conditions come in opposite pairs.
    ConditionCode::try_from(((condition as usize - 1) ^ 1) + 1).expect("each condition has an opposite")
}
