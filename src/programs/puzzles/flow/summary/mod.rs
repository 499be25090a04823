//! What the hub and Stats show of Puzzles.

pub mod hub_status;
pub mod stats;
