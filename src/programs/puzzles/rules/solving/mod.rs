//! The exact solver, and what is built on it.

pub mod adversary;
pub mod expectation;
pub mod hint;
pub mod nudge;
pub mod review;
pub mod solver;
pub mod winnable;
