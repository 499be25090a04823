//! The nudge, the reasons of hints, the causes that a review finds, and practice at its hard pile.

use super::play::{after, all_levels, follow_hints, legal_moves};
use crate::programs::puzzles::flow::help::{hints, review};
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::rules::{Attempt, Cause, HelpPolicy, Move, PlayError, Reason, Stars};

fn missed(name: &str, numbers: &[i64]) -> Attempt {
    let mut attempt = after(name, numbers);
    follow_hints(&mut attempt);
    attempt
}

#[test]
fn a_review_finds_what_was_wrong_with_the_move() {
    let cases: [(&str, &[i64], Cause); 11] = [
        ("balloons-1", &[3], Cause::LosesAtOnce),
        ("balloons-1", &[1, 2, 3, 1], Cause::MissesSureGuess),
        ("balloons-3", &[4, 2], Cause::ChangesNothing),
        ("balloons-3", &[1], Cause::LeavesBigPile),
        ("balloons-8", &[50], Cause::LeavesHardPile { next: Move::Guess(1), most_left: 48 }),
        ("echo-4", &[6], Cause::PreparesBadly),
        ("fibber-4", &[2], Cause::LeavesHeavyPile),
        ("fibber-4", &[1], Cause::LeavesHeavyPile),
        ("fox-6", &[3], Cause::LetsItEscape),
        ("toll-2", &[2], Cause::CostsTooMuch),
        ("toll-5", &[4], Cause::LeavesDearPile),
    ];
    for (name, numbers, cause) in cases {
        assert_eq!(missed(name, numbers).review().unwrap().cause, cause, "{name} {numbers:?}");
    }
}

#[test]
fn the_hints_of_fibber_fox_and_toll_have_reasons_of_their_own() {
    let reason = |name| after(name, &[]).hint().unwrap().reason;
    assert_eq!(reason("fibber-5"), Reason::BalancesWeight { most_fitting: 4 });
    assert_eq!(reason("fox-1"), Reason::ShutsOut { place: 1 });
    assert_eq!(reason("toll-2"), Reason::CostsLeast { price: 1, rest: 1 });
    assert_eq!(reason("toll-5"), Reason::BalancesCost { price: 5, lower: 5, higher: 5 });
}

#[test]
fn a_nudge_costs_a_star_and_lasts_for_one_move() {
    let mut attempt = after("balloons-3", &[]);
    attempt.nudge().unwrap();
    assert!(attempt.was_nudged());
    assert_eq!(attempt.stars_at_stake(), Some(Stars::Two));
    attempt.play(Move::Guess(4)).unwrap();
    assert!(!attempt.was_nudged());
    let mut counted = Attempt::new(attempt.level().clone(), HelpPolicy::Counted);
    assert_eq!(counted.nudge(), Err(PlayError::AttemptCounts));
}

#[test]
fn every_level_has_whole_words_for_its_nudges_and_reviews() {
    for level in all_levels() {
        let mut attempt = Attempt::new(level.clone(), HelpPolicy::Free);
        let mut said = Vec::new();
        // The last move twice over is a slip with every host.
        let poor = *legal_moves(attempt.board()).iter().rfind(|it| it.guess().is_some()).unwrap();
        for _ in 0..2 {
            _ = attempt.play(poor);
        }
        while let Ok(nudge) = attempt.nudge() {
            said.push(hints::nudge(&attempt, nudge));
            let best = attempt.hint().unwrap().best;
            attempt.play(best).unwrap();
        }
        said.extend(review::in_words(&attempt));
        let named = phrases::better_moves(attempt.board(), attempt.review().unwrap());
        assert!((1..=3).contains(&named.len()), "{level}: {named:?}");
        assert!(said.iter().all(|line| !line.contains(['{', '$'])), "{level}: {said:?}");
    }
}

#[test]
fn practice_starts_at_the_hard_pile_and_leaves_the_attempt_as_it_was() {
    let mut attempt = missed("balloons-3", &[4, 6]);
    let turns = attempt.turns().to_vec();
    let ending = attempt.ending().cloned();
    attempt.begin_practice();
    assert_eq!(attempt.board().possible(), [7, 8, 9, 10]);
    assert_eq!(attempt.stars_at_stake(), None);
    assert_eq!(attempt.undo(), Err(PlayError::NothingToUndo));
    attempt.play(Move::Guess(10)).unwrap();
    attempt.restart().unwrap();
    assert_eq!(attempt.turns(), &turns[..2]);
    attempt.end_practice();
    assert_eq!(attempt.turns(), turns);
    assert_eq!(attempt.ending(), ending.as_ref());
    assert_eq!(attempt.help_policy(), HelpPolicy::Helped);
    assert!(!after("balloons-1", &[3]).can_practise());
}
