//! Version 2. It has been released, so its shape may not change. It shares with version 1 the parts
//! that are the same.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::parts::{Part, Parts};
use super::v1::read_profiles;
pub use super::v1::{Account, MATCHES_IN_HISTORY, Moves, Score, Settings, Stats, Totals};

pub struct Save {
    pub signed_in: Option<String>,
    pub guest: Player,
    pub profiles: Vec<(Account, Player)>,
    pub recent_answers: Vec<String>,
    pub settings: Settings,
    /// Its key is absent until a language is chosen.
    pub language: Option<String>,
    pub classes: Classes,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Player {
    pub stats: Stats,
    /// The stats of each mode, by its name. Version 1 did not tell the modes apart.
    pub mode_stats: BTreeMap<String, Stats>,
    pub daily: Dailies,
    pub best_round: Option<Score>,
    /// The guessing games in progress, the latest last.
    pub games: Vec<SavedGame>,
    pub puzzles: Puzzles,
    /// The mistakes that are left to practise, the next first.
    pub slips: Vec<Slip>,
    /// The highest level reached, by the name of the mode.
    pub levels: BTreeMap<String, usize>,
    /// The set-up of the latest Custom game.
    pub last_set_up: Option<[i64; 3]>,
    /// The names of the one-time notices that this player has seen.
    pub told: BTreeSet<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    /// The lowest and highest numbers that were possible, and the guesses that were left.
    pub position: [i64; 3],
    pub good_answers: u8,
}

impl Part for Slip {}

impl Save {
    pub(super) fn read(parts: &mut Parts) -> Self {
        Self {
            signed_in: parts.read_or_default("/signed_in"),
            guest: Player::read(parts, "/guest"),
            profiles: read_profiles(parts, Player::read),
            recent_answers: parts.list("/recent_answers"),
            settings: parts.read_or_default("/settings"),
            language: parts.has("/language").then(|| parts.read("/language")).flatten(),
            classes: Classes::read(parts),
        }
    }
}

impl Player {
    pub(super) fn read(parts: &mut Parts, at: &str) -> Self {
        Self {
            stats: parts.read_or_default(&format!("{at}/stats")),
            mode_stats: parts.map(&format!("{at}/mode_stats")),
            daily: Dailies {
                days: parts.map(&format!("{at}/daily/days")),
                best_streak: parts.read_or_default(&format!("{at}/daily/best_streak")),
            },
            best_round: parts.read_or_default(&format!("{at}/best_round")),
            games: parts.list(&format!("{at}/games")),
            puzzles: Puzzles {
                stars: parts.map(&format!("{at}/puzzles/stars")),
                days: parts.map(&format!("{at}/puzzles/days")),
                attempts: parts.list(&format!("{at}/puzzles/attempts")),
            },
            slips: parts.list(&format!("{at}/slips")),
            levels: parts.map(&format!("{at}/levels")),
            last_set_up: parts.read_or_default(&format!("{at}/last_set_up")),
            told: parts.read_or_default(&format!("{at}/told")),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Dailies {
    /// Every day that was finished. One that is known only from version 1's streak has no matches.
    pub days: BTreeMap<Date, Vec<DailyMatch>>,
    pub best_streak: usize,
}

/// One match of a Daily. It is saved as marks, because years of them are kept: `+` for a best guess
/// and `-` for any other, then `*` for a win or `x` for a loss.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct DailyMatch {
    /// Whether each guess was a best guess.
    pub was_best: Vec<bool>,
    pub won: bool,
}

impl Part for DailyMatch {}

impl From<DailyMatch> for String {
    fn from(played: DailyMatch) -> Self {
        let marks = played.was_best.iter().map(|was_best| if *was_best { '+' } else { '-' });
        marks.chain([if played.won { '*' } else { 'x' }]).collect()
    }
}

impl TryFrom<String> for DailyMatch {
    /// The marks that could not be read.
    type Error = String;

    fn try_from(marks: String) -> Result<Self, Self::Error> {
        match marks.strip_suffix(['*', 'x']) {
            Some(guesses) if guesses.chars().all(|mark| "+-".contains(mark)) => Ok(Self {
                was_best: guesses.chars().map(|mark| mark == '+').collect(),
                won: marks.ends_with('*'),
            }),
            _ => Err(marks),
        }
    }
}

/// A game in progress, as its code and its moves. It is restored by replaying them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    /// The mode's name in the catalogue.
    pub mode: String,
    pub code: String,
    /// The lowest number, the highest and the guesses, where the player chose them.
    pub set_up: Option<[i64; 3]>,
    /// The level that the game began at, or 1 in a mode that has no levels.
    pub first_level: usize,
    /// Whether it counts in the records, which a game from a code does not.
    pub ranked: bool,
    /// The guesses that each older match took, negated for a loss.
    pub earlier: Vec<i8>,
    /// The latest matches. The last may be unfinished.
    pub recent: Vec<Moves>,
    pub totals: Totals,
}

impl Part for SavedGame {
    fn is_valid(&self) -> bool {
        self.totals.is_valid()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Puzzles {
    /// The best result of each level, by its name.
    pub stars: BTreeMap<String, StarCount>,
    /// The first attempt at each day's puzzle. A guess is best while the target can still be met.
    pub days: BTreeMap<Date, DailyMatch>,
    /// The attempts in progress, the latest last.
    pub attempts: Vec<SavedAttempt>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StarCount(pub u8);

impl Part for StarCount {
    fn is_valid(&self) -> bool {
        (1..=3).contains(&self.0)
    }
}

/// A puzzle in progress. It is restored by playing its moves again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedAttempt {
    /// A level's name, or a date.
    pub level: String,
    /// Whether it is the first attempt at a day's puzzle.
    pub counted: bool,
    /// Whether Hint or Undo has been used.
    pub helped: bool,
    /// Each move: a guess, or a negative number for a card's place in the hand.
    pub moves: Vec<i64>,
}

impl Part for SavedAttempt {}

/// What belongs to the device's classes and challenges. Codes and results are kept as their text.
#[derive(Default)]
pub struct Classes {
    /// The web page that links lead to from the desktop.
    pub page: Option<String>,
    /// The class boards, the latest last.
    pub boards: Vec<SavedBoard>,
    /// The pupil sessions played on this device, finished or not, the latest last.
    pub sittings: Vec<String>,
}

impl Classes {
    fn read(parts: &mut Parts) -> Self {
        let boards = parts.items("/classes/boards");
        Self {
            page: parts.read_or_default("/classes/page"),
            boards: boards.iter().filter_map(|at| SavedBoard::read(parts, at)).collect(),
            sittings: parts.list("/classes/sittings"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct SavedBoard {
    pub code: String,
    pub title: String,
    pub made: Date,
    pub hides_names: bool,
    /// The pupils' results, in the order of arrival.
    pub results: Vec<String>,
}

impl SavedBoard {
    /// Reads a board. `None` only if its code is bad: any other bad part is dropped by itself.
    pub fn read(parts: &mut Parts, at: &str) -> Option<Self> {
        Some(Self {
            title: parts.read_or_default(&format!("{at}/title")),
            made: parts.read_or_default(&format!("{at}/made")),
            hides_names: parts.read(&format!("{at}/hides_names")).unwrap_or(true),
            results: parts.list(&format!("{at}/results")),
            code: parts.read(&format!("{at}/code"))?,
        })
    }
}
