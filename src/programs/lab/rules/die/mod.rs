//! Is this die fair? Counts its throws, and judges them.

pub mod fairness;
pub mod order;
pub mod sums;
pub mod throws;
