//! How any game of the day ends: rows of tiles, the streak, the time to the next game, and Share.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::ToSpan;
use jiff::civil::Date;

use crate::common::words::t;
use crate::save::Saves;
use crate::shell::catalogue::{Catalogue, Entry};
use crate::shell::clock::alarm::WakeIn;
use crate::shell::clock::calendar::Calendar;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Body, Choice, ShellAction};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, count_down);
}

#[derive(Clone)]
pub struct DayResult {
    /// The stars earned, out of three, in a game that gives them.
    pub stars: Option<u8>,
    pub rows: Vec<TileRow>,
    pub countdown: Countdown,
}

/// One match, or one try at a puzzle.
#[derive(Clone)]
pub struct TileRow {
    pub was_best: Vec<bool>,
    /// The stars that end the row. With none, a cross does.
    pub stars: u8,
    /// The row in words, for a screen reader.
    pub spoken: String,
}

impl TileRow {
    /// The row as text for a chat. A slip has a shape of its own, so it needs neither a legend nor
    /// colour.
    pub fn to_share(&self) -> String {
        let marks = self.was_best.iter().map(|was_best| if *was_best { '🟩' } else { '🔶' });
        let end = if self.stars == 0 { "❌".into() } else { "⭐".repeat(self.stars.into()) };
        marks.chain(end.chars()).collect()
    }
}

impl Body for DayResult {
    /// A page reads its text out again at every change, so this leaves the minutes out.
    fn lines(&self) -> Vec<String> {
        let rows = self.rows.iter().map(|row| row.spoken.clone());
        let next = match self.countdown.minutes {
            Some(_) => t!("day-next-at-midnight", streak = streak(self.countdown.streak)),
            None => self.countdown.in_words(),
        };
        rows.chain([next]).collect()
    }
}

/// The streak, and the time to one entry's next game.
#[derive(Clone)]
pub struct Countdown {
    entry: Entry,
    wording: CountdownWording,
    streak: usize,
    /// `None` while today's game is still to be played.
    minutes: Option<i64>,
}

/// A game's own sentence for a streak, and perhaps the hours and minutes to wait.
pub type CountdownWording = fn(streak: String, wait: Option<(i64, i64)>) -> String;

impl Countdown {
    pub fn in_words(&self) -> String {
        (self.wording)(streak(self.streak), self.minutes.map(|left| (left / 60, left % 60)))
    }
}

pub fn streak(days: usize) -> String {
    t!("day-streak", days)
}

/// The last two buttons of a day's result.
pub fn done_and_share(text: String) -> [Choice; 2] {
    let share = Choice { label: t!("share-button"), ..Choice::copy(text) };
    [Choice::new(t!("done"), ShellAction::Leave), share.main()]
}

#[derive(SystemParam)]
pub struct DayClock<'w> {
    catalogue: Res<'w, Catalogue>,
    saves: Res<'w, Saves>,
    calendar: Res<'w, Calendar>,
}

impl DayClock<'_> {
    pub fn today(&self) -> Date {
        self.calendar.today().date
    }

    pub fn countdown(&self, entry: Entry, wording: CountdownWording) -> Countdown {
        let today = self.calendar.today();
        let player = self.saves.player();
        let played = (entry.status)(&entry, player, today.date).days_played;
        // Tomorrow's game may have been played already, from a link.
        let days_done = today.date.series(1.day()).take_while(|day| played.contains(day)).count();
        let whole_days = days_done.checked_sub(1);
        Countdown {
            entry,
            wording,
            streak: self.catalogue.day_streak(player, today.date),
            minutes: whole_days.map(|days| today.minutes_left() + days as i64 * 24 * 60),
        }
    }
}

/// Keeps a result's countdown true, with one frame a minute.
fn count_down(
    clock: DayClock,
    mut dialogs: ResMut<Dialogs>,
    mut alarm: MessageWriter<WakeIn>,
    mut last_minute: Local<Option<(Date, i64)>>,
) {
    let Some(result) = dialogs.base().and_then(|base| base.body_as::<DayResult>()) else { return };
    let today = clock.calendar.today();
    if result.countdown.minutes.is_some() {
        alarm.write(WakeIn(Duration::from_secs(today.seconds_to_next_minute())));
    }
    let minute = (today.date, today.minutes_left());
    if last_minute.replace(minute) != Some(minute) {
        let countdown = clock.countdown(result.countdown.entry, result.countdown.wording);
        let refreshed = DayResult { countdown, ..result.clone() };
        dialogs.amend_body(refreshed);
    }
}
