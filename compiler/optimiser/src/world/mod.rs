//! Every top-level definition, brought to each stage of simplification when somebody asks for it.
//!
//! Simplifying a binding asks for the unfoldings of what it calls, so callees are done first. A binding that is asked
//! for while it is being done is recursive, and is never inlined: that breaks every cycle.

mod function_arguments;
mod hoist;
mod longer_call;
mod loop_form;
mod newtypes;
mod rules;
mod source;
mod specialise;

use std::cell::{Cell, OnceCell, RefCell};

use tenon_core::{
    Activation, DataCon, Definitions, Expr, Form, Inline, Module, Newtype, Newtypes, Phase, Role, Type, TypeList, known,
};
use tenon_support::{FxHashMap, FxHashSet, FxIndexSet, ModuleName, Name};

pub use self::function_arguments::Called;
pub use self::rules::{Miss, Rule};
pub use self::source::Source;
pub use self::specialise::Template;
use crate::options::{Dump, Feature, Level, Options};
use crate::unfolding::{self, Unfolding};
use crate::{arity, float_out, settle, specialise_local, terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Initial,
    Two,
    One,
    Zero,
    /// Phase 0 again, once rules have had their chance: what waited for them is specialised.
    Late,
    /// The program is complete. No rule fires and nothing is specialised.
    Whole,
}

/// A binding that is this many steps from one of the program's own has no parts split off.
const GENERATIONS: u32 = 12;

const STAGES: [Stage; 5] = [Stage::Initial, Stage::Two, Stage::One, Stage::Zero, Stage::Late];

impl Stage {
    pub fn phase(self) -> Phase {
        [Phase::Initial, Phase::Two, Phase::One].get(self as usize).copied().unwrap_or(Phase::Zero)
    }

    pub fn next_active(self, activation: Activation) -> Stage {
        STAGES.into_iter().find(|&stage| stage > self && activation.is_active(stage.phase())).unwrap_or(Stage::Whole)
    }
}

/// A binding at one stage.
pub struct Staged {
    pub body: &'static Expr,
    unfolding: Unfolding<'static>,
    /// The first stage that would change it.
    revisit: Stage,
}

#[derive(Clone, Copy, Default)]
enum Progress {
    #[default]
    Untouched,
    /// With what is known of it meanwhile.
    Working(&'static Unfolding<'static>),
    Done(&'static Staged),
}

type Table<K, V> = RefCell<FxHashMap<K, V>>;

/// What it builds lives as long as the compiler runs, as the modules that it reads do.
pub struct World<'w> {
    definitions: &'w dyn Definitions,
    pub options: &'w Options,
    main: Option<Name>,
    /// The main module and all that it imports.
    modules: FxIndexSet<ModuleName>,
    sources: Table<Name, &'static Source>,
    newtypes: newtypes::Index,
    single_calls: Table<Name, &'static [u8]>,
    imported: Table<ModuleName, &'static FxHashSet<ModuleName>>,
    rules: rules::Rules,
    specialisations: specialise::Specialisations,
    /// How often the user's modules mention each name.
    mentions: OnceCell<FxHashMap<Name, u32>>,
    /// The unfoldings of `Stage::Whole`.
    whole: Table<Name, (&'static Unfolding<'static>, Inline)>,
    is_finishing: Cell<bool>,
    /// In nodes: how much has been copied for known function arguments and longer calls.
    copied: Cell<usize>,
    /// By function and number of extra arguments.
    longer_calls: Table<(Name, usize), Name>,
    /// For each generated name: the binding that it was made from, and how many others have its stem.
    generated: Table<Name, (Name, u32)>,
    /// The first fault that lint found, or the first name that nothing defines.
    fault: RefCell<Option<String>>,
}

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

impl<'w> World<'w> {
    pub fn new(
        definitions: &'w dyn Definitions,
        main_module: ModuleName,
        main: Option<Name>,
        options: &'w Options,
    ) -> Self {
        let modules = import_closure(definitions, [main_module]);
        let rules = if options.allows(Feature::Rules) {
            rules::Rules::new(definitions, &modules)
        } else {
            rules::Rules::default()
        };
        Self::with_modules(definitions, modules, rules, main, options)
    }

    /// A world that only knows types, for a module that `definitions` does not have yet.
    pub fn for_types_of(module: &Module, definitions: &'w dyn Definitions, options: &'w Options) -> Self {
        let modules = import_closure(definitions, module.imports.iter().copied());
        let world = Self::with_modules(definitions, modules, rules::Rules::default(), None, options);
        world.newtypes.add(module.name, module.newtypes.clone().leak());
        world
    }

    fn with_modules(
        definitions: &'w dyn Definitions,
        modules: FxIndexSet<ModuleName>,
        rules: rules::Rules,
        main: Option<Name>,
        options: &'w Options,
    ) -> Self {
        let (sources, newtypes, single_calls, imported, specialisations) = Default::default();
        let (mentions, whole, is_finishing, generated, fault) = Default::default();
        let world = Self {
            definitions,
            options,
            main,
            modules,
            sources,
            newtypes,
            single_calls,
            imported,
            rules,
            specialisations,
            mentions,
            whole,
            is_finishing,
            generated,
            fault,
            copied: Cell::new(0),
            longer_calls: Table::default(),
        };
        world.modules().for_each(|module| world.newtypes.add(module.name, &module.newtypes));
        world
    }

    pub fn modules(&self) -> impl Iterator<Item = &'static Module> {
        self.modules.iter().filter_map(|&name| self.definitions.module(name))
    }

    pub fn first_stage(&self) -> Stage {
        if self.options.level == Level::Full { Stage::Initial } else { Stage::Late }
    }

    pub fn unfolding(&self, name: Name, stage: Stage) -> &'static Unfolding<'static> {
        if stage == Stage::Whole {
            return self
                .whole
                .borrow()
                .get(&name)
                .map_or_else(|| leak(Unfolding::opaque(&Expr::Global(name, Type::any()))), |known| known.0);
        }
        let source = self.source(name);
        match source.stages[stage.max(source.first_stage) as usize].get() {
            Progress::Working(meanwhile) => {
                source.is_recursive.set(true);
                meanwhile
            }
            _ => &self.staged(source, stage).unfolding,
        }
    }

    /// Asks for no simplification of what will be specialised or inlined as it is.
    pub fn arity(&self, name: Name, stage: Stage) -> usize {
        match (stage != Stage::Whole).then(|| self.source(name)) {
            Some(source) if source.is_template() => source.arity,
            _ => self.unfolding(name, stage).arity(),
        }
    }

    pub fn diverges(&self, name: Name, args: usize, stage: Stage) -> bool {
        (stage == Stage::Whole || !self.source(name).is_template()) && {
            let unfolding = self.unfolding(name, stage);
            unfolding.diverges && args >= unfolding.arity()
        }
    }

    /// Whether a rule may be waiting for a call of this.
    pub fn is_fusible(&self, name: Name, stage: Stage) -> bool {
        stage < Stage::Zero && {
            let activation = self.source(name).inline.activation;
            activation != Activation::NEVER && !activation.is_active(stage.phase())
        }
    }

    pub fn staged(&self, source: &'static Source, stage: Stage) -> &'static Staged {
        let stage = stage.max(source.first_stage);
        let progress = &source.stages[stage as usize];
        if let Progress::Done(staged) = progress.get() {
            return staged;
        }
        let earlier = (stage > source.first_stage).then(|| self.staged(source, STAGES[stage as usize - 1]));
        let staged = earlier.filter(|earlier| earlier.revisit > stage).unwrap_or_else(|| {
            let input = earlier.map_or(source.body, |earlier| earlier.body);
            progress.set(Progress::Working(leak(Unfolding::opaque(input))));
            let (body, revisit) = self.advance(source, stage, input);
            let body = leak(body);
            let is_inlined = !source.is_recursive.get();
            leak(Staged {
                body,
                unfolding: self.describe(body, stage, source.inline, is_inlined, source.has_one_caller, |_| body),
                revisit,
            })
        });
        progress.set(Progress::Done(staged));
        staged
    }

    /// Takes one binding through one stage.
    fn advance(&self, source: &'static Source, stage: Stage, input: &Expr) -> (Expr, Stage) {
        let name = source.name;
        let (mut body, mut revisit) = settle::settle(self, name, stage, input);
        let mut step = |body: &mut Expr, pass: &str, changed: bool| {
            if changed {
                self.checkpoint(name, body, Form::Prepared, pass);
                (*body, revisit) = settle::analyse_and_settle(self, name, stage, body.take());
            }
        };
        let changed = self.options.allows(Feature::Specialise) && specialise_local::run(self, name, &mut body);
        step(&mut body, "specialise-local", changed);
        let changed = arity::expand(self, stage, &mut [(name, &mut body)]);
        step(&mut body, "eta-expand", changed);
        // Through a negative recursive type, each part that is split off can have such a part again.
        let splits = source.generation <= GENERATIONS;
        if splits && stage == source.first_stage && source.floats_out && self.options.allows(Feature::FullLaziness) {
            let changed = float_out::run(self, source, stage, &mut body, self.main == Some(name));
            step(&mut body, "full-laziness", changed);
        }
        if splits && stage == Stage::Late && self.options.allows(Feature::SpecialiseFunctions) {
            let changed = self.lift_curried_loops(name, &mut body);
            step(&mut body, "lift-curried-loops", changed);
        }
        let changed = splits && self.hoist(source, stage, &mut body);
        step(&mut body, "hoist", changed);
        (body, revisit)
    }

    /// `keep` gives a lasting copy of the body, where one is needed.
    fn describe(
        &self,
        body: &Expr,
        stage: Stage,
        inline: Inline,
        may_inline: bool,
        has_one_caller: bool,
        keep: impl FnOnce(&Expr) -> &'static Expr,
    ) -> Unfolding<'static> {
        let is_function = terms::as_function(body).is_some();
        let is_measured = inline.forced || terms::fits(body, unfolding::LARGEST);
        let mut unfolding = if is_measured && (is_function || inline.forced) {
            Unfolding::measured(body)
        } else {
            Unfolding::opaque(body)
        };
        let result = terms::as_function(body).map_or(body.erased(), |lambda| &lambda.body);
        if is_measured {
            unfolding.diverges = self.always_diverges(result, stage);
            terms::for_each_tail(result, &mut |tail| {
                unfolding.fusible_result |=
                    terms::called_global(tail).is_some_and(|(name, _)| self.is_fusible(name, stage));
            });
        }
        match body.erased() {
            _ if inline == Inline::NEVER => {}
            Expr::Con(_, _, args) if !args.is_empty() && args.iter().all(Expr::is_atom) => {
                unfolding.constructor = Some(keep(body))
            }
            _ if !may_inline => {}
            _ if body.is_atom() => (unfolding.body, unfolding.size) = (Some(keep(body)), 0),
            _ if inline.forced || is_function && is_measured && (has_one_caller || unfolding.may_inline()) => {
                unfolding.body = Some(keep(body));
            }
            _ => {}
        }
        unfolding
    }

    /// Whether the term ends in an imprecise exception, with no effect before that.
    fn always_diverges(&self, expr: &Expr, stage: Stage) -> bool {
        match expr {
            Expr::Prim(operation, ..) => operation.effect() == tenon_core::Effect::Diverges,
            Expr::Let(binding) => self.always_diverges(&binding.body, stage),
            Expr::LetRec(_, body) => self.always_diverges(body, stage),
            Expr::Case(case) if case.alts.is_empty() => self.always_diverges(&case.scrutinee, stage),
            Expr::Case(case) => {
                !matches!(case.binder.rep, tenon_core::Rep::Tuple | tenon_core::Rep::Void)
                    && case.alts.iter().all(|alt| self.always_diverges(&alt.body, stage))
            }
            _ => terms::called_global(expr).is_some_and(|(name, args)| self.diverges(name, args.len(), stage)),
        }
    }

    /// Says what `Stage::Whole` may know of a binding from now on, and whether that lets it be inlined.
    pub fn publish(&self, name: Name, body: &Expr, inline: Inline, may_inline: bool, has_one_caller: bool) -> bool {
        let unfolding =
            leak(self.describe(body, Stage::Whole, inline, may_inline, has_one_caller, |body| leak(body.clone())));
        self.whole.borrow_mut().insert(name, (unfolding, inline));
        unfolding.body.is_some()
    }

    /// Lets `Stage::Whole` know only the outside of a binding.
    pub fn publish_opaque(&self, name: Name, body: &Expr) {
        self.whole.borrow_mut().insert(name, (leak(Unfolding::opaque(body)), Inline::NEVER));
    }

    pub fn inline_pragma(&self, name: Name) -> Inline {
        self.whole.borrow().get(&name).map_or(Inline::NEVER, |known| known.1)
    }

    /// Whether every pass that unboxes has run.
    pub fn is_finishing(&self) -> bool {
        self.is_finishing.get()
    }

    pub fn begin_finishing(&self) {
        self.is_finishing.set(true);
    }

    /// A name that nothing else has, which tells where it came from.
    pub fn generate_name(&self, origin: Name, suffix: &str) -> Name {
        let stem = Name::value(origin.module(), &format!("{origin}${suffix}"));
        let (mut generated, mut name) = (self.generated.borrow_mut(), stem);
        while generated.contains_key(&name) {
            let (_, count) = generated.entry(stem).or_insert((origin, 0));
            *count += 1;
            name = Name::value(origin.module(), &format!("{stem}'{count}"));
        }
        generated.insert(name, (origin, 0));
        name
    }

    /// The constructor of `Bool` with this tag, where that is the type.
    pub fn boolean(&self, ty: Type, tag: i64) -> Option<Expr> {
        use tenon_core::{ConKind, ConSpec};
        static CONSTRUCTORS: std::sync::LazyLock<Vec<DataCon>> = std::sync::LazyLock::new(|| {
            let spec = |name| ConSpec::lazy(name, &[], &[], Type::con(known::bool(), &[]));
            DataCon::declare(known::bool(), ConKind::Data, vec![spec(known::false_con()), spec(known::true_con())])
        });
        let con =
            CONSTRUCTORS.get(tag as usize).filter(|_| ty.as_con().is_some_and(|(name, _)| name == known::bool()))?;
        Some(Expr::Con(*con, TypeList::empty(), Vec::new()))
    }

    /// Lints and dumps a binding after a pass, where the options ask for that.
    pub fn checkpoint(&self, name: Name, body: &Expr, form: Form, pass: &str) {
        if self.options.dumps(Dump::Iterations) && !name.module().bundled {
            println!("-- {name:?} after {pass}\n{}\n", self.show(body));
        }
        if self.options.lint
            && self.fault.borrow().is_none()
            && let Err(fault) = tenon_core::lint(body, form, self)
        {
            self.report_fault(format!("Core lint after {pass}: {fault}\nin {name:?} =\n{}", self.show(body)));
        }
    }

    pub fn show(&self, item: &impl std::fmt::Display) -> String {
        if self.options.dumps(Dump::Types) { format!("{item:#}") } else { item.to_string() }
    }

    fn report_fault(&self, fault: String) {
        self.fault.borrow_mut().get_or_insert(fault);
    }

    pub fn check(&self) -> Result<(), String> {
        self.fault.take().map_or(Ok(()), Err)
    }

    fn imports(&self, importer: ModuleName, imported: ModuleName) -> bool {
        let mut closures = self.imported.borrow_mut();
        closures
            .entry(importer)
            .or_insert_with(|| leak(import_closure(self.definitions, [importer]).into_iter().collect()))
            .contains(&imported)
    }

    pub fn is_dictionary(&self, name: Name) -> bool {
        self.source(name).role == Role::Dictionary
    }
}

fn import_closure(
    definitions: &dyn Definitions,
    roots: impl IntoIterator<Item = ModuleName>,
) -> FxIndexSet<ModuleName> {
    let mut modules: FxIndexSet<ModuleName> = roots.into_iter().collect();
    let mut next = 0;
    while let Some(&name) = modules.get_index(next) {
        modules.extend(definitions.module(name).iter().flat_map(|module| &module.imports));
        next += 1;
    }
    modules
}

impl Newtypes for World<'_> {
    fn newtypes(&self, name: Name) -> &[&'static Newtype] {
        self.newtypes.of(name, self)
    }
}
