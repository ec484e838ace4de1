//! Core to LIR.
