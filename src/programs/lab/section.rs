//! The Lab's section of the save: the throws in Test a die.

use serde::{Deserialize, Serialize};

use crate::save::{Owner, Part, Parts, Section};

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct DieThrows {
    pub die: Option<SavedDie>,
}

impl Section for DieThrows {
    const OWNER: Owner = Owner::Device;

    fn read(parts: &mut Parts, at: &str) -> Self {
        Self { die: parts.read_or_default(&format!("{at}/die")) }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedDie {
    pub low: i64,
    pub high: i64,
    /// One for each face from low to high, or none at all.
    pub typed_counts: Vec<u64>,
    /// The faces that were tapped since, in order.
    pub taps: Vec<i64>,
}

impl SavedDie {
    pub const MOST_FACES: u64 = 100;
}

impl Part for SavedDie {
    fn is_valid(&self) -> bool {
        let span = self.high.abs_diff(self.low);
        self.low < self.high
            && span < Self::MOST_FACES
            && [0, span + 1].contains(&(self.typed_counts.len() as u64))
            && self.taps.iter().all(|face| (self.low..=self.high).contains(face))
    }
}
