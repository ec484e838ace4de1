//! Writing to a handle.
//!
//! Haskell hands a string over in chunks as it evaluates it. An unbuffered handle gets chunks of one character, but
//! makes no system call for each: they stay *pending* until the line or the string ends, another handle is used, or
//! the collector runs, which a slow computation in the middle of a string soon causes.

use super::{Access, BUFFER_SIZE, Buffering, Handle};
use crate::bytes::slice_at;
use crate::global::Global;
use crate::status::{Failure, Outcome, checked, status};

/// The characters that GHC evaluates before it writes any; an exception within a string shows where chunks end.
const CHUNK_LENGTH: usize = 2047;

static PENDING: Global<*mut Handle> = Global::new(std::ptr::null_mut());

/// Writes out the start of a string that is still being evaluated.
pub fn flush_pending() {
    // SAFETY: a handle stops being pending before it is freed, and before any other use of it gets here.
    if let Some(handle) = unsafe { PENDING.get().as_mut() } {
        // On failure the bytes stay buffered, and the end of the string reports it.
        _ = handle.drain();
    }
}

pub(crate) fn write_diagnostic(line: Vec<u8>) {
    flush_pending();
    let mut handle = Handle::new(libc::STDERR_FILENO, Access::Write, None);
    handle.output = line;
    // There is nowhere left to report a failure.
    _ = handle.drain_blocking();
}

/// Writes from the front of `bytes` until they are used up or the system refuses.
fn write_all(descriptor: i32, bytes: &mut &[u8]) -> Outcome {
    while !bytes.is_empty() {
        // SAFETY: the call reads the slice.
        match checked(unsafe { libc::write(descriptor, bytes.as_ptr().cast(), bytes.len()) }) {
            Ok(count) => *bytes = &bytes[count as usize..],
            Err(failure) => return Err(if failure.is_transient() { Failure::WRITE_WOULD_BLOCK } else { failure }),
        }
    }
    Ok(())
}

impl Handle {
    /// Keeps this handle's effects in order with what is pending on another.
    pub(super) fn flush_others(&mut self) {
        if !std::ptr::eq(PENDING.get(), self) {
            flush_pending();
        }
    }

    pub(super) fn drain(&mut self) -> Outcome {
        if std::ptr::eq(PENDING.get(), self) {
            PENDING.set(std::ptr::null_mut());
        }
        let mut rest = &self.output[..];
        let outcome = write_all(self.descriptor, &mut rest);
        let written = self.output.len() - rest.len();
        self.output.drain(..written);
        if outcome.is_err_and(|failure| failure != Failure::WRITE_WOULD_BLOCK) {
            // The loss has been reported; a program that goes on writing must not fill the memory.
            self.output.truncate(BUFFER_SIZE);
        }
        outcome
    }

    /// Drains where no thread is there to wait.
    pub(super) fn drain_blocking(&mut self) -> Outcome {
        loop {
            match self.drain() {
                Err(Failure::WRITE_WOULD_BLOCK) => self.poll(libc::POLLOUT, -1),
                outcome => return outcome,
            };
        }
    }

    fn prepare_to_write(&mut self) -> Outcome {
        self.require_open()?;
        if !self.is_writable() {
            return Err(Failure::NOT_WRITABLE);
        }
        self.flush_others();
        if !self.input.is_empty() {
            self.unread_input();
        }
        Ok(())
    }

    /// Writes the buffer out if the buffering mode says so.
    fn settle(&mut self, ends_line: impl FnOnce() -> bool, complete: bool) -> Outcome<usize> {
        let due = match self.buffering() {
            Buffering::Block(size @ 1..BUFFER_SIZE) => self.output.len() >= size,
            Buffering::Block(_) => false,
            Buffering::Line => ends_line(),
            Buffering::None => {
                PENDING.set(self);
                complete || ends_line()
            }
        };
        if due || self.output.len() >= BUFFER_SIZE {
            self.drain()?;
        }
        Ok(0)
    }

    fn push_character(&mut self, character: u32) -> Outcome {
        if self.modes.crlf_output && character == u32::from(b'\n') {
            self.modes.encoder.encode(b'\r'.into(), &mut self.output)?;
        }
        self.modes.encoder.encode(character, &mut self.output)
    }

    /// Buffers bytes, but sends a large block without copying it.
    fn push_bytes(&mut self, mut bytes: &[u8]) -> Outcome {
        let outcome = if bytes.len() < BUFFER_SIZE {
            Ok(())
        } else {
            self.drain().and_then(|()| write_all(self.descriptor, &mut bytes))
        };
        if matches!(outcome, Ok(()) | Err(Failure::WRITE_WOULD_BLOCK)) {
            self.output.extend_from_slice(bytes);
        }
        outcome
    }
}

/// Returns twice the length of a chunk, plus one if a newline ends a chunk too.
#[unsafe(no_mangle)]
extern "C" fn tenon_handle_begin_string(handle: &mut Handle) -> i64 {
    status(|| {
        handle.prepare_to_write()?;
        Ok(match handle.buffering() {
            Buffering::None => 2,
            Buffering::Line => 2 * CHUNK_LENGTH + 1,
            Buffering::Block(_) => 2 * CHUNK_LENGTH,
        })
    })
}

/// `complete` is not zero for the last chunk of a string.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_handle_write_chunk(
    handle: &mut Handle,
    chunk: *const u32,
    count: usize,
    complete: i64,
) -> i64 {
    // SAFETY: the pointer is valid for `count` characters.
    let chunk = unsafe { std::slice::from_raw_parts(chunk, count) };
    status(|| {
        handle.prepare_to_write()?;
        if handle.modes.crlf_output {
            chunk.iter().try_for_each(|&character| handle.push_character(character))?;
        } else {
            handle.modes.encoder.encode_all(chunk, &mut handle.output)?;
        }
        handle.settle(|| chunk.last() == Some(&b'\n'.into()), complete != 0)
    })
}

#[unsafe(no_mangle)]
extern "C" fn tenon_handle_write_character(handle: &mut Handle, character: u64) -> i64 {
    status(|| {
        handle.prepare_to_write()?;
        handle.push_character(character as u32)?;
        handle.settle(|| character == b'\n'.into(), true)
    })
}

/// Writes a slice of valid UTF-8 in the handle's encoding, and a newline after it if `newline` is not zero.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_handle_write_text(
    handle: &mut Handle,
    array: *const u8,
    offset: usize,
    length: usize,
    newline: i64,
) -> i64 {
    // SAFETY: the slice is that of a `Text`, which holds valid UTF-8.
    let text = unsafe { std::str::from_utf8_unchecked(slice_at(array, offset, length)) };
    status(|| {
        handle.prepare_to_write()?;
        let mut outcome = Ok(());
        if handle.modes.encoder.is_utf8() && !handle.modes.crlf_output {
            outcome = handle.push_bytes(text.as_bytes());
        } else {
            text.chars().try_for_each(|character| handle.push_character(character.into()))?;
        }
        if newline != 0 {
            handle.push_character(b'\n'.into())?;
        }
        outcome.and_then(|()| handle.settle(|| newline != 0 || text.contains('\n'), true))
    })
}

/// Writes bytes as they are. As in GHC, a line-buffered handle is flushed whatever they hold.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_handle_write_bytes(
    handle: &mut Handle,
    array: *const u8,
    offset: usize,
    length: usize,
) -> i64 {
    status(|| {
        handle.prepare_to_write()?;
        // SAFETY: the array holds `length` bytes at the offset.
        handle.push_bytes(unsafe { slice_at(array, offset, length) })?;
        handle.settle(|| true, true)
    })
}

/// Writes bytes as they are, and a newline byte.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_handle_write_byte_line(
    handle: &mut Handle,
    array: *const u8,
    offset: usize,
    length: usize,
) -> i64 {
    status(|| {
        handle.prepare_to_write()?;
        // SAFETY: the array holds `length` bytes at the offset.
        let outcome = handle.push_bytes(unsafe { slice_at(array, offset, length) });
        handle.output.push(b'\n');
        outcome.and_then(|()| handle.settle(|| true, true))
    })
}

#[unsafe(no_mangle)]
extern "C" fn tenon_handle_flush(handle: &mut Handle) -> i64 {
    status(|| handle.prepare_to_write().and_then(|()| handle.drain()).map(|()| 0))
}

/// Like a flush, but content with a handle that is closed or not for writing.
#[unsafe(no_mangle)]
extern "C" fn tenon_handle_drain(handle: &mut Handle) -> i64 {
    status(|| handle.drain().map(|()| 0))
}
