//! The Stats dialog.

use bevy::prelude::*;
use jiff::civil::Date;

use super::days::Days;
use crate::common::totals::Totals;
use crate::common::words::{percent, signed_percent, t};
use crate::save::{Saves, Stats};
use crate::shell::catalogue::Catalogue;
use crate::shell::clock::calendar::Calendar;
use crate::shell::clock::midnight::DayChanged;
use crate::shell::dialog::stack::{CurrentReply, Dialogs};
use crate::shell::dialog::{Body, Choice, Dialog, ShellAction};
use crate::shell::panel::Panel;
use crate::shell::platform::PageUrl;
use crate::shell::schedule::FlowSystems;
use crate::shell::transfer::{AskToExport, ShowEarlierSaves, Transfer};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, show_stats.in_set(FlowSystems::Act));
    app.add_observer(turn_the_day);
}

const FEWEST_FOR_A_STORY: usize = 10;

/// The tab of one mode, or of all.
struct ShowMode(Option<&'static str>);

/// The current player's statistics, as a dialog shows them.
#[derive(Clone)]
pub struct StatsPage {
    pub stats: Stats,
    /// Days in a row with the Daily or the day's puzzle.
    day_streak: usize,
    /// Those earned, and how many there are.
    pub stars: (u32, u32),
}

impl StatsPage {
    /// Of one mode, or else of all.
    pub fn of(saves: &Saves, catalogue: Catalogue, today: Date, mode: Option<&str>) -> Self {
        let player = saves.player();
        let stats =
            mode.and_then(|mode| player.mode_stats.get(mode)).unwrap_or(&player.stats).clone();
        let stars =
            catalogue.statuses(player, today).into_iter().filter_map(|(_, status)| status.stars);
        let stars = stars.fold((0, 0), |(earned, all), more| (earned + more.0, all + more.1));
        Self { stats, day_streak: player.streak_on(today), stars }
    }

    /// Only matches with luck in them have an accuracy, so the story may leave some out.
    fn remarks(&self) -> Vec<String> {
        match self.stats.totals.matches {
            judged if judged >= self.stats.matches => vec![self.story()],
            0 => vec![t!("story-no-luck")],
            _ => vec![self.story(), t!("story-no-luck")],
        }
    }

    /// Whether the player is improving: the later half of their recent matches against the earlier.
    fn story(&self) -> String {
        let accuracies: Vec<f32> =
            self.stats.recent.iter().map(|(accuracy, _)| *accuracy).collect();
        if accuracies.len() < FEWEST_FOR_A_STORY {
            return t!("story-too-soon", count = FEWEST_FOR_A_STORY - accuracies.len());
        }
        let in_ten =
            |half: &[f32]| (half.iter().sum::<f32>() / half.len() as f32 * 10.0).round() as u8;
        let (earlier, later) = accuracies.split_at(accuracies.len() / 2);
        match (in_ten(earlier), in_ten(later)) {
            (before, now) if now > before => t!("story-better", before, now),
            (before, now) if now < before => t!("story-worse", before, now),
            (_, now) => t!("story-steady", now),
        }
    }

    pub fn figures(&self) -> [(String, String); 6] {
        let stats = &self.stats;
        [
            (t!("stats-matches"), stats.matches.to_string()),
            (t!("stats-wins"), stats.wins.to_string()),
            (t!("stats-streak"), stats.streak.to_string()),
            (t!("stats-best-streak"), stats.best_streak.to_string()),
            (t!("stats-daily-streak"), self.day_streak.to_string()),
            (t!("stats-stars"), t!("stats-star-count", earned = self.stars.0, all = self.stars.1)),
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
    let share = |wins: f64| wins / matches.max(1) as f64;
    let par = percent(share(par));
    let slips = signed_percent(share(-slips));
    let luck = signed_percent(share(luck));
    vec![
        t!("totals-accuracy", accuracy = percent(accuracy), best_guesses, guesses),
        t!("totals-wins", matches, par, slips, luck),
    ]
}

pub fn dialog(saves: &Saves, page: StatsPage) -> Dialog {
    let name = saves.profile().map(|profile| profile.account.name.clone());
    Dialog::closing(t!("stats"), ShellAction::Close)
        .line(name.unwrap_or_else(|| t!("guest")))
        .lines(page.remarks())
        .body(page)
        .offering([
            Choice::new(t!("export"), AskToExport),
            Choice::new(t!("import"), Transfer::Import).picking_file(),
        ])
}

fn show_stats(
    reply: Res<CurrentReply>,
    catalogue: Res<Catalogue>,
    calendar: Res<Calendar>,
    site: Option<Res<PageUrl>>,
    mut saves: ResMut<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let mode = match reply.answer() {
        Some(&ShowMode(mode)) => mode,
        None if reply.is(Panel::Stats) => None,
        None => return,
    };
    saves.refresh();
    let tab = |label, name| Choice::new(label, ShowMode(name)).switch(name == mode);
    let played = catalogue
        .entries()
        .into_iter()
        .filter(|entry| saves.player().mode_stats.contains_key(entry.name));
    let tabs: Vec<_> = played.map(|entry| tab((entry.title)(), Some(entry.name))).collect();
    let all = (!tabs.is_empty()).then(|| tab(t!("stats-all"), None));
    let calendar_chip = Choice::new(t!("stats-calendar"), Days::Show).aside();
    let bring_back = (!saves.kept_copies().is_empty())
        .then(|| Choice::new(t!("bring-back"), ShowEarlierSaves).aside());
    let stats = dialog(&saves, StatsPage::of(&saves, *catalogue, calendar.today().date, mode))
        .lines(site.map(|_| t!("stats-export-advice")))
        .offering(all.into_iter().chain(tabs).chain([calendar_chip]).chain(bring_back));
    if reply.is(Panel::Stats) { dialogs.interrupt(stats) } else { dialogs.put_back(&reply, stats) }
}

fn turn_the_day(
    _: On<DayChanged>,
    calendar: Res<Calendar>,
    saves: Res<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let day_streak = saves.player().streak_on(calendar.today().date);
    dialogs.amend_holding(|shown, page: &StatsPage| {
        shown.clone().body(StatsPage { day_streak, ..page.clone() })
    });
}
