//! Rules, and the pragmas that control inlining.

use tenon_core::{Activation, Binding, Expr, Inline, Role, Rule};
use tenon_support::Diagnostic;
use tenon_syntax::ast::{self, InlineKind, InlinePragma, Phase};
use tenon_typecheck::typed;

use crate::{Desugared, Desugarer};

pub(crate) fn inline(pragma: Option<InlinePragma>) -> Inline {
    match pragma.map(|pragma| (pragma.kind, pragma.phase)) {
        None => Inline::DEFAULT,
        Some((InlineKind::NoInline, Phase::Always)) => Inline::NEVER,
        Some((kind, phase)) => Inline { forced: kind == InlineKind::Inline, activation: activation(phase) },
    }
}

fn activation(phase: Phase) -> Activation {
    match phase {
        Phase::Always => Activation::ALWAYS,
        Phase::From(number) => Activation::from_phase(number),
        Phase::Before(number) => Activation::before_phase(number),
        Phase::Never => Activation::NEVER,
    }
}

impl Desugarer<'_> {
    pub(crate) fn rule(&mut self, rule: &typed::Rule) {
        let (type_params, mut params) = self.bind_abstraction(&rule.abstraction);
        params.extend(rule.parameters.iter().map(|&local| self.bind_local(local)));
        let (lhs, rhs) = (self.rule_head(&rule.lhs), self.expr(&rule.rhs));
        let head = if let Expr::App(function, ..) = &lhs { &**function } else { &lhs };
        let &Expr::Global(function, _) = head else {
            let message = format!("the rule \"{}\" is ignored, as its left side does not call a function", rule.name);
            return self.output.diagnostics.push(Diagnostic::warning("inline-rule-shadowing", rule.span, message));
        };
        let start = rule.span.start_position();
        let place = format!("{}:{}:{}", rule.span.file.get().path, start.line, start.column);
        let activation = activation(rule.phase);
        self.rule_spans.push(rule.span);
        self.output
            .module
            .rules
            .push((function, Rule { name: rule.name, place, activation, type_params, params, lhs, rhs }.into()));
    }

    /// Warns of each function of this module that may inline before a rule which looks for it can fire.
    pub(crate) fn warn_of_early_inlining(&mut self) {
        use tenon_core::Phase::{Initial, One, Two, Zero};
        let Desugared { module, diagnostics, .. } = &mut self.output;
        for ((_, rule), &span) in module.rules.iter().zip(&self.rule_spans) {
            let phases = [Initial, Two, One, Zero];
            let Some(first) = phases.iter().position(|&phase| rule.activation.is_active(phase)) else { continue };
            let inlines_early = |binding: &Binding| {
                binding.role == Role::Ordinary
                    && phases[..=first].iter().any(|&phase| binding.inline.activation.is_active(phase))
            };
            rule.lhs.walk(&mut |expr| match expr {
                Expr::Global(name, _) if module.bindings.get(name).is_some_and(|binding| inlines_early(binding)) => {
                    let message =
                        format!("the rule \"{}\" may never fire, because `{name}` might inline first", rule.name);
                    let advice = format!("add a pragma such as `{{-# NOINLINE [0] {name} #-}}`");
                    diagnostics.push(Diagnostic::warning("inline-rule-shadowing", span, message).note(advice));
                }
                _ => {}
            });
        }
    }

    pub(crate) fn mark_constructor_like(&mut self, bindings: &ast::Bindings) {
        let binders = bindings.iter().flat_map(|binding| &binding.binders);
        for binder in binders.filter(|binder| binder.inline.is_some_and(|pragma| pragma.conlike)) {
            if let Some(binding) = self.output.module.bindings.get_mut(&binder.name.name()) {
                binding.get_mut().role = Role::ConLike;
            }
        }
    }
}
