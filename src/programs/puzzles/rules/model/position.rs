//! All that the answers so far imply.

use super::set::Set;

/// What a host carries from one turn to the next. A guess is held as its index.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Memory {
    Nothing,
    BalloonsLeft(u8),
    /// The next guess will be compared with this one.
    ComparedWith(u8),
    /// This guess is still waiting for its answer.
    Unanswered(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The secrets that fit every answer.
    pub fits: Set,
    /// The secrets that fit only if one answer was a lie.
    pub fits_if_lied: Set,
    pub memory: Memory,
}

impl Position {
    pub fn new(fits: Set, memory: Memory) -> Self {
        Self { fits, fits_if_lied: Set::EMPTY, memory }
    }

    /// The secrets that are not ruled out.
    pub fn possible(&self) -> Set {
        self.fits | self.fits_if_lied
    }

    /// Whether play ends here, however many guesses are left.
    pub fn is_lost(&self) -> bool {
        matches!(self.memory, Memory::BalloonsLeft(0))
    }
}
