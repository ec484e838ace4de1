//! An interpreter for the programs that `generate` makes: the reference for the clean-ups and both back ends.

use tenon_lir::{
    Address, BlockId, Constant, Convention, Function, Instruction, Module, Operation, Scalar, Terminator, Value,
};

/// The memory is at address 0, and a function's address is its symbol's index.
pub struct Interpreter<'a> {
    pub module: &'a Module,
    pub memory: Vec<u8>,
}

struct Frame<'a> {
    function: &'a Function,
    values: Vec<u64>,
}

impl Frame<'_> {
    fn get(&self, value: Value) -> u64 {
        match self.function.as_constant(value) {
            Some(Constant::Address(symbol, _)) => symbol.index() as u64,
            Some(constant) => constant.bits().unwrap_or(0),
            None => self.values[value.index()],
        }
    }

    fn get_all(&self, values: &[Value]) -> Vec<u64> {
        values.iter().map(|&value| self.get(value)).collect()
    }

    fn set_all(&mut self, values: &[Value], contents: Vec<u64>) {
        values.iter().zip(contents).for_each(|(value, bits)| self.values[value.index()] = bits);
    }

    fn range(&self, scalar: Scalar, address: Address) -> std::ops::Range<usize> {
        let index = address.index.map_or(0, |index| self.get(index).wrapping_mul(address.scale.into()));
        let start = self.get(address.base).wrapping_add(index).wrapping_add_signed(address.offset.into()) as usize;
        start..start + usize::from(scalar.bytes())
    }
}

impl Interpreter<'_> {
    pub fn call(&mut self, callee: u64, arguments: Vec<u64>) -> Vec<u64> {
        let function = self.module.functions.iter().find(|function| function.symbol.index() as u64 == callee).unwrap();
        let mut frame = Frame { function, values: vec![0; function.value_count()] };
        let (mut block, mut arguments) = (&function[BlockId::ENTRY], arguments);
        loop {
            frame.set_all(&block.parameters, arguments);
            block.instructions.iter().for_each(|instruction| self.execute(&mut frame, instruction));
            let target = match &block.terminator {
                Terminator::Jump(target) => target,
                Terminator::Branch { condition, targets, .. } => &targets[usize::from(frame.get(*condition) == 0)],
                Terminator::Switch { scrutinee, cases, default } => {
                    cases.iter().find(|case| case.0 as u64 == frame.get(*scrutinee)).map_or(default, |case| &case.1)
                }
                Terminator::Return(values) => return frame.get_all(values),
                Terminator::TailCall { callee, arguments } => {
                    return self.call(frame.get(*callee), frame.get_all(arguments));
                }
                Terminator::Unreachable => panic!("the generator reached an unreachable block"),
            };
            (block, arguments) = (&function[target.block], frame.get_all(&target.arguments));
        }
    }

    fn execute(&mut self, frame: &mut Frame, instruction: &Instruction) {
        let results = match instruction {
            Instruction::Assign(_, Operation::Load(scalar, address)) => {
                let bytes = &self.memory[frame.range(*scalar, *address)];
                let is_negative =
                    matches!(scalar, Scalar::I8 | Scalar::I16 | Scalar::I32) && bytes[bytes.len() - 1] >= 128;
                let mut word = [if is_negative { 0xff } else { 0 }; 8];
                word[..bytes.len()].copy_from_slice(bytes);
                vec![u64::from_le_bytes(word)]
            }
            Instruction::Assign(_, operation) => {
                vec![operation.evaluate(|value| frame.function.type_of(value), |value| Some(frame.get(value))).unwrap()]
            }
            Instruction::Store(scalar, address, value) => {
                let bytes = &frame.get(*value).to_le_bytes()[..scalar.bytes().into()];
                return self.memory[frame.range(*scalar, *address)].copy_from_slice(bytes);
            }
            Instruction::Call(call) if call.convention == Convention::C => vec![mix(&frame.get_all(&call.arguments))],
            Instruction::Call(call) => self.call(frame.get(call.callee), frame.get_all(&call.arguments)),
        };
        frame.set_all(instruction.results(), results);
    }
}

/// As in `driver.c`.
fn mix(arguments: &[u64]) -> u64 {
    let floats = [f64::from_bits(arguments[1]) > 1.0, f32::from_bits(arguments[4] as u32) > 1.0];
    let words = [0, 2, 3, 5, 6, 7, 8, 9].map(|position| arguments[position]).into_iter().chain(floats.map(u64::from));
    words.fold(0, |hash, word| hash.wrapping_mul(31).wrapping_add(word))
}
