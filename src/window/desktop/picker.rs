//! The system's file picker, and a prompt for a path where none can open.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::common::errors::LocalizedError;
use crate::common::text::trimmed;
use crate::common::words::t;
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog, Field, Form, ShellAction};
use crate::shell::files::{PickFile, Upload};
use crate::shell::schedule::FlowSystems;

/// rfd reports a picker that cannot open as one that was cancelled. Nobody cancels this fast.
const QUICKEST_CANCEL: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    app.add_observer(open_picker).add_systems(
        PreUpdate,
        (take_outcome.run_if(resource_exists::<Picker>), take_path.run_if(chose(OpenPath)))
            .in_set(FlowSystems::Act),
    );
}

/// A picker is open. It waits on a thread of its own, so that the window can still be drawn.
#[derive(Resource, Default, Clone)]
struct Picker(Arc<OnceLock<Outcome>>);

enum Outcome {
    Chosen(PathBuf),
    Cancelled,
    NoPicker,
}

#[derive(Clone, PartialEq)]
struct OpenPath;

fn open_picker(
    _: On<PickFile>,
    mut commands: Commands,
    open: Option<Res<Picker>>,
    event_loop: Res<EventLoopProxyWrapper>,
) {
    if open.is_some() {
        return;
    }
    let picker = Picker::default();
    let event_loop = (*event_loop).clone();
    commands.insert_resource(picker.clone());
    let opened = Instant::now();
    let choice = rfd::AsyncFileDialog::new().pick_file();
    thread::spawn(move || {
        _ = picker.0.set(match block_on(choice) {
            Some(file) => Outcome::Chosen(file.path().into()),
            None if opened.elapsed() < QUICKEST_CANCEL => Outcome::NoPicker,
            None => Outcome::Cancelled,
        });
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
}

fn take_outcome(mut commands: Commands, picker: Res<Picker>, mut dialogs: ResMut<Dialogs>) {
    match picker.0.get() {
        None => return,
        Some(Outcome::Chosen(path)) => commands.trigger(Upload::at(path)),
        Some(Outcome::Cancelled) => {}
        Some(Outcome::NoPicker) => dialogs.interrupt(path_prompt("", None)),
    }
    commands.remove_resource::<Picker>();
}

fn path_prompt(typed: &str, problem: Option<String>) -> Dialog {
    let form = Form::of([Field::text(t!("file")).refusing(typed, problem)]);
    Dialog::prompt(t!("picker-title"), form, Choice::new(t!("picker-open"), OpenPath))
        .line(t!("picker-missing"))
        .on_escape(ShellAction::Close)
}

fn take_path(mut commands: Commands, reply: Res<CurrentReply>, mut dialogs: ResMut<Dialogs>) {
    let upload = Upload::at(Path::new(trimmed(reply.value(0)).trim_matches('"')));
    match upload.open() {
        Ok(_) => commands.trigger(upload),
        Err(why) => dialogs.interrupt(path_prompt(reply.value(0), Some(why.sentence()))),
    }
}
