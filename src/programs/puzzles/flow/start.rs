//! Which puzzle is opened.

use std::sync::{Arc, OnceLock};

use jiff::civil::Date;

use super::words::errors::UnplayableLevel;
use crate::common::errors::AnyError;
use crate::common::text::{trimmed, visible};
use crate::programs::puzzles::hosts::HOSTS;
use crate::programs::puzzles::rules::{Level, LevelError, Recipe, host_of_recipe};
use crate::shell::catalogue::StartReader;
use crate::shell::catalogue::start::{AnyStart, Arguments, Parameter, Start};
use crate::shell::launch::Launch;

/// The name of Climb's entry.
pub const CLIMB: &str = "climb";

pub fn is_climb(launch: &Launch) -> bool {
    launch.entry.name == CLIMB
}

/// A part of Climb other than the mountain. It is also the answer that leads there.
#[derive(Debug, Clone, PartialEq)]
pub enum ClimbStart {
    /// The puzzle in hand.
    Play,
    Misses,
    /// The miss with this recipe.
    Miss(String),
    /// The player tried to open the puzzle in hand somewhere else.
    SentBack,
}

impl Start for ClimbStart {
    fn address_parts(&self) -> Vec<String> {
        Vec::new()
    }
}

pub const READER: StartReader = StartReader {
    // A recipe has slashes, so it takes several parts of an address.
    parameters: &[Parameter::Level, Parameter::Rest],
    read: |arguments, _| Ok(name_in(arguments).map(|name| Arc::new(name) as AnyStart)),
    find_text: find_recipe,
};

fn name_in(arguments: Arguments) -> Option<LevelName> {
    let first = arguments.level.or(arguments.text)?;
    Some(LevelName::new(&[vec![first], arguments.rest].concat().join("/")))
}

/// The recipe that a text starts with, right or wrong, or a right one among its words.
fn find_recipe(text: &str) -> Option<String> {
    let text = visible(text);
    let words = text.split_whitespace();
    let mut words = words.map(|word| word.trim_matches(|letter: char| !letter.is_alphanumeric()));
    if Recipe::parse(HOSTS, &text).is_ok() {
        return Some(text);
    }
    let found = words.find(|word| Recipe::parse(HOSTS, word).is_ok()).map(String::from);
    match host_of_recipe(HOSTS, &text) {
        Some(_) if text.contains(char::is_whitespace) => Some(text),
        Some(_) => found.or(Some(text)),
        None => found,
    }
}

/// A level's name: `echo-3`, a date, `today` or a recipe. It is kept as text, because the level that
/// it means may depend on the date.
#[derive(Debug, Clone)]
pub struct LevelName {
    text: String,
    /// Checking a recipe takes a search, so its outcome is kept.
    checked_recipe: OnceLock<Result<Level, LevelError>>,
}

impl LevelName {
    pub fn new(text: &str) -> Self {
        Self { text: trimmed(text).into(), checked_recipe: OnceLock::new() }
    }

    pub fn of(level: &Level) -> Self {
        Self { text: level.to_string(), checked_recipe: Ok(level.clone()).into() }
    }

    pub fn level(&self, today: Date) -> Result<Level, UnplayableLevel> {
        let read = || Level::read(HOSTS, &self.text, today);
        let is_recipe = self.text.contains('/');
        let level = if is_recipe { self.checked_recipe.get_or_init(read).clone() } else { read() };
        level.map_err(|error| UnplayableLevel { error, today })
    }
}

impl Start for LevelName {
    fn address_parts(&self) -> Vec<String> {
        let spelling = Recipe::parse(HOSTS, &self.text).map(|recipe| recipe.to_string());
        vec![spelling.unwrap_or_else(|_| self.text.clone())]
    }

    fn check_date(&self, today: Date) -> Result<(), AnyError> {
        self.level(today)?;
        Ok(())
    }
}
