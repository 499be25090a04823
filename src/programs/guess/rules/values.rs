//! A range, a secret, a guess and the guesses left: types that cannot hold a wrong value.

use std::fmt;
use std::ops::RangeInclusive;

use rand::Rng;

use crate::common::parsing::number::{NumberError, read_integer};
use crate::common::random::draw_between;

/// Why a value or a move is against the rules.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// A number cannot be read, or is outside its range.
    #[error(transparent)]
    Number(#[from] NumberError),
    /// A guess came after the match had been won or lost.
    #[error("the guess {0} comes after the end of the match")]
    MatchOver(i64),
}

fn within(number: i64, range: RangeInclusive<i64>) -> Result<i64, RuleError> {
    if range.contains(&number) {
        Ok(number)
    } else {
        Err(NumberError::OutOfRange(number.to_string(), range).into())
    }
}

/// The numbers from a lowest to a highest, both included. It is never empty.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NumberRange {
    low: i64,
    high: i64,
}

impl NumberRange {
    /// Every range lies within this one.
    pub const WIDEST: Self = Self { low: -1_000_000_000, high: 1_000_000_000 };

    /// Makes a range. The bounds may be equal, and must lie within [`WIDEST`](Self::WIDEST).
    pub fn new(low: i64, high: i64) -> Result<Self, RuleError> {
        let low = within(low, Self::WIDEST.numbers())?;
        Ok(Self { low, high: within(high, low..=Self::WIDEST.high)? })
    }

    /// As many of the `count` numbers from `low` upwards as a range can hold, and at least one.
    pub(crate) fn counting_from(low: i64, count: i64) -> Self {
        let low = low.clamp(Self::WIDEST.low, Self::WIDEST.high);
        Self { low, high: low.saturating_add(count - 1).clamp(low, Self::WIDEST.high) }
    }

    /// The lowest number.
    pub fn low(self) -> i64 {
        self.low
    }

    /// The highest number.
    pub fn high(self) -> i64 {
        self.high
    }

    /// How many numbers the range holds.
    pub fn count(self) -> u64 {
        self.high.abs_diff(self.low) + 1
    }

    /// Whether `number` is in the range.
    pub fn contains(self, number: i64) -> bool {
        self.numbers().contains(&number)
    }

    /// The middle number, or the lower of the two.
    pub(crate) fn middle(self) -> i64 {
        (self.low + self.high).div_euclid(2)
    }

    pub(crate) fn numbers(self) -> RangeInclusive<i64> {
        self.low..=self.high
    }

    /// The part under `number`, if there is one.
    pub(crate) fn below(self, number: i64) -> Option<Self> {
        Self::new(self.low, self.high.min(number - 1)).ok()
    }

    /// The part over `number`, if there is one.
    pub(crate) fn above(self, number: i64) -> Option<Self> {
        Self::new(self.low.max(number + 1), self.high).ok()
    }
}

impl fmt::Display for NumberRange {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} to {}", self.low, self.high)
    }
}

/// The number to be found, with the range that it is known to lie in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Secret {
    number: i64,
    range: NumberRange,
}

impl Secret {
    /// A secret of your choosing, which must lie in `range`.
    pub fn new(number: i64, range: NumberRange) -> Result<Self, RuleError> {
        Ok(Self { number: within(number, range.numbers())?, range })
    }

    /// Draws a secret with [`random_int`](crate::random_int).
    pub fn draw(rng: &mut impl Rng, range: NumberRange) -> Self {
        Self { number: draw_between(rng, range.low, range.high), range }
    }

    pub(crate) fn number(self) -> i64 {
        self.number
    }

    pub(crate) fn range(self) -> NumberRange {
        self.range
    }
}

/// A number that lies in the range of its match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Guess(i64);

impl Guess {
    pub fn new(number: i64, range: NumberRange) -> Result<Self, RuleError> {
        within(number, range.numbers()).map(Self)
    }

    pub fn read(text: &str, range: NumberRange) -> Result<Self, RuleError> {
        Ok(Self(read_integer(text, range.numbers())?))
    }

    pub fn number(self) -> i64 {
        self.0
    }
}

/// How many guesses may still be made: 1 to 100 at the start of a match, and never under 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GuessesLeft(u8);

impl GuessesLeft {
    pub(crate) const AT_START: RangeInclusive<i64> = 1..=100;

    /// The guesses that a match starts with.
    pub fn new(guesses: i64) -> Result<Self, RuleError> {
        Ok(Self(within(guesses, Self::AT_START)? as u8))
    }

    /// The nearest count that a match can start with.
    pub(crate) fn clamped(guesses: u32) -> Self {
        Self(i64::from(guesses).clamp(*Self::AT_START.start(), *Self::AT_START.end()) as u8)
    }

    /// The count as a plain number.
    pub fn count(self) -> usize {
        self.0.into()
    }

    pub(crate) fn after(self, spent: usize) -> Self {
        Self(self.count().saturating_sub(spent) as u8)
    }
}

impl fmt::Display for GuessesLeft {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.count() {
            0 => out.write_str("No guesses left"),
            1 => out.write_str("1 guess left"),
            count => write!(out, "{count} guesses left"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrong_values_cannot_be_made() {
        let ten = NumberRange::new(1, 10).unwrap();
        assert!(NumberRange::new(2, 1).is_err());
        assert!(NumberRange::new(0, 1_000_000_001).is_err());
        assert!(NumberRange::new(i64::MIN, 0).is_err());
        assert!(Secret::new(11, ten).is_err());
        assert!(Guess::new(0, ten).is_err());
        assert!(GuessesLeft::new(0).is_err());
        assert!(GuessesLeft::new(101).is_err());
    }

    #[test]
    fn guesses_count_down_to_none() {
        let said = [0, 2, 3, 9].map(|spent| GuessesLeft::clamped(3).after(spent).to_string());
        assert_eq!(said, ["3 guesses left", "1 guess left", "No guesses left", "No guesses left"]);
    }
}
