//! Three nested states: the game, its match, and that match's last guess. They are the only
//! record of where play stands.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::programs::guess::modes::SCREEN;
use crate::programs::guess::rules::{Answer, Match, Outcome};
use crate::shell::screen::Screen;

pub fn plugin(app: &mut App) {
    app.add_sub_state::<GameState>().add_sub_state::<MatchState>().add_sub_state::<GuessState>();
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = SCREEN)]
pub enum GameState {
    Continue,
    Rules,
    SetUp,
    #[default]
    Playing,
    Report,
    FinalReport,
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(GameState = GameState::Playing)]
pub enum MatchState {
    #[default]
    Guessing,
    Won,
    Lost,
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(MatchState = MatchState::Guessing)]
pub enum GuessState {
    #[default]
    First,
    TooHigh,
    TooLow,
    Invalid,
}

impl GuessState {
    /// The states that ask for the next guess without showing an error.
    pub const ASKING: [Self; 3] = [Self::First, Self::TooHigh, Self::TooLow];
}

/// Moves the match and guess states on, for every mode.
#[derive(SystemParam)]
pub struct Progress<'w> {
    next_match: ResMut<'w, NextState<MatchState>>,
    next_guess: ResMut<'w, NextState<GuessState>>,
}

impl Progress<'_> {
    /// Enters the states that the match's record calls for.
    pub fn follow(&mut self, current: &Match) {
        // `set` enters a state again even if it is the current one, as a second wrong guess must.
        match (current.outcome(), current.turns().last().map(|turn| turn.answer)) {
            (_, Some(Answer::Correct)) => self.next_match.set(MatchState::Won),
            (Outcome::Loss, _) => self.next_match.set(MatchState::Lost),
            (_, Some(Answer::TooHigh)) => self.next_guess.set(GuessState::TooHigh),
            (_, Some(Answer::TooLow)) => self.next_guess.set(GuessState::TooLow),
            (_, None) => self.next_guess.set(GuessState::First),
        }
    }

    pub fn refuse(&mut self) {
        self.next_guess.set(GuessState::Invalid);
    }
}
