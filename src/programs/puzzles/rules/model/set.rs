//! A set of secrets, each known by its index.

use std::ops::{BitAnd, BitOr, Sub};

/// A bit set of indices under 128, which is why no puzzle has more secrets than that.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set(u128);

impl Set {
    pub const EMPTY: Self = Self(0);

    pub fn only(index: u8) -> Self {
        Self(1 << index)
    }

    pub fn below(index: u8) -> Self {
        Self((1 << index) - 1)
    }

    pub fn above(index: u8) -> Self {
        Self(!1 << index)
    }

    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, index: u8) -> bool {
        self.0 >> index & 1 == 1
    }

    pub fn lowest(self) -> Option<u8> {
        (self.0 != 0).then_some(self.0.trailing_zeros() as u8)
    }

    /// The set seen from the other end of the indices up to `highest`.
    pub fn mirrored(self, highest: u8) -> Self {
        Self(self.0.reverse_bits() >> (127 - highest))
    }

    /// The indices, lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let lowest = self.lowest()?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<u8> for Set {
    fn from_iter<I: IntoIterator<Item = u8>>(indices: I) -> Self {
        indices.into_iter().map(Self::only).fold(Self::EMPTY, BitOr::bitor)
    }
}

impl BitAnd for Set {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Set {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Set {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
