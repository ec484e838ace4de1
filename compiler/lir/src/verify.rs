//! Checks that:
//! 1. each symbol is defined at most once, and each alignment is a power of two;
//! 2. each value is defined once, at a place that dominates its uses;
//! 3. operands have the types that their operations take, and jumps the arguments that their blocks take;
//! 4. nothing jumps to the entry block, and a switch's keys are distinct;
//! 5. calls and returns fit the registers of Note [The calling convention].

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::{
    Address, BlockId, Convention, Flow, Function, Instruction, MAX_FLOAT_ARGUMENTS, MAX_FLOAT_RESULTS,
    MAX_INTEGER_ARGUMENTS, MAX_INTEGER_RESULTS, Module, Operation, Terminator, Type, Value,
};

/// On a fault, describes it and prints the function that has it.
pub fn verify(module: &Module) -> Result<(), String> {
    let mut defined = FxHashSet::default();
    let functions = module.functions.iter().map(|function| (function.symbol, function.alignment));
    for (symbol, alignment) in functions.chain(module.data.iter().map(|data| (data.symbol, data.alignment))) {
        require(defined.insert(symbol), || format!("{} is defined twice", module.symbols.name(symbol)))?;
        require(alignment.is_power_of_two(), || format!("{} has a bad alignment", module.symbols.name(symbol)))?;
    }
    module.functions.par_iter().try_for_each(|function| {
        let mut function = function.clone();
        verify_function(&mut function).map_err(|fault| format!("{fault}\n{}", function.display(&module.symbols)))
    })
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault()) }
}

fn verify_function(function: &mut Function) -> Result<(), String> {
    let count = function.blocks.len();
    require(count > 0, || "there is no entry block".into())?;
    for BlockId(target) in function.blocks.iter().flat_map(|block| block.terminator.successors()) {
        require((1..count as u32).contains(&target), || format!("b{target} cannot be jumped to"))?;
    }
    function.order_blocks();
    let flow = Flow::dominators_only(function);
    let mut verifier = Verifier { function, flow, definitions: vec![None; function.value_count()] };
    verifier.fit_arguments(function.parameters())?;
    function.block_ids().try_for_each(|block| verifier.block(block).map_err(|fault| format!("b{}: {fault}", block.0)))
}

struct Verifier<'a> {
    function: &'a Function,
    flow: Flow,
    definitions: Vec<Option<BlockId>>,
}

impl Verifier<'_> {
    fn block(&mut self, id: BlockId) -> Result<(), String> {
        let block = &self.function[id];
        let mut operands = Vec::new();
        self.define(id, &block.parameters)?;
        for (position, instruction) in block.instructions.iter().enumerate() {
            instruction.operands(|value| operands.push(value));
            operands.drain(..).try_for_each(|value| self.reaches(value, id))?;
            self.define(id, instruction.results())?;
            self.instruction(instruction).map_err(|fault| format!("instruction {position}: {fault}"))?;
        }
        block.terminator.operands(|value| operands.push(value));
        operands.into_iter().try_for_each(|value| self.reaches(value, id))?;
        self.terminator(&block.terminator)
    }

    fn define(&mut self, block: BlockId, values: &[Value]) -> Result<(), String> {
        values.iter().try_for_each(|&value| {
            let is_new = self.definitions.get_mut(value.index()).is_some_and(|place| place.replace(block).is_none());
            require(is_new && self.function.as_constant(value).is_none(), || format!("v{} is defined twice", value.0))
        })
    }

    fn reaches(&self, value: Value, block: BlockId) -> Result<(), String> {
        let reaches = match self.definitions.get(value.index()) {
            Some(Some(definition)) => self.flow.dominates(*definition, block),
            Some(None) => self.function.as_constant(value).is_some(),
            None => false,
        };
        require(reaches, || format!("v{} is used where it is not defined", value.0))
    }

    fn instruction(&self, instruction: &Instruction) -> Result<(), String> {
        match instruction {
            Instruction::Assign(result, operation) => {
                if let Operation::Load(_, address) = operation {
                    self.address(address)?;
                }
                let ty = operation.result_type(|value| self.function.type_of(value));
                self.has_type(*result, ty.ok_or("the operands have the wrong types")?)
            }
            Instruction::Store(scalar, address, value) => {
                self.address(address)?;
                self.has_type(*value, scalar.value_type())
            }
            Instruction::Call(call) => {
                self.has_type(call.callee, Type::I64)?;
                match call.convention {
                    Convention::C => require(call.results.len() <= 1, || "a C function has one result".into()),
                    Convention::Haskell => self.fit_arguments(&call.arguments).and(self.fit_results(&call.results)),
                }
            }
        }
    }

    fn address(&self, address: &Address) -> Result<(), String> {
        require(matches!(address.scale, 1 | 2 | 4 | 8), || format!("{} is not a scale", address.scale))?;
        address.index.into_iter().chain([address.base]).try_for_each(|value| self.has_type(value, Type::I64))
    }

    fn terminator(&self, terminator: &Terminator) -> Result<(), String> {
        for target in terminator.targets() {
            let parameters = &self.function[target.block].parameters;
            require(parameters.len() == target.arguments.len(), || {
                format!("b{} takes {} arguments, not {}", target.block.0, parameters.len(), target.arguments.len())
            })?;
            for (&argument, &parameter) in target.arguments.iter().zip(parameters) {
                self.has_type(argument, self.function.type_of(parameter))?;
            }
        }
        match terminator {
            Terminator::Branch { condition, .. } => self.has_type(*condition, Type::I64),
            Terminator::Switch { scrutinee, cases, .. } => {
                let keys: FxHashSet<i64> = cases.iter().map(|case| case.0).collect();
                require(keys.len() == cases.len(), || "a switch repeats a key".into())?;
                self.has_type(*scrutinee, Type::I64)
            }
            Terminator::Return(values) => self.fit_results(values),
            Terminator::TailCall { callee, arguments } => {
                self.has_type(*callee, Type::I64).and(self.fit_arguments(arguments))
            }
            Terminator::Jump(_) | Terminator::Unreachable => Ok(()),
        }
    }

    fn has_type(&self, value: Value, expected: Type) -> Result<(), String> {
        let actual = self.function.type_of(value);
        require(actual == expected, || format!("v{} is an {}, not an {}", value.0, actual.name(), expected.name()))
    }

    fn fit_arguments(&self, values: &[Value]) -> Result<(), String> {
        require(self.fit(values, MAX_INTEGER_ARGUMENTS, MAX_FLOAT_ARGUMENTS), || "too many arguments".into())
    }

    fn fit_results(&self, values: &[Value]) -> Result<(), String> {
        require(self.fit(values, MAX_INTEGER_RESULTS, MAX_FLOAT_RESULTS), || "too many results".into())
    }

    fn fit(&self, values: &[Value], most_integers: usize, most_floats: usize) -> bool {
        let floats = values.iter().filter(|&&value| self.function.type_of(value).is_float()).count();
        floats <= most_floats && values.len() - floats <= most_integers
    }
}
