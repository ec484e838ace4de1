//! The terms of Core.
//!
//! Core comes in three forms, each stricter than the last (see [`Form`](crate::Form)). In all of them:
//! 1. binders are unique within their top-level definition;
//! 2. `Con`, `Prim` and `Jump` have all of their arguments;
//! 3. a `Jump` is in tail position with respect to its `Join`: under the bodies of `Let`, `LetRec`, `Join` and join
//!    points, and under alternatives, but not under a `Lam`, in a scrutinee, an argument or a `Let`'s value.

use serde::{Deserialize, Serialize};
use tenon_support::{Interned, Interner, Name, Symbol, pooled};

use crate::{DataCon, Operation, PrimOp, TyVar, Type, TypeList, Var, VarSupply};

#[derive(Clone, Serialize, Deserialize)]
pub enum Expr {
    Var(Var),
    /// A top-level binding, with its type.
    Global(Name, Type),
    Lit(Literal),
    /// See Note [Two streams of arguments]. A lifted argument is not evaluated.
    App(Box<Expr>, TypeList, Vec<Expr>),
    Lam(Box<Lambda>),
    Con(DataCon, TypeList, Vec<Expr>),
    /// A primitive or foreign call, with the type of its result. A lifted argument is not evaluated.
    Prim(Operation, Type, Vec<Expr>),
    Let(Box<Let>),
    LetRec(Vec<(Var, Expr)>, Box<Expr>),
    /// Join points and the term that jumps to them. They may jump to each other where the flag is set; otherwise
    /// there is exactly one.
    Join(Vec<JoinPoint>, bool, Box<Expr>),
    Jump(Var, TypeList, Vec<Expr>),
    Case(Box<Case>),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Lambda {
    pub type_params: Vec<TyVar>,
    pub params: Vec<Var>,
    pub body: Expr,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Let {
    pub var: Var,
    pub value: Expr,
    pub body: Expr,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct JoinPoint {
    /// Its type is not used. Make it `Any`.
    pub label: Var,
    pub lambda: Lambda,
}

/// Evaluates the scrutinee, names the value, and takes the alternative that matches.
/// A value that no alternative matches cannot occur; with no alternatives, the scrutinee does not return.
#[derive(Clone, Serialize, Deserialize)]
pub struct Case {
    pub scrutinee: Expr,
    pub binder: Var,
    /// With distinct patterns; a default comes last.
    pub alts: Vec<Alt>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Alt {
    pub pattern: Pattern,
    /// The constructor's existential type variables.
    pub type_params: Vec<TyVar>,
    pub fields: Vec<Var>,
    pub body: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pattern {
    Con(DataCon),
    /// An `Int#`, `Word#` or `Char#`, by its bits. Floating-point numbers are compared with primops instead.
    Int(i64),
    Default,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Literal {
    Int(Integral, i64),
    /// By its bits.
    Double(u64),
    Float(u32),
    /// The `Addr#` of these bytes, which are followed by a zero.
    Bytes(Bytes),
    /// The `Addr#` of a C symbol.
    Label(Symbol),
    /// A state token, or another value of no size.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Integral {
    Int,
    Word,
    Char,
    Addr,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bytes(Interned<Box<[u8]>>);

impl Bytes {
    pub fn new(bytes: &[u8]) -> Self {
        static STRINGS: Interner<Box<[u8]>> = Interner::new();
        Self(STRINGS.intern_with(bytes, || bytes.into()))
    }

    pub fn as_slice(self) -> &'static [u8] {
        self.0.get()
    }
}

pooled!(Bytes, |bytes| bytes.as_slice(), |bytes: Vec<u8>| Bytes::new(&bytes));

impl Literal {
    pub fn int(value: i64) -> Self {
        Self::Int(Integral::Int, value)
    }

    pub fn double(value: f64) -> Self {
        Self::Double(value.to_bits())
    }

    pub fn float(value: f32) -> Self {
        Self::Float(value.to_bits())
    }
}

impl Alt {
    pub fn new(pattern: Pattern, fields: Vec<Var>, body: Expr) -> Self {
        Self { pattern, type_params: Vec::new(), fields, body }
    }

    pub fn default(body: Expr) -> Self {
        Self::new(Pattern::Default, Vec::new(), body)
    }
}

/// A placeholder, for moving a term out of its place.
impl Default for Expr {
    fn default() -> Self {
        Expr::Lit(Literal::Void)
    }
}

impl From<Var> for Expr {
    fn from(var: Var) -> Self {
        Expr::Var(var)
    }
}

impl Expr {
    pub fn int(value: i64) -> Expr {
        Expr::Lit(Literal::int(value))
    }

    pub fn prim(op: PrimOp, result: Type, args: Vec<Expr>) -> Expr {
        Expr::Prim(Operation::Prim(op), result, args)
    }

    /// Applies the term, extending an application that it already is.
    #[must_use]
    pub fn apply(self, types: &[Type], mut args: Vec<Expr>) -> Expr {
        match self {
            _ if types.is_empty() && args.is_empty() => self,
            Expr::App(function, earlier_types, mut earlier) => {
                earlier.append(&mut args);
                Expr::App(function, earlier_types.concat(types), earlier)
            }
            _ => Expr::App(Box::new(self), TypeList::new(types), args),
        }
    }

    /// Abstracts over the parameters, extending a lambda that `body` already is.
    pub fn lambda(mut type_params: Vec<TyVar>, mut params: Vec<Var>, body: Expr) -> Expr {
        match body {
            _ if type_params.is_empty() && params.is_empty() => body,
            Expr::Lam(mut inner) => {
                type_params.append(&mut inner.type_params);
                params.append(&mut inner.params);
                (inner.type_params, inner.params) = (type_params, params);
                Expr::Lam(inner)
            }
            _ => Expr::Lam(Box::new(Lambda { type_params, params, body })),
        }
    }

    pub fn let_in(var: Var, value: Expr, body: Expr) -> Expr {
        Expr::Let(Box::new(Let { var, value, body }))
    }

    pub fn case(scrutinee: Expr, binder: Var, alts: Vec<Alt>) -> Expr {
        Expr::Case(Box::new(Case { scrutinee, binder, alts }))
    }

    /// Evaluates `value`, names it, and goes on.
    pub fn force(value: Expr, binder: Var, body: Expr) -> Expr {
        Expr::case(value, binder, vec![Alt::default(body)])
    }

    /// One join point that does not jump to itself.
    pub fn join(label: Var, params: Vec<Var>, target: Expr, body: Expr) -> Expr {
        let lambda = Lambda { type_params: Vec::new(), params, body: target };
        Expr::Join(vec![JoinPoint { label, lambda }], false, Box::new(body))
    }

    pub fn jump(label: Var, args: Vec<Expr>) -> Expr {
        Expr::Jump(label, TypeList::empty(), args)
    }

    /// Moves the term out, leaving a placeholder.
    #[must_use]
    pub fn take(&mut self) -> Expr {
        std::mem::take(self)
    }

    /// The term without the type abstractions and applications around it.
    pub fn erased(&self) -> &Expr {
        match self {
            Expr::App(function, _, args) if args.is_empty() => function.erased(),
            Expr::Lam(lambda) if lambda.params.is_empty() => lambda.body.erased(),
            _ => self,
        }
    }

    /// Whether the term costs nothing to copy: a variable, a literal or a constructor without fields.
    pub fn is_atom(&self) -> bool {
        match self.erased() {
            Expr::Var(_) | Expr::Global(..) | Expr::Lit(_) => true,
            Expr::Con(con, _, args) => args.is_empty() && !con.is_unboxed_tuple(),
            _ => false,
        }
    }

    /// Visits the binders of this node, but not those of its children.
    pub fn for_each_binder(&self, mut visit: impl FnMut(&Var)) {
        match self {
            Expr::Lam(lambda) => lambda.params.iter().for_each(visit),
            Expr::Let(binding) => visit(&binding.var),
            Expr::LetRec(bindings, _) => bindings.iter().for_each(|(var, _)| visit(var)),
            Expr::Join(points, ..) => {
                points
                    .iter()
                    .flat_map(|point| std::iter::once(&point.label).chain(&point.lambda.params))
                    .for_each(visit);
            }
            Expr::Case(case) => {
                std::iter::once(&case.binder).chain(case.alts.iter().flat_map(|alt| &alt.fields)).for_each(visit)
            }
            _ => {}
        }
    }

    /// Visits the term and every term inside it, outermost first.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        visit(self);
        self.for_each_child(|child| child.walk(visit));
    }

    /// A supply of variables that the term does not bind.
    pub fn supply(&self) -> VarSupply {
        let mut limit = 0;
        self.walk(&mut |expr| expr.for_each_binder(|var| limit = limit.max(var.id + 1)));
        VarSupply::starting_at(limit)
    }
}

macro_rules! child_visitor {
    ($(#[$doc:meta])* $function:ident, $iter:ident $(, $mutable:tt)?) => {
        impl Expr {
            $(#[$doc])*
            #[inline]
            pub fn $function<'a>(&'a $($mutable)? self, mut visit: impl FnMut(&'a $($mutable)? Expr)) {
                match self {
                    Expr::Var(_) | Expr::Global(..) | Expr::Lit(_) => {}
                    Expr::App(function, _, args) => {
                        visit(function);
                        args.$iter().for_each(visit);
                    }
                    Expr::Lam(lambda) => visit(&$($mutable)? lambda.body),
                    Expr::Con(_, _, args) | Expr::Prim(_, _, args) | Expr::Jump(_, _, args) => args.$iter().for_each(visit),
                    Expr::Let(binding) => {
                        let Let { value, body, .. } = &$($mutable)? **binding;
                        visit(value);
                        visit(body);
                    }
                    Expr::LetRec(bindings, body) => {
                        bindings.$iter().for_each(|(_, value)| visit(value));
                        visit(body);
                    }
                    Expr::Join(points, _, body) => {
                        points.$iter().for_each(|point| visit(&$($mutable)? point.lambda.body));
                        visit(body);
                    }
                    Expr::Case(case) => {
                        let Case { scrutinee, alts, .. } = &$($mutable)? **case;
                        visit(scrutinee);
                        alts.$iter().for_each(|alt| visit(&$($mutable)? alt.body));
                    }
                }
            }
        }
    };
}

child_visitor!(
    /// Visits the terms directly inside this one.
    for_each_child, iter
);
child_visitor!(
    /// Visits the terms directly inside this one, to change them.
    for_each_child_mut, iter_mut, mut
);
