//! Translates a function's control flow and calls.

use inkwell::AddressSpace;
use inkwell::basic_block::BasicBlock;
use inkwell::builder::{Builder, BuilderError};
use inkwell::types::{BasicMetadataTypeEnum, BasicType};
use inkwell::values::{
    BasicMetadataValueEnum, BasicValueEnum, CallSiteValue, InstructionValue, IntValue, LLVMTailCallKind, MetadataValue,
    PhiValue, PointerValue,
};
use tenon_lir::{
    BlockId, Call, Constant, Convention, Flow, Function, Instruction, Likelihood, Terminator, Type, Value,
};

use crate::unit::{HASKELL_CONVENTION, Prototype, Unit};

pub type Built<T> = Result<T, BuilderError>;

pub fn translate(unit: &mut Unit, function: &Function) -> Built<()> {
    let (definition, prototype) = unit.functions[&function.symbol];
    let mut translator = Translator {
        builder: unit.context.create_builder(),
        blocks: function.block_ids().map(|_| unit.context.append_basic_block(definition, "")).collect(),
        values: vec![None; function.value_count()],
        phis: vec![None; function.value_count()],
        flow: Flow::new(function),
        function,
        unit,
    };
    translator.builder.position_at_end(translator.blocks[0]);
    let parameters = definition.get_params();
    for (parameter, position) in prototype.positions(function, function.parameters()) {
        translator.receive(parameter, parameters[position])?;
    }
    function.block_ids().skip(1).try_for_each(|block| translator.add_phis(block))?;
    function.block_ids().try_for_each(|block| translator.block(block))
}

pub struct Translator<'a, 'c> {
    pub unit: &'a mut Unit<'c>,
    pub builder: Builder<'c>,
    pub function: &'a Function,
    flow: Flow,
    blocks: Vec<BasicBlock<'c>>,
    values: Vec<Option<BasicValueEnum<'c>>>,
    phis: Vec<Option<PhiValue<'c>>>,
}

impl<'c> Translator<'_, 'c> {
    pub fn value(&mut self, value: Value) -> BasicValueEnum<'c> {
        *self.values[value.index()].get_or_insert_with(|| {
            self.unit.constant(self.function.as_constant(value).expect("a value is defined before it is used"))
        })
    }

    pub fn int(&mut self, value: Value) -> IntValue<'c> {
        self.value(value).into_int_value()
    }

    pub fn pointer(&mut self, value: Value) -> Built<PointerValue<'c>> {
        if let Some(Constant::Address(symbol, 0)) = self.function.as_constant(value) {
            return Ok(self.unit.address(symbol));
        }
        let address = self.int(value);
        self.builder.build_int_to_ptr(address, self.unit.context.ptr_type(AddressSpace::default()), "")
    }

    fn add_phis(&mut self, block: BlockId) -> Built<()> {
        self.builder.position_at_end(self.blocks[block.index()]);
        for &parameter in &self.function[block].parameters {
            let phi = self.builder.build_phi(self.unit.value_type(self.function.type_of(parameter)), "")?;
            (self.phis[parameter.index()], self.values[parameter.index()]) = (Some(phi), Some(phi.as_basic_value()));
        }
        Ok(())
    }

    fn block(&mut self, block: BlockId) -> Built<()> {
        self.builder.position_at_end(self.blocks[block.index()]);
        for instruction in &self.function[block].instructions {
            match instruction {
                Instruction::Assign(result, operation) => {
                    self.values[result.index()] = Some(self.operation(*operation, self.function.type_of(*result))?);
                }
                Instruction::Store(scalar, address, value) => self.store(*scalar, *address, *value)?,
                Instruction::Call(call) if call.convention == Convention::C => self.call_c(call)?,
                Instruction::Call(call) => self.call(call)?,
            }
        }
        self.terminator(block)
    }

    fn terminator(&mut self, block: BlockId) -> Built<()> {
        let (function, context) = (self.function, self.unit.context);
        match &function[block].terminator {
            Terminator::Jump(target) => {
                for (parameter, &argument) in function[target.block].parameters.iter().zip(&target.arguments) {
                    let incoming = self.value(argument);
                    let phi = self.phis[parameter.index()].expect("each parameter has its phi");
                    phi.add_incoming(&[(&incoming, self.blocks[block.index()])]);
                }
                self.builder.build_unconditional_branch(self.blocks[target.block.index()])?;
            }
            Terminator::Branch { condition, likelihood, targets } => {
                let (condition, targets) = (self.is_nonzero(*condition)?, targets.each_ref().map(|it| it.block));
                let [yes, no] = targets.map(|target| self.blocks[target.index()]);
                let branch = self.builder.build_conditional_branch(condition, yes, no)?;
                self.weigh(branch, &targets, *likelihood != Likelihood::Unknown);
            }
            Terminator::Switch { scrutinee, cases, default } => {
                let scrutinee = self.int(*scrutinee);
                let key = |key: i64| context.i64_type().const_int(key as u64, false);
                let arms: Vec<_> = cases.iter().map(|case| (key(case.0), self.blocks[case.1.block.index()])).collect();
                let switch = self.builder.build_switch(scrutinee, self.blocks[default.block.index()], &arms)?;
                let targets: Vec<_> =
                    [default.block].into_iter().chain(cases.iter().map(|case| case.1.block)).collect();
                self.weigh(switch, &targets, false);
            }
            Terminator::Return(values) => {
                let mut results = self.unit.results.get_undef();
                for (value, position) in Prototype::RESULTS.positions(function, values) {
                    let value = self.send(value)?;
                    results = self.builder.build_insert_value(results, value, position as u32, "")?.into_struct_value();
                }
                self.builder.build_return(Some(&results))?;
            }
            Terminator::TailCall { callee, arguments } => {
                let call = self.call_haskell(*callee, arguments, self.unit.functions[&function.symbol].1)?;
                call.set_tail_call_kind(LLVMTailCallKind::LLVMTailCallKindMustTail);
                self.builder.build_return(Some(&call.try_as_basic_value().unwrap_basic()))?;
            }
            Terminator::Unreachable => {
                self.builder.build_unreachable()?;
            }
        }
        Ok(())
    }

    /// Passes on what is known of how often each target is taken; where that is nothing, LLVM guesses for itself.
    fn weigh(&self, choice: InstructionValue<'c>, targets: &[BlockId], is_biased: bool) {
        const SCALE: f64 = 10_000.0;
        let cold = targets.iter().filter(|&&target| self.flow.is_cold(target)).count();
        if !is_biased && (cold == 0 || cold == targets.len()) {
            return;
        }
        let total: f64 = targets.iter().map(|&target| self.flow.frequency(target)).sum();
        let weights = targets.iter().map(|&target| (self.flow.frequency(target) / total * SCALE) as u32 + 1);
        self.annotate(choice, "prof", self.unit.branch_weights(weights));
    }

    pub fn annotate(&self, instruction: InstructionValue<'c>, kind: &str, node: MetadataValue<'c>) {
        instruction.set_metadata(node, self.unit.context.get_kind_id(kind)).expect("the metadata is a node");
    }

    fn call(&mut self, call: &Call) -> Built<()> {
        // LLVM would fill with zeros the parameters that a direct call leaves out.
        let declared = match self.function.as_constant(call.callee) {
            Some(Constant::Address(symbol, 0)) => self.unit.functions.get(&symbol).map(|found| found.1),
            _ => None,
        };
        let prototype = Prototype::of_values(self.function, &call.arguments).widened(declared.unwrap_or_default());
        let results = self.call_haskell(call.callee, &call.arguments, prototype)?;
        let results = results.try_as_basic_value().unwrap_basic().into_struct_value();
        for (result, position) in Prototype::RESULTS.positions(self.function, &call.results) {
            self.receive(result, self.builder.build_extract_value(results, position as u32, "")?)?;
        }
        Ok(())
    }

    fn call_haskell(&mut self, callee: Value, arguments: &[Value], prototype: Prototype) -> Built<CallSiteValue<'c>> {
        let unused = [Type::I64, Type::F64].map(|ty| self.unit.constant(Constant::Undefined(ty)).into());
        let mut passed: Vec<BasicMetadataValueEnum> = vec![unused[0]; prototype.integers];
        passed.resize(prototype.integers + prototype.floats, unused[1]);
        for (argument, position) in prototype.positions(self.function, arguments) {
            passed[position] = self.send(argument)?.into();
        }
        let callee = self.pointer(callee)?;
        let call = self.builder.build_indirect_call(self.unit.function_type(prototype), callee, &passed, "")?;
        call.set_call_convention(HASKELL_CONVENTION);
        Ok(call)
    }

    /// Every C function is called as if it were variadic, which suits the others too.
    fn call_c(&mut self, call: &Call) -> Built<()> {
        let type_of = |value: Value| self.unit.value_type(self.function.type_of(value));
        let parameters: Vec<BasicMetadataTypeEnum> =
            call.arguments.iter().map(|&value| type_of(value).into()).collect();
        let ty = match call.results.first() {
            Some(&result) => type_of(result).fn_type(&parameters, true),
            None => self.unit.context.void_type().fn_type(&parameters, true),
        };
        let arguments: Vec<BasicMetadataValueEnum> =
            call.arguments.iter().map(|&value| self.value(value).into()).collect();
        let callee = self.pointer(call.callee)?;
        let returned = self.builder.build_indirect_call(ty, callee, &arguments, "")?.try_as_basic_value().basic();
        call.results.iter().for_each(|result| self.values[result.index()] = returned);
        Ok(())
    }

    /// An `F32` travels in the low half of a `double`: Note [Prototypes].
    fn send(&mut self, value: Value) -> Built<BasicValueEnum<'c>> {
        let (sent, context) = (self.value(value), self.unit.context);
        if self.function.type_of(value) != Type::F32 {
            return Ok(sent);
        }
        let pair = context.f32_type().vec_type(2).const_zero();
        let pair = self.builder.build_insert_element(pair, sent, context.i32_type().const_zero(), "")?;
        self.builder.build_bit_cast(pair, context.f64_type(), "")
    }

    fn receive(&mut self, value: Value, mut received: BasicValueEnum<'c>) -> Built<()> {
        let context = self.unit.context;
        if self.function.type_of(value) == Type::F32 {
            let pair = self.builder.build_bit_cast(received, context.f32_type().vec_type(2), "")?.into_vector_value();
            received = self.builder.build_extract_element(pair, context.i32_type().const_zero(), "")?;
        }
        self.values[value.index()] = Some(received);
        Ok(())
    }
}
