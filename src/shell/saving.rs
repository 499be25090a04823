//! Keeps this window in step with the save, and reports save errors to the player.

use bevy::prelude::*;
use bevy_window::WindowFocused;

use super::dialog::Tone;
use super::dialog::stack::Dialogs;
use super::schedule::FlowSystems;
use crate::common::errors::LocalizedError;
use crate::common::words::t;
use crate::save::Saves;

pub fn plugin(app: &mut App) {
    app.add_message::<WindowFocused>();
    app.add_systems(PreUpdate, reload.run_if(gained_focus).in_set(FlowSystems::Interrupt));
    let has_errors = |saves: Res<Saves>| saves.has_errors();
    app.add_systems(PreUpdate, report_errors.run_if(has_errors).in_set(FlowSystems::Notify));
}

/// Somebody has signed in or out, in this window.
#[derive(Event)]
pub struct PlayerChanged;

/// Another window has changed the save.
#[derive(Event)]
pub struct SaveChanged;

/// Links that were opened in a browser's other tabs, which may never be shown. The program that they
/// are meant for saves what they hold.
#[derive(Event)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page has tabs"))]
pub struct WaitingLinks {
    /// One on each line.
    pub text: String,
    pub are_saved: bool,
}

/// Whether the window has just gained focus. The player must leave this window to use another, so
/// the save needs no polling.
fn gained_focus(mut changes: MessageReader<WindowFocused>) -> bool {
    changes.read().filter(|change| change.focused).count() > 0
}

pub fn reload(mut commands: Commands, mut saves: ResMut<Saves>) {
    let before = saves.save().clone();
    saves.reload_all();
    if *saves.save() != before {
        commands.trigger(SaveChanged);
    }
}

fn report_errors(mut saves: ResMut<Saves>, mut dialogs: ResMut<Dialogs>) {
    for error in saves.take_errors() {
        dialogs.notify(t!("save-trouble"), Tone::Bad, error.sentence());
    }
}
