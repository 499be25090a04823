//! Reads and writes stars, attempts and days in the save.

pub mod days;
pub mod saved;
