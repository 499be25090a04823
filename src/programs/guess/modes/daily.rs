//! The Daily: five matches whose code is the date.

use super::mode::{Guesser, Mode, SCREEN, keys, status};
use crate::common::words::t;
use crate::programs::guess::rules::{Deal, GuessesLeft, Match, NumberRange, Secret};
use crate::shell::catalogue::{Entry, HubSection, Takes};

pub const MODE: Mode = Mode {
    entry: Entry {
        name: "daily",
        title: || t!("daily-title"),
        blurb: || t!("daily-blurb"),
        picture: &[],
        section: HubSection::Today,
        menu_number: Some(2),
        takes: Takes::Day,
        screen: SCREEN,
        keys,
        status,
    },
    deal,
    guesser: Guesser::Player,
    rules: None,
    allows_hints: false,
};

/// The highest number and the guesses of each match.
const MATCHES: [(i64, u32); 5] = [(10, 3), (20, 4), (40, 5), (75, 6), (150, 7)];

pub const DAILY_MATCHES: usize = MATCHES.len();

fn deal(Deal { code, number, .. }: Deal) -> Option<Match> {
    let &(high, guesses) = MATCHES.get(number - 1)?;
    let mut rng = code.rng_for(&format!("daily/{number}"));
    let secret = Secret::draw(&mut rng, NumberRange::counting_from(1, high));
    Some(Match::new(secret, GuessesLeft::clamped(guesses)))
}
