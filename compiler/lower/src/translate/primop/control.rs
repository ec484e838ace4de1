//! The primops on tags, and those that the runtime carries out.

use std::mem::offset_of;

use smallvec::smallvec;
use tenon_core::PrimOp::{self, *};
use tenon_layout::{NULLARY_SHIFT, SharedRegisters, TAG_MASK};
use tenon_lir::{Address, AliasClass, BinaryOp, Likelihood, Scalar, Values, Word};

use super::{nothing, one};
use crate::code::{Class, Code, Operand, Operands};

pub fn lower(code: &mut Code, op: PrimOp, operands: &[Operand]) -> Option<Operands> {
    if let Some((function, result)) = as_plain_call(op) {
        let values: Values = operands.iter().map(|operand| operand.value).collect();
        return one(code.call_external(function, &values, result));
    }
    match op {
        FreshToken => nothing(),
        Evaluate => one(code.force(operands[0])),
        IsEvaluated => one(is_evaluated(code, operands[0])),
        Touch => {
            code.touch(operands[0]);
            nothing()
        }
        DataToTag => one(data_to_tag(code, operands[0])),
        TagToEnum => {
            let shifted = code.binary_int(BinaryOp::ShiftLeft, operands[0].value, NULLARY_SHIFT.into());
            one(Operand::evaluated(code.binary_int(BinaryOp::Add, shifted, 1)))
        }
        StableNameToInt => one(Operand::word(code.immediate_number(operands[0].value))),
        ThreadState => {
            let registers = code.runtime.registers;
            one(Operand::word(code.address(registers, offset_of!(SharedRegisters, thread_state) as i32)))
        }
        Try => flag_first(code.call_stub("tenon_try", operands, &FLAGGED)),
        DeRefWeak => flag_first(code.enter_runtime("tenon_read_weak", operands, &FLAGGED)),
        FinalizeWeak => flag_first(code.enter_runtime("tenon_finalise_weak", operands, &FLAGGED)),
        TakeFinalizer => flag_first(code.enter_runtime("tenon_take_finaliser", operands, &FLAGGED)),
        Interrupt => Some(code.enter_runtime("tenon_interrupt", operands, &[])),
        SwitchCoroutine => Some(code.enter_runtime("tenon_switch_coroutine", operands, &[])),
        AllocatedBytes => Some(code.enter_runtime("tenon_allocated_bytes", operands, &[Class::Word])),
        Dup => allocating(code, "tenon_duplicate", operands),
        NewCoroutine => allocating(code, "tenon_new_coroutine", operands),
        RunningCoroutine => allocating(code, "tenon_running_coroutine", operands),
        PerformGC => {
            let function = Operand::word(code.external("tenon_perform_collection"));
            Some(code.call_stub("tenon_enter_then_run", &[function, operands[0]], &[]))
        }
        _ => None,
    }
}

/// The runtime's function for a primop that neither allocates nor switches stacks, and the class of its result.
fn as_plain_call(op: PrimOp) -> Option<(&'static str, Class)> {
    Some(match op {
        NewWeak => ("tenon_new_weak", Class::Pointer),
        AddCFinalizerToWeak => ("tenon_add_foreign_finaliser", Class::Word),
        MakeStablePtr => ("tenon_new_stable_pointer", Class::Word),
        DeRefStablePtr => ("tenon_read_stable_pointer", Class::Pointer),
        FreeStablePtr => ("hs_free_stable_ptr", Class::Void),
        MakeStableName => ("tenon_stable_name", Class::Pointer),
        SetHandlers => ("tenon_set_handlers", Class::Void),
        StartTimer => ("tenon_start_timer", Class::Void),
        NewCallback => ("tenon_new_callback", Class::Word),
        _ => return None,
    })
}

/// The runtime gives a value and then a flag.
const FLAGGED: [Class; 2] = [Class::Pointer, Class::Word];

fn flag_first(results: Operands) -> Option<Operands> {
    Some(smallvec![results[1], results[0]])
}

fn allocating(code: &mut Code, function: &str, operands: &[Operand]) -> Option<Operands> {
    code.check_heap();
    Some(code.enter_runtime(function, operands, &[Class::Pointer]))
}

fn data_to_tag(code: &mut Code, operand: Operand) -> Operand {
    let (value, done) = (code.force(operand).value, code.block(&[Class::Word]));
    let (is_nullary, tag) =
        (code.test(value, 1), code.binary_int(BinaryOp::ShiftRightUnsigned, value, NULLARY_SHIFT.into()));
    code.leave_if(is_nullary, Likelihood::Likely, done, &[Operand::word(tag)]);
    let (object, tags) = (code.binary_int(BinaryOp::And, value, !(TAG_MASK as i64)), code.runtime.tags);
    let (label, tags) = (code.load_label(object, 0), code.address(tags, 0));
    let tag = code.load(Scalar::U32, Address::new(tags, 0, AliasClass::Field).indexed(label, Scalar::U32.bytes()));
    code.go_to(done, &[Operand::word(tag)]);
    code.resume_reached(done)[0]
}

/// One if evaluating the operand would run no code, else zero.
fn is_evaluated(code: &mut Code, operand: Operand) -> Operand {
    let (suspended, done) = (code.block(&[]), code.block(&[Class::Word]));
    code.peek(operand, suspended);
    let answer = |code: &mut Code, flag| {
        let flag = Operand::word(code.constant(Word::Int(flag)));
        code.go_to(done, &[flag]);
    };
    answer(code, 1);
    if code.resume(suspended).is_some() {
        answer(code, 0);
    }
    code.resume_reached(done)[0]
}
