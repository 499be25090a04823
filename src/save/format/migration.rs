//! Brings a save from each version to the next.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use jiff::civil::Date;
use serde_json::{Value, json};

use super::parts::Parts;
use super::section::Schema;
use super::{v1, v2, v3};

/// A century in days. This limit bounds the work that a made-up streak can ask for.
const LONGEST_STREAK: usize = 36_525;

/// Migrates by way of JSON, as only the programs know the types of their sections.
pub fn to_version_3(old: v2::Save, schema: &Schema) -> v3::Save {
    let profile = |(account, old)| json!({ "account": account, "player": player(&old) });
    let json = json!({
        "signed_in": old.signed_in,
        "guest": player(&old.guest),
        "profiles": old.profiles.into_iter().map(profile).collect::<Vec<_>>(),
        "settings": old.settings,
        "language": old.language,
        "page": old.classes.page,
        "recent_answers": old.recent_answers,
        "classes": { "sittings": old.classes.sittings },
        "teaching": {
            "class_lists": [],
            "boards": old.classes.boards.iter().map(board).collect::<Vec<_>>(),
        },
    });
    let mut parts = Parts::new(&json, None);
    parts.is_unedited = true;
    v3::Save::read(&mut parts, schema)
}

/// Every board now opens with its names hidden, so `hides_names` is dropped.
fn board(old: &v2::SavedBoard) -> Value {
    json!({
        "code": old.code,
        "title": old.title,
        "made": old.made,
        "class": null,
        "results": [],
        "unread": old.results,
    })
}

/// Version 2 had no list of days, so each day that was begun or finished in it keeps the rota's
/// puzzle.
fn player(old: &v2::Player) -> Value {
    let begun = old.puzzles.attempts.iter().filter_map(|held| held.level.parse().ok());
    let rota_days: BTreeSet<Date> = old.puzzles.days.keys().copied().chain(begun).collect();
    let mut player = json!(old);
    player["puzzle_days"] = json!({ "first_tries": {}, "from_rota": rota_days });
    player
}

impl From<v1::Save> for v2::Save {
    fn from(old: v1::Save) -> Self {
        let profile = |(account, player): (v1::Account, v1::Player)| (account, player.into());
        Self {
            signed_in: old.signed_in,
            guest: old.guest.into(),
            profiles: old.profiles.into_iter().map(profile).collect(),
            recent_answers: old.recent_answers,
            settings: old.settings,
            language: None,
            classes: v2::Classes::default(),
        }
    }
}

impl From<v1::Player> for v2::Player {
    fn from(old: v1::Player) -> Self {
        Self {
            stats: old.stats,
            daily: v2::Dailies {
                days: days(old.daily_texts, old.daily_streak),
                best_streak: old.best_daily_streak,
            },
            best_round: old.best_round,
            games: old.games.into_iter().map(|(slot, old)| game(&slot, old)).collect(),
            ..Self::default()
        }
    }
}

/// Every day played. Version 1 kept 60 days, so earlier ones are inferred from a longer streak.
fn days(texts: BTreeMap<Date, String>, streak: usize) -> BTreeMap<Date, Vec<v2::DailyMatch>> {
    let latest = texts.keys().next_back().copied();
    let in_streak = successors(latest, |day| day.yesterday().ok()).take(streak.min(LONGEST_STREAK));
    let mut days: BTreeMap<_, _> = in_streak.map(|day| (day, Vec::new())).collect();
    days.extend(texts.into_iter().map(|(day, text)| (day, matches(&text))));
    days
}

/// Parses a shared text's rows of marks, one for each match. The heading adds nothing to them.
fn matches(text: &str) -> Vec<v2::DailyMatch> {
    text.lines().skip(1).filter_map(|row| row.replace(' ', "").try_into().ok()).collect()
}

fn game(slot: &str, old: v1::Game) -> v2::SavedGame {
    let (mode, set_up) = match old.mode {
        v1::Mode::Classic => ("classic", None),
        v1::Mode::Custom { low, high, guesses } => ("custom", Some([low, high, guesses])),
        v1::Mode::Daily => ("daily", None),
        v1::Mode::Devious => ("devious", None),
    };
    let signed = |(won, guesses): (bool, u8)| {
        i8::try_from(guesses).unwrap_or(i8::MAX) * if won { 1 } else { -1 }
    };
    v2::SavedGame {
        mode: mode.into(),
        code: old.code,
        set_up,
        first_level: 1,
        ranked: !slot.ends_with("/code"),
        earlier: old.earlier.into_iter().map(signed).collect(),
        recent: old.recent,
        totals: old.totals,
    }
}
