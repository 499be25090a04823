//! What may be counted to, and where a count stands after some time.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::common::parsing::number::{Decimal, NumberError};
use crate::common::text::quoted;

const FURTHEST: i64 = 500;
const COUNT_STEP: Duration = Duration::from_millis(500);
const COUNTDOWN_SECONDS: i64 = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colour {
    Red,
    Purple,
    Aqua,
    Green,
    Blue,
    Fuchsia,
    Orange,
    Brown,
}

impl Colour {
    pub const ALL: [Self; 8] = {
        use Colour::*;
        [Red, Purple, Aqua, Green, Blue, Fuchsia, Orange, Brown]
    };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Target {
    pub number: i64,
    pub was_rounded: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal {
    pub cause: NumberError,
    /// The target was past the far end, so the far end can be offered instead.
    pub is_too_far: bool,
}

impl Direction {
    pub fn far_end(self) -> i64 {
        if self == Self::Up { FURTHEST } else { -FURTHEST }
    }

    pub fn targets(self) -> RangeInclusive<i64> {
        self.far_end().min(0)..=self.far_end().max(0)
    }

    /// The range is checked before a fraction is rounded, so 500.4 is too far.
    pub fn read_target(self, text: &str) -> Result<Target, Refusal> {
        let typed = Decimal::read(text).map_err(|cause| Refusal { cause, is_too_far: false })?;
        let outer = typed.away_from_zero();
        if !i64::try_from(outer).is_ok_and(|outer| self.targets().contains(&outer)) {
            let cause = NumberError::OutOfRange(quoted(text), self.targets());
            return Err(Refusal { cause, is_too_far: (outer > 0) == (self == Self::Up) });
        }
        Ok(Target {
            number: typed.rounded() as i64,
            was_rounded: typed.whole_number(text).is_err(),
        })
    }
}

/// A running count. Its number comes from the time that it has run, so it cannot drift or lag.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Count {
    from: i64,
    to: i64,
    step: Duration,
    run: Duration,
}

impl Count {
    pub const COUNTDOWN: Self =
        Self { from: COUNTDOWN_SECONDS, to: 0, step: Duration::from_secs(1), run: Duration::ZERO };

    pub fn from_zero_to(to: i64) -> Self {
        Self { from: 0, to, step: COUNT_STEP, run: Duration::ZERO }
    }

    pub fn target(self) -> i64 {
        self.to
    }

    pub fn pass(&mut self, time: Duration) {
        self.run += time;
    }

    pub fn number(self) -> i64 {
        let distance = self.to - self.from;
        let steps =
            (self.run.as_nanos() / self.step.as_nanos()).min(distance.unsigned_abs().into());
        self.from + distance.signum() * steps as i64
    }

    /// How long until the number changes. `None` once the count is done.
    pub fn until_next(self) -> Option<Duration> {
        let into_step = Duration::from_nanos((self.run.as_nanos() % self.step.as_nanos()) as u64);
        (self.number() != self.to).then(|| self.step - into_step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_round_away_from_zero() {
        let read = |direction: Direction, text| direction.read_target(text).unwrap().number;
        let up = ["0.49", "0,5", "2.5", "499.6", "-0"].map(|text| read(Direction::Up, text));
        assert_eq!(up, [0, 1, 3, 500, 0]);
        assert_eq!(["-2.5", "-2.4"].map(|text| read(Direction::Down, text)), [-3, -2]);
    }

    #[test]
    fn the_range_is_checked_before_rounding() {
        let is_too_far =
            |direction: Direction, text: &str| direction.read_target(text).unwrap_err().is_too_far;
        for text in ["500.4", "501", &("9".repeat(60) + ".5")] {
            assert!(is_too_far(Direction::Up, text) && !is_too_far(Direction::Down, text));
        }
        assert!(!is_too_far(Direction::Up, "-0.4") && is_too_far(Direction::Down, "-500.1"));
    }
}
