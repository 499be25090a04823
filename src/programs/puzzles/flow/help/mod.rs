//! Help that teaches: a hint's two steps, the review, practice at its hard pile, and a host's idea.

pub mod hints;
pub mod idea;
pub mod panels;
pub mod practice;
pub mod review;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((idea::plugin, practice::plugin, review::plugin));
}
