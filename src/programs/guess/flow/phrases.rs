//! The phrases that several dialogs share.

use super::running::RunningGame;
use crate::common::errors::LocalizedError;
use crate::common::words::{sentence, t};
use crate::programs::guess::rules::{Answer, NumberRange, RuleError, Turn};

/// A range in words: "1 to 10".
pub fn range(range: NumberRange) -> String {
    t!("range", low = range.low(), high = range.high())
}

/// A guess and its answer in words: "7 is too high".
pub fn turn(Turn { guess, answer }: Turn) -> String {
    match answer {
        Answer::TooHigh => t!("guess-too-high", guess),
        Answer::TooLow => t!("guess-too-low", guess),
        Answer::Correct => t!("guess-correct", guess),
    }
}

/// The game's score in words: "1 win in 2 matches".
pub fn summary(game: &RunningGame) -> String {
    match (game.played().len(), game.wins()) {
        (0, _) => t!("summary-empty"),
        (_, count) if !game.is_guessed_by_player() => t!("summary-host", count),
        (matches, wins) => t!("summary", wins, matches),
    }
}

/// Why the middle is the best guess.
pub fn why_the_middle(possible: NumberRange) -> String {
    let middle = possible.middle();
    let count = possible.count();
    t!(
        "why-the-middle",
        middle,
        count,
        low = possible.low(),
        high = possible.high(),
        half = count / 2
    )
}

impl LocalizedError for RuleError {
    fn message(&self) -> String {
        match self {
            Self::Number(why) => why.message(),
            Self::MatchOver(guess) => t!("guess-too-late", guess),
        }
    }

    fn sentence(&self) -> String {
        match self {
            Self::Number(why) => why.sentence(),
            Self::MatchOver(_) => sentence(&self.message()),
        }
    }
}
