//! Core: the typed language that the optimiser rewrites.
