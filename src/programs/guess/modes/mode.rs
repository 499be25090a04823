//! `Mode` holds all that differs between the modes. No field has a default, so none is forgotten.

use jiff::civil::Date;

use crate::common::words::t;
use crate::programs::guess::rules::Dealer;
use crate::programs::guess::section::GuessRecords;
use crate::save::Player;
use crate::shell::catalogue::Entry;
use crate::shell::catalogue::status::HubStatus;
use crate::shell::screen::Screen;

pub const SCREEN: Screen = Screen::Program("guess");

#[derive(Debug)]
pub struct Mode {
    pub entry: Entry,
    pub structure: Structure,
    pub deal: Dealer,
    pub guesser: Guesser,
    /// What the host says before the first match.
    pub rules: Option<fn() -> Notice>,
    pub allows_hints: bool,
}

/// Who chooses the guesses. Only `Player`'s are saved and reviewed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guesser {
    Player,
    Host,
    Teacher,
    /// The player, for one move of an old slip.
    Practiser,
    /// The player, from the position of a slip.
    SecondTry,
}

pub struct Notice {
    pub title: String,
    pub lines: Vec<String>,
}

/// How a mode's games are made up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Structure {
    /// The mode alone decides each match.
    Fixed,
    /// The player chooses the range and the guesses.
    ChosenSetUp,
    /// Each win moves the player up one of this many levels.
    Levels(usize),
    OneADay,
}

impl Mode {
    pub fn is_daily(&self) -> bool {
        self.structure == Structure::OneADay
    }

    /// How many levels the mode has, if it has any.
    pub fn levels(&self) -> Option<usize> {
        match self.structure {
            Structure::Levels(levels) => Some(levels),
            Structure::Fixed | Structure::ChosenSetUp | Structure::OneADay => None,
        }
    }

    pub fn has_set_up(&self) -> bool {
        self.structure == Structure::ChosenSetUp
    }
}

pub fn keys() -> Vec<[String; 2]> {
    vec![
        [t!("key-digits"), t!("guess-key-digits")],
        [t!("guess-key-answers"), t!("guess-key-answers-do")],
        [t!("guess-key-rows"), t!("guess-key-rows-do")],
    ]
}

/// The hub offers to continue the mode's latest game that counts, if it has one.
pub fn status(entry: &Entry, player: &Player, _: Date) -> HubStatus {
    let games = &player.get::<GuessRecords>().games;
    let saved = games.iter().rev().find(|game| game.ranked && game.mode == entry.name);
    let number = saved.map(|game| game.earlier.len() + game.recent.len());
    let note = number.map(|number| t!("standing-continue", number));
    HubStatus { can_continue: note.is_some(), ..HubStatus::noting(note) }
}
