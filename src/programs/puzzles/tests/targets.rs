//! The solver against figures that were worked out apart from it.

use super::play::{after, level};
use crate::programs::puzzles::rules::{
    Answer, Attempt, Direction, IndexedMove, Level, Move, Position, Puzzle, Solver,
};

/// How many secrets there are, the target, and the runs of first guesses that keep it.
type Row<'a> = (u8, u8, &'a [(i64, i64)]);

fn check(host: &str, rows: [Row; 8]) {
    for (index, (count, target, runs)) in rows.into_iter().enumerate() {
        let level = level(&format!("{host}-{}", index + 1));
        let puzzle = level.solver().puzzle().clone();
        let start = puzzle.start();
        let mut solver = Solver::new(puzzle.clone());
        assert_eq!((start.possible.count(), solver.cost_needed(start)), (count, target), "{level}");
        let is_best = |number| runs.iter().any(|&(low, high)| (low..=high).contains(&number));
        let best: Vec<_> =
            puzzle.secrets().such_that(is_best).iter().map(IndexedMove::Guess).collect();
        assert_eq!(solver.best_steps(start), best, "{level}");
    }
}

const ANY: &[(i64, i64)] = &[(1, 999)];

#[test]
fn balloons_has_its_targets_and_best_first_guesses() {
    check(
        "balloons",
        [
            (4, 4, &[(1, 1)]),
            (6, 3, &[(3, 3)]),
            (10, 4, &[(4, 4)]),
            (15, 5, &[(5, 5)]),
            (28, 7, &[(7, 7)]),
            (25, 5, &[(11, 11)]),
            (63, 7, &[(22, 22)]),
            (100, 14, &[(9, 14)]),
        ],
    );
}

#[test]
fn warmer_has_its_targets_and_best_first_guesses() {
    check(
        "warmer",
        [
            (4, 3, ANY),
            (5, 3, &[(1, 2), (4, 5)]),
            (9, 4, &[(2, 4), (6, 8)]),
            (10, 4, &[(3, 3), (8, 8)]),
            (18, 5, &[(4, 15)]),
            (20, 5, &[(9, 12)]),
            (30, 6, ANY),
            (35, 6, &[(11, 11), (17, 19), (25, 25)]),
        ],
    );
}

#[test]
fn echo_has_its_targets_and_best_first_guesses() {
    check(
        "echo",
        [
            (4, 3, &[(2, 3)]),
            (7, 4, &[(3, 3), (5, 5)]),
            (11, 5, &[(4, 5), (7, 8)]),
            (12, 5, &[(5, 5), (8, 8)]),
            (18, 6, &[(6, 8), (11, 13)]),
            (20, 6, &[(8, 8), (13, 13)]),
            (33, 7, &[(13, 13), (21, 21)]),
            (54, 8, &[(21, 21), (34, 34)]),
        ],
    );
}

#[test]
fn fibber_has_its_targets_and_best_first_guesses() {
    check(
        "fibber",
        [
            (3, 3, ANY),
            (4, 4, ANY),
            (5, 4, &[(2, 4)]),
            (8, 5, &[(3, 6)]),
            (9, 5, &[(4, 6)]),
            (14, 6, &[(7, 8)]),
            (15, 6, &[(8, 8)]),
            (25, 7, &[(13, 13)]),
        ],
    );
}

#[test]
fn digits_has_its_targets() {
    let sizes = [(6, 3), (12, 3), (20, 4), (30, 4), (24, 4), (60, 4), (56, 5), (120, 5)];
    check("digits", sizes.map(|(codes, target)| (codes, target, ANY)));
}

fn guesses_that_keep_the_target(mut attempt: Attempt) -> Vec<i64> {
    let range = attempt.board().secrets().range();
    let keeps = |&guess: &i64| {
        attempt.play(Move::Guess(guess)).unwrap();
        let is_on_target = attempt.turns().last().unwrap().is_on_target;
        attempt.undo().unwrap();
        is_on_target
    };
    range.filter(keeps).collect()
}

#[test]
fn later_positions_have_their_best_guesses() {
    assert_eq!(guesses_that_keep_the_target(after("warmer-4", &[3])), [7]);
    assert_eq!(guesses_that_keep_the_target(after("echo-4", &[5])), [8, 10]);

    let fibber = after("fibber-5", &[5]);
    assert_eq!(fibber.turns()[0].answer, Answer::Direction(Direction::TooHigh));
    assert_eq!(guesses_that_keep_the_target(fibber), [4]);
}

/// Whether guessing the middle of what is left, or the lower of two, wins against any answers.
fn middle_is_sure_to_win(puzzle: &dyn Puzzle, position: Position, guesses: u8) -> bool {
    let left: Vec<u8> = position.possible.iter().collect();
    if left.is_empty() || guesses == 0 || puzzle.is_dead_end(position) {
        return left.is_empty();
    }
    let replies = puzzle.replies(position, IndexedMove::Guess(left[(left.len() - 1) / 2]));
    replies.iter().all(|reply| middle_is_sure_to_win(puzzle, reply.position, guesses - 1))
}

#[test]
fn guessing_the_middle_misses_the_target_in_25_of_the_32_levels_with_a_range() {
    let hosts = ["balloons-1", "warmer-1", "echo-1", "fibber-1"].map(|name| level(name).host());
    let misses = hosts
        .into_iter()
        .flat_map(Level::all_of)
        .map(|level| level.solver().puzzle().clone())
        .filter(|puzzle| {
            let target = Solver::new(puzzle.clone()).cost_needed(puzzle.start());
            !middle_is_sure_to_win(&**puzzle, puzzle.start(), target)
        });
    assert_eq!(misses.count(), 25);
}
