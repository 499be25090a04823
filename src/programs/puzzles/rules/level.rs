//! Which puzzle is meant: one of a host's levels, or a day's.

use std::fmt;
use std::sync::Arc;

use jiff::civil::Date;
use rand::rngs::ChaCha12Rng;

use super::model::host::{Host, LEVELS_A_HOST, Puzzle};
use super::model::today::Slot;
use crate::common::code::GameCode;
use crate::common::progress::streak::is_open;
use crate::common::text::{quoted, trimmed};

/// Three stars on this level, or on the last, earn the card that tells the host's idea.
const FIRST_IDEA_LEVEL: u8 = 4;

/// The lowest serial number of a day's puzzle. Lower ones are left for the hosts' levels.
const FIRST_DAY_SERIAL: u64 = 10_000;

/// Why a text names no level. Each text is quoted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LevelError {
    /// The text starts with neither a host's name nor a digit.
    UnknownName(String),
    /// The host is known, but this is not the number of one of its levels.
    NoSuchLevel {
        host: &'static Host,
        number: String,
    },
    NotADate(String),
    DayToCome(Date),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum LevelKind {
    Number(u8),
    Day(Date),
}

/// One of a host's levels, or a day's puzzle. It displays as its name, such as `balloons-3` or
/// `2026-01-31`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Level {
    host: &'static Host,
    kind: LevelKind,
}

impl Level {
    pub fn all_of(host: &'static Host) -> impl Iterator<Item = Self> {
        (1..=LEVELS_A_HOST).map(move |number| Self { host, kind: LevelKind::Number(number) })
    }

    pub fn of_day(hosts: &'static [Host], day: Date) -> Self {
        let day_of_round = Slot::of(day).day_of_round();
        let host = hosts
            .iter()
            .find(|host| host.daily.as_ref().is_some_and(|its| its.day_of_round == day_of_round))
            .expect("every day of the round has a host");
        Self { host, kind: LevelKind::Day(day) }
    }

    /// Reads what a player asked for: a name, or `today`. Days after tomorrow are secret.
    pub fn read(hosts: &'static [Host], text: &str, today: Date) -> Result<Self, LevelError> {
        if trimmed(text).eq_ignore_ascii_case("today") {
            return Ok(Self::of_day(hosts, today));
        }
        let level = Self::named(hosts, text)?;
        level
            .day()
            .filter(|&day| !is_open(day, today))
            .map_or(Ok(level), |day| Err(LevelError::DayToCome(day)))
    }

    /// Reads a name that was saved or sent. Any date is accepted: the sender's may differ from
    /// ours.
    pub fn named(hosts: &'static [Host], name: &str) -> Result<Self, LevelError> {
        let name = trimmed(name);
        if name.trim_start_matches('-').starts_with(|symbol: char| symbol.is_ascii_digit()) {
            // Only a date as it is displayed: jiff would also take one with a time.
            let day = name.parse::<Date>().ok().filter(|day| day.to_string() == name);
            return Ok(Self::of_day(hosts, day.ok_or_else(|| LevelError::NotADate(quoted(name)))?));
        }
        let (host, number) = name.split_once('-').unwrap_or((name, ""));
        let host = hosts
            .iter()
            .find(|known| known.name.eq_ignore_ascii_case(host))
            .ok_or_else(|| LevelError::UnknownName(quoted(name)))?;
        Self::all_of(host)
            .find(|level| level.to_string().eq_ignore_ascii_case(name))
            .ok_or_else(|| LevelError::NoSuchLevel { host, number: quoted(number) })
    }

    /// The level's number in class codes and results: its place among all the levels, or its date's
    /// digits.
    pub fn serial(self, hosts: &'static [Host]) -> u64 {
        match self.kind {
            LevelKind::Number(number) => {
                let before = hosts.iter().take_while(|host| *host != self.host).count() as u64;
                before * u64::from(LEVELS_A_HOST) + u64::from(number - 1)
            }
            LevelKind::Day(day) => {
                let [year, month, day] = [day.year(), day.month().into(), day.day().into()];
                FIRST_DAY_SERIAL
                    + ((i64::from(year) + 9999) * 10_000 + i64::from(month * 100 + day)) as u64
            }
        }
    }

    pub fn with_serial(hosts: &'static [Host], serial: u64) -> Option<Self> {
        let Some(digits) = serial.checked_sub(FIRST_DAY_SERIAL) else {
            return hosts.iter().flat_map(Self::all_of).nth(serial as usize);
        };
        let year = i16::try_from(digits / 10_000).ok()? - 9999;
        let day = Date::new(year, (digits / 100 % 100) as i8, (digits % 100) as i8).ok()?;
        Some(Self::of_day(hosts, day))
    }

    pub fn host(self) -> &'static Host {
        self.host
    }

    /// The level's number, counted from 1. `None` for a day's puzzle.
    pub fn number(self) -> Option<u8> {
        match self.kind {
            LevelKind::Number(number) => Some(number),
            LevelKind::Day(_) => None,
        }
    }

    pub fn day(self) -> Option<Date> {
        match self.kind {
            LevelKind::Number(_) => None,
            LevelKind::Day(day) => Some(day),
        }
    }

    /// The same host's next level.
    pub fn next(self) -> Option<Self> {
        Self::all_of(self.host).nth(self.number()?.into())
    }

    pub(super) fn has_idea_card(self) -> bool {
        matches!(self.number(), Some(FIRST_IDEA_LEVEL | LEVELS_A_HOST))
    }

    pub(super) fn deal(self) -> Arc<dyn Puzzle> {
        match self.kind {
            LevelKind::Number(number) => (self.host.level)(usize::from(number - 1)),
            LevelKind::Day(day) => {
                let daily = self.host.daily.as_ref().expect("a day's host has a deal");
                (daily.deal)(Slot::of(day), &mut self.rng_for("deal"))
            }
        }
    }

    /// A generator that uses the level's name as its game code.
    pub(super) fn rng_for(self, purpose: &str) -> ChaCha12Rng {
        let code = GameCode::new(&self.to_string()).expect("a level's name is short");
        code.rng_for(&format!("puzzle/{purpose}"))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            LevelKind::Number(number) => write!(out, "{}-{number}", self.host.name),
            LevelKind::Day(day) => write!(out, "{day}"),
        }
    }
}
