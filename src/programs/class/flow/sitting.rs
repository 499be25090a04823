//! One pupil's turn at a set game. The game's own program plays it, and the moves are kept here.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{reading, saved};
use crate::common::words::t;
use crate::programs::class::rules::record::Record;
use crate::programs::class::rules::score::Score;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::Shared;
use crate::shell::launch::{Launch, Start};
use crate::shell::opening::{Request, Resume};
use crate::shell::quit;
use crate::shell::referee::{Moved, Onward};
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::{Screen, remove_resource};
use crate::shell::stack::chose;
use crate::shell::thanks::{Farewell, thank};

pub fn plugin(app: &mut App) {
    let is_playing = |launch: Option<Res<Launch>>, screen: Res<State<Screen>>| {
        launch.is_some_and(|launch| launch.is_set() && *screen == launch.entry.screen)
    };
    let stops = quit::confirmed.or_else(chose(Shared::Thank));
    app.add_observer(keep_moves).add_systems(OnEnter(Screen::Hub), remove_resource::<Sitting>);
    app.add_systems(
        PreUpdate,
        (go_on.run_if(chose(Onward)), (say_place_is_kept, thank).run_if(stops))
            .run_if(is_playing)
            .in_set(FlowSystems::Act),
    );
}

/// It outlives the class's states, which are left while the game is played.
#[derive(Resource)]
pub struct Sitting {
    pub record: Record,
    /// The result that it answers, in a challenge.
    pub rival: Option<Record>,
    /// The address that it came from, and goes back to at its end.
    pub launch: Launch,
}

pub fn is_finished(record: &Record, catalogue: Catalogue) -> bool {
    Score::of(record, &mut reading::judges(&record.game, catalogue)).is_some()
}

/// Opens the game at its next move or, if it is over, what follows it.
pub fn go_on(mut commands: Commands, sitting: Res<Sitting>, catalogue: Res<Catalogue>) {
    let Record { game, rounds, .. } = sitting.record.clone();
    let entry = catalogue.referee(game.kind).and_then(|referee| catalogue.named(referee.entry));
    match entry.filter(|_| !is_finished(&sitting.record, *catalogue)) {
        Some(entry) => {
            commands.insert_resource(Request::Again(Launch {
                entry,
                start: Start::Set { game, rounds },
            }));
        }
        None => {
            commands.insert_resource(Request::Again(sitting.launch.clone()));
            commands.insert_resource(Resume(None));
        }
    }
    commands.write_message(RequestRedraw);
}

fn keep_moves(moved: On<Moved>, mut sitting: ResMut<Sitting>, mut saves: ResMut<Saves>) {
    let now = Record { rounds: moved.0.clone(), ..sitting.record.clone() };
    saved::keep_sitting(&mut saves, &sitting.record, &now);
    sitting.record = now;
}

fn say_place_is_kept(mut commands: Commands, saves: Res<Saves>) {
    let line = saves.is_saving().then(|| t!("class-place-kept"));
    commands.insert_resource(Farewell { to_share: None, lines: line.into_iter().collect() });
}
