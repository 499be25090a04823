//! The stars that a solved puzzle earns.

/// How many guesses past the target still earn a star.
pub(super) const SPARE_GUESSES: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stars {
    One = 1,
    Two = 2,
    Three = 3,
}

impl Stars {
    pub fn from_count(count: u8) -> Option<Self> {
        [Self::One, Self::Two, Self::Three].into_iter().find(|stars| stars.count() == count)
    }

    pub fn count(self) -> u8 {
        self as u8
    }

    pub(super) fn earned(guesses: usize, target: usize, was_helped: bool) -> Option<Self> {
        match guesses.saturating_sub(target) {
            0 if !was_helped => Some(Self::Three),
            0 | 1 => Some(Self::Two),
            SPARE_GUESSES => Some(Self::One),
            _ => None,
        }
    }
}
