//! An optimising Haskell compiler that stands in for ghc --make.

fn main() {}
