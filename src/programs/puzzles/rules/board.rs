//! A position in the player's terms, for the stage. Nothing here runs the solver.

use super::model::answer::Answer;
use super::model::card::Card;
use super::model::host::Puzzle;
use super::model::moves::{IndexedMove, Move, PlayError, Turn};
use super::model::position::{Memory, Position};
use super::model::secrets::Secrets;
use crate::common::parsing::number::read_integer;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Fits,
    FitsIfLied,
    RuledOut,
}

/// An answer that a move could get, and the numbers that it would leave.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Forecast {
    pub answer: Answer,
    pub left: Vec<i64>,
}

/// The point half-way between the last guess and the next, which divides warmer from colder.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Halfway {
    /// A number, or half-way between two.
    pub line: f32,
    pub is_warmer_above: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HeldCard {
    pub card: Card,
    /// The move that plays this card.
    pub ask: Move,
    /// The host's yes or no. `None` until the card has been asked.
    pub answer: Option<bool>,
}

#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub(super) puzzle: &'a dyn Puzzle,
    pub(super) position: Position,
    pub(super) turns: &'a [Turn],
}

impl<'a> Board<'a> {
    pub fn secrets(self) -> &'a Secrets {
        self.puzzle.secrets()
    }

    /// Every number or code, in rising order.
    pub fn tiles(self) -> impl Iterator<Item = (i64, Fit)> {
        self.secrets().all().iter().map(move |index| (self.secrets().at(index), self.fit(index)))
    }

    fn fit(self, index: u8) -> Fit {
        if self.position.fits.contains(index) {
            Fit::Fits
        } else if self.position.fits_if_lied.contains(index) {
            Fit::FitsIfLied
        } else {
            Fit::RuledOut
        }
    }

    /// The numbers or codes that are not ruled out.
    pub fn possible(self) -> Vec<i64> {
        self.position.possible().iter().map(|index| self.secrets().at(index)).collect()
    }

    pub fn balloons_left(self) -> Option<u8> {
        let Memory::BalloonsLeft(left) = self.position.memory else { return None };
        Some(left)
    }

    /// The guess whose answer is on its way.
    pub fn unanswered_guess(self) -> Option<i64> {
        let Memory::Unanswered(index) = self.position.memory else { return None };
        Some(self.secrets().at(index))
    }

    /// The guess that the next will be warmer or colder than.
    pub fn compared_with(self) -> Option<i64> {
        let Memory::ComparedWith(index) = self.position.memory else { return None };
        Some(self.secrets().at(index))
    }

    /// The half-way point for `guess`. `None` unless `guess` is in the range, and has another guess
    /// to be compared with.
    pub fn halfway(self, guess: i64) -> Option<Halfway> {
        let last = self.compared_with()?;
        (guess != last && self.secrets().range().contains(&guess))
            .then(|| Halfway { line: (last + guess) as f32 / 2.0, is_warmer_above: guess > last })
    }

    /// The player's cards. Empty unless the host deals cards.
    pub fn hand(self) -> impl Iterator<Item = HeldCard> {
        (1..).zip(self.puzzle.hand()).map(move |(place, &card)| {
            let turn = self.turns.iter().find(|turn| turn.played == Move::Ask(place));
            let yes = Answer::Clue { card, is_true: true };
            HeldCard { card, ask: Move::Ask(place), answer: turn.map(|turn| turn.answer == yes) }
        })
    }

    /// Every answer but Correct that `next` could get. It does not tell which will be given.
    pub fn forecast(self, next: Move) -> Result<Vec<Forecast>, PlayError> {
        let replies = self.puzzle.fitting_replies(self.position, self.check(next)?).into_iter();
        Ok(replies
            .map(|reply| Forecast {
                answer: reply.answer,
                left: Self { position: reply.position, ..self }.possible(),
            })
            .collect())
    }

    pub fn read_guess(self, text: &str) -> Result<Move, PlayError> {
        self.secrets().read(text).map(Move::Guess).map_err(PlayError::Guess)
    }

    /// Reads a card's place in the hand.
    pub fn read_card(self, text: &str) -> Result<Move, PlayError> {
        self.read_place(text).map(Move::Ask)
    }

    fn read_place(self, text: &str) -> Result<u8, PlayError> {
        if self.puzzle.hand().is_empty() {
            return Err(PlayError::NoCards);
        }
        let places = 1..=self.puzzle.hand().len() as i64;
        let place = read_integer(text, places).map_err(PlayError::Card)? as u8;
        if self.turns.iter().any(|turn| turn.played == Move::Ask(place)) {
            return Err(PlayError::CardAlreadyAsked(place));
        }
        Ok(place)
    }

    pub(super) fn check(self, next: Move) -> Result<IndexedMove, PlayError> {
        Ok(match next {
            Move::Guess(number) => {
                IndexedMove::Guess(self.secrets().index_of(number).map_err(PlayError::Guess)?)
            }
            Move::Ask(place) => IndexedMove::Ask(self.read_place(&place.to_string())? - 1),
        })
    }
}
