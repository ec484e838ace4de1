//! Where each live root is at one point of a function: in a register, in a shadow slot, or in both.

use tenon_layout::WORD;
use tenon_lir::{Address, AliasClass, Constant, Function, Instruction, Operation, Scalar, Type, Value};

/// With more roots than this in registers, every slow path would grow long, and most would be spilled anyway.
const MAX_IN_REGISTERS: usize = 10;

#[derive(Clone, Copy)]
pub struct Place {
    /// Its name in the draft.
    pub root: Value,
    pub register: Option<Value>,
    pub slot: Option<usize>,
    /// Grows with each use.
    pub last_used: usize,
}

#[derive(Clone)]
pub struct State {
    pub heap: Value,
    /// In order of root.
    pub places: Vec<Place>,
    /// For each slot, the constant that it is known to hold. Such a slot is safe for the collector to see.
    pub constants: Vec<Option<Value>>,
}

/// Instructions that are being written for one block or edge.
pub struct Output<'function> {
    pub function: &'function mut Function,
    pub shadow: Value,
    pub instructions: Vec<Instruction>,
}

impl Output<'_> {
    fn address(&self, slot: usize) -> Address {
        Address::new(self.shadow, (slot * WORD) as i32, AliasClass::Shadow)
    }

    pub fn store(&mut self, slot: usize, value: Value) {
        self.instructions.push(Instruction::Store(Scalar::I64, self.address(slot), value));
    }

    pub fn assign(&mut self, operation: Operation) -> Value {
        let value = self.function.new_value(Type::I64);
        self.instructions.push(Instruction::Assign(value, operation));
        value
    }
}

impl State {
    fn index(&self, root: Value) -> usize {
        self.places.binary_search_by_key(&root, |place| place.root).expect("a root that is used is live")
    }

    pub fn place(&self, root: Value) -> Place {
        self.places[self.index(root)]
    }

    pub fn define(&mut self, root: Value, time: usize) {
        let index = self.places.partition_point(|place| place.root < root);
        self.places.insert(index, Place { root, register: Some(root), slot: None, last_used: time });
    }

    /// The root's current value, loaded if need be.
    pub fn fetch(&mut self, root: Value, time: usize, output: &mut Output) -> Value {
        let index = self.index(root);
        let place = &mut self.places[index];
        place.last_used = time;
        *place.register.get_or_insert_with(|| {
            output.assign(Operation::Load(Scalar::I64, output.address(place.slot.expect("a root is somewhere"))))
        })
    }

    /// Which slots hold roots.
    fn occupied(&self) -> Vec<bool> {
        let slots = self.places.iter().filter_map(|place| place.slot);
        let mut occupied = vec![false; slots.clone().max().map_or(0, |last| last + 1)];
        slots.for_each(|slot| occupied[slot] = true);
        occupied
    }

    fn note_slot(&mut self, slot: usize, constant: Option<Value>) {
        self.constants.resize(self.constants.len().max(slot + 1), None);
        self.constants[slot] = constant;
    }

    /// Gives the lowest free slots to the wanted roots that have none, and passes them to `store`.
    pub fn assign_slots(&mut self, is_wanted: impl Fn(&Place) -> bool, mut store: impl FnMut(usize, Place)) {
        let occupied = self.occupied();
        let mut free = (0..).filter(|&slot| occupied.get(slot) != Some(&true));
        for index in 0..self.places.len() {
            if self.places[index].slot.is_none()
                && is_wanted(&self.places[index])
                && let Some(slot) = free.next()
            {
                self.places[index].slot = Some(slot);
                self.note_slot(slot, None);
                store(slot, self.places[index]);
            }
        }
    }

    /// Moves the wanted roots out of registers.
    fn spill(&mut self, is_wanted: impl Fn(&Place) -> bool, output: &mut Output) {
        self.assign_slots(&is_wanted, |slot, place| output.store(slot, place.register.expect("a root is somewhere")));
        self.places.iter_mut().filter(|place| is_wanted(place)).for_each(|place| place.register = None);
    }

    /// Readies the frame for a call that may collect, with `table` as one more root. Gives the frame's size in words.
    pub fn save_all(&mut self, table: Option<Value>, output: &mut Output) -> usize {
        self.spill(|_| true, output);
        let mut occupied = self.occupied();
        if let Some(table) = table {
            let slot = self.constants.iter().position(|&held| held == Some(table)).unwrap_or_else(|| {
                let slot = occupied.iter().position(|is_occupied| !is_occupied).unwrap_or(occupied.len());
                output.store(slot, table);
                slot
            });
            self.note_slot(slot, Some(table));
            occupied.resize(occupied.len().max(slot + 1), false);
            occupied[slot] = true;
        }
        self.constants.resize(occupied.len(), None);
        let immediate = output.function.constant(Constant::Int(1));
        for slot in (0..occupied.len()).filter(|&slot| !occupied[slot]) {
            if self.constants[slot].replace(immediate) != Some(immediate) {
                output.store(slot, immediate);
            }
        }
        occupied.len()
    }

    /// Spills the roots that were used longest ago, if too many are in registers.
    pub fn limit_registers(&mut self, output: &mut Output) {
        if self.places.len() > MAX_IN_REGISTERS {
            let key = |place: &Place| (place.last_used, place.root);
            let mut keys: Vec<_> = self.places.iter().filter(|place| place.register.is_some()).map(key).collect();
            if let Some(excess) = keys.len().checked_sub(MAX_IN_REGISTERS) {
                let oldest_kept = *keys.select_nth_unstable(excess).1;
                self.spill(|place| key(place) < oldest_kept, output);
            }
        }
    }
}
