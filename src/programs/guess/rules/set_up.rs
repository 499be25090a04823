//! A range and a number of guesses, as a player chooses them.

use super::values::{GuessesLeft, NumberRange, RuleError};
use crate::common::parsing::number::read_integer;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SetUp {
    pub range: NumberRange,
    pub guesses: GuessesLeft,
}

impl Default for SetUp {
    fn default() -> Self {
        Self { range: NumberRange::counting_from(1, 100), guesses: GuessesLeft::clamped(7) }
    }
}

impl SetUp {
    pub fn read(low: &str, high: &str, guesses: &str) -> Result<Self, RuleError> {
        let range = NumberRange::new(Self::read_low(low)?, Self::read_high(low, high)?)?;
        Ok(Self { range, guesses: Self::read_guesses(guesses)? })
    }

    pub fn read_low(low: &str) -> Result<i64, RuleError> {
        Ok(read_integer(low, NumberRange::WIDEST.numbers())?)
    }

    /// Reads the highest number. It may not be under `low`, if `low` can be read.
    pub fn read_high(low: &str, high: &str) -> Result<i64, RuleError> {
        let low = Self::read_low(low).unwrap_or(NumberRange::WIDEST.low());
        Ok(read_integer(high, low..=NumberRange::WIDEST.high())?)
    }

    pub fn read_guesses(guesses: &str) -> Result<GuessesLeft, RuleError> {
        GuessesLeft::new(read_integer(guesses, GuessesLeft::AT_START)?)
    }

    /// The lowest number, the highest and the guesses.
    pub fn numbers(self) -> [i64; 3] {
        [self.range.low(), self.range.high(), self.guesses.count() as i64]
    }

    /// The inverse of `numbers`. `None` if the numbers are not a valid set-up.
    pub fn of(numbers: &[i64]) -> Option<Self> {
        let &[low, high, guesses] = numbers else { return None };
        Some(Self {
            range: NumberRange::new(low, high).ok()?,
            guesses: GuessesLeft::new(guesses).ok()?,
        })
    }
}
