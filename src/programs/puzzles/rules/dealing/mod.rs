//! Makes new puzzles of a given host and grade.

pub mod dealer;
pub mod sizes;
pub mod weeks;
