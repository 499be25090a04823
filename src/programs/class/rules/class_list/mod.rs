//! A class list: reading one, and finding the pupil of each result.

pub mod list;
pub mod matching;
pub mod pasted;
