//! A best move, and why it is good.

use super::solver::Solver;
use crate::programs::puzzles::rules::model::moves::{IndexedMove, Move};
use crate::programs::puzzles::rules::model::position::Position;
use crate::programs::puzzles::rules::model::puzzle::Split;
use crate::programs::puzzles::rules::model::set::Set;
use crate::programs::puzzles::rules::model::unit::Unit;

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
    /// The secret moves, and only from the guessed place could it have gone to `place`.
    ShutsOut { place: i64 },
    /// The secret moves. The guess keeps it out of no place, but its next move will help.
    Waits,
    /// The guess has a price, and this is what the numbers on each side of it would cost.
    BalancesCost { price: u8, lower: u8, higher: u8 },
    /// The guess has a price, and all that it leaves is on one side of it.
    CostsLeast { price: u8, rest: u8 },
    /// Any other guess that could be right could also lose at once.
    OnlySafeGuess,
    /// So few are left that nothing beats trying them in turn.
    TryEach { left: u8 },
    /// No answer leaves more than `most_fitting` secrets that could still survive a lie.
    BalancesWeight { most_fitting: u8 },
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
        let splits = evenest_first(solver, position);
        let best = &plainest_best(solver, position);
        let most_left = best.most_left();
        let could_be_right = best.could_be_right(position);
        let mut rivals =
            splits.iter().filter(|other| other.step != best.step && other.could_be_right(position));
        let evenest = &splits[0];
        let reason = if best.replies.is_empty() {
            Reason::OnlyOneLeft
        } else if puzzle.has_moving_secret() {
            shut_out(&splits, best).map_or(Reason::Waits, |index| Reason::ShutsOut {
                place: puzzle.secrets().at(index),
            })
        } else if puzzle.unit() == Unit::Coins {
            cost_of_sides(solver, best)
        } else if rivals.all(|rival| puzzle.can_lose_at_once(rival)) {
            Reason::OnlySafeGuess
        } else if could_be_right && cost_needed == left {
            Reason::TryEach { left }
        } else if best.replies.iter().any(|reply| puzzle.has_two_kinds(reply.position)) {
            Reason::BalancesWeight { most_fitting: puzzle.most_needing_no_lie(best) }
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

pub(super) fn evenest_first(solver: &Solver, position: Position) -> Vec<Split> {
    let puzzle = solver.puzzle();
    let mut splits = puzzle.splits(position);
    splits.sort_by_cached_key(|split| {
        (split.most_left(), !split.could_be_right(position), puzzle.most_needing_no_lie(split))
    });
    splits
}

/// Of the best moves, the one that looks best to a player. `position` must not be a dead end.
pub fn plainest_best(solver: &mut Solver, position: Position) -> Split {
    let cost_needed = solver.cost_needed(position);
    evenest_first(solver, position)
        .into_iter()
        .find(|split| solver.can_win_by(split, cost_needed))
        .expect("some step wins for the cost that is needed")
}

/// A place where the secret could be after some other guess, but not after `best`.
fn shut_out(splits: &[Split], best: &Split) -> Option<u8> {
    let places = |split: &Split| {
        split.replies.iter().fold(Set::EMPTY, |places, reply| places | reply.position.possible)
    };
    let reachable = splits.iter().fold(Set::EMPTY, |all, split| all | places(split));
    (reachable - places(best)).lowest()
}

fn cost_of_sides(solver: &mut Solver, best: &Split) -> Reason {
    let price = best.cost;
    let costs: Vec<_> =
        best.replies.iter().map(|reply| solver.cost_needed(reply.position)).collect();
    match costs[..] {
        [lower, higher] => Reason::BalancesCost { price, lower, higher },
        _ => Reason::CostsLeast { price, rest: costs.into_iter().max().unwrap_or_default() },
    }
}
