//! Decodes a save of any version into the current one, and encodes the current one.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::migration::to_version_3;
use super::parts::{Part, Parts};
use super::section::{Group, Schema, Sections};
use super::{checksum, v1, v2, v3};
use crate::common::parsing::decoding::read_text;

/// The most that Hunch writes as a save, or reads as an import.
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
    /// The JSON pointer of the first bad part.
    BadPart(String),
    Newer(u64),
    /// It is a save whose large sections are in another file.
    Incomplete,
}

#[derive(Clone, Copy)]
pub enum FileKind {
    Save,
    /// The file of the sections that are stored apart. It decodes as a save with nothing else in it.
    Apart,
}

/// Whose data a file holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    #[default]
    Everybody,
    OnePlayer,
}

impl Part for Scope {}

pub struct Decoded {
    pub save: v3::Save,
    pub version: u64,
    pub scope: Scope,
    /// The JSON pointers of the parts that were bad, missing or unknown.
    pub damaged: Vec<String>,
    /// What pairs a save with its file of sections apart. The save names it, and that file has it.
    pub apart_checksum: Option<u32>,
    kind: FileKind,
    json: Value,
    has_right_checksum: bool,
}

impl Decoded {
    /// Whether it is as Hunch wrote it, as far as the file alone can show.
    pub fn is_whole(&self) -> bool {
        self.damaged.is_empty() && (self.has_right_checksum || !self.has_checksum())
    }

    pub fn has_checksum(&self) -> bool {
        checksum::stored_in(&self.json).is_some()
    }

    /// Whether this is `copy` after some damage, and so holds no play that `copy` lacks.
    pub fn is_damaged_form_of(&self, copy: &Self) -> bool {
        let has_same_checksum = self.has_checksum()
            && checksum::stored_in(&self.json) == checksum::stored_in(&copy.json);
        self.json != copy.json && (has_same_checksum || is_subset(&self.json, &copy.json))
    }
}

/// Whether `part` is `whole` but for keys that are missing, renamed or null.
fn is_subset(part: &Value, whole: &Value) -> bool {
    match (part, whole) {
        (Value::Object(part), Value::Object(whole)) => {
            part.iter().all(|(key, value)| match whole.get(key) {
                Some(same_key) => is_subset(value, same_key),
                None => whole.iter().any(|(old, held)| held == value && !part.contains_key(old)),
            })
        }
        (Value::Array(part), Value::Array(whole)) => {
            part.len() == whole.len()
                && part.iter().zip(whole).all(|(part, whole)| is_subset(part, whole))
        }
        (Value::Null, _) => true,
        _ => part == whole,
    }
}

pub fn decode(bytes: &[u8], schema: &Schema) -> Result<Decoded, FormatError> {
    decode_as(FileKind::Save, bytes, schema)
}

pub fn decode_as(kind: FileKind, bytes: &[u8], schema: &Schema) -> Result<Decoded, FormatError> {
    let text = read_text(bytes).map_err(|_| FormatError::NotText)?;
    let json = serde_json::from_str(&text)
        .map_err(|why| FormatError::NotJson { line: why.line(), column: why.column() })?;
    read(kind, json, None, schema)
}

/// Reads a damaged save again, and takes each bad part from `copy`.
pub fn decode_with_fallback(
    damaged: Decoded,
    copy: &Decoded,
    schema: &Schema,
) -> Result<Decoded, FormatError> {
    let fallback = (damaged.version == copy.version).then_some(&copy.json);
    read(damaged.kind, damaged.json, fallback, schema)
}

fn read(
    kind: FileKind,
    json: Value,
    fallback: Option<&Value>,
    schema: &Schema,
) -> Result<Decoded, FormatError> {
    let mut parts = Parts::new(&json, fallback);
    let has_right_checksum = checksum::is_right(&json);
    parts.is_unedited = has_right_checksum;
    let version = read_version(kind, &mut parts)?;
    let mut scope = Scope::Everybody;
    let mut apart_checksum = None;
    let save = match (kind, version) {
        (FileKind::Apart, _) => {
            apart_checksum = parts.read_or_default("/checksum");
            v3::Save { apart: schema.read(Group::Apart, &mut parts, ""), ..v3::Save::new(schema) }
        }
        (FileKind::Save, 1) => to_version_3(v1::Save::read(&mut parts).into(), schema),
        (FileKind::Save, 2) => to_version_3(v2::Save::read(&mut parts), schema),
        (FileKind::Save, _) => {
            scope = parts.read_or_default("/holds");
            parts.read::<Option<u32>>("/checksum");
            if parts.has(v3::APART_CHECKSUM) {
                apart_checksum = parts.read(v3::APART_CHECKSUM);
            }
            v3::Save::read(&mut parts, schema)
        }
    };
    let damaged = parts.into_damaged_places();
    Ok(Decoded { save, version, scope, damaged, apart_checksum, kind, json, has_right_checksum })
}

fn read_version(kind: FileKind, parts: &mut Parts) -> Result<u64, FormatError> {
    let is_save = parts.has("/guest") || parts.has("/profiles");
    let stated = parts.read::<usize>("/version").map(|version| version as u64);
    let assumed = match (kind, stated) {
        (_, Some(version)) if version > v3::VERSION => return Err(FormatError::Newer(version)),
        (FileKind::Save, _) if !is_save => return Err(FormatError::NotASave),
        (FileKind::Save, Some(version @ 1..)) => version,
        (FileKind::Save, _) => version_by_shape(parts),
        (FileKind::Apart, _) => v3::VERSION,
    };
    if stated != Some(assumed) {
        parts.mark_damaged("/version");
    }
    Ok(assumed)
}

/// For a save whose `version` is damaged: each version added a key.
fn version_by_shape(parts: &Parts) -> u64 {
    match (parts.has("/checksum"), parts.has("/classes")) {
        (true, _) => 3,
        (false, true) => 2,
        (false, false) => 1,
    }
}

/// A file's bytes, and the checksum that they end with.
pub struct Encoded {
    pub bytes: Vec<u8>,
    pub checksum: u32,
}

/// Every key that a file may have before its checksum.
#[derive(Default, Serialize)]
struct File<'a> {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    holds: Option<Scope>,
    #[serde(flatten)]
    save: Option<&'a v3::Save>,
    #[serde(flatten)]
    apart: Option<&'a Sections>,
    #[serde(rename = "teaching_checksum", skip_serializing_if = "Option::is_none")]
    apart_checksum: Option<u32>,
}

impl File<'_> {
    fn encode(self) -> Encoded {
        let file = Self { version: v3::VERSION, ..self };
        let mut bytes = serde_json::to_vec(&file).expect("every key is text");
        // Parse the bytes back, so that the checksum covers each `f32` as a reader will see it.
        let json = serde_json::from_slice(&bytes).expect("it has just been written as JSON");
        let checksum = checksum::of(&json);
        // The checksum goes before the closing brace.
        bytes.pop();
        bytes.extend(format!(r#","{}":{checksum}}}"#, checksum::KEY).bytes());
        Encoded { bytes, checksum }
    }
}

/// The whole save, as one file.
pub fn encode(save: &v3::Save, holds: Scope) -> Vec<u8> {
    let apart = Some(&save.apart);
    File { holds: Some(holds), save: Some(save), apart, ..File::default() }.encode().bytes
}

/// The save with only the checksum of its sections apart.
pub fn encode_without_apart(save: &v3::Save, apart_checksum: u32) -> Vec<u8> {
    let holds = Some(Scope::Everybody);
    let apart_checksum = Some(apart_checksum);
    File { holds, save: Some(save), apart_checksum, ..File::default() }.encode().bytes
}

pub fn encode_apart(apart: &Sections) -> Encoded {
    File { apart: Some(apart), ..File::default() }.encode()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/save-version-1.json");
    const VERSION_2: &[u8] = include_bytes!("../../../tests/fixtures/save-version-2.json");
    const VERSION_3: &[u8] = include_bytes!("../../../tests/fixtures/save-version-3.json");

    fn decode(bytes: &[u8]) -> Result<Decoded, FormatError> {
        super::decode(bytes, &crate::programs::CATALOGUE.schema())
    }

    fn json(bytes: &[u8]) -> Value {
        serde_json::from_slice(bytes).unwrap()
    }

    fn rewritten(bytes: &[u8]) -> Value {
        let decoded = decode(bytes).unwrap();
        assert!(decoded.is_whole(), "{:?}", decoded.damaged);
        json(&encode(&decoded.save, decoded.scope))
    }

    fn drop_added_keys(object: &mut Value, older: &Value) {
        object.as_object_mut().unwrap().retain(|key, _| older.get(key).is_some());
    }

    /// A section that is added later only adds keys.
    #[test]
    fn the_version_three_sample_loses_nothing() {
        let mut sample = json(VERSION_3);
        let mut new = rewritten(VERSION_3);
        sample["checksum"] = new["checksum"].clone();
        for place in ["", "/guest", "/profiles/0/player"] {
            drop_added_keys(new.pointer_mut(place).unwrap(), sample.pointer(place).unwrap());
        }
        assert_eq!(new, sample);
    }

    #[test]
    fn the_version_two_sample_loses_nothing() {
        let mut new = rewritten(VERSION_2);
        let mut old = json(VERSION_2);
        let rota_days = &new["profiles"][0]["player"]["puzzle_days"]["from_rota"];
        assert_eq!(*rota_days, serde_json::json!(["2026-12-25"]));
        for place in ["/guest", "/profiles/0/player"] {
            drop_added_keys(new.pointer_mut(place).unwrap(), old.pointer(place).unwrap());
        }
        old["page"] = old["classes"].as_object_mut().unwrap().remove("page").unwrap();
        let old_boards = old["classes"].as_object_mut().unwrap().remove("boards").unwrap();
        let board = &new["teaching"]["boards"][0];
        for key in ["code", "title", "made"] {
            assert_eq!(board[key], old_boards[0][key], "{key}");
        }
        assert_eq!(board["results"][0]["name"], "Anna-Katharina");
        assert_eq!(board["results"][0]["moves"], serde_json::json!([[50, 20, 60], [90, 74]]));
        for (key, old) in old.as_object().unwrap() {
            assert!(key == "version" || new[key] == *old, "{key}");
        }
    }

    #[test]
    fn the_version_one_sample_loses_nothing() {
        let old = json(VERSION_1);
        let new = rewritten(VERSION_1);
        let zoe = "/profiles/0/player";
        let same =
            ["/signed_in", "/settings", "/recent_answers", "/guest/stats", "/profiles/0/account"];
        let hers = ["stats", "best_round", "daily/best_streak"].map(|key| format!("{zoe}/{key}"));
        for place in same.into_iter().chain(hers.iter().map(String::as_str)) {
            assert_eq!(new.pointer(place).unwrap(), old.pointer(place).unwrap(), "{place}");
        }
        let old = old.pointer(zoe).unwrap();
        let new = new.pointer(zoe).unwrap();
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
        let new = rewritten(old.to_string().as_bytes());
        let days = new["profiles"][0]["player"]["daily"]["days"].as_object().unwrap();
        assert_eq!(days.len(), 400);
        assert!(days.contains_key("2025-11-21") && days.contains_key("2026-12-25"));
    }

    #[test]
    fn a_bad_part_costs_only_itself() {
        let saved_with = |place: &str, value: Value| {
            let mut sample = json(VERSION_2);
            *sample.pointer_mut(place).unwrap() = value;
            decode(sample.to_string().as_bytes()).unwrap().save
        };
        let zoe = |part: &str| format!("/profiles/0/player/{part}");
        let mut games = json(VERSION_2).pointer(&zoe("games")).unwrap().clone();
        games.as_array_mut().unwrap().remove(0);
        let mut stars = json(VERSION_2).pointer(&zoe("puzzles/stars")).unwrap().clone();
        stars.as_object_mut().unwrap().remove("echo-2").unwrap();
        let no_stats = serde_json::to_value(v3::Stats::default()).unwrap();
        let usual_settings = serde_json::to_value(v3::Settings::default()).unwrap();
        for (spoilt, part, what_is_left) in [
            (zoe("games/0/code"), zoe("games"), games),
            (zoe("puzzles/stars/echo-2"), zoe("puzzles/stars"), stars),
            (zoe("stats/wins"), zoe("stats"), no_stats),
            ("/settings".into(), "/settings".into(), usual_settings),
        ] {
            assert_eq!(saved_with(&spoilt, (-1).into()), saved_with(&part, what_is_left));
        }
    }

    proptest! {
        #![proptest_config(crate::common::seeded(1500))]

        /// Bytes that are nearly a save get furthest into the loader.
        #[test]
        fn any_bytes_are_refused_or_read_and_written_back(
            sample in prop::sample::select(vec![VERSION_1, VERSION_2, VERSION_3]),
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
                    let again = decode(&encode(&save, Scope::Everybody)).unwrap();
                    prop_assert!(again.is_whole());
                    prop_assert_eq!(again.save, save);
                }
            }
        }
    }
}
