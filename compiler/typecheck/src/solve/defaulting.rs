//! Solving at the top level, where ambiguous numeric types get their defaults and call stacks start empty.

use tenon_core::{MetaId, Type, TypeNode, builtin, known};
use tenon_support::{Diagnostic, FxHashSet, FxIndexMap, Name};
use tenon_syntax::Extension;

use crate::checker::Checker;
use crate::constraint::{Constraints, Predicate, Reason, Wanted};
use crate::evidence::Evidence;

fn is_numeric(class: Name) -> bool {
    use known::*;
    [num_class, real_class, integral_class, fractional_class, floating_class, real_frac_class, real_float_class]
        .iter()
        .any(|known| known() == class)
}

/// The classes that make a type a candidate for `ExtendedDefaultRules`, besides the numeric ones.
fn is_interactive(class: Name) -> bool {
    use known::*;
    [show_class, eq_class, ord_class, foldable_class, traversable_class].iter().any(|known| known() == class)
}

fn is_standard(class: Name) -> bool {
    use known::*;
    let others = [enum_class, bounded_class, ix_class, read_class, semigroup_class, monoid_class, is_string_class];
    is_numeric(class) || is_interactive(class) || others.iter().any(|known| known() == class)
}

impl Checker<'_> {
    /// Solves all that the module wants, and reports what cannot be solved.
    pub fn solve_top_level(&mut self) {
        let wanted = std::mem::take(&mut self.wanted);
        let mut left = self.solve(wanted);
        while !left.is_empty() && self.apply_defaults(&left) {
            left = self.solve(left);
        }
        self.default_call_stacks(&mut left);
        self.report_unsolved(left);
    }

    /// Gives whether any meta got a default.
    fn apply_defaults(&mut self, left: &Constraints) -> bool {
        let mut groups = FxIndexMap::<MetaId, Vec<(Name, Wanted)>>::default();
        let mut entangled = FxHashSet::default();
        left.for_each(&mut |wanted| {
            self.reduction.refuel();
            let predicate = self.normalise(wanted.predicate);
            match Predicate::of(predicate) {
                _ if matches!(wanted.origin.reason, Reason::Ambiguity) => {}
                Predicate::Class(class, &[argument]) if let TypeNode::Meta(id) = *argument.node() => {
                    groups.entry(id).or_default().push((class, *wanted));
                }
                _ if predicate.flags().has_vars() => {}
                _ => entangled.extend(self.metas.of(predicate)),
            }
        });
        let (extended, strings) = (self.has(Extension::ExtendedDefaultRules), self.has(Extension::OverloadedStrings));
        let candidates = self.default_candidates();
        let progress = self.metas.progress;
        for (id, group) in groups {
            let classes = || group.iter().map(|member| member.0);
            let is_wanted = |class| is_numeric(class) || strings && class == known::is_string_class();
            let is_defaultable = if extended {
                classes().any(|class| is_wanted(class) || is_interactive(class))
            } else {
                classes().any(is_wanted) && classes().all(is_standard) && !entangled.contains(&id)
            };
            if is_defaultable && let Some(&ty) = candidates.iter().find(|&&ty| self.satisfies(ty, &group)) {
                self.metas.solve(id, ty);
                let message = format!("the type here is ambiguous, and defaults to `{ty}`");
                self.report(Diagnostic::warning("type-defaults", group[0].1.origin.span, message));
            }
        }
        self.metas.progress != progress
    }

    fn default_candidates(&self) -> Vec<Type> {
        self.default_types.clone().unwrap_or_else(|| {
            let plain = |name| Type::con(name, &[]);
            let mut types = vec![plain(known::integer()), plain(known::double())];
            if self.has(Extension::ExtendedDefaultRules) {
                types.splice(..0, [builtin::unit_type(), plain(builtin::list())]);
                types.extend(self.has(Extension::OverloadedStrings).then(|| builtin::list_type(plain(known::char()))));
            }
            types
        })
    }

    fn satisfies(&mut self, ty: Type, group: &[(Name, Wanted)]) -> bool {
        let at_type = |&(class, wanted): &(Name, Wanted)| {
            let predicate = Type::con(class, &[ty]);
            Wanted { id: self.evidence.fresh(predicate), predicate, ..wanted }
        };
        let simple = group.iter().map(at_type).collect();
        self.solve(Constraints { simple, implications: Vec::new() }).is_empty()
    }

    fn default_call_stacks(&mut self, left: &mut Constraints) {
        left.simple.retain(|wanted| {
            let is_call_stack = self.is_call_stack(wanted.predicate);
            if is_call_stack {
                let empty =
                    Evidence::Global { name: known::empty_call_stack(), types: Vec::new(), arguments: Vec::new() };
                self.evidence.solve(wanted.id, wanted.predicate, empty);
            }
            !is_call_stack
        });
        left.implications.retain_mut(|implication| {
            self.default_call_stacks(&mut implication.wanted);
            !implication.wanted.is_empty()
        });
    }
}
