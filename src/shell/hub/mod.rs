//! The hub, and what it shows of a player's progress.

pub mod day_result;
pub mod days;
pub mod menu;
pub mod stats;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, days::plugin, day_result::plugin, stats::plugin));
}
