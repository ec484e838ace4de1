//! Copies of an overloaded local function for the constant dictionaries that it is called with.

use tenon_core::{Expr, Newtypes, Type, TypeList, Var, VarSupply};
use tenon_support::{FxHashMap, Name};

use crate::terms;
use crate::world::World;

const MOST_COPIES: usize = 4;

/// The type arguments of a call, and those of its leading dictionaries that are constant.
type Key = (TypeList, Vec<Option<(Name, TypeList)>>);

/// Returns whether it made any copy.
pub fn run(world: &World, owner: Name, body: &mut Expr) -> bool {
    let mut has_overloading = false;
    body.walk(&mut |expr| has_overloading |= matches!(expr, Expr::Let(binding) if leading_dictionaries(&binding.value) > 0)
        || matches!(expr, Expr::LetRec(bindings, _) if bindings.iter().any(|(_, value)| leading_dictionaries(value) > 0)));
    has_overloading && {
        let mut specialiser = Specialiser { world, owner, supply: body.supply(), changed: false };
        specialiser.expr(body);
        specialiser.changed
    }
}

fn leading_dictionaries(value: &Expr) -> usize {
    terms::as_function(value).map_or(0, |lambda| lambda.params.iter().take_while(|param| param.dictionary).count())
}

struct Specialiser<'a> {
    world: &'a World<'a>,
    owner: Name,
    supply: VarSupply,
    changed: bool,
}

/// An overloaded function in scope, and the copies that calls have asked for.
struct Function {
    var: Var,
    value: Expr,
    copies: Vec<(Key, Var)>,
}

impl Specialiser<'_> {
    fn expr(&mut self, expr: &mut Expr) {
        // Inner functions first, since their copies may be what calls an outer one with constants.
        expr.for_each_child_mut(|child| self.expr(child));
        let overloaded = |var: Var, value: &Expr| {
            (leading_dictionaries(value) > 0).then(|| Function { var, value: value.clone(), copies: Vec::new() })
        };
        let (mut functions, body): (Vec<Function>, &mut Expr) = match expr {
            Expr::Let(binding) => (overloaded(binding.var, &binding.value).into_iter().collect(), &mut binding.body),
            Expr::LetRec(bindings, body) => {
                (bindings.iter().filter_map(|(var, value)| overloaded(*var, value)).collect(), body)
            }
            _ => return,
        };
        if functions.is_empty() {
            return;
        }
        let mut copies = Vec::new();
        self.redirect(body, &mut functions, &mut copies);
        let mut next = 0;
        while let Some((_, copy)) = copies.get_mut(next) {
            let mut copy = copy.take();
            self.redirect(&mut copy, &mut functions, &mut copies);
            copies[next].1 = copy;
            next += 1;
        }
        if !copies.is_empty() {
            self.changed = true;
            *body = Expr::LetRec(copies, Box::new(body.take()));
        }
    }

    fn redirect(&mut self, expr: &mut Expr, functions: &mut [Function], copies: &mut Vec<(Var, Expr)>) {
        expr.for_each_child_mut(|child| self.redirect(child, functions, copies));
        let Expr::App(head, types, args) = expr else { return };
        let Some(function) = functions.iter_mut().find(|function| terms::as_var(head) == Some(function.var)) else {
            return;
        };
        let count = leading_dictionaries(&function.value);
        let constants: Vec<Option<Expr>> =
            args.iter().take(count).map(|arg| self.world.constant_dictionary(arg, self.owner)).collect();
        if constants.len() < count || constants.iter().all(Option::is_none) {
            return;
        }
        let identity = |constant: &Option<Expr>| match terms::split_call(constant.as_ref()?) {
            (Expr::Global(name, _), types, _) => Some((*name, types)),
            _ => None,
        };
        let key = (*types, constants.iter().map(identity).collect());
        let copy = match function.copies.iter().find(|(known, _)| *known == key) {
            Some(&(_, copy)) => copy,
            None if function.copies.len() == MOST_COPIES => return,
            None => {
                let kept = args.iter().zip(&constants).filter(|(_, constant)| constant.is_none());
                let kept: Vec<Type> = kept.map(|(arg, _)| self.world.type_of(arg)).collect();
                let ty = Type::funs(&kept, self.world.applied_type(function.var.ty, types, count));
                let copy = Var { ty, ..self.supply.rename(function.var) };
                copies.push((copy, self.instantiate(&function.value, *types, &constants)));
                function.copies.push((key, copy));
                copy
            }
        };
        let mut constants = constants.iter();
        args.retain(|_| !matches!(constants.next(), Some(Some(_))));
        *expr = Expr::Var(copy).apply(&[], std::mem::take(args));
    }

    /// The dictionaries are put in at once, so that the copy's recursive calls show them.
    fn instantiate(&mut self, function: &Expr, types: TypeList, dictionaries: &[Option<Expr>]) -> Expr {
        let mut copy = function.clone();
        terms::rename_binders(&mut copy, &mut self.supply);
        let lambda = terms::as_function_mut(&mut copy).expect("it has dictionary parameters");
        let replacements: FxHashMap<Var, Expr> = lambda
            .params
            .iter()
            .zip(dictionaries)
            .filter_map(|(param, constant)| Some((*param, constant.clone()?)))
            .collect();
        lambda.params.retain(|param| !replacements.contains_key(param));
        terms::substitute(&mut lambda.body, &replacements);
        instantiate_calls(&mut lambda.body, &tenon_core::Substitution::new(&lambda.type_params, &types));
        copy.apply(&types, Vec::new())
    }
}

fn instantiate_calls(expr: &mut Expr, types: &tenon_core::Substitution) {
    if let Expr::App(_, args, _) = expr {
        *args = types.apply_all(*args);
    }
    expr.for_each_child_mut(|child| instantiate_calls(child, types));
}
