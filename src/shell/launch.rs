//! What to open: an entry of the catalogue, and which of its games.

use bevy::prelude::*;
use jiff::civil::Date;

use super::catalogue::Entry;
use super::platform::fresh_code;
use crate::common::code::GameCode;

/// As a resource, this is what was opened last.
#[derive(Resource, Debug, Clone)]
pub struct Launch {
    pub entry: Entry,
    pub start: Start,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Start {
    /// A game that nobody can know yet, or today's. Only this kind counts in the records.
    Fresh,
    /// The game of a code. The set-up is empty unless an address gave one.
    Code { code: GameCode, set_up: Vec<i64> },
    /// The game of an earlier day.
    Day(Date),
    /// A level, by a name that is checked as it opens.
    Level(String),
}

impl Start {
    pub fn code(code: GameCode) -> Self {
        Self::Code { code, set_up: Vec::new() }
    }
}

impl Launch {
    pub fn fresh(entry: Entry) -> Self {
        Self { entry, start: Start::Fresh }
    }

    pub fn is_ranked(&self) -> bool {
        self.start == Start::Fresh
    }

    /// The code that was given, or else a new one.
    pub fn code_or_fresh(&self) -> GameCode {
        match &self.start {
            Start::Code { code, .. } => code.clone(),
            Start::Fresh | Start::Day(_) | Start::Level(_) => fresh_code(),
        }
    }
}
