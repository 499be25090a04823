//! The stars that a solved puzzle earns.

use super::model::unit::Unit;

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

    /// How far over the target still earns a star.
    pub(super) fn spare(unit: Unit) -> usize {
        2 * unit.per_star()
    }

    /// The stars for a win that went `over` the target.
    pub fn earned(over: usize, unit: Unit, was_helped: bool) -> Option<Self> {
        match over.div_ceil(unit.per_star()) {
            0 if !was_helped => Some(Self::Three),
            0 | 1 => Some(Self::Two),
            2 => Some(Self::One),
            _ => None,
        }
    }
}
