//! A term: a class's skill, lesson by lesson, and what can be said of how it has changed.

pub mod change;
pub mod export;
pub mod table;
