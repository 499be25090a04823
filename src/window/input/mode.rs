//! Whether the player is on keys, a mouse or a touch screen.

use bevy::prelude::*;
use bevy_egui::egui::{Event, TouchPhase};
use bevy_egui::{EguiInput, EguiPostUpdateSet};

use super::pacing::release_one_command;

pub fn plugin(app: &mut App) {
    app.init_resource::<InputMode>();
    app.add_systems(
        PostUpdate,
        watch.after(release_one_command).before(EguiPostUpdateSet::EndPass),
    );
}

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

fn watch(input: Single<&EguiInput>, mut mode: ResMut<InputMode>) {
    for event in &input.events {
        match event {
            Event::Key { pressed: true, .. } => mode.on_keys = true,
            Event::PointerButton { .. } => mode.on_keys = false,
            // Not at the start of the touch, or the card would move under the finger.
            Event::Touch { phase: TouchPhase::End, .. } => mode.on_touch_screen = true,
            _ => {}
        }
    }
}
