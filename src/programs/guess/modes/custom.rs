//! Custom: the player chooses the range and the guesses.

use std::sync::Arc;

use jiff::civil::Date;

use super::mode::{Guesser, Mode, Notice, SCREEN, Structure, keys, status};
use super::start::{GuessStart, StartError};
use crate::common::errors::AnyError;
use crate::common::picture::{Figure::*, Ink::*, Picture};
use crate::common::words::t;
use crate::programs::guess::rules::{Deal, Match, Secret, SetUp};
use crate::programs::guess::section::GuessRecords;
use crate::save::Player;
use crate::shell::catalogue::start::{AnyStart, Arguments, Parameter};
use crate::shell::catalogue::status::HubStatus;
use crate::shell::catalogue::{Catalogue, Entry, HubSection, StartReader, TerminalMenu};

pub const MODE: Mode = Mode {
    entry: Entry {
        name: "custom",
        title: || t!("custom-title"),
        blurb: || t!("custom-blurb"),
        picture: PICTURE,
        section: HubSection::Guessing,
        terminal: TerminalMenu::Number(3),
        start: StartReader {
            parameters: &[Parameter::Code, Parameter::Rest],
            read: read_start,
            ..StartReader::NOTHING
        },
        screen: SCREEN,
        keys,
        status: custom_status,
    },
    structure: Structure::ChosenSetUp,
    deal,
    guesser: Guesser::Player,
    rules: Some(rules),
    allows_hints: true,
};

const PICTURE: Picture = &[
    Rod([-44.0, -30.0, 44.0, -30.0], 9.0, DeepViolet),
    Rod([-44.0, -30.0, -22.0, -30.0], 9.0, Aqua),
    Disc([-22.0, -30.0, 12.0], Cream),
    Rod([-44.0, 0.0, 44.0, 0.0], 9.0, DeepViolet),
    Rod([-44.0, 0.0, 28.0, 0.0], 9.0, Coral),
    Disc([28.0, 0.0, 12.0], Cream),
    Rod([-44.0, 30.0, 44.0, 30.0], 9.0, DeepViolet),
    Rod([-44.0, 30.0, 0.0, 30.0], 9.0, Amber),
    Disc([0.0, 30.0, 12.0], Cream),
];

fn rules() -> Notice {
    let lines = vec![t!("custom-rules-choose"), t!("custom-rules-host")];
    Notice { title: t!("custom-rules"), lines }
}

fn read_start(arguments: Arguments, _: Catalogue) -> Result<Option<AnyStart>, AnyError> {
    let Some(code) = arguments.code else { return Ok(None) };
    let start = match &arguments.rest[..] {
        [] => GuessStart::Code(code),
        [low, high, guesses] => GuessStart::CodeWithSetUp(code, SetUp::read(low, high, guesses)?),
        _ => return Err(StartError::IncompleteSetUp.into()),
    };
    Ok(Some(Arc::new(start)))
}

/// With no game to continue, the hub shows the last set-up.
fn custom_status(entry: &Entry, player: &Player, today: Date) -> HubStatus {
    let in_words = |[low, high, guesses]: [i64; 3]| t!("standing-set-up", low, high, guesses);
    let last = player.get::<GuessRecords>().last_set_up.map(in_words);
    let saved = status(entry, player, today);
    if saved.can_continue { saved } else { HubStatus::noting(last) }
}

fn deal(Deal { code, set_up, number, .. }: Deal) -> Option<Match> {
    let [low, high, guesses] = set_up.numbers();
    let mut rng = code.rng_for(&format!("custom/{low}/{high}/{guesses}/{number}"));
    Some(Match::new(Secret::draw(&mut rng, set_up.range), set_up.guesses))
}
