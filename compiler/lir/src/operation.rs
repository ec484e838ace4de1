//! The operations that compute one value: arithmetic, comparisons and loads.

use crate::{Type, Value};

/// Defines an enumeration together with each member's name in the text form.
macro_rules! named_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$member_doc:meta])* $member:ident = $text:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub enum $name { $($(#[$member_doc])* $member,)* }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$member,)*];

            pub fn name(self) -> &'static str {
                match self { $($name::$member => $text,)* }
            }

            pub fn from_name(name: &str) -> Option<$name> {
                Self::ALL.iter().copied().find(|member| member.name() == name)
            }
        }
    };
}
pub(crate) use named_enum;

/// Computes one value and changes nothing. It is dropped if its value is unused, and never moved to a place where
/// it would not have run.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Operation {
    Unary(UnaryOp, Value),
    /// Both operands have the result's type.
    Binary(BinaryOp, Value, Value),
    /// 1 if the comparison holds, else 0. The back ends fuse it into the branches and selects that use it.
    Compare(Comparison, Value, Value),
    /// `Select(condition, if_nonzero, if_zero)`, without a branch.
    Select(Value, Value, Value),
    /// `DivideWide(high, low, divisor)`: the unsigned quotient of a 128-bit number. Needs `high < divisor`.
    DivideWide(Value, Value, Value),
    Load(Scalar, Address),
}

named_enum! {
    UnaryOp {
        Negate = "neg",
        Not = "not",
        PopCount = "popcount",
        /// 64 for zero.
        LeadingZeros = "clz",
        /// 64 for zero.
        TrailingZeros = "ctz",
        ByteSwap = "bswap",
        SignExtend8 = "sext8",
        SignExtend16 = "sext16",
        SignExtend32 = "sext32",
        FloatNegate = "fneg",
        FloatAbs = "fabs",
        Sqrt = "sqrt",
        Floor = "floor",
        Ceiling = "ceiling",
        /// To the nearest whole number, ties to even.
        Round = "round",
        /// From a signed integer.
        IntToF64 = "int_to_f64",
        IntToF32 = "int_to_f32",
        /// Truncates either kind of float; `i64::MIN` for a NaN or a value out of range.
        FloatToInt = "float_to_int",
        F32ToF64 = "f32_to_f64",
        F64ToF32 = "f64_to_f32",
        /// The bits of either kind of float, zero-extended.
        FloatToBits = "float_to_bits",
        BitsToF64 = "bits_to_f64",
        /// From the low 32 bits.
        BitsToF32 = "bits_to_f32",
    }
}

impl UnaryOp {
    /// The result's type for an operand of this type, or `None` if the operation does not take it.
    pub fn result_type(self, operand: Type) -> Option<Type> {
        use UnaryOp::*;
        let (accepted, result) = match self {
            Negate | Not | PopCount | LeadingZeros | TrailingZeros | ByteSwap | SignExtend8 | SignExtend16
            | SignExtend32 => (operand == Type::I64, Type::I64),
            FloatNegate | FloatAbs | Sqrt | Floor | Ceiling | Round => (operand.is_float(), operand),
            IntToF64 | BitsToF64 => (operand == Type::I64, Type::F64),
            IntToF32 | BitsToF32 => (operand == Type::I64, Type::F32),
            FloatToInt | FloatToBits => (operand.is_float(), Type::I64),
            F32ToF64 => (operand == Type::F32, Type::F64),
            F64ToF32 => (operand == Type::F64, Type::F32),
        };
        accepted.then_some(result)
    }
}

named_enum! {
    /// Integer arithmetic wraps. A shift's count is taken modulo 64. Division truncates; it must not be by zero, nor
    /// of `i64::MIN` by -1.
    BinaryOp {
        Add = "add",
        Subtract = "sub",
        Multiply = "mul",
        MultiplyHighSigned = "smulh",
        MultiplyHighUnsigned = "umulh",
        QuotientSigned = "sdiv",
        QuotientUnsigned = "udiv",
        RemainderSigned = "srem",
        RemainderUnsigned = "urem",
        And = "and",
        Or = "or",
        Xor = "xor",
        ShiftLeft = "shl",
        ShiftRightSigned = "sar",
        ShiftRightUnsigned = "shr",
        FloatAdd = "fadd",
        FloatSubtract = "fsub",
        FloatMultiply = "fmul",
        FloatDivide = "fdiv",
    }
}

impl BinaryOp {
    pub fn is_float(self) -> bool {
        matches!(self, Self::FloatAdd | Self::FloatSubtract | Self::FloatMultiply | Self::FloatDivide)
    }

    pub fn is_commutative(self) -> bool {
        use BinaryOp::*;
        matches!(self, Add | Multiply | MultiplyHighSigned | MultiplyHighUnsigned | And | Or | Xor)
            || matches!(self, FloatAdd | FloatMultiply)
    }
}

named_enum! {
    /// `Less` and its kin are signed, `Below` and its kin unsigned. Of the float comparisons, only `FloatNotEqual`
    /// holds of a NaN. Checked arithmetic is the wrapping operation beside its `Overflows` test, which the back ends
    /// merge; a carry is `Below(sum, operand)`.
    Comparison {
        Equal = "eq",
        NotEqual = "ne",
        Less = "lt",
        LessOrEqual = "le",
        Greater = "gt",
        GreaterOrEqual = "ge",
        Below = "ult",
        BelowOrEqual = "ule",
        Above = "ugt",
        AboveOrEqual = "uge",
        AddOverflows = "add_overflows",
        SubtractOverflows = "sub_overflows",
        MultiplyOverflows = "mul_overflows",
        FloatEqual = "feq",
        FloatNotEqual = "fne",
        FloatLess = "flt",
        FloatLessOrEqual = "fle",
        FloatGreater = "fgt",
        FloatGreaterOrEqual = "fge",
    }
}

impl Comparison {
    pub fn is_float(self) -> bool {
        use Comparison::*;
        matches!(self, FloatEqual | FloatNotEqual | FloatLess | FloatLessOrEqual | FloatGreater | FloatGreaterOrEqual)
    }

    /// The comparison that holds exactly when this one does not, if there is one.
    pub fn negated(self) -> Option<Comparison> {
        use Comparison::*;
        self.partner(&[
            (Equal, NotEqual),
            (Less, GreaterOrEqual),
            (Greater, LessOrEqual),
            (Below, AboveOrEqual),
            (Above, BelowOrEqual),
            (FloatEqual, FloatNotEqual),
        ])
    }

    /// The comparison that gives the same answer with its operands exchanged, if there is one.
    pub fn swapped(self) -> Option<Comparison> {
        use Comparison::*;
        let mirrored = self.partner(&[
            (Less, Greater),
            (LessOrEqual, GreaterOrEqual),
            (Below, Above),
            (BelowOrEqual, AboveOrEqual),
            (FloatLess, FloatGreater),
            (FloatLessOrEqual, FloatGreaterOrEqual),
        ]);
        (self != SubtractOverflows).then_some(mirrored.unwrap_or(self))
    }

    /// The arithmetic whose overflow this tests.
    pub fn checked_operation(self) -> Option<BinaryOp> {
        match self {
            Comparison::AddOverflows => Some(BinaryOp::Add),
            Comparison::SubtractOverflows => Some(BinaryOp::Subtract),
            Comparison::MultiplyOverflows => Some(BinaryOp::Multiply),
            _ => None,
        }
    }

    fn partner(self, pairs: &[(Comparison, Comparison)]) -> Option<Comparison> {
        pairs.iter().find_map(|&(one, other)| (self == one).then_some(other).or((self == other).then_some(one)))
    }
}

named_enum! {
    /// What a load or store moves. A narrow integer is extended on loading and truncated on storing.
    Scalar {
        I8 = "i8",
        U8 = "u8",
        I16 = "i16",
        U16 = "u16",
        I32 = "i32",
        U32 = "u32",
        I64 = "i64",
        F32 = "f32",
        F64 = "f64",
    }
}

impl Scalar {
    pub fn bytes(self) -> u8 {
        match self {
            Scalar::I8 | Scalar::U8 => 1,
            Scalar::I16 | Scalar::U16 => 2,
            Scalar::I32 | Scalar::U32 | Scalar::F32 => 4,
            Scalar::I64 | Scalar::F64 => 8,
        }
    }

    /// The type of the value loaded or stored.
    pub fn value_type(self) -> Type {
        match self {
            Scalar::F32 => Type::F32,
            Scalar::F64 => Type::F64,
            _ => Type::I64,
        }
    }
}

impl From<Type> for Scalar {
    fn from(ty: Type) -> Scalar {
        match ty {
            Type::I64 => Scalar::I64,
            Type::F64 => Scalar::F64,
            Type::F32 => Scalar::F32,
        }
    }
}

named_enum! {
    /// A promise that, between one call and the next, accesses of different classes touch different bytes.
    /// Any call may read and write all memory.
    AliasClass {
        /// May overlap every class.
        Any = "any",
        /// A slot of the shadow stack.
        Shadow = "shadow",
        /// An object's first word.
        Header = "header",
        /// A constructor's field, a closure's free variable, or an array's size.
        Field = "field",
        /// An element of an array of pointers, or the contents of a mutable cell.
        Element = "element",
        /// The bytes of a byte array, and foreign memory.
        Payload = "payload",
        /// A variable of the runtime, such as the heap limit.
        Global = "global",
        /// Changes behind the program's back, as by a signal: every such access happens as written.
        Volatile = "volatile",
    }
}

impl AliasClass {
    pub fn may_overlap(self, other: AliasClass) -> bool {
        self == other || self == AliasClass::Any || other == AliasClass::Any
    }
}

/// `base + index * scale + offset`, which need not be aligned. Index arrays through `index`, not by adding to `base`:
/// only then does LLVM vectorise a loop.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Address {
    pub base: Value,
    pub index: Option<Value>,
    /// 1, 2, 4 or 8.
    pub scale: u8,
    pub offset: i32,
    pub class: AliasClass,
}

impl Address {
    pub fn new(base: Value, offset: i32, class: AliasClass) -> Address {
        Address { base, index: None, scale: 1, offset, class }
    }

    pub fn indexed(self, index: Value, scale: u8) -> Address {
        Address { index: Some(index), scale, ..self }
    }

    pub fn operands_mut(&mut self, mut visit: impl FnMut(&mut Value)) {
        visit(&mut self.base);
        self.index.iter_mut().for_each(visit);
    }
}

impl Operation {
    pub fn operands_mut(&mut self, mut visit: impl FnMut(&mut Value)) {
        match self {
            Operation::Unary(_, operand) => visit(operand),
            Operation::Binary(_, left, right) | Operation::Compare(_, left, right) => {
                [left, right].into_iter().for_each(visit)
            }
            Operation::Select(first, second, third) | Operation::DivideWide(first, second, third) => {
                [first, second, third].into_iter().for_each(visit)
            }
            Operation::Load(_, address) => address.operands_mut(visit),
        }
    }

    pub fn operands(mut self, mut visit: impl FnMut(Value)) {
        self.operands_mut(|value| visit(*value));
    }

    /// The result's type, or `None` if the operands' types do not suit.
    pub fn result_type(self, type_of: impl Fn(Value) -> Type) -> Option<Type> {
        let is_integer = |value| type_of(value) == Type::I64;
        let both_are = |float, left, right| type_of(left) == type_of(right) && type_of(left).is_float() == float;
        match self {
            Operation::Unary(op, operand) => op.result_type(type_of(operand)),
            Operation::Binary(op, left, right) => both_are(op.is_float(), left, right).then(|| type_of(left)),
            Operation::Compare(op, left, right) => both_are(op.is_float(), left, right).then_some(Type::I64),
            Operation::Select(condition, left, right) => {
                (is_integer(condition) && type_of(left) == type_of(right)).then(|| type_of(left))
            }
            Operation::DivideWide(high, low, divisor) => {
                [high, low, divisor].into_iter().all(is_integer).then_some(Type::I64)
            }
            Operation::Load(scalar, address) => {
                (is_integer(address.base) && address.index.is_none_or(is_integer)).then(|| scalar.value_type())
            }
        }
    }
}
