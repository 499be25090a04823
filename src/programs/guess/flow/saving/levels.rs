//! A mode with levels keeps the highest that was reached, and lets the player pick any up to it.

use bevy::prelude::*;

use crate::common::words::t;
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::flow::states::GameState;
use crate::programs::guess::section::GuessRecords;
use crate::shell::dialog::Choice;
use crate::shell::dialog::stack::CurrentReply;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        start_at_level.run_if(in_state(GameState::Rules)).in_set(FlowSystems::Act),
    );
}

struct StartAt(usize);

/// Raises the player's level to the one that follows the game's wins.
pub fn record(game: &RunningGame, records: &mut GuessRecords) {
    if game.is_ranked
        && let Some(levels) = game.mode.levels()
    {
        let name = game.mode.entry.name;
        let now = (game.first_level() + game.wins()).min(levels);
        records.levels.insert(name.into(), now.max(records.level_in(name)));
    }
}

/// A choice for the highest level reached, and one for each level before it. Empty at level 1.
pub fn picker(game: &RunningGame, records: &GuessRecords) -> Vec<Choice> {
    let highest = records.level_in(game.mode.entry.name).min(game.mode.levels().unwrap_or(1));
    let earlier = |level: usize| Choice {
        group: Some(t!("levels-earlier")),
        ..Choice::new(level.to_string(), StartAt(level)).aside()
    };
    let main = Choice::new(t!("levels-play", highest), StartAt(highest)).main();
    (1..highest).map(earlier).chain((highest > 1).then_some(main)).collect()
}

fn start_at_level(
    reply: Res<CurrentReply>,
    mut game: ResMut<RunningGame>,
    mut state: ResMut<NextState<GameState>>,
) {
    if let Some(&StartAt(level)) = reply.answer() {
        game.start_at(level);
        state.set(GameState::Playing);
    }
}
