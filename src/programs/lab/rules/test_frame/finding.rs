//! What gave a generator away, or why a pair is invalid. `Display` gives the JSON's `reason`,
//! which stays English.

use crate::common::random::BoundsError;
use crate::programs::lab::rules::chi_square::Cell;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Finding {
    #[error(transparent)]
    Fault(Fault),
    #[error(transparent)]
    Invalid(Invalid),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Side {
    #[error("low")]
    Low,
    #[error("high")]
    High,
}

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("{count} of the draws fell outside the range, such as {example}")]
    OutOfRange { count: u64, example: i128 },
    #[error("every draw was {0}")]
    Stuck(i128),
    #[error("{side} ({end}) never came up, where about {expected:.0} were expected")]
    MissingEnd { side: Side, end: i64, expected: f64 },
    #[error("the draws are uneven: {0} came up {times}", times = times(.1))]
    UnevenValue(i128, Cell),
    #[error("the draws are uneven: {0} to {1} came up {times}", times = times(.2))]
    UnevenValues(i128, i128, Cell),
    #[error(
        "the last binary digits are not random, so some numbers are skipped or favoured: \
         one ending came up {}", times(.0)
    )]
    UnevenLowBits(Cell),
    #[error("each draw gives away the next: one pattern of two draws came up {}", times(.0))]
    LinkedPairs(Cell),
}

fn times(cell: &Cell) -> String {
    format!("{} times, where about {:.0} were expected", cell.seen, cell.expected)
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Invalid {
    /// Why `Bounds::read` refused a pair that was typed.
    #[error(transparent)]
    Typed(BoundsError),
    #[error("low equals high")]
    Equal,
    #[error("low is above high")]
    Reversed,
    #[error("{0} is {1}")]
    Bound(Side, Flaw),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("a fraction")]
    Fraction,
    #[error("a word")]
    Word,
    #[error("empty")]
    Empty,
    #[error("infinite")]
    Infinite,
    #[error("not a number")]
    NotANumber,
    #[error("too large for 64 bits")]
    TooLarge,
}
