//! Kind and type inference.
