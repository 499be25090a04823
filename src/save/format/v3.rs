//! Version 3. The programs' sections are in their own folders, and may use the types of earlier
//! versions for the parts that have not changed.

use std::collections::BTreeSet;

use serde::Serialize;

use super::parts::Parts;
use super::section::{Group, Schema, Section, Sections};
pub use super::v2::{
    Account, Dailies, DailyMatch, MATCHES_IN_HISTORY, Moves, Puzzles, SavedAttempt, SavedGame,
    Score, Settings, Slip, StarCount, Stats, Totals,
};

pub const VERSION: u64 = 3;

/// In a save whose large sections are stored apart, this takes their place. It is the checksum of
/// the file that holds them.
pub(super) const APART_CHECKSUM: &str = "/teaching_checksum";

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Save {
    /// The name of a profile. With none, the guest plays.
    pub signed_in: Option<String>,
    pub guest: Player,
    pub profiles: Vec<Profile>,
    pub settings: Settings,
    /// The tag of the language that was chosen in Settings.
    pub language: Option<String>,
    /// The web page that links lead to from the desktop.
    pub page: Option<String>,
    #[serde(flatten)]
    pub sections: Sections,
    /// The sections that are stored apart. The encoder adds them to a file that holds them.
    #[serde(skip)]
    pub apart: Sections,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Profile {
    pub account: Account,
    pub player: Player,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Player {
    #[serde(flatten)]
    pub sections: Sections,
    /// The names of the one-time notices that this player has seen.
    pub told: BTreeSet<String>,
}

impl Save {
    pub fn new(schema: &Schema) -> Self {
        Self {
            signed_in: None,
            guest: Player { sections: schema.empty(Group::Player), told: BTreeSet::new() },
            profiles: Vec::new(),
            settings: Settings::default(),
            language: None,
            page: None,
            sections: schema.empty(Group::Device),
            apart: schema.empty(Group::Apart),
        }
    }

    pub fn get<S: Section>(&self) -> &S {
        if S::IS_STORED_APART { self.apart.get() } else { self.sections.get() }
    }

    pub fn get_mut<S: Section>(&mut self) -> &mut S {
        if S::IS_STORED_APART { self.apart.get_mut() } else { self.sections.get_mut() }
    }

    pub(super) fn read(parts: &mut Parts, schema: &Schema) -> Self {
        let places = parts.items("/profiles");
        let profile = |(at, number): (String, usize)| Profile {
            account: Account::read(parts, &format!("{at}/account"), number),
            player: Player::read(parts, &format!("{at}/player"), schema),
        };
        Self {
            profiles: places.into_iter().zip(1..).map(profile).collect(),
            signed_in: parts.read_or_default("/signed_in"),
            guest: Player::read(parts, "/guest", schema),
            settings: parts.read_or_default("/settings"),
            language: parts.read_or_default("/language"),
            page: parts.read_or_default("/page"),
            sections: schema.read(Group::Device, parts, ""),
            apart: match parts.has(APART_CHECKSUM) {
                true => schema.empty(Group::Apart),
                false => schema.read(Group::Apart, parts, ""),
            },
        }
    }
}

impl Player {
    pub fn get<S: Section>(&self) -> &S {
        self.sections.get()
    }

    pub fn get_mut<S: Section>(&mut self) -> &mut S {
        self.sections.get_mut()
    }

    /// A player who has played nothing.
    pub fn emptied(&self) -> Self {
        Self { sections: self.sections.emptied(), told: BTreeSet::new() }
    }

    fn read(parts: &mut Parts, at: &str, schema: &Schema) -> Self {
        Self {
            sections: schema.read(Group::Player, parts, at),
            told: parts.read_or_default(&format!("{at}/told")),
        }
    }
}
