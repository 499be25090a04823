//! What a player can answer in Puzzles, and the choices that several dialogs offer.

use super::running::RunningPuzzle;
use super::states::PuzzleState;
use crate::common::words::t;
use crate::programs::puzzles::rules::{Host, Level};
use crate::shell::dialog::Choice;

/// An action on the puzzle that is being played.
#[derive(Debug, Clone, PartialEq)]
pub enum Act {
    /// Plays what is in the field.
    Guess,
    /// Plays the card whose place in the hand this text gives.
    Ask(String),
    /// Plays the card that is picked up, unless a number has been typed since.
    AskOrGuess(String),
    /// Picks up the card at this place in the hand, to see what it means.
    Explain(String),
    /// Puts back a card, or a long nudge, to show the prompt again.
    PutCardBack,
    /// A hint's next step: the nudge, and after that the move.
    Hint,
    Nudge,
    ShowMove,
    Undo,
    /// Takes back the turn at this index, and those after it.
    UndoFrom(usize),
    Restart,
}

/// Leaves the current puzzle. Its progress is saved, so no confirmation is needed.
#[derive(Debug, Clone, PartialEq)]
pub enum Go {
    Map,
    /// To the level with this name.
    Level(String),
    /// Opens the card that tells a host's idea, over whatever is showing.
    Idea(&'static Host),
}

/// Moves on to another dialog of the same puzzle.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Show(pub PuzzleState);

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct OpenMenu;

/// Leaves a finished day's ending, to play its puzzle again.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PlayDayAgain;

impl Go {
    pub fn to(level: &Level) -> Self {
        Self::Level(level.to_string())
    }
}

pub fn restart() -> Choice {
    Choice::new(t!("puzzle-restart"), Act::Restart).words(&["restart"])
}

/// Next, or the map after a host's last level.
pub fn next_level(level: &Level) -> Choice {
    let next = |next| Choice::new(t!("next"), Go::to(&next)).words(&["next"]);
    level.next().map_or_else(to_map, next)
}

/// To where the puzzle was opened from: the map, or Climb's mountain.
pub fn way_out(puzzle: &RunningPuzzle) -> Choice {
    match puzzle.climb {
        Some(_) => Choice { label: t!("climb-mountain"), ..to_map() },
        None => to_map(),
    }
}

pub fn to_map() -> Choice {
    Choice::new(t!("puzzle-map"), Go::Map).words(&["map"])
}
