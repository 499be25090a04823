//! What to open: an entry of the catalogue, and which of its games.

use std::any::Any;
use std::sync::Arc;

use bevy::prelude::*;
use jiff::civil::Date;

use super::error::LaunchError;
use crate::common::code::GameCode;
use crate::common::errors::AnyError;
use crate::shell::catalogue::referee::AssignedGame;
use crate::shell::catalogue::start::{AnyStart, Arguments, Parameter, Start};
use crate::shell::catalogue::{Catalogue, Entry, TerminalMenu};
use crate::shell::platform::fresh_code;

/// An entry, and which of its games. The resource holds the one that was opened last.
#[derive(Resource, Debug, Clone)]
pub struct Launch {
    pub entry: Entry,
    pub(super) start: Option<AnyStart>,
}

impl Launch {
    /// A launch with no start: a new random game, or today's.
    pub fn fresh(entry: Entry) -> Self {
        Self { entry, start: None }
    }

    pub fn new(entry: Entry, start: impl Start) -> Self {
        Self { entry, start: Some(Arc::new(start)) }
    }

    pub fn read(
        entry: Entry,
        arguments: Arguments,
        catalogue: Catalogue,
    ) -> Result<Self, AnyError> {
        if arguments.is_empty() {
            return Ok(Self::fresh(entry));
        }
        Ok(Self { entry, start: (entry.start.read)(arguments, catalogue)? })
    }

    /// Its start, if that is an `S`.
    pub fn start<S: Start>(&self) -> Option<&S> {
        (self.start.as_deref()? as &dyn Any).downcast_ref()
    }

    pub fn is_fresh(&self) -> bool {
        self.start.is_none()
    }

    pub fn is_assigned(&self) -> bool {
        self.start::<AssignedGame>().is_some()
    }

    /// The code that was given, or else a new one.
    pub fn code_or_fresh(&self) -> GameCode {
        self.start().cloned().unwrap_or_else(fresh_code)
    }

    pub fn check_date(&self, today: Date) -> Result<(), AnyError> {
        self.start.as_ref().map_or(Ok(()), |start| start.check_date(today))
    }

    /// The terminal plays what is in its hub, and what a program's own command opens.
    pub fn check_terminal(&self) -> Result<(), LaunchError> {
        let is_from_command = self.entry.takes(Parameter::Text) && !self.is_fresh();
        if self.entry.terminal != TerminalMenu::Absent || is_from_command {
            Ok(())
        } else {
            Err(LaunchError::NeedsWindow(self.entry.title))
        }
    }
}
