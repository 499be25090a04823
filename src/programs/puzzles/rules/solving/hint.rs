//! A best move, and why it is good.

use super::solver::Solver;
use crate::programs::puzzles::rules::model::moves::{IndexedMove, Move};
use crate::programs::puzzles::rules::model::position::Position;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    pub best: Move,
    pub reason: Reason,
    /// What best play costs from here, this move included. It may be more than is left.
    pub cost_needed: u8,
}

/// Why a hint's move is good: the first variant that is true of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// Nothing else fits.
    OnlyOneLeft,
    /// The size of the piles says little with this host, but the move wins for the least.
    CostsLeast,
    /// Any other guess that could be right could also lose at once.
    OnlySafeGuess,
    /// So few are left that nothing beats trying them in turn.
    TryEach { left: u8 },
    /// The move's own answer tells little, but it makes the next guess's answer tell enough.
    PreparesNext,
    /// The guess cannot be right, but no answer leaves more than `most_left`.
    RuledOutButSplits { most_left: u8 },
    /// No move has a smaller worst case.
    SmallestWorstCase { most_left: u8 },
    /// `tempting` has a smaller worst case, but what it leaves takes more guesses.
    LooksAhead { tempting: Move },
}

impl Hint {
    /// The hint for `position`, which must not be a dead end.
    pub(crate) fn at(solver: &mut Solver, position: Position) -> Self {
        let puzzle = solver.puzzle().clone();
        let cost_needed = solver.cost_needed(position);
        let left = position.possible.count();
        let mut splits = puzzle.splits(position);
        // Of the best moves, prefer the one that looks best to a player.
        splits.sort_by_cached_key(|split| (split.most_left(), !split.could_be_right(position)));
        let best = splits
            .iter()
            .find(|split| solver.can_win_by(split, cost_needed))
            .expect("some step wins for the cost that is needed");

        let most_left = best.most_left();
        let could_be_right = best.could_be_right(position);
        let mut rivals =
            splits.iter().filter(|other| other.step != best.step && other.could_be_right(position));
        let evenest = &splits[0];
        let reason = if best.replies.is_empty() {
            Reason::OnlyOneLeft
        } else if !puzzle.can_try_each() {
            Reason::CostsLeast
        } else if rivals.all(|rival| puzzle.can_lose_at_once(rival)) {
            Reason::OnlySafeGuess
        } else if could_be_right && cost_needed == left {
            Reason::TryEach { left }
        } else if best.replies.len() == 1 {
            Reason::PreparesNext
        } else if matches!(best.step, IndexedMove::Guess(_)) && !could_be_right {
            Reason::RuledOutButSplits { most_left }
        } else if most_left == evenest.most_left() {
            Reason::SmallestWorstCase { most_left }
        } else {
            Reason::LooksAhead { tempting: puzzle.move_of(evenest.step) }
        };
        Self { best: puzzle.move_of(best.step), reason, cost_needed }
    }
}
