//! The stack trace of `+RTS -xc`. Frames have no fixed shape, so a word of the machine stack counts as a return
//! address if it points just past a call in the program's code. `addr2line` names them from the symbol table.

use std::ffi::CString;

use crate::value::{Slot, Value};

/// The innermost frames that are shown.
const MAX_FRAMES: usize = 40;

pub struct Backtrace {
    /// The last exception raised, which is a root.
    pub exception: Value,
    addresses: Vec<usize>,
}

fn is_return_address(address: usize) -> bool {
    unsafe extern "C" {
        static __executable_start: u8;
        static etext: u8;
    }
    const LONGEST_CALL: usize = 7;
    if !(&raw const __executable_start as usize + LONGEST_CALL..&raw const etext as usize).contains(&address) {
        return false;
    }
    // SAFETY: the linker puts only mapped pages between those symbols.
    let before = unsafe { *((address - LONGEST_CALL) as *const [u8; LONGEST_CALL]) };
    let is_indirect =
        |length: usize| matches!(before[LONGEST_CALL - length..], [0xff, mode, ..] if mode & 0x38 == 0x10);
    before[2] == 0xe8 || [2, 3, 4, 6, 7].into_iter().any(is_indirect)
}

/// The exception inside a `SomeException`, which stays the same when a handler throws it on in a new box.
fn payload(exception: Value) -> Option<Value> {
    let resolve = |value: Value| if value.is_evaluated() { value } else { value.object().get() };
    let boxed = resolve(exception);
    (boxed.is_evaluated() && !boxed.is_immediate()).then(|| resolve(boxed.object().after(2).get()))
}

impl Backtrace {
    pub fn new() -> Backtrace {
        Backtrace { exception: Value::UNIT, addresses: Vec::new() }
    }

    /// Notes the frames from `top` to `base`, unless this exception is the last one thrown on.
    pub fn record(&mut self, exception: Value, top: Slot, base: Slot) {
        if payload(exception).is_none() || payload(exception) != payload(self.exception) {
            let addresses = top.up_to(base).iter().map(|word| word.0).filter(|&word| is_return_address(word));
            self.addresses.clear();
            for address in addresses {
                if self.addresses.last() != Some(&address) && self.addresses.len() < MAX_FRAMES {
                    self.addresses.push(address);
                }
            }
        }
        self.exception = exception;
    }

    pub fn print(&self) {
        if self.addresses.is_empty() {
            return;
        }
        eprintln!("*** Exception (reporting due to +RTS -xc), stack trace:");
        let addresses: String = self.addresses.iter().map(|address| format!(" {:x}", address - 1)).collect();
        let command = format!(
            "addr2line --functions --pretty-print --exe /proc/{}/exe{addresses} \
             | sed -e '/^tenon[_.]/d' -e 's/ at [^ ]*:[?0]$//' -e 's/^/  /' >&2",
            std::process::id()
        );
        if let Ok(command) = CString::new(command) {
            // SAFETY: a plain C call, on a command that holds only numbers besides the text above.
            unsafe { libc::system(command.as_ptr()) };
        }
    }
}
