//! The map: every host, its levels and their stars.

use bevy::prelude::*;

use super::answers::Go;
use super::states::PuzzleState;
use super::{phrases, saved, today};
use crate::common::words::t;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::{Host, LEVELS_A_HOST, Level, Progress, Stars};
use crate::save::Saves;
use crate::shell::calendar::Calendar;
use crate::shell::dialog::{AnyAnswer, Body, Choice, Dialog, Shared};
use crate::shell::saving::SaveChanged;
use crate::shell::stack::Dialogs;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PuzzleState::Map), show_map).add_observer(follow_save);
}

pub struct Map {
    pub progress: Progress,
    pub next: Option<Level>,
}

impl Map {
    pub fn most_stars() -> usize {
        HOSTS.len() * usize::from(LEVELS_A_HOST * Stars::Three.count())
    }

    pub fn stars_in_words(&self) -> String {
        t!("puzzle-total", stars = self.progress.total_stars(), most = Self::most_stars())
    }

    fn row(&self, host: &'static Host) -> String {
        let cell = |level: Level| {
            let stars = "*".repeat(self.progress.stars(level).map_or(0, Stars::count).into());
            format!("{}{stars:<4}", level.number().unwrap_or_default())
        };
        let levels: String = Level::all_of(host).map(cell).collect();
        format!("  {:<10}{levels} {}", host.name, phrases::motto(host))
    }
}

impl Body for Map {
    fn lines(&self) -> Vec<String> {
        let next = self.next.map(|level| t!("puzzle-next-is", name = level.to_string()));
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

fn dialog(saves: &Saves, calendar: &Calendar) -> Dialog {
    let (progress, day) = (saved::progress(saves.player()), calendar.today().date);
    let (puzzles, next) = (&saves.player().puzzles, progress.next_unsolved(HOSTS));
    let host = phrases::host(Level::of_day(HOSTS, day).host());
    let label = if puzzles.days.contains_key(&day) {
        t!("puzzle-today-done")
    } else {
        t!("puzzle-today", host)
    };
    let todays = Choice::new(label, Go::Level("today".into())).words(&["today"]);
    let play = |level| Choice::new(t!("puzzle-play", level = phrases::level(level)), Go::to(level));
    let choices = match next {
        Some(level) => vec![play(level).words(&["next"]).main(), todays],
        None => vec![todays.main()],
    };
    let streak = Some(puzzles.streak_on(day)).filter(|days| *days > 0).map(today::streak);
    Dialog::question(t!("puzzles-title"), choices)
        .line(t!("puzzle-map-line"))
        .lines(streak)
        .body(Map { progress, next })
        .on_escape(Shared::Leave)
}

fn show_map(saves: Res<Saves>, calendar: Res<Calendar>, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(dialog(&saves, &calendar));
}

fn follow_save(
    _: On<SaveChanged>,
    (saves, calendar, state): (Res<Saves>, Res<Calendar>, Option<Res<State<PuzzleState>>>),
    mut dialogs: ResMut<Dialogs>,
) {
    if state.is_some_and(|state| *state == PuzzleState::Map) {
        dialogs.amend(dialog(&saves, &calendar));
    }
}
