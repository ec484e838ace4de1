//! Top-level definitions, and the modules and programs that hold them.

use serde::{Deserialize, Serialize};
use tenon_support::archive::Lazy;
use tenon_support::{FxIndexMap, ModuleName, Name, Symbol};

use crate::{Expr, Selector, TyVar, Type, Var};

/// The Core of one source module.
#[derive(Serialize, Deserialize)]
pub struct Module {
    pub name: ModuleName,
    /// The modules that it imports directly. A rule applies in the modules that reach its own through these.
    pub imports: Vec<ModuleName>,
    /// In no particular order.
    pub bindings: FxIndexMap<Name, Lazy<Binding>>,
    pub selectors: FxIndexMap<Name, Lazy<Selector>>,
    /// With the function that each one rewrites.
    pub rules: Vec<(Name, Lazy<Rule>)>,
    /// With the name of the newtype, or of the data family that it is an instance of.
    pub newtypes: Vec<(Name, Lazy<Newtype>)>,
    pub foreign_exports: Vec<ForeignExport>,
}

impl Module {
    pub fn binding(&self, name: Name) -> Option<&Binding> {
        self.bindings.get(&name).map(|binding| &**binding).or_else(|| Some(self.selectors.get(&name)?.binding()))
    }
}

/// Gives the optimiser the Core of any module, compiling or loading it on demand.
pub trait Definitions: Sync {
    fn module(&self, name: ModuleName) -> Option<&'static Module>;
}

/// What the optimiser hands to lowering: the reachable bindings, in [`Form::Final`](crate::Form::Final).
pub struct Program {
    /// Each after those that it refers to, except within cycles.
    pub bindings: Vec<Binding>,
    /// An `IO` action: the whole run of the program.
    pub entry: Name,
    pub foreign_exports: Vec<ForeignExport>,
}

/// An `IO` function that C code may call under `symbol`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ForeignExport {
    pub symbol: Symbol,
    pub binding: Name,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Binding {
    pub name: Name,
    pub ty: Type,
    /// Lifted.
    pub body: Expr,
    pub inline: Inline,
    pub role: Role,
}

impl Binding {
    pub fn new(name: Name, ty: Type, body: Expr) -> Self {
        Self { name, ty, body, inline: Inline::DEFAULT, role: Role::Ordinary }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Ordinary,
    /// Marked `CONLIKE`: a rule may repeat a call of it in order to match.
    ConLike,
    /// A class dictionary, or a function from dictionaries to one. Its body is lambdas and `let`s of other
    /// dictionaries around a `Con`, whose fields apply top-level bindings to the parameters; or it is another
    /// dictionary's term.
    Dictionary,
    /// Selects this field, a superclass or a method, of the dictionary that is its first argument.
    Selector(u32),
    /// A constructor's wrapper, a newtype's constructor, or the wrapper of a primop: inlined wherever it has all of
    /// its arguments, even in rules and without optimisation.
    Wrapper,
}

/// A stage of simplification. They run in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Phase {
    /// Before the numbered phases: only `[~n]` and unmarked rules and pragmas are active.
    Initial,
    Two,
    One,
    Zero,
}

/// The phases in which a rule or an inlining may happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Activation(u8);

impl Activation {
    pub const ALWAYS: Self = Self(0b1111);
    pub const NEVER: Self = Self(0);

    /// `[n]`: from phase `n` on.
    pub fn from_phase(number: u32) -> Self {
        Self(Self::ALWAYS.0 << (3 - number.min(2)) & Self::ALWAYS.0)
    }

    /// `[~n]`: before phase `n`.
    pub fn before_phase(number: u32) -> Self {
        Self(Self::ALWAYS.0 & !Self::from_phase(number).0)
    }

    pub fn is_active(self, phase: Phase) -> bool {
        self.0 >> phase as u8 & 1 != 0
    }
}

/// `INLINE [a]` is forced with the activation `a`; `NOINLINE [a]` is not forced; a bare `NOINLINE` is never active.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inline {
    pub forced: bool,
    pub activation: Activation,
}

impl Inline {
    pub const DEFAULT: Self = Self { forced: false, activation: Activation::ALWAYS };
    pub const ALWAYS: Self = Self { forced: true, activation: Activation::ALWAYS };
    pub const NEVER: Self = Self { forced: false, activation: Activation::NEVER };
}

/// `forall type_params params. lhs = rhs`. The two sides share one space of variable ids with `params`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Rule {
    pub name: Symbol,
    /// `FILE:LINE:COLUMN`, for reports.
    pub place: String,
    pub activation: Activation,
    pub type_params: Vec<TyVar>,
    /// The dictionaries that the left side needs are among them.
    pub params: Vec<Var>,
    /// A `Global`, or an application of one.
    pub lhs: Expr,
    pub rhs: Expr,
}

/// `forall params. lhs` is represented as `rhs`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Newtype {
    pub params: Vec<TyVar>,
    pub lhs: Type,
    pub rhs: Type,
}
