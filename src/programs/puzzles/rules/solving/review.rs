//! Finds the move after which an attempt could no longer meet its target, and works out why.

use super::hint::{Hint, evenest_first, plainest_best};
use super::solver::{Solver, UNWINNABLE};
use crate::programs::puzzles::rules::model::answer::Answer;
use crate::programs::puzzles::rules::model::moves::{Move, Turn};
use crate::programs::puzzles::rules::model::position::Position;
use crate::programs::puzzles::rules::model::puzzle::{Reply, Split};
use crate::programs::puzzles::rules::model::unit::Unit;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    /// The index of the first turn that put the target out of reach.
    pub turn: usize,
    pub played: Move,
    /// Every move that would have kept the target in reach: numbers in rising order, then cards.
    pub better: Vec<Move>,
    pub cause: Cause,
    /// What the player's move did.
    pub slip: Sorting,
    /// The pile that the host chose, which is the hardest of `slip`.
    pub hard_pile: Pile,
    /// The hint that the player could have had, and what its move would have done.
    pub hint: Hint,
    pub best: Sorting,
}

/// What was wrong with a move: the first variant that is true of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    LosesAtOnce,
    /// Only one secret was left, and the move did not guess it.
    MissesSureGuess,
    /// The secret moves, and could go to places where it is harder to catch.
    LetsItEscape,
    ChangesNothing,
    /// At the better move's price, it would have kept the target.
    CostsTooMuch,
    /// What it left would have cost too much even at that price.
    LeavesDearPile,
    /// It had only one answer, as the better move had, but the move after it splits badly.
    PreparesBadly,
    /// Some secrets need a lie and others do not, so the pile's size says little.
    LeavesHeavyPile,
    LeavesBigPile,
    /// The pile was no bigger than the better move's. Even its best move, `next`, can leave
    /// `most_left`.
    LeavesHardPile {
        next: Move,
        most_left: u8,
    },
}

/// A move, and the piles that it sorts the secrets into.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sorting {
    pub played: Move,
    pub cost: u8,
    /// What was left of the target before the move.
    pub budget: u8,
    /// One for each answer but Correct.
    pub piles: Vec<Pile>,
    /// The best move after this one, where only that shows what was good or bad about this one.
    pub next: Option<Box<Sorting>>,
}

/// The secrets that an answer leaves.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pile {
    pub answer: Answer,
    pub position: Position,
    /// The least cost that is sure to win from here. `None` if the answer loses at once.
    pub needs: Option<u8>,
}

impl Pile {
    fn of(solver: &mut Solver, reply: Reply) -> Self {
        let needs = Some(solver.cost_needed(reply.position)).filter(|&cost| cost != UNWINNABLE);
        Self { answer: reply.answer, position: reply.position, needs }
    }

    pub fn count(&self) -> u8 {
        self.position.possible.count()
    }
}

impl Sorting {
    fn of(solver: &mut Solver, split: &Split, budget: u8) -> Self {
        Self {
            played: solver.puzzle().move_of(split.step),
            cost: split.cost,
            budget,
            piles: split.replies.iter().map(|&reply| Pile::of(solver, reply)).collect(),
            next: None,
        }
    }

    /// How far over the target a win from `pile` would go. `None` if it loses at once.
    pub fn excess(&self, pile: &Pile) -> Option<u8> {
        Some(pile.needs?.saturating_add(self.cost).saturating_sub(self.budget))
    }

    /// Whether there are two piles, as near in size as can be.
    pub fn is_even(&self) -> bool {
        matches!(&self.piles[..], [one, other] if one.count().abs_diff(other.count()) <= 1)
    }

    /// What was left of the target after the move.
    pub fn budget_after(&self) -> u8 {
        self.budget.saturating_sub(self.cost)
    }

    /// Adds the best move after this one, which has a single pile. If none keeps the target, that
    /// is the one that comes nearest: it leaves the fewest secrets in piles that are too hard.
    fn look_ahead(&mut self, solver: &mut Solver) {
        let position = self.piles[0].position;
        let needed = solver.cost_needed(position);
        let budget = self.budget_after();
        let mut best = evenest_first(solver, position);
        best.retain(|split| solver.can_win_by(split, needed));
        let out_of_reach = |split: &&Split| -> u32 {
            let left = budget.saturating_sub(split.cost);
            let piles = split.replies.iter().map(|reply| reply.position);
            let too_hard = piles.filter(|&pile| !solver.can_win(pile, left));
            too_hard.map(|pile| u32::from(pile.possible.count())).sum()
        };
        let next = best.iter().min_by_key(out_of_reach);
        self.next = next.map(|next| Box::new(Self::of(solver, next, budget)));
    }
}

impl Review {
    /// Reviews `turns`, given the start and the position after each. `None` if none put the target
    /// out of reach.
    pub(crate) fn of(solver: &mut Solver, turns: &[Turn], positions: &[Position]) -> Option<Self> {
        let turn = turns.iter().position(|turn| !turn.is_on_target)?;
        let Turn { played, answer, .. } = turns[turn];
        let before = positions[turn];
        let puzzle = solver.puzzle().clone();
        // The host always gives its hardest answer, so until now there was nothing to spare.
        let budget = solver.cost_needed(before);
        let step = puzzle.steps().into_iter().find(|&step| puzzle.move_of(step) == played)?;
        let slip_split = puzzle.split(before, step);
        let best_split = plainest_best(solver, before);
        let hard_pile = Pile::of(solver, Reply { answer, position: positions[turn + 1] });
        let cause = cause_of(solver, before, &slip_split, &best_split, &hard_pile);
        let mut slip = Sorting::of(solver, &slip_split, budget);
        let mut best = Sorting::of(solver, &best_split, budget);
        if cause == Cause::PreparesBadly {
            slip.look_ahead(solver);
            best.look_ahead(solver);
        }
        let better = solver.best_steps(before).into_iter().map(|step| puzzle.move_of(step));
        let better = better.collect();
        let hint = Hint::at(solver, before);
        Some(Self { turn, played, better, cause, slip, hard_pile, hint, best })
    }
}

fn cause_of(
    solver: &mut Solver,
    before: Position,
    slip: &Split,
    best: &Split,
    hard_pile: &Pile,
) -> Cause {
    let puzzle = solver.puzzle().clone();
    // Every secret in the pile could still survive a lie, unlike those in the other.
    let is_heaviest = || {
        let needs_lie = |position| !puzzle.needing_a_lie(position).is_empty();
        !needs_lie(hard_pile.position) && slip.replies.iter().any(|reply| needs_lie(reply.position))
    };
    if hard_pile.needs.is_none() {
        Cause::LosesAtOnce
    } else if best.replies.is_empty() {
        Cause::MissesSureGuess
    } else if puzzle.has_moving_secret() {
        Cause::LetsItEscape
    } else if hard_pile.position == before {
        Cause::ChangesNothing
    } else if hard_pile.needs.is_some_and(|needs| best.cost + needs <= solver.cost_needed(before)) {
        Cause::CostsTooMuch
    } else if puzzle.unit() == Unit::Coins {
        Cause::LeavesDearPile
    } else if puzzle.has_two_kinds(hard_pile.position) || is_heaviest() {
        Cause::LeavesHeavyPile
    } else if hard_pile.count() > best.most_left() {
        Cause::LeavesBigPile
    } else if slip.replies.len() == 1 && best.replies.len() == 1 {
        Cause::PreparesBadly
    } else {
        let next = plainest_best(solver, hard_pile.position);
        Cause::LeavesHardPile { next: puzzle.move_of(next.step), most_left: next.most_left() }
    }
}
