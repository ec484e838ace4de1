//! LIR: the low-level language that both back ends read.
