//! What the stages show.

use super::play::{after, follow_hints};
use crate::programs::puzzles::hosts::balloons::balloons_left;
use crate::programs::puzzles::hosts::echo::unanswered_guess;
use crate::programs::puzzles::hosts::warmer::{Halfway, halfway};
use crate::programs::puzzles::rules::{Answer, Card, Move};

#[test]
fn too_high_pops_a_balloon() {
    let attempt = after("balloons-3", &[9]);
    assert_eq!(balloons_left(attempt.board_before(0)), Some(2));
    assert_eq!(balloons_left(attempt.board()), Some(1));
}

#[test]
fn warmers_line_lies_half_way_between_the_last_guess_and_the_next() {
    let attempt = after("warmer-4", &[3]);
    let board = attempt.board();
    assert_eq!(halfway(board, 7), Some(Halfway { line: 5.0, is_warmer_above: true }));
    assert_eq!(halfway(board, 2), Some(Halfway { line: 2.5, is_warmer_above: false }));
    assert_eq!([3, 11, i64::MAX].map(|guess| halfway(board, guess)), [None; 3]);
    let forecasts = board.forecast(board.read_guess(" 7").unwrap()).unwrap();
    assert_eq!(
        forecasts.into_iter().map(|it| (it.answer, it.left)).collect::<Vec<_>>(),
        [
            (Answer::Warmer, vec![6, 8, 9, 10]),
            (Answer::Colder, vec![1, 2, 4]),
            (Answer::JustAsFar, vec![5]),
        ]
    );
}

#[test]
fn echo_owes_an_answer_to_the_last_guess_until_the_number_is_found() {
    let mut attempt = after("echo-4", &[5, 8]);
    assert_eq!(unanswered_guess(attempt.board()), Some(8));
    follow_hints(&mut attempt);
    assert_eq!(unanswered_guess(attempt.board()), None);
}

#[test]
fn a_card_keeps_its_answer() {
    let mut attempt = after("clues-1", &[]);
    attempt.play(attempt.board().read_card("3").unwrap()).unwrap();
    let hand: Vec<_> = attempt.board().hand().map(|held| (held.card, held.answer)).collect();
    assert_eq!(hand, [(Card::Even, None), (Card::Prime, None), (Card::Square, Some(false))]);
    assert_eq!(attempt.turns()[0].played, Move::Ask(3));
}
