//! Saves the game after every guess, before the state changes and so before anything is announced.

use bevy::prelude::*;

use super::{GameState, RunningGame, daily};
use crate::flow::dialog::Action;
use crate::flow::launch::Launch;
use crate::flow::stack::{Heard, chose};
use crate::flow::{FlowSystems, quit};
use crate::rules::guess::{Game, Mode, Snapshot};
use crate::save::Saves;

pub fn plugin(app: &mut App) {
    let ends = quit::confirmed.or_else(in_state(GameState::Report).and_then(chose(Action::No)));
    app.add_systems(
        PreUpdate,
        (
            keep_game.run_if(resource_exists_and_changed::<RunningGame>),
            forget_ended_game.run_if(ends),
        )
            .chain()
            .run_if(resource_exists::<RunningGame>)
            .in_set(FlowSystems::Keep),
    );
}

/// Where the running game is saved.
#[derive(Resource)]
pub struct Slot {
    name: String,
    /// A game from a code stays out of the records: its numbers may be known.
    counts: bool,
    /// How many of its matches are in the statistics already.
    credited: usize,
}

impl Slot {
    pub fn new(launch: &Launch, game: &Game) -> Self {
        Self {
            name: Self::name_for(launch),
            counts: launch.code.is_none(),
            credited: game.played().len(),
        }
    }

    pub fn name_for(launch: &Launch) -> String {
        format!(
            "{}{}",
            launch.program.entry().name,
            if launch.code.is_some() { "/code" } else { "" }
        )
    }

    pub fn clear(&self, saves: &mut Saves) {
        saves.change_player(|player| _ = player.games.remove(&self.name));
    }
}

/// One write holds the guess and its effect on the records, so a crash cannot part them.
fn keep_game(game: Res<RunningGame>, mut slot: ResMut<Slot>, mut saves: ResMut<Saves>) {
    let Some(snapshot) = Snapshot::of(&game) else { return };
    let new_matches = &game.played()[slot.credited..];
    slot.credited = game.played().len();
    saves.change_player(|player| {
        if slot.counts {
            new_matches
                .iter()
                .flat_map(|played| &played.record)
                .for_each(|record| player.stats.add(record));
        }
        if !game.is_complete() {
            player.games.insert(slot.name.clone(), snapshot);
            return;
        }
        player.games.remove(&slot.name);
        if let Some(day) = daily::day_of(&game).filter(|_| slot.counts) {
            player.daily.finish(day, &daily::result(&game));
        }
    });
}

fn forget_ended_game(
    (game, slot, heard): (Res<RunningGame>, Res<Slot>, Res<Heard>),
    state: Res<State<GameState>>,
    mut saves: ResMut<Saves>,
) {
    // Nobody chose to end a game that was only being offered when the input ran out.
    let is_unanswered = *state == GameState::Continue && heard.action() == Some(Action::EndOfInput);
    let has_begun = Snapshot::of(&game).is_some();
    if has_begun && game.mode() != Mode::Daily && !is_unanswered {
        slot.clear(&mut saves);
    }
}
