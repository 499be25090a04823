//! What a host can say.

use super::card::Card;
use super::set::Set;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Correct,
    NotIt,
    Direction(Direction),
    /// The new guess is not it, and the one before it, `guess`, gets its direction.
    Late {
        guess: i64,
        direction: Direction,
    },
    Warmer,
    Colder,
    JustAsFar,
    Places {
        in_place: u8,
        out_of_place: u8,
    },
    Clue {
        card: Card,
        is_true: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    TooHigh,
    TooLow,
}

impl Direction {
    /// The secrets for which this is the truth about the guess at `index`.
    pub fn true_of(self, index: u8) -> Set {
        match self {
            Self::TooHigh => Set::below(index),
            Self::TooLow => Set::above(index),
        }
    }
}
