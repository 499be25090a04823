//! The released formats, and what a board makes of its results.

pub mod board;
pub mod chart;
pub mod class_list;
pub mod code;
pub mod export;
pub mod finding;
pub mod luck;
pub mod name;
#[allow(missing_docs, reason = "only the tests and a benchmark see it from outside")]
pub mod record;
pub mod results_file;
pub mod saved_board;
pub mod score;
pub mod skill;
mod spreadsheet;
mod surroundings;
pub mod teaching;
pub mod term;
pub mod title;
