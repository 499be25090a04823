//! What a pupil's moves come to.

pub mod luck;
pub mod score;
pub mod skill;
