//! The puzzle in hand.

use bevy::prelude::*;

use crate::programs::puzzles::rules::{Attempt, HeldCard, Hint};
use crate::save::SavedAttempt;

#[derive(Resource)]
pub struct RunningPuzzle {
    pub attempt: Attempt,
    pub news: News,
    /// What the save held of this level when this window last looked.
    pub seen: Option<SavedAttempt>,
}

/// What the next prompt has to tell.
#[derive(Debug, Clone, PartialEq)]
pub enum News {
    Nothing,
    /// The last turn has just been played.
    Answer,
    Undone,
    Hint(Hint),
    /// The player has picked this card up.
    Card(HeldCard),
    /// Why something was refused, as a sentence.
    Refusal(String),
}
