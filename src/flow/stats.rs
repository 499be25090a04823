//! The Stats dialog, and the notices about saving.

use std::sync::Arc;

use bevy::prelude::*;
use jiff::civil::Date;

use super::FlowSystems;
use super::calendar::Calendar;
use super::dialog::{Action, Body, Choice, Dialog, Tone};
use super::guess::review::{percent, totals};
use super::stack::{Dialogs, Topic, chose};
use crate::rules::stats::{MOST_GUESSES_TOLD, Stats};
use crate::rules::text::sentence;
use crate::save::Saves;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, show_stats.run_if(chose(Action::Stats)).in_set(FlowSystems::Act));
    app.add_systems(
        PreUpdate,
        report_troubles.run_if(|saves: Res<Saves>| saves.has_troubles()).after(FlowSystems::Keep),
    );
}

/// The current player's statistics, as a dialog shows them.
pub struct StatsPage {
    pub stats: Stats,
    pub daily_streak: usize,
}

impl StatsPage {
    pub fn of(saves: &Saves, today: Date) -> Self {
        let player = saves.player();
        Self { stats: player.stats.clone(), daily_streak: player.daily.streak_on(today) }
    }

    pub fn figures(&self) -> [(&'static str, String); 6] {
        let stats = &self.stats;
        [
            ("Matches", stats.matches.to_string()),
            ("Wins", stats.wins.to_string()),
            ("Won", percent(stats.wins as f64 / stats.matches.max(1) as f64)),
            ("Streak", stats.streak.to_string()),
            ("Best streak", stats.best_streak.to_string()),
            ("Daily streak", self.daily_streak.to_string()),
        ]
    }

    /// What the bar chart shows, in words.
    pub fn guesses_needed(&self) -> String {
        let bars = (1..).zip(self.stats.guesses_needed).filter(|(_, wins)| *wins > 0);
        let bars: Vec<_> = bars
            .map(|(guesses, wins)| {
                format!(
                    "{wins} in {guesses}{}",
                    if guesses == MOST_GUESSES_TOLD { " or more" } else { "" }
                )
            })
            .collect();
        format!(
            "Wins by guesses needed: {}.",
            if bars.is_empty() { "none yet".into() } else { bars.join(", ") }
        )
    }

    pub fn lines(&self) -> Vec<String> {
        let figures = self.figures().map(|(name, value)| format!("{name}: {value}"));
        [figures.into(), vec![self.guesses_needed()], totals(&self.stats.totals)].concat()
    }
}

pub fn dialog(saves: &Saves, today: Date) -> Dialog {
    let name = saves.profile().map_or("Guest", |profile| &profile.account.name);
    let mut dialog =
        Dialog::notice("Stats").line(name).body(Body::Stats(Arc::new(StatsPage::of(saves, today))));
    dialog.choices.splice(
        ..0,
        [Choice::new("Export", Action::Export), Choice::new("Import", Action::Import)],
    );
    dialog.on_escape(Action::Ok)
}

fn show_stats(mut saves: ResMut<Saves>, calendar: Res<Calendar>, mut dialogs: ResMut<Dialogs>) {
    saves.refresh();
    dialogs.interrupt(Topic::Notice, dialog(&saves, calendar.today().date));
}

fn report_troubles(mut saves: ResMut<Saves>, mut dialogs: ResMut<Dialogs>) {
    for trouble in saves.take_troubles() {
        dialogs.notify(Dialog::notice("About your save").line(sentence(trouble)).tone(Tone::Bad));
    }
}
