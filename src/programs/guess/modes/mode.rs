//! One value says all that differs between the modes. It has no defaults, so none is forgotten.

use crate::common::words::t;
use crate::programs::guess::rules::Dealer;
use crate::shell::catalogue::{Entry, Takes};
use crate::shell::screen::Screen;

pub const SCREEN: Screen = Screen::Program("guess");

#[derive(Debug)]
pub struct Mode {
    /// A mode that takes a set-up asks for one. A mode that takes a day has one game a day.
    pub entry: Entry,
    pub deal: Dealer,
    pub guesser: Guesser,
    /// What the host says before the first match.
    pub rules: Option<fn() -> Notice>,
    pub allows_hints: bool,
    /// Whether each win moves the player up a level.
    pub has_levels: bool,
}

/// Who chooses the guesses. Only the player's own are saved and reviewed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guesser {
    Player,
    Host,
    Teacher,
}

pub struct Notice {
    pub title: String,
    pub lines: Vec<String>,
}

impl Mode {
    pub fn is_daily(&self) -> bool {
        matches!(self.entry.takes, Takes::Day)
    }

    pub fn has_set_up(&self) -> bool {
        matches!(self.entry.takes, Takes::CodeAndSetUp(_))
    }
}

pub fn keys() -> Vec<[String; 2]> {
    vec![
        [t!("key-digits"), t!("guess-key-digits")],
        [t!("guess-key-answers"), t!("guess-key-answers-do")],
        [t!("guess-key-rows"), t!("guess-key-rows-do")],
    ]
}
