//! Puzzles in a class game or a challenge.

pub mod assigned;
mod paper;
pub mod referee;
mod story;
