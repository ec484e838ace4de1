//! Improvement: solving the metas that a stuck constraint determines, through functional dependencies, superclass
//! equalities and injective families. It makes no evidence.

use tenon_core::{Substitution, TyVar, Type, TypeNode};
use tenon_support::Name;

use super::Pass;
use crate::checker::Checker;
use crate::constraint::Predicate;
use crate::interface::{Class, Equation};
use crate::unify::{is_family, replace_families};

/// How often an equality such as `α ~ [F α]` is unrolled in the hope that the family then reduces.
const UNROLLING_LIMIT: u32 = 4;

fn pick(arguments: &[Type], positions: &[usize]) -> Vec<Type> {
    positions.iter().map(|&position| arguments[position]).collect()
}

impl Checker<'_> {
    /// Improves from a class constraint in normal form and from its superclasses.
    pub(super) fn improve_class(&mut self, predicate: Type, pass: &mut Pass) {
        let Predicate::Class(name, _) = Predicate::of(predicate) else { return };
        if !self.environment.class(name).is_some_and(|class| class.improves) {
            return;
        }
        for implied in [vec![predicate], self.all_superclasses(predicate)].concat() {
            match Predicate::of(implied) {
                Predicate::Class(name, arguments) => {
                    if let Some(class) =
                        self.environment.class(name).filter(|class| class.parameters.len() == arguments.len())
                    {
                        self.with_scratch_metas(|this| this.apply_dependencies(class, arguments, pass));
                    }
                }
                Predicate::Equal(left, right) => {
                    self.improve(left, right);
                    let (left, right) = (self.normalise(left), self.normalise(right));
                    self.improve_equality(left, right, UNROLLING_LIMIT, pass);
                }
                _ => {}
            }
        }
    }

    fn apply_dependencies(&mut self, class: &Class, arguments: &[Type], pass: &mut Pass) {
        for (index, dependency) in class.dependencies.iter().enumerate() {
            let (from, to) = (pick(arguments, &dependency.from), pick(arguments, &dependency.to));
            let givens = self.givens_of(class.name);
            for (_, given) in givens.iter().filter_map(|given| given.predicate.as_con()) {
                if pick(given, &dependency.from) == from {
                    self.improve_all(&to, &pick(given, &dependency.to));
                }
            }
            let mut determining = vec![Type::any(); arguments.len()];
            dependency.from.iter().for_each(|&position| determining[position] = arguments[position]);
            for instance in self.environment.instances(class.name, &determining) {
                let mut substitution = Substitution::default();
                if substitution.match_types(&instance.variables, &pick(&instance.arguments, &dependency.from), &from) {
                    self.improve_from_patterns(
                        &instance.variables,
                        &pick(&instance.arguments, &dependency.to),
                        substitution,
                        &to,
                    );
                }
            }
            let earlier = pass.determined.entry((class.name, index, from)).or_insert_with(|| to.clone());
            self.improve_all(&to, earlier);
        }
    }

    fn improve_all(&mut self, left: &[Type], right: &[Type]) {
        left.iter().zip(right).for_each(|(&left, &right)| self.improve(left, right));
    }

    fn improve_from_patterns(
        &mut self,
        variables: &[TyVar],
        patterns: &[Type],
        mut substitution: Substitution,
        types: &[Type],
    ) {
        self.instantiate_variables(variables, &mut substitution);
        patterns.iter().zip(types).for_each(|(&pattern, &ty)| self.improve(ty, substitution.apply(pattern)));
    }

    /// Improves from a stuck equality of normal forms.
    pub(super) fn improve_equality(&mut self, left: Type, right: Type, depth: u32, pass: &mut Pass) {
        for (ty, other) in [(left, right), (right, left)] {
            match *ty.node() {
                _ if ty == other => {}
                TypeNode::Family(name, arguments) => {
                    let earlier = *pass.family_results.entry(ty).or_insert(other);
                    if !is_family(other) {
                        self.improve(other, earlier);
                    }
                    self.improve_arithmetic(name, &arguments, other);
                    self.with_scratch_metas(|this| this.apply_injectivity(name, &arguments, other, pass));
                }
                TypeNode::Meta(id)
                    if depth < UNROLLING_LIMIT
                        && other.flags().has_families()
                        && !is_family(other)
                        && self.is_touchable(id) =>
                {
                    let shape = replace_families(other, &mut |_| self.fresh_meta());
                    self.improve(ty, shape);
                }
                _ => {}
            }
        }
    }

    fn apply_injectivity(&mut self, name: Name, arguments: &[Type], result: Type, pass: &Pass) {
        let family = self.environment.type_constructor(name).and_then(|constructor| constructor.as_family());
        let Some(family) = family.filter(|family| !family.injective.is_empty()) else { return };
        let determined = pick(arguments, &family.injective);
        let wanted = pass.family_results.iter().map(|(&application, &result)| (application, result));
        let known: Vec<_> =
            self.reduction.givens.families.iter().copied().chain(wanted).chain([(result, result)]).collect();
        for (application, other_result) in known {
            if let TypeNode::Family(other, others) = *application.node()
                && other == name
                && self.normalise(other_result) == result
            {
                self.improve_all(&determined, &pick(&others, &family.injective));
            }
        }
        let equations: Vec<&Equation> = match &family.equations {
            Some(equations) => equations.iter().collect(),
            None => self.environment.family_instances(name, &[]),
        };
        let matches = equations.into_iter().filter_map(|equation| {
            let mut variables = equation.variables.clone();
            let pattern = replace_families(equation.result.without_aliases(), &mut |_| {
                variables.push(TyVar::new(name.text(), Type::any()));
                variables[variables.len() - 1].ty()
            });
            let mut substitution = Substitution::default();
            substitution.match_type(&variables, pattern, result).then_some((equation, substitution))
        });
        let is_open = matches!(result.node(), TypeNode::Meta(_) | TypeNode::Family(..));
        if let Some((equation, substitution)) = { matches }.next().filter(|_| !is_open) {
            let patterns = pick(&equation.arguments, &family.injective);
            self.improve_from_patterns(&equation.variables, &patterns, substitution, &determined);
        }
    }
}
