//! The typed tree to Core.
