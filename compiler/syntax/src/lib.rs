//! Haskell source text to a syntax tree.
