//! What the `directory` and `time` packages need from the C library's structures.

use crate::status::{checked, status};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// Stores the mode, the size, the owner, the group, and the seconds and nanoseconds of the last access and change.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_file_status(path: *const c_char, follow_link: i64, fields: &mut [i64; 8]) -> i64 {
    let mut metadata = MaybeUninit::uninit();
    let query = if follow_link != 0 { libc::stat } else { libc::lstat };
    status(|| {
        // SAFETY: the path is terminated, and a successful call fills the structure.
        let file = unsafe { checked(query(path, metadata.as_mut_ptr())).map(|_| metadata.assume_init()) }?;
        let [mode, owner, group] = [file.st_mode, file.st_uid, file.st_gid].map(i64::from);
        *fields =
            [mode, file.st_size, owner, group, file.st_atime, file.st_atime_nsec, file.st_mtime, file.st_mtime_nsec];
        Ok(0)
    })
}

/// Sets the time of the last access (0) or change (1), and leaves the other.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_set_file_time(path: *const c_char, which: usize, seconds: i64, nanoseconds: i64) -> i32 {
    let mut times = [libc::timespec { tv_sec: 0, tv_nsec: libc::UTIME_OMIT }; 2];
    times[which % 2] = libc::timespec { tv_sec: seconds, tv_nsec: nanoseconds };
    // SAFETY: the path is terminated, and the call reads two times.
    unsafe { libc::utimensat(libc::AT_FDCWD, path, times.as_ptr(), 0) }
}

/// The next name in an open directory. After the last it is null, with `errno` 0 unless reading failed.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_next_entry(directory: *mut libc::DIR) -> *const c_char {
    // SAFETY: the stream is open. An entry may be shorter than its type, so no reference to it is made.
    unsafe {
        *libc::__errno_location() = 0;
        let entry = libc::readdir(directory);
        if entry.is_null() { std::ptr::null() } else { (&raw const (*entry).d_name).cast() }
    }
}

fn local_time(moment: i64) -> Option<libc::tm> {
    unsafe extern "C" {
        safe fn tzset();
    }
    tzset();
    let mut time = MaybeUninit::uninit();
    // SAFETY: a successful call fills the structure, and returns its address.
    unsafe { libc::localtime_r(&moment, time.as_mut_ptr()).as_ref().copied() }
}

/// Twice the seconds by which local time is ahead of UTC, plus one in summer.
#[unsafe(no_mangle)]
extern "C" fn tenon_zone_offset(moment: i64) -> i64 {
    local_time(moment).map_or(0, |time| 2 * time.tm_gmtoff + i64::from(time.tm_isdst > 0))
}

/// Null for a moment that the C library cannot convert.
#[unsafe(no_mangle)]
extern "C" fn tenon_zone_name(moment: i64) -> *const c_char {
    local_time(moment).map_or(std::ptr::null(), |time| time.tm_zone)
}
