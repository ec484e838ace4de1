//! Opening, duplicating and closing handles, and the Report's rule that a file has one writer or many readers.

use super::{Access, Handle, STANDARD, State, flush_pending, write_diagnostic};
use crate::encoding::Codec;
use crate::environment::program_name;
use crate::global::Global;
use crate::status::{Failure, Outcome, checked, status};

/// The open handles other than the standard ones.
static OPEN: Global<Vec<*mut Handle>> = Global::new(Vec::new());

fn open_handles() -> &'static mut Vec<*mut Handle> {
    // SAFETY: there is one thread, and no caller keeps the reference across another call.
    unsafe { &mut *OPEN.as_ptr() }
}

/// Writes out every buffer and puts terminals back as they were, as the program ends.
pub fn flush_all() {
    tenon_finish_output(1);
}

/// Does `flush_all` for a program that ends with `status`, and returns the status to end with: output that is lost
/// turns success into failure, unless its reader has gone.
#[unsafe(no_mangle)]
extern "C" fn tenon_finish_output(mut status: i64) -> i64 {
    flush_pending();
    for handle in STANDARD.iter().map(Global::as_ptr).chain(open_handles().iter().copied()) {
        // SAFETY: a handle leaves the list before it is freed, and no other service is running.
        let outcome = unsafe { (*handle).drain_blocking() };
        if let (Err(failure), 0) = (outcome, status)
            && failure != Failure::BROKEN_PIPE
        {
            report_lost_output(failure);
            status = 1;
        }
    }
    super::modes::restore_terminal();
    status
}

fn report_lost_output(failure: Failure) {
    write_diagnostic(
        [program_name(), b": cannot write buffered output: ", failure.description().to_bytes(), b"\n"].concat(),
    );
}

/// Puts what the program has printed before a message about it. A failure is left for the end to report.
#[unsafe(no_mangle)]
extern "C" fn tenon_flush_standard_handles() {
    flush_pending();
    for handle in &STANDARD {
        // SAFETY: no other service is running.
        _ = unsafe { (*handle.as_ptr()).drain_blocking() };
    }
}

impl Access {
    fn from_code(code: usize) -> Self {
        [Self::Read, Self::Write, Self::Append, Self::ReadWrite][code % 4]
    }
}

impl Handle {
    /// Takes the lock on a regular file.
    fn lock(&mut self) -> Outcome {
        let metadata = self.metadata()?;
        match metadata.st_mode & libc::S_IFMT {
            libc::S_IFDIR => return Err(Failure::DIRECTORY),
            libc::S_IFREG => self.file = Some((metadata.st_dev, metadata.st_ino)),
            _ => return Ok(()),
        }
        // SAFETY: the listed handles are alive, and this one is not yet among them.
        let mut others = open_handles().iter().map(|&other| unsafe { &*other });
        let conflict = others.any(|other| other.file == self.file && (other.is_writable() || self.is_writable()));
        if conflict { Err(Failure::LOCKED) } else { Ok(()) }
    }

    /// Returns the address by which Haskell knows the handle.
    fn register(self) -> usize {
        let handle = Box::into_raw(Box::new(self));
        open_handles().push(handle);
        handle.expose_provenance()
    }

    fn close_descriptor(&mut self) -> Outcome {
        open_handles().retain(|&other| !std::ptr::eq(other, self));
        (self.state, self.input, self.consumed, self.output) = (State::Closed, Vec::new(), 0, Vec::new());
        // SAFETY: the handle owns its descriptor, and never uses it again.
        checked(unsafe { libc::close(self.descriptor) }).map(drop)
    }

    fn adopt(descriptor: i32, access: Access, truncate: bool) -> Outcome<usize> {
        let mut handle = Self::new(descriptor, access, None);
        handle.set_binary(false);
        let mut outcome = handle.lock();
        // Only now, so that a file which turns out to be locked keeps its contents.
        if outcome.is_ok() && truncate && handle.file.is_some() {
            // SAFETY: the call takes plain numbers.
            outcome = checked(unsafe { libc::ftruncate(descriptor, 0) }).map(drop);
        }
        match outcome {
            Ok(()) => Ok(handle.register()),
            Err(failure) => handle.close_descriptor().and(Err(failure)),
        }
    }
}

/// `exclusive` is not zero to insist on a new file. Returns the handle's address.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_handle_open(
    path: *const u32,
    length: usize,
    mode: usize,
    exclusive: i64,
    permissions: u64,
) -> i64 {
    let access = Access::from_code(mode);
    let direction = match access {
        Access::Read => libc::O_RDONLY,
        Access::Write => libc::O_WRONLY | libc::O_CREAT,
        Access::Append => libc::O_WRONLY | libc::O_CREAT | libc::O_APPEND,
        Access::ReadWrite => libc::O_RDWR | libc::O_CREAT,
    };
    let flags = direction | libc::O_NOCTTY | libc::O_NONBLOCK | if exclusive != 0 { libc::O_EXCL } else { 0 };
    status(|| {
        let mut name = Vec::new();
        // SAFETY: the pointer is valid for `length` characters.
        { Codec::FILE_NAMES }.encode_all(unsafe { std::slice::from_raw_parts(path, length) }, &mut name)?;
        let name = std::ffi::CString::new(name).map_err(|_| Failure::INVALID_CHARACTER)?;
        // SAFETY: the name is terminated.
        let descriptor = checked(unsafe { libc::open(name.as_ptr(), flags, permissions as libc::mode_t) })?;
        Handle::adopt(descriptor, access, access == Access::Write)
    })
}

/// Makes a handle that owns a descriptor. Writing lets other threads run only if that is in non-blocking mode.
#[unsafe(no_mangle)]
extern "C" fn tenon_handle_adopt(descriptor: i64, mode: usize) -> i64 {
    status(|| Handle::adopt(descriptor as i32, Access::from_code(mode), false))
}

/// The `IOMode` in which a descriptor was opened.
#[unsafe(no_mangle)]
extern "C" fn tenon_descriptor_mode(descriptor: i64) -> i64 {
    status(|| {
        // SAFETY: the call takes plain numbers.
        let flags = checked(unsafe { libc::fcntl(descriptor as i32, libc::F_GETFL) })?;
        Ok(match flags & libc::O_ACCMODE {
            libc::O_RDONLY => Access::Read,
            libc::O_RDWR => Access::ReadWrite,
            _ if flags & libc::O_APPEND != 0 => Access::Append,
            _ => Access::Write,
        } as usize)
    })
}

/// The handle ends up closed even if its buffer cannot be written.
#[unsafe(no_mangle)]
extern "C" fn tenon_handle_close(handle: &mut Handle) -> i64 {
    status(|| {
        if handle.state != State::Closed {
            match handle.drain() {
                Err(Failure::WRITE_WOULD_BLOCK) => return Err(Failure::WRITE_WOULD_BLOCK),
                drained => drained.and(handle.close_descriptor())?,
            }
        }
        Ok(0)
    })
}

/// The finaliser of a handle that the program can no longer reach.
#[unsafe(no_mangle)]
extern "C" fn tenon_handle_release(mut handle: Box<Handle>) {
    if handle.state != State::Closed {
        match handle.drain_blocking().and(handle.close_descriptor()) {
            Ok(()) | Err(Failure::BROKEN_PIPE) => {}
            Err(failure) => report_lost_output(failure),
        }
    }
}

/// Returns the address of a new handle on the same open file, with buffers of its own.
#[unsafe(no_mangle)]
extern "C" fn tenon_handle_duplicate(original: &mut Handle) -> i64 {
    status(|| {
        original.synchronise()?;
        // SAFETY: the call takes a plain number.
        let descriptor = checked(unsafe { libc::dup(original.descriptor) })?;
        Ok(Handle { modes: original.modes, ..Handle::new(descriptor, original.access, None) }.register())
    })
}

/// Redirects `target`, which is another handle, to the file of `original`.
#[unsafe(no_mangle)]
extern "C" fn tenon_handle_redirect(original: &mut Handle, target: &mut Handle) -> i64 {
    status(|| {
        original.synchronise()?;
        let is_standard = STANDARD.iter().any(|standard| std::ptr::eq(standard.as_ptr(), target));
        if target.state == State::Closed && !is_standard {
            return Err(Failure::CLOSED);
        }
        // SAFETY: the call takes plain numbers.
        let descriptor = checked(unsafe { libc::dup2(original.descriptor, target.descriptor) })?;
        *target = Handle { modes: original.modes, ..Handle::new(descriptor, original.access, None) };
        Ok(0)
    })
}

/// Sets an advisory lock on the whole file: 0 shared, 1 exclusive, 2 none. Returns 0 where another holds it.
#[unsafe(no_mangle)]
extern "C" fn tenon_handle_lock(handle: &Handle, mode: usize) -> i64 {
    let kind = [libc::F_RDLCK, libc::F_WRLCK, libc::F_UNLCK][mode % 3];
    let whole_file = libc::flock { l_type: kind as i16, l_whence: 0, l_start: 0, l_len: 0, l_pid: 0 };
    status(|| {
        handle.require_open()?;
        // SAFETY: the call reads the structure.
        match checked(unsafe { libc::fcntl(handle.descriptor, libc::F_OFD_SETLK, &whole_file) }) {
            Err(failure) if failure.is_transient() => Ok(0),
            outcome => outcome.map(|_| 1),
        }
    })
}
