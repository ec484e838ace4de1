//! C functions that call Haskell, for `foreign import ccall "wrapper"`.
//!
//! Note [Callback frames]
//! The Haskell side takes the address of an array of words. Words 0 to 5 are the integer argument registers, 6 to 13
//! the floating-point ones, and from word 16 on come the arguments on the stack. It leaves an integer result in
//! word 0, and a floating-point one in word 6.

use std::cell::UnsafeCell;

use crate::heap::{hs_free_stable_ptr, tenon_new_stable_pointer};
use crate::memory::PAGE;
use crate::value::Value;
use crate::{EXIT_HEAP_EXHAUSTED, Global, fail};

/// The machine code `mov eax, function; mov r11d, entry; jmp r11`.
#[repr(C, packed)]
struct Trampoline {
    load_function: u8,
    function: u32,
    load_entry: [u8; 2],
    entry: u32,
    jump: [u8; 3],
}

static UNUSED: Global<Vec<*mut Trampoline>> = Global(UnsafeCell::new(Vec::new()));

fn unused() -> &'static mut Vec<*mut Trampoline> {
    // SAFETY: Note [One thread, one entry at a time].
    unsafe { &mut *UNUSED.0.get() }
}

static PAGES: Global<Vec<usize>> = Global(UnsafeCell::new(Vec::new()));

fn pages() -> &'static mut Vec<usize> {
    // SAFETY: Note [One thread, one entry at a time].
    unsafe { &mut *PAGES.0.get() }
}

/// Whether the function at this address calls Haskell.
pub fn is_callback(address: usize) -> bool {
    pages().contains(&(address / PAGE))
}

/// Maps a page of trampolines, and gives the first.
fn add_page() -> *mut Trampoline {
    let protection = libc::PROT_READ | libc::PROT_WRITE | libc::PROT_EXEC;
    // SAFETY: a new mapping.
    let page =
        unsafe { libc::mmap(std::ptr::null_mut(), PAGE, protection, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS, -1, 0) };
    if page == libc::MAP_FAILED {
        fail(EXIT_HEAP_EXHAUSTED, "cannot map executable memory for a callback");
    }
    pages().push(page as usize / PAGE);
    unused().extend((1..PAGE / size_of::<Trampoline>()).map(|index| page.cast::<Trampoline>().wrapping_add(index)));
    page.cast()
}

#[unsafe(no_mangle)]
extern "C" fn tenon_new_callback(function: Value) -> *mut Trampoline {
    unsafe extern "C" {
        fn tenon_callback();
    }
    let trampoline = unused().pop().unwrap_or_else(add_page);
    let code = Trampoline {
        load_function: 0xb8,
        function: tenon_new_stable_pointer(function) as u32,
        load_entry: [0x41, 0xbb],
        entry: tenon_callback as *const () as usize as u32,
        jump: [0x41, 0xff, 0xe3],
    };
    // SAFETY: it lies in a writable page, and nothing else uses it.
    unsafe { trampoline.write(code) };
    trampoline
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hs_free_fun_ptr(trampoline: *mut Trampoline) {
    // SAFETY: the caller passes what `tenon_new_callback` gave.
    hs_free_stable_ptr(unsafe { (*trampoline).function } as usize);
    unused().push(trampoline);
}

/// The name that GHC's runtime also has for it, which programs import to make a finaliser of.
#[unsafe(export_name = "freeHaskellFunctionPtr")]
unsafe extern "C" fn free_haskell_function_pointer(trampoline: *mut Trampoline) {
    // SAFETY: the contract is the same.
    unsafe { hs_free_fun_ptr(trampoline) }
}
