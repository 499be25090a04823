//! The puzzles' section of the save.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::save::{Owner, Parts, Puzzles, Section};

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
