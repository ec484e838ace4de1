//! Haskell source text to a syntax tree. A file passes through [`decode`], [`unlit`] if it is literate,
//! [`file_options`] for its extensions, [`preprocess`] if `CPP` is among them, and [`parse`].

pub mod ast;
mod decode;
mod extension;
mod lexer;
mod literate;
mod options;
mod parser;
mod preprocess;

pub use decode::decode;
pub use extension::{Extension, Extensions, check_extension_name, supported_extension_names};
pub use literate::unlit;
pub use options::{FileOptions, file_options};
pub use parser::{MAX_CHAIN, MAX_NESTING, MAX_TUPLE, parse, parse_header};
pub use preprocess::{FindInclude, Included, preprocess};
