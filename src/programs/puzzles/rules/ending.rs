//! How an attempt ended.

use super::solving::review::Review;
use super::stars::Stars;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Solved(Stars),
    /// Too many guesses or coins have gone for even one star.
    OverBudget,
    /// The host's own rule ended play, as the last balloon does.
    DeadEnd,
}

/// What the host says at the end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reveal {
    /// The right guess, or else a number that fits.
    pub secret: i64,
    /// The index of the turn whose answer was a lie.
    pub lie: Option<usize>,
    /// Where a secret that moves could have been at each guess, ending at `secret`. Otherwise empty.
    pub path: Vec<i64>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub reveal: Reveal,
    /// Where the target was missed. `None` if it was met.
    pub review: Option<Review>,
    /// Whether to show the card that tells the host's idea.
    pub earns_idea_card: bool,
}
