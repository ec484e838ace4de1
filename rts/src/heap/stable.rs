//! Stable pointers, which are indices into a table of roots, and stable names, which are numbers given to addresses.

use rustc_hash::FxHashMap;

use super::copier::Copier;
use crate::machine::registers;
use crate::memory::Space;
use crate::runtime;
use crate::value::{Slot, Value};

#[derive(Default)]
pub struct StableTables {
    /// A stable pointer is its index plus one, so that none is null.
    pointers: Vec<Value>,
    unused: Vec<usize>,
    /// The pointers that may lead to young objects.
    young_pointers: Vec<usize>,
    /// Kept apart, so that a minor collection rehashes only what it may move.
    young_names: FxHashMap<Value, usize>,
    old_names: FxHashMap<Value, usize>,
    names_given: usize,
}

impl StableTables {
    pub fn visit_pointers<const MAJOR: bool>(&mut self, copier: &mut Copier<MAJOR>) {
        if MAJOR {
            copier.visit_all(&mut self.pointers);
        }
        self.young_pointers.retain(|&index| {
            copier.visit(Slot::of(&mut self.pointers[index]));
            self.pointers[index].points_into(Space::YOUNG)
        });
    }

    /// A name is dropped with its object, since nobody can ask for it again.
    pub fn update_names<const MAJOR: bool>(&mut self, copier: &Copier<MAJOR>) {
        let old = if MAJOR { std::mem::take(&mut self.old_names) } else { FxHashMap::default() };
        for (object, name) in old.into_iter().chain(std::mem::take(&mut self.young_names)) {
            if let Some(object) = copier.survivor(object) {
                self.names_of(object).entry(object).or_insert(name);
            }
        }
    }

    fn names_of(&mut self, object: Value) -> &mut FxHashMap<Value, usize> {
        if object.points_into(Space::YOUNG | Space::Large.bit()) { &mut self.young_names } else { &mut self.old_names }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn tenon_new_stable_pointer(value: Value) -> usize {
    let tables = &mut runtime().heap.stable;
    let index = tables.unused.pop().unwrap_or_else(|| {
        tables.pointers.push(value);
        tables.pointers.len() - 1
    });
    tables.pointers[index] = value;
    registers().stable_pointers = Slot::of(&mut tables.pointers[0]);
    if tables.young_pointers.last() != Some(&index) {
        tables.young_pointers.push(index);
    }
    index + 1
}

#[unsafe(no_mangle)]
extern "C" fn tenon_read_stable_pointer(pointer: usize) -> Value {
    runtime().heap.stable.pointers[pointer - 1]
}

#[unsafe(no_mangle)]
pub extern "C" fn hs_free_stable_ptr(pointer: usize) {
    let tables = &mut runtime().heap.stable;
    if let Some(index) = pointer.checked_sub(1) {
        tables.pointers[index] = Value::UNIT;
        tables.unused.push(index);
    }
}

#[unsafe(no_mangle)]
extern "C" fn tenon_stable_name(value: Value) -> Value {
    let tables = &mut runtime().heap.stable;
    let is_updated = !value.is_evaluated() && value.object().get().is_evaluated();
    let object = if is_updated { value.object().get() } else { value };
    let fresh = tables.names_given + 1;
    let name = *tables.names_of(object).entry(object).or_insert(fresh);
    tables.names_given = tables.names_given.max(name);
    Value::from_number(name)
}
