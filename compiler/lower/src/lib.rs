//! Lowering: Core to LIR. Everything that the back ends must not know is decided here, in three steps.
//!
//! 1. `translate` turns each top-level binding into *drafts*: LIR functions that allocate and evaluate, but pass no
//!    heap pointer and save no roots. It builds them with `code`, which knows objects and nothing of Core.
//! 2. `summary` finds, over the whole program, which functions may collect and which constants each can reach;
//!    `heat` finds which hardly run.
//! 3. `roots` finishes each draft: it threads the heap pointer, and keeps live values on the shadow stack.
//!
//! Note [Calling conventions]
//! A function that may collect takes the heap pointer and the shadow stack pointer first, and returns the heap pointer
//! first. A *closure's* code then takes the closure and one integer for each parameter, floats by their bits and state
//! tokens as nothing in particular, so that its arity alone says how to call it. A top-level function that is never
//! used as a value is *direct*: it takes just the parameters that have a size. What does not fit the registers goes
//! through the runtime's overflow area.

mod code;
mod constructor;
mod context;
mod heat;
mod helpers;
mod roots;
mod summary;
mod translate;

use rayon::prelude::*;
use tenon_core::Program;
pub use tenon_layout::OptionsPolicy as RtsOptions;
use tenon_lir::{Data, Module, Section, Symbol, Word};

use crate::code::Draft;
use crate::context::Context;
use crate::helpers::Helper;
use crate::summary::Summary;

#[derive(Clone, Default, Debug)]
pub struct Options {
    pub rts_options: RtsOptions,
    pub with_rts_options: String,
}

pub fn lower(program: &Program, options: &Options) -> Module {
    let context = Context::new(program);
    let units: Vec<Unit> = program.bindings.par_iter().map(|binding| translate::binding(&context, binding)).collect();
    let mut whole = Unit::default();
    units.into_iter().for_each(|unit| whole.append(unit));
    let (entries, tables_named) = program_table(&context, program, options, &mut whole);
    helpers::define(&context, &mut whole);

    heat::mark_cold_functions(&mut whole, &entries, context.global(program.entry).code, context.symbols.count());
    let summary = Summary::new(&whole, context.symbols.count(), context.runtime.reentrant);
    let (functions, tables): (Vec<_>, Vec<_>) =
        whole.drafts.into_par_iter().map(|draft| roots::finish(draft, &summary, &context)).unzip();
    let mut data = whole.objects;
    for object in &mut data {
        object.bytes[..8].copy_from_slice(&summary.constants(object.symbol).to_le_bytes());
    }
    let mut masks = tables.concat();
    masks.sort_unstable();
    masks.dedup();
    data.extend(masks.into_iter().map(|mask| context.constant_table(mask)));
    data.extend(entries.into_iter().chain(tables_named).chain(context.data()));
    Module { symbols: context.symbols, functions, data }
}

/// What a part of the program has been translated to.
#[derive(Default)]
struct Unit {
    drafts: Vec<Draft>,
    /// Static objects. The first word of each awaits its mask: Note [Top-level constants].
    objects: Vec<Data>,
    constants: Vec<TopLevelThunk>,
    helpers: Vec<Helper>,
}

struct TopLevelThunk {
    object: Symbol,
    code: Symbol,
    /// Its value is known to be small, so it is not worth freeing.
    is_small: bool,
}

impl Unit {
    fn append(&mut self, mut other: Unit) {
        self.drafts.append(&mut other.drafts);
        self.objects.append(&mut other.objects);
        self.constants.append(&mut other.constants);
        self.helpers.append(&mut other.helpers);
    }
}

/// The runtime's [`tenon_layout::ProgramTable`] with a word for each foreign export, and the tables that it names.
fn program_table(context: &Context, program: &Program, options: &Options, whole: &mut Unit) -> (Vec<Data>, [Data; 3]) {
    let symbol = |name: &str| context.symbols.intern(name);
    let words = |name: &str, words: Vec<Word>| Data::words(symbol(name), Section::ReadOnly, words);
    let text = |name: &str, text: &str| Data::bytes(symbol(name), [text.as_bytes(), &[0]].concat());
    let mut apply = |words: usize| {
        let helper = Helper::Apply(vec![false; words]);
        whole.helpers.push(helper.clone());
        Word::Address(helper.symbol(context), 0)
    };
    let (run_action, run_callback) = (apply(1), if context.has_callbacks { apply(2) } else { Word::Int(0) });
    let entry = |thunk: &TopLevelThunk| [context::static_pointer(thunk.object, 0), Word::Address(thunk.code, 0)];
    let constants = words("tenon.constants", whole.constants.iter().flat_map(entry).collect());
    let names = text("tenon.constructor_names", &context.constructor_names());
    let built_in_options = text("tenon.options", &options.with_rts_options);
    let table = vec![
        context.global(program.entry).value(),
        run_action,
        run_callback,
        Word::Address(constants.symbol, 0),
        Word::Int(whole.constants.len() as i64),
        Word::Address(names.symbol, 0),
        Word::Int(options.rts_options as i64),
        Word::Address(built_in_options.symbol, 0),
    ];
    let exports = (program.foreign_exports.iter())
        .map(|export| words(&format!("tenon_export_{}", export.symbol), vec![context.global(export.binding).value()]));
    let roots = std::iter::once(words("tenon_program", table)).chain(exports).collect();
    (roots, [constants, names, built_in_options])
}
