//! How a teacher chooses the puzzles of a class game.

pub mod candidate;
pub mod dialog;
pub mod picking;
