//! The program's arguments, its environment, its clocks, and messages in its name.

use crate::encoding::Codec;
use crate::global::Global;
use std::ffi::{CStr, c_char, c_int};

static ARGUMENTS: Global<&[*const c_char]> = Global::new(&[]);

/// Records the program's name and the arguments that are not the runtime's.
///
/// # Safety
/// `arguments` points at `count` terminated strings, which all live as long as the program.
pub unsafe fn set_arguments(count: usize, arguments: *const *const c_char) {
    // SAFETY: the caller vouches for the slice.
    ARGUMENTS.set(unsafe { std::slice::from_raw_parts(arguments, count) });
}

/// The argument with that index, counting the program's name, or null after the last.
#[unsafe(no_mangle)]
extern "C" fn tenon_argument(index: usize) -> *const c_char {
    ARGUMENTS.get().get(index).copied().unwrap_or(std::ptr::null())
}

/// The arguments as GHC's runtime gives them to C. Either place may be null.
#[unsafe(export_name = "getProgArgv")]
extern "C" fn get_arguments(count: Option<&mut c_int>, arguments: Option<&mut *const *const c_char>) {
    let all = ARGUMENTS.get();
    count.into_iter().for_each(|count| *count = all.len() as c_int);
    arguments.into_iter().for_each(|arguments| *arguments = all.as_ptr());
}

/// The last component of the path by which the program was started.
pub fn program_name() -> &'static [u8] {
    // SAFETY: `set_arguments` was given terminated strings.
    let path = ARGUMENTS.get().first().map_or(&[][..], |&name| unsafe { CStr::from_ptr(name) }.to_bytes());
    path.rsplit(|&byte| byte == b'/').next().unwrap_or(path)
}

/// The `NAME=value` strings, ended by a null pointer; itself null once the environment has been cleared.
#[unsafe(no_mangle)]
extern "C" fn tenon_environment() -> *const *const c_char {
    unsafe extern "C" {
        static mut environ: *const *const c_char;
    }
    // SAFETY: only this thread changes the variable.
    unsafe { environ }
}

/// Nanoseconds on the clock with that POSIX number.
#[unsafe(no_mangle)]
extern "C" fn tenon_clock(clock: i64) -> i64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the call only writes `time`.
    unsafe { libc::clock_gettime(clock as i32, &mut time) };
    time.tv_sec * 1_000_000_000 + time.tv_nsec
}

/// Writes a line to standard error, whatever has become of its handle; `named` puts the program's name first.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_write_diagnostic(characters: *const u32, count: usize, named: i64) {
    let mut line = if named != 0 { [program_name(), b": "].concat() } else { Vec::new() };
    // SAFETY: the pointer is valid for `count` characters.
    let characters = unsafe { std::slice::from_raw_parts(characters, count) };
    // This codec skips what it cannot encode, so it has no failure to report.
    _ = { Codec::LENIENT_UTF8 }.encode_all(characters, &mut line);
    line.push(b'\n');
    crate::handle::write_diagnostic(line);
}
