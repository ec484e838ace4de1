//! Pattern synonyms.

use crate::Resolver;
use crate::patterns::Binders;
use crate::sugar::literal_expr;
use tenon_support::{Namespace, Span};
use tenon_syntax::ast::*;

impl Resolver<'_> {
    /// Resolves the side that matches.
    pub(crate) fn pattern_synonym(&mut self, synonym: &mut PatternSynonym) {
        self.own_name(Namespace::Value, &mut synonym.name);
        for selector in &mut synonym.selectors {
            self.own_selector(selector, synonym.name.name());
        }
        if matches!(synonym.builder, Builder::Implicit) {
            synonym.builder = self.implicit_builder(synonym);
        }
        self.scoped(|resolver| {
            resolver.pattern(&mut synonym.pattern, Binders::Fresh(resolver.next_local()));
            for parameter in &mut synonym.parameters {
                if resolver.values.get(parameter.text).is_some() {
                    resolver.variable(parameter);
                } else {
                    resolver.error(
                        parameter.span,
                        format!("the pattern of `{}` does not bind `{parameter}`", synonym.name),
                    );
                }
            }
        });
    }

    fn implicit_builder(&mut self, synonym: &PatternSynonym) -> Builder {
        let is_parameter = |name: &&Ident| synonym.parameters.iter().any(|parameter| parameter.text == name.text);
        let body = match self.written_binders(&synonym.pattern).iter().find(|name| !is_parameter(name)) {
            Some(extra) => Err(extra.span),
            None => as_expr(&synonym.pattern),
        };
        match body {
            Ok(body) => {
                let patterns = synonym
                    .parameters
                    .iter()
                    .map(|&name| Pattern::var(Ident { span: crate::locals::generated(name.span), ..name }));
                Builder::Explicit(vec![Clause::new(patterns.collect(), body)])
            }
            Err(span) => {
                let name = synonym.name;
                self.error(
                    span,
                    format!("`{name}` cannot build a value from this pattern; define it with `<-`, not `=`"),
                );
                Builder::None
            }
        }
    }

    /// Resolves the side that builds, under the type variables that the synonym's signature scopes.
    pub(crate) fn synonym_builder(&mut self, synonym: &mut PatternSynonym) {
        if let Builder::Explicit(clauses) = &mut synonym.builder {
            self.check_arities(&synonym.name, clauses);
            self.clauses(clauses);
        }
    }
}

/// The expression that builds what an unresolved pattern matches, or the part that has none.
fn as_expr(pattern: &Pattern) -> Result<Expr, Span> {
    let span = pattern.span;
    let all = |patterns: &[Pattern]| patterns.iter().map(as_expr).collect::<Result<Vec<_>, _>>();
    let kind = match &pattern.kind {
        PatternKind::Var(name) => ExprKind::Var(*name),
        PatternKind::Literal { literal, negated } => literal_expr(literal.clone(), *negated, span).kind,
        PatternKind::Con { constructor, arguments, .. } => Expr::ident(*constructor).apply(all(arguments)?).kind,
        PatternKind::Tuple(boxity, parts) => ExprKind::Tuple(*boxity, all(parts)?),
        PatternKind::List(parts) => ExprKind::List(all(parts)?),
        PatternKind::UnboxedSum(alternative, inner) => ExprKind::UnboxedSum(*alternative, Box::new(as_expr(inner)?)),
        PatternKind::Bang(inner) | PatternKind::Annotated(inner, _) => return as_expr(inner),
        PatternKind::Surface(form) => return surface_as_expr(form, span),
        _ => return Err(span),
    };
    Ok(Expr::new(kind, span))
}

fn surface_as_expr(form: &SurfacePattern, span: Span) -> Result<Expr, Span> {
    let form = match form {
        SurfacePattern::Chain(items) => {
            let convert = |item: &ChainItem<Pattern>| match item {
                ChainItem::Operand(operand) => as_expr(operand).map(ChainItem::Operand),
                ChainItem::Operator(name) => Ok(ChainItem::Operator(*name)),
                _ => Err(span),
            };
            SurfaceExpr::Chain(items.iter().map(convert).collect::<Result<_, _>>()?)
        }
        SurfacePattern::Braces(constructor, written) => {
            let convert =
                |(label, value): &(Ident, Option<Pattern>)| Ok((*label, value.as_ref().map(as_expr).transpose()?));
            let fields = written.fields.iter().map(convert).collect::<Result<_, Span>>()?;
            SurfaceExpr::Braces(Expr::ident(*constructor), WrittenFields { fields, wildcard: written.wildcard })
        }
        SurfacePattern::NPlusK(..) => return Err(span),
    };
    Ok(Expr::surface(form, span))
}
