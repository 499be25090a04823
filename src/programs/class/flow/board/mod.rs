//! The teacher's board: collecting results, and discussing them.

pub mod collecting;
pub mod dialog;
pub mod review;
pub mod sorting;
pub mod standings;
pub mod tools;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((dialog::plugin, collecting::plugin, tools::plugin, review::plugin));
}
