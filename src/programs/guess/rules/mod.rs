//! The rules that every mode shares, and their exact odds.

pub mod expectation;
mod game;
mod host;
pub mod mind_reader;
pub mod odds;
mod record;
mod review;
mod set_up;
mod turn;
mod values;

pub use game::{Deal, Dealer, Game, Played};
pub use host::Host;
pub use record::Match;
pub use review::{JudgedGuess, Review, Verdict};
pub use set_up::SetUp;
pub use turn::{Answer, Outcome, Turn};
pub use values::{GuessesLeft, NumberRange, RuleError, Secret};
