//! A calendar of every day that was played. It opens the game of an earlier one.

use std::collections::BTreeSet;

use bevy::prelude::*;
use jiff::ToSpan;
use jiff::civil::Date;

use super::calendar::{Calendar, day_in_words, month_in_words};
use super::catalogue::{Catalogue, Shelf};
use super::dialog::{Body, Choice, Dialog, Shared};
use super::launch::{Launch, Start};
use super::opening::Request;
use super::schedule::FlowSystems;
use super::stack::{CurrentReply, Dialogs};
use super::standing::days_played;
use crate::common::words::t;
use crate::save::Saves;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_answer.in_set(FlowSystems::Act));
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
}

impl Month {
    pub fn days(&self) -> impl Iterator<Item = Date> + use<> {
        self.first.series(1.day()).take(self.first.days_in_month() as usize)
    }

    pub fn name_of(&self, day: Date) -> String {
        if self.played.contains(&day) {
            t!("days-played", day = day_in_words(day))
        } else {
            day_in_words(day)
        }
    }
}

impl Body for Month {
    fn lines(&self) -> Vec<String> {
        self.days().filter(|day| self.played.contains(day)).map(|day| self.name_of(day)).collect()
    }

    fn is_long(&self) -> bool {
        true
    }
}

fn dialog(month: Month) -> Dialog {
    let turn = |label, months: i32| {
        Some(Choice::new(label, Days::TurnTo(month.first.checked_add(months.months()).ok()?)))
    };
    let later = turn(t!("days-later"), 1).filter(|_| month.first < month.today.first_of_month());
    let count = month.played.len();
    Dialog::closing(month_in_words(month.first), Shared::Close)
        .line(t!("days-line", count))
        .offering(turn(t!("days-earlier"), -1).into_iter().chain(later))
        .body(month)
}

fn take_answer(
    mut commands: Commands,
    (reply, catalogue, calendar, saves): (
        Res<CurrentReply>,
        Res<Catalogue>,
        Res<Calendar>,
        Res<Saves>,
    ),
    mut dialogs: ResMut<Dialogs>,
) {
    let Some(&answer) = reply.answer() else { return };
    let today = calendar.today().date;
    let standings = catalogue.standings(saves.player(), today);
    let played = days_played(standings.iter().map(|(_, standing)| standing));
    match answer {
        Days::Show => {
            dialogs.interrupt(dialog(Month { first: today.first_of_month(), today, played }))
        }
        Days::TurnTo(first) => dialogs.put_back(&reply, dialog(Month { first, today, played })),
        Days::Open(day) => {
            if let Some(&(entry, _)) =
                standings.iter().find(|(entry, _)| entry.shelf == Shelf::Today)
            {
                commands
                    .insert_resource(Request::Program(Launch { entry, start: Start::Day(day) }));
            }
        }
    }
}
