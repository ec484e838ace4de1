//! Decides where roots are on entry to a block, and makes each edge put them there.

use tenon_lir::{Block, BlockId, Terminator, Type, Value};

use super::Finisher;
use super::liveness::{self, Collects, Loop};
use super::state::{Output, Place, State};

pub struct Edge {
    pub from: BlockId,
    /// Which of the terminator's targets it is.
    pub index: usize,
    pub state: State,
}

/// What a block expects of every edge.
#[derive(Clone)]
pub struct Entry {
    pub state: State,
    /// The roots, and perhaps the heap pointer, that have become parameters after the block's own.
    passed: Vec<Value>,
}

/// The one item that they all are.
fn common<T: PartialEq>(mut items: impl Iterator<Item = Option<T>>) -> Option<T> {
    let first = items.next()??;
    items.all(|item| item.as_ref() == Some(&first)).then_some(first)
}

impl Finisher<'_> {
    /// Chooses a block's entry from its forward edges. The hot ones decide, and the cold ones conform.
    pub(super) fn choose_entry(&mut self, block: BlockId, edges: &[Edge]) -> Entry {
        let is_hot = |edge: &&Edge| !self.draft.flow.is_cold(edge.from);
        let has_hot = edges.iter().any(|edge| is_hot(&edge));
        let deciding = edges.iter().filter(|edge| !has_hot || is_hot(edge));
        let place = |&root: &Value| {
            let places = deciding.clone().map(|edge| edge.state.place(root));
            let slot = common(places.clone().map(|place| place.slot));
            let is_in_register = slot.is_none() || places.clone().all(|place| place.register.is_some());
            let last_used = places.map(|place| place.last_used).max().unwrap_or(0);
            Place { root, register: is_in_register.then_some(root), slot, last_used }
        };
        let constant = |slot| common(edges.iter().map(|edge| edge.state.constants.get(slot).copied().flatten()));
        let mut state = State {
            heap: self.draft.heap,
            places: self.live_in[block.index()].iter().map(place).collect(),
            constants: (0..edges[0].state.constants.len()).map(constant).collect(),
        };
        let found_loop = liveness::loop_at(block, &self.draft, &self.block_collects);
        if let Some(found) = &found_loop {
            prepare_loop(&mut state, found);
        }

        let mut passed = Vec::new();
        let function = &mut self.draft.function;
        let mut value_for = |name: Value, shared: Option<Value>| {
            shared.filter(|_| found_loop.is_none()).unwrap_or_else(|| {
                let parameter = function.new_value(Type::I64);
                function[block].parameters.push(parameter);
                passed.push(name);
                parameter
            })
        };
        state.heap = value_for(state.heap, common(edges.iter().map(|edge| Some(edge.state.heap))));
        for place in state.places.iter_mut().filter(|place| place.register.is_some()) {
            let shared = common(edges.iter().map(|edge| edge.state.place(place.root).register));
            place.register = Some(value_for(place.root, shared));
        }
        Entry { state, passed }
    }

    /// Makes an edge pass what `entry` expects.
    pub(super) fn conform(&mut self, Edge { from, index, mut state }: Edge, entry: &Entry) {
        let (function, roots, heap) = (&mut self.draft.function, &self.draft.roots, self.draft.heap);
        let mut terminator = std::mem::take(&mut function[from].terminator);
        let is_only_edge = matches!(terminator, Terminator::Jump(_));
        let target = terminator.targets_mut().nth(index).expect("an edge is one of its block's targets");
        let mut output = Output { function, shadow: self.draft.shadow, instructions: Vec::new() };
        target.arguments.extend_from_slice(&entry.passed);
        for argument in &mut target.arguments {
            if *argument == heap {
                *argument = state.heap;
            } else if roots[argument.index()] {
                *argument = state.fetch(*argument, 0, &mut output);
            }
        }
        // A slot may be wanted for another root than it holds, so all loads come before the stores.
        let mut stores = Vec::new();
        for wanted in &entry.state.places {
            if let Some(slot) = wanted.slot.filter(|&slot| state.place(wanted.root).slot != Some(slot)) {
                stores.push((slot, state.fetch(wanted.root, 0, &mut output)));
            }
        }
        stores.into_iter().for_each(|(slot, value)| output.store(slot, value));

        let Output { function, mut instructions, .. } = output;
        if is_only_edge {
            function[from].instructions.append(&mut instructions);
        } else if !instructions.is_empty() {
            let (between, cold) = (function.new_block(&[]), self.draft.flow.is_cold(target.block));
            let terminator = Terminator::Jump(std::mem::replace(target, between.into()));
            function[between] = Block { instructions, terminator, cold, ..Block::default() };
        }
        function[from].terminator = terminator;
    }
}

/// Loads before a loop what it uses, and saves before it what it would otherwise save again and again.
fn prepare_loop(state: &mut State, found: &Loop) {
    let is_loaded = |place: &Place| found.collects != Collects::Often && found.used.contains(&place.root);
    if found.collects != Collects::Never {
        state.assign_slots(|place| !is_loaded(place), |_, _| {});
    }
    for place in &mut state.places {
        place.register = (is_loaded(place) || place.slot.is_none()).then_some(place.root);
    }
    state.constants.clear();
}
