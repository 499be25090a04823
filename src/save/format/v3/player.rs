//! What belongs to one player.

pub use crate::save::format::v2::{
    Dailies, DailyMatch, MATCHES_IN_HISTORY, Moves, Player, Puzzles, SavedAttempt, SavedGame,
    Score, Slip, StarCount, Stats, Totals,
};
