//! The two released formats, and what a board makes of its results.

pub mod board;
pub mod chart;
pub mod code;
pub mod export;
pub mod finding;
pub mod record;
pub mod score;
