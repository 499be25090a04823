//! A game assigned by a class or a challenge: a fixed number of matches, whose moves are reported
//! to whoever assigned it.

use bevy::prelude::*;

use super::referee::{decode, round_of};
use super::running::RunningGame;
use super::states::{GameState, Progress};
use crate::common::assignment::{Assignment, Round};
use crate::programs::guess::modes::{self, Mode};
use crate::programs::guess::rules::Game;
use crate::shell::catalogue::referee::{AssignedGame, RoundsChanged};
use crate::shell::launch::Launch;
use crate::shell::launch::opening::Opening;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    let has_moved = resource_exists_and_changed::<RunningGame>;
    app.add_observer(open_assigned_game);
    app.add_systems(PreUpdate, report_moves.run_if(has_moved).in_set(FlowSystems::Save));
}

/// Replays `rounds` up to the next guess. Moves that could not have been played are left out.
fn restore(mode: &'static Mode, assignment: &Assignment, rounds: &[Round]) -> Option<RunningGame> {
    let (matches, set_up) = decode(&assignment.set_up)?;
    let mut game = Game::new(mode.deal, assignment.code.clone(), set_up.unwrap_or_default());
    game.end_after(matches);
    for round in rounds {
        if round.was_helped {
            game.take_hint();
        }
        round.moves.iter().for_each(|&guess| _ = game.guess(guess));
        if game.start_next_match().is_none() {
            break;
        }
    }
    Some(RunningGame { game, mode, is_ranked: false, allows_hints: assignment.allows_hints })
}

fn open_assigned_game(
    _: On<Opening>,
    mut commands: Commands,
    launch: Res<Launch>,
    mut state: ResMut<NextState<GameState>>,
    mut progress: Progress,
) {
    if let (Some(mode), Some(AssignedGame { game, rounds, .. })) =
        (modes::named(launch.entry.name), launch.start())
        && let Some(game) = restore(mode, game, rounds)
    {
        state.set(GameState::Playing);
        progress.follow(game.current());
        commands.insert_resource(game);
    }
}

fn report_moves(mut commands: Commands, game: Res<RunningGame>) {
    if game.is_assigned() {
        let before = game.played()[..game.match_number() - 1].iter().flat_map(|line| &line.record);
        commands.trigger(RoundsChanged(before.chain([game.current()]).map(round_of).collect()));
    }
}
