//! The static objects that can point into the heap: Note [Top-level constants].

use tenon_layout::{ConstantEntry, Descriptor, ProgramTable};

use super::copier::Copier;
use crate::machine::Code;
use crate::memory::{Region, Space};
use crate::value::{Slot, Value};

pub struct Constants {
    entries: &'static [ConstantEntry],
    /// The bits whose constants this major collection has visited.
    visited: usize,
    /// Static arrays that have been thawed.
    adopted: Vec<Slot>,
}

/// The constant's bit, or zero if it is never freed.
fn bit(entry: &ConstantEntry) -> usize {
    Slot(entry.object).before(1).get().0
}

/// The word of a constant that holds a value, if one does.
fn value_slot(entry: &ConstantEntry) -> Option<Slot> {
    let (object, header) = (Slot(entry.object), Slot(entry.object).get());
    let has_field = header == Code::Rethrow.address() || header == Code::Indirection.address();
    (header.is_evaluated() || has_field).then(|| object.after(usize::from(has_field)))
}

impl Constants {
    pub fn new(program: &'static ProgramTable) -> Constants {
        // SAFETY: the compiler emits this many entries.
        let entries = unsafe { std::slice::from_raw_parts(program.constants, program.constant_count) };
        Constants { entries, visited: 0, adopted: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn adopt(&mut self, array: Slot) {
        if !self.adopted.contains(&array) {
            self.adopted.push(array);
        }
    }

    /// Visits what is live whatever the program holds. A minor collection finds constants in the remembered set.
    pub fn visit_roots<const MAJOR: bool>(&mut self, copier: &mut Copier<MAJOR>) {
        for array in &self.adopted {
            copier.visit_all(array.after(1).words(Descriptor(array.get().0).length()));
        }
        if MAJOR {
            self.visited = 0;
            self.visit_where(copier, |bit| bit == 0);
        }
    }

    /// Visits the constants that have been reached since the last call. False if there are none.
    pub fn visit_reached<const MAJOR: bool>(&mut self, copier: &mut Copier<MAJOR>) -> bool {
        let new = copier.reached_constants & !self.visited;
        if new != 0 {
            self.visited |= new;
            self.visit_where(copier, |bit| bit & new != 0);
        }
        new != 0
    }

    fn visit_where<const MAJOR: bool>(&self, copier: &mut Copier<MAJOR>, is_wanted: impl Fn(usize) -> bool) {
        for entry in self.entries.iter().filter(|entry| is_wanted(bit(entry))) {
            match value_slot(entry) {
                Some(slot) => copier.visit(slot),
                None => copier.reached_constants |= Slot(Slot(entry.object).get().0).before(2).get().0,
            }
        }
    }

    pub fn revert_unreached(&self) {
        for entry in self.entries.iter().filter(|entry| bit(entry) & !self.visited != 0) {
            Slot(entry.object).set(Value(entry.code));
        }
    }

    /// Keeps in the remembered set the constants whose values are still young.
    pub fn remember_young(&self, major: bool, previous: &[Value], remembered: &mut Region) {
        let mut keep = |slot: Slot| {
            if slot < Space::SurvivorsA.start() && slot.get().points_into(Space::YOUNG) {
                remembered.push(Value(slot.0));
            }
        };
        if major {
            self.entries.iter().filter_map(value_slot).for_each(keep);
        } else {
            previous.iter().for_each(|slot| keep(Slot(slot.0)));
        }
    }
}
