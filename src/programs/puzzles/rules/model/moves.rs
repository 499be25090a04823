//! A player's move, and why one can be refused.

use super::answer::{Answer, Direction};
use super::secrets::GuessError;
use crate::common::parsing::number::NumberError;

/// A move as plain data. It is checked when it is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    /// A number, or a code written as one.
    Guess(i64),
    /// The card at this place in the hand, counted from 1.
    Ask(u8),
}

impl Move {
    /// Decodes a move from a save or a result: a guess, or a card's place as a negative number.
    pub fn numbered(number: i64) -> Option<Self> {
        match number {
            0.. => Some(Self::Guess(number)),
            _ => number.unsigned_abs().try_into().ok().map(Self::Ask),
        }
    }

    pub fn number(self) -> i64 {
        match self {
            Self::Guess(number) => number,
            Self::Ask(place) => -i64::from(place),
        }
    }

    /// The number that was guessed. `None` for a card.
    pub fn guess(self) -> Option<i64> {
        let Self::Guess(number) = self else { return None };
        Some(number)
    }
}

/// A checked move, as hosts and the solver see it: the index of a secret or of a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum IndexedMove {
    Guess(u8),
    Ask(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub played: Move,
    pub answer: Answer,
    /// Whether the target could still be met afterwards. It gives away no guess.
    pub is_on_target: bool,
    /// Whether no move was better from where it was played, whatever came before.
    pub was_best: bool,
    /// What the move cost, in the puzzle's unit.
    pub cost: u8,
}

impl Turn {
    /// The guess that this turn called too high or too low, if it did.
    pub fn direction(&self) -> Option<(i64, Direction)> {
        match self.answer {
            Answer::Direction(direction) => Some((self.played.guess()?, direction)),
            Answer::Late { guess, direction } => Some((guess, direction)),
            _ => None,
        }
    }
}

/// Why something was refused. A refusal changes nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PlayError {
    Guess(GuessError),
    /// This host deals no hand.
    NoCards,
    /// The hand has no such place.
    Card(NumberError),
    CardAlreadyAsked(u8),
    AttemptOver,
    NothingToUndo,
    /// An attempt that counts has no Hint, Undo or Restart.
    AttemptCounts,
}
