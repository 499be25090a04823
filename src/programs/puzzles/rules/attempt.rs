//! One try at a puzzle. It takes moves and keeps its own invariants.

use rand::rngs::ChaCha12Rng;

use super::board::Board;
use super::ending::{Ending, Outcome, Reveal};
use super::level::Level;
use super::model::answer::Answer;
use super::model::moves::{Move, PlayError, Turn};
use super::model::position::Position;
use super::solving::adversary::hardest_reply;
use super::solving::hint::Hint;
use super::solving::review::Review;
use super::solving::solver::Solver;
use super::stars::{SPARE_GUESSES, Stars};
use crate::common::random::pick;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HelpPolicy {
    /// Hint and Undo are allowed, and neither has been used.
    Free,
    /// Hint or Undo has been used, which limits the attempt to two stars.
    Helped,
    /// No Hint, Undo or Restart until it is over, as in the first attempt at today's puzzle.
    Counted,
}

pub struct Attempt {
    level: Level,
    help_policy: HelpPolicy,
    solver: Solver,
    target: usize,
    turns: Vec<Turn>,
    /// The start, and the position after each turn.
    positions: Vec<Position>,
    ending: Option<Ending>,
}

impl Attempt {
    pub fn new(level: Level, help_policy: HelpPolicy) -> Self {
        let puzzle = level.deal();
        let start = puzzle.start();
        let mut solver = Solver::new(puzzle);
        let target = solver.guesses_needed(start).into();
        Self {
            level,
            help_policy,
            solver,
            target,
            turns: vec![],
            positions: vec![start],
            ending: None,
        }
    }

    /// Restores an attempt from its [`level`](Self::level), [`help_policy`](Self::terms) and
    /// [`moves`](Self::moves). It stops at the first refusal, so a long list costs nothing.
    pub fn replay(
        level: Level,
        help_policy: HelpPolicy,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Self, PlayError> {
        let mut attempt = Self::new(level, help_policy);
        moves.into_iter().try_for_each(|next| attempt.play(next).map(drop))?;
        Ok(attempt)
    }

    pub fn play(&mut self, next: Move) -> Result<Answer, PlayError> {
        self.refuse_if_over()?;
        let step = self.board().check(next)?;
        let position = self.position();
        let mut rng = self.rng_after("tie", self.moves().chain([next]));
        let (reply, needed) = hardest_reply(&mut self.solver, position, step, &mut rng);
        let is_on_target = self.turns.len() + 1 + usize::from(needed) <= self.target;
        self.turns.push(Turn { played: next, answer: reply.answer, is_on_target });
        self.positions.push(reply.position);
        self.ending = self.outcome().map(|outcome| Ending {
            outcome,
            reveal: self.reveal(),
            review: Review::of(&mut self.solver, &self.turns, &self.positions),
            earns_idea_card: outcome == Outcome::Solved(Stars::Three) && self.level.has_idea_card(),
        });
        Ok(reply.answer)
    }

    pub fn hint(&mut self) -> Result<Hint, PlayError> {
        self.refuse_if_over()?;
        self.refuse_if_counted()?;
        self.help_policy = HelpPolicy::Helped;
        let position = self.position();
        Ok(Hint::at(&mut self.solver, position))
    }

    pub fn undo(&mut self) -> Result<(), PlayError> {
        self.undo_from(self.turns.len().saturating_sub(1))
    }

    /// Takes back the turn at this index and those after it, for the review's "Try again from
    /// here".
    pub fn undo_from(&mut self, turn: usize) -> Result<(), PlayError> {
        self.refuse_if_counted()?;
        if turn >= self.turns.len() {
            return Err(PlayError::NothingToUndo);
        }
        self.go_back(turn, HelpPolicy::Helped);
        Ok(())
    }

    pub fn restart(&mut self) -> Result<(), PlayError> {
        self.refuse_if_counted()?;
        self.go_back(0, HelpPolicy::Free);
        Ok(())
    }

    /// Clears the attempt, to replay another player's moves. The solver keeps its cache.
    pub fn begin_again(&mut self, help_policy: HelpPolicy) {
        self.go_back(0, help_policy);
    }

    /// The best moves from here. Empty if the target can no longer be met.
    pub fn moves_on_target(&mut self) -> Vec<Move> {
        if self.ending.is_some() || self.turns.iter().any(|turn| !turn.is_on_target) {
            return Vec::new();
        }
        let steps = self.solver.best_steps(self.position());
        steps.into_iter().map(|step| self.solver.puzzle().move_of(step)).collect()
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// Which help is allowed, and whether any has been used.
    pub fn help_policy(&self) -> HelpPolicy {
        self.help_policy
    }

    pub fn target(&self) -> usize {
        self.target
    }

    /// The puzzle is lost when this many guesses have not won it.
    pub fn guesses_allowed(&self) -> usize {
        self.target + SPARE_GUESSES
    }

    /// The stars earned, or else those that the next guess could earn. They give away no slip.
    pub fn stars_at_stake(&self) -> Option<Stars> {
        match self.outcome() {
            Some(Outcome::Solved(stars)) => Some(stars),
            Some(Outcome::OutOfGuesses | Outcome::OutOfBalloons) => None,
            None => self.stars_for(self.turns.len() + 1),
        }
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.turns.iter().map(|turn| turn.played)
    }

    /// How the attempt ended. `None` while play goes on.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn board(&self) -> Board<'_> {
        self.board_before(self.turns.len())
    }

    /// The board before the turn at this index, or the latest if there is no such turn.
    pub fn board_before(&self, turn: usize) -> Board<'_> {
        let turn = turn.min(self.turns.len());
        let puzzle = &**self.solver.puzzle();
        Board { puzzle, position: self.positions[turn], turns: &self.turns[..turn] }
    }

    fn position(&self) -> Position {
        self.positions[self.turns.len()]
    }

    /// A generator seeded by the moves, so Undo cannot be used to get another answer to the same
    /// ones.
    fn rng_after(&self, purpose: &str, moves: impl Iterator<Item = Move>) -> ChaCha12Rng {
        let path = moves.map(|played| match played {
            Move::Guess(number) => format!("/{number}"),
            Move::Ask(place) => format!("/ask {place}"),
        });
        self.level.rng_for(&format!("{purpose}{}", path.collect::<String>()))
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.turns.last()?.answer == Answer::Correct {
            self.stars_for(self.turns.len()).map(Outcome::Solved)
        } else if self.position().is_lost() {
            Some(Outcome::OutOfBalloons)
        } else {
            (self.turns.len() == self.guesses_allowed()).then_some(Outcome::OutOfGuesses)
        }
    }

    fn stars_for(&self, guesses: usize) -> Option<Stars> {
        Stars::earned(guesses, self.target, self.help_policy == HelpPolicy::Helped)
    }

    fn reveal(&self) -> Reveal {
        let possible: Vec<u8> = self.position().possible().iter().collect();
        let index = *pick(&mut self.rng_after("reveal", self.moves()), &possible);
        Reveal {
            secret: self.board().secrets().at(index),
            lie: self.positions[1..].iter().position(|after| after.fits_if_lied.contains(index)),
        }
    }

    fn go_back(&mut self, turns: usize, help_policy: HelpPolicy) {
        self.turns.truncate(turns);
        self.positions.truncate(turns + 1);
        self.help_policy = help_policy;
        self.ending = None;
    }

    fn refuse_if_over(&self) -> Result<(), PlayError> {
        if self.ending.is_some() { Err(PlayError::AttemptOver) } else { Ok(()) }
    }

    fn refuse_if_counted(&self) -> Result<(), PlayError> {
        let is_counting = self.help_policy == HelpPolicy::Counted && self.ending.is_none();
        if is_counting { Err(PlayError::AttemptCounts) } else { Ok(()) }
    }
}
