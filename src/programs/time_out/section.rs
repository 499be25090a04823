//! Time Out's sections of the save.

use serde::Serialize;

use crate::save::{Owner, Parts, Score, Section};

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct BestRound {
    pub best_round: Option<Score>,
}

impl Section for BestRound {
    const OWNER: Owner = Owner::Player;

    fn read(parts: &mut Parts, at: &str) -> Self {
        Self { best_round: parts.read_or_default(&format!("{at}/best_round")) }
    }
}

/// The latest words, which the next round avoids.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct RecentAnswers {
    pub recent_answers: Vec<String>,
}

impl Section for RecentAnswers {
    const OWNER: Owner = Owner::Device;

    fn read(parts: &mut Parts, at: &str) -> Self {
        Self { recent_answers: parts.list(&format!("{at}/recent_answers")) }
    }
}
