//! Translates arithmetic, comparisons, loads and stores.

use inkwell::intrinsics::Intrinsic;
use inkwell::types::{BasicTypeEnum, IntType};
use inkwell::values::{BasicMetadataValueEnum, BasicValue, BasicValueEnum, InstructionValue, IntValue, PointerValue};
use inkwell::{FloatPredicate, IntPredicate};
use tenon_lir::{Address, AliasClass, BinaryOp, Comparison, Operation, Scalar, Type, UnaryOp, Value};

use crate::function::{Built, Translator};

impl<'c> Translator<'_, 'c> {
    /// `ty` is the result's.
    pub fn operation(&mut self, operation: Operation, ty: Type) -> Built<BasicValueEnum<'c>> {
        let word = self.unit.context.i64_type();
        Ok(match operation {
            Operation::Unary(op, operand) => self.unary(op, operand, ty)?,
            Operation::Binary(op, left, right) => self.binary(op, left, right)?,
            Operation::Compare(op, left, right) => {
                let holds = self.compare(op, left, right)?;
                self.builder.build_int_z_extend(holds, word, "")?.into()
            }
            Operation::Select(condition, yes, no) => {
                let (condition, yes, no) = (self.is_nonzero(condition)?, self.value(yes), self.value(no));
                self.builder.build_select(condition, yes, no, "")?
            }
            Operation::DivideWide(high, low, divisor) => self.divide_wide([low, high, divisor])?,
            Operation::Load(scalar, address) => {
                let pointer = self.element_pointer(address)?;
                let loaded = self.builder.build_load(self.scalar_type(scalar), pointer, "")?;
                self.describe_access(loaded.as_instruction_value().expect("a load is an instruction"), address.class);
                let is_signed = matches!(scalar, Scalar::I8 | Scalar::I16 | Scalar::I32);
                if ty.is_float() { loaded } else { self.resize(loaded.into_int_value(), word, is_signed)?.into() }
            }
        })
    }

    pub fn store(&mut self, scalar: Scalar, address: Address, value: Value) -> Built<()> {
        let (pointer, mut stored) = (self.element_pointer(address)?, self.value(value));
        if let BasicTypeEnum::IntType(narrow) = self.scalar_type(scalar) {
            stored = self.resize(stored.into_int_value(), narrow, false)?.into();
        }
        self.describe_access(self.builder.build_store(pointer, stored)?, address.class);
        Ok(())
    }

    pub fn is_nonzero(&mut self, value: Value) -> Built<IntValue<'c>> {
        let value = self.int(value);
        self.builder.build_int_compare(IntPredicate::NE, value, value.get_type().const_zero(), "")
    }

    fn scalar_type(&self, scalar: Scalar) -> BasicTypeEnum<'c> {
        let context = self.unit.context;
        match scalar {
            Scalar::I8 | Scalar::U8 => context.i8_type().into(),
            Scalar::I16 | Scalar::U16 => context.i16_type().into(),
            Scalar::I32 | Scalar::U32 => context.i32_type().into(),
            Scalar::I64 | Scalar::F32 | Scalar::F64 => self.unit.value_type(scalar.value_type()),
        }
    }

    fn resize(&self, value: IntValue<'c>, ty: IntType<'c>, is_signed: bool) -> Built<IntValue<'c>> {
        self.builder.build_int_cast_sign_flag(value, ty, is_signed, "")
    }

    fn element_pointer(&mut self, address: Address) -> Built<PointerValue<'c>> {
        let (byte, word) = (self.unit.context.i8_type(), self.unit.context.i64_type());
        let offset = (address.offset != 0).then(|| (1, word.const_int(address.offset as u64, false)));
        let index = address.index.map(|index| (address.scale.into(), self.int(index)));
        let base = self.pointer(address.base)?;
        offset.into_iter().chain(index).try_fold(base, |pointer, (size, count)| {
            // SAFETY: one integer index suits any element type.
            unsafe { self.builder.build_gep(byte.array_type(size), pointer, &[count], "") }
        })
    }

    fn describe_access(&self, access: InstructionValue<'c>, class: AliasClass) {
        access.set_alignment(1).expect("a load or store has an alignment");
        access.set_volatile(class == AliasClass::Volatile).expect("a load or store can be volatile");
        if let Some(tag) = self.unit.alias_tag(class) {
            self.annotate(access, "tbaa", tag);
        }
    }

    /// Calls an intrinsic, which is overloaded on its first argument's type if at all.
    fn intrinsic(&self, name: &str, arguments: &[BasicValueEnum<'c>]) -> Built<BasicValueEnum<'c>> {
        let intrinsic = Intrinsic::find(name).expect("LLVM has the intrinsic");
        let types = intrinsic.is_overloaded().then(|| arguments[0].get_type());
        let function = intrinsic.get_declaration(&self.unit.module, types.as_slice()).expect("the types are given");
        let arguments: Vec<BasicMetadataValueEnum> = arguments.iter().map(|&argument| argument.into()).collect();
        Ok(self.builder.build_call(function, &arguments, "")?.try_as_basic_value().unwrap_basic())
    }

    fn unary(&mut self, op: UnaryOp, operand: Value, ty: Type) -> Built<BasicValueEnum<'c>> {
        let is_single = self.function.type_of(operand) == Type::F32;
        let (operand, result) = (self.value(operand), self.unit.value_type(ty));
        let (builder, context) = (&self.builder, self.unit.context);
        let word = context.i64_type();
        let zero_is_defined = context.bool_type().const_zero().into();
        let extend = |narrow| Ok(self.resize(self.resize(operand.into_int_value(), narrow, true)?, word, true)?.into());
        match op {
            UnaryOp::Negate => Ok(builder.build_int_neg(operand.into_int_value(), "")?.into()),
            UnaryOp::Not => Ok(builder.build_not(operand.into_int_value(), "")?.into()),
            UnaryOp::PopCount => self.intrinsic("llvm.ctpop", &[operand]),
            UnaryOp::LeadingZeros => self.intrinsic("llvm.ctlz", &[operand, zero_is_defined]),
            UnaryOp::TrailingZeros => self.intrinsic("llvm.cttz", &[operand, zero_is_defined]),
            UnaryOp::ByteSwap => self.intrinsic("llvm.bswap", &[operand]),
            UnaryOp::SignExtend8 => extend(context.i8_type()),
            UnaryOp::SignExtend16 => extend(context.i16_type()),
            UnaryOp::SignExtend32 => extend(context.i32_type()),
            UnaryOp::FloatNegate => Ok(builder.build_float_neg(operand.into_float_value(), "")?.into()),
            UnaryOp::FloatAbs => self.intrinsic("llvm.fabs", &[operand]),
            UnaryOp::Sqrt => self.intrinsic("llvm.sqrt", &[operand]),
            UnaryOp::Floor => self.intrinsic("llvm.floor", &[operand]),
            UnaryOp::Ceiling => self.intrinsic("llvm.ceil", &[operand]),
            UnaryOp::Round => self.intrinsic("llvm.roundeven", &[operand]),
            UnaryOp::IntToF64 | UnaryOp::IntToF32 => {
                Ok(builder.build_signed_int_to_float(operand.into_int_value(), result.into_float_type(), "")?.into())
            }
            // `fptosi` is undefined out of range, where the processor's own instruction is not.
            UnaryOp::FloatToInt => {
                let (name, lanes) =
                    if is_single { ("llvm.x86.sse.cvttss2si64", 4) } else { ("llvm.x86.sse2.cvttsd2si64", 2) };
                let vector = operand.into_float_value().get_type().vec_type(lanes).get_undef();
                self.intrinsic(name, &[builder.build_insert_element(vector, operand, word.const_zero(), "")?.into()])
            }
            UnaryOp::F32ToF64 | UnaryOp::F64ToF32 => {
                Ok(builder.build_float_cast(operand.into_float_value(), result.into_float_type(), "")?.into())
            }
            UnaryOp::FloatToBits => {
                let bits = builder.build_bit_cast(operand, if is_single { context.i32_type() } else { word }, "")?;
                Ok(self.resize(bits.into_int_value(), word, false)?.into())
            }
            UnaryOp::BitsToF64 => builder.build_bit_cast(operand, result, ""),
            UnaryOp::BitsToF32 => {
                builder.build_bit_cast(self.resize(operand.into_int_value(), context.i32_type(), false)?, result, "")
            }
        }
    }

    fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Built<BasicValueEnum<'c>> {
        use inkwell::values::InstructionOpcode::*;
        let (left, mut right) = (self.value(left), self.value(right));
        let opcode = match op {
            BinaryOp::MultiplyHighSigned => return self.multiply_high(left, right, true),
            BinaryOp::MultiplyHighUnsigned => return self.multiply_high(left, right, false),
            BinaryOp::Add => Add,
            BinaryOp::Subtract => Sub,
            BinaryOp::Multiply => Mul,
            BinaryOp::QuotientSigned => SDiv,
            BinaryOp::QuotientUnsigned => UDiv,
            BinaryOp::RemainderSigned => SRem,
            BinaryOp::RemainderUnsigned => URem,
            BinaryOp::And => And,
            BinaryOp::Or => Or,
            BinaryOp::Xor => Xor,
            BinaryOp::ShiftLeft => Shl,
            BinaryOp::ShiftRightSigned => AShr,
            BinaryOp::ShiftRightUnsigned => LShr,
            BinaryOp::FloatAdd => FAdd,
            BinaryOp::FloatSubtract => FSub,
            BinaryOp::FloatMultiply => FMul,
            BinaryOp::FloatDivide => FDiv,
        };
        if matches!(opcode, Shl | AShr | LShr) {
            right =
                self.builder.build_binop(And, right, self.unit.context.i64_type().const_int(63, false).into(), "")?;
        }
        self.builder.build_binop(opcode, left, right, "")
    }

    fn multiply_high(
        &self,
        left: BasicValueEnum<'c>,
        right: BasicValueEnum<'c>,
        signed: bool,
    ) -> Built<BasicValueEnum<'c>> {
        let wide = self.unit.context.i128_type();
        let widen = |operand: BasicValueEnum<'c>| self.resize(operand.into_int_value(), wide, signed);
        let product = self.builder.build_int_mul(widen(left)?, widen(right)?, "")?;
        let high = self.builder.build_right_shift(product, wide.const_int(64, false), false, "")?;
        Ok(self.resize(high, self.unit.context.i64_type(), false)?.into())
    }

    /// LLVM would call a library routine for a 128-bit division.
    fn divide_wide(&mut self, low_high_divisor: [Value; 3]) -> Built<BasicValueEnum<'c>> {
        let context = self.unit.context;
        let word = context.i64_type();
        let ty = context.struct_type(&[word.into(); 2], false).fn_type(&[word.into(); 3], false);
        let constraints = "={rax},={rdx},0,1,r,~{flags}".into();
        let code = context.create_inline_asm(ty, "divq $4".into(), constraints, true, false, None, false);
        let arguments = low_high_divisor.map(|value| self.value(value).into());
        let results = self.builder.build_indirect_call(ty, code, &arguments, "")?.try_as_basic_value().unwrap_basic();
        self.builder.build_extract_value(results.into_struct_value(), 0, "")
    }

    fn compare(&mut self, op: Comparison, left: Value, right: Value) -> Built<IntValue<'c>> {
        let (left, right) = (self.value(left), self.value(right));
        let integer =
            |predicate| self.builder.build_int_compare(predicate, left.into_int_value(), right.into_int_value(), "");
        let float = |predicate| {
            self.builder.build_float_compare(predicate, left.into_float_value(), right.into_float_value(), "")
        };
        let overflow = |name| {
            let pair = self.intrinsic(name, &[left, right])?.into_struct_value();
            Ok(self.builder.build_extract_value(pair, 1, "")?.into_int_value())
        };
        match op {
            Comparison::Equal => integer(IntPredicate::EQ),
            Comparison::NotEqual => integer(IntPredicate::NE),
            Comparison::Less => integer(IntPredicate::SLT),
            Comparison::LessOrEqual => integer(IntPredicate::SLE),
            Comparison::Greater => integer(IntPredicate::SGT),
            Comparison::GreaterOrEqual => integer(IntPredicate::SGE),
            Comparison::Below => integer(IntPredicate::ULT),
            Comparison::BelowOrEqual => integer(IntPredicate::ULE),
            Comparison::Above => integer(IntPredicate::UGT),
            Comparison::AboveOrEqual => integer(IntPredicate::UGE),
            Comparison::AddOverflows => overflow("llvm.sadd.with.overflow"),
            Comparison::SubtractOverflows => overflow("llvm.ssub.with.overflow"),
            Comparison::MultiplyOverflows => overflow("llvm.smul.with.overflow"),
            Comparison::FloatEqual => float(FloatPredicate::OEQ),
            Comparison::FloatNotEqual => float(FloatPredicate::UNE),
            Comparison::FloatLess => float(FloatPredicate::OLT),
            Comparison::FloatLessOrEqual => float(FloatPredicate::OLE),
            Comparison::FloatGreater => float(FloatPredicate::OGT),
            Comparison::FloatGreaterOrEqual => float(FloatPredicate::OGE),
        }
    }
}
