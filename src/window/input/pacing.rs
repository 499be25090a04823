//! Feeds egui its input so that no key is lost, none repeats, and an idle app can sleep.

use std::collections::VecDeque;

use bevy::input::keyboard::{Key, KeyboardInput, NativeKey, NativeKeyCode};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{self, Event};
use bevy_egui::{EguiInput, EguiPostUpdateSet, EguiPreUpdateSet};

use crate::shell::stack::Dialogs;

pub fn plugin(app: &mut App) {
    app.init_resource::<InputMode>();
    app.add_systems(
        PreUpdate,
        ignore_key_repeat.after(bevy::input::InputSystems).before(EguiPreUpdateSet::ProcessInput),
    );
    app.add_systems(
        PostUpdate,
        (drop_unchanged_modifiers, release_one_command, watch_input_mode)
            .chain()
            .before(EguiPostUpdateSet::EndPass),
    );
}

/// How the player is playing.
#[derive(Resource)]
pub struct InputMode {
    /// The last press was a key, so the focus should show.
    pub on_keys: bool,
    /// The screen is a touch screen, so fields bring their own keys.
    pub on_touch_screen: bool,
}

impl Default for InputMode {
    fn default() -> Self {
        Self { on_keys: true, on_touch_screen: false }
    }
}

/// A held key may erase or move, but never presses anything twice.
fn ignore_key_repeat(mut keys: MessageMutator<KeyboardInput>) {
    for key in keys.read().filter(|key| key.repeat) {
        if matches!(key.logical_key, Key::Enter | Key::Escape | Key::Space | Key::Character(_)) {
            key.logical_key = Key::Unidentified(NativeKey::Unidentified);
            key.key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        }
    }
}

/// bevy_egui reports the modifiers every frame, and egui asks for a new frame after any event.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}

/// Holds back whatever follows a press that may change the dialog, for the dialog that comes next.
fn release_one_command(
    mut input: Single<&mut EguiInput>,
    dialogs: Res<Dialogs>,
    (mut held, mut was_tab): (Local<VecDeque<Event>>, Local<bool>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    held.extend(input.events.drain(..));
    let has_fields = dialogs.top().is_some_and(|dialog| !dialog.form.fields.is_empty());
    let is_command = |event: &Event| match event {
        Event::Key { key, pressed: true, .. } => {
            use egui::Key::*;
            matches!(
                key,
                Enter | Escape | Space | Tab | ArrowUp | ArrowDown | ArrowLeft | ArrowRight
            )
        }
        Event::Text(text) => !has_fields || text == "?",
        Event::PointerButton { pressed, .. } => !pressed,
        Event::AccessKitActionRequest(_) => true,
        _ => false,
    };
    let released = held.iter().position(is_command).map_or(held.len(), |command| command + 1);
    // Tab takes a second frame to wrap from the last control to the first.
    input.events.extend(held.drain(..if *was_tab { 0 } else { released }));
    *was_tab =
        matches!(input.events.last(), Some(Event::Key { key: egui::Key::Tab, pressed: true, .. }));
    if !held.is_empty() {
        redraw.write(RequestRedraw);
    }
}

fn watch_input_mode(input: Single<&EguiInput>, mut mode: ResMut<InputMode>) {
    for event in &input.events {
        match event {
            Event::Key { pressed: true, .. } => mode.on_keys = true,
            Event::PointerButton { .. } => mode.on_keys = false,
            // Not at the start of the touch, or the card would move under the finger.
            Event::Touch { phase: egui::TouchPhase::End, .. } => mode.on_touch_screen = true,
            _ => {}
        }
    }
}
