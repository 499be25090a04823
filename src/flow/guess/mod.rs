//! Guess the number, as three nested states: the game, its match, and that match's last guess.

mod custom;
mod devious;
mod hint;
mod lesson;
mod mind_reader;
mod play;
pub mod report;
pub mod review;
mod share;

use bevy::prelude::*;

use super::FlowSystems;
use super::catalogue::Program;
use super::dialog::Action;
use super::screen::{Opening, Screen};
use super::stack::{Dialogs, chose};
use crate::rules::guess::{Game, Guesser, Mode};

pub fn plugin(app: &mut App) {
    app.add_sub_state::<GameState>().add_sub_state::<MatchState>().add_sub_state::<GuessState>();
    app.add_observer(open_game).add_systems(OnExit(Screen::Guess), forget_game);
    app.add_systems(OnEnter(GameState::Rules), explain_rules);
    app.add_systems(
        PreUpdate,
        leave_rules
            .run_if(in_state(GameState::Rules))
            .run_if(chose(Action::Ok))
            .in_set(FlowSystems::Act),
    );
    app.add_plugins((play::plugin, report::plugin, hint::plugin));
    app.add_plugins((custom::plugin, mind_reader::plugin, lesson::plugin));
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Guess)]
pub enum GameState {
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

fn open_game(
    opening: On<Opening>,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
    mut state: ResMut<NextState<GameState>>,
) {
    let Opening(launch) = opening.event();
    let (mode, first_state) = match (launch.program, launch.set_up) {
        (Program::Classic, _) => (Mode::Classic, GameState::Playing),
        (Program::Custom, Some(set_up)) => (Mode::Custom(set_up), GameState::Playing),
        (Program::Custom, None) => (Mode::Custom(default()), GameState::Rules),
        (Program::Devious, _) => (Mode::Devious, GameState::Rules),
        (Program::MindReader, _) => (mind_reader::usual_mode(), GameState::Playing),
        (Program::Lesson, _) => (Mode::Lesson, GameState::Playing),
    };
    commands.insert_resource(RunningGame(Game::new(mode, launch.code_or_fresh())));
    screen.set(Screen::Guess);
    state.set(first_state);
}

fn explain_rules(game: Res<RunningGame>, mut dialogs: ResMut<Dialogs>) {
    dialogs.publish(if game.mode() == Mode::Devious { devious::rules() } else { custom::rules() });
}

fn leave_rules(game: Res<RunningGame>, mut state: ResMut<NextState<GameState>>) {
    state.set(if matches!(game.mode(), Mode::Custom(_)) {
        GameState::SetUp
    } else {
        GameState::Playing
    });
}

fn forget_game(mut commands: Commands) {
    commands.remove_resource::<RunningGame>();
}
