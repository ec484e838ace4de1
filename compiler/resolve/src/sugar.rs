//! Forms that are defined by translation into others, so that no later stage has to know them.

use crate::Resolver;
use crate::expr::take_expr;
use crate::interface::EntityKind;
use crate::locals::generated;
use crate::patterns::take_pattern;
use tenon_core::{builtin, known};
use tenon_support::{Name, Namespace, Span, Symbol};
use tenon_syntax::ast::*;
use tenon_syntax::{Extension, MAX_TUPLE};

/// A variable that no program can mention.
pub(crate) fn temporary(index: usize, span: Span) -> Ident {
    Ident::unresolved(Symbol::new(&format!("x${index}")), generated(span))
}

/// Packs values into one, nesting the tuples where there are too many.
fn pack<T: Clone>(mut parts: Vec<T>, tuple: impl Fn(Vec<T>) -> T) -> T {
    while parts.len() > MAX_TUPLE {
        parts = parts
            .chunks(MAX_TUPLE)
            .map(|chunk| if let [only] = chunk { only.clone() } else { tuple(chunk.to_vec()) })
            .collect();
    }
    if parts.len() == 1 { parts.remove(0) } else { tuple(parts) }
}

pub(crate) fn packed_expr(variables: &[Ident], span: Span) -> Expr {
    let parts = variables.iter().map(|&variable| Expr::ident(variable)).collect();
    pack(parts, |parts| Expr::new(ExprKind::Tuple(Boxity::Boxed, parts), span))
}

pub(crate) fn packed_pattern(variables: &[Ident], span: Span) -> Pattern {
    let parts =
        variables.iter().map(|variable| Pattern::var(Ident::unresolved(variable.text, generated(variable.span))));
    pack(parts.collect(), |parts| Pattern::new(PatternKind::Tuple(Boxity::Boxed, parts), generated(span)))
}

fn applied_to_label(function: Expr, label: Symbol, arguments: Option<Expr>) -> Expr {
    let span = function.span;
    let label = Argument::Type(Type::new(TypeKind::String(label.as_str().into()), span));
    let arguments = [label].into_iter().chain(arguments.map(Argument::Value)).collect();
    Expr::new(ExprKind::Apply(Box::new(function), arguments), span)
}

impl Resolver<'_> {
    /// A function that syntax stands for: the standard one, unless a qualifier or `RebindableSyntax` says otherwise.
    pub(crate) fn standard(&self, name: Name, qualifier: Option<Symbol>, span: Span) -> Expr {
        if qualifier.is_some() || self.has(Extension::RebindableSyntax) {
            return Expr::ident(Ident { qualifier, ..Ident::unresolved(name.text(), span) });
        }
        Expr::global(name, span)
    }

    /// The translation of a form, still to be resolved.
    pub(crate) fn spell_out(&mut self, form: SurfaceExpr, span: Span) -> Expr {
        let mut misplaced = |what: &str, inner: Expr| {
            self.error(span, format!("{what} can only stand in a pattern"));
            inner
        };
        let kind = match form {
            SurfaceExpr::Parenthesised(inner) => return inner,
            SurfaceExpr::AsPattern(_, inner) => return misplaced("`@` without a space before it", inner),
            SurfaceExpr::LazyPattern(inner) => return misplaced("`~` without a space after it", inner),
            SurfaceExpr::BangPattern(inner) => return misplaced("`!` without a space after it", inner),
            SurfaceExpr::ViewPattern(function, _) => return misplaced("`->`", function),
            SurfaceExpr::TupleSection(boxity, places) => tuple_section(boxity, places, span).kind,
            SurfaceExpr::Do { qualifier, recursive, mut statements } => {
                if recursive {
                    statements = self.segments(statements, span);
                }
                if qualifier.is_some() {
                    self.do_by_name(qualifier, statements, span).kind
                } else {
                    ExprKind::Do(statements)
                }
            }
            SurfaceExpr::ParallelComprehension(body, branches) => self.parallel_comprehension(body, branches, span),
            SurfaceExpr::Transform { .. } => unreachable!("its comprehension has spelt it out"),
            SurfaceExpr::GetField(record, field) => self.get_field(record, &field).kind,
            SurfaceExpr::Projection(fields) => {
                let record = temporary(0, span);
                let body = fields.iter().fold(Expr::ident(record), |record, field| self.get_field(record, field));
                Expr::lambda(vec![Pattern::var(record)], body).kind
            }
            SurfaceExpr::Label(label) => {
                applied_to_label(self.standard(known::from_label(), None, span), label, None).kind
            }
            direct @ (SurfaceExpr::Chain(_) | SurfaceExpr::Braces(..)) => return Expr::surface(direct, span),
        };
        Expr::new(kind, span)
    }

    fn get_field(&self, record: Expr, field: &Ident) -> Expr {
        applied_to_label(Expr::global(known::get_field(), field.span), field.text, Some(record))
    }

    /// The variables that statements leave in scope.
    pub(crate) fn statement_binders(&self, statements: &[Statement]) -> Vec<Ident> {
        let binders = |statement: &Statement| match statement {
            Statement::Bind(pattern, _) => self.written_binders(pattern),
            Statement::Let(bindings) => self.declared_binders(&bindings.written),
            Statement::Rec(inner, _) => self.statement_binders(inner),
            Statement::Expr(_) => Vec::new(),
        };
        statements.iter().flat_map(binders).collect()
    }

    /// `n + k` is `(\x -> [x - k | x >= k]) -> [n]`.
    pub(crate) fn n_plus_k(&self, variable: Ident, amount: BigInt) -> Pattern {
        let (span, subject) = (variable.span, temporary(0, variable.span));
        let amount = Expr::new(ExprKind::Literal(Literal::Integer(amount)), span);
        let with_amount = |name| self.standard(name, None, span).apply([Expr::ident(subject), amount.clone()]);
        let test = vec![Statement::Expr(with_amount(known::at_least()))];
        let difference = Expr::new(ExprKind::Comprehension(Box::new(with_amount(known::minus())), test), span);
        let view = Expr::lambda(vec![Pattern::var(subject)], difference);
        let result = Pattern::new(PatternKind::List(vec![Pattern::var(variable)]), span);
        Pattern::new(PatternKind::View(Box::new(view), Box::new(result)), span)
    }

    /// A `do` block as calls of whichever `>>=`, `>>` and `fail` are in scope with the qualifier.
    pub(crate) fn do_by_name(&mut self, qualifier: Option<Symbol>, mut statements: Vec<Statement>, span: Span) -> Expr {
        self.spell_out_recs(qualifier, &mut statements);
        let named = |text, span| Expr::ident(Ident { qualifier, ..Ident::unresolved(Symbol::new(text), span) });
        let Some(Statement::Expr(last)) = statements.pop() else {
            unreachable!("the parser ends a `do` with an expression")
        };
        statements.into_iter().rfold(last, |rest, statement| match statement {
            Statement::Expr(action) => named(">>", action.span).apply([action, rest]),
            Statement::Bind(pattern, source) => {
                let place = pattern.span;
                let failure = self.can_fail(&pattern).then(|| {
                    let message = format!("Pattern match failure in do expression at {place}");
                    let message = Expr::new(ExprKind::Literal(Literal::String(message.as_str().into())), place);
                    Clause::new(vec![Pattern::new(PatternKind::Wildcard, place)], named("fail", place).apply([message]))
                });
                let clauses = [Clause::new(vec![pattern], rest)].into_iter().chain(failure).collect();
                named(">>=", place).apply([source, Expr::new(ExprKind::LambdaCase(clauses), place)])
            }
            Statement::Let(bindings) => Expr::new(ExprKind::Let(Box::new(bindings), Box::new(rest)), span),
            Statement::Rec(..) => unreachable!("`rec` has been spelt out"),
        })
    }

    /// Whether an unresolved pattern can fail to match.
    fn can_fail(&self, pattern: &Pattern) -> bool {
        let has_siblings = |constructor: &Ident| match *self.meanings(Namespace::Value, constructor) {
            [(entity, _)] => !matches!(entity.kind, EntityKind::Constructor { is_only: true, .. }),
            _ => !constructor.text.as_str().starts_with('('),
        };
        match &pattern.kind {
            PatternKind::Wildcard | PatternKind::Var(_) | PatternKind::Lazy(_) => false,
            PatternKind::As(_, inner)
            | PatternKind::Bang(inner)
            | PatternKind::View(_, inner)
            | PatternKind::Annotated(inner, _) => self.can_fail(inner),
            PatternKind::Tuple(_, parts) => parts.iter().any(|part| self.can_fail(part)),
            PatternKind::Con { constructor, arguments, .. } => {
                has_siblings(constructor) || arguments.iter().any(|part| self.can_fail(part))
            }
            PatternKind::Surface(form) => match &**form {
                SurfacePattern::Braces(constructor, written) => {
                    has_siblings(constructor)
                        || written.fields.iter().flat_map(|it| &it.1).any(|part| self.can_fail(part))
                }
                SurfacePattern::Chain(items) => items.iter().any(|item| match item {
                    ChainItem::Operand(part) => self.can_fail(part),
                    ChainItem::Operator(constructor) => has_siblings(constructor),
                    _ => true,
                }),
                SurfacePattern::NPlusK(..) => true,
            },
            _ => true,
        }
    }

    /// Under `RebindableSyntax`: makes a resolved literal, list, enumeration, negation or `if` call what is in scope.
    pub(crate) fn rebind(&mut self, expr: &mut Expr) {
        let Expr { kind, span } = take_expr(expr);
        let constant = |name| Type::new(TypeKind::Con(Ident::global(name, span)), span);
        let typed = |kind, ty| {
            vec![Expr::new(ExprKind::Annotated(Box::new(Expr::new(kind, span)), Box::new(SigType::new(ty))), span)]
        };
        let (function, arguments) = match kind {
            ExprKind::Literal(Literal::Integer(_)) => ("fromInteger", typed(kind, constant(known::integer()))),
            ExprKind::Literal(Literal::Fractional(_)) => {
                ("fromRational", typed(kind, constant(known::ratio()).apply(constant(known::integer()))))
            }
            ExprKind::Literal(Literal::String(_)) if self.has(Extension::OverloadedStrings) => {
                ("fromString", typed(kind, constant(builtin::list()).apply(constant(known::char()))))
            }
            ExprKind::Negate(operand) => ("negate", vec![*operand]),
            ExprKind::If(condition, yes, no) => ("ifThenElse", vec![*condition, *yes, *no]),
            ExprKind::List(ref items) if self.has(Extension::OverloadedLists) => {
                let length = ExprKind::Literal(Literal::Integer(items.len().into()));
                let mut arguments = typed(length, constant(known::int()));
                arguments.push(Expr::new(kind, span));
                ("fromListN", arguments)
            }
            ExprKind::Sequence { .. } if self.has(Extension::OverloadedLists) => {
                ("fromList", vec![Expr::new(kind, span)])
            }
            _ => return expr.kind = kind,
        };
        *expr = self.in_scope(function, span).apply(arguments);
    }

    fn in_scope(&mut self, function: &str, span: Span) -> Expr {
        let mut function = Ident::unresolved(Symbol::new(function), span);
        self.variable(&mut function);
        Expr::ident(function)
    }

    /// Under `RebindableSyntax`, a resolved pattern `[p, q]` that is overloaded is `toList -> [p, q]`.
    pub(crate) fn rebind_list_pattern(&mut self, pattern: &mut Pattern) {
        if matches!(pattern.kind, PatternKind::List(_))
            && self.has(Extension::RebindableSyntax)
            && self.has(Extension::OverloadedLists)
        {
            let view = self.in_scope("toList", pattern.span);
            pattern.kind = PatternKind::View(Box::new(view), Box::new(take_pattern(pattern)));
        }
    }

    /// Under `RebindableSyntax`, an overloaded literal `k` in a pattern is `(\x -> x == k) -> True`.
    pub(crate) fn rebind_literal(&mut self, pattern: &mut Pattern) {
        let Pattern { kind, span } = take_pattern(pattern);
        let is_overloaded = |literal: &Literal| match literal {
            Literal::String(_) => self.has(Extension::OverloadedStrings),
            other => matches!(other, Literal::Integer(_) | Literal::Fractional(_)),
        };
        pattern.kind = match kind {
            PatternKind::Literal { literal, negated } if is_overloaded(&literal) => {
                let (subject, equals) = (temporary(0, span), Ident::unresolved(Symbol::new("=="), span));
                let test = Expr::ident(equals).apply([Expr::ident(subject), literal_expr(literal, negated, span)]);
                let mut view = Expr::lambda(vec![Pattern::var(subject)], test);
                self.expr(&mut view);
                let success = Pattern::constructor(Ident::global(known::true_con(), span), Vec::new());
                PatternKind::View(Box::new(view), Box::new(success))
            }
            other => other,
        };
    }
}

pub(crate) fn literal_expr(literal: Literal, negated: bool, span: Span) -> Expr {
    let value = Expr::new(ExprKind::Literal(literal), span);
    if negated { Expr::new(ExprKind::Negate(Box::new(value)), span) } else { value }
}

fn tuple_section(boxity: Boxity, places: Vec<Option<Expr>>, span: Span) -> Expr {
    let mut parameters = Vec::new();
    let mut parameter = || {
        let variable = temporary(parameters.len(), span);
        parameters.push(Pattern::var(variable));
        Expr::ident(variable)
    };
    let elements = places.into_iter().map(|place| place.unwrap_or_else(&mut parameter)).collect();
    Expr::lambda(parameters, Expr::new(ExprKind::Tuple(boxity, elements), span))
}
