//! How a source constructor is laid out, and the building and matching that hide the difference.
//!
//! A strict field is *unpacked*, so that the constructor holds the fields of its value instead, where its type has one
//! constructor with one field of primitive representation, or under `UNPACK` one with a few fields. Every module
//! works a layout out from the declaration alone, and so all agree.

use tenon_core::builtin;
use tenon_core::{
    Alt, ConKind, ConSpec, DataCon, Expr, Field, FieldRun, Pattern, Rep, Substitution, TyVar, Type, TypeList, Var,
};
use tenon_support::{FxHashSet, Name, symbol};
use tenon_typecheck::Predicate;
use tenon_typecheck::interface::{self, DataConstructor, variable_types};

use crate::Desugarer;

/// The most fields that `UNPACK` brings in: beyond that, building the value again costs more than the pointer saves.
const UNPACK_LIMIT: usize = 8;

pub(crate) struct Layout {
    pub con: DataCon,

    /// The universals, then the existentials.
    variables: Vec<TyVar>,
    /// One for each constraint and then each field of the source.
    slots: Vec<Slot>,
    /// Where the fields of each slot start among those of `con`.
    starts: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Slot {
    ty: Type,
    storage: Storage,
}

#[derive(Clone, Copy)]
enum Storage {
    Evidence,
    AsItIs,
    Evaluated,
    /// As the fields of this constructor, at these types.
    Unpacked(DataCon, TypeList),
}

impl Desugarer<'_> {
    pub(crate) fn is_newtype(&self, constructor: Name) -> bool {
        self.source_constructor(constructor).is_newtype
    }

    /// A constructor applied to the types that its own type quantifies, and to its evidence and fields or the first
    /// few of them. It evaluates strict fields.
    pub(crate) fn construct(&mut self, name: Name, types: &[Type], mut arguments: Vec<Expr>) -> Expr {
        let source = self.source_constructor(name);
        if source.is_newtype {
            return arguments.pop().unwrap_or_else(|| {
                let ty = self.declared_type(source.fields[0].ty.substitute(&source.variables, types));
                let value = self.supply.fresh(symbol!("value"), ty);
                Expr::lambda(Vec::new(), vec![value], value.into())
            });
        }
        let layout = self.layout(name);
        let types = source.type_arguments(types).into_iter().map(Type::without_aliases).collect::<TypeList>();
        if arguments.len() == layout.slots.len() {
            return self.build_saturated(layout, types, arguments);
        }
        let given = Substitution::new(&layout.variables, &types);
        let params: Vec<Var> = layout.slots.iter().map(|slot| self.slot_variable(slot, &given)).collect();
        let built = self.build_saturated(layout, types, params.iter().copied().map(Expr::Var).collect());
        Expr::lambda(Vec::new(), params, built).apply(&[], arguments)
    }

    fn build_saturated(&mut self, layout: &Layout, types: TypeList, arguments: Vec<Expr>) -> Expr {
        let given = Substitution::new(&layout.variables, &types);
        let (mut fields, mut evaluations) = (Vec::with_capacity(arguments.len()), Vec::new());
        for (slot, argument) in layout.slots.iter().zip(arguments) {
            match (slot.storage, argument) {
                (Storage::Evidence | Storage::AsItIs, argument) => fields.push(argument),
                (Storage::Unpacked(..), Expr::Con(_, _, parts)) => fields.extend(parts),
                (Storage::Evaluated, argument) => {
                    let value = self.slot_variable(slot, &given);
                    fields.push(value.into());
                    evaluations.push((argument, value, Pattern::Default, Vec::new()));
                }
                (Storage::Unpacked(inner, inner_types), argument) => {
                    let parts = self.field_variables(inner, &given.apply_all(inner_types));
                    fields.extend(parts.iter().copied().map(Expr::Var));
                    evaluations.push((argument, self.slot_variable(slot, &given), Pattern::Con(inner), parts));
                }
            }
        }
        let built = Expr::Con(layout.con, types, fields);
        evaluations.into_iter().rfold(built, |body, (argument, value, pattern, parts)| {
            Expr::case(argument, value, vec![Alt::new(pattern, parts, body)])
        })
    }

    /// The alternative that binds `binders` to the constructor's evidence and then its fields as they are declared.
    pub(crate) fn alternative(
        &mut self,
        name: Name,
        universals: &[Type],
        existentials: Vec<TyVar>,
        binders: Vec<Var>,
        mut body: Expr,
    ) -> Alt {
        let layout = self.layout(name);
        let given = Substitution::new(&layout.variables, &[universals, &variable_types(&existentials)].concat());
        let mut fields = Vec::with_capacity(layout.slots.len());
        for (slot, binder) in layout.slots.iter().zip(binders) {
            body = self.bind_slot(slot, &given, binder, &mut fields, body);
        }
        Alt { pattern: Pattern::Con(layout.con), type_params: existentials, fields, body }
    }

    /// The alternative of a selector, which gives the field at `position` and binds no other.
    pub(crate) fn selecting(
        &mut self,
        constructor: &DataConstructor,
        universals: TypeList,
        position: usize,
        field: Var,
    ) -> (Alt, FieldRun) {
        let (layout, position) = (self.layout(constructor.name), constructor.context.len() + position);
        let type_params: Vec<TyVar> = constructor.existentials.iter().copied().map(TyVar::renamed).collect();
        let (types, mut fields) = (universals.concat(&variable_types(&type_params)), Vec::new());
        let given = Substitution::new(&layout.variables, &types);
        let body = self.bind_slot(&layout.slots[position], &given, field, &mut fields, field.into());
        (
            Alt { pattern: Pattern::Con(layout.con), type_params, fields, body },
            FieldRun { start: layout.starts[position], types },
        )
    }

    /// Adds the variables for what the slot stores to `fields`, and makes `binder` its declared value in `body`.
    fn bind_slot(&mut self, slot: &Slot, given: &Substitution, binder: Var, fields: &mut Vec<Var>, body: Expr) -> Expr {
        let Storage::Unpacked(inner, types) = slot.storage else {
            fields.push(binder);
            return body;
        };
        let types = given.apply_all(types);
        let parts = self.field_variables(inner, &types);
        fields.extend(&parts);
        Expr::let_in(binder, Expr::Con(inner, types, parts.into_iter().map(Expr::Var).collect()), body)
    }

    fn slot_variable(&mut self, slot: &Slot, given: &Substitution) -> Var {
        let is_class = matches!(slot.storage, Storage::Evidence)
            && !matches!(Predicate::of(slot.ty), Predicate::ImplicitParameter(..));
        Var { dictionary: is_class, ..self.supply.fresh(symbol!("field"), given.apply(slot.ty)) }
    }

    fn field_variables(&mut self, con: DataCon, types: &[Type]) -> Vec<Var> {
        con.instantiate(types).0.into_iter().map(|ty| self.supply.fresh(symbol!("field"), ty)).collect()
    }

    fn source_constructor(&self, name: Name) -> &'static DataConstructor {
        self.environment.constructor(name).unwrap_or_else(|| panic!("`{name:?}` is not a data constructor"))
    }

    pub(crate) fn layout(&mut self, name: Name) -> &'static Layout {
        if !self.layouts.contains_key(&name) {
            self.lay_out_siblings(self.source_constructor(name));
        }
        self.layouts[&name]
    }

    fn lay_out_siblings(&mut self, constructor: &DataConstructor) {
        let data_type = self.environment.data_type(constructor.data_type).expect("a constructor has a data type");
        let sources = self.environment.constructors_of(data_type);
        let slots: Vec<Vec<Slot>> = sources.iter().map(|source| self.slots(source)).collect();
        let constructors = match builtin::as_tuple(data_type.name) {
            Some((builtin::TupleKind::Unboxed, arity)) => vec![builtin::unboxed_tuple(arity)],
            Some((_, arity)) => vec![builtin::tuple(arity)],
            None if data_type.name == builtin::list() => vec![builtin::nil(), builtin::cons()],
            None => {
                let specs = sources.iter().zip(&slots).map(|(source, slots)| self.specification(source, slots));
                DataCon::declare(head_name(data_type.head), ConKind::Data, specs.collect())
            }
        };
        for ((source, slots), con) in sources.into_iter().zip(slots).zip(constructors) {
            let variables = [&source.universals[..], &source.existentials].concat();
            let width =
                |slot: &Slot| if let Storage::Unpacked(inner, _) = slot.storage { inner.fields().len() } else { 1 };
            let starts =
                slots.iter().scan(0, |next, slot| Some(std::mem::replace(next, *next + width(slot)))).collect();
            self.layouts.insert(source.name, Box::leak(Box::new(Layout { con, variables, slots, starts })));
        }
    }

    fn slots(&mut self, source: &DataConstructor) -> Vec<Slot> {
        let evidence = source.context.iter().map(|ty| Slot { ty: ty.without_aliases(), storage: Storage::Evidence });
        evidence
            .chain(
                source
                    .fields
                    .iter()
                    .map(|field| Slot { ty: self.declared_type(field.ty), storage: self.storage(field) }),
            )
            .collect()
    }

    fn storage(&mut self, field: &interface::Field) -> Storage {
        let ty = self.declared_type(field.ty);
        match (Rep::of(ty), ty.as_con()) {
            // No heap object holds an unboxed tuple.
            (Rep::Tuple, Some((_, parts))) => {
                Storage::Unpacked(builtin::unboxed_tuple(parts.len()), TypeList::new(parts))
            }
            (Rep::Lifted, _) if field.strict => self.unpacked(field).unwrap_or(Storage::Evaluated),
            _ => Storage::AsItIs,
        }
    }

    fn unpacked(&mut self, field: &interface::Field) -> Option<Storage> {
        let (product, types) = self.candidate(field)?;
        if self.reaches(product, product.name, &mut FxHashSet::default()) {
            return None;
        }
        let con = self.layout(product.name).con;
        let is_small = matches!(con.fields(), [only] if only.rep != Rep::Lifted);
        let is_asked_for = field.unpack == Some(true) && (1..=UNPACK_LIMIT).contains(&con.fields().len());
        (is_small || is_asked_for).then_some(Storage::Unpacked(con, types))
    }

    /// The constructor that the field would be unpacked through, if its size allows.
    fn candidate(&self, field: &interface::Field) -> Option<(&'static DataConstructor, TypeList)> {
        let (product, types) = self.product(field.ty).filter(|_| field.strict)?;
        field.unpack.unwrap_or(product.fields.len() == 1).then_some((product, types))
    }

    /// Whether unpacking the fields of `constructor`, and theirs, could lead to `target`.
    fn reaches(&self, constructor: &DataConstructor, target: Name, seen: &mut FxHashSet<Name>) -> bool {
        let mut inner = constructor.fields.iter().filter_map(|field| Some(self.candidate(field)?.0));
        inner.any(|inner| inner.name == target || seen.insert(inner.name) && self.reaches(inner, target, seen))
    }

    fn specification(&self, source: &DataConstructor, slots: &[Slot]) -> ConSpec {
        let mut stored = Vec::new();
        for slot in slots {
            match slot.storage {
                Storage::Unpacked(inner, types) => {
                    stored.extend(
                        inner.instantiate(&types).0.into_iter().zip(inner.fields().iter().map(|field| field.strict)),
                    );
                }
                storage => stored.push((slot.ty, matches!(storage, Storage::Evaluated))),
            }
        }
        let types: Vec<Type> = stored.iter().map(|&(ty, _)| ty).collect();
        let variables = [&source.universals[..], &source.existentials].concat();
        let may_equate = |predicate: &Type| match Predicate::of(predicate.unaliased()) {
            Predicate::Class(class, _) => self.environment.class(class).is_none_or(|class| class.implies_equalities),
            _ => true,
        };
        ConSpec {
            name: source.name,
            ty: Type::forall(&variables, Type::funs(&types, source.result)).without_aliases(),
            existentials: source.existentials.len() as u32,
            refines_types: !source.equalities.is_empty() || source.context.iter().any(may_equate),
            fields: stored.iter().map(|&(ty, strict)| Field { rep: Rep::of(ty), strict }).collect(),
        }
    }
}

/// The types for a constructor's universals, where it builds a value of type `ty`.
pub(crate) fn universals_at(constructor: &DataConstructor, ty: Type) -> TypeList {
    let mut found = Substitution::default();
    found.match_type(&constructor.universals, constructor.result, ty);
    constructor.universals.iter().map(|&variable| found.get(variable).unwrap_or_else(Type::any)).collect()
}

/// The data type or data family that a declaration's head applies.
pub(crate) fn head_name(head: Type) -> Name {
    head.as_con().expect("a declaration's head is a type constructor").0
}
