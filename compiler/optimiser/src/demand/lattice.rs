//! Demands: how surely a value is evaluated, and how much of it is read.

use std::rc::Rc;

use tenon_core::{DataCon, Var};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strictness {
    Lazy,
    Strict,
    /// The program diverges anyway, so any evaluation is allowed.
    Hyper,
}

/// What is wanted of a value apart from its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Nothing,
    /// It is evaluated, and perhaps matched.
    Head,
    /// All of it, but only on the way out, where building it again is cheap.
    Returned,
    Whole,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demand {
    pub strictness: Strictness,
    pub need: Need,
    /// Where it is matched against the only constructor of its type.
    pub fields: Option<(DataCon, Rc<[Demand]>)>,
    /// `dup` may copy it, which is of use only while it is unevaluated.
    pub is_copied: bool,
}

impl Demand {
    pub const ABSENT: Self = Self::new(Strictness::Lazy, Need::Nothing);
    pub const BOTTOM: Self = Self::new(Strictness::Hyper, Need::Nothing);
    pub const UNKNOWN: Self = Self::new(Strictness::Lazy, Need::Whole);
    pub const EVALUATED: Self = Self::new(Strictness::Strict, Need::Whole);
    pub const COPIED: Self = Self { strictness: Strictness::Lazy, need: Need::Whole, fields: None, is_copied: true };
    pub const RETURNED: Self = Self::new(Strictness::Strict, Need::Returned);

    pub const fn new(strictness: Strictness, need: Need) -> Self {
        Self { strictness, need, fields: None, is_copied: false }
    }

    pub fn is_strict(&self) -> bool {
        self.strictness != Strictness::Lazy && !self.is_copied
    }

    pub fn field(&self, index: usize) -> Demand {
        let field = self.fields.as_ref().map_or(Self::ABSENT, |(_, fields)| fields[index].clone());
        if self.strictness == Strictness::Hyper { Self { strictness: Strictness::Hyper, ..field } } else { field }
    }

    pub fn depth(&self) -> usize {
        self.fields.as_ref().map_or(0, |(_, fields)| 1 + fields.iter().map(Demand::depth).max().unwrap_or(0))
    }

    pub fn both(&self, other: &Self) -> Self {
        self.combine(other, Ord::max)
    }

    pub fn either(&self, other: &Self) -> Self {
        self.combine(other, Ord::min)
    }

    fn combine(&self, other: &Self, strictness: fn(Strictness, Strictness) -> Strictness) -> Self {
        let mut combined = Self::new(strictness(self.strictness, other.strictness), self.need.max(other.need));
        combined.is_copied = self.is_copied || other.is_copied;
        match (&self.fields, &other.fields) {
            (None, None) => {}
            (Some((first, _)), Some((second, _))) if first != second => combined.need = Need::Whole,
            (Some((con, fields)), _) | (_, Some((con, fields))) => {
                combined.fields = Some((
                    *con,
                    (0..fields.len()).map(|index| self.field(index).combine(&other.field(index), strictness)).collect(),
                ));
            }
        }
        combined
    }

    fn is_wholly_lazy(&self) -> bool {
        self.strictness == Strictness::Lazy
            && self.fields.iter().all(|(_, fields)| fields.iter().all(Demand::is_wholly_lazy))
    }

    fn make_lazy(&mut self) {
        if !self.is_wholly_lazy() {
            *self = self.either(&Self::ABSENT);
        }
    }

    /// As it is on a path that ends in an error, where nothing is worth saving.
    fn on_error_path(&self) -> Self {
        let fields =
            self.fields.as_ref().map(|(con, fields)| (*con, fields.iter().map(Demand::on_error_path).collect()));
        Self { strictness: Strictness::Hyper, need: self.need.min(Need::Returned), fields, ..*self }
    }
}

/// What evaluating a term does to its free variables.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Demands {
    /// In order of id.
    vars: Vec<(u32, Demand)>,
    /// It ends in an imprecise exception or never ends.
    pub diverges: bool,
    /// It may do what the outside can see, or throw a precise exception.
    pub has_effects: bool,
}

impl Demands {
    pub fn diverging() -> Self {
        Self { diverges: true, ..Self::default() }
    }

    pub fn of(var: Var, demand: Demand) -> Self {
        Self { vars: vec![(var.id, demand)], ..Self::default() }
    }

    fn read(&self, demand: Option<&Demand>) -> Demand {
        let demand = demand.cloned().unwrap_or(Demand::ABSENT);
        if self.diverges { Demand { strictness: Strictness::Hyper, ..demand } } else { demand }
    }

    fn position(&self, id: u32) -> Result<usize, usize> {
        self.vars.binary_search_by_key(&id, |(id, _)| *id)
    }

    /// The demand on a variable that goes out of scope.
    pub fn take(&mut self, var: Var) -> Demand {
        let demand = self.position(var.id).ok().map(|index| self.vars.remove(index).1);
        self.read(demand.as_ref())
    }

    /// Whether this copies a variable that `other` uses.
    pub fn copies_from(&self, other: &Self) -> bool {
        other.vars.iter().any(|(id, _)| self.position(*id).is_ok_and(|index| self.vars[index].1.is_copied))
    }

    fn merge(&mut self, id: u32, demand: Demand, combine: fn(&Demand, &Demand) -> Demand) {
        match self.position(id) {
            Ok(index) => self.vars[index].1 = combine(&self.vars[index].1, &demand),
            Err(index) => self.vars.insert(index, (id, demand)),
        }
    }

    #[must_use]
    pub fn both(self, other: Self) -> Self {
        let (mut larger, smaller) = if self.vars.len() >= other.vars.len() { (self, other) } else { (other, self) };
        smaller.vars.into_iter().for_each(|(id, demand)| larger.merge(id, demand, Demand::both));
        Self {
            vars: larger.vars,
            diverges: larger.diverges || smaller.diverges,
            has_effects: larger.has_effects || smaller.has_effects,
        }
    }

    #[must_use]
    pub fn either(self, other: Self) -> Self {
        let (mut first, second) = if self.diverges { (other, self) } else { (self, other) };
        first.has_effects |= second.has_effects;
        if !second.diverges {
            first
                .vars
                .iter_mut()
                .filter(|(id, _)| second.position(*id).is_err())
                .for_each(|(_, demand)| demand.make_lazy());
        }
        for (id, demand) in &second.vars {
            let demand = if second.diverges { demand.on_error_path() } else { demand.clone() };
            match first.position(*id) {
                Ok(index) => first.vars[index].1 = first.read(Some(&first.vars[index].1)).either(&demand),
                Err(index) => first.vars.insert(index, (*id, first.read(None).either(&demand))),
            }
        }
        first
    }

    /// As they are where the term may not be evaluated.
    #[must_use]
    pub fn lazily(mut self) -> Self {
        self.vars.iter_mut().for_each(|(_, demand)| demand.make_lazy());
        Self { vars: self.vars, diverges: false, has_effects: false }
    }
}
