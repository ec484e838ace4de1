//! Pattern synonyms. Each is a matcher, and perhaps a builder and selectors.
//!
//! The matcher of `pattern P :: required => provided => a -> T` has the type `required => T -> Answer`, where `Answer`
//! is a data type made for it: one constructor for no match, and one that holds the existential types, the provided
//! evidence and the arguments. A use of `P` is then a view pattern, and the optimiser removes the answer as it removes
//! any other constructor that is built only to be matched.

use tenon_core::{ConKind, ConSpec, DataCon, Rep, Substitution, TyVar, Type, TypeNode, builtin};
use tenon_support::{Name, Namespace, Span, symbol};
use tenon_syntax::ast::{self, BindingKind, TypeKind};

use super::matches::generated_match;
use super::pattern::Opened;
use super::{Expected, Terms};
use crate::EvidenceId;
use crate::constraint::{Origin, Reason, ScopeKind, ScopeOrigin, equality};
use crate::interface::{PatternSynonym, ValueKind, variable_types};
use crate::typed::{Abstraction, Binding, Clause, Constructor, Expr, Local, MatchContext, Pattern, Variable};

/// A synonym's type and what its matcher is made from.
struct Matcher {
    synonym: PatternSynonym,
    abstraction: Abstraction,
    pattern: Pattern,
    /// The types for the existentials, and the evidence and arguments, of a successful answer.
    answer: (Vec<Type>, Vec<Expr>),
}

impl Terms<'_, '_> {
    /// Checks the component if it has a pattern synonym, and says whether it has.
    pub(super) fn synonym_component(&mut self, component: &ast::Component) -> bool {
        let as_synonym = |binding: &'_ ast::Binding| matches!(binding.kind, BindingKind::PatternSynonym(_));
        let Some(binding) = component.bindings.iter().find(|binding| as_synonym(binding)) else { return false };
        match &binding.kind {
            BindingKind::PatternSynonym(written) if !component.recursive => self.define_synonym(written, binding),
            _ => {
                let message =
                    format!("the pattern synonym `{}` is defined in terms of itself", binding.binders[0].name);
                self.checker.error(binding.span, message);
                for binder in component.bindings.iter().flat_map(|binding| &binding.binders) {
                    self.checker.environment.define_value(binder.name.name(), Type::any(), ValueKind::Ordinary);
                }
            }
        }
        true
    }

    fn define_synonym(&mut self, written: &ast::PatternSynonym, binding: &ast::Binding) {
        let span = binding.span;
        let Matcher { synonym, abstraction, pattern, answer } = match &binding.binders[0].signature {
            Some(signature) => self.check_matcher(written, signature),
            None => self.infer_matcher(written, span),
        };
        let [no, yes] = answers(&synonym).map(|con| Expr::Constructor(Constructor::Plain(con)));
        let clauses = vec![
            Clause::new(vec![pattern], yes.apply(answer.0, answer.1), span),
            Clause::new(vec![Pattern::Wildcard], no, span),
        ];
        let function = Expr::Function(generated_match(synonym.result, answer_type(synonym.name), clauses, span));
        let (variable, inline) = (matcher(&synonym), binding.binders[0].inline);
        self.output.bindings.push(Binding::Value { variable, value: abstraction.around(function), inline });
        self.checker.environment.define_pattern_synonym(synonym.clone());
        for (index, &selector) in synonym.fields.iter().enumerate() {
            self.define_selector(&synonym, index, selector, span);
        }
    }

    fn check_matcher(&mut self, written: &ast::PatternSynonym, signature: &ast::SigType) -> Matcher {
        let synonym = self.read_synonym_signature(written, signature);
        let (span, reason) = (written.pattern.span, Reason::Signature(signature.body.span));
        self.checker.enter_scope(ScopeOrigin::new(signature.body.span, ScopeKind::Signature(written.name.text)));
        let abstraction = self.assume_all(synonym.universals.clone(), &synonym.required);
        let mark = self.mark();
        let pattern = self.pattern(&written.pattern, synonym.result);
        let mut substitution = Substitution::default();
        let existentials = self.checker.instantiate_variables(&synonym.existentials, &mut substitution);
        let origin = Origin::new(span, Reason::Construct("what this pattern synonym provides"));
        let provide = |&predicate: &Type| Expr::Evidence(self.checker.want(substitution.apply(predicate), origin));
        let mut values: Vec<Expr> = synonym.provided.iter().map(provide).collect();
        for (parameter, &ty) in written.parameters.iter().zip(&synonym.arguments) {
            values.push(self.check(&ast::Expr::ident(*parameter), Expected::new(substitution.apply(ty), reason)));
        }
        self.leave(mark);
        self.checker.leave_scope();
        Matcher { synonym, abstraction, pattern, answer: (existentials, values) }
    }

    fn read_synonym_signature(&mut self, written: &ast::PatternSynonym, signature: &ast::SigType) -> PatternSynonym {
        let read = self.checker.read_unchecked_signature(signature);
        let (mut variables, mut context, mut result) = (Vec::new(), Vec::new(), read.ty);
        while let Some(polymorphic) = self.checker.as_polymorphic(result) {
            if let TypeNode::Qual(predicate, rest) = *polymorphic.node() {
                context.push(predicate);
                result = rest;
            } else {
                let (opened, rest) = polymorphic.skolemise();
                variables.extend(opened);
                result = rest;
            }
        }
        self.checker
            .bind_type_variables(&read.variables.iter().copied().zip(variable_types(&variables)).collect::<Vec<_>>());
        let mut next_argument = |_| {
            let argument;
            (argument, result) = self.as_function(result).unwrap_or_else(|| {
                let message = format!("the signature of `{}` has fewer arguments than its definition", written.name);
                self.checker.error(read.span, message);
                (Type::any(), Type::any())
            });
            argument
        };
        let arguments = written.parameters.iter().map(&mut next_argument).collect();
        // The first `forall` and the first context are the universal ones. An implicit variable is universal where
        // the result or that context mentions it.
        let (explicit, rest) = match &signature.body.kind {
            TypeKind::Forall { binders, body, .. } => (binders.len(), &**body),
            _ => (0, &signature.body),
        };
        let required_count = if let TypeKind::Qualified(first, _) = &rest.kind { first.len() } else { 0 };
        let provided = context.split_off(required_count.min(context.len()));
        let mut mentioned = Vec::new();
        context.iter().chain([&result]).for_each(|ty| ty.collect_vars(&mut mentioned));
        mentioned.extend(variables.iter().skip(signature.implicit.len()).take(explicit));
        mentioned.clone().iter().for_each(|variable| variable.kind().collect_vars(&mut mentioned));
        let (universals, existentials) = variables.into_iter().partition(|variable| mentioned.contains(variable));
        PatternSynonym { universals, required: context, existentials, provided, arguments, ..untyped(written, result) }
    }

    fn infer_matcher(&mut self, written: &ast::PatternSynonym, span: Span) -> Matcher {
        self.checker.enter_scope(ScopeOrigin::new(span, ScopeKind::Inferred));
        let (mark, scrutinee) = (self.mark(), self.checker.fresh_meta());
        let pattern = self.pattern(&written.pattern, scrutinee);
        let heads: Vec<_> = written.parameters.iter().map(|parameter| self.variable(parameter)).collect();
        self.leave(mark);
        let types: Vec<Type> = heads.iter().map(|head| head.ty).chain([scrutinee]).collect();
        let general = self.checker.generalise(&types, false);
        let (mut existentials, mut provided) = (Vec::new(), Vec::new());
        self.collect_provided(&pattern, &mut existentials, &mut provided);
        let result = self.checker.zonk(scrutinee);
        let synonym = PatternSynonym {
            universals: general.variables.clone(),
            required: general.givens.iter().map(|given| self.checker.zonk(given.predicate)).collect(),
            existentials,
            provided: provided.iter().map(|&(predicate, _)| self.checker.zonk(predicate)).collect(),
            arguments: heads.iter().map(|head| self.checker.zonk(head.ty)).collect(),
            ..untyped(written, result)
        };
        let evidence = provided.into_iter().map(|(_, id)| Expr::Evidence(id));
        let answer =
            (variable_types(&synonym.existentials), evidence.chain(heads.into_iter().map(|head| head.term)).collect());
        Matcher {
            synonym,
            abstraction: Abstraction { variables: general.variables, givens: general.givens },
            pattern,
            answer,
        }
    }

    /// What the constructors of a pattern bring into scope.
    fn collect_provided(
        &self,
        pattern: &Pattern,
        existentials: &mut Vec<TyVar>,
        provided: &mut Vec<(Type, EvidenceId)>,
    ) {
        match pattern {
            Pattern::Bind(_, inner) | Pattern::Bang(inner) => self.collect_provided(inner, existentials, provided),
            Pattern::View(view) => self.collect_provided(&view.pattern, existentials, provided),
            Pattern::Constructor(inner) => {
                existentials.extend(&inner.bound.variables);
                provided.extend(inner.bound.givens.iter().map(|given| (given.predicate, given.id)));
                if let Constructor::Declared(name) = inner.constructor
                    && let Some(declared) = self.checker.environment.constructor(name)
                {
                    let variables = [&declared.universals[..], &declared.existentials].concat();
                    let types = [inner.arguments.clone(), variable_types(&inner.bound.variables)].concat();
                    let refined =
                        |&(variable, ty): &(TyVar, Type)| equality(variable.ty(), ty).substitute(&variables, &types);
                    provided.extend(declared.equalities.iter().map(|pair| (refined(pair), EvidenceId::TRIVIAL)));
                }
                inner.fields.iter().for_each(|(field, _)| self.collect_provided(field, existentials, provided));
            }
            Pattern::Wildcard | Pattern::Lazy(..) | Pattern::Literal(_) | Pattern::Number(..) => {}
        }
    }

    /// Makes these the skolems and the givens of the innermost scope.
    fn assume_all(&mut self, variables: Vec<TyVar>, context: &[Type]) -> Abstraction {
        self.checker.adopt_skolems(&variables);
        Abstraction { variables, givens: context.iter().map(|&predicate| self.checker.assume(predicate)).collect() }
    }

    fn define_selector(&mut self, synonym: &PatternSynonym, index: usize, selector: Name, span: Span) {
        let mut mentioned = Vec::new();
        synonym.arguments[index].collect_vars(&mut mentioned);
        let has_selector = !mentioned.iter().any(|variable| synonym.existentials.contains(variable));
        let field = if has_selector { synonym.arguments[index] } else { Type::any() };
        let ty =
            Type::forall(&synonym.universals, Type::qualified(&synonym.required, Type::fun(synonym.result, field)));
        self.checker.environment.define_value(
            selector,
            ty,
            ValueKind::PatternField { synonym: synonym.name, has_selector },
        );
        if !has_selector {
            return;
        }
        let value = self.generally(Expected::plain(ty), span, |this, expected| {
            let (record, result) = this.split_function(expected.ty, Origin::new(span, Reason::Expression));
            let mark = this.mark();
            let opened = this.open_synonym(synonym.name, record, Origin::new(span, Reason::Pattern));
            let locals: Vec<Local> = opened.fields.iter().map(|&ty| this.fresh_local(selector.text(), ty)).collect();
            let body = Expr::local(locals[index]);
            this.leave(mark);
            let clause =
                Clause::new(vec![opened.with_fields(locals.into_iter().map(Pattern::variable).collect())], body, span);
            Expr::Function(generated_match(record, result, vec![clause], span))
        });
        self.output.bindings.push(Binding::value(Variable::Global(selector, ty), value));
    }

    /// Builders are checked after all other bindings, which may use them.
    pub(super) fn check_builder(&mut self, written: &ast::PatternSynonym, binding: &ast::Binding) {
        let synonym = self.checker.environment.pattern_synonym(written.name.name());
        let (Some(synonym), ast::Builder::Explicit(clauses)) = (synonym, &written.builder) else { return };
        let (span, name) = (binding.span, written.name.text);
        self.checker.enter_scope(ScopeOrigin::new(span, ScopeKind::Signature(name)));
        let variables = [&synonym.universals[..], &synonym.existentials].concat();
        let abstraction = self.assume_all(variables, &[&synonym.required[..], &synonym.provided].concat());
        let expected = Expected::new(Type::funs(&synonym.arguments, synonym.result), Reason::Signature(span));
        let mut value = self.function(clauses, MatchContext::Function(name), expected, span);
        self.checker.leave_scope();
        if builder_takes_unit(synonym) {
            let ignored = self.fresh_local(symbol!("unit"), builtin::unit_type());
            value = super::matches::lambda(ignored, value, synonym.result, span);
        }
        let (variable, inline) = (builder(synonym), binding.binders[0].inline);
        self.output.bindings.push(Binding::Value { variable, value: abstraction.around(value), inline });
    }

    /// A pattern synonym as an expression.
    pub(super) fn synonym_builder(&mut self, name: Name, span: Span) -> (Expr, Type) {
        match self.checker.environment.pattern_synonym(name) {
            Some(synonym) if builder_takes_unit(synonym) && synonym.has_builder => {
                let variable = builder(synonym);
                let (function, ty) =
                    self.instantiate(Expr::Variable(variable), variable.ty(), Origin::new(span, Reason::Expression));
                (function.call([unit()]), ty.as_function().map_or(ty, |(_, result)| result))
            }
            Some(synonym) if synonym.has_builder => (Expr::Variable(builder(synonym)), builder(synonym).ty()),
            Some(_) => {
                (self.faulty(span, format!("the pattern synonym `{name}` can only be matched, not built")), Type::any())
            }
            None => (self.faulty(span, recursive_use(name)), Type::any()),
        }
    }

    pub(super) fn open_synonym(&mut self, name: Name, scrutinee: Type, origin: Origin) -> Opened {
        let Some(synonym) = self.checker.environment.pattern_synonym(name) else {
            self.checker.error(origin.span, recursive_use(name));
            let (constructor, bound) = (Constructor::Declared(name), Abstraction::default());
            return Opened { constructor, arguments: Vec::new(), bound, fields: Vec::new(), synonym: None };
        };
        let mut substitution = Substitution::default();
        let universals = self.checker.instantiate_variables(&synonym.universals, &mut substitution);
        self.checker.unify(substitution.apply(synonym.result), scrutinee, origin);
        let occurrence = Origin::new(origin.span, Reason::Construct("this pattern"));
        let require = |&predicate: &Type| Expr::Evidence(self.checker.want(substitution.apply(predicate), occurrence));
        let function =
            Expr::Variable(matcher(synonym)).apply(universals, synonym.required.iter().map(require).collect());
        if !synonym.existentials.is_empty() || !synonym.provided.is_empty() {
            self.checker.enter_scope(ScopeOrigin::new(origin.span, ScopeKind::Pattern(name)));
            self.open_scopes += 1;
        }
        let variables = self.checker.skolemise_variables(&synonym.existentials, &mut substitution);
        let givens =
            synonym.provided.iter().map(|&predicate| self.checker.assume(substitution.apply(predicate))).collect();
        Opened {
            constructor: Constructor::Plain(answers(synonym)[1]),
            arguments: Vec::new(),
            bound: Abstraction { variables, givens },
            fields: synonym.arguments.iter().map(|&ty| substitution.apply(ty)).collect(),
            synonym: Some((name, function, answer_type(name))),
        }
    }
}

fn recursive_use(name: Name) -> String {
    format!("the pattern synonym `{name}` is used in a definition that it depends on; give that a type signature")
}

fn unit() -> Expr {
    Expr::Constructor(Constructor::Plain(builtin::tuple(0)))
}

/// A synonym with no quantifiers or arguments yet.
fn untyped(written: &ast::PatternSynonym, result: Type) -> PatternSynonym {
    PatternSynonym {
        name: written.name.name(),
        universals: Vec::new(),
        required: Vec::new(),
        existentials: Vec::new(),
        provided: Vec::new(),
        arguments: Vec::new(),
        result,
        fields: written.selectors.iter().map(ast::Ident::name).collect(),
        has_builder: !matches!(written.builder, ast::Builder::None),
    }
}

fn matcher(synonym: &PatternSynonym) -> Variable {
    let function = Type::fun(synonym.result, answer_type(synonym.name));
    Variable::Global(
        synonym.name.prefixed("$match"),
        Type::forall(&synonym.universals, Type::qualified(&synonym.required, function)),
    )
}

fn builder(synonym: &PatternSynonym) -> Variable {
    let arguments = if builder_takes_unit(synonym) { &[builtin::unit_type()] } else { &synonym.arguments[..] };
    let context = [&synonym.required[..], &synonym.provided].concat();
    let body = Type::qualified(&context, Type::funs(arguments, synonym.result));
    Variable::Global(
        synonym.name.prefixed("$build"),
        Type::forall(&[&synonym.universals[..], &synonym.existentials].concat(), body),
    )
}

/// A top-level value has to be lifted.
fn builder_takes_unit(synonym: &PatternSynonym) -> bool {
    synonym.arguments.is_empty() && Rep::of(synonym.result) != Rep::Lifted
}

fn answer_name(synonym: Name) -> Name {
    Name::new(synonym.module(), Namespace::Type, synonym.prefixed("$Answer").text())
}

fn answer_type(synonym: Name) -> Type {
    Type::con(answer_name(synonym), &[])
}

/// The constructors for no match and for a match. Of a field's type they keep only what gives its representation, so
/// that they come out the same before and after the synonym's own type is solved.
fn answers(synonym: &PatternSynonym) -> [DataCon; 2] {
    let fields: Vec<Type> =
        synonym.provided.iter().chain(&synonym.arguments).copied().map(builtin::representative).collect();
    let variables: Vec<TyVar> =
        synonym.existentials.iter().map(|_| TyVar::new(symbol!("e"), builtin::lifted_kind())).collect();
    let (name, result) = (synonym.name, answer_type(synonym.name));
    let matched = ConSpec {
        existentials: variables.len() as u32,
        refines_types: !synonym.provided.is_empty(),
        ..ConSpec::lazy(name.prefixed("$Is"), &variables, &fields, result)
    };
    let declared = DataCon::declare(
        answer_name(name),
        ConKind::Data,
        vec![ConSpec::lazy(name.prefixed("$Not"), &[], &[], result), matched],
    );
    [declared[0], declared[1]]
}
