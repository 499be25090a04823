//! Finds the move after which an attempt could no longer meet its target.

use super::solver::Solver;
use crate::programs::puzzles::rules::model::moves::{Move, Turn};
use crate::programs::puzzles::rules::model::position::Position;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    /// The index of the first turn that put the target out of reach.
    pub turn: usize,
    pub played: Move,
    /// Every move that would have kept the target in reach: numbers in rising order, then cards.
    pub better: Vec<Move>,
}

impl Review {
    /// Reviews `turns`, given the position before each. `None` if none put the target out of reach.
    pub(crate) fn of(solver: &mut Solver, turns: &[Turn], positions: &[Position]) -> Option<Self> {
        let turn = turns.iter().position(|turn| !turn.is_on_target)?;
        let better = solver.best_steps(positions[turn]);
        let better = better.into_iter().map(|step| solver.puzzle().move_of(step)).collect();
        Some(Self { turn, played: turns[turn].played, better })
    }
}
