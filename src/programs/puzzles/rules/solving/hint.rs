//! A best move, and why it is good.

use super::solver::Solver;
use crate::programs::puzzles::rules::model::host::{Reply, most_left};
use crate::programs::puzzles::rules::model::moves::{IndexedMove, Move};
use crate::programs::puzzles::rules::model::position::Position;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    pub best: Move,
    pub reason: Reason,
    /// Best play wins in this many more guesses, this one included. They may not all be left.
    pub guesses_needed: u8,
}

/// Why a hint's move is good: the first variant that is true of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// Nothing else fits.
    OnlyOneLeft,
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
    /// The hint for `position`, which must not be lost.
    pub(crate) fn at(solver: &mut Solver, position: Position) -> Self {
        let puzzle = solver.puzzle().clone();
        let guesses_needed = solver.guesses_needed(position);
        let possible = position.possible();
        let mut options: Vec<(IndexedMove, Vec<Reply>)> = puzzle
            .steps()
            .into_iter()
            .map(|step| (step, puzzle.fitting_replies(position, step)))
            .collect();
        let could_be_right =
            |step| matches!(step, IndexedMove::Guess(index) if possible.contains(index));
        // Of the best moves, prefer the one that looks best to a player.
        options.sort_by_cached_key(|(step, replies)| (most_left(replies), !could_be_right(*step)));
        let (step, replies) = options
            .iter()
            .find(|(_, replies)| solver.can_win_after(replies, guesses_needed - 1))
            .expect("some step wins in the guesses that are needed");

        let can_lose = |replies: &[Reply]| replies.iter().any(|reply| reply.position.is_lost());
        let mut rivals =
            options.iter().filter(|(other, _)| other != step && could_be_right(*other));
        let (evenest, evenest_replies) = &options[0];
        let reason = if replies.is_empty() {
            Reason::OnlyOneLeft
        } else if rivals.all(|(_, replies)| can_lose(replies)) {
            Reason::OnlySafeGuess
        } else if could_be_right(*step) && guesses_needed == possible.count() {
            Reason::TryEach { left: possible.count() }
        } else if replies.len() == 1 {
            Reason::PreparesNext
        } else if matches!(step, IndexedMove::Guess(_)) && !could_be_right(*step) {
            Reason::RuledOutButSplits { most_left: most_left(replies) }
        } else if most_left(replies) == most_left(evenest_replies) {
            Reason::SmallestWorstCase { most_left: most_left(replies) }
        } else {
            Reason::LooksAhead { tempting: puzzle.move_of(*evenest) }
        };
        Self { best: puzzle.move_of(*step), reason, guesses_needed }
    }
}
