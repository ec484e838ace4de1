//! The primops on arrays of values, and on mutable cells, which are small arrays of one.

use tenon_core::PrimOp::{self, *};
use tenon_layout::{CARD_SHIFT, Descriptor, FIRST_TAG, Kind, WORD};
use tenon_lir::{Address, AliasClass, BinaryOp, Comparison, Likelihood, Scalar, Value};

use super::{nothing, one};
use crate::code::{Class, Code, Object, Operand, Operands, field};

/// An array of a constant length up to this is filled or copied without a loop.
const MAX_UNROLLED: i64 = 16;
/// An array of up to this many bytes is allocated inline.
pub const MAX_INLINE_BYTES: usize = 1024;
/// The offset of an array's first element from a pointer to the array.
pub const PAYLOAD: i32 = (WORD - FIRST_TAG) as i32;

pub fn lower(code: &mut Code, op: PrimOp, operands: &[Operand]) -> Option<Operands> {
    let value = |index: usize| operands[index].value;
    let kind = if op.row().name.contains("Small") { Kind::SmallArray } else { Kind::Array };
    match op {
        NewMutVar => one(of_elements(code, Kind::SmallArray, operands)),
        ReadMutVar => one(code.load_operand(Class::Pointer, elements(value(0)))),
        WriteMutVar => {
            code.store_value(elements(value(0)), value(1));
            dirty(code, value(0))
        }
        NewArray | NewSmallArray => one(new(code, kind, operands[0], operands[1])),
        ReadArray | ReadSmallArray | IndexArray | IndexSmallArray => {
            one(code.load_operand(Class::Pointer, element(value(0), value(1))))
        }
        WriteArray | WriteSmallArray => {
            code.store_value(element(value(0), value(1)), value(2));
            if kind == Kind::Array {
                mark_card(code, value(0), value(1));
            }
            dirty(code, value(0))
        }
        SizeofArray
        | SizeofMutableArray
        | SizeofSmallArray
        | SizeofSmallMutableArray
        | GetSizeofSmallMutableArray
        | SizeofByteArray
        | SizeofMutableByteArray
        | GetSizeofMutableByteArray => {
            let header = code.load(Scalar::I64, field(value(0), FIRST_TAG, 0));
            one(Operand::word(code.binary_int(BinaryOp::ShiftRightUnsigned, header, Descriptor::LABEL_SHIFT.into())))
        }
        ShrinkSmallMutableArray | ShrinkMutableByteArray => {
            let address = field(value(0), FIRST_TAG, 0);
            let flags = code.load(Scalar::U8, address);
            let header = header(code, flags, value(1));
            code.store_value(address, header);
            nothing()
        }
        UnsafeFreezeArray | UnsafeFreezeSmallArray | UnsafeFreezeByteArray | UnsafeThawArray => one(operands[0]),
        UnsafeThawSmallArray => {
            let is_static = code.compare_int(Comparison::Below, value(0), i32::MAX.into());
            code.rarely_if(is_static, |code| _ = code.call_external("tenon_thaw_static", &[value(0)], Class::Void));
            one(operands[0])
        }
        CopyArray | CopyMutableArray | CopySmallArray | CopySmallMutableArray => copy(code, kind, operands),
        CloneArray
        | CloneMutableArray
        | FreezeArray
        | ThawArray
        | CloneSmallArray
        | CloneSmallMutableArray
        | FreezeSmallArray
        | ThawSmallArray => one(clone(code, kind, operands)),
        _ => None,
    }
}

fn elements(array: Value) -> Address {
    Address::new(array, PAYLOAD, AliasClass::Element)
}

fn element(array: Value, index: Value) -> Address {
    elements(array).indexed(index, WORD as u8)
}

fn offset_by(address: Address, words: i64) -> Address {
    Address { offset: address.offset + words as i32 * WORD as i32, ..address }
}

fn header(code: &mut Code, flags: Value, length: Value) -> Value {
    let shifted = code.binary_int(BinaryOp::ShiftLeft, length, Descriptor::LABEL_SHIFT.into());
    code.binary(BinaryOp::Add, shifted, flags)
}

fn empty_header(code: &mut Code, kind: Kind) -> Operand {
    Operand::word(code.int(Descriptor::of_kind(kind, 0).0 as i64))
}

/// The write barrier.
fn dirty(code: &mut Code, array: Value) -> Option<Operands> {
    let flags = code.load(Scalar::U8, field(array, FIRST_TAG, 0));
    let is_clean = code.test(flags, Descriptor::CLEAN);
    code.rarely_if(is_clean, |code| _ = code.call_external("tenon_dirty", &[array], Class::Void));
    nothing()
}

fn mark_card(code: &mut Code, array: Value, index: Value) {
    let offset = code.binary_int(BinaryOp::ShiftLeft, index, WORD.ilog2().into());
    let unshifted = code.binary(BinaryOp::Add, array, offset);
    let address = code.binary_int(BinaryOp::Add, unshifted, PAYLOAD.into());
    let (card, one) = (code.binary_int(BinaryOp::ShiftRightUnsigned, address, CARD_SHIFT.into()), code.int(1));
    code.store(Scalar::U8, Address::new(card, 0, AliasClass::Global), one);
}

fn small_constant(code: &Code, length: Operand) -> Option<i64> {
    code.function.as_int(length.value).filter(|length| (0..=MAX_UNROLLED).contains(length))
}

pub fn of_elements(code: &mut Code, kind: Kind, elements: &[Operand]) -> Operand {
    let (array, header) = (code.fresh(Class::Pointer), code.int(Descriptor::of_kind(kind, elements.len()).0 as i64));
    let fields = elements.iter().map(|element| element.value).collect();
    code.allocate(&[Object { pointer: array.value, tag: FIRST_TAG, header, fields, is_array: true }]);
    array.evaluated_if(true)
}

/// Allocates an array inline if it is short, and has `fill` fill it; otherwise calls the runtime's `function`.
pub fn allocate(
    code: &mut Code,
    (kind, length): (Kind, Value),
    (function, arguments): (&str, &[Operand]),
    fill: impl FnOnce(&mut Code, Value),
) -> Operand {
    let element_bytes = if kind == Kind::Bytes { 1 } else { WORD };
    code.reserve(MAX_INLINE_BYTES + WORD);
    let (done, long) = (code.block(&[Class::Pointer]), code.cold_block());
    let is_long = code.compare_int(Comparison::Above, length, (MAX_INLINE_BYTES / element_bytes) as i64);
    code.leave_if(is_long, Likelihood::Unlikely, long, &[]);
    let payload = code.binary_int(BinaryOp::Multiply, length, element_bytes as i64);
    let unrounded = code.binary_int(BinaryOp::Add, payload, (2 * WORD - 1) as i64);
    let (base, bytes) = (code.next_free(), code.binary_int(BinaryOp::And, unrounded, -(WORD as i64)));
    code.advance(bytes);
    let flags = empty_header(code, kind).value;
    let header = header(code, flags, length);
    code.store_value(field(base, 0, 0), header);
    let array = code.binary_int(BinaryOp::Add, base, FIRST_TAG as i64);
    fill(code, array);
    code.go_to(done, &[Operand::evaluated(array)]);

    code.resume(long);
    let results = code.enter_runtime(function, arguments, &[Class::Pointer]);
    code.go_to(done, &results);
    code.resume_reached(done)[0].evaluated_if(true)
}

/// Runs `body`, which must not collect, for each index below `length`.
fn for_each_index(code: &mut Code, length: Value, body: impl FnOnce(&mut Code, Value)) {
    let (top, done, zero) = (code.block(&[Class::Word]), code.block(&[]), code.int(0));
    code.go_to(top, &[Operand::word(zero)]);
    let index = code.resume_loop(top)[0].value;
    let has_more = code.compare(Comparison::Below, index, length);
    code.leave_unless(has_more, Likelihood::Likely, done);
    body(code, index);
    let next = code.binary_int(BinaryOp::Add, index, 1);
    code.go_to(top, &[Operand::word(next)]);
    code.resume(done);
}

fn new(code: &mut Code, kind: Kind, length: Operand, initial: Operand) -> Operand {
    if let Some(length) = small_constant(code, length) {
        return of_elements(code, kind, &vec![initial; length as usize]);
    }
    let arguments = [empty_header(code, kind), length, initial];
    allocate(code, (kind, length.value), ("tenon_new_array", &arguments), |code, array| {
        for_each_index(code, length.value, |code, index| code.store_value(element(array, index), initial.value));
    })
}

fn load_run(code: &mut Code, array: Operand, offset: Operand, length: i64) -> Vec<Operand> {
    let first = element(array.value, offset.value);
    (0..length).map(|index| code.load_operand(Class::Pointer, offset_by(first, index))).collect()
}

fn clone(code: &mut Code, kind: Kind, operands: &[Operand]) -> Operand {
    let (source, offset, length) = (operands[0], operands[1], operands[2]);
    if let Some(length) = small_constant(code, length).filter(|&length| length <= MAX_UNROLLED / 2) {
        let elements = load_run(code, source, offset, length);
        return of_elements(code, kind, &elements);
    }
    let arguments = [empty_header(code, kind), source, offset, length];
    allocate(code, (kind, length.value), ("tenon_clone_array", &arguments), |code, array| {
        let skipped = code.binary_int(BinaryOp::Multiply, offset.value, WORD as i64);
        let source = code.binary(BinaryOp::Add, source.value, skipped);
        let [to, from] = [array, source].map(|base| code.binary_int(BinaryOp::Add, base, PAYLOAD.into()));
        let bytes = code.binary_int(BinaryOp::Multiply, length.value, WORD as i64);
        code.call_external("memcpy", &[to, from, bytes], Class::Void);
    })
}

fn copy(code: &mut Code, kind: Kind, operands: &[Operand]) -> Option<Operands> {
    let (destination, to) = (operands[2].value, operands[3].value);
    match small_constant(code, operands[4]).filter(|&length| length <= MAX_UNROLLED / 2 && kind == Kind::SmallArray) {
        Some(length) => {
            for (index, loaded) in (0..).zip(load_run(code, operands[0], operands[1], length)) {
                code.store_value(offset_by(element(destination, to), index), loaded.value);
            }
            dirty(code, destination)
        }
        None => {
            let values: Vec<Value> = operands.iter().map(|operand| operand.value).collect();
            code.call_external("tenon_copy_array", &values, Class::Void);
            nothing()
        }
    }
}
