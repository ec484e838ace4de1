//! Binding groups, pattern bindings and lazy patterns.
//!
//! Note [Lazy patterns share one match]
//! `~pattern` with the variables `x` and `y` becomes
//! `let t = case value of pattern -> (x, y); x = case t of (x, _) -> x; y = case t of (_, y) -> y`.
//! `x` and `y` are selector thunks, which the collector evaluates, so that one does not keep the other alive. Where
//! the pattern is itself a tuple of variables, or has only one, no tuple is built.

use tenon_core::{Alt, Expr, Pattern as Tag, Rep, Type, Var, builtin, known};
use tenon_support::{Name, symbol};
use tenon_syntax::ast::InlinePragma;
use tenon_typecheck::typed::{
    self, Abstraction, Binding, Constructor, Group, Local, Pattern, PatternBinding, Variable,
};

use super::library;
use crate::{Desugarer, pragma};

/// A variable that is being defined: a local one, or a top-level name with its type.
#[derive(Clone, Copy)]
enum Target {
    Local(Var),
    Global(Name, Type),
}

impl Target {
    fn reference(self) -> Expr {
        match self {
            Target::Local(var) => Expr::Var(var),
            Target::Global(name, ty) => Expr::Global(name, ty),
        }
    }
}

/// A pattern that is matched when one of its variables is needed.
struct LazyMatch<'t> {
    abstraction: &'t Abstraction,
    pattern: &'t Pattern,
    ty: Type,
    /// Each variable of the pattern, and what is defined as it.
    exports: Vec<(Local, Target)>,
    failure: &'t str,
    /// The match must be made even if no variable is needed.
    strict: bool,
}

impl Desugarer<'_> {
    /// Defines every top-level value, and last of all the evidence that the module shares.
    pub(crate) fn values(&mut self, module: &typed::Module) {
        for binding in &module.bindings {
            match binding {
                Binding::Value { variable: Variable::Global(name, ty), value, inline } => {
                    let body = self.expr(value);
                    self.define(*name, self.core_type(*ty), body, pragma::inline(*inline));
                }
                Binding::Pattern(binding) if !binding.exports.is_empty() => self.top_level_pattern(binding),
                _ => {}
            }
        }
        self.shared_evidence();
    }

    fn top_level_pattern(&mut self, binding: &PatternBinding) {
        for (target, body) in self.pattern_binding(binding).0 {
            if let Target::Global(name, ty) = target {
                let defines = |variable| matches!(variable, Variable::Global(defined, _) if defined == name);
                let inline = binding.exports.iter().find(|export| defines(export.1)).and_then(|export| export.2);
                self.define(name, ty, body, pragma::inline(inline));
            }
        }
    }

    pub(super) fn let_groups(&mut self, groups: &[Group], body: impl FnOnce(&mut Self) -> Expr) -> Expr {
        let Some((group, later)) = groups.split_first() else { return body(self) };
        if let ([Binding::Pattern(binding)], false) = (&group.bindings[..], group.recursive)
            && binding.abstraction.is_empty()
            && self.is_strict(binding)
        {
            return self.strict_binding(binding, |this| this.let_groups(later, body));
        }
        group.bindings.iter().for_each(|binding| self.declare(binding));
        let (mut definitions, mut forced) = (Vec::new(), Vec::new());
        for binding in &group.bindings {
            match binding {
                Binding::Value { variable, value, .. } => definitions.push((self.target(*variable), self.expr(value))),
                Binding::Implicit(given, value) => {
                    definitions.push((Target::Local(self.terms.givens[&given.id]), self.expr(value)));
                }
                Binding::Pattern(binding) => {
                    let (selections, whole) = self.pattern_binding(binding);
                    definitions.extend(selections);
                    forced.extend(whole);
                }
            }
        }
        let body = self.let_groups(later, body);
        let body = forced.into_iter().rfold(body, |body, whole| self.switch(whole, vec![Alt::default(body)]));
        bind_all(definitions, group.recursive, body)
    }

    /// Binds the variables of `~pattern` around `body`.
    pub(super) fn lazy_pattern(
        &mut self,
        value: Var,
        pattern: &Pattern,
        failure: &str,
        body: impl FnOnce(&mut Self) -> Expr,
    ) -> Expr {
        let mut locals = Vec::new();
        pattern.collect_locals(&mut locals);
        let export = |local: &Local| (*local, Target::Local(self.supply.fresh(local.name, self.core_type(local.ty))));
        let exports: Vec<(Local, Target)> = locals.iter().map(export).collect();
        let abstraction = &Abstraction::default();
        let lazy = LazyMatch { abstraction, pattern, ty: value.ty, exports: exports.clone(), failure, strict: false };
        let (definitions, _) = self.selections(&lazy, |_| value.into());
        for (local, target) in exports {
            if let Target::Local(var) = target {
                self.terms.locals.insert(local.id, var);
            }
        }
        bind_all(definitions, false, body(self))
    }

    /// Makes the variables of a local binding, before anything that may mention them is translated.
    fn declare(&mut self, binding: &Binding) {
        let mut declare = |variable: Variable, inline: Option<InlinePragma>| {
            if let Variable::Local(local) = variable {
                let var =
                    Var { inline: pragma::inline(inline), ..self.supply.fresh(local.name, self.core_type(local.ty)) };
                self.terms.locals.insert(local.id, var);
            }
        };
        match binding {
            Binding::Value { variable, inline, .. } => declare(*variable, *inline),
            Binding::Pattern(binding) => binding.exports.iter().for_each(|export| declare(export.1, export.2)),
            Binding::Implicit(given, _) => {
                self.bind_given(*given);
            }
        }
    }

    fn target(&self, variable: Variable) -> Target {
        match variable {
            Variable::Local(local) => Target::Local(self.terms.locals[&local.id]),
            Variable::Global(name, ty) => Target::Global(name, self.core_type(ty)),
        }
    }

    fn is_strict(&self, binding: &PatternBinding) -> bool {
        matches!(binding.pattern, Pattern::Bang(_))
            || binding.exports.iter().any(|export| Rep::of(self.core_type(export.0.ty)) != Rep::Lifted)
    }

    /// `case value of pattern -> body`
    fn strict_binding(&mut self, binding: &PatternBinding, body: impl FnOnce(&mut Self) -> Expr) -> Expr {
        let value = self.expr(&binding.value);
        let success = |this: &mut Self| {
            for (matched, variable, _) in &binding.exports {
                if let Variable::Local(exported) = variable {
                    this.terms.locals.insert(exported.id, this.terms.locals[&matched.id]);
                }
            }
            body(this)
        };
        let failure = |_: &mut Self| library::throw(known::pattern_error(), &binding.failure, Type::any());
        self.match_value(value, binding.ty, &binding.pattern, success, failure)
    }

    /// The definitions that a pattern binding stands for, and the one among them that a bang forces.
    fn pattern_binding(&mut self, binding: &PatternBinding) -> (Vec<(Target, Expr)>, Option<Var>) {
        let lazy = LazyMatch {
            abstraction: &binding.abstraction,
            pattern: &binding.pattern,
            ty: binding.ty,
            exports: binding.exports.iter().map(|export| (export.0, self.target(export.1))).collect(),
            failure: &binding.failure,
            strict: matches!(binding.pattern, Pattern::Bang(_)),
        };
        let (definitions, whole) = self.selections(&lazy, |this| this.expr(&binding.value));
        match whole {
            Some(Target::Local(whole)) if lazy.strict => (definitions, Some(whole)),
            _ => (definitions, None),
        }
    }

    /// See Note [Lazy patterns share one match]. Also gives the definition whose evaluation makes the match.
    fn selections(
        &mut self,
        lazy: &LazyMatch,
        value: impl FnOnce(&mut Self) -> Expr,
    ) -> (Vec<(Target, Expr)>, Option<Target>) {
        if lazy.exports.is_empty() && !lazy.strict {
            return (Vec::new(), None);
        }
        let (type_params, params) = self.bind_abstraction(lazy.abstraction);
        let value = value(self);
        let is_variable = matches!(lazy.pattern, Pattern::Bang(inner) if inner.as_variable().is_some());
        if let [(local, target)] = lazy.exports[..]
            && (!lazy.strict || is_variable)
        {
            let selected = self.match_or_throw(lazy, value, local.ty, |this| this.terms.locals[&local.id].into());
            return (vec![(target, Expr::lambda(type_params, params, selected))], Some(target));
        }
        let (whole, components) = match tuple_of_variables(lazy.pattern) {
            Some(components) => (value, components),
            None => {
                let components: Vec<_> = lazy.exports.iter().map(|(local, _)| (Some(local.id), local.ty)).collect();
                let tuple = |this: &mut Self| {
                    let field = |(local, _): &(Local, Target)| this.terms.locals[&local.id].into();
                    let types = components.iter().map(|(_, ty)| this.core_type(*ty)).collect();
                    Expr::Con(builtin::tuple(components.len()), types, lazy.exports.iter().map(field).collect())
                };
                (self.match_or_throw(lazy, value, Type::any(), tuple), components)
            }
        };
        let types: Vec<Type> = components.iter().map(|(_, ty)| self.core_type(*ty)).collect();
        let tuple_type = builtin::tuple_type(builtin::TupleKind::Boxed, &types);
        let evidence: Vec<Type> = params.iter().map(|param| param.ty).collect();
        let shared_type = Type::forall(&type_params, Type::funs(&evidence, tuple_type));
        let shared = match lazy.exports.first() {
            Some((_, Target::Global(name, _))) => Target::Global(name.prefixed("$match"), shared_type),
            _ => Target::Local(self.supply.fresh(symbol!("matched"), shared_type)),
        };
        let mut definitions = vec![(shared, Expr::lambda(type_params, params, whole))];
        for &(local, target) in &lazy.exports {
            let index = components.iter().position(|(id, _)| *id == Some(local.id)).expect("it is in the pattern");
            let (type_params, params) = self.bind_abstraction(lazy.abstraction);
            let arguments: Vec<Type> = type_params.iter().map(|var| var.ty()).collect();
            let tuple = shared.reference().apply(&arguments, params.iter().copied().map(Expr::Var).collect());
            let fields: Vec<Var> = types.iter().map(|&ty| self.supply.fresh(local.name, ty)).collect();
            let alt = Alt::new(Tag::Con(builtin::tuple(types.len())), fields.clone(), fields[index].into());
            let selected = Expr::case(tuple, self.supply.fresh(symbol!("tuple"), tuple_type), vec![alt]);
            definitions.push((target, Expr::lambda(type_params, params, selected)));
        }
        (definitions, Some(shared))
    }

    fn match_or_throw(
        &mut self,
        lazy: &LazyMatch,
        value: Expr,
        ty: Type,
        body: impl FnOnce(&mut Self) -> Expr,
    ) -> Expr {
        let failure = |this: &mut Self| library::throw(known::pattern_error(), lazy.failure, this.core_type(ty));
        self.match_value(value, lazy.ty, lazy.pattern, body, failure)
    }
}

/// For a boxed tuple of variables and wildcards: each component's variable, and its type.
fn tuple_of_variables(pattern: &Pattern) -> Option<Vec<(Option<u32>, Type)>> {
    let Pattern::Constructor(tuple) = pattern else { return None };
    if tuple.constructor != Constructor::Plain(builtin::tuple(tuple.fields.len())) {
        return None;
    }
    let component = |(field, ty): &(Pattern, Type)| match field {
        Pattern::Wildcard => Some((None, *ty)),
        _ => field.as_variable().map(|local| (Some(local.id), *ty)),
    };
    tuple.fields.iter().map(component).collect()
}

fn bind_all(definitions: Vec<(Target, Expr)>, recursive: bool, body: Expr) -> Expr {
    let locals = definitions.into_iter().filter_map(|(target, value)| match target {
        Target::Local(var) => Some((var, value)),
        Target::Global(..) => None,
    });
    if recursive {
        Expr::LetRec(locals.collect(), Box::new(body))
    } else {
        locals.rfold(body, |body, (var, value)| Expr::let_in(var, value, body))
    }
}
