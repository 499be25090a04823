//! One pupil's turn at an assigned game. The game's own program plays it, and the moves are kept
//! here.

use bevy::prelude::*;
use bevy_window::RequestRedraw;

use crate::common::words::t;
use crate::programs::class::flow::{reading, saved};
use crate::programs::class::rules::formats::record::Record;
use crate::save::Saves;
use crate::shell::catalogue::Catalogue;
use crate::shell::catalogue::referee::{AssignedGame, LeaveRound, RoundsChanged};
use crate::shell::dialog::ShellAction;
use crate::shell::dialog::stack::chose;
use crate::shell::launch::conflict::SaveConflict;
use crate::shell::launch::opening::OpenRequest;
use crate::shell::launch::thanks::{ThanksText, thank};
use crate::shell::launch::{Launch, quit};
use crate::shell::saving::SaveChanged;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::{Screen, remove_resource};

pub fn plugin(app: &mut App) {
    let stops = quit::confirmed.or_else(chose(ShellAction::Thank));
    app.add_observer(keep_moves).add_observer(follow_save);
    app.add_systems(OnEnter(Screen::Hub), remove_resource::<PupilSession>);
    app.add_systems(
        PreUpdate,
        (resume.run_if(chose(LeaveRound)), (say_place_is_kept, thank).run_if(stops))
            .run_if(is_playing)
            .in_set(FlowSystems::Act),
    );
}

/// The pupil's game in progress. It outlives `ClassState`, which is left during play.
#[derive(Resource)]
pub struct PupilSession {
    pub record: Record,
    /// In a challenge, the challenger's result.
    pub rival: Option<Record>,
    /// The address that started the session, which is opened again at its end.
    pub launch: Launch,
}

/// Inserted with the request that goes back to the session's address, which then shows its result.
#[derive(Resource)]
pub struct SessionEnded;

impl PupilSession {
    fn adopt_newer_record(&mut self, newer_record: Record, commands: &mut Commands) {
        self.record = newer_record;
        commands.insert_resource(SaveConflict::OtherWindow(|| t!("class-played-on")));
        commands.run_system_cached(resume);
    }
}

pub fn is_playing(launch: Option<Res<Launch>>, screen: Res<State<Screen>>) -> bool {
    launch.is_some_and(|launch| launch.is_assigned() && *screen == launch.entry.screen)
}

/// Opens the game at its next move or, if it is over, what follows it.
pub fn resume(mut commands: Commands, session: Res<PupilSession>, catalogue: Res<Catalogue>) {
    let Record { game, rounds, .. } = session.record.clone();
    let entry = catalogue.referee(game.kind).and_then(|referee| catalogue.named(referee.entry));
    match entry {
        Some(entry) if !reading::is_finished(&session.record, *catalogue) => {
            let sitting = session.record.mark.map(u32::from_le_bytes);
            let launch = Launch::new(entry, AssignedGame { game, rounds, sitting });
            commands.insert_resource(OpenRequest::Again(launch));
        }
        _ => {
            commands.insert_resource(OpenRequest::Again(session.launch.clone()));
            commands.insert_resource(SessionEnded);
        }
    }
    commands.write_message(RequestRedraw);
}

fn keep_moves(
    moved: On<RoundsChanged>,
    mut commands: Commands,
    mut session: ResMut<PupilSession>,
    mut saves: ResMut<Saves>,
    conflict: Option<Res<SaveConflict>>,
) {
    // The game on screen is stale, and about to be opened again.
    if conflict.is_some() {
        return;
    }
    let now = session.record.played_to(&moved.0);
    match saved::save_session(&mut saves, &session.record, &now) {
        Some(newer_record) => session.adopt_newer_record(newer_record, &mut commands),
        None => session.record = now,
    }
}

fn follow_save(
    _: On<SaveChanged>,
    mut commands: Commands,
    launch: Option<Res<Launch>>,
    screen: Res<State<Screen>>,
    saves: Res<Saves>,
    session: Option<ResMut<PupilSession>>,
) {
    if is_playing(launch, screen)
        && let Some(mut session) = session
        && let Some(newer_record) = saved::newer_record(&saves, &session.record)
    {
        session.adopt_newer_record(newer_record, &mut commands);
    }
}

fn say_place_is_kept(mut commands: Commands, saves: Res<Saves>) {
    let line = saves.is_saving().then(|| t!("class-place-kept"));
    commands.insert_resource(ThanksText { to_share: None, lines: line.into_iter().collect() });
}
