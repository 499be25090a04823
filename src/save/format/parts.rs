//! Reads a save one part at a time, so that a bad part costs only itself. A key that is missing or
//! unknown is damage too.

use std::collections::{BTreeSet, HashMap};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// A part of a save that is accepted or rejected as a whole.
pub trait Part: Serialize + DeserializeOwned {
    /// Whether real play could have produced this value.
    fn is_valid(&self) -> bool {
        true
    }
}

impl Part for bool {}
impl Part for u32 {}
impl Part for usize {}
impl Part for String {}
impl Part for [i64; 3] {}
impl Part for jiff::civil::Date {}
impl Part for BTreeSet<String> {}

impl<T: Part> Part for Option<T> {
    fn is_valid(&self) -> bool {
        self.as_ref().is_none_or(T::is_valid)
    }
}

impl<T: Part> Part for Vec<T> {
    fn is_valid(&self) -> bool {
        self.iter().all(T::is_valid)
    }
}

#[derive(Clone, Copy)]
enum Visit {
    /// The place was read as one part.
    Whole,
    /// Something inside the place was read.
    Inside,
}

/// Reads a save's JSON, and records its damaged places. A place is a JSON pointer, such as
/// `/guest/stats`.
pub struct Parts<'a> {
    json: &'a Value,
    /// An older copy of the save, which stands in for its bad parts.
    fallback: Option<&'a Value>,
    visits: HashMap<String, Visit>,
    damaged: Vec<String>,
    /// The file is exactly as Hunch wrote it.
    pub(super) is_unedited: bool,
}

impl<'a> Parts<'a> {
    pub fn new(json: &'a Value, fallback: Option<&'a Value>) -> Self {
        Self { json, fallback, visits: HashMap::new(), damaged: Vec::new(), is_unedited: false }
    }

    pub fn has(&self, place: &str) -> bool {
        self.json.pointer(place).is_some()
    }

    pub fn read<T: Part>(&mut self, place: &str) -> Option<T> {
        self.read_if(place, |_| true)
    }

    /// Reads a part that must pass one more check.
    pub fn read_if<T: Part>(&mut self, place: &str, is_valid: impl Fn(&T) -> bool) -> Option<T> {
        self.visit(place, Visit::Whole);
        let parse = |json: &'a Value| {
            let part = T::deserialize(json).ok()?;
            (part.is_valid() && is_valid(&part)).then_some((part, json))
        };
        let (part, json) = self.find(place, parse)?;
        // serde passes over an unknown key, and takes a missing `Option` for `None`.
        if !serde_json::to_value(&part).is_ok_and(|written| has_same_keys(json, &written)) {
            self.mark_damaged(place);
        }
        Some(part)
    }

    pub fn read_or_default<T: Part + Default>(&mut self, place: &str) -> T {
        self.read(place).unwrap_or_default()
    }

    /// The place of each item of a list.
    pub fn items(&mut self, place: &str) -> Vec<String> {
        self.visit(place, Visit::Inside);
        let count = self.find(place, Value::as_array).map_or(0, Vec::len);
        (0..count).map(|index| format!("{place}/{index}")).collect()
    }

    /// The good items of a list.
    pub fn list<T: Part>(&mut self, place: &str) -> Vec<T> {
        self.items(place).iter().filter_map(|item| self.read(item)).collect()
    }

    /// The good entries of a map.
    pub fn map<K: FromStr, T: Part, M: FromIterator<(K, T)>>(&mut self, place: &str) -> M {
        self.visit(place, Visit::Inside);
        let keys = self.find(place, Value::as_object).into_iter().flat_map(|map| map.keys());
        keys.filter_map(|key| Some((key.parse().ok()?, self.read(&child(place, key))?))).collect()
    }

    pub fn mark_damaged(&mut self, place: &str) {
        self.damaged.push(place.into());
    }

    /// The places that were missing or bad, and then those that nothing has read.
    pub fn into_damaged_places(mut self) -> Vec<String> {
        self.mark_unknown("", self.json);
        self.damaged
    }

    /// What `parse` makes of a place. If that is nothing, the place is damaged, and the fallback
    /// is tried.
    fn find<T>(&mut self, place: &str, parse: impl Fn(&'a Value) -> Option<T>) -> Option<T> {
        self.json.pointer(place).and_then(&parse).or_else(|| {
            self.mark_damaged(place);
            self.in_fallback(place).and_then(parse)
        })
    }

    /// The fallback's value at `place`. `None` inside a list that has grown or shrunk, as an index
    /// may then mean another item.
    fn in_fallback(&self, place: &str) -> Option<&'a Value> {
        let fallback = self.fallback?;
        let is_resized = |outer| match (self.json.pointer(outer), fallback.pointer(outer)) {
            (Some(Value::Array(own)), Some(Value::Array(old))) => own.len() != old.len(),
            _ => false,
        };
        if ancestors(place).any(is_resized) { None } else { fallback.pointer(place) }
    }

    fn visit(&mut self, place: &str, visit: Visit) {
        self.visits.insert(place.into(), visit);
        for outer in ancestors(place) {
            if self.visits.insert(outer.into(), Visit::Inside).is_some() {
                break;
            }
        }
    }

    fn mark_unknown(&mut self, place: &str, json: &Value) {
        match (self.visits.get(place), json) {
            (None, _) => self.mark_damaged(place),
            (Some(Visit::Inside), Value::Object(entries)) => {
                for (key, value) in entries {
                    self.mark_unknown(&child(place, key), value);
                }
            }
            (Some(Visit::Inside), Value::Array(items)) => {
                for (index, item) in items.iter().enumerate() {
                    self.mark_unknown(&format!("{place}/{index}"), item);
                }
            }
            (Some(_), _) => {}
        }
    }
}

fn child(place: &str, key: &str) -> String {
    format!("{place}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// The places that hold this one, the nearest first.
fn ancestors(place: &str) -> impl Iterator<Item = &str> {
    place.rmatch_indices('/').map(|(slash, _)| &place[..slash])
}

fn has_same_keys(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Object(one), Value::Object(other)) => {
            one.keys().eq(other.keys())
                && one.values().zip(other.values()).all(|(one, other)| has_same_keys(one, other))
        }
        (Value::Array(one), Value::Array(other)) => {
            one.iter().zip(other).all(|(one, other)| has_same_keys(one, other))
        }
        _ => true,
    }
}
