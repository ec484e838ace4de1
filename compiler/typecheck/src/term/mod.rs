//! Bidirectional inference for terms, which it elaborates into the [typed tree](crate::typed).
//!
//! Every expression is checked against an [`Expected`] type. Subsumption is simple: a polymorphic type is opened only
//! where it is outermost.

mod application;
mod binding;
mod declaration;
mod expression;
mod inference;
mod instance;
mod late;
mod literal;
mod matches;
mod monad;
mod pattern;
mod quick_look;
mod record;
mod synonym;

use tenon_core::Type;
use tenon_support::{FxHashMap, Name, Span, Symbol};
use tenon_syntax::Extension;
use tenon_syntax::ast::{self, Resolution};

use crate::checker::Checker;
use crate::constraint::{Origin, Reason, ScopeKind, ScopeOrigin};
use crate::declarations::Declarations;
use crate::typed::{self, Abstraction, Expr, Local, Variable};

pub(crate) fn check_terms(
    checker: &mut Checker,
    module: &ast::Module,
    declarations: &Declarations,
    main: Option<Name>,
) -> typed::Module {
    let names = |set: &ast::CompleteSet| set.constructors.iter().map(ast::Ident::name).collect();
    checker.environment.local.complete_sets = module.complete_sets.iter().map(names).collect();
    let mut terms = Terms {
        checker,
        output: typed::Module::default(),
        variables: FxHashMap::default(),
        visible: Vec::new(),
        open_scopes: 0,
        local_count: 0,
        in_derived_code: false,
        match_span: None,
        late: Vec::new(),
    };
    module.foreign_imports.iter().for_each(|import| terms.foreign_import(import));
    terms.top_level_bindings(&module.bindings);
    declarations.classes.iter().for_each(|class| terms.default_methods(class));
    declarations.instances.iter().for_each(|instance| terms.instance(instance));
    module.rules.iter().for_each(|rule| terms.rule(rule));
    module.foreign_exports.iter().for_each(|export| terms.foreign_export(export));
    if let Some(main) = main {
        terms.entry_point(main, module);
    }
    terms.late_checks();
    terms.output
}

struct Terms<'c, 'a> {
    checker: &'c mut Checker<'a>,
    output: typed::Module,
    /// Local variables, and the top-level ones whose types are being inferred. The resolver has settled scoping, so
    /// a local one never has to leave.
    variables: FxHashMap<Resolution, Entry>,
    /// The local variables in scope, innermost last, for the message about a hole.
    visible: Vec<Local>,
    /// How many scopes patterns and implicit parameters have opened that are still open.
    open_scopes: usize,
    local_count: u32,
    /// Derived code is plain Haskell whatever the module's extensions are, and gets no warnings.
    in_derived_code: bool,
    /// The match or binding whose patterns are being checked, where a lazy one among them fails.
    match_span: Option<Span>,
    late: Vec<late::Check>,
}

#[derive(Clone, Copy)]
struct Entry {
    variable: Variable,
    /// Whether it could have been defined at the top level, so that `MonoLocalBinds` generalises its users.
    closed: bool,
}

/// What the context of a term demands.
#[derive(Clone, Copy)]
struct Expected {
    ty: Type,
    reason: Reason,
    /// `ty` is a fresh meta that only this term decides, so it may come to have quantifiers inside it.
    inferring: bool,
}

impl Expected {
    fn new(ty: Type, reason: Reason) -> Expected {
        Expected { ty, reason, inferring: false }
    }

    fn plain(ty: Type) -> Expected {
        Expected::new(ty, Reason::Expression)
    }

    /// The demand on a part of the term.
    fn part(self, ty: Type) -> Expected {
        Expected::new(ty, self.reason)
    }
}

/// Where the binders of a pattern or a `let` started, so that their reach can be ended.
#[derive(Clone, Copy)]
struct Mark {
    open_scopes: usize,
    visible: usize,
}

impl Terms<'_, '_> {
    /// Whether an extension that changes the meaning of plain syntax is in force.
    /// Under `RebindableSyntax`, the resolver has done the overloading.
    fn overloads(&self, extension: Extension) -> bool {
        !self.in_derived_code && self.checker.has(extension) && !self.checker.has(Extension::RebindableSyntax)
    }

    fn fresh_local(&mut self, name: Symbol, ty: Type) -> Local {
        self.local_count += 1;
        Local { id: self.local_count, name, ty }
    }

    /// Brings a variable of a pattern into scope.
    fn bind(&mut self, ident: &ast::Ident, ty: Type) -> Local {
        let local = self.fresh_local(ident.text, ty);
        self.variables.insert(ident.resolution, Entry { variable: Variable::Local(local), closed: false });
        self.visible.push(local);
        local
    }

    fn mark(&self) -> Mark {
        Mark { open_scopes: self.open_scopes, visible: self.visible.len() }
    }

    fn leave(&mut self, mark: Mark) {
        (mark.open_scopes..self.open_scopes).for_each(|_| self.checker.leave_scope());
        self.open_scopes = mark.open_scopes;
        self.visible.truncate(mark.visible);
    }

    fn unknown(&mut self) -> Expected {
        Expected { inferring: true, ..Expected::plain(self.checker.fresh_meta()) }
    }

    /// Makes the type of the term at `span` the expected one.
    fn fit(&mut self, actual: Type, expected: Expected, span: Span) {
        if expected.inferring {
            let actual = self.checker.zonk(actual);
            if actual.flags().has_foralls() && self.checker.bind_impredicative(expected.ty, actual) {
                return;
            }
        }
        self.checker.unify(actual, expected.ty, Origin::new(span, expected.reason));
    }

    /// Checks a term against a type that may be polymorphic, by checking it against what is under the quantifiers.
    fn generally(&mut self, expected: Expected, span: Span, check: impl FnOnce(&mut Self, Expected) -> Expr) -> Expr {
        if self.checker.as_polymorphic(expected.ty).is_none() {
            return check(self, expected);
        }
        self.checker.enter_scope(ScopeOrigin::new(span, ScopeKind::Expected));
        let opened = self.checker.skolemise(expected.ty);
        let body = check(self, expected.part(opened.body));
        self.checker.leave_scope();
        let abstraction = Abstraction { variables: opened.variables, givens: opened.givens };
        match body {
            // `/\a -> f @a` is `f`, which is what the left side of a rule has to show.
            Expr::Apply(function, types, values)
                if values.is_empty()
                    && abstraction.givens.is_empty()
                    && matches!(*function, Expr::Variable(_))
                    && types
                        .iter()
                        .map(|&ty| self.checker.shallow(ty))
                        .eq(abstraction.variables.iter().map(|v| v.ty())) =>
            {
                *function
            }
            body => abstraction.around(body),
        }
    }

    /// Applies a term to fresh types and wanted evidence until its type is not polymorphic.
    fn instantiate(&mut self, term: Expr, ty: Type, origin: Origin) -> (Expr, Type) {
        let opened = self.checker.instantiate(ty, origin);
        (term.apply(opened.types, opened.evidence.into_iter().map(Expr::Evidence).collect()), opened.body)
    }

    /// Uses a term where a type that is at most as polymorphic as its own is expected.
    fn subsume(&mut self, term: Expr, actual: Type, expected: Expected, span: Span) -> Expr {
        if actual.same_as(expected.ty) {
            return term;
        }
        self.generally(expected, span, |this, expected| {
            let (term, actual) = this.instantiate(term, actual, Origin::new(span, expected.reason));
            this.fit(actual, expected, span);
            term
        })
    }

    /// A top-level value, with its type.
    fn global(&mut self, name: Name, span: Span) -> (Expr, Type) {
        let ty = self.checker.environment.value(name).map_or_else(
            || {
                self.checker.error(span, format!("this needs `{name:?}`, which is not defined"));
                Type::any()
            },
            |value| value.ty,
        );
        (Expr::Variable(Variable::Global(name, ty)), ty)
    }

    /// Reports an error, and gives a term to stand in for the faulty one.
    fn faulty(&mut self, span: Span, message: impl Into<String>) -> Expr {
        self.checker.error(span, message);
        Expr::Evidence(crate::EvidenceId::TRIVIAL)
    }
}

/// "1 argument", "2 arguments"
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
