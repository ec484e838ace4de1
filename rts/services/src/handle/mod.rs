//! Handles: a file descriptor with its buffers, encoding and modes.
//!
//! Input is buffered as bytes and decoded on demand, so positions are exact and the encoding can change at any time.
//! A call that reports `READ_WOULD_BLOCK` has consumed nothing and is simply repeated. One that reports
//! `WRITE_WOULD_BLOCK` has buffered all that it was given, and Haskell drains the buffer. So handles need no lock.

mod input;
mod lifetime;
mod modes;
mod output;
mod position;

use crate::encoding::Codec;
use crate::global::Global;
use crate::status::{Failure, Outcome, checked};
pub use lifetime::flush_all;
pub use output::flush_pending;
pub(crate) use output::write_diagnostic;

/// How many bytes a handle reads at once, and gathers before it writes.
const BUFFER_SIZE: usize = 32 * 1024;

/// The constructors of Haskell's `IOMode`, in order.
#[derive(Clone, Copy, PartialEq)]
enum Access {
    Read,
    Write,
    Append,
    ReadWrite,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    /// Given over to `hGetContents`.
    SemiClosed,
    Closed,
}

#[derive(Clone, Copy, PartialEq)]
enum Buffering {
    None,
    Line,
    /// With the size that the program asked for, or 0.
    Block(usize),
}

/// What a handle's user can set.
#[derive(Clone, Copy)]
struct Modes {
    /// `None` until first needed, so that a program that does no IO asks nothing of the system.
    buffering: Option<Buffering>,
    /// Haskell's number for the encoding.
    encoding: i64,
    decoder: Codec,
    encoder: Codec,
    crlf_input: bool,
    crlf_output: bool,
}

struct Handle {
    descriptor: i32,
    access: Access,
    state: State,
    modes: Modes,
    /// The device and inode of a regular file, on which the handle holds a lock.
    file: Option<(u64, u64)>,
    /// What has been read ahead, of which `consumed` bytes have been delivered.
    input: Vec<u8>,
    consumed: usize,
    output: Vec<u8>,
}

static STANDARD: [Global<Handle>; 3] = [
    Global::new(Handle::new(0, Access::Read, None)),
    Global::new(Handle::new(1, Access::Write, None)),
    Global::new(Handle::new(2, Access::Write, Some(Buffering::None))),
];

#[unsafe(no_mangle)]
extern "C" fn tenon_standard_handle(descriptor: usize) -> *mut Handle {
    STANDARD[descriptor].as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn tenon_handle_descriptor(handle: &Handle) -> i64 {
    handle.descriptor.into()
}

impl Handle {
    const fn new(descriptor: i32, access: Access, buffering: Option<Buffering>) -> Self {
        let (decoder, encoder) = (Codec::UTF8, Codec::UTF8);
        let modes = Modes { buffering, encoding: 0, decoder, encoder, crlf_input: false, crlf_output: false };
        Self {
            descriptor,
            access,
            state: State::Open,
            modes,
            file: None,
            input: Vec::new(),
            consumed: 0,
            output: Vec::new(),
        }
    }

    fn require_open(&self) -> Outcome {
        match self.state {
            State::Open => Ok(()),
            State::SemiClosed => Err(Failure::SEMI_CLOSED),
            State::Closed => Err(Failure::CLOSED),
        }
    }

    fn is_readable(&self) -> bool {
        matches!(self.access, Access::Read | Access::ReadWrite)
    }

    fn is_writable(&self) -> bool {
        self.access != Access::Read
    }

    fn is_terminal(&self) -> bool {
        // SAFETY: the call accepts any number.
        unsafe { libc::isatty(self.descriptor) == 1 }
    }

    fn buffering(&mut self) -> Buffering {
        let buffering = self.modes.buffering;
        let buffering =
            buffering.unwrap_or_else(|| if self.is_terminal() { Buffering::Line } else { Buffering::Block(0) });
        *self.modes.buffering.insert(buffering)
    }

    fn metadata(&self) -> Outcome<libc::stat> {
        let mut metadata = std::mem::MaybeUninit::uninit();
        // SAFETY: a successful call fills the structure.
        unsafe { checked(libc::fstat(self.descriptor, metadata.as_mut_ptr())).map(|_| metadata.assume_init()) }
    }

    fn unread(&self) -> &[u8] {
        &self.input[self.consumed..]
    }
}
