//! Turns a written type into a [`Type`], inferring and checking its kind.

use tenon_core::builtin::{self, TupleKind};
use tenon_core::{Substitution, Type, TypeList, TypeLiteral, TypeNode, Visibility, known};
use tenon_support::{Name, Namespace, Span, Symbol, symbol};
use tenon_syntax::Extension;
use tenon_syntax::ast::{self, Boxity, TypeKind};

use super::{Reader, Wildcards};
use crate::builtin_types::{constraint_kind, open_kind, tuple_result_kind};
use crate::checker::Checker;
use crate::constraint::{Predicate, implicit_parameter};
use crate::interface::{Definition, TypeConstructor};

enum Argument<'t> {
    Type(&'t ast::Type),
    Kind(&'t ast::Type),
}

impl Reader<'_, '_> {
    /// Reads a type of the expected kind. After an error it gives `Any`, or a type with `Any` in it.
    pub fn check(&mut self, written: &ast::Type, expected: Type) -> Type {
        let lifted = builtin::lifted_kind();
        let (ty, kind) = match &written.kind {
            TypeKind::Forall { binders, visible, body } => return self.forall(binders, *visible, body, expected),
            TypeKind::Qualified(context, body) => {
                let context = self.context(context);
                let (body, kind) = self.value_or_constraint(body, expected);
                (Type::qualified(&context, body), if kind == constraint_kind() { kind } else { lifted })
            }
            TypeKind::Function(argument, result) => {
                (Type::fun(self.check(argument, open_kind()), self.check(result, open_kind())), lifted)
            }
            TypeKind::List(element) => (builtin::list_type(self.check(element, lifted)), lifted),
            TypeKind::Tuple(Boxity::Boxed, parts) => self.boxed_tuple(parts, expected),
            TypeKind::Tuple(Boxity::Unboxed, parts) => self.tuple(TupleKind::Unboxed, parts, open_kind()),
            TypeKind::UnboxedSum(parts) => self.tuple(TupleKind::UnboxedSum, parts, open_kind()),
            TypeKind::PromotedList(elements) => return self.promoted_list(written, elements, expected),
            TypeKind::PromotedTuple(parts) => {
                let (parts, kinds): (Vec<_>, Vec<_>) = parts.iter().map(|part| self.infer(part)).unzip();
                let name = builtin::tuple_name(TupleKind::Boxed, Namespace::Value, parts.len());
                (Type::con(name, &parts), builtin::tuple_type(TupleKind::Boxed, &kinds))
            }
            TypeKind::ImplicitParameter(name, ty) => {
                (implicit_parameter(*name, self.check(ty, lifted)), constraint_kind())
            }
            TypeKind::Natural(value) => {
                literal(TypeLiteral::Natural(Symbol::new(&value.to_string())), known::nat_kind())
            }
            TypeKind::String(text) => {
                literal(TypeLiteral::Symbol(Symbol::new(&text.to_string())), known::symbol_kind())
            }
            TypeKind::Wildcard => return self.wildcard(written.span, expected),
            TypeKind::Var(_) | TypeKind::Con(_) | TypeKind::Promoted(_) | TypeKind::Kinded(..) => {
                self.application(written)
            }
            TypeKind::Apply(..) | TypeKind::KindApply(..) => self.application(written),
            TypeKind::Surface(_) => unreachable!("the resolver leaves no surface syntax"),
        };
        if self.expect_kind(written.span, kind, expected) { ty } else { Type::any() }
    }

    pub fn infer(&mut self, written: &ast::Type) -> (Type, Type) {
        let kind = self.fresh_kind();
        (self.check(written, kind), kind)
    }

    pub fn kind(&mut self, written: &ast::Type) -> Type {
        let outer = std::mem::replace(&mut self.in_kind, true);
        let kind = self.check(written, builtin::lifted_kind());
        self.in_kind = outer;
        kind
    }

    pub fn context(&mut self, written: &[ast::Type]) -> Vec<Type> {
        written.iter().map(|predicate| self.check(predicate, constraint_kind())).collect()
    }

    /// Unifies the kind of what is written at `span` with the expected one, and gives whether that went well.
    pub fn expect_kind(&mut self, span: Span, actual: Type, expected: Type) -> bool {
        if actual == expected {
            return true;
        }
        let checker = &mut *self.checker;
        let wants_polymorphism = checker.as_polymorphic(expected).is_some();
        let (actual, mut expected) = (checker.instantiate_kind(actual), checker.instantiate_kind(expected));
        if expected == open_kind() && matches!(actual.node(), TypeNode::Meta(_)) {
            expected = builtin::lifted_kind();
        }
        let residue = checker.equate_kinds(actual, expected);
        // Givens and instances that are not known yet may settle kinds that are stuck on variables or families.
        let is_pending = |&(left, right): &(Type, Type)| {
            [left, right].into_iter().any(|side| checker.normalise(side).flags().has_families())
        };
        let is_tolerated = wants_polymorphism || residue.iter().all(is_pending) || checker.equality_level > 0;
        if checker.report_overflow(span) || residue.is_empty() || is_tolerated && !checker.kinds_clash(&residue) {
            return true;
        }
        checker.report_kind_mismatch(span, actual, expected);
        false
    }

    fn forall(&mut self, binders: &[ast::TypeBinder], visible: bool, body: &ast::Type, expected: Type) -> Type {
        let mut bound = self.bind(binders);
        if visible {
            bound.iter_mut().for_each(|bound| bound.visibility = Visibility::Required);
        }
        let (ty, kind) = self.value_or_constraint(body, expected);
        self.expect_kind(body.span, kind, expected);
        self.checker.quantify(&bound, ty)
    }

    /// Reads what a quantifier or context may stand before.
    fn value_or_constraint(&mut self, written: &ast::Type, expected: Type) -> (Type, Type) {
        let expected = self.checker.shallow(expected);
        if expected == constraint_kind() {
            return (self.check(written, expected), expected);
        }
        let (ty, kind) = self.infer(written);
        let kind = self.checker.shallow(kind);
        let may_be_constraint = matches!(expected.node(), TypeNode::Meta(_) | TypeNode::Any);
        if may_be_constraint && kind == constraint_kind() || self.expect_kind(written.span, kind, open_kind()) {
            (ty, kind)
        } else {
            (Type::any(), Type::any())
        }
    }

    fn boxed_tuple(&mut self, parts: &[ast::Type], expected: Type) -> (Type, Type) {
        let expected = self.checker.head_normal(expected);
        if expected == constraint_kind() {
            return self.tuple(TupleKind::Constraint, parts, expected);
        }
        if !matches!(expected.node(), TypeNode::Meta(_) | TypeNode::Any) {
            return self.tuple(TupleKind::Boxed, parts, builtin::lifted_kind());
        }
        let (types, kinds): (Vec<_>, Vec<_>) = parts.iter().map(|part| self.infer(part)).unzip();
        let of_constraints = kinds.iter().any(|&kind| self.checker.shallow(kind) == constraint_kind());
        let tuple = if of_constraints { TupleKind::Constraint } else { TupleKind::Boxed };
        for (part, kind) in parts.iter().zip(kinds) {
            self.expect_kind(part.span, kind, tuple_result_kind(tuple));
        }
        (builtin::tuple_type(tuple, &types), tuple_result_kind(tuple))
    }

    fn tuple(&mut self, tuple: TupleKind, parts: &[ast::Type], part_kind: Type) -> (Type, Type) {
        let parts: Vec<_> = parts.iter().map(|part| self.check(part, part_kind)).collect();
        (builtin::tuple_type(tuple, &parts), tuple_result_kind(tuple))
    }

    fn promoted_list(&mut self, written: &ast::Type, elements: &[ast::Type], expected: Type) -> Type {
        let kind = self.fresh_kind();
        if !self.expect_kind(written.span, builtin::list_type(kind), expected) {
            return Type::any();
        }
        let elements: Vec<_> = elements.iter().map(|element| self.check(element, kind)).collect();
        let nil = Type::con(builtin::nil_name(), &[]);
        elements.into_iter().rfold(nil, |rest, element| Type::con(builtin::cons_name(), &[element, rest]))
    }

    fn wildcard(&mut self, span: Span, kind: Type) -> Type {
        match self.wildcards {
            Wildcards::Metas => self.checker.fresh_meta_for(symbol!("w"), kind),
            Wildcards::Variables => {
                let bound = self.bound(None, symbol!("_"), kind);
                self.anonymous.push(bound);
                bound.variable.ty()
            }
            Wildcards::Forbidden => {
                self.checker.error(span, "a wildcard `_` cannot stand for a type here");
                Type::any()
            }
        }
    }

    fn application(&mut self, written: &ast::Type) -> (Type, Type) {
        let (mut head, mut arguments) = (written, Vec::new());
        while let TypeKind::Apply(function, argument) | TypeKind::KindApply(function, argument) = &head.kind {
            let is_type = matches!(head.kind, TypeKind::Apply(..));
            arguments.push(if is_type { Argument::Type(argument) } else { Argument::Kind(argument) });
            head = function;
        }
        let Some((function, mut kind, constructor)) = self.head(head) else { return (Type::any(), Type::any()) };
        let is_synonym = constructor.is_some_and(|known| matches!(known.definition, Definition::Synonym(_)));
        let is_liberal = is_synonym && self.checker.has(Extension::LiberalTypeSynonyms);
        let outer = self.allows_partial_synonyms;
        self.allows_partial_synonyms |= is_liberal;
        let mut types = Vec::new();
        for argument in arguments.iter().rev() {
            kind = match *argument {
                Argument::Type(argument) => {
                    kind = self.pass_result_kind(constructor, kind, &mut types);
                    self.apply_kind(head, kind, argument, &mut types)
                }
                Argument::Kind(argument) => self.apply_to_kind(kind, argument),
            };
        }
        kind = self.pass_result_kind(constructor, kind, &mut types);
        self.allows_partial_synonyms = outer;
        let Some(constructor) = constructor else { return (function.apply(&types), kind) };
        let mut ty = self.checker.apply_constructor(constructor, &types);
        if is_liberal {
            ty = self.checker.saturate(ty);
        }
        let is_partial =
            |name, count| self.checker.environment.type_constructor(name).is_some_and(|found| count < arity(found));
        let mut partial = (types.len() < arity(constructor)).then_some(constructor.name);
        if is_liberal {
            crate::unify::any_part(ty, &mut |part| {
                partial = partial
                    .or(part.as_con().filter(|(name, given)| is_partial(*name, given.len())).map(|found| found.0));
                false
            });
        }
        match partial.filter(|_| !outer) {
            Some(name) => self.report_partial(written.span, name),
            None => (ty, kind),
        }
    }

    /// Adds the kind as an argument if this is a family that takes it, and all the written ones are there.
    fn pass_result_kind(&mut self, constructor: Option<&TypeConstructor>, kind: Type, types: &mut Vec<Type>) -> Type {
        if !constructor.is_some_and(|family| family.takes_result_kind() && types.len() == arity(family)) {
            return kind;
        }
        let kind = self.checker.instantiate_kind(kind);
        if !matches!(self.wildcards, Wildcards::Metas) {
            self.kinds.push(kind);
        }
        types.push(kind);
        kind
    }

    fn report_partial(&mut self, span: Span, name: Name) -> (Type, Type) {
        if let Some(constructor) = self.checker.environment.type_constructor(name) {
            let what = if constructor.as_family().is_some() { "family" } else { "synonym" };
            let count = crate::report::count(arity(constructor), "argument");
            self.checker.error(span, format!("the type {what} `{name}` cannot be used without its {count}"));
        }
        (Type::any(), Type::any())
    }

    /// The head of an application, its kind, and its declaration if it is a type constructor.
    fn head(&mut self, head: &ast::Type) -> Option<(Type, Type, Option<&'static TypeConstructor>)> {
        match &head.kind {
            TypeKind::Var(variable) => {
                let Some(&ty) = self.checker.type_variables.get(&variable.local_id()) else {
                    self.checker.error(head.span, format!("the type variable `{variable}` cannot be used here"));
                    return None;
                };
                Some((ty, self.checker.kind_of(ty), None))
            }
            TypeKind::Con(name) if name.name() == known::type_kind() => {
                Some((builtin::lifted_kind(), builtin::lifted_kind(), None))
            }
            TypeKind::Con(written) | TypeKind::Promoted(written) => {
                let name = written.name();
                let is_pending = self.in_kind && self.checker.pending_kinds.contains(&name);
                let Some(kind) = self.checker.kind_of_name(name).filter(|_| !is_pending) else {
                    let reason = "it is a pattern synonym, or is declared in the same recursive group";
                    self.checker.error(head.span, format!("`{written}` cannot be used here: {reason}"));
                    return None;
                };
                let context = self.checker.environment.constructor(name).map_or(&[][..], |promoted| &promoted.context);
                if context.iter().any(|&predicate| !matches!(Predicate::of(predicate), Predicate::Equal(..))) {
                    self.checker.error(head.span, format!("`{written}` cannot be promoted, because it has a context"));
                }
                Some((
                    Type::con(name, &[]),
                    kind,
                    self.checker.environment.type_constructor(name).filter(|found| found.name == name),
                ))
            }
            TypeKind::Kinded(ty, kind) => {
                let kind = self.kind(kind);
                Some((self.check(ty, kind), kind, None))
            }
            _ => Some(self.infer(head)).map(|(ty, kind)| (ty, kind, None)),
        }
    }

    /// Reads the next argument of a type of this kind, and gives the kind of the application.
    fn apply_kind(&mut self, head: &ast::Type, kind: Type, argument: &ast::Type, types: &mut Vec<Type>) -> Type {
        let kind = self.checker.instantiate_kind(kind);
        let (expected, result) = match *kind.node() {
            TypeNode::Fun(expected, result) => (expected, result),
            TypeNode::Forall(binder, _) => {
                types.push(self.check(argument, binder.kind));
                return kind.instantiate(&types[types.len() - 1..]);
            }
            TypeNode::Any => (kind, kind),
            _ => {
                let (expected, result) = (self.fresh_kind(), self.fresh_kind());
                let residue = self.checker.equate_kinds(kind, Type::fun(expected, result));
                let may_be_refined = self.checker.equality_level > 0 || kind.flags().has_families();
                if self.checker.kinds_clash(&residue) || !(residue.is_empty() || may_be_refined) {
                    let (text, takes) = (head.span.source_text(), crate::report::count(types.len(), "argument"));
                    self.checker.error(argument.span, format!("`{text}` takes {takes}, so this is one too many"));
                    return Type::any();
                }
                (expected, result)
            }
        };
        types.push(self.check(argument, expected));
        result
    }

    fn apply_to_kind(&mut self, mut kind: Type, argument: &ast::Type) -> Type {
        loop {
            kind = self.checker.head_normal(kind);
            match *kind.node() {
                TypeNode::Forall(binder, _) if binder.visibility == Visibility::Inferred => {
                    kind = kind.instantiate(&[self.checker.fresh_meta_for(binder.name, binder.kind)]);
                }
                TypeNode::Forall(binder, _) if binder.visibility == Visibility::Specified => {
                    let wildcards = std::mem::replace(&mut self.wildcards, Wildcards::Metas);
                    let given = self.check(argument, binder.kind);
                    self.wildcards = wildcards;
                    self.kinds.push(given);
                    return kind.instantiate(&[given]);
                }
                TypeNode::Any => return kind,
                _ => {
                    self.checker.error(argument.span, "the type before this `@` has no kind variable left to give");
                    return Type::any();
                }
            }
        }
    }
}

fn literal(value: TypeLiteral, kind: Name) -> (Type, Type) {
    (Type::new(TypeNode::Literal(value)), Type::con(kind, &[]))
}

/// A synonym holds its arguments twice, so nested ones would double the work of each substitution. Those within an
/// expansion are therefore dropped, unless they are closed.
fn without_open_synonyms(ty: Type) -> Type {
    let flags = ty.flags();
    let is_open = flags.has_vars() || flags.has_metas() || flags.has_loose_indices();
    if flags.has_aliases() && is_open { ty.unaliased().map_children(without_open_synonyms) } else { ty }
}

/// How many arguments every use has to have.
fn arity(constructor: &TypeConstructor) -> usize {
    match constructor.definition {
        Definition::Synonym(_) | Definition::Family(_) => constructor.parameters.len(),
        _ => 0,
    }
}

impl Checker<'_> {
    /// A type constructor with arguments: an `Alias` or `Family` node where it has all that it needs.
    pub(crate) fn apply_constructor(&mut self, constructor: &TypeConstructor, arguments: &[Type]) -> Type {
        let name = constructor.name;
        match (
            &constructor.definition,
            arguments.split_at_checked(arity(constructor) + usize::from(constructor.takes_result_kind())),
        ) {
            (Definition::Family(_), Some((own, rest))) => Type::family(name, own).apply(rest),
            (Definition::Synonym(Some(expansion)), Some((own, _))) => {
                let plain: Vec<_> = arguments.iter().map(|&argument| without_open_synonyms(argument)).collect();
                let mut substitution = Substitution::new(&constructor.parameters, &plain);
                let mut variables = Vec::new();
                expansion.collect_vars(&mut variables);
                variables.retain(|variable| !constructor.parameters.contains(variable));
                if !variables.is_empty() {
                    variables.extend(&constructor.parameters);
                    self.bind_kind_variables(&variables, &mut substitution);
                }
                let expansion = substitution.apply(without_open_synonyms(*expansion));
                Type::new(TypeNode::Alias(name, TypeList::new(arguments), expansion.apply(&plain[own.len()..])))
            }
            _ if name == known::type_of_rep() && arguments == [Type::con(known::lifted_rep(), &[])] => {
                builtin::lifted_kind()
            }
            _ => Type::con(name, arguments),
        }
    }

    /// Expands the synonyms that got their arguments only when another synonym was expanded.
    fn saturate(&mut self, ty: Type) -> Type {
        let ty = ty.unaliased().map_children(|child| self.saturate(child));
        let Some((name, arguments)) = ty.as_con() else { return ty };
        match self.environment.type_constructor(name).map(|constructor| self.apply_constructor(constructor, arguments))
        {
            Some(expanded) if expanded != ty => self.saturate(expanded),
            _ => ty,
        }
    }
}
