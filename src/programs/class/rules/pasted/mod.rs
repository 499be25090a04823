//! Results in whatever a teacher pastes or loads.

pub mod finding;
pub mod results_file;
mod surroundings;
