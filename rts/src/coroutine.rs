//! Coroutines: the stacks of threads, and of computations that an asynchronous exception interrupted.
//!
//! While there are few, each has an [`Area`] to itself and a switch only swaps registers. Past that they share, and
//! one that needs its area copies the resident's frames out, so that a waiting thread costs only what it uses.

use tenon_layout::WORD;

use crate::machine::{Code, registers};
use crate::stack::Area;
use crate::value::{Slot, Value};

const MAX_AREAS: usize = 64;
/// An area whose resident has more frames than this gets no new tenant, if another will do.
const DEEP_BYTES: usize = 4096;
/// Note [Chains of updates] applies once the shadow stack is this deep.
const CHAIN_BYTES: usize = 16 * 1024;
/// A young object is old after this many collections, and a coroutine that has not run since holds no young one.
const COLLECTIONS_TO_AGE: u8 = 2;

/// The extent of the two stacks.
#[derive(Clone, Copy)]
pub struct Extent {
    pub machine: Slot,
    pub shadow: Slot,
}

pub struct Coroutine {
    /// `None` until it first runs.
    area: Option<usize>,
    pub base: Extent,
    /// Like `handler` and `awaited`, this is in the registers while it runs.
    top: Extent,
    handler: Slot,
    pub awaited: Value,
    /// Its shadow stack and then its machine stack, or nothing while it is resident.
    evicted: Vec<Value>,
    /// The coroutine that resumed it and waits for it: Note [Interrupted thunks].
    pub parent: Option<usize>,
    child: Option<usize>,
    /// How many more minor collections must scan it.
    scans_due: u8,
    reached: bool,
    in_use: bool,
}

impl Coroutine {
    fn new(area: Option<usize>, base: Extent, top: Extent, evicted: Vec<Value>) -> Coroutine {
        Coroutine {
            area,
            base,
            top,
            handler: Slot(0),
            awaited: Value::UNIT,
            evicted,
            parent: None,
            child: None,
            scans_due: 0,
            reached: false,
            in_use: true,
        }
    }

    /// Its shadow stack, wherever that is now.
    pub fn roots(&mut self) -> &mut [Value] {
        let length = (self.top.shadow.0 - self.base.shadow.0) / WORD;
        if self.evicted.is_empty() { self.base.shadow.words(length) } else { &mut self.evicted[..length] }
    }

    fn copy_out(&mut self) {
        let (shadow, machine) = (self.base.shadow.up_to(self.top.shadow), self.top.machine.up_to(self.base.machine));
        self.evicted.reserve_exact(shadow.len() + machine.len());
        self.evicted.extend_from_slice(shadow);
        self.evicted.extend_from_slice(machine);
    }

    fn copy_in(&mut self) {
        let (shadow, machine) = self.evicted.split_at((self.top.shadow.0 - self.base.shadow.0) / WORD);
        self.base.shadow.words(shadow.len()).copy_from_slice(shadow);
        self.top.machine.words(machine.len()).copy_from_slice(machine);
        self.evicted.clear();
        self.evicted.shrink_to(DEEP_BYTES / WORD);
    }
}

pub struct Coroutines {
    all: Vec<Coroutine>,
    unused: Vec<usize>,
    pub current: usize,
    /// Those with scans due.
    recent: Vec<usize>,
    areas: Vec<Area>,
    empty_areas: Vec<usize>,
    next_shared_area: usize,
    stack_limit: usize,
}

impl std::ops::Index<usize> for Coroutines {
    type Output = Coroutine;

    fn index(&self, number: usize) -> &Coroutine {
        &self.all[number]
    }
}

impl std::ops::IndexMut<usize> for Coroutines {
    fn index_mut(&mut self, number: usize) -> &mut Coroutine {
        &mut self.all[number]
    }
}

impl Coroutines {
    pub fn new(stack_limit: usize) -> Coroutines {
        Coroutines {
            all: Vec::new(),
            unused: Vec::new(),
            current: 0,
            recent: Vec::new(),
            areas: Vec::new(),
            empty_areas: Vec::new(),
            next_shared_area: 0,
            stack_limit,
        }
    }

    pub fn start_main(&mut self, action: Value) {
        let main = self.create(action);
        self.load(main);
    }

    /// A coroutine that will run `action`, which must end by switching away.
    pub fn create(&mut self, action: Value) -> usize {
        let base = Extent { machine: Slot(WORD), shadow: Slot(0) };
        let top = Extent { machine: Slot(0), shadow: Slot(WORD) };
        self.add(Coroutine::new(None, base, top, vec![action, Code::StartCoroutine.address()]))
    }

    /// Copies the running frames above `base` into a new coroutine.
    pub fn freeze_above(&mut self, base: Extent) -> usize {
        self.save();
        let Coroutine { area, top, .. } = self.all[self.current];
        area.into_iter().for_each(|area| self.areas[area].tenants += 1);
        let mut frozen = Coroutine::new(area, base, top, Vec::new());
        frozen.copy_out();
        self.add(frozen)
    }

    fn add(&mut self, mut coroutine: Coroutine) -> usize {
        let number = self.unused.pop().unwrap_or(self.all.len());
        if number == self.all.len() {
            self.all.push(coroutine);
        } else {
            coroutine.scans_due = self.all[number].scans_due;
            self.all[number] = coroutine;
        }
        self.note_recent(number);
        number
    }

    fn note_recent(&mut self, number: usize) {
        if std::mem::replace(&mut self.all[number].scans_due, COLLECTIONS_TO_AGE) == 0 {
            self.recent.push(number);
        }
    }

    pub fn count(&self) -> usize {
        self.all.len() - self.unused.len()
    }

    /// The running coroutine, and those that wait for it, innermost first.
    pub fn running_chain(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.current), |&number| self.all[number].parent)
    }

    pub fn running_area(&self) -> Option<&Area> {
        self.all[self.current].area.map(|area| &self.areas[area])
    }

    /// Goes on with the thread whose first coroutine is `thread`. If `finished`, the running one is freed.
    pub fn switch_to_thread(&mut self, thread: usize, finished: bool) {
        self.save();
        if finished {
            self.free(self.current);
        }
        let innermost = std::iter::successors(Some(thread), |&number| self.all[number].child).last();
        self.load(innermost.unwrap_or(thread));
    }

    /// Runs a frozen coroutine until it updates `awaited`.
    pub fn enter_child(&mut self, child: usize, awaited: Value) {
        self.save();
        self.all[self.current].child = Some(child);
        (self.all[child].parent, self.all[child].awaited) = (Some(self.current), awaited);
        self.load(child);
    }

    /// Goes back to the coroutine that resumed this one. False if none did.
    pub fn leave_child(&mut self) -> bool {
        let Some(parent) = self.all[self.current].parent.take() else { return false };
        registers().awaited = Value::UNIT;
        self.save();
        self.all[parent].child = None;
        self.load(parent);
        true
    }

    /// Brings the running coroutine's record up to date.
    pub fn save(&mut self) {
        let (coroutine, registers) = (&mut self.all[self.current], registers());
        coroutine.top = Extent { machine: registers.machine_stack, shadow: Slot(registers.shared.shadow) };
        (coroutine.handler, coroutine.awaited) = (registers.handler, registers.awaited);
        self.note_recent(self.current);
    }

    fn load(&mut self, number: usize) {
        if !self.all[number].evicted.is_empty() {
            self.move_in(number);
        }
        self.current = number;
        let (coroutine, registers) = (&self.all[number], registers());
        (registers.machine_stack, registers.shared.shadow) = (coroutine.top.machine, coroutine.top.shadow.0);
        (registers.handler, registers.awaited) = (coroutine.handler, coroutine.awaited);
        registers.shared.deep_shadow = coroutine.base.shadow.0 + CHAIN_BYTES;
    }

    #[inline(never)]
    fn move_in(&mut self, number: usize) {
        let area = self.all[number].area.unwrap_or_else(|| self.assign_area(number));
        if let Some(resident) = self.areas[area].resident.replace(number) {
            self.all[resident].copy_out();
        }
        self.all[number].copy_in();
    }

    fn assign_area(&mut self, number: usize) -> usize {
        let index = self.empty_areas.pop().unwrap_or_else(|| self.new_or_shared_area());
        self.areas[index].tenants += 1;
        let (middle, coroutine) = (self.areas[index].middle, &mut self.all[number]);
        coroutine.area = Some(index);
        coroutine.base = Extent { machine: middle, shadow: middle };
        coroutine.top = Extent { machine: middle.before(1), shadow: middle.after(1) };
        index
    }

    /// The first area is never shared, as the main thread is the one most likely to recurse deeply.
    fn new_or_shared_area(&mut self) -> usize {
        if self.areas.len() < MAX_AREAS {
            self.areas.push(Area::new(self.stack_limit, self.areas.len()));
            return self.areas.len() - 1;
        }
        for _ in 0..MAX_AREAS {
            self.next_shared_area = self.next_shared_area % (MAX_AREAS - 1) + 1;
            let area = &self.areas[self.next_shared_area];
            if area.resident.is_none_or(|resident| area.middle.0 - self.all[resident].top.machine.0 < DEEP_BYTES) {
                break;
            }
        }
        self.next_shared_area
    }

    fn free(&mut self, number: usize) {
        let coroutine = &mut self.all[number];
        (coroutine.in_use, coroutine.evicted, coroutine.top) = (false, Vec::new(), coroutine.base);
        (coroutine.awaited, coroutine.child) = (Value::UNIT, None);
        self.unused.push(number);
        if let Some(index) = coroutine.area.take() {
            let area = &mut self.areas[index];
            area.resident.take_if(|resident| *resident == number);
            area.tenants -= 1;
            if area.tenants == 0 {
                self.empty_areas.push(index);
            }
        }
    }

    /// Starts a collection: gives the coroutines that may hold young objects, and ages them.
    pub fn take_recent(&mut self) -> Vec<usize> {
        let recent = self.recent.clone();
        self.recent.retain(|&number| {
            self.all[number].scans_due -= 1;
            self.all[number].scans_due > 0
        });
        recent
    }

    /// Marks a coroutine as live. The first time, adds those that it runs with to `related` and returns true.
    pub fn reach(&mut self, number: usize, related: &mut Vec<usize>) -> bool {
        let coroutine = &mut self.all[number];
        let first_time = coroutine.in_use && !std::mem::replace(&mut coroutine.reached, true);
        if first_time {
            related.extend(coroutine.child.into_iter().chain(coroutine.parent));
        }
        first_time
    }

    /// Ends a full collection: frees what it did not reach.
    pub fn sweep(&mut self) {
        for number in 0..self.all.len() {
            if self.all[number].in_use && !std::mem::take(&mut self.all[number].reached) {
                self.free(number);
            }
        }
        let top = self.all[self.current].top;
        self.running_area().into_iter().for_each(|area| area.trim(top.machine, top.shadow));
    }
}
