//! Declarations for the types that no module declares: functions, lists, tuples and implicit parameters.

use tenon_core::builtin::{self, TupleKind};
use tenon_core::{TyVar, Type, known};
use tenon_support::{Name, Namespace, Symbol, symbol};
use tenon_syntax::ast::{Associativity, ConstructorStyle, Fixity};

use crate::interface::*;

pub(crate) fn constraint_kind() -> Type {
    Type::con(known::constraint_kind(), &[])
}

/// `TYPE r` for whichever `r`: the kind of the types that have values.
pub(crate) fn open_kind() -> Type {
    Type::con(known::type_of_rep(), &[Type::any()])
}

pub(crate) fn tuple_result_kind(kind: TupleKind) -> Type {
    let unboxed = |representation| Type::con(known::type_of_rep(), &[Type::con(representation, &[Type::any()])]);
    match kind {
        TupleKind::Boxed => builtin::lifted_kind(),
        TupleKind::Constraint => constraint_kind(),
        TupleKind::Unboxed => unboxed(known::tuple_rep()),
        TupleKind::UnboxedSum => unboxed(known::sum_rep()),
    }
}

/// Declares the built-in type that `name` is or is a constructor of, if there is one.
pub(crate) fn declare(name: Name, into: &mut Interface) {
    let lifted = builtin::lifted_kind();
    if name.module() != builtin::prim_module() {
        return;
    }
    if name == builtin::arrow() {
        declare_type(name, &[open_kind(); 2], lifted, Role::Representational, into);
    } else if name == known::implicit_parameter() {
        declare_type(name, &[Type::con(known::symbol_kind(), &[]), lifted], constraint_kind(), Role::Nominal, into);
    } else if [builtin::list(), builtin::nil_name(), builtin::cons_name()].contains(&name) {
        let variables = declare_type(builtin::list(), &[lifted], lifted, Role::Representational, into);
        let fields = vec![variables[0].ty(), builtin::list_type(variables[0].ty())];
        let constructors = vec![(builtin::nil_name(), Vec::new()), (builtin::cons_name(), fields)];
        declare_constructors(builtin::list(), &variables, constructors, into);
    } else if let Some((kind, arity)) = builtin::as_tuple(name) {
        let (component, role) = match kind {
            TupleKind::Boxed => (lifted, Role::Representational),
            TupleKind::Constraint => (constraint_kind(), Role::Nominal),
            TupleKind::Unboxed | TupleKind::UnboxedSum => (open_kind(), Role::Representational),
        };
        let type_name = builtin::tuple_name(kind, Namespace::Type, arity);
        let variables = declare_type(type_name, &vec![component; arity], tuple_result_kind(kind), role, into);
        if matches!(kind, TupleKind::Boxed | TupleKind::Unboxed) {
            let constructor = (builtin::tuple_name(kind, Namespace::Value, arity), variable_types(&variables));
            declare_constructors(type_name, &variables, vec![constructor], into);
        }
    }
}

fn declare_type(name: Name, kinds: &[Type], result: Type, role: Role, into: &mut Interface) -> Vec<TyVar> {
    let parameter = |(index, &kind): (usize, &Type)| match ('a'..='z').nth(index) {
        Some(letter) => TyVar::new(Symbol::new(&letter.to_string()), kind),
        None => TyVar::new(symbol!("t"), kind),
    };
    let parameters: Vec<_> = kinds.iter().enumerate().map(parameter).collect();
    let (kind, roles) = (Type::funs(kinds, result), vec![role; kinds.len()]);
    let declared = TypeConstructor { name, kind, parameters: parameters.clone(), roles, definition: Definition::Data };
    into.types.insert(name, Entry::new(declared));
    parameters
}

fn declare_constructors(name: Name, variables: &[TyVar], constructors: Vec<(Name, Vec<Type>)>, into: &mut Interface) {
    let head = Type::con(name, &variable_types(variables));
    let names = constructors.iter().map(|constructor| constructor.0).collect();
    let data_type = DataType { name, variables: variables.to_vec(), head, is_newtype: false, constructors: names };
    into.data_types.insert(name, Entry::new(data_type));
    for (index, (constructor, fields)) in constructors.into_iter().enumerate() {
        let (style, fixity) = if constructor == builtin::cons_name() {
            (ConstructorStyle::Infix, Fixity { associativity: Associativity::Right, precedence: 5 })
        } else {
            (ConstructorStyle::Prefix, Fixity::default())
        };
        let declared = DataConstructor {
            name: constructor,
            data_type: name,
            index,
            ty: Type::forall(variables, Type::funs(&fields, head)),
            variables: variables.to_vec(),
            universals: variables.to_vec(),
            existentials: Vec::new(),
            equalities: Vec::new(),
            context: Vec::new(),
            datatype_context: Vec::new(),
            fields: fields.into_iter().map(|ty| Field { label: None, ty, strict: false, unpack: None }).collect(),
            result: head,
            is_newtype: false,
            style,
            fixity,
        };
        into.constructors.insert(constructor, Entry::new(declared));
    }
}
