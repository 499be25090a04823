//! Puzzles in a class game or a challenge.

pub mod assigned;
pub mod referee;
