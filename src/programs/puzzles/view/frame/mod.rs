//! The frame that every host's stage shares: its plan, its labels, its presses and its prompt.

mod budget;
mod draw;
mod header;
mod line;
mod notes;
mod planner;
mod pointing;
mod shown_numbers;
mod strip;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((draw::plugin, header::plugin, notes::plugin, pointing::plugin, strip::plugin));
}
