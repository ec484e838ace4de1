//! Reads the text form, so that the clean-ups and the back ends can be tested alone.
//!
//! Blocks are numbered in order from `b0`. A value has any name, and is defined in the text before it is used.
//! A comment runs from `;` to the end of its line.

use std::str::FromStr;

use rustc_hash::FxHashMap;

use crate::print::is_plain;
use crate::{
    Address, AliasClass, BinaryOp, Block, BlockId, Call, Comparison, Constant, Convention, Data, Function, Instruction,
    Likelihood, Module, Operation, Scalar, Section, Symbol, Symbols, Target, Terminator, Type, UnaryOp, Value, Values,
    Word,
};

type Parsed<T> = Result<T, String>;

/// On a fault, says on which line it is.
pub fn parse(text: &str) -> Result<Module, String> {
    let symbols = Symbols::default();
    let mut reader = Reader { rest: text, symbols: &symbols };
    match reader.definitions() {
        Ok((functions, data)) => Ok(Module { symbols, functions, data }),
        Err(fault) => Err(format!("line {}: {fault}", text[..text.len() - reader.rest.len()].split('\n').count())),
    }
}

struct Reader<'a> {
    rest: &'a str,
    symbols: &'a Symbols,
}

/// The function being read, and the names of its values.
struct Scope<'a> {
    function: Function,
    values: FxHashMap<&'a str, Value>,
}

impl<'a> Scope<'a> {
    fn define(&mut self, name: &'a str, ty: Type) -> Value {
        let value = self.function.new_value(ty);
        self.values.insert(name, value);
        value
    }
}

impl<'a> Reader<'a> {
    fn definitions(&mut self) -> Parsed<(Vec<Function>, Vec<Data>)> {
        let (mut functions, mut data) = (Vec::new(), Vec::new());
        loop {
            match self.token() {
                "function" => functions.push(self.function()?),
                "data" => data.push(self.data()?),
                "" => return Ok((functions, data)),
                other => return Err(format!("expected a definition, found `{other}`")),
            }
        }
    }

    fn data(&mut self) -> Parsed<Data> {
        let mut data = Data::bytes(self.symbol()?, Vec::new());
        self.expect("align")?;
        data.alignment = self.number()?;
        if self.accept("writable") {
            data.section = Section::Writable;
        }
        self.list(|reader| {
            match reader.accept("\"") {
                true => data.bytes.extend(reader.rest_of_string()?),
                false => data.push_word(reader.word()?),
            }
            Ok(())
        })?;
        Ok(data)
    }

    fn function(&mut self) -> Parsed<Function> {
        let mut scope = Scope { function: Function::new(self.symbol()?), values: FxHashMap::default() };
        if self.accept("align") {
            scope.function.alignment = self.number()?;
        }
        scope.function.cold = self.accept("cold");
        if self.accept("prefix") {
            scope.function.prefix = self.list(Self::word)?;
        }
        self.expect("{")?;
        while !self.accept("}") {
            self.expect(&format!("b{}", scope.function.blocks.len()))?;
            let block = self.block(&mut scope)?;
            scope.function.blocks.push(block);
        }
        Ok(scope.function)
    }

    fn block(&mut self, scope: &mut Scope<'a>) -> Parsed<Block> {
        let parameters = if self.peek() == "(" { self.declarations(scope)? } else { Values::new() };
        let cold = self.accept("cold");
        self.expect(":")?;
        let mut instructions = Vec::new();
        let terminator = loop {
            match self.token() {
                "jump" => break Terminator::Jump(self.target(scope)?),
                "branch" => break self.branch(scope)?,
                "switch" => break self.switch(scope)?,
                "return" => break Terminator::Return(self.values(scope)?),
                "tail_call" => {
                    break Terminator::TailCall { callee: self.value(scope)?, arguments: self.values(scope)? };
                }
                "unreachable" => break Terminator::Unreachable,
                "call" => instructions.push(self.call(scope, Convention::Haskell)?),
                "call_c" => instructions.push(self.call(scope, Convention::C)?),
                "store" => {
                    let (scalar, address) = (self.named(Scalar::from_name)?, self.address(scope)?);
                    instructions.push(Instruction::Store(scalar, address, self.next_value(scope)?));
                }
                name => {
                    self.expect("=")?;
                    let operation = self.operation(scope)?;
                    let ty = operation.result_type(|value| scope.function.type_of(value)).unwrap_or(Type::I64);
                    instructions.push(Instruction::Assign(scope.define(name, ty), operation));
                }
            }
        };
        Ok(Block { parameters, instructions, terminator, cold })
    }

    fn operation(&mut self, scope: &mut Scope<'a>) -> Parsed<Operation> {
        let name = self.token();
        if name == "load" {
            return Ok(Operation::Load(self.named(Scalar::from_name)?, self.address(scope)?));
        }
        let first = self.value(scope)?;
        if let Some(op) = UnaryOp::from_name(name) {
            return Ok(Operation::Unary(op, first));
        }
        let second = self.next_value(scope)?;
        match (name, BinaryOp::from_name(name), Comparison::from_name(name)) {
            ("select", ..) => Ok(Operation::Select(first, second, self.next_value(scope)?)),
            ("divide_wide", ..) => Ok(Operation::DivideWide(first, second, self.next_value(scope)?)),
            (_, Some(op), _) => Ok(Operation::Binary(op, first, second)),
            (_, _, Some(op)) => Ok(Operation::Compare(op, first, second)),
            _ => Err(format!("`{name}` is not an operation")),
        }
    }

    fn call(&mut self, scope: &mut Scope<'a>, convention: Convention) -> Parsed<Instruction> {
        let (callee, arguments) = (self.value(scope)?, self.values(scope)?);
        let results = if self.accept("->") { self.declarations(scope)? } else { Values::new() };
        Ok(Instruction::Call(Box::new(Call { convention, callee, arguments, results })))
    }

    fn branch(&mut self, scope: &mut Scope<'a>) -> Parsed<Terminator> {
        let condition = self.value(scope)?;
        let mut next_target = || self.expect(",").and_then(|()| self.target(scope));
        let targets = [next_target()?, next_target()?];
        let likelihood = Likelihood::ALL.iter().copied().find(|likelihood| self.accept(likelihood.name()));
        Ok(Terminator::Branch { condition, likelihood: likelihood.unwrap_or(Likelihood::Unknown), targets })
    }

    fn switch(&mut self, scope: &mut Scope<'a>) -> Parsed<Terminator> {
        let scrutinee = self.value(scope)?;
        let cases = self.list(|reader| {
            let key = reader.number()?;
            reader.expect(":")?;
            Ok((key, reader.target(scope)?))
        })?;
        self.expect("else")?;
        Ok(Terminator::Switch { scrutinee, cases, default: self.target(scope)? })
    }

    fn target(&mut self, scope: &mut Scope<'a>) -> Parsed<Target> {
        let block = BlockId(self.named(|name| name.strip_prefix('b')?.parse().ok())?);
        Ok(Target { block, arguments: if self.peek() == "(" { self.values(scope)? } else { Values::new() } })
    }

    fn address(&mut self, scope: &mut Scope<'a>) -> Parsed<Address> {
        let class = self.named(AliasClass::from_name)?;
        self.expect("[")?;
        let mut address = Address::new(self.value(scope)?, 0, class);
        if self.accept("+") {
            let index = self.value(scope)?;
            self.expect("*")?;
            address = address.indexed(index, self.number()?);
        }
        if self.accept(",") {
            address.offset = self.number()?;
        }
        self.expect("]")?;
        Ok(address)
    }

    fn declarations(&mut self, scope: &mut Scope<'a>) -> Parsed<Values> {
        let declare = |reader: &mut Self| {
            let name = reader.token();
            reader.expect(":")?;
            Ok(scope.define(name, reader.named(Type::from_name)?))
        };
        Ok(self.list(declare)?.into())
    }

    fn values(&mut self, scope: &mut Scope<'a>) -> Parsed<Values> {
        Ok(self.list(|reader| reader.value(scope))?.into())
    }

    fn next_value(&mut self, scope: &mut Scope<'a>) -> Parsed<Value> {
        self.expect(",")?;
        self.value(scope)
    }

    fn value(&mut self, scope: &mut Scope<'a>) -> Parsed<Value> {
        if scope.values.contains_key(self.peek()) {
            return Ok(scope.values[self.token()]);
        }
        let constant = if self.accept("f64") {
            Constant::F64(self.parenthesised(Self::number::<f64>)?.to_bits())
        } else if self.accept("f32") {
            Constant::F32(self.parenthesised(Self::number::<f32>)?.to_bits())
        } else if self.accept("undefined") {
            Constant::Undefined(self.parenthesised(|reader| reader.named(Type::from_name))?)
        } else {
            self.word()?.into()
        };
        Ok(scope.function.constant(constant))
    }

    fn word(&mut self) -> Parsed<Word> {
        if self.peek() != "@" {
            return self.number().map(Word::Int);
        }
        let symbol = self.symbol()?;
        Ok(Word::Address(symbol, if self.rest.starts_with(['+', '-']) { self.number()? } else { 0 }))
    }

    fn symbol(&mut self) -> Parsed<Symbol> {
        self.expect("@")?;
        if self.accept("\"") {
            return Ok(self.symbols.intern(&String::from_utf8_lossy(&self.rest_of_string()?)));
        }
        Ok(self.symbols.intern(self.take(self.rest.bytes().take_while(|&byte| is_plain(byte)).count())))
    }

    fn rest_of_string(&mut self) -> Parsed<Vec<u8>> {
        let mut bytes = Vec::new();
        loop {
            let (byte, length) = match self.rest.as_bytes() {
                [b'"', ..] => break,
                [b'\\', b'x', ..] => (self.rest.get(2..4).and_then(|hex| u8::from_str_radix(hex, 16).ok()), 4),
                [b'\\', b'n', ..] => (Some(b'\n'), 2),
                [b'\\', b'r', ..] => (Some(b'\r'), 2),
                [b'\\', b't', ..] => (Some(b'\t'), 2),
                [b'\\', byte, ..] => (Some(*byte).filter(u8::is_ascii), 2),
                bytes => (bytes.first().copied().filter(u8::is_ascii), 1),
            };
            bytes.push(byte.ok_or("a string is malformed")?);
            self.take(length);
        }
        self.take(1);
        Ok(bytes)
    }

    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        self.parenthesised(|reader| {
            let mut items = Vec::new();
            while reader.peek() != ")" && (items.is_empty() || reader.accept(",")) {
                items.push(item(reader)?);
            }
            Ok(items)
        })
    }

    fn parenthesised<T>(&mut self, inside: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.expect("(")?;
        let result = inside(self)?;
        self.expect(")").map(|()| result)
    }

    fn number<T: FromStr>(&mut self) -> Parsed<T> {
        self.named(|digits| digits.parse().ok())
    }

    fn named<T>(&mut self, look_up: impl FnOnce(&str) -> Option<T>) -> Parsed<T> {
        let token = self.token();
        look_up(token).ok_or_else(|| format!("unexpected `{token}`"))
    }

    fn expect(&mut self, wanted: &str) -> Parsed<()> {
        if self.accept(wanted) { Ok(()) } else { Err(format!("expected `{wanted}`, found `{}`", self.peek())) }
    }

    fn accept(&mut self, wanted: &str) -> bool {
        let found = self.peek() == wanted;
        self.take(if found { wanted.len() } else { 0 });
        found
    }

    fn token(&mut self) -> &'a str {
        let length = self.peek().len();
        self.take(length)
    }

    /// A word, a number, `->`, or one other character; empty at the end of the text.
    fn peek(&mut self) -> &'a str {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with(';') {
            self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest.trim_start());
        }
        let word = self.rest.bytes().take_while(|&byte| is_plain(byte) || b"+->".contains(&byte)).count();
        &self.rest[..self.rest.ceil_char_boundary(word.max(1))]
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }
}
