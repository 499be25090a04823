//! The states of Puzzles.

use bevy::prelude::*;

use crate::shell::screen::Screen;

pub const SCREEN: Screen = Screen::Program("puzzles");

pub fn plugin(app: &mut App) {
    app.add_sub_state::<PuzzleState>().add_computed_state::<OnStage>();
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = SCREEN)]
pub enum PuzzleState {
    #[default]
    Map,
    /// The host tells its rule.
    Meeting,
    /// Entered again for each turn.
    Playing,
    Ended,
    Review,
    Idea,
    /// Climb, between puzzles.
    Mountain,
    /// Climb's next puzzle has been asked for, and is not ready yet.
    Dealing,
    Making,
}

/// The states that show the host and its tiles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct OnStage;

impl ComputedStates for OnStage {
    type SourceStates = PuzzleState;

    fn compute(state: PuzzleState) -> Option<Self> {
        matches!(state, PuzzleState::Meeting | PuzzleState::Playing | PuzzleState::Ended)
            .then_some(Self)
    }
}
