//! Matches: on a known constructor, on what an earlier match has shown, and on a value that must be computed.

use std::rc::Rc;

use tenon_core::{
    Alt, Case, DataCon, Expr, Integral, Literal, Occurs, Operation, Pattern, PrimOp, Rep, TyVar, Type, TypeList, Var,
};
use tenon_support::symbol;

use super::knowledge::{Computation, Known};
use super::{Arg, Cont, Env, Simplifier};
use crate::options::Feature;
use crate::terms::{self, Step};
use crate::world::Stage;

/// A default alternative remembers at most this many patterns that did not match.
const EXCLUDED_PATTERNS: usize = 16;

/// The output side of a match that is being built.
#[derive(Clone, Copy)]
struct Scrutinee {
    /// The variable that holds the value in the alternatives.
    value: Var,
    /// The value is the tag of the enumeration that the input matches on.
    enumeration: Option<Type>,
}

impl<'a> Simplifier<'a> {
    pub(super) fn constructor(&mut self, con: DataCon, types: TypeList, args: Vec<Arg<'a>>, cont: Cont<'a>) -> Expr {
        match cont {
            Cont::Select(case, env, next) => self.known_constructor(con, types, args, None, case, env, *next),
            Cont::Shared(case, _) => {
                let env = self.new_frame();
                self.known_constructor(con, types, args, None, case, env, Cont::STOP)
            }
            Cont::Apply(_, applied, next) if applied.is_empty() => self.constructor(con, types, args, *next),
            _ => {
                let built = Expr::Con(con, types, self.finish_all(args));
                let earlier = Computation::of(&built)
                    .filter(|_| self.reuses_constructors())
                    .and_then(|built| self.knowledge.result_of(&built));
                self.rebuild(earlier.map_or(built, Expr::Var), cont)
            }
        }
    }

    /// Using a value that was taken apart instead of building it again keeps its box alive, so it waits for unboxing.
    fn reuses_constructors(&self) -> bool {
        self.world.is_finishing() && self.allows(Feature::Cse)
    }

    /// `whole` is an atom that already holds the constructor.
    #[expect(clippy::too_many_arguments, reason = "a constructor meets a match")]
    fn known_constructor(
        &mut self,
        con: DataCon,
        types: TypeList,
        mut args: Vec<Arg<'a>>,
        whole: Option<Expr>,
        case: &'a Case,
        env: Env<'a>,
        cont: Cont<'a>,
    ) -> Expr {
        let matches = |alt: &&Alt| match alt.pattern {
            // The constructors of an unboxed sum differ with the representations of their fields.
            Pattern::Con(other) => other == con || other.name() == con.name(),
            Pattern::Int(_) => false,
            Pattern::Default => true,
        };
        let Some(alt) = case.alts.iter().find(matches) else { return self.unreachable() };
        let is_rebuilt = whole.is_none() && case.binder.occurs != Occurs::Never && !args.is_empty();
        self.changed |= !is_rebuilt || case.binder.is_lifted();
        match whole {
            _ if case.binder.occurs == Occurs::Never => {}
            Some(atom) => self.alias(case.binder, env, atom),
            None => {
                let mut fields = self.finish_all(args);
                self.name_fields(con, types, &mut fields);
                args = fields.iter().cloned().map(Arg::Output).collect();
                let occurs = if case.binder.is_lifted() { case.binder.occurs } else { Occurs::Many };
                self.bind(Var { occurs, ..case.binder }, env, Arg::Output(Expr::Con(con, types, fields)));
            }
        }
        let existentials = &types[types.len().saturating_sub(alt.type_params.len())..];
        let env = self.bind_types(&alt.type_params, existentials, env);
        alt.fields.iter().zip(args).for_each(|(&field, arg)| self.bind(field, env, arg));
        self.expr(&alt.body, env, cont)
    }

    fn unreachable(&mut self) -> Expr {
        Expr::case(terms::filler(Type::any()), self.supply.fresh(symbol!("never"), Type::any()), Vec::new())
    }

    /// Matches finished output against the input alternatives.
    pub(super) fn select(&mut self, scrutinee: Expr, case: &'a Case, env: Env<'a>, cont: Cont<'a>) -> Expr {
        let outputs = |args: Vec<Expr>| args.into_iter().map(Arg::Output).collect();
        if let Some(Expr::Con(con, types, args)) = self.constructor_of(&scrutinee) {
            return self.known_constructor(*con, *types, outputs(args.clone()), Some(scrutinee), case, env, cont);
        }
        let only_default = matches!(&case.alts[..], [only] if only.pattern == Pattern::Default);
        match scrutinee {
            Expr::Con(con, types, args) => {
                return self.known_constructor(con, types, outputs(args), None, case, env, cont);
            }
            Expr::Lit(Literal::Int(_, value)) if !only_default => {
                let matches = |alt: &&Alt| [Pattern::Int(value), Pattern::Default].contains(&alt.pattern);
                let Some(alt) = case.alts.iter().find(matches) else { return self.unreachable() };
                self.changed = true;
                self.alias(case.binder, env, scrutinee);
                return self.expr(&alt.body, env, cont);
            }
            _ if only_default && self.is_evaluated(&scrutinee) => {
                self.bind(case.binder, env, Arg::Output(scrutinee));
                return self.expr(&case.alts[0].body, env, cont);
            }
            Expr::Prim(Operation::Prim(PrimOp::TagToEnum), ty, mut args) if !only_default => {
                return self.select_tag(args[0].take(), ty, case, env, cont);
            }
            _ => {}
        }
        let computation = Computation::of(&scrutinee).filter(|_| self.may_share(&scrutinee, case.binder));
        if let Some(earlier) = computation.as_ref().and_then(|computation| self.knowledge.result_of(computation)) {
            self.changed = true;
            return self.variable(earlier, Cont::Select(case, env, Box::new(cont)));
        }
        let mut binder = Var { evaluated: false, ..self.fresh_like(case.binder, env) };
        let mut value = binder;
        match terms::as_var(&scrutinee) {
            Some(var) if self.is_evaluated(&scrutinee) && matches!(scrutinee, Expr::Var(_)) => {
                (value, binder.evaluated) = (var, var.is_lifted())
            }
            _ => _ = self.knowledge.define(binder, Known::Evaluated),
        }
        self.alternatives(scrutinee, binder, Scrutinee { value, enumeration: None }, computation, case, env, cont)
    }

    /// Sharing the result of a call could keep a large structure alive, unless it is unboxed or a constant anyway.
    fn may_share(&self, scrutinee: &Expr, binder: Var) -> bool {
        let is_number = matches!(binder.rep, Rep::Word | Rep::Double | Rep::Float);
        self.allows(Feature::Cse) && (is_number || matches!(scrutinee, Expr::Global(..)) && self.stage == Stage::Whole)
    }

    fn select_tag(&mut self, tag: Expr, ty: Type, case: &'a Case, env: Env<'a>, cont: Cont<'a>) -> Expr {
        let binder = self.supply.fresh(symbol!("tag"), tenon_core::builtin::int_prim_type());
        let Expr::Lit(Literal::Int(_, known)) = tag else {
            let value = terms::as_var(&tag).unwrap_or(binder);
            return self.alternatives(tag, binder, Scrutinee { value, enumeration: Some(ty) }, None, case, env, cont);
        };
        let matches = |alt: &&Alt| [Pattern::Int(known), Pattern::Default].contains(&tag_pattern(alt.pattern));
        let Some(alt) = case.alts.iter().find(matches) else { return self.unreachable() };
        self.changed = true;
        self.bind_enumeration(case.binder, env, alt.pattern, tag, ty);
        self.expr(&alt.body, env, cont)
    }

    fn bind_enumeration(&mut self, binder: Var, env: Env<'a>, pattern: Pattern, tag: Expr, ty: Type) {
        match pattern {
            _ if binder.occurs == Occurs::Never => {}
            Pattern::Con(con) => self.alias(binder, env, Expr::Con(con, TypeList::empty(), Vec::new())),
            _ => {
                let value = self.rename(binder, env);
                self.knowledge.define(value, Known::Evaluated);
                self.steps.push(Step::force(Expr::prim(PrimOp::TagToEnum, ty, vec![tag]), value));
            }
        }
    }

    #[expect(clippy::too_many_arguments, reason = "an output scrutinee meets an input match")]
    fn alternatives(
        &mut self,
        expr: Expr,
        binder: Var,
        scrutinee: Scrutinee,
        computation: Option<Computation>,
        case: &'a Case,
        env: Env<'a>,
        cont: Cont<'a>,
    ) -> Expr {
        let pattern_of =
            |alt: &Alt| if scrutinee.enumeration.is_some() { tag_pattern(alt.pattern) } else { alt.pattern };
        let mut excluded = match self.knowledge.of(scrutinee.value) {
            Known::Excluding(patterns) => patterns.to_vec(),
            _ => Vec::new(),
        };
        let mut alts: Vec<&'a Alt> = case.alts.iter().filter(|alt| !excluded.contains(&pattern_of(alt))).collect();
        excluded.extend(alts.iter().map(|alt| pattern_of(alt)).filter(|pattern| *pattern != Pattern::Default));
        if matches!(excluded[..], [Pattern::Con(con), ..] if con.siblings as usize == excluded.len()) {
            alts.retain(|alt| alt.pattern != Pattern::Default);
        }
        excluded.truncate(EXCLUDED_PATTERNS);
        let original = terms::as_var(&expr).filter(|var| *var != scrutinee.value && matches!(expr, Expr::Var(_)));
        let enter = |this: &mut Self, alt: &'a Alt| {
            if let Some(var) = original {
                this.knowledge.refine(var, Known::Same(this.arenas.exprs.alloc(binder.into())));
            }
            if let Some(computation) = &computation {
                this.knowledge.remember(computation.clone(), binder);
            }
            this.enter_alternative(scrutinee, pattern_of(alt), &excluded, case.binder, alt, env)
        };
        let finish = |this: &mut Self, alt: &'a Alt, env, cont| {
            if let Some(ty) = scrutinee.enumeration {
                this.bind_enumeration(case.binder, env, alt.pattern, scrutinee.value.into(), ty);
            }
            this.expr(&alt.body, env, cont)
        };

        if let [only] = alts[..] {
            let (type_params, fields, env) = enter(self, only);
            self.steps.push(Step::Match { scrutinee: expr, binder, pattern: pattern_of(only), type_params, fields });
            return finish(self, only, env, cont);
        }
        let returns: Vec<bool> =
            alts.iter().map(|alt| matches!(cont, Cont::Stop(_)) || !self.input_diverges(&alt.body)).collect();
        let is_shared = returns.iter().filter(|&&returns| returns).count() > 1;
        let mut cont = if is_shared { self.duplicable(cont) } else { cont };
        let alternative = |(alt, returns): (&'a Alt, bool)| {
            let cont = match (returns, is_shared) {
                (false, _) => Cont::STOP,
                (true, true) => cont.clone(),
                (true, false) => std::mem::replace(&mut cont, Cont::STOP),
            };
            let mark = self.mark();
            let (type_params, fields, env) = enter(self, alt);
            let end = finish(self, alt, env, cont);
            let end = if returns || matches!(end, Expr::Case(_)) { end } else { self.diverge(end) };
            Alt { pattern: pattern_of(alt), type_params, fields, body: self.close(mark, end) }
        };
        let alts = alts.into_iter().zip(returns).map(alternative).collect();
        tidy_match(Expr::case(expr, binder, alts))
    }

    /// Binds the variables of an alternative, and notes what its pattern tells of the scrutinee.
    fn enter_alternative(
        &mut self,
        scrutinee: Scrutinee,
        pattern: Pattern,
        excluded: &[Pattern],
        binder: Var,
        alt: &'a Alt,
        env: Env<'a>,
    ) -> (Vec<TyVar>, Vec<Var>, Env<'a>) {
        let value = scrutinee.value;
        self.alias(binder, env, value.into());
        let (type_params, env) = self.rename_types(&alt.type_params, env);
        let fields: Vec<Var> = alt.fields.iter().map(|&field| self.rename(field, env)).collect();
        match pattern {
            Pattern::Con(con) => self.learn_constructor(value, con, &type_params, &fields),
            Pattern::Int(number) => {
                let kinds = [Integral::Int, Integral::Word, Integral::Char].map(|kind| Literal::Int(kind, number));
                if let Some(literal) = kinds.into_iter().find(|literal| literal.ty() == value.ty) {
                    self.knowledge.refine(value, Known::Same(self.arenas.exprs.alloc(Expr::Lit(literal))));
                }
            }
            Pattern::Default if excluded.is_empty() => {}
            Pattern::Default => self.knowledge.refine(value, Known::Excluding(Rc::from(excluded))),
        }
        (type_params, fields, env)
    }

    pub(super) fn learn_constructor(&mut self, value: Var, con: DataCon, existentials: &[TyVar], fields: &[Var]) {
        for (&field, _) in fields.iter().zip(con.fields()).filter(|(_, layout)| layout.strict) {
            self.knowledge.define(field, Known::Evaluated);
        }
        // Only the existentials, which come last, are ever read back.
        let types = TypeList::new(&terms::type_vars(existentials));
        let built = Expr::Con(con, types, terms::vars(fields));
        if self.reuses_constructors() && !fields.is_empty() && value.is_lifted() {
            Computation::of(&built).into_iter().for_each(|built| self.knowledge.remember(built, value));
        }
        self.knowledge.refine(value, Known::Constructor(self.arenas.exprs.alloc(built)));
    }

    /// Whether the input is plainly a call that does not return.
    pub(super) fn input_diverges(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Case(case) => case.alts.is_empty(),
            _ => {
                terms::called_global(expr).is_some_and(|(name, args)| self.world.diverges(name, args.len(), self.stage))
            }
        }
    }
}

fn tag_pattern(pattern: Pattern) -> Pattern {
    match pattern {
        Pattern::Con(con) => Pattern::Int(con.tag.into()),
        other => other,
    }
}

/// Rewrites an output `Case` whose alternatives are finished: merges a second match on the same value into it, and
/// removes one that gives back what it matched.
pub(super) fn tidy_match(mut expr: Expr) -> Expr {
    let Expr::Case(case) = &mut expr else { return expr };
    let scrutinised = terms::as_var(&case.scrutinee).filter(|_| case.binder.evaluated || !case.binder.is_lifted());
    let is_value =
        |expr: &Expr, binder: Var| matches!(expr, Expr::Var(var) if *var == binder || Some(*var) == scrutinised);
    if let Some(Alt { pattern: Pattern::Default, body: Expr::Case(inner), .. }) = case.alts.last_mut()
        && is_value(&inner.scrutinee, case.binder)
        && (inner.binder.evaluated || !inner.binder.is_lifted())
    {
        // The inner binder is unused, since its alternatives name the value by the scrutinee.
        let inner_alts = std::mem::take(&mut inner.alts);
        case.alts.pop();
        let outer: Vec<Pattern> = case.alts.iter().map(|alt| alt.pattern).collect();
        case.alts.extend(inner_alts.into_iter().filter(|alt| !outer.contains(&alt.pattern)));
    }
    let is_identity = |alt: &Alt| match (&alt.body, alt.pattern) {
        (Expr::Con(built, _, args), Pattern::Con(matched)) => {
            *built == matched
                && args.iter().zip(&alt.fields).all(|(arg, field)| matches!(arg, Expr::Var(var) if var == field))
        }
        (body, _) => is_value(body, case.binder),
    };
    if !case.alts.is_empty() && case.alts.iter().all(is_identity) {
        return case.scrutinee.take();
    }
    expr
}
