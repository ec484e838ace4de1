//! Asking for and setting a handle's buffering, encoding, newlines and terminal modes.

use super::{Buffering, Handle, State};
use crate::encoding::Codec;
use crate::global::Global;
use crate::status::{Outcome, checked, status};

/// The encoding of files that are opened from now on: UTF-8, until the program chooses another.
static LOCALE_ENCODING: Global<i64> = Global::new(0);

/// The first terminal that the program changed, and how it was set before.
static ORIGINAL_TERMINAL: Global<Option<(i32, libc::termios)>> = Global::new(None);

pub(super) fn restore_terminal() {
    if let Some((descriptor, settings)) = ORIGINAL_TERMINAL.get() {
        // SAFETY: the call reads the settings.
        unsafe { libc::tcsetattr(descriptor, libc::TCSANOW, &settings) };
    }
}

impl Handle {
    fn set_encoding(&mut self, code: i64) {
        let codec = Codec::from_code(code);
        (self.modes.encoding, self.modes.decoder, self.modes.encoder) = (code, codec, codec);
    }

    pub(super) fn set_binary(&mut self, binary: bool) {
        self.set_encoding(if binary { -1 } else { LOCALE_ENCODING.get() });
        (self.modes.crlf_input, self.modes.crlf_output) = (false, false);
    }

    fn terminal_settings(&self) -> Outcome<libc::termios> {
        let mut settings = std::mem::MaybeUninit::uninit();
        // SAFETY: a successful call fills the structure.
        unsafe { checked(libc::tcgetattr(self.descriptor, settings.as_mut_ptr())).map(|_| settings.assume_init()) }
    }

    /// Does nothing unless the handle is a terminal.
    fn set_terminal_flag(&self, flag: libc::tcflag_t, on: bool) -> Outcome<usize> {
        let Ok(mut settings) = self.terminal_settings() else { return Ok(0) };
        ORIGINAL_TERMINAL.set(ORIGINAL_TERMINAL.get().or(Some((self.descriptor, settings))));
        settings.c_lflag = if on { settings.c_lflag | flag } else { settings.c_lflag & !flag };
        if settings.c_lflag & libc::ICANON == 0 {
            (settings.c_cc[libc::VMIN], settings.c_cc[libc::VTIME]) = (1, 0);
        }
        // SAFETY: the call reads the settings.
        checked(unsafe { libc::tcsetattr(self.descriptor, libc::TCSANOW, &settings) }).map(|_| 0)
    }
}

/// 0 is open, 1 semi-closed and 2 closed.
#[unsafe(no_mangle)]
extern "C" fn tenon_handle_state(handle: &Handle) -> i64 {
    handle.state as i64
}

/// The index of the handle's `IOMode`.
#[unsafe(no_mangle)]
extern "C" fn tenon_handle_mode(handle: &Handle) -> i64 {
    status(|| handle.require_open().map(|()| handle.access as usize))
}

#[unsafe(no_mangle)]
extern "C" fn tenon_handle_is_seekable(handle: &Handle) -> i64 {
    status(|| handle.require_open().and_then(|()| handle.is_seekable()).map(usize::from))
}

#[unsafe(no_mangle)]
extern "C" fn tenon_handle_is_terminal(handle: &Handle) -> i64 {
    status(|| handle.require_open().map(|()| handle.is_terminal().into()))
}

/// Haskell numbers a buffering mode 0 for none, 1 for lines, and for blocks 2 plus the size, if it has one.
#[unsafe(no_mangle)]
extern "C" fn tenon_handle_buffering(handle: &mut Handle) -> i64 {
    status(|| {
        if handle.state == State::Closed {
            handle.require_open()?;
        }
        Ok(match handle.buffering() {
            Buffering::None => 0,
            Buffering::Line => 1,
            Buffering::Block(size) => 2 + size,
        })
    })
}

/// An unbuffered terminal delivers each key as it is pressed.
#[unsafe(no_mangle)]
extern "C" fn tenon_handle_set_buffering(handle: &mut Handle, mode: usize) -> i64 {
    status(|| {
        if handle.state == State::Closed {
            handle.require_open()?;
        }
        handle.drain()?;
        handle.modes.buffering = Some(match mode {
            0 => Buffering::None,
            1 => Buffering::Line,
            _ => Buffering::Block(mode - 2),
        });
        if handle.is_readable() { handle.set_terminal_flag(libc::ICANON, mode != 0) } else { Ok(0) }
    })
}

#[unsafe(no_mangle)]
extern "C" fn tenon_handle_encoding(handle: &Handle) -> i64 {
    handle.modes.encoding
}

#[unsafe(no_mangle)]
extern "C" fn tenon_handle_set_encoding(handle: &mut Handle, code: i64) -> i64 {
    handle.set_encoding(code);
    0
}

#[unsafe(no_mangle)]
extern "C" fn tenon_handle_set_binary(handle: &mut Handle, binary: i64) -> i64 {
    handle.set_binary(binary != 0);
    0
}

#[unsafe(no_mangle)]
extern "C" fn tenon_locale_encoding() -> i64 {
    LOCALE_ENCODING.get()
}

#[unsafe(no_mangle)]
extern "C" fn tenon_set_locale_encoding(code: i64) {
    LOCALE_ENCODING.set(code);
}

#[unsafe(no_mangle)]
extern "C" fn tenon_handle_set_newlines(handle: &mut Handle, crlf_input: i64, crlf_output: i64) -> i64 {
    (handle.modes.crlf_input, handle.modes.crlf_output) = (crlf_input != 0, crlf_output != 0);
    0
}

#[unsafe(no_mangle)]
extern "C" fn tenon_handle_echo(handle: &Handle) -> i64 {
    let echoes = |settings: libc::termios| settings.c_lflag & libc::ECHO != 0;
    status(|| handle.require_open().map(|()| handle.terminal_settings().is_ok_and(echoes).into()))
}

#[unsafe(no_mangle)]
extern "C" fn tenon_handle_set_echo(handle: &Handle, on: i64) -> i64 {
    status(|| handle.require_open().and_then(|()| handle.set_terminal_flag(libc::ECHO, on != 0)))
}
