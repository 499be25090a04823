//! The words for hosts, answers and cards. A host's own are chosen by its name.

use crate::common::words::t;
use crate::programs::puzzles::rules::{
    Answer, Attempt, Board, Card, Direction, Fit, Host, Level, Move, Review, Stars, Turn, Unit,
};
use crate::shell::clock::calendar::day_in_words;
use crate::shell::dialog::Tone;

/// A review that named every better move would be a list to copy from.
pub const MOST_BETTER_MOVES: usize = 3;

pub fn host(host: &Host) -> String {
    t!("puzzle-host", host = host.name)
}

pub fn motto(host: &Host) -> String {
    t!("puzzle-motto", host = host.name)
}

/// The host's own rule, and then what every host shares.
pub fn rules(host: &Host) -> [String; 2] {
    [t!("puzzle-rule", host = host.name), t!("puzzle-no-secret")]
}

pub fn level(level: &Level) -> String {
    let host = host(level.host());
    match (level.day(), level.number()) {
        (Some(day), _) => t!("puzzle-of-day", host, day = day_in_words(day)),
        (_, Some(number)) => t!("puzzle-level", host, number),
        (None, None) => host,
    }
}

/// A cost, such as "4 guesses" or "1 coin".
pub fn amount(unit: Unit, count: usize) -> String {
    match unit {
        Unit::Guesses => t!("puzzle-guesses", count),
        Unit::Coins => t!("puzzle-coins", count),
    }
}

pub fn target(attempt: &Attempt) -> String {
    t!("puzzle-target", amount = amount(attempt.unit(), attempt.target()))
}

pub fn target_and_stars(attempt: &Attempt) -> String {
    t!("puzzle-target-earns", amount = amount(attempt.unit(), attempt.target()))
}

pub fn spent(attempt: &Attempt) -> String {
    let used = attempt.spent();
    let target = attempt.target();
    match attempt.unit() {
        Unit::Guesses => t!("puzzle-used", used, target),
        Unit::Coins => t!("puzzle-paid", used, target),
    }
}

pub fn solved(attempt: &Attempt, stars: Stars) -> String {
    solved_for(attempt.unit(), attempt.spent(), stars.count())
}

pub fn solved_for(unit: Unit, count: usize, stars: u8) -> String {
    let stars = t!("puzzle-stars", count = stars);
    match unit {
        Unit::Guesses => t!("puzzle-solved", count, stars),
        Unit::Coins => t!("puzzle-solved-for-coins", count, stars),
    }
}

pub fn request(board: Board) -> String {
    let range = board.secrets().range();
    match board.secrets().code_shape() {
        Some(shape) => t!(
            "puzzle-guess-code",
            length = shape.length,
            low = shape.digits.start(),
            high = shape.digits.end()
        ),
        None => t!("puzzle-guess-number", low = range.start(), high = range.end()),
    }
}

/// A reminder of what bears on the next guess, such as the balloons left, if anything does.
pub fn reminder(attempt: &Attempt) -> Option<String> {
    let board = attempt.board();
    let host = attempt.level().host().name;
    let remembered = board.reminder().map(|number| t!("puzzle-reminder", host, number));
    let has_cards = board.hand().any(|held| held.answer.is_none());
    remembered.or(has_cards.then(|| t!("puzzle-pick-a-card")))
}

pub fn direction(guess: i64, direction: Direction) -> String {
    match direction {
        Direction::TooHigh => t!("guess-too-high", guess),
        Direction::TooLow => t!("guess-too-low", guess),
    }
}

/// The host's answer in words. A late answer takes two lines.
pub fn answer(turn: &Turn) -> String {
    answer_to(turn.played, turn.answer)
}

pub fn answer_to(played: Move, answer: Answer) -> String {
    let guess = played.guess().unwrap_or_default();
    let not_it = || t!("puzzle-not-it", guess);
    match answer {
        Answer::Correct => t!("guess-correct", guess),
        Answer::NotIt => not_it(),
        Answer::Direction(way) => direction(guess, way),
        Answer::Late { guess, direction: way } => [not_it(), direction(guess, way)].join("\n"),
        Answer::Warmer => t!("puzzle-warmer", guess),
        Answer::Colder => t!("puzzle-colder", guess),
        Answer::JustAsFar => t!("puzzle-just-as-far", guess),
        Answer::Places { in_place, out_of_place } => t!("puzzle-places", in_place, out_of_place),
        Answer::Clue { card, is_true: true } => t!("puzzle-clue-yes", question = question(card)),
        Answer::Clue { card, is_true: false } => t!("puzzle-clue-no", question = question(card)),
    }
}

/// Like `answer`, but adds the guess where the answer leaves it out.
pub fn answer_in_full(turn: &Turn, board: Board) -> String {
    match turn.answer {
        Answer::Places { .. } => {
            t!("labelled", name = played(board, turn.played), value = answer(turn))
        }
        _ => answer(turn),
    }
}

/// A few moves that would have kept the target within reach. The review's own choice is first.
pub fn better_moves(board: Board, review: &Review) -> Vec<String> {
    let others = review.better.iter().copied().filter(|&other| other != review.best.played);
    let named = [review.best.played].into_iter().chain(others).take(MOST_BETTER_MOVES);
    named.map(|better| played(board, better)).collect()
}

pub fn tone(turn: &Turn) -> Tone {
    match turn.direction() {
        Some((_, Direction::TooHigh)) => Tone::TooHigh,
        Some((_, Direction::TooLow)) => Tone::TooLow,
        None => Tone::Plain,
    }
}

pub fn question(card: Card) -> String {
    let (card, number) = card.kind();
    t!("puzzle-card-question", card, number)
}

pub fn meaning(card: Card) -> String {
    let (card, number) = card.kind();
    t!("puzzle-card-meaning", card, number)
}

/// A move in words: a number, or a card's question in quotes.
pub fn played(board: Board, played: Move) -> String {
    match board.hand().find(|held| held.ask == played) {
        Some(held) => t!("puzzle-card-quoted", question = question(held.card)),
        None => played.guess().unwrap_or_default().to_string(),
    }
}

/// Groups rising numbers into runs, such as "1 to 4", "6" and "7". Codes make no runs.
pub fn runs(board: Board, numbers: &[i64]) -> Vec<String> {
    let is_range = board.secrets().code_shape().is_none();
    let words = |run: &[i64]| match run {
        [low, _, .., high] => vec![t!("range", low, high)],
        _ => run.iter().map(i64::to_string).collect(),
    };
    numbers.chunk_by(|one, next| is_range && one + 1 == *next).flat_map(words).collect()
}

/// What the answers so far come to: the numbers that fit, or else just the answers, where working
/// that out is the puzzle.
pub fn state_of_play(board: Board) -> Vec<String> {
    if board.shows_what_fits() {
        return remaining_numbers(board);
    }
    let row = |turn: &Turn| {
        let Answer::Places { in_place, out_of_place } = turn.answer else { return None };
        let value = t!("digits-row", in_place, out_of_place);
        Some(t!("labelled", name = played(board, turn.played), value))
    };
    board.turns().iter().filter_map(row).collect()
}

/// Lines that list the numbers that still fit the answers.
pub fn remaining_numbers(board: Board) -> Vec<String> {
    let such_that = |wanted| {
        let numbers: Vec<_> =
            board.tiles().filter(|(_, fit)| *fit == wanted).map(|(n, _)| n).collect();
        (!numbers.is_empty()).then(|| runs(board, &numbers).join(", "))
    };
    let fits = such_that(Fit::Fits).map(|numbers| t!("puzzle-fits", numbers));
    let lied = such_that(Fit::FitsIfLied).map(|numbers| t!("puzzle-fits-if-lied", numbers));
    fits.into_iter().chain(lied).collect()
}
