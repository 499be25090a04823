//! What a host must say about one of its puzzles.

use std::any::Any;

use super::answer::Answer;
use super::card::Card;
use super::fact::Fact;
use super::moves::{IndexedMove, Move};
use super::position::Position;
use super::secrets::Secrets;
use super::set::Set;
use super::unit::Unit;

/// An answer, and where it leads.
#[derive(Debug, Clone, Copy)]
pub struct Reply {
    pub answer: Answer,
    pub position: Position,
}

/// One puzzle: which moves there are, what they cost, and which answers can follow.
pub trait Puzzle: Any + Send + Sync {
    fn secrets(&self) -> &Secrets;

    /// Every answer but Correct. It may list answers that no secret fits.
    ///
    /// Ties are drawn from this list, so its order is a released format.
    fn replies(&self, position: Position, step: IndexedMove) -> Vec<Reply>;

    fn start(&self) -> Position {
        Position::of(self.secrets().all())
    }

    fn hand(&self) -> &[Card] {
        &[]
    }

    fn facts(&self) -> Vec<Fact> {
        Vec::new()
    }

    fn unit(&self) -> Unit {
        Unit::Guesses
    }

    /// What `step` costs unless it is the right guess: 1 or more.
    fn price(&self, _step: IndexedMove) -> u8 {
        1
    }

    /// Whether play ends here, however much of the target is left.
    fn is_dead_end(&self, _position: Position) -> bool {
        false
    }

    /// The possible secrets that fit only if an answer was a lie.
    fn needing_a_lie(&self, _position: Position) -> Set {
        Set::EMPTY
    }

    /// The number that a player must keep in mind here, such as their last guess.
    fn reminder(&self, _position: Position) -> Option<i64> {
        None
    }

    /// Where the secret could have been a turn before it was at `index`. `None` if it never moves.
    fn came_from(&self, _index: u8) -> Option<Set> {
        None
    }

    /// Whether a player is shown what still fits. If not, working that out is a part of the puzzle.
    fn shows_what_fits(&self) -> bool {
        true
    }

    /// Only for speed: whether guessing the possible secrets in turn always wins, at a cost of one
    /// each.
    fn can_try_each(&self) -> bool {
        false
    }

    /// Only for speed: the most secrets that one step's replies can cover between them, if none
    /// leaves more than `each`. It may be too high, but never too low.
    fn most_left_by_replies(&self, _each: u8) -> u8 {
        u8::MAX
    }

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

/// A step in a position: what it costs, and the piles that it sorts the secrets into.
#[derive(Debug, Clone)]
pub struct Split {
    pub step: IndexedMove,
    pub cost: u8,
    /// The replies that some secret fits. If there is none, the guess is right.
    pub replies: Vec<Reply>,
}

impl Split {
    /// The most secrets that any reply leaves.
    pub fn most_left(&self) -> u8 {
        self.replies.iter().map(|reply| reply.position.possible.count()).max().unwrap_or(0)
    }

    /// Whether the step guesses a secret that is possible in `position`.
    pub fn could_be_right(&self, position: Position) -> bool {
        matches!(self.step, IndexedMove::Guess(index) if position.possible.contains(index))
    }
}

impl dyn Puzzle + '_ {
    pub fn split(&self, position: Position, step: IndexedMove) -> Split {
        let mut replies = self.replies(position, step);
        replies.retain(|reply| !reply.position.possible.is_empty());
        let cost =
            if replies.is_empty() { self.unit().cost_of_right_guess() } else { self.price(step) };
        Split { step, cost, replies }
    }

    /// The split of every step: guesses in rising order, then cards.
    pub fn splits(&self, position: Position) -> Vec<Split> {
        self.steps().into_iter().map(|step| self.split(position, step)).collect()
    }

    /// What a player at random picks from: the guesses that could be right, and the cards that split.
    pub fn splits_at_random(&self, position: Position) -> Vec<Split> {
        let mut splits = self.splits(position);
        splits.retain(|split| match split.step {
            IndexedMove::Guess(_) => split.could_be_right(position),
            IndexedMove::Ask(_) => split.replies.len() > 1,
        });
        splits
    }

    /// Whether some possible secrets need a lie, and others do not.
    pub fn has_two_kinds(&self, position: Position) -> bool {
        let needing_a_lie = self.needing_a_lie(position);
        !needing_a_lie.is_empty() && needing_a_lie != position.possible
    }

    /// The most secrets that any of the split's replies leaves in no need of a lie.
    pub fn most_needing_no_lie(&self, split: &Split) -> u8 {
        let piles = split.replies.iter().map(|reply| reply.position);
        piles.map(|pile| (pile.possible - self.needing_a_lie(pile)).count()).max().unwrap_or(0)
    }

    pub fn has_moving_secret(&self) -> bool {
        self.came_from(0).is_some()
    }

    /// Whether some answer to the split's step would end play.
    pub fn can_lose_at_once(&self, split: &Split) -> bool {
        split.replies.iter().any(|reply| self.is_dead_end(reply.position))
    }

    pub fn move_of(&self, step: IndexedMove) -> Move {
        match step {
            IndexedMove::Guess(index) => Move::Guess(self.secrets().at(index)),
            IndexedMove::Ask(index) => Move::Ask(index + 1),
        }
    }
}
