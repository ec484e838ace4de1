//! Object layouts that the compiler and the runtime share.
