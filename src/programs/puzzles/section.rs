//! The puzzles' section of the save.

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
