//! `-g`: an object file of DWARF that gives each function the line of the top-level definition that it was made from.
//! It goes by symbols alone, and so serves both back ends.

use std::path::Path;

use anyhow::Result;
use gimli::write::{Address, AttributeValue, DwarfUnit, EndianVec, LineProgram, LineString, Range, RangeList};
use gimli::write::{RelocateWriter, Relocation, RelocationTarget, Sections};
use gimli::{Encoding, Format, LittleEndian};
use object::write::{self, SymbolSection};
use object::{
    Architecture, BinaryFormat, Endianness, Object, ObjectSymbol, RelocationFlags, SectionKind, SymbolKind, elf,
};
use tenon_support::{FxHashMap, Name};

const ENCODING: Encoding = Encoding { address_size: 8, format: Format::Dwarf32, version: 4 };

struct Function<'a> {
    symbol: &'a str,
    size: u64,
    path: &'a Path,
    line: u32,
}

/// `definitions` are the places of the user's top-level bindings, and `objects` the program's code.
pub fn describe<'a>(definitions: impl Iterator<Item = (Name, &'a Path, u32)>, objects: &[Vec<u8>]) -> Result<Vec<u8>> {
    let places: FxHashMap<_, _> = definitions.map(|(name, path, line)| (format!("{name:?}"), (path, line))).collect();
    let mut functions = Vec::new();
    for bytes in objects {
        let file = object::read::elf::ElfFile64::<Endianness>::parse(&bytes[..])?;
        for defined in
            file.symbols().filter(|found| found.is_global() && found.kind() == SymbolKind::Text && found.size() > 0)
        {
            // What the compiler makes from a binding has its name, with suffixes that start at `$` or `[`.
            let symbol = defined.name()?;
            let mut stems =
                std::iter::once(symbol).chain(symbol.rmatch_indices(['$', '[']).map(|(end, _)| &symbol[..end]));
            let place = stems.find_map(|stem| places.get(stem));
            functions.extend(place.map(|&(path, line)| Function { symbol, size: defined.size(), path, line }));
        }
    }
    let mut sections = Sections::new(Section { bytes: EndianVec::new(LittleEndian), relocations: Vec::new() });
    unit(&functions)?.write(&mut sections)?;
    as_object(&sections, &functions)
}

fn unit(functions: &[Function]) -> Result<DwarfUnit> {
    let text = |path: &Path| path.as_os_str().as_encoded_bytes().to_vec();
    let (folder, name) =
        (text(&std::env::current_dir()?), text(functions.first().map_or("none".as_ref(), |first| first.path)));
    let mut dwarf = DwarfUnit::new(ENCODING);
    let (unit, mut ranges) = (&mut dwarf.unit, Vec::new());
    let [in_folder, in_file] = [&folder, &name].map(|text| LineString::String(text.clone()));
    let mut lines = LineProgram::new(ENCODING, Default::default(), in_folder, None, in_file, None);
    for (index, function) in functions.iter().enumerate() {
        let begin = Address::Symbol { symbol: index, addend: 0 };
        let file = lines.add_file(LineString::String(text(function.path)), lines.default_directory(), None);
        lines.begin_sequence(Some(begin));
        (lines.row().file, lines.row().line) = (file, function.line.into());
        lines.generate_row();
        lines.end_sequence(function.size);
        ranges.push(Range::StartLength { begin, length: function.size });
        let entry = unit.add(unit.root(), gimli::DW_TAG_subprogram);
        unit.get_mut(entry).set(gimli::DW_AT_name, AttributeValue::String(function.symbol.into()));
        unit.get_mut(entry).set(gimli::DW_AT_decl_file, AttributeValue::FileIndex(Some(file)));
        unit.get_mut(entry).set(gimli::DW_AT_decl_line, AttributeValue::Udata(function.line.into()));
        unit.get_mut(entry).set(gimli::DW_AT_low_pc, AttributeValue::Address(begin));
        unit.get_mut(entry).set(gimli::DW_AT_high_pc, AttributeValue::Udata(function.size));
    }
    unit.line_program = lines;
    let ranges = unit.ranges.add(RangeList(ranges));
    let root = unit.get_mut(unit.root());
    root.set(gimli::DW_AT_name, AttributeValue::String(name));
    root.set(gimli::DW_AT_comp_dir, AttributeValue::String(folder));
    root.set(gimli::DW_AT_language, AttributeValue::Language(gimli::DW_LANG_Haskell));
    root.set(gimli::DW_AT_low_pc, AttributeValue::Address(Address::Constant(0)));
    root.set(gimli::DW_AT_ranges, AttributeValue::RangeListRef(ranges));
    Ok(dwarf)
}

fn as_object(sections: &Sections<Section>, functions: &[Function]) -> Result<Vec<u8>> {
    let mut object = write::Object::new(BinaryFormat::Elf, Architecture::X86_64, Endianness::Little);
    // Without this section the linker would make the stack executable.
    object.add_section(Vec::new(), b".note.GNU-stack".to_vec(), SectionKind::Elf(elf::SHT_PROGBITS));
    let undefined = |function: &Function| write::Symbol {
        name: function.symbol.into(),
        value: 0,
        size: 0,
        kind: SymbolKind::Text,
        scope: object::SymbolScope::Linkage,
        weak: false,
        section: SymbolSection::Undefined,
        flags: object::SymbolFlags::None,
    };
    let symbols: Vec<_> = functions.iter().map(|function| object.add_symbol(undefined(function))).collect();
    let mut placed = FxHashMap::default();
    sections.for_each(|id, section| {
        let added = object.add_section(Vec::new(), id.name().into(), SectionKind::Debug);
        object.append_section_data(added, section.bytes.slice(), 1);
        placed.insert(id, added);
        anyhow::Ok(())
    })?;
    sections.for_each(|id, section| {
        section.relocations.iter().try_for_each(|&Relocation { offset, size, target, addend, .. }| {
            let symbol = match target {
                RelocationTarget::Symbol(index) => symbols[index],
                RelocationTarget::Section(other) => object.section_symbol(placed[&other]),
            };
            let flags = RelocationFlags::Elf { r_type: if size == 8 { elf::R_X86_64_64 } else { elf::R_X86_64_32 } };
            object.add_relocation(placed[&id], write::Relocation { offset: offset as u64, symbol, addend, flags })
        })
    })?;
    Ok(object.write()?)
}

#[derive(Clone)]
struct Section {
    bytes: EndianVec<LittleEndian>,
    relocations: Vec<Relocation>,
}

impl RelocateWriter for Section {
    type Writer = EndianVec<LittleEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, relocation: Relocation) {
        self.relocations.push(relocation);
    }
}
