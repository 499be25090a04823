//! The system's file picker, and a prompt for a path where none can open.

use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::thread;

use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::common::errors::AnyError;
use crate::common::words::t;
use crate::shell::dialog::stack::{CurrentReply, Dialogs, chose};
use crate::shell::dialog::{Choice, Dialog};
use crate::shell::files::{PickFile, Upload};
use crate::shell::schedule::FlowSystems;
use crate::shell::transfer::path_prompt;
use crate::third_party::rfd::{Picked, pick_file};

pub fn plugin(app: &mut App) {
    app.add_observer(open_picker).add_systems(
        PreUpdate,
        (take_outcome.run_if(resource_exists::<Picker>), take_path.run_if(chose(OpenPath)))
            .in_set(FlowSystems::Act),
    );
}

/// A picker is open. It waits on a thread of its own, so that the window can still be drawn.
#[derive(Resource, Default, Clone)]
struct Picker(Arc<OnceLock<Picked>>);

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
    let choice = pick_file();
    thread::spawn(move || {
        _ = picker.0.set(block_on(choice));
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
}

fn take_outcome(mut commands: Commands, picker: Res<Picker>, mut dialogs: ResMut<Dialogs>) {
    match picker.0.get() {
        None => return,
        Some(Picked::File(path)) => commands.trigger(Upload::at(path)),
        Some(Picked::Cancelled) => {}
        Some(Picked::NoPicker) => dialogs.interrupt(prompt(Path::new(""), None)),
    }
    commands.remove_resource::<Picker>();
}

fn prompt(path: &Path, problem: Option<AnyError>) -> Dialog {
    let open = Choice::new(t!("picker-open"), OpenPath);
    path_prompt::ask(t!("picker-title"), open, path, problem).line(t!("picker-missing"))
}

fn take_path(mut commands: Commands, reply: Res<CurrentReply>, mut dialogs: ResMut<Dialogs>) {
    let path = path_prompt::read(reply.value(0));
    let upload = Upload::at(&path);
    match upload.open() {
        Ok(_) => commands.trigger(upload),
        Err(why) => dialogs.interrupt(prompt(&path, Some(why.into()))),
    }
}
