//! Fox and Toll against figures that were worked out apart from the solver.

use super::play::{after, legal_moves, level, outcome, solution};
use crate::common::code::GameCode;
use crate::common::random::pick;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::hosts::fox::Fox;
use crate::programs::puzzles::rules::recipe_text::write_list;
use crate::programs::puzzles::rules::{Answer, Level, LevelError, Outcome, Stars, Unplayable};

fn check_levels(host: &str, rows: [(usize, &[i64]); 8]) {
    for (number, (target, best)) in (1..).zip(rows) {
        assert_eq!(solution(&format!("{host}-{number}")), (target, best.into()), "{number}");
    }
}

#[test]
fn each_level_has_its_target_and_best_first_guesses() {
    check_levels(
        "fox",
        [
            (2, &[2]),
            (4, &[2, 3]),
            (4, &[1, 2]),
            (6, &[2, 4]),
            (6, &[5]),
            (6, &[6]),
            (8, &[2, 7]),
            (10, &[3]),
        ],
    );
    check_levels(
        "toll",
        [
            (1, &[2]),
            (2, &[1, 3]),
            (2, &[2, 4]),
            (6, &[2, 4]),
            (10, &[3]),
            (16, &[7]),
            (11, &[6]),
            (8, &[9]),
        ],
    );
}

#[test]
fn a_row_of_n_holes_needs_2n_minus_4_guesses() {
    let winding_row = ["ab", "bc", "cd", "dh", "gh", "fg", "ef", "ei", "ij", "jk", "kl"];
    for holes in 3..=12 {
        let recipe = format!("fox/{}", write_list(&winding_row[..holes - 1]));
        assert_eq!(solution(&recipe).0, 2 * holes - 4, "{recipe}");
    }
}

#[test]
fn a_ring_of_two_way_tunnels_cannot_be_solved() {
    for ring in ["ab-bf-ef-ae", "ab-bc-cg-fg-ef-ae", "ab-bc-cd-dh-hl-kl-jk-ij-ei-ae"] {
        let refusal = Level::named(HOSTS, &format!("fox/{ring}"));
        assert_eq!(refusal, Err(LevelError::Unplayable(Unplayable::NoSolution)), "{ring}");
    }
    assert_eq!(solution("fox/a2b-b2f-f2e-e2a").0, 4);
}

/// OEIS A276128, from its second term.
#[test]
fn prices_of_1_to_n_cost_the_published_values() {
    let targets = (2..=15).map(|count| solution(&format!("toll/{}", write_list(1..=count))).0);
    assert_eq!(targets.collect::<Vec<_>>(), [1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 21, 24, 27, 30]);
}

#[test]
fn every_two_coins_over_cost_a_star_and_the_fifth_loses() {
    // The target is 2. Guessing 1 again pays a coin for nothing.
    let after_wasting =
        |coins: usize| outcome(&after("toll-2", &[vec![1; coins + 1], vec![3, 2]].concat()));
    let stars = [Stars::Three, Stars::Two, Stars::Two, Stars::One, Stars::One];
    assert_eq!([0, 1, 2, 3, 4].map(after_wasting), stars.map(|it| Some(Outcome::Solved(it))));
    assert_eq!(outcome(&after("toll-2", &[1; 6])), None);
    assert_eq!(outcome(&after("toll-2", &[1; 7])), Some(Outcome::OverBudget));
}

#[test]
fn the_path_at_the_end_runs_along_tunnels_and_dodges_every_wrong_guess() {
    let rng = &mut GameCode::new("paths").unwrap().rng();
    for level in Level::all_of(level("fox-1").host()) {
        for is_careful in [true, false, false] {
            let mut attempt = after(&level.to_string(), &[]);
            while let Ok(hint) = attempt.hint() {
                let careless = *pick(rng, &legal_moves(attempt.board()));
                attempt.play(if is_careful { hint.best } else { careless }).unwrap();
            }
            let fox = attempt.board().puzzle::<Fox>().unwrap();
            let runs = fox.burrow().runs().map(|(from, to)| [from, to].map(|it| fox.number_of(it)));
            let runs: Vec<_> = runs.collect();
            let reveal = &attempt.ending().unwrap().reveal;
            let misses = attempt.turns().iter().filter(|turn| turn.answer != Answer::Correct);
            assert_eq!(reveal.path.len(), misses.count() + 1, "{level}");
            assert_eq!(reveal.path.last(), Some(&reveal.secret));
            assert!(reveal.path.windows(2).all(|run| runs.contains(&[run[0], run[1]])), "{level}");
            for (turn, &hole) in attempt.turns().iter().zip(&reveal.path) {
                assert_eq!(turn.played.guess() == Some(hole), turn.answer == Answer::Correct);
            }
        }
    }
}
