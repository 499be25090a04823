//! All that the answers so far imply.

use super::set::Set;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The secrets that are not ruled out.
    pub possible: Set,
    pub memory: Memory,
}

impl Position {
    /// A position of a host that has nothing to remember.
    pub fn of(possible: Set) -> Self {
        Self { possible, memory: Memory::NOTHING }
    }
}

/// What a host carries from one turn to the next. Only that host knows what it means.
///
/// It is plain bits and not an associated type, so that the page holds one copy of the solver.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Memory(Set);

impl Memory {
    pub const NOTHING: Self = Self(Set::EMPTY);

    /// Holds a number under 128.
    pub fn of_number(number: u8) -> Self {
        Self(Set::only(number))
    }

    pub fn number(self) -> Option<u8> {
        self.0.lowest()
    }

    pub fn of_set(set: Set) -> Self {
        Self(set)
    }

    pub fn set(self) -> Set {
        self.0
    }
}

/// How a secret stands with the answers so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Fits,
    FitsIfLied,
    RuledOut,
}
