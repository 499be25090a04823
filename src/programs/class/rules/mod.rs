//! The released formats, and what a board and a term make of their results.

pub mod board;
pub mod chart;
pub mod class_list;
pub mod export;
pub mod formats;
pub mod name;
pub mod pasted;
pub mod saved_board;
pub mod scoring;
mod spreadsheet;
pub mod teaching;
pub mod term;
