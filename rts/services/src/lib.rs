//! Runtime services behind foreign imports.
