//! Practice, outside the records: the player's own slips as one-move exercises, and a second try
//! from where one was made.

use super::mode::{Guesser, Mode, SCREEN, Structure, keys};
use crate::common::words::t;
use crate::programs::guess::rules::{Deal, Match, Secret};
use crate::programs::guess::section::GuessRecords;
use crate::shell::catalogue::status::HubStatus;
use crate::shell::catalogue::{Entry, HubSection, StartReader, TerminalMenu};

pub const MODE: Mode = Mode {
    entry: Entry {
        name: "practice",
        title: || t!("practice-title"),
        blurb: || t!("practice-blurb"),
        picture: &[],
        section: HubSection::Aside,
        terminal: TerminalMenu::Absent,
        start: StartReader::NOTHING,
        screen: SCREEN,
        keys,
        status: |_, player, _| HubStatus {
            is_empty: player.get::<GuessRecords>().slips.is_empty(),
            ..HubStatus::default()
        },
    },
    structure: Structure::Fixed,
    deal,
    guesser: Guesser::Practiser,
    rules: None,
    allows_hints: false,
};

/// The mode behind "Try again from here". Only a report opens it, so it is not in the catalogue.
pub const SECOND_TRY: Mode = Mode {
    entry: Entry { name: "second-try", title: || t!("second-try-title"), ..MODE.entry },
    guesser: Guesser::SecondTry,
    allows_hints: true,
    ..MODE
};

fn deal(Deal { code, set_up, .. }: Deal) -> Option<Match> {
    Some(Match::new(Secret::draw(&mut code.rng_for("practice"), set_up.range), set_up.guesses))
}
