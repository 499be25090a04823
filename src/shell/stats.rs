//! The Stats dialog.

use bevy::prelude::*;
use jiff::civil::Date;

use super::calendar::Calendar;
use super::dialog::{Body, Choice, Dialog, Shared};
use super::panel::Panel;
use super::platform::Site;
use super::schedule::FlowSystems;
use super::stack::{Dialogs, chose};
use super::transfer::Transfer;
use super::transfer::import::BringBack;
use crate::common::totals::Totals;
use crate::common::words::{percent, t};
use crate::save::{Saves, Stats};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, show_stats.run_if(chose(Panel::Stats)).in_set(FlowSystems::Act));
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

    pub fn figures(&self) -> [(String, String); 6] {
        let stats = &self.stats;
        [
            (t!("stats-matches"), stats.matches.to_string()),
            (t!("stats-wins"), stats.wins.to_string()),
            (t!("stats-won"), percent(stats.wins as f64 / stats.matches.max(1) as f64)),
            (t!("stats-streak"), stats.streak.to_string()),
            (t!("stats-best-streak"), stats.best_streak.to_string()),
            (t!("stats-daily-streak"), self.daily_streak.to_string()),
        ]
    }

    /// What the bar chart shows, in words.
    pub fn guesses_needed(&self) -> String {
        let counts = self.stats.guesses_needed;
        let bar = |(guesses, wins): (usize, usize)| match wins {
            0 => None,
            _ if guesses == counts.len() => Some(t!("stats-last-bar", wins, guesses)),
            _ => Some(t!("stats-bar", wins, guesses)),
        };
        match (1..).zip(counts).filter_map(bar).collect::<Vec<_>>() {
            bars if bars.is_empty() => t!("stats-no-bars"),
            bars => t!("stats-bars", bars = bars.join(", ")),
        }
    }

    pub fn totals(&self) -> Totals {
        self.stats.totals.into()
    }
}

impl Body for StatsPage {
    fn lines(&self) -> Vec<String> {
        let figures = self.figures().map(|(name, value)| t!("stats-figure", name, value));
        [figures.into(), vec![self.guesses_needed()], totals_in_words(self.totals())].concat()
    }
}

/// How much of it all was skill, and how much was luck.
pub fn totals_in_words(totals: Totals) -> Vec<String> {
    let Some(accuracy) = totals.accuracy() else { return Vec::new() };
    let Totals { matches, guesses, best_guesses, par, slips, luck } = totals;
    let tenths = |wins: f64| format!("{:.1}", wins.abs());
    let luck = match luck {
        0.05.. => t!("totals-good-luck", wins = tenths(luck)),
        ..=-0.05 => t!("totals-bad-luck", wins = tenths(luck)),
        _ => t!("totals-no-luck"),
    };
    let slips = match slips {
        0.05.. => t!("totals-slips", wins = tenths(slips)),
        0.0 => t!("totals-no-slips"),
        _ => t!("totals-small-slips"),
    };
    vec![
        t!("totals-accuracy", accuracy = percent(accuracy), best_guesses, guesses),
        t!("totals-wins", par = tenths(par), matches, slips, luck),
    ]
}

pub fn dialog(saves: &Saves, today: Date) -> Dialog {
    let name = saves.profile().map(|profile| profile.account.name.clone());
    Dialog::closing(t!("stats"), Shared::Close)
        .line(name.unwrap_or_else(|| t!("guest")))
        .body(StatsPage::of(saves, today))
        .offering([
            Choice::new(t!("export"), Transfer::Export),
            Choice::new(t!("import"), Transfer::Import).picking_file(),
        ])
}

fn show_stats(
    (calendar, site): (Res<Calendar>, Option<Res<Site>>),
    (mut saves, mut dialogs): (ResMut<Saves>, ResMut<Dialogs>),
) {
    saves.refresh();
    let bring_back = Choice::new(t!("bring-back"), BringBack);
    dialogs.interrupt(
        dialog(&saves, calendar.today().date)
            .lines(site.map(|_| t!("stats-export-advice")))
            .offering((!saves.replaced().is_empty()).then_some(bring_back)),
    );
}
