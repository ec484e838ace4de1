//! Calls: whether a function is rewritten by a rule, specialised, inlined or left alone.

use smallvec::SmallVec;
use tenon_core::{Expr, Inline, Role, Type, TypeList, Var};
use tenon_support::Name;

use super::knowledge::Known;
use super::{Arg, Cont, Simplifier};
use crate::options::Feature;
use crate::terms;
use crate::unfolding::{Argument, Context, Unfolding};
use crate::world::Stage;

/// Inlining nests no deeper, whatever pragmas say. A negative recursive type can make it endless without recursion.
const DEPTH_LIMIT: u32 = 60;
/// Past this depth only pragmas and tiny functions are inlined.
pub(super) const GROWTH_DEPTH: u32 = 12;
/// A function with one caller is inlined up to this size even where that shows no benefit.
const ONLY_CALL_SIZE: i32 = 60;

/// A call whose head has been taken off.
pub(super) struct Call<'a> {
    pub types: TypeList,
    pub args: Vec<Arg<'a>>,
    pub cont: Cont<'a>,
}

impl<'a> Call<'a> {
    fn new(cont: Cont<'a>) -> Self {
        let (types, args, cont) = cont.split_arguments();
        Self { types, args, cont }
    }

    fn into_cont(self) -> Cont<'a> {
        self.cont.applied(self.types, self.args)
    }

    fn is_matched(&self) -> bool {
        matches!(self.cont, Cont::Select(..) | Cont::Shared(..))
    }
}

impl<'a> Simplifier<'a> {
    /// Goes on with an output variable.
    pub(super) fn variable(&mut self, var: Var, cont: Cont<'a>) -> Expr {
        let is_called = matches!(&cont, Cont::Apply(_, args, _) if !args.is_empty());
        match self.knowledge.of(var).clone() {
            Known::Same(atom) => self.argument(Arg::Output(atom.clone()), cont),
            Known::Partial(call) if is_called => self.inline(call, cont),
            Known::Repeatable(call) if matches!(cont, Cont::Select(..)) && self.is_known_dictionary(call) => {
                self.inline(call, cont)
            }
            Known::Function(unfolding) if is_called => {
                let call = Call::new(cont);
                match self.choose_body(&unfolding, var.inline, false, &call) {
                    Some(body) => self.unfold(body, unfolding.size, call),
                    None => self.rebuild(var.into(), call.into_cont()),
                }
            }
            _ => self.rebuild(var.into(), cont),
        }
    }

    pub(super) fn global(&mut self, name: Name, ty: Type, cont: Cont<'a>) -> Expr {
        let mut call = Call::new(cont);
        if self.stage == Stage::Whole {
            return self.inline_or_keep(name, ty, self.world.inline_pragma(name), false, call);
        }
        let source = self.world.source(name);
        if !source.rules.is_empty() {
            call = match self.try_rules(source, call) {
                Ok(rewritten) => return rewritten,
                Err(call) => call,
            };
        }
        let is_saturated = call.args.len() >= source.arity;
        match source.role {
            Role::Wrapper if is_saturated => return self.unfold(source.body, 0, call),
            Role::Dictionary if is_saturated && call.is_matched() && self.depth < DEPTH_LIMIT => {
                return self.unfold(source.body, 0, call);
            }
            Role::Selector(_) if !call.args.is_empty() => {
                let dictionary = self.finish_in_place(&mut call.args[0], Context::Plain);
                if self.is_known_dictionary(dictionary) || self.stage == Stage::Late {
                    return self.unfold(source.body, 0, call);
                }
                self.revisit = self.revisit.min(Stage::Late);
            }
            _ => {}
        }
        if let Some(specialised) = self.specialise(source, &mut call) {
            return self.argument(Arg::Output(specialised), call.into_cont());
        }
        match source.role {
            Role::Wrapper | Role::Selector(_) => self.rebuild(Expr::Global(name, ty), call.into_cont()),
            Role::Dictionary if !source.names_another_dictionary => {
                self.rebuild(Expr::Global(name, ty), call.into_cont())
            }
            _ => self.inline_or_keep(name, ty, source.inline, source.has_one_caller, call),
        }
    }

    fn inline_or_keep(
        &mut self,
        name: Name,
        ty: Type,
        inline: Inline,
        has_one_caller: bool,
        mut call: Call<'a>,
    ) -> Expr {
        let unfolding = self.global_unfolding(name);
        if let Some(body) = self.choose_body(unfolding, inline, has_one_caller, &call) {
            return self.unfold(body, unfolding.size, call);
        }
        if let Some(copy) = self.for_function_arguments(name, unfolding, inline, &mut call) {
            return self.argument(copy, call.into_cont());
        }
        if let Some(copy) = self.for_longer_call(name, unfolding, inline, &call) {
            return self.global(copy, ty, call.into_cont());
        }
        if unfolding.diverges && call.args.len() >= unfolding.arity() {
            let is_used = call.args.len() > unfolding.arity() || !matches!(call.cont, Cont::Stop(_));
            call.args.truncate(unfolding.arity());
            let diverging = Expr::Global(name, ty).apply(&call.types, self.finish_all(call.args));
            return if is_used { self.diverge(diverging) } else { diverging };
        }
        if let Some(constructor @ Expr::Lam(_)) = unfolding.constructor.filter(|_| call.is_matched()) {
            return self.unfold(constructor, 0, call);
        }
        self.rebuild(Expr::Global(name, ty), call.into_cont())
    }

    fn choose_body(
        &mut self,
        unfolding: &Unfolding<'a>,
        inline: Inline,
        has_one_caller: bool,
        call: &Call<'a>,
    ) -> Option<&'a Expr> {
        let body = unfolding.body?;
        let arity = unfolding.arity();
        if call.args.is_empty() && arity > 0 || !self.is_active(inline) || self.depth >= DEPTH_LIMIT {
            return None;
        }
        let is_saturated = call.args.len() >= arity;
        if arity == 0 || is_saturated && unfolding.is_tiny() && self.fuel > -(1 << 20) {
            return Some(body);
        }
        if self.fuel <= 0 || !self.allows(Feature::Inlining) {
            return None;
        }
        let args: SmallVec<[Argument; 8]> = call.args.iter().take(arity).map(|arg| self.summarise(arg)).collect();
        let context = if call.args.len() > arity { Context::Consumed } else { call.cont.context() };
        let is_wanted = if inline.forced {
            is_saturated || args.contains(&Argument::Function) || context == Context::RuleArgument
        } else if has_one_caller && is_saturated {
            let benefits = context != Context::Plain || args.iter().any(|&arg| arg != Argument::Unknown);
            benefits || unfolding.size <= ONLY_CALL_SIZE
        } else {
            self.depth < GROWTH_DEPTH && !unfolding.diverges && unfolding.is_worth_inlining(&args, context)
        };
        is_wanted.then_some(body)
    }

    fn unfold(&mut self, body: &'a Expr, size: i32, call: Call<'a>) -> Expr {
        self.fuel -= size as isize + 1;
        self.depth += 1;
        self.changed = true;
        self.inline(body, call.into_cont())
    }

    pub(super) fn finish_in_place<'b>(&mut self, arg: &'b mut Arg<'a>, context: Context) -> &'b Expr {
        let input = std::mem::replace(arg, Arg::Output(Expr::default()));
        *arg = Arg::Output(self.finish(input, context));
        let Arg::Output(done) = arg else { unreachable!("just assigned") };
        done
    }

    fn is_known_dictionary(&self, expr: &Expr) -> bool {
        match expr.erased() {
            Expr::Con(..) => true,
            Expr::Let(binding) => self.is_known_dictionary(&binding.body),
            Expr::Var(var) => match self.knowledge.of(*var) {
                Known::Repeatable(call) => self.is_known_dictionary(call),
                known => matches!(known, Known::Constructor(_)),
            },
            call => terms::called_global(call).is_some_and(|(name, _)| self.is_dictionary(name)),
        }
    }
}
