//! The crosses and ticks that a player makes while working out a code. No rule reads them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// One digit in one place of a code. Places count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Spot {
    pub place: u8,
    pub digit: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Cross,
    Tick,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    crossed: BTreeSet<Spot>,
    ticked: BTreeSet<Spot>,
}

impl Marks {
    pub fn on(&self, spot: Spot) -> Option<Mark> {
        if self.crossed.contains(&spot) {
            Some(Mark::Cross)
        } else {
            self.ticked.contains(&spot).then_some(Mark::Tick)
        }
    }

    /// Nothing becomes a cross, a cross a tick, and a tick nothing.
    pub fn change(&mut self, spot: Spot) {
        if self.crossed.remove(&spot) {
            self.ticked.insert(spot);
        } else if !self.ticked.remove(&spot) {
            self.crossed.insert(spot);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.crossed.is_empty() && self.ticked.is_empty()
    }

    /// Whether [`change`](Self::change) could have made them, on some code.
    pub fn is_valid(&self) -> bool {
        let is_on_a_code =
            |spot: &Spot| (1..=9).contains(&spot.place) && (1..=9).contains(&spot.digit);
        self.crossed.is_disjoint(&self.ticked) && self.crossed.union(&self.ticked).all(is_on_a_code)
    }
}
