//! A position in the player's terms, for the stage. Nothing here runs the solver.

use std::any::Any;

use super::model::answer::Answer;
use super::model::card::Card;
use super::model::fact::Fact;
use super::model::moves::{IndexedMove, Move, PlayError, Turn};
use super::model::position::{Fit, Position};
use super::model::puzzle::{Puzzle, Reply};
use super::model::secrets::Secrets;
use crate::common::parsing::number::read_integer;

/// An answer that a move could get, and the numbers that it would leave.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Forecast {
    pub answer: Answer,
    pub left: Vec<i64>,
    /// Those of `left` that would fit only if an answer was a lie.
    pub needing_a_lie: Vec<i64>,
    /// Whether the answer would end play.
    pub is_dead_end: bool,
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
    /// The puzzle as its host's own type. `None` if it is another host's.
    pub fn puzzle<P: Puzzle>(self) -> Option<&'a P> {
        (self.puzzle as &dyn Any).downcast_ref()
    }

    /// The turns that led here.
    pub fn turns(self) -> &'a [Turn] {
        self.turns
    }

    pub fn secrets(self) -> &'a Secrets {
        self.puzzle.secrets()
    }

    /// Every number or code, in rising order.
    pub fn tiles(self) -> impl Iterator<Item = (i64, Fit)> {
        self.secrets().all().iter().map(move |index| (self.secrets().at(index), self.fit(index)))
    }

    fn fit(self, index: u8) -> Fit {
        if self.puzzle.needing_a_lie(self.position).contains(index) {
            Fit::FitsIfLied
        } else if self.position.possible.contains(index) {
            Fit::Fits
        } else {
            Fit::RuledOut
        }
    }

    /// The numbers or codes that are not ruled out.
    pub fn possible(self) -> Vec<i64> {
        self.secrets().listed(self.position.possible)
    }

    /// Whether the player may be told [`possible`](Self::possible) without asking for help.
    pub fn shows_what_fits(self) -> bool {
        self.puzzle.shows_what_fits()
    }

    pub fn facts(self) -> Vec<Fact> {
        self.puzzle.facts()
    }

    /// The number to keep in mind here. Each host has its own words for it.
    pub fn reminder(self) -> Option<i64> {
        self.puzzle.reminder(self.position)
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
        let forecast = |reply: Reply| Forecast {
            answer: reply.answer,
            left: self.secrets().listed(reply.position.possible),
            needing_a_lie: self.secrets().listed(self.puzzle.needing_a_lie(reply.position)),
            is_dead_end: self.puzzle.is_dead_end(reply.position),
        };
        let split = self.puzzle.split(self.position, self.check(next)?);
        Ok(split.replies.into_iter().map(forecast).collect())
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
