//! The puzzles' sections of the save.

pub mod climb;
pub mod maker;

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::programs::puzzles::rules::marks::Marks;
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

/// The player's own marks on the puzzles in progress, the latest last.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct MarkRecords {
    puzzle_marks: Vec<MarkedLevel>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct MarkedLevel {
    level: String,
    marks: Marks,
}

impl Part for MarkedLevel {
    fn is_valid(&self) -> bool {
        self.marks.is_valid()
    }
}

impl Section for MarkRecords {
    const OWNER: Owner = Owner::Player;

    fn read(parts: &mut Parts, at: &str) -> Self {
        Self { puzzle_marks: parts.list(&format!("{at}/puzzle_marks")) }
    }
}

impl MarkRecords {
    const MOST_LEVELS: usize = 100;

    pub fn of(&self, level: &str) -> Marks {
        let marked = self.puzzle_marks.iter().find(|marked| marked.level == level);
        marked.map(|marked| marked.marks.clone()).unwrap_or_default()
    }

    /// Returns the level's marks as `edit` left them.
    pub fn edit(&mut self, level: String, edit: impl FnOnce(&mut Marks)) -> Marks {
        let mut marks = self.of(&level);
        edit(&mut marks);
        self.puzzle_marks.retain(|marked| marked.level != level);
        if !marks.is_empty() {
            self.puzzle_marks.push(MarkedLevel { level, marks: marks.clone() });
        }
        if self.puzzle_marks.len() > Self::MOST_LEVELS {
            self.puzzle_marks.remove(0);
        }
        marks
    }
}
