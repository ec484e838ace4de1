//! The newtypes of all modules, by name. An instance of a data family may be declared far from the family.

use std::cell::RefCell;

use tenon_core::Newtype;
use tenon_support::archive::Lazy;
use tenon_support::{FxHashSet, ModuleName, Name};

use super::{Table, World};

#[derive(Default)]
pub struct Index {
    modules: RefCell<FxHashSet<ModuleName>>,
    declared: Table<Name, Vec<&'static Lazy<Newtype>>>,
    decoded: Table<Name, &'static [&'static Newtype]>,
}

impl Index {
    pub fn add(&self, module: ModuleName, newtypes: &'static [(Name, Lazy<Newtype>)]) {
        self.modules.borrow_mut().insert(module);
        for (name, newtype) in newtypes {
            self.declared.borrow_mut().entry(*name).or_default().push(newtype);
            self.decoded.borrow_mut().remove(name);
        }
    }

    pub fn of(&self, name: Name, world: &World) -> &'static [&'static Newtype] {
        if let Some(known) = self.decoded.borrow().get(&name) {
            return known;
        }
        // A module that nothing imports may be reached through a known name. While a module is linted, asking for
        // another could wait on that very module.
        if world.main.is_some()
            && !self.modules.borrow().contains(&name.module())
            && let Some(module) = world.definitions.module(name.module())
        {
            self.add(module.name, &module.newtypes);
        }
        let found = self
            .declared
            .borrow()
            .get(&name)
            .into_iter()
            .flatten()
            .map(|&newtype| &**newtype)
            .collect::<Vec<_>>()
            .leak();
        self.decoded.borrow_mut().insert(name, found);
        found
    }
}
