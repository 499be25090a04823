//! The questions, and one round of them.

mod round;
mod words;

pub use round::{LIMIT, Round};
pub use words::WORDS;
