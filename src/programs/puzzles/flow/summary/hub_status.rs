//! What the hub shows of Puzzles: the stars, the next level, and today's.

use jiff::civil::Date;

use super::stats::most_stars;
use crate::common::words::t;
use crate::programs::puzzles::flow::saving::days::{self, FinishedDay};
use crate::programs::puzzles::flow::saving::saved;
use crate::programs::puzzles::flow::words::phrases;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::section::PuzzleRecords;
use crate::save::Player;
use crate::shell::catalogue::Entry;
use crate::shell::catalogue::start::Arguments;
use crate::shell::catalogue::status::{DayProgress, GameOfDay, HubStatus};

pub fn of(_: &Entry, player: &Player, today: Date) -> HubStatus {
    let progress = saved::progress(player);
    let puzzles = &player.get::<PuzzleRecords>().puzzles;
    let game_of = |day, title, name| {
        let level = days::level(player, day);
        let host = phrases::host(level.host());
        let finished = FinishedDay::of(player, day);
        let is_begun = saved::held(puzzles, &level).is_some_and(|held| held.counted);
        GameOfDay {
            day,
            title,
            blurb: host.clone(),
            host: Some(host),
            stars: finished.as_ref().map(FinishedDay::stars),
            arguments: Arguments { level: Some(name), ..Arguments::default() },
            progress: DayProgress::of(finished.is_some(), is_begun),
        }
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
        ..HubStatus::of_days(todays, yesterdays, puzzles.days.keys().copied().collect())
    }
}
