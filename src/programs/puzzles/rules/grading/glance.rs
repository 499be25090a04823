//! How moves look to a player who does not think ahead.

use crate::programs::puzzles::rules::model::moves::IndexedMove;
use crate::programs::puzzles::rules::model::position::Position;
use crate::programs::puzzles::rules::model::puzzle::Split;
use crate::programs::puzzles::rules::solving::solver::Solver;

/// How bad a move looks: its price, and its biggest pile.
pub fn apparent_cost(split: &Split) -> u8 {
    split.cost + split.most_left()
}

/// The moves that such a player considers: those that could be right, cards that tell something,
/// and ruled-out guesses that plainly leave less. None of them can lose at once.
pub fn tempting_splits(solver: &mut Solver, position: Position) -> Vec<Split> {
    let puzzle = solver.puzzle().clone();
    let mut splits: Vec<_> = if puzzle.shows_what_fits() {
        solver.splits(position)
    } else {
        let fits = |step: &IndexedMove| matches!(*step, IndexedMove::Guess(index) if position.possible.contains(index));
        let steps = puzzle.steps_worth_trying(position).into_iter().filter(fits);
        steps.map(|step| solver.split(position, step)).collect()
    };
    splits.retain(|split| !puzzle.can_lose_at_once(split));
    let hopeful = splits.iter().filter(|split| split.could_be_right(position));
    let least_left = hopeful.map(Split::most_left).min().unwrap_or(u8::MAX);
    splits.retain(|split| match split.step {
        IndexedMove::Ask(_) => split.replies.len() > 1,
        IndexedMove::Guess(_) => split.could_be_right(position) || split.most_left() < least_left,
    });
    splits
}
