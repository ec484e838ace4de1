//! The regression runner.
