//! Writes compiled functions and static data as a relocatable ELF file.

use object::write::{self, Object, SectionId, StandardSection, SymbolId, SymbolSection};
use object::{
    Architecture, BinaryFormat, Endianness, RelocationFlags, SectionKind, SymbolFlags, SymbolKind, SymbolScope, elf,
};
use tenon_lir::{Data, Function, Module, Section, Symbol, Symbols};

use crate::emit::{Base, Code, LOOP_ALIGNMENT, Reference, ReferenceKind};

/// The least alignment of a function that is not cold.
const FUNCTION_ALIGNMENT: u64 = 16;

pub fn write<'a>(module: &Module, functions: impl Iterator<Item = (&'a Function, &'a Code)> + Clone) -> Vec<u8> {
    let mut writer = Writer {
        object: Object::new(BinaryFormat::Elf, Architecture::X86_64, Endianness::Little),
        names: &module.symbols,
        symbols: vec![None; module.symbols.count()],
        addresses: vec![None; module.symbols.count()],
        pending: Vec::new(),
    };
    // Without this section the linker would make the stack executable.
    writer.object.add_section(Vec::new(), b".note.GNU-stack".to_vec(), SectionKind::Elf(elf::SHT_PROGBITS));
    for cold in [false, true] {
        let chosen = functions.clone().filter(|(function, _)| function.cold == cold);
        chosen.for_each(|(function, code)| writer.function(function, code));
    }
    module.data.iter().for_each(|data| writer.data(data));
    std::mem::take(&mut writer.pending).into_iter().for_each(|pending| writer.resolve(pending));
    writer.object.write().expect("the sections and relocations are valid for x86-64 ELF")
}

#[derive(Clone, Copy)]
struct Address {
    section: SectionId,
    offset: u64,
}

enum Target {
    Symbol(Symbol),
    Address(Address),
}

/// A reference that waits until all symbols are placed.
struct Pending {
    at: Address,
    kind: ReferenceKind,
    target: Target,
    addend: i64,
}

struct Writer<'a> {
    object: Object<'static>,
    names: &'a Symbols,
    /// By symbol.
    symbols: Vec<Option<SymbolId>>,
    addresses: Vec<Option<Address>>,
    pending: Vec<Pending>,
}

impl Writer<'_> {
    fn function(&mut self, function: &Function, code: &Code) {
        let wanted = match function.cold {
            true => 1,
            false if code.has_aligned_loop => LOOP_ALIGNMENT as u64,
            false => FUNCTION_ALIGNMENT,
        };
        let alignment = wanted.max(function.alignment.into());
        let prefix = Data::words(function.symbol, Section::ReadOnly, function.prefix.iter().copied());
        let text = self.object.section_id(StandardSection::Text);
        let prefix_end = (self.object.section(text).data().len() + prefix.bytes.len()) as u64;
        let padding = prefix_end.next_multiple_of(alignment) - prefix_end;
        self.append(StandardSection::Text, &vec![0xcc; padding as usize], 1);
        self.append_data(StandardSection::Text, &prefix, 1);
        let entry = self.append(StandardSection::Text, &code.bytes, alignment);
        self.define(function.symbol, SymbolKind::Text, entry, code.bytes.len());
        let constants = match code.constants.is_empty() {
            true => entry,
            false => self.append(StandardSection::ReadOnlyData, &code.constants, 16),
        };
        for (start, references) in [(entry, &code.references), (constants, &code.constant_references)] {
            self.pending.extend(references.iter().map(|&Reference { position, kind, base, addend }| {
                let target = match base {
                    Base::Symbol(symbol) => Target::Symbol(symbol),
                    Base::Code => Target::Address(entry),
                    Base::Constants => Target::Address(constants),
                };
                Pending { at: Address { offset: start.offset + position as u64, ..start }, kind, target, addend }
            }));
        }
    }

    fn data(&mut self, data: &Data) {
        let section = match data.section {
            Section::ReadOnly => StandardSection::ReadOnlyData,
            Section::Writable => StandardSection::Data,
        };
        let start = self.append_data(section, data, data.alignment.into());
        self.define(data.symbol, SymbolKind::Data, start, data.bytes.len());
    }

    fn append(&mut self, section: StandardSection, bytes: &[u8], alignment: u64) -> Address {
        let section = self.object.section_id(section);
        Address { section, offset: self.object.append_section_data(section, bytes, alignment) }
    }

    fn append_data(&mut self, section: StandardSection, data: &Data, alignment: u64) -> Address {
        let start = self.append(section, &data.bytes, alignment);
        self.pending.extend(data.relocations.iter().map(|relocation| Pending {
            at: Address { offset: start.offset + relocation.position as u64, ..start },
            kind: ReferenceKind::Absolute64,
            target: Target::Symbol(relocation.symbol),
            addend: relocation.offset.into(),
        }));
        start
    }

    fn define(&mut self, symbol: Symbol, kind: SymbolKind, address: Address, size: usize) {
        self.addresses[symbol.index()] = Some(address);
        let id = self.symbol(symbol);
        let entry = self.object.symbol_mut(id);
        (entry.kind, entry.scope, entry.size) = (kind, SymbolScope::Linkage, size as u64);
        (entry.section, entry.value) = (SymbolSection::Section(address.section), address.offset);
    }

    /// The symbol's entry, which is undefined until [`Self::define`].
    fn symbol(&mut self, symbol: Symbol) -> SymbolId {
        *self.symbols[symbol.index()].get_or_insert_with(|| {
            self.object.add_symbol(write::Symbol {
                name: self.names.name(symbol).as_bytes().to_vec(),
                value: 0,
                size: 0,
                kind: SymbolKind::Unknown,
                scope: SymbolScope::Dynamic,
                weak: false,
                section: SymbolSection::Undefined,
                flags: SymbolFlags::None,
            })
        })
    }

    /// Fills in a call within the file, and leaves the linker the rest.
    fn resolve(&mut self, Pending { at, kind, target, addend }: Pending) {
        let target = match target {
            Target::Symbol(symbol) => self.addresses[symbol.index()].map_or(target, Target::Address),
            address => address,
        };
        let (symbol, addend) = match target {
            Target::Address(to) if kind == ReferenceKind::Relative && to.section == at.section => {
                let distance = (to.offset as i64 + addend - at.offset as i64) as i32;
                let bytes = &mut self.object.section_mut(at.section).data_mut()[at.offset as usize..];
                return bytes[..4].copy_from_slice(&distance.to_le_bytes());
            }
            Target::Address(to) => (self.object.section_symbol(to.section), to.offset as i64 + addend),
            Target::Symbol(symbol) => (self.symbol(symbol), addend),
        };
        let r_type = match kind {
            ReferenceKind::Absolute32 => elf::R_X86_64_32S,
            ReferenceKind::Absolute64 => elf::R_X86_64_64,
            ReferenceKind::Relative => elf::R_X86_64_PLT32,
        };
        let relocation =
            write::Relocation { offset: at.offset, symbol, addend, flags: RelocationFlags::Elf { r_type } };
        self.object.add_relocation(at.section, relocation).expect("the relocation is one of x86-64's");
    }
}
