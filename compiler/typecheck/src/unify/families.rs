//! Normal forms: rewriting with the equations of type families and with the equalities that are given.

use tenon_core::{Substitution, Type, TypeList, TypeNode};
use tenon_support::{Diagnostic, FxHashMap, FxIndexMap, Name, Span};

use super::{Fit, Flexible, Overlap, Unifier, arithmetic, renamed};
use crate::checker::Checker;
use crate::interface::Equation;

/// How many reductions of families may be under way at once.
const FAMILY_DEPTH_LIMIT: u32 = 10_000;
/// How many parts of types one constraint may visit, which stops types that double at each step.
const STEP_LIMIT: u32 = 5_000_000;

/// The given equalities, each oriented so that rewriting with them ends.
#[derive(Default)]
pub(crate) struct Equalities {
    /// From skolems and untouchable metas.
    pub variables: FxIndexMap<Type, Type>,
    /// From applications of families, whose arguments are in normal form.
    pub families: Vec<(Type, Type)>,
    /// Those that are of no use for rewriting, such as `Int ~ Bool`. They prove only themselves.
    pub unusable: Vec<(Type, Type)>,
}

impl Equalities {
    pub fn is_empty(&self) -> bool {
        self.variables.is_empty() && self.families.is_empty() && self.unusable.is_empty()
    }
}

#[derive(Default)]
pub(crate) struct Reduction {
    pub givens: Equalities,
    /// Of types without metas, under the present givens and instances.
    pub normal_forms: FxHashMap<Type, Type>,
    depth: u32,
    steps: u32,
    /// The type at which a limit was passed. Nothing reduces until it is reported.
    overflow: Option<Type>,
}

impl Reduction {
    pub fn refuel(&mut self) {
        self.steps = 0;
    }

    /// Counts one step of work on a type, and tells whether to give up.
    pub fn is_exhausted(&mut self, ty: Type) -> bool {
        self.steps = self.steps.saturating_add(1);
        if self.overflow.is_none() && (self.steps > STEP_LIMIT || self.depth > FAMILY_DEPTH_LIMIT) {
            self.overflow = Some(ty);
        }
        self.overflow.is_some()
    }
}

impl Checker<'_> {
    /// The type with its head in normal form.
    pub fn head_normal(&mut self, ty: Type) -> Type {
        let ty = self.shallow(ty);
        match *ty.node() {
            TypeNode::Family(..) => self.normalise(ty),
            TypeNode::Var(_) | TypeNode::Meta(_) if !self.reduction.givens.variables.is_empty() => {
                self.reduction.givens.variables.get(&ty).copied().map_or(ty, |given| self.head_normal(given))
            }
            TypeNode::App(function, argument) => {
                let head = self.head_normal(function);
                let head = self.refine_result_kind(head, argument);
                if head == function { ty } else { head.apply(&[argument]) }
            }
            _ => ty,
        }
    }

    /// The type without solved metas, synonyms, or anything that a family's equation or a given rewrites.
    pub fn normalise(&mut self, ty: Type) -> Type {
        let flags = ty.flags();
        let has_given_variables = flags.has_vars() && !self.reduction.givens.variables.is_empty();
        if !(flags.has_metas() || flags.has_families() || flags.has_aliases() || has_given_variables) {
            return ty;
        }
        if !flags.has_metas()
            && let Some(&known) = self.reduction.normal_forms.get(&ty)
        {
            return known;
        }
        if self.reduction.is_exhausted(ty) {
            return ty;
        }
        let normal = match *ty.node() {
            TypeNode::Meta(id) if self.metas[id].solution.is_some() => self.normalise(self.shallow(ty)),
            TypeNode::Meta(_) | TypeNode::Var(_) => {
                self.reduction.givens.variables.get(&ty).copied().map_or(ty, |given| self.normalise(given))
            }
            TypeNode::Alias(_, _, expansion) => self.normalise(expansion),
            TypeNode::Family(name, arguments) => self.reduce_family(name, arguments),
            TypeNode::App(function, argument) => {
                let (function, argument) = (self.normalise(function), self.normalise(argument));
                self.refine_result_kind(function, argument).apply(&[argument])
            }
            _ => ty.map_children(|child| self.normalise(child)),
        };
        if !(flags | normal.flags()).has_metas() && self.reduction.overflow.is_none() {
            self.reduction.normal_forms.insert(ty, normal);
        }
        normal
    }

    /// Reports a reduction that was given up, if there was one.
    pub(crate) fn report_overflow(&mut self, span: Span) -> bool {
        let Some(ty) = self.reduction.overflow.take() else { return false };
        let message = if self.reduction.steps > STEP_LIMIT {
            format!("the types here keep growing: solving them takes more than {STEP_LIMIT} steps")
        } else {
            format!("reducing a type family here goes deeper than the limit of {FAMILY_DEPTH_LIMIT} steps")
        };
        self.reduction.refuel();
        let note = format!("it had reached `{}`", self.show(ty));
        self.report(Diagnostic::error(span, message).note(note));
        true
    }

    fn reduce_family(&mut self, name: Name, arguments: TypeList) -> Type {
        self.reduction.depth += 1;
        // An equation that matches before the arguments are reduced spares the branch that `If` does not take.
        let early = arguments.flags().has_families().then(|| {
            let unreduced = arguments.map(|argument| self.zonk(argument).without_aliases());
            self.apply_equation(name, &unreduced)
        });
        let normal = if let Some(result) = early.flatten() {
            self.normalise(result)
        } else {
            let arguments = arguments.map(|argument| self.normalise(argument));
            let application = Type::new(TypeNode::Family(name, arguments));
            let given = self.reduction.givens.families.iter().find(|given| given.0 == application).map(|given| given.1);
            given.or_else(|| self.apply_equation(name, &arguments)).map_or(application, |result| self.normalise(result))
        };
        self.reduction.depth -= 1;
        normal
    }

    /// One step of reduction, on arguments without synonyms or solved metas.
    fn apply_equation(&mut self, name: Name, arguments: &[Type]) -> Option<Type> {
        if self.reduction.overflow.is_some() {
            return None;
        }
        if let Some(result) = arithmetic::reduce(name, arguments) {
            return Some(result);
        }
        let Some(equations) = &self.environment.type_constructor(name)?.as_family()?.equations else {
            let instances = self.environment.matching_family_instances(name, arguments);
            return instances.into_iter().find_map(|equation| self.match_equation(equation, arguments));
        };
        let (index, result) = (equations.iter().enumerate())
            .find_map(|(index, equation)| Some((index, self.match_equation(equation, arguments)?)))?;
        let mut is_harmless =
            |earlier: &Equation| self.is_apart(earlier, arguments) || compatible(earlier, &equations[index]);
        equations[..index].iter().all(&mut is_harmless).then_some(result)
    }

    fn match_equation(&mut self, equation: &Equation, arguments: &[Type]) -> Option<Type> {
        let mut substitution = Substitution::default();
        if !substitution.match_types(&equation.variables, &equation.arguments, arguments)
            || equation.kind_indexed && self.match_kinds(&equation.variables, &mut substitution) != Fit::Yes
        {
            return None;
        }
        self.bind_kind_variables(&equation.variables, &mut substitution);
        Some(substitution.apply(equation.result))
    }

    /// Whether the equation can never apply to the arguments, however they are instantiated or reduced.
    fn is_apart(&mut self, equation: &Equation, arguments: &[Type]) -> bool {
        let mut substitution = Substitution::default();
        if substitution.match_types(&equation.variables, &equation.arguments, arguments) {
            return equation.kind_indexed && self.match_kinds(&equation.variables, &mut substitution) == Fit::No;
        }
        let is_ground = |ty: &Type| !(ty.flags().has_vars() || ty.flags().has_metas() || ty.flags().has_families());
        arguments.iter().all(is_ground) || {
            let copies = renamed(&equation.variables);
            let patterns: Vec<_> = equation.arguments.iter().map(|&pattern| copies.apply(pattern)).collect();
            let mut unifier = Unifier::new(Flexible::All);
            unifier.unify_all(&patterns, arguments) == Overlap::Apart
                || equation.kind_indexed && !unifier.kinds_agree(&mut |ty| self.kind_of(ty))
        }
    }
}

/// Whether two equations give the same result wherever both apply, as far as their types tell.
pub(crate) fn compatible(first: &Equation, second: &Equation) -> bool {
    let mut unifier = Unifier::new(Flexible::All);
    match unifier.unify_all(&first.arguments, &second.arguments) {
        Overlap::Apart => true,
        Overlap::Infinite => false,
        Overlap::Unifiable => {
            unifier.apply(first.result.without_aliases()) == unifier.apply(second.result.without_aliases())
        }
    }
}
