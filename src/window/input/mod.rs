//! Prepares input for egui, so that no key is lost, repeated or sent to the wrong dialog.

mod guard;
mod keyboard;
mod mode;
mod pacing;
pub mod thumbs;

use bevy::prelude::*;

pub use mode::InputMode;

pub fn plugin(app: &mut App) {
    app.add_plugins((keyboard::plugin, pacing::plugin, mode::plugin));
}
