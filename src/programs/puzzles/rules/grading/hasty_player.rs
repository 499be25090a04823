//! The exact chance that a hasty player meets the target. That player draws among the tempting
//! moves, and favours those that look best.

use super::glance::{apparent_cost, tempting_splits};
use crate::programs::puzzles::rules::model::position::Position;
use crate::programs::puzzles::rules::model::puzzle::Split;
use crate::programs::puzzles::rules::solving::adversary::hardest_replies;
use crate::programs::puzzles::rules::solving::solver::{PositionMap, Solver};

/// Where the player is not shown what fits, the chance that one digit of a guess is checked well
/// against one earlier answer.
const CHANCE_TO_HEED_A_DIGIT: f64 = 0.9;
/// Past this many positions, one best move stands for all the others, so that no puzzle takes long.
/// Only the largest, with the most to spare, get there.
const MOST_EXACT_POSITIONS: usize = 400;

/// `guesses` is the length of a best line of play.
pub fn chance_of_target(solver: &mut Solver, guesses: usize) -> f64 {
    let puzzle = solver.puzzle().clone();
    let chance = chance_from(solver, puzzle.start(), &mut PositionMap::default());
    if puzzle.shows_what_fits() {
        return chance;
    }
    let given = puzzle.facts().len();
    let answers_to_heed: usize = (given..given + guesses).sum();
    let digits = puzzle.secrets().range().end().to_string().len();
    chance * CHANCE_TO_HEED_A_DIGIT.powi((answers_to_heed * digits) as i32)
}

/// The host gives its hardest answer, so only best moves keep the target. Each leads to a position
/// that needs less, and so none repeats.
fn chance_from(solver: &mut Solver, position: Position, known: &mut PositionMap<f64>) -> f64 {
    let position = solver.puzzle().simplest(position);
    if let Some(&chance) = known.get(&position) {
        return chance;
    }
    if solver.has_given_up() {
        return 0.0;
    }
    let needed = solver.cost_needed(position);
    if solver.puzzle().can_try_each() && needed == position.possible.count() {
        // Every tempting move rules out at least one secret, and that is enough.
        return 1.0;
    }
    let splits = tempting_splits(solver, position);
    let least = splits.iter().map(apparent_cost).min().unwrap_or(0);
    let weight = |split: &Split| (1.0 + f64::from(apparent_cost(split) - least)).powi(-2);
    let mut winning = 0.0;
    let mut latest = None;
    for split in &splits {
        if solver.can_win_by(split, needed) {
            let after = match latest {
                Some(chance) if known.len() > MOST_EXACT_POSITIONS => chance,
                _ => chance_after(solver, split, known),
            };
            winning += weight(split) * after;
            latest = Some(after);
        }
    }
    let chance = winning / splits.iter().map(weight).sum::<f64>();
    known.insert(position, chance);
    chance
}

fn chance_after(solver: &mut Solver, split: &Split, known: &mut PositionMap<f64>) -> f64 {
    let replies = hardest_replies(solver, split);
    if replies.is_empty() {
        return 1.0;
    }
    let chances = replies.iter().map(|reply| chance_from(solver, reply.position, known));
    chances.sum::<f64>() / replies.len() as f64
}
