//! Parameters, calls and results: Note [Calling conventions].

use tenon_layout::{FIRST_TAG, TAG_MASK, WORD, function_tag};
use tenon_lir::{
    Address, AliasClass, BlockId, Comparison, Likelihood, MAX_FLOAT_ARGUMENTS, MAX_FLOAT_RESULTS,
    MAX_INTEGER_ARGUMENTS, MAX_INTEGER_RESULTS, Symbol, Type, UnaryOp, Value, Values,
};

use super::{Class, Code, Operand, Operands, field};

/// Where results go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Return,
    To(BlockId),
}

#[derive(Clone, Copy)]
pub enum Callee {
    Direct(Symbol),
    /// A closure of the right arity, and its code.
    Closure(Operand, Value),
}

/// How many integers and floats travel in registers, besides the heap pointer and the shadow stack pointer.
#[derive(Clone, Copy)]
struct Registers(usize, usize);

const ARGUMENTS: Registers = Registers(MAX_INTEGER_ARGUMENTS - 2, MAX_FLOAT_ARGUMENTS);
const RESULTS: Registers = Registers(MAX_INTEGER_RESULTS - 1, MAX_FLOAT_RESULTS);

impl Registers {
    /// Takes one for this class, if one is left.
    fn take(&mut self, class: Class) -> bool {
        let left = if class.machine_type().is_float() { &mut self.1 } else { &mut self.0 };
        left.checked_sub(1).inspect(|&rest| *left = rest).is_some()
    }
}

impl Code<'_> {
    fn overflow_slot(&mut self, index: usize) -> Address {
        Address::new(self.builder.address(self.runtime.overflow, 0), (index * WORD) as i32, AliasClass::Global)
    }

    /// Stores the operands that the registers do not hold, and gives the others.
    fn send(&mut self, operands: &[Operand], mut registers: Registers) -> Values {
        let (mut values, mut stored) = (Values::new(), 0);
        for operand in operands.iter().filter(|operand| operand.class != Class::Void) {
            if registers.take(operand.class) {
                values.push(operand.value);
            } else {
                let slot = self.overflow_slot(stored);
                self.store_value(slot, operand.value);
                stored += 1;
            }
        }
        values
    }

    /// The other side of `send`. `in_registers` defines the values that come in registers, given their types.
    fn receive(
        &mut self,
        classes: &[Class],
        mut registers: Registers,
        in_registers: impl FnOnce(&mut Self, &[Type]) -> Values,
    ) -> Operands {
        let places: Vec<bool> = classes.iter().map(|&class| class != Class::Void && registers.take(class)).collect();
        let types = classes.iter().zip(&places).filter(|(_, is_register)| **is_register);
        let types: Vec<Type> = types.map(|(class, _)| class.machine_type()).collect();
        let (mut values, mut loaded) = (in_registers(self, &types).into_iter(), 0);
        let receive = |(&class, is_register): (&Class, bool)| match is_register.then(|| values.next()).flatten() {
            Some(value) => self.operand(value, class),
            None if class == Class::Void => self.void(),
            None => {
                loaded += 1;
                let slot = self.overflow_slot(loaded - 1);
                self.load_operand(class, slot)
            }
        };
        classes.iter().zip(places).map(receive).collect()
    }

    pub fn direct_parameters(&mut self, classes: &[Class]) -> Operands {
        self.at_entry(|code| {
            code.receive(classes, ARGUMENTS, |code, types| {
                let values: Values = types.iter().map(|&ty| code.function.new_value(ty)).collect();
                code.function[BlockId::ENTRY].parameters = values.clone();
                values
            })
        })
    }

    /// The closure, and then its parameters.
    pub fn closure_parameters(&mut self, classes: &[Class]) -> (Operand, Operands) {
        let as_word = |&class: &Class| if class == Class::Pointer { class } else { Class::Word };
        let words: Vec<Class> = std::iter::once(Class::Pointer).chain(classes.iter().map(as_word)).collect();
        let words = self.direct_parameters(&words);
        let convert = |(word, &class): (&Operand, &Class)| match class {
            Class::Double => Operand::new(self.unary(UnaryOp::BitsToF64, word.value), class),
            Class::Float => Operand::new(self.unary(UnaryOp::BitsToF32, word.value), class),
            Class::Void => self.void(),
            Class::Pointer | Class::Word => *word,
        };
        (words[0].evaluated_if(true), words[1..].iter().zip(classes).map(convert).collect())
    }

    pub fn return_operands(&mut self, operands: &[Operand]) {
        let values = self.send(operands, RESULTS);
        self.return_values(&values);
    }

    /// Returns the operands, or passes them on.
    pub fn deliver(&mut self, operands: &[Operand], exit: Exit) {
        let operands: Operands = operands.iter().copied().filter(|operand| operand.class != Class::Void).collect();
        match exit {
            Exit::Return => self.return_operands(&operands),
            Exit::To(block) => self.go_to(block, &operands),
        }
    }

    /// Calls `code` with arguments that are ready for it. `gives_value` says that a lone result is evaluated.
    pub fn transfer(&mut self, code: Value, arguments: &[Operand], exit: Exit, gives_value: bool) {
        let mut values = self.send(arguments, ARGUMENTS);
        while values.last().is_some_and(|&last| last == self.undefined(Type::I64)) {
            values.pop();
        }
        let Exit::To(block) = exit else { return self.tail_call(code, &values) };
        let classes = self.parameter_classes(block);
        let marker = self.is_chained_update(exit).then(|| self.last_call_marker());
        let mut results = self.receive(&classes, RESULTS, |this, types| this.call(code, &values, types));
        marker.into_iter().for_each(|marker| self.touch(marker));
        self.allowance = 0;
        results.iter_mut().for_each(|result| *result = result.evaluated_if(gives_value));
        self.go_to(block, &results);
    }

    /// A new root, which therefore takes the top slot of the frame: Note [Chains of updates].
    fn last_call_marker(&mut self) -> Operand {
        let (marker, object) = (self.fresh(Class::Pointer), self.builder.address(self.runtime.last_call, 0));
        self.define_as_sum(marker.value, object, WORD + FIRST_TAG);
        marker
    }

    /// Whether the results are evaluated is for the block that takes them to know.
    pub fn call_function(&mut self, callee: Callee, arguments: &[Operand], exit: Exit) {
        match callee {
            Callee::Direct(symbol) => {
                let code = self.address(symbol, 0);
                self.transfer(code, arguments, exit, false);
            }
            Callee::Closure(closure, code) => {
                let as_word = |argument: &Operand| match argument.class {
                    Class::Double | Class::Float => Operand::word(self.unary(UnaryOp::FloatToBits, argument.value)),
                    Class::Void => Operand::word(argument.value),
                    Class::Pointer | Class::Word => *argument,
                };
                let words: Operands = std::iter::once(closure).chain(arguments.iter().map(as_word)).collect();
                self.transfer(code, &words, exit, false);
            }
        }
    }

    /// The code to call `function` by with `arity` arguments: its own if it is evaluated and takes that many, else
    /// `otherwise`.
    pub fn entry_point(&mut self, function: Operand, arity: usize, otherwise: Symbol) -> Value {
        let (chosen, tag) = (self.block(&[Class::Word]), function_tag(arity));
        let otherwise = [Operand::word(self.address(otherwise, 0))];
        let untagged = self.binary_int(tenon_lir::BinaryOp::Subtract, function.value, tag as i64);
        let has_other_tag = self.test(untagged, TAG_MASK);
        self.leave_if(has_other_tag, Likelihood::Unlikely, chosen, &otherwise);
        let code = self.load_operand(Class::Word, field(function.value, tag, 0));
        if tag == function_tag(arity + 1) {
            let label = self.load_label(code.value, -(WORD as i32));
            let has_other_arity = self.compare_int(Comparison::NotEqual, label, arity as i64);
            self.leave_if(has_other_arity, Likelihood::Unlikely, chosen, &otherwise);
        }
        self.go_to(chosen, &[code]);
        self.resume_reached(chosen)[0].value
    }

    /// Calls a stub of the runtime, which may collect.
    pub fn call_stub(&mut self, stub: &str, arguments: &[Operand], results: &[Class]) -> Operands {
        let (code, done) = (self.external(stub), self.block(results));
        self.transfer(code, arguments, Exit::To(done), false);
        self.resume_reached(done)
    }

    /// Calls a Rust function as Note [Entering the runtime] says.
    pub fn enter_runtime(&mut self, function: &str, arguments: &[Operand], results: &[Class]) -> Operands {
        let function = [Operand::word(self.external(function))];
        self.call_stub("tenon_enter", &[&function, arguments].concat(), results)
    }

    /// Calls a C function that neither collects nor raises.
    pub fn call_external(&mut self, function: &str, arguments: &[Value], result: Class) -> Operand {
        let function = self.external(function);
        match self.call_c(function, arguments, (result != Class::Void).then(|| result.machine_type())) {
            Some(value) => self.operand(value, result),
            None => self.void(),
        }
    }

    /// Calls C code that may call back, and so collect.
    pub fn call_reentrant(&mut self, function: Value, arguments: &[Value], result: Option<Type>) -> Option<Value> {
        let marker = self.builder.address(self.runtime.reentrant, 0);
        self.allowance = 0;
        self.call_c(marker, &[&[function], arguments].concat(), result)
    }

    /// Keeps a value alive up to here.
    pub fn touch(&mut self, operand: Operand) {
        let marker = self.builder.address(self.runtime.touch, 0);
        self.call_c(marker, &[operand.value], None);
    }
}
