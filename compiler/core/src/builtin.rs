//! What has syntax of its own and no declaration: functions, lists, tuples and unboxed sums.
//! Their names belong to `GHC.Prim`, but no interface lists them.

use std::sync::{LazyLock, OnceLock};

use tenon_support::{ModuleName, Name, Namespace, Symbol, symbol};

use crate::{ConKind, ConSpec, DataCon, Rep, TyVar, Type, known};

/// The most components that a tuple in a program may have.
pub const MAX_TUPLE_ARITY: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TupleKind {
    Boxed,
    Unboxed,
    UnboxedSum,
    /// A tuple of constraints. Its evidence is a boxed tuple.
    Constraint,
}

pub fn prim_module() -> ModuleName {
    ModuleName { text: symbol!("GHC.Prim"), bundled: true }
}

fn name(namespace: Namespace, text: &str) -> Name {
    Name::new(prim_module(), namespace, Symbol::new(text))
}

macro_rules! constants {
    ($($function:ident: $ty:ty = $value:expr;)*) => {$(
        pub fn $function() -> $ty {
            static VALUE: LazyLock<$ty> = LazyLock::new(|| $value);
            *VALUE
        }
    )*};
}

constants! {
    arrow: Name = name(Namespace::Type, "->");
    list: Name = name(Namespace::Type, "[]");
    nil_name: Name = name(Namespace::Value, "[]");
    cons_name: Name = name(Namespace::Value, ":");
    nil: DataCon = LIST_CONSTRUCTORS[0];
    cons: DataCon = LIST_CONSTRUCTORS[1];
    lifted_kind: Type = Type::con(known::type_kind(), &[]);
    unit_type: Type = tuple_type(TupleKind::Boxed, &[]);
    int_prim_type: Type = Type::con(known::int_prim(), &[]);
    word_prim_type: Type = Type::con(known::word_prim(), &[]);
    char_prim_type: Type = Type::con(known::char_prim(), &[]);
    double_prim_type: Type = Type::con(known::double_prim(), &[]);
    float_prim_type: Type = Type::con(known::float_prim(), &[]);
    addr_prim_type: Type = Type::con(known::addr_prim(), &[]);
    world_type: Type = Type::con(known::state_prim(), &[Type::con(known::real_world(), &[])]);
}

static LIST_CONSTRUCTORS: LazyLock<Vec<DataCon>> = LazyLock::new(|| {
    let element = TyVar::new(symbol!("a"), lifted_kind());
    let list_of = list_type(element.ty());
    let spec = |name, fields: &[Type]| ConSpec::lazy(name, &[element], fields, list_of);
    DataCon::declare(list(), ConKind::Data, vec![spec(nil_name(), &[]), spec(cons_name(), &[element.ty(), list_of])])
});

pub fn list_type(element: Type) -> Type {
    Type::con(list(), &[element])
}

/// The name of a tuple's type or, in the value namespace, of its constructor.
pub fn tuple_name(kind: TupleKind, namespace: Namespace, arity: usize) -> Name {
    let (open, separator, close) = match kind {
        TupleKind::Boxed => ("(", ",", ")"),
        TupleKind::Unboxed => ("(#", ",", "#)"),
        TupleKind::UnboxedSum => ("(#", "|", "#)"),
        TupleKind::Constraint => ("(%", ",", "%)"),
    };
    let inside = if arity == 1 { "_".to_owned() } else { separator.repeat(arity.saturating_sub(1)) };
    name(namespace, &format!("{open}{inside}{close}"))
}

/// The inverse of [`tuple_name`].
pub fn as_tuple(name: Name) -> Option<(TupleKind, usize)> {
    let text = name.as_str().strip_prefix('(')?.strip_suffix(')')?;
    let inside = text.trim_matches(['#', '%']);
    let kind = match text.as_bytes() {
        [b'#', b'|', ..] => TupleKind::UnboxedSum,
        [b'#', ..] => TupleKind::Unboxed,
        [b'%', ..] => TupleKind::Constraint,
        _ => TupleKind::Boxed,
    };
    Some((kind, if matches!(inside, "" | "_") { inside.len() } else { inside.len() + 1 }))
}

pub fn tuple_type(kind: TupleKind, components: &[Type]) -> Type {
    let name = match kind {
        TupleKind::Boxed => tuple(components.len()).type_name,
        TupleKind::Unboxed => unboxed_tuple(components.len()).type_name,
        _ => tuple_name(kind, Namespace::Type, components.len()),
    };
    Type::con(name, components)
}

/// The type of the evidence for a constraint that has no dictionary: an implicit parameter, an equality or a tuple.
pub(crate) fn evidence_type(name: Name, arguments: &[Type]) -> Option<Type> {
    match arguments {
        [_, ty] if name == known::implicit_parameter() => Some(*ty),
        [_, _]
            if [known::equality, known::heterogeneous_equality, known::coercible]
                .iter()
                .any(|class| name == class()) =>
        {
            Some(unit_type())
        }
        _ => name.as_str().starts_with("(%").then(|| tuple_type(TupleKind::Boxed, arguments)),
    }
}

type TupleCache = [OnceLock<DataCon>; MAX_TUPLE_ARITY + 1];

/// The constructor of a boxed tuple of any arity, one included. It takes a type argument for each component.
pub fn tuple(arity: usize) -> DataCon {
    static CACHE: TupleCache = [const { OnceLock::new() }; _];
    tuple_constructor(&CACHE, TupleKind::Boxed, ConKind::Data, arity)
}

/// The constructor of an unboxed tuple. Its fields have the representations of its arguments.
pub fn unboxed_tuple(arity: usize) -> DataCon {
    static CACHE: TupleCache = [const { OnceLock::new() }; _];
    tuple_constructor(&CACHE, TupleKind::Unboxed, ConKind::UnboxedTuple, arity)
}

fn tuple_constructor(cache: &TupleCache, kind: TupleKind, con_kind: ConKind, arity: usize) -> DataCon {
    let declare = || {
        let (vars, types) = type_parameters(arity);
        let type_name = tuple_name(kind, Namespace::Type, arity);
        let spec =
            ConSpec::lazy(tuple_name(kind, Namespace::Value, arity), &vars, &types, Type::con(type_name, &types));
        DataCon::declare(type_name, con_kind, vec![spec])[0]
    };
    cache.get(arity).map_or_else(declare, |slot| *slot.get_or_init(declare))
}

/// The constructor for one alternative of an unboxed sum with these component types, which are its type arguments.
/// A sum is an unlifted heap object; the optimiser returns it in registers as it does other sums.
pub fn unboxed_sum(alternative: usize, components: &[Type]) -> DataCon {
    let (vars, types) = type_parameters(components.len());
    let type_name = tuple_name(TupleKind::UnboxedSum, Namespace::Type, components.len());
    let spec = |index: usize| {
        let mut fields = Vec::new();
        stored_types(components[index], &mut fields);
        ConSpec::lazy(type_name.prefixed(&format!("$alt{index}")), &vars, &fields, Type::con(type_name, &types))
    };
    DataCon::declare(type_name, ConKind::Data, (0..components.len()).map(spec).collect())[alternative]
}

/// The types of the fields that hold a value of this type: an unboxed tuple's components have one each.
fn stored_types(ty: Type, found: &mut Vec<Type>) {
    match unboxed_components(ty) {
        Some(parts) => parts.iter().for_each(|&part| stored_types(part, found)),
        None => found.push(representative(ty)),
    }
}

/// The components of an unboxed tuple type.
pub fn unboxed_components(ty: Type) -> Option<&'static [Type]> {
    ty.as_con().filter(|_| Rep::of(ty) == Rep::Tuple).map(|(_, parts)| parts)
}

/// A closed type that says no more than how values of `ty` are represented.
pub fn representative(ty: Type) -> Type {
    match ty.as_con() {
        Some((name, arguments)) if Rep::of(ty) != Rep::Lifted => Type::con(name, &vec![Type::any(); arguments.len()]),
        _ => Type::any(),
    }
}

fn type_parameters(count: usize) -> (Vec<TyVar>, Vec<Type>) {
    (0..count)
        .map(|index| TyVar::new(Symbol::new(&format!("t{index}")), lifted_kind()))
        .map(|var| (var, var.ty()))
        .unzip()
}
