//! What a host must say about itself and its puzzles.

use std::sync::Arc;

use rand::rngs::ChaCha12Rng;

use super::answer::Answer;
use super::card::Card;
use super::moves::{IndexedMove, Move};
use super::position::{Memory, Position};
use super::secrets::Secrets;
use super::today::Slot;

pub const LEVELS_A_HOST: u8 = 8;

/// A host's entry in the list of hosts.
#[derive(Debug)]
pub struct Host {
    /// The host's name, in lower case. It must never change: it is part of addresses and saves.
    pub name: &'static str,
    /// Deals the level at this index, which is under [`LEVELS_A_HOST`].
    pub level: fn(usize) -> Arc<dyn Puzzle>,
    /// How the host deals a day's puzzle. `None` for any host but the first six.
    pub daily: Option<DailyDeal>,
}

impl PartialEq for Host {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Host {}

#[derive(Debug)]
pub struct DailyDeal {
    /// Which of every six days is this host's, from 0.
    pub day_of_round: u8,
    pub deal: fn(Slot, &mut ChaCha12Rng) -> Arc<dyn Puzzle>,
}

/// An answer, and where it leads.
#[derive(Debug, Clone, Copy)]
pub struct Reply {
    pub answer: Answer,
    pub position: Position,
}

/// A host's rule at one size: which moves there are, and which answers can follow.
///
/// The solver takes it that the possible secrets can always be guessed one by one.
pub trait Puzzle: Send + Sync {
    fn secrets(&self) -> &Secrets;

    fn hand(&self) -> &[Card] {
        &[]
    }

    fn start(&self) -> Position {
        Position::new(self.secrets().all(), Memory::Nothing)
    }

    /// Every answer but Correct. It may list answers that no secret fits.
    ///
    /// Ties are drawn from this list, so its order is a released format.
    fn replies(&self, position: Position, step: IndexedMove) -> Vec<Reply>;

    /// Only for speed: the most secrets that one step's replies can leave between them, if none
    /// leaves more than `each`. It may be too high, but never too low.
    fn most_left_by_replies(&self, each: u8) -> u8;

    /// Only for speed: one position to stand for all that need the same play.
    fn simplest(&self, position: Position) -> Position {
        position
    }

    /// Only for speed: some steps, of which at least one is a best one.
    fn steps_worth_trying(&self, _position: Position) -> Vec<IndexedMove> {
        self.steps()
    }

    fn steps(&self) -> Vec<IndexedMove> {
        let cards = (0..self.hand().len() as u8).map(IndexedMove::Ask);
        self.secrets().all().iter().map(IndexedMove::Guess).chain(cards).collect()
    }
}

impl dyn Puzzle + '_ {
    /// The replies that some secret fits. If there is none, the guess is right.
    pub(crate) fn fitting_replies(&self, position: Position, step: IndexedMove) -> Vec<Reply> {
        let mut replies = self.replies(position, step);
        replies.retain(|reply| !reply.position.possible().is_empty());
        replies
    }

    pub(crate) fn move_of(&self, step: IndexedMove) -> Move {
        match step {
            IndexedMove::Guess(index) => Move::Guess(self.secrets().at(index)),
            IndexedMove::Ask(index) => Move::Ask(index + 1),
        }
    }
}

/// The most secrets that any of `replies` leaves.
pub(crate) fn most_left(replies: &[Reply]) -> u8 {
    replies.iter().map(|reply| reply.position.possible().count()).max().unwrap_or(0)
}
