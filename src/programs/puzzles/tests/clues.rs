//! Clues' levels are chosen to meet conditions.

use std::sync::Arc;

use super::play::level;
use crate::programs::puzzles::rules::{IndexedMove, Level, Position, Puzzle, Solver};

fn levels() -> impl Iterator<Item = Arc<dyn Puzzle>> {
    Level::all_of(level("clues-1").host()).map(|level| level.solver().puzzle().clone())
}

#[test]
fn the_levels_grow_from_6_numbers_and_3_cards_to_32_and_8() {
    let sizes = levels().map(|clues| {
        let target = Solver::new(clues.clone()).cost_needed(clues.start());
        (clues.secrets().all().count(), clues.hand().len(), target)
    });
    assert_eq!(
        sizes.collect::<Vec<_>>(),
        [
            (6, 3, 4),
            (8, 4, 4),
            (12, 4, 5),
            (14, 5, 5),
            (16, 5, 5),
            (20, 6, 6),
            (24, 7, 6),
            (32, 8, 7)
        ]
    );
}

#[test]
fn from_level_3_at_most_a_third_of_the_first_moves_keep_the_target() {
    for clues in levels().skip(2) {
        let best = Solver::new(clues.clone()).best_steps(clues.start());
        assert!(best.len() * 3 <= clues.steps().len(), "{best:?}");
    }
}

/// The guesses needed by always playing the evenest card, with the luckiest choice among equals.
fn needed_by_even_splits(clues: &dyn Puzzle, position: Position) -> u8 {
    let splits: Vec<_> = (0..clues.hand().len() as u8)
        .map(|card| clues.replies(position, IndexedMove::Ask(card)))
        .collect();
    let smaller_part =
        |card: usize| splits[card].iter().map(|it| it.position.possible.count()).min();
    let evenest = (0..splits.len()).map(smaller_part).max().unwrap();
    if evenest == Some(0) {
        return position.possible.count();
    }
    let needed = |card: usize| {
        splits[card].iter().map(|reply| 1 + needed_by_even_splits(clues, reply.position)).max()
    };
    (0..splits.len()).filter(|&card| smaller_part(card) == evenest).flat_map(needed).min().unwrap()
}

#[test]
fn always_playing_the_evenest_card_misses_the_target_in_four_levels() {
    let misses = (1..).zip(levels()).filter(|(_, clues)| {
        let target = Solver::new(clues.clone()).cost_needed(clues.start());
        needed_by_even_splits(&**clues, clues.start()) > target
    });
    assert_eq!(misses.map(|(number, _)| number).collect::<Vec<_>>(), [4, 6, 7, 8]);
}
