//! Local variables and type variables, and the scopes that hold them.

use crate::Resolver;
use crate::warnings::Warning;
use tenon_support::{FxHashMap, Span, Symbol};
use tenon_syntax::ast::{Fixity, Ident, LocalId, Resolution};

pub(crate) struct Local {
    pub span: Span,
    pub fixity: Fixity,
    pub is_used: bool,
    /// The warning to give if it is not used.
    pub if_unused: Option<Warning>,
}

#[derive(Default)]
pub(crate) struct LocalScope {
    current: FxHashMap<Symbol, LocalId>,
    /// Each binding in force, innermost last, with the one that it hides.
    stack: Vec<(Symbol, Option<LocalId>)>,
}

impl LocalScope {
    pub fn get(&self, label: Symbol) -> Option<LocalId> {
        self.current.get(&label).copied()
    }

    pub fn labels(&self) -> impl Iterator<Item = Symbol> {
        self.current.keys().copied()
    }

    /// Brings a resolved binder into scope.
    pub fn add(&mut self, binder: &Ident) {
        self.stack.push((binder.text, self.current.insert(binder.text, binder.local_id())));
    }

    fn pop_above(&mut self, height: usize) -> Option<(Symbol, LocalId)> {
        let (label, hidden) = if self.stack.len() > height { self.stack.pop()? } else { return None };
        let id = match hidden {
            Some(hidden) => self.current.insert(label, hidden),
            None => self.current.remove(&label),
        };
        Some((label, id?))
    }
}

/// Binders that the resolver writes itself have empty spans, and get neither warnings nor implied bangs.
pub(crate) fn generated(span: Span) -> Span {
    Span { end: span.start, ..span }
}

pub(crate) fn is_generated(span: Span) -> bool {
    span.start == span.end
}

impl Resolver<'_> {
    /// Runs `inside`, and then ends the scope of all that it has bound.
    pub(crate) fn scoped<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        let (values, type_variables) = (self.values.stack.len(), self.type_variables.stack.len());
        let result = inside(self);
        while self.type_variables.pop_above(type_variables).is_some() {}
        while let Some((label, id)) = self.values.pop_above(values) {
            let Local { span, is_used, if_unused, .. } = self.locals[id.0 as usize];
            if let Some(warning) = if_unused.filter(|_| !is_used) {
                self.warn_unused(warning, label, span);
            }
        }
        result
    }

    /// The id that the next local will get, so that binders made together can be told from earlier ones.
    pub(crate) fn next_local(&self) -> LocalId {
        LocalId(self.locals.len() as u32)
    }

    pub(crate) fn make_local(&mut self, binder: &mut Ident, if_unused: Option<Warning>) {
        binder.resolution = Resolution::Local(self.next_local());
        self.locals.push(Local { span: binder.span, fixity: Fixity::default(), is_used: false, if_unused });
    }

    /// Binds a variable, which must differ from those bound since `first`.
    pub(crate) fn bind_value(&mut self, binder: &mut Ident, first: LocalId, if_unused: Option<Warning>) {
        match self.values.get(binder.text) {
            Some(other) if other >= first => self.duplicate(binder, self.locals[other.0 as usize].span, "definition"),
            hidden => self.warn_if_shadowing(binder, hidden),
        }
        self.make_local(binder, if_unused);
        self.values.add(binder);
    }

    /// Binds a type variable, which must differ from those bound since `first`.
    pub(crate) fn bind_type_variable(&mut self, binder: &mut Ident, first: LocalId) {
        if let Some(other) = self.type_variables.get(binder.text).filter(|&other| other >= first) {
            self.duplicate(binder, self.locals[other.0 as usize].span, "definition");
        }
        self.make_local(binder, None);
        self.type_variables.add(binder);
    }

    /// Runs `inside`, and takes what it mentions from outside itself off the record, without repeats.
    pub(crate) fn free_in<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> (T, Vec<Resolution>) {
        let (start, first) = (self.mentions.len(), self.next_local());
        let result = inside(self);
        let mut free = self.mentions.split_off(start);
        free.retain(|mention| !matches!(mention, Resolution::Local(id) if *id >= first));
        if free.len() > 1 {
            let mut seen = tenon_support::FxHashSet::default();
            free.retain(|&mention| seen.insert(mention));
        }
        (result, free)
    }
}
