//! Reads a file, or pasted cells, a slice each frame.

use bevy::prelude::*;

use super::bench::{Act, Bench, DieState, counter_for};
use crate::common::words::{percent_to, t};
use crate::programs::lab::flow::reading::{Reading, stay_awake};
use crate::programs::lab::rules::Throws;
use crate::shell::dialog::stack::Dialogs;
use crate::shell::dialog::{Choice, Dialog, DialogKind};
use crate::shell::files::Upload;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::remove_resource;

pub fn plugin(app: &mut App) {
    app.add_observer(take_upload);
    app.add_systems(OnEnter(DieState::Reading), start_reading);
    app.add_systems(OnExit(DieState::Reading), remove_resource::<Reading<Throws>>);
    app.add_systems(
        PreUpdate,
        read_more.run_if(resource_exists::<Reading<Throws>>).in_set(FlowSystems::Act),
    );
    app.add_systems(Update, stay_awake.run_if(is_busy));
}

/// Whether to keep redrawing: during a reading, or while a change of state is pending. `OnEnter`
/// may set the next state, and nothing else would request that frame.
fn is_busy(state: Option<Res<State<DieState>>>, next: Res<NextState<DieState>>) -> bool {
    state.is_some_and(|state| *state == DieState::Reading || !matches!(*next, NextState::Unchanged))
}

fn take_upload(
    upload: On<Upload>,
    mut commands: Commands,
    mut bench: ResMut<Bench>,
    mut dialogs: ResMut<Dialogs>,
    state: Option<Res<State<DieState>>>,
    mut next: ResMut<NextState<DieState>>,
) {
    if state.is_some() {
        commands.remove_resource::<Reading<Throws>>();
        bench.take_file(upload.clone());
        dialogs.clear_interruptions();
        next.set(DieState::Reading);
    }
}

fn progress(share: f64) -> Dialog {
    let stop = Choice::new(t!("stop"), Act::Undo);
    let done = t!("die-reading-share", share = percent_to(share, 0));
    Dialog::new(DialogKind::Progress, t!("die-reading"), [stop]).line(done).on_escape(Act::Undo)
}

fn start_reading(
    mut commands: Commands,
    mut bench: ResMut<Bench>,
    mut dialogs: ResMut<Dialogs>,
    mut next: ResMut<NextState<DieState>>,
) {
    dialogs.publish(progress(0.0));
    let Some(source) = bench.source() else { return next.set(DieState::Board) };
    match Reading::open(&source.upload, &source.request, counter_for(source.request.bounds)) {
        Ok(reading) => commands.insert_resource(reading),
        Err(refusal) => {
            source.outcome = Some(Err(refusal));
            next.set(DieState::Board);
        }
    }
}

fn read_more(
    mut reading: ResMut<Reading<Throws>>,
    mut bench: ResMut<Bench>,
    mut dialogs: ResMut<Dialogs>,
    mut next: ResMut<NextState<DieState>>,
) {
    // Stop may just have brought back a file that has its verdict.
    let Some(source) = bench.source().filter(|source| source.outcome.is_none()) else { return };
    let outcome = match reading.read_slice() {
        Ok(false) => return dialogs.amend(progress(reading.progress())),
        Ok(true) => Ok(reading.sink.clone().judge(reading.summary())),
        Err(refusal) => Err(refusal),
    };
    source.shown = outcome.as_ref().ok().and_then(|judgement| judgement.worst_group());
    source.summary = Some(reading.summary().clone());
    source.outcome = Some(outcome);
    next.set(DieState::Board);
}
