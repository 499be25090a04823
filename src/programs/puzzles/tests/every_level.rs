//! What must hold in each of the levels.

use super::play::{all_levels, follow_hints, legal_moves, outcome};
use super::referee::Referee;
use crate::common::code::GameCode;
use crate::common::random::pick;
use crate::programs::puzzles::rules::{Attempt, Fit, HelpPolicy, Move, Outcome, Stars};

#[test]
fn best_play_earns_three_stars_in_exactly_the_target() {
    for level in all_levels() {
        let mut attempt = Attempt::new(level.clone(), HelpPolicy::Free);
        follow_hints(&mut attempt);
        let best: Vec<Move> = attempt.moves().collect();
        attempt.restart().unwrap();
        best.iter().for_each(|&next| _ = attempt.play(next).unwrap());
        assert_eq!(outcome(&attempt), Some(Outcome::Solved(Stars::Three)), "{level}");
        assert_eq!(attempt.spent(), attempt.target(), "{level}");
        let ending = attempt.ending().unwrap();
        assert_eq!(ending.review, None);
        assert_eq!(ending.earns_idea_card, matches!(level.number(), Some(4 | 8)));
    }
}

/// To beat the target, some move would have to save more than the one guess that it costs.
#[test]
fn no_move_on_the_way_to_the_target_beats_it() {
    for level in all_levels() {
        let mut attempt = Attempt::new(level.clone(), HelpPolicy::Free);
        while let Ok(best) = attempt.hint().map(|hint| hint.best) {
            for next in legal_moves(attempt.board()) {
                attempt.play(next).unwrap();
                if !matches!(outcome(&attempt), Some(Outcome::DeadEnd | Outcome::OverBudget)) {
                    let needed = attempt.hint().map_or(0, |hint| usize::from(hint.cost_needed));
                    assert!(attempt.spent() + needed >= attempt.target(), "{level} {next:?}");
                }
                attempt.undo().unwrap();
            }
            attempt.play(best).unwrap();
        }
    }
}

#[test]
fn the_tiles_show_what_the_answers_imply_and_the_number_named_fits_them_all() {
    // The fox moves, so its tiles are checked against brute force instead.
    for level in all_levels().filter(|level| level.host().name != "fox") {
        let mut rng = GameCode::new(&level.to_string()).unwrap().rng();
        let mut attempt = Attempt::new(level.clone(), HelpPolicy::Free);
        let referee = Referee::new(&level, attempt.board());
        for is_careless in [true, false, true, false] {
            attempt.restart().unwrap();
            while attempt.ending().is_none() {
                let careless = *pick(&mut rng, &legal_moves(attempt.board()));
                let hopeful = Move::Guess(*pick(&mut rng, &attempt.board().possible()));
                attempt.play(if is_careless { careless } else { hopeful }).unwrap();
                for (secret, fit) in attempt.board().tiles() {
                    let implied = match referee.lie_needed(secret, attempt.turns()) {
                        Some(None) => Fit::Fits,
                        Some(Some(_)) => Fit::FitsIfLied,
                        None => Fit::RuledOut,
                    };
                    assert_eq!(fit, implied, "{level}: {secret} after {:?}", attempt.turns());
                }
            }
            let reveal = attempt.ending().unwrap().reveal.clone();
            assert_eq!(referee.lie_needed(reveal.secret, attempt.turns()), Some(reveal.lie));
            assert!(
                outcome(&attempt) == Some(Outcome::DeadEnd) || attempt.spent() >= attempt.target()
            );
        }
    }
}
