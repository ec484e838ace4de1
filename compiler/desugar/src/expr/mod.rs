//! Typed expressions to Core.

mod binding;
mod evidence;
pub(crate) mod library;
mod list;
mod literal;
mod matching;
mod row;
mod sum;

use tenon_core::{Alt, DataCon, Expr, PrimOp, Rep, TyVar, Type, TypeList, Var, known};
use tenon_support::{FxHashMap, FxHashSet, Symbol, symbol};
use tenon_typecheck::EvidenceId;
use tenon_typecheck::typed::{self, Abstraction, Constructor, Local, Variable};

use crate::Desugarer;

/// A binder is entered when it is met and never removed: each has its own id, and uses come after it.
#[derive(Default)]
pub(crate) struct State {
    locals: FxHashMap<u32, Var>,
    givens: FxHashMap<EvidenceId, Var>,
    /// The failure labels that something has jumped to, and whose join points are not yet built.
    used_labels: FxHashSet<Var>,
    /// A rule's left side must show its list literals as the constructors that they are.
    in_rule_head: bool,
}

impl Desugarer<'_> {
    pub(crate) fn expr(&mut self, expr: &typed::Expr) -> Expr {
        match expr {
            typed::Expr::Variable(variable) => self.variable(*variable),
            typed::Expr::Constructor(constructor) => self.constructor(*constructor, &[], Vec::new()),
            typed::Expr::Literal(literal) => self.literal(literal),
            typed::Expr::Number(number) => self.number(number),
            typed::Expr::Evidence(id) => self.evidence(*id),
            typed::Expr::Apply(function, types, arguments) => {
                let types = self.all_core_types(types);
                let mut arguments = self.exprs(arguments);
                match **function {
                    typed::Expr::Constructor(constructor) => self.constructor(constructor, &types, arguments),
                    // As an argument, an unlifted result would be computed before `seq` had forced anything.
                    typed::Expr::Variable(Variable::Global(name, _))
                        if name == known::seq() && arguments.len() == 2 && Rep::of(types[1]) != Rep::Lifted =>
                    {
                        let (result, forced) = (arguments.remove(1), arguments.remove(0));
                        Expr::force(forced, self.supply.fresh(unused_binder(), types[0]), result)
                    }
                    _ => self.expr(function).apply(&types, arguments),
                }
            }
            typed::Expr::Abstract(abstraction, body) => {
                let (type_params, params) = self.bind_abstraction(abstraction);
                Expr::lambda(type_params, params, self.expr(body))
            }
            typed::Expr::Function(matches) => self.function(matches),
            typed::Expr::Case(scrutinee, matches) => self.case(scrutinee, matches),
            typed::Expr::If(parts) => {
                let [condition, when_true, when_false] = parts.each_ref().map(|part| self.expr(part));
                self.branch(condition, when_true, when_false)
            }
            typed::Expr::Let(groups, body) => self.let_groups(groups, |this| this.expr(body)),
            typed::Expr::List(element, items) => self.list(self.core_type(*element), items),
            typed::Expr::Array(element, items) => {
                let array = Type::con(known::small_array_prim(), &[self.core_type(*element)]);
                Expr::prim(PrimOp::SmallArrayLiteral, array, self.exprs(items))
            }
            typed::Expr::Comprehension(element, body, qualifiers) => {
                self.comprehension(self.core_type(*element), body, qualifiers)
            }
            typed::Expr::Throw(function, message, ty) => library::throw(*function, message, self.core_type(*ty)),
        }
    }

    /// The left side of a rule.
    pub(crate) fn rule_head(&mut self, expr: &typed::Expr) -> Expr {
        self.terms.in_rule_head = true;
        let head = self.expr(expr);
        self.terms.in_rule_head = false;
        head
    }

    pub(crate) fn bind_local(&mut self, local: Local) -> Var {
        let var = self.supply.fresh(local.name, self.core_type(local.ty));
        self.terms.locals.insert(local.id, var);
        var
    }

    pub(crate) fn bind_abstraction(&mut self, abstraction: &Abstraction) -> (Vec<TyVar>, Vec<Var>) {
        (abstraction.variables.clone(), abstraction.givens.iter().map(|given| self.bind_given(*given)).collect())
    }

    fn exprs(&mut self, exprs: &[typed::Expr]) -> Vec<Expr> {
        exprs.iter().map(|expr| self.expr(expr)).collect()
    }

    fn all_core_types(&self, types: &[Type]) -> Vec<Type> {
        types.iter().map(|&ty| self.core_type(ty)).collect()
    }

    fn variable(&mut self, variable: Variable) -> Expr {
        let module = self.typed;
        match variable {
            Variable::Global(name, ty) => Expr::Global(name, self.core_type(ty)),
            Variable::Local(local) => match module.recursive_uses.get(&local.id) {
                Some(generalised) => self.expr(generalised),
                None => Expr::Var(self.terms.locals[&local.id]),
            },
        }
    }

    fn constructor(&mut self, constructor: Constructor, types: &[Type], mut arguments: Vec<Expr>) -> Expr {
        match constructor {
            Constructor::Declared(name) => self.construct(name, types, arguments),
            Constructor::Plain(con) => self.saturate(con, types, arguments),
            Constructor::Sum(index) => self.build_sum(index as usize, types, arguments.remove(0)),
        }
    }

    /// The constructor under a lambda for the fields that `arguments` leaves out.
    fn saturate(&mut self, con: DataCon, types: &[Type], arguments: Vec<Expr>) -> Expr {
        if arguments.len() == con.fields().len() {
            return Expr::Con(con, TypeList::new(types), arguments);
        }
        let params: Vec<Var> = con.instantiate(types).0.iter().map(|&ty| self.supply.fresh(symbol!("x"), ty)).collect();
        let built = Expr::Con(con, TypeList::new(types), params.iter().copied().map(Expr::Var).collect());
        Expr::lambda(Vec::new(), params, built).apply(&[], arguments)
    }

    fn branch(&mut self, condition: Expr, when_true: Expr, when_false: Expr) -> Expr {
        let binder = self.supply.fresh(symbol!("condition"), Type::con(known::bool(), &[]));
        let alts = [(known::false_con(), when_false), (known::true_con(), when_true)]
            .map(|(name, body)| self.alternative(name, &[], Vec::new(), Vec::new(), body));
        Expr::case(condition, binder, alts.into())
    }

    /// `case scrutinee of alts`, where the scrutinee is a variable.
    fn switch(&mut self, scrutinee: Var, alts: Vec<Alt>) -> Expr {
        Expr::case(scrutinee.into(), self.supply.fresh(unused_binder(), scrutinee.ty), alts)
    }
}

/// The name of a case's binder that nothing refers to. No variable of a program has it.
fn unused_binder() -> Symbol {
    symbol!("$unused")
}
