//! A file of somebody else's random numbers, judged by the test frame.

use bevy::prelude::*;

use super::die::{self, Bench};
use super::forms::bounds_fields;
use super::reading::Reading;
use super::readings::summary_lines;
use super::reports::{self, TO_SUMMARY, test_a_die};
use super::run::{LabAction, LabState, SCREEN};
use super::verdicts;
use crate::common::errors::LocalizedError;
use crate::common::random::Bounds;
use crate::common::text::{printable, quoted};
use crate::common::words::t;
use crate::programs::lab::rules::reading::ReadError;
use crate::programs::lab::rules::{Samples, SamplesReport};
use crate::shell::catalogue::Catalogue;
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog, Form, ShellAction, Tone};
use crate::shell::files::{PickFile, Upload};
use crate::shell::launch::Launch;
use crate::shell::launch::opening::OpenRequest;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::remove_resource;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), |mut commands: Commands| {
        commands.init_resource::<SamplesInput>()
    });
    app.add_systems(OnExit(SCREEN), remove_resource::<SamplesInput>).add_observer(take_upload);
    app.add_systems(OnEnter(LabState::SamplesForm), ask_for_bounds);
    app.add_systems(OnExit(LabState::Reading), remove_resource::<Reading<Samples>>);
    app.add_systems(
        PreUpdate,
        (
            (|mut commands: Commands| commands.trigger(PickFile)).run_if(chose(LabAction::Samples)),
            open_die.run_if(chose(LabAction::TestDie)),
            start_reading.run_if(in_state(LabState::SamplesForm)).run_if(chose(ReadFile)),
            read_more.run_if(in_state(LabState::Reading)),
        )
            .in_set(FlowSystems::Act),
    );
}

#[derive(Clone, PartialEq)]
struct ReadFile;

/// What the form holds.
#[derive(Resource)]
struct SamplesInput {
    /// Low and high.
    values: [String; 2],
    upload: Option<Upload>,
    /// Why the file could not be used.
    error: Option<ReadError>,
}

impl Default for SamplesInput {
    fn default() -> Self {
        Self { values: ["1", "6"].map(String::from), upload: None, error: None }
    }
}

fn take_upload(
    upload: On<Upload>,
    wanted: Option<ResMut<SamplesInput>>,
    mut next: ResMut<NextState<LabState>>,
) {
    if let Some(mut wanted) = wanted {
        wanted.upload = Some(upload.clone());
        next.set(LabState::SamplesForm);
    }
}

/// Opens Test a die, and passes it the file of the samples form or report, if there is one.
fn open_die(
    mut commands: Commands,
    catalogue: Res<Catalogue>,
    state: Res<State<LabState>>,
    reply: Res<CurrentReply>,
    wanted: Res<SamplesInput>,
    mut bench: ResMut<Bench>,
) {
    let is_in_hand = matches!(**state, LabState::SamplesForm | LabState::SamplesReport);
    if is_in_hand && let Some(upload) = wanted.upload.clone() {
        let values = if reply.values().is_empty() { &wanted.values } else { reply.values() };
        bench.take_file(upload);
        Bounds::read(&values[0], &values[1])
            .into_iter()
            .for_each(|bounds| bench.change_die(bounds));
    }
    if let Some(entry) = catalogue.named(die::NAME) {
        commands.insert_resource(OpenRequest::Program(Launch::fresh(entry)));
    }
}

fn ask_for_bounds(mut wanted: ResMut<SamplesInput>, mut dialogs: ResMut<Dialogs>) {
    let mut form = Form::of(bounds_fields()).holding(&wanted.values).checked();
    if let Some(error) = wanted.error.take() {
        form.fields[1].problem = Some(t!("samples-unusable", cause = printable(&error.message())));
    }
    let about = wanted.upload.iter().map(|upload| t!("samples-which", file = quoted(&upload.name)));
    let prompt = Dialog::prompt(t!("samples-title"), form, Choice::new(t!("lab-test"), ReadFile));
    dialogs.publish(prompt.lines(about).offering([test_a_die().aside()]).on_escape(TO_SUMMARY));
}

fn start_reading(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    mut wanted: ResMut<SamplesInput>,
    mut dialogs: ResMut<Dialogs>,
    mut next: ResMut<NextState<LabState>>,
) {
    wanted.values.iter_mut().zip(reply.values()).for_each(|(kept, typed)| kept.clone_from(typed));
    next.set(LabState::SamplesForm);
    let (Ok(samples), Some(upload)) =
        (Samples::new(reply.value(0), reply.value(1)), &wanted.upload)
    else {
        return;
    };
    match Reading::open(upload, &samples.request(), samples) {
        Ok(reading) => {
            let progress =
                reports::progress(t!("samples-reading"), LabAction::To(LabState::SamplesForm));
            dialogs.publish(progress.body(reading.sink.histogram(0.0)));
            commands.insert_resource(reading);
            next.set(LabState::Reading);
        }
        Err(refusal) => wanted.error = Some(*refusal.error),
    }
}

fn read_more(
    mut reading: ResMut<Reading<Samples>>,
    mut wanted: ResMut<SamplesInput>,
    mut dialogs: ResMut<Dialogs>,
    mut next: ResMut<NextState<LabState>>,
) {
    let finished = match reading.read_slice() {
        Ok(false) => return dialogs.amend_body(reading.sink.histogram(reading.progress())),
        Ok(true) => {
            let summary = reading.summary().clone();
            reading.sink.finish(&summary)
        }
        Err(refusal) => Err(*refusal.error),
    };
    match finished {
        Ok(report) => {
            dialogs.publish(report_on(&reading, report));
            next.set(LabState::SamplesReport);
        }
        Err(error) => {
            wanted.error = Some(error);
            next.set(LabState::SamplesForm);
        }
    }
}

fn report_on(reading: &Reading<Samples>, SamplesReport { case, doubt }: SamplesReport) -> Dialog {
    let summary = reading.summary();
    let done = Choice::new(t!("done"), ShellAction::Leave);
    let report =
        reports::case_report(t!("samples-yours"), &case, done).body(reading.sink.histogram(1.0));
    let report = match doubt {
        Some(judgement) => report.tone(Tone::Plain).line(verdicts::doubt(&judgement).join(" ")),
        None => report,
    };
    report.line(summary_lines(summary).join(" "))
}
