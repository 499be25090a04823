//! What the hub shows of Puzzles: the stars, the next level, and today's.

use jiff::civil::Date;

use super::{phrases, saved};
use crate::common::words::t;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::Level;
use crate::save::Player;
use crate::shell::catalogue::Entry;
use crate::shell::standing::{Standing, TodaysGame};

pub fn of(_: &Entry, player: &Player, today: Date) -> Standing {
    let (progress, levels) =
        (saved::progress(player), HOSTS.iter().flat_map(Level::all_of).count());
    let todays = Level::read(HOSTS, "today", today).ok().map(|level| TodaysGame {
        title: t!("puzzles-standing-today"),
        note: phrases::host(level.host()),
        level: Some("today"),
        days_played: player.puzzles.days.keys().copied().collect(),
    });
    Standing {
        note: progress
            .next_unsolved(HOSTS)
            .map(|level| t!("puzzles-standing-next", level = phrases::level(level))),
        stars: Some((progress.total_stars(), 3 * levels as u32)),
        today: todays,
        ..Standing::default()
    }
}
