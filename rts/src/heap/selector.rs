//! Evaluates selector thunks during a collection. Without this, the unevaluated second half of `span`'s result
//! would keep all of the first half alive.

use tenon_layout::Kind;

use crate::machine::Code;
use crate::value::Value;

/// How deeply a selector's record may itself be a selector.
const MAX_DEPTH: usize = 16;

/// What `thunk` stands for, as far as that can be found without running code. Only thunks in the `moving` spaces are
/// looked into; they are about to be discarded, so they can be overwritten with what was found.
pub fn simplify(thunk: Value, moving: u64) -> Value {
    simplify_within(thunk, moving, MAX_DEPTH)
}

fn simplify_within(thunk: Value, moving: u64, depth: usize) -> Value {
    let mut current = skip_indirections(thunk, moving);
    while let Some(field) = select(current, moving, depth) {
        let next = skip_indirections(field, moving);
        if next == skip_indirections(current, moving) {
            // It selects itself.
            return next;
        }
        current.object().words(2).copy_from_slice(&[Code::Indirection.address(), next]);
        current = next;
    }
    // Shorten the path, or many pointers into one long chain would take quadratic time.
    let mut link = thunk;
    while link != current && kind_of(link, moving) == Some(Kind::Indirection) {
        let field = link.object().after(1);
        link = field.get();
        field.set(current);
    }
    current
}

/// The kind of a thunk that is neither updated nor copied yet.
fn kind_of(value: Value, moving: u64) -> Option<Kind> {
    if value.is_evaluated() || !value.points_into(moving) {
        return None;
    }
    let header = value.object().get();
    if header.is_evaluated() || header.is_forwarding() { None } else { header.descriptor().kind() }
}

fn skip_indirections(mut value: Value, moving: u64) -> Value {
    while kind_of(value, moving) == Some(Kind::Indirection) {
        value = value.object().after(1).get();
    }
    value
}

/// The field that a selector thunk selects, if its record is evaluated. Copying a record leaves its fields in place.
fn select(thunk: Value, moving: u64, depth: usize) -> Option<Value> {
    if depth == 0 || kind_of(thunk, moving) != Some(Kind::Selector) {
        return None;
    }
    let index = thunk.object().get().descriptor().label();
    let record = simplify_within(thunk.object().after(1).get(), moving, depth - 1);
    let record = if record.is_evaluated() { record } else { record.object().get() };
    record.is_evaluated().then(|| record.object().after(index).get())
}
