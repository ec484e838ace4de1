//! The functions that select a record's field or a class's method. A constructor of `n` fields has `n` of them, and
//! each binds all `n`, so they are stored with only the fields that they use and are filled in when a program calls one.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use tenon_support::symbol;

use crate::{Binding, Expr, Pattern, TypeList};

#[derive(Serialize, Deserialize)]
pub struct Selector {
    /// A lambda around a `Case`, each of whose alternatives binds only a run of its constructor's fields.
    outline: Binding,
    /// One for each alternative with a constructor.
    runs: Vec<FieldRun>,
    #[serde(skip)]
    whole: OnceLock<Binding>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct FieldRun {
    /// The position of the first field that is bound.
    pub start: usize,
    /// The constructor's type arguments.
    pub types: TypeList,
}

impl Selector {
    pub fn new(outline: Binding, runs: Vec<FieldRun>) -> Self {
        Self { outline, runs, whole: OnceLock::new() }
    }

    pub fn binding(&self) -> &Binding {
        self.whole.get_or_init(|| {
            let (mut whole, mut supply) = (self.outline.clone(), self.outline.body.supply());
            let Expr::Lam(lambda) = &mut whole.body else { unreachable!("a selector is a function") };
            let Expr::Case(case) = &mut lambda.body else { unreachable!("a selector takes its argument apart") };
            for (alt, run) in case.alts.iter_mut().zip(&self.runs) {
                let Pattern::Con(con) = alt.pattern else { continue };
                let all = con.instantiate(&run.types).0.into_iter().map(|ty| supply.fresh(symbol!("field"), ty));
                let used = std::mem::replace(&mut alt.fields, all.collect());
                alt.fields[run.start..][..used.len()].copy_from_slice(&used);
            }
            whole
        })
    }
}
