//! What a save holds, and how it is read and written. `docs/saves.md` describes it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::rules::account::Account;
use crate::rules::daily_history::DailyHistory;
use crate::rules::guess::Snapshot;
use crate::rules::stats::Stats;
use crate::rules::time_out::{RecentAnswers, Score};

const VERSION: u64 = 1;
pub const MOST_BYTES: usize = 16 << 20;

/// Why bytes are not a save that this release can use.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum FormatError {
    #[error("it is larger than 16 MiB")]
    TooLarge,
    #[error("it is damaged, or not a save of Hunch ({0})")]
    Damaged(String),
    #[error("it is from a newer release of Hunch (version {0})")]
    Newer(u64),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Save {
    version: u64,
    /// The name of a profile. With none, the guest plays.
    pub signed_in: Option<String>,
    pub guest: Player,
    pub profiles: Vec<Profile>,
    pub recent_answers: RecentAnswers,
    #[serde(default)]
    pub settings: Settings,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub account: Account,
    pub player: Player,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub stats: Stats,
    pub daily: DailyHistory,
    /// In Time Out.
    pub best_round: Option<Score>,
    /// The games in progress, by slot.
    pub games: BTreeMap<String, Snapshot>,
}

impl Default for Save {
    fn default() -> Self {
        Self {
            version: VERSION,
            signed_in: None,
            guest: Player::default(),
            profiles: Vec::new(),
            recent_answers: RecentAnswers::default(),
            settings: Settings::default(),
        }
    }
}

impl Save {
    pub fn decode(bytes: &[u8]) -> Result<Self, FormatError> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        let damaged = |why: serde_json::Error| {
            FormatError::Damaged(format!("line {}, column {}", why.line(), why.column()))
        };
        if bytes.len() > MOST_BYTES {
            return Err(FormatError::TooLarge);
        }
        let text = as_text(bytes).ok_or(FormatError::Damaged("it is not text".into()))?;
        let text = text.trim_start_matches('\u{FEFF}');
        let Header { version } = serde_json::from_str(text).map_err(damaged)?;
        if version > VERSION {
            return Err(FormatError::Newer(version));
        }
        let save: Self = serde_json::from_str(text).map_err(damaged)?;
        save.is_sound()
            .then_some(save)
            .ok_or(FormatError::Damaged("it holds impossible values".into()))
    }

    pub fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a save has only text keys")
    }

    fn is_sound(&self) -> bool {
        let mut players = self.profiles.iter().map(|profile| &profile.player).chain([&self.guest]);
        self.version == VERSION
            && self.settings.is_sound()
            && self.profiles.iter().all(|profile| profile.account.is_sound())
            && players.all(|player| {
                player.stats.is_sound()
                    && player.games.values().all(|game| game.restore().is_some())
            })
    }

    /// The profile with this name or email.
    pub fn profile(&self, name_or_email: &str) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.account.answers_to(name_or_email))
    }
}

/// UTF-8, or the UTF-16 that some Windows tools save.
fn as_text(bytes: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes.into()).ok(),
    };
    String::from_utf16(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::code::GameCode;
    use crate::rules::guess::Mode;

    const SAMPLE: &[u8] = include_bytes!("../../tests/fixtures/save-version-1.json");

    #[test]
    fn the_version_one_sample_is_read_whole() {
        let as_json = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
        assert_eq!(as_json(&Save::decode(SAMPLE).unwrap().encode()), as_json(SAMPLE));
    }

    #[test]
    fn a_hundred_thousand_matches_leave_the_save_small() {
        let (mut save, code) = (Save::default(), GameCode::new("many").unwrap());
        let mut played = Mode::Classic.deal(&code, 1, 0).unwrap();
        (1..=3).for_each(|guess| _ = played.guess(guess));
        (0..100_000).for_each(|_| save.guest.stats.add(&played));
        assert_eq!(Save::decode(&save.encode()).unwrap().guest.stats.matches, 100_000);
        assert!(save.encode().len() < 10_000);
    }

    proptest! {
        #![proptest_config(crate::rules::seeded(1500))]

        /// Bytes that are nearly a save get furthest into the loader.
        #[test]
        fn any_bytes_are_refused_or_read_and_written_back(
            noise in prop::collection::vec(any::<u8>(), 0..40),
            at in 0..SAMPLE.len(),
            cut in 0..3usize,
            number in prop::sample::select(vec!["0", "9", "-1", "1e308", "255", "18446744073709551615", ""]),
        ) {
            let spliced = |middle: &[u8], at: usize| [&SAMPLE[..at], middle, &SAMPLE[(at + cut).min(SAMPLE.len())..]].concat();
            let next_digit = SAMPLE[at..].iter().position(u8::is_ascii_digit).map_or(at, |offset| at + offset);
            for bytes in [spliced(&noise, at), spliced(number.as_bytes(), next_digit), noise.clone()] {
                if let Ok(save) = Save::decode(&bytes) {
                    prop_assert_eq!(Save::decode(&save.encode()), Ok(save));
                }
            }
        }
    }
}
