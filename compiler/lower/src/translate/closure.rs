//! The code of functions and thunks, and the closures that hold it with its free variables.

use tenon_core::{Expr, Lambda, Literal, Pattern};
use tenon_layout::{Descriptor, function_tag};
use tenon_lir::{Operation, Section, Symbol, Value, Word};

use super::allocate::lay_out;
use super::{Frame, Names, Translator, classes, speculate};
use crate::TopLevelThunk;
use crate::code::{Class, Exit, Known, Operand, field};
use crate::constructor;
use crate::helpers::Helper;

/// The variable that a term selects from, and the word that it selects, if the collector can do the same.
fn as_selection(expr: &Expr) -> Option<(&Expr, usize)> {
    let Expr::Case(case) = expr else { return None };
    let [alt] = &case.alts[..] else { return None };
    let (Expr::Var(record), Pattern::Con(con), Expr::Var(selected)) = (&case.scrutinee, alt.pattern, &alt.body) else {
        return None;
    };
    let index = alt.fields.iter().position(|field| field == selected)?;
    (con.siblings == 1 && speculate::has_settled_type(record))
        .then(|| (&case.scrutinee, constructor::positions(constructor::field_classes(con))[index]))
}

impl<'core> Translator<'core> {
    pub(super) fn begin_function(&mut self, symbol: Symbol) {
        let frame = Frame::new(self.context, symbol);
        self.outer.push(std::mem::replace(&mut self.frame, frame));
    }

    fn end_function(&mut self) -> Frame<'core> {
        std::mem::replace(&mut self.frame, self.outer.pop().expect("a function was begun"))
    }

    /// Loads what the current function has captured from `closure`. Gives the enclosing function's values in the order
    /// of the closure's fields, and how many are pointers.
    fn load_captures(&mut self, closure: Operand, tag: usize) -> (Vec<Value>, usize) {
        let captures = std::mem::take(&mut self.frame.captures);
        let positions = constructor::positions(captures.values().map(|inner| inner.class));
        self.code().at_entry(|code| {
            for (inner, position) in captures.values().zip(positions) {
                let load = Operation::Load(inner.class.machine_type().into(), field(closure.value, tag, position));
                code.define(inner.value, load);
            }
        });
        lay_out(&captures.iter().map(|(&outer, inner)| Operand::new(outer, inner.class)).collect::<Vec<_>>())
    }

    /// Lets a closure's code use its own closure, where the enclosing function knows that as `pointer`.
    fn capture_self(&mut self, pointer: Option<Value>, closure: Operand) {
        self.frame.captures.extend(pointer.map(|pointer| (pointer, closure)));
    }

    fn function_body(&mut self, lambda: &'core Lambda) {
        if self.context.polls {
            self.code().check_heap();
        }
        self.expr(&lambda.body, Exit::Return);
    }

    pub(super) fn direct_function(&mut self, lambda: &'core Lambda) {
        self.begin_function(self.frame.code.function.symbol);
        let parameters = self.code().direct_parameters(&classes(&lambda.params));
        lambda.params.iter().zip(parameters).for_each(|(&param, operand)| self.bind(param, operand));
        self.trust_evaluated(&lambda.params);
        self.function_body(lambda);
        let draft = self.end_function().code.finish(None);
        self.unit.drafts.push(draft);
    }

    pub(super) fn lambda(&mut self, lambda: &'core Lambda, pointer: Option<Value>, names: Option<Names>) -> Operand {
        self.closure(&classes(&lambda.params), pointer, names, |this, parameters| {
            lambda.params.iter().zip(parameters).for_each(|(&param, &operand)| this.bind(param, operand));
            this.function_body(lambda);
        })
    }

    /// A function with parameters of these classes, whose code `body` makes.
    pub(super) fn closure(
        &mut self,
        classes: &[Class],
        pointer: Option<Value>,
        names: Option<Names>,
        body: impl FnOnce(&mut Self, &[Operand]),
    ) -> Operand {
        let names = names.unwrap_or_else(|| self.fresh_names());
        self.begin_function(names.code);
        let (closure, parameters) = self.code().closure_parameters(classes);
        self.capture_self(pointer, closure);
        body(self, &parameters);
        if pointer.is_some() {
            self.frame.captures.shift_remove_index(0);
        }
        let (fields, pointers) = self.load_captures(closure, function_tag(classes.len()));
        let descriptor = Descriptor::record(pointers, fields.len(), classes.len());
        let draft = self.end_function().code.finish(Some(descriptor));
        self.unit.drafts.push(draft);
        self.closure_object(names, classes.len(), fields, pointer)
    }

    /// A thunk. One outside all functions is static.
    pub(super) fn thunk(&mut self, expr: &'core Expr, pointer: Option<Value>, names: Option<Names>) -> Operand {
        let value = match as_selection(expr) {
            Some((record, position)) => {
                let (record, helper) = (self.argument(record), Helper::Select(position));
                let header = Word::Address(helper.symbol(self.context), 0);
                self.unit.helpers.push(helper);
                self.heap_object(header, vec![record.value], 0, pointer)
            }
            None if self.outer.is_empty() => self.top_level_thunk(expr, names),
            None => {
                let code = names.map_or_else(|| self.fresh_symbol(), |names| names.code);
                let fields = self.thunk_code(expr, code, pointer);
                self.heap_object(Word::Address(code, 0), fields, 0, pointer)
            }
        };
        Operand { value, class: Class::Pointer, known: Known::Thunk }
    }

    fn top_level_thunk(&mut self, expr: &'core Expr, names: Option<Names>) -> Value {
        let names = names.unwrap_or_else(|| self.fresh_names());
        self.thunk_code(expr, names.code, None);
        let is_string = matches!(expr, Expr::App(_, _, args) if matches!(args[..], [Expr::Lit(Literal::Bytes(_))]));
        let is_small = is_string || self.is_library;
        self.unit.constants.push(TopLevelThunk { object: names.object, code: names.code, is_small });
        self.static_object(Word::Address(names.code, 0), vec![Word::Int(0)], 0, Section::Writable, Some(names))
    }

    /// Gives the thunk's fields.
    fn thunk_code(&mut self, expr: &'core Expr, symbol: Symbol, pointer: Option<Value>) -> Vec<Value> {
        let is_top_level = self.outer.is_empty();
        self.begin_function(symbol);
        let (thunk, update) = self.code().begin_thunk(is_top_level);
        self.capture_self(pointer, thunk);
        self.expr(expr, Exit::To(update));
        if pointer.is_some() {
            self.frame.captures.shift_remove_index(0);
        }
        let (fields, pointers) = self.load_captures(thunk, 0);
        self.code().end_thunk(thunk, update);
        let draft = self.end_function().code.finish(Some(Descriptor::record(pointers, fields.len().max(1), 0)));
        self.unit.drafts.push(draft);
        fields
    }
}
