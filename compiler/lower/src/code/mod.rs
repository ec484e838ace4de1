//! Builds one draft. This layer knows values, objects and conventions, and nothing of Core's terms.

mod call;
mod heap;
mod number;
mod prune;

use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;
use tenon_core::Rep;
use tenon_layout::Descriptor;
use tenon_lir::{BlockId, Builder, Constant, Flow, Function, Likelihood, Symbol, Symbols, Target, Type, Value, Word};

pub use self::call::{Callee, Exit};
pub use self::heap::{Object, field};
pub use self::number::Number;

/// A function without its heap pointer, shadow stack pointer or saved roots. Its blocks are in reverse postorder.
pub struct Draft {
    pub function: Function,
    /// Which values may point into the heap, by index.
    pub roots: Vec<bool>,
    /// Stands for the heap pointer. Alone among the values, it is assigned to many times.
    pub heap: Value,
    /// Stands for the shadow stack pointer on entry.
    pub shadow: Value,
    /// In a thunk's code, the root that marks the thunk as under evaluation. It is live until the code returns.
    pub update_mark: Option<Value>,
    /// For the code of a closure or thunk.
    pub descriptor: Option<Descriptor>,
    /// Callers that do not know it pass it the heap pointer.
    pub is_called_blindly: bool,
    pub flow: Flow,
}

/// The runtime's symbols that most functions use.
pub struct Runtime {
    pub registers: Symbol,
    pub overflow: Symbol,
    pub collect: Symbol,
    pub black_hole: Symbol,
    pub update_old: Symbol,
    pub last_call: Symbol,
    pub tail_force: Symbol,
    pub forward_thunk: Symbol,
    /// The program's table from constructors' labels to their tags.
    pub tags: Symbol,
    /// Not a function: a C call of it only keeps its argument alive.
    pub touch: Symbol,
    /// Not a function: a C call of it calls its first argument, which may call back and collect.
    pub reentrant: Symbol,
}

impl Runtime {
    pub fn new(symbols: &Symbols) -> Runtime {
        Runtime {
            registers: symbols.intern("tenon_registers"),
            overflow: symbols.intern("tenon_overflow"),
            collect: symbols.intern("tenon_collect"),
            black_hole: symbols.intern("tenon_black_hole"),
            update_old: symbols.intern("tenon_update_old"),
            last_call: symbols.intern("tenon_last_call"),
            tail_force: symbols.intern("tenon_tail_force"),
            forward_thunk: symbols.intern("tenon_forward_thunk"),
            tags: symbols.intern("tenon.tags"),
            touch: symbols.intern("tenon.touch"),
            reentrant: symbols.intern("tenon.reentrant"),
        }
    }
}

/// How a value is held.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Class {
    /// Note [A value is one word].
    Pointer,
    Word,
    Double,
    Float,
    Void,
}

impl From<Rep> for Class {
    fn from(rep: Rep) -> Class {
        match rep {
            Rep::Lifted | Rep::Unlifted => Class::Pointer,
            Rep::Word => Class::Word,
            Rep::Double => Class::Double,
            Rep::Float => Class::Float,
            Rep::Void | Rep::Tuple => Class::Void,
        }
    }
}

impl Class {
    pub fn machine_type(self) -> Type {
        match self {
            Class::Double => Type::F64,
            Class::Float => Type::F32,
            Class::Pointer | Class::Word | Class::Void => Type::I64,
        }
    }
}

/// What is known of a pointer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Known {
    Nothing,
    /// It was made as a thunk nearby, so it is unlikely to be evaluated yet.
    Thunk,
    /// It has a tag.
    Evaluated,
    Closure {
        code: Symbol,
        arity: usize,
    },
}

#[derive(Clone, Copy)]
pub struct Operand {
    pub value: Value,
    pub class: Class,
    pub known: Known,
}

pub type Operands = SmallVec<[Operand; 4]>;

impl Operand {
    pub fn new(value: Value, class: Class) -> Operand {
        Operand { value, class, known: Known::Nothing }
    }

    pub fn word(value: Value) -> Operand {
        Operand::new(value, Class::Word)
    }

    pub fn evaluated(value: Value) -> Operand {
        Operand { value, class: Class::Pointer, known: Known::Evaluated }
    }

    pub fn is_evaluated(self) -> bool {
        self.class != Class::Pointer || matches!(self.known, Known::Evaluated | Known::Closure { .. })
    }

    pub fn evaluated_if(self, is_evaluated: bool) -> Operand {
        if is_evaluated && !self.is_evaluated() { Operand { known: Known::Evaluated, ..self } } else { self }
    }
}

/// What holds on every edge into a block so far.
struct Arrival {
    parameters: Operands,
    /// `None` while there is no such edge.
    allowance: Option<usize>,
    /// Where the only edge comes from and what it passes, if it is a plain jump.
    sole_jump: Option<(BlockId, Operands)>,
}

pub struct Code<'shared> {
    builder: Builder,
    symbols: &'shared Symbols,
    pub runtime: &'shared Runtime,
    roots: Vec<bool>,
    heap: Value,
    shadow: Value,
    /// How many bytes may be allocated here without another heap check.
    allowance: usize,
    /// By block.
    arrivals: Vec<Arrival>,
    /// The entry block is filled last, and goes on to this one.
    body: BlockId,
    update_mark: Option<Value>,
    /// In the code of a thunk that is not static, the block that takes its value: Note [Chains of updates].
    chained_update: Option<BlockId>,
}

impl Deref for Code<'_> {
    type Target = Builder;

    fn deref(&self) -> &Builder {
        &self.builder
    }
}

impl DerefMut for Code<'_> {
    fn deref_mut(&mut self) -> &mut Builder {
        &mut self.builder
    }
}

impl<'shared> Code<'shared> {
    pub fn new(symbol: Symbol, symbols: &'shared Symbols, runtime: &'shared Runtime) -> Self {
        let mut builder = Builder::new(symbol, &[]);
        let (heap, body) = (builder.function.new_value(Type::I64), builder.new_block(&[]));
        let shadow = builder.function.new_value(Type::I64);
        builder.jump(body, &[]);
        builder.switch_to(body);
        let arrivals =
            [(); 2].map(|()| Arrival { parameters: Operands::new(), allowance: Some(0), sole_jump: None }).into();
        Code {
            builder,
            symbols,
            runtime,
            roots: Vec::new(),
            heap,
            shadow,
            allowance: 0,
            arrivals,
            body,
            update_mark: None,
            chained_update: None,
        }
    }

    /// `descriptor` is given for the code of a closure or thunk.
    pub fn finish(mut self, descriptor: Option<Descriptor>) -> Draft {
        self.roots.resize(self.function.value_count(), false);
        let mut function = self.builder.finish();
        function.order_blocks();
        let mut draft = Draft {
            flow: Flow::new(&function),
            function,
            roots: self.roots,
            heap: self.heap,
            shadow: self.shadow,
            update_mark: self.update_mark,
            descriptor,
            is_called_blindly: descriptor.is_some(),
        };
        prune::remove_unused(&mut draft);
        draft
    }

    /// Runs `fill` at the end of the entry block.
    pub fn at_entry<T>(&mut self, fill: impl FnOnce(&mut Self) -> T) -> T {
        let current = self.current_block();
        self.switch_to(BlockId::ENTRY);
        let result = fill(self);
        self.switch_to(current);
        result
    }

    /// Makes a value an operand of this class, and so a root if that is `Pointer`.
    pub fn operand(&mut self, value: Value, class: Class) -> Operand {
        if class == Class::Pointer && self.function.as_constant(value).is_none() {
            self.roots.resize(self.roots.len().max(value.index() + 1), false);
            self.roots[value.index()] = true;
        }
        Operand::new(value, class)
    }

    /// An operand that something else is yet to define.
    pub fn fresh(&mut self, class: Class) -> Operand {
        let value = self.function.new_value(class.machine_type());
        self.operand(value, class)
    }

    pub fn void(&mut self) -> Operand {
        Operand::new(self.undefined(Type::I64), Class::Void)
    }

    pub fn constant(&mut self, word: Word) -> Value {
        self.function.constant(word.into())
    }

    /// The word of static data that a value is, if it is a constant.
    pub fn as_static(&self, value: Value) -> Option<Word> {
        self.function.as_constant(value).map(|constant| match constant {
            Constant::Int(number) => Word::Int(number),
            Constant::F64(bits) => Word::Int(bits as i64),
            Constant::F32(bits) => Word::Int(bits.into()),
            Constant::Address(symbol, offset) => Word::Address(symbol, offset),
            Constant::Undefined(_) => Word::Int(1),
        })
    }

    pub fn external(&mut self, name: &str) -> Value {
        let symbol = self.symbols.intern(name);
        self.address(symbol, 0)
    }

    /// A block with a parameter for each class.
    pub fn block(&mut self, classes: &[Class]) -> BlockId {
        let block = self.new_block(&[]);
        let parameters: Operands = classes.iter().map(|&class| self.fresh(class).evaluated_if(true)).collect();
        self.function[block].parameters = parameters.iter().map(|parameter| parameter.value).collect();
        self.arrivals.push(Arrival { parameters, allowance: None, sole_jump: None });
        block
    }

    pub fn cold_block(&mut self) -> BlockId {
        let block = self.block(&[]);
        self.function[block].cold = true;
        block
    }

    pub fn mark_cold(&mut self) {
        let block = self.current_block();
        self.function[block].cold |= block != self.body;
    }

    pub fn parameter_classes(&self, block: BlockId) -> SmallVec<[Class; 4]> {
        self.arrivals[block.index()].parameters.iter().map(|parameter| parameter.class).collect()
    }

    /// An edge from here to `block`.
    pub fn edge(&mut self, block: BlockId, arguments: &[Operand]) -> Target {
        let arrival = &mut self.arrivals[block.index()];
        arrival.allowance = Some(arrival.allowance.map_or(self.allowance, |other| other.min(self.allowance)));
        arrival.sole_jump = None;
        for (parameter, argument) in arrival.parameters.iter_mut().zip(arguments) {
            if !argument.is_evaluated() {
                parameter.known = Known::Nothing;
            }
        }
        Target { block, arguments: arguments.iter().map(|argument| argument.value).collect() }
    }

    /// Jumps to `block`. Only code that cannot run has arguments of the wrong classes.
    pub fn go_to(&mut self, block: BlockId, arguments: &[Operand]) {
        let classes = self.parameter_classes(block);
        let arguments = if classes.is_empty() { &[] } else { arguments };
        if arguments.iter().map(|argument| argument.class).eq(classes) {
            let is_first = self.arrivals[block.index()].allowance.is_none();
            let target = self.edge(block, arguments);
            self.arrivals[block.index()].sole_jump = is_first.then(|| (self.current_block(), arguments.into()));
            self.jump(block, &target.arguments);
        }
    }

    /// Goes on in a block whose edges have all been made, and gives its parameters. `None` if it has no edge.
    pub fn resume(&mut self, block: BlockId) -> Option<Operands> {
        self.switch_to(block);
        self.allowance = self.arrivals[block.index()].allowance?;
        let Some((from, arguments)) = self.arrivals[block.index()].sole_jump.take() else {
            return Some(self.arrivals[block.index()].parameters.clone());
        };
        // Going on where the jump was keeps all that is known of its arguments.
        self.switch_to(from);
        self.unreachable();
        Some(arguments)
    }

    /// Goes on in a block that is known to have an edge.
    pub fn resume_reached(&mut self, block: BlockId) -> Operands {
        self.resume(block).expect("an edge leads to the block")
    }

    /// Goes on in a block that later edges may lead to as well.
    pub fn resume_loop(&mut self, block: BlockId) -> Operands {
        self.switch_to(block);
        self.allowance = 0;
        let parameters = self.arrivals[block.index()].parameters.iter();
        parameters.map(|parameter| Operand::new(parameter.value, parameter.class)).collect()
    }

    /// Leaves for `block` if `condition` is not zero, and otherwise goes on.
    pub fn leave_if(&mut self, condition: Value, likelihood: Likelihood, block: BlockId, arguments: &[Operand]) {
        let rest = self.block(&[]);
        let (taken, not_taken) = (self.edge(block, arguments), self.edge(rest, &[]));
        self.branch(condition, likelihood, taken, not_taken);
        self.switch_to(rest);
    }

    /// Goes on if `condition` is not zero, and otherwise leaves for `block`.
    pub fn leave_unless(&mut self, condition: Value, likelihood: Likelihood, block: BlockId) {
        let rest = self.block(&[]);
        let (taken, not_taken) = (self.edge(rest, &[]), self.edge(block, &[]));
        self.branch(condition, likelihood, taken, not_taken);
        self.switch_to(rest);
    }

    /// Runs `rarely` out of line if `condition` is not zero.
    pub fn rarely_if(&mut self, condition: Value, rarely: impl FnOnce(&mut Self)) {
        let (slow, done) = (self.cold_block(), self.block(&[]));
        let (taken, not_taken) = (self.edge(slow, &[]), self.edge(done, &[]));
        self.branch(condition, Likelihood::Unlikely, taken, not_taken);
        self.switch_to(slow);
        rarely(self);
        self.go_to(done, &[]);
        self.resume(done);
    }

    /// Jumps to the block that `key` selects.
    pub fn choose(&mut self, key: Value, cases: &[(i64, BlockId)], default: BlockId) {
        match *cases {
            [] => self.go_to(default, &[]),
            [(expected, block)] => {
                let (equal, unequal) = (self.edge(block, &[]), self.edge(default, &[]));
                let differs =
                    if expected == 0 { key } else { self.compare_int(tenon_lir::Comparison::NotEqual, key, expected) };
                self.branch(differs, Likelihood::Unknown, unequal, equal);
            }
            _ => {
                let cases = cases.iter().map(|&(expected, block)| (expected, self.edge(block, &[]))).collect();
                let default = self.edge(default, &[]);
                self.switch(key, cases, default);
            }
        }
    }
}
