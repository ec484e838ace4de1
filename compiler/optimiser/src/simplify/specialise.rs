//! Calls that go to a copy of their function, made for the dictionaries or the known functions among the arguments.

use smallvec::SmallVec;
use tenon_core::{Expr, Inline, Newtypes, Rep, Role, Type, Var};
use tenon_support::Name;

use super::call::{Call, GROWTH_DEPTH};
use super::knowledge::Known;
use super::{Arg, Simplifier};
use crate::options::Feature;
use crate::terms;
use crate::unfolding::{Argument, Context, Unfolding};
use crate::world::{Called, Source, Stage, Template};

/// A copy takes at most this many free variables of a function argument.
const MOST_CAPTURED: usize = 4;

impl<'a> Simplifier<'a> {
    /// A copy of the function for the constant dictionaries among the arguments, which are taken out of `call`.
    pub(super) fn specialise(&mut self, source: &'static Source, call: &mut Call<'a>) -> Option<Expr> {
        if source.dictionary_params.is_empty()
            || !self.allows(Feature::Specialise)
            || matches!(source.role, Role::Selector(_))
        {
            return None;
        }
        // A rule that mentions the function would not know the copy.
        if self.stage < Stage::Late
            && (!source.rules.is_empty() || !source.inline.activation.is_active(self.stage.phase()))
        {
            self.revisit = self.revisit.min(Stage::Late);
            return None;
        }
        let mut constants = Vec::new();
        for &index in &source.dictionary_params {
            let dictionary = self.finish_in_place(call.args.get_mut(index)?, Context::Plain);
            let dictionary =
                self.constructor_of(dictionary).filter(|_| matches!(dictionary, Expr::Var(_))).unwrap_or(dictionary);
            constants.extend(self.world.constant_dictionary(dictionary, self.owner).map(|constant| (index, constant)));
        }
        if source.role == Role::Dictionary && constants.len() < source.dictionary_params.len() {
            return None;
        }
        self.call_copy(Template { source, body: source.body, stage: self.world.first_stage() }, constants, call)
    }

    fn call_copy(&mut self, template: Template, constants: Vec<(usize, Expr)>, call: &mut Call<'a>) -> Option<Expr> {
        if constants.is_empty() {
            return None;
        }
        let copy;
        (copy, call.types) = self.world.specialise(template, call.types, &constants, self.owner)?;
        for (index, constant) in constants.iter().rev() {
            call.args.splice(index..=index, terms::split_call(constant).2.iter().cloned().map(Arg::Output));
        }
        self.changed = true;
        Some(copy)
    }

    /// For a call that is not inlined, with known functions among its arguments: the function as a loop to inline, or
    /// else a copy of it.
    pub(super) fn for_function_arguments(
        &mut self,
        name: Name,
        unfolding: &Unfolding,
        inline: Inline,
        call: &mut Call<'a>,
    ) -> Option<Arg<'a>> {
        let is_candidate =
            self.stage != Stage::Whole && inline != Inline::NEVER && name != self.owner && !unfolding.diverges;
        if !is_candidate || unfolding.arity() == 0 || !self.allows(Feature::SpecialiseFunctions) {
            return None;
        }
        let is_known: SmallVec<[bool; 8]> =
            call.args.iter().map(|arg| self.summarise(arg) == Argument::Function).collect();
        if !is_known.contains(&true) || self.fuel <= 0 {
            return None;
        }
        if self.stage < Stage::Late {
            self.revisit = self.revisit.min(Stage::Late);
            return None;
        }
        if let Some(form) =
            self.world.loop_form(name).filter(|_| call.args.len() + 1 >= unfolding.arity() && self.depth < GROWTH_DEPTH)
            && form.called_params.iter().any(|&index| is_known.get(index) == Some(&true))
        {
            self.fuel -= terms::node_count(&form.body) as isize;
            self.changed = true;
            let env = self.new_frame();
            return Some(Arg::Input(&form.body, super::Env { depth: env.depth + 1, ..env }));
        }
        let (template, called) = self.world.function_template(name)?;
        let mut constants = Vec::new();
        for (index, &called) in called
            .iter()
            .enumerate()
            .filter(|&(index, &called)| called != Called::Never && is_known.get(index) == Some(&true))
        {
            let function = self.finish_in_place(&mut call.args[index], Context::Plain);
            let most_captured = if called == Called::InRecursion { MOST_CAPTURED } else { 0 };
            constants.extend(self.as_global_call(function, most_captured).map(|constant| (index, constant)));
        }
        self.call_copy(template, constants, call).map(Arg::Output)
    }

    /// A copy of the function that takes all of the call's arguments, where it has more than the function's arity.
    pub(super) fn for_longer_call(
        &mut self,
        name: Name,
        unfolding: &Unfolding,
        inline: Inline,
        call: &Call<'a>,
    ) -> Option<Name> {
        let is_longer = unfolding.arity() > 0 && call.args.len() > unfolding.arity() && !unfolding.diverges;
        if !is_longer
            || self.stage == Stage::Whole
            || inline == Inline::NEVER
            || !self.allows(Feature::SpecialiseFunctions)
        {
            return None;
        }
        if self.stage < Stage::Late {
            self.revisit = self.revisit.min(Stage::Late);
            return None;
        }
        let model = |arg: &Arg| {
            let value = match arg {
                Arg::Input(value, _) => *value,
                Arg::Output(value) => value,
            };
            let ty = if value.is_atom() { self.world.type_of(value) } else { Type::any() };
            Var::new(0, name.text(), if Rep::of(ty) == Rep::Lifted { Type::any() } else { ty })
        };
        let extra: Vec<Var> = call.args[unfolding.arity()..].iter().map(model).collect();
        self.world.for_longer_call(name, &extra).inspect(|_| self.changed = true)
    }

    /// The function as a global applied to atoms.
    fn as_global_call(&self, function: &Expr, most_captured: usize) -> Option<Expr> {
        match terms::split_call(function) {
            (Expr::Global(..), _, captured)
                if captured.len() <= most_captured && captured.iter().all(Expr::is_atom) =>
            {
                Some(function.clone()).filter(|function| !matches!(function, Expr::Lam(_)))
            }
            (Expr::Var(var), _, []) => match self.knowledge.of(*var) {
                Known::Partial(call) => self.as_global_call(call, most_captured),
                Known::Function(unfolding) => self.as_global_call(unfolding.body?, most_captured),
                _ => None,
            },
            (Expr::Lam(_), _, []) => {
                let free: Vec<_> = terms::free_vars([function]).into_iter().collect();
                let fits = free.len() <= most_captured
                    && free.iter().all(|var| var.rep != Rep::Tuple && var.rep == Rep::of(var.ty));
                fits.then(|| self.world.lift_lambda(self.owner, function.clone(), free))
            }
            _ => None,
        }
    }
}
