//! The whole program, once it is known what it reaches.

use std::ops::Range;

use tenon_core::{Binding, Expr, ForeignExport, Newtypes, Role, known};
use tenon_support::{FxHashMap, FxHashSet, FxIndexSet, Name, components};

use crate::world::{Stage, World};
use crate::{arity, settle, terms};

pub struct Program {
    /// After [`Program::order`]: only what the roots reach, each after what it refers to.
    pub bindings: Vec<Binding>,
    /// The bindings that refer to each other, and whether any of them is recursive.
    pub groups: Vec<(Range<usize>, bool)>,
    pub entry: Name,
    pub foreign_exports: Vec<ForeignExport>,
    /// How many places refer to each binding.
    pub mentions: FxHashMap<Name, u32>,
    /// The bindings that no pass has changed since they were simplified. [`Program::simplify`] skips them once.
    pub settled: FxHashSet<Name>,
}

impl Program {
    /// Takes everything that `main` reaches through the stages of the simplifier.
    pub fn collect(world: &World, main: Name) -> Self {
        let global = |name| Expr::Global(name, world.source(name).ty);
        let run = global(known::run_main_io()).apply(&[tenon_core::Type::any()], vec![global(main)]);
        let entry = world.generate_name(main, "entry");
        world.define(Binding::new(entry, world.type_of(&run), run), world.first_stage());
        let foreign_exports: Vec<ForeignExport> =
            world.modules().flat_map(|module| module.foreign_exports.iter().cloned()).collect();

        let mut program = Self {
            bindings: Vec::new(),
            groups: Vec::new(),
            entry,
            foreign_exports,
            mentions: FxHashMap::default(),
            settled: FxHashSet::default(),
        };
        let mut reached: FxIndexSet<Name> = program.roots().collect();
        while let Some(&name) = reached.get_index(program.bindings.len()) {
            let source = world.source(name);
            let body = world.staged(source, Stage::Late).body.clone();
            terms::for_each_global(&body, |name| _ = reached.insert(name));
            program.bindings.push(Binding { name, ty: source.ty, body, inline: source.inline, role: Role::Ordinary });
        }
        program.order();
        program
    }

    pub fn roots(&self) -> impl Iterator<Item = Name> {
        self.foreign_exports.iter().map(|export| export.binding).chain([self.entry])
    }

    /// Drops what nothing reaches, and sorts the rest.
    pub fn order(&mut self) {
        let mut unreached: FxHashMap<Name, Binding> =
            self.bindings.drain(..).map(|binding| (binding.name, binding)).collect();
        let mut reached: FxIndexSet<Name> = self.roots().collect();
        self.mentions = reached.iter().map(|&root| (root, 2)).collect();
        let (mut bindings, mut edges) = (Vec::new(), Vec::new());
        while let Some(name) = reached.get_index(bindings.len()) {
            let (binding, mut referred) = (unreached.remove(name), Vec::new());
            binding.iter().for_each(|binding| {
                terms::for_each_global(&binding.body, |name| {
                    *self.mentions.entry(name).or_default() += 1;
                    referred.push(reached.insert_full(name).0);
                });
            });
            referred.dedup();
            bindings.push(binding);
            edges.push(referred);
        }
        self.groups.clear();
        for component in components(edges.len(), |index| edges[index].iter().copied()) {
            let start = self.bindings.len();
            self.bindings.extend(component.members.iter().rev().filter_map(|&index| bindings[index].take()));
            self.groups.push((start..self.bindings.len(), component.recursive));
        }
    }

    pub fn size(&self) -> usize {
        self.bindings.iter().map(|binding| terms::node_count(&binding.body)).sum()
    }

    /// Simplifies every binding, callees first.
    pub fn simplify(&mut self, world: &World) {
        self.simplify_after(world, |_| {});
    }

    /// Eta-expands functions that call each other together.
    pub fn eta_expand(&mut self, world: &World) {
        self.simplify_after(world, |group| {
            arity::expand(
                world,
                Stage::Whole,
                &mut group.iter_mut().map(|binding| (binding.name, &mut binding.body)).collect::<Vec<_>>(),
            );
        });
    }

    fn simplify_after(&mut self, world: &World, prepare: impl Fn(&mut [Binding])) {
        for (range, recursive) in &self.groups {
            let group = &mut self.bindings[range.clone()];
            prepare(group);
            if *recursive {
                group.iter().for_each(|binding| world.publish_opaque(binding.name, &binding.body));
                group.sort_by_cached_key(|binding| terms::node_count(&binding.body));
            }
            // A member may be inlined if it mentions neither itself nor one that may be, so inlining ends.
            let mut inlined = FxIndexSet::default();
            for Binding { name, body, inline, .. } in group {
                if !self.settled.remove(name) {
                    *body = settle::analyse_and_settle(world, *name, Stage::Whole, body.take()).0;
                }
                let mut may_inline = true;
                if *recursive {
                    terms::for_each_global(body, |other| may_inline &= other != *name && !inlined.contains(&other));
                }
                if world.publish(*name, body, *inline, may_inline, self.mentions.get(name) == Some(&1)) {
                    inlined.insert(*name);
                }
            }
        }
        self.order();
    }
}
