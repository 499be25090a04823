//! The questions, and one round of them.

mod alphabet;
mod round;
mod words;

pub use alphabet::Alphabet;
pub use round::{LIMIT, Round};
pub use words::{WORDS, WordList};
