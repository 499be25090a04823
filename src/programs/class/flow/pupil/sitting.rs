//! One pupil's turn at a set game. The game's own program plays it, and the moves are kept here.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::common::words::t;
use crate::programs::class::flow::{reading, saved};
use crate::programs::class::rules::record::Record;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::catalogue::referee::{Moved, Onward};
use crate::shell::dialog::stack::{Dialogs, chose};
use crate::shell::dialog::{Shared, Tone};
use crate::shell::launch::opening::{Opening, Request, Resume};
use crate::shell::launch::thanks::{Farewell, thank};
use crate::shell::launch::{Launch, Start, quit};
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::{Screen, remove_resource};

pub fn plugin(app: &mut App) {
    let stops = quit::confirmed.or_else(chose(Shared::Thank));
    app.add_observer(keep_moves).add_observer(follow_save).add_observer(say_played_elsewhere);
    app.add_systems(OnEnter(Screen::Hub), remove_resource::<Sitting>);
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
    /// Another window has played on, and the game on screen is yet to be opened again from there.
    pub is_stale: bool,
}

impl Sitting {
    fn catch_up(&mut self, played_on: Record, commands: &mut Commands) {
        self.record = played_on;
        self.is_stale = true;
        commands.run_system_cached(go_on);
    }
}

fn is_playing(launch: Option<Res<Launch>>, screen: Res<State<Screen>>) -> bool {
    launch.is_some_and(|launch| launch.is_set() && *screen == launch.entry.screen)
}

/// Opens the game at its next move or, if it is over, what follows it.
pub fn go_on(mut commands: Commands, sitting: Res<Sitting>, catalogue: Res<Catalogue>) {
    let Record { game, rounds, .. } = sitting.record.clone();
    let entry = catalogue.referee(game.kind).and_then(|referee| catalogue.named(referee.entry));
    match entry {
        Some(entry) if !reading::is_finished(&sitting.record, *catalogue) => {
            commands.insert_resource(Request::Again(Launch {
                entry,
                start: Start::Set { game, rounds },
            }));
        }
        _ => {
            commands.insert_resource(Request::Again(sitting.launch.clone()));
            commands.insert_resource(Resume(None));
        }
    }
    commands.write_message(RequestRedraw);
}

fn keep_moves(
    moved: On<Moved>,
    mut commands: Commands,
    mut sitting: ResMut<Sitting>,
    mut saves: ResMut<Saves>,
) {
    if sitting.is_stale {
        return;
    }
    let now = sitting.record.played_to(&moved.0);
    match saved::keep_sitting(&mut saves, &sitting.record, &now) {
        Some(played_on) => sitting.catch_up(played_on, &mut commands),
        None => sitting.record = now,
    }
}

fn follow_save(
    _: On<SaveChanged>,
    mut commands: Commands,
    launch: Option<Res<Launch>>,
    screen: Res<State<Screen>>,
    saves: Res<Saves>,
    sitting: Option<ResMut<Sitting>>,
) {
    if is_playing(launch, screen)
        && let Some(mut sitting) = sitting
        && let Some(played_on) = saved::played_on(&saves, &sitting.record)
    {
        sitting.catch_up(played_on, &mut commands);
    }
}

fn say_played_elsewhere(
    _: On<Opening>,
    sitting: Option<ResMut<Sitting>>,
    mut dialogs: ResMut<Dialogs>,
) {
    if let Some(mut sitting) = sitting
        && std::mem::take(&mut sitting.is_stale)
    {
        dialogs.notify(t!("overtaken"), Tone::Plain, t!("class-played-on"));
    }
}

fn say_place_is_kept(mut commands: Commands, saves: Res<Saves>) {
    let line = saves.is_saving().then(|| t!("class-place-kept"));
    commands.insert_resource(Farewell { to_share: None, lines: line.into_iter().collect() });
}
