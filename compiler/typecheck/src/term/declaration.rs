//! The top-level forms that hold terms or declare values without being bindings: rules, foreign declarations and
//! the program's entry point.

use tenon_core::{Type, known};
use tenon_support::Name;
use tenon_syntax::ast::{self, ForeignEntity, Ident};

use super::{Expected, Terms};
use crate::constraint::{Reason, ScopeKind, ScopeOrigin};
use crate::interface::ValueKind;
use crate::typed::{self, Abstraction, Binding, Variable};

impl Terms<'_, '_> {
    pub(super) fn foreign_import(&mut self, import: &ast::ForeignImport) {
        let signature = match import.entity {
            ForeignEntity::Primitive(_) => self.checker.read_primitive_signature(&import.signature),
            _ => self.checker.read_unchecked_signature(&import.signature),
        };
        self.checker.environment.define_value(import.name.name(), signature.ty, ValueKind::Ordinary);
    }

    pub(super) fn foreign_export(&mut self, export: &ast::ForeignExport) {
        let signature = self.checker.read_unchecked_signature(&export.signature);
        let expected = Expected::new(signature.ty, Reason::Signature(signature.span));
        let function = self.check(&ast::Expr::ident(export.name), expected);
        self.output.foreign_exports.push((function, signature.ty));
    }

    pub(super) fn entry_point(&mut self, main: Name, module: &ast::Module) {
        let mut binders = module.bindings.iter().flat_map(|binding| &binding.binders);
        let span =
            binders.find(|binder| binder.name.name() == main).map_or(module.header.span, |binder| binder.name.span);
        let ty = Type::con(known::io(), &[self.lifted_meta()]);
        let expected = Expected::new(ty, Reason::Construct("the program's entry point"));
        let action = self.expression(&ast::Expr::ident(Ident::global(main, span)), expected);
        self.output.bindings.push(Binding::value(Variable::Global(typed::entry_point(module.header.name), ty), action));
    }

    /// The dictionaries that the left side wants become variables of the rule, and are all that the right side gets.
    pub(super) fn rule(&mut self, rule: &ast::Rule) {
        let mark = self.mark();
        self.checker.enter_scope(ScopeOrigin::new(rule.span, ScopeKind::Inferred));
        let mut variables = self.checker.read_rule_binders(&rule.type_binders);
        let mut parameters = Vec::new();
        for (name, signature) in &rule.binders {
            let (bound, ty) = match signature {
                Some(written) => self.checker.read_rule_signature(written),
                None => (Vec::new(), self.checker.fresh_meta()),
            };
            variables.extend(bound);
            parameters.push(self.bind(name, ty));
        }
        let (lhs, ty) = self.infer(&rule.lhs);
        let givens = self.checker.assume_wanteds();
        let rhs = self.expression(&rule.rhs, Expected::plain(ty));
        let mut types: Vec<Type> = parameters.iter().map(|parameter| parameter.ty).chain([ty]).collect();
        collect_type_arguments(&lhs, &mut types);
        variables.extend(self.checker.generalise_rule(&types));
        self.leave(mark);
        let (name, phase, span, abstraction) = (rule.name, rule.phase, rule.span, Abstraction { variables, givens });
        self.output.rules.push(typed::Rule { name, phase, span, abstraction, parameters, lhs, rhs });
    }
}

/// The types that a rule's left side passes. Some, like the `b` of `f (g x)`, are in no binder's type.
fn collect_type_arguments(term: &typed::Expr, found: &mut Vec<Type>) {
    match term {
        typed::Expr::Apply(function, types, arguments) => {
            found.extend(types);
            arguments.iter().chain([&**function]).for_each(|part| collect_type_arguments(part, found));
        }
        typed::Expr::Abstract(_, body) => collect_type_arguments(body, found),
        _ => {}
    }
}
