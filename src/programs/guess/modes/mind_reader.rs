//! Mind Reader: the player thinks of a number, and the host finds it.

use super::mode::{Guesser, Mode, SCREEN, keys};
use crate::common::words::t;
use crate::programs::guess::rules::{Deal, Match, mind_reader};
use crate::shell::catalogue::{Entry, Shelf, Takes};

pub const MODE: Mode = Mode {
    entry: Entry {
        name: "mind-reader",
        title: || t!("mind-reader-title"),
        blurb: || t!("mind-reader-blurb"),
        picture: &[],
        shelf: Shelf::Guessing,
        menu_number: Some(5),
        takes: Takes::Nothing,
        screen: SCREEN,
        keys,
    },
    deal,
    guesser: Guesser::Host,
    rules: None,
    allows_hints: false,
    has_levels: false,
};

fn deal(Deal { set_up, .. }: Deal) -> Option<Match> {
    Some(mind_reader::deal(set_up.range))
}
