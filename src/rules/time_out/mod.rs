//! Time Out: five words, letter by letter, in one minute.

mod round;
mod words;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use round::{LIMIT, Round, WORDS};
pub use words::RecentAnswers;

/// A player's best round.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    pub date: Date,
    /// Counts up as scores are made, to tell which of two on one day came first.
    pub order: u32,
}

impl Score {
    /// Sorts the best first, and the earlier of two equal scores before the later.
    pub fn rank(&self) -> impl Ord + use<> {
        (std::cmp::Reverse(self.points), self.order)
    }
}
