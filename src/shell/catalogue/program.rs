//! How the hub, the command line and an address reach a program without naming it.
//! `programs/mod.rs` fills the catalogue.

use std::sync::Arc;

use bevy::prelude::{App, Resource};
use jiff::civil::Date;

#[cfg(not(target_arch = "wasm32"))]
use super::command_error::CommandError;
use super::referee::Referee;
use super::start::{AnyStart, Arguments, Parameter};
use super::stats::{StatsPage, StatsQuery};
use super::status::{HubStatus, days_played};
use crate::common::errors::AnyError;
#[cfg(not(target_arch = "wasm32"))]
use crate::common::language::Language;
use crate::common::picture::Picture;
use crate::common::progress::streak::streak_on;
use crate::common::words::Text;
use crate::save::{Player, Saves, Schema, SectionType};
use crate::shell::screen::Screen;

/// One folder of `programs`.
pub struct Program {
    /// The program's entries in the hub. The guessing game has one for each mode.
    pub entries: fn() -> Vec<Entry>,
    /// A referee for each entry that a class can play.
    pub referees: &'static [Referee],
    /// A game that waits on this device, whoever is signed in. The hub offers it before all else.
    pub unfinished: fn(&Saves, Catalogue) -> Option<UnfinishedGame>,
    /// Its states and systems, which every front end runs.
    pub flow: fn(&mut App),
    /// Its stage and the drawing of its bodies, which only a window runs.
    #[cfg(feature = "window")]
    pub view: fn(&mut App),
    /// What it keeps in the save.
    pub sections: &'static [SectionType],
    /// Its page of Stats.
    pub stats: fn(StatsQuery) -> StatsPage,
    #[cfg(not(target_arch = "wasm32"))]
    pub commands: &'static [Command],
}

impl Program {
    /// A program starts from this, and names only what it has.
    pub const EMPTY: Self = Self {
        entries: Vec::new,
        referees: &[],
        unfinished: |_, _| None,
        flow: |_| (),
        #[cfg(feature = "window")]
        view: |_| (),
        sections: &[],
        stats: |_| StatsPage::default(),
        #[cfg(not(target_arch = "wasm32"))]
        commands: &[],
    };
}

#[derive(Debug, Clone, Copy)]
pub struct Entry {
    /// Its word on the command line and in an address.
    pub name: &'static str,
    pub title: Text,
    pub blurb: Text,
    pub picture: Picture,
    pub section: HubSection,
    pub terminal: TerminalMenu,
    pub start: StartReader,
    /// The state that opening it enters.
    pub screen: Screen,
    /// Each key that it adds, and what that does.
    pub keys: fn() -> Vec<[String; 2]>,
    /// A player's progress in it, as of a day.
    pub status: fn(&Entry, &Player, Date) -> HubStatus,
}

pub struct UnfinishedGame {
    pub label: String,
    pub entry: Entry,
    /// The arguments that open it.
    pub arguments: Arguments,
}

/// How the terminal's hub offers an entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TerminalMenu {
    /// By its name, and by this number, which never changes.
    Number(u8),
    /// By its name alone.
    Word,
    /// Not at all: it needs a window.
    Absent,
}

impl TerminalMenu {
    pub fn number(self) -> Option<u8> {
        let Self::Number(number) = self else { return None };
        Some(number)
    }
}

/// Where an entry stands in the hub, in order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HubSection {
    /// What a new player meets first, and what a bare code plays.
    Lead,
    /// A large card, beside the lead.
    Featured,
    /// A button on the featured card. Its label is its note, if it has one.
    FeaturedButton,
    /// A line under Today, and no card.
    Today,
    Guessing,
    More,
    /// A small button, and no card.
    Aside,
    /// A button beside the hub's title.
    Masthead,
}

/// How an entry's games are chosen.
#[derive(Debug, Clone, Copy)]
pub struct StartReader {
    /// The entry's parameters, in the order of an address. Any may be left off the end.
    pub parameters: &'static [Parameter],
    /// Parses the arguments. They are never empty, and include only those listed in `parameters`.
    pub read: fn(Arguments, Catalogue) -> Result<Option<AnyStart>, AnyError>,
    /// Finds its [`Parameter::Text`] in something pasted that holds no address.
    pub find_text: fn(&str) -> Option<String>,
}

impl StartReader {
    pub const NOTHING: Self = Self { parameters: &[], read: |_, _| Ok(None), find_text: |_| None };

    /// The start is a [`GameCode`](crate::common::code::GameCode).
    pub const CODE: Self = Self {
        parameters: &[Parameter::Code],
        read: |arguments, _| Ok(arguments.code.map(|code| Arc::new(code) as AnyStart)),
        ..Self::NOTHING
    };
}

impl Entry {
    pub fn takes(&self, parameter: Parameter) -> bool {
        self.start.parameters.contains(&parameter)
    }
}

/// A subcommand of `hunch`. `cli::command` makes one of a struct that clap can parse.
#[cfg(not(target_arch = "wasm32"))]
pub struct Command {
    pub define: fn() -> clap::Command,
    pub run: fn(&clap::ArgMatches, CommandContext) -> Result<(), CommandError>,
}

#[cfg(not(target_arch = "wasm32"))]
#[derive(Clone, Copy)]
pub struct CommandContext {
    pub catalogue: Catalogue,
    /// What `--lang` gave.
    pub language: Option<Language>,
}

#[derive(Resource, Clone, Copy)]
pub struct Catalogue(pub &'static [Program]);

impl Catalogue {
    pub fn programs(self) -> &'static [Program] {
        self.0
    }

    /// Every program's entries, in the hub's order.
    pub fn entries(self) -> Vec<Entry> {
        let mut entries: Vec<_> = self.0.iter().flat_map(|program| (program.entries)()).collect();
        entries.sort_by_key(|entry| entry.section);
        entries
    }

    pub fn statuses(self, player: &Player, today: Date) -> Vec<(Entry, HubStatus)> {
        let with_status = |entry: Entry| (entry, (entry.status)(&entry, player, today));
        self.entries().into_iter().map(with_status).collect()
    }

    pub fn unfinished(self, saves: &Saves) -> Option<UnfinishedGame> {
        self.0.iter().find_map(|program| (program.unfinished)(saves, self))
    }

    /// The days in a row on which the player finished any program's game of the day.
    pub fn day_streak(self, player: &Player, today: Date) -> usize {
        let days = days_played(self.statuses(player, today).iter().map(|(_, status)| status));
        streak_on(today, |day| days.contains(&day))
    }

    pub fn stats(self, player: &Player, today: Date, tab: Option<&'static str>) -> StatsPage {
        let day_streak = self.day_streak(player, today);
        self.pages(StatsQuery { player, today, day_streak, tab })
    }

    pub fn matches_played(self, player: &Player) -> usize {
        self.pages(StatsQuery { player, today: Date::default(), day_streak: 0, tab: None }).matches
    }

    fn pages(self, query: StatsQuery) -> StatsPage {
        let pages = self.0.iter().map(|program| (program.stats)(query).under_tab(query.tab));
        pages.fold(StatsPage::default(), StatsPage::append)
    }

    pub fn schema(self) -> Schema {
        Schema(self.0.iter().flat_map(|program| program.sections).copied().collect())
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
