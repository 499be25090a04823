//! The ways to play. Each keeps its own rules in its own file.

use super::classic;
use super::game::Played;
use super::record::Match;
use crate::rules::code::GameCode;

/// Says which range, how many guesses and which host the next match has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Classic,
}

impl Mode {
    /// The match that follows those `played`.
    pub fn deal(self, code: &GameCode, played: &[Played]) -> Match {
        match self {
            Self::Classic => classic::deal(code, played.len() + 1),
        }
    }
}
