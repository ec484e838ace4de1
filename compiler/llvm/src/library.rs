//! Loads LLVM when it is first needed. As an ordinary shared library it would add some 25 ms to every start of the
//! compiler, so each of its C functions is instead a stub that jumps through an address filled in here.

use std::ffi::{CString, c_void};
use std::sync::atomic::{AtomicPtr, Ordering};

include!(concat!(env!("OUT_DIR"), "/stubs.rs"));

static ADDRESSES: [AtomicPtr<c_void>; NAMES.len()] = [const { AtomicPtr::new(std::ptr::null_mut()) }; NAMES.len()];

/// Nothing may call LLVM before this has succeeded.
pub fn load() -> Result<(), String> {
    let path = env!("LLVM_LIBRARY");
    let in_c = |text: &str| CString::new(text).expect("paths and symbols have no NUL");
    // SAFETY: the path is a C string, and LLVM's initialisers ask nothing of the caller.
    let library = unsafe { libc::dlopen(in_c(path).as_ptr(), libc::RTLD_LAZY) };
    if library.is_null() {
        return Err(format!("-fllvm needs {path}, which cannot be loaded; on Debian, install `libllvm22`"));
    }
    for (name, address) in NAMES.iter().zip(&ADDRESSES) {
        // SAFETY: the handle is open and is never closed, and the name is a C string.
        address.store(unsafe { libc::dlsym(library, in_c(name).as_ptr()) }, Ordering::Release);
    }
    Ok(())
}
