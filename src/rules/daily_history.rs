//! The Dailies that a player has finished.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

const DAYS_KEPT: usize = 60;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct DailyHistory {
    /// The text to share, for each of the latest days.
    days: BTreeMap<Date, String>,
    /// The days in a row that end with the latest.
    streak: usize,
    pub best_streak: usize,
}

impl DailyHistory {
    /// Only a day's first result counts.
    pub fn finish(&mut self, day: Date, result: &str) {
        if self.latest().is_none_or(|latest| latest < day) {
            self.streak = self.streak_on(day).saturating_add(1);
            self.best_streak = self.best_streak.max(self.streak);
        }
        self.days.entry(day).or_insert_with(|| result.into());
        while self.days.len() > DAYS_KEPT {
            self.days.pop_first();
        }
    }

    pub fn result(&self, day: Date) -> Option<&str> {
        self.days.get(&day).map(String::as_str)
    }

    /// A streak lasts until a whole day has been missed.
    pub fn streak_on(&self, today: Date) -> usize {
        let is_alive = self
            .latest()
            .zip(today.yesterday().ok())
            .is_some_and(|(latest, yesterday)| latest >= yesterday);
        if is_alive { self.streak } else { 0 }
    }

    fn latest(&self) -> Option<Date> {
        self.days.keys().next_back().copied()
    }
}
