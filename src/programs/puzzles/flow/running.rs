//! The puzzle that is being played.

use bevy::prelude::*;

use crate::common::assignment::Round;
use crate::programs::puzzles::rules::{Attempt, HeldCard, Hint, Nudge};
use crate::save::SavedAttempt;

#[derive(Resource)]
pub struct RunningPuzzle {
    pub attempt: Attempt,
    pub news: News,
    /// What the save held of this level when this window last looked.
    pub seen: Option<SavedAttempt>,
    pub assigned: Option<AssignedLevel>,
}

/// A level's position among those that a class or a challenge assigned.
pub struct AssignedLevel {
    pub before: Vec<Round>,
    pub levels: usize,
}

/// What the next prompt has to tell.
#[derive(Debug, Clone, PartialEq)]
pub enum News {
    Nothing,
    /// The last turn has just been played.
    Answer,
    Undone,
    Nudge(Nudge),
    Hint(Hint),
    /// The player has picked this card up.
    Card(HeldCard),
    /// Why something was refused, as a sentence.
    Refusal(String),
}
