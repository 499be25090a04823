//! A seeded fuzzer of the two readers of recipes. `HUNCH_FUZZ_CASES` makes it longer.

use rand::rngs::ChaCha12Rng;

use super::play::{all_levels, legal_moves};
use crate::common::code::GameCode;
use crate::common::errors::LocalizedError;
use crate::common::random::{draw_between, pick};
use crate::programs::puzzles::flow::start::LevelName;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::level_numbers::Decoded;
use crate::programs::puzzles::rules::{Attempt, Grade, HelpPolicy, Level, level_numbers};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "/", "-", "-", ".", "", " ", "0", "1", "2", "3", "5", "9", "20", "35", "255", "256", "1.0",
    "99999999999999999999", "a", "b", "e", "f", "g", "l", "m", "-bf", "-f2g", "-jk", "/not", "/not-2",
    "/given", "/given-12.0.1", "-21.2.0", "-123.3.0", "-has0", "-factor1", "-multiple7", "even",
    "é", "İ", "½", "٣", "\u{202E}", "\u{1b}", "\0", "😀", "%2F", "fox", "digits",
];

fn cases() -> usize {
    std::env::var("HUNCH_FUZZ_CASES").map_or(1_500, |text| text.parse().unwrap())
}

fn mutate(text: &str, rng: &mut ChaCha12Rng) -> String {
    let letters: Vec<char> = text.chars().collect();
    let from = draw_between(rng, 0, letters.len() as i64) as usize;
    let to = (from + draw_between(rng, 0, 2) as usize).min(letters.len());
    let piece = pick(rng, PIECES).chars();
    letters[..from].iter().copied().chain(piece).chain(letters[to..].iter().copied()).collect()
}

/// Whatever is accepted reads back, has a grade, and can be played to its end.
fn check_accepted(level: Level, rng: &mut ChaCha12Rng) {
    assert_eq!(Level::named(HOSTS, &level.to_string()).as_ref(), Ok(&level));
    let numbers = level_numbers::encode(HOSTS, &level);
    assert_eq!(
        level_numbers::decode(HOSTS, &mut &numbers[..]).and_then(Decoded::solved).as_ref(),
        Some(&level)
    );
    assert!((1..=100).contains(&Grade::of(&mut level.solver()).get()));
    let mut attempt = Attempt::new(level, HelpPolicy::Free);
    while attempt.hint().is_ok() {
        attempt.play(*pick(rng, &legal_moves(attempt.board()))).unwrap();
    }
}

#[test]
fn any_text_is_a_playable_recipe_or_is_refused_in_printable_words() {
    let rng = &mut GameCode::new("texts").unwrap().rng();
    let mut corpus: Vec<_> =
        all_levels().map(|level| level.recipe().unwrap().to_string()).collect();
    corpus.extend(["warmer/13/not-8-9-11", "digits/3/6/given-351.0.2-613.1.1"].map(String::from));
    let known = corpus.len();
    for _ in 0..cases() {
        let mut text = pick(rng, &corpus).clone();
        for _ in 0..draw_between(rng, 1, 2) {
            text = mutate(&text, rng);
        }
        match LevelName::new(&text).level(jiff::civil::Date::MAX) {
            Ok(level) if corpus.contains(&level.to_string()) => {}
            Ok(level) => {
                corpus.push(level.to_string());
                check_accepted(level, rng);
            }
            Err(why) => assert!(!why.message().contains(['\u{1b}', '\u{202E}', '{']), "{text}"),
        }
    }
    assert!(corpus.len() > known, "the fuzzer found no new recipe");
}

#[test]
fn any_numbers_are_a_level_with_just_those_numbers_or_are_refused() {
    let rng = &mut GameCode::new("numbers").unwrap().rng();
    let mut accepted = 0;
    for _ in 0..cases() {
        let count = draw_between(rng, 0, 5) as u64;
        let mut numbers = vec![draw_between(rng, 127, 138) as u64, count];
        numbers.extend((0..count).map(|_| {
            let highest = *pick(rng, &[3, 9, 9, 40, 70_000, 1 << 34, i64::MAX]);
            draw_between(rng, 0, highest) as u64
        }));
        let mut rest = &numbers[..];
        if let Some(level) = level_numbers::decode(HOSTS, &mut rest).and_then(Decoded::solved) {
            assert_eq!([&level_numbers::encode(HOSTS, &level), rest].concat(), numbers);
            accepted += 1;
        }
    }
    assert!(accepted > cases() / 20);
}
