//! How a worker takes its arguments and gives its result: values are taken apart into *slots*, which fit registers.

use tenon_core::{Alt, DataCon, Expr, Pattern, Rep, Substitution, TyVar, Type, TypeList, Var, VarSupply, builtin};
use tenon_support::symbol;

use crate::terms::{self, Step};

#[derive(Clone)]
pub struct Convention {
    /// The variables that the types in the passings may mention.
    pub type_params: Vec<TyVar>,
    pub params: Vec<Passing>,
    pub result: Option<Passing>,
}

#[derive(Clone)]
pub struct Passing {
    /// The model for variables that hold the value.
    pub var: Var,
    pub how: How,
}

#[derive(Clone)]
pub enum How {
    /// Nothing reads it.
    Dropped,
    AsItIs,
    Evaluated,
    /// As the slots of the fields of every variant. Where there are several, a slot before them says which it is.
    Unboxed(Vec<Variant>),
}

#[derive(Clone)]
pub struct Variant {
    pub con: DataCon,
    pub types: TypeList,
    pub fields: Vec<Passing>,
}

/// Whether the constructor only wraps a number, so that building it again costs next to nothing.
pub fn is_number_box(con: DataCon) -> bool {
    con.siblings == 1 && matches!(con.fields(), [only] if matches!(only.rep, Rep::Word | Rep::Double | Rep::Float))
}

/// Models for the fields of a constructor at these type arguments.
pub fn field_models(con: DataCon, types: &[Type]) -> impl Iterator<Item = Var> {
    con.instantiate(types).0.into_iter().zip(con.fields()).map(move |(ty, field)| {
        let model = Var::new(0, symbol!("w"), ty);
        Var {
            rep: if con.is_unboxed_tuple() || model.rep == Rep::Tuple { model.rep } else { field.rep },
            evaluated: field.strict,
            ..model
        }
    })
}

impl Convention {
    pub fn changes_anything(&self) -> bool {
        let changes = |passing: &Passing| match passing.how {
            How::AsItIs => false,
            How::Evaluated => !passing.var.evaluated,
            How::Dropped | How::Unboxed(_) => true,
        };
        self.result.is_some() || self.params.iter().any(changes)
    }
}

impl Passing {
    pub fn as_it_is(var: Var) -> Self {
        Self { var, how: if var.evaluated { How::Evaluated } else { How::AsItIs } }
    }

    pub fn slot_count(&self) -> usize {
        match &self.how {
            How::Dropped => 0,
            How::AsItIs | How::Evaluated => usize::from(self.var.rep != Rep::Void),
            How::Unboxed(variants) => {
                usize::from(variants.len() > 1) + fields(variants).map(Passing::slot_count).sum::<usize>()
            }
        }
    }

    pub fn has_variants(&self) -> bool {
        matches!(&self.how, How::Unboxed(variants) if variants.len() > 1 || fields(variants).any(Passing::has_variants))
    }

    /// Whether the two fill the same slots in the same way.
    pub fn same_layout(&self, other: &Self) -> bool {
        match (&self.how, &other.how) {
            (How::Unboxed(first), How::Unboxed(second)) => {
                first.iter().map(|variant| variant.con).eq(second.iter().map(|variant| variant.con))
                    && fields(first).zip(fields(second)).all(|(first, second)| first.same_layout(second))
            }
            (first, second) => std::mem::discriminant(first) == std::mem::discriminant(second),
        }
    }
}

fn fields(variants: &[Variant]) -> impl Iterator<Item = &Passing> {
    variants.iter().flat_map(|variant| &variant.fields)
}

/// Writes the code that takes values apart and puts them together, at one instance of a convention's types.
pub struct Packer<'a> {
    pub supply: &'a mut VarSupply,
    pub types: Substitution,
}

impl Packer<'_> {
    fn variable(&mut self, model: Var, evaluated: bool) -> Var {
        Var { ty: self.types.apply(model.ty), evaluated, ..self.supply.rename(model) }
    }

    fn tag(&mut self) -> Var {
        self.supply.fresh(symbol!("tag"), builtin::int_prim_type())
    }

    /// Appends a fresh variable for each slot.
    pub fn slots(&mut self, passing: &Passing, slots: &mut Vec<Var>) {
        match &passing.how {
            How::Dropped => {}
            How::AsItIs => slots.push(self.variable(passing.var, false)),
            How::Evaluated => slots.push(self.variable(passing.var, true)),
            How::Unboxed(variants) => {
                let first = slots.len();
                if variants.len() > 1 {
                    slots.push(self.tag());
                }
                fields(variants).for_each(|field| self.slots(field, slots));
                // The slots of the other variants hold fillers. Marked as values, they might be taken apart early.
                if variants.len() > 1 {
                    slots[first..].iter_mut().for_each(|slot| slot.evaluated = false);
                }
            }
        }
    }

    /// The value, from its slots. The term binds variables only where there are several variants.
    pub fn pack(&mut self, passing: &Passing, slots: &mut std::slice::Iter<Var>) -> Expr {
        let variants = match &passing.how {
            How::Dropped => return terms::filler(self.types.apply(passing.var.ty)),
            How::AsItIs | How::Evaluated => return Expr::Var(*slots.next().expect("a slot for each part")),
            How::Unboxed(variants) => variants,
        };
        let tag = slots.clone().next().filter(|_| variants.len() > 1).inspect(|_| _ = slots.next());
        let build = |variant: &Variant| {
            let fields = variant.fields.iter().map(|field| self.pack(field, slots)).collect();
            Expr::Con(variant.con, self.types.apply_all(variant.types), fields)
        };
        let mut built: Vec<Expr> = variants.iter().map(build).collect();
        let Some(&tag) = tag else { return built.remove(0) };
        let alts =
            built.into_iter().zip(0..).map(|(value, index)| Alt::new(Pattern::Int(index), Vec::new(), value)).collect();
        Expr::case(tag.into(), self.tag(), alts)
    }

    /// Appends the steps that take `value` apart, and the terms for its slots.
    pub fn unpack(&mut self, passing: &Passing, value: Expr, steps: &mut Vec<Step>, slots: &mut Vec<Expr>) {
        match &passing.how {
            How::Dropped => {}
            How::AsItIs => slots.push(value),
            How::Evaluated => {
                let binder = self.variable(passing.var, false);
                steps.push(Step::force(value, binder));
                slots.push(binder.into());
            }
            How::Unboxed(variants) if variants.len() == 1 => {
                let fields = self.field_variables(&variants[0]);
                steps.push(Step::unpack(
                    value,
                    self.variable(passing.var, false),
                    Pattern::Con(variants[0].con),
                    fields.clone(),
                ));
                variants[0]
                    .fields
                    .iter()
                    .zip(fields)
                    .for_each(|(field, var)| self.unpack(field, var.into(), steps, slots));
            }
            How::Unboxed(variants) => {
                let mut results = Vec::new();
                self.slots(passing, &mut results);
                let alts = (0..variants.len()).map(|index| self.unpack_variant(variants, index)).collect();
                let flattened = Expr::case(value, self.variable(passing.var, false), alts);
                slots.extend(terms::vars(&results));
                steps.push(terms::unpack_tuple(flattened, results, self.supply));
            }
        }
    }

    fn field_variables(&mut self, variant: &Variant) -> Vec<Var> {
        variant.fields.iter().map(|field| self.variable(field.var, false)).collect()
    }

    fn unpack_variant(&mut self, variants: &[Variant], chosen: usize) -> Alt {
        let fields = self.field_variables(&variants[chosen]);
        let (mut steps, mut slots) = (Vec::new(), vec![Expr::int(chosen as i64)]);
        for (index, variant) in variants.iter().enumerate() {
            for (position, field) in variant.fields.iter().enumerate() {
                if index == chosen {
                    self.unpack(field, fields[position].into(), &mut steps, &mut slots);
                } else {
                    let mut unused = Vec::new();
                    self.slots(field, &mut unused);
                    slots.extend(unused.iter().map(|slot| terms::filler(slot.ty)));
                }
            }
        }
        Alt::new(Pattern::Con(variants[chosen].con), fields, terms::wrap(steps, terms::unboxed_tuple(slots)))
    }
}
