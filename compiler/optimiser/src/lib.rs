//! The passes over Core.
