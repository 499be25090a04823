//! Guess the number, as three nested states: the game, its match, and that match's last guess.

mod custom;
pub mod daily;
mod devious;
mod hint;
mod keeping;
mod lesson;
mod mind_reader;
mod opening;
mod play;
pub mod report;
pub mod review;
mod share;

use bevy::prelude::*;

use super::screen::Screen;
use crate::rules::guess::{Game, Guesser};

pub fn plugin(app: &mut App) {
    app.add_sub_state::<GameState>().add_sub_state::<MatchState>().add_sub_state::<GuessState>();
    app.add_systems(OnExit(Screen::Guess), forget_game);
    app.add_plugins((opening::plugin, play::plugin, hint::plugin, report::plugin, keeping::plugin));
    app.add_plugins((custom::plugin, daily::plugin, mind_reader::plugin, lesson::plugin));
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Guess)]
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
    /// The states that ask for the next guess with nothing to complain of.
    const ASKING: [Self; 3] = [Self::First, Self::TooHigh, Self::TooLow];
}

#[derive(Resource, Deref, DerefMut)]
pub struct RunningGame(pub Game);

/// A run condition: a game is running, and this is who guesses in it.
fn guessed_by(guesser: Guesser) -> impl Fn(Option<Res<RunningGame>>) -> bool {
    move |game| game.is_some_and(|game| game.mode().guesser() == guesser)
}

fn forget_game(mut commands: Commands) {
    commands.remove_resource::<RunningGame>();
}
