//! A whole program: its symbols, functions and static data.

use std::sync::{Arc, RwLock};

use rustc_hash::FxHashMap;

use crate::Function;

/// A program. A symbol that it mentions and does not define is left to the linker; every symbol that it defines is
/// visible to the runtime, and to `perf` and `gdb`, under its name.
#[derive(Default)]
pub struct Module {
    pub symbols: Symbols,
    pub functions: Vec<Function>,
    /// Laid out in this order within each section.
    pub data: Vec<Data>,
}

/// The name of a function or datum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Symbol(u32);

impl Symbol {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The table of names, shared by the threads that build functions. A name is any text without a NUL.
#[derive(Default)]
pub struct Symbols(RwLock<SymbolTable>);

#[derive(Default)]
struct SymbolTable {
    names: Vec<Arc<str>>,
    by_name: FxHashMap<Arc<str>, Symbol>,
}

const POISONED: &str = "no thread panics while it holds the symbol table";

impl Symbols {
    /// The symbol with this name: equal names give equal symbols.
    pub fn intern(&self, name: &str) -> Symbol {
        let mut table = self.0.write().expect(POISONED);
        if let Some(&symbol) = table.by_name.get(name) {
            return symbol;
        }
        let symbol = Symbol(table.names.len() as u32);
        let name: Arc<str> = name.into();
        table.names.push(name.clone());
        table.by_name.insert(name, symbol);
        symbol
    }

    pub fn name(&self, symbol: Symbol) -> Arc<str> {
        self.0.read().expect(POISONED).names[symbol.index()].clone()
    }

    /// One more than the largest [`Symbol::index`].
    pub fn count(&self) -> usize {
        self.0.read().expect(POISONED).names.len()
    }
}

/// Eight bytes of static data.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Word {
    Int(i64),
    /// A symbol's address plus an offset, such as a pointer tag.
    Address(Symbol, i32),
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Section {
    ReadOnly,
    Writable,
}

/// Eight bytes at `position` in a datum that the linker fills with `symbol + offset`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Relocation {
    pub position: usize,
    pub symbol: Symbol,
    pub offset: i32,
}

/// A named piece of static data.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Data {
    pub symbol: Symbol,
    pub section: Section,
    /// In bytes; a power of two.
    pub alignment: u32,
    pub bytes: Vec<u8>,
    /// In order of position.
    pub relocations: Vec<Relocation>,
}

impl Data {
    /// Word-aligned data made of `words`.
    pub fn words(symbol: Symbol, section: Section, words: impl IntoIterator<Item = Word>) -> Data {
        let mut data = Data { symbol, section, alignment: 8, bytes: Vec::new(), relocations: Vec::new() };
        words.into_iter().for_each(|word| data.push_word(word));
        data
    }

    /// Read-only, unaligned data, such as a string literal.
    pub fn bytes(symbol: Symbol, bytes: Vec<u8>) -> Data {
        Data { symbol, section: Section::ReadOnly, alignment: 1, bytes, relocations: Vec::new() }
    }

    pub fn push_word(&mut self, word: Word) {
        let contents = match word {
            Word::Int(value) => value,
            Word::Address(symbol, offset) => {
                self.relocations.push(Relocation { position: self.bytes.len(), symbol, offset });
                0
            }
        };
        self.bytes.extend(contents.to_le_bytes());
    }
}
