//! What to open: an entry of the catalogue, and which of its games.

use bevy::prelude::*;
use jiff::civil::Date;

use crate::common::assignment::{Assignment, Round};
use crate::common::code::GameCode;
use crate::common::words::t;
use crate::shell::catalogue::Entry;
use crate::shell::platform::fresh_code;

/// As a resource, this is what was opened last.
#[derive(Resource, Debug, Clone)]
pub struct Launch {
    pub entry: Entry,
    pub start: Start,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Start {
    /// A game that nobody can know yet, or today's.
    Fresh,
    /// The game of a code. The set-up is empty unless an address gave one.
    Code { code: GameCode, set_up: Vec<i64> },
    /// The game of another day than today.
    Day(Date),
    /// A level, by a name that is checked as it opens.
    Level(String),
    /// What an address holds for an entry that takes data.
    Data(String),
    /// A game that a class or a challenge has set, and what has been played of it.
    Set { game: Assignment, rounds: Vec<Round> },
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

    /// Whether its game counts in the records, as nobody can know its numbers. For another day's
    /// game, that depends on the date and the save.
    pub fn is_ranked(&self) -> bool {
        matches!(self.start, Start::Fresh | Start::Level(_))
    }

    pub fn is_assigned(&self) -> bool {
        matches!(self.start, Start::Set { .. })
    }

    /// Why it cannot be played in a terminal, if it cannot.
    pub fn terminal_refusal(&self) -> Option<String> {
        let needs_window =
            self.entry.menu_number.is_none() && !matches!(self.start, Start::Data(_));
        needs_window.then(|| t!("needs-window", title = (self.entry.title)()))
    }

    /// The code that was given, or else a new one.
    pub fn code_or_fresh(&self) -> GameCode {
        match &self.start {
            Start::Code { code, .. } => code.clone(),
            Start::Fresh | Start::Day(_) | Start::Level(_) | Start::Data(_) | Start::Set { .. } => {
                fresh_code()
            }
        }
    }
}
