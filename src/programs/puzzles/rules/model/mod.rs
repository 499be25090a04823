//! What a puzzle is made of: its secrets, moves, answers and positions.

pub mod answer;
pub mod card;
pub mod host;
pub mod moves;
pub mod position;
pub mod secrets;
pub mod set;
pub mod today;
