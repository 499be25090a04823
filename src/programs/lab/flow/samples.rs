//! A file of somebody else's random numbers, read a slice each frame.

use std::io::{self, Read};
use std::path::Path;

use bevy::prelude::*;

use super::reports::{self, TO_SUMMARY};
use super::run::{LabState, SCREEN, Step};
use crate::common::causes::Cause;
use crate::common::number::read_integer;
use crate::common::random::{Bounds, BoundsError};
use crate::common::text::{printable, quoted, trimmed};
use crate::common::words::t;
use crate::programs::lab::rules::{CaseReport, Histogram, Samples};
use crate::shell::dialog::{Choice, Dialog, Field, Form, Shared};
use crate::shell::files::{OpenFile, PickFile, Upload};
use crate::shell::platform::Site;
use crate::shell::schedule::FlowSystems;
use crate::shell::screen::remove_resource;
use crate::shell::stack::{CurrentReply, Dialogs, chose};

const BYTES_A_FRAME: usize = 128 << 10;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), |mut commands: Commands| commands.init_resource::<Wanted>());
    app.add_systems(OnExit(SCREEN), remove_resource::<Wanted>);
    app.add_observer(take_upload);
    app.add_systems(OnEnter(LabState::SamplesForm), ask_for_bounds);
    app.add_systems(OnExit(LabState::Reading), remove_resource::<Reading>);
    app.add_systems(
        PreUpdate,
        (
            ask_for_file.run_if(chose(Step::Samples)),
            start_reading.run_if(in_state(LabState::SamplesForm)).run_if(chose(ReadFile)),
            read_on.run_if(in_state(LabState::Reading)),
        )
            .in_set(FlowSystems::Act),
    );
}

#[derive(Clone, PartialEq)]
struct ReadFile;

/// What the form holds.
#[derive(Resource)]
struct Wanted {
    /// Low, high and the path.
    values: [String; 3],
    upload: Option<Upload>,
    /// Why the file could not be used.
    problem: Option<String>,
}

impl Default for Wanted {
    fn default() -> Self {
        Self { values: ["1", "6", ""].map(String::from), upload: None, problem: None }
    }
}

#[derive(Resource)]
struct Reading {
    samples: Samples,
    source: Box<dyn Read + Send + Sync>,
    bytes_read: u64,
    bytes: u64,
}

impl Reading {
    fn open(samples: Samples, form: &Wanted) -> io::Result<Self> {
        let typed = || Upload::at(Path::new(trimmed(&form.values[2]).trim_matches('"')));
        let OpenFile { bytes: source, length: bytes } =
            form.upload.clone().unwrap_or_else(typed).open()?;
        Ok(Self { samples, source, bytes_read: 0, bytes })
    }

    /// Gives the report once the file has ended.
    fn read_slice(&mut self) -> Result<Option<CaseReport>, String> {
        let mut slice = vec![0; BYTES_A_FRAME];
        let count = self.source.read(&mut slice).map_err(|why| why.clause())?;
        self.samples.feed(&slice[..count]).map_err(|why| why.clause())?;
        self.bytes_read += count as u64;
        Ok(if count == 0 { Some(self.samples.finish().map_err(|why| why.clause())?) } else { None })
    }

    fn histogram(&self) -> Histogram {
        let progress = self.bytes_read as f64 / self.bytes.max(1) as f64;
        self.samples.histogram(progress)
    }
}

fn ask_for_file(
    mut commands: Commands,
    mut form: ResMut<Wanted>,
    site: Option<Res<Site>>,
    mut next: ResMut<NextState<LabState>>,
) {
    form.upload = None;
    match site {
        Some(_) => commands.trigger(PickFile),
        None => next.set(LabState::SamplesForm),
    }
}

fn take_upload(
    upload: On<Upload>,
    form: Option<ResMut<Wanted>>,
    mut next: ResMut<NextState<LabState>>,
) {
    let Some(mut form) = form else { return };
    form.upload = Some(upload.clone());
    next.set(LabState::SamplesForm);
}

fn ask_for_bounds(mut wanted: ResMut<Wanted>, mut dialogs: ResMut<Dialogs>) {
    let mut fields = vec![
        Field::number(t!("lab-low")).checked_by(|typed| {
            read_integer(&typed[0], i64::MIN..=i64::MAX).err().map(|why| why.sentence())
        }),
        Field::number(t!("lab-high")).checked_by(|typed| {
            let why = Bounds::read(&typed[0], &typed[1]).err();
            why.filter(|why| !matches!(why, BoundsError::Low(_))).map(|why| why.sentence())
        }),
    ];
    let about = match &wanted.upload {
        Some(upload) => t!("samples-which", file = quoted(&upload.name)),
        None => {
            fields.push(Field::text(t!("file")));
            t!("samples-drop")
        }
    };
    let mut form = Form::of(fields).holding(&wanted.values).checked();
    if let (Some(field), Some(cause)) = (form.fields.last_mut(), wanted.problem.take()) {
        field.problem = Some(t!("samples-unusable", cause = printable(&cause)));
    }
    let prompt = Dialog::prompt(t!("samples-title"), form, Choice::new(t!("lab-test"), ReadFile));
    dialogs.publish(prompt.line(about).on_escape(TO_SUMMARY));
}

fn start_reading(
    mut commands: Commands,
    reply: Res<CurrentReply>,
    (mut form, mut dialogs): (ResMut<Wanted>, ResMut<Dialogs>),
    mut next: ResMut<NextState<LabState>>,
) {
    form.values.iter_mut().zip(reply.values()).for_each(|(kept, typed)| kept.clone_from(typed));
    next.set(LabState::SamplesForm);
    let Ok(samples) = Samples::new(reply.value(0), reply.value(1)) else { return };
    match Reading::open(samples, &form) {
        Ok(reading) => {
            dialogs.publish(
                reports::progress(t!("samples-reading"), Step::To(LabState::SamplesForm))
                    .body(reading.histogram()),
            );
            commands.insert_resource(reading);
            next.set(LabState::Reading);
        }
        Err(why) => form.problem = Some(why.clause()),
    }
}

fn read_on(
    (mut reading, mut form, mut dialogs): (ResMut<Reading>, ResMut<Wanted>, ResMut<Dialogs>),
    mut next: ResMut<NextState<LabState>>,
) {
    match reading.read_slice() {
        Ok(None) => dialogs.amend_body(reading.histogram()),
        Ok(Some(case)) => {
            dialogs.publish(
                reports::case_report(
                    t!("samples-yours"),
                    &case,
                    Choice::new(t!("done"), Shared::Leave),
                )
                .body(reading.histogram()),
            );
            next.set(LabState::SamplesReport);
        }
        Err(why) => {
            form.problem = Some(why);
            next.set(LabState::SamplesForm);
        }
    }
}
