//! A mode with levels keeps the highest that was reached, and lets the player pick any up to it.

use bevy::prelude::*;

use crate::common::words::t;
use crate::programs::guess::flow::running::RunningGame;
use crate::programs::guess::flow::states::GameState;
use crate::programs::guess::modes::Mode;
use crate::save::Player;
use crate::shell::catalogue::read_level_number;
use crate::shell::dialog::Choice;
use crate::shell::dialog::stack::CurrentReply;
use crate::shell::launch::Start;
use crate::shell::schedule::FlowSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        start_at_level.run_if(in_state(GameState::Rules)).in_set(FlowSystems::Act),
    );
}

struct StartAt(usize);

/// The level that a game starts at.
pub fn asked_for(mode: &Mode, start: &Start) -> usize {
    match (mode.levels(), start) {
        (Some(levels), Start::Level(text)) => read_level_number(text, levels).unwrap_or(1) as usize,
        (Some(_), Start::Code { set_up, .. }) => set_up.first().map_or(1, |level| *level as usize),
        _ => 1,
    }
}

/// Raises the player's level to the one that follows the game's wins.
pub fn record(game: &RunningGame, player: &mut Player) {
    if let Some(levels) = game.mode.levels().filter(|_| game.is_ranked) {
        let name = game.mode.entry.name;
        let now = (game.first_level() + game.wins()).min(levels);
        player.levels.insert(name.into(), now.max(player.level_in(name)));
    }
}

/// The way in at the highest level, and to each one before it. There are none at first.
pub fn picker(game: &RunningGame, player: &Player) -> Vec<Choice> {
    let highest = player.level_in(game.mode.entry.name).min(game.mode.levels().unwrap_or(1));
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
