//! A calendar of every day that was played. It opens the game of an earlier one.

use std::collections::BTreeSet;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::ToSpan;
use jiff::civil::Date;

use crate::common::words::t;
use crate::save::Saves;
use crate::shell::catalogue::start::Arguments;
use crate::shell::catalogue::status::{DayProgress, days_played};
use crate::shell::catalogue::{Catalogue, Entry, HubSection};
use crate::shell::clock::calendar::{Calendar, day_in_words, month_in_words};
use crate::shell::clock::midnight::DayChanged;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Body, Choice, Dialog, ShellAction};
use crate::shell::launch::Launch;
use crate::shell::launch::opening::OpenRequest;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_answer.in_set(FlowSystems::Act));
    app.add_observer(refresh_on_new_day);
}

#[derive(Debug, Clone, Copy)]
pub enum Days {
    Show,
    TurnTo(Date),
    Open(Date),
}

pub struct Month {
    pub first: Date,
    pub today: Date,
    pub played: BTreeSet<Date>,
    /// The days whose game was left in the middle, and still counts.
    pub half_played: BTreeSet<Date>,
}

impl Month {
    pub fn days(&self) -> impl Iterator<Item = Date> + use<> {
        self.first.series(1.day()).take(self.first.days_in_month() as usize)
    }

    pub fn name_of(&self, day: Date) -> String {
        if self.half_played.contains(&day) {
            t!("days-half-played", day = day_in_words(day))
        } else if self.played.contains(&day) {
            t!("days-played", day = day_in_words(day))
        } else {
            day_in_words(day)
        }
    }
}

impl Body for Month {
    fn lines(&self) -> Vec<String> {
        let is_marked = |day: &Date| self.played.contains(day) || self.half_played.contains(day);
        self.days().filter(is_marked).map(|day| self.name_of(day)).collect()
    }

    fn is_long(&self) -> bool {
        true
    }
}

fn dialog(month: Month) -> Dialog {
    let turn = |label, months: i32| {
        Some(Choice::new(label, Days::TurnTo(month.first.checked_add(months.months()).ok()?)))
    };
    let is_past = month.first < month.today.first_of_month();
    let later = if is_past { turn(t!("days-later"), 1) } else { None };
    let count = month.played.len();
    let is_yesterday_waiting = month.half_played.iter().any(|day| *day < month.today);
    Dialog::closing(month_in_words(month.first), ShellAction::Close)
        .line(t!("days-line", count))
        .lines(is_yesterday_waiting.then(|| t!("days-yesterday")))
        .offering(turn(t!("days-earlier"), -1).into_iter().chain(later))
        .body(month)
}

#[derive(SystemParam)]
struct Sources<'w> {
    catalogue: Res<'w, Catalogue>,
    calendar: Res<'w, Calendar>,
    saves: Res<'w, Saves>,
}

impl Sources<'_> {
    /// The entry that a day opens.
    fn daily(&self) -> Option<Entry> {
        self.catalogue.entries().into_iter().find(|entry| entry.section == HubSection::Today)
    }

    fn month_of(&self, day: Date) -> Month {
        let today = self.calendar.today().date;
        let statuses = self.catalogue.statuses(self.saves.player(), today);
        let half_played = statuses
            .iter()
            .filter(|(entry, _)| entry.section == HubSection::Today)
            .flat_map(|(_, status)| &status.games_of_days)
            .filter(|game| game.progress == DayProgress::HalfPlayed)
            .map(|game| game.day)
            .collect();
        let played = days_played(statuses.iter().map(|(_, status)| status));
        Month { first: day.first_of_month(), today, played, half_played }
    }
}

fn take_answer(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    sources: Sources,
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(&answer) = reply.answer() else { return };
    match answer {
        Days::Show => dialogs.interrupt(dialog(sources.month_of(sources.calendar.today().date))),
        Days::TurnTo(first) => dialogs.put_back(&reply, dialog(sources.month_of(first))),
        Days::Open(day) => {
            if let Some(entry) = sources.daily() {
                let arguments = Arguments { date: Some(day.to_string()), ..Arguments::default() };
                let launch = Launch::read(entry, arguments, *sources.catalogue);
                commands.insert_resource(OpenRequest::from(launch));
            }
        }
    }
}

fn refresh_on_new_day(_: On<DayChanged>, sources: Sources, mut dialogs: ResMut<Dialogs>) {
    dialogs.amend_holding(|shown: &Month| dialog(sources.month_of(shown.first)));
}
