//! The typed tree: a module's terms with type and dictionary passing made explicit.
//!
//! Its types may hold metas and its evidence is only named; the module's solutions give both. `do`, sections,
//! enumerations, records, overloaded strings and lists and pattern synonyms are spelt out in the forms that are left.

mod number;

pub use number::{BasicNumber, Number};
use tenon_core::{DataCon, TyVar, Type, known};
use tenon_support::{FxHashMap, ModuleName, Name, Span, Symbol};
use tenon_syntax::ast::{InlinePragma, Literal, Phase};

use crate::{EvidenceId, Given};

#[derive(Default)]
pub struct Module {
    /// Every top-level value: the program's own, default and instance methods, and the matchers, builders and
    /// selectors of pattern synonyms. The variables that they define are all global.
    pub bindings: Vec<Binding>,
    pub instances: Vec<Instance>,
    pub rules: Vec<Rule>,
    /// The function behind each foreign export, at its declared type, in the order of the declarations.
    pub foreign_exports: Vec<(Expr, Type)>,
    /// What stands for a binder where it is used while its type is still being inferred, by [`Local::id`]: the
    /// generalised variable, applied to the type variables and givens of the enclosing [`Abstraction`].
    pub recursive_uses: FxHashMap<u32, Expr>,
}

/// What a dictionary function is built from.
pub struct Instance {
    pub dictionary: Name,
    /// `forall variables. context => class arguments`
    pub ty: Type,
    pub abstraction: Abstraction,
    pub class: Name,
    pub arguments: Vec<Type>,
    pub superclasses: Vec<EvidenceId>,
    /// For each method of the class, in order: a top-level binding that takes the instance's variables and context.
    pub methods: Vec<(Name, Type)>,
}

pub struct Rule {
    pub name: Symbol,
    pub phase: Phase,
    pub span: Span,
    /// The rule's type variables, and the dictionaries that its left side passes.
    pub abstraction: Abstraction,
    pub parameters: Vec<Local>,
    pub lhs: Expr,
    pub rhs: Expr,
}

/// A local variable. Each binding site in a module has its own `id`.
#[derive(Clone, Copy, Debug)]
pub struct Local {
    pub id: u32,
    pub name: Symbol,
    pub ty: Type,
}

#[derive(Clone, Copy, Debug)]
pub enum Variable {
    Local(Local),
    Global(Name, Type),
}

/// Binders of types and evidence. The bindings of one inferred group each have a copy of the same.
#[derive(Clone, Debug, Default)]
pub struct Abstraction {
    pub variables: Vec<TyVar>,
    pub givens: Vec<Given>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constructor {
    /// One that a program declares: it may be a newtype's, or have strict or unpacked fields.
    Declared(Name),
    /// One whose layout is its type: of a list, a tuple, or the answer of a pattern synonym's matcher.
    Plain(DataCon),
    /// Its type arguments are the types of all alternatives.
    Sum(u32),
}

pub enum Expr {
    Variable(Variable),
    Constructor(Constructor),
    /// At the literal's own type: `Integer`, `Rational`, `Char`, `String` or a primitive one.
    Literal(Literal),
    Number(Box<Number>),
    Evidence(EvidenceId),
    /// Type and value arguments, each in their order. Evidence is passed as values.
    Apply(Box<Expr>, Vec<Type>, Vec<Expr>),
    Abstract(Box<Abstraction>, Box<Expr>),
    /// With no parameters, this is a right-hand side with guards.
    Function(Box<Match>),
    Case(Box<Expr>, Box<Match>),
    If(Box<[Expr; 3]>),
    Let(Vec<Group>, Box<Expr>),
    /// With the type of the elements, as are the next two.
    List(Type, Vec<Expr>),
    Array(Type, Vec<Expr>),
    Comprehension(Type, Box<Expr>, Vec<Statement>),
    /// A call of a `forall a. Addr# -> a` function that throws, with its message and the type that it stands at.
    Throw(Name, String, Type),
}

pub struct Match {
    pub parameters: Vec<Type>,
    pub result: Type,
    pub clauses: Vec<Clause>,
    pub context: MatchContext,
    pub span: Span,
}

/// What a match is called where it fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchContext {
    Function(Symbol),
    Case,
    Lambda,
    MultiIf,
    PatternBinding,
    RecordUpdate,
    /// One that the checker wrote. It gets no warnings.
    Generated,
}

pub struct Clause {
    pub patterns: Vec<Pattern>,
    /// The `where` bindings.
    pub bindings: Vec<Group>,
    /// Each with its guards.
    pub bodies: Vec<(Vec<Statement>, Expr)>,
    pub span: Span,
}

/// A guard, or a qualifier of a list comprehension.
pub enum Statement {
    /// The type is that of the pattern.
    Bind(Pattern, Type, Expr),
    Let(Vec<Group>),
    Condition(Expr),
}

pub enum Pattern {
    Wildcard,
    /// `x@pattern`; a plain variable is `x@_`.
    Bind(Local, Box<Pattern>),
    Bang(Box<Pattern>),
    /// With the message for its failure.
    Lazy(Box<Pattern>, String),
    Constructor(Box<ConstructorPattern>),
    /// A character, a string or a primitive literal.
    Literal(Literal),
    /// With `(==)` at its type, unless that is already seen to be one whose values are compared directly.
    Number(Box<Number>, Option<Box<Expr>>),
    View(Box<View>),
}

pub struct ConstructorPattern {
    pub constructor: Constructor,
    /// The types for its universal variables.
    pub arguments: Vec<Type>,
    /// Its existential variables, and the evidence that it stores.
    pub bound: Abstraction,
    pub fields: Vec<(Pattern, Type)>,
}

pub struct View {
    pub function: Expr,
    pub result: Type,
    pub pattern: Pattern,
    /// The pattern synonym whose matcher `function` is.
    pub synonym: Option<Name>,
}

pub struct Group {
    pub recursive: bool,
    pub bindings: Vec<Binding>,
}

pub enum Binding {
    Value {
        variable: Variable,
        value: Expr,
        inline: Option<InlinePragma>,
    },
    Pattern(Box<PatternBinding>),
    /// `?name = value`
    Implicit(Given, Expr),
}

pub struct PatternBinding {
    /// It scopes over `pattern` and `value`.
    pub abstraction: Abstraction,
    pub pattern: Pattern,
    pub ty: Type,
    pub value: Expr,
    /// Each variable of the pattern, and the variable that is defined as its abstraction.
    pub exports: Vec<(Local, Variable, Option<InlinePragma>)>,
    /// The message for a failed match.
    pub failure: String,
    pub span: Span,
}

/// The binding that holds a program's `main`, instantiated at `IO`, in the program's main module.
pub fn entry_point(module: ModuleName) -> Name {
    Name::value(module, "$main")
}

impl Variable {
    pub fn ty(self) -> Type {
        match self {
            Variable::Local(local) => local.ty,
            Variable::Global(_, ty) => ty,
        }
    }
}

impl Abstraction {
    pub fn is_empty(&self) -> bool {
        self.variables.is_empty() && self.givens.is_empty()
    }

    pub fn around(self, body: Expr) -> Expr {
        if self.is_empty() { body } else { Expr::Abstract(Box::new(self), Box::new(body)) }
    }

    /// Passes these same type variables and givens to `function`.
    pub fn pass_to(&self, function: Expr) -> Expr {
        let types = self.variables.iter().map(|variable| variable.ty()).collect();
        function.apply(types, self.givens.iter().map(|given| Expr::Evidence(given.id)).collect())
    }
}

impl Expr {
    pub fn local(local: Local) -> Expr {
        Expr::Variable(Variable::Local(local))
    }

    /// Whether this is `True` or `otherwise`.
    pub fn is_true(&self) -> bool {
        match *self {
            Expr::Constructor(Constructor::Declared(name)) => name == known::true_con(),
            Expr::Variable(Variable::Global(name, _)) => name == known::otherwise(),
            _ => false,
        }
    }

    /// Applies the term, extending an application that it already is.
    #[must_use]
    pub fn apply(self, mut types: Vec<Type>, mut values: Vec<Expr>) -> Expr {
        match self {
            _ if types.is_empty() && values.is_empty() => self,
            Expr::Apply(function, mut earlier_types, mut earlier_values) => {
                earlier_types.append(&mut types);
                earlier_values.append(&mut values);
                Expr::Apply(function, earlier_types, earlier_values)
            }
            _ => Expr::Apply(Box::new(self), types, values),
        }
    }

    #[must_use]
    pub fn call(self, values: impl Into<Vec<Expr>>) -> Expr {
        self.apply(Vec::new(), values.into())
    }

    /// `let groups in self`
    #[must_use]
    pub fn within(self, groups: Vec<Group>) -> Expr {
        if groups.is_empty() { self } else { Expr::Let(groups, Box::new(self)) }
    }
}

impl Clause {
    pub fn new(patterns: Vec<Pattern>, body: Expr, span: Span) -> Clause {
        Clause { patterns, bindings: Vec::new(), bodies: vec![(Vec::new(), body)], span }
    }
}

impl Pattern {
    pub fn variable(local: Local) -> Pattern {
        Pattern::Bind(local, Box::new(Pattern::Wildcard))
    }

    pub fn as_variable(&self) -> Option<Local> {
        match self {
            Pattern::Bind(local, inner) if matches!(**inner, Pattern::Wildcard) => Some(*local),
            _ => None,
        }
    }

    pub fn view(function: Expr, result: Type, pattern: Pattern) -> Pattern {
        Pattern::View(Box::new(View { function, result, pattern, synonym: None }))
    }

    /// A constructor that binds no types or evidence.
    pub fn constructor(constructor: Constructor, arguments: Vec<Type>, fields: Vec<(Pattern, Type)>) -> Pattern {
        let bound = Abstraction::default();
        Pattern::Constructor(Box::new(ConstructorPattern { constructor, arguments, bound, fields }))
    }

    /// Appends the variables that the pattern binds, from left to right.
    pub fn collect_locals(&self, found: &mut Vec<Local>) {
        match self {
            Pattern::Wildcard | Pattern::Literal(_) | Pattern::Number(..) => {}
            Pattern::Bind(local, inner) => {
                found.push(*local);
                inner.collect_locals(found);
            }
            Pattern::Bang(inner) | Pattern::Lazy(inner, _) => inner.collect_locals(found),
            Pattern::Constructor(pattern) => pattern.fields.iter().for_each(|(field, _)| field.collect_locals(found)),
            Pattern::View(view) => view.pattern.collect_locals(found),
        }
    }
}

impl Group {
    pub fn single(binding: Binding, recursive: bool) -> Group {
        Group { recursive, bindings: vec![binding] }
    }
}

impl Binding {
    pub fn value(variable: Variable, value: Expr) -> Binding {
        Binding::Value { variable, value, inline: None }
    }
}
