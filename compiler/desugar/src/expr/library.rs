//! The library functions that expressions are translated into. Their types are written here, so that the lowest
//! modules of the library can call functions that are defined above them, and no interface need be loaded.

use std::sync::LazyLock;

use tenon_core::{Bytes, Expr, Literal, TyVar, Type, builtin, known};
use tenon_support::{Name, symbol};

pub(super) fn bytes(bytes: &[u8]) -> Expr {
    Expr::Lit(Literal::Bytes(Bytes::new(bytes)))
}

pub(super) fn type_variable() -> TyVar {
    TyVar::new(symbol!("b"), builtin::lifted_kind())
}

pub(super) fn char_type() -> Type {
    Type::con(known::char(), &[])
}

/// A call of one of the functions that throw an error with a message.
pub(crate) fn throw(function: Name, message: &str, ty: Type) -> Expr {
    static TYPE: LazyLock<Type> = LazyLock::new(|| {
        let result = type_variable();
        Type::forall(&[result], Type::fun(builtin::addr_prim_type(), result.ty()))
    });
    Expr::Global(function, *TYPE).apply(&[ty], vec![bytes(message.as_bytes())])
}

/// A call of a function that reads a value of type `result` from constant text.
pub(super) fn decode(function: Name, text: &[u8], result: Type) -> Expr {
    Expr::Global(function, Type::fun(builtin::addr_prim_type(), result)).apply(&[], vec![bytes(text)])
}

pub(super) fn equal_strings(first: Expr, second: Expr) -> Expr {
    let string = builtin::list_type(char_type());
    let ty = Type::funs(&[string, string], Type::con(known::bool(), &[]));
    Expr::Global(known::eq_string(), ty).apply(&[], vec![first, second])
}

/// The type of the first argument of `foldr`.
pub(super) fn step_type(element: Type, result: Type) -> Type {
    Type::funs(&[element, result], result)
}

pub(super) fn build(element: Type, producer: Expr) -> Expr {
    static TYPE: LazyLock<Type> = LazyLock::new(|| {
        let (element, result) = (type_variable(), type_variable());
        let producer = Type::funs(&[step_type(element.ty(), result.ty()), result.ty()], result.ty());
        Type::forall(&[element], Type::fun(Type::forall(&[result], producer), builtin::list_type(element.ty())))
    });
    Expr::Global(known::build(), *TYPE).apply(&[element], vec![producer])
}

pub(super) fn select_each(item: Type, element: Type, select: Expr, list: Expr) -> Expr {
    static TYPE: LazyLock<Type> = LazyLock::new(|| {
        let (item, element, result) = (type_variable(), type_variable(), type_variable());
        let select = Type::funs(&[item.ty(), step_type(element.ty(), result.ty()), result.ty()], result.ty());
        let params = [Type::forall(&[result], select), builtin::list_type(item.ty())];
        Type::forall(&[item, element], Type::funs(&params, builtin::list_type(element.ty())))
    });
    Expr::Global(known::select_each(), *TYPE).apply(&[item, element], vec![select, list])
}

pub(super) fn foldr(element: Type, result: Type, step: Expr, end: Expr, list: Expr) -> Expr {
    static TYPE: LazyLock<Type> = LazyLock::new(|| {
        let (element, result) = (type_variable(), type_variable());
        let params = [step_type(element.ty(), result.ty()), result.ty(), builtin::list_type(element.ty())];
        Type::forall(&[element, result], Type::funs(&params, result.ty()))
    });
    Expr::Global(known::foldr(), *TYPE).apply(&[element, result], vec![step, end, list])
}
