//! One LLVM module: its symbols, prototypes and metadata.

use inkwell::attributes::{Attribute, AttributeLoc};
use inkwell::context::Context;
use inkwell::module::Module;
use inkwell::targets::TargetMachine;
use inkwell::types::{AsTypeRef, BasicMetadataTypeEnum, BasicTypeEnum, FunctionType, StructType};
use inkwell::values::{
    AsValueRef, BasicMetadataValueEnum, BasicValueEnum, FunctionValue, GlobalValue, IntValue, MetadataValue,
    PointerValue,
};
use inkwell::{GlobalVisibility, llvm_sys};
use rustc_hash::FxHashMap;
use tenon_lir::{
    AliasClass, Constant, Function, MAX_FLOAT_RESULTS, MAX_INTEGER_RESULTS, Symbol, Symbols, Terminator, Type, Value,
};

/// LLVM's number for `ghccc`.
pub const HASKELL_CONVENTION: u32 = 10;
/// LLVM aligns functions to this many bytes anyway.
const FUNCTION_ALIGNMENT: u32 = 16;

/// How often each function is said to be called; any positive number does.
const ENTRY_COUNT: u64 = 1 << 20;

// Note [Prototypes]
// Only `musttail` guarantees a tail call, and it wants the call's prototype to be the caller's own. So all functions
// return the same structure, every float travels as a `double`, and a function declares as many parameters as its
// widest tail call passes. The callee may declare another number: that is harmless, since all go in registers and
// no pass that we run looks across functions.

/// How many integers and floats a function takes: Note [Prototypes].
#[derive(Clone, Copy, Default)]
pub struct Prototype {
    pub integers: usize,
    pub floats: usize,
}

impl Prototype {
    pub const RESULTS: Prototype = Prototype { integers: MAX_INTEGER_RESULTS, floats: MAX_FLOAT_RESULTS };

    pub fn of_values(function: &Function, values: &[Value]) -> Prototype {
        let floats = values.iter().filter(|&&value| function.type_of(value).is_float()).count();
        Prototype { integers: values.len() - floats, floats }
    }

    fn of_function(function: &Function) -> Prototype {
        let tail_calls = function.blocks.iter().filter_map(|block| match &block.terminator {
            Terminator::TailCall { arguments, .. } => Some(Prototype::of_values(function, arguments)),
            _ => None,
        });
        tail_calls.fold(Prototype::of_values(function, function.parameters()), Prototype::widened)
    }

    pub fn widened(self, other: Prototype) -> Prototype {
        Prototype { integers: self.integers.max(other.integers), floats: self.floats.max(other.floats) }
    }

    /// Where each of the values goes: the integers come first.
    pub fn positions(self, function: &Function, values: &[Value]) -> impl Iterator<Item = (Value, usize)> {
        let mut next = [0, self.integers];
        values.iter().map(move |&value| {
            let position = &mut next[usize::from(function.type_of(value).is_float())];
            (value, std::mem::replace(position, *position + 1))
        })
    }

    pub fn types(self, context: &Context) -> impl Iterator<Item = BasicTypeEnum<'_>> {
        let integers = std::iter::repeat_n(context.i64_type().into(), self.integers);
        integers.chain(std::iter::repeat_n(context.f64_type().into(), self.floats))
    }
}

pub struct Unit<'c> {
    pub context: &'c Context,
    pub module: Module<'c>,
    pub results: StructType<'c>,
    names: &'c Symbols,
    pub functions: FxHashMap<Symbol, (FunctionValue<'c>, Prototype)>,
    others: FxHashMap<Symbol, GlobalValue<'c>>,
    /// By alias class.
    alias_tags: Vec<Option<MetadataValue<'c>>>,
}

impl<'c> Unit<'c> {
    /// Declares the functions, for their bodies to be added.
    pub fn new(context: &'c Context, machine: &TargetMachine, names: &'c Symbols, functions: &[&Function]) -> Self {
        let module = context.create_module("program");
        module.set_triple(&machine.get_triple());
        module.set_data_layout(&machine.get_target_data().get_data_layout());
        let mut unit = Unit {
            context,
            module,
            results: context.struct_type(&Prototype::RESULTS.types(context).collect::<Vec<_>>(), false),
            names,
            functions: FxHashMap::default(),
            others: FxHashMap::default(),
            alias_tags: AliasClass::ALL.iter().map(|&class| alias_tag(context, class)).collect(),
        };
        let mut attributes = vec![
            context.create_enum_attribute(Attribute::get_named_enum_kind_id("nounwind"), 0),
            // Realigning the stack takes `rbp`, which carries an argument.
            context.create_string_attribute("no-realign-stack", ""),
        ];
        if machine.get_feature_string().is_empty() {
            attributes.push(context.create_string_attribute("tune-cpu", "generic"));
        }
        functions.iter().for_each(|function| unit.declare(function, &attributes));
        functions.iter().for_each(|function| unit.align_and_prefix(function));
        unit
    }

    fn declare(&mut self, function: &Function, attributes: &[Attribute]) {
        let prototype = Prototype::of_function(function);
        let value = self.module.add_function(&self.names.name(function.symbol), self.function_type(prototype), None);
        value.set_call_conventions(HASKELL_CONVENTION);
        value.as_global_value().set_visibility(GlobalVisibility::Hidden);
        attributes.iter().for_each(|&attribute| value.add_attribute(AttributeLoc::Function, attribute));
        // Only with a count does LLVM trust branch weights enough to keep slow paths' work out of a loop's registers.
        let count = self.context.i64_type().const_int(ENTRY_COUNT, false);
        let profile =
            self.context.metadata_node(&[self.context.metadata_string("function_entry_count").into(), count.into()]);
        value.as_global_value().set_metadata(profile, self.context.get_kind_id("prof"));
        self.functions.insert(function.symbol, (value, prototype));
    }

    /// LLVM aligns the start of the prefix, so that is padded to keep the entry point aligned too.
    fn align_and_prefix(&mut self, function: &Function) {
        let value = self.functions[&function.symbol].0;
        let alignment = function.alignment.max(FUNCTION_ALIGNMENT);
        value.as_global_value().set_alignment(alignment);
        if function.prefix.is_empty() {
            return;
        }
        let word = self.context.i64_type();
        let padding = function.prefix.len().next_multiple_of(alignment as usize / 8) - function.prefix.len();
        let mut words: Vec<IntValue> = vec![word.const_zero(); padding];
        words.extend(function.prefix.iter().map(|&word| self.constant(word.into()).into_int_value()));
        // SAFETY: these are a function and a constant of the same live context, as LLVM asks.
        unsafe { llvm_sys::core::LLVMSetPrefixData(value.as_value_ref(), word.const_array(&words).as_value_ref()) };
    }

    pub fn function_type(&self, prototype: Prototype) -> FunctionType<'c> {
        let parameters: Vec<BasicMetadataTypeEnum> = prototype.types(self.context).map(Into::into).collect();
        self.results.fn_type(&parameters, false)
    }

    pub fn value_type(&self, ty: Type) -> BasicTypeEnum<'c> {
        match ty {
            Type::I64 => self.context.i64_type().into(),
            Type::F64 => self.context.f64_type().into(),
            Type::F32 => self.context.f32_type().into(),
        }
    }

    /// A symbol that the unit does not define is declared as bytes of unknown length, even if it is code.
    pub fn address(&mut self, symbol: Symbol) -> PointerValue<'c> {
        if let Some((function, _)) = self.functions.get(&symbol) {
            return function.as_global_value().as_pointer_value();
        }
        let global = self.others.entry(symbol).or_insert_with(|| {
            let global = self.module.add_global(self.context.i8_type().array_type(0), None, &self.names.name(symbol));
            // The C interface has no other way to set `dso_local`, which keeps accesses from going through the GOT.
            global.set_visibility(GlobalVisibility::Hidden);
            global.set_visibility(GlobalVisibility::Default);
            global
        });
        global.as_pointer_value()
    }

    pub fn constant(&mut self, constant: Constant) -> BasicValueEnum<'c> {
        let word = self.context.i64_type();
        match constant {
            Constant::Int(value) => word.const_int(value as u64, false).into(),
            Constant::Address(symbol, offset) => {
                self.address(symbol).const_to_int(word).const_add(word.const_int(offset as u64, false)).into()
            }
            // Through the bits, so that a NaN keeps them.
            Constant::F64(bits) => self.float_from_bits(word.const_int(bits, false), Type::F64),
            Constant::F32(bits) => {
                self.float_from_bits(self.context.i32_type().const_int(bits.into(), false), Type::F32)
            }
            Constant::Undefined(Type::I64) => word.get_undef().into(),
            Constant::Undefined(ty) => self.value_type(ty).into_float_type().get_undef().into(),
        }
    }

    fn float_from_bits(&self, bits: IntValue<'c>, ty: Type) -> BasicValueEnum<'c> {
        let ty = self.value_type(ty).as_type_ref();
        // SAFETY: the constant and the type are of the same width and the same live context.
        unsafe { BasicValueEnum::new(llvm_sys::core::LLVMConstBitCast(bits.as_value_ref(), ty)) }
    }

    pub fn alias_tag(&self, class: AliasClass) -> Option<MetadataValue<'c>> {
        self.alias_tags[class as usize]
    }

    pub fn branch_weights(&self, weights: impl Iterator<Item = u32>) -> MetadataValue<'c> {
        let mut items = vec![self.context.metadata_string("branch_weights").into()];
        items.extend(
            weights.map(|weight| BasicMetadataValueEnum::from(self.context.i32_type().const_int(weight.into(), false))),
        );
        self.context.metadata_node(&items)
    }
}

/// The class as a type for LLVM's type-based alias analysis.
fn alias_tag(context: &Context, class: AliasClass) -> Option<MetadataValue<'_>> {
    let zero = context.i64_type().const_zero().into();
    let root = context.metadata_node(&[context.metadata_string("memory").into()]);
    let ty = context.metadata_node(&[context.metadata_string(class.name()).into(), root.into(), zero]);
    (class != AliasClass::Any).then(|| context.metadata_node(&[ty.into(), ty.into(), zero]))
}
