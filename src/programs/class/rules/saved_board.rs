//! A board as it is saved: its game once, and each result as a name, a mark and moves.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::class_list::matching::Owner;
use super::formats::record::{Extension, Record, rounds_of};
use super::scoring::skill::Skill;
use crate::common::assignment::Assignment;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct SavedBoard {
    pub code: String,
    pub title: String,
    /// The day of its first result, or until then the day that it was made.
    pub made: Date,
    /// The name of its class list.
    pub class: Option<String>,
    /// In the order of arrival.
    pub results: Vec<SavedResult>,
    /// The texts of results that came from a version 2 save, and that cannot be read.
    pub unread: Vec<String>,
}

/// A year holds thousands, so the keys that are usually empty are left out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedResult {
    /// As the pupil gave it. With the mark, it tells a result that comes again.
    pub name: String,
    mark: Option<u32>,
    revision: u32,
    moves: Vec<Vec<i64>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub helped: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    extensions: Vec<Extension>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub renamed: Option<String>,
    /// Whose the teacher said it is. With none, it finds its pupil by name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub owner: Option<Owner>,
    /// What the moves came to, so that a term need replay none. It is empty in a result from a
    /// version 2 save until its board is changed, as it is when it joins a class.
    pub skill: Skill,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_unfinished: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl SavedResult {
    /// The result, not yet scored.
    pub fn of(record: &Record) -> Self {
        Self {
            name: record.name.clone(),
            mark: record.mark.map(u32::from_le_bytes),
            revision: record.revision,
            moves: record.moves(),
            helped: record.helped_bits(),
            extensions: record.extensions.clone(),
            renamed: None,
            owner: None,
            skill: Skill::default(),
            is_unfinished: false,
        }
    }

    pub fn record(&self, game: &Assignment) -> Record {
        Record {
            game: game.clone(),
            name: self.name.clone(),
            rounds: rounds_of(self.moves.clone(), self.helped),
            mark: self.mark.map(u32::to_le_bytes),
            revision: self.revision,
            extensions: self.extensions.clone(),
        }
    }

    /// The name by which it finds its pupil, and the teacher's choice, which overrides that.
    pub fn claim(&self) -> (&str, Option<Owner>) {
        (self.renamed.as_ref().unwrap_or(&self.name), self.owner)
    }
}
