//! "Try again from here": replays the position of a slip with a new secret, and then returns to the
//! report.

use bevy::prelude::*;

use crate::common::code::GameCode;
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::modes::{GuessStart, SECOND_TRY};
use crate::programs::guess::rules::SetUp;
use crate::shell::dialog::stack::{CurrentReply, chose};
use crate::shell::launch::Launch;
use crate::shell::launch::opening::{OpenRequest, SavedGameAction};
use crate::shell::platform::fresh_code;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (start_second_try, go_back.run_if(chose(BackToReport)))
            .run_if(resource_exists::<RunningGame>)
            .in_set(FlowSystems::Act),
    );
}

pub struct TryAgain(pub SetUp);

#[derive(Clone, PartialEq)]
pub struct BackToReport;

/// Identifies the game to return to after the second try. That game stays in the save.
#[derive(Resource)]
struct WaitingGame {
    launch: Launch,
    code: GameCode,
}

fn start_second_try(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    game: Res<RunningGame>,
    launch: Res<Launch>,
) {
    if let Some(TryAgain(position)) = reply.answer() {
        let start = GuessStart::CodeWithSetUp(fresh_code(), *position);
        commands.insert_resource(WaitingGame { launch: launch.clone(), code: game.code().clone() });
        commands.insert_resource(OpenRequest::Again(Launch::new(SECOND_TRY.entry, start)));
    }
}

fn go_back(mut commands: Commands, left: Res<WaitingGame>) {
    commands.insert_resource(OpenRequest::Again(left.launch.clone()));
    commands.insert_resource(SavedGameAction::Continue(left.code.clone()));
    commands.remove_resource::<WaitingGame>();
}
