//! Climb: one puzzle after another, each about as hard as the player's step.

pub mod ascent;
pub mod search;
