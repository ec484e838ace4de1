//! What callers know of a definition, and whether to inline it.

use smallvec::{SmallVec, smallvec};
use tenon_core::{Expr, Operation, PrimOp, Var};

use crate::terms;

/// A call is inlined for a benefit if it grows the caller by at most this.
const THRESHOLD: i32 = 14;
/// Nothing larger is inlined, unless a pragma says so or it has only one caller.
pub const LARGEST: usize = 1200;
/// For a function argument that is called, and for one that is called in a loop or a closure.
const CALLED_DISCOUNT: i32 = 12;
const REPEATEDLY_CALLED_DISCOUNT: i32 = 160;
/// For a constructor whose tag is taken, which is likely to decide a branch.
const TAG_DISCOUNT: i32 = 10;
/// For a result that a rule may fuse with its consumer.
const FUSION_DISCOUNT: i32 = 40;

#[derive(Clone)]
pub struct Unfolding<'a> {
    /// Analysed for occurrences. `None` where it may not be inlined.
    pub body: Option<&'a Expr>,
    /// The constructor that it is, with atoms for arguments.
    pub constructor: Option<&'a Expr>,
    /// As many as its arity.
    pub params: SmallVec<[Var; 2]>,
    pub is_value: bool,
    /// A call with all of its arguments throws an imprecise exception.
    pub diverges: bool,
    pub size: i32,
    /// What is saved by knowing each argument.
    discounts: SmallVec<[Discount; 4]>,
    /// How many of its results are constructors or functions.
    constructed_results: i32,
    /// A result is a call that a rule may be looking for.
    pub fusible_result: bool,
}

#[derive(Clone, Copy, Default)]
struct Discount {
    constructor: i32,
    function: i32,
}

/// What is known of an argument before it is simplified.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    Unknown,
    /// A computation, which inlining may save from being suspended.
    Computed,
    /// A call that a rule may be looking for.
    Fusible,
    /// A constructor or a literal.
    Constructor,
    Function,
}

/// What becomes of a call's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Plain,
    /// It is an argument that a rule will look at.
    RuleArgument,
    /// It is matched or applied.
    Consumed,
}

impl<'a> Unfolding<'a> {
    /// Knows only what is seen on the outside of `expr`.
    pub fn opaque(expr: &Expr) -> Self {
        Self {
            body: None,
            constructor: None,
            params: terms::as_function(expr).map_or_else(SmallVec::new, |lambda| SmallVec::from_slice(&lambda.params)),
            is_value: terms::is_value(expr),
            diverges: false,
            size: i32::MAX,
            discounts: SmallVec::new(),
            constructed_results: 0,
            fusible_result: false,
        }
    }

    /// Measures `expr`, without making it available for inlining.
    pub fn measured(expr: &Expr) -> Self {
        let mut unfolding = Self::opaque(expr);
        let body = terms::as_function(expr).map_or(expr, |lambda| &lambda.body);
        let mut measure = Measure {
            params: &unfolding.params,
            discounts: smallvec![Discount::default(); unfolding.params.len()],
            depth: 0,
        };
        unfolding.size = measure.size(body);
        unfolding.discounts = measure.discounts;
        terms::for_each_tail(body, &mut |tail| unfolding.constructed_results += i32::from(terms::is_value(tail)));
        unfolding
    }

    pub fn with_body(self, body: Option<&'a Expr>) -> Self {
        Self { body, ..self }
    }

    pub fn arity(&self) -> usize {
        self.params.len()
    }

    /// Whether some call might be worth inlining.
    pub fn may_inline(&self) -> bool {
        let best = self.discounts.iter().map(|discount| discount.constructor.max(discount.function)).sum::<i32>();
        self.size - best - self.result_discount(Context::Consumed).max(self.result_discount(Context::RuleArgument))
            <= THRESHOLD + FUSION_DISCOUNT + self.call_size()
    }

    /// Whether the body is no larger than a call of it.
    pub fn is_tiny(&self) -> bool {
        self.size <= self.call_size()
    }

    fn call_size(&self) -> i32 {
        2 + self.arity() as i32
    }

    fn result_discount(&self, context: Context) -> i32 {
        match context {
            Context::Consumed => 3 * self.constructed_results.min(6),
            Context::RuleArgument if self.fusible_result => FUSION_DISCOUNT,
            _ => 0,
        }
    }

    /// Whether a call with these arguments, which may be too few, is worth inlining.
    pub fn is_worth_inlining(&self, args: &[Argument], context: Context) -> bool {
        let saturated = args.len() >= self.arity();
        if saturated && self.is_tiny() {
            return true;
        }
        let discount = |(arg, discount): (&Argument, &Discount)| match arg {
            Argument::Unknown => 0,
            Argument::Computed => discount.constructor.min(3),
            Argument::Fusible => FUSION_DISCOUNT / 2,
            Argument::Constructor => discount.constructor,
            Argument::Function => discount.function,
        };
        let from_args: i32 = args.iter().zip(&self.discounts).map(discount).sum();
        if !saturated {
            return args.contains(&Argument::Function) && self.size - from_args <= self.call_size();
        }
        let benefits = context != Context::Plain || args.iter().any(|&arg| arg != Argument::Unknown);
        let growth = self.size - self.call_size() - from_args - self.result_discount(context);
        growth <= if benefits { THRESHOLD } else { THRESHOLD / 3 }
    }

    /// Whether knowing these arguments decides a branch or a call inside.
    pub fn gains_from(&self, args: &[Argument]) -> bool {
        args.iter().zip(&self.discounts).any(|(arg, discount)| match arg {
            Argument::Constructor => discount.constructor > 0,
            Argument::Function => discount.function > 0,
            _ => false,
        })
    }
}

struct Measure<'a> {
    params: &'a [Var],
    discounts: SmallVec<[Discount; 4]>,
    /// How many lambdas and loops enclose the term at hand.
    depth: u32,
}

impl Measure<'_> {
    fn discount(&mut self, expr: &Expr) -> Option<&mut Discount> {
        let var = terms::as_var(expr)?;
        self.params.iter().position(|param| *param == var).map(|index| &mut self.discounts[index])
    }

    /// Roughly in instructions.
    fn size(&mut self, expr: &Expr) -> i32 {
        match expr {
            Expr::Var(_) | Expr::Global(..) | Expr::Lit(_) => 0,
            Expr::App(function, _, args) if args.is_empty() => self.size(function),
            Expr::App(function, _, args) => {
                let saving = if self.depth > 0 { REPEATEDLY_CALLED_DISCOUNT } else { CALLED_DISCOUNT };
                if let Some(discount) = self.discount(function) {
                    discount.function = discount.function.max(saving);
                }
                for arg in args {
                    if let Some(discount) = self.discount(arg) {
                        discount.function = discount.function.max(CALLED_DISCOUNT / 2);
                    }
                }
                2 + args.len() as i32 + self.size(function) + self.arguments(args)
            }
            Expr::Lam(lambda) if lambda.params.is_empty() => self.size(&lambda.body),
            Expr::Lam(lambda) => 2 + self.repeated(&lambda.body),
            Expr::Con(con, _, args) => {
                i32::from(!con.is_unboxed_tuple()) * (args.len() as i32 + 1) / 2 + self.arguments(args)
            }
            Expr::Prim(operation, _, args) => {
                if let Some(discount) = args
                    .first()
                    .filter(|_| *operation == Operation::Prim(PrimOp::DataToTag))
                    .and_then(|arg| self.discount(arg))
                {
                    discount.constructor += TAG_DISCOUNT;
                }
                operation.cost().min(3) as i32 + self.arguments(args)
            }
            Expr::Jump(_, _, args) => 1 + self.arguments(args),
            Expr::Let(binding) => self.stored(&binding.value) + self.size(&binding.body),
            Expr::LetRec(bindings, body) => {
                bindings.iter().map(|(_, value)| 2 + self.stored(value)).sum::<i32>() + self.size(body)
            }
            Expr::Join(points, recursive, body) => {
                let target = |body| if *recursive { 2 + self.repeated(body) } else { self.size(body) };
                points.iter().map(|point| &point.lambda.body).map(target).sum::<i32>() + self.size(body)
            }
            // An error path is never run twice, so only its bulk counts.
            Expr::Case(case) if case.alts.is_empty() => self.size(&case.scrutinee) / 8,
            Expr::Case(case) => {
                let (total, largest) = case
                    .alts
                    .iter()
                    .map(|alt| self.size(&alt.body))
                    .fold((0, 0), |(total, largest), size| (total + size, size.max(largest)));
                let test = case.alts.len() as i32 - 1 + i32::from(case.binder.is_lifted());
                if let Some(discount) = self.discount(&case.scrutinee) {
                    discount.constructor += test + 1 + total - largest;
                }
                self.size(&case.scrutinee) + test.max(0) + total
            }
        }
    }

    fn repeated(&mut self, body: &Expr) -> i32 {
        self.depth += 1;
        let size = self.size(body);
        self.depth -= 1;
        size
    }

    fn stored(&mut self, expr: &Expr) -> i32 {
        self.size(expr) + if expr.is_atom() || terms::is_value(expr) { 0 } else { 2 }
    }

    fn arguments(&mut self, args: &[Expr]) -> i32 {
        args.iter().map(|arg| self.stored(arg)).sum()
    }
}
