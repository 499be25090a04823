//! Skill through the real referees, against what play at random and best play come to.

use jiff::civil::Date;
use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;

use crate::common::assignment::{Assignment, Judge, Round};
use crate::programs::CATALOGUE;
use crate::programs::class::flow::reading;
use crate::programs::class::rules::formats::code;

fn first_judge(entry: &str, choices: &[&str]) -> Box<dyn Judge> {
    let referee = CATALOGUE.referee_of(entry).unwrap();
    let choices: Vec<_> = choices.iter().map(|choice| choice.to_string()).collect();
    let set_up = (referee.read)(&choices, Date::ZERO).unwrap();
    let code = code::fresh_seed(&mut ChaCha12Rng::seed_from_u64(1));
    let game = Assignment { kind: referee.kind, code, allows_hints: false, set_up };
    reading::judges(&game, CATALOGUE).remove(0)
}

/// Tries each of `moves` after `earlier`, and checks the chance against the share that were best.
#[track_caller]
fn assert_chance(judge: &mut dyn Judge, earlier: &[i64], moves: impl Iterator<Item = i64>) -> f64 {
    let rate = |next| {
        let round = Round { moves: [earlier, &[next]].concat(), was_helped: false };
        judge.rate(&round).unwrap()[earlier.len()]
    };
    let rated: Vec<_> = moves.map(rate).collect();
    let share = rated.iter().filter(|it| it.was_best).count() as f64 / rated.len() as f64;
    assert!(rated.iter().all(|it| it.chance == share), "{share}: {rated:?}");
    share
}

#[test]
fn the_chance_of_a_guess_is_the_share_of_best_ones_among_what_fits() {
    assert_eq!(assert_chance(&mut *first_judge("classic", &["1"]), &[], 1..=10), 0.4);
    let mut halving = first_judge("custom", &["1", "100", "7", "1"]);
    assert_eq!(assert_chance(&mut *halving, &[], 1..=100), 0.28);
    let mut balloons = first_judge("puzzles", &["balloons-3"]);
    assert_eq!(assert_chance(&mut *balloons, &[], 1..=10), 0.1);
}

#[test]
fn a_move_after_a_slip_can_be_best_from_where_it_was_played() {
    // 1 misses the target, and is too low.
    let mut balloons = first_judge("puzzles", &["balloons-3"]);
    assert!(assert_chance(&mut *balloons, &[1], 2..=10) > 0.0);
}

#[test]
fn random_play_includes_the_cards_that_split() {
    // Each of 1 to 6 is a factor of 60, so the last card splits nothing.
    let mut clues = first_judge("puzzles", &["clues/6/even-prime-factor60"]);
    assert!(assert_chance(&mut *clues, &[], (1..=6).chain([-1, -2])) > 0.0);
}
