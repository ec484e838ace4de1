//! A small array that is made with a constant size, filled at constant places and frozen becomes a literal, which is
//! one allocation and one store an element.

use tenon_core::{Case, Expr, Literal, Operation, PrimOp, Type, Var, VarSupply, known};
use tenon_support::{FxHashMap, symbol};

use crate::program::Program;
use crate::terms::{self, Step};
use crate::world::World;

const MOST_ELEMENTS: i64 = 32;

pub fn run(program: &mut Program, _: &World) {
    let uses = |body: &Expr, wanted| {
        let mut found = false;
        body.walk(&mut |expr| found |= primop_arguments(expr, wanted).is_some());
        found
    };
    // A literal of constants is static data, which must not be thawed and written to.
    if program.bindings.iter().any(|binding| uses(&binding.body, PrimOp::UnsafeThawSmallArray)) {
        return;
    }
    for binding in program.bindings.iter_mut().filter(|binding| uses(&binding.body, PrimOp::NewSmallArray)) {
        let mut mentions = FxHashMap::default();
        binding.body.walk(&mut |expr| {
            if let Expr::Var(var) = expr {
                *mentions.entry(*var).or_default() += 1;
            }
        });
        let mut supply = binding.body.supply();
        rewrite(&mut binding.body, &mentions, &mut supply);
    }
}

fn primop_arguments(expr: &Expr, wanted: PrimOp) -> Option<&[Expr]> {
    match expr {
        Expr::Prim(Operation::Prim(op), _, args) if *op == wanted => Some(args),
        _ => None,
    }
}

fn rewrite(expr: &mut Expr, mentions: &FxHashMap<Var, usize>, supply: &mut VarSupply) {
    if let Expr::Case(case) = expr
        && let Some((array, size)) = filled_and_frozen(case, mentions)
        && let Expr::Prim(_, _, args) = &mut case.scrutinee
    {
        let element_type = array.ty.as_con().and_then(|(_, args)| args.last().copied()).unwrap_or_else(Type::any);
        let initial = supply.fresh(symbol!("initial"), element_type);
        let steps = vec![Step::Let(initial, args[1].take()), Step::force(args[2].take(), case.alts[0].fields[0])];
        let mut body = case.alts[0].body.take();
        let frozen = supply.fresh(symbol!("literal"), Type::con(known::small_array_prim(), &[element_type]));
        gather(&mut body, array, vec![initial.into(); size], frozen);
        *expr = terms::wrap(steps, body);
    }
    expr.for_each_child_mut(|child| rewrite(child, mentions, supply));
}

/// The array that the match makes and its size, if the straight-line code after it only fills and freezes it.
fn filled_and_frozen(case: &Case, mentions: &FxHashMap<Var, usize>) -> Option<(Var, usize)> {
    let ([Expr::Lit(Literal::Int(_, size @ 0..=MOST_ELEMENTS)), ..], [alt]) =
        (primop_arguments(&case.scrutinee, PrimOp::NewSmallArray)?, &case.alts[..])
    else {
        return None;
    };
    let array = *alt.fields.get(1).filter(|_| !mentions.contains_key(&case.binder))?;
    let (mut rest, mut writes) = (&alt.body, 0);
    loop {
        let (operation, next) = first_operation(rest);
        match (
            primop_arguments(operation, PrimOp::WriteSmallArray),
            primop_arguments(operation, PrimOp::UnsafeFreezeSmallArray),
        ) {
            (Some([Expr::Var(written), Expr::Lit(Literal::Int(_, index)), ..]), _)
                if *written == array && (0..*size).contains(index) =>
            {
                writes += 1
            }
            (_, Some([Expr::Var(frozen), _])) if *frozen == array => {
                return (mentions[&array] == writes + 1).then_some((array, *size as usize));
            }
            _ => {}
        }
        rest = next?;
    }
}

/// What the term does first, and what it is sure to do next.
fn first_operation(expr: &Expr) -> (&Expr, Option<&Expr>) {
    match expr {
        Expr::Let(binding) => (expr, Some(&binding.body)),
        Expr::Case(case) if case.alts.len() == 1 => (&case.scrutinee, Some(&case.alts[0].body)),
        _ => (expr, None),
    }
}

/// Follows the path that `filled_and_frozen` has checked. Each write passes its state token on and does nothing.
fn gather(expr: &mut Expr, array: Var, mut elements: Vec<Expr>, frozen: Var) {
    let (operation, next) = match expr {
        Expr::Let(binding) => return gather(&mut binding.body, array, elements, frozen),
        Expr::Case(case) => (&mut case.scrutinee, Some(&mut case.alts[0].body)),
        _ => (expr, None),
    };
    if let Expr::Prim(_, _, args) = operation {
        match &mut args[..] {
            [Expr::Var(written), Expr::Lit(Literal::Int(_, index)), element, token] if *written == array => {
                elements[*index as usize] = element.take();
                *operation = token.take();
            }
            [Expr::Var(filled), token] if *filled == array => {
                let literal = Expr::prim(PrimOp::SmallArrayLiteral, frozen.ty, elements);
                *operation = Expr::force(literal, frozen, terms::unboxed_tuple(vec![token.take(), frozen.into()]));
                return;
            }
            _ => {}
        }
    }
    gather(next.expect("the path ends in the freeze"), array, elements, frozen);
}
