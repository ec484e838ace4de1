//! The primops on byte arrays and foreign memory.

use tenon_core::PrimOp::{self, *};
use tenon_core::{Access, Action, Element, Place};
use tenon_layout::{Kind, WORD};
use tenon_lir::{Address, AliasClass, BinaryOp, Scalar, UnaryOp, Value};

use super::array::{self, PAYLOAD};
use super::{nothing, one};
use crate::code::{Class, Code, Operand, Operands};

pub fn lower(code: &mut Code, op: PrimOp, operands: &[Operand]) -> Option<Operands> {
    let value = |index: usize| operands[index].value;
    // The address in the array at this index, at the offset after it.
    let inside = |code: &mut Code, index: usize| {
        let start = contents(code, value(index));
        code.binary(BinaryOp::Add, start, value(index + 1))
    };
    let (function, arguments) = match op {
        Memory(access) => return memory(code, access, operands),
        NewByteArray => {
            return one(array::allocate(code, (Kind::Bytes, value(0)), ("tenon_new_bytes", operands), |_, _| {}));
        }
        NewPinnedByteArray | NewAlignedPinnedByteArray => {
            let alignment = operands.get(1).copied().unwrap_or_else(|| Operand::word(code.int(WORD as i64)));
            return Some(code.enter_runtime("tenon_new_pinned_bytes", &[operands[0], alignment], &[Class::Pointer]));
        }
        IsByteArrayPinned | IsMutableByteArrayPinned => {
            return one(code.call_external("tenon_is_pinned", &[value(0)], Class::Word));
        }
        ByteArrayContents | MutableByteArrayContents => return one(Operand::word(contents(code, value(0)))),
        CompareByteArrays => {
            let arguments = [inside(code, 0), inside(code, 2), value(4)];
            let order = code.call_external("memcmp", &arguments, Class::Word);
            return one(Operand::word(code.unary(UnaryOp::SignExtend32, order.value)));
        }
        CopyByteArray | CopyMutableByteArray => ("memmove", [inside(code, 2), inside(code, 0), value(4)]),
        CopyByteArrayToAddr | CopyMutableByteArrayToAddr => ("memmove", [value(2), inside(code, 0), value(3)]),
        CopyAddrToByteArray => ("memmove", [inside(code, 1), value(0), value(3)]),
        SetByteArray => ("memset", [inside(code, 0), value(3), value(2)]),
        _ => return None,
    };
    code.call_external(function, &arguments, Class::Void);
    nothing()
}

/// The address of an array's bytes, which holds only until the next collection unless the array is pinned.
pub fn contents(code: &mut Code, array: Value) -> Value {
    code.binary_int(BinaryOp::Add, array, PAYLOAD.into())
}

fn memory(code: &mut Code, Access { action, place, element }: Access, operands: &[Operand]) -> Option<Operands> {
    use Element::*;
    let (scalar, class) = match element {
        Int8 => (Scalar::I8, Class::Word),
        Char | Word8 => (Scalar::U8, Class::Word),
        Int16 => (Scalar::I16, Class::Word),
        Word16 => (Scalar::U16, Class::Word),
        Int32 => (Scalar::I32, Class::Word),
        WideChar | Word32 => (Scalar::U32, Class::Word),
        Int | Int64 | Word | Word64 | Addr | StablePtr => (Scalar::I64, Class::Word),
        Double => (Scalar::F64, Class::Double),
        Float => (Scalar::F32, Class::Float),
    };
    let (offset, scale) = match place {
        Place::Array => (PAYLOAD, scalar.bytes()),
        Place::UnalignedArray => (PAYLOAD, 1),
        Place::Address => (0, scalar.bytes()),
    };
    let address = Address::new(operands[0].value, offset, AliasClass::Payload).indexed(operands[1].value, scale);
    if action == Action::Write {
        code.store(scalar, address, operands[2].value);
        return nothing();
    }
    one(Operand::new(code.load(scalar, address), class))
}
