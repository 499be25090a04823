//! The Daily: five matches whose code is the date.

use super::record::Match;
use super::values::{GuessesLeft, NumberRange, Secret};
use crate::rules::code::GameCode;

/// The highest number and the guesses of each match.
const MATCHES: [(i64, u32); 5] = [(10, 3), (20, 4), (40, 5), (75, 6), (150, 7)];

pub fn deal(date: &GameCode, number: usize) -> Option<Match> {
    let &(high, guesses) = MATCHES.get(number - 1)?;
    let mut rng = date.rng_for(&format!("daily/{number}"));
    Some(Match::new(
        Secret::draw(&mut rng, NumberRange::counting_from(1, high)),
        GuessesLeft::clamped(guesses),
    ))
}
