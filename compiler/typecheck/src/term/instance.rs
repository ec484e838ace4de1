//! The methods of instances, and the default methods of classes.

use std::borrow::Cow;

use tenon_core::{Substitution, Type, known};
use tenon_support::{Diagnostic, FxHashMap, Name, Span};
use tenon_syntax::ast::{self, BindingKind};

use super::{Expected, Terms};
use crate::constraint::{Origin, Reason, ScopeKind, ScopeOrigin, coercible};
use crate::declarations::{DeclaredClass, DeclaredInstance, InstanceBody};
use crate::interface::{Class, Method, Minimal};
use crate::kinds::Signature;
use crate::typed::{self, Abstraction, Binding, Expr, Variable};

/// A class at the types of one instance.
struct ClassAt {
    class: &'static Class,
    predicate: Type,
    substitution: Substitution,
    span: Span,
}

impl ClassAt {
    /// Applies a method or a default method to the types of the class's variables and to its dictionary.
    fn select(&self, function: Expr, dictionary: crate::EvidenceId) -> Expr {
        let types = self.class.variables.iter().map(|variable| self.substitution.apply(variable.ty())).collect();
        function.apply(types, vec![Expr::Evidence(dictionary)])
    }
}

impl Terms<'_, '_> {
    pub(super) fn default_methods(&mut self, declared: &DeclaredClass) {
        let class = declared.class;
        self.checker.enter_scope(ScopeOrigin::new(declared.span, ScopeKind::Class));
        self.checker.adopt_skolems(&class.variables);
        self.checker.bind_type_variables(&declared.scope);
        let abstraction =
            Abstraction { variables: class.variables.clone(), givens: vec![self.checker.assume(class.predicate())] };
        let defaults = by_method(&declared.body.defaults);
        for (method, signature) in class.methods.iter().zip(&declared.default_signatures) {
            if let (Some(default), Some(binding)) = (method.default, defaults.get(&method.name)) {
                let value = abstraction.clone().around(self.method_body(binding, signature));
                let variable = Variable::Global(default.name, self.global(default.name, binding.span).1);
                self.output.bindings.push(Binding::Value { variable, value, inline: binding.binders[0].inline });
            }
        }
        self.checker.leave_scope();
    }

    pub(super) fn instance(&mut self, declared: &DeclaredInstance) {
        let (instance, span) = (declared.instance, declared.span);
        let Some(class) = self.checker.environment.class(instance.class) else { return };
        self.in_derived_code = !matches!(declared.body, InstanceBody::Methods(Cow::Borrowed(_)));
        let at = self.class_at(class, instance.predicate(), span);
        let origin = Origin::new(span, Reason::Construct("the superclasses of this instance"));
        let required: Vec<Type> = class.superclasses.iter().map(|&ty| at.substitution.apply(ty)).collect();
        // A context about the head's own types may be built from this dictionary, so its superclasses would loop.
        let about_head = |given: &Type| given.as_con().is_some_and(|(_, types)| *types == instance.arguments[..]);
        let may_loop = instance.variables.is_empty() && instance.context.iter().any(about_head);
        let if_global =
            |ty: &Type| (may_loop && !instance.context.contains(ty)).then(|| self.checker.want(*ty, origin));
        let global: Vec<_> = required.iter().map(if_global).collect();
        self.checker.enter_scope(ScopeOrigin::new(span, ScopeKind::Instance));
        self.checker.adopt_skolems(&instance.variables);
        self.checker.bind_type_variables(&declared.scope);
        let givens = instance.context.iter().map(|&predicate| self.checker.assume(predicate)).collect();
        let abstraction = Abstraction { variables: instance.variables.clone(), givens };
        let superclass = |(ty, global): (Type, Option<_>)| global.unwrap_or_else(|| self.checker.want(ty, origin));
        let superclasses = required.into_iter().zip(global).map(superclass).collect();
        let written = match &declared.body {
            InstanceBody::Methods(bindings) => by_method(bindings),
            InstanceBody::Via(_) => FxHashMap::default(),
        };
        let mut methods = Vec::new();
        for method in &class.methods {
            let (ty, binding) = (at.substitution.apply(method.ty), written.get(&method.name));
            let value = match (&declared.body, binding) {
                (InstanceBody::Via(representation), _) => self.coerced_method(method, ty, class, *representation, span),
                (_, Some(binding)) => self.written_method(binding, ty, span),
                (_, None) => self.omitted_method(method, ty, &at),
            };
            let name = instance.name.prefixed(&format!("$c{}", method.name));
            let ty = Type::forall(&instance.variables, Type::qualified(&instance.context, ty));
            let (value, inline) =
                (abstraction.clone().around(value), binding.and_then(|binding| binding.binders[0].inline));
            self.output.bindings.push(Binding::Value { variable: Variable::Global(name, ty), value, inline });
            methods.push((name, ty));
        }
        self.checker.leave_scope();
        let is_defined = |name: Name| written.contains_key(&name) || name.as_str().starts_with('_');
        if !self.in_derived_code && !class.minimal.is_met(&is_defined) {
            let missing = describe_missing(&class.minimal, &is_defined, false);
            let message = format!("the instance `{}` does not define {missing}", instance.predicate());
            self.checker.report(Diagnostic::warning("missing-methods", span, message));
        }
        self.in_derived_code = false;
        self.output.instances.push(typed::Instance {
            dictionary: instance.name,
            ty: instance.ty(),
            abstraction,
            class: class.name,
            arguments: instance.arguments.clone(),
            superclasses,
            methods,
        });
    }

    fn class_at(&mut self, class: &'static Class, predicate: Type, span: Span) -> ClassAt {
        let arguments = predicate.as_con().map_or(&[][..], |(_, arguments)| arguments);
        ClassAt { class, predicate, substitution: self.checker.class_substitution(class, arguments), span }
    }

    fn method_body(&mut self, binding: &ast::Binding, signature: &Signature) -> Expr {
        match &binding.kind {
            BindingKind::Function(clauses) => self.function_with_signature(binding, clauses, signature),
            _ => self.faulty(binding.span, "a method must be defined as a function or a variable"),
        }
    }

    fn written_method(&mut self, binding: &ast::Binding, ty: Type, instance: Span) -> Expr {
        let Some(written) = &binding.binders[0].signature else {
            return self.method_body(binding, &Signature { ty, variables: Vec::new(), span: instance });
        };
        let signature = self.checker.read_signature(written);
        let body = self.method_body(binding, &signature);
        self.subsume(body, signature.ty, Expected::new(ty, Reason::Signature(instance)), signature.span)
    }

    fn omitted_method(&mut self, method: &Method, ty: Type, at: &ClassAt) -> Expr {
        let Some(default) = method.default else {
            return Expr::Throw(known::missing_method_error(), format!("{}|{}", at.span, method.name), ty);
        };
        let reason = Reason::Construct("a default method of this instance");
        let dictionary = self.checker.want(at.predicate, Origin::new(at.span, reason));
        let function = at.select(self.global(default.name, at.span).0, dictionary);
        self.subsume(function, at.substitution.apply(default.ty), Expected::new(ty, reason), at.span)
    }

    /// The method of the instance for the representation, which a newtype shares.
    fn coerced_method(
        &mut self,
        method: &Method,
        ty: Type,
        class: &'static Class,
        representation: Type,
        span: Span,
    ) -> Expr {
        let origin = Origin::new(span, Reason::Construct("this derived instance"));
        let at = self.class_at(class, representation, span);
        self.checker.want(coercible(at.substitution.apply(method.ty), ty), origin);
        let dictionary = self.checker.want(representation, origin);
        at.select(self.global(method.name, span).0, dictionary)
    }
}

fn by_method(bindings: &[ast::Binding]) -> FxHashMap<Name, &ast::Binding> {
    bindings.iter().map(|binding| (binding.binders[0].name.name(), binding)).collect()
}

/// What is left of a `MINIMAL` formula that is not met.
fn describe_missing(minimal: &Minimal, is_defined: &dyn Fn(Name) -> bool, nested: bool) -> String {
    let (parts, separator) = match minimal {
        Minimal::Method(name) => return format!("`{name}`"),
        Minimal::All(parts) => (parts, " and "),
        Minimal::Any(parts) => (parts, " or "),
    };
    let missing: Vec<&Minimal> = parts.iter().filter(|part| !part.is_met(is_defined)).collect();
    let several = missing.len() > 1;
    let parts: Vec<String> = missing.iter().map(|part| describe_missing(part, is_defined, nested || several)).collect();
    if nested && several { format!("({})", parts.join(separator)) } else { parts.join(separator) }
}
