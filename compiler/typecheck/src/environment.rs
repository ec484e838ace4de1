//! Looks declarations up, in the module at hand or through the driver. Nothing imported is copied.
//!
//! Note [Where instances are found]
//! Nearly every instance lives with its class or with a type constructor at the head of one of its arguments, so a
//! constraint names the modules to look in, and all of them are imported. The other instances are *stray*: orphans,
//! those that overlap another, and those that improvement must find before their own type is known. Each interface
//! lists the stray instances that it sees by class and module, so that they apply exactly where they are imported.

use std::cell::RefCell;

use serde::Serialize;
use serde::de::DeserializeOwned;
use smallvec::SmallVec;
use tenon_core::{Substitution, TyVar, Type, TypeNode};
use tenon_support::archive::Lazy;
use tenon_support::{FxHashMap, FxIndexMap, ModuleName, Name};

use crate::builtin_types;
use crate::interface::*;

pub struct Environment<'a> {
    pub module: ModuleName,
    /// What this module has declared so far.
    pub local: Interface,
    interfaces: &'a dyn Interfaces,
    loaded: RefCell<FxHashMap<ModuleName, &'static Interface>>,
    /// The lists, tuples and arrows that have been asked for.
    builtins: RefCell<Interface>,
    stray_modules: FxHashMap<Name, Vec<ModuleName>>,
}

type Tables<T> = FxIndexMap<Name, Lazy<InstanceTable<T>>>;

impl<'a> Environment<'a> {
    pub fn new(module: ModuleName, imports: impl Iterator<Item = ModuleName>, interfaces: &'a dyn Interfaces) -> Self {
        let mut local = Interface::default();
        for import in imports {
            local.stray_instances.extend(&interfaces.interface(import).stray_instances);
        }
        let mut stray_modules = FxHashMap::<Name, Vec<ModuleName>>::default();
        for &(name, home) in &local.stray_instances {
            stray_modules.entry(name).or_default().push(home);
        }
        Self { module, local, interfaces, loaded: RefCell::default(), builtins: RefCell::default(), stray_modules }
    }

    /// Not a constructor or pattern synonym. `None` for a value of this module that has no type yet.
    pub fn value(&self, name: Name) -> Option<&'static Value> {
        self.interface(name.module()).values.get(&name).map(Entry::get)
    }

    pub fn pattern_synonym(&self, name: Name) -> Option<&'static PatternSynonym> {
        self.interface(name.module()).pattern_synonyms.get(&name).map(Entry::get)
    }

    pub fn complete_sets(&self, module: ModuleName) -> &[Vec<Name>] {
        &self.interface(module).complete_sets
    }

    pub fn class(&self, name: Name) -> Option<&'static Class> {
        self.interface(name.module()).classes.get(&name).map(Entry::get)
    }

    pub fn type_constructor(&self, name: Name) -> Option<&'static TypeConstructor> {
        self.declared_or_builtin(name, |interface| &interface.types)
    }

    /// By [`DataType::name`]. Lists and tuples too.
    pub fn data_type(&self, name: Name) -> Option<&'static DataType> {
        self.declared_or_builtin(name, |interface| &interface.data_types)
    }

    /// `None` for a pattern synonym. Lists and tuples, unboxed ones too, have entries.
    pub fn constructor(&self, name: Name) -> Option<&'static DataConstructor> {
        self.declared_or_builtin(name, |interface| &interface.constructors)
    }

    pub fn constructors_of(&self, data_type: &DataType) -> Vec<&'static DataConstructor> {
        data_type.constructors.iter().filter_map(|&name| self.constructor(name)).collect()
    }

    /// The data type or instance of a data family that a type without metas is, with the types for its variables.
    pub fn data_type_of(&self, ty: Type) -> Option<(&'static DataType, Substitution)> {
        let (name, arguments) = ty.as_con()?;
        let matched = |data_type: &'static DataType| {
            let mut substitution = Substitution::default();
            let matches = substitution.match_type(&data_type.variables, data_type.head, ty);
            let has_own_kind = |variable: &TyVar| {
                let actual = substitution.get(*variable).and_then(|argument| self.kind_constructor(argument));
                variable.kind().as_con().zip(actual).is_none_or(|((expected, _), actual)| expected == actual)
            };
            (matches && (data_type.name == name || data_type.variables.iter().all(has_own_kind)))
                .then_some((data_type, substitution))
        };
        match self.type_constructor(name)?.definition {
            Definition::Data => matched(self.data_type(name)?),
            Definition::DataFamily(_) => self
                .matching_family_instances(name, arguments)
                .into_iter()
                .find_map(|instance| matched(self.data_type(instance.result.as_con()?.0)?)),
            _ => None,
        }
    }

    /// The visible instances that could unify with these arguments, whose metas must have been replaced.
    pub fn instances(&self, class: Name, arguments: &[Type]) -> Vec<&'static Instance> {
        self.candidates(class, arguments, Search::Unify, |interface| &interface.instances)
    }

    /// Those of [`Self::instances`] that could apply whatever the variables among the arguments are.
    pub fn matching_instances(&self, class: Name, arguments: &[Type]) -> Vec<&'static Instance> {
        self.candidates(class, arguments, Search::Match, |interface| &interface.instances)
    }

    /// As [`Self::instances`], for an open type family or a data family.
    pub fn family_instances(&self, family: Name, arguments: &[Type]) -> Vec<&'static Equation> {
        self.candidates(family, arguments, Search::Unify, |interface| &interface.family_instances)
    }

    /// As [`Self::matching_instances`], for an open type family or a data family.
    pub fn matching_family_instances(&self, family: Name, arguments: &[Type]) -> Vec<&'static Equation> {
        self.candidates(family, arguments, Search::Match, |interface| &interface.family_instances)
    }

    /// Gives a top-level value of this module its type, which may have metas until the checker finishes.
    pub fn define_value(&mut self, name: Name, ty: Type, kind: ValueKind) {
        self.local.values.insert(name, Entry::new(Value { ty, kind }));
    }

    pub fn define_pattern_synonym(&mut self, synonym: PatternSynonym) {
        self.local.pattern_synonyms.insert(synonym.name, Entry::new(synonym));
    }

    /// The classes and families whose stray instances no single import sees all of, each with their modules.
    pub(crate) fn newly_combined_strays(
        &self,
        imports: impl Iterator<Item = ModuleName> + Clone,
    ) -> Vec<(Name, ModuleName)> {
        let is_new = |name: Name, homes: &[ModuleName]| {
            let sees_all =
                |import| homes.iter().all(|&home| self.interface(import).stray_instances.contains(&(name, home)));
            homes.len() > 1 && homes.iter().any(|home| !home.bundled) && !imports.clone().any(sees_all)
        };
        let combined = self.stray_modules.iter().filter(|(name, homes)| is_new(**name, homes));
        combined.flat_map(|(&name, homes)| homes.iter().map(move |&home| (name, home))).collect()
    }

    pub(crate) fn family_instances_in(&self, module: ModuleName, family: Name) -> Vec<&'static Equation> {
        let mut found = Vec::new();
        if let Some(table) = self.interface(module).family_instances.get(&family) {
            table.collect_candidates(&[], Search::Unify, &mut found);
        }
        found
    }

    /// Whether a constraint with these arguments leads to this module. See Note [Where instances are found].
    pub(crate) fn is_found_here(&self, name: Name, arguments: impl IntoIterator<Item = Type>) -> bool {
        let heads = arguments.into_iter().filter_map(InstanceTable::<Instance>::head);
        heads.chain([name]).any(|name| name.module() == self.module)
    }

    pub(crate) fn mark_stray(&mut self, name: Name) {
        if name.module() != self.module {
            self.local.stray_instances.insert((name, self.module));
        }
    }

    /// The constructor at the head of a type's kind, which is enough to tell the instances of a data family apart.
    fn kind_constructor(&self, ty: Type) -> Option<Name> {
        let mut kind = match *ty.unaliased().node() {
            TypeNode::Var(variable) => return Some(variable.kind().as_con()?.0),
            TypeNode::Con(name, _) => self.constructor(name)?.ty,
            _ => return None,
        };
        while let TypeNode::Forall(_, rest) | TypeNode::Qual(_, rest) | TypeNode::Fun(_, rest) = *kind.node() {
            kind = rest;
        }
        Some(kind.as_con()?.0)
    }

    fn interface(&self, module: ModuleName) -> &Interface {
        if module == self.module {
            return &self.local;
        }
        self.loaded.borrow_mut().entry(module).or_insert_with(|| self.interfaces.interface(module))
    }

    fn declared_or_builtin<T: DeserializeOwned>(
        &self,
        name: Name,
        entries: fn(&Interface) -> &Entries<T>,
    ) -> Option<&'static T> {
        let find = |interface: &Interface| entries(interface).get(&name).map(Entry::get);
        find(self.interface(name.module())).or_else(|| {
            let builtins = &mut *self.builtins.borrow_mut();
            find(builtins).or_else(|| {
                builtin_types::declare(name, builtins);
                find(builtins)
            })
        })
    }

    fn candidates<T: Serialize + DeserializeOwned>(
        &self,
        name: Name,
        arguments: &[Type],
        search: Search,
        tables: fn(&Interface) -> &Tables<T>,
    ) -> Vec<&'static T> {
        let heads: SmallVec<[_; 4]> = arguments.iter().map(|&argument| InstanceTable::<T>::head(argument)).collect();
        let strays = self.stray_modules.get(&name).into_iter().flatten().copied();
        let homes = heads.iter().flatten().chain([&name]).map(|name| name.module());
        let mut visited = SmallVec::<[ModuleName; 8]>::new();
        let mut found = Vec::new();
        for module in homes.chain([self.module]).chain(strays) {
            if !visited.contains(&module) {
                visited.push(module);
                if let Some(table) = tables(self.interface(module)).get(&name) {
                    table.collect_candidates(&heads, search, &mut found);
                }
            }
        }
        found
    }
}
