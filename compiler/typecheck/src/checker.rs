//! The state of checking one module, and the scopes in which constraints are gathered.

use tenon_core::{MetaId, TyVar, Type};
use tenon_support::{Diagnostic, FxHashMap, FxHashSet, FxIndexSet, Name, Span, Symbol};
use tenon_syntax::ast::{self, LocalId};
use tenon_syntax::{Extension, Extensions};

use crate::constraint::*;
use crate::environment::Environment;
use crate::evidence::{EvidenceId, EvidenceTable, Given};
use crate::interface::Interfaces;
use crate::solve::Solver;
use crate::unify::{Metas, Reduction};

pub struct Checker<'a> {
    pub environment: Environment<'a>,
    pub extensions: Extensions,
    /// The names in scope, which decide whether a newtype unwraps and a field is found.
    pub(crate) names: &'a tenon_resolve::Scope,
    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) metas: Metas,
    pub(crate) skolems: FxHashMap<TyVar, Skolem>,
    /// Each binding site has its own id, so nothing ever has to leave this map.
    pub(crate) type_variables: FxHashMap<LocalId, Type>,
    pub(crate) evidence: EvidenceTable,
    pub(crate) reduction: Reduction,
    pub(crate) solver: Solver,
    /// Stands in for the place of what has none.
    pub(crate) module_span: Span,
    /// The types of the `default` declaration.
    pub(crate) default_types: Option<Vec<Type>>,
    /// Where this module's instances are written, by dictionary function.
    pub(crate) instance_spans: FxHashMap<Name, Span>,
    /// The types whose kinds are being inferred, which therefore cannot be kinds yet.
    pub(crate) pending_kinds: FxHashSet<Name>,
    /// The metas that the message at hand has named.
    pub(crate) shown_metas: FxIndexSet<MetaId>,
    pub(crate) level: Level,
    /// The innermost level whose givens may equate types. Metas from further out are untouchable.
    pub(crate) equality_level: Level,
    /// The constraints of the innermost scope.
    pub(crate) wanted: Constraints,
    scopes: Vec<OpenScope>,
}

#[derive(Clone, Copy)]
pub(crate) struct Skolem {
    pub level: Level,
    pub origin: ScopeOrigin,
}

struct OpenScope {
    origin: ScopeOrigin,
    givens: Vec<Given>,
    outer_wanted: Constraints,
    outer_equality_level: Level,
}

impl<'a> Checker<'a> {
    pub fn new(module: &ast::Module, names: &'a tenon_resolve::Scope, interfaces: &'a dyn Interfaces) -> Self {
        let imports = module.header.imports.iter().map(|import| import.module);
        Self {
            environment: Environment::new(module.header.name, imports, interfaces),
            extensions: module.extensions,
            names,
            diagnostics: Vec::new(),
            metas: Metas::default(),
            skolems: FxHashMap::default(),
            type_variables: FxHashMap::default(),
            evidence: EvidenceTable::default(),
            reduction: Reduction::default(),
            solver: Solver::default(),
            module_span: module.header.span,
            default_types: None,
            instance_spans: FxHashMap::default(),
            pending_kinds: FxHashSet::default(),
            shown_metas: FxIndexSet::default(),
            level: 0,
            equality_level: 0,
            wanted: Constraints::default(),
            scopes: Vec::new(),
        }
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::error(span, message));
    }

    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    pub fn has(&self, extension: Extension) -> bool {
        self.extensions.contains(extension)
    }

    /// Reports the construct that `what` names if the extension is off.
    pub fn require(&mut self, extension: Extension, span: Span, what: &str) {
        if !self.has(extension) {
            self.error(span, extension.needed_for(what));
        }
    }

    /// Demands a constraint in the innermost scope.
    pub fn want(&mut self, predicate: Type, origin: Origin) -> EvidenceId {
        let id = self.evidence.fresh(predicate);
        self.wanted.simple.push(Wanted { id, predicate, origin, root: predicate, depth: 0 });
        id
    }

    /// Opens a scope for skolems and givens. [`Self::leave_scope`] or [`Self::generalise`] closes it.
    pub fn enter_scope(&mut self, origin: ScopeOrigin) {
        let outer_wanted = std::mem::take(&mut self.wanted);
        self.scopes.push(OpenScope {
            origin,
            givens: Vec::new(),
            outer_wanted,
            outer_equality_level: self.equality_level,
        });
        self.level += 1;
    }

    /// Closes the innermost scope. What it wants is solved later, under its givens.
    pub fn leave_scope(&mut self) {
        let implication = self.close_scope();
        self.emit_implication(implication);
    }

    /// A rigid type variable of the innermost scope.
    pub fn fresh_skolem(&mut self, name: Symbol, kind: Type) -> TyVar {
        let variable = TyVar::new(name, kind);
        self.adopt_skolems(&[variable]);
        variable
    }

    /// Makes the variables of a declaration skolems of the innermost scope.
    pub fn adopt_skolems(&mut self, variables: &[TyVar]) {
        let origin = self.scopes.last().expect("skolems belong to a scope").origin;
        self.skolems.extend(variables.iter().map(|&variable| (variable, Skolem { level: self.level, origin })));
    }

    /// Adds a given to the innermost scope. It holds for all that the scope wants, earlier or later.
    pub fn assume(&mut self, predicate: Type) -> Given {
        let given = Given { id: self.evidence.fresh(predicate), predicate };
        if self.may_equate(predicate) {
            self.equality_level = self.level;
        }
        self.add_given(given);
        given
    }

    /// Gives scoped type variables their meaning.
    pub fn bind_type_variables(&mut self, variables: &[(LocalId, Type)]) {
        self.type_variables.extend(variables.iter().copied());
    }

    pub(crate) fn add_given(&mut self, given: Given) {
        self.scopes.last_mut().expect("givens belong to a scope").givens.push(given);
    }

    pub(crate) fn close_scope(&mut self) -> Implication {
        let scope = self.scopes.pop().expect("a scope is open");
        let implication = Implication {
            level: self.level,
            givens: scope.givens,
            wanted: std::mem::replace(&mut self.wanted, scope.outer_wanted),
            origin: scope.origin,
            has_equalities: self.equality_level == self.level,
        };
        self.level -= 1;
        self.equality_level = scope.outer_equality_level;
        implication
    }

    pub(crate) fn emit_implication(&mut self, implication: Implication) {
        if !implication.wanted.is_empty() {
            self.wanted.implications.push(implication);
        }
    }

    pub(crate) fn skolem_level(&self, variable: TyVar) -> Level {
        self.skolems.get(&variable).map_or(0, |skolem| skolem.level)
    }

    /// Whether assuming this could teach the solver that two types are equal.
    pub(crate) fn may_equate(&self, predicate: Type) -> bool {
        match Predicate::of(self.shallow(predicate)) {
            Predicate::Equal(..) | Predicate::Irreducible => true,
            Predicate::Class(name, _) => self.environment.class(name).is_some_and(|class| class.implies_equalities),
            Predicate::Tuple(parts) => parts.iter().any(|&part| self.may_equate(part)),
            Predicate::Coercible(..) | Predicate::ImplicitParameter(..) | Predicate::Quantified => false,
        }
    }
}
