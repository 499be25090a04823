//! The Daily's dialogs: which day it is, what to share, and the way to earlier days.

use bevy::prelude::*;
use jiff::ToSpan;
use jiff::civil::Date;

use crate::common::words::{percent, sentence, t};
use crate::save::{Dailies, DailyMatch};
use crate::shell::calendar::{Calendar, Today, check_has_come, day_in_words, read_day};
use crate::shell::dialog::{Choice, Dialog, Field, Form, Shared};
use crate::shell::launch::{Launch, Start};
use crate::shell::opening::Request;
use crate::shell::schedule::FlowSystems;
use crate::shell::stack::{CurrentReply, Dialogs, chose};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (ask_for_day.run_if(chose(EarlierDay::Ask)), open_day.run_if(chose(EarlierDay::Open)))
            .in_set(FlowSystems::Act),
    );
}

#[derive(Clone, PartialEq)]
enum EarlierDay {
    Ask,
    Open,
}

/// What is said before the first match, or instead of it. `begin` is the answer that starts it.
pub fn introduction(
    day: Date,
    today: &Today,
    dailies: &Dailies,
    to_share: impl Fn(&[DailyMatch]) -> String,
    begin: impl Send + Sync + 'static,
) -> Dialog {
    let title = t!("daily-day", day = day_in_words(day));
    let dialog = match dailies.days.get(&day).filter(|_| day == today.date) {
        Some(matches) => {
            let result = to_share(matches);
            Dialog::closing(t!("daily-played"), Shared::Leave)
                .lines(result.lines().map(String::from))
                .line(standing(today, dailies))
                .offering([Choice::copy(result)])
        }
        None if day < today.date => Dialog::notice(title, begin).line(t!("daily-earlier")),
        None => Dialog::notice(title, begin).line(t!("daily-rules")).line(t!("daily-one-attempt")),
    };
    dialog.offering([Choice::new(t!("daily-earlier-days"), EarlierDay::Ask).aside()])
}

/// The streak, and the time to the next Daily.
pub fn standing(today: &Today, dailies: &Dailies) -> String {
    let (days, minutes) = (dailies.streak_on(today.date), (today.seconds_left + 59) / 60);
    if dailies.days.contains_key(&today.date) {
        t!("daily-next", days, hours = minutes / 60, minutes = minutes % 60)
    } else {
        t!("daily-ready", days)
    }
}

/// A finished Daily, in a text that gives away no number, nor even the way that a guess missed.
pub fn result(day: Date, matches: &[DailyMatch]) -> String {
    let guesses = || matches.iter().flat_map(|played| &played.was_best);
    let accuracy =
        guesses().filter(|was_best| **was_best).count() as f64 / guesses().count().max(1) as f64;
    let wins = matches.iter().filter(|played| played.won).count();
    let heading = t!(
        "daily-share",
        day = day.to_string(),
        wins,
        matches = matches.len(),
        accuracy = percent(accuracy)
    );
    let row = |played: &DailyMatch| {
        let marks = played.was_best.iter().map(|was_best| if *was_best { "+ " } else { "- " });
        marks.chain([if played.won { "*" } else { "x" }]).collect()
    };
    [heading].into_iter().chain(matches.iter().map(row)).collect::<Vec<_>>().join("\n")
}

fn day_prompt(today: Date, typed: &str, problem: Option<String>) -> Dialog {
    let ago = |days: i32| vec![today.saturating_sub(days.days()).to_string()];
    let form = Form::of([Field::text(t!("daily-date")).refusing(typed, problem)]).presets([
        (t!("daily-yesterday"), ago(1)),
        (t!("daily-two-days-ago"), ago(2)),
        (t!("daily-week-ago"), ago(7)),
    ]);
    Dialog::prompt(t!("daily-choose"), form, Choice::new(t!("play"), EarlierDay::Open))
        .line(t!("daily-date-format"))
        .on_escape(Shared::Close)
}

fn ask_for_day(calendar: Res<Calendar>, mut dialogs: ResMut<Dialogs>) {
    dialogs.interrupt(day_prompt(calendar.today().date, "", None));
}

fn open_day(
    mut commands: Commands,
    (reply, calendar, launch): (Res<CurrentReply>, Res<Calendar>, Res<Launch>),
    mut dialogs: ResMut<Dialogs>,
) {
    let today = calendar.today().date;
    match read_day(reply.value(0)).and_then(|day| check_has_come(day, today)) {
        Ok(day) => {
            commands.insert_resource(Request::Program(Launch { start: Start::Day(day), ..*launch }))
        }
        Err(why) => dialogs.interrupt(day_prompt(today, reply.value(0), Some(sentence(&why)))),
    }
}
