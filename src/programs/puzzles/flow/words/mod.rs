//! Puts hosts, moves and refusals into the player's words.

pub mod errors;
pub mod facts;
pub mod phrases;
pub mod recipe_errors;
