//! The first attempt at a day's puzzle, as a text to share.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::civil::Date;

use crate::common::words::t;
use crate::programs::puzzles::flow::phrases;
use crate::programs::puzzles::flow::start::LevelName;
use crate::programs::puzzles::rules::Attempt;
use crate::programs::puzzles::section::PuzzleRecords;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::clock::calendar::{Calendar, day_in_digits};
use crate::shell::dialog::{Choice, Dialog};
use crate::shell::launch::{Launch, address};
use crate::shell::platform::PageUrl;

#[derive(SystemParam)]
pub struct Sharing<'w> {
    saves: Res<'w, Saves>,
    catalogue: Res<'w, Catalogue>,
    calendar: Res<'w, Calendar>,
    launch: Res<'w, Launch>,
    page_url: Option<Res<'w, PageUrl>>,
}

impl Sharing<'_> {
    /// How the first attempt at this puzzle went, if it is a day's. It gives away no guess.
    pub fn text(&self, attempt: &Attempt) -> Option<String> {
        let level = attempt.level();
        let first = self.saves.records::<PuzzleRecords>().puzzles.days.get(&level.day()?)?;
        let launch = Launch::new(self.launch.entry, LevelName::of(level));
        let link = address::link(self.page_url.as_deref(), &launch);
        let marks =
            String::from(first.clone()).chars().map(String::from).collect::<Vec<_>>().join(" ");
        let host = phrases::host(level.host());
        let day = day_in_digits(level.day()?);
        let target = attempt.target();
        let heading = if first.won {
            t!("puzzle-share-solved", day, host, count = first.was_best.len(), target)
        } else {
            t!("puzzle-share-lost", day, host, target)
        };
        Some([heading, marks, t!("puzzle-share-link", link)].join("\n"))
    }

    pub fn today(&self) -> Date {
        self.calendar.today().date
    }

    /// Adds the text, what its marks mean, the streak, and a button to copy it.
    pub fn add(&self, dialog: Dialog, text: String) -> Dialog {
        let days = self.catalogue.day_streak(self.saves.player(), self.today());
        dialog
            .lines(text.lines().map(String::from))
            .line(t!("puzzle-share-legend"))
            .line(streak(days))
            .offering([Choice::copy(text)])
    }
}

pub fn streak(days: usize) -> String {
    t!("puzzle-streak", days)
}
