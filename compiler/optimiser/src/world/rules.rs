//! Rewrite rules: their index, the form in which they are matched, and reports on what they did.

use std::cell::{OnceCell, RefCell};

use tenon_core::{Activation, Definitions, Expr, Lambda, Role, TyVar, TypeList, Var};
use tenon_support::archive::Lazy;
use tenon_support::{FxHashMap, FxHashSet, FxIndexMap, FxIndexSet, ModuleName, Name, Symbol};

use super::{Source, Stage, World};
use crate::normalise::normalise;
use crate::occurrence::Analyser;
use crate::options::Dump;
use crate::terms;

#[derive(Default)]
pub struct Rules {
    by_function: FxHashMap<Name, &'static [LazyRule]>,
    /// The users' rules that have used up the budget of a definition. They never fire in it again.
    exhausted: RefCell<FxHashSet<(Symbol, Name)>>,
    /// For `-drule-check`: by rule and by the definition that has the call, the last reason why it did not fire.
    misses: RefCell<FxIndexMap<(Symbol, Name), PlacedMiss>>,
}

/// With the place of the rule.
type PlacedMiss = (&'static str, Miss);

pub struct LazyRule {
    module: ModuleName,
    declared: &'static Lazy<tenon_core::Rule>,
    prepared: OnceCell<Rule>,
}

pub struct Rule {
    pub declared: &'static tenon_core::Rule,
    module: ModuleName,
    pub activation: Activation,
    pub type_params: Vec<TyVar>,
    pub params: Vec<Var>,
    /// The patterns for the function's arguments.
    pub types: TypeList,
    pub args: Vec<Expr>,
    /// A lambda over the parameters, analysed for occurrences.
    pub rhs: Expr,
    /// The parameters that the left side mentions more than once.
    repeated: FxHashSet<Var>,
    dictionaries: FxHashSet<Name>,
    mentioned_by_rhs: FxHashSet<Name>,
}

/// Why a rule did not fire at a call.
#[derive(Clone, Copy)]
pub enum Miss {
    Inactive,
    Types,
    /// This argument is a variable, whose value is not known or is shared.
    Variable(usize, Symbol),
    /// This argument is not a call of that function.
    NotCall(usize, Name),
    Differs(usize),
}

impl Rules {
    pub fn new(definitions: &dyn Definitions, modules: &FxIndexSet<ModuleName>) -> Self {
        let mut by_function: FxHashMap<Name, Vec<LazyRule>> = FxHashMap::default();
        for module in modules.iter().filter_map(|&name| definitions.module(name)) {
            for (function, declared) in &module.rules {
                by_function.entry(*function).or_default().push(LazyRule {
                    module: module.name,
                    declared,
                    prepared: OnceCell::new(),
                });
            }
        }
        Self {
            by_function: by_function.into_iter().map(|(function, rules)| (function, &*rules.leak())).collect(),
            ..Self::default()
        }
    }

    pub fn for_function(&self, name: Name) -> &'static [LazyRule] {
        self.by_function.get(&name).copied().unwrap_or_default()
    }
}

impl LazyRule {
    pub fn get(&self, world: &World) -> &Rule {
        self.prepared.get_or_init(|| world.prepare_rule(self.declared, self.module))
    }
}

impl Rule {
    /// Whether the pattern matches any argument.
    pub fn is_wildcard(&self, pattern: &Expr) -> bool {
        self.is_evidence(pattern)
            || terms::as_var(pattern).is_some_and(|var| var.dictionary || !self.repeated.contains(&var))
    }

    /// A dictionary follows from the types, which are matched.
    pub fn is_evidence(&self, pattern: &Expr) -> bool {
        terms::called_global(pattern).is_some_and(|(name, _)| self.dictionaries.contains(&name))
    }
}

impl World<'_> {
    fn prepare_rule(&self, declared: &'static tenon_core::Rule, module: ModuleName) -> Rule {
        let over_params = |side: &Expr| {
            let lambda = Lambda {
                type_params: declared.type_params.clone(),
                params: declared.params.clone(),
                body: side.clone(),
            };
            Expr::Lam(Box::new(lambda))
        };
        let (params, mut lhs) = (declared.params.clone(), declared.lhs.clone());
        self.spell_out_pattern(&mut lhs, true);
        let (_, types, args) = terms::split_call(&lhs);
        let (mut seen, mut repeated, mut dictionaries) =
            (FxHashSet::default(), FxHashSet::default(), FxHashSet::default());
        lhs.walk(&mut |expr| match expr {
            Expr::Var(var) if !seen.insert(*var) => _ = repeated.insert(*var),
            Expr::Global(name, _) if self.is_dictionary(*name) => _ = dictionaries.insert(*name),
            _ => {}
        });
        let mut rhs = normalise(&over_params(&declared.rhs), self);
        Analyser::new(self).analyse(&mut rhs);
        let mut mentioned_by_rhs = FxHashSet::default();
        terms::for_each_global(&rhs, |name| _ = mentioned_by_rhs.insert(name));
        let (activation, type_params, args) = (declared.activation, declared.type_params.clone(), args.to_vec());
        Rule {
            declared,
            module,
            activation,
            type_params,
            params,
            types,
            args,
            rhs,
            repeated,
            dictionaries,
            mentioned_by_rhs,
        }
    }

    /// Brings a left side to the form that simplified code has: no bindings, no wrappers, no `$`.
    fn spell_out_pattern(&self, pattern: &mut Expr, is_head: bool) {
        if let Expr::Let(binding) = pattern {
            terms::substitute(&mut binding.body, &FxHashMap::from_iter([(binding.var, binding.value.take())]));
            *pattern = binding.body.take();
            return self.spell_out_pattern(pattern, is_head);
        }
        match pattern {
            Expr::App(_, _, args) => args.iter_mut().for_each(|arg| self.spell_out_pattern(arg, false)),
            _ => pattern.for_each_child_mut(|child| self.spell_out_pattern(child, false)),
        }
        terms::flatten_call(pattern);
        let Some((name, args)) = terms::called_global(pattern).filter(|_| !is_head) else { return };
        let source = self.source(name);
        if (source.role == Role::Wrapper || name == tenon_core::known::apply())
            && args.len() >= source.arity
            && terms::fits(source.body, 12)
        {
            let (params, mut body) = terms::as_function(source.body)
                .map_or((&[][..], source.body.erased().clone()), |lambda| (&lambda.params, lambda.body.clone()));
            terms::substitute(&mut body, &params.iter().copied().zip(args.iter().cloned()).collect());
            *pattern = body.apply(&[], args[params.len()..].to_vec());
        }
    }

    /// A rule never rewrites the definition of its own function, nor one that it would make call itself.
    pub fn applies_in(&self, rule: &Rule, function: Name, owner: Name) -> bool {
        let is_visible =
            rule.module.bundled || rule.module == function.module() || self.imports(owner.module(), rule.module);
        let is_stopped = self.rules.exhausted.borrow().contains(&(rule.declared.name, owner));
        is_visible && !is_stopped && owner != function && !rule.mentioned_by_rhs.contains(&owner)
    }

    /// Whether a call with this many arguments is sure to evaluate the one at `index`.
    pub fn evaluates_argument(&self, source: &Source, index: usize, args: usize, stage: Stage) -> bool {
        let source = self.source(source.name);
        self.unfolding(source.name, stage).arity() <= args
            && matches!(source.stages[stage.max(source.first_stage) as usize].get(), super::Progress::Done(staged)
                if crate::demand::evaluates_parameter(self, staged.body, index))
    }

    pub fn note_firing(&self, rule: &Rule, owner: Name, stage: Stage) {
        let declared = rule.declared;
        self.rules.misses.borrow_mut().shift_remove(&(declared.name, owner));
        if self.options.dumps(Dump::RuleFirings) || self.options.dumps(Dump::RuleRewrites) {
            println!("Rule fired: {} ({}) in {owner:?}, phase {:?}", declared.name, rule.module, stage.phase());
        }
        if self.options.dumps(Dump::RuleRewrites) {
            println!("  {}", self.show(declared).replace('\n', "\n  "));
        }
    }

    pub fn note_miss(&self, rule: &Rule, owner: Name, miss: Miss) {
        let declared = rule.declared;
        if self.options.rule_check.as_ref().is_some_and(|prefix| declared.name.as_str().starts_with(prefix))
            && !owner.module().bundled
        {
            let mut misses = self.rules.misses.borrow_mut();
            let last = misses.entry((declared.name, owner)).or_insert((&declared.place, miss));
            if !matches!(miss, Miss::Inactive) {
                last.1 = miss;
            }
        }
    }

    pub fn note_exhausted(&self, rule: &Rule, owner: Name) {
        let tenon_core::Rule { name, place, .. } = rule.declared;
        if !rule.module.bundled && self.rules.exhausted.borrow_mut().insert((*name, owner)) {
            eprintln!(
                "{place}: warning: the rule \"{name}\" keeps firing in `{owner}`, and was stopped; it may rewrite to itself"
            );
        }
    }

    /// Inlining copies a call into its callers, so each reason is given only where it was first met.
    pub fn report_misses(&self) {
        let mut reported = FxHashSet::default();
        for ((rule, owner), (place, miss)) in self.rules.misses.borrow().iter() {
            let reason = match *miss {
                Miss::Inactive => "it is not active in any phase in which the call exists".to_owned(),
                Miss::Types => "the call is at another type".to_owned(),
                Miss::Variable(index, name) => {
                    format!(
                        "argument {} is the variable `{name}`, whose value is unknown or shared with another use",
                        index + 1
                    )
                }
                Miss::NotCall(index, wanted)
                    if self.source(wanted).inline.activation.is_active(Stage::Initial.phase()) =>
                {
                    format!(
                        "argument {} is not a call of `{wanted}`, which may have been inlined first: give it NOINLINE [1]",
                        index + 1
                    )
                }
                Miss::NotCall(index, wanted) => format!("argument {} is not a call of `{wanted}`", index + 1),
                Miss::Differs(index) => format!("argument {} differs", index + 1),
            };
            if reported.insert((*rule, reason.clone())) {
                println!("{place}: the rule \"{rule}\" did not fire in `{owner}`: {reason}");
            }
        }
    }
}
