//! The board, and the computer that plays on it.

mod board;
mod computer;

pub use board::{BOXES, Board, Ending, Side, Tally};
pub use computer::Strength;
