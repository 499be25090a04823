//! Short ways to open and play puzzles.

use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::{Attempt, Board, HelpPolicy, Level, Move, Outcome};

pub fn level(name: &str) -> Level {
    Level::named(HOSTS, name).unwrap()
}

pub fn all_levels() -> impl Iterator<Item = Level> {
    HOSTS.iter().flat_map(Level::all_of)
}

/// The target, and every first move that keeps it.
pub fn solution(name: &str) -> (usize, Vec<i64>) {
    let mut attempt = after(name, &[]);
    (attempt.target(), attempt.moves_on_target().into_iter().map(Move::number).collect())
}

pub fn guesses(numbers: &[i64]) -> Vec<Move> {
    numbers.iter().copied().map(Move::Guess).collect()
}

pub fn after(name: &str, numbers: &[i64]) -> Attempt {
    Attempt::replay(level(name), HelpPolicy::Free, guesses(numbers)).unwrap()
}

pub fn legal_moves(board: Board) -> Vec<Move> {
    let cards = board.hand().filter(|held| held.answer.is_none()).map(|held| held.ask);
    board.tiles().map(|(number, _)| Move::Guess(number)).chain(cards).collect()
}

pub fn outcome(attempt: &Attempt) -> Option<Outcome> {
    attempt.ending().map(|ending| ending.outcome)
}

pub fn follow_hints(attempt: &mut Attempt) {
    while let Ok(hint) = attempt.hint() {
        attempt.play(hint.best).unwrap();
    }
}
