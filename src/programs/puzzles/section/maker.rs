//! The maker's section of the save: a draft for each host, and My puzzles.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::common::words::t;
use crate::save::{Owner, Part, Parts, Section};

pub const MOST_PUZZLES: usize = 100;
/// How many changes Undo can take back.
const MOST_UNDOS: usize = 100;

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct MakerRecords {
    pub maker: Maker,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Maker {
    /// The name of the host that was chosen last, or nothing.
    pub host: String,
    /// By the name of the host.
    pub drafts: BTreeMap<String, SavedDraft>,
    /// My puzzles, the latest last.
    pub puzzles: Vec<MadePuzzle>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedDraft {
    /// The draft as it has been, the latest last. Undo takes one off.
    pub versions: Vec<String>,
    /// The latest version was dealt by Surprise me, and has not been changed.
    pub is_surprise: bool,
    /// This host's puzzle that was solved last. It can be shared even if My puzzles is full.
    pub solved: Option<MadePuzzle>,
}

/// A puzzle whose maker has met its target.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MadePuzzle {
    pub recipe: String,
    pub target: usize,
    /// How the maker solved it, for a challenge. Numbered as in a saved attempt.
    pub moves: Vec<i64>,
}

impl Part for SavedDraft {}
impl Part for MadePuzzle {}

impl Section for MakerRecords {
    const OWNER: Owner = Owner::Player;

    fn read(parts: &mut Parts, at: &str) -> Self {
        let maker = Maker {
            host: parts.read_or_default(&format!("{at}/maker/host")),
            drafts: parts.map(&format!("{at}/maker/drafts")),
            puzzles: parts.list(&format!("{at}/maker/puzzles")),
        };
        Self { maker }
    }

    fn contents(&self) -> Vec<String> {
        let count = self.maker.puzzles.len();
        (count > 0).then(|| t!("maker-contents", count)).into_iter().collect()
    }
}

impl SavedDraft {
    /// A surprise takes the place of an untouched one, so no run of them buries what was made by
    /// hand.
    pub fn push(&mut self, draft: String, is_surprise: bool) {
        if self.versions.last() == Some(&draft) {
            return;
        }
        if self.is_surprise && is_surprise {
            self.versions.pop();
        }
        self.is_surprise = is_surprise;
        self.versions.push(draft);
        if self.versions.len() > MOST_UNDOS + 1 {
            self.versions.remove(0);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.versions.len() > 1
    }

    /// Does nothing unless `shown` is the latest version: another window's work is not undone unseen.
    pub fn undo(&mut self, shown: &str) {
        if self.can_undo() && self.versions.last().is_some_and(|latest| latest == shown) {
            self.versions.pop();
            self.is_surprise = false;
        }
    }
}

impl Maker {
    pub fn solution_of(&self, recipe: &str) -> Option<&MadePuzzle> {
        let of_drafts = self.drafts.values().flat_map(|draft| &draft.solved);
        self.puzzles.iter().chain(of_drafts).find(|made| made.recipe == recipe)
    }

    fn is_kept(&self, recipe: &str) -> bool {
        self.puzzles.iter().any(|made| made.recipe == recipe)
    }

    pub fn has_room_for(&self, recipe: &str) -> bool {
        self.puzzles.len() < MOST_PUZZLES || self.is_kept(recipe)
    }

    /// Adds a puzzle to My puzzles, unless it is there or they are full.
    pub fn keep(&mut self, made: &MadePuzzle) {
        if self.has_room_for(&made.recipe) && !self.is_kept(&made.recipe) {
            self.puzzles.push(made.clone());
        }
    }
}
