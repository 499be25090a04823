//! The first step of a hint: figures about the position that point to a best move without naming it.

use super::hint::{Hint, Reason, plainest_best};
use super::solver::Solver;
use crate::programs::puzzles::rules::model::moves::IndexedMove;
use crate::programs::puzzles::rules::model::position::Position;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Nudge {
    /// What best play costs from here.
    pub cost_needed: u8,
    /// The most secrets that a best move can leave.
    pub most_left: u8,
    /// Whether that move is a card.
    pub is_card: bool,
    /// So few are left that the host's idea is of no more use.
    pub can_try_each: bool,
}

impl Nudge {
    /// The nudge for `position`, which must not be a dead end.
    pub(crate) fn at(solver: &mut Solver, position: Position) -> Self {
        let best = plainest_best(solver, position);
        Self {
            cost_needed: solver.cost_needed(position),
            most_left: best.most_left(),
            is_card: matches!(best.step, IndexedMove::Ask(_)),
            can_try_each: matches!(Hint::at(solver, position).reason, Reason::TryEach { .. }),
        }
    }
}
