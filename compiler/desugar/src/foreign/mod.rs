//! Foreign imports: calls into C, primops, and values of modules that are not imported.

mod callback;
mod marshal;

use std::fmt::Write;

use marshal::{Signature, returning, unboxed_tuple_type, unit};
use tenon_core::builtin;
use tenon_core::{
    Alt, CType, Callee, Expr, Foreign, ForeignCall, Literal, Operation, Pattern, PrimOp, Role, Type, Var,
};
use tenon_support::{Diagnostic, Name, Symbol, symbol};
use tenon_syntax::ast::{ForeignEntity, ForeignImport};

use crate::Desugarer;

impl Desugarer<'_> {
    pub(crate) fn foreign_import(&mut self, import: &ForeignImport) {
        let name = import.name.name();
        let ty = self.global_type(name);
        let (variables, monotype) = ty.skolemise();
        let (role, body) = match import.entity {
            ForeignEntity::Forward(module, text) => {
                let target =
                    Name::value(tenon_support::ModuleName { bundled: name.module().bundled, ..module }, text.as_str());
                return self.define_as(Role::Wrapper, name, ty, Expr::Global(target, ty));
            }
            ForeignEntity::Primitive(operation) => (Role::Wrapper, self.primitive(operation, monotype)),
            ForeignEntity::Address(symbol) => (Role::Ordinary, self.address(symbol, monotype)),
            ForeignEntity::Wrapper => (Role::Ordinary, self.wrapper(monotype)),
            _ => (Role::Ordinary, self.function_import(import, monotype)),
        };
        match body {
            Ok(body) => self.define_as(role, name, ty, Expr::lambda(variables, Vec::new(), body)),
            Err(message) => self.output.diagnostics.push(Diagnostic::error(import.signature.body.span, message)),
        }
    }

    fn primitive(&mut self, name: Symbol, mut ty: Type) -> Result<Expr, String> {
        let unknown = || format!("there is no primitive operation `{name}`, and importing Cmm code is unsupported");
        let operation = PrimOp::from_name(name.as_str()).ok_or_else(unknown)?;
        let mut params = Vec::new();
        while let Some((param, result)) = ty.as_function() {
            params.push(self.supply.fresh(symbol!("x"), param));
            ty = result;
        }
        let body = match (operation, &params[..]) {
            (PrimOp::DataToTag, &[value]) => {
                let evaluated = self.supply.rename(value);
                Expr::force(value.into(), evaluated, Expr::prim(operation, ty, vec![evaluated.into()]))
            }
            _ => Expr::prim(operation, ty, params.iter().copied().map(Expr::Var).collect()),
        };
        Ok(Expr::lambda(Vec::new(), params, body))
    }

    fn address(&mut self, symbol: Symbol, ty: Type) -> Result<Expr, String> {
        let pointer = self.marshalled(ty, "").ok().filter(|marshalled| marshalled.is_pointer);
        let pointer =
            pointer.ok_or_else(|| format!("the address of a C symbol is a `Ptr` or a `FunPtr`, not `{ty}`"))?;
        Ok(self.rebox(pointer, Expr::Lit(Literal::Label(symbol))))
    }

    fn function_import(&mut self, import: &ForeignImport, ty: Type) -> Result<Expr, String> {
        let signature = self.signature(ty)?;
        let callee = match import.entity {
            ForeignEntity::Function(symbol) => Callee::Symbol(symbol),
            ForeignEntity::CApi { is_value: true, .. } if !signature.params.is_empty() => {
                return Err("a `value` import cannot be a function".to_owned());
            }
            ForeignEntity::CApi { header, name, is_value } => {
                Callee::Symbol(self.stub(header, name, is_value, &signature))
            }
            _ if self.takes_own_address(signature.clone()) => Callee::Dynamic,
            _ => return Err("a `dynamic` import has a type of the form `FunPtr function -> function`".to_owned()),
        };
        Ok(self.call_c(callee, !import.is_unsafe, &signature))
    }

    fn takes_own_address(&mut self, mut signature: Signature) -> bool {
        !signature.params.is_empty() && self.points_to(signature.params.remove(0), &signature)
    }

    /// The Haskell function that unboxes its arguments, calls C and boxes the result.
    fn call_c(&mut self, callee: Callee, safe: bool, signature: &Signature) -> Expr {
        let mut params: Vec<Var> =
            signature.params.iter().map(|param| self.supply.fresh(symbol!("x"), param.ty)).collect();
        let raws: Vec<Var> = signature.params.iter().map(|&param| self.machine_variable(param)).collect();
        let mut arguments: Vec<Expr> = raws.iter().copied().map(Expr::Var).collect();
        let pure = signature.action.is_none();
        // A pure call is made for its result, so one of type `()` has a result that nothing looks at.
        let ignored = pure.then_some((CType::Int { bits: 64, signed: true }, builtin::int_prim_type()));
        let result = signature.result.map(|result| (result.c_type, result.unboxed)).or(ignored);
        let c_params = signature.params.iter().skip(usize::from(callee == Callee::Dynamic)).map(|param| param.c_type);
        let call =
            ForeignCall { callee, params: c_params.collect(), result: result.map(|result| result.0), pure, safe };
        let operation = Operation::Foreign(Foreign::new(call));
        let raw = result.map(|(_, ty)| self.supply.fresh(symbol!("result"), ty));
        let boxed = signature.result.zip(raw).map_or_else(unit, |(result, raw)| self.rebox(result, raw.into()));
        let boxed_type = signature.result.map_or_else(builtin::unit_type, |result| result.ty);
        let mut body = match (signature.action, raw) {
            (None, Some(raw)) => Expr::force(Expr::Prim(operation, raw.ty, arguments), raw, boxed),
            _ => {
                let token_type = signature.action.map_or_else(builtin::world_type, |(token, _)| token);
                let [before, after] = [(); 2].map(|()| self.supply.fresh(symbol!("token"), token_type));
                params.push(before);
                arguments.push(before.into());
                let results: Vec<Var> = std::iter::once(after).chain(raw).collect();
                let ty = unboxed_tuple_type(&results.iter().map(|var| var.ty).collect::<Vec<_>>());
                let value = self.supply.fresh(symbol!("value"), boxed_type);
                let returned = Expr::force(boxed, value, returning(after, value.into(), boxed_type));
                self.after(Expr::Prim(operation, ty, arguments), results, returned)
            }
        };
        for ((&marshalled, &param), &raw) in signature.params.iter().zip(&params).zip(&raws).rev() {
            body = self.with_unboxed(marshalled, param.into(), raw, body);
        }
        Expr::lambda(Vec::new(), params, body)
    }

    /// `case action of (# results #) -> body`
    fn after(&mut self, action: Expr, results: Vec<Var>, body: Expr) -> Expr {
        let ty = unboxed_tuple_type(&results.iter().map(|var| var.ty).collect::<Vec<_>>());
        let pattern = Pattern::Con(builtin::unboxed_tuple(results.len()));
        Expr::case(action, self.supply.fresh(symbol!("results"), ty), vec![Alt::new(pattern, results, body)])
    }

    /// Writes a C function that uses `name` as C source would, so that it may be a macro or take varying arguments.
    fn stub(&mut self, header: Option<Symbol>, name: Symbol, is_value: bool, signature: &Signature) -> Symbol {
        let module: String = self.output.module.name.as_str().bytes().map(|byte| format!("{byte:02x}")).collect();
        let stubs = &mut self.output.c_stubs;
        let symbol = format!("tenon_capi_{name}_{module}_{}", stubs.len());
        let arguments: Vec<_> = (0..signature.params.len()).map(|index| format!("argument{index}")).collect();
        let params: Vec<_> =
            signature.params.iter().zip(&arguments).map(|(ty, name)| format!("{} {name}", ty.in_c())).collect();
        let call = if is_value { name.to_string() } else { format!("{name}({})", arguments.join(", ")) };
        let (result, body) = match signature.result.map(|result| result.in_c()) {
            Some(result) => (result.clone(), format!("return ({result}) {call};")),
            None => ("void".to_owned(), format!("{call};")),
        };
        stubs.extend(header.map(|header| format!("#include \"{header}\"\n")));
        writeln!(stubs, "{result} {symbol}({}) {{ {body} }}", params.join(", ")).expect("a string grows");
        Symbol::new(&symbol)
    }
}
