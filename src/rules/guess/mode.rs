//! The ways to play. Each keeps its own rules in its own file.

use super::custom::SetUp;
use super::record::Match;
use super::values::NumberRange;
use super::{classic, daily, devious, lesson, mind_reader};
use crate::rules::code::GameCode;

/// Says which range, how many guesses and which host the next match has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Classic,
    Custom(SetUp),
    Daily,
    Devious,
    MindReader(NumberRange),
    Lesson,
}

/// Who chooses the guesses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guesser {
    Player,
    Host,
    Teacher,
}

impl Mode {
    /// Match `number`, counted from 1, after so many wins. `None` means that the game is over.
    pub fn deal(self, code: &GameCode, number: usize, wins: usize) -> Option<Match> {
        match self {
            Self::Classic => Some(classic::deal(code, number)),
            Self::Custom(set_up) => Some(set_up.deal(code, number)),
            Self::Daily => daily::deal(code, number),
            Self::Devious => devious::deal(code, number, wins),
            Self::MindReader(range) => Some(mind_reader::deal(range)),
            Self::Lesson => Some(lesson::deal(code)),
        }
    }

    pub fn allows_hints(self) -> bool {
        self != Self::Daily
    }

    pub fn guesser(self) -> Guesser {
        match self {
            Self::MindReader(_) => Guesser::Host,
            Self::Lesson => Guesser::Teacher,
            _ => Guesser::Player,
        }
    }
}
