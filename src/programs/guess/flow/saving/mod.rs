//! Keeps the game in progress, and what it adds to the player's records.

pub mod autosave;
pub mod levels;
pub mod records;
pub mod saved;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((autosave::plugin, levels::plugin));
}
