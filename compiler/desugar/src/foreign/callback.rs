//! Haskell functions that C calls: `wrapper` imports and foreign exports.
//!
//! The runtime's trampoline knows no signatures. It hands a callback the address of a frame of 8-byte slots that hold
//! C's argument registers and then its stack, and takes the result from the first slot of either kind of register.

use std::ops::Range;

use tenon_core::{CType, Expr, ForeignExport, Inline, PrimOp, Type, Var, builtin, known};
use tenon_support::{Diagnostic, symbol};
use tenon_syntax::ast;
use tenon_typecheck::typed;

use super::marshal::{Marshalled, Signature, returning, unboxed_tuple_type, unit};
use crate::Desugarer;

const INTEGER_SLOTS: Range<i64> = 0..6;
const FLOAT_SLOTS: Range<i64> = 6..14;
const FIRST_STACK_SLOT: i64 = 16;

impl Desugarer<'_> {
    pub(crate) fn foreign_export(&mut self, export: &ast::ForeignExport, function: &typed::Expr, ty: Type) {
        match self.callback_signature(self.core_type(ty).instantiate_with(|_| Type::any())) {
            Ok(signature) => {
                let binding = tenon_support::Name::value(self.output.module.name, &format!("$export{}", export.symbol));
                let function = self.expr(function);
                let body = self.callback(function, &signature);
                self.define(binding, callback_type(), body, Inline::DEFAULT);
                self.output.module.foreign_exports.push(ForeignExport { symbol: export.symbol, binding });
                // The trampoline takes the callback in `rax`, from a word that lowering defines.
                let symbol = export.symbol;
                let entry = format!("{symbol}: mov tenon_export_{symbol}(%rip), %rax; jmp tenon_call_in");
                self.output.c_stubs += &format!("__asm__(\".text; .globl {symbol}; {entry}\");\n");
            }
            Err(message) => self.output.diagnostics.push(Diagnostic::error(export.signature.body.span, message)),
        }
    }

    /// The function of type `function -> IO (FunPtr function)`.
    pub(super) fn wrapper(&mut self, ty: Type) -> Result<Expr, String> {
        let refusal = || "a `wrapper` import has a type of the form `function -> IO (FunPtr function)`".to_owned();
        let (function_type, action) = ty.as_function().ok_or_else(refusal)?;
        let Signature { params, action: Some(_), result: Some(pointer) } = self.signature(action)? else {
            return Err(refusal());
        };
        let signature = self.callback_signature(function_type)?;
        if !params.is_empty() || !self.points_to(pointer, &signature) {
            return Err(refusal());
        }
        let function = self.supply.fresh(symbol!("function"), function_type);
        let ([before, after], address) = ([(); 2].map(|()| self.token()), self.machine_variable(pointer));
        let results = unboxed_tuple_type(&[after.ty, address.ty]);
        let callback = self.callback(function.into(), &signature);
        let made = Expr::prim(PrimOp::NewCallback, results, vec![callback, before.into()]);
        let returned = returning(after, self.rebox(pointer, address.into()), pointer.ty);
        Ok(Expr::lambda(Vec::new(), vec![function, before], self.after(made, vec![after, address], returned)))
    }

    fn callback_signature(&mut self, ty: Type) -> Result<Signature, String> {
        let signature = Some(self.signature(ty)?).filter(|signature| !signature.has_unlifted_types());
        signature.ok_or_else(|| "a function that C calls cannot take or give an unlifted type".to_owned())
    }

    fn callback(&mut self, function: Expr, signature: &Signature) -> Expr {
        let frame = self.supply.fresh(symbol!("frame"), builtin::addr_prim_type());
        let tokens: Vec<Var> = (0..=signature.params.len()).map(|_| self.token()).collect();
        let raws: Vec<Var> = signature.params.iter().map(|&param| self.machine_variable(param)).collect();
        let arguments = signature.params.iter().zip(&raws).map(|(&param, &raw)| self.rebox(param, raw.into()));
        let call = function.apply(&[], arguments.collect());
        let (read, result_type) =
            (tokens[raws.len()], signature.result.map_or_else(builtin::unit_type, |result| result.ty));
        let result = self.supply.fresh(symbol!("result"), result_type);
        let mut body = match signature.action {
            Some(_) => {
                let called = self.token();
                let written = self.write_result(signature.result, result, frame, called);
                self.after(call.apply(&[], vec![read.into()]), vec![called, result], written)
            }
            None => Expr::force(call, result, self.write_result(signature.result, result, frame, read)),
        };
        let (mut integers, mut floats, mut stack) = (INTEGER_SLOTS, FLOAT_SLOTS, FIRST_STACK_SLOT..);
        let slot_of = |param: &Marshalled| {
            if is_floating(*param) { floats.next() } else { integers.next() }.or_else(|| stack.next())
        };
        let slots: Vec<i64> = signature.params.iter().filter_map(slot_of).collect();
        for (index, &param) in signature.params.iter().enumerate().rev() {
            let (operation, offset) = access("read", param.c_type, slots[index]);
            let ty = unboxed_tuple_type(&[builtin::world_type(), param.unboxed]);
            let reading = Expr::prim(operation, ty, vec![frame.into(), offset, tokens[index].into()]);
            body = self.after(reading, vec![tokens[index + 1], raws[index]], body);
        }
        Expr::lambda(Vec::new(), vec![frame, tokens[0]], body)
    }

    fn write_result(&mut self, marshalled: Option<Marshalled>, result: Var, frame: Var, token: Var) -> Expr {
        let Some(marshalled) = marshalled else { return returning(token, unit(), builtin::unit_type()) };
        let (raw, written) = (self.machine_variable(marshalled), self.token());
        // The whole register is written, as C compilers expect a narrow result to be extended.
        let (operation, offset) = match is_floating(marshalled) {
            true => access("write", marshalled.c_type, FLOAT_SLOTS.start),
            false => access("write", CType::Int { bits: 64, signed: true }, INTEGER_SLOTS.start),
        };
        let writing = Expr::prim(operation, token.ty, vec![frame.into(), offset, raw.into(), token.into()]);
        let done = Expr::force(writing, written, returning(written, unit(), builtin::unit_type()));
        self.with_unboxed(marshalled, result.into(), raw, done)
    }

    fn token(&mut self) -> Var {
        self.supply.fresh(symbol!("token"), builtin::world_type())
    }
}

fn callback_type() -> Type {
    Type::fun(builtin::addr_prim_type(), Type::con(known::io(), &[builtin::unit_type()]))
}

fn is_floating(marshalled: Marshalled) -> bool {
    matches!(marshalled.c_type, CType::Double | CType::Float)
}

/// The primop that reads or writes a value at the start of a slot, and the index that it takes.
fn access(verb: &str, c_type: CType, slot: i64) -> (PrimOp, Expr) {
    let (element, bits) = match c_type {
        CType::Int { bits, signed } => (format!("{}{bits}", if signed { "Int" } else { "Word" }), bits),
        CType::Double => ("Double".to_owned(), 64),
        CType::Float => ("Float".to_owned(), 32),
        CType::ByteArray => ("Addr".to_owned(), 64),
    };
    let operation = PrimOp::from_name(&format!("{verb}{element}OffAddr#")).expect("each C type has such a primop");
    (operation, Expr::int(slot * 64 / i64::from(bits)))
}
