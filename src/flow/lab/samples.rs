//! A file of somebody else's random numbers, read a slice each frame.

use std::error::Error;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use super::{LabState, reports};
use crate::flow::FlowSystems;
use crate::flow::dialog::{Action, Body, Dialog, Field};
use crate::flow::launch::Site;
use crate::flow::screen::Screen;
use crate::flow::stack::{Dialogs, Heard, chose};
use crate::rules::number::read_integer;
use crate::rules::random::{Bounds, BoundsError};
use crate::rules::test_frame::{CaseReport, Samples};
use crate::rules::text::{printable, quoted, sentence, trimmed};

const BYTES_A_FRAME: usize = 128 << 10;

pub fn plugin(app: &mut App) {
    app.init_resource::<Form>().add_message::<FileDragAndDrop>().add_observer(take_upload);
    app.add_systems(OnEnter(LabState::SamplesForm), ask_for_bounds);
    app.add_systems(OnExit(LabState::Reading), |mut commands: Commands| {
        commands.remove_resource::<Reading>();
    });
    app.add_systems(
        PreUpdate,
        (
            open_form.run_if(chose(Action::Samples)).run_if(not(resource_exists::<Site>)),
            start_reading.run_if(in_state(LabState::SamplesForm)),
            read_on.run_if(in_state(LabState::Reading)),
        )
            .in_set(FlowSystems::Act),
    );
    app.add_systems(PreUpdate, take_drop.after(FlowSystems::Act));
}

/// A file that a browser has handed over whole, as it has no paths.
#[derive(Event, Clone)]
pub struct Upload {
    pub name: String,
    pub bytes: Arc<[u8]>,
}

#[derive(Resource)]
struct Form {
    /// Low, high and the path.
    values: [String; 3],
    upload: Option<Upload>,
    /// Why the file could not be used.
    problem: Option<String>,
}

impl Default for Form {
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
    fn open(samples: Samples, form: &Form) -> io::Result<Self> {
        let (source, bytes): (Box<dyn Read + Send + Sync>, _) = match &form.upload {
            Some(Upload { bytes, .. }) => {
                (Box::new(Cursor::new(bytes.clone())), bytes.len() as u64)
            }
            None => {
                let path = Path::new(trimmed(&form.values[2]).trim_matches('"'));
                let facts = path.metadata()?;
                // A pipe could keep the window waiting for ever.
                if !facts.is_file() {
                    return Err(io::Error::other("it is not a plain file"));
                }
                (Box::new(File::open(path)?), facts.len())
            }
        };
        Ok(Self { samples, source, bytes_read: 0, bytes })
    }

    /// Gives the report once the file has ended.
    fn read_slice(&mut self) -> Result<Option<CaseReport>, Box<dyn Error>> {
        let mut slice = vec![0; BYTES_A_FRAME];
        let count = self.source.read(&mut slice)?;
        self.samples.feed(&slice[..count])?;
        self.bytes_read += count as u64;
        Ok(if count == 0 { Some(self.samples.finish()?) } else { None })
    }

    fn picture(&self) -> Body {
        let progress = self.bytes_read as f64 / self.bytes.max(1) as f64;
        reports::picture(Some(self.samples.histogram(progress)))
    }
}

fn open_form(mut next: ResMut<NextState<LabState>>) {
    next.set(LabState::SamplesForm);
}

fn take_upload(upload: On<Upload>, mut form: ResMut<Form>, next: ResMut<NextState<LabState>>) {
    form.upload = Some(upload.clone());
    open_form(next);
}

fn take_drop(
    mut drops: MessageReader<FileDragAndDrop>,
    (screen, mut form): (Res<State<Screen>>, ResMut<Form>),
    mut next: ResMut<NextState<LabState>>,
) {
    for drop in drops.read().filter(|_| *screen == Screen::Lab) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            form.values[2] = path_buf.display().to_string();
            next.set(LabState::SamplesForm);
        }
    }
}

fn ask_for_bounds(mut form: ResMut<Form>, mut dialogs: ResMut<Dialogs>) {
    let mut fields = vec![
        Field::number("Low")
            .checked_by(|typed| read_integer(&typed[0], i64::MIN..=i64::MAX).err().map(sentence)),
        Field::number("High").checked_by(|typed| {
            let why = Bounds::read(&typed[0], &typed[1]).err();
            why.filter(|why| !matches!(why, BoundsError::Low(_))).map(sentence)
        }),
    ];
    let about = match &form.upload {
        Some(upload) => format!("Which numbers should {} hold?", quoted(&upload.name)),
        None => {
            fields.push(Field::text("File"));
            "Drop a file of 1,000 numbers or more on this window, or type its path.".into()
        }
    };
    let mut prompt = Dialog::prompt("Test your own generator", fields, "Test")
        .line(about)
        .holding(&form.values)
        .checked();
    if let (Some(field), Some(why)) = (prompt.fields.last_mut(), form.problem.take()) {
        field.problem = Some(printable(&format!("The file cannot be used: {why}.")));
    }
    dialogs.publish(prompt.on_escape(Action::No));
}

fn start_reading(
    mut commands: Commands,
    heard: Res<Heard>,
    (mut form, mut dialogs): (ResMut<Form>, ResMut<Dialogs>),
    mut next: ResMut<NextState<LabState>>,
) {
    let Some(reply) = heard.choice(Action::Ok) else { return };
    form.values.iter_mut().zip(&reply.values).for_each(|(kept, typed)| kept.clone_from(typed));
    next.set(LabState::SamplesForm);
    let Ok(samples) = Samples::new(reply.value(0), reply.value(1)) else { return };
    match Reading::open(samples, &form) {
        Ok(reading) => {
            dialogs.publish(reports::progress("Reading your numbers").body(reading.picture()));
            commands.insert_resource(reading);
            next.set(LabState::Reading);
        }
        Err(why) => form.problem = Some(why.to_string()),
    }
}

fn read_on(
    (mut reading, mut form, mut dialogs): (ResMut<Reading>, ResMut<Form>, ResMut<Dialogs>),
    mut next: ResMut<NextState<LabState>>,
) {
    match reading.read_slice() {
        Ok(None) => dialogs.update_body(reading.picture()),
        Ok(Some(case)) => {
            dialogs.publish(reports::case_report("Your numbers", &case).body(reading.picture()));
            next.set(LabState::SamplesReport);
        }
        Err(why) => {
            form.problem = Some(why.to_string());
            next.set(LabState::SamplesForm);
        }
    }
}
