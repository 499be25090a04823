//! The puzzle that is being played.

use bevy::prelude::*;

use crate::common::assignment::Round;
use crate::programs::puzzles::rules::climb::ascent::StepChange;
use crate::programs::puzzles::rules::{Attempt, HeldCard, Hint, Nudge};
use crate::save::SavedAttempt;

#[derive(Resource)]
pub struct RunningPuzzle {
    pub attempt: Attempt,
    pub news: News,
    /// What the save held of this level when this window last looked.
    pub seen: Option<SavedAttempt>,
    pub assigned: Option<AssignedLevel>,
    pub climb: Option<ClimbRole>,
}

impl RunningPuzzle {
    /// Whether this is the puzzle that Climb waits for.
    pub fn is_in_hand(&self) -> bool {
        matches!(self.climb, Some(ClimbRole::InHand { .. }))
    }
}

/// What a puzzle that was opened from Climb is to it.
pub enum ClimbRole {
    /// It holds the attempt and the count of puzzles, as this window last saw them in the save.
    InHand { seen: SavedAttempt, played: u32 },
    /// It was in hand, and has just ended. A warm-up changes no step.
    Finished(Option<StepChange>),
    /// Another try, which is played and saved as any recipe is.
    Retry,
}

/// A level's position among those that a class or a challenge assigned.
pub struct AssignedLevel {
    pub before: Vec<Round>,
    pub levels: usize,
    /// Tells this pupil's game from another's on the same device.
    pub sitting: Option<u32>,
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
