//! A player's progress in a program, as the hub and Stats show it.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::start::Arguments;
use crate::common::words::t;

#[derive(Default)]
pub struct HubStatus {
    /// A game to continue, a level or a best score.
    pub note: Option<String>,
    /// Whether the note names a game to continue.
    pub can_continue: bool,
    /// The stars earned, and how many there are.
    pub stars: Option<(u32, u32)>,
    /// Today's game, and then yesterday's if it is half played and still counts.
    pub games_of_days: Vec<GameOfDay>,
    /// The days whose game was finished.
    pub days_played: BTreeSet<Date>,
    /// The entry has nothing to offer this player yet, so the hub leaves it out.
    pub is_empty: bool,
}

/// One day's game, in a program that has a new one every day.
pub struct GameOfDay {
    pub day: Date,
    pub title: String,
    /// The note that is shown until the game is begun.
    pub blurb: String,
    /// Who is played against, if that changes from day to day. The note always names them.
    pub host: Option<String>,
    /// The stars earned, out of three, once a game that gives them is done.
    pub stars: Option<u8>,
    /// The arguments that open this game.
    pub arguments: Arguments,
    pub progress: DayProgress,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DayProgress {
    NotBegun,
    HalfPlayed,
    Done,
}

impl DayProgress {
    pub fn of(is_done: bool, is_begun: bool) -> Self {
        match (is_done, is_begun) {
            (true, _) => Self::Done,
            (false, true) => Self::HalfPlayed,
            (false, false) => Self::NotBegun,
        }
    }
}

impl GameOfDay {
    pub fn note(&self) -> String {
        match (self.progress, &self.host) {
            (DayProgress::NotBegun, _) => self.blurb.clone(),
            (DayProgress::HalfPlayed, None) => t!("hub-half-played"),
            (DayProgress::HalfPlayed, Some(host)) => t!("day-host-half-played", host),
            (DayProgress::Done, None) => t!("done"),
            (DayProgress::Done, Some(host)) => host.clone(),
        }
    }

    /// The title, the note and the stars, for a screen reader.
    pub fn spoken(&self) -> String {
        let blurb = match self.stars {
            Some(stars) => t!("day-stars", name = self.note(), stars),
            None => self.note(),
        };
        t!("hub-spoken", title = self.title, blurb)
    }
}

impl HubStatus {
    pub fn noting(note: Option<String>) -> Self {
        Self { note, ..Self::default() }
    }

    /// Yesterday's game is left out unless it is half played.
    pub fn of_days(
        todays: GameOfDay,
        yesterdays: Option<GameOfDay>,
        days_played: BTreeSet<Date>,
    ) -> Self {
        let waiting = yesterdays.filter(|game| game.progress == DayProgress::HalfPlayed);
        let games_of_days = [todays].into_iter().chain(waiting).collect();
        Self { games_of_days, days_played, ..Self::default() }
    }

    pub fn is_half_played(&self, day: Date) -> bool {
        let mut games = self.games_of_days.iter();
        games.any(|game| game.day == day && game.progress == DayProgress::HalfPlayed)
    }
}

/// The days on which any game of the day was finished.
pub fn days_played<'a>(statuses: impl IntoIterator<Item = &'a HubStatus>) -> BTreeSet<Date> {
    statuses.into_iter().flat_map(|status| &status.days_played).copied().collect()
}
