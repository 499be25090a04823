//! A start chooses one game of a program: a code, a day, a level. Each program has its own types,
//! which it reads from text and writes back as an address.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use jiff::civil::Date;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::common::code::GameCode;
use crate::common::errors::AnyError;
use crate::save::Player;

pub trait Start: Any + Debug + Send + Sync {
    /// The parts of its address that follow the entry's name.
    fn address_parts(&self) -> Vec<String>;

    /// Refuses a game that cannot be played today, such as next week's puzzle.
    fn check_date(&self, _today: Date) -> Result<(), AnyError> {
        Ok(())
    }

    /// Refuses a game that this player has not reached.
    fn check_player(&self, _player: &Player) -> Result<(), AnyError> {
        Ok(())
    }

    /// Whether its entry would open this very game today with no start at all.
    fn is_default(&self, _today: Date) -> bool {
        false
    }
}

pub type AnyStart = Arc<dyn Start>;

impl Start for GameCode {
    fn address_parts(&self) -> Vec<String> {
        vec![utf8_percent_encode(self.as_typed(), NON_ALPHANUMERIC).to_string()]
    }
}

/// What one part of an address is. The first three are also flags of the command line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Parameter {
    /// `--seed`
    Code,
    /// `--date`
    Date,
    /// `--level`
    Level,
    /// A text in a format of the program's own. Such an entry has a command instead of flags.
    Text,
    /// All the parts that are left.
    Rest,
    /// The same, as one text that is only shown. It is not decoded, so no damage to it can stop
    /// a game from opening.
    Caption,
}

/// What an address or the command line gave for each [`Parameter`].
#[derive(Debug, Clone, Default)]
pub struct Arguments {
    pub code: Option<GameCode>,
    pub date: Option<String>,
    pub level: Option<String>,
    pub text: Option<String>,
    pub rest: Vec<String>,
    pub caption: Option<String>,
}

impl Arguments {
    pub fn is_empty(&self) -> bool {
        self.code.is_none() && self.date.is_none() && self.level.is_none() && self.text.is_none()
    }
}
