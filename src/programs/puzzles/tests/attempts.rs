//! Stars, Undo, Hint, Restart, the review and replays.

use proptest::prelude::*;
use sha2::{Digest, Sha256};

use super::play::{after, all_levels, follow_hints, guesses, legal_moves, level, outcome};
use crate::common::parsing::number::NumberError;
use crate::programs::puzzles::rules::{
    Answer, Attempt, Direction, GuessError, HelpPolicy, Move, Outcome, PlayError, Reason, Stars,
};

#[test]
fn each_guess_past_the_target_costs_a_star_and_the_third_loses() {
    let result = |numbers: &[i64]| outcome(&after("balloons-1", numbers));
    assert_eq!(result(&[1, 2, 3, 4]), Some(Outcome::Solved(Stars::Three)));
    assert_eq!(result(&[1, 1, 2, 3, 4]), Some(Outcome::Solved(Stars::Two)));
    assert_eq!(result(&[1, 1, 1, 2, 3, 4]), Some(Outcome::Solved(Stars::One)));
    assert_eq!(result(&[1, 1, 1, 1, 2]), None);
    assert_eq!(result(&[1, 1, 1, 1, 2, 3]), Some(Outcome::OverBudget));
}

#[test]
fn popping_the_last_balloon_loses_at_once() {
    let mut attempt = after("balloons-1", &[2]);
    assert_eq!(outcome(&attempt), Some(Outcome::DeadEnd));
    assert_eq!((attempt.ending().unwrap().reveal.secret, attempt.stars_at_stake()), (1, None));
    assert_eq!(attempt.play(Move::Guess(1)), Err(PlayError::AttemptOver));
    assert_eq!(attempt.hint(), Err(PlayError::AttemptOver));
}

#[test]
fn hint_and_undo_limit_an_attempt_to_two_stars_and_restart_is_free() {
    let mut attempt = after("echo-2", &[]);
    assert_eq!(attempt.undo(), Err(PlayError::NothingToUndo));
    assert_eq!(attempt.stars_at_stake(), Some(Stars::Three));
    follow_hints(&mut attempt);
    assert_eq!(outcome(&attempt), Some(Outcome::Solved(Stars::Two)));

    attempt.restart().unwrap();
    attempt.play(Move::Guess(1)).unwrap();
    assert_eq!(attempt.stars_at_stake(), Some(Stars::Three));
    attempt.undo().unwrap();
    assert_eq!((attempt.turns().len(), attempt.stars_at_stake()), (0, Some(Stars::Two)));
}

#[test]
fn an_attempt_that_counts_has_no_help_until_it_is_over() {
    let mut attempt =
        Attempt::replay(level("balloons-1"), HelpPolicy::Counted, guesses(&[1])).unwrap();
    assert_eq!(attempt.hint(), Err(PlayError::AttemptCounts));
    assert_eq!(attempt.undo(), Err(PlayError::AttemptCounts));
    assert_eq!(attempt.restart(), Err(PlayError::AttemptCounts));
    attempt.play(Move::Guess(4)).unwrap();
    attempt.restart().unwrap();
    assert_eq!(attempt.help_policy(), HelpPolicy::Free);
}

#[test]
fn the_review_names_the_first_slip_and_play_can_go_on_from_there() {
    let mut attempt = after("warmer-4", &[3, 6, 1, 1, 1, 1]);
    let review = attempt.ending().unwrap().review.clone().unwrap();
    assert_eq!((review.turn, review.played), (1, Move::Guess(6)));
    assert_eq!(review.better, guesses(&[7]));
    assert_eq!(attempt.board_before(review.turn).possible().len(), 9);
    attempt.undo_from(review.turn).unwrap();
    assert_eq!(
        (attempt.moves().collect(), attempt.help_policy()),
        (guesses(&[3]), HelpPolicy::Helped)
    );
    assert_eq!(attempt.ending(), None);
}

#[test]
fn a_hint_says_why_its_move_is_good() {
    let hint = |name, numbers: &[i64]| {
        let hint = after(name, numbers).hint().unwrap();
        (hint.best, hint.reason)
    };
    assert_eq!(hint("balloons-1", &[1, 2, 3]), (Move::Guess(4), Reason::OnlyOneLeft));
    assert_eq!(hint("balloons-1", &[]), (Move::Guess(1), Reason::OnlySafeGuess));
    assert_eq!(hint("fibber-1", &[]), (Move::Guess(2), Reason::TryEach { left: 3 }));
    assert_eq!(hint("echo-4", &[]), (Move::Guess(5), Reason::PreparesNext));
    assert_eq!(hint("clues-5", &[]), (Move::Ask(5), Reason::SmallestWorstCase { most_left: 8 }));
    let tempting = Move::Guess(5);
    assert_eq!(hint("balloons-3", &[]), (Move::Guess(4), Reason::LooksAhead { tempting }));
    assert_eq!(
        hint("warmer-4", &[1, 8, 10]),
        (Move::Guess(2), Reason::RuledOutButSplits { most_left: 1 })
    );
}

#[test]
fn a_refused_move_names_its_cause_and_costs_nothing() {
    let outside = |text: &str, high| NumberError::OutOfRange(format!("\"{text}\""), 1..=high);
    let mut clues = Attempt::replay(level("clues-1"), HelpPolicy::Free, [Move::Ask(2)]).unwrap();
    assert_eq!(clues.play(Move::Ask(2)), Err(PlayError::CardAlreadyAsked(2)));
    assert_eq!(clues.play(Move::Ask(0)), Err(PlayError::Card(outside("0", 3))));
    let too_high = PlayError::Guess(GuessError::Number(outside("7", 6)));
    assert_eq!(clues.play(Move::Guess(7)), Err(too_high));
    assert_eq!(clues.turns().len(), 1);

    let mut digits = after("digits-1", &[]);
    assert_eq!(digits.play(Move::Ask(1)), Err(PlayError::NoCards));
    assert_eq!(digits.play(Move::Guess(22)), Err(PlayError::Guess(GuessError::RepeatedDigit(2))));
}

#[test]
fn ties_are_drawn_the_same_in_every_release() {
    let middles =
        [("fibber-1", 2), ("fibber-3", 3), ("fibber-5", 5), ("fibber-7", 8), ("fibber-8", 13)];
    let drawn = middles.map(|(name, middle)| after(name, &[middle]).turns()[0].answer);
    let [high, low] = [Direction::TooHigh, Direction::TooLow].map(Answer::Direction);
    assert_eq!(drawn, [high, high, high, low, high]);
}

#[test]
fn every_level_answers_the_same_moves_alike_in_every_release() {
    let mut transcript = Sha256::new();
    for level in all_levels().take(48) {
        let mut attempt = Attempt::new(level.clone(), HelpPolicy::Free);
        while attempt.ending().is_none() {
            let moves = legal_moves(attempt.board());
            let next = moves[(moves.len() / 2 + attempt.turns().len() * 2) % moves.len()];
            attempt.play(next).unwrap();
            transcript.update(format!("{:?}", attempt.board().possible()));
        }
        transcript.update(attempt.ending().unwrap().reveal.secret.to_string());
    }
    assert_eq!(
        transcript.finalize()[..4],
        [44, 243, 107, 229],
        "a saved attempt would replay differently"
    );
}

#[test]
fn an_endless_list_of_moves_is_refused() {
    let replayed =
        Attempt::replay(level("echo-1"), HelpPolicy::Free, std::iter::repeat(Move::Guess(1)));
    assert_eq!(replayed.err(), Some(PlayError::AttemptOver));
}

/// `Attempt` is held in a Bevy resource, so it must be `Send` and `Sync`.
const _: () = {
    const fn is_send_and_sync<T: Send + Sync>() {}
    is_send_and_sync::<Attempt>();
};

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        8 => (0..14i64).prop_map(Move::Guess),
        2 => (0..6u8).prop_map(Move::Ask),
        1 => any::<i64>().prop_map(Move::Guess),
        1 => any::<u8>().prop_map(Move::Ask),
    ]
}

proptest! {
    #![proptest_config(crate::common::seeded(120))]

    #[test]
    fn a_replay_restores_any_attempt(
        host in prop::sample::select(&["balloons", "warmer", "echo", "fibber", "digits", "clues", "fox", "toll"]),
        actions in prop::collection::vec(prop::option::weighted(0.85, any_move()), 0..20),
    ) {
        let mut attempt = after(&format!("{host}-3"), &[]);
        for action in actions {
            _ = match action {
                Some(next) => attempt.play(next).map(drop),
                None => attempt.undo(),
            };
        }
        let restored = Attempt::replay(attempt.level().clone(), attempt.help_policy(), attempt.moves()).unwrap();
        prop_assert_eq!(restored.turns(), attempt.turns());
        prop_assert_eq!(restored.ending(), attempt.ending());
    }
}
