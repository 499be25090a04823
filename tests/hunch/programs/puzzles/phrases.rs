//! The fixed wording of the puzzles in a terminal, as the manual lists it.

use super::best_moves;
use crate::support::terminal;

#[test]
fn every_phrase_in_the_manual_is_printed() {
    let play = |level: &str, lines: &[&str]| terminal(&format!("#puzzles/{level}"), lines);
    let solve = |level: &str| terminal(&format!("#puzzles/{level}"), &best_moves(level));
    let said = [
        solve("balloons-1"),
        solve("toll-1"),
        solve("toll/7-7"),
        play("balloons-1", &["3"]),
        play("warmer/10", &["7", "7"]),
        play("warmer/10", &["10", "7"]),
        play("warmer/10", &["6", "7"]),
        play("digits/2/5", &[]),
        play("digits/3/3", &["123", "132", "213", "321"]),
        play("clues/3/even", &["ask 1"]),
        play("clues/4/even/not-1", &["ask 1"]),
    ]
    .concat();

    let manual = include_str!("../../../../docs/command-line.md");
    let rows = manual.lines().filter(|line| line.starts_with("| A puzzle"));
    let phrases: Vec<_> = rows.flat_map(|row| row.split('`').skip(1).step_by(2)).collect();
    assert_eq!(phrases.len(), 16);
    let missing: Vec<_> = phrases.iter().filter(|phrase| !said.contains(**phrase)).collect();
    assert!(missing.is_empty(), "{missing:?} in {said}");
}
