//! Random integers: uniform over any range of `i64`, and the same on every platform.

use rand::Rng;
use rand::rngs::ChaCha12Rng;

use super::parsing::number::{NumberError, read_integer};

/// Why a pair of bounds was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoundsError {
    /// Low is equal to high, or above it.
    #[error("low ({low}) must be less than high ({high})")]
    NotAscending {
        /// The lower bound as given.
        low: i64,
        /// The upper bound as given.
        high: i64,
    },
    /// Low is not an integer that fits `i64`.
    #[error("low cannot be used: {0}")]
    Low(NumberError),
    /// High is not an integer that fits `i64`.
    #[error("high cannot be used: {0}")]
    High(NumberError),
}

/// Draws uniformly from `low` to `high`, both included.
///
/// ```
/// let mut rng = hunch::GameCode::new("dice")?.rng();
/// assert!((1..=6).contains(&hunch::random_int(&mut rng, 1, 6)?));
/// assert!(hunch::random_int(&mut rng, 6, 6).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn random_int<R: Rng + ?Sized>(rng: &mut R, low: i64, high: i64) -> Result<i64, BoundsError> {
    let Ok(width) = u64::try_from(Bounds::new(low, high)?.width()) else {
        return Ok(low.wrapping_add_unsigned(rng.next_u64()));
    };
    // Lemire's method, written out because rand's own sampler may change between releases:
    // scale 64 bits up to the width, and draw again on the few values that would favour a result.
    loop {
        let scaled = u128::from(rng.next_u64()) * u128::from(width);
        // The first test spares nearly every draw the slow remainder.
        if scaled as u64 >= width || scaled as u64 >= width.wrapping_neg() % width {
            return Ok(low.wrapping_add_unsigned((scaled >> 64) as u64));
        }
    }
}

/// Like [`random_int`], for bounds given as text. It also refuses what is not an integer.
///
/// ```
/// let mut rng = hunch::GameCode::new("dice")?.rng();
/// assert!(hunch::random_int_from_text(&mut rng, "-5", "1,000").is_ok());
/// assert!(hunch::random_int_from_text(&mut rng, "1", "2.5").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn random_int_from_text<R: Rng + ?Sized>(
    rng: &mut R,
    low: &str,
    high: &str,
) -> Result<i64, BoundsError> {
    let bounds = Bounds::read(low, high)?;
    random_int(rng, bounds.low, bounds.high)
}

/// Draws from `low` to `high`, where a range of one number needs no draw.
pub fn draw_between(rng: &mut impl Rng, low: i64, high: i64) -> i64 {
    random_int(rng, low, high).unwrap_or(low)
}

/// Picks one of `items`, which must not be empty.
pub fn pick<'a, T>(rng: &mut impl Rng, items: &'a [T]) -> &'a T {
    &items[draw_between(rng, 0, items.len() as i64 - 1) as usize]
}

/// [`random_int`] as an object that owns its generator.
///
/// ```
/// let code = hunch::GameCode::new("room 12")?;
/// let mut mine = hunch::RandomInt::from_code(&code);
/// let mut yours = hunch::RandomInt::from_code(&code);
/// assert_eq!(mine.draw(1, 100)?, yours.draw_from_text("1", "100")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct RandomInt<R = ChaCha12Rng> {
    rng: R,
}

impl<R: Rng> RandomInt<R> {
    /// Draws with a generator of your own.
    pub fn new(rng: R) -> Self {
        Self { rng }
    }

    /// See [`random_int`].
    pub fn draw(&mut self, low: i64, high: i64) -> Result<i64, BoundsError> {
        random_int(&mut self.rng, low, high)
    }

    /// See [`random_int_from_text`].
    pub fn draw_from_text(&mut self, low: &str, high: &str) -> Result<i64, BoundsError> {
        random_int_from_text(&mut self.rng, low, high)
    }
}

/// A pair that can be drawn from: low is less than high.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bounds {
    low: i64,
    high: i64,
}

impl Bounds {
    pub fn new(low: i64, high: i64) -> Result<Self, BoundsError> {
        if low < high {
            Ok(Self { low, high })
        } else {
            Err(BoundsError::NotAscending { low, high })
        }
    }

    pub fn read(low: &str, high: &str) -> Result<Self, BoundsError> {
        let read = |text| read_integer(text, i64::MIN..=i64::MAX);
        Self::new(read(low).map_err(BoundsError::Low)?, read(high).map_err(BoundsError::High)?)
    }

    pub fn low(self) -> i64 {
        self.low
    }

    pub fn high(self) -> i64 {
        self.high
    }

    /// How many numbers the pair holds: up to 2^64, one more than `u64` can count.
    pub fn width(self) -> u128 {
        u128::from(self.high.abs_diff(self.low)) + 1
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::common::code::GameCode;

    fn dice() -> RandomInt {
        RandomInt::from_code(&GameCode::new("dice").unwrap())
    }

    #[test]
    fn one_to_three_gives_exactly_one_two_and_three() {
        let mut dice = dice();
        let seen: BTreeSet<i64> = (0..300).map(|_| dice.draw(1, 3).unwrap()).collect();
        assert_eq!(seen, BTreeSet::from([1, 2, 3]));
    }

    /// The expected numbers come from a separate ChaCha12, written from the published algorithm.
    #[test]
    fn a_code_gives_the_same_numbers_in_every_release() {
        let mut dice = dice();
        let rolls: Vec<i64> = (0..6).map(|_| dice.draw(1, 1000).unwrap()).collect();
        assert_eq!(rolls, [924, 91, 821, 773, 894, 529]);
        assert_eq!(dice.draw(i64::MIN, i64::MAX), Ok(-3028234922674461568));
    }

    #[test]
    fn a_refusal_says_which_bound_is_wrong() {
        let refusal = |low, high| dice().draw_from_text(low, high).unwrap_err().to_string();
        assert_eq!(refusal("5", "5"), "low (5) must be less than high (5)");
        assert_eq!(refusal("1.5", "3"), "low cannot be used: \"1.5\" is not a whole number");
        assert_eq!(refusal("1", "NaN"), "high cannot be used: \"NaN\" is not a number");
    }

    proptest! {
        #![proptest_config(crate::common::seeded(512))]

        #[test]
        fn a_draw_is_in_range_or_refused(low: i64, high: i64) {
            match dice().draw(low, high) {
                Ok(number) => prop_assert!(low < high && (low..=high).contains(&number)),
                Err(_) => prop_assert!(low >= high),
            }
        }
    }
}
