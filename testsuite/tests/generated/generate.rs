//! Makes a random term of a given type, by filling the holes of a form that has that type.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::TestRng;

use crate::forms::{self, Form, Piece};
use crate::term::{Part, Sample, Term};
use crate::types::{Sort, Substitution, Type};

/// About how many forms go into a top-level definition.
const DEFINITION_SIZE: usize = 14;
/// Once a sample has written this many names, its leaves make no more calls, whose arguments could go on for ever.
const MOST_NAMES: usize = 200;
const MOST_DEFINITIONS: usize = 3;
/// A variable's type is reused for a new term only up to this size, or types would grow without end.
const LARGEST_REUSED_TYPE: usize = 5;

pub fn sample() -> impl Strategy<Value = Sample> {
    Just(()).prop_perturb(|(), random| Generator { random: Some(random), scope: Vec::new(), names: 0 }.sample())
}

pub fn simplest(ty: &Type, depth: usize) -> Term {
    // Its names are not those of the sample that it goes into, but it is closed, so they capture nothing.
    Term { depth, ..Generator { random: None, scope: Vec::new(), names: 0 }.term(ty, 0) }
}

struct Generator {
    /// Without it, every choice is the first.
    random: Option<TestRng>,
    scope: Vec<(String, Type)>,
    names: usize,
}

/// What the names and type variables stand for in one use of a form.
#[derive(Default)]
struct Instance {
    types: Substitution,
    names: HashMap<&'static str, String>,
}

impl Generator {
    fn sample(mut self) -> Sample {
        let mut parts = Vec::new();
        let mut result = self.any_type(Sort::Any, 2);
        for _ in 0..self.below(MOST_DEFINITIONS + 1) {
            let form = self.weighted(forms::section("definitions").iter().collect());
            let mut instance = Instance::default();
            let (name, ty) = (self.name("self", &mut instance), self.instantiate(&form.ty, &mut instance.types, 2));
            if let Some(pragma) = ["NOINLINE", "NOINLINE", "INLINE"].get(self.below(6)) {
                parts.push(Part::Text(format!("{{-# {pragma} {name} #-}}\n")));
            }
            parts.push(Part::Text(format!("{name} :: {ty}\n")));
            self.fill(&form.pieces, &mut instance, DEFINITION_SIZE, &mut parts);
            parts.push(Part::Text("\n".into()));
            self.scope.push((name, ty));
            result = instance.types["r"].clone();
        }
        // Only data and actions that give data can be drawn.
        let is_drawn = |ty: &Type| !ty.mentions("Fn") && !ty.mentions("Act");
        while !(is_drawn(&result) || result.head == "Act" && is_drawn(&result.args[1])) {
            result = Type { head: "Act", args: vec![self.any_type(Sort::Monad, 0), self.any_type(Sort::Data, 1)] };
        }
        let draw = if result.head == "Act" { "drawAction" } else { "draw" };
        parts.push(Part::Text(format!("entry_@ :: Int -> Int -> Picture\nentry_@ p q = {draw} ")));
        self.scope.extend(["p", "q"].map(|name| (name.into(), Type::parse("Int"))));
        let size = DEFINITION_SIZE * (1 + self.below(2));
        parts.extend([Part::Term(self.term(&result, size)), Part::Text("\n".into())]);
        Sample(parts)
    }

    fn term(&mut self, ty: &Type, size: usize) -> Term {
        let mut parts = Vec::new();
        if !self.use_variable(ty, size, &mut parts) {
            let fitting =
                |section| forms::section(section).iter().filter(|form| form.ty.matches(ty, &mut Substitution::new()));
            let mut candidates: Vec<&Form> = match self.below(8) {
                _ if size == 0 => Vec::new(),
                0..4 => fitting("general").collect(),
                4 if !ty.args.is_empty() => Vec::new(),
                _ => fitting("particular").collect(),
            };
            if candidates.is_empty() {
                candidates = fitting("leaves").collect();
            }
            let (form, mut instance) = (self.weighted(candidates), Instance::default());
            form.ty.matches(ty, &mut instance.types);
            self.fill(&form.pieces, &mut instance, size.saturating_sub(1), &mut parts);
        }
        Term { ty: ty.clone(), depth: self.scope.len(), parts }
    }

    /// Perhaps makes the term a variable, or a call of one. Inner variables are likelier.
    fn use_variable(&mut self, ty: &Type, size: usize, parts: &mut Vec<Part>) -> bool {
        for place in (0..self.scope.len()).rev() {
            let Some(arguments) = self.scope[place].1.arguments_for(ty) else { continue };
            let percent = match (size, arguments.len()) {
                (0, 0) => 60,
                (0, _) if self.names > MOST_NAMES => 0,
                (0, _) => 15,
                (1 | 2, 0) => 15,
                (_, 0) => 1,
                _ => 45,
            };
            if self.below(100) < percent {
                self.names += 1;
                parts.push(Part::Variable(self.scope[place].0.clone(), place));
                for argument in &arguments {
                    let term = self.term(argument, size.saturating_sub(1) / arguments.len());
                    parts.extend([Part::Text(" ".into()), Part::Term(term)]);
                }
                return true;
            }
        }
        false
    }

    /// The holes share `size` among them.
    fn fill(&mut self, pieces: &'static [Piece], instance: &mut Instance, mut size: usize, parts: &mut Vec<Part>) {
        let mut holes = pieces.iter().filter(|piece| matches!(piece, Piece::Hole { .. })).count();
        for piece in pieces {
            match piece {
                Piece::Text(text) => parts.push(Part::Text(text.to_string())),
                Piece::Name(name) => parts.push(Part::Text(self.name(name, instance))),
                Piece::Type(ty) => parts.push(Part::Text(self.instantiate(ty, &mut instance.types, 1).to_string())),
                Piece::OneOf(choices) => {
                    let choice = self.below(choices.len());
                    self.fill(&choices[choice], instance, 0, parts);
                }
                Piece::Hole { bound, ty } => {
                    let (outer, ty) = (self.scope.len(), self.instantiate(ty, &mut instance.types, 1));
                    for (name, ty) in bound {
                        let variable = (self.name(name, instance), self.instantiate(ty, &mut instance.types, 1));
                        self.scope.push(variable);
                    }
                    let share = if holes == 1 { size } else { self.below(2 * size / holes + 1) };
                    (size, holes) = (size - share, holes - 1);
                    parts.push(Part::Term(self.term(&ty, share)));
                    self.scope.truncate(outer);
                }
            }
        }
    }

    fn name(&mut self, name: &'static str, instance: &mut Instance) -> String {
        self.names += 1;
        instance.names.entry(name).or_insert_with(|| format!("{name}{}_@", self.names)).clone()
    }

    /// Chooses types, nested at most `depth` deep, for the variables that `chosen` lacks.
    fn instantiate(&mut self, pattern: &Type, chosen: &mut Substitution, depth: usize) -> Type {
        // Taking apart a variable that is in scope makes more use of it than building a new value.
        if !pattern.args.is_empty() && self.below(3) > 0 {
            let fitting = self.scope.iter().rev().find_map(|(_, ty)| {
                let mut extended = chosen.clone();
                (ty.size() <= LARGEST_REUSED_TYPE && pattern.matches(ty, &mut extended)).then_some(extended)
            });
            chosen.extend(fitting.unwrap_or_default());
        }
        match Sort::of(pattern.head) {
            Some(sort) => chosen.entry(pattern.head).or_insert_with(|| self.any_type(sort, depth)).clone(),
            None => {
                let args = pattern.args.iter().map(|arg| self.instantiate(arg, chosen, depth)).collect();
                Type { head: pattern.head, args }
            }
        }
    }

    fn any_type(&mut self, sort: Sort, depth: usize) -> Type {
        let distance = self.below(8);
        if let Some((_, ty)) = self.scope.iter().rev().nth(distance).filter(|_| distance < 4)
            && sort.admits(ty)
            && ty.size() <= LARGEST_REUSED_TYPE
        {
            return ty.clone();
        }
        let patterns = sort.patterns(self.below(depth + 1) > 0);
        let pattern = Type::parse(patterns[self.below(patterns.len())]);
        let depth = if pattern.args.is_empty() { depth } else { depth - 1 };
        self.instantiate(&pattern, &mut Substitution::new(), depth)
    }

    fn weighted(&mut self, forms: Vec<&'static Form>) -> &'static Form {
        let tickets: Vec<&Form> = forms.iter().flat_map(|&form| std::iter::repeat_n(form, form.weight)).collect();
        tickets[self.below(tickets.len())]
    }

    fn below(&mut self, limit: usize) -> usize {
        self.random.as_mut().map_or(0, |random| random.next_u32() as usize % limit)
    }
}
