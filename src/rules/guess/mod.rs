//! Guess the number. A game is a series of matches, and a match is a series of guesses.

mod classic;
mod custom;
mod daily;
pub mod devious;
mod game;
mod host;
mod lesson;
pub mod mind_reader;
mod mode;
pub mod odds;
mod record;
mod review;
mod snapshot;
mod values;

pub use custom::SetUp;
pub use game::{Game, Played};
pub use mode::{Guesser, Mode};
pub use record::{Answer, Match, Outcome, Turn};
pub use review::{JudgedGuess, Review, Totals, Verdict};
pub use snapshot::Snapshot;
pub use values::{GuessesLeft, NumberRange, RuleError, Secret};
