//! Guess the number, as three nested states: the game, its match, and that match's last guess.

mod play;
pub mod report;

use bevy::prelude::*;

use super::catalogue::Program;
use super::screen::{Opening, Screen};
use crate::rules::guess::{Game, Mode};

pub fn plugin(app: &mut App) {
    app.add_sub_state::<GameState>().add_sub_state::<MatchState>().add_sub_state::<GuessState>();
    app.add_observer(open_game).add_systems(OnExit(Screen::Guess), forget_game);
    app.add_plugins((play::plugin, report::plugin));
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Guess)]
pub enum GameState {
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

#[derive(Resource, Deref, DerefMut)]
pub struct RunningGame(pub Game);

fn open_game(opening: On<Opening>, mut commands: Commands, mut screen: ResMut<NextState<Screen>>) {
    let Opening(launch) = opening.event();
    let mode = match launch.program {
        Program::Classic => Mode::Classic,
    };
    commands.insert_resource(RunningGame(Game::new(mode, launch.code_or_fresh())));
    screen.set(Screen::Guess);
}

fn forget_game(mut commands: Commands) {
    commands.remove_resource::<RunningGame>();
}
