//! The rota, which deals the days before the list of days begins, from the date alone. It is a
//! released format: each of those dates keeps its puzzle for good.

use jiff::civil::{Date, date};
use rand::Rng;

use crate::common::random::draw_between;

/// The first six hosts take a day each in turn.
const DAYS_A_ROUND: i64 = 6;
/// A slot comes back after 66 days, so no puzzle comes twice within 60.
const SLOTS: i64 = 11;

/// Where a date falls in the rota. A host must never deal the same puzzle in two slots.
#[derive(Debug, Clone, Copy)]
pub struct Slot {
    day_of_round: u8,
    round: i64,
}

impl Slot {
    pub(crate) fn of(day: Date) -> Self {
        let days = day.duration_since(date(2026, 1, 1)).as_hours() / 24;
        Self {
            day_of_round: days.rem_euclid(DAYS_A_ROUND) as u8,
            round: days.div_euclid(DAYS_A_ROUND).rem_euclid(SLOTS),
        }
    }

    pub(crate) fn day_of_round(self) -> u8 {
        self.day_of_round
    }

    /// Draws an index under `count`, which is 11 or more, that no other slot can draw.
    pub fn draw_index(self, rng: &mut impl Rng, count: i64) -> i64 {
        self.round + SLOTS * draw_between(rng, 0, (count - 1 - self.round) / SLOTS)
    }

    /// Draws where a range starts. No range of a day's puzzle then goes past two digits.
    pub fn draw_low(self, rng: &mut impl Rng) -> i64 {
        2 + self.draw_index(rng, 33)
    }
}
