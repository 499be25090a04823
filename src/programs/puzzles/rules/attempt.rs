//! One try at a puzzle. It takes moves and keeps its own invariants.

use std::sync::Arc;

use rand::rngs::ChaCha12Rng;

use super::board::Board;
use super::ending::{Ending, Outcome, Reveal};
use super::level::Level;
use super::model::answer::Answer;
use super::model::moves::{Move, PlayError, Turn};
use super::model::position::Position;
use super::model::puzzle::Puzzle;
use super::model::set::Set;
use super::model::unit::Unit;
use super::solving::adversary::hardest_replies;
use super::solving::expectation;
use super::solving::hint::Hint;
use super::solving::nudge::Nudge;
use super::solving::review::Review;
use super::solving::solver::{PositionMap, Solver};
use super::stars::Stars;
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
    /// Whether a nudge has been given since the last move.
    was_nudged: bool,
    /// A cache for `chance_of_best_at_random`, as a class passes through the same positions.
    chances: PositionMap<f64>,
    /// During practice, the real attempt.
    set_aside: Option<EndedAttempt>,
}

struct EndedAttempt {
    help_policy: HelpPolicy,
    turns: Vec<Turn>,
    positions: Vec<Position>,
    ending: Ending,
}

impl Attempt {
    pub fn new(level: Level, help_policy: HelpPolicy) -> Self {
        let mut solver = level.solver();
        let start = solver.puzzle().start();
        let target = solver.cost_needed(start).into();
        Self {
            level,
            help_policy,
            solver,
            target,
            turns: vec![],
            positions: vec![start],
            ending: None,
            was_nudged: false,
            chances: PositionMap::default(),
            set_aside: None,
        }
    }

    /// Restores an attempt from its [`level`](Self::level), [`help_policy`](Self::help_policy) and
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
        let split = self.solver.split(position, step);
        let hardest = hardest_replies(&mut self.solver, &split);
        let (answer, after, needed_after) = if hardest.is_empty() {
            (Answer::Correct, position, 0)
        } else {
            let reply = pick(&mut self.rng_after("tie", self.moves().chain([next])), &hardest);
            (reply.answer, reply.position, self.solver.cost_needed(reply.position))
        };
        let cost_from_here = usize::from(split.cost) + usize::from(needed_after);
        let is_on_target = self.spent() + cost_from_here <= self.target;
        let was_best = cost_from_here <= self.solver.cost_needed(position).into();
        self.turns.push(Turn { played: next, answer, is_on_target, was_best, cost: split.cost });
        self.positions.push(after);
        self.was_nudged = false;
        self.ending = self.outcome().map(|outcome| Ending {
            outcome,
            reveal: self.reveal(),
            review: Review::of(&mut self.solver, &self.turns, &self.positions),
            earns_idea_card: outcome == Outcome::Solved(Stars::Three) && self.level.has_idea_card(),
        });
        Ok(answer)
    }

    pub fn nudge(&mut self) -> Result<Nudge, PlayError> {
        let position = self.take_help()?;
        self.was_nudged = true;
        Ok(Nudge::at(&mut self.solver, position))
    }

    pub fn was_nudged(&self) -> bool {
        self.was_nudged
    }

    pub fn hint(&mut self) -> Result<Hint, PlayError> {
        let position = self.take_help()?;
        Ok(Hint::at(&mut self.solver, position))
    }

    fn take_help(&mut self) -> Result<Position, PlayError> {
        self.refuse_if_over()?;
        self.refuse_if_counted()?;
        self.help_policy = HelpPolicy::Helped;
        Ok(self.position())
    }

    pub fn undo(&mut self) -> Result<(), PlayError> {
        self.undo_from(self.turns.len().saturating_sub(1))
    }

    /// Takes back the turn at this index and those after it, for the review's "Try again from
    /// here".
    pub fn undo_from(&mut self, turn: usize) -> Result<(), PlayError> {
        self.refuse_if_counted()?;
        if !(self.fixed_turns()..self.turns.len()).contains(&turn) {
            return Err(PlayError::NothingToUndo);
        }
        self.go_back(turn, HelpPolicy::Helped);
        Ok(())
    }

    pub fn restart(&mut self) -> Result<(), PlayError> {
        self.refuse_if_counted()?;
        self.go_back(self.fixed_turns(), HelpPolicy::Free);
        Ok(())
    }

    /// Where the target was missed. `None` until the attempt has ended, or if it was met.
    pub fn review(&self) -> Option<&Review> {
        self.ending.as_ref()?.review.as_ref()
    }

    /// Whether play went on after the move that the review is about.
    pub fn can_practise(&self) -> bool {
        !self.is_practice()
            && self.review().is_some_and(|review| review.turn + 1 < self.turns.len())
    }

    /// Sets the attempt aside, and goes back to the review's hard pile, if it
    /// [can](Self::can_practise).
    pub fn begin_practice(&mut self) {
        if !self.can_practise() {
            return;
        }
        self.set_aside = self.ending.take().map(|ending| EndedAttempt {
            help_policy: self.help_policy,
            turns: self.turns.clone(),
            positions: self.positions.clone(),
            ending,
        });
        self.go_back(self.fixed_turns(), HelpPolicy::Free);
    }

    /// Brings back the attempt as it was before practice.
    pub fn end_practice(&mut self) {
        let Some(real) = self.set_aside.take() else { return };
        self.help_policy = real.help_policy;
        self.turns = real.turns;
        self.positions = real.positions;
        self.ending = Some(real.ending);
    }

    /// Practice earns nothing, and must not be saved.
    pub fn is_practice(&self) -> bool {
        self.set_aside.is_some()
    }

    /// During practice, the review whose hard pile is being played.
    pub fn practised_review(&self) -> Option<&Review> {
        self.set_aside.as_ref()?.ending.review.as_ref()
    }

    /// How many turns cannot be taken back: in practice, those that led to the hard pile.
    fn fixed_turns(&self) -> usize {
        self.practised_review().map_or(0, |review| review.turn + 1)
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
        self.best_moves()
    }

    /// The best moves from here, whatever came before. Empty once the attempt has ended.
    pub fn best_moves(&mut self) -> Vec<Move> {
        if self.ending.is_some() {
            return Vec::new();
        }
        let steps = self.solver.best_steps(self.position());
        steps.into_iter().map(|step| self.solver.puzzle().move_of(step)).collect()
    }

    /// The chance that a move at random would have been a best one, at the turn with this index.
    pub fn chance_of_best_at_random(&mut self, turn: usize) -> f64 {
        let position = self.positions[turn];
        *self.chances.entry(position).or_insert_with(|| self.solver.share_of_best(position))
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The mean stars for each of these skills. They are seeded, and so always the same.
    pub fn expected_stars(&mut self, skills: &[f64]) -> Vec<f64> {
        expectation::mean_stars(&mut self.solver, self.level.rng_for("expectation"), skills)
    }

    pub fn puzzle(&self) -> &Arc<dyn Puzzle> {
        self.solver.puzzle()
    }

    /// Which help is allowed, and whether any has been used.
    pub fn help_policy(&self) -> HelpPolicy {
        self.help_policy
    }

    /// What the target is counted in.
    pub fn unit(&self) -> Unit {
        self.solver.puzzle().unit()
    }

    pub fn target(&self) -> usize {
        self.target
    }

    /// What the moves so far have cost.
    pub fn spent(&self) -> usize {
        self.turns.iter().map(|turn| usize::from(turn.cost)).sum()
    }

    /// The most that a win may cost.
    pub fn allowed(&self) -> usize {
        self.target + Stars::spare(self.unit())
    }

    /// The stars earned, or else those that the next guess could earn. They give away no slip.
    pub fn stars_at_stake(&self) -> Option<Stars> {
        match self.outcome() {
            _ if self.is_practice() => None,
            Some(Outcome::Solved(stars)) => Some(stars),
            Some(Outcome::OverBudget | Outcome::DeadEnd) => None,
            None => self.stars_if_next_is_right(),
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

    /// The board of one of a review's piles. It has no turns.
    pub fn board_at(&self, position: Position) -> Board<'_> {
        Board { position, ..self.board_before(0) }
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
            self.stars_for(self.spent()).map(Outcome::Solved)
        } else if self.solver.puzzle().is_dead_end(self.position()) {
            Some(Outcome::DeadEnd)
        } else {
            self.stars_if_next_is_right().is_none().then_some(Outcome::OverBudget)
        }
    }

    fn stars_if_next_is_right(&self) -> Option<Stars> {
        self.stars_for(self.spent() + usize::from(self.unit().cost_of_right_guess()))
    }

    fn stars_for(&self, cost: usize) -> Option<Stars> {
        let was_helped = self.help_policy == HelpPolicy::Helped;
        Stars::earned(cost.saturating_sub(self.target), self.unit(), was_helped)
    }

    fn reveal(&self) -> Reveal {
        let puzzle = self.solver.puzzle();
        let possible: Vec<u8> = self.position().possible.iter().collect();
        let index = *pick(&mut self.rng_after("reveal", self.moves()), &possible);
        let needs_lie = |&after: &Position| puzzle.needing_a_lie(after).contains(index);
        Reveal {
            secret: puzzle.secrets().at(index),
            lie: self.positions[1..].iter().position(needs_lie),
            path: self.path_to(index).unwrap_or_default(),
        }
    }

    /// Walks back from `index`, through places that each wrong guess left open.
    fn path_to(&self, mut index: u8) -> Option<Vec<i64>> {
        let puzzle = self.solver.puzzle();
        let secrets = puzzle.secrets();
        let mut path = vec![secrets.at(index)];
        let turns = self.turns.iter().zip(&self.positions);
        for (turn, before) in turns.rev().filter(|(turn, _)| turn.answer != Answer::Correct) {
            let guessed = Set::only(secrets.index_of(turn.played.guess()?).ok()?);
            index = (puzzle.came_from(index)? & (before.possible - guessed)).lowest()?;
            path.insert(0, secrets.at(index));
        }
        (path.len() > 1).then_some(path)
    }

    fn go_back(&mut self, turns: usize, help_policy: HelpPolicy) {
        self.turns.truncate(turns);
        self.positions.truncate(turns + 1);
        self.help_policy = help_policy;
        self.ending = None;
        self.was_nudged = false;
    }

    fn refuse_if_over(&self) -> Result<(), PlayError> {
        if self.ending.is_some() { Err(PlayError::AttemptOver) } else { Ok(()) }
    }

    fn refuse_if_counted(&self) -> Result<(), PlayError> {
        let is_counting = self.help_policy == HelpPolicy::Counted && self.ending.is_none();
        if is_counting { Err(PlayError::AttemptCounts) } else { Ok(()) }
    }
}
