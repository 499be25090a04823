//! What a puzzle is made of: its secrets, moves, answers and positions.

pub mod answer;
pub mod card;
pub mod fact;
pub mod host;
pub mod moves;
pub mod position;
pub mod puzzle;
pub mod recipe_text;
pub mod rota;
pub mod secrets;
pub mod set;
pub mod unit;
