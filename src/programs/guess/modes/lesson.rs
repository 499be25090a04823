//! The lesson on halving: 1 to 15 in 4 guesses.

use super::mode::{Guesser, Mode, SCREEN, Structure, keys, status};
use crate::common::words::t;
use crate::programs::guess::rules::{Deal, Host, Match, NumberRange, Secret, odds};
use crate::shell::catalogue::{Entry, HubSection, StartReader, TerminalMenu};

pub const MODE: Mode = Mode {
    entry: Entry {
        name: "lesson",
        title: || t!("lesson-title"),
        blurb: || t!("lesson-blurb"),
        picture: &[],
        section: HubSection::Aside,
        terminal: TerminalMenu::Number(8),
        start: StartReader::CODE,
        screen: SCREEN,
        keys,
        status,
    },
    structure: Structure::Fixed,
    deal,
    guesser: Guesser::Teacher,
    rules: None,
    allows_hints: false,
};

/// A host that dodges makes the lesson take all four steps.
fn deal(Deal { code, .. }: Deal) -> Option<Match> {
    let range = NumberRange::counting_from(1, 15);
    let host = Host::Devious(Secret::draw(&mut code.rng_for("lesson"), range));
    Some(Match::hosted(host, odds::certain_guesses(range)))
}
