//! Reading from a handle.
//!
//! A read returns twice the count of what it delivered, plus one if that ends the line.

use super::{BUFFER_SIZE, Handle, State};
use crate::bytes::find_byte;
use crate::encoding::{Codec, Decoded};
use crate::status::{Failure, Outcome, checked, status};

/// How much a read delivers. Haskell passes the number.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    /// Whatever is at hand.
    Some,
    /// The same, from a semi-closed handle.
    Delayed,
    /// Up to a newline, which is dropped.
    Line,
    /// Whatever is at hand, leaving it to be read again.
    Peek,
}

impl Extent {
    fn from_code(code: usize) -> Self {
        [Self::Some, Self::Delayed, Self::Line, Self::Peek][code % 4]
    }
}

/// What decoded text is made of: code points, or the bytes of UTF-8.
trait Unit: Copy + From<u8> {
    /// The most units that one character takes.
    const WIDEST: usize;
    /// Stores a character at the front of `room`, and returns how many units it took.
    fn store(character: u32, room: &mut [Self]) -> usize;
}

impl Unit for u32 {
    const WIDEST: usize = 1;
    fn store(character: u32, room: &mut [Self]) -> usize {
        room[0] = character;
        1
    }
}

impl Unit for u8 {
    const WIDEST: usize = 4;
    fn store(character: u32, room: &mut [Self]) -> usize {
        char::from_u32(character).unwrap_or(char::REPLACEMENT_CHARACTER).encode_utf8(room).len()
    }
}

#[derive(PartialEq)]
enum Stop {
    Newline,
    Full,
    Starved,
    Invalid,
}

/// One attempt to decode the buffered bytes, which changes the handle only if it is accepted.
struct Scan {
    decoder: Codec,
    bytes_used: usize,
    units: usize,
}

impl Scan {
    fn run<U: Unit>(&mut self, bytes: &[u8], room: &mut [U], line: bool, crlf: bool, at_end: bool) -> Stop {
        if self.decoder.extends_ascii() && !crlf {
            let window = &bytes[..bytes.len().min(room.len())];
            let run = if line { &window[..find_byte(window, b'\n').unwrap_or(window.len())] } else { window };
            if run.is_ascii() {
                room.iter_mut().zip(run).for_each(|(unit, &byte)| *unit = byte.into());
                (self.bytes_used, self.units) = (run.len(), run.len());
            }
        }
        while self.bytes_used < bytes.len() {
            let rest = &bytes[self.bytes_used..];
            let (mut character, mut length) = match self.decoder.decode(rest, at_end) {
                Decoded::Character(character, length) => (character, length),
                Decoded::Skipped(length) => {
                    self.bytes_used += length;
                    continue;
                }
                Decoded::Incomplete => return Stop::Starved,
                Decoded::Invalid => return Stop::Invalid,
            };
            if crlf && character == u32::from(b'\r') {
                let next = &rest[length..];
                match if next.is_empty() { Decoded::Incomplete } else { self.decoder.decode(next, at_end) } {
                    Decoded::Character(newline @ 0x0A, more) => (character, length) = (newline, length + more),
                    Decoded::Incomplete if !at_end => return Stop::Starved,
                    _ => {}
                }
            }
            if line && character == u32::from(b'\n') {
                self.bytes_used += length;
                return Stop::Newline;
            }
            if room.len() - self.units < U::WIDEST {
                return Stop::Full;
            }
            self.units += U::store(character, &mut room[self.units..]);
            self.bytes_used += length;
        }
        Stop::Starved
    }
}

impl Handle {
    fn prepare_to_read(&mut self, extent: Extent) -> Outcome {
        if extent != Extent::Delayed {
            self.require_open()?;
        } else if self.state == State::Closed {
            return Err(Failure::CLOSED_DURING_LAZY_READ);
        }
        if !self.is_readable() {
            return Err(Failure::NOT_READABLE);
        }
        if self.output.is_empty() { Ok(()) } else { self.drain() }
    }

    /// Whether the descriptor is ready for `events` within so many milliseconds; -1 waits for ever.
    pub(super) fn poll(&self, events: i16, milliseconds: i32) -> bool {
        let mut request = libc::pollfd { fd: self.descriptor, events, revents: 0 };
        // SAFETY: the call is given one request.
        unsafe { libc::poll(&mut request, 1, milliseconds) > 0 }
    }

    /// Reads from the descriptor without blocking; 0 is the end of the file.
    ///
    /// # Safety
    /// `target` is valid for `capacity` bytes.
    unsafe fn read_descriptor(&mut self, target: *mut u8, capacity: usize) -> Outcome<usize> {
        self.flush_others();
        if self.file.is_none() && !self.poll(libc::POLLIN, 0) {
            return Err(Failure::READ_WOULD_BLOCK);
        }
        // SAFETY: the caller vouches for the room.
        match checked(unsafe { libc::read(self.descriptor, target.cast(), capacity) }) {
            Ok(count) => Ok(count as usize),
            Err(failure) => Err(if failure.is_transient() { Failure::READ_WOULD_BLOCK } else { failure }),
        }
    }

    /// Adds to the buffer, and returns whether there was anything to add.
    fn fill(&mut self) -> Outcome<bool> {
        self.input.drain(..std::mem::take(&mut self.consumed));
        self.input.reserve(BUFFER_SIZE);
        let length = self.input.len();
        // SAFETY: the room has just been reserved, and the read initialises as much as it reports.
        unsafe {
            let target = self.input.as_mut_ptr().add(length);
            let count = self.read_descriptor(target, BUFFER_SIZE)?;
            self.input.set_len(length + count);
            Ok(count > 0)
        }
    }

    fn read_text<U: Unit>(&mut self, room: &mut [U], extent: Extent) -> Outcome<usize> {
        self.prepare_to_read(extent)?;
        let (line, mut at_end) = (extent == Extent::Line, false);
        loop {
            let mut scan = Scan { decoder: self.modes.decoder, bytes_used: 0, units: 0 };
            let stop = scan.run(self.unread(), room, line, self.modes.crlf_input, at_end);
            // A long line goes out in parts, so that waiting for its end never means scanning it again and again.
            let ends_line = line && (stop == Stop::Newline || at_end && stop == Stop::Starved);
            let partial_will_do = scan.units > 0 && (!line || ends_line || scan.bytes_used >= BUFFER_SIZE);
            if matches!(stop, Stop::Newline | Stop::Full) || partial_will_do {
                if extent != Extent::Peek {
                    self.consumed += scan.bytes_used;
                    self.modes.decoder = scan.decoder;
                }
                return Ok(2 * scan.units + usize::from(ends_line));
            }
            match stop {
                Stop::Invalid => return Err(Failure::INVALID_BYTES),
                _ if at_end => return Err(Failure::END_OF_FILE),
                _ => at_end = !self.fill()?,
            }
        }
    }

    fn take_bytes(&mut self, room: &mut [u8]) -> usize {
        let count = room.len().min(self.unread().len());
        room[..count].copy_from_slice(&self.unread()[..count]);
        self.consumed += count;
        count
    }

    /// A large block is read straight into its place.
    fn read_bytes(&mut self, room: &mut [u8]) -> Outcome<usize> {
        let count = if self.unread().is_empty() && room.len() >= BUFFER_SIZE / 2 {
            // SAFETY: the room is a slice.
            unsafe { self.read_descriptor(room.as_mut_ptr(), room.len())? }
        } else if !self.unread().is_empty() || self.fill()? {
            self.take_bytes(room)
        } else {
            0
        };
        if count == 0 { Err(Failure::END_OF_FILE) } else { Ok(2 * count) }
    }

    fn read_byte_line(&mut self, room: &mut [u8]) -> Outcome<usize> {
        loop {
            let window = &self.unread()[..self.unread().len().min(room.len())];
            if let Some(length) = find_byte(window, b'\n') {
                self.take_bytes(&mut room[..length]);
                self.consumed += 1;
                return Ok(2 * length + 1);
            }
            if window.len() >= room.len().min(BUFFER_SIZE) {
                return Ok(2 * self.take_bytes(room));
            }
            if !self.fill()? {
                return if self.unread().is_empty() {
                    Err(Failure::END_OF_FILE)
                } else {
                    Ok(2 * self.take_bytes(room) + 1)
                };
            }
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_handle_read_characters(
    handle: &mut Handle,
    room: *mut u32,
    capacity: usize,
    extent: usize,
) -> i64 {
    // SAFETY: the pointer is valid for `capacity` characters.
    let room = unsafe { std::slice::from_raw_parts_mut(room, capacity) };
    status(|| handle.read_text(room, Extent::from_code(extent)))
}

/// Returns the code point itself.
#[unsafe(no_mangle)]
extern "C" fn tenon_handle_read_character(handle: &mut Handle, extent: usize) -> i64 {
    let mut room = [0u32];
    status(|| handle.read_text(&mut room, Extent::from_code(extent)).map(|_| room[0] as usize))
}

/// Delivers valid UTF-8, whatever the handle's encoding; `capacity` is at least 4.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_handle_read_text(
    handle: &mut Handle,
    array: *mut u8,
    offset: usize,
    capacity: usize,
    extent: usize,
) -> i64 {
    // SAFETY: the array has room for `capacity` bytes at the offset.
    let room = unsafe { std::slice::from_raw_parts_mut(array.add(offset), capacity) };
    status(|| handle.read_text(room, Extent::from_code(extent)))
}

/// Delivers bytes as they are; `capacity` is positive.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_handle_read_bytes(
    handle: &mut Handle,
    array: *mut u8,
    offset: usize,
    capacity: usize,
    extent: usize,
) -> i64 {
    // SAFETY: the array has room for `capacity` bytes at the offset.
    let room = unsafe { std::slice::from_raw_parts_mut(array.add(offset), capacity) };
    let extent = Extent::from_code(extent);
    status(|| {
        handle.prepare_to_read(extent)?;
        if extent == Extent::Line { handle.read_byte_line(room) } else { handle.read_bytes(room) }
    })
}

#[unsafe(no_mangle)]
extern "C" fn tenon_handle_at_end(handle: &mut Handle) -> i64 {
    status(|| {
        handle.prepare_to_read(Extent::Peek)?;
        Ok(usize::from(handle.unread().is_empty() && !handle.fill()?))
    })
}

/// Gives the handle over to delayed reads.
#[unsafe(no_mangle)]
extern "C" fn tenon_handle_semi_close(handle: &mut Handle) -> i64 {
    status(|| {
        handle.prepare_to_read(Extent::Some)?;
        handle.state = State::SemiClosed;
        Ok(0)
    })
}
