//! Mind Reader: the player thinks of a number, and the host finds it.

use super::mode::{Guesser, Mode, SCREEN, Structure, keys, status};
use crate::common::picture::{Figure::*, Ink::*, Picture};
use crate::common::words::t;
use crate::programs::guess::rules::{Deal, Match, mind_reader};
use crate::shell::catalogue::{Entry, HubSection, StartReader, TerminalMenu};

pub const MODE: Mode = Mode {
    entry: Entry {
        name: "mind-reader",
        title: || t!("mind-reader-title"),
        blurb: || t!("mind-reader-blurb"),
        picture: PICTURE,
        section: HubSection::Guessing,
        terminal: TerminalMenu::Number(5),
        start: StartReader::NOTHING,
        screen: SCREEN,
        keys,
        status,
    },
    structure: Structure::Fixed,
    deal,
    guesser: Guesser::Host,
    rules: None,
    allows_hints: false,
};

const PICTURE: Picture = &[
    Disc([-26.0, 43.0, 7.0], DeepAmber),
    Disc([-4.0, 43.0, 7.0], DeepAmber),
    Block([-48.0, -20.0, 18.0, 42.0], 28.0, Amber),
    Disc([-27.0, 6.0, 10.0], White),
    Disc([-4.0, 6.0, 10.0], White),
    Disc([-24.0, 3.0, 5.0], Dark),
    Disc([-1.0, 3.0, 5.0], Dark),
    Smile([-15.0, 17.0, 11.0], Dark),
    Disc([22.0, -14.0, 4.0], Cream),
    Block([4.0, -50.0, 52.0, -22.0], 14.0, Cream),
    Glyphs([28.0, -36.0, 21.0], "50?", Dark),
];

fn deal(Deal { set_up, .. }: Deal) -> Option<Match> {
    Some(mind_reader::deal(set_up.range))
}
