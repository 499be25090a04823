//! The pairs that the frame tests.

use super::finding::{Flaw, Invalid, Side};
use crate::common::random::Bounds;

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
const INVALID: [(&str, &str, Invalid); 14] = [
    ("5", "5", Invalid::Equal),
    ("10", "1", Invalid::Reversed),
    ("1.5", "10", Invalid::Bound(Side::Low, Flaw::Fraction)),
    ("1", "9.5", Invalid::Bound(Side::High, Flaw::Fraction)),
    ("one", "10", Invalid::Bound(Side::Low, Flaw::Word)),
    ("1", "ten", Invalid::Bound(Side::High, Flaw::Word)),
    ("", "10", Invalid::Bound(Side::Low, Flaw::Empty)),
    ("1", "", Invalid::Bound(Side::High, Flaw::Empty)),
    ("-Infinity", "10", Invalid::Bound(Side::Low, Flaw::Infinite)),
    ("1", "Infinity", Invalid::Bound(Side::High, Flaw::Infinite)),
    ("NaN", "10", Invalid::Bound(Side::Low, Flaw::NotANumber)),
    ("1", "NaN", Invalid::Bound(Side::High, Flaw::NotANumber)),
    ("-9223372036854775809", "0", Invalid::Bound(Side::Low, Flaw::TooLarge)),
    ("0", "9223372036854775808", Invalid::Bound(Side::High, Flaw::TooLarge)),
];

/// A low and a high as they were written.
#[derive(Debug, Clone)]
pub struct Pair {
    pub low: String,
    pub high: String,
    /// What they mean, or why they are invalid.
    pub bounds: Result<Bounds, Invalid>,
}

impl Pair {
    pub fn typed(low: &str, high: &str) -> Self {
        let bounds = Bounds::read(low, high).map_err(Invalid::Typed);
        Self { low: low.into(), high: high.into(), bounds }
    }
}

pub fn pairs() -> Vec<Pair> {
    let valid = VALID.map(|(low, high)| Pair::typed(&low.to_string(), &high.to_string()));
    let invalid = INVALID.map(|(low, high, why)| Pair {
        low: low.into(),
        high: high.into(),
        bounds: Err(why),
    });
    valid.into_iter().chain(invalid).collect()
}
