//! Who answers the guesses.

use std::cmp::Ordering;

use super::turn::Answer;
use super::values::{NumberRange, Secret};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Host {
    Honest(Secret),
    /// Has no fixed secret, and gives the answer that leaves the most numbers. When both answers
    /// leave as many, it leans toward the `Secret` that it holds.
    Devious(Secret),
    /// The player, who thinks of a number in this range.
    Player(NumberRange),
}

impl Host {
    pub fn range(self) -> NumberRange {
        match self {
            Self::Honest(secret) | Self::Devious(secret) => secret.range(),
            Self::Player(range) => range,
        }
    }

    /// A number that fits every answer so far.
    pub fn number(self, possible: NumberRange) -> i64 {
        match self {
            Self::Honest(secret) => secret.number(),
            Self::Devious(leaning) => leaning.number().clamp(possible.low(), possible.high()),
            Self::Player(_) => possible.middle(),
        }
    }

    pub fn answer(self, guess: i64, possible: NumberRange) -> Answer {
        let below = possible.below(guess);
        let above = possible.above(guess);
        let count = |side: Option<NumberRange>| side.map_or(0, NumberRange::count);
        let order = match self {
            Self::Devious(_) if below.is_none() && above.is_none() => Ordering::Equal,
            Self::Devious(leaning) => count(below)
                .cmp(&count(above))
                .then(guess.cmp(&leaning.number()))
                .then(Ordering::Less),
            _ => guess.cmp(&self.number(possible)),
        };
        match order {
            Ordering::Greater => Answer::TooHigh,
            Ordering::Less => Answer::TooLow,
            Ordering::Equal => Answer::Correct,
        }
    }
}
