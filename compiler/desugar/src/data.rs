//! What the declaration of a data type defines: field selectors, and the representation of a newtype.

use tenon_core::{Alt, Expr, Newtype, Role, known};
use tenon_support::{FxIndexMap, Name, Symbol, symbol};
use tenon_typecheck::interface::{DataConstructor, DataType, ValueKind};

use crate::expr::library;
use crate::layout::{head_name, universals_at};
use crate::{Desugarer, Selection};

impl Desugarer<'_> {
    pub(crate) fn data_type(&mut self, data_type: &DataType) {
        let constructors = self.environment.constructors_of(data_type);
        if let (true, [only]) = (data_type.is_newtype, &constructors[..]) {
            let (lhs, rhs) = (only.result.without_aliases(), only.fields[0].ty.without_aliases());
            let newtype = Newtype { params: only.universals.clone(), lhs, rhs };
            self.output.module.newtypes.push((head_name(lhs), newtype.into()));
        }
        let mut places: FxIndexMap<_, Vec<_>> = FxIndexMap::default();
        for &constructor in &constructors {
            for (position, field) in constructor.fields.iter().enumerate() {
                field
                    .label
                    .into_iter()
                    .for_each(|label| places.entry(label).or_default().push((constructor, position)));
            }
        }
        for ((label, selector), places) in places {
            let kind = self.environment.value(selector).map(|value| value.kind);
            if matches!(kind, Some(ValueKind::Field { has_selector: true, .. })) {
                self.selector(selector, label, &places, data_type);
            }
        }
    }

    /// `places` are the constructors that have the field, each with its position.
    fn selector(&mut self, name: Name, label: Symbol, places: &[(&DataConstructor, usize)], data_type: &DataType) {
        let ty = self.global_type(name);
        let (variables, function) = ty.skolemise();
        let (record_type, field_type) = function.as_function().expect("a selector is a function");
        let record = self.supply.fresh(symbol!("record"), record_type);
        if data_type.is_newtype {
            return self.define_as(Role::Wrapper, name, ty, Expr::lambda(variables, vec![record], record.into()));
        }
        let select = |&(constructor, position): &(&DataConstructor, usize)| {
            let field = self.supply.fresh(label, field_type);
            self.selecting(constructor, universals_at(constructor, record_type), position, field)
        };
        let (mut alts, runs): (Vec<Alt>, _) = places.iter().map(select).unzip();
        if places.len() < data_type.constructors.len() {
            alts.push(Alt::default(library::throw(known::selector_error(), label.as_str(), field_type)));
        }
        self.define_selector(Role::Ordinary, name, ty, Selection { variables, record, alts, runs });
    }
}
