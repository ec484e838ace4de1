//! Evidence: how the dictionary for each constraint is built.

use tenon_core::{TyVar, Type};
use tenon_support::{Name, Symbol};

/// Stands for the evidence of one wanted or given constraint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct EvidenceId(pub u32);

impl EvidenceId {
    /// The evidence of every equality that no term asks for.
    pub(crate) const TRIVIAL: Self = Self(0);
}

/// A constraint that may be assumed, with the variable that holds its evidence.
#[derive(Clone, Copy, Debug)]
pub struct Given {
    pub id: EvidenceId,
    pub predicate: Type,
}

#[derive(Clone, Debug)]
pub enum Evidence {
    /// A given, or what an enclosing `Let` or `Abstract` binds. While the solver runs, also any wanted.
    Variable(EvidenceId),
    /// A closed dictionary, bound once for the module: this index of [`Solutions::shared`](crate::Solutions::shared).
    Shared(usize),
    /// `()`: the evidence of an equality or of `Coercible`.
    Trivial,
    /// A top-level value applied to types and values: a dictionary function, a selector or a library function.
    Global {
        name: Name,
        types: Vec<Type>,
        arguments: Vec<Evidence>,
    },
    /// The use of a quantified constraint.
    Apply {
        function: Box<Evidence>,
        types: Vec<Type>,
        arguments: Vec<Evidence>,
    },
    /// The proof of a quantified constraint.
    Abstract {
        variables: Vec<TyVar>,
        givens: Vec<Given>,
        body: Box<Evidence>,
    },
    /// The dictionary of a built-in class, or the tuple of a constraint tuple, from all its fields.
    Build {
        predicate: Type,
        fields: Vec<Evidence>,
    },
    /// A field of the dictionary (superclasses, then methods) or constraint tuple that proves `predicate`.
    Select {
        from: Box<Evidence>,
        predicate: Type,
        index: usize,
    },
    /// Dictionaries that are used more than once. The bindings may be recursive.
    Let {
        bindings: Vec<(Given, Evidence)>,
        body: Box<Evidence>,
    },
    Literal(EvidenceLiteral),
}

#[derive(Clone, Copy, Debug)]
pub enum EvidenceLiteral {
    /// An `Int#`.
    Int(i64),
    /// An `Addr#` of the text in UTF-8.
    Address(Symbol),
    /// An `Integer`, in decimal.
    Integer(Symbol),
    /// A `String`.
    String(Symbol),
}

impl Evidence {
    pub(crate) fn select(from: EvidenceId, predicate: Type, index: usize) -> Self {
        Self::Select { from: Box::new(Self::Variable(from)), predicate, index }
    }

    /// The evidence and the types directly within this.
    pub(crate) fn parts_mut(&mut self) -> (Vec<&mut Evidence>, Vec<&mut Type>) {
        match self {
            Self::Variable(_) | Self::Shared(_) | Self::Trivial | Self::Literal(_) => (Vec::new(), Vec::new()),
            Self::Global { types, arguments, .. } => (arguments.iter_mut().collect(), types.iter_mut().collect()),
            Self::Apply { function, types, arguments } => {
                (arguments.iter_mut().chain([&mut **function]).collect(), types.iter_mut().collect())
            }
            Self::Abstract { givens, body, .. } => {
                (vec![body], givens.iter_mut().map(|given| &mut given.predicate).collect())
            }
            Self::Build { predicate, fields } => (fields.iter_mut().collect(), vec![predicate]),
            Self::Select { from, predicate, .. } => (vec![from], vec![predicate]),
            Self::Let { bindings, body } => {
                let (mut parts, types): (Vec<_>, Vec<_>) =
                    bindings.iter_mut().map(|(given, value)| (value, &mut given.predicate)).unzip();
                parts.push(body);
                (parts, types)
            }
        }
    }
}

/// The predicate of each [`EvidenceId`], and its evidence once it is solved. A given never has any.
pub(crate) struct EvidenceTable(Vec<(Type, Option<Evidence>)>);

impl Default for EvidenceTable {
    fn default() -> Self {
        Self(vec![(Type::any(), Some(Evidence::Trivial))])
    }
}

impl EvidenceTable {
    pub(crate) fn fresh(&mut self, predicate: Type) -> EvidenceId {
        self.0.push((predicate, None));
        EvidenceId(self.0.len() as u32 - 1)
    }

    pub(crate) fn fresh_solved(&mut self, predicate: Type, evidence: Evidence) -> EvidenceId {
        let id = self.fresh(predicate);
        self.solve(id, predicate, evidence);
        id
    }

    /// Records the evidence, with the form of the predicate that it was found for.
    pub(crate) fn solve(&mut self, id: EvidenceId, predicate: Type, evidence: Evidence) {
        if id != EvidenceId::TRIVIAL {
            self.0[id.0 as usize] = (predicate, Some(evidence));
        }
    }

    pub(crate) fn predicate(&self, id: EvidenceId) -> Type {
        self.0[id.0 as usize].0
    }

    pub(crate) fn get(&self, id: EvidenceId) -> Option<&Evidence> {
        self.0[id.0 as usize].1.as_ref()
    }
}
