//! The lesson on halving, and practice at old slips.

pub mod lesson;
pub mod played_lesson;
pub mod practice;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((lesson::plugin, played_lesson::plugin, practice::plugin));
}
