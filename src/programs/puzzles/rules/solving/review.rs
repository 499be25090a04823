//! Where an attempt let the target go.

use super::solver::Solver;
use crate::programs::puzzles::rules::model::moves::{Move, Turn};
use crate::programs::puzzles::rules::model::position::Position;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    /// The index of the first turn that let the target go.
    pub turn: usize,
    pub played: Move,
    /// Every move that would have kept it: numbers in rising order, then cards.
    pub better: Vec<Move>,
}

impl Review {
    /// `positions` holds the position before each turn. `None` if no turn let the target go.
    pub(crate) fn of(solver: &mut Solver, turns: &[Turn], positions: &[Position]) -> Option<Self> {
        let turn = turns.iter().position(|turn| !turn.is_on_target)?;
        let better = solver.best_steps(positions[turn]);
        let better = better.into_iter().map(|step| solver.puzzle().move_of(step)).collect();
        Some(Self { turn, played: turns[turn].played, better })
    }
}
