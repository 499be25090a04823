//! Version 1. It has been released, so its shape may not change.

use std::collections::{BTreeMap, VecDeque};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::parts::{Part, Parts};
use crate::common::account::{is_affordable_hash, read_email, read_name};

pub const MATCHES_IN_HISTORY: usize = 200;

pub struct Save {
    pub signed_in: Option<String>,
    pub guest: Player,
    pub profiles: Vec<(Account, Player)>,
    pub recent_answers: Vec<String>,
    pub settings: Settings,
}

pub struct Player {
    pub stats: Stats,
    /// The text to share, for each of the last 60 days played.
    pub daily_texts: BTreeMap<Date, String>,
    /// The days in a row that end with the latest.
    pub daily_streak: usize,
    pub best_daily_streak: usize,
    pub best_round: Option<Score>,
    /// By slot: `classic`, `classic/code` and so on.
    pub games: BTreeMap<String, Game>,
}

impl Save {
    pub fn read(parts: &mut Parts) -> Self {
        Self {
            signed_in: parts.read_or_default("/signed_in"),
            guest: Player::read(parts, "/guest"),
            profiles: read_profiles(parts, Player::read),
            recent_answers: parts.read_or_default("/recent_answers"),
            settings: parts.read_or_default("/settings"),
        }
    }
}

/// In versions 1 and 2, an account has both an email and a password, or neither.
pub fn read_profiles<P>(parts: &mut Parts, player: fn(&mut Parts, &str) -> P) -> Vec<(Account, P)> {
    let mut profiles = Vec::new();
    for (at, number) in parts.items("/profiles").into_iter().zip(1..) {
        let place = format!("{at}/account");
        let account = Account::read(parts, &place, number);
        if account.email.is_some() != account.password_hash.is_some() {
            parts.mark_damaged(&place);
        }
        profiles.push((account, player(parts, &format!("{at}/player"))));
    }
    profiles
}

impl Player {
    fn read(parts: &mut Parts, at: &str) -> Self {
        Self {
            stats: parts.read_or_default(&format!("{at}/stats")),
            daily_texts: parts.map(&format!("{at}/daily/days")),
            daily_streak: parts.read_or_default(&format!("{at}/daily/streak")),
            best_daily_streak: parts.read_or_default(&format!("{at}/daily/best_streak")),
            best_round: parts.read_or_default(&format!("{at}/best_round")),
            games: parts.map(&format!("{at}/games")),
        }
    }
}

/// Who a profile belongs to. From version 2, only the name is required.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Account {
    pub name: String,
    pub email: Option<String>,
    /// Argon2id, as a PHC string.
    pub password_hash: Option<String>,
}

impl Account {
    /// A profile whose name is lost is called by its `number`, so that its progress is kept.
    pub(super) fn read(parts: &mut Parts, at: &str, number: usize) -> Self {
        let is_name = |name: &String| read_name(name).is_ok();
        let is_email = |email: &Option<String>| email.iter().all(|email| read_email(email).is_ok());
        let is_hash = |hash: &Option<String>| hash.as_deref().is_none_or(is_affordable_hash);
        Self {
            name: parts.read_if(&format!("{at}/name"), is_name).unwrap_or(format!("#{number}")),
            email: parts.read_if(&format!("{at}/email"), is_email).flatten(),
            password_hash: parts.read_if(&format!("{at}/password_hash"), is_hash).flatten(),
        }
    }
}

/// The settings, which belong to the device and not to a profile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// A percentage of the loudest.
    pub volume: u8,
    pub mute: bool,
    /// Until the player chooses, the browser's preference holds.
    pub reduced_motion: Option<bool>,
    pub high_contrast: bool,
    /// A percentage of the usual size.
    pub text_size: u8,
    pub full_screen: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 60,
            mute: false,
            reduced_motion: None,
            high_contrast: false,
            text_size: 100,
            full_screen: false,
        }
    }
}

impl Part for Settings {
    fn is_valid(&self) -> bool {
        self.volume <= 100 && (100..=200).contains(&self.text_size)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    pub matches: usize,
    pub wins: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// The wins in one guess, in two, and so on. The last holds all the rest.
    pub guesses_needed: [usize; 10],
    /// The totals of the matches in which luck plays a part.
    pub totals: Totals,
    /// The accuracy and the luck of the latest matches in `totals`, the oldest first.
    pub recent: VecDeque<(f32, f32)>,
}

impl Part for Stats {
    fn is_valid(&self) -> bool {
        let is_likely =
            |(accuracy, luck): &(f32, f32)| (0.0..=1.0).contains(accuracy) && luck.abs() <= 100.0;
        self.wins <= self.matches
            && self.totals.is_valid()
            && self.recent.len() <= MATCHES_IN_HISTORY
            && self.recent.iter().all(is_likely)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub matches: usize,
    pub guesses: usize,
    pub best_guesses: usize,
    pub par: f64,
    pub slips: f64,
    pub luck: f64,
}

impl Part for Totals {
    fn is_valid(&self) -> bool {
        let most = self.matches as f64 * 100.0;
        self.best_guesses <= self.guesses
            && [self.par, self.slips, self.luck].iter().all(|sum| sum.abs() <= most)
    }
}

/// A player's best round of Time Out.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    pub date: Date,
    /// Counts up as scores are made, to tell which of two on one day came first.
    pub order: u32,
}

impl Part for Score {}

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub mode: Mode,
    pub code: String,
    /// For each older match: whether it was won, and in how many guesses.
    pub earlier: Vec<(bool, u8)>,
    pub recent: Vec<Moves>,
    pub totals: Totals,
}

impl Part for Game {
    fn is_valid(&self) -> bool {
        self.totals.is_valid()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Classic,
    Custom { low: i64, high: i64, guesses: i64 },
    Daily,
    Devious,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Moves {
    pub guesses: Vec<i64>,
    pub hinted: bool,
}
