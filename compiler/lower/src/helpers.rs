//! The functions that a program gets one of however often it needs them: unknown calls and selector thunks.

use tenon_layout::{Descriptor, FIRST_TAG, Kind, TAG_MASK, WORD, function_tag};
use tenon_lir::{BinaryOp, Comparison, Likelihood, Symbol};
use tenon_support::FxHashSet;

use crate::Unit;
use crate::code::{Callee, Class, Code, Draft, Exit, Object, Operand, field};
use crate::context::Context;

/// With more arguments than this, a function of lower arity gets them one at a time.
const MAX_SPLIT_ARGUMENTS: usize = 5;
/// The word of a partial application that says how many more arguments it takes.
const PARTIAL_ARITY: usize = 3;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Helper {
    /// Applies any function or thunk to arguments, of which these are pointers. It is called as a closure's code is.
    Apply(Vec<bool>),
    /// The code of a thunk that evaluates to this word of its free variable.
    Select(usize),
}

impl Helper {
    pub fn apply(arguments: &[Operand]) -> Helper {
        Helper::Apply(arguments.iter().map(|argument| argument.class == Class::Pointer).collect())
    }

    pub fn symbol(&self, context: &Context) -> Symbol {
        context.symbols.intern(&match self {
            Helper::Apply(pointers) => {
                let letters: String = pointers.iter().map(|&is_pointer| if is_pointer { 'p' } else { 'w' }).collect();
                format!("tenon.apply[{letters}]")
            }
            Helper::Select(position) => format!("tenon.select[{position}]"),
        })
    }
}

/// Defines the helpers that `unit` asks for, and those that they use.
pub fn define(context: &Context, unit: &mut Unit) {
    let mut defined = FxHashSet::default();
    while let Some(helper) = unit.helpers.pop() {
        if defined.insert(helper.clone()) {
            let code = Code::new(helper.symbol(context), &context.symbols, &context.runtime);
            let draft = match helper {
                Helper::Apply(pointers) => apply(code, &pointers, context, &mut unit.helpers),
                Helper::Select(position) => select(code, position),
            };
            unit.drafts.push(draft);
        }
    }
}

fn select(mut code: Code, position: usize) -> Draft {
    let (thunk, update) = code.begin_thunk(false);
    let record = code.at_entry(|code| code.load_operand(Class::Pointer, field(thunk.value, 0, 1)));
    let record = code.force(record);
    let selected = code.load_operand(Class::Pointer, field(record.value, FIRST_TAG, position));
    code.force_to(selected, Exit::To(update));
    code.end_thunk(thunk, update);
    code.finish(Some(Descriptor::of_kind(Kind::Selector, position)))
}

fn apply(mut code: Code, pointers: &[bool], context: &Context, needed: &mut Vec<Helper>) -> Draft {
    let class = |&is_pointer: &bool| if is_pointer { Class::Pointer } else { Class::Word };
    let (function, arguments) = code.closure_parameters(&pointers.iter().map(class).collect::<Vec<_>>());
    let function = code.force(Operand::new(function.value, Class::Pointer));
    let (entry, arity) = entry_and_arity(&mut code, function);
    let mut helper_for = |code: &mut Code, arguments: &[Operand]| {
        let helper = Helper::apply(arguments);
        needed.push(helper.clone());
        code.address(helper.symbol(context), 0)
    };

    let count = arguments.len();
    let arities = if count <= MAX_SPLIT_ARGUMENTS { 1..=count } else { count..=count };
    let (cases, other): (Vec<_>, _) = (arities.map(|arity| (arity as i64, code.block(&[]))).collect(), code.block(&[]));
    code.choose(arity.value, &cases, other);
    for (taken, block) in cases.into_iter().map(|(arity, block)| (arity as usize, block)).chain([(0, other)]) {
        code.resume(block);
        let (now, later) = arguments.split_at(taken.max(1));
        let exit = if later.is_empty() { Exit::Return } else { Exit::To(code.block(&[Class::Pointer])) };
        if taken == 0 && count == 1 {
            partial_application(&mut code, function, now[0], arity);
        } else {
            let entry = if taken == 0 { helper_for(&mut code, now) } else { entry.value };
            code.call_function(Callee::Closure(function, entry), now, exit);
        }
        if let Exit::To(block) = exit {
            let (result, entry) = (code.resume_reached(block)[0], helper_for(&mut code, later));
            code.call_function(Callee::Closure(result, entry), later, Exit::Return);
        }
    }
    Draft { is_called_blindly: true, ..code.finish(None) }
}

fn entry_and_arity(code: &mut Code, function: Operand) -> (Operand, Operand) {
    let object = code.binary_int(BinaryOp::And, function.value, !(TAG_MASK as i64));
    let (entry, done) = (code.load_operand(Class::Word, field(object, 0, 0)), code.block(&[Class::Word]));
    let label = code.load_label(entry.value, -(WORD as i32));
    code.leave_if(label, Likelihood::Likely, done, &[Operand::word(label)]);
    let remaining = code.load_operand(Class::Word, field(object, 0, PARTIAL_ARITY));
    code.go_to(done, &[remaining]);
    (entry, code.resume_reached(done)[0])
}

/// Returns a function of this arity applied to one argument.
fn partial_application(code: &mut Code, function: Operand, argument: Operand, arity: Operand) {
    let is_pointer = argument.class == Class::Pointer;
    let header = code.external(if is_pointer { "tenon_partial_value" } else { "tenon_partial_word" });
    let remaining = code.binary_int(BinaryOp::Subtract, arity.value, 1);
    let pointer = code.fresh(Class::Word).value;
    let fields = vec![function.value, argument.value, remaining];
    code.allocate(&[Object { pointer, tag: 0, header, fields, is_array: false }]);
    let (doubled, largest) = (code.binary(BinaryOp::Add, remaining, remaining), code.int(function_tag(3) as i64));
    let is_smaller = code.compare(Comparison::Below, doubled, largest);
    let tag = code.select(is_smaller, doubled, largest);
    let tagged = code.binary(BinaryOp::Add, pointer, tag);
    code.return_operands(&[Operand::evaluated(tagged)]);
}
