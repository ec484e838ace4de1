//! The text form of LIR, which `-ddump-lir` shows and [`crate::parse`] reads.

use std::fmt::{Display, Formatter, Result, from_fn};

use crate::{
    Address, BlockId, Constant, Convention, Data, Function, Instruction, Likelihood, Module, Operation, Section,
    Symbol, Symbols, Target, Terminator, Value,
};

impl Display for Module {
    fn fmt(&self, out: &mut Formatter) -> Result {
        self.data.iter().try_for_each(|datum| write_data(out, &self.symbols, datum))?;
        self.functions.iter().try_for_each(|function| write!(out, "\n{}", function.display(&self.symbols)))
    }
}

impl Function {
    pub fn display<'a>(&'a self, symbols: &'a Symbols) -> impl Display + 'a {
        from_fn(move |out| Printer { function: self, symbols }.write_function(out))
    }
}

/// Whether a symbol may contain this byte without quotes.
pub(crate) fn is_plain(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"_.$#'".contains(&byte)
}

fn symbol(symbols: &Symbols, symbol: Symbol) -> impl Display {
    let name = symbols.name(symbol);
    from_fn(move |out| match name.bytes().all(is_plain) {
        true => write!(out, "@{name}"),
        false => write!(out, "@\"{}\"", name.as_bytes().escape_ascii()),
    })
}

fn constant(symbols: &Symbols, constant: Constant) -> impl Display {
    from_fn(move |out| match constant {
        Constant::Int(value) => write!(out, "{value}"),
        Constant::F64(bits) => write!(out, "f64({:?})", f64::from_bits(bits)),
        Constant::F32(bits) => write!(out, "f32({:?})", f32::from_bits(bits)),
        Constant::Address(name, 0) => write!(out, "{}", symbol(symbols, name)),
        Constant::Address(name, offset) => write!(out, "{}{offset:+}", symbol(symbols, name)),
        Constant::Undefined(ty) => write!(out, "undefined({})", ty.name()),
    })
}

fn commas<T: Display>(items: impl Iterator<Item = T> + Clone) -> impl Display {
    from_fn(move |out| {
        items
            .clone()
            .enumerate()
            .try_for_each(|(index, item)| write!(out, "{}{item}", if index > 0 { ", " } else { "" }))
    })
}

fn write_data(out: &mut Formatter, symbols: &Symbols, data: &Data) -> Result {
    let mut items = Vec::new();
    let push_bytes = |items: &mut Vec<String>, bytes: &[u8]| match bytes.as_chunks() {
        (words, []) if data.alignment >= 8 => {
            items.extend(words.iter().map(|&word| i64::from_le_bytes(word).to_string()))
        }
        _ => items.push(format!("\"{}\"", bytes.escape_ascii())),
    };
    let mut position = 0;
    for relocation in &data.relocations {
        push_bytes(&mut items, &data.bytes[position..relocation.position]);
        items.push(constant(symbols, Constant::Address(relocation.symbol, relocation.offset)).to_string());
        position = relocation.position + 8;
    }
    push_bytes(&mut items, &data.bytes[position..]);
    let writable = if data.section == Section::Writable { " writable" } else { "" };
    writeln!(out, "data {} align {}{writable} ({})", symbol(symbols, data.symbol), data.alignment, items.join(", "))
}

#[derive(Clone, Copy)]
struct Printer<'a> {
    function: &'a Function,
    symbols: &'a Symbols,
}

impl Printer<'_> {
    fn write_function(self, out: &mut Formatter) -> Result {
        let function = self.function;
        write!(out, "function {}", symbol(self.symbols, function.symbol))?;
        if function.alignment > 1 {
            write!(out, " align {}", function.alignment)?;
        }
        if function.cold {
            write!(out, " cold")?;
        }
        if !function.prefix.is_empty() {
            let words = function.prefix.iter().map(|&word| constant(self.symbols, word.into()));
            write!(out, " prefix ({})", commas(words))?;
        }
        writeln!(out, " {{")?;
        function.block_ids().try_for_each(|block| self.write_block(out, block))?;
        writeln!(out, "}}")
    }

    fn write_block(self, out: &mut Formatter, id: BlockId) -> Result {
        let block = &self.function[id];
        write!(out, "b{}", id.0)?;
        if !block.parameters.is_empty() {
            write!(out, "({})", self.declarations(&block.parameters))?;
        }
        writeln!(out, "{}:", if block.cold { " cold" } else { "" })?;
        for instruction in &block.instructions {
            writeln!(out, "  {}", from_fn(|out| self.write_instruction(out, instruction)))?;
        }
        writeln!(out, "  {}", from_fn(|out| self.write_terminator(out, &block.terminator)))
    }

    fn write_instruction(self, out: &mut Formatter, instruction: &Instruction) -> Result {
        match instruction {
            Instruction::Assign(result, operation) => {
                write!(out, "{} = ", self.value(*result))?;
                let name = match operation {
                    Operation::Unary(op, _) => op.name(),
                    Operation::Binary(op, ..) => op.name(),
                    Operation::Compare(op, ..) => op.name(),
                    Operation::Select(..) => "select",
                    Operation::DivideWide(..) => "divide_wide",
                    Operation::Load(scalar, address) => {
                        return write!(out, "load {} {}", scalar.name(), self.address(*address));
                    }
                };
                let mut operands = Vec::new();
                operation.operands(|value| operands.push(value));
                write!(out, "{name} {}", self.values(&operands))
            }
            Instruction::Store(scalar, address, value) => {
                write!(out, "store {} {}, {}", scalar.name(), self.address(*address), self.value(*value))
            }
            Instruction::Call(call) => {
                let name = if call.convention == Convention::C { "call_c" } else { "call" };
                write!(out, "{name} {}({})", self.value(call.callee), self.values(&call.arguments))?;
                if call.results.is_empty() { Ok(()) } else { write!(out, " -> ({})", self.declarations(&call.results)) }
            }
        }
    }

    fn write_terminator(self, out: &mut Formatter, terminator: &Terminator) -> Result {
        match terminator {
            Terminator::Jump(target) => write!(out, "jump {}", self.target(target)),
            Terminator::Branch { condition, likelihood, targets: [yes, no] } => {
                write!(out, "branch {}, {}, {}", self.value(*condition), self.target(yes), self.target(no))?;
                if *likelihood == Likelihood::Unknown { Ok(()) } else { write!(out, " {}", likelihood.name()) }
            }
            Terminator::Switch { scrutinee, cases, default } => {
                let cases = cases.iter().map(|(key, target)| format!("{key}: {}", self.target(target)));
                write!(out, "switch {} ({}) else {}", self.value(*scrutinee), commas(cases), self.target(default))
            }
            Terminator::Return(values) => write!(out, "return ({})", self.values(values)),
            Terminator::TailCall { callee, arguments } => {
                write!(out, "tail_call {}({})", self.value(*callee), self.values(arguments))
            }
            Terminator::Unreachable => write!(out, "unreachable"),
        }
    }

    fn value(self, value: Value) -> impl Display {
        // The verifier prints functions that mention values they do not have.
        let known = (value.index() < self.function.value_count()).then(|| self.function.as_constant(value));
        from_fn(move |out| match known.flatten() {
            Some(known) => constant(self.symbols, known).fmt(out),
            None => write!(out, "v{}", value.0),
        })
    }

    fn values(self, values: &[Value]) -> impl Display {
        commas(values.iter().map(move |&value| self.value(value)))
    }

    fn declarations(self, values: &[Value]) -> impl Display {
        commas(values.iter().map(move |&value| format!("v{}: {}", value.0, self.function.type_of(value).name())))
    }

    fn target(self, target: &Target) -> impl Display {
        from_fn(move |out| match target.arguments.is_empty() {
            true => write!(out, "b{}", target.block.0),
            false => write!(out, "b{}({})", target.block.0, self.values(&target.arguments)),
        })
    }

    fn address(self, address: Address) -> impl Display {
        from_fn(move |out| {
            write!(out, "{}[{}", address.class.name(), self.value(address.base))?;
            if let Some(index) = address.index {
                write!(out, " + {} * {}", self.value(index), address.scale)?;
            }
            if address.offset == 0 { write!(out, "]") } else { write!(out, ", {}]", address.offset) }
        })
    }
}
