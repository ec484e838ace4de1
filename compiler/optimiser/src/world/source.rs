//! A top-level definition as the optimiser first has it: from a module, or made by a pass.

use std::cell::{Cell, OnceCell};

use tenon_core::{Binding, Expr, Inline, Role, Type, TypeList, Var, builtin};
use tenon_support::{FxHashMap, Name};

use super::loop_form::LoopForm;
use super::rules::LazyRule;
use super::specialise::Ancestry;
use super::{Called, Progress, STAGES, Stage, World, leak};
use crate::normalise::normalise;
use crate::occurrence::{Analyser, Callees};
use crate::options::Feature;
use crate::terms;

pub struct Source {
    pub name: Name,
    pub ty: Type,
    pub inline: Inline,
    pub role: Role,
    /// Analysed for occurrences, and not simplified.
    pub body: &'static Expr,
    pub arity: usize,
    /// The positions of its class evidence.
    pub dictionary_params: Vec<usize>,
    pub rules: &'static [LazyRule],
    pub has_one_caller: bool,
    /// A dictionary that is not built here, and that should be replaced by the one which is.
    pub names_another_dictionary: bool,
    /// The bundled libraries say by hand what they share.
    pub(super) floats_out: bool,
    pub(super) first_stage: Stage,
    pub(super) stages: [Cell<Progress>; STAGES.len()],
    pub(super) is_recursive: Cell<bool>,
    /// Its own if it is a copy, and else that of the binding which it was made from.
    pub(super) ancestry: Option<Ancestry>,
    /// How many generated bindings lie between it and one of the program's own.
    pub(super) generation: u32,
    pub(super) loop_form: OnceCell<Option<LoopForm>>,
    pub(super) called_params: Cell<Option<&'static [Called]>>,
}

impl Source {
    /// Whether its calls are inlined or specialised from `body`, so that it seldom needs simplifying itself.
    pub fn is_template(&self) -> bool {
        !self.dictionary_params.is_empty() || matches!(self.role, Role::Wrapper | Role::Selector(_) | Role::Dictionary)
    }
}

impl World<'_> {
    pub fn source(&self, name: Name) -> &'static Source {
        if let Some(source) = self.sources.borrow().get(&name) {
            return source;
        }
        let binding = match self.declared(name) {
            Some(declared) => Binding { body: normalise(&declared.body, self), ..*declared },
            None => {
                if name != terms::absent_name() {
                    self.report_fault(format!("nothing defines `{name:?}`"));
                }
                let unit = Expr::Con(builtin::tuple(0), TypeList::empty(), Vec::new());
                Binding { inline: Inline::NEVER, ..Binding::new(name, Type::any(), unit) }
            }
        };
        self.checkpoint(name, &binding.body, tenon_core::Form::Prepared, "normalise");
        let source = self.new_source(binding, self.first_stage());
        let is_users = !name.module().bundled;
        self.register(Source {
            rules: self.rules.for_function(name),
            has_one_caller: is_users && self.mentions().get(&name) == Some(&1),
            floats_out: is_users,
            ..source
        })
    }

    fn declared(&self, name: Name) -> Option<&'static Binding> {
        self.definitions.module(name.module())?.binding(name)
    }

    pub(super) fn new_source(
        &self,
        Binding { name, ty, mut body, inline, role }: Binding,
        first_stage: Stage,
    ) -> Source {
        Analyser::new(self).analyse(&mut body);
        let params: &[Var] = terms::as_function(&body).map_or(&[], |lambda| &lambda.params);
        let mut builds = false;
        terms::for_each_tail(terms::as_function(&body).map_or(body.erased(), |lambda| &lambda.body), &mut |tail| {
            builds |= matches!(tail.erased(), Expr::Con(..));
        });
        let origin =
            self.generated.borrow().get(&name).and_then(|(origin, _)| self.sources.borrow().get(origin).copied());
        let is_evidence = |&index: &usize| params[index].dictionary;
        Source {
            name,
            ty,
            inline,
            role,
            arity: params.len(),
            dictionary_params: (0..params.len()).filter(is_evidence).collect(),
            body: leak(body),
            rules: &[],
            has_one_caller: false,
            names_another_dictionary: role == Role::Dictionary && !builds,
            floats_out: false,
            first_stage,
            stages: Default::default(),
            is_recursive: Cell::new(false),
            ancestry: origin.and_then(|origin| origin.ancestry),
            generation: origin.map_or(0, |origin| origin.generation + 1),
            loop_form: OnceCell::new(),
            called_params: Cell::new(None),
        }
    }

    pub(super) fn register(&self, source: Source) -> &'static Source {
        let source = leak(source);
        self.sources.borrow_mut().insert(source.name, source);
        source
    }

    /// Adds a binding that a pass has made from terms at `stage`.
    pub fn define(&self, binding: Binding, stage: Stage) {
        self.register(self.new_source(binding, stage));
    }

    pub(super) fn mentions(&self) -> &FxHashMap<Name, u32> {
        self.mentions.get_or_init(|| {
            let mut counts = FxHashMap::default();
            for binding in
                self.modules().filter(|module| !module.name.bundled).flat_map(|module| module.bindings.values())
            {
                // A method is called from wherever its dictionary goes.
                let weight = if binding.role == Role::Dictionary { 2 } else { 1 };
                terms::for_each_global(&binding.body, |name| *counts.entry(name).or_default() += weight);
            }
            counts
        })
    }
}

impl Callees for World<'_> {
    fn single_calls(&self, name: Name) -> &[u8] {
        if let Some(known) = self.single_calls.borrow().get(&name) {
            return known;
        }
        let lambda = self.declared(name).and_then(|binding| terms::as_function(&binding.body));
        let calls = lambda.filter(|lambda| terms::fits(&lambda.body, 64)).map_or_else(Vec::new, |lambda| {
            lambda.params.iter().map(|&param| single_call(&lambda.body, param).unwrap_or(0)).collect()
        });
        self.single_calls.borrow_mut().entry(name).or_insert(calls.leak())
    }

    fn contifies(&self) -> bool {
        self.options.allows(Feature::JoinPoints)
    }
}

/// How many arguments the one call of `param` passes: 0 if it is not used, and `None` if it is used otherwise.
fn single_call(expr: &Expr, param: Var) -> Option<u8> {
    let mut found = match expr {
        Expr::Var(var) if *var == param => return None,
        Expr::App(function, _, args) if terms::as_var(function) == Some(param) && !args.is_empty() => {
            return args.iter().all(|arg| single_call(arg, param) == Some(0)).then_some(args.len() as u8);
        }
        _ => Some(0),
    };
    expr.for_each_child(|child| {
        found = found.zip(single_call(child, param)).filter(|&(a, b)| a == 0 || b == 0).map(|(a, b)| a + b);
    });
    let repeats = terms::as_function(expr).is_some() || matches!(expr, Expr::Join(_, true, _));
    found.filter(|&count| count == 0 || !repeats)
}
