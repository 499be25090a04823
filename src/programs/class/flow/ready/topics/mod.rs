//! The lessons themselves, one to a file. Each has a page in `docs/lessons`.

pub mod clues;
pub mod dice;
pub mod fox;
pub mod halving;
pub mod luck;
pub mod making;
pub mod pattern;
mod steps;
pub mod toll;
