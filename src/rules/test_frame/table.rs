//! The pairs that the frame tests.

use crate::rules::random::Bounds;

const MIN: i64 = i64::MIN;
const MAX: i64 = i64::MAX;

const VALID: [(i64, i64); 12] = [
    (0, 1),
    (1, 6),
    (1, 10),
    (1, 100),
    (-10, -1),
    (-1000, -500),
    (-5, 5),
    (-1_000_000_000, 1_000_000_000),
    (MIN, MIN + 9),
    (MAX - 9, MAX),
    (MIN, MAX),
    // 3·2^62 numbers: the width at which taking a remainder is most unfair.
    (MIN, (1 << 62) - 1),
];

/// The reasons are written here, not asked of the code under test.
const INVALID: [(&str, &str, &str); 14] = [
    ("5", "5", "low equals high"),
    ("10", "1", "low is above high"),
    ("1.5", "10", "low is a fraction"),
    ("1", "9.5", "high is a fraction"),
    ("one", "10", "low is a word"),
    ("1", "ten", "high is a word"),
    ("", "10", "low is empty"),
    ("1", "", "high is empty"),
    ("-Infinity", "10", "low is infinite"),
    ("1", "Infinity", "high is infinite"),
    ("NaN", "10", "low is not a number"),
    ("1", "NaN", "high is not a number"),
    ("-9223372036854775809", "0", "low is too large for 64 bits"),
    ("0", "9223372036854775808", "high is too large for 64 bits"),
];

/// A low and a high as they were written.
#[derive(Debug, Clone)]
pub struct Pair {
    pub low: String,
    pub high: String,
    /// What they mean, or why they are invalid.
    pub bounds: Result<Bounds, String>,
}

impl Pair {
    pub fn typed(low: &str, high: &str) -> Self {
        let bounds = Bounds::read(low, high).map_err(|why| why.to_string());
        Self { low: low.into(), high: high.into(), bounds }
    }
}

pub fn pairs() -> Vec<Pair> {
    let valid = VALID.map(|(low, high)| Pair::typed(&low.to_string(), &high.to_string()));
    let invalid = INVALID.map(|(low, high, why)| Pair {
        low: low.into(),
        high: high.into(),
        bounds: Err(why.into()),
    });
    valid.into_iter().chain(invalid).collect()
}
