//! Names, source positions, diagnostics and the cache's encoding.
