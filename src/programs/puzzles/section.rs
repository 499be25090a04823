//! The puzzles' sections of the save.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::save::{Owner, Part, Parts, Puzzles, Section};

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct PuzzleRecords {
    pub puzzles: Puzzles,
}

impl Section for PuzzleRecords {
    const OWNER: Owner = Owner::Player;

    fn read(parts: &mut Parts, at: &str) -> Self {
        let puzzles = Puzzles {
            stars: parts.map(&format!("{at}/puzzles/stars")),
            days: parts.map(&format!("{at}/puzzles/days")),
            attempts: parts.list(&format!("{at}/puzzles/attempts")),
        };
        Self { puzzles }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct PuzzleMisses {
    /// How many attempts have missed their target, by the name of the host.
    pub puzzle_misses: BTreeMap<String, u32>,
}

impl Section for PuzzleMisses {
    const OWNER: Owner = Owner::Player;

    fn read(parts: &mut Parts, at: &str) -> Self {
        Self { puzzle_misses: parts.map(&format!("{at}/puzzle_misses")) }
    }
}

/// What the marks in [`PuzzleRecords`] do not say of a day's puzzle.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct DayRecords {
    pub puzzle_days: PuzzleDays,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct PuzzleDays {
    /// A day that was finished in version 2 has none, and its marks mean "still on target".
    pub first_tries: BTreeMap<Date, FirstTry>,
    /// The days that were begun or finished in version 2. They keep the rota's puzzle.
    pub from_rota: BTreeSet<Date>,
}

/// The finished attempt that counted.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FirstTry {
    /// 0 if it was not solved.
    pub stars: u8,
    /// The guesses or the coins that it took.
    pub cost: usize,
    /// Numbered as in a saved attempt.
    pub moves: Vec<i64>,
}

impl Part for FirstTry {
    fn is_valid(&self) -> bool {
        self.stars <= 3
    }
}

impl Section for DayRecords {
    const OWNER: Owner = Owner::Player;

    fn read(parts: &mut Parts, at: &str) -> Self {
        let from_rota = parts.list(&format!("{at}/puzzle_days/from_rota"));
        let puzzle_days = PuzzleDays {
            first_tries: parts.map(&format!("{at}/puzzle_days/first_tries")),
            from_rota: from_rota.into_iter().collect(),
        };
        Self { puzzle_days }
    }
}
