//! Small questions about terms, and small edits of them, that several passes share.

use std::sync::LazyLock;

use tenon_core::{
    Alt, Effect, Expr, Integral, JoinPoint, Lambda, Literal, Operation, Pattern, PrimOp, Rep, TyVar, Type, TypeList,
    Var, VarSupply, builtin,
};
use tenon_support::{FxHashMap, FxHashSet, FxIndexSet, Name, symbol};

/// A binding, or a match with one alternative, that scopes over the rest of a term.
pub enum Step {
    Let(Var, Expr),
    LetRec(Vec<(Var, Expr)>),
    Join(Vec<JoinPoint>, bool),
    Match { scrutinee: Expr, binder: Var, pattern: Pattern, type_params: Vec<TyVar>, fields: Vec<Var> },
}

impl Step {
    pub fn force(scrutinee: Expr, binder: Var) -> Self {
        Self::unpack(scrutinee, binder, Pattern::Default, Vec::new())
    }

    pub fn unpack(scrutinee: Expr, binder: Var, pattern: Pattern, fields: Vec<Var>) -> Self {
        Self::Match { scrutinee, binder, pattern, type_params: Vec::new(), fields }
    }

    pub fn around(self, body: Expr) -> Expr {
        match self {
            Self::Let(var, value) => Expr::let_in(var, value, body),
            Self::LetRec(bindings) => Expr::LetRec(bindings, Box::new(body)),
            Self::Join(points, recursive) => Expr::Join(points, recursive, Box::new(body)),
            Self::Match { scrutinee, binder, pattern, type_params, fields } => {
                Expr::case(scrutinee, binder, vec![Alt { pattern, type_params, fields, body }])
            }
        }
    }
}

pub fn wrap(steps: Vec<Step>, body: Expr) -> Expr {
    steps.into_iter().rfold(body, |body, step| step.around(body))
}

/// The head of a call, with its arguments. Any other term is a call of itself with none.
pub fn split_call(expr: &Expr) -> (&Expr, TypeList, &[Expr]) {
    match expr {
        Expr::App(function, types, args) => (function.erased(), *types, args),
        Expr::Lam(lambda) if lambda.params.is_empty() => split_call(&lambda.body),
        _ => (expr, TypeList::empty(), &[]),
    }
}

pub fn called_global(expr: &Expr) -> Option<(Name, &[Expr])> {
    match split_call(expr) {
        (Expr::Global(name, _), _, args) => Some((*name, args)),
        _ => None,
    }
}

pub fn as_var(expr: &Expr) -> Option<Var> {
    match expr.erased() {
        Expr::Var(var) => Some(*var),
        _ => None,
    }
}

pub fn as_function(expr: &Expr) -> Option<&Lambda> {
    match expr {
        Expr::Lam(lambda) if !lambda.params.is_empty() => Some(lambda),
        _ => None,
    }
}

pub fn as_function_mut(expr: &mut Expr) -> Option<&mut Lambda> {
    match expr {
        Expr::Lam(lambda) if !lambda.params.is_empty() => Some(lambda),
        _ => None,
    }
}

/// Whether building the term runs no code: it is a function or a constructor.
pub fn is_value(expr: &Expr) -> bool {
    matches!(expr.erased(), Expr::Lam(_) | Expr::Con(..) | Expr::Lit(_))
}

/// A lambda over a state token is taken to be called once.
pub fn is_one_shot(param: &Var) -> bool {
    param.one_shot || param.rep == Rep::Void
}

/// Whether a lambda over these is known to be called once, and not just taken to be for its state token.
pub fn is_marked_one_shot(params: &[Var]) -> bool {
    params.first().is_none_or(|first| first.one_shot) && params.iter().all(is_one_shot)
}

/// Whether the operation can be run before the program asks for it.
pub fn is_total(operation: Operation, args: &[Expr]) -> bool {
    match (operation, args) {
        (
            Operation::Prim(PrimOp::IntQuot | PrimOp::IntRem | PrimOp::WordQuot | PrimOp::WordRem),
            [_, Expr::Lit(Literal::Int(_, divisor))],
        ) => *divisor > 0,
        _ => operation.effect() == Effect::Pure,
    }
}

pub fn vars(vars: &[Var]) -> Vec<Expr> {
    vars.iter().map(|&var| Expr::Var(var)).collect()
}

pub fn type_vars(vars: &[TyVar]) -> Vec<Type> {
    vars.iter().map(|var| var.ty()).collect()
}

pub fn unboxed_tuple(components: Vec<Expr>) -> Expr {
    Expr::Con(builtin::unboxed_tuple(components.len()), TypeList::empty(), components)
}

/// Takes the unboxed tuple that `scrutinee` gives apart into `fields`.
pub fn unpack_tuple(scrutinee: Expr, fields: Vec<Var>, supply: &mut VarSupply) -> Step {
    let con = builtin::unboxed_tuple(fields.len());
    let ty = Type::con(con.type_name, &fields.iter().map(|field| field.ty).collect::<Vec<_>>());
    Step::unpack(scrutinee, supply.fresh(symbol!("tuple"), ty), Pattern::Con(con), fields)
}

pub fn void_param(supply: &mut VarSupply) -> Var {
    supply.fresh(symbol!("void"), builtin::world_type())
}

/// The global that stands for a heap value which nothing looks at.
pub fn absent_name() -> Name {
    static NAME: LazyLock<Name> = LazyLock::new(|| Name::value(builtin::prim_module(), "$absent"));
    *NAME
}

/// An atom of this type for a place that nothing reads.
pub fn filler(ty: Type) -> Expr {
    let kinds = [Integral::Word, Integral::Char, Integral::Addr];
    match Rep::of(ty) {
        Rep::Lifted | Rep::Unlifted | Rep::Tuple => Expr::Global(absent_name(), Type::any()),
        Rep::Word => Expr::Lit(
            kinds.map(|kind| Literal::Int(kind, 0)).into_iter().find(|zero| zero.ty() == ty).unwrap_or(Literal::int(0)),
        ),
        Rep::Double => Expr::Lit(Literal::double(0.0)),
        Rep::Float => Expr::Lit(Literal::float(0.0)),
        Rep::Void => Expr::Lit(Literal::Void),
    }
}

pub fn node_count(expr: &Expr) -> usize {
    let mut count = 0;
    expr.walk(&mut |_| count += 1);
    count
}

/// Whether the term has at most this many nodes. It looks at no more than that.
pub fn fits(expr: &Expr, limit: usize) -> bool {
    fn spend(expr: &Expr, budget: &mut isize) {
        *budget -= 1;
        if *budget >= 0 {
            expr.for_each_child(|child| spend(child, budget));
        }
    }
    let mut budget = limit as isize;
    spend(expr, &mut budget);
    budget >= 0
}

/// The variables and labels that the terms use and do not bind, in order of appearance.
pub fn free_vars<'a>(exprs: impl IntoIterator<Item = &'a Expr>) -> FxIndexSet<Var> {
    let (mut bound, mut free) = (FxHashSet::default(), FxIndexSet::default());
    for expr in exprs {
        expr.walk(&mut |expr| match expr {
            Expr::Var(var) | Expr::Jump(var, ..) if !bound.contains(&var.id) => _ = free.insert(*var),
            _ => expr.for_each_binder(|var| _ = bound.insert(var.id)),
        });
    }
    free
}

pub fn for_each_global(expr: &Expr, mut visit: impl FnMut(Name)) {
    expr.walk(&mut |expr| {
        if let Expr::Global(name, _) = expr {
            visit(*name);
        }
    });
}

pub fn mentions_global(expr: &Expr, wanted: Name) -> bool {
    let mut found = false;
    for_each_global(expr, |name| found |= name == wanted);
    found
}

/// Replaces variables by terms that bind nothing.
pub fn substitute(expr: &mut Expr, replacements: &FxHashMap<Var, Expr>) {
    if let Expr::Var(var) = expr {
        if let Some(replacement) = replacements.get(var) {
            *expr = replacement.clone();
        }
        return;
    }
    expr.for_each_child_mut(|child| substitute(child, replacements));
    flatten_call(expr);
}

/// Makes one application of an application of an application.
pub fn flatten_call(expr: &mut Expr) {
    if let Expr::App(function, types, args) = expr
        && matches!(**function, Expr::App(..))
    {
        *expr = function.take().apply(types, std::mem::take(args));
    }
}

/// Gives every binder of the term a fresh id.
pub fn rename_binders(expr: &mut Expr, supply: &mut VarSupply) {
    Renamer { supply, renamed: FxHashMap::default() }.expr(expr);
}

struct Renamer<'a> {
    supply: &'a mut VarSupply,
    renamed: FxHashMap<u32, u32>,
}

impl Renamer<'_> {
    fn bind<'v>(&mut self, vars: impl IntoIterator<Item = &'v mut Var>) {
        for var in vars {
            let fresh = self.supply.rename(*var);
            self.renamed.insert(var.id, fresh.id);
            *var = fresh;
        }
    }

    fn lambda(&mut self, lambda: &mut Lambda) {
        self.bind(&mut lambda.params);
        self.expr(&mut lambda.body);
    }

    fn expr(&mut self, expr: &mut Expr) {
        match expr {
            Expr::Var(var) | Expr::Jump(var, ..) => var.id = self.renamed.get(&var.id).copied().unwrap_or(var.id),
            Expr::Lam(lambda) => return self.lambda(lambda),
            Expr::Let(binding) => {
                self.expr(&mut binding.value);
                self.bind([&mut binding.var]);
                return self.expr(&mut binding.body);
            }
            Expr::LetRec(bindings, _) => self.bind(bindings.iter_mut().map(|(var, _)| var)),
            Expr::Join(points, _, body) => {
                self.bind(points.iter_mut().map(|point| &mut point.label));
                points.iter_mut().for_each(|point| self.lambda(&mut point.lambda));
                return self.expr(body);
            }
            Expr::Case(case) => {
                self.expr(&mut case.scrutinee);
                self.bind([&mut case.binder]);
                for alt in &mut case.alts {
                    self.bind(&mut alt.fields);
                    self.expr(&mut alt.body);
                }
                return;
            }
            _ => {}
        }
        expr.for_each_child_mut(|child| self.expr(child));
    }
}

/// Visits the terms that give the result of this one, jumps included.
pub fn for_each_tail<'a>(expr: &'a Expr, visit: &mut impl FnMut(&'a Expr)) {
    match expr {
        Expr::Let(binding) => for_each_tail(&binding.body, visit),
        Expr::LetRec(_, body) => for_each_tail(body, visit),
        Expr::Join(points, _, body) => {
            points.iter().for_each(|point| for_each_tail(&point.lambda.body, visit));
            for_each_tail(body, visit);
        }
        Expr::Case(case) => case.alts.iter().for_each(|alt| for_each_tail(&alt.body, visit)),
        _ => visit(expr),
    }
}

/// Like [`for_each_tail`], to change them.
pub fn for_each_tail_mut(expr: &mut Expr, visit: &mut impl FnMut(&mut Expr)) {
    match expr {
        Expr::Let(binding) => for_each_tail_mut(&mut binding.body, visit),
        Expr::LetRec(_, body) => for_each_tail_mut(body, visit),
        Expr::Join(points, _, body) => {
            points.iter_mut().for_each(|point| for_each_tail_mut(&mut point.lambda.body, visit));
            for_each_tail_mut(body, visit);
        }
        Expr::Case(case) => case.alts.iter_mut().for_each(|alt| for_each_tail_mut(&mut alt.body, visit)),
        _ => visit(expr),
    }
}

/// The local functions that are used other than by calls with all of their arguments.
pub fn escaping_functions(expr: &Expr) -> FxHashSet<Var> {
    fn visit(expr: &Expr, arities: &mut FxHashMap<Var, usize>, escaping: &mut FxHashSet<Var>) {
        let mut define = |var: Var, value| arities.extend(as_function(value).map(|lambda| (var, lambda.params.len())));
        match expr {
            Expr::Let(binding) => define(binding.var, &binding.value),
            Expr::LetRec(bindings, _) => bindings.iter().for_each(|(var, value)| define(*var, value)),
            Expr::Var(var) if arities.contains_key(var) => _ = escaping.insert(*var),
            Expr::App(function, _, args)
                if as_var(function).and_then(|var| arities.get(&var)).is_some_and(|&arity| args.len() >= arity) =>
            {
                return args.iter().for_each(|arg| visit(arg, arities, escaping));
            }
            _ => {}
        }
        expr.for_each_child(|child| visit(child, arities, escaping));
    }
    let mut escaping = FxHashSet::default();
    visit(expr, &mut FxHashMap::default(), &mut escaping);
    escaping
}
