//! Patterns, and the left-hand sides of definitions, made from what was parsed as an expression.

use super::*;

pub(super) enum LeftHandSide {
    Function(Ident, Vec<Pattern>),
    Pattern(Pattern),
}

impl Parser<'_, '_, '_> {
    pub(super) fn pattern(&mut self) -> Parsed<Pattern> {
        let expr = self.expr()?;
        self.pattern_from(expr)
    }

    pub(super) fn pattern_from(&mut self, expr: Expr) -> Parsed<Pattern> {
        let span = expr.span;
        let kind = match expr.kind {
            ExprKind::Var(name) => PatternKind::Var(self.binder(name)),
            ExprKind::Con(constructor) => Pattern::constructor(constructor, Vec::new()).kind,
            ExprKind::Hole(_) => PatternKind::Wildcard,
            ExprKind::Literal(Literal::PrimString(_)) => {
                return self.fail(span, "a primitive string cannot be matched");
            }
            ExprKind::Literal(literal) => PatternKind::Literal { literal, negated: false },
            ExprKind::Negate(operand) => self.negative_literal(*operand)?,
            ExprKind::Apply(function, arguments) => self.constructor_pattern(*function, arguments)?,
            ExprKind::Tuple(boxity, elements) => PatternKind::Tuple(boxity, self.patterns_from(elements)?),
            ExprKind::UnboxedSum(alternative, value) => PatternKind::UnboxedSum(alternative, self.boxed(*value)?),
            ExprKind::List(elements) => PatternKind::List(self.patterns_from(elements)?),
            ExprKind::Annotated(inner, signature) => {
                self.require(Extension::ScopedTypeVariables, span, "a type signature in a pattern");
                PatternKind::Annotated(self.boxed(*inner)?, signature)
            }
            ExprKind::Surface(form) => match *form {
                SurfaceExpr::Parenthesised(inner) => self.pattern_from(inner)?.kind,
                SurfaceExpr::Chain(items) => return self.chain_pattern(items, span),
                SurfaceExpr::Braces(Expr { kind: ExprKind::Con(constructor), .. }, written) => {
                    self.record_pattern(constructor, written)?
                }
                SurfaceExpr::AsPattern(name, inner) => PatternKind::As(self.binder(name), self.boxed(inner)?),
                SurfaceExpr::LazyPattern(inner) => PatternKind::Lazy(self.boxed(without_parentheses(inner))?),
                SurfaceExpr::BangPattern(inner) => PatternKind::Bang(self.boxed(without_parentheses(inner))?),
                SurfaceExpr::ViewPattern(function, inner) => PatternKind::View(Box::new(function), self.boxed(inner)?),
                _ => return self.not_a_pattern(span),
            },
            _ => return self.not_a_pattern(span),
        };
        Ok(Pattern::new(kind, span))
    }

    fn not_a_pattern<T>(&mut self, span: Span) -> Parsed<T> {
        self.fail_with_cause(span, "parse error: this is an expression, and a pattern is needed here")
    }

    fn boxed(&mut self, expr: Expr) -> Parsed<Box<Pattern>> {
        self.pattern_from(expr).map(Box::new)
    }

    fn patterns_from(&mut self, exprs: Vec<Expr>) -> Parsed<Vec<Pattern>> {
        exprs.into_iter().map(|expr| self.pattern_from(expr)).collect()
    }

    fn negative_literal(&mut self, operand: Expr) -> Parsed<PatternKind> {
        match operand.kind {
            ExprKind::Literal(literal @ (Literal::Integer(_) | Literal::Fractional(_))) => {
                Ok(PatternKind::Literal { literal, negated: true })
            }
            _ => self.fail(operand.span, "in a pattern, only a number can be negated"),
        }
    }

    fn constructor_pattern(&mut self, function: Expr, written: Vec<Argument>) -> Parsed<PatternKind> {
        let constructor = match function.kind {
            ExprKind::Con(constructor) => constructor,
            ExprKind::Var(name) => {
                let message = format!("parse error in a pattern: `{name}` is not a constructor, but has arguments");
                return self.fail_with_cause(name.span, message);
            }
            _ => return self.not_a_pattern(function.span),
        };
        let (mut type_arguments, mut arguments) = (Vec::new(), Vec::with_capacity(written.len()));
        for argument in written {
            match argument {
                Argument::Value(value) => arguments.push(self.pattern_from(value)?),
                Argument::Type(ty) if arguments.is_empty() => type_arguments.push(SigType::new(ty)),
                Argument::Type(ty) => return self.fail(ty.span, "in a pattern, type arguments come first"),
            }
        }
        Ok(PatternKind::Con { constructor, type_arguments, arguments })
    }

    fn record_pattern(&mut self, constructor: Ident, written: WrittenFields<Expr>) -> Parsed<PatternKind> {
        let mut fields = Vec::with_capacity(written.fields.len());
        for (label, value) in written.fields {
            fields.push((label, value.map(|value| self.pattern_from(value)).transpose()?));
        }
        let written = WrittenFields { fields, wildcard: written.wildcard };
        Ok(PatternKind::Surface(Box::new(SurfacePattern::Braces(constructor, written))))
    }

    fn chain_pattern(&mut self, written: Vec<ChainItem<Expr>>, span: Span) -> Parsed<Pattern> {
        if let Some((variable, amount)) = n_plus_k(&written) {
            self.require(Extension::NPlusKPatterns, span, "an `n + k` pattern");
            return Ok(Pattern::new(PatternKind::Surface(Box::new(SurfacePattern::NPlusK(variable, amount))), span));
        }
        let (mut items, mut minus) = (Vec::with_capacity(written.len()), None);
        for item in written {
            match (item, minus.take()) {
                (ChainItem::Negate(span), _) => minus = Some(span),
                (ChainItem::Operand(operand), None) => items.push(ChainItem::Operand(self.pattern_from(operand)?)),
                (ChainItem::Operand(operand), Some(minus)) => {
                    let span = minus.to(operand.span);
                    items.push(ChainItem::Operand(Pattern::new(self.negative_literal(operand)?, span)));
                }
                (ChainItem::Operator(name), _) if name.is_constructor() => items.push(ChainItem::Operator(name)),
                (ChainItem::Operator(name) | ChainItem::PromotedOperator(name), _) => {
                    return self.fail_with_cause(
                        name.span,
                        format!("parse error in a pattern: `{name}` is not a constructor"),
                    );
                }
            }
        }
        match items.pop() {
            Some(ChainItem::Operand(only)) if items.is_empty() => Ok(only),
            last => {
                items.extend(last);
                Ok(Pattern::new(PatternKind::Surface(Box::new(SurfacePattern::Chain(items))), span))
            }
        }
    }

    pub(super) fn left_hand_side(&mut self, expr: Expr) -> Parsed<LeftHandSide> {
        let is_parenthesised =
            matches!(&expr.kind, ExprKind::Surface(form) if matches!(**form, SurfaceExpr::Parenthesised(_)));
        if is_parenthesised || !matches!(expr.kind, ExprKind::Var(_)) && !defines_function(&expr) {
            return self.pattern_from(without_parentheses(expr)).map(LeftHandSide::Pattern);
        }
        let (name, patterns) = self.function_head(expr)?;
        Ok(LeftHandSide::Function(self.binder(name), patterns))
    }

    /// One side of an infix equation whose left-hand side is `whole`.
    fn operand_of(
        &mut self,
        defined: Ident,
        side: Associativity,
        items: Vec<ChainItem<Expr>>,
        whole: Span,
    ) -> Parsed<Pattern> {
        let (is_left, is_bare_chain) = (side == Associativity::Left, items.len() > 1);
        let span =
            if is_left { Span { end: defined.span.start, ..whole } } else { Span { start: defined.span.end, ..whole } };
        let mut pattern = self.chain_pattern(items, span)?;
        if let PatternKind::Surface(form) = &mut pattern.kind
            && let SurfacePattern::Chain(items) = &mut **form
            && is_bare_chain
        {
            items.insert(if is_left { items.len() } else { 0 }, ChainItem::Operator(defined));
        }
        Ok(pattern)
    }

    fn function_head(&mut self, expr: Expr) -> Parsed<(Ident, Vec<Pattern>)> {
        match expr.kind {
            ExprKind::Var(name) => Ok((name, Vec::new())),
            ExprKind::Apply(function, arguments) => {
                let (name, mut patterns) = self.function_head(*function)?;
                for argument in arguments {
                    match argument {
                        Argument::Value(value) => patterns.push(self.pattern_from(value)?),
                        Argument::Type(ty) => return self.fail(ty.span, "an as-pattern has no space before its `@`"),
                    }
                }
                Ok((name, patterns))
            }
            ExprKind::Surface(form) => match *form {
                SurfaceExpr::Parenthesised(inner) => self.function_head(inner),
                SurfaceExpr::Chain(mut left) => {
                    let Some((index, name)) = defined_operator(&left) else { return self.not_a_pattern(expr.span) };
                    if name.text.as_str() == "@" {
                        return self.fail(name.span, "an as-pattern has no spaces around its `@`");
                    }
                    let right = left.split_off(index + 1);
                    left.pop();
                    let left = self.operand_of(name, Associativity::Left, left, expr.span)?;
                    Ok((name, vec![left, self.operand_of(name, Associativity::Right, right, expr.span)?]))
                }
                _ => self.not_a_pattern(expr.span),
            },
            _ => self.not_a_pattern(expr.span),
        }
    }
}

fn without_parentheses(expr: Expr) -> Expr {
    match expr.kind {
        ExprKind::Surface(form) => match *form {
            SurfaceExpr::Parenthesised(inner) => without_parentheses(inner),
            other => Expr::surface(other, expr.span),
        },
        _ => expr,
    }
}

/// Whether this has the shape of a variable applied to something.
fn defines_function(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Apply(function, _) => matches!(function.kind, ExprKind::Var(_)) || defines_function(function),
        ExprKind::Surface(form) => match &**form {
            SurfaceExpr::Chain(items) => defined_operator(items).is_some(),
            SurfaceExpr::Parenthesised(inner) => defines_function(inner),
            _ => false,
        },
        _ => false,
    }
}

fn defined_operator(items: &[ChainItem<Expr>]) -> Option<(usize, Ident)> {
    items.iter().enumerate().find_map(|(index, item)| match item {
        ChainItem::Operator(name) if !name.is_constructor() => Some((index, *name)),
        _ => None,
    })
}

fn n_plus_k(items: &[ChainItem<Expr>]) -> Option<(Ident, BigInt)> {
    let [ChainItem::Operand(left), ChainItem::Operator(plus), ChainItem::Operand(right)] = items else { return None };
    match (&left.kind, plus.text.as_str(), &right.kind) {
        (ExprKind::Var(variable), "+", ExprKind::Literal(Literal::Integer(amount))) => {
            Some((*variable, amount.clone()))
        }
        _ => None,
    }
}
