//! Weak pointers and finalisers. A `Weak#` is an immediate that names an entry of the table here, and is dead once
//! that entry's generation has moved on.

use std::collections::VecDeque;

use super::copier::Copier;
use crate::callback::is_callback;
use crate::machine::Results;
use crate::memory::Space;
use crate::signals::{self, Event};
use crate::value::{Slot, Value};
use crate::{fail, runtime};

const INDEX_BITS: u32 = 32;
const GENERATION_MASK: usize = (1 << 30) - 1;

/// A C function and its arguments.
pub struct ForeignFinaliser {
    function: extern "C" fn(usize, usize),
    arguments: [usize; 2],
}

pub fn run_foreign_finalisers(finalisers: Vec<ForeignFinaliser>) {
    for ForeignFinaliser { function, arguments } in finalisers {
        if is_callback(function as usize) {
            fail(libc::EXIT_FAILURE, "error: a C finaliser cannot call Haskell; use Foreign.Concurrent.newForeignPtr");
        }
        function(arguments[0], arguments[1]);
    }
}

/// What `tenon_new_weak` is told to make.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Plain,
    Finalised,
    /// Watches a thread. Its finaliser revives the thread, so it dies first: what the thread holds is not garbage.
    Thread,
    Unused,
}

struct Entry {
    key: Value,
    /// The value, then the finaliser.
    dependants: [Value; 2],
    /// Oldest first.
    foreign: Vec<ForeignFinaliser>,
    purpose: Purpose,
    generation: usize,
}

#[derive(Default)]
pub struct Weaks {
    entries: Vec<Entry>,
    unused: Vec<usize>,
    /// The entries that may hold a young or large object, and so concern a minor collection.
    young: Vec<usize>,
    /// During a collection, the entries whose keys it has not reached yet.
    undecided: Vec<usize>,
    due: VecDeque<Value>,
    foreign_due: Vec<ForeignFinaliser>,
}

impl Weaks {
    fn live(&self, weak: Value) -> Option<usize> {
        let index = weak.number() & ((1 << INDEX_BITS) - 1);
        (self.entries[index].generation == weak.number() >> INDEX_BITS).then_some(index)
    }

    /// Ends an entry, and gives its Haskell finaliser.
    fn kill(&mut self, index: usize) -> Option<Value> {
        let entry = &mut self.entries[index];
        entry.generation = (entry.generation + 1) & GENERATION_MASK;
        self.foreign_due.extend(entry.foreign.drain(..).rev());
        self.unused.push(index);
        (std::mem::replace(&mut entry.purpose, Purpose::Unused) != Purpose::Plain).then_some(entry.dependants[1])
    }

    pub fn take_due_foreign_finalisers(&mut self) -> Vec<ForeignFinaliser> {
        std::mem::take(&mut self.foreign_due)
    }

    /// For the end of the program.
    pub fn take_all_foreign_finalisers(&mut self) -> Vec<ForeignFinaliser> {
        self.foreign_due.extend(self.entries.iter_mut().flat_map(|entry| entry.foreign.drain(..).rev()));
        self.take_due_foreign_finalisers()
    }

    pub fn begin<const MAJOR: bool>(&mut self, copier: &mut Copier<MAJOR>) {
        copier.visit_all(self.due.make_contiguous());
        self.undecided = std::mem::take(&mut self.young);
        if MAJOR {
            self.undecided = (0..self.entries.len()).collect();
        }
        // An entry that was finalised early and then used again stands in the list twice.
        self.undecided.sort_unstable();
        self.undecided.dedup();
        self.undecided.retain(|&index| self.entries[index].purpose != Purpose::Unused);
    }

    /// Takes one step once all else is traced: keeps what live keys hold, or failing that kills entries. False if
    /// there was nothing left to do.
    pub fn advance<const MAJOR: bool>(&mut self, copier: &mut Copier<MAJOR>) -> bool {
        let before = self.undecided.len();
        self.undecided.retain(|&index| {
            let entry = &mut self.entries[index];
            let Some(key) = copier.survivor(entry.key) else { return true };
            entry.key = key;
            copier.visit_all(&mut entry.dependants);
            if entry.dependants.iter().chain([&key]).any(|value| value.points_into(Space::YOUNG)) {
                self.young.push(index);
            }
            false
        });
        if self.undecided.len() == before {
            self.kill_unreached(copier);
        }
        before > 0
    }

    fn kill_unreached<const MAJOR: bool>(&mut self, copier: &mut Copier<MAJOR>) {
        let (threads, others): (Vec<usize>, Vec<usize>) =
            self.undecided.drain(..).partition(|&index| self.entries[index].purpose == Purpose::Thread);
        let dead;
        (dead, self.undecided) = if threads.is_empty() { (others, threads) } else { (threads, others) };
        for index in dead {
            if let Some(mut finaliser) = self.kill(index) {
                copier.visit(Slot::of(&mut finaliser));
                self.due.push_back(finaliser);
                signals::post(Event::Finalisers);
            }
        }
    }
}

/// The results of a primop that gives a flag and, if that is set, a value.
fn optional(value: Option<Value>) -> Results {
    value.map_or(Results::NOTHING, |value| Results(value, 1))
}

#[unsafe(no_mangle)]
extern "C" fn tenon_new_weak(key: Value, value: Value, finaliser: Value, purpose: usize) -> Value {
    let weaks = &mut runtime().heap.weaks;
    let purpose = [Purpose::Plain, Purpose::Finalised, Purpose::Thread][purpose];
    let mut entry = Entry { key, dependants: [value, finaliser], foreign: Vec::new(), purpose, generation: 0 };
    let index = weaks.unused.pop().unwrap_or(weaks.entries.len());
    if let Some(previous) = weaks.entries.get_mut(index) {
        entry.generation = previous.generation;
        *previous = entry;
    } else {
        weaks.entries.push(entry);
    }
    weaks.young.push(index);
    Value::from_number(weaks.entries[index].generation << INDEX_BITS | index)
}

#[unsafe(no_mangle)]
extern "C" fn tenon_read_weak(weak: Value) -> Results {
    let weaks = &runtime().heap.weaks;
    optional(weaks.live(weak).map(|index| weaks.entries[index].dependants[0]))
}

/// Kills a weak pointer, runs its foreign finalisers, and gives its Haskell one.
#[unsafe(no_mangle)]
extern "C" fn tenon_finalise_weak(weak: Value) -> Results {
    let weaks = &mut runtime().heap.weaks;
    let finaliser = weaks.live(weak).and_then(|index| weaks.kill(index));
    run_foreign_finalisers(weaks.take_due_foreign_finalisers());
    optional(finaliser)
}

#[unsafe(no_mangle)]
extern "C" fn tenon_add_foreign_finaliser(
    function: extern "C" fn(usize, usize),
    pointer: usize,
    has_environment: usize,
    environment: usize,
    weak: Value,
) -> usize {
    let weaks = &mut runtime().heap.weaks;
    let Some(index) = weaks.live(weak) else { return 0 };
    let arguments = if has_environment != 0 { [environment, pointer] } else { [pointer, 0] };
    weaks.entries[index].foreign.push(ForeignFinaliser { function, arguments });
    1
}

#[unsafe(no_mangle)]
extern "C" fn tenon_take_finaliser() -> Results {
    optional(runtime().heap.weaks.due.pop_front())
}
