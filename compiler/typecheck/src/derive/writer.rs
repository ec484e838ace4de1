//! Short ways to write resolved syntax.

use tenon_core::{Type, builtin, known};
use tenon_support::{Name, Span, symbol};
use tenon_syntax::ast::{self, Binding, Boxity, Clause, Expr, ExprKind, Ident, Literal, LocalId, Pattern, PatternKind};

use super::subject::Alternative;

pub(super) struct Writer {
    /// Where everything that is written claims to stand.
    pub span: Span,
    next_local: u32,
}

impl Writer {
    pub fn new(module: &ast::Module) -> Writer {
        Writer { span: module.header.span, next_local: module.local_count }
    }

    /// A new variable: the pattern that binds it, and its use.
    pub fn variable(&mut self) -> (Pattern, Expr) {
        let ident = Ident::local(symbol!("x"), LocalId(self.next_local), self.span);
        self.next_local += 1;
        (Pattern::var(ident), Expr::ident(ident))
    }

    pub fn variables(&mut self, count: usize) -> (Vec<Pattern>, Vec<Expr>) {
        (0..count).map(|_| self.variable()).unzip()
    }

    /// The pattern that names all fields of the constructor, and those fields.
    pub fn open(&mut self, constructor: &Alternative) -> (Pattern, Vec<Expr>) {
        let (patterns, fields) = self.variables(constructor.fields.len());
        (self.pattern(constructor.name(), patterns), fields)
    }

    /// As [`Self::open`], with each field of a primitive type in its box.
    pub fn open_boxed(&mut self, constructor: &Alternative) -> (Pattern, Vec<Expr>) {
        let (pattern, fields) = self.open(constructor);
        let boxed = fields.into_iter().zip(&constructor.fields).map(|(field, &ty)| match box_of(ty) {
            Some(primitive) => self.call(primitive.constructor, [field]),
            None => field,
        });
        (pattern, boxed.collect())
    }

    pub fn pattern(&self, constructor: Name, arguments: impl Into<Vec<Pattern>>) -> Pattern {
        Pattern::constructor(Ident::global(constructor, self.span), arguments.into())
    }

    pub fn wildcard(&self) -> Pattern {
        Pattern::new(PatternKind::Wildcard, self.span)
    }

    pub fn tuple_pattern(&self, parts: impl Into<Vec<Pattern>>) -> Pattern {
        Pattern::new(PatternKind::Tuple(Boxity::Boxed, parts.into()), self.span)
    }

    pub fn expr(&self, kind: ExprKind) -> Expr {
        Expr::new(kind, self.span)
    }

    pub fn name(&self, name: Name) -> Expr {
        Expr::global(name, self.span)
    }

    pub fn call(&self, function: Name, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        self.name(function).apply(arguments)
    }

    /// `a op (b op c)`, or `unit` for no operands.
    pub fn chain(&self, operator: Name, operands: Vec<Expr>, unit: Name) -> Expr {
        let chained = operands.into_iter().rev().reduce(|rest, operand| self.call(operator, [operand, rest]));
        chained.unwrap_or_else(|| self.name(unit))
    }

    pub fn int(&self, value: usize) -> Expr {
        self.call(known::int_con(), [self.expr(ExprKind::Literal(Literal::PrimInt(value as i64)))])
    }

    pub fn string(&self, text: &str) -> Expr {
        self.expr(ExprKind::Literal(Literal::String(text.into())))
    }

    pub fn list(&self, items: impl IntoIterator<Item = Expr>) -> Expr {
        self.expr(ExprKind::List(items.into_iter().collect()))
    }

    pub fn tuple(&self, parts: impl Into<Vec<Expr>>) -> Expr {
        self.expr(ExprKind::Tuple(Boxity::Boxed, parts.into()))
    }

    pub fn case(&self, scrutinee: Expr, alternatives: impl IntoIterator<Item = (Pattern, Expr)>) -> Expr {
        let clauses = alternatives.into_iter().map(|(pattern, body)| Clause::new(vec![pattern], body));
        self.expr(ExprKind::Case(Box::new(scrutinee), clauses.collect()))
    }

    pub fn lambda(&mut self, body: impl FnOnce(&mut Self, Expr) -> Expr) -> Expr {
        let (parameter, argument) = self.variable();
        Expr::lambda(vec![parameter], body(self, argument))
    }

    /// The position of a value's constructor, as an `Int`.
    pub fn tag(&self, value: Expr) -> Expr {
        self.call(known::int_con(), [self.call(known::data_to_tag(), [value])])
    }

    /// The function from an `Int` to the constructor of an enumeration at that position.
    pub fn untag(&mut self) -> Expr {
        let (parameter, tag) = self.variable();
        Expr::lambda(vec![self.pattern(known::int_con(), [parameter])], self.call(known::tag_to_enum(), [tag]))
    }

    pub fn method(&self, name: Name, clauses: Vec<Clause>) -> Binding {
        Binding::function(Ident::global(name, self.span), clauses)
    }

    /// A method of one clause, whose `N` parameters are variables.
    pub fn function<const N: usize>(&mut self, name: Name, body: impl FnOnce(&mut Self, [Expr; N]) -> Expr) -> Binding {
        let (parameters, arguments) = self.variables(N);
        let body = body(self, arguments.try_into().expect("there are N variables"));
        self.method(name, vec![Clause::new(parameters, body)])
    }

    /// `case value of`, with what `body` makes of each constructor's position and fields.
    pub fn by_constructor(
        &mut self,
        value: Expr,
        constructors: &[Alternative],
        mut body: impl FnMut(&mut Self, usize, Vec<Expr>) -> Expr,
    ) -> Expr {
        let alternative = |(tag, constructor)| {
            let (pattern, fields) = self.open(constructor);
            (pattern, body(self, tag, fields))
        };
        let alternatives: Vec<_> = constructors.iter().enumerate().map(alternative).collect();
        self.case(value, alternatives)
    }
}

/// How a field of a primitive type takes part in derived code.
pub(super) struct Primitive {
    pub boxed_type: Name,
    pub constructor: Name,
    /// What its literals end in.
    pub suffix: &'static str,
    /// Its constructor in `GHC.Generics`.
    pub generic: Name,
}

pub(super) fn box_of(ty: Type) -> Option<Primitive> {
    let (boxed_type, constructor, suffix, generic) = match ty {
        _ if ty == builtin::int_prim_type() => (known::int(), known::int_con(), "#", known::generic_int()),
        _ if ty == builtin::word_prim_type() => (known::word(), known::word_con(), "##", known::generic_word()),
        _ if ty == builtin::char_prim_type() => (known::char(), known::char_con(), "#", known::generic_char()),
        _ if ty == builtin::float_prim_type() => (known::float(), known::float_con(), "#", known::generic_float()),
        _ if ty == builtin::double_prim_type() => (known::double(), known::double_con(), "##", known::generic_double()),
        _ => return None,
    };
    Some(Primitive { boxed_type, constructor, suffix, generic })
}
