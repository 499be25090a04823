//! Whether the player is on keys, a mouse or a touch screen.

use bevy::prelude::*;
use bevy_egui::egui::{Event, TouchPhase};
use bevy_egui::{EguiInput, EguiPostUpdateSet};

use super::pacing::release_one_command;

pub fn plugin(app: &mut App) {
    app.init_resource::<InputMode>();
    app.add_systems(
        PostUpdate,
        update_input_mode.after(release_one_command).before(EguiPostUpdateSet::EndPass),
    );
}

#[derive(Resource)]
pub struct InputMode {
    /// The last press was a key, so the focus should show.
    pub on_keys: bool,
    /// The screen has been touched, so a number field with no tiles shows the keypad.
    pub on_touch_screen: bool,
}

impl Default for InputMode {
    fn default() -> Self {
        Self { on_keys: true, on_touch_screen: false }
    }
}

fn update_input_mode(input: Single<&EguiInput>, mut mode: ResMut<InputMode>) {
    for event in &input.events {
        match event {
            Event::Key { pressed: true, .. } => mode.on_keys = true,
            Event::PointerButton { .. } => mode.on_keys = false,
            // Wait until the finger lifts: opening the keypad moves the card.
            Event::Touch { phase: TouchPhase::End, .. } => mode.on_touch_screen = true,
            _ => {}
        }
    }
}
