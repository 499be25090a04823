//! Which game of a mode is opened.

use jiff::civil::Date;

use crate::common::code::GameCode;
use crate::common::errors::{AnyError, LocalizedError};
use crate::common::words::t;
use crate::programs::guess::rules::SetUp;
use crate::programs::guess::section::GuessRecords;
use crate::save::Player;
use crate::shell::catalogue::start::Start;
use crate::shell::clock::calendar::check_is_open;
use crate::shell::launch::Launch;

#[derive(Debug, Clone)]
pub enum GuessStart {
    /// A game that nobody can know yet, or today's.
    Fresh,
    Code(GameCode),
    CodeWithSetUp(GameCode, SetUp),
    CodeAtLevel(GameCode, usize),
    /// A fresh game, from a level that the player has reached in the mode of this name.
    Level(&'static str, usize),
    Day(Date),
}

#[derive(Debug)]
pub enum StartError {
    IncompleteSetUp,
    LevelNotReached { level: usize, highest: usize },
}

impl LocalizedError for StartError {
    fn message(&self) -> String {
        match self {
            Self::IncompleteSetUp => t!("custom-address"),
            Self::LevelNotReached { level, highest } => t!("levels-not-reached", level, highest),
        }
    }
}

impl GuessStart {
    /// Reads the start from `launch`. The shell does not know this type, so it passes a bare
    /// `GameCode`, or nothing for a fresh game.
    pub fn of(launch: &Launch) -> Self {
        let bare_code = || launch.start::<GameCode>().cloned().map(Self::Code);
        launch.start::<Self>().cloned().or_else(bare_code).unwrap_or(Self::Fresh)
    }

    pub fn first_level(&self) -> usize {
        match self {
            Self::CodeAtLevel(_, level) | Self::Level(_, level) => *level,
            Self::Fresh | Self::Code(_) | Self::CodeWithSetUp(..) | Self::Day(_) => 1,
        }
    }
}

impl Start for GuessStart {
    fn address_parts(&self) -> Vec<String> {
        match self {
            Self::Fresh => Vec::new(),
            Self::Code(code) => code.address_parts(),
            Self::CodeWithSetUp(code, set_up) => {
                let numbers = set_up.numbers().map(|number| number.to_string());
                [code.address_parts(), numbers.into()].concat()
            }
            Self::CodeAtLevel(code, level) => {
                [code.address_parts(), vec![level.to_string()]].concat()
            }
            Self::Level(_, level) => vec![level.to_string()],
            Self::Day(day) => vec![day.to_string()],
        }
    }

    fn check_date(&self, today: Date) -> Result<(), AnyError> {
        if let Self::Day(day) = self {
            check_is_open(*day, today)?;
        }
        Ok(())
    }

    /// Only a game from a code may start above the player's level.
    fn check_player(&self, player: &Player) -> Result<(), AnyError> {
        if let Self::Level(mode, level) = *self {
            let highest = player.get::<GuessRecords>().level_in(mode);
            if level > highest {
                return Err(StartError::LevelNotReached { level, highest }.into());
            }
        }
        Ok(())
    }

    fn is_default(&self, today: Date) -> bool {
        matches!(self, Self::Day(day) if *day == today)
    }
}
