//! The guessing game's section of the save.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::save::{Dailies, Owner, Parts, SavedGame, Section, Slip, Stats};

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct GuessRecords {
    pub stats: Stats,
    /// The statistics of each mode, by its name. Version 1 did not tell the modes apart.
    pub mode_stats: BTreeMap<String, Stats>,
    pub daily: Dailies,
    /// The games in progress, the latest last.
    pub games: Vec<SavedGame>,
    /// The mistakes that are left to practise, the next first.
    pub slips: Vec<Slip>,
    /// The highest level reached, by the name of the mode.
    pub levels: BTreeMap<String, usize>,
    /// The lowest number, the highest and the guesses of the latest Custom game.
    pub last_set_up: Option<[i64; 3]>,
}

impl GuessRecords {
    /// The highest level that has been reached in a mode.
    pub fn level_in(&self, mode: &str) -> usize {
        self.levels.get(mode).map_or(1, |level| (*level).max(1))
    }
}

impl Section for GuessRecords {
    const OWNER: Owner = Owner::Player;

    fn read(parts: &mut Parts, at: &str) -> Self {
        Self {
            stats: parts.read_or_default(&format!("{at}/stats")),
            mode_stats: parts.map(&format!("{at}/mode_stats")),
            daily: Dailies {
                days: parts.map(&format!("{at}/daily/days")),
                best_streak: parts.read_or_default(&format!("{at}/daily/best_streak")),
            },
            games: parts.list(&format!("{at}/games")),
            slips: parts.list(&format!("{at}/slips")),
            levels: parts.map(&format!("{at}/levels")),
            last_set_up: parts.read_or_default(&format!("{at}/last_set_up")),
        }
    }
}
