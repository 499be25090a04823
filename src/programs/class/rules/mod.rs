//! The released formats, and what a board makes of its results.

pub mod board;
pub mod chart;
pub mod code;
pub mod export;
pub mod finding;
pub mod luck;
pub mod name;
pub mod record;
pub mod results_file;
pub mod score;
pub mod title;
