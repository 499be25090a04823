//! The map: every host, its levels and their stars.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::common::words::t;
use crate::programs::puzzles::flow::answers::Go;
use crate::programs::puzzles::flow::help::idea;
use crate::programs::puzzles::flow::saving::{days, saved};
use crate::programs::puzzles::flow::states::PuzzleState;
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::{Host, LEVELS_A_HOST, Level, Progress, Stars};
use crate::programs::puzzles::section::PuzzleRecords;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::clock::calendar::Calendar;
use crate::shell::clock::midnight::DayChanged;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{AnyAnswer, Body, Choice, Dialog, ShellAction};
use crate::shell::hub::day_result;
use crate::shell::saving::SaveChanged;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PuzzleState::Map), show_map);
    app.add_observer(refresh::<SaveChanged>).add_observer(refresh::<DayChanged>);
}

pub struct Map {
    pub progress: Progress,
    pub next: Option<Level>,
    /// The hosts whose idea card the player has seen, and may see again.
    pub seen_ideas: Vec<&'static Host>,
}

impl Map {
    pub fn most_stars() -> usize {
        HOSTS.len() * usize::from(LEVELS_A_HOST * Stars::Three.count())
    }

    pub fn stars_in_words(&self) -> String {
        t!("puzzle-total", stars = self.progress.total_stars(), most = Self::most_stars())
    }

    /// A level's name, such as "Echo 3", and its stars if it has any.
    pub fn level_in_words(&self, level: &Level) -> String {
        let name = phrases::level(level);
        match self.progress.stars(level) {
            Some(stars) => t!("puzzle-level-stars", name, stars = stars.count()),
            None => name,
        }
    }

    /// What a host's panel shows: its name, its motto and the levels that have stars.
    fn panel_in_words(&self, host: &'static Host) -> Vec<String> {
        let heading = t!("hub-spoken", title = phrases::host(host), blurb = phrases::motto(host));
        let solved = Level::all_of(host).filter(|level| self.progress.stars(level).is_some());
        [heading].into_iter().chain(solved.map(|level| self.level_in_words(&level))).collect()
    }

    fn row(&self, host: &'static Host) -> String {
        let cell = |level: Level| {
            let stars = "*".repeat(self.progress.stars(&level).map_or(0, Stars::count).into());
            format!("{}{stars:<4}", level.number().unwrap_or_default())
        };
        let levels: String = Level::all_of(host).map(cell).collect();
        format!("  {:<10}{levels} {}", host.name, phrases::motto(host))
    }
}

impl Body for Map {
    fn lines(&self) -> Vec<String> {
        let panels = HOSTS.iter().flat_map(|host| self.panel_in_words(host));
        [self.stars_in_words()].into_iter().chain(panels).collect()
    }

    fn terminal_lines(&self) -> Vec<String> {
        let next = self.next.as_ref().map(|level| t!("puzzle-next-is", name = level.to_string()));
        let hosts = HOSTS.iter().map(|host| self.row(host));
        let how = t!("puzzle-map-how");
        hosts.chain([self.stars_in_words()]).chain(next).chain([how]).collect()
    }

    fn is_long(&self) -> bool {
        true
    }

    fn understand(&self, line: &str) -> Option<AnyAnswer> {
        let name = line.split_whitespace().collect::<Vec<_>>().join("-");
        (!name.is_empty()).then(|| AnyAnswer::new(Go::Level(name)))
    }
}

#[derive(SystemParam)]
struct Sources<'w> {
    saves: Res<'w, Saves>,
    calendar: Res<'w, Calendar>,
    catalogue: Res<'w, Catalogue>,
}

fn dialog(Sources { saves, calendar, catalogue }: Sources) -> Dialog {
    let progress = saved::progress(saves.player());
    let day = calendar.today().date;
    let puzzles = &saves.records::<PuzzleRecords>().puzzles;
    let next = progress.next_unsolved(HOSTS);
    let host = phrases::host(days::level(saves.player(), day).host());
    let label = if puzzles.days.contains_key(&day) {
        t!("puzzle-today-done")
    } else {
        t!("puzzle-today", host)
    };
    let todays = Choice::new(label, Go::Level("today".into())).words(&["today"]);
    let play = |level| Choice::new(t!("puzzle-play", level = phrases::level(level)), Go::to(level));
    let choices = match &next {
        Some(level) => vec![play(level).words(&["next"]).main(), todays],
        None => vec![todays.main()],
    };
    let streak = Some(catalogue.day_streak(saves.player(), day))
        .filter(|days| *days > 0)
        .map(day_result::streak);
    let seen_ideas = HOSTS.iter().filter(|host| idea::has_seen(saves.player(), host)).collect();
    Dialog::question(t!("puzzles-title"), choices)
        .line(t!("puzzle-map-line"))
        .lines(streak)
        .body(Map { progress, next, seen_ideas })
        .on_escape(ShellAction::Leave)
}

fn show_map(sources: Sources, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(dialog(sources));
}

fn refresh<E: Event>(
    _: On<E>,
    state: Option<Res<State<PuzzleState>>>,
    sources: Sources,
    mut dialogs: ResMut<Dialogs>,
) {
    if state.is_some_and(|state| *state == PuzzleState::Map) {
        dialogs.amend(dialog(sources));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_screen_reader_hears_the_panels_and_not_the_terminals_table() {
        let mut progress = Progress::default();
        progress.record(Level::named(HOSTS, "balloons-1").unwrap(), Stars::Three);
        let heard = Map { progress, next: None, seen_ideas: Vec::new() }.lines();
        assert_eq!(heard[0], "3 of 192 stars");
        assert!(heard[1].starts_with("Balloons: "), "{heard:?}");
        assert_eq!(heard[2], "Balloons 1: 3 stars");
        assert_eq!(heard.len(), 2 + HOSTS.len(), "{heard:?}");
    }
}
