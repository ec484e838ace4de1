//! The runtime that Tenon links into every program.
