//! Turns an allocated function into bytes. This file does control flow and calls.

mod arithmetic;
mod assembler;
mod data;

use iced_x86::{Code as X86, ConditionCode};
use tenon_lir::{BlockId, Constant, Symbol, Type};

pub use self::assembler::LOOP_ALIGNMENT;
use self::assembler::{Argument, Assembler, Label};
use crate::layout::Layout;
use crate::machine::{Block, Constraint, Exit, Function, Instruction, Opcode, Operand, Place, Source, negated};
use crate::register::{RSP, Register, SCRATCH};

/// A switch with this many cases, or more, may use a table.
const FEWEST_IN_TABLE: usize = 5;
/// A table has at most this many entries for each case.
const SPARSEST_TABLE: u64 = 4;

/// A compiled function.
pub struct Code {
    pub bytes: Vec<u8>,
    pub references: Vec<Reference>,
    pub has_aligned_loop: bool,
    /// Float constants and jump tables, to be aligned to 16 bytes.
    pub constants: Vec<u8>,
    pub constant_references: Vec<Reference>,
}

/// Bytes that are to hold `base + addend`.
#[derive(Clone, Copy)]
pub struct Reference {
    pub position: usize,
    pub kind: ReferenceKind,
    pub base: Base,
    pub addend: i64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ReferenceKind {
    /// Note [Absolute addresses].
    Absolute32,
    Absolute64,
    /// 32 bits, less their own address.
    Relative,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Base {
    Symbol(Symbol),
    /// The start of the function's own code.
    Code,
    /// The start of its constants.
    Constants,
}

pub fn emit(function: &Function, layout: &Layout) -> Code {
    let mut emitter = Emitter {
        assembler: Assembler::new(function.blocks.len()),
        layout,
        outgoing_words: function.outgoing_words,
        // With the return address, that keeps the stack aligned to 16 bytes.
        frame_bytes: i64::from((function.outgoing_words + function.slot_count) | 1) * 8,
        flags_are_live: false,
    };
    for (position, &(block, is_loop_top)) in layout.order.iter().enumerate() {
        if is_loop_top {
            emitter.assembler.align_loop();
        }
        emitter.assembler.bind(Label(block.index()));
        let next = layout.order.get(position + 1).map(|next| Label(next.0.index()));
        emitter.block(&function.blocks[block.index()], next);
    }
    emitter.assembler.finish()
}

struct Emitter<'a> {
    assembler: Assembler,
    layout: &'a Layout,
    outgoing_words: u32,
    frame_bytes: i64,
    flags_are_live: bool,
}

/// The cases of a switch that remain to be told apart.
#[derive(Clone, Copy)]
struct Choice<'a> {
    scrutinee: Register,
    cases: &'a [(i64, BlockId)],
    default: Option<BlockId>,
}

impl Emitter<'_> {
    /// `next` is the label of the block that follows.
    fn block(&mut self, block: &Block, next: Option<Label>) {
        self.flags_are_live = false;
        for instruction in &block.instructions {
            self.instruction(instruction);
            if !matches!(instruction.opcode, Opcode::Copy(..) | Opcode::EnterFrame) {
                self.flags_are_live = instruction.opcode.sets_flags();
            }
        }
        match &block.exit {
            Exit::Jump(target, _) => self.go_to(self.label(*target), next),
            Exit::Branch(condition, [yes, no]) => self.branch(*condition, self.label(*yes), self.label(*no), next),
            Exit::Switch(cases, default) => {
                let last = block.instructions.last().expect("a switch follows its scrutinee");
                self.switch(Choice { scrutinee: last.input_register(0), cases, default: *default }, next);
            }
            Exit::Leave => {}
        }
    }

    fn instruction(&mut self, instruction: &Instruction) {
        let input = |index: usize| instruction.input(index);
        match instruction.opcode {
            Opcode::Copy(Source::Constant(constant), to) => self.copy(to, Operand::Constant(constant)),
            Opcode::Copy(Source::Place(from), to) => self.copy(to, data::at(from)),
            Opcode::EnterFrame if self.flags_are_live => self.add_without_flags(RSP, RSP, -self.frame_bytes),
            Opcode::EnterFrame => self.adjust_stack(arithmetic::SUBTRACT),
            Opcode::LeaveFrame => self.adjust_stack(arithmetic::ADD),
            Opcode::Move => self.load(instruction.output(), input(0)),
            Opcode::Extend(scalar) => self.extend(scalar, instruction.output(), input(0)),
            Opcode::Store(scalar) => self.store(scalar.bytes(), self.memory(input(0)), input(1)),
            Opcode::StoreArgument(word) => self.store(8, data::stack_word(word), input(0)),
            Opcode::LoadAddress => self.put(X86::Lea_r64_m, &[instruction.output().into(), self.memory(input(0))]),
            Opcode::Unary(op, ty) => self.unary(op, ty, instruction.output(), instruction.input_register(0)),
            Opcode::Binary(op, ty) => self.binary(op, ty, instruction.output(), input(0), input(1)),
            Opcode::Checked(op) => self.two_address(op, Type::I64, instruction.output(), input(0), input(1)),
            Opcode::MultiplyHigh { signed } => self.wide(if signed { X86::Imul_rm64 } else { X86::Mul_rm64 }, input(1)),
            Opcode::Divide { signed } => self.divide(signed, input(1)),
            Opcode::DivideWide => self.wide(X86::Div_rm64, input(1)),
            Opcode::Compare(ty) => self.compare(ty, input(0), input(1)),
            Opcode::Test => self.test(input(0), input(1)),
            Opcode::TestEqual(ty) => self.test_equal(ty, input(0), input(1)),
            Opcode::SetIf(condition) => self.set_if(condition, instruction.output()),
            Opcode::SelectIf(condition) => self.select_if(condition, instruction.output(), input(0), input(1)),
            Opcode::Call(_) => self.transfer(X86::Call_rel32_64, X86::Call_rm64, input(0)),
            Opcode::TailCall => self.transfer(X86::Jmp_rel32_64, X86::Jmp_rm64, input(0)),
            Opcode::Return => self.put(X86::Retnq, &[]),
            Opcode::Trap => self.put(X86::Ud2, &[]),
            Opcode::Scrutinee => {}
        }
    }

    fn put(&mut self, code: X86, arguments: &[Argument]) {
        self.assembler.instruction(code, arguments);
    }

    fn adjust_stack(&mut self, forms: arithmetic::Forms) {
        self.operate(forms, RSP.into(), data::number(self.frame_bytes));
    }

    fn transfer(&mut self, direct: X86, indirect: X86, callee: Operand) {
        match callee {
            Operand::Constant(Constant::Address(symbol, offset)) => self.assembler.transfer(direct, symbol, offset),
            _ => self.wide(indirect, callee),
        }
    }

    fn label(&self, block: BlockId) -> Label {
        Label(self.layout.destinations[block.index()].index())
    }

    fn go_to(&mut self, target: Label, next: Option<Label>) {
        if next != Some(target) {
            self.assembler.jump(ConditionCode::None, target);
        }
    }

    fn branch(&mut self, condition: ConditionCode, yes: Label, no: Label, next: Option<Label>) {
        if next == Some(yes) {
            self.assembler.jump(negated(condition), no);
        } else {
            self.assembler.jump(condition, yes);
            self.go_to(no, next);
        }
    }

    /// A table where the cases are dense, a few tests in a row where they are few, and else a binary search.
    fn switch(&mut self, choice: Choice, next: Option<Label>) {
        let cases = choice.cases;
        if cases.len() < FEWEST_IN_TABLE {
            return self.test_in_turn(choice, next);
        }
        if cases[cases.len() - 1].0.abs_diff(cases[0].0) / SPARSEST_TABLE < cases.len() as u64 {
            return self.jump_through_table(choice);
        }
        let (lower, upper) = cases.split_at(cases.len() / 2);
        let upper_label = self.assembler.new_label();
        self.compare_with(choice.scrutinee, upper[0].0);
        self.assembler.jump(ConditionCode::ge, upper_label);
        self.switch(Choice { cases: lower, ..choice }, None);
        self.assembler.bind(upper_label);
        self.switch(Choice { cases: upper, ..choice }, next);
    }

    fn test_in_turn(&mut self, choice: Choice, next: Option<Label>) {
        let mut cases: Vec<(i64, Label)> = choice.cases.iter().map(|case| (case.0, self.label(case.1))).collect();
        cases.sort_by_key(|case| Some(case.1) == next);
        let default = choice.default.map(|block| self.label(block)).or_else(|| Some(cases.pop()?.1));
        let default = default.expect("a switch goes somewhere");
        let Some((last, others)) = cases.split_last() else { return self.go_to(default, next) };
        for &(key, label) in others {
            self.compare_with(choice.scrutinee, key);
            self.assembler.jump(ConditionCode::e, label);
        }
        self.compare_with(choice.scrutinee, last.0);
        self.branch(ConditionCode::e, last.1, default, next);
    }

    fn jump_through_table(&mut self, Choice { scrutinee, cases, default }: Choice) {
        let (least, greatest) = (cases[0].0, cases[cases.len() - 1].0);
        // A few spare entries save the subtraction.
        let first = if (0..8).contains(&least) { 0 } else { least };
        let index = if first == 0 { scrutinee } else { SCRATCH };
        if first != 0 {
            self.load(SCRATCH, data::number(first.wrapping_neg()));
            self.put(X86::Add_r64_rm64, &[SCRATCH.into(), scrutinee.into()]);
        }
        if let Some(default) = default {
            self.compare_with(index, greatest - first);
            self.assembler.jump(ConditionCode::a, self.label(default));
        }
        let mut labels = vec![self.label(default.unwrap_or(cases[0].1)); (greatest - first) as usize + 1];
        cases.iter().for_each(|&(key, block)| labels[(key - first) as usize] = self.label(block));
        let entry = self.assembler.table(labels.into_iter(), index);
        self.put(X86::Jmp_rm64, &[entry]);
    }

    fn compare_with(&mut self, register: Register, key: i64) {
        self.compare(Type::I64, data::at(Place::Register(register)), data::number(key));
    }
}

impl Instruction {
    /// An input as the allocator left it.
    fn input(&self, index: usize) -> Operand {
        match self.inputs[index] {
            (_, Constraint::Fixed(register)) => data::at(Place::Register(register)),
            (operand, _) => operand,
        }
    }

    fn input_register(&self, index: usize) -> Register {
        data::register_of(self.input(index)).expect("the input is constrained to a register")
    }

    fn output(&self) -> Register {
        data::register_of(Operand::Value(self.outputs[0].0)).expect("an output is in a register")
    }
}
