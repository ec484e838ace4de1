//! Deriving. A stock instance gets generated syntax for its methods, which is then checked like written code.

mod compare;
mod context;
mod data;
mod enumerate;
mod functor;
mod generic;
mod stock;
mod subject;
mod text;
mod writer;

use std::borrow::Cow;

use stock::Stock;
use subject::Subject;
use tenon_core::{Substitution, TyVar, Type, TypeNode, known};
use tenon_support::{Diagnostic, Span};
use tenon_syntax::Extension;
use tenon_syntax::ast::{self, DerivingStrategy, SigType};
use writer::Writer;

use crate::checker::Checker;
use crate::declarations::{DeclaredData, DeclaredInstance, InstanceBody};
use crate::interface::{Class, Equation, Instance, variable_types};

/// An instance that a deriving clause or a standalone declaration asks for.
struct Request {
    /// Its name is not chosen yet.
    instance: Instance,
    class: &'static Class,
    /// How many arguments the class leaves its type without.
    arity: usize,
    strategy: Option<Strategy>,
    is_standalone: bool,
    infers_context: bool,
    span: Span,
}

#[derive(Clone, Copy)]
enum Strategy {
    Stock,
    Newtype,
    AnyClass,
    Via(Type),
}

/// Where the methods of an instance come from.
enum Mechanism {
    Stock(Stock, Subject),
    /// The instance of this other type, which has the same representation.
    Coerced(Type),
    Defaults,
}

type Outcome<T> = Result<T, String>;

pub(crate) fn derive_instances<'m>(
    checker: &mut Checker,
    module: &'m ast::Module,
    data_types: &[DeclaredData<'m>],
) -> Vec<DeclaredInstance<'m>> {
    let mut requests = Vec::new();
    for declared in data_types {
        for clause in &declared.body.deriving {
            checker.bind_type_variables(&declared.scope);
            let (_, strategy) = read_strategy(checker, clause.strategy.as_ref());
            requests.extend(clause.classes.iter().filter_map(|class| from_clause(checker, declared, class, strategy)));
        }
    }
    requests.extend(module.derivings.iter().filter_map(|declaration| standalone(checker, declaration)));

    let mut writer = Writer::new(module);
    let (mut derived, mut unsettled) = (Vec::new(), Vec::new());
    for request in requests {
        match derive(checker, &request, &mut writer) {
            Ok((instance, constraints)) => {
                unsettled.extend(request.infers_context.then_some((derived.len(), constraints)));
                derived.push(instance);
            }
            Err(reason) => refuse(checker, request.instance.predicate(), request.span, &reason),
        }
    }
    context::infer(checker, &mut derived, &unsettled);
    derived
}

fn refuse(checker: &mut Checker, predicate: Type, span: Span, reason: &str) {
    let predicate = checker.show(predicate);
    checker.report(Diagnostic::error(span, format!("cannot derive `{predicate}`: {reason}")));
}

/// The strategy, with the variables that a `via` type binds.
fn read_strategy(checker: &mut Checker, written: Option<&DerivingStrategy>) -> (Vec<TyVar>, Option<Strategy>) {
    match written {
        None => (Vec::new(), None),
        Some(DerivingStrategy::Stock) => (Vec::new(), Some(Strategy::Stock)),
        Some(DerivingStrategy::Newtype) => (Vec::new(), Some(Strategy::Newtype)),
        Some(DerivingStrategy::AnyClass) => (Vec::new(), Some(Strategy::AnyClass)),
        Some(DerivingStrategy::Via(written)) => {
            let (variables, ty, _) = checker.read_quantified(written);
            (variables, Some(Strategy::Via(ty.without_aliases())))
        }
    }
}

fn from_clause(
    checker: &mut Checker,
    declared: &DeclaredData,
    written: &SigType,
    strategy: Option<Strategy>,
) -> Option<Request> {
    let (_, partial, kind) = checker.read_quantified(written);
    let (partial, span) = (partial.without_aliases(), written.body.span);
    let class = partial.as_con().and_then(|(name, given)| {
        checker.environment.class(name).filter(|class| class.parameters.len() == given.len() + 1).zip(Some(given))
    });
    let Some((class, given)) = class else {
        if partial != Type::any() {
            refuse(checker, partial, span, "it is not a class that lacks just its last argument");
        }
        return None;
    };
    if class.name == known::typeable() {
        return None;
    }
    let wanted_kind = kind.as_function().map_or(Type::any(), |(argument, _)| argument);
    let (head, arity) = (declared.data_type.head.without_aliases(), kind_arity(wanted_kind));
    let ty = eta_reduce(head, arity, given).filter(|&ty| kinds_fit(checker.kind_of(ty), wanted_kind));
    let Some(ty) = ty else {
        let (head, kind) = (checker.show(head), checker.show(wanted_kind));
        refuse(checker, partial, span, &format!("it takes a type of kind `{kind}`, which `{head}` does not give"));
        return None;
    };

    // Each instance gets variables of its own. A kind variable that only kinds mention fits any kind.
    let (arguments, mut variables) = ([given, &[ty]].concat(), Vec::new());
    let via = if let Some(Strategy::Via(via)) = strategy { Some(via) } else { None };
    arguments.iter().chain(&via).for_each(|ty| ty.collect_vars(&mut variables));
    let own = variables.iter().map(|variable| TyVar::new(variable.name(), without_variables(variable.kind())));
    let own: Vec<TyVar> = own.collect();
    let renaming = Substitution::new(&variables, &variable_types(&own));
    let arguments = arguments.into_iter().map(|argument| renaming.apply(argument)).collect();
    let instance =
        Instance { name: class.name, variables: own, context: Vec::new(), class: class.name, arguments, overlap: None };
    let strategy = via.map(|via| Strategy::Via(renaming.apply(via))).or(strategy);
    Some(Request { instance, class, arity, strategy, is_standalone: false, infers_context: true, span })
}

fn standalone(checker: &mut Checker, declaration: &ast::StandaloneDeriving) -> Option<Request> {
    let (via_variables, strategy) = read_strategy(checker, declaration.strategy.as_ref());
    let (mut instance, _) =
        checker.read_instance_head(&declaration.head).filter(|(head, _)| head.class != known::typeable())?;
    instance.variables.splice(0..0, via_variables);
    let class = checker.environment.class(instance.class)?;
    let arity = class.parameters.last().map_or(0, |parameter| kind_arity(parameter.kind()));
    let infers_context = matches!(declaration.head.context[..], [ast::Type { kind: ast::TypeKind::Wildcard, .. }]);
    Some(Request {
        instance,
        class,
        arity,
        strategy,
        is_standalone: true,
        infers_context,
        span: declaration.head.head.span,
    })
}

/// Declares the instance, and gives the constraints that its context must provide.
fn derive<'m>(
    checker: &mut Checker,
    request: &Request,
    writer: &mut Writer,
) -> Outcome<(DeclaredInstance<'m>, Vec<Type>)> {
    let Request { class, span, .. } = *request;
    let mechanism = choose_mechanism(checker, request)?;
    let given = checker.class_substitution(class, &request.instance.arguments);
    let mut constraints: Vec<Type> = class.superclasses.iter().map(|&superclass| given.apply(superclass)).collect();
    let body = match &mechanism {
        Mechanism::Stock(stock, subject) => {
            stock.check(checker, subject, request)?;
            writer.span = span;
            let methods = stock.methods(subject, writer)?;
            constraints.extend(stock.constraints(subject)?);
            if let Some((family, result)) = generic::representation(*stock, subject)? {
                let (variables, arguments) = (request.instance.variables.clone(), request.instance.arguments.clone());
                checker.add_family_instance(
                    family,
                    Equation { variables, arguments, result, kind_indexed: false },
                    span,
                );
            }
            InstanceBody::Methods(Cow::Owned(methods))
        }
        Mechanism::Coerced(representation) => {
            let mut arguments = request.instance.arguments.clone();
            *arguments.last_mut().ok_or("the class has no parameter")? = *representation;
            coerce_families(checker, request, &arguments)?;
            let source = Type::con(class.name, &arguments);
            constraints.extend((!class.methods.is_empty()).then_some(source));
            if class.methods.is_empty() {
                InstanceBody::Methods(Cow::Owned(Vec::new()))
            } else {
                InstanceBody::Via(source)
            }
        }
        Mechanism::Defaults => {
            let defaults =
                class.methods.iter().filter_map(|method| method.default.filter(|default| default.ty != method.ty));
            constraints.extend(defaults.flat_map(|default| context::leading_constraints(given.apply(default.ty))));
            InstanceBody::Methods(Cow::Borrowed(&[]))
        }
    };
    let instance = checker.add_instance(request.instance.clone(), span);
    if matches!(mechanism, Mechanism::Defaults) {
        checker.add_default_family_instances(instance, span);
    }
    Ok((DeclaredInstance { instance, scope: Vec::new(), body, span }, constraints))
}

/// Follows GHC's rules where no strategy is written.
fn choose_mechanism(checker: &mut Checker, request: &Request) -> Outcome<Mechanism> {
    let stock = Stock::of(request.class.name);
    let [has_newtype, has_anyclass] =
        [Extension::GeneralizedNewtypeDeriving, Extension::DeriveAnyClass].map(|e| checker.has(e));
    let subject = Subject::new(checker, request);
    let representation = subject.as_ref().map_err(String::clone).and_then(Subject::representation);
    let strategy = match (stock, &representation) {
        _ if let Some(written) = request.strategy => written,
        (Some(stock), Ok(_)) if stock.coerces(has_newtype && !has_anyclass) => {
            return Ok(Mechanism::Coerced(representation?));
        }
        (Some(_), _) => Strategy::Stock,
        (None, _) if has_anyclass => Strategy::AnyClass,
        (None, _) if subject.as_ref().is_ok_and(|subject| subject.data_type.is_newtype) => Strategy::Newtype,
        (None, _) => {
            return Err(format!(
                "it is not a stock class, and {}",
                Extension::DeriveAnyClass.needed_for("an empty instance")
            ));
        }
    };
    match strategy {
        Strategy::Stock => Ok(Mechanism::Stock(stock.ok_or("it is not a stock class")?, subject?)),
        Strategy::Newtype if has_newtype => representation.map(Mechanism::Coerced),
        Strategy::Newtype => {
            Err(Extension::GeneralizedNewtypeDeriving.needed_for("reusing the instance of a newtype's field"))
        }
        Strategy::AnyClass if has_anyclass => Ok(Mechanism::Defaults),
        Strategy::AnyClass => Err(Extension::DeriveAnyClass.needed_for("the `anyclass` strategy")),
        Strategy::Via(via) => match request.instance.arguments.last() {
            Some(&ty) if !kinds_fit(checker.kind_of(via), checker.kind_of(ty)) => {
                Err("the `via` type has another kind".to_owned())
            }
            _ => Ok(Mechanism::Coerced(via)),
        },
    }
}

/// Gives each associated type the value that it has at `source`, the class's arguments for the representation.
fn coerce_families(checker: &mut Checker, request: &Request, source: &[Type]) -> Outcome<()> {
    for &name in &request.class.families {
        let family = checker.environment.type_constructor(name).filter(|family| family.as_family().is_some());
        let parameters = &family.ok_or_else(|| format!("the class has the associated data type `{name}`"))?.parameters;
        let own: Vec<TyVar> = parameters.iter().map(|parameter| parameter.renamed()).collect();
        let at = |arguments: &[Type]| -> Vec<Type> {
            let position = |variable: &TyVar| request.class.parameters.iter().position(|p| p.name() == variable.name());
            own.iter().map(|variable| position(variable).map_or(variable.ty(), |index| arguments[index])).collect()
        };
        let (arguments, result) = (at(&request.instance.arguments), Type::family(name, &at(source)));
        if arguments == at(source) {
            return Err(format!("the associated type `{name}` does not mention the class's last parameter"));
        }
        let mut variables = Vec::new();
        arguments.iter().chain([&result]).for_each(|ty| ty.collect_vars(&mut variables));
        checker.add_family_instance(name, Equation { variables, arguments, result, kind_indexed: false }, request.span);
    }
    Ok(())
}

fn kind_arity(kind: Type) -> usize {
    kind.as_function().map_or(0, |(_, result)| 1 + kind_arity(result))
}

/// Whether the kinds have the same shape, where variables and unknown parts fit anything.
fn kinds_fit(first: Type, second: Type) -> bool {
    match (*first.unaliased().node(), *second.unaliased().node()) {
        (TypeNode::Fun(a, b), TypeNode::Fun(c, d)) => kinds_fit(a, c) && kinds_fit(b, d),
        (TypeNode::Con(a, _), TypeNode::Con(b, _)) => a == b || [a, b].contains(&known::type_of_rep()),
        (TypeNode::Con(..), TypeNode::Fun(..)) | (TypeNode::Fun(..), TypeNode::Con(..)) => false,
        _ => true,
    }
}

fn without_variables(kind: Type) -> Type {
    match kind.node() {
        TypeNode::Var(_) => Type::any(),
        _ if kind.flags().has_vars() => kind.map_children(without_variables),
        _ => kind,
    }
}

/// The type without its last `count` arguments, if those are variables that neither its rest nor `others` mention.
fn eta_reduce(mut ty: Type, count: usize, others: &[Type]) -> Option<Type> {
    for _ in 0..count {
        let (function, argument) = ty.split_application()?;
        let variable = argument.as_var()?;
        ty = Some(function).filter(|function| !others.iter().chain([function]).any(|&ty| mentions(ty, variable)))?;
    }
    Some(ty)
}

fn mentions(ty: Type, variable: TyVar) -> bool {
    let mut found = ty.as_var() == Some(variable);
    if ty.flags().has_vars() {
        ty.for_each_child(|child| found = found || mentions(child, variable));
    }
    found
}
