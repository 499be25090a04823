//! How the hub, the command line and an address reach a program without naming it.
//! `programs/mod.rs` fills the catalogue.

use bevy::prelude::*;
use jiff::civil::Date;

use super::referee::Referee;
use super::status::HubStatus;
use crate::common::errors::LocalizedError;
use crate::common::number::read_integer;
use crate::common::picture::Picture;
use crate::common::words::{Text, t};
use crate::save::Player;
use crate::shell::screen::Screen;

/// One folder of `programs`.
pub struct Program {
    /// The ways in. The guessing game has one for each mode.
    pub entries: fn() -> Vec<Entry>,
    /// One for each entry that a class can play.
    pub referees: &'static [Referee],
    /// Its states and systems, which every front end runs.
    pub flow: fn(&mut App),
    /// Its stage and the drawing of its bodies, which only a window runs.
    #[cfg(feature = "window")]
    pub view: fn(&mut App),
}

#[derive(Debug, Clone, Copy)]
pub struct Entry {
    /// Its word on the command line and in an address.
    pub name: &'static str,
    pub title: Text,
    pub blurb: Text,
    pub picture: Picture,
    pub section: HubSection,
    /// Its number in the terminal's hub, which never changes. With none, it needs a window.
    pub menu_number: Option<u8>,
    pub takes: Takes,
    /// The state that opening it enters.
    pub screen: Screen,
    /// Each key that it adds, and what that does.
    pub keys: fn() -> Vec<[String; 2]>,
    /// A player's progress in it, as of a day.
    pub status: fn(&Entry, &Player, Date) -> HubStatus,
}

/// Where an entry stands in the hub, in order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HubSection {
    /// What a new player meets first, and what a bare code plays.
    Lead,
    /// It has a large card, beside the lead.
    Featured,
    /// It has a line under Today, and no card.
    Today,
    Guessing,
    More,
    /// It has a small button, and no card.
    Aside,
    /// It has a button beside the hub's title.
    Masthead,
}

/// Checks the parts of an address that follow its code. An error is a clause.
pub type ReadSetUp = fn(&[String]) -> Result<Vec<i64>, String>;

/// Checks the name of a level, given today's date. An error is a clause.
pub type CheckLevel = fn(&str, Date) -> Result<(), String>;

/// What chooses a game of an entry, after its name in an address.
#[derive(Debug, Clone, Copy)]
pub enum Takes {
    Nothing,
    Code,
    CodeAndSetUp(ReadSetUp),
    /// A code, and then perhaps one of this many levels to start at.
    CodeAndLevel(usize),
    Day,
    Level(CheckLevel),
    /// A text in a format of its own.
    Data {
        /// An error is a clause.
        check: fn(&str, Catalogue) -> Result<(), String>,
        /// What is meant for this entry, in a text that holds no address.
        find: fn(&str) -> Option<String>,
    },
}

/// An error is a clause.
pub fn read_level_number(text: &str, levels: usize) -> Result<i64, String> {
    read_integer(text, 1..=levels as i64).map_err(|why| why.message())
}

impl Entry {
    /// Whether `hunch NAME` opens it. One that takes data has a command of its own.
    pub fn opens_by_name(&self) -> bool {
        !matches!(self.takes, Takes::Data { .. })
    }

    pub fn takes_code(&self) -> bool {
        matches!(self.takes, Takes::Code | Takes::CodeAndSetUp(_) | Takes::CodeAndLevel(_))
    }

    /// Whether `name` is one of its levels, and may be played today. An error is a clause.
    pub fn check_level(&self, name: &str, today: Date) -> Result<(), String> {
        match self.takes {
            Takes::Level(check) => check(name, today),
            Takes::CodeAndLevel(levels) => read_level_number(name, levels).map(drop),
            _ => Err(t!("takes-no-level", name = self.name)),
        }
    }
}

#[derive(Resource, Clone, Copy)]
pub struct Catalogue(pub &'static [Program]);

impl Catalogue {
    pub fn programs(self) -> &'static [Program] {
        self.0
    }

    /// In the hub's order.
    pub fn entries(self) -> Vec<Entry> {
        let mut entries: Vec<_> = self.0.iter().flat_map(|program| (program.entries)()).collect();
        entries.sort_by_key(|entry| entry.section);
        entries
    }

    pub fn statuses(self, player: &Player, today: Date) -> Vec<(Entry, HubStatus)> {
        let with_standing = |entry: Entry| (entry, (entry.status)(&entry, player, today));
        self.entries().into_iter().map(with_standing).collect()
    }

    pub fn lead(self) -> Entry {
        self.entries()[0]
    }

    pub fn referees(self) -> impl Iterator<Item = Referee> {
        self.0.iter().flat_map(|program| program.referees).copied()
    }

    pub fn referee(self, kind: u8) -> Option<Referee> {
        self.referees().find(|referee| referee.kind == kind)
    }

    pub fn referee_of(self, entry: &str) -> Option<Referee> {
        self.referees().find(|referee| referee.entry == entry)
    }

    pub fn named(self, name: &str) -> Option<Entry> {
        self.entries().into_iter().find(|entry| entry.name.eq_ignore_ascii_case(name))
    }
}
