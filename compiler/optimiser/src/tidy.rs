//! From `Form::Prepared` to `Form::Final`: types are erased, and so are the primops that only spoke to the optimiser.
//!
//! An unboxed tuple that has a name, because it is passed or stored, becomes a heap record. Programs seldom have one.

use tenon_core::{
    Alt, ConKind, ConSpec, DataCon, Expr, Lambda, Literal, Operation, Pattern, PrimOp, Rep, Type, TypeList, Var,
    VarSupply, builtin,
};
use tenon_support::{FxHashMap, FxHashSet, Name, symbol};

use crate::options::Feature;
use crate::program::Program;
use crate::terms::{self, Step};
use crate::world::World;

pub fn run(program: &mut Program, world: &World) {
    for binding in &mut program.bindings {
        let mut used_tuples = FxHashSet::default();
        binding.body.walk(&mut |expr| used_tuples.extend(terms::as_var(expr).filter(|var| var.rep == Rep::Tuple)));
        let keeps_joins = world.options.allows(Feature::JoinPoints);
        Tidier { supply: binding.body.supply(), used_tuples, keeps_joins, joins: FxHashMap::default() }
            .result(&mut binding.body);
    }
    program.order();
}

struct Tidier {
    supply: VarSupply,
    used_tuples: FxHashSet<Var>,
    keeps_joins: bool,
    /// The join points that have become functions, with whether each had to be given a parameter.
    joins: FxHashMap<Var, bool>,
}

fn as_record(var: &mut Var) {
    if var.rep == Rep::Tuple {
        var.rep = Rep::Unlifted;
    }
}

impl Tidier {
    /// A term whose value is returned or matched.
    fn result(&mut self, expr: &mut Expr) {
        match expr {
            Expr::Var(var) if var.rep == Rep::Tuple => {
                let (con, fields) = self.record(var.ty);
                as_record(var);
                let binder = self.supply.rename(*var);
                *expr = Step::unpack(expr.take(), binder, Pattern::Con(con), fields.clone())
                    .around(terms::unboxed_tuple(terms::vars(&fields)));
            }
            Expr::Global(name, _) if *name == terms::absent_name() => {
                *expr = Expr::Con(builtin::tuple(0), TypeList::empty(), Vec::new())
            }
            Expr::Var(_) | Expr::Global(..) | Expr::Lit(_) => {}
            Expr::Lam(lambda) if lambda.params.is_empty() => self.replace(lambda.body.take(), expr),
            Expr::App(function, _, args) if args.is_empty() => self.replace(function.take(), expr),
            Expr::Prim(Operation::Prim(PrimOp::Lazy | PrimOp::UnsafeCoerce | PrimOp::OneShot), _, args) => {
                self.replace(args[0].take(), expr)
            }
            Expr::Prim(Operation::Prim(PrimOp::FreshToken), ..) => *expr = Expr::Lit(Literal::Void),
            Expr::Lam(lambda) => {
                self.lambda(lambda);
                *expr = Expr::lambda(Vec::new(), std::mem::take(&mut lambda.params), lambda.body.take());
            }
            Expr::App(function, _, args) => {
                self.result(function);
                self.arguments(args);
                terms::flatten_call(expr);
            }
            Expr::Prim(_, _, args) => self.arguments(args),
            Expr::Con(con, _, args) => {
                self.arguments(args);
                let strict = args
                    .iter_mut()
                    .zip(con.fields())
                    .filter(|(arg, field)| field.strict && !arg.is_atom() && !terms::is_value(arg));
                let force = |(arg, _): (&mut Expr, _)| {
                    let value = self.supply.fresh(symbol!("field"), Type::any());
                    Step::force(std::mem::replace(arg, value.into()), value)
                };
                let steps = strict.map(force).collect();
                *expr = terms::wrap(steps, expr.take());
            }
            Expr::Jump(label, _, args) => {
                self.arguments(args);
                if let Some(&takes_void) = self.joins.get(label) {
                    args.extend(takes_void.then_some(Expr::Lit(Literal::Void)));
                    *expr = Expr::Var(*label).apply(&[], std::mem::take(args));
                }
            }
            Expr::Join(points, recursive, body) => {
                if !self.keeps_joins {
                    self.joins.extend(points.iter().map(|point| (point.label, point.lambda.params.is_empty())));
                }
                points.iter_mut().for_each(|point| self.lambda(&mut point.lambda));
                self.result(body);
                if !self.keeps_joins {
                    let function = |mut point: tenon_core::JoinPoint| {
                        if point.lambda.params.is_empty() {
                            point.lambda.params.push(terms::void_param(&mut self.supply));
                        }
                        (point.label, Expr::Lam(Box::new(point.lambda)))
                    };
                    let mut functions: Vec<(Var, Expr)> = points.drain(..).map(function).collect();
                    let step = if *recursive {
                        Step::LetRec(functions)
                    } else {
                        functions.pop().map(|(var, value)| Step::Let(var, value)).expect("a join has a point")
                    };
                    *expr = step.around(body.take());
                }
            }
            Expr::Let(_) | Expr::LetRec(..) => expr.for_each_child_mut(|child| self.result(child)),
            Expr::Case(case) => {
                for alt in &mut case.alts {
                    alt.fields.iter_mut().for_each(as_record);
                    self.result(&mut alt.body);
                }
                self.result(&mut case.scrutinee);
                if case.binder.rep == Rep::Tuple && !case.alts.is_empty() {
                    self.match_tuple(case.binder, &mut case.alts[0]);
                    case.binder = self.supply.rename(case.binder);
                }
            }
        }
    }

    fn replace(&mut self, replacement: Expr, expr: &mut Expr) {
        *expr = replacement;
        self.result(expr);
    }

    fn lambda(&mut self, lambda: &mut Lambda) {
        lambda.type_params.clear();
        lambda.params.iter_mut().for_each(as_record);
        self.result(&mut lambda.body);
    }

    fn arguments(&mut self, args: &mut [Expr]) {
        for arg in args {
            match arg {
                Expr::Var(var) => as_record(var),
                _ => self.result(arg),
            }
        }
    }

    /// Makes the alternative take the tuple apart, and build the record where the tuple is used whole.
    fn match_tuple(&mut self, mut binder: Var, alt: &mut Alt) {
        let is_used = self.used_tuples.contains(&binder);
        if !is_used && alt.pattern != Pattern::Default {
            return;
        }
        let (record, fields) = self.record(binder.ty);
        if alt.pattern == Pattern::Default {
            (alt.pattern, alt.fields) = (Pattern::Con(builtin::unboxed_tuple(fields.len())), fields);
        }
        if is_used {
            as_record(&mut binder);
            alt.body =
                Expr::force(Expr::Con(record, TypeList::empty(), terms::vars(&alt.fields)), binder, alt.body.take());
        }
    }

    /// The constructor of the record for an unboxed tuple type, and variables for its fields.
    fn record(&mut self, tuple: Type) -> (DataCon, Vec<Var>) {
        let components = tuple.instantiate_with(|_| Type::any()).as_con().map_or(&[][..], |(_, components)| components);
        let mut fields: Vec<Var> = components.iter().map(|&ty| self.supply.fresh(symbol!("component"), ty)).collect();
        fields.iter_mut().for_each(as_record);
        let name = Name::value(
            builtin::prim_module(),
            &format!("$record{:?}", fields.iter().map(|field| field.rep).collect::<Vec<_>>()),
        );
        let layout = fields.iter().map(|field| tenon_core::Field { rep: field.rep, strict: false }).collect();
        let spec =
            ConSpec { fields: layout, ..ConSpec::lazy(name, &[], &vec![Type::any(); fields.len()], Type::any()) };
        (DataCon::declare(name, ConKind::Data, vec![spec])[0], fields)
    }
}
