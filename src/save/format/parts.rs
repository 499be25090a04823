//! Reads a save one part at a time, so that a bad part costs only itself.

use serde::de::DeserializeOwned;
use serde_json::Value;

/// A part of a save that stands or falls as a whole.
pub trait Part: DeserializeOwned {
    /// Whether play could have given it.
    fn is_valid(&self) -> bool {
        true
    }
}

impl Part for String {}
impl Part for usize {}
impl Part for [i64; 3] {}
impl Part for std::collections::BTreeSet<String> {}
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

/// Places are JSON pointers, such as `/guest/stats`.
pub struct Parts<'a> {
    json: &'a Value,
    /// The places that are missing or bad.
    pub lost: Vec<String>,
}

impl<'a> Parts<'a> {
    pub fn of(json: &'a Value) -> Self {
        Self { json, lost: Vec::new() }
    }

    pub fn has(&self, place: &str) -> bool {
        self.json.pointer(place).is_some()
    }

    pub fn read<T: Part>(&mut self, place: &str) -> Option<T> {
        let part = self.json.pointer(place).and_then(|json| T::deserialize(json).ok());
        self.or_lose(place, part.filter(T::is_valid))
    }

    pub fn read_or_default<T: Part + Default>(&mut self, place: &str) -> T {
        self.read(place).unwrap_or_default()
    }

    /// The place of each item of a list.
    pub fn items(&mut self, place: &str) -> Vec<String> {
        let list = self.or_lose(place, self.json.pointer(place).and_then(Value::as_array));
        (0..list.map_or(0, Vec::len)).map(|index| format!("{place}/{index}")).collect()
    }

    /// The good items of a list.
    pub fn list<T: Part>(&mut self, place: &str) -> Vec<T> {
        self.items(place).iter().filter_map(|item| self.read(item)).collect()
    }

    /// The good entries of a map.
    pub fn map<K: std::str::FromStr, T: Part, M: FromIterator<(K, T)>>(
        &mut self,
        place: &str,
    ) -> M {
        let map = self.or_lose(place, self.json.pointer(place).and_then(Value::as_object));
        let entry = |key: &String| {
            let place = format!("{place}/{}", key.replace('~', "~0").replace('/', "~1"));
            Some((self.or_lose(&place, key.parse().ok())?, self.read(&place)?))
        };
        map.into_iter().flat_map(|map| map.keys()).filter_map(entry).collect()
    }

    fn or_lose<T>(&mut self, place: &str, part: Option<T>) -> Option<T> {
        self.lost.extend(part.is_none().then(|| place.into()));
        part
    }
}
