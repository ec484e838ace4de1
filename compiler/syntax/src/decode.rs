//! The bytes of a source file as text.

/// Stands for bytes that are not UTF-8, which only a comment may hold. Unicode keeps this code for such uses.
pub(crate) const INVALID: char = '\u{ffff}';
pub(crate) const INVALID_MESSAGE: &str = "this is not valid UTF-8; save the file in that encoding";

/// Drops a byte-order mark, and gives a file whose lines end in a lone carriage return ordinary line ends.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().first().map(|_| INVALID));
    }
    if text.contains('\n') { text } else { text.replace('\r', "\n") }
}
