//! What the hub shows of Puzzles: the stars, the next level, and today's.

use jiff::civil::Date;

use super::{phrases, saved};
use crate::common::words::t;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::Level;
use crate::save::Player;
use crate::shell::catalogue::Entry;
use crate::shell::catalogue::status::{DayProgress, GameOfDay, HubStatus};

pub fn of(_: &Entry, player: &Player, today: Date) -> HubStatus {
    let progress = saved::progress(player);
    let levels = HOSTS.iter().flat_map(Level::all_of).count();
    let game_of = |day, title, level| GameOfDay {
        day,
        title,
        blurb: phrases::host(Level::of_day(HOSTS, day).host()),
        level: Some(level),
        progress: DayProgress::of(
            player.puzzles.days.contains_key(&day),
            saved::held(&player.puzzles, Level::of_day(HOSTS, day))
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
            .map(|level| t!("puzzles-standing-next", level = phrases::level(level))),
        stars: Some((progress.total_stars(), 3 * levels as u32)),
        ..HubStatus::of_days(todays, yesterdays, player.puzzles.days.keys().copied().collect())
    }
}
