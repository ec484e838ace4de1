//! Where each live value is at one point of the program.

use tenon_lir::Value;

use crate::machine::{Place, Placement};
use crate::register::{Register, RegisterSet};

pub struct State {
    pub framed: bool,
    in_registers: [Value; Register::COUNT],
    occupied: RegisterSet,
    /// As long as the most slots that were ever in use.
    in_slots: Vec<Option<Value>>,
    /// No slot below this one is free.
    lowest_free_slot: usize,
    /// By value.
    registers: Vec<Option<Register>>,
    /// By value: the slot that it last had, which may since have gone to another.
    last_slots: Vec<Option<u32>>,
}

impl State {
    pub fn new(value_count: usize) -> State {
        State {
            framed: false,
            in_registers: [Value(0); Register::COUNT],
            occupied: RegisterSet::EMPTY,
            in_slots: Vec::new(),
            lowest_free_slot: 0,
            registers: vec![None; value_count],
            last_slots: vec![None; value_count],
        }
    }

    pub fn register(&self, value: Value) -> Option<Register> {
        self.registers[value.index()]
    }

    pub fn slot(&self, value: Value) -> Option<u32> {
        self.last_slots[value.index()].filter(|&slot| self.in_slots[slot as usize] == Some(value))
    }

    /// The best place from which to read a live value.
    pub fn place(&self, value: Value) -> Place {
        let place = self.register(value).map(Place::Register).or_else(|| self.slot(value).map(Place::Slot));
        place.expect("a live value is somewhere")
    }

    pub fn free(&self) -> RegisterSet {
        RegisterSet::ALLOCATABLE - self.occupied
    }

    pub fn is_free(&self, place: Place) -> bool {
        match place {
            Place::Register(register) => !self.occupied.contains(register),
            Place::Slot(slot) => self.in_slots[slot as usize].is_none(),
        }
    }

    pub fn holders(&self, registers: RegisterSet) -> impl Iterator<Item = Value> {
        (registers & self.occupied).iter().map(|register| self.in_registers[register.index()])
    }

    /// Every live value; twice, if it is in two places.
    pub fn values(&self) -> impl Iterator<Item = Value> {
        self.holders(self.occupied).chain(self.in_slots.iter().flatten().copied())
    }

    pub fn slot_count(&self) -> u32 {
        self.in_slots.len() as u32
    }

    /// A free slot: if possible the one that `value` had on another path, so that a merge need not move it.
    pub fn free_slot(&mut self, value: Value) -> u32 {
        if let Some(slot) = self.last_slots[value.index()].filter(|&slot| self.is_free(Place::Slot(slot))) {
            return slot;
        }
        self.lowest_free_slot +=
            self.in_slots[self.lowest_free_slot..].iter().take_while(|slot| slot.is_some()).count();
        if self.lowest_free_slot == self.in_slots.len() {
            self.in_slots.push(None);
        }
        self.lowest_free_slot as u32
    }

    /// Records that `value` is in `place`. A value has at most one register, so it leaves any other.
    pub fn put(&mut self, value: Value, place: Place) {
        match place {
            Place::Register(register) => {
                self.release_register(value);
                self.registers[value.index()] = Some(register);
                self.in_registers[register.index()] = value;
                self.occupied.insert(register);
            }
            Place::Slot(slot) => {
                self.last_slots[value.index()] = Some(slot);
                self.in_slots[slot as usize] = Some(value);
            }
        }
    }

    pub fn release_register(&mut self, value: Value) {
        if let Some(register) = self.registers[value.index()].take() {
            self.occupied.remove(register);
        }
    }

    pub fn release(&mut self, value: Value) {
        self.release_register(value);
        if let Some(slot) = self.slot(value) {
            self.in_slots[slot as usize] = None;
            self.lowest_free_slot = self.lowest_free_slot.min(slot as usize);
        }
    }

    pub fn snapshot(&self) -> Placement {
        let registers =
            self.occupied.iter().map(|register| (self.in_registers[register.index()], Place::Register(register)));
        let slots = self.in_slots.iter().zip(0..).filter_map(|(value, slot)| Some(((*value)?, Place::Slot(slot))));
        let mut places = Vec::with_capacity(self.occupied.len() + self.in_slots.len().min(8));
        places.extend(registers.chain(slots));
        Placement { places, framed: self.framed }
    }

    pub fn restore(&mut self, placement: &Placement) {
        for register in std::mem::take(&mut self.occupied).iter() {
            self.registers[self.in_registers[register.index()].index()] = None;
        }
        self.in_slots.fill(None);
        self.lowest_free_slot = 0;
        placement.places.iter().for_each(|&(value, place)| self.put(value, place));
        self.framed = placement.framed;
    }
}
