//! Prints compiled code as assembly, for `-ddump-asm`.

use iced_x86::{Decoder, DecoderOptions, Formatter, Instruction, IntelFormatter, Mnemonic, OpKind};
use iced_x86::{SymbolResolver, SymbolResult};
use rustc_hash::{FxHashMap, FxHashSet};
use tenon_lir::{Function, Symbols};

use crate::emit::{Base, Code, Reference, ReferenceKind};

pub fn listing(function: &Function, code: &Code, symbols: &Symbols) -> String {
    let references: FxHashMap<usize, &Reference> = code.references.iter().map(|it| (it.position, it)).collect();
    let mut labels: FxHashSet<u64> = code.constant_references.iter().map(|entry| entry.addend as u64).collect();
    let mut names = Names::default();
    let mut instructions = Vec::new();
    let mut decoder = Decoder::new(64, &code.bytes, DecoderOptions::NONE);
    while decoder.can_decode() {
        let instruction = decoder.decode();
        let offsets = decoder.get_constant_offsets(&instruction);
        for operand in 0..instruction.op_count() {
            let offset = match instruction.op_kind(operand) {
                OpKind::Register => continue,
                OpKind::Memory => offsets.displacement_offset(),
                _ => offsets.immediate_offset(),
            };
            let name = match references.get(&(instruction.ip() as usize + offset)) {
                Some(reference) => describe(reference, symbols),
                None if instruction.op_kind(operand) == OpKind::NearBranch64 => {
                    labels.insert(instruction.near_branch_target());
                    format!(".L{}", instruction.near_branch_target())
                }
                None => continue,
            };
            names.0.insert((instruction.ip(), operand), name);
        }
        instructions.push(instruction);
    }

    let mut formatter = IntelFormatter::with_options(Some(Box::new(names)), None);
    let options = formatter.options_mut();
    options.set_space_after_operand_separator(true);
    options.set_first_operand_char_index(7);
    options.set_show_branch_size(false);
    options.set_number_base(iced_x86::NumberBase::Decimal);
    options.set_signed_immediate_operands(true);
    let mut text = format!("{}:\n", symbols.name(function.symbol));
    for instruction in instructions.iter().filter(|instruction| instruction.mnemonic() != Mnemonic::Nop) {
        if labels.contains(&instruction.ip()) {
            text += &format!(".L{}:\n", instruction.ip());
        }
        text += "    ";
        formatter.format(instruction, &mut text);
        text += "\n";
    }
    text + "\n"
}

fn describe(reference: &Reference, symbols: &Symbols) -> String {
    let base = match reference.base {
        Base::Symbol(symbol) => symbols.name(symbol),
        Base::Code => ".code".into(),
        Base::Constants => ".constants".into(),
    };
    match reference.addend + if reference.kind == ReferenceKind::Relative { 4 } else { 0 } {
        0 => base.to_string(),
        offset => format!("{base}{offset:+}"),
    }
}

/// The operands that are shown by name, by their instruction's address and their position in it.
#[derive(Default)]
struct Names(FxHashMap<(u64, u32), String>);

impl SymbolResolver for Names {
    fn symbol(
        &mut self,
        at: &Instruction,
        _: u32,
        operand: Option<u32>,
        address: u64,
        _: u32,
    ) -> Option<SymbolResult<'_>> {
        Some(SymbolResult::with_str(address, self.0.get(&(at.ip(), operand?))?))
    }
}
