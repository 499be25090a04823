//! What the hub and Stats show of Puzzles: the stars, the next level, and today's.

use jiff::civil::Date;

use super::{phrases, saved};
use crate::common::words::t;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::Level;
use crate::programs::puzzles::section::PuzzleRecords;
use crate::save::Player;
use crate::shell::catalogue::Entry;
use crate::shell::catalogue::start::Arguments;
use crate::shell::catalogue::stats::{StatsPage, StatsQuery};
use crate::shell::catalogue::status::{DayProgress, GameOfDay, HubStatus};

pub fn of(_: &Entry, player: &Player, today: Date) -> HubStatus {
    let progress = saved::progress(player);
    let game_of = |day, title, level| GameOfDay {
        day,
        title,
        blurb: phrases::host(Level::of_day(HOSTS, day).host()),
        arguments: Arguments { level: Some(level), ..Arguments::default() },
        progress: DayProgress::of(
            player.get::<PuzzleRecords>().puzzles.days.contains_key(&day),
            saved::held(&player.get::<PuzzleRecords>().puzzles, &Level::of_day(HOSTS, day))
                .is_some_and(|held| held.counted),
        ),
    };
    let todays = game_of(today, t!("puzzles-standing-today"), "today".into());
    let yesterday = today.yesterday().ok();
    let yesterdays =
        yesterday.map(|day| game_of(day, t!("puzzles-standing-yesterday"), day.to_string()));
    HubStatus {
        note: progress
            .next_unsolved(HOSTS)
            .map(|level| t!("puzzles-standing-next", level = phrases::level(&level))),
        stars: Some((progress.total_stars(), most_stars())),
        ..HubStatus::of_days(
            todays,
            yesterdays,
            player.get::<PuzzleRecords>().puzzles.days.keys().copied().collect(),
        )
    }
}

pub fn stats(query: StatsQuery) -> StatsPage {
    let earned = saved::progress(query.player).total_stars();
    let figure = t!("stats-star-count", earned, all = most_stars());
    StatsPage {
        figures: vec![(t!("stats-stars"), figure)],
        json: vec![("stars", earned.into())],
        ..StatsPage::default()
    }
}

fn most_stars() -> u32 {
    3 * HOSTS.iter().flat_map(Level::all_of).count() as u32
}
