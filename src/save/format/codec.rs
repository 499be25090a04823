//! Turns bytes of any version into today's save, and today's save into bytes.

use serde::Serialize;
use serde_json::Value;

use super::parts::Parts;
use super::{v1, v2};
use crate::common::decoding::read_text;

pub const MOST_BYTES: usize = 16 << 20;

/// Why bytes are not a save that this release can use.
#[derive(Debug, Clone, PartialEq)]
pub enum FormatError {
    TooLarge,
    NotText,
    NotJson {
        line: usize,
        column: usize,
    },
    NotASave,
    /// The place of the first bad part.
    BadPart(String),
    Newer(u64),
}

pub struct Decoded {
    pub save: v2::Save,
    pub version: u64,
    /// The places of the parts that were bad, and are left out.
    pub lost: Vec<String>,
    json: Value,
}

impl Decoded {
    /// The save, unless a part of it is bad.
    pub fn whole(self) -> Result<v2::Save, FormatError> {
        self.lost.into_iter().next().map_or(Ok(self.save), |at| Err(FormatError::BadPart(at)))
    }

    /// Whether `copy` is this save as it was before its bad parts went bad.
    pub fn is_mended_by(&self, copy: &Self) -> bool {
        let without_lost = |json: &Value| {
            let mut json = json.clone();
            for place in &self.lost {
                json.pointer_mut(place).map(Value::take);
            }
            json
        };
        copy.lost.is_empty() && without_lost(&self.json) == without_lost(&copy.json)
    }
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, FormatError> {
    if bytes.len() > MOST_BYTES {
        return Err(FormatError::TooLarge);
    }
    let text = read_text(bytes).map_err(|_| FormatError::NotText)?;
    let json: Value = serde_json::from_str(&text)
        .map_err(|why| FormatError::NotJson { line: why.line(), column: why.column() })?;
    let (mut parts, version) = (Parts::of(&json), json["version"].as_u64().unwrap_or(0));
    let is_save = parts.has("/guest") || parts.has("/profiles");
    let save = match version {
        1 if is_save => v1::Save::read(&mut parts).into(),
        2 if is_save => v2::Save::read(&mut parts),
        ..=v2::VERSION => return Err(FormatError::NotASave),
        _ => return Err(FormatError::Newer(version)),
    };
    let lost = parts.lost;
    Ok(Decoded { save, version, lost, json })
}

pub fn encode(save: &v2::Save) -> Vec<u8> {
    #[derive(Serialize)]
    struct Versioned<'a> {
        version: u64,
        #[serde(flatten)]
        save: &'a v2::Save,
    }
    serde_json::to_vec(&Versioned { version: v2::VERSION, save }).expect("every key is text")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/save-version-1.json");
    const VERSION_2: &[u8] = include_bytes!("../../../tests/fixtures/save-version-2.json");

    fn json(bytes: &[u8]) -> Value {
        serde_json::from_slice(bytes).unwrap()
    }

    fn rewritten(bytes: &[u8]) -> Value {
        json(&encode(&decode(bytes).unwrap().whole().unwrap()))
    }

    #[test]
    fn the_version_two_sample_is_read_whole() {
        assert_eq!(rewritten(VERSION_2), json(VERSION_2));
    }

    #[test]
    fn the_version_one_sample_loses_nothing_on_the_way_to_version_two() {
        let (old, new) = (json(VERSION_1), rewritten(VERSION_1));
        let zoe = "/profiles/0/player";
        let same =
            ["/signed_in", "/settings", "/recent_answers", "/guest/stats", "/profiles/0/account"];
        let hers = ["stats", "best_round", "daily/best_streak"].map(|key| format!("{zoe}/{key}"));
        for place in same.into_iter().chain(hers.iter().map(String::as_str)) {
            assert_eq!(new.pointer(place).unwrap(), old.pointer(place).unwrap(), "{place}");
        }
        let (old, new) = (old.pointer(zoe).unwrap(), new.pointer(zoe).unwrap());
        let rows = ["++-x", "----x", "--+*", "------x", "-------x"];
        assert_eq!(new["daily"]["days"], serde_json::json!({"2026-12-25": rows}));
        for (index, slot) in ["classic/code", "devious"].into_iter().enumerate() {
            for key in ["mode", "code", "earlier", "recent", "totals"] {
                assert_eq!(new["games"][index][key], old["games"][slot][key], "{slot} {key}");
            }
            assert_eq!(new["games"][index]["ranked"], slot == "devious");
        }
    }

    #[test]
    fn a_streak_longer_than_version_one_kept_stays_whole() {
        let mut old = json(VERSION_1);
        old["profiles"][0]["player"]["daily"]["streak"] = 400.into();
        let save = decode(old.to_string().as_bytes()).unwrap().save;
        assert_eq!(save.profiles[0].player.daily.streak_on(jiff::civil::date(2026, 12, 26)), 400);
    }

    #[test]
    fn a_bad_part_costs_only_itself() {
        let (whole, zoe) = (decode(VERSION_2).unwrap().save, "/profiles/0/player");
        let spoilt = |place: &str| {
            let mut sample = json(VERSION_2);
            *sample.pointer_mut(place).unwrap() = (-1).into();
            decode(sample.to_string().as_bytes()).unwrap()
        };
        let mut expected = whole.clone();
        expected.profiles[0].player.games.remove(0);
        let decoded = spoilt(&format!("{zoe}/games/0/code"));
        assert_eq!((decoded.save, decoded.lost), (expected, vec![format!("{zoe}/games/0")]));

        let mut expected = whole.clone();
        expected.profiles[0].player.puzzles.stars.remove("echo-2");
        assert_eq!(spoilt(&format!("{zoe}/puzzles/stars/echo-2")).save, expected);

        let mut expected = whole.clone();
        expected.profiles[0].player.stats = Default::default();
        assert_eq!(spoilt(&format!("{zoe}/stats/wins")).save, expected);
        assert_eq!(spoilt("/settings").save, v2::Save { settings: Default::default(), ..whole });
    }

    proptest! {
        #![proptest_config(crate::common::seeded(1500))]

        /// Bytes that are nearly a save get furthest into the loader.
        #[test]
        fn any_bytes_are_refused_or_read_and_written_back(
            sample in prop::sample::select(vec![VERSION_1, VERSION_2]),
            noise in prop::collection::vec(any::<u8>(), 0..40),
            at: prop::sample::Index,
            cut in 0..3usize,
            number in prop::sample::select(vec!["0", "9", "-1", "1e308", "255", "18446744073709551615", ""]),
        ) {
            let at = at.index(sample.len());
            let spliced = |middle: &[u8], at: usize| [&sample[..at], middle, &sample[(at + cut).min(sample.len())..]].concat();
            let next_digit = sample[at..].iter().position(u8::is_ascii_digit).map_or(at, |offset| at + offset);
            for bytes in [spliced(&noise, at), spliced(number.as_bytes(), next_digit), noise.clone()] {
                if let Ok(Decoded { save, .. }) = decode(&bytes) {
                    prop_assert_eq!(decode(&encode(&save)).and_then(Decoded::whole), Ok(save));
                }
            }
        }
    }
}
