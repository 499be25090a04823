//! A guess, its answer, and how a match stands.

use super::values::NumberRange;

/// What the host says to a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    /// The number is lower than the guess.
    TooHigh,
    /// The number is higher than the guess.
    TooLow,
    /// The guess is the number.
    Correct,
}

/// How a match stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// The number was found.
    Win,
    /// The guesses ran out.
    Loss,
    /// The match is still being played.
    Unfinished,
}

/// A guess and its answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub guess: i64,
    pub answer: Answer,
}

impl Turn {
    /// The numbers of `open` that fit this answer, if any do.
    pub fn narrow(self, open: NumberRange) -> Option<NumberRange> {
        match self.answer {
            Answer::TooHigh => open.below(self.guess),
            Answer::TooLow => open.above(self.guess),
            Answer::Correct => open.below(self.guess + 1)?.above(self.guess - 1),
        }
    }
}
