//! Which puzzle is opened.

use std::sync::Arc;

use jiff::civil::Date;

use super::errors::UnplayableLevel;
use crate::common::errors::AnyError;
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::Level;
use crate::shell::catalogue::StartReader;
use crate::shell::catalogue::start::{AnyStart, Parameter, Start};

pub const READER: StartReader = StartReader {
    parameters: &[Parameter::Level],
    read: |arguments, _| Ok(arguments.level.map(|name| Arc::new(LevelName(name)) as AnyStart)),
    ..StartReader::NOTHING
};

/// A level's name: `echo-3`, a date, or `today`. It is kept as text, because the level that it
/// means depends on the date.
#[derive(Debug, Clone)]
pub struct LevelName(pub String);

impl LevelName {
    pub fn of(level: Level) -> Self {
        Self(level.to_string())
    }

    pub fn level(&self, today: Date) -> Result<Level, UnplayableLevel> {
        Level::read(HOSTS, &self.0, today).map_err(|error| UnplayableLevel { error, today })
    }
}

impl Start for LevelName {
    fn address_parts(&self) -> Vec<String> {
        vec![self.0.trim().into()]
    }

    fn check_date(&self, today: Date) -> Result<(), AnyError> {
        self.level(today)?;
        Ok(())
    }
}
