//! Variables, constructors, and their applications to types and values.
//!
//! A function's type is opened along all of its arguments and its result is unified with the expected type before
//! any argument is checked, so that the arguments learn as much as they can. `f $ x` is checked as `f x`.

use tenon_core::builtin::{self, TupleKind};
use tenon_core::{Substitution, Type, TypeNode, Visibility, known};
use tenon_support::{Diagnostic, Name, Span};
use tenon_syntax::Extension;
use tenon_syntax::ast::{self, ExprKind, Ident, Resolution};

use super::late::Check;
use super::{Expected, Terms, counted};
use crate::constraint::{Origin, Reason, ScopeKind, implicit_parameter};
use crate::interface::ValueKind;
use crate::typed::{Constructor, Expr, Local, Variable};

#[derive(Clone, Copy)]
pub(super) enum Argument<'e> {
    Value(&'e ast::Expr),
    Type(&'e ast::Type),
    /// A variable that the checker made.
    Local(Local),
    /// A field that a record construction leaves out, with its label if it has one.
    Missing(&'e str),
}

/// The function of an application.
pub(super) struct Head {
    pub term: Expr,
    pub ty: Type,
    /// What to blame for the constraints of its type.
    pub origin: Origin,
}

enum Slot<'e> {
    Evidence(Expr),
    Argument(Argument<'e>, Type),
}

impl Terms<'_, '_> {
    pub(super) fn application(&mut self, expr: &ast::Expr, expected: Expected) -> Expr {
        let (function, arguments) = spine(expr);
        let head = self.head(function, &arguments, expected);
        self.apply(head, &arguments, expected, expr.span)
    }

    pub(super) fn apply(&mut self, head: Head, arguments: &[Argument], expected: Expected, span: Span) -> Expr {
        let Head { term, ty: whole, origin } = head;
        let mut ty = whole;
        let (mut types, mut slots) = (Vec::new(), Vec::new());
        let impredicative = self.checker.has(Extension::ImpredicativeTypes);
        for (index, &argument) in arguments.iter().enumerate() {
            if let Argument::Type(written) = argument {
                ty = self.type_argument(ty, written, origin, &mut types, &mut slots);
                continue;
            }
            ty = self.open(ty, origin, &mut types, &mut slots);
            let parameter;
            (parameter, ty) = self.split_applied(ty, whole, origin.span, arguments, index);
            if let (Argument::Value(value), true) = (argument, impredicative) {
                self.look_at_argument(value, parameter, 0);
            }
            slots.push(Slot::Argument(argument, parameter));
        }
        ty = self.open(ty, origin, &mut types, &mut slots);
        if impredicative {
            self.share_polytypes(ty, expected.ty);
        }
        self.fit(ty, expected, span);
        if matches!(term, Expr::Variable(Variable::Global(name, _)) if name == known::tag_to_enum())
            && !self.in_derived_code
        {
            self.late.push(Check::Enumeration(types[0], span));
        }
        let values = slots.into_iter().map(|slot| match slot {
            Slot::Evidence(evidence) => evidence,
            Slot::Argument(argument, ty) => {
                self.argument(argument, Expected::new(ty, Reason::Argument(origin.span)), span)
            }
        });
        let values = values.collect();
        term.apply(types, values)
    }

    fn argument(&mut self, argument: Argument, expected: Expected, whole: Span) -> Expr {
        match argument {
            Argument::Value(value) => {
                self.check_representation(expected.ty, value.span);
                self.check(value, expected)
            }
            Argument::Local(local) => self.subsume(Expr::local(local), local.ty, expected, whole),
            Argument::Missing(label) => {
                Expr::Throw(known::missing_field_error(), format!("{whole}|{label}"), expected.ty)
            }
            Argument::Type(_) => unreachable!("a type argument takes no slot"),
        }
    }

    /// Instantiates the leading quantifiers and contexts.
    fn open(&mut self, ty: Type, origin: Origin, types: &mut Vec<Type>, slots: &mut Vec<Slot>) -> Type {
        let opened = self.checker.instantiate(ty, origin);
        types.extend(opened.types);
        slots.extend(opened.evidence.into_iter().map(|id| Slot::Evidence(Expr::Evidence(id))));
        opened.body
    }

    /// Gives the next specified quantifier the written type.
    fn type_argument(
        &mut self,
        mut ty: Type,
        written: &ast::Type,
        origin: Origin,
        types: &mut Vec<Type>,
        slots: &mut Vec<Slot>,
    ) -> Type {
        let function = ty;
        while let Some(polymorphic) = self.checker.as_polymorphic(ty) {
            match *polymorphic.node() {
                TypeNode::Qual(predicate, rest) => {
                    slots.push(Slot::Evidence(Expr::Evidence(self.checker.want(predicate, origin))));
                    ty = rest;
                }
                TypeNode::Forall(binder, _) if binder.visibility == Visibility::Inferred => {
                    let meta = self.checker.fresh_meta_for(binder.name, binder.kind);
                    types.push(meta);
                    ty = polymorphic.instantiate(&[meta]);
                }
                TypeNode::Forall(binder, _) => {
                    let argument = self.checker.read_type_argument(written, binder.kind);
                    types.push(argument);
                    return polymorphic.instantiate(&[argument]);
                }
                _ => break,
            }
        }
        if function != Type::any() {
            let shown = self.checker.show(function);
            let message = format!("a type argument is given to a term of type `{shown}`, which has no place for it");
            let note = "only the type variables of a written signature can be given";
            self.checker.report(Diagnostic::error(written.span, message).note(note));
        }
        Type::any()
    }

    /// As [`Self::split_function`], for the argument at `index` of the function at `span`, whose own type is `whole`.
    fn split_applied(
        &mut self,
        ty: Type,
        whole: Type,
        span: Span,
        arguments: &[Argument],
        index: usize,
    ) -> (Type, Type) {
        let values = |arguments: &[Argument]| arguments.iter().filter(|it| !matches!(it, Argument::Type(_))).count();
        if let (Argument::Value(extra), true) = (arguments[index], self.is_data(ty)) {
            let (given, taken) = (counted(values(arguments), "argument"), values(&arguments[..index]));
            let takes = if taken == 0 { "is not a function".to_owned() } else { format!("takes only {taken}") };
            let error = Diagnostic::error(span, format!("this is applied to {given}, but it {takes}"))
                .label(span, format!("this is of type {}", self.checker.show(whole)))
                .label(extra.span, "this argument is one too many");
            self.checker.report(error);
            return (Type::any(), Type::any());
        }
        let applied = match arguments[..index] {
            [.., Argument::Value(previous)] => span.to(previous.span),
            _ => span,
        };
        self.split_function(ty, Origin::new(applied, Reason::Expression))
    }

    /// Whether the type is plainly not a function's. A GADT match may make even `Int` one, in a dead branch.
    pub(super) fn is_data(&mut self, ty: Type) -> bool {
        self.checker.equality_level == 0 && matches!(self.checker.head_normal(ty).node(), TypeNode::Con(..))
    }

    /// Makes `ty` a function type, and gives its parameter and result.
    pub(super) fn split_function(&mut self, ty: Type, origin: Origin) -> (Type, Type) {
        self.as_function(ty).unwrap_or_else(|| {
            let (parameter, result) = (self.checker.fresh_meta(), self.checker.fresh_meta());
            self.checker.unify(ty, Type::fun(parameter, result), origin);
            (parameter, result)
        })
    }

    pub(super) fn as_function(&mut self, ty: Type) -> Option<(Type, Type)> {
        match *self.checker.head_normal(ty).node() {
            TypeNode::Fun(parameter, result) => Some((parameter, result)),
            TypeNode::Any => Some((Type::any(), Type::any())),
            _ => None,
        }
    }

    /// The function with its type, whose quantifiers are not yet instantiated.
    fn head(&mut self, function: &ast::Expr, arguments: &[Argument], expected: Expected) -> Head {
        let span = function.span;
        let mut reason = Reason::Expression;
        let (term, ty) = match &function.kind {
            ExprKind::Var(ident) => return self.variable(ident),
            ExprKind::Con(ident) => return self.constructor(ident.name(), span),
            ExprKind::List(items) if items.is_empty() && !self.overloads(Extension::OverloadedLists) => {
                return self.constructor(builtin::nil_name(), span);
            }
            ExprKind::AmbiguousField { label, selectors } => {
                reason = Reason::Occurrence(*label);
                self.ambiguous_field(selectors, arguments, expected, span)
            }
            ExprKind::ImplicitParameter(name) => {
                let ty = self.lifted_meta();
                let origin = Origin::new(span, Reason::Construct("this implicit parameter"));
                (Expr::Evidence(self.checker.want(implicit_parameter(*name, ty), origin)), ty)
            }
            ExprKind::Hole(name) => self.hole(*name, span),
            ExprKind::Annotated(value, written) => self.annotated(value, written),
            _ => self.infer(function),
        };
        Head { term, ty, origin: Origin::new(span, reason) }
    }

    pub(super) fn variable(&mut self, ident: &Ident) -> Head {
        let (term, ty) = match self.variables.get(&ident.resolution) {
            Some(entry) => (Expr::Variable(entry.variable), entry.variable.ty()),
            None => self.global_variable(ident.name(), ident.span),
        };
        Head { term, ty, origin: Origin::new(ident.span, Reason::Occurrence(ident.text)) }
    }

    pub(super) fn global_variable(&mut self, name: Name, span: Span) -> (Expr, Type) {
        match self.checker.environment.value(name).map(|value| value.kind) {
            Some(
                ValueKind::Field { has_selector: false, .. } | ValueKind::PatternField { has_selector: false, .. },
            ) => {
                let label = span.source_text();
                let message = format!("the field `{label}` has an existential type, so only a pattern can select it");
                (self.faulty(span, message), Type::any())
            }
            _ => self.global(name, span),
        }
    }

    pub(super) fn constructor(&mut self, name: Name, span: Span) -> Head {
        let origin = Origin::new(span, Reason::Occurrence(name.text()));
        let Some(declared) = self.checker.environment.constructor(name) else {
            let (term, ty) = self.synonym_builder(name, span);
            return Head { term, ty, origin };
        };
        let term = Expr::Constructor(constructor_of(name));
        if declared.datatype_context.is_empty() {
            return Head { term, ty: declared.ty, origin };
        }
        let opened = self.checker.instantiate(declared.ty, origin);
        let substitution = Substitution::new(&declared.variables, &opened.types);
        for &predicate in &declared.datatype_context {
            self.checker.want(substitution.apply(predicate), origin);
        }
        let evidence = opened.evidence.into_iter().map(Expr::Evidence).collect();
        Head { term: term.apply(opened.types, evidence), ty: opened.body, origin }
    }

    fn annotated(&mut self, value: &ast::Expr, written: &ast::SigType) -> (Expr, Type) {
        if crate::kinds::has_wildcards(&written.body) {
            return self.partially_annotated(value, written);
        }
        let signature = self.checker.read_signature(written);
        let check = |this: &mut Self, expected| this.expression(value, expected);
        (self.against_signature(&signature, ScopeKind::Expected, check), signature.ty)
    }

    /// A method of a class of one parameter, at that parameter. The quantifiers of its own are left to the caller.
    pub(super) fn method(&mut self, name: Name, ty: Type, origin: Origin) -> Expr {
        let evidence = match self.checker.environment.value(name).map(|value| value.kind) {
            Some(ValueKind::Method { class, .. }) => {
                vec![Expr::Evidence(self.checker.want(Type::con(class, &[ty]), origin))]
            }
            _ => Vec::new(),
        };
        self.global(name, origin.span).0.apply(vec![ty], evidence)
    }

    /// A library function that some syntax stands for, with the types of its parameters.
    pub(super) fn known_function<const ARITY: usize>(
        &mut self,
        name: Name,
        result: Expected,
        span: Span,
        construct: &'static str,
    ) -> (Expr, [Type; ARITY]) {
        let origin = Origin::new(span, Reason::Construct(construct));
        let (function, ty) = self.global(name, span);
        let (function, mut ty) = self.instantiate(function, ty, origin);
        let parameters = [(); ARITY].map(|()| {
            let parameter;
            (parameter, ty) = self.split_function(ty, origin);
            parameter
        });
        self.fit(ty, result, span);
        (function, parameters)
    }
}

/// The function of an application and all of its arguments.
pub(super) fn spine(mut expr: &ast::Expr) -> (&ast::Expr, Vec<Argument<'_>>) {
    let mut reversed = Vec::new();
    loop {
        expr = match &expr.kind {
            ExprKind::Apply(function, arguments) => {
                reversed.extend(arguments.iter().rev().map(|argument| match argument {
                    ast::Argument::Value(value) => Argument::Value(value),
                    ast::Argument::Type(ty) => Argument::Type(ty),
                }));
                function
            }
            ExprKind::Binary { operator, left, right } => {
                reversed.extend([Argument::Value(right), Argument::Value(left)]);
                operator
            }
            ExprKind::LeftSection { operator, operand } => {
                reversed.push(Argument::Value(operand));
                operator
            }
            ExprKind::Var(ident) if ident.resolution == Resolution::Global(known::apply()) => match reversed[..] {
                [.., Argument::Value(_), Argument::Value(function)] => {
                    reversed.pop();
                    function
                }
                _ => break,
            },
            _ => break,
        };
    }
    reversed.reverse();
    (expr, reversed)
}

/// How the typed tree refers to a data constructor.
pub(super) fn constructor_of(name: Name) -> Constructor {
    match builtin::as_tuple(name) {
        Some((TupleKind::Boxed, arity)) => Constructor::Plain(builtin::tuple(arity)),
        Some((TupleKind::Unboxed, arity)) => Constructor::Plain(builtin::unboxed_tuple(arity)),
        _ if name == builtin::cons_name() => Constructor::Plain(builtin::cons()),
        _ if name == builtin::nil_name() => Constructor::Plain(builtin::nil()),
        _ => Constructor::Declared(name),
    }
}
