//! What the bundled libraries ask of Rust: big integers, number text, Unicode, encodings and handles.
//!
//! Each service is an `extern "C"` function named `tenon_*` behind a foreign import. It never collects, throws or
//! calls back, so it is atomic among green threads. Results go into byte arrays that Haskell allocated, and a call
//! that would block returns a status instead. A pointer argument is valid for the size that comes with it, for the
//! length of the call; that is the safety condition of every `unsafe extern` function here.

mod bytes;
mod digest;
mod encoding;
pub mod environment;
mod files;
mod float;
mod global;
pub mod handle;
mod integer;
mod process;
mod status;
mod text;
mod unicode;

/// # Safety
/// `start` is valid for `length` elements. Unlike a slice's, an empty array's pointer may be null.
unsafe fn slice<'call, T>(start: *const T, length: usize) -> &'call [T] {
    // SAFETY: the caller vouches for the elements, where there are any.
    if length == 0 { &[] } else { unsafe { std::slice::from_raw_parts(start, length) } }
}
