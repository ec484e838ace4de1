//! The type of a term. See Note [Core has no casts] for how precise it is.

use smallvec::SmallVec;
use tenon_support::Name;

use crate::builtin;
use crate::{DataCon, Expr, Integral, Lambda, Literal, Newtype, Substitution, Type, TypeNode};

/// A recursive newtype may never reach a representation.
const UNWRAPPING_LIMIT: usize = 24;

/// Knows how newtypes are represented, and so the types of terms.
pub trait Newtypes {
    /// The newtype of this name, or the newtype instances of this data family.
    fn newtypes(&self, name: Name) -> &[&'static Newtype];

    fn unwrap_once(&self, ty: Type) -> Option<Type> {
        let (name, arguments) = ty.as_con()?;
        if let Some(evidence) = builtin::evidence_type(name, arguments) {
            return Some(evidence);
        }
        self.newtypes(name).iter().find_map(|newtype| {
            let mut found = Substitution::default();
            found.match_type(&newtype.params, newtype.lhs, ty).then(|| found.apply(newtype.rhs))
        })
    }

    /// The type with the newtypes at its head replaced by their representations.
    fn unwrap(&self, ty: Type) -> Type {
        std::iter::successors(Some(ty), |&ty| self.unwrap_once(ty)).take(UNWRAPPING_LIMIT).last().unwrap_or(ty)
    }

    /// The type arguments of `con`, where every value of type `ty` is built by it or by one of its siblings.
    fn shows_constructor(&self, ty: Type, con: DataCon) -> Option<Vec<Type>> {
        let ty = self.unwrap(ty);
        if ty.as_con()?.0 != con.type_name {
            return None;
        }
        let (vars, mut result) = con.spec.ty.skolemise();
        while let Some((_, rest)) = result.as_function() {
            result = rest;
        }
        let mut found = Substitution::default();
        found
            .match_type(&vars, result, ty)
            .then(|| vars.iter().map(|&var| found.get(var).unwrap_or_else(Type::any)).collect())
    }

    /// The next parameter and the result of a function, with `Any` for the quantifiers before them.
    fn split_function(&self, mut ty: Type) -> Option<(Type, Type)> {
        for _ in 0..UNWRAPPING_LIMIT {
            ty = match ty.node() {
                TypeNode::Forall(..) => ty.instantiate_with(|_| Type::any()),
                TypeNode::Con(..) => self.unwrap_once(ty)?,
                _ => break,
            };
        }
        ty.as_function()
    }

    /// The type of a function's result; `Any` where its type does not show that it takes these arguments.
    fn applied_type(&self, mut ty: Type, mut types: &[Type], mut values: usize) -> Type {
        let (mut skipped, mut unwrapped) = (SmallVec::<[Type; 4]>::new(), 0);
        while values > 0 || !types.is_empty() {
            ty = match *ty.node() {
                TypeNode::Forall(..) if types.is_empty() => ty.instantiate_with(|_| Type::any()),
                TypeNode::Forall(..) => {
                    let quantifiers = std::iter::successors(Some(ty), |ty| match ty.node() {
                        TypeNode::Forall(_, body) => Some(*body),
                        _ => None,
                    });
                    let (now, later) = types.split_at(types.len().min(quantifiers.count() - 1));
                    types = later;
                    ty.instantiate(now)
                }
                TypeNode::Fun(param, result) | TypeNode::Qual(param, result) => {
                    match values {
                        0 => skipped.push(param),
                        _ => values -= 1,
                    }
                    result
                }
                _ => match self.unwrap_once(ty).filter(|_| unwrapped < UNWRAPPING_LIMIT) {
                    Some(representation) => {
                        unwrapped += 1;
                        representation
                    }
                    None if values == 0 => break,
                    None => return Type::any(),
                },
            };
        }
        Type::funs(&skipped, ty)
    }

    /// The type of a term; `Any` for one that only jumps or diverges.
    fn type_of(&self, expr: &Expr) -> Type {
        let first_known = |exprs: &mut dyn Iterator<Item = &Expr>| {
            exprs.map(|expr| self.type_of(expr)).find(|&ty| ty != Type::any()).unwrap_or_else(Type::any)
        };
        match expr {
            Expr::Var(var) => var.ty,
            Expr::Global(_, ty) | Expr::Prim(_, ty, _) => *ty,
            Expr::Lit(literal) => literal.ty(),
            Expr::App(function, types, args) => self.applied_type(self.type_of(function), types, args.len()),
            Expr::Lam(lambda) => lambda.type_with_result(self.type_of(&lambda.body)),
            Expr::Con(con, types, args) if con.is_unboxed_tuple() && types.len() != args.len() => {
                Type::con(con.type_name, &args.iter().map(|arg| self.type_of(arg)).collect::<Vec<_>>())
            }
            Expr::Con(con, types, args) => self.applied_type(con.spec.ty, types, args.len()),
            Expr::Let(binding) => self.type_of(&binding.body),
            Expr::LetRec(_, body) => self.type_of(body),
            Expr::Join(points, _, body) => {
                first_known(&mut points.iter().map(|point| &point.lambda.body).chain([&**body]))
            }
            Expr::Jump(..) => Type::any(),
            Expr::Case(case) => first_known(&mut case.alts.iter().map(|alt| &alt.body)),
        }
    }
}

impl Lambda {
    pub fn type_with_result(&self, result: Type) -> Type {
        Type::forall(&self.type_params, self.params.iter().rfold(result, |result, param| Type::fun(param.ty, result)))
    }
}

impl Literal {
    pub fn ty(self) -> Type {
        match self {
            Literal::Int(Integral::Int, _) => builtin::int_prim_type(),
            Literal::Int(Integral::Word, _) => builtin::word_prim_type(),
            Literal::Int(Integral::Char, _) => builtin::char_prim_type(),
            Literal::Int(Integral::Addr, _) | Literal::Bytes(_) | Literal::Label(_) => builtin::addr_prim_type(),
            Literal::Double(_) => builtin::double_prim_type(),
            Literal::Float(_) => builtin::float_prim_type(),
            Literal::Void => builtin::world_type(),
        }
    }
}
