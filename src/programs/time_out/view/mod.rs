//! How Time Out looks.

mod alphabet;
mod riddle;
mod round;
mod scene;

use bevy::prelude::*;

use crate::window::dialog::bodies::DrawBodies;

pub fn plugin(app: &mut App) {
    app.add_plugins(round::plugin).draw_body(scene::draw);
}
