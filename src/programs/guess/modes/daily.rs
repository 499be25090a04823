//! The Daily: five matches whose code is the date.

use std::sync::Arc;

use jiff::civil::Date;

use super::mode::{Guesser, Mode, SCREEN, Structure, keys};
use super::start::GuessStart;
use crate::common::errors::AnyError;
use crate::common::words::t;
use crate::programs::guess::rules::{Deal, GuessesLeft, Match, NumberRange, Secret};
use crate::programs::guess::section::GuessRecords;
use crate::save::Player;
use crate::shell::catalogue::start::{AnyStart, Arguments, Parameter};
use crate::shell::catalogue::status::{DayProgress, GameOfDay, HubStatus};
use crate::shell::catalogue::{Catalogue, Entry, HubSection, StartReader, TerminalMenu};
use crate::shell::clock::calendar::read_day;

pub const MODE: Mode = Mode {
    entry: Entry {
        name: "daily",
        title: || t!("daily-title"),
        blurb: || t!("daily-blurb"),
        picture: &[],
        section: HubSection::Today,
        terminal: TerminalMenu::Number(2),
        start: StartReader {
            parameters: &[Parameter::Date],
            read: read_start,
            ..StartReader::NOTHING
        },
        screen: SCREEN,
        keys,
        status: daily_status,
    },
    structure: Structure::OneADay,
    deal,
    guesser: Guesser::Player,
    rules: None,
    allows_hints: false,
};

/// The highest number and the guesses of each match.
const MATCHES: [(i64, u32); 5] = [(10, 3), (20, 4), (40, 5), (75, 6), (150, 7)];

pub const DAILY_MATCHES: usize = MATCHES.len();

fn read_start(arguments: Arguments, _: Catalogue) -> Result<Option<AnyStart>, AnyError> {
    let Some(date) = arguments.date else { return Ok(None) };
    Ok(Some(Arc::new(GuessStart::Day(read_day(&date)?))))
}

/// Whether the save holds an unfinished, ranked attempt at this day's Daily.
pub fn is_half_played(records: &GuessRecords, day: Date) -> bool {
    let code = day.to_string();
    records
        .games
        .iter()
        .any(|game| game.ranked && game.mode == MODE.entry.name && game.code == code)
}

fn daily_status(entry: &Entry, player: &Player, today: Date) -> HubStatus {
    let records = player.get::<GuessRecords>();
    let game_of = |day: Date, title| GameOfDay {
        day,
        title,
        blurb: t!("standing-daily"),
        host: None,
        stars: None,
        arguments: Arguments { date: Some(day.to_string()), ..Arguments::default() },
        progress: DayProgress::of(
            records.daily.days.contains_key(&day),
            is_half_played(records, day),
        ),
    };
    let yesterdays = today.yesterday().ok().map(|day| game_of(day, t!("standing-yesterday")));
    let days_played = records.daily.days.keys().copied().collect();
    HubStatus::of_days(game_of(today, (entry.title)()), yesterdays, days_played)
}

fn deal(Deal { code, number, .. }: Deal) -> Option<Match> {
    let &(high, guesses) = MATCHES.get(number - 1)?;
    let mut rng = code.rng_for(&format!("daily/{number}"));
    let secret = Secret::draw(&mut rng, NumberRange::counting_from(1, high));
    Some(Match::new(secret, GuessesLeft::clamped(guesses)))
}
