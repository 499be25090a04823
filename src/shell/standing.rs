//! Where a player stands in a program, as the hub and Stats tell it.

use std::collections::BTreeSet;

use jiff::civil::Date;

#[derive(Default)]
pub struct Standing {
    /// A game to continue, a level or a best score.
    pub note: Option<String>,
    /// Whether the note names a game to continue.
    pub can_continue: bool,
    /// The stars earned, and how many there are.
    pub stars: Option<(u32, u32)>,
    pub today: Option<TodaysGame>,
    /// It has nothing to offer this player yet, so the hub leaves it out.
    pub is_empty: bool,
}

/// A game of which there is a new one every day.
pub struct TodaysGame {
    pub title: String,
    pub note: String,
    /// The level that opens it, if it is one.
    pub level: Option<&'static str>,
    pub days_played: BTreeSet<Date>,
}

impl Standing {
    pub fn noting(note: Option<String>) -> Self {
        Self { note, ..Self::default() }
    }
}

/// The days on which any game of the day was finished.
pub fn days_played<'a>(standings: impl IntoIterator<Item = &'a Standing>) -> BTreeSet<Date> {
    let games = standings.into_iter().flat_map(|standing| &standing.today);
    games.flat_map(|game| &game.days_played).copied().collect()
}
