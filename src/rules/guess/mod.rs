//! Guess the number. A game is a series of matches, and a match is a series of guesses.

mod classic;
mod game;
mod mode;
mod record;
mod values;

pub use game::{Game, Played};
pub use mode::Mode;
pub use record::{Answer, Match, Outcome};
pub use values::{GuessesLeft, NumberRange, RuleError, Secret};
