//! Makes the value or thunk for a term without evaluating it: an immediate, static data, or objects on the heap.

use tenon_core::{DataCon, Expr, Var};
use tenon_layout::{Descriptor, function_tag, nullary};
use tenon_lir::{Data, Section, Value, Word};

use super::{Names, Translator};
use crate::code::{Class, Known, Number, Object, Operand, Operands};
use crate::constructor;
use crate::context::static_pointer;

/// Operands in the order of an object's words, and how many of them are pointers.
pub fn lay_out(operands: &[Operand]) -> (Vec<Value>, usize) {
    let of_class = |class| operands.iter().filter(move |operand| operand.class == class);
    let others = operands.iter().filter(|operand| !matches!(operand.class, Class::Pointer | Class::Void));
    (of_class(Class::Pointer).chain(others).map(|operand| operand.value).collect(), of_class(Class::Pointer).count())
}

impl<'core> Translator<'core> {
    pub(super) fn argument(&mut self, expr: &'core Expr) -> Operand {
        let operand = self.prepare(expr, None, None);
        self.allocate_pending();
        operand
    }

    pub(super) fn arguments(&mut self, args: &'core [Expr]) -> Operands {
        args.iter().map(|arg| self.argument(arg)).collect()
    }

    pub(super) fn allocate_pending(&mut self) {
        if !self.frame.is_in_group {
            let objects = std::mem::take(&mut self.frame.pending);
            self.code().allocate(&objects);
        }
    }

    /// Describes the objects for a term, and leaves the last of them pending. `pointer` is the value that a recursive
    /// group already knows it by.
    pub(super) fn prepare(&mut self, expr: &'core Expr, pointer: Option<Value>, names: Option<Names>) -> Operand {
        if pointer.is_none()
            && let Some(operand) = self.atom(expr)
        {
            return operand;
        }
        match expr {
            Expr::Con(con, _, args) if !self.outer.is_empty() || self.context.is_static(expr) => {
                self.constructor(*con, args, pointer, names, true)
            }
            Expr::Lam(lambda) => self.lambda(lambda, pointer, names),
            _ if self.missing_arguments(expr).is_some() => self.partial_application(expr, pointer, names),
            _ if self.may_speculate(expr) => self.speculate(expr),
            _ => self.thunk(expr, pointer, names),
        }
    }

    /// A constructor that is about to be returned or passed on, with nothing allocated after it.
    pub(super) fn constructor_result(&mut self, con: DataCon, args: &'core [Expr]) -> Operand {
        let operand = self.constructor(con, args, None, None, false);
        self.allocate_pending();
        operand
    }

    fn constructor(
        &mut self,
        con: DataCon,
        args: &'core [Expr],
        pointer: Option<Value>,
        names: Option<Names>,
        allocates_nearby: bool,
    ) -> Operand {
        if args.is_empty() {
            return Operand::evaluated(self.code().int(nullary(con.tag as usize) as i64));
        }
        let mut operands = Operands::new();
        for (field, arg) in con.fields().iter().zip(args) {
            let operand = self.argument(arg);
            operands.push(if field.strict { self.force_variable(arg, operand) } else { operand });
        }
        let (fields, pointers) = lay_out(&operands);
        let header = Word::Int(Descriptor::record(pointers, fields.len(), self.context.label(con)).0 as i64);
        if let Some(number) = constructor::as_number(con) {
            let constant = self.code().as_static(fields[0]);
            if let Some(Word::Int(constant)) = constant {
                if let Some(immediate) = Number::immediate_of(constant) {
                    return Operand::evaluated(self.code().int(immediate));
                }
            } else {
                let header = self.code().constant(header);
                return self.code().box_number(number, header, fields[0], allocates_nearby);
            }
        }
        let value = self.value_object(header, fields, constructor::pointer_tag(con), pointer, names);
        Operand::evaluated(value)
    }

    /// Forces the operand of a term. A member of the group being described can only be one that is a value.
    fn force_variable(&mut self, expr: &Expr, operand: Operand) -> Operand {
        let is_pending = self.frame.is_in_group && !expr.is_atom();
        assert!(operand.is_evaluated() || !is_pending, "a strict field of a recursive group is a thunk");
        self.force(operand)
    }

    /// An evaluated object, which is static if all of its fields are constants.
    pub(super) fn value_object(
        &mut self,
        header: Word,
        fields: Vec<Value>,
        tag: usize,
        pointer: Option<Value>,
        names: Option<Names>,
    ) -> Value {
        match fields.iter().map(|&field| self.code().as_static(field)).collect::<Option<Vec<Word>>>() {
            Some(words) => self.static_object(header, words, tag, Section::ReadOnly, names),
            None => self.heap_object(header, fields, tag, pointer),
        }
    }

    pub(super) fn heap_object(
        &mut self,
        header: Word,
        fields: Vec<Value>,
        tag: usize,
        pointer: Option<Value>,
    ) -> Value {
        let pointer = pointer.unwrap_or_else(|| self.code().fresh(Class::Pointer).value);
        let header = self.code().constant(header);
        self.frame.pending.push(Object { pointer, tag, header, fields, is_array: false });
        pointer
    }

    pub(super) fn static_object(
        &mut self,
        header: Word,
        fields: Vec<Word>,
        tag: usize,
        section: Section,
        names: Option<Names>,
    ) -> Value {
        let symbol = names.map_or_else(|| self.fresh_symbol(), |names| names.object);
        self.unit.objects.push(Data::words(symbol, section, [Word::Int(0), header].into_iter().chain(fields)));
        self.code().constant(static_pointer(symbol, tag))
    }

    /// Allocates a recursive group at once, after giving each member a value to be known by.
    pub(super) fn recursive_group(&mut self, bindings: &'core [(Var, Expr)]) {
        let mut members = Vec::new();
        for (var, value) in bindings {
            let names = self.fresh_names();
            let arity =
                if let Expr::Lam(lambda) = value { Some(lambda.params.len()) } else { self.missing_arguments(value) };
            let known = match arity {
                Some(arity) => Known::Closure { code: names.code, arity },
                None if matches!(value, Expr::Con(..)) => Known::Evaluated,
                None => Known::Thunk,
            };
            let member = Operand { known, ..self.code().fresh(Class::Pointer) };
            self.bind(*var, member);
            members.push((member.value, names));
        }
        self.frame.is_in_group = true;
        let mut elsewhere = Vec::new();
        for ((var, value), (pointer, names)) in bindings.iter().zip(members) {
            let operand = self.prepare(value, Some(pointer), Some(names));
            if operand.value != pointer {
                self.code().define_as_sum(pointer, operand.value, 0);
                elsewhere.push((*var, operand));
            }
        }
        self.frame.is_in_group = false;
        self.allocate_pending();
        elsewhere.into_iter().for_each(|(var, operand)| self.bind(var, operand));
    }

    pub(super) fn fresh_names(&mut self) -> Names {
        let code = self.fresh_symbol();
        Names { code, object: self.context.symbols.intern(&format!("{}[{}][object]", self.name, self.parts)) }
    }

    /// The closure for code that has been translated, given what it captures.
    pub(super) fn closure_object(
        &mut self,
        names: Names,
        arity: usize,
        fields: Vec<Value>,
        pointer: Option<Value>,
    ) -> Operand {
        let value = self.value_object(Word::Address(names.code, 0), fields, function_tag(arity), pointer, Some(names));
        Operand { value, class: Class::Pointer, known: Known::Closure { code: names.code, arity } }
    }
}
