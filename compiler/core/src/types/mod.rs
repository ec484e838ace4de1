//! Types and kinds, hash-consed. The type checker and Core share them.
//!
//! Quantifiers are locally nameless: under a `Forall` its variable is a `Bound` index, and opening the quantifier
//! with [`Type::instantiate`] replaces it. So substitution cannot capture. Outside this folder no type has a loose
//! index, except for the `body` and `kind` of a `Forall` node that is looked at without being opened.

mod print;
mod substitute;

use std::borrow::Borrow;
use std::ops::Deref;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};
pub use substitute::Substitution;
use tenon_support::{Interned, Interner, Name, Symbol, pooled};

use crate::builtin;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type(Interned<Summarised<TypeNode>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TypeNode {
    /// A data type, newtype, data family, class or promoted constructor, with as many arguments as it has been given.
    /// Never `->` with both of its arguments, which is `Fun`.
    Con(Name, TypeList),
    /// An application whose head is not a `Con`.
    App(Type, Type),
    Fun(Type, Type),
    /// `constraint => type`. To Core it is a function from the evidence.
    Qual(Type, Type),
    Forall(Binder, Type),
    Var(TyVar),
    /// The variable of the enclosing `Forall` that is this many quantifiers out.
    Bound(u32),
    Literal(TypeLiteral),
    /// A type family with exactly its arity of arguments.
    Family(Name, TypeList),
    /// A synonym with its arguments, and its expansion. It is kept for messages, and Core has none.
    Alias(Name, TypeList, Type),
    /// A unification variable of the checker. Interfaces and Core have none.
    Meta(MetaId),
    /// A lifted type that nothing determines.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MetaId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TypeLiteral {
    /// In decimal, without leading zeros.
    Natural(Symbol),
    Symbol(Symbol),
    Char(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Binder {
    pub name: Symbol,
    /// In the scope of the enclosing quantifiers.
    pub kind: Type,
    pub visibility: Visibility,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Visibility {
    /// `forall a.`: a type application may give it.
    Specified,
    /// `forall {a}.`
    Inferred,
    /// `forall a ->`, in kinds.
    Required,
}

/// A free type variable or skolem. Each call of [`TyVar::new`] makes a distinct one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TyVar(Interned<(Symbol, Type)>);

impl TyVar {
    pub fn new(name: Symbol, kind: Type) -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self(Interned::unique(COUNT.fetch_add(1, Ordering::Relaxed), (name, kind)))
    }

    pub fn name(self) -> Symbol {
        self.0.get().0
    }

    pub fn kind(self) -> Type {
        self.0.get().1
    }

    pub fn ty(self) -> Type {
        Type::new(TypeNode::Var(self))
    }

    /// A distinct variable with the same name and kind.
    pub fn renamed(self) -> Self {
        Self::new(self.name(), self.kind())
    }
}

pooled!(TyVar, |var| var.0.get(), |(name, kind): (Symbol, Type)| TyVar::new(name, kind));

/// What occurs anywhere inside a type, so that most traversals can stop at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TypeFlags {
    bits: u8,
    /// How many enclosing quantifiers the type refers to.
    loose: u32,
}

macro_rules! flags {
    ($($constant:ident $test:ident $bit:literal),*) => {
        impl TypeFlags {$(
            const $constant: Self = Self { bits: 1 << $bit, loose: 0 };

            #[inline]
            pub fn $test(self) -> bool {
                self.bits & Self::$constant.bits != 0
            }
        )*}
    };
}

flags!(VARS has_vars 0, METAS has_metas 1, FAMILIES has_families 2, ALIASES has_aliases 3, FORALLS has_foralls 4, ANY has_any 5);

impl TypeFlags {
    /// Whether the type refers to a quantifier outside itself.
    pub fn has_loose_indices(self) -> bool {
        self.loose > 0
    }
}

impl std::ops::BitOr for TypeFlags {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { bits: self.bits | other.bits, loose: self.loose.max(other.loose) }
    }
}

struct Summarised<T> {
    value: T,
    flags: TypeFlags,
}

impl Borrow<TypeNode> for Summarised<TypeNode> {
    fn borrow(&self) -> &TypeNode {
        &self.value
    }
}

impl Borrow<[Type]> for Summarised<Box<[Type]>> {
    fn borrow(&self) -> &[Type] {
        &self.value
    }
}

/// An interned sequence of types.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TypeList(Interned<Summarised<Box<[Type]>>>);

impl TypeList {
    pub fn new(types: &[Type]) -> Self {
        if types.is_empty() { Self::empty() } else { Self::intern(types) }
    }

    fn intern(types: &[Type]) -> Self {
        static LISTS: Interner<Summarised<Box<[Type]>>> = Interner::new();
        let flags = || types.iter().fold(TypeFlags::default(), |flags, ty| flags | ty.flags());
        Self(LISTS.intern_with(types, || Summarised { value: types.into(), flags: flags() }))
    }

    #[inline]
    pub fn empty() -> Self {
        static EMPTY: LazyLock<TypeList> = LazyLock::new(|| TypeList::intern(&[]));
        *EMPTY
    }

    #[inline]
    pub fn as_slice(self) -> &'static [Type] {
        &self.0.get().value
    }

    #[inline]
    pub fn flags(self) -> TypeFlags {
        self.0.get().flags
    }

    #[must_use]
    pub fn map(self, change: impl FnMut(Type) -> Type) -> Self {
        let changed: smallvec::SmallVec<[Type; 8]> = self.iter().copied().map(change).collect();
        if *changed == *self { self } else { Self::new(&changed) }
    }

    #[must_use]
    pub fn concat(self, more: &[Type]) -> Self {
        if more.is_empty() { self } else { self.iter().chain(more).copied().collect() }
    }
}

impl Default for TypeList {
    fn default() -> Self {
        Self::empty()
    }
}

impl Deref for TypeList {
    type Target = [Type];

    #[inline]
    fn deref(&self) -> &[Type] {
        self.as_slice()
    }
}

impl FromIterator<Type> for TypeList {
    fn from_iter<I: IntoIterator<Item = Type>>(types: I) -> Self {
        Self::new(&types.into_iter().collect::<smallvec::SmallVec<[Type; 8]>>())
    }
}

pooled!(TypeList, |list| list.as_slice(), |types: Vec<Type>| TypeList::new(&types));
pooled!(Type, |ty| ty.node(), Type::new);

impl Type {
    /// Interns a node as it is. [`Type::con`] and [`Type::apply`] keep applications in their normal form.
    pub fn new(node: TypeNode) -> Self {
        static TYPES: Interner<Summarised<TypeNode>> = Interner::new();
        Self(TYPES.intern_with(&node, || Summarised { value: node, flags: node.flags() }))
    }

    #[inline]
    pub fn node(self) -> &'static TypeNode {
        &self.0.get().value
    }

    #[inline]
    pub fn flags(self) -> TypeFlags {
        self.0.get().flags
    }

    pub fn any() -> Self {
        static ANY: LazyLock<Type> = LazyLock::new(|| Type::new(TypeNode::Any));
        *ANY
    }

    pub fn meta(id: MetaId) -> Self {
        Self::new(TypeNode::Meta(id))
    }

    pub fn con(name: Name, args: &[Type]) -> Self {
        match args {
            [argument, result] if name == builtin::arrow() => Self::fun(*argument, *result),
            _ => Self::new(TypeNode::Con(name, TypeList::new(args))),
        }
    }

    pub fn family(name: Name, args: &[Type]) -> Self {
        Self::new(TypeNode::Family(name, TypeList::new(args)))
    }

    pub fn fun(argument: Type, result: Type) -> Self {
        Self::new(TypeNode::Fun(argument, result))
    }

    pub fn funs(arguments: &[Type], result: Type) -> Self {
        arguments.iter().rfold(result, |result, &argument| Self::fun(argument, result))
    }

    pub fn qualified(constraints: &[Type], body: Type) -> Self {
        constraints.iter().rfold(body, |body, &constraint| Self::new(TypeNode::Qual(constraint, body)))
    }

    #[must_use]
    pub fn apply(self, args: &[Type]) -> Self {
        match *self.unaliased().node() {
            _ if args.is_empty() => self,
            TypeNode::Con(name, given) => Self::con(name, &[given.as_slice(), args].concat()),
            _ => args.iter().fold(self, |function, &argument| Self::new(TypeNode::App(function, argument))),
        }
    }

    /// The type with the synonyms at its head expanded.
    #[inline]
    #[must_use]
    pub fn unaliased(mut self) -> Self {
        while let TypeNode::Alias(_, _, expansion) = self.node() {
            self = *expansion;
        }
        self
    }

    /// Any application as a function and its last argument, so that `f a` can meet `Either e x` or `e -> x`.
    pub fn split_application(self) -> Option<(Type, Type)> {
        match *self.unaliased().node() {
            TypeNode::App(function, argument) => Some((function, argument)),
            TypeNode::Fun(argument, result) => Some((Self::con(builtin::arrow(), &[argument]), result)),
            TypeNode::Con(name, args) => args.split_last().map(|(last, rest)| (Self::con(name, rest), *last)),
            _ => None,
        }
    }

    pub fn as_con(self) -> Option<(Name, &'static [Type])> {
        match *self.unaliased().node() {
            TypeNode::Con(name, args) => Some((name, args.as_slice())),
            _ => None,
        }
    }

    pub fn as_var(self) -> Option<TyVar> {
        match *self.unaliased().node() {
            TypeNode::Var(var) => Some(var),
            _ => None,
        }
    }

    /// The argument and result of a function as Core sees it, `constraint => type` included.
    pub fn as_function(self) -> Option<(Type, Type)> {
        match *self.unaliased().node() {
            TypeNode::Fun(argument, result) | TypeNode::Qual(argument, result) => Some((argument, result)),
            _ => None,
        }
    }

    /// Rebuilds the type with `change` applied to each direct child. The body of a `Forall` arrives unopened.
    #[must_use]
    pub fn map_children(self, mut change: impl FnMut(Type) -> Type) -> Self {
        let node = match *self.node() {
            TypeNode::Con(name, args) => TypeNode::Con(name, args.map(change)),
            TypeNode::Family(name, args) => TypeNode::Family(name, args.map(change)),
            TypeNode::Alias(name, args, expansion) => TypeNode::Alias(name, args.map(&mut change), change(expansion)),
            TypeNode::App(function, argument) => return change(function).apply(&[change(argument)]),
            TypeNode::Fun(argument, result) => TypeNode::Fun(change(argument), change(result)),
            TypeNode::Qual(constraint, body) => TypeNode::Qual(change(constraint), change(body)),
            TypeNode::Forall(binder, body) => {
                TypeNode::Forall(Binder { kind: change(binder.kind), ..binder }, change(body))
            }
            TypeNode::Var(_) | TypeNode::Bound(_) | TypeNode::Literal(_) | TypeNode::Meta(_) | TypeNode::Any => {
                return self;
            }
        };
        if node == *self.node() { self } else { Self::new(node) }
    }

    /// Visits each direct child; of a synonym, only its expansion.
    pub fn for_each_child(self, mut visit: impl FnMut(Type)) {
        match *self.node() {
            TypeNode::Con(_, args) | TypeNode::Family(_, args) => args.iter().copied().for_each(visit),
            TypeNode::Alias(_, _, expansion) => visit(expansion),
            TypeNode::App(first, second) | TypeNode::Fun(first, second) | TypeNode::Qual(first, second) => {
                visit(first);
                visit(second);
            }
            TypeNode::Forall(binder, body) => {
                visit(binder.kind);
                visit(body);
            }
            TypeNode::Var(_) | TypeNode::Bound(_) | TypeNode::Literal(_) | TypeNode::Meta(_) | TypeNode::Any => {}
        }
    }

    /// The type with every synonym expanded, as Core wants it.
    #[must_use]
    pub fn without_aliases(self) -> Self {
        if self.flags().has_aliases() { self.unaliased().map_children(Self::without_aliases) } else { self }
    }

    /// Appends the free variables that `found` lacks, from left to right.
    pub fn collect_vars(self, found: &mut Vec<TyVar>) {
        match *self.node() {
            _ if !self.flags().has_vars() => {}
            TypeNode::Var(var) if !found.contains(&var) => found.push(var),
            _ => self.for_each_child(|child| child.collect_vars(found)),
        }
    }
}

impl TypeNode {
    fn flags(&self) -> TypeFlags {
        match *self {
            Self::Con(_, args) => args.flags(),
            Self::App(first, second) | Self::Fun(first, second) => first.flags() | second.flags(),
            Self::Qual(constraint, body) => constraint.flags() | body.flags() | TypeFlags::FORALLS,
            Self::Forall(binder, body) => {
                let outside = TypeFlags { loose: body.flags().loose.saturating_sub(1), ..body.flags() };
                outside | binder.kind.flags() | TypeFlags::FORALLS
            }
            Self::Var(_) => TypeFlags::VARS,
            Self::Bound(index) => TypeFlags { bits: 0, loose: index + 1 },
            Self::Literal(_) => TypeFlags::default(),
            Self::Family(_, args) => args.flags() | TypeFlags::FAMILIES,
            Self::Alias(_, args, expansion) => args.flags() | expansion.flags() | TypeFlags::ALIASES,
            Self::Meta(_) => TypeFlags::METAS,
            Self::Any => TypeFlags::ANY,
        }
    }
}
